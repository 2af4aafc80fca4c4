#include "authoring/voxels/LevelEditor.h"
#include "authoring/document/JsonEntries.h"
#include "content/NewGame.h"
#include "content/Reflect.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "sim/Levels.h"
#include "support/EditorHarness.h"
#include "support/ReferenceLight.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

/// The yard's floor has its top at y = 10.
class VoxelTools : public testing::Test, protected TinyGame {
protected:
    LevelEditor& editor() { return dynamic_cast<LevelEditor&>(*harness.editor); }

    /// Over the tops of some cells.
    void drag(const std::vector<BlockPos>& cells, Pointer how = {})
    {
        std::vector<Vec2> points;
        for (const BlockPos cell : cells)
            points.push_back(editor().camera().project(middleOf(cell) + Vec3(0, 0.5, 0), {800, 600}).value());
        harness.drag(points, how);
    }

    int count(const CellRange& cells, const char* block)
    {
        int found = 0;
        cells.forEach([&](BlockPos pos) {
            found += editor().blockAt(pos) == harness.context.game->blocks.parse(block) ? 1 : 0;
        });
        return found;
    }

    static constexpr CellRange above{{-12, 10, -16}, {12, 16, 4}};
    EditorHarness harness{path, "levels/yard.json"};

    void SetUp() override { harness.pickSwatch("Glass"); }
};

TEST_F(VoxelTools, ShapesFollowTheirModeAndTheirMask)
{
    harness.pickSwatch("Rock");
    harness.command("Box");
    harness.set("Depth", "2");
    harness.set("Body", "Walls");
    drag({{0, 9, -8}, {9, 9, 0}, {4, 9, -5}});
    EXPECT_EQ(count(above, "rock"), 2 * 14);
    harness.pickSwatch("Glass");
    harness.command("Replace");
    harness.command("Select all that was built");
    drag({{0, 11, -5}});
    EXPECT_EQ(count(above, "glass"), 2 * 14);
    EXPECT_EQ(count({{-3, 9, -9}, {6, 9, 0}}, "rock"), 100) << "the floor is outside the selection";

    harness.command("Sphere");
    harness.set("Body", "Solid");
    harness.set("Mode", "Paint");
    harness.set("Mask", "One block");
    harness.set("Of", "rock");
    drag({{-6, 9, -8}, {-5, 9, -8}});
    EXPECT_EQ(count({{-9, 5, -11}, {-3, 12, -5}}, "glass"), 9 + 5);
    EXPECT_EQ(harness.history.size(), 3);
}

TEST_F(VoxelTools, ErasingWhatWasBuiltLeavesNoTrace)
{
    const std::string before = harness.bytes();
    drag({{0, 9, -8}, {3, 9, -8}});
    EXPECT_EQ(count(above, "glass"), 4);
    harness.command("Select all that was built");
    harness.command("Delete");
    EXPECT_EQ(harness.bytes(), before);
}

TEST_F(VoxelTools, AStructureIsSavedTurnedAndStamped)
{
    drag({{0, 9, -8}, {2, 9, -8}});
    harness.command("Select all that was built");
    harness.command("Save the selection as a structure…");
    harness.set("Name", "bar");
    harness.answer();
    harness.settle();
    harness.command("Stamp a structure");
    harness.pickSwatch("bar");
    harness.command("Turn right");
    drag({{-4, 9, -4}});
    harness.save();
    const auto game = load();
    const Column column(ColumnSource(game, groundOf(game->findLevel("yard"), 0)).blocks({-1, -1}));
    for (const int z : {-6, -5, -4, -3, -2})
        EXPECT_EQ(column.block({-4, 10, z}) != BlockState::Air, z > -6 && z < -2) << z;
}

