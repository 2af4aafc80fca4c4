#include "authoring/timelines/TimelineEditor.h"
#include "e2e/CommandLine.h"
#include "e2e/Devices.h"
#include "e2e/Editing.h"
#include "gameplay/timelines/TimelineFrame.h"
#include "studio/Ffmpeg.h"

namespace lapidary::test {

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::vector<QImage> framesOf(const fs::path& video, QSize size)
{
    QProcess ffmpeg;
    // Only this decoder gives the alpha of VP9.
    const QString decoder = video.extension() == ".webm" ? QStringLiteral("-c:v libvpx-vp9") : QString();
    ffmpeg.start(QStringLiteral("ffmpeg"),
                 QProcess::splitCommand(QStringLiteral("-v error %1 -i").arg(decoder))
                     << fromPath(video)
                     << QProcess::splitCommand(u"-fps_mode passthrough -f rawvideo -pix_fmt rgba -"));
    EXPECT_TRUE(ffmpeg.waitForFinished());
    std::vector<QImage> frames;
    for (QImage frame(size, QImage::Format_RGBA8888); ffmpeg.bytesAvailable() >= frame.sizeInBytes();
         frames.push_back(frame))
        ffmpeg.read(static_cast<char*>(static_cast<void*>(frame.bits())), frame.sizeInBytes());
    EXPECT_EQ(ffmpeg.bytesAvailable(), 0);
    return frames;
}

/// Of the pixels that are mostly red and solid.
QRect redPartOf(const QImage& frame)
{
    QRect part;
    for (int pixel = 0; pixel < frame.width() * frame.height(); ++pixel) {
        const QPoint at(pixel % frame.width(), pixel / frame.width());
        if (const QColor colour = frame.pixelColor(at);
            colour.red() > 128 && colour.green() < 128 && colour.alpha() > 128)
            part |= QRect(at, at);
    }
    return part;
}

void expectNear(const QRect& found, const QRect& wanted)
{
    EXPECT_TRUE(wanted.adjusted(-1, -1, 1, 1).contains(found) &&
                found.contains(wanted.adjusted(1, 1, -1, -1)))
        << found.x() << ',' << found.y() << ' ' << found.width() << 'x' << found.height() << " for "
        << wanted.x() << ',' << wanted.y();
}

TEST_F(Editing, ATimelineIsBuiltWithTheMouseExportedAndDecoded)
{
    edit(tiny.path);
    click("File");
    click("New timeline…");
    fill("Name", QStringLiteral("card"));
    ASSERT_TRUE(eventually([&] { return shows("sheet"); }));
    await();
    fill("Seconds", QStringLiteral("2"));
    const auto onStage = [&](double x, double y) {
        return editor<TimelineEditor>().frames().toCanvas({x, y});
    };
    const auto onSheet = [&](double seconds, double y) {
        const QPointF at = item("sheet").mapToItem(
            &item("canvas"), {editor<TimelineEditor>().tracks().axis().xOf(seconds), y});
        return Vec2(at.x(), at.y());
    };
    click("Rectangle");
    fill("Fill", QStringLiteral("#ff0000"));
    // Its left side snaps to that of the stage, and later its right side does.
    drag({onStage(640, 360), onStage(400, 360), onStage(153, 361)});
    click("Key every change");
    drag({onSheet(0.5, 8), onSheet(1.5, 8)});
    drag({onStage(150, 360), onStage(600, 360), onStage(1127, 361)});
    const double row = editor<TimelineEditor>().tracks().yOf(0, "frame.x");
    drag({onSheet(1.5, row), onSheet(1.2, row), onSheet(1, row)});
    const Vec2 middle = onStage(1130, 385);
    EXPECT_EQ(window().grabWindow().pixelColor(item("canvas").mapToScene({middle.x, middle.y}).toPoint()),
              Qt::red);

    click("File");
    click("Export…");
    click("Save");
    click("To");
    QGuiApplication::clipboard()->setText(fromPath(home.path() / "my film.mp4"));
    input("key ctrl+a ctrl+v Tab");
    click("Export");
    ASSERT_TRUE(eventually([&] { return text("message").startsWith(u"Exported"); }));
    const std::vector frames = framesOf(home.path() / "my film.mp4", {1280, 720});
    ASSERT_EQ(frames.size(), 60);
    for (const auto& [frame, left] : {std::pair(0, 0), {15, 490}, {30, 980}, {59, 980}})
        expectNear(redPartOf(frames[frame]), {left, 270, 300, 180});
}

constexpr auto card =
    R"({"seconds": 3, "markers": [{"name": "wait", "at": 0.1, "waits": true}, {"name": "on", "at": 2.8}],
    "cues": [{"name": "score", "at": 2.9}], "elements": [
    {"name": "first", "end": 1, "components": {"text": {"text": "<b>One"}, "frame": {"x": 640, "y": 200}, "onClick": {"cue": "score"}}},
    {"name": "second", "end": 1, "components": {"ellipse": {}, "frame": {"x": 640, "y": 400}, "onFocus": {"cue": "score"}, "onClick": {"jump": "on"}}}]})";

