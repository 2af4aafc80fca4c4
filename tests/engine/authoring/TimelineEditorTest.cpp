#include "authoring/timelines/TimelineEditor.h"
#include "authoring/renaming/References.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "support/EditorHarness.h"
#include "support/Timelines.h"
#include "support/TinyGame.h"

namespace lapidary::test {

namespace {

using testing::HasSubstr;
using testing::Not;

class TimelineEditing : public testing::Test, protected TinyGame {
protected:
    static constexpr auto box = R"({"elements": [
        // Keep me.
        {"name": "box", "components": {"rectangle": {}, "frame": {"x": 300, "y": 200}},
         "keys": {"frame.opacity": [[1, 0], [2, 1], [3, 0.5]]}}]})";

    void open(const std::string& text)
    {
        // It may have faults, which the harness would refuse the game for.
        write("timelines/main.json", "{}");
        harness = std::make_unique<EditorHarness>(path, "timelines/main.json");
        write("timelines/main.json", text);
        harness->editor->restore(std::make_shared<const TimelineContents>(harness->editor->path(), text));
        draw();
    }
    void draw()
    {
        static_cast<void>(harness->editor->view(0));
        static_cast<void>(harness->editor->overlay());
        static_cast<void>(harness->editor->sheet({900, 400}));
    }
    TimelineEditor& editor() { return dynamic_cast<TimelineEditor&>(*harness->editor); }
    void onStage(std::vector<Vec2> points, Pointer how = {})
    {
        for (Vec2& point : points)
            point = editor().frames().toCanvas(point);
        harness->drag(points, how);
    }
    Vec2 at(double seconds, const char* track = "", std::size_t element = 0)
    {
        return {editor().tracks().axis().xOf(seconds), editor().tracks().yOf(element, track)};
    }
    void onSheet(const std::vector<Vec2>& points) { harness->drag(points, {.onSheet = true}); }
    void seek(double seconds) { onSheet({{at(seconds).x, 5}}); }
    std::string valueOf(const char* field, std::size_t element = 0)
    {
        return editor().state().valueOf(element, field).describe();
    }

    std::unique_ptr<EditorHarness> harness;
};

TEST_F(TimelineEditing, TheStageMovesResizesTurnsAndSnaps)
{
    open(box);
    seek(2);
    onStage({{300, 200}, {400, 300}, {637, 281}});
    EXPECT_EQ(valueOf("frame.x") + ' ' + valueOf("frame.y"), "640 281") << "to the middle of the stage";
    onStage({{640, 281}, {600, 281}, {637, 281}}, {.control = true});
    EXPECT_EQ(valueOf("frame.x"), "637");
    onStage({{737, 331}, {837, 431}});
    EXPECT_EQ(valueOf("frame.x") + ' ' + valueOf("frame.y") + ' ' + valueOf("frame.width") + ' ' +
                  valueOf("frame.height"),
              "687 331 300 200");
    harness->drag(
        {editor().frames().toCanvas({687, 231}) - Vec2(0, 26), editor().frames().toCanvas({900, 335})},
        {.shift = true});
    EXPECT_EQ(valueOf("frame.rotation"), "90");
    EXPECT_EQ(harness->history.size(), 4) << "a stroke is one step";

    harness->command("Vertical guide");
    onStage({{320, -10}, {1000, -10}});
    onStage({{687, 331}, {897, 331}});
    EXPECT_EQ(valueOf("frame.x"), "900") << "its turned side lies on the guide";
    EXPECT_THAT(harness->bytes(), HasSubstr("// Keep me."));
}

TEST_F(TimelineEditing, AChangeIsAKeyWhereTheFieldHasKeysOrAutoKeyIsOn)
{
    open(box);
    seek(2.5);
    onStage({{300, 200}});
    harness->set("Opacity", "0.2");
    harness->set("Width", "50");
    harness->command("Key every change");
    harness->set("X", "500");
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("frame.opacity": [[1, 0], [2, 1], [2.5, 0.2], [3, 0.5]])"));
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("width": 50)"));
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("frame.x": [[0, 300], [2.5, 500]])"));
    EXPECT_THAT(errorOf([&] { return harness->set("Fill", "blue"), 0; }), HasSubstr("#rrggbb"));
}

