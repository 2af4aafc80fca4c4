#include "gameplay/blocks/BlockRules.h"
#include "gameplay/survival/Blocks.h"
#include "sim/Timers.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"
#include "voxel/VoxelBuffer.h"

namespace lapidary {

namespace {

constexpr const char* stampOptions = "turn:number replaces:boolean";
constexpr int maxCellsAtOnce = 64 * 64 * 64;
constexpr int longestSideAtOnce = 256;
constexpr int stepsForSettledBlock = 12;
constexpr int stepsForInnerBlock = 2;

/// Throws Error past the limits.
void checkBulk(const char* what, double cells, const Vec3& size)
{
    if (cells > maxCellsAtOnce || std::max(size.x, size.z) > longestSideAtOnce)
        throw Error(std::string("one ") + what + " can set at most " + std::to_string(maxCellsAtOnce) +
                    " blocks, and be " + std::to_string(longestSideAtOnce) + " long");
}

int setBlock(lua_State* lua)
{
    World& world = worldToChange(lua);
    Sandbox::spend(lua, 50);
    const BlockPos cell = takeUnlitCell(lua, 1);
    const Terrain::Unlit unlit(world.terrain);
    changeBlock(world, cell, world.blocks().parse(takeText(lua, 2, "the block")));
    return 0;
}

int fill(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Fill box = Fill::between(world.blocks().parse(takeText(lua, 3, "the block")),
                                   blockAt(takeVector(lua, 1)), blockAt(takeVector(lua, 2)));
    const Vec3 size = cornerOf(box.high) - cornerOf(box.low) + 1.0;
    const Vec3 inner = glm::max(size - 2.0, 0.0);
    const double cells = size.x * size.y * size.z;
    checkBulk("fill", cells, size);
    spendOnColumns(lua, {box.low.column(), box.high.column()});
    Sandbox::spend(lua, static_cast<std::int64_t>(cells * stepsForSettledBlock -
                                                  inner.x * inner.y * inner.z *
                                                      (stepsForSettledBlock - stepsForInnerBlock)));
    const Terrain::Unlit unlit(world.terrain);
    fillBlocks(world, box);
    return 0;
}

int stamp(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Named<Structure>& structures = world.game->structures;
    const Structure& structure =
        structures[structures.require(takeText(lua, 1, "the structure"), "structure")];
    const BlockPos foot = blockAt(takeVector(lua, 2));
    const Value options = takeOptions(lua, 3, stampOptions);
    const double turn = numberOption(options, "turn", 0, {-1e9, 1e9}, *world.game);
    if (std::fmod(turn, 90) != 0)
        throw Error(R"(the option "turn" must be a multiple of 90 degrees)");
    checkBulk("stamp", 0, cornerOf(structure.size));
    Sandbox::spend(lua, 200 * std::ssize(structure.patches));

    VoxelBuffer buffer = VoxelBuffer::of(structure);
    checkBulk("stamp", static_cast<double>(buffer.blocks.size()), {});
    for (int turns = static_cast<int>(wrapDegrees(turn) / 90); turns > 0; --turns)
        buffer = buffer.turned(world.blocks());
    const BlockPos low = foot.offset(-buffer.size.x / 2, 0, -buffer.size.z / 2);
    spendOnColumns(lua, {low.column(), low.offset(buffer.size.x, 0, buffer.size.z).column()});
    Sandbox::spend(lua, stepsForSettledBlock / 2 * std::ssize(buffer.blocks));

    const Terrain::Unlit unlit(world.terrain);
    std::vector<BlockChange> changes;
    for (const auto& [offset, state] : buffer.blocks) {
        const BlockPos pos = low.offset(offset.x, offset.y, offset.z);
        if (options["replaces"] != false || world.blocks().type(world.terrain.block(pos)).replaceable)
            changes.push_back({pos, state});
    }
    changeBlocks(world, changes);
    return 0;
}

/// The entity of the block at the first argument, with a position. No entity for air and for a map's
/// collision.
Entity takeBlockEntity(lua_State* lua)
{
    World& world = worldToChange(lua);
    const BlockPos cell = takeUnlitCell(lua, 1);
    Sandbox::spend(lua, 50);
    const Terrain::Unlit unlit(world.terrain);
    const BlockState state = world.terrain.block(cell);
    if (state == BlockState::Air || world.blocks().type(state).name.starts_with('#'))
        return {};
    const Entity entity = wakeBlockEntity(world, cell, true);
    if (entity != Entity{} && !world.entities.find<Transform>(entity))
        world.entities.add(entity, Transform{footOfBlock(cell)});
    return entity;
}

int entityOfBlock(lua_State* lua)
{
    const Entity entity = takeBlockEntity(lua);
    if (Entities& entities = worldToChange(lua).entities;
        entity != Entity{} && !entities.find<Identity>(entity))
        entities.add(entity, Identity{});
    return answer(lua, entity);
}

int startBlockTimer(lua_State* lua)
{
    World& world = worldToChange(lua);
    const double seconds = takeSeconds(lua, 2, longestTimer, "a timer's");
    if (const Entity entity = takeBlockEntity(lua); entity != Entity{})
        world.entities.add(
            entity,
            BlockTimer{world.clock() + std::max<std::int64_t>(1, std::llround(seconds * ticksPerSecond))});
    return 0;
}

int stopTimerOfBlock(lua_State* lua)
{
    World& world = worldToChange(lua);
    stopBlockTimer(world, blockEntity(world, blockAt(takeVector(lua, 1))));
    return 0;
}

int timerOfBlock(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const auto* timer = world.entities.find<BlockTimer>(blockEntity(world, blockAt(takeVector(lua, 1))));
    return answer(
        lua, timer ? std::max(0.0, static_cast<double>(timer->due) - static_cast<double>(world.clock())) /
                         ticksPerSecond
                   : Value());
}

} // namespace

std::vector<ApiFunction> blockFunctions()
{
    return {
        {"setBlock", guarded<setBlock>, "position:Vector block:string", "",
         "Sets a block, whose name may have states. The old block drops nothing."},
        {"fill", guarded<fill>, "from:Vector to:Vector block:string", "",
         "Sets a box of up to 262,144 blocks."},
        {"stamp", guarded<stamp>, "structure:string position:Vector options:StampOptions?", "",
         "Builds a structure with the middle of its base at a position. The options are a `turn` clockwise "
         "in degrees, and whether it `replaces` all, or only air, plants and liquids.",
         ApiFunction::Names::Structure, stampOptions},
        {"blockEntity", guarded<entityOfBlock>, "position:Vector", "Entity?",
         "The entity that holds a block's own components, which is made if need be and goes with the block. "
         "Air has none."},
        {"startBlockTimer", guarded<startBlockTimer>, "position:Vector seconds:number", "",
         "Raises `blockTimer` for a block after so many seconds of the clock, in place of any timer that it "
         "had."},
        {"stopBlockTimer", guarded<stopTimerOfBlock>, "position:Vector", "", "Stops it."},
        {"blockTimer", guarded<timerOfBlock>, "position:Vector", "number?",
         "The seconds that it has left, or `nil`."},
    };
}

} // namespace lapidary
