#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Survival.h"

namespace lapidary {

namespace {

constexpr std::uint64_t ticksBetweenFlows = 8;
/// The limit on block updates in one round. The rest wait for the next.
constexpr std::size_t maxPerRound = 512;
/// How many levels below full a liquid can be.
constexpr int thinnest = 7;

/// Decides what cells become from the blocks as they are, and changes none.
class Flow {
public:
    explicit Flow(const World& world) : m_game(*world.game), m_columns(world.terrain.columns()) {}

    /// A full cell is a source, and stays. Any other is one level lower than the best that feeds it.
    [[nodiscard]] BlockState next(BlockPos pos) const
    {
        const BlockState state = m_columns.block(pos);
        if (!takesLiquid(pos))
            return state;

        BlockState best = BlockState::Air;
        int depth = thinnest + 1;
        int sources = 0;
        for (const Face face : {Face::Up, Face::North, Face::East, Face::South, Face::West}) {
            const BlockState other = m_columns.block(pos.next(face));
            if (!flows(other) || (flows(state) && m_game.blocks[other].block != m_game.blocks[state].block))
                continue;
            const bool isSource = face != Face::Up && depthOf(other) == 0;
            sources += isSource ? 1 : 0;
            // What can run down does not spread, unless it is a source.
            const bool feeds = face == Face::Up || isSource || !takesLiquid(pos.next(face).next(Face::Down));
            if (const int fed = face == Face::Up ? 1 : depthOf(other) + 1; feeds && fed < depth) {
                depth = fed;
                best = other;
            }
        }
        if (best == BlockState::Air)
            return flows(state) ? BlockState::Air : state;
        // Between two sources a third forms, so a hole dug beside a lake fills to the brim.
        return m_game.blocks.with(best, Property::Level,
                                  sources >= 2 && !takesLiquid(pos.next(Face::Down)) ? 0 : depth);
    }

private:
    [[nodiscard]] bool flows(BlockState state) const { return m_game.traitsOf(state).flows; }
    [[nodiscard]] int depthOf(BlockState state) const { return m_game.blocks.value(state, Property::Level); }

    [[nodiscard]] bool takesLiquid(BlockPos pos) const
    {
        const BlockState state = m_columns.block(pos);
        const BlockType& type = m_game.blocks.type(state);
        return pos.inWorld() && (type.form == Form::Liquid ? flows(state) && depthOf(state) > 0
                                                           : type.replaceable && !type.solid);
    }

    const Game& m_game;
    const ColumnMap& m_columns;
};

bool givesWay(World& world, BlockPos pos)
{
    return pos.inWorld() && world.blocks().type(world.terrain.block(pos)).replaceable;
}

/// Makes a block fall, with all the falling blocks that lie on it.
void letFall(World& world, BlockPos pos)
{
    const Game& game = *world.game;
    for (; game.traitsOf(world.terrain.block(pos)).falls && givesWay(world, pos.next(Face::Down)); ++pos.y) {
        const BlockState state = world.terrain.block(pos);
        const Entity entity = launch(world, game.prefabs.find(fallingPrefab), middleOf(pos));
        if (entity == Entity{})
            return;
        world.entities.add(entity, Falling{state});
        setFigure(world, entity, game.items.ofBlock(game.blocks[state].block));
        dropStacks(world, changeBlock(world, pos, BlockState::Air), middleOf(pos));
    }
}

void landBlocks(World& world)
{
    for (const Entity entity : world.awake<Falling>()) {
        if (world.removed.contains(entity))
            continue;
        const auto* body = world.entities.find<Body>(entity);
        const Vec3 middle = bodyOf(world.entities, entity).middle();
        const bool lands = !body || body->asleep || (body->touching && body->velocity.y > -0.1) ||
                           (body->velocity.y <= 0 &&
                            world.blocks()[world.terrain.block(blockAt(middle - Vec3(0, 0.55, 0)))].solid);
        if (!lands)
            continue;

        // The one before it may have taken its cell since it entered.
        BlockPos pos = blockAt(middle);
        for (int rise = 0; rise < 8 && world.blocks()[world.terrain.block(pos)].opaque; ++rise)
            ++pos.y;
        const BlockState state = world.entities.get<Falling>(entity).block;
        // One that has come to rest on a body would only fall again.
        if (hasRoom(world, {pos, state}) && !givesWay(world, pos.next(Face::Down))) {
            overwriteBlocks(world, std::array{BlockChange{pos, state}});
            announceBlock(world, events::blockLanded, entity, state, pos);
        } else {
            dropStacks(world, {{world.game->items.ofBlock(world.blocks()[state].block), 1}}, middle);
        }
        world.removed.insert(entity);
    }
}

/// Takes the pending updates in the awake area, and returns all the cells that they affect.
std::set<BlockPos> takeUnsettled(World& world)
{
    const AwakeArea& area = world.awakeArea();
    std::set<BlockPos> cells;
    std::set<BlockPos> seen;
    std::size_t taken = 0;
    std::erase_if(world.unsettled, [&](BlockPos pos) {
        if (!seen.insert(pos).second)
            return true;
        if (!area.contains(pos.column()) || ++taken > maxPerRound)
            return false;
        cells.insert(pos);
        for (const Face face : allFaces)
            cells.insert(pos.next(face));
        for (const Face side : sideFaces)
            cells.insert(pos.next(Face::Up).next(side));
        return true;
    });
    return cells;
}

} // namespace

void settleBlocks(World& world)
{
    landBlocks(world);
    if (world.played % ticksBetweenFlows != 0 || world.unsettled.empty())
        return;

    const std::set<BlockPos> cells = takeUnsettled(world);
    const Flow flow(world);
    std::vector<BlockChange> changes;
    for (const BlockPos pos : cells) {
        if (const BlockState next = flow.next(pos); next != world.terrain.columns().block(pos))
            changes.push_back({pos, next});
    }
    for (const BlockChange& change : changes)
        overwriteBlocks(world, std::array{change});
    for (const BlockPos pos : cells)
        letFall(world, pos);
}

} // namespace lapidary