TEST_F(TimelineEditing, KeysAreBoxedMovedScaledCopiedAndDeleted)
{
    open(box);
    onSheet({at(1.5, "frame.opacity") - Vec2(0, 8), at(3.5, "frame.opacity") + Vec2(0, 30)});
    EXPECT_EQ(editor().state().keys.size(), 2);
    onSheet({at(2, "frame.opacity"), at(2.51, "frame.opacity")});
    EXPECT_THAT(harness->bytes(), HasSubstr("[[1, 0], [2.5, 1], [3.5, 0.5]]"));
    onSheet({at(3.5) + Vec2(11, 100), at(4.5) + Vec2(11, 100)});
    harness->set("Easing", "outBack");
    EXPECT_THAT(harness->bytes(), HasSubstr(R"([[1, 0], [2.5, 1, "outBack"], [4.5, 0.5, "outBack"]])"));
    harness->command("Cut");
    seek(0);
    harness->command("Ellipse");
    harness->command("Paste");
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("frame.opacity": [[1, 0]])"));
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("frame.opacity": [[0, 1, "outBack"], [2, 0.5, "outBack"]])"));
    harness->command("Delete");
    EXPECT_THAT(harness->bytes(), Not(HasSubstr("outBack")));
}

TEST_F(TimelineEditing, ASpanIsTrimmedAndMovesWithItsKeys)
{
    open(box);
    onSheet({at(0), at(0.5)});
    onSheet({at(5), at(4)});
    onSheet({at(2), at(2.5)});
    EXPECT_THAT(harness->bytes(), HasSubstr(R"([[1.5, 0], [2.5, 1], [3.5, 0.5]]}, "start": 1, "end": 4.5)"));
}

TEST_F(TimelineEditing, ACurveIsShapedByItsHandlesAndItsKeys)
{
    open(box);
    onSheet({at(0.5)});
    harness->command("Curves");
    const TimeAxis& axis = editor().tracks().axis();
    const auto on = [&](double seconds, double value) {
        return Vec2(axis.xOf(seconds), axis.high.y - 22 - value * (axis.high.y - axis.low.y - 44));
    };
    onSheet({on(1, 0)});
    onSheet({on(4.0 / 3, 1.0 / 3), on(1.8, 0)});
    onSheet({on(3, 0.5), on(4, 0.25)});
    EXPECT_THAT(harness->bytes(), HasSubstr("[[1, 0, [0.8, 0, 0.667, 0.667]], [2, 1], [4, 0.25]]"));
}

TEST_F(TimelineEditing, ASkysFirstKeyIsWhatItsLevelShows)
{
    write("levels/yard.json", R"({"hour": 15, "sky": {"mist": 0.5}, "start": [0, 9, 0]})");
    open(R"({"level": "yard"})");
    harness->command("Sky and weather");
    seek(2);
    harness->command("Key every change");
    harness->set("Hour", "22");
    harness->set("Mist", "1");
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("sky.hour": [[0, 15], [2, 22]])"));
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("sky.mist": [[0, 0.5], [2, 1]])"));
}

TEST_F(TimelineEditing, TheCameraIsKeyedFromTheViewAndAnActorIsDragged)
{
    open(R"({"level": "yard"})");
    harness->command("Camera");
    seek(2);
    harness->drag({{400, 300}, {300, 400}}, {.button = Pointer::Button::Right});
    const EyePose seen = harness->settle().pose;
    harness->command("Key the camera from this view");
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("camera.yaw": [[0, 0], [2, -30]])"));
    EXPECT_NEAR(harness->settle().pose.pitch, seen.pitch, 0.1);

    harness->command("Prefab");
    harness->answer();
    harness->settle();
    const Vec2 dot = harness->editor->overlay().labels.at(0).at - Vec2(0, 15);
    harness->drag({dot, dot + Vec2(60, 10)});
    harness->settle();
    EXPECT_LT(glm::distance(harness->editor->overlay().labels.at(0).at - Vec2(0, 15), dot + Vec2(60, 10)), 2);
    EXPECT_EQ(editor().state().valueOf(1, "transform.position")["y"].number(), 10);
}

TEST_F(TimelineEditing, WhatTheGameLacksKeepsItsKeysAndRenamingFollowsTheRest)
{
    open(
        R"({"level": "yard", "elements": [{"name": "a", "components": {"entity": {"called": "gone"}}, "keys": {"lost.field": [[1, {"x": "kept"}]]}},
        {"name": "b", "components": {"prefab": {"file": "crate"}}, "keys": {"figure.item": [[0, "coin"]]}}]})");
    onSheet({at(1, "lost.field"), at(2, "lost.field")});
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("lost.field": [[2, {"x": "kept"}]])"));
    for (const auto& [subject, from, result] : {std::tuple("prefab", "crate", R"("file": "other")"),
                                                {"level", "yard", R"("level": "other")"},
                                                {"item", "coin", R"([0, "other"])"}})
        EXPECT_THAT(renameThing(*harness->context.game, subject, from, "other")
                        .changes.at(path / "timelines/main.json")
                        .value_or(""),
                    HasSubstr(result));
}

