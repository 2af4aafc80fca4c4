#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "storage/WorldStore.h"

#include <sqlite3.h>
#include <unistd.h>

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// While it lives, one read of SQLite's fails as on a bad cable: the one after so many good ones.
class FailingRead {
public:
    explicit FailingRead(int goodReads)
    {
        left() = goodReads;
        for (const char* call : {"pread", "pread64"})
            m_system->xSetSystemCall(m_system, call, std::bit_cast<sqlite3_syscall_ptr>(&read));
    }
    FailingRead(const FailingRead&) = delete;
    FailingRead& operator=(const FailingRead&) = delete;
    ~FailingRead() { m_system->xSetSystemCall(m_system, nullptr, nullptr); }

    [[nodiscard]] static bool hasFailed() { return left() < 0; }

private:
    static std::atomic<int>& left()
    {
        static std::atomic<int> count;
        return count;
    }
    static ssize_t read(int file, void* bytes, std::size_t count, off_t offset)
    {
        if (left()-- != 0)
            return pread(file, bytes, count, offset);
        errno = EIO;
        return -1;
    }

    sqlite3_vfs* m_system = sqlite3_vfs_find(nullptr);
};

class Damage : public Saved {
protected:
    /// Returns the hash at the end.
    std::uint64_t build(const std::shared_ptr<const Game>& game, const char* block)
    {
        Session session(file, game);
        session.playTo(60);
        session.set({-20, 100, 40}, block);
        session.save();
        session.playTo(120);
        session.set({3, 100, 3}, block);
        session.save();
        return session.open.simulation->hash();
    }

    std::ptrdiff_t countOf(Backups::Reason reason) const
    {
        return std::ranges::count(Backups(file).list(), reason, &Backups::Entry::reason);
    }
};

TEST_F(Damage, AnEndlessWorldOpensWholeWhicheverBitIsFlippedOrWhereverItIsCut)
{
    const std::uint64_t hash = build(flatland(), "planks");
    const std::string good = readFile(file, 1);
    std::vector<std::size_t> used;
    for (std::size_t at = 0; at < good.size(); ++at) {
        // A newer version and another program's mark cannot be told from damage. The world list restores
        // those.
        if (good[at] != 0 && (at < 60 || at >= 72))
            used.push_back(at);
    }
    checkProperty(60, 1, [&](Random& random, int) -> std::string {
        std::string bytes = good;
        const std::size_t at = used[random.below(random.chance(0.2F) ? 200 : static_cast<int>(used.size()))];
        bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.below(8)));
        writeFileAtomically(file, random.chance(0.1F) ? good.substr(0, at) : bytes);
        const std::string failure = errorOf([&] {
            return Session(file, flatland()).open.simulation->hash() == hash ? 0 : throw Error("it differs");
        });
        return failure == "no error" ? "" : std::to_string(at) + ": " + failure;
    });
    EXPECT_GT(countOf(Backups::Reason::Damaged), 0);
}

TEST_F(Damage, WithoutItsCopiesNoDamageCrashesOrGoesUnnoticed)
{
    const auto game = load();
    const std::uint64_t hash = build(game, "glass");
    const std::string good = readFile(file, 1);
    std::vector<std::size_t> used;
    for (std::size_t at = 0; at < good.size(); ++at) {
        if (good[at] != 0)
            used.push_back(at);
    }
    checkProperty(150, 1, [&](Random& random, int) -> std::string {
        std::string bytes = good;
        const std::size_t at = used[random.below(static_cast<int>(used.size()))];
        bytes[at] = static_cast<char>(bytes[at] ^ random.between(1, 255));
        dropBackups();
        writeFileAtomically(file, bytes);
        bool unnoticed = false;
        errorOf([&] {
            Session session(file, game);
            return unnoticed = session.open.notices.empty() && session.open.simulation->hash() != hash;
        });
        return unnoticed ? "byte " + std::to_string(at) + " changed the world unnoticed" : "";
    });
}

TEST_F(Damage, TheFileItselfHasTheSaveBeforeWithItsOwnBlocksAndThenTheCheckpoint)
{
    build(load(), "glass");
    dropBackups();
    tamper("UPDATE states SET checksum = 1 WHERE slot = 0");
    {
        Session session(file, load());
        EXPECT_THAT(session.open.notices, ElementsAre(HasSubstr("opens at the save before")));
        EXPECT_EQ(session.world().tick, 60);
        EXPECT_EQ(session.blockAt({-20, 100, 40}), "glass[open=false]");
        EXPECT_EQ(session.blockAt({3, 100, 3}), "air");
        EXPECT_EQ(session.save(), "");
    }
    EXPECT_EQ(countOf(Backups::Reason::Damaged), 1);
    EXPECT_EQ(Session(file, load()).blockAt({3, 100, 3}), "air");

    dropBackups();
    tamper("UPDATE states SET checksum = 1 WHERE slot <> 1");
    EXPECT_EQ(Session(file, load()).world().tick, 1);
    tamper("UPDATE states SET checksum = 1");
    EXPECT_THAT(errorOf([&] { return WorldFile(file).restoreCheckpoint(), 0; }),
                HasSubstr("checkpoint is missing or damaged"));
    EXPECT_THAT(errorOf([&] { return Session(file, load()).save(); }), HasSubstr("its state is damaged"));
}

