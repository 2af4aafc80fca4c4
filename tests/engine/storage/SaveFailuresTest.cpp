#include "engine/storage/Saved.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

using SaveFailures = Saved;

/// Runs in a child process, which never returns.
pid_t inChild(const std::function<bool()>& work)
{
    const pid_t child = fork();
    if (child == 0) {
        bool passed = false;
        const std::string error = errorOf([&] { return passed = work(); });
        std::cerr << (passed ? "" : error + "\n");
        _exit(passed ? 0 : 1);
    }
    return child;
}

int statusOf(pid_t child)
{
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

TEST_F(SaveFailures, ACheckpointIsOfferedOnceItIsTakenHoweverSlowTheDisk)
{
    Session session(file, load());
    ASSERT_EQ(session.save(), "");
    ASSERT_FALSE(session.file.summary().hasCheckpoint);
    Autosaver saver(session.file, nullptr, 0);
    Keyframe keyframe = session.open.simulation->keyframe();
    saver.keep(keyframe);
    EXPECT_FALSE(saver.hasCheckpoint());
    keyframe.isCheckpoint = true;
    saver.keep(keyframe);
    EXPECT_TRUE(saver.hasCheckpoint());
    ASSERT_EQ(saver.flush(), "");
    EXPECT_TRUE(session.file.summary().hasCheckpoint);
}

TEST_F(SaveFailures, KilledAtAnyMomentAWorldOpensAtItsLastSave)
{
    write("rules/a.lua", "on('tick', function() for _ = 1, 4 do game.setBlock({math.random(-40, 40), "
                         "math.random(20, 60), math.random(-40, 40)}, 'glass') end end)");
    const auto game = load();
    Session whole({}, game);
    Random random(1);
    int midway = 0;
    std::uint64_t reached = 0;
    for (int kill = 0; kill < 60; ++kill) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t child = inChild([&] {
            // It does little but save, and tells of each tick that it knows to be on the disk.
            for (Session session(file, game); session.save().empty();) {
                if (::write(ends[1], &session.world().tick, sizeof reached) < 0)
                    break;
                session.playTo(session.world().tick + 3);
            }
            return false;
        });
        close(ends[1]);
        // The first few die as the file is made.
        std::uint64_t told = reached;
        for (int saves = kill < 10 ? 0 : 2; saves > 0; --saves)
            ASSERT_GT(read(ends[0], &told, sizeof told), 0);
        usleep(random.below(15'000));
        ::kill(child, SIGKILL);
        ASSERT_TRUE(WIFSIGNALED(statusOf(child)));
        while (read(ends[0], &told, sizeof told) > 0) {
        }
        close(ends[0]);
        std::error_code absent;
        midway += fs::file_size(fs::path(file) += "-journal", absent) > 0 && !absent ? 1 : 0;

        Session session(file, game);
        reached = session.world().tick;
        ASSERT_TRUE(reached >= told && reached <= told + 3) << reached << " after " << told;
        whole.playTo(reached);
        ASSERT_EQ(session.open.simulation->hash(), whole.open.simulation->hash());
        session.world().terrain.require({}, 3);
        whole.world().terrain.require({}, 3);
        for (int column = 0; column < 25; ++column) {
            const ColumnPos pos{column % 5 - 2, column / 5 - 2};
            for (int y = 0; y < 4; ++y) {
                ASSERT_EQ(session.world().terrain.columns().find(pos)->section(y).differences(
                              whole.world().terrain.columns().find(pos)->section(y)),
                          CellMask{});
            }
        }
    }
    EXPECT_GT(midway, 0) << "no kill came in the middle of a save";
}

TEST_F(SaveFailures, AFullDiskLeavesTheLastSaveGoodAndLosesNothingOnceThereIsRoom)
{
    const auto game = load();
    const auto fillUp = [&](bool makeRoom) {
        return statusOf(inChild([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            Session session(file, game);
            session.playTo(10);
            session.save();
            rlimit limit{fs::file_size(file), RLIM_INFINITY};
            setrlimit(RLIMIT_FSIZE, &limit);
            Random random(2);
            for (int edit = 0; edit < 20'000; ++edit)
                session.set({random.below(48), random.between(20, 200), random.below(48)}, "glass");
            session.set({-30, 20, 0}, "glass");
            session.playTo(20);
            const bool told = session.save().find(".world: cannot be written: ") != std::string::npos;
            limit.rlim_cur = makeRoom ? RLIM_INFINITY : limit.rlim_cur;
            setrlimit(RLIMIT_FSIZE, &limit);
            return told && session.save().empty() == makeRoom;
        }));
    };
    ASSERT_EQ(fillUp(false), 0);
    EXPECT_EQ(Session(file, game).world().tick, 10);
    ASSERT_EQ(fillUp(true), 0);
    Session session(file, game);
    EXPECT_EQ(session.world().tick, 20);
    EXPECT_EQ(session.blockAt({-30, 20, 0}), "glass[open=false]");
}

TEST_F(SaveFailures, AReadOnlyFolderOrFileCanBePlayedFromAndSaysThatItCannotBeSaved)
{
    const auto game = load();
    Session(file, game).playTo(ticksBetweenSaves);
    for (const fs::perms ofFile : {fs::perms{0666}, fs::perms{0444}}) {
        fs::permissions(file, ofFile);
        fs::permissions(folder.path(), fs::perms{0555});
        const int status = statusOf(inChild([&] {
            constexpr uid_t nobody = 65534; // permissions do not hold for root
            if (geteuid() == 0 && setuid(nobody) != 0)
                return false;
            Session session(file, game);
            session.playTo(ticksBetweenSaves + 5);
            return session.save().ends_with(": cannot be written: it or its folder is read-only");
        }));
        fs::permissions(folder.path(), fs::perms{0755});
        fs::permissions(file, fs::perms{0644});
        EXPECT_EQ(status, 0);
        EXPECT_EQ(Session(file, game).world().tick, ticksBetweenSaves);
    }
}

} // namespace

} // namespace lapidary::test
