#include "gameplay/character/Walker.h"
#include "gameplay/combat/Behaviours.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Survival.h"
#include "physics/NavigationQuery.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr std::uint64_t ticksBetweenRounds = 30;
constexpr double roundSeconds = static_cast<double>(ticksBetweenRounds) / ticksPerSecond;

// In blocks from the player.
constexpr float nearestSpawn = 18;
constexpr float furthestSpawn = 30;
constexpr int spawnHeight = 16;
constexpr double spawnerReach = 16;
constexpr double looseningReach = 24;
constexpr double strayReach = 72;
/// The mean time that a spawned entity lasts out of sight, which leaves room for new ones where the player
/// is.
constexpr double unseenSeconds = 40;

class Spawner {
public:
    explicit Spawner(World& world)
        : m_world(world), m_game(*world.game), m_player(world.entities.get<Transform>(world.player).position),
          m_random(deriveSeed(world.seed, world.played))
    {
    }

    void run()
    {
        despawnDistant();
        for (const SpawnRule& rule : m_game.spawnRules) {
            if (isDue(rule.seconds))
                follow(rule);
        }
        for (const BlockPos pos : activeBlocks()) {
            const BlockTraits& traits = m_game.traitsOf(m_world.terrain.block(pos));
            const double distance = glm::distance(middleOf(pos), m_player);
            if (traits.becomes && distance < looseningReach)
                loosenBlock(m_world, pos);
            else if (traits.spawns && distance < spawnerReach && isDue(traits.spawnSeconds))
                spawnAround(pos, traits);
        }
    }

private:
    bool isDue(double meanSeconds) { return m_random.chance(static_cast<float>(roundSeconds / meanSeconds)); }

    [[nodiscard]] int countSpawned(PrefabRef prefab, const Vec3& centre, double reach) const
    {
        const Entities& entities = m_world.entities;
        return static_cast<int>(
            std::ranges::count_if(entities.with<Despawnable, Identity>(), [&](Entity entity) {
                return entities.get<Identity>(entity).prefab == m_game.prefabs[prefab.index()].name &&
                       glm::distance(entities.get<Transform>(entity).position, centre) <= reach;
            }));
    }

    void despawnDistant()
    {
        for (const Entity entity : m_world.entities.with<Despawnable, Transform>()) {
            const Entity player = nearestPlayer(m_world, m_world.positionOf(entity));
            const double distance = glm::distance(m_world.positionOf(entity), m_world.positionOf(player));
            const auto* chase = m_world.entities.find<Chase>(entity);
            const bool idle = distance > nearestSpawn && (!chase || chase->target == Entity{}) &&
                              ColumnRange::around(m_world.positionOf(player), awakeDistance)
                                  .contains(blockAt(m_world.positionOf(entity)).column());
            if (distance > strayReach || (idle && isDue(unseenSeconds) && !canSee(m_world, player, entity)))
                m_world.removed.insert(entity);
        }
    }

    [[nodiscard]] bool hasRoom(PrefabRef prefab, BlockPos pos) const
    {
        const ComponentValues& components = m_game.prefabs[prefab.index()].components;
        const auto walker = components.find(m_game.components.require(Walker::name, "component"));
        const int height =
            walker == components.end() ? 1 : static_cast<int>(std::ceil(walker->second["height"].number()));
        const NavigationQuery footing(m_world.terrain.columns(), m_game.blocks, height,
                                      m_world.awakeArea().cellsAround(m_player));
        return isSolidCube(m_game.blocks[m_world.terrain.columns().block(pos.next(Face::Down))]) &&
               footing.canStand(pos) && !footing.isWet(pos);
    }

    void make(PrefabRef prefab, BlockPos pos)
    {
        const Entity entity = launch(m_world, &m_game.prefabs[prefab.index()], middleOf(pos));
        if (entity == Entity{})
            return;
        m_world.entities.add(entity, Despawnable{});
        changeComponent(
            m_world.entities, entity, m_game.components.require(Transform::name, "component"),
            Value::Record{{"position", Value::Record{{"y", pos.y}}}, {"yaw", m_random.below(360)}}, m_game);
    }

    [[nodiscard]] bool allows(const SpawnRule& rule, BlockPos pos) const
    {
        if (!hasRoom(rule.prefab, pos))
            return false;
        const ItemId ground =
            m_game.items.ofBlock(m_game.blocks[m_world.terrain.block(pos.next(Face::Down))].block);
        const int light = m_world.lightAt(pos);
        return light >= rule.leastLight && light <= rule.mostLight &&
               (rule.on.empty() || std::ranges::count(rule.on, ground) > 0);
    }

