#include "gameplay/bodies/BodyChecks.h"

#include "content/PrefabChildren.h"
#include "content/Reading.h"
#include "core/Files.h"
#include "core/Text.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Attachments.h"
#include "gameplay/bodies/BodyShapes.h"
#include "gameplay/bodies/Joint.h"
#include "gameplay/bodies/SolverMemory.h"
#include "gameplay/bodies/StandingOn.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/character/Model.h"
#include "sim/Keyframe.h"
#include <algorithm>

namespace lapidary {
namespace {

std::string faultOfTravel(const Value& joint)
{
    const Value::List& limits = joint["limits"].list();
    if (joint["kind"] == "fixed" && (!limits.empty() || joint["motor"]["speed"].number() != 0))
        return R"(a fixed joint has no limits and no motor: give it another "kind", such as "hinge")";
    if (isAmong(joint["kind"].text(), " hinge point ") &&
        std::ranges::any_of(limits, [](const Value& limit) { return std::abs(limit.number()) > 180; }))
        return "the limits of this joint must lie from -180 to 180 degrees; without any, it turns freely";
    return {};
}

/// Finds what is wrong with one entity among those that are made with it.
class BodyChecker {
public:
    /// With `isWhole`, a name must be that of one of them.
    BodyChecker(const Game& game, std::span<const Level::Placement> all, bool isWhole)
        : m_game(game), m_isWhole(isWhole)
    {
        for (const Level::Placement& one : all)
            m_named.emplace(foldCase(one.name), &one);
    }

    [[nodiscard]] std::string faultOf(const Level::Placement& entity) const
    {
        for (const std::string& fault :
             {faultOfShape(entity), faultOfJoint(entity), faultOfAttachment(entity)}) {
            if (!fault.empty())
                return fault;
        }
        return !fieldsOf(entity, Vehicle::name).isNothing() && fieldsOf(entity, Body::name).isNothing()
                   ? R"(a vehicle needs a "body")"
                   : "";
    }

private:
    [[nodiscard]] const Value& fieldsOf(const Level::Placement& entity, const char* name) const
    {
        static const Value none;
        const std::size_t component = m_game.components.require(name, "component");
        const auto found = component < engineComponentTypes().size() ? entity.components.find(component)
                                                                     : entity.components.end();
        return found == entity.components.end() ? none : found->second;
    }

    [[nodiscard]] std::string faultOfShape(const Level::Placement& entity) const
    {
        const Value& body = fieldsOf(entity, Body::name);
        if (std::ranges::any_of(body["parts"].list(), [](const Value& part) {
                return isAmong(part["shape"].text(), " hull voxels ");
            }))
            return "a part of a body is a box, a sphere, a capsule or a cylinder";
        if (body["shape"] == "hull" && body["parts"].size() == 0 &&
            fieldsOf(entity, Model::name)["file"].text().empty())
            return R"(a body whose shape is "hull" needs a "model" to wrap)";
        if (body["shape"] != "voxels" && !body.isNothing() &&
            glm::any(glm::greaterThan(vectorOf(body["size"]), Vec3(BodyPart::largest))))
            return "a body is at most " + numberText(BodyPart::largest) +
                   R"( blocks long, unless it is of several "parts" or of "voxels")";
        if (m_isWhole && body["shape"] == "voxels" && body["structure"].text().empty())
            return R"(a body whose shape is "voxels" needs a "structure")";
        const Structure* structure = m_game.structures.find(body["structure"].text());
        if (structure && body["shape"] != "voxels")
            return R"(a body with a "structure" needs the shape "voxels")";
        return structure ? faultOfBodyStructure(*structure, m_game) : "";
    }

    /// Any that a name leads to from an entity, or null.
    [[nodiscard]] const Level::Placement* otherCalled(const std::string& name,
                                                      const Level::Placement& entity) const
    {
        const auto [first, last] = m_named.equal_range(foldCase(name));
        const auto other =
            std::find_if(first, last, [&](const auto& entry) { return entry.second != &entity; });
        return other == last ? nullptr : other->second;
    }

    [[nodiscard]] std::string faultOfLink(const std::string& what, const std::string& name,
                                          const Level::Placement& entity) const
    {
        if (name.empty() || otherCalled(name, entity) || isAmong(lowerCase(name), " player parent "))
            return {};
        if (sameName(name, entity.name))
            return what + " leads to " + inQuotes(name) + ", which is the entity itself";
        std::vector<std::string> names;
        for (const auto& [folded, one] : m_named)
            names.push_back(one->name);
        std::erase(names, "");
        return m_isWhole ? what + " leads nowhere: " + noSuch("entity called", name, names) : "";
    }

