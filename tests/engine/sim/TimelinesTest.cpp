#include "gameplay/timelines/Timelines.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/timelines/TimelinePreview.h"
#include "content/Reflect.h"
#include "engine/sim/RulesFixture.h"
#include "engine/storage/Saved.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Figure.h"
#include "gameplay/character/Model.h"
#include "gameplay/combat/Health.h"
#include "gameplay/timelines/Cues.h"
#include "support/Timelines.h"

namespace lapidary::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto printCues = "on('cue', function(e) print(e.name, e.skipped) end) on('timelineEnd', "
                           "function(e) print('end', e.skipped) end) ";
constexpr auto playMain = "on('start', function() game.playTimeline('main') end) ";

Action gesture(const char* did, const char* element = "")
{
    return {.kind = actions::timeline,
            .value = Value::Record{{"timeline", "main"}, {"element", element}, {"did", did}}};
}

/// All that would be drawn, in words.
std::string pictureOf(const Snapshot& snapshot, double ticks)
{
    const Game& game = *snapshot.game;
    std::string text;
    for (const TimelineFrame::Drawn& drawn : timelinesIn(snapshot)->drawn)
        text += drawn.element + jsonOfValue(toValue(drawn.frame, game)) + jsonOfValue(drawn.look) + '\n';
    std::multiset<std::string> actors;
    snapshot.entities.forEach<Model>([&](Entity entity, const Model& model) {
        actors.insert(jsonOfValue(toValue(*snapshot.entities.find<Transform>(entity), game)) +
                      model.now.clip + ' ' + model.before.clip + ' ' +
                      std::to_string(std::llround(ticks) - model.now.since) + '\n');
    });
    snapshot.entities.forEach<Figure>(
        [&](Entity, const Figure& figure) { actors.insert(jsonOfValue(figure.size)); });
    for (const std::string& actor : actors)
        text += actor;
    return text;
}

class Timelines : public RulesFixture {
protected:
    void play(const std::string& members, const std::string& rules = printCues)
    {
        write("timelines/main.json", '{' + members + '}');
        start(rules + playMain);
        EXPECT_EQ(run(1), Lines());
    }
    /// It stays valid until the next call.
    const TimelineFrame* timelineFrame() { return timelinesIn(*(shown = simulation->snapshot())); }

    std::shared_ptr<const Snapshot> shown;
    double seconds() { return timelineFrame()->timelines.at(0).seconds; }
    std::string faultsOf(const std::string& element, const std::string& members = "")
    {
        write("timelines/main.json",
              '{' + members + "\n\"elements\": [\n{\"name\": \"a\", " + element + "}]}");
        return faults();
    }
};

TEST(Easings, AllRunFromZeroToOneWithoutAJumpAndSomeAreKnown)
{
    const auto named = [](const char* name) {
        return Easing{
            static_cast<std::uint8_t>(std::ranges::find(Easing::names(), name) - Easing::names().begin())};
    };
    for (std::size_t kind = Easing::Linear; kind < Easing::names().size(); ++kind) {
        const Easing easing{static_cast<std::uint8_t>(kind)};
        for (int step = 0; step < 2000; ++step)
            ASSERT_NEAR(easing.at(step / 2000.0), easing.at((step + 1) / 2000.0), 0.02)
                << Easing::names()[kind] << ' ' << step;
    }
    EXPECT_EQ(named("hold").at(0.99), 0);
    EXPECT_EQ(named("inQuad").at(0.5), 0.25);
    EXPECT_EQ(named("outCubic").at(0.5), 0.875);
    EXPECT_NEAR(named("inOutSine").at(0.25), (1 - std::sqrt(0.5)) / 2, 1e-12);
    EXPECT_NEAR(named("outBack").at(0.58), 1.1, 1e-3) << "it overshoots by a tenth";
    EXPECT_NEAR(named("outBounce").at(4.0 / 11), 1, 1e-9);
    EXPECT_NEAR((Easing{Easing::Bezier, {0.25, 0.1, 0.25, 1}}.at(0.5)), 0.8024, 1e-4)
        << "the curve that CSS calls ease";
}

