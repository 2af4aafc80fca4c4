#include "authoring/renaming/References.h"
#include "cli/Command.h"
#include "cli/Outputs.h"
#include "content/timelines/Timeline.h"
#include "core/Files.h"
#include "formats/Aseprite.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/Termination.h"
#include "studio/Ffmpeg.h"
#include "studio/Filming.h"
#include "studio/Rendering.h"

#include <QGuiApplication>

#include "cli/ReplayGame.h"
#include <iostream>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr std::array<Arguments::Flag, 11> renderFlags{{
    {"output o", "FILE",
     "A .png or .jpg; for a timeline or a replay also .mp4, .webm, .gif, or frame-####.png"},
    {"no-objects", nullptr, "Leaves out the sprites and entities of a map or a level"},
    {"time", "SECONDS", "The moment that is shown, or that a film starts at (default: 0)"},
    {"frame", "N", "The frame of an Aseprite file, from 1 (default: 1)"},
    {"until", "SECONDS", "Where a film ends (default: the timeline's end)"},
    {"fps", "N", "Its frames a second (default: the timeline's own)"},
    {"size", "WxH", "The picture's size (default: a map's or a timeline's own, or 1280x720)"},
    {"quality", "NAME", "low, medium or high (default: high)"},
    {"tilted", nullptr, "Draws a map from 45 degrees above, with its heights"},
    {"game", "GAME", "The game of a replay (default: the one that it was made with)"},
    {"progress", nullptr, "Prints a line to standard error for each frame"},
}};

std::optional<double> numberOf(const Arguments& arguments, const char* flag, Arguments::Bounds bounds)
{
    const std::optional numbers = arguments.numbers(flag, {bounds});
    return numbers ? std::optional(numbers->front()) : std::nullopt;
}

FilmPlan planOf(const Arguments& arguments, const Timeline& timeline, OutputKind kind)
{
    const auto size = arguments.numbers("size", {{16, 8192}, {16, 8192}}, true)
                          .value_or(std::vector<double>{1.0 * timeline.width, 1.0 * timeline.height});
    const double length = timeline.unrolledLength();
    const double from = numberOf(arguments, "time", {0, length + instant}).value_or(0);
    const FilmPlan plan{static_cast<int>(size[0]),
                        static_cast<int>(size[1]),
                        numberOf(arguments, "fps", {1, 240}).value_or(timeline.fps),
                        from,
                        numberOf(arguments, "until", {0, length + instant}).value_or(length),
                        from};
    if (!isStill(kind) && plan.until <= plan.from)
        throw UsageError("--time must lie before --until, and before the timeline's end");
    // Its delays are hundredths of a second, and viewers slow down any that is shorter than two.
    if (kind == OutputKind::Gif && plan.fps > 50)
        throw UsageError("a GIF has at most 50 frames a second; give a lower --fps");
    return plan;
}

using Subject = std::pair<std::shared_ptr<const Game>, std::shared_ptr<const Timeline>>;

Subject subjectOfTimeline(const fs::path& file)
{
    const fs::path folder = gameOfFile(file);
    const std::shared_ptr game = loadGame(folder);
    const std::shared_ptr timeline =
        game->timelines[game->timelines.require(thingOfFile(file, folder).second, "timeline")].timeline;
    if (!timeline->replay.empty() && timeline->replayFile.empty())
        throw Error(pathText(file), "needs the replay " + inQuotes(timeline->replay) +
                                        ", which the game's folder does not have");
    return {game, timeline};
}

/// A replay is filmed as an empty timeline of its length, with it as the backdrop.
Subject subjectOfReplay(const Arguments& arguments, Process& process, const fs::path& file)
{
    const QCoreApplication application(process.argc, process.argv);
    ReplayReader reader(file);
    const std::shared_ptr game = gameOfReplay(reader, arguments).game;
    const Replay replay = reader.read(*game);
    for (const std::string& notice : replay.notices)
        std::cerr << notice << '\n';
    const auto timeline = std::make_shared<Timeline>();
    timeline->seconds =
        std::clamp(static_cast<double>(replay.script->last - replay.script->first) * secondsPerTick,
                   secondsPerTick, maxTimelineSeconds);
    timeline->replayFile = file;
    return {game, timeline};
}