    [[nodiscard]] bool isInBiome(const SpawnRule& rule, BlockPos pos) const
    {
        const ColumnSource& source = *m_world.terrain.source();
        const std::string biome =
            source.ground().generated ? source.generator().biomeAt(pos.x, pos.z).name : "";
        return rule.biomes.empty() || std::ranges::any_of(rule.biomes, [&](const auto& wanted) {
                   return wanted && m_game.biomeNames[wanted.index()].name == biome;
               });
    }

    /// Any of the cells that the rule allows within some height of one.
    std::optional<BlockPos> findFloor(const SpawnRule& rule, BlockPos around, int height)
    {
        std::vector<BlockPos> floors;
        if (m_world.awakeArea().contains(around.column()) && isInBiome(rule, around)) {
            CellRange{around.offset(0, -height, 0), around.offset(0, height, 0)}.forEach([&](BlockPos pos) {
                if (allows(rule, pos))
                    floors.push_back(pos);
            });
        }
        return floors.empty() ? std::nullopt
                              : std::optional(floors[m_random.below(static_cast<int>(floors.size()))]);
    }

    void follow(const SpawnRule& rule)
    {
        const int room = rule.most - countSpawned(rule.prefab, m_player, strayReach);
        const Vec3 way = lookDirection(m_random.range(0, 360), 0);
        const auto first =
            room > 0
                ? findFloor(rule,
                            blockAt(m_player + way * double{m_random.range(nearestSpawn, furthestSpawn)}),
                            spawnHeight)
                : std::nullopt;
        if (!first)
            return;
        make(rule.prefab, *first);
        for (int more = std::min(room, m_random.between(1, rule.group)) - 1; more > 0; --more) {
            if (const auto pos = findFloor(rule, blockAt(middleOf(*first) + jitter(m_random, 3)), 4))
                make(rule.prefab, *pos);
        }
    }

    void spawnAround(BlockPos spawner, const BlockTraits& traits)
    {
        if (countSpawned(traits.spawns, middleOf(spawner), spawnerReach) >= traits.spawnMost)
            return;
        for (int attempt = 0; attempt < 8; ++attempt) {
            const BlockPos pos = blockAt(middleOf(spawner) + jitter(m_random, 3) * Vec3(1, 0.3, 1));
            if (hasRoom(traits.spawns, pos))
                return make(traits.spawns, pos);
        }
    }

    /// The blocks near the player that spawn or become something. The palettes rule out nearly all sections
    /// at once.
    [[nodiscard]] std::vector<BlockPos> activeBlocks() const
    {
        std::vector<BlockPos> found;
        const SectionPos home = blockAt(m_player).section();
        const auto isActive = [this](BlockState state) {
            return m_game.traitsOf(state).spawns || m_game.traitsOf(state).becomes;
        };
        CellRange{{-awakeDistance, -awakeDistance, -awakeDistance},
                  {awakeDistance, awakeDistance, awakeDistance}}
            .forEach([&](BlockPos step) {
                const SectionPos pos{home.x + step.x, home.y + step.y, home.z + step.z};
                CellMask mask{};
                if (!pos.inWorld() ||
                    !m_world.terrain.columns().find(pos.column())->section(pos.y).select(mask, isActive))
                    return;
                for (int cell = 0; cell < cellsPerSection; ++cell) {
                    if (mask[cell >> 8].test(cell & 255))
                        found.push_back(originOf(pos).offset(cell & 15, cell >> 8, (cell >> 4) & 15));
                }
            });
        return found;
    }

    World& m_world;
    const Game& m_game;
    Vec3 m_player;
    Random m_random;
};

} // namespace

void loosenBlock(World& world, BlockPos pos)
{
    const PrefabRef prefab = world.game->traitsOf(world.terrain.block(pos)).becomes;
    if (!prefab || spawn(world, world.game->prefabs[prefab.index()], footOfBlock(pos)) == Entity{})
        return;
    dropStacks(world, changeBlock(world, pos, BlockState::Air), middleOf(pos));
}

void runSpawners(World& world)
{
    if (world.played % ticksBetweenRounds == 0)
        Spawner(world).run();
}

} // namespace lapidary