TEST_F(Timelines, EachTypeOfFieldBlendsInItsOwnWay)
{
    play(R"("seconds": 2, "elements": [
        {"name": "t", "components": {"text": {}}, "keys": {"text.text": [[0, "a"], [1, "b"]], "text.color": [[0, "#00000000"], [1, "#ff0000"]],
            "frame.rotation": [[0, 0], [1, 720]], "frame.opacity": [[0, 0, "outBack"], [0.8, 1]], "frame.order": [[0, 0], [1, 5]]}},
        {"name": "p", "start": 0.5, "end": 1, "components": {"path": {}}, "keys": {"path.points": [[0, [0, 0]], [1, [1, 3]]]}},
        {"name": "b", "components": {"prefab": {"file": "crate"}}, "keys": {"transform.position": [[0, [0, 10, 0]], [1, [4, 12, -2]]],
            "body.rotation": [[0, {"x": 0, "y": 0, "z": 0, "w": 1}], [1, {"x": 0, "y": -0.6, "z": 0, "w": -0.8}]]}}])");
    run(29);
    EXPECT_EQ(timelineFrame()->drawn.size(), 1);
    run(1);
    const std::vector drawn = timelineFrame()->drawn;
    ASSERT_EQ(drawn.size(), 2);
    EXPECT_EQ(jsonOfValue(drawn[0].look["points"]), "[0.5, 1.5]") << "its order puts the text in front";
    EXPECT_EQ(drawn[1].look["text"].text() + drawn[1].look["color"].text(), "a#80ff0000");
    EXPECT_EQ(std::tuple(drawn[1].frame.rotation, drawn[1].frame.opacity, drawn[1].frame.order),
              std::tuple(360, 1, 3));
    const Entity actor = world().entities.with<Body>().at(0);
    EXPECT_EQ(world().entities.get<Transform>(actor).position, Vec3(2, 11, -1));
    EXPECT_GT(world().entities.get<Body>(actor).rotation.w, 0.85) << "the short way round";
    EXPECT_FALSE(world().entities.find<Health>(actor));
    run(30);
    EXPECT_EQ(timelineFrame()->drawn.size(), 1);
    EXPECT_EQ(timelineFrame()->drawn[0].look["text"], "b");
    EXPECT_THAT(run(61), ElementsAre("end false"));
    EXPECT_FALSE(timelineFrame());
    EXPECT_EQ(world().entities.count(), 1);
}

TEST_F(Timelines, SeekingEqualsPlaying)
{
    checkProperty(12, 12, [&](Random& random, int size) -> std::string {
        write("timelines/inner.json", randomTimeline(random, 3));
        write("timelines/main.json", randomTimeline(random, size + 2, "inner"));
        start(playMain);
        TimelinePreview preview(workers);
        preview.setTimeline(world().game, world().game->timelines.find("main")->timeline);
        for (int tick = 0; tick <= 240; ++tick) {
            run(1);
            if (random.between(0, 5) > 0)
                continue;
            preview.seek(random.between(0, 4000) / 1000.0);
            preview.seek(tick / 60.0);
            const std::shared_ptr played = simulation->snapshot();
            const CanvasView sought = preview.view({1280, 720}, {1280, 720});
            if (pictureOf(*played, static_cast<double>(played->played)) != pictureOf(*sought.snapshot, tick))
                return "at tick " + std::to_string(tick) + ":\n" +
                       pictureOf(*played, static_cast<double>(played->played)) + "is not\n" +
                       pictureOf(*sought.snapshot, tick);
            if (timelinesIn(*played)->camera &&
                glm::distance(timelinesIn(*played)->camera->position, sought.pose.eye) > 1e-9)
                return "the cameras differ";
        }
        return "";
    });
}