void renderFilm(const Arguments& arguments, Process& process, const Subject& subject, const fs::path& output,
                OutputKind kind)
{
    const auto& [game, timeline] = subject;
    const FilmPlan plan = planOf(arguments, *timeline, kind);
    std::vector inputs = laterInputsOf(*game);
    for (const TimelineAsset& any : game->timelines) {
        for (const auto& image : any.timeline->images)
            inputs.push_back(image.second);
    }
    checkNotInput(output, process, inputs);
    if (kind > OutputKind::Sequence)
        requireFfmpeg();
    for (const Diagnostic& warning : game->warnings)
        std::cerr << warning.text() << '\n';
    const auto application = openDisplay(process.argc, process.argv, false);
    catchTermination();
    film(game, timeline, plan, qualityOf(arguments).value_or(Quality::High), output,
         [shows = arguments.has("progress")](std::int64_t done, std::int64_t all) {
             if (terminationRequested())
                 throw Error("the export was cancelled, and nothing was written");
             if (shows && done > 0)
                 std::cerr << "frame " + std::to_string(done) + " of " + std::to_string(all) + '\n';
         });
}

/// It needs no display.
void renderSprite(const Arguments& arguments, Process& process, const fs::path& output)
{
    const AsepriteFile file = readAsepriteFile(toPath(arguments.operand()));
    const Image& frame =
        file.frames[arguments.integer("frame", 1, static_cast<int>(file.frames.size())).value_or(1) - 1];
    const QImage picture(reinterpret_cast<const uchar*>(frame.pixels.data()), frame.width, frame.height,
                         QImage::Format_RGBA8888);
    const QSize size = sizeOf(arguments).value_or(picture.size());
    checkNotInput(output, process);
    const QCoreApplication application(process.argc, process.argv);
    const std::unique_ptr sink = imageSink(output);
    sink->add(picture.scaled(size));
    sink->finish();
}

void runRender(const Arguments& arguments, Process& process)
{
    if (!arguments.has("output"))
        throw UsageError("-o FILE is missing");
    const fs::path output = toPath(arguments.path("output"));
    const fs::path file = fs::weakly_canonical(fs::absolute(toPath(arguments.operand())));
    const std::optional kind = outputKindOf(output);
    const fs::path folder = gameOfFile(file);
    const bool isReplay = extensionOf(file) == ".replay";
    if (arguments.has("game") && !isReplay)
        throw UsageError("--game is for a replay");
    if (isReplay || (!folder.empty() && sortOfFile(file, folder) == "timelines")) {
        if (!kind)
            throw UsageError("-o takes a .png, .jpg, .mp4, .webm or .gif file, not " +
                             inQuotes(pathText(output)));
        return renderFilm(arguments, process,
                          isReplay ? subjectOfReplay(arguments, process, file) : subjectOfTimeline(file),
                          output, *kind);
    }
    if (!kind || !isStill(*kind))
        throw UsageError("-o takes a .png or .jpg file for all but a replay or a timeline of a game, not " +
                         inQuotes(pathText(output)));
    if (isAsepriteFile(file))
        return renderSprite(arguments, process, output);
    if (arguments.has("frame"))
        throw UsageError("--frame is for an Aseprite file; give a timeline or a model a --time");
    const RenderOptions options{!arguments.has("no-objects"), arguments.has("tilted"),
                                numberOf(arguments, "time", {0, 1e6}).value_or(0), sizeOf(arguments),
                                qualityOf(arguments).value_or(Quality::High)};
    // A fault in the file is reported whether or not there is a display.
    const std::function draw = prepareRendering(toPath(arguments.operand()), options);
    checkNotInput(output, process);
    const auto application = openDisplay(process.argc, process.argv, false);
    const std::unique_ptr sink = imageSink(output);
    sink->add(draw());
    sink->finish();
}

} // namespace

Command renderCommand()
{
    return {"render", "FILE",
            "Draws a Tiled map, an Aseprite file, a model, a replay, or a level, a structure or a timeline "
            "of a game",
            renderFlags, runRender};
}

} // namespace lapidary
