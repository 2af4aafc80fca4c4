#include "authoring/timelines/TimelineEditor.h"
#include "bench/Bench.h"
#include "core/Files.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/ProcessUsage.h"
#include "studio/Ffmpeg.h"
#include "studio/Filming.h"
#include "support/Timelines.h"
#include "support/TinyGame.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QProcess>

#include <fstream>

namespace lapidary::bench {

namespace {

/// To anywhere in a timeline of 1,000 tracks.
double timeSeeking(int keysEach)
{
    const test::TinyGame tiny;
    tiny.write("timelines/a.json", test::crowdedTimeline(1000, keysEach));
    const std::shared_ptr game = tiny.load();
    TimelineStage stage(*game, game->timelines[0].timeline);
    Random random(1);
    const double nanoseconds = nanosecondsEach([&](std::int64_t count) {
        while (count-- > 0)
            stage.seek(stage.timeline().seconds * random.between(0, 1'000'000) / 1e6);
    });
    TimelineFrame timelineFrame;
    stage.seek(0.5);
    stage.show(timelineFrame);
    require(timelineFrame.drawn.size() == 1000 && timelineFrame.drawn[1].frame.x == 31 + 5 * 97,
            "the keys are applied");
    return nanoseconds / 1000;
}

/// What the editor describes of the sheet for a frame, as it pans over a stretch that holds the same number
/// of keys in any of these documents.
double timeSheet(int tracks, int keysEach)
{
    const test::TinyGame tiny;
    const std::filesystem::path file = tiny.path / "timelines/a.json";
    WorkerPool workers(0);
    EditorContext context{tiny.path, &workers, tiny.load()};
    TimelineEditor editor(
        context, file,
        std::make_shared<const TimelineContents>(file, test::crowdedTimeline(tracks, keysEach)));
    const Vec2 size(1200, 400);
    static_cast<void>(editor.sheet(size));
    editor.tracks().zoom(600 / editor.tracks().axis().scale, 0);
    std::size_t shapes = 0;
    const double nanoseconds = nanosecondsEach([&](std::int64_t count) {
        while (count-- > 0) {
            editor.point({.kind = Pointer::Kind::Wheel,
                          .at = {600, 200},
                          .shift = true,
                          .wheel = count % 2 == 0 ? 1.0 : -1.0,
                          .onSheet = true});
            shapes = editor.sheet(size).shapes.size();
        }
    });
    require(shapes > 150, "the keys in view are drawn");
    return nanoseconds / 1000;
}

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// The title card of blank, at 1280x720 and 30 frames a second.
void timeExport(QJsonObject& result)
{
    const test::TemporaryFolder folder;
    const std::shared_ptr game = loadGame(test::wildlandsFolder().parent_path() / "blank");
    const std::shared_ptr card = game->timelines.find("title")->timeline;
    const FilmPlan plan{.until = card->seconds};
    const std::filesystem::path raw = folder.path() / "frames";
    std::ofstream frames(raw, std::ios::binary);
    drawFrames(game, card, plan, Quality::Low, [&](const QImage& frame) {
        frames.write(static_cast<const char*>(static_cast<const void*>(
                         frame.convertToFormat(QImage::Format_RGBA8888_Premultiplied).constBits())),
                     frame.sizeInBytes());
    });
    frames.close();
    const double drawing =
        secondsOf([&] { drawFrames(game, card, plan, Quality::Low, [](const QImage&) {}); });
    const double encoding = secondsOf([&] {
        QProcess ffmpeg;
        ffmpeg.setStandardInputFile(fromPath(raw));
        ffmpeg.start(QStringLiteral("ffmpeg"),
                     videoArguments(OutputKind::Mp4, {plan.width, plan.height}, plan.fps)
                         << fromPath(folder.path() / "alone.mp4"));
        require(ffmpeg.waitForFinished(-1) && ffmpeg.exitCode() == 0, "ffmpeg alone encodes the frames");
    });
    std::int64_t count = 0;
    const auto exportOf = [&](const std::shared_ptr<const Timeline>& timeline) {
        film(game, timeline, {.until = timeline->unrolledLength()}, Quality::Low, folder.path() / "a.mp4",
             [&](std::int64_t done, std::int64_t) { count = done; });
    };
    const double exporting = secondsOf([&] { exportOf(card); });
    require(count == 150, "all the frames are exported");
    result.insert(u"draw_s", rounded(drawing));
    result.insert(u"ffmpeg_alone_s", rounded(encoding));
    result.insert(u"export_s", rounded(exporting));
    result.insert(u"export_times_their_sum", rounded(exporting / (drawing + encoding)));
    result.insert(u"peak_mib_after_5_s", rounded(peakResidentMiB()));
    const auto looped = std::make_shared<Timeline>(*card);
    looped->loops = {{0, card->seconds, 10}};
    exportOf(looped);
    require(count == 1500, "the loop is unrolled");
    result.insert(u"peak_mib_after_50_s", rounded(peakResidentMiB()));
}

} // namespace

QJsonObject timeline(int& argc, char** argv)
{
    const auto application = openDisplay(argc, argv, false);
    QJsonObject result;
    timeExport(result);
    const double few = timeSeeking(10);
    const double many = timeSeeking(100);
    result.insert(u"seek_10000_keys_us", rounded(few));
    result.insert(u"seek_100000_keys_us", rounded(many));
    result.insert(u"seek_times", rounded(many / few));
    const double small = timeSheet(20, 25);
    const double large = timeSheet(1000, 100);
    result.insert(u"sheet_500_keys_us", rounded(small));
    result.insert(u"sheet_100000_keys_us", rounded(large));
    result.insert(u"sheet_times", rounded(large / small));
    return result;
}

} // namespace lapidary::bench