TEST_F(VoxelTools, AnEntityIsMovedAndTurnedByItsHandles)
{
    harness.command("Place a prefab");
    harness.pickSwatch("crate");
    drag({{2, 9, -6}});
    harness.command("Select entities");
    const Vec3 at(2.5, 10, -5.5);
    const double length = glm::distance(at, editor().camera().pose().eye) * 85 / 600;
    const auto seen = [&](const Vec3& offset) {
        return editor().camera().project(at + offset, {800, 600}).value();
    };
    harness.drag({seen(lookDirection(225, 0) * length * 0.75), seen(lookDirection(315, 0) * length)});
    harness.drag({seen({0, length, 0}), seen({0, length + 2, 0})});
    harness.save();
    const auto game = load();
    const Level::Placement& crate = game->findLevel("yard")->entities.at(0);
    EXPECT_NEAR(crate.position.y, 12, 0.5);
    EXPECT_EQ(Vec2(crate.position.x, crate.position.z), Vec2(2.5, -5.5));
    EXPECT_EQ(crate.components.at(game->components.require("transform", ""))["yaw"].number(), 90);
}

TEST_F(VoxelTools, BodiesSettleAsOneEditAndAJointIsDragged)
{
    write("prefabs/box.json", R"({"components": {"body": {}}})");
    write(
        "levels/yard.json",
        R"({"start": [0.5, 10, 0.5], "blocks": [{"block": "rock", "from": [-99, 0, -99], "to": [99, 9, 99]}], "entities": [
        {"prefab": "box", "at": [2.5, 14, -5.5]}, {"prefab": "box", "at": [3.2, 16, -5.5]},
        {"prefab": "box", "name": "door", "at": [-3, 12, -6], "components": {"joint": {"kind": "hinge", "at": [-0.5, 0, 0]}}}]})");
    EditorHarness own(path, "levels/yard.json");
    const auto placed = [&](std::size_t index) {
        own.save();
        return load()->findLevel("yard")->entities.at(index);
    };
    own.command("Let bodies settle");
    EXPECT_EQ(own.history.size(), 1);
    EXPECT_NEAR(placed(0).position.y, 10, 0.01);
    EXPECT_NEAR(placed(1).position.y, 10, 0.01) << "it has tumbled off the first";
    EXPECT_THAT(own.bytes(), testing::HasSubstr("rotation"));
    EXPECT_EQ(placed(2).position.y, 12);
    own.undo();
    EXPECT_EQ(placed(0).position.y, 14);

    own.pickRow("door");
    const auto seen = [&](const Vec3& offset) {
        return dynamic_cast<LevelEditor&>(*own.editor)
            .camera()
            .project(Vec3(-3.5, 12, -6) + offset, {800, 600})
            .value();
    };
    own.drag({seen({0, 0, -1.25}), seen({1, 0, -1})});
    own.drag({seen({0, 0, 0}), seen({-1, 0, 0})});
    const Value joint = placed(2).components.at(load()->components.require("joint", ""));
    EXPECT_EQ(joint["limits"], Value(Value::List{-90.0, 45.0}));
    EXPECT_EQ(joint["at"]["x"].number(), -1.5);
}

TEST_F(VoxelTools, ATriggerIsDraggedOverTheGround)
{
    harness.command("Trigger region");
    drag({{2, 9, -6}, {5, 9, -4}});
    harness.save();
    const auto game = load();
    const Level::Placement& region = game->findLevel("yard")->entities.at(0);
    const Value size = region.components.at(game->components.require("trigger", ""))["size"];
    EXPECT_EQ(region.position, Vec3(4, 10, -4.5));
    EXPECT_EQ(vectorOf(size), Vec3(4, 2, 3));
}

TEST_F(VoxelTools, TheWheelKeepsWhatIsUnderThePointerInItsPlace)
{
    const Vec3 spot(4.5, 10, -5.5);
    const Vec2 before = editor().camera().project(spot, {800, 600}).value();
    const double distance = editor().camera().distance;
    editor().point({.kind = Pointer::Kind::Wheel, .at = before, .wheel = 3});
    EXPECT_LT(editor().camera().distance, distance);
    EXPECT_LT(glm::distance(editor().camera().project(spot, {800, 600}).value(), before), 0.01);
}

