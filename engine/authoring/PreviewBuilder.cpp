#include "authoring/PreviewBuilder.h"

#include "authoring/BoundValues.h"
#include "content/MapLevel.h"
#include "content/PrefabChildren.h"
#include "gameplay/bodies/Attachments.h"
#include "gameplay/sky/SkyFeature.h"
#include "gameplay/timelines/ApplyPoses.h"
#include "sim/Snapshot.h"

namespace lapidary {

PreviewBuilder::PreviewBuilder() : m_snapshot(std::make_unique<Snapshot>()) {}

PreviewBuilder::~PreviewBuilder() = default;

void PreviewBuilder::setEntities(const std::shared_ptr<const Game>& game, const Level& level)
{
    Entities entities;
    for (std::uint32_t number = 0; const Level::Placement& placement : level.entities)
        entities.add(addStill(entities, placement.components, placement.position, *game),
                     Identity{{}, placement.name, ++number});
    placeAttachments(entities, *game);
    if (level.start && game->player < game->prefabs.size())
        entities
            .edit<Transform>(addStill(entities, game->prefabs[game->player].components, *level.start, *game))
            .yaw = level.yaw;
    m_snapshot->game = game;
    m_snapshot->editedLevel =
        std::ranges::any_of(level.entities, [](const Level::Placement& one) { return one.tile.has_value(); })
            ? std::make_shared<const Level>(level)
            : nullptr;
    m_snapshot->entities = entities.freeze();
    m_snapshot->views.set<const SkyPlan>(std::make_shared<SkyPlan>(
        SkyPlan{level.sky, level.generated ? std::optional(level.seed.value_or(game->seed)) : std::nullopt}));
}

void PreviewBuilder::setBoundEntities(const std::shared_ptr<const Game>& game, Level level,
                                      WorkerPool& workers)
{
    if (!m_bound || m_snapshot->game != game)
        m_bound = std::make_unique<BoundValues>(game, workers);
    for (Level::Placement& entity : level.entities) {
        if (!game->prefabs[entity.prefab].bindings.empty())
            entity.components = m_bound->of(game->prefabs[entity.prefab], entity.components, entity.position);
    }
    for (std::size_t index = 0, count = game->nestsPrefabs ? level.entities.size() : 0; index < count;
         ++index) {
        for (Level::Placement& child :
             placeDescendants(level.entities[index], level.map && level.map->isSideView(), *game)) {
            // Other copies of the prefab have children of the same names.
            child.components.erase(game->components.require(Attached::name, "component"));
            level.entities.push_back(std::move(child));
        }
    }
    setEntities(game, level);
}

std::shared_ptr<const Snapshot> PreviewBuilder::snapshot(const std::shared_ptr<const ColumnMap>& columns,
                                                         const Vec3& centre, double hour, double seconds)
{
    static const auto none = std::make_shared<const ColumnMap>();
    m_snapshot->columns = columns ? columns : none;
    m_snapshot->focus = blockAt(centre).column();
    m_snapshot->days = hour / 24;
    m_snapshot->played = static_cast<std::uint64_t>(seconds * ticksPerSecond);
    return std::make_shared<const Snapshot>(*m_snapshot);
}

} // namespace lapidary