    [[nodiscard]] std::string faultOfJoint(const Level::Placement& entity) const
    {
        const Value& joint = fieldsOf(entity, Joint::name);
        if (joint.isNothing())
            return {};
        if (isAmong(joint["kind"].text(), " hinge slider ") && vectorOf(joint["axis"]) == Vec3())
            return "the axis of this joint is zero";
        if (const std::string fault = faultOfTravel(joint); !fault.empty())
            return fault;
        if (joint["motor"]["speed"].number() != 0 && fieldsOf(entity, Body::name)["kinematic"].flag() &&
            joint["to"].text().empty() && joint["from"].text().empty() && entity.links.empty())
            return R"(a motor cannot move a "kinematic" body: turn that off, or move the entity from a rule)";
        if (m_isWhole && isAmong(joint["kind"].text(), " rope spring ") && joint["to"].text().empty() &&
            entity.links.empty() && joint["length"].number() == 0 &&
            vectorOf(joint["at"]) == vectorOf(joint["toAt"]))
            return "this " + joint["kind"].text() +
                   R"( has no length: give it a "to", a "toAt" or a "length")";
        if (!joint["to"].text().empty() && sameName(joint["to"].text(), joint["from"].text()))
            return "this joint joins " + inQuotes(joint["to"].text()) + " to itself";
        if (m_isWhole && joint["to"].text().empty() && joint["from"].text().empty() && entity.links.empty() &&
            fieldsOf(entity, Body::name).isNothing())
            return R"(this joint holds nothing: give its entity a "body", or name the one that it holds in "from")";
        const std::string fault = faultOfLink("this joint", joint["to"].text(), entity);
        return fault.empty() && !sameName(joint["from"].text(), entity.name)
                   ? faultOfLink("this joint", joint["from"].text(), entity)
                   : fault;
    }

    [[nodiscard]] std::string faultOfAttachment(const Level::Placement& entity) const
    {
        const Value& attached = fieldsOf(entity, Attached::name);
        const std::string& name = attached["to"].text();
        const Level::Placement* other = name.empty() ? nullptr : otherCalled(name, entity);
        const std::string& node = attached["node"].text();
        if (!other || node.empty())
            return faultOfLink("this attachment", name, entity);
        const ModelAsset* model = m_game.models.find(fieldsOf(*other, Model::name)["file"].text());
        if (!model || !model->file)
            return model ? "" : "this attachment names a node, and " + inQuotes(name) + " has no model";
        return faultOfNode(*model, node);
    }

    const Game& m_game;
    bool m_isWhole;
    std::multimap<std::string, const Level::Placement*> m_named;
};

bool isSaneVector(const Vec3& vector, double most)
{
    return glm::all(glm::lessThanEqual(glm::abs(vector), Vec3(most)));
}

} // namespace

void checkBodies(const Game& game, Faults& faults)
{
    std::set<std::string> told;
    for (std::size_t index = 0; index < game.prefabs.size(); ++index) {
        const Prefab& prefab = game.prefabs[index];
        std::vector<Level::Placement> family{{index, "parent", {}, prefab.components}};
        for (const Prefab::Child& child : prefab.children)
            family.push_back({child.prefab, child.name, {}, child.components, 0, child.line});
        const BodyChecker checker(game, family, false);
        for (const Level::Placement& entity : family) {
            if (const std::string fault = checker.faultOf(entity);
                !fault.empty() && told.insert(game.prefabs[entity.prefab].name + fault).second)
                faults.add(pathText(game.folder / "prefabs" / pathFromText(prefab.name + ".json")),
                           entity.line, fault);
        }
    }
    for (const Level* level : game.levelsRead()) {
        std::vector all = level->entities;
        for (const Level::Placement& entity : level->entities)
            std::ranges::move(placeDescendants(entity, false, game), std::back_inserter(all));
        const BodyChecker checker(game, all, !level->isFaulty);
        for (const Level::Placement& entity : std::span(all).first(level->entities.size())) {
            if (const std::string fault = checker.faultOf(entity);
                !fault.empty() && !told.contains(game.prefabs[entity.prefab].name + fault))
                faults.add(level->file, entity.line, fault);
        }
    }
}

void checkSavedBodies(const SavedWorld& saved)
{
    constexpr double largestImpulse = 1e18;
    constexpr double farthest = 2.0 * coordinateLimit;
    bool isSane = true;
    saved.entities.forEach<BodyVoxels>(
        [](Entity, const BodyVoxels& voxels) { static_cast<void>(voxels.grid()); });
    saved.entities.forEach<SolverMemory>([&](Entity, const SolverMemory& memory) {
        isSane = isSane &&
                 std::ranges::all_of(memory.joint,
                                     [](double impulse) { return std::abs(impulse) <= largestImpulse; }) &&
                 std::ranges::all_of(memory.contacts,
                                     [](const SolverMemory::Contact& one) {
                                         return isSaneVector(one.arm, 1e4) &&
                                                isSaneVector(one.impulse, largestImpulse);
                                     }) &&
                 std::ranges::all_of(memory.place, [](const SolverMemory::Place& one) {
                     return isSaneVector(one.centre, farthest) && std::isfinite(one.rotation.quaternion().w);
                 });
    });
    saved.entities.forEach<StandingOn>([&](Entity, const StandingOn& standing) {
        isSane = isSane && isSaneVector(standing.local, 1e4) && isSaneVector(standing.point, farthest) &&
                 isSaneVector(standing.facing, 2) && std::isfinite(standing.yaw);
    });
    if (!isSane)
        throw Error("the contacts of a body are out of range");
}

} // namespace lapidary
