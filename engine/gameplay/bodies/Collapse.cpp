#include "gameplay/bodies/Collapse.h"

#include "core/Bearings.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/VoxelBodies.h"
#include "sim/AwakeArea.h"
#include "sim/World.h"
#include <algorithm>
#include <unordered_map>

namespace lapidary {
namespace {

/// The cells that one tick looks at, before it leaves the rest for the next.
constexpr std::size_t collapseBudget = 20'000;
/// How far from a block that bears one can cling to it.
constexpr int clingReach = 7;
/// What is smaller falls even if nothing has ever held it.
constexpr std::size_t leastIslandBlocks = 32;
/// For searches that go depth first and downwards, since that is where the ground is.
constexpr std::array downLast{Face::Up, Face::North, Face::East, Face::South, Face::West, Face::Down};

enum class Bearing : std::uint8_t { None, Clings, Bears, Anchors };

Bearing bearingOf(const Game& game, BlockState state, int y)
{
    const BlockTraits& traits = game.traitsOf(state);
    if (!game.blocks[state].solid)
        return Bearing::None;
    if (y == 0 || traits.anchors || !game.blocks.type(state).breakable)
        return Bearing::Anchors;
    return traits.bears ? Bearing::Bears : Bearing::Clings;
}

Bearing bearingAt(World& world, BlockPos pos)
{
    return pos.inWorld() ? bearingOf(*world.game, world.terrain.block(pos), pos.y) : Bearing::None;
}

/// Whether the blocks beside a cell all bear, and are joined within the cells round it.
bool isBridged(World& world, BlockPos pos)
{
    std::array<BlockPos, 27> reached;
    std::size_t count = 0;
    int beside = 0;
    for (const Face face : allFaces) {
        const Bearing bearing = bearingAt(world, pos.next(face));
        if (bearing == Bearing::Clings)
            return false;
        if (bearing != Bearing::None && beside++ == 0)
            reached[count++] = BlockPos().next(face);
    }
    const auto bitAt = [](BlockPos at) { return 1U << ((at.x + 1) * 9 + (at.y + 1) * 3 + at.z + 1); };
    unsigned seen = bitAt({}) | bitAt(reached[0]);
    for (std::size_t next = 0; next < count && beside > 1; ++next) {
        for (const Face face : allFaces) {
            const BlockPos at = reached[next].next(face);
            if (std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) > 1 ||
                (std::exchange(seen, seen | bitAt(at)) & bitAt(at)) != 0 ||
                bearingAt(world, pos.offset(at.x, at.y, at.z)) < Bearing::Bears)
                continue;
            reached[count++] = at;
            beside -= std::abs(at.x) + std::abs(at.y) + std::abs(at.z) == 1 ? 1 : 0;
        }
    }
    return beside <= 1;
}

struct CellHash {
    std::size_t operator()(BlockPos pos) const noexcept
    {
        return std::hash<ColumnPos>()({pos.x, pos.z}) * worldHeight + static_cast<std::size_t>(pos.y);
    }
};
template <typename T>
using CellMap = std::unordered_map<BlockPos, T, CellHash>;

/// The bounds of some cells, which must stay within those of a body.
struct Extent {
    /// Returns false, and stays as it is, if the cell would take it past them.
    bool include(BlockPos pos)
    {
        const Box grown = box.around({cornerOf(pos), cornerOf(pos)});
        const bool fits = glm::all(glm::lessThan(grown.high - grown.low, Vec3(VoxelGrid::longestSide)));
        box = fits ? grown : box;
        return fits;
    }

    Box box;
};

/// Searches for the ways from blocks to the ground, and remembers those that have one.
class SupportSearch {
public:
    explicit SupportSearch(World& world) : m_world(world) {}

    [[nodiscard]] std::size_t visited() const { return m_searchOf.size() + m_seeds; }

