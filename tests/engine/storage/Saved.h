#pragma once

#include "engine/Property.h"
#include "gameplay/survival/Bot.h"
#include "storage/Backups.h"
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

    /// The entity with a name, or none.
    Entity named(const char* name)
    {
        for (const Entity entity : world().entities.with<Identity>()) {
            if (world().entities.get<Identity>(entity).given == name)
                return entity;
        }
        return {};
    }
    Value component(Entity entity, const char* name)
    {
        return readComponent(world().entities, entity, world().game->components.require(name, "component"),
                             *world().game);
    }
    Value variable(const char* name)
    {
        return world().variables[world().game->variables.require(name, "variable")];
    }
    /// Without any input.
    void wait(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick)
            open.simulation->step(std::exchange(open.firstActions, {}));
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

    /// Leaves the file with nothing but itself to fall back on.
    void dropBackups() const { std::filesystem::remove_all(Backups(file).folder()); }

    std::filesystem::path file = folder.path() / "my 'world'?.world";
};

} // namespace lapidary::test
