#pragma once

#include "engine/Property.h"
#include "gameplay/survival/Bot.h"
#include "storage/OpenWorld.h"
#include "support/TinyGame.h"

namespace lapidary::test {

/// A world's file, open and running.
struct Session {
    Session(const std::filesystem::path& path, const std::shared_ptr<const Game>& game,
            Profile* profile = nullptr)
        : file(path), open(file, profile, game, {.seed = 5, .viewRadius = 2}, workers)
    {
    }

    World& world() { return open.simulation->world(); }

    void playTo(std::uint64_t tick)
    {
        while (world().tick < tick)
            open.simulation->step(botActions(*world().game, 5, world().tick));
    }

    /// Returns why it failed, or nothing.
    std::string save()
    {
        open.simulation->save();
        return open.saver->flush();
    }

    std::string blockAt(BlockPos pos) { return world().blocks().describe(world().terrain.block(pos)); }
    void set(BlockPos pos, const char* block)
    {
        world().terrain.setBlock(pos, world().blocks().parse(block));
    }

    WorkerPool workers{0};
    WorldFile file;
    OpenWorld open;
};

class Saved : public testing::Test, protected TinyGame {
protected:
    /// Runs SQL on the closed file, as another program would.
    std::vector<Database::Row> tamper(const char* sql) const
    {
        return Database(file, {"world", 0x4C617057, 99, ""}, Database::Access::Shared).run(sql);
    }

    std::filesystem::path file = folder.path() / "my 'world'?.world";
};

} // namespace lapidary::test
