#include "content/PrefabChildren.h"

#include "content/CoreComponents.h"
#include "content/Reflect.h"
#include "core/Files.h"
#include "core/Text.h"
#include <algorithm>

namespace lapidary {
namespace {

double yawIn(const ComponentValues& components, const Game& game)
{
    const auto found = components.find(game.components.require(Transform::name, "component"));
    return found == components.end() ? 0 : found->second["yaw"].number();
}

/// Stops counting past the limit, so it ends for a prefab that holds itself.
void countEntities(const Prefab& prefab, const Game& game, std::size_t& count)
{
    ++count;
    for (const Prefab::Child& child : prefab.children) {
        if (count <= maxPrefabEntities)
            countEntities(game.prefabs[child.prefab], game, count);
    }
}

} // namespace

Level::Placement placeChild(const Prefab::Child& child, const Vec3& position, double yaw, const Game& game)
{
    const auto [sine, cosine] = sineCosine(yaw);
    const Vec3& offset = child.offset;
    Level::Placement placed{child.prefab, child.name,
                            glm::clamp(position + Vec3(offset.x * cosine - offset.z * sine, offset.y,
                                                       offset.x * sine + offset.z * cosine),
                                       -double{coordinateLimit}, double{coordinateLimit}),
                            child.components};
    if (yaw != 0) {
        const std::size_t transform = game.components.require(Transform::name, "component");
        Value& fields =
            placed.components.try_emplace(transform, game.components[transform].initial).first->second;
        fields = fields.with("yaw", wrapDegrees(fields["yaw"].number() + yaw));
    }
    return placed;
}

std::vector<Level::Placement> placeDescendants(const Level::Placement& parent, bool isSideView,
                                               const Game& game)
{
    std::vector<Level::Placement> all;
    for (const Prefab::Child& child : game.prefabs[parent.prefab].children) {
        all.push_back(
            placeChild(child, parent.position, isSideView ? 0 : yawIn(parent.components, game), game));
        std::ranges::move(placeDescendants(all.back(), isSideView, game), std::back_inserter(all));
    }
    return all;
}

void limitChildren(Game& game, std::span<const Asset> files, Faults& faults)
{
    for (const Asset& file : files) {
        Prefab& prefab = game.prefabs[game.prefabs.require(file.name, "prefab")];
        std::size_t count = 0;
        countEntities(prefab, game, count);
        if (count > maxPrefabEntities) {
            faults.add(pathText(file.path), prefab.children.front().line,
                       "with its children and theirs it makes more than the limit of " +
                           std::to_string(maxPrefabEntities) +
                           " entities; a prefab cannot be among its own children");
            prefab.children.clear();
        }
        game.nestsPrefabs = game.nestsPrefabs || !prefab.children.empty();
    }
}

} // namespace lapidary
