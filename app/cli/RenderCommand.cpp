#include "cli/Command.h"
#include "core/Files.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "studio/Rendering.h"

#include <QBuffer>
#include <QGuiApplication>

namespace lapidary {

namespace {

constexpr std::array<Arguments::Flag, 5> flags{{
    {"output o", "PNG", "The picture to write, as .png or .jpg"},
    {"no-objects", nullptr, "Leaves out sprites and entities"},
    {"time", "SECONDS", "The moment that animations show (default: 0)"},
    {"size", "WxH", "The picture's size (default: a map's own, or 1280x720)"},
    {"tilted", nullptr, "Draws a map from 45 degrees above, with its heights"},
}};

void run(const Arguments& arguments, Process& process)
{
    if (!arguments.has("output"))
        throw UsageError("-o PNG is missing");
    const std::filesystem::path output = toPath(arguments.path("output"));
    const std::string ending = lowerCase(pathText(output.extension()));
    if (ending != ".png" && ending != ".jpg" && ending != ".jpeg")
        throw UsageError("-o takes a .png or .jpg file, not " + inQuotes(pathText(output)));
    const RenderOptions options{!arguments.has("no-objects"), arguments.has("tilted"),
                                arguments.numbers("time", {{0, 1e6}}).value_or(std::vector{0.0}).front(),
                                sizeOf(arguments)};
    // A fault in the file is reported whether or not there is a display.
    const std::function draw = prepareRendering(toPath(arguments.operand()), options);
    const auto application = openDisplay(process.argc, process.argv, false);
    QBuffer bytes;
    if (!draw().save(&bytes, ending == ".png" ? "PNG" : "JPEG", ending == ".png" ? 80 : 92))
        throw Error(pathText(output) + ": cannot be written: the picture could not be encoded");
    writeFileAtomically(output, bytes.data().toStdString());
}

} // namespace

Command renderCommand()
{
    return {"render", "FILE", "Draws a Tiled map, or a level or a structure of a game", flags, run};
}

} // namespace lapidary