TEST(JsonEntries, RemovingSeveralLeavesWhatRemovingEachWould)
{
    checkProperty(60, 12, [](Random& random, int size) -> std::string {
        std::string text = "{\n    \"list\": [";
        std::set<std::size_t> gone;
        for (int index = 0; index < size; ++index) {
            text += std::string(index == 0 ? "" : ",") + (random.chance(0.3F) ? "\n        // a note" : "") +
                    "\n        [" + std::to_string(index) + ']';
            if (random.chance(0.5F))
                gone.insert(index);
        }
        JsonText together(text + "\n    ]\n}\n", {});
        JsonText singly = together;
        removeEntries(together, {"list"}, gone);
        std::for_each(gone.rbegin(), gone.rend(), [&](std::size_t index) {
            singly.remove({"list", std::to_string(index)});
        });
        return together.text() == singly.text() ? "" : together.text() + " is not " + singly.text();
    });
}

TEST(VoxelBuffer, FourTurnsOrTwoMirrorsChangeNothingAndStatesFollow)
{
    const BlockTable& table = wildlands()->blocks;
    VoxelBuffer buffer{{3, 2, 5}};
    for (std::size_t state = 1; state < table.stateCount(); ++state)
        buffer.blocks.emplace_back(
            BlockPos{static_cast<int>(state % 3), static_cast<int>(state % 2), static_cast<int>(state % 5)},
            static_cast<BlockState>(state));
    EXPECT_EQ(buffer.turned(table).turned(table).turned(table).turned(table).blocks, buffer.blocks);
    EXPECT_EQ(buffer.mirrored(0, table).mirrored(2, table).blocks, buffer.turned(table).turned(table).blocks);
    EXPECT_EQ(buffer.mirrored(1, table).mirrored(1, table).blocks, buffer.blocks);
    EXPECT_EQ((VoxelBuffer{{1, 1, 1}, {{{}, stateOf("door")}}}.turned(table).blocks[0].second),
              stateOf("door", {{Property::Facing, 1}}));
}

TEST(LevelTerrain, ItsLightIsAlwaysThatOfAFreshFlood)
{
    WorkerPool workers(1);
    checkProperty(4, 6, [&](Random& random, int size) {
        LevelTerrain terrain(
            wildlands(), {0, false, {Fill::between(stateOf("stone"), {-99, 0, -99}, {99, 5, 99})}}, workers);
        while (!terrain.stream({}, 0))
            std::this_thread::yield();
        std::vector<Voxels> states(1);
        for (int step = 0; step < size; ++step) {
            Voxels voxels = states[random.below(static_cast<int>(states.size()))];
            BlockPen pen(terrain, voxels);
            const BlockState state =
                std::array{stateOf("stone"), stateOf("torch"), BlockState::Air}[random.below(3)];
            Brush{pen, terrain.blocks(), state}.box(
                cubeAt({random.between(-16, 30), random.between(0, 20), random.between(-16, 30)},
                       random.chance(0.5F) ? 3 : 22),
                static_cast<Brush::Body>(random.below(3)));
            pen.finish();
            terrain.show(states.emplace_back(voxels), random.chance(0.3F) ? random.below(24) : 255);
        }
        return findWrongLight(*terrain.snapshot(), terrain.blocks());
    });
}

TEST(Scatter, ABiomePutsAStructureWholeOnItsGround)
{
    const TinyGame tiny;
    tiny.write(
        "structures/slab.json",
        R"({"voxels": [{"at": [0, 16, 0], "palette": ["glass"], "runs": "256*1"}, {"at": [16, 16, 0], "palette": ["glass"], "runs": "3*1"}]})");
    tiny.write(
        "biomes.json",
        R"({"world": {"stone": "rock", "sea": 0, "rivers": 0}, "biomes": {"flat": {"top": "rock", "hills": 0, "height": 9, "structures": {"slab": 1}}}})");
    const auto game = tiny.load();
    const ColumnSource source(game, 7);
    std::map<int, int> byHeight;
    CellRange{{0, 0, 0}, {3, 0, 3}}.forEach([&](BlockPos pos) {
        const Column column(source.blocks({pos.x, pos.z}));
        CellRange{{0, 40, 0}, {15, 110, 15}}.forEach([&](BlockPos cell) {
            byHeight[cell.y] += column.block(cell) == game->blocks.parse("glass") ? 1 : 0;
        });
    });
    std::erase_if(byHeight, [](const auto& layer) { return layer.second == 0; });
    EXPECT_EQ(byHeight.rbegin()->second, 259);
    tiny.write(
        "structures/slab.json",
        R"({"voxels": [{"at": [0, 0, 0], "palette": ["glass"], "runs": "1"}, {"at": [48, 0, 0], "palette": ["glass"], "runs": "1 2"}]})");
    EXPECT_THAT(errorOf([&] { return tiny.load(); }),
                testing::HasSubstr("slab.json:1: \"2\" must be a place in the palette"));
}

