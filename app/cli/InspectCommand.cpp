#include "authoring/exchange/Exchange.h"
#include "authoring/exchange/MapConventions.h"
#include "cli/Command.h"
#include "core/Files.h"
#include "formats/Aseprite.h"
#include "formats/Json.h"
#include "formats/ModelFile.h"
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

void describe(const ModelFile& file, bool asJson)
{
    for (const std::string& note : file.notes)
        std::cerr << note << '\n';
    QJsonArray clips;
    std::string clipLines;
    for (const Clip& clip : file.model.clips) {
        const double seconds = std::round(clip.seconds * 1000.0) / 1000;
        clips.append(QJsonObject{{QStringLiteral("name"), QString::fromStdString(clip.name)},
                                 {QStringLiteral("seconds"), seconds}});
        clipLines += "  " + inQuotes(clip.name) + ": " + numberText(seconds) + " s\n";
    }
    QStringList nodes;
    for (const ModelNode& node : file.model.nodes) {
        if (!node.name.empty())
            nodes.append(QString::fromStdString(node.name));
    }
    if (!asJson) {
        return printText("format: gltf\ntriangles: " + std::to_string(file.triangles) + "\njoints: " +
                         std::to_string(file.skinJoints) + "\nnodes: " + nodes.join(u", ").toStdString() +
                         "\nanimations: " + std::to_string(clips.size()) + "\n" + clipLines);
    }
    printJson({{QStringLiteral("format"), QStringLiteral("gltf")},
               {QStringLiteral("triangles"), static_cast<qint64>(file.triangles)},
               {QStringLiteral("joints"), static_cast<qint64>(file.skinJoints)},
               {QStringLiteral("nodes"), QJsonArray::fromStringList(nodes)},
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

Facts factsOfSprite(const std::filesystem::path& path)
{
    const AsepriteFile file = readAsepriteFile(path);
    QJsonArray tags;
    for (const AsepriteFile::Tag& tag : file.tags)
        tags.append(QString::fromStdString(tag.name));
    return {{"format", QStringLiteral("aseprite")},
            {"width", file.frames[0].width},
            {"height", file.frames[0].height},
            {"frames", static_cast<qint64>(file.frames.size())},
            {"layers", static_cast<qint64>(file.layers)},
            {"tags", tags}};
}

Facts factsOfLdtk(const std::filesystem::path& path)
{
    Task task;
    QJsonArray values;
    QJsonArray levels;
    for (const IntGridValue& value : readIntGridValues(path))
        values.append(QString::fromStdString(value.label()));
    const LdtkProject project = readLdtk(path, {}, usualFlagOf, task);
    for (const LdtkProject::Level& level : project.levels)
        levels.append(fromPath(level.map->file.stem()));
    return {{"format", QStringLiteral("ldtk")}, {"levels", levels}, {"values", values}};
}

Facts factsOf(const std::filesystem::path& path, ForeignKind kind)
{
    switch (kind) {
    case ForeignKind::Tiled:
        return factsOfTiled(path);
    case ForeignKind::Ldtk:
        return factsOfLdtk(path);
    case ForeignKind::Sprite:
        return factsOfSprite(path);
    case ForeignKind::World:
        return {{"format", QStringLiteral("tiled")},
                {"kind", QStringLiteral("world")},
                {"maps",
                 static_cast<qint64>(readTiledWorld(readFile(path, maxJsonMiB), wholePath(path)).size())}};
    default:
        return factsOfVoxels(path);
    }
}

void runInspect(const Arguments& arguments, Process& process)
{
    const QCoreApplication application(process.argc, process.argv);
    const std::filesystem::path path = toPath(arguments.operand());
    const ForeignKind kind = kindOfForeign(path);
    if (kind == ForeignKind::Model)
        return describe(readModel(path), arguments.has("json"));
    const Facts facts = factsOf(path, kind);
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
    return {"inspect", "FILE", "Checks and describes a Tiled, LDtk, Aseprite, .vox, .schem or glTF file",
            inspectFlags, runInspect};
}

} // namespace lapidary