TEST_F(Timelines, EachCueComesOnceHoweverTimeIsCutUpOrSkipped)
{
    checkProperty(20, 12, [&](Random& random, int size) -> std::string {
        write("timelines/inner.json", randomTimeline(random, 2));
        write("timelines/main.json", randomTimeline(random, size + 1, "inner"));
        start(std::string("on('cue', function(e) print(e.name) end) ") + playMain);
        const Game& game = *world().game;
        const Timeline& timeline = *game.timelines.find("main")->timeline;
        const auto namesBetween = [&](double after, double upTo, Lines& names) {
            std::ranges::transform(cuesBetween(timeline, after, upTo, game), std::back_inserter(names),
                                   &Timeline::Cue::name);
            std::ranges::sort(names);
        };
        Lines whole;
        Lines inSteps;
        namesBetween(-1, 4, whole);
        for (int from = -1000; from < 4000;) {
            const int before = std::exchange(from, std::min(4000, from + random.between(1, 300)));
            namesBetween(before / 1000.0, from / 1000.0, inSteps);
        }
        Lines played = run(random.between(1, 260));
        std::ranges::copy(run(3, {gesture("skip")}), std::back_inserter(played));
        std::ranges::sort(played);
        if (std::ssize(whole) < size + 1)
            return "some are missing";
        return whole == inSteps && whole == played
                   ? ""
                   : testing::PrintToString(std::array{whole, inSteps, played});
    });
}

TEST_F(Timelines, LoopsAndNestedTimelinesRaiseTheirCuesOnEachPass)
{
    write(
        "timelines/inner.json",
        R"({"seconds": 1, "loops": [{"from": 0, "to": 0.5, "times": 3}], "cues": [{"name": "in", "at": 0.25}, {"name": "late", "at": 0.75}]})");
    play(
        R"("seconds": 3, "loops": [{"from": 0, "to": 1, "times": 2}], "cues": [{"name": "first", "at": 0}, {"name": "last", "at": 3}],
        "elements": [{"name": "n", "start": 1.5, "components": {"timeline": {"file": "inner", "speed": 2, "repeats": true}}}])",
        "on('cue', function(e) print(e.name) end) ");
    EXPECT_THAT(run(60), ElementsAre("first"));
    EXPECT_THAT(run(60), ElementsAre("first"));
    EXPECT_THAT(run(120), ElementsAre("in", "in", "in", "late", "in", "in", "last"));
    EXPECT_EQ(seconds(), 3);
    const Timeline& timeline = *world().game->timelines.find("main")->timeline;
    EXPECT_EQ(std::tuple(timeline.unrolledLength(), timeline.momentAfter(1.5), timeline.momentAfter(2.5)),
              std::tuple(4, 0.5, 1.5));
}

TEST_F(Timelines, ATickLooksOnlyAtTheTurnsOfNestedLoopsThatItPasses)
{
    write("timelines/beat.json", R"({"seconds": 0.1, "cues": [{"name": "beat", "at": 0.05}]})");
    write("timelines/long.json", R"({"seconds": 1200, "loops": [{"from": 0, "to": 1, "times": 2}],
        "elements": [{"name": "n", "components": {"timeline": {"file": "beat", "repeats": true}}}]})");
    play(
        R"("seconds": 1, "elements": [{"name": "n", "components": {"timeline": {"file": "long", "from": 1150}}}])");
    EXPECT_EQ(run(60).size(), 10);
}

TEST_F(Timelines, ALoopWaitsAtItsStartOnEachTurnAndKeepsToItsOwnCues)
{
    play(R"("seconds": 1, "loops": [{"from": 0.1, "to": 0.14}], "cues": [{"name": "after", "at": 0.145}],
        "markers": [{"name": "in", "at": 0.1, "waits": true}, {"name": "out", "at": 0.14}], "elements": [
        {"name": "play", "components": {"text": {}, "onClick": {"then": "play"}, "onFocus": {"jump": "out", "then": "pause"}}}])");
    for (int turn = 0; turn < 3; ++turn) {
        EXPECT_EQ(run(20, {gesture("click", "play")}), Lines());
        EXPECT_EQ(seconds(), 0.1);
    }
    Lines lines = run(5, {gesture("focus", "play")});
    std::ranges::copy(run(60, {gesture("click", "play")}), std::back_inserter(lines));
    EXPECT_THAT(lines, ElementsAre("after false", "end false"));
}

TEST_F(Timelines, OnlyFlatOnesOutliveTheirLevel)
{
    write("timelines/fade.json", "{}");
    play(R"("cues": [{"name": "go", "at": 0.1}], "elements": [{"name": "c", "components": {"camera": {}}}])",
         "on('start', function() game.playTimeline('fade') end) on('cue', function() game.setLevel('yard') "
         "end) ");
    run(6);
    ASSERT_EQ(world().timelines.size(), 1);
    EXPECT_EQ(world().timelines[0].timeline, "fade");
}

