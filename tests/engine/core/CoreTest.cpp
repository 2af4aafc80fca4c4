#include "core/Files.h"
#include "core/Hasher.h"
#include "core/SharedList.h"
#include "core/Text.h"
#include "core/WorkerPool.h"
#include "engine/Property.h"
#include "support/Games.h"

#include <latch>
#include <numbers>

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Coordinates, NegativePositionsRoundDown)
{
    const BlockPos pos{-1, 17, -17};
    EXPECT_EQ(pos.section(), (SectionPos{-1, 1, -2}));
    EXPECT_EQ(pos.cell(), cellIndex(15, 1, 15));
    EXPECT_EQ(floorDivide(-3, 3), -1);
    EXPECT_EQ(floorDivide(-4, 3), -2);
}

TEST(Maths, SineAndCosineMatchTheLibrary)
{
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const double degrees = tenths / 10.0;
        EXPECT_NEAR(sineCosine(degrees).sine, std::sin(degrees * std::numbers::pi / 180), 1e-14);
        EXPECT_NEAR(sineCosine(degrees).cosine, std::cos(degrees * std::numbers::pi / 180), 1e-14);
    }
    EXPECT_EQ(lookDirection(90, 0), Vec3(1, 0, 0));
    EXPECT_EQ(lookDirection(0, -90), Vec3(0, -1, 0));
    EXPECT_EQ(sideOfYaw(-10), Face::North);
}

TEST(Hasher, TellsOrderAndLengthButNotTheSignOfZero)
{
    EXPECT_NE(Hasher::of(1, 2), Hasher::of(2, 1));
    EXPECT_NE(Hasher::of(std::vector{1}, std::vector{2, 3}), Hasher::of(std::vector{1, 2}, std::vector{3}));
    EXPECT_EQ(Hasher::of(0.0), Hasher::of(-0.0));
    EXPECT_EQ(hashText(0xAB), "00000000000000ab");
}

TEST(Text, SuggestsOnlyNearNames)
{
    const std::vector<std::string> names{"stone", "planks"};
    EXPECT_EQ(suggestion("PLANK", names), "; did you mean \"planks\"?");
    EXPECT_EQ(suggestion("lantern", names), "");
    EXPECT_EQ(inQuotes("two\nlines"), "\"two lines\"");
}

TEST(SharedList, ReportsExactlyTheRowsThatChangedAndKeepsOldVersions)
{
    checkProperty(60, 700, [](Random& random, int size) -> std::string {
        std::vector<int> rows(size);
        SharedList<int> list(rows);
        const SharedList<int> before = list;
        const Epoch epoch = freshEpoch();
        for (int edits = random.below(20); edits > 0; --edits) {
            const int row = random.below(size);
            list.edit(row, epoch) = rows[row] = random.below(3);
        }
        std::vector<int> replayed(size);
        bool exact = true;
        list.forEachChange(before, [&](std::size_t row, int was, int now) {
            exact = exact && was == 0 && now != 0 && before[row] == 0 && list[row] == now;
            replayed[row] = now;
        });
        return exact && replayed == rows ? "" : "the changes differ";
    });
}

TEST(WorkerPool, RunsByPriorityAndSkipsDroppedJobs)
{
    WorkerPool pool(1);
    std::latch started(1);
    std::latch gate(1);
    Job blocker = pool.start(0, [&] {
        started.count_down();
        gate.wait();
    });
    started.wait();

    std::vector<int> order;
    std::latch done(3);
    const auto note = [&](int priority) {
        return pool.start(priority, [&, priority] {
            order.push_back(priority);
            done.count_down();
        });
    };
    Job late = note(9);
    const Job middle = note(5);
    const Job early = note(2);
    static_cast<void>(note(1));
    late.setPriority(0);
    gate.count_down();
    done.wait();
    blocker.take();
    EXPECT_THAT(order, ElementsAre(9, 2, 5));
}

TEST(WorkerPool, WithoutThreadsTheTakerDoesTheWorkAndGetsItsException)
{
    WorkerPool pool(0);
    Job answer = pool.start(0, [] { return 42; });
    EXPECT_FALSE(answer.isFinished());
    EXPECT_EQ(answer.take(), 42);
    EXPECT_EQ(errorOf([&] { return pool.start(0, []() -> int { throw Error("broken"); }).take(); }),
              "broken");
}

TEST(Files, AFailedWriteNamesTheFileAndLeavesNothingBehind)
{
    const TemporaryFolder folder;
    writeFileAtomically(folder.path() / "a", "one");
    writeFileAtomically(folder.path() / "a", "two");
    EXPECT_EQ(readFile(folder.path() / "a", 1), "two");

    std::filesystem::create_directory(folder.path() / "b");
    EXPECT_THAT(errorOf([&] { writeFileAtomically(folder.path() / "b", "x"); }),
                HasSubstr("/b: cannot be written"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, AFileOverTheLimitIsRefused)
{
    const TemporaryFolder folder;
    writeFileAtomically(folder.path() / "big", std::string((1U << 20) + 1, 'x'));
    EXPECT_THAT(errorOf([&] { return readFile(folder.path() / "big", 1); }), HasSubstr("limit of 1 MiB"));
}

} // namespace
} // namespace lapidary::test
