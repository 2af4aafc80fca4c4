#include "authoring/data/Pedestal.h"

#include "animation/Poses.h"
#include "authoring/document/Editor.h"
#include "formats/ModelFile.h"
#include "lighting/LightSolver.h"

#include "content/PrefabChildren.h"
#include <glm/gtc/quaternion.hpp>

namespace lapidary {

namespace {

constexpr Vec3 middleOfView(0, 0.6, 0);

struct Extent {
    /// Its `model` or its `sprite`.
    std::size_t component = 0;
    /// From the entity's position.
    Vec3 middle{0};
    Vec3 size{0};
};

Extent extentOfLook(const ComponentValues& components, const Game& game)
{
    for (const auto& [index, look] : components) {
        const std::string& name = game.components[index].name;
        if (const ModelAsset* model = name == "model" ? game.models.find(look["file"].text()) : nullptr;
            model && model->file) {
            const auto [low, high] = restBounds(model->file->model);
            const double scale = look["scale"].number();
            // A model faces +z, and a yaw of 0 is -z.
            const glm::dquat turn = glm::angleAxis(glm::radians(180 - look["turn"].number()), Vec3(0, 1, 0));
            return {index, turn * Vec3(low + high) * scale / 2.0, Vec3(high - low) * scale};
        }
        if (const SpriteKind* sprite = name == "sprite" ? game.sprites.find(look["look"].text()) : nullptr) {
            const Vec2 size = Vec2(sprite->size()) * look["scale"].number();
            return {index, {0, sprite->layer == SpriteLayer::Standing ? size.y / 2 : 0, 0}, {size, 0}};
        }
    }
    return {};
}

} // namespace

std::shared_ptr<const ColumnMap> columnsWith(BlockState state, const BlockTable& blocks)
{
    ColumnMap columns;
    LightSolver light(blocks);
    constexpr int reach = CanvasView::radius + 3;
    for (int z = -reach; z <= reach; ++z) {
        for (int x = -reach; x <= reach; ++x) {
            SectionStack sections;
            if (x == 0 && z == 0) {
                Section section;
                section.set(blockAt(pedestal).cell(), state, blocks);
                if (blocks.type(state).has(Property::Part))
                    section.set(blockAt(pedestal).next(Face::Up).cell(),
                                blocks.with(state, Property::Part, 1), blocks);
                sections[0] = CopyOnWrite(std::move(section));
            }
            light.join(columns, {x, z}, light.lightAlone(std::move(sections)));
        }
    }
    return columns.snapshot();
}

OrbitCamera pedestalCamera()
{
    OrbitCamera camera;
    camera.target = pedestal + middleOfView;
    camera.distance = 3.6;
    camera.yaw = 150;
    camera.pitch = -18;
    return camera;
}

void turnAboutPedestal(OrbitCamera& camera, Pointer pointer, const Vec2& size)
{
    pointer.button = pointer.button == Pointer::Button::Left ? Pointer::Button::Right : pointer.button;
    camera.point(pointer, size);
}

Vec3 sizeOfLook(const ComponentValues& components, const Game& game)
{
    return extentOfLook(components, game).size;
}

FormField sizeNote(const Vec3& size)
{
    const auto blocks = [](double length) { return plainNumber(std::round(length * 100) / 100); };
    return noteField("In blocks: " + blocks(size.x) + " wide and " + blocks(size.y) + " high");
}

Level::Placement fittedOnPedestal(ComponentValues components, const Game& game)
{
    constexpr double diagonal = 2.6;
    const Extent extent = extentOfLook(components, game);
    if (extent.size == Vec3(0))
        return {0, {}, pedestal, std::move(components)};
    const double factor = diagonal / glm::length(extent.size);
    Value& look = components[extent.component];
    look = look.with("scale", look["scale"].number() * factor);
    if (!look["lift"].isNothing())
        look = look.with("lift", 0.0);
    components.erase(game.components.require("transform", "component"));
    return {0, {}, pedestal + middleOfView - extent.middle * factor, std::move(components)};
}

bool isAnimatedLook(const ComponentValues& components, const Game& game)
{
    return std::ranges::any_of(components, [&](const auto& entry) {
        const std::string& name = game.components[entry.first].name;
        const SpriteKind* sprite =
            name == "sprite" ? game.sprites.find(entry.second["look"].text()) : nullptr;
        return (name == "model" && !entry.second["clip"].text().empty()) ||
               (name == "figure" && entry.second["spin"].number() != 0) ||
               (sprite && sprite->cells.size() > 1);
    });
}

bool isSeenFromSide(const Prefab& prefab, const Game& game)
{
    const Level* first = game.firstLevel ? game.levelIfRead(*game.firstLevel) : nullptr;
    return first && first->map && first->map->isSideView() &&
           !prefab.components.contains(game.components.require("model", "component"));
}

std::vector<Level::Placement> stagedAtTrueSize(std::size_t prefab, const Game& game, OrbitCamera& camera,
                                               bool frames)
{
    const Level::Placement parent{prefab, "parent", pedestal + Vec3(0, 32, 0),
                                  game.prefabs[prefab].components};
    std::vector all = placeDescendants(parent, false, game);
    all.push_back(parent);
    Box bounds{parent.position, parent.position};
    for (const Level::Placement& one : all) {
        const auto body = one.components.find(game.components.require("body", "component"));
        const Value fields = body == one.components.end() ? Value() : body->second;
        const Structure* structure = game.structures.find(fields["structure"].text());
        const Vec3 size = glm::max(sizeOfLook(one.components, game),
                                   structure ? cornerOf(structure->size) : vectorOf(fields["size"]));
        bounds =
            bounds.around({one.position - size * Vec3(0.5, 0, 0.5), one.position + size * Vec3(0.5, 1, 0.5)});
    }
    if (frames) {
        if (isSeenFromSide(game.prefabs[prefab], game))
            camera.yaw = camera.pitch = 0;
        camera.target = bounds.middle();
        camera.distance = std::max(1.0, 1.5 * glm::distance(bounds.low, bounds.high));
    }
    return all;
}

} // namespace lapidary