TEST_F(TimelineEditing, ATrackWithAFaultIsLeftAloneAndDeleteTakesWhatIsChosen)
{
    open(
        R"({"markers": [{"name": "m", "at": 4}], "cues": [{"name": "c", "at": 4}], "elements": [{"name": "a", "components": {"text": {}},
        "keys": {"frame.x": [[1, 1], [2]], "frame.y": [[1, 1]], "frame.Y": [[2, 2]], "frame.scale": [[99999, 1]]}}]})");
    ASSERT_EQ(editor().state().contents().elements[0]->tracks.size(), 1);
    onSheet({at(3)});
    harness->command("Key every change");
    EXPECT_THAT(errorOf([&] { return harness->set("X", "5"), 0; }), HasSubstr("must first be mended"));
    onSheet({{at(4).x, Sheet::rulerHeight + 15}});
    EXPECT_EQ(editor().state().mark.value_or(Mark()).name, "c");
    onSheet({at(0.5, "frame.y") - Vec2(0, 8), at(1.5, "frame.y") + Vec2(0, 8)});
    harness->command("Delete");
    EXPECT_THAT(harness->bytes(), testing::AllOf(HasSubstr(R"({"name": "c", "at": 4})"),
                                                 HasSubstr("[[1, 1], [2]]"), Not(HasSubstr("frame.y"))));
}

TEST_F(TimelineEditing, TheSheetDrawsWhatIsInViewWhateverTheDocumentHolds)
{
    const auto shapes = [&](int tracks, int keys) {
        open(crowdedTimeline(tracks, keys));
        editor().tracks().zoom(800 / editor().tracks().axis().scale, 0);
        return harness->editor->sheet({900, 400}).shapes.size();
    };
    EXPECT_EQ(shapes(20, 20), shapes(100, 100));
}

TEST_F(TimelineEditing, AnyEditsGiveAFileThatLoadsAndUndoGivesTheFirstBytes)
{
    write("timelines/inner.json", "{}");
    checkProperty(25, 40, [&](Random& random, int size) -> std::string {
        const std::string first = "\xEF\xBB\xBF" + randomTimeline(random, 5, "inner");
        open(first);
        const auto point = [&] { return Vec2(random.between(0, 900), random.between(0, 400)); };
        for (int step = 0; step < 3 * size; ++step) {
            const std::vector commands = harness->panels().commands;
            const EditorCommand& command = commands[random.between(0, static_cast<int>(commands.size()) - 1)];
            const int choice = random.between(0, 5);
            static_cast<void>(errorOf([&] {
                if (choice > 1)
                    harness->drag({point(), point(), point()},
                                  {.shift = random.between(0, 3) == 0, .onSheet = choice > 2});
                else if (command.enabled)
                    command.run();
                if (harness->question)
                    harness->answer();
                return 0;
            }));
            draw();
        }
        harness->save();
        // Loops can be dragged over each other, which the list of problems then tells.
        if (const std::string faults = errorOf([&] { return load(); });
            faults != "no error" && faults.find("overlap no other") == std::string::npos)
            return faults + '\n' + harness->bytes();
        while (!harness->history.empty())
            harness->undo();
        return harness->bytes() == first ? "" : "undoing gave " + harness->bytes();
    });
}

TEST_F(TimelineEditing, ACurvedPathPassesItsKeysWithoutACornerAndItsHandlesShapeIt)
{
    open(
        R"({"elements": [{"name": "dot", "curved": true, "components": {"ellipse": {}, "frame": {"width": 20, "height": 20}},
        "keys": {"frame.x": [[0, 200], [1, 600], [3, 1000]], "frame.y": [[0, 600], [1, 200], [3, 600]]}}]})");
    const auto y = [&](double seconds) {
        return editor().state().trackOf(0, "frame.y")->valueAt(seconds).number();
    };
    EXPECT_EQ(y(1), 200);
    EXPECT_NEAR(y(1.001) - y(1), y(1) - y(0.999), 0.01);
    EXPECT_LT(y(2), 400);

    // Its tangent at the second key is 800 by 0 in three seconds, and a handle is a third of the way.
    editor().state().choose(0);
    onStage({{600 + 800.0 / 3 * 2 / 3, 200}, {800, 400}});
    EXPECT_THAT(harness->bytes(), HasSubstr(R"([1, 200, "linear", 300])"));
    EXPECT_NEAR((y(1.001) - y(1)) / 0.001, 300, 1);
    onStage({{600, 200}, {600, 100}});
    EXPECT_THAT(harness->bytes(), HasSubstr(R"([1, 100, "linear", 300])"));
    harness->command("Reset the path's handles");
    EXPECT_THAT(harness->bytes(), Not(HasSubstr("linear")));
}

