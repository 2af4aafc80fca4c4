#include "authoring/voxels/Brushes.h"
#include "content/Reading.h"
#include "engine/storage/Saved.h"
#include "sim/history/TimeMachine.h"

/// The rows of docs/limits.md that the command line cannot reach. tests/limits has the others.

namespace lapidary::test {
namespace {

TEST(Limits, FaultsPastTheirLimitAreCounted)
{
    Faults faults;
    for (int line = 1; line <= 10'002; ++line)
        faults.add("a.json", line, "wrong");
    EXPECT_THAT(errorOf([&] { faults.raise(); }),
                testing::EndsWith("a.json:10000: wrong\nand 2 more faults"));
}

TEST(Limits, AStrokePastItsLimitChangesNothing)
{
    WorkerPool workers(0);
    LevelTerrain terrain(wildlands(), {0, false}, workers);
    Voxels voxels;
    BlockPen pen(terrain, voxels);
    const Brush brush{pen, terrain.blocks(), stateOf("stone")};
    const CellRange cells{{0, 0, 0}, {255, 255, 256}};
    EXPECT_THAT(errorOf([&] { brush.box(cells, Brush::Body::Solid); }),
                testing::HasSubstr("the limit of 16777216 cells"));
    EXPECT_TRUE(voxels.sections.empty());
}

TEST(Limits, TheOldestBranchGoes)
{
    const TinyGame files;
    Session session({}, files.load());
    TimeMachine machine(*session.open.simulation);
    machine.advance({});
    const int oldest = machine.branch().id;
    for (std::size_t count = 0; count < History::mostBranches; ++count) {
        EXPECT_EQ(machine.history().branches().front().id, oldest);
        machine.advance({});
        machine.seek(machine.tick() - 1);
        machine.resume();
    }
    EXPECT_EQ(machine.history().branches().size(), History::mostBranches);
    EXPECT_NE(machine.history().branches().front().id, oldest);
}

TEST(Limits, AWorldsNameIsCut)
{
    const TinyGame files;
    Session session({}, files.load());
    ASSERT_EQ(session.save(), "");
    const std::string start(WorldFile::longestName - 1, 'x');
    // The limit falls between the two bytes of the last letter.
    session.file.setName(start + "ü");
    session.file.saveLabels();
    EXPECT_EQ(session.file.summary().name, start);
}

} // namespace
} // namespace lapidary::test