TEST_F(Damage, AColumnComesFromAnOlderCopyOrStartsAfreshWhileTheRestStays)
{
    build(load(), "glass");
    const std::string older = readFile(Backups(file).lastGood(), 1);
    {
        Session session(file, load());
        session.set({99, 100, 3}, "glass");
        session.set({3, 101, 3}, "glass");
        session.save();
    }
    // As if the program had been killed before it could renew the copy.
    writeFileAtomically(Backups(file).lastGood(), older);
    tamper("UPDATE columns SET cells = x'00' || cells WHERE x IN (-2, 6)");
    {
        Session session(file, load());
        EXPECT_THAT(session.open.notices,
                    ElementsAre(AllOf(HasSubstr(".world: the column -2, 2"), HasSubstr("last good copy")),
                                AllOf(HasSubstr("the column 6, 0"), HasSubstr("starts afresh"))));
        EXPECT_EQ(session.blockAt({-20, 100, 40}), "glass[open=false]");
        EXPECT_EQ(session.blockAt({99, 100, 3}), "air");
        EXPECT_EQ(session.blockAt({3, 101, 3}), "glass[open=false]");
    }
    EXPECT_EQ(tamper("SELECT x FROM damaged_columns").size(), 2);
    EXPECT_THAT(Session(file, load()).open.notices, IsEmpty());
}

TEST_F(Damage, ADeletedWorldDoesNotComeBackInPlaceOfANewOne)
{
    build(load(), "glass");
    fs::remove(file);
    static_cast<void>(WorldFile(file).identity());
    EXPECT_FALSE(Session(file, load()).open.resumed);
}

TEST_F(Damage, AReadThatFailsOnceChangesNoFile)
{
    declare(R"("variables": {"coins": {"type": "integer", "scope": "profile"}})");
    write("rules/a.lua", "on('start', function() vars.coins = 500 end)");
    const auto game = load();
    const fs::path profileFile = folder.path() / "profile.db";
    const auto openBoth = [&](int ticks) {
        Profile profile(profileFile, game);
        Session session(file, game, &profile);
        if (ticks > 0) {
            session.wait(ticks);
            session.set({3, 100, 3}, "glass");
            session.save();
        }
        return session.open.notices.empty() && profile.values()[0] == 500 &&
               session.blockAt({3, 100, 3}) != "air";
    };
    ASSERT_TRUE(openBoth(5));
    const std::string before = readFile(file, 1) + readFile(profileFile, 1);
    int failures = 0;
    for (bool hasFailed = true; hasFailed; ++failures) {
        const FailingRead failing(failures);
        bool isRight = true;
        errorOf([&] { return isRight = openBoth(0); });
        hasFailed = FailingRead::hasFailed();
        ASSERT_TRUE(isRight) << failures;
        ASSERT_EQ(readFile(file, 1) + readFile(profileFile, 1), before) << failures;
    }
    EXPECT_GT(failures, 10);
}

TEST_F(Damage, AWorldIsKeptAsItWasBeforeEachUpdateAndCanBeRestored)
{
    const auto release = [&](int number) {
        write("rules/a.lua", "-- " + std::to_string(number));
        Session session(file, load());
        session.wait(1);
        session.save();
        session.save();
    };
    release(0);
    release(0);
    EXPECT_EQ(countOf(Backups::Reason::BeforeUpdate), 0);
    const std::string first = readFile(file, 1);
    for (int number = 1; number <= 14; ++number)
        release(number);
    EXPECT_EQ(countOf(Backups::Reason::BeforeUpdate), Backups::maxRecent + 1);

    const std::vector backups = WorldStore::backupsOf(file);
    EXPECT_EQ(readFile(backups.back().copy.path, 1), first);
    {
        const WorldFile holder(file);
        EXPECT_THAT(errorOf([&] { return WorldStore::restore(file, backups.back().copy.path), 0; }),
                    HasSubstr("already open"));
    }
    const std::string last = readFile(file, 1);
    WorldStore::restore(file, backups.back().copy.path);
    EXPECT_EQ(readFile(file, 1), first);
    EXPECT_EQ(readFile(WorldStore::backupsOf(file)[1].copy.path, 1), last);
}

} // namespace
} // namespace lapidary::test
