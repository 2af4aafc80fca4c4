#include "cli/Command.h"
#include "core/Files.h"
#include "formats/Gltf.h"
#include "platform/GameLocation.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace lapidary {

namespace {

constexpr std::array<Arguments::Flag, 1> flags{{{"json", nullptr, "Prints the result as JSON"}}};

void describe(const GltfModel& file, bool asJson)
{
    QJsonArray clips;
    std::string clipLines;
    for (const Clip& clip : file.model.clips) {
        const double seconds = std::round(clip.seconds * 1000.0) / 1000;
        clips.append(QJsonObject{{QStringLiteral("name"), QString::fromStdString(clip.name)},
                                 {QStringLiteral("seconds"), seconds}});
        clipLines += "  " + inQuotes(clip.name) + ": " + numberText(seconds) + " s\n";
    }
    if (!asJson) {
        return printText("format: gltf\ntriangles: " + std::to_string(file.triangles) +
                         "\njoints: " + std::to_string(file.skinJoints) +
                         "\nanimations: " + std::to_string(clips.size()) + "\n" + clipLines);
    }
    printJson({{QStringLiteral("format"), QStringLiteral("gltf")},
               {QStringLiteral("triangles"), static_cast<qint64>(file.triangles)},
               {QStringLiteral("joints"), static_cast<qint64>(file.skinJoints)},
               {QStringLiteral("animations"), clips.size()},
               {QStringLiteral("clips"), clips}});
}

void run(const Arguments& arguments, Process& process)
{
    const QCoreApplication application(process.argc, process.argv);
    const std::filesystem::path path = toPath(arguments.operand());
    const std::string ending = lowerCase(pathText(path.extension()));
    if (ending != ".gltf" && ending != ".glb")
        throw Error(pathText(path) + ": only .gltf and .glb files can be inspected");
    describe(readGltf(path), arguments.has("json"));
}

} // namespace

Command inspectCommand()
{
    return {"inspect", "FILE", "Checks and describes a glTF model", flags, run};
}

} // namespace lapidary
