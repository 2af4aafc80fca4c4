#include "authoring/exchange/Exchange.h"
#include "cli/Command.h"
#include "core/Files.h"
#include "formats/Gltf.h"
#include "formats/tiled/TiledFile.h"
#include "platform/GameLocation.h"
#include "tiles/TileMap.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <iostream>

namespace lapidary {

namespace {

constexpr std::array<Arguments::Flag, 1> inspectFlags{{{"json", nullptr, "Prints the result as JSON"}}};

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

using Facts = std::vector<std::pair<const char*, QJsonValue>>;

Facts factsOfTiled(const std::filesystem::path& path)
{
    const TiledFile file = readTiled(path);
    for (const MissingFile& missing : file.missing)
        std::cerr << missing.warning.text() << '\n';
    Facts facts{{"format", QStringLiteral("tiled")},
                {"kind", QString::fromStdString(file.root->tag)},
                {"missing", static_cast<qint64>(file.missing.size())}};
    if (file.root->tag == "tileset")
        facts.emplace_back("tiles", static_cast<qint64>(Tileset(file.root).ids().size()));
    if (file.root->tag != "map")
        return facts;
    const TileMap map(file.root);
    qint64 tileLayers = 0;
    qint64 tiles = 0;
    qint64 objects = 0;
    for (const MapLayer& layer : map.layers()) {
        tileLayers += layer.node->tag == "layer" ? 1 : 0;
        tiles += layer.node->cells.count();
        objects += std::ssize(*layer.objects);
    }
    facts.insert(
        facts.end(),
        {{"orientation",
          QLatin1String(MapGrid::orientationNames[static_cast<std::size_t>(map.grid().orientation())])},
         {"infinite", map.isInfinite()},
         {"width", file.root->integer("width")},
         {"height", file.root->integer("height")},
         {"tilesets", static_cast<qint64>(map.tilesets().size())},
         {"tileLayers", tileLayers},
         {"tiles", tiles},
         {"objects", objects}});
    return facts;
}

Facts factsOfVoxels(const std::filesystem::path& path)
{
    const std::string bytes = readFile(path, maxVoxelFileMiB);
    const auto sizeOfModel = [](const VoxelModel& model) {
        return QJsonArray{model.size.x, model.size.y, model.size.z};
    };
    Task task;
    if (sameName(pathText(path.extension()), ".vox")) {
        const VoxFile file = readVox(bytes, pathText(path), task);
        return {{"format", QStringLiteral("vox")},
                {"models", static_cast<qint64>(file.models)},
                {"instances", static_cast<qint64>(file.instances)},
                {"voxels", static_cast<qint64>(file.voxels)},
                {"colours", static_cast<qint64>(file.scene.kinds.size())},
                {"size", sizeOfModel(file.scene)}};
    }
    const SchemFile file = readSchem(bytes, pathText(path), task);
    return {{"format", QStringLiteral("schem")},
            {"version", file.version},
            {"size", sizeOfModel(file.model)},
            {"palette", static_cast<qint64>(file.paletteSize)},
            {"blocks", static_cast<qint64>(file.model.voxels.size())}};
}

void runInspect(const Arguments& arguments, Process& process)
{
    const QCoreApplication application(process.argc, process.argv);
    const std::filesystem::path path = toPath(arguments.operand());
    const ForeignKind kind = kindOfForeign(path);
    if (kind == ForeignKind::Model)
        return describe(readGltf(path), arguments.has("json"));
    const Facts facts = kind == ForeignKind::Tiled ? factsOfTiled(path) : factsOfVoxels(path);
    QJsonObject object;
    std::string text;
    for (const auto& [key, value] : facts) {
        object.insert(QLatin1String(key), value);
        text +=
            key +
            (": " + (value.isArray()
                         ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                         : value.toVariant().toString())
                        .toStdString()) +
            '\n';
    }
    arguments.has("json") ? printJson(object) : printText(text);
}

} // namespace

Command inspectCommand()
{
    return {"inspect", "FILE", "Checks and describes a Tiled, .vox, .schem or glTF file", inspectFlags,
            runInspect};
}

} // namespace lapidary