TEST_F(TimelineEditing, AnActorFacesItsPathAndTheCameraLooksAtIt)
{
    open(R"({"level": "yard", "elements": [
        {"name": "cart", "components": {"prefab": {"file": "crate", "facesPath": true}},
         "keys": {"transform.position": [[1, [0, 10, 0]], [2, [8, 10, 0]], [3, [8, 10, 0]], [4, [8, 10, 8]]]}},
        {"name": "eye", "components": {"camera": {"position": [0, 10, 8], "lookAt": "cart"}}}]})");
    for (const auto& [seconds, yaw, cameraYaw] :
         {std::tuple(0.0, "90", 0.0), {2.5, "90", 45.0}, {5.0, "180", 90.0}}) {
        editor().state().seek(seconds);
        EXPECT_EQ(valueOf("transform.yaw"), yaw) << seconds;
        EXPECT_NEAR(editor().state().preview().shot().yaw, cameraYaw, 1e-6) << seconds;
    }
    editor().state().choose(0);
    harness->set("Name", "wagon");
    EXPECT_THAT(harness->bytes(), HasSubstr(R"("lookAt": "wagon")"));
    write(
        "timelines/main.json",
        R"({"level": "yard", "elements": [{"name": "eye", "components": {"camera": {"lookAt": "playr"}}}]})");
    EXPECT_THAT(textOf(load()->warnings), HasSubstr("did you mean \"player\""));
}

TEST_F(TimelineEditing, ElementsAreMutedSoloedLockedReorderedAndSetTogether)
{
    open(R"({"elements": [{"name": "a", "components": {"rectangle": {}, "frame": {"x": 200, "y": 200}}},
        {"name": "b", "components": {"ellipse": {}, "frame": {"x": 600, "y": 200}}}, {"name": "c", "components": {"text": {}}}]})");
    const auto drawn = [&] {
        std::string names;
        const CanvasView view = editor().view(0);
        for (const TimelineFrame::Drawn& one : timelinesIn(*view.snapshot)->drawn)
            names += one.element;
        return names;
    };
    const auto press = [&](std::size_t element, int button) {
        onSheet({{Sheet::firstButton + (button + 0.5) * Sheet::buttonWidth, at(0, "", element).y}});
    };
    press(0, 0);
    EXPECT_EQ(drawn(), "bc");
    press(0, 0);
    press(1, 1);
    EXPECT_EQ(drawn(), "b");
    EXPECT_EQ(harness->history.size(), 2) << "a solo is no edit";
    press(1, 1);

    onSheet({{60, at(0, "", 0).y}});
    harness->drag({{60, at(0, "", 1).y}}, {.shift = true, .onSheet = true});
    harness->set("Opacity", "0.5");
    onStage({{200, 200}, {200, 500}}, {.control = true});
    EXPECT_EQ(valueOf("frame.opacity", 0) + ' ' + valueOf("frame.opacity", 1) + ' ' + valueOf("frame.y", 1),
              "0.5 0.5 500");
    onSheet({{60, at(0, "", 0).y}, {60, at(0, "", 2).y + Sheet::rowHeight}});
    EXPECT_EQ(drawn(), "cab");

    press(1, 2);
    editor().state().choose(1);
    EXPECT_THAT(errorOf([&] { harness->command("Delete"); }), HasSubstr("\"a\" is locked"));
    onStage({{600, 500}}, {.button = Pointer::Button::Right});
    EXPECT_EQ(harness->menusShown, 1);
    harness->command("Copy");
    onStage({{900, 100}});
    harness->command("Paste");
    EXPECT_EQ(valueOf("frame.x", 3) + ' ' + valueOf("frame.y", 3), "900 100");
}

TEST_F(TimelineEditing, RenamingFollowsAReplayAndWhatIsLookedAt)
{
    write("replays/run.replay", "");
    write("levels/yard.json",
          R"({"start": [0, 10, 0], "entities": [{"prefab": "crate", "name": "box", "at": [0, 10, 0]}]})");
    write(
        "timelines/main.json",
        R"({"replay": "replays/run.replay", "elements": [{"name": "eye", "components": {"camera": {"lookAt": "box"}}}]})");
    static_cast<void>(applyChanges(renameFile(*load(), path / "replays/run.replay", "boss").changes));
    static_cast<void>(applyChanges(renameThing(*load(), "name", "box", "chest").changes));
    EXPECT_THAT(readFile(path / "timelines/main.json", 1),
                testing::AllOf(HasSubstr("replays/boss.replay"), HasSubstr(R"("lookAt": "chest")")));
}

} // namespace

} // namespace lapidary::test