TEST_F(Timelines, ElementsJumpPauseAndCallRulesOnlyWhileTheyShow)
{
    play(
        R"("seconds": 4, "skippable": false, "markers": [{"name": "wait", "at": 1, "waits": true}, {"name": "on", "at": 3}],
        "cues": [{"name": "passed", "at": 2}, {"name": "landed", "at": 3}], "loops": [{"from": 3, "to": 3.5}], "elements": [
        {"name": "go", "start": 0.5, "end": 2, "components": {"rectangle": {}, "onClick": {"jump": "On", "cue": "went"}, "onFocus": {"cue": "near"}}},
        {"name": "hold", "components": {"ellipse": {}, "onClick": {"then": "toggle"}, "onFocus": {"then": "end"}}}])");
    EXPECT_EQ(run(200, {gesture("click", "go"), gesture("skip"), gesture("click", "nothing")}), Lines());
    EXPECT_EQ(seconds(), 1);
    EXPECT_THAT(run(1, {gesture("focus", "go"), gesture("click", "go")}),
                ElementsAre("near false", "went false", "landed false"));
    EXPECT_EQ(run(30 * 10).size(), 10) << "the loop has no end";
    run(1, {gesture("click", "hold")});
    const double paused = seconds();
    run(10);
    EXPECT_EQ(seconds(), paused);
    EXPECT_THAT(run(1, {gesture("focus", "hold")}), ElementsAre("end true"));
}

TEST_F(Timelines, TheWorldWaitsUnlessItRunsAndSkippingLeavesTheLevelAsAtTheEnd)
{
    const std::string rules =
        "on('start', function() game.startTimer('t', 0.5) end) on('timer', function() print('timer') end) ";
    const std::string lift =
        R"("elements": [{"name": "p", "components": {"entity": {"called": "player"}}, "keys": {"transform.position": [[0, [0, 10, 0]], [5, [5, 10, 0]]]}}])";
    play(R"("runs": true, )" + lift, rules);
    EXPECT_THAT(run(60, {{actions::move, 0, 1}}), ElementsAre("timer"));
    EXPECT_EQ(world().entities.get<Transform>(world().player).position, Vec3(1, 10, 0))
        << "it writes after the systems";
    play(lift, rules);
    const double days = world().days();
    EXPECT_EQ(run(60), Lines());
    EXPECT_EQ(world().days(), days);
    EXPECT_THAT(run(31, {gesture("skip")}), ElementsAre("timer"));
    EXPECT_EQ(world().entities.get<Transform>(world().player).position, Vec3(5, 10, 0));
}

TEST_F(Timelines, APhasePlaysOneAndWaitsForItAndRulesAreCheckedForItsName)
{
    write(
        "timelines/main.json",
        R"({"seconds": 1, "fromPlayer": true, "elements": [{"name": "c", "components": {"camera": {"position": [200, 5, 0]}}}]})");
    declare(
        R"x("firstPhase": "cut", "phases": {"cut": {"timeline": "main", "runs": false, "next": [{"to": "playing", "when": "not game.timelineSeconds('main')"}]}})x");
    start("");
    run(60);
    EXPECT_EQ(world().phase, "cut");
    EXPECT_EQ(timelineFrame()->camera->position, Vec3(200.5, 15, 0.5));
    EXPECT_EQ(simulation->snapshot()->focus, (ColumnPos{12, 0})) << "the view streams round the camera";
    run(2);
    EXPECT_EQ(world().phase, "playing");
    EXPECT_THAT(printed("game.playTimeline('main', {from = 'nowhere'})"),
                ElementsAre(HasSubstr("has no marker \"nowhere\"")));
    write("rules/main.lua", "on('start', function() game.playTimeline('mian') end)");
    EXPECT_THAT(faults(), HasSubstr("main.lua:1: there is no timeline \"mian\""));
}

