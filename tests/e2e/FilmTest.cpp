#include "e2e/CommandLine.h"
#include "studio/Ffmpeg.h"
#include "support/TinyGame.h"

#include "studio/Waveforms.h"
#include <QImage>

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;

class Films : public CommandLine {
protected:
    void render(const std::string& flags)
    {
        const Result result =
            run(("render \"" + pathText(tiny.path / "timelines/t.json") + "\" " + flags).c_str());
        ASSERT_EQ(result.status, 0) << result.error;
    }
    QImage picture(const std::string& name) const
    {
        return QImage(folder.filePath(QString::fromStdString(name + ".png")));
    }

    TinyGame tiny;
};

TEST_F(Films, EachFrameEqualsTheStillOfItsTimeWhileActorsComeAndGo)
{
    makeFolder(tiny.path / "assets/models");
    fs::copy(wildlandsFolder() / "assets/models/barrel.glb", tiny.path / "assets/models/barrel.glb");
    tiny.write("prefabs/barrel.json", R"({"components": {"model": {"file": "barrel"}}})");
    tiny.write("prefabs/coin.json", R"({"components": {"figure": {"item": "coin"}}})");
    const auto actor = [](const std::string& prefab, const std::string& span) {
        return R"({"name": ")" + prefab + "\", " + span + R"(, "components": {"prefab": {"file": ")" +
               prefab + R"("}, "transform": {"position": [0.5, 10, 0.5]}}},)";
    };
    tiny.write("timelines/t.json",
               R"({"seconds": 0.5, "level": "yard", "width": 64, "height": 64, "fps": 10, "elements": [)" +
                   actor("barrel", R"("end": 0.05)") + actor("coin", R"("end": 0.05)") +
                   R"({"name": "eye", "components": {"camera": {"position": [0.5, 11, 4]}}}]})");
    render("-o f#.png");
    render("-o still.png --time 0.4");
    EXPECT_NE(picture("f0"), picture("still"));
    for (const char* frame : {"f1", "f2", "f3", "f4"})
        EXPECT_EQ(picture(frame), picture("still")) << frame;
}

TEST_F(Films, ATypedLetterAppearsWhereItWillStay)
{
    for (const std::string align : {"left", "center", "right"}) {
        tiny.write(
            "timelines/t.json",
            R"({"seconds": 1.1, "width": 320, "height": 200, "fps": 10, "background": "#ff000000", "elements": [
            {"name": "t", "components": {"text": {"text": "The lamp went out in the underground\nway", "size": 30, "align": ")" +
                align + R"("},
             "frame": {"x": 160, "y": 100, "width": 300, "height": 180}}, "keys": {"text.typed": [[0, 0], [1, 1]]}}]})");
        render("-o " + align + "##.png");
        const QImage whole = picture(align + "10");
        int before = 0;
        for (int frame = 1; frame < 10; ++frame) {
            const QImage part = picture(align + '0' + std::to_string(frame));
            int lit = 0;
            int strayed = 0;
            for (int pixel = 0; pixel < part.width() * part.height(); ++pixel) {
                const QPoint at(pixel % part.width(), pixel / part.width());
                lit += part.pixelColor(at).red() > 128 ? 1 : 0;
                strayed += part.pixelColor(at).red() > whole.pixelColor(at).red() + 32 ? 1 : 0;
            }
            EXPECT_GT(lit, std::exchange(before, lit)) << align << frame;
            EXPECT_EQ(strayed, 0) << align << frame;
        }
    }
}

TEST_F(Films, AnOddSizeIsEvenedForEveryPlayerAndAMonoSoundKeepsItsLevel)
{
    tiny.write("timelines/t.json", R"({"seconds": 0.2, "width": 33, "height": 17})");
    render("-o a.mp4");
    program = QStringLiteral("ffprobe");
    EXPECT_EQ(run("-v error -show_entries stream=width,height,pix_fmt -of csv=p=0 a.mp4").out,
              "34,18,yuv420p\n");

    program = QStringLiteral("ffmpeg");
    for (const auto& [channels, right] : {std::pair<std::string, int>("0.5", 16384), {"0.5|0.25", 8192}}) {
        ASSERT_EQ(run(("-y -f lavfi -i aevalsrc=" + channels + ":d=0.1:s=48000 a.wav").c_str()).status, 0);
        const std::vector samples = decodeSound(toPath(folder.path()) / "a.wav", 1);
        EXPECT_NEAR(samples.at(1000), 16384, 2);
        EXPECT_NEAR(samples.at(1001), right, 2);
    }
}

TEST_F(Films, AReplayIsFilmedByItselfAndBehindATimeline)
{
    makeFolder(tiny.path / "assets/sounds");
    makeFolder(tiny.path / "replays");
    fs::copy(barrage()->sounds.find("roar")->path, tiny.path / "assets/sounds");
    tiny.write("rules/main.lua", R"(on("start", function() game.startTimer("rock", 0.5) end)
        on("timer", "rock", function()
            game.setBlock(vec(0, 11, -3), "rock")
            game.playSound("roar")
        end))");
    const auto succeeds = [&](const std::string& words) {
        const Result result = run(words.c_str());
        EXPECT_EQ(result.status, 0) << result.error;
    };
    const auto quoted = [&](const char* file) { return '"' + pathText(tiny.path / file) + '"'; };
    const std::string replay = quoted("replays/run.replay");
    succeeds("simulate " + quoted("") + " --ticks 60 --record " + replay);
    succeeds("render " + replay + " --size 64x64 --fps 4 -o own#.png");
    EXPECT_NE(picture("own1").pixel(32, 32), picture("own3").pixel(32, 32));
    EXPECT_TRUE(picture("own4").isNull());

    tiny.write(
        "timelines/t.json",
        R"({"seconds": 0.5, "replay": "replays/run.replay", "replayFrom": 0.25, "width": 64, "height": 64, "fps": 10, "elements": [
        {"name": "eye", "components": {"camera": {"position": [4, 11.5, -2.5], "yaw": 270}}},
        {"name": "caption", "components": {"rectangle": {"fill": "#ff0000"}, "frame": {"x": 32, "y": 60, "height": 8}}}]})");
    render("-o f#.png");
    EXPECT_LT(qBlue(picture("f4").pixel(32, 28)), qBlue(picture("f1").pixel(32, 28)) - 40)
        << "the rock hides the sky";
    EXPECT_EQ(picture("f4").pixel(32, 60), qRgb(255, 0, 0));

    render("-o a.webm");
    QProcess::execute(QStringLiteral("ffmpeg"),
                      {QStringLiteral("-loglevel"), QStringLiteral("error"), QStringLiteral("-i"),
                       folder.filePath(QStringLiteral("a.webm")), folder.filePath(QStringLiteral("a.wav"))});
    const std::vector peaks = readWaveform(toPath(folder.path()) / "a.wav").peaks;
    EXPECT_NEAR(
        static_cast<double>(std::ranges::find_if(peaks, [](int peak) { return peak > 2; }) - peaks.begin()) /
            Waveform::peaksPerSecond,
        0.25, 0.06);

    fs::remove(tiny.path / "replays/run.replay");
    EXPECT_THAT(run(("render " + quoted("timelines/t.json") + " -o gone.png").c_str()).error,
                testing::HasSubstr("needs the replay"));
}

} // namespace
} // namespace lapidary::test