void writeCard(const TinyGame& tiny)
{
    tiny.declare(R"("opening": "card", "variables": {"score": "integer"})");
    tiny.write("timelines/card.json", card);
    tiny.write("rules/a.lua", "on('cue', 'score', function() vars.score = vars.score + 1 end)");
}

TEST_F(ShellFixture, ANewWorldOpensWithACardThatTheMouseAndTheKeysWork)
{
    writeCard(tiny);
    open(tiny.path);
    click("Play");
    ASSERT_TRUE(reaches("Timeline"));
    ASSERT_TRUE(eventually([&] { return timelinesIn(snapshot())->timelines[0].paused; }));
    click("<b>One");
    EXPECT_TRUE(eventually([&] { return snapshot().variables[0] == 1; }));
    input("key Down");
    EXPECT_TRUE(eventually([&] { return snapshot().variables[0] == 2; }));
    input("key Return");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_EQ(snapshot().variables[0], 3);
}

TEST_F(Gamepad, PausesAndSkipsATimeline)
{
    writeCard(tiny);
    open(tiny.path, StartOptions{.timeline = 0});
    plug();
    press("Start");
    ASSERT_TRUE(reaches("Pause"));
    press("B");
    ASSERT_TRUE(reaches("Timeline"));
    press("B");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_EQ(snapshot().variables[0], 1);
}

TEST_F(Touch, SkipsATimeline)
{
    writeCard(tiny);
    open(tiny.path, StartOptions{.timeline = 0});
    tap("skip");
    EXPECT_TRUE(reaches("Hud"));
}

/// In `game`, with a red square that crosses a stage of 160 by 90 in the first second, twice, and a sound
/// from 2.5 s on.
class Filming : public CommandLine {
protected:
    Filming()
    {
        tiny.write(
            "timelines/a.json",
            R"({"seconds": 2, "width": 160, "height": 90, "fps": 10, "loops": [{"from": 0, "to": 1, "times": 2}], "elements": [
            {"name": "a", "components": {"rectangle": {"fill": "#ff0000"}, "frame": {"y": 40, "width": 20, "height": 20}}, "keys": {"frame.x": [[0, 30], [1, 130]]}},
            {"name": "b", "start": 1.5, "components": {"sound": {"file": "roar"}}}]})");
        makeFolder(tiny.path / "assets/sounds");
        fs::copy(barrage()->sounds.find("roar")->path, tiny.path / "assets/sounds");
        fs::copy(tiny.path, here / "game", fs::copy_options::recursive);
    }
    [[nodiscard]] std::vector<std::string> listing() const
    {
        std::vector<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(here))
            names.push_back(pathText(entry.path().filename()));
        std::erase(names, ".user");
        std::ranges::sort(names);
        return names;
    }

    TinyGame tiny;
    fs::path here = toPath(folder.path());
};

TEST_F(Filming, EachVideoHasTheExactFramesAtAnySizeAndItsSound)
{
    for (const std::string name : {"a.mp4", "-a:b.webm", "a.GIF"}) {
        SCOPED_TRACE(name);
        const Result result =
            run(("render game/timelines/a.json --size 321x181 --fps 20 --output=" + name).c_str());
        ASSERT_EQ(result.error, "");
        const std::vector frames = framesOf(here / name, name == "a.mp4" ? QSize(322, 182) : QSize(321, 181));
        ASSERT_EQ(frames.size(), 60);
        for (const auto& [frame, left] :
             {std::pair(0, 40), {10, 140}, {19, 231}, {20, 40}, {30, 140}, {59, 241}})
            expectNear(redPartOf(frames[frame]), {left, 60, 40, 40});
        EXPECT_EQ(frames[0].pixelColor(5, 5).alpha(), name == "a.mp4" ? 255 : 0);
        if (name == "a.GIF")
            continue;
        QProcess::execute(QStringLiteral("ffmpeg"), QProcess::splitCommand(u"-v error -y -i")
                                                        << fromPath(here / name)
                                                        << fromPath(here / "heard.wav"));
        const std::vector samples = decodeSound(here / "heard.wav", 10);
        const auto loud =
            std::ranges::find_if(samples, [](std::int16_t sample) { return std::abs(sample) > 300; });
        EXPECT_NEAR(static_cast<double>(loud - samples.begin()) / 2 / sampleRate, 2.5, 0.03);
        EXPECT_NEAR(static_cast<double>(samples.size()) / 2 / sampleRate, 3, 0.03);
    }
}