TEST_F(VoxelTools, ABlockThatTheGameLacksIsKeptAndNotMoved)
{
    drag({{0, 9, -8}});
    write("blocks.json", R"({"blocks": {"rock": {"texture": "rock"}}})");
    harness.context.game = load();
    harness.command("Select all that was built");
    EXPECT_THAT(errorOf([&] { harness.command("Turn right"); }), testing::HasSubstr("no block \"glass\""));
    EXPECT_THAT(harness.bytes(), testing::HasSubstr("glass"));
}

TEST_F(VoxelTools, AHillIsRaisedWithoutHolesAndFlattenedAgain)
{
    const auto heightAt = [&](int x, int z) {
        int y = 30;
        while (editor().blockAt({x, y, z}) == BlockState::Air)
            --y;
        EXPECT_EQ(count({{x, 0, z}, {x, y, z}}, "rock"), y + 1) << "it is solid ground";
        return y;
    };
    harness.command("Raise");
    harness.set("Radius", "5");
    harness.set("Strength", "4");
    drag({{0, 9, -8}});
    EXPECT_EQ(heightAt(0, -8), 13);
    for (int x = 0; x < 7; ++x) {
        EXPECT_THAT(heightAt(x, -8) - heightAt(x + 1, -8), testing::AnyOf(0, 1, 2));
        EXPECT_EQ(heightAt(x, -8), heightAt(-x, -8));
    }
    harness.command("Flatten");
    harness.set("Radius", "20");
    harness.set("Strength", "8");
    for (int dab = 0; dab < 3; ++dab)
        drag({{7, 9, -8}});
    EXPECT_EQ(count(above, "rock"), 0);
}

TEST_F(VoxelTools, WhatIsBuiltUnderSymmetryEqualsItsMirrorImage)
{
    harness.command("Symmetry");
    harness.set("Mirror", "East and west");
    harness.set("At x, z", "0.5, 0");
    for (const char* tool : {"Box", "Stairs", "Roof", "Raise", "Scatter"}) {
        harness.command(tool);
        drag({{2, 9, -9}, {6, 9, -4}});
    }
    EXPECT_GT(count(above, "glass"), 60);
    above.forEach([&](BlockPos pos) {
        EXPECT_EQ(editor().blockAt(pos), editor().blockAt({-pos.x, pos.y, pos.z}));
    });
}

TEST_F(VoxelTools, AMixHasItsBlocksByTheirWeights)
{
    harness.set("Blend", "Mix");
    harness.pickSwatch("Rock");
    harness.set("Rock", "3");
    harness.command("Box");
    harness.set("Depth", "5");
    drag({{-6, 9, -12}, {5, 9, -3}});
    EXPECT_EQ(count(above, "rock") + count(above, "glass"), 600);
    EXPECT_NEAR(count(above, "rock"), 450, 40);
}

TEST_F(VoxelTools, ASelectionCarriesItsEntitiesAndSeveralAreSetTogether)
{
    drag({{0, 9, -8}, {4, 9, -8}});
    harness.command("Place a prefab");
    harness.pickSwatch("crate");
    drag({{0, 10, -8}});
    drag({{3, 10, -8}});
    harness.pickRow("crate");
    harness.panels().entities.back().toggle();
    harness.set("Most", "7");
    harness.command("Select none");
    harness.command("Select all that was built");
    harness.set("To", "4, 11, -8");
    harness.command("Mirror east and west");
    harness.save();
    const auto game = load();
    std::vector<double> places;
    for (const Level::Placement& crate : game->findLevel("yard")->entities) {
        places.push_back(crate.position.x);
        EXPECT_EQ(crate.components.at(game->components.require("health", ""))["most"].integer(), 7);
    }
    EXPECT_THAT(places, testing::ElementsAre(4.5, 1.5));
}

} // namespace

} // namespace lapidary::test
