#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "sim/Commands.h"
#include "sim/history/TimeMachine.h"
#include "storage/Recorder.h"
#include "support/ScriptedPlay.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Replays : public Saved {
protected:
    struct Outcome {
        std::uint64_t tick = 0;
        std::uint64_t hash = 0;
        std::string divergence;
        std::vector<std::string> notices;
    };

    static Outcome play(const std::string& bytes, const Game& game, int threads = 0)
    {
        Replay replay = ReplayReader(bytes, "a.replay").read(game);
        WorkerPool workers(threads);
        Simulation simulation(std::move(replay.start), 3, workers);
        TimeMachine machine(simulation);
        machine.follow(replay.script);
        while (machine.stepOn()) {
        }
        const std::optional divergence = machine.divergence();
        return {machine.tick(), simulation.hash(), divergence ? divergence->describe() : "", replay.notices};
    }

    /// 300 ticks of the tiny game, whose score goes up in each.
    std::vector<std::uint64_t> recordCounting()
    {
        declare(R"("variables": {"score": "integer"})");
        write("rules/main.lua", "on('tick', function() vars.score = vars.score + 1 end)");
        Session session({}, load());
        Recorder recorder(replay);
        TimeMachine machine(*session.open.simulation);
        machine.setSink(&recorder);
        std::vector hashes{session.open.simulation->hash()};
        while (machine.tick() < 300) {
            machine.advance(botActions(*session.world().game, 1, machine.tick()));
            hashes.push_back(session.open.simulation->hash());
        }
        machine.flush();
        return hashes;
    }

    [[nodiscard]] std::string bytes() const { return readFile(replay, 9); }

    std::filesystem::path replay = folder.path() / "a.replay";
};

TEST_F(Replays, SegmentsWithoutTheirKeyframesGiveTheSameFile)
{
    Session session({}, load());
    TimeMachine machine(*session.open.simulation);
    while (machine.tick() < 200)
        machine.advance(botActions(*session.world().game, 1, machine.tick()));
    Branch thinned{.open = machine.branch()[0]};
    for (std::size_t index = 1; index < machine.branch().size(); ++index)
        thinned.open.append(machine.branch()[index]);
    EXPECT_EQ(replayBytes(replay, thinned, 0, {}), replayBytes(replay, machine.branch(), 0, {}));
}

TEST_F(Replays, OneFromTheMiddleOfAWorldHoldsAllThatItNeeds)
{
    Session session({}, wildlands());
    Simulation& simulation = *session.open.simulation;
    TimeMachine machine(simulation);
    for (TravellingBot traveller; machine.tick() < 830;)
        machine.advance(traveller.actions(simulation));
    saveReplay(replay, machine.branch(), 250);
    EXPECT_EQ(ReplayReader(replay).read(*wildlands()).script->first, 240);
    const Outcome outcome = play(bytes(), *wildlands(), 2);
    EXPECT_EQ(outcome.divergence, "");
    EXPECT_EQ(outcome.hash, simulation.hash());
    EXPECT_THAT(outcome.notices, testing::IsEmpty());
}

TEST_F(Replays, ARecordingFollowsThePlayerFromASaveBetweenKeyframesOntoANewBranch)
{
    {
        Session first(file, flatWildlands());
        first.open.simulation->step(std::vector{commandAction(*flatWildlands(), "spawn crate ~3 ~9 ~")});
        first.playTo(25);
        ASSERT_EQ(first.save(), "");
    }
    Session session(file, flatWildlands());
    Recorder recorder(replay);
    TimeMachine machine(*session.open.simulation);
    machine.setSink(&recorder);
    for (const int back : {100, 230, 10}) {
        while (machine.tick() < 260)
            machine.advance(botActions(*flatWildlands(), back, machine.tick()));
        machine.seek(back);
        machine.resume();
    }
    machine.flush();
    ASSERT_EQ(recorder.finish(), "");
    const Outcome outcome = play(bytes(), *flatWildlands());
    EXPECT_EQ(outcome.divergence, "");
    EXPECT_EQ(std::pair(outcome.tick, outcome.hash), std::pair(11UL, session.open.simulation->hash()));
}

TEST_F(Replays, OtherDataIsNamedAndSoAreTheFirstTickAndPartThatDiffer)
{
    recordCounting();
    write("rules/main.lua", "on('tick', function() vars.score = vars.score + 1 if vars.score == 123 then "
                            "game.player().health.points = 1 end end)");
    const Outcome outcome = play(bytes(), *load());
    EXPECT_THAT(outcome.notices,
                ElementsAre(R"(a.replay: was made with other game data: "rules/main.lua" differs)"));
    EXPECT_EQ(outcome.divergence, "diverges at tick 123, in health");
    EXPECT_THAT(errorOf([&] { return play(bytes(), *wildlands()); }), HasSubstr("is a replay of the game"));
}

TEST_F(Replays, LineEndingsAndAByteOrderMarkAreNoOtherData)
{
    recordCounting();
    write("rules/main.lua", "\xEF\xBB\xBFon('tick', function() vars.score = vars.score + 1 end)");
    EXPECT_THAT(play(bytes(), *load()).notices, testing::IsEmpty());
}

TEST_F(Replays, OneThatIsCutShortOrDamagedAnywherePlaysAsFarAsItIsSoundOrIsRefused)
{
    const std::vector hashes = recordCounting();
    const std::string whole = bytes();
    const auto game = load();
    std::set<std::uint64_t> reached;
    Random random(1);
    for (int trial = 0; trial < 120; ++trial) {
        std::string spoilt = whole;
        const int at = random.below(static_cast<int>(whole.size()));
        if (trial % 2 == 0)
            spoilt.resize(at);
        else
            spoilt[at] = static_cast<char>(spoilt[at] ^ 0x10);
        try {
            const Outcome outcome = play(spoilt, *game);
            EXPECT_EQ(outcome.hash, hashes.at(outcome.tick));
            EXPECT_THAT(outcome.notices,
                        ElementsAre(HasSubstr("it plays up to tick " + std::to_string(outcome.tick))));
            reached.insert(outcome.tick);
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::StartsWith("a.replay:"));
        }
    }
    EXPECT_THAT(reached, testing::IsSupersetOf({60, 120, 180, 240}));
}

TEST_F(Replays, ANewerFormatIsRefusedAndNeitherItNorAnotherFileIsWrittenOver)
{
    recordCounting();
    std::string newer = bytes();
    newer[replayMark.size()] = 3;
    writeFileAtomically(replay, newer);
    EXPECT_THAT(errorOf([&] { return play(newer, *load()); }), HasSubstr("is a replay of format 3"));
    for (const std::filesystem::path& kept : {replay, path / "game.json"})
        EXPECT_THAT(errorOf([&] { return Recorder(kept).failure(); }),
                    HasSubstr("so it is not written over"));
    EXPECT_EQ(bytes(), newer);
}

} // namespace
} // namespace lapidary::test