TEST_F(Filming, StillsAndSequencesHaveTheirTransparencyAndTheGamesOwnQml)
{
    EXPECT_EQ(run("render game/timelines/a.json -o f##.png --time 0.5 --until 0.8").error, "");
    EXPECT_EQ(run("render game/timelines/a.json -o a.jpg --time 0.7").error, "");
    EXPECT_THAT(listing(), testing::ElementsAre("a.jpg", "f00.png", "f01.png", "f02.png", "game"));
    EXPECT_EQ(redPartOf(QImage(fromPath(here / "f02.png"))), QRect(90, 30, 20, 20));
    EXPECT_EQ(QImage(fromPath(here / "f02.png")).pixelColor(0, 0).alpha(), 0);
    expectNear(redPartOf(QImage(fromPath(here / "a.jpg"))), {90, 30, 20, 20});

    tiny.write("screens/Own.qml", R"(import QtQuick
        Item { property real value; Rectangle { color: "red"; y: parent.value; width: 10; height: 10; NumberAnimation on x { from: 0; to: 100; duration: 1000 } } })");
    tiny.write("timelines/b.json", R"({"seconds": 0.6, "width": 160, "height": 90, "fps": 10, "elements": [
        {"name": "a", "components": {"qml": {"file": "Own"}, "frame": {"x": 80, "y": 45, "width": 160, "height": 90}}, "keys": {"qml.value": [[0, 0], [1, 50]]}}]})");
    EXPECT_EQ(run(("render \"" + pathText(tiny.path / "timelines/b.json") + "\" -o own#.png").c_str()).error,
              "");
    expectNear(redPartOf(QImage(fromPath(here / "own5.png"))), {50, 25, 10, 10});
}

TEST_F(Filming, ANestedTimelineIsFittedIntoItsFrameAndCutThere)
{
    writeFileAtomically(here / "game/timelines/wide.json",
                        R"({"width": 100, "height": 100, "elements": [{"name": "a", "components": {
        "ellipse": {"fill": "#ff0000"}, "frame": {"x": 50, "y": 50, "width": 900, "height": 50}}}]})");
    writeFileAtomically(
        here / "game/timelines/outer.json",
        R"({"seconds": 0.05, "fps": 10, "width": 200, "height": 200, "elements": [{"name": "a", "components": {
        "timeline": {"file": "wide"}, "frame": {"x": 60, "y": 100, "width": 40, "height": 40, "scale": 2, "rotation": 90}}}]})");
    ASSERT_EQ(run("render game/timelines/outer.json -o new/f#.png").error, "");
    expectNear(redPartOf(QImage(fromPath(here / "new/f0.png"))), {40, 60, 40, 80});
}

TEST_F(Filming, TheGroundIsWholeInTheFirstFrameAfterACut)
{
    writeFileAtomically(here / "game/timelines/cut.json",
                        R"({"seconds": 0.2, "width": 64, "height": 64, "fps": 10, "elements": [{"name": "c",
        "components": {"camera": {"pitch": -90}}, "keys": {"camera.position": [[0, [0, 60, 0], "hold"], [0.1, [800, 60, 800]]]}}]})");
    ASSERT_EQ(run("render game/timelines/cut.json -o f#.png").error, "");
    const QImage first(fromPath(here / "f0.png"));
    EXPECT_EQ(QImage(fromPath(here / "f1.png")), first);
    EXPECT_NEAR(first.pixelColor(1, 1).red(), first.pixelColor(1, 1).blue(), 25) << "rock, and not the sky";
}

TEST_F(Filming, AFailureOrACancelIsToldAndChangesNoFile)
{
    for (const char* name : {"a.mp4", "f0.png"})
        writeFileAtomically(here / name, "precious");
    expectOneLine(1, "render game/timelines/a.json -o a.mp4", "needs the program ffmpeg", "PATH=/nowhere");
    expectOneLine(1, "render game/timelines/a.json -o missing/a.mp4", "missing/a.mp4: cannot be written");
    expectOneLine(2, "render game/timelines/a.json -o a.avi", "-o takes");
    expectOneLine(2, "render game/timelines/a.json -o a.mp4 --time 2 --until 1", "--time must lie before");
    expectOneLine(1, "render game/timelines/b.json -o a.mp4", "there is no timeline \"b\"");

    QProcess process;
    start(process, "render game/timelines/a.json -o a.mp4 --progress --fps 240 --size 1920x1080");
    process.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(process.waitForReadyRead(60'000));
    process.terminate();
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_THAT(process.readAll().toStdString(), HasSubstr("cancelled"));

    // A limit on the size of files stands for a full disk. The sound fails first, then without it ffmpeg
    // does.
    const std::string limited = "-c \"ulimit -f 2; exec '" +
                                std::exchange(program, QStringLiteral("sh")).toStdString() +
                                "' render game/timelines/a.json --size 1280x720 -o ";
    expectOneLine(1, (limited + "a.mp4\"").c_str(), "a.mp4: cannot be written: File too large",
                  "MESA_SHADER_CACHE_DISABLE=true");
    expectOneLine(1, (limited + "a.gif\"").c_str(), "a.gif: cannot be written: ffmpeg",
                  "MESA_SHADER_CACHE_DISABLE=true");
    expectOneLine(1, (limited + "f#.png\"").c_str(), "f0.png: cannot be written",
                  "MESA_SHADER_CACHE_DISABLE=true");
    EXPECT_THAT(listing(), testing::ElementsAre("a.mp4", "f0.png", "game"));
    EXPECT_EQ(readFile(here / "a.mp4", 1) + readFile(here / "f0.png", 1), "preciousprecious");
}

} // namespace

} // namespace lapidary::test