    /// The blocks that fall with one, or none if it is held.
    std::vector<BlockPos> fallingWith(BlockPos seed)
    {
        ++m_seeds;
        const Bearing own = bearingAt(m_world, seed);
        if (own == Bearing::None || own == Bearing::Anchors || m_searchOf.contains(seed) ||
            (own == Bearing::Bears && isOnPillar(seed)))
            return {};
        Extent extent{{cornerOf(seed), cornerOf(seed)}};
        std::vector<BlockPos> group;
        m_searchOf[seed] = m_seeds;
        for (std::vector open{seed}; !open.empty();) {
            const BlockPos from = group.emplace_back(open.back());
            open.pop_back();
            for (const Face face : downLast) {
                const BlockPos pos = from.next(face);
                const Bearing bearing = bearingAt(m_world, pos);
                if (bearing < own)
                    continue;
                if (bearing > own)
                    return {};
                const auto [known, isNew] = m_searchOf.try_emplace(pos, m_seeds);
                if (known->second != m_seeds || !extent.include(pos) ||
                    group.size() + open.size() + (isNew ? 1 : 0) > maxCollapsingBlocks)
                    return {};
                if (isNew)
                    open.push_back(pos);
            }
        }
        if (own == Bearing::Bears)
            addClinging(group, extent);
        return group;
    }

private:
    bool isOnPillar(BlockPos pos)
    {
        Bearing bearing = Bearing::Bears;
        while (bearing == Bearing::Bears)
            bearing = bearingAt(m_world, pos = pos.next(Face::Down));
        return bearing == Bearing::Anchors;
    }

    /// Adds the clinging blocks that are no nearer to a block that stands.
    void addClinging(std::vector<BlockPos>& group, Extent& extent)
    {
        CellMap<int> steps;
        std::vector<std::pair<BlockPos, int>> near;
        std::vector<std::pair<BlockPos, int>> standing;
        const auto spreadFrom = [&](BlockPos from, int distance) {
            for (const Face face : allFaces) {
                const BlockPos pos = from.next(face);
                const Bearing bearing = bearingAt(m_world, pos);
                if (bearing == Bearing::Clings && distance < clingReach &&
                    steps.try_emplace(pos, distance + 1).second)
                    near.emplace_back(pos, distance + 1);
                else if (const auto known = m_searchOf.find(pos);
                         bearing > Bearing::Clings && distance > 0 &&
                         (known == m_searchOf.end() || known->second != m_seeds))
                    standing.emplace_back(pos, 0);
            }
        };
        for (const BlockPos pos : group)
            spreadFrom(pos, 0);
        for (std::size_t next = 0; next < near.size();) {
            const auto [from, distance] = near[next++];
            spreadFrom(from, distance);
        }
        for (std::size_t next = 0; next < standing.size(); ++next) {
            const auto [from, distance] = standing[next];
            for (const Face face : allFaces) {
                if (const auto known = steps.find(from.next(face));
                    known != steps.end() && distance + 1 < known->second) {
                    standing.emplace_back(known->first, distance + 1);
                    steps.erase(known);
                }
            }
        }
        for (const auto& [pos, distance] : near) {
            if (steps.contains(pos) && group.size() < VoxelGrid::maxBlocks && extent.include(pos))
                group.push_back(pos);
        }
    }

    World& m_world;
    /// The number of the search that has reached each cell.
    CellMap<std::size_t> m_searchOf;
    std::size_t m_seeds = 0;
};

/// Finds what blocks were part of before the undermined cells lost theirs, to tell an island that has always
/// floated from what has been cut off.
class IslandSearch {
public:
    IslandSearch(World& world, std::span<const UnderminedCell> undermined)
        : m_world(world), m_undermined(undermined)
    {
    }

    [[nodiscard]] std::size_t visited() const { return m_wholeOf.size(); }

    /// Whether a group that nothing holds, beside an undermined cell, is most of what nothing held before.
    bool isIsland(BlockPos beside, std::span<const BlockPos> group)
    {
        if (m_gone.empty()) {
            for (const UnderminedCell& cell : m_undermined)
                m_gone[cell.pos] |= cell.wasHeld;
        }
        if (m_wholeOf.try_emplace(beside, m_sizes.size()).second)
            m_sizes.push_back(measureWhole(beside));
        const std::size_t whole = m_wholeOf.at(beside);
        // Once the group has fallen, no later search can go through it.
        for (const BlockPos pos : group)
            m_wholeOf.try_emplace(pos, whole);
        return group.size() >= leastIslandBlocks && 2 * group.size() > m_sizes[whole];
    }

private:
    /// The size of what was held.
    static constexpr std::size_t endless = std::numeric_limits<std::size_t>::max();