TEST_F(Timelines, AFaultNamesItsPlaceAndWhatIsMissingIsOnlyAWarning)
{
    EXPECT_THAT(faultsOf(R"("components": {})"), HasSubstr("main.json:3: an element needs one of"));
    EXPECT_THAT(faultsOf(R"("components": {"text": {"color": "red"}})"),
                HasSubstr("main.json:3: \"color\" must be a colour"));
    EXPECT_THAT(faultsOf(R"("components": {"text": {}, "camera": {}})"),
                HasSubstr("there is no component of a camera element called \"text\""));
    EXPECT_THAT(faultsOf(R"("components": {"text": {}}, "keys": {"frame.z": []})"),
                HasSubstr("no field of frame called \"z\""));
    EXPECT_THAT(faultsOf(R"("components": {"text": {}}, "keys": {"frame.x": [[0, 1, "outCubik"]]})"),
                HasSubstr("did you mean \"outCubic\"?"));
    EXPECT_THAT(faultsOf(R"("components": {"text": {}}, "keys": {"frame.x": [[1, 1], [1, 2]]})"),
                HasSubstr("two keys at one time"));
    EXPECT_THAT(faultsOf(R"("components": {"text": {}}, "keys": {"frame.x": [[1]]})"),
                HasSubstr("a key is its time"));
    EXPECT_THAT(faultsOf(R"("components": {"timeline": {"file": "main"}})"),
                HasSubstr("main.json:3: this puts the timeline \"main\" within itself"));
    EXPECT_THAT(faultsOf(R"("components": {"text": {}})",
                         R"("loops": [{"from": 0, "to": 2}, {"from": 1, "to": 3}],)"),
                HasSubstr("overlap no other"));

    play(R"("level": "yard", "elements": [
        {"name": "a", "components": {"image": {"file": "../outside.png"}}}, {"name": "b", "components": {"sound": {"file": "gone"}}},
        {"name": "c", "components": {"entity": {"called": "door"}}, "keys": {"transform.yaw": [[0, 1]]}},
        {"name": "d", "components": {"prefab": {"file": "krate"}}}, {"name": "e", "components": {"timeline": {"file": "lost"}, "onClick": {"jump": "x"}}})"
         "]");
    EXPECT_THAT(splitWords(textOf(world().game->warnings), "\n"),
                ElementsAre(HasSubstr("main.json:2: the game's folder has no image"),
                            HasSubstr("no sound \"gone\""),
                            HasSubstr("main.json:3: there is no entity of yard called \"door\""),
                            HasSubstr("did you mean \"crate\"?"), HasSubstr("no timeline \"lost\""),
                            HasSubstr("no marker \"x\"")));
    EXPECT_THAT(run(400), ElementsAre("end false"));
}

TEST_F(Timelines, NestingThatMultipliesIsRefusedQuickly)
{
    for (int depth = 0; depth < 8; ++depth) {
        std::string elements;
        for (int copy = 0; copy < 30; ++copy)
            elements += R"({"name": "n)" + std::to_string(copy) +
                        R"(", "components": {"timeline": {"file": "t)" + std::to_string(depth + 1) + "\"}}},";
        write("timelines/t" + std::to_string(depth) + ".json", R"({"elements": [)" + elements + "]}");
    }
    EXPECT_THAT(faults(),
                HasSubstr("t0.json:1: with this, the timeline has more than the limit of 10000 elements"));
}

TEST_F(Saved, ATimelineGoesOnFromWhereItWasSavedAndMayBeGoneByThen)
{
    Random random(4);
    write("timelines/inner.json", randomTimeline(random, 4));
    write("timelines/main.json", randomTimeline(random, 20, "inner"));
    write("rules/a.lua", "on('start', function() game.playTimeline('main') end)");
    const std::shared_ptr game = load();
    Session unbroken({}, game);
    for (std::uint64_t tick = 1; tick < 150; tick += random.between(1, 30)) {
        Session session(file, game);
        ASSERT_EQ(session.open.simulation->hash(), unbroken.open.simulation->hash()) << tick;
        EXPECT_THAT(session.open.notices, testing::IsEmpty());
        unbroken.playTo(tick);
        session.playTo(tick);
        ASSERT_EQ(session.save(), "");
    }
    ASSERT_GT(unbroken.world().timelines.at(0).actors.size(), 0);
    std::filesystem::remove(path / "timelines/main.json");
    write("rules/a.lua", "");
    Session later(file, load());
    EXPECT_THAT(later.open.notices, ElementsAre(HasSubstr("no longer has the timeline \"main\"")));
    EXPECT_EQ(later.world().entities.count(), 1);
}

} // namespace

} // namespace lapidary::test