    std::size_t measureWhole(BlockPos seed)
    {
        std::size_t size = 0;
        for (std::vector open{seed}; !open.empty(); ++size) {
            const BlockPos from = open.back();
            open.pop_back();
            const auto gone = m_gone.find(from);
            if ((gone != m_gone.end() && gone->second) || bearingAt(m_world, from) == Bearing::Anchors ||
                size > 2 * maxCollapsingBlocks)
                return endless;
            for (const Face face : downLast) {
                const BlockPos pos = from.next(face);
                if (const auto known = m_wholeOf.find(pos); known != m_wholeOf.end()) {
                    if (known->second != m_sizes.size() && m_sizes[known->second] == endless)
                        return endless;
                } else if (m_gone.contains(pos) || bearingAt(m_world, pos) >= Bearing::Bears) {
                    m_wholeOf[pos] = m_sizes.size();
                    open.push_back(pos);
                }
            }
        }
        return size;
    }

    World& m_world;
    std::span<const UnderminedCell> m_undermined;
    /// For each undermined cell, whether it was held.
    CellMap<bool> m_gone;
    /// Indices into `m_sizes`.
    CellMap<std::size_t> m_wholeOf;
    std::vector<std::size_t> m_sizes;
};

/// Tips what is tall and has a narrow foot away from the nearest player, as a felled tree.
void topple(World& world, Entity entity)
{
    constexpr double degreesPerSecond = 60;
    constexpr double widestFoot = 4;
    auto& body = world.entities.edit<Body>(entity);
    const Box& bounds = body.geometry->bounds;
    double foot = 0;
    for (const ConvexPart& part : body.geometry->parts)
        foot += part.pose.centre.y - part.half.y == bounds.low.y ? 4 * part.half.x * part.half.z : 0;
    if (foot > widestFoot || bounds.high.y - bounds.low.y < 3)
        return;
    const Vec3& position = world.positionOf(entity);
    const Entity player = std::ranges::min(
        world.players(), {}, [&](Entity one) { return glm::distance(world.positionOf(one), position); });
    const Face side = sideOfYaw(yawAlong(position - world.positionOf(player)));
    const Vec3 away = cornerOf(BlockPos().next(side));
    const Vec3 spin = glm::radians(glm::cross(Vec3(0, 1, 0), away) * degreesPerSecond);
    body.setVelocities(
        {.velocity = glm::cross(spin, Vec3(0, body.geometry->centreOfMass.y - bounds.low.y, 0)),
         .spin = spin});
}

} // namespace

void noteUndermined(World& world, BlockPos pos, BlockState before)
{
    const bool wasAnchor = bearingOf(*world.game, before, pos.y) == Bearing::Anchors;
    // Once a cell waits, its neighbours may go too, and then theirs must be looked at.
    if (!world.undermined.empty() || wasAnchor || !isBridged(world, pos))
        world.undo.append(world.undermined, UnderminedCell{pos, wasAnchor});
}

void collapseBlocks(World& world)
{
    if (world.undermined.empty())
        return;
    const std::vector waiting = std::exchange(world.undermined, {});
    const Terrain::Unlit unlit(world.terrain);
    SupportSearch search(world);
    IslandSearch islands(world, waiting);
    auto next = waiting.begin();
    for (; next != waiting.end() && search.visited() + islands.visited() < collapseBudget &&
           world.game->collapses;
         ++next) {
        for (const Face face : allFaces) {
            const std::vector cells = search.fallingWith(next->pos.next(face));
            if (cells.empty() || islands.isIsland(next->pos, cells))
                continue;
            if (const Entity entity = detachBlocks(world, cells, true); entity != Entity{}) {
                topple(world, entity);
                world.events.push_back(
                    {events::collapse, {}, {{"entity", entity}, {"blocks", static_cast<int>(cells.size())}}});
            }
        }
    }
    if (!world.game->collapses)
        return;
    // The way by which the rest were held may have led through the cells that are done.
    std::vector rest(next, waiting.end());
    for (UnderminedCell& cell : rest)
        cell.wasHeld = true;
    world.undermined.insert(world.undermined.begin(), rest.begin(), rest.end());
}

} // namespace lapidary
