#include "authoring/exchange/AssetCollector.h"
#include "authoring/exchange/MapConventions.h"
#include "authoring/exchange/NoteList.h"
#include "content/CoreComponents.h"
#include "content/Game.h"
#include "content/MapChecks.h"
#include "content/MapLevel.h"
#include "core/About.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxNewPrefabs = 4096;

/// What a map that has our conventions still lacks, or does not show as Tiled does.
void addRemarks(const NodeRef& root, std::set<std::string>& seenImages, std::vector<std::string>& notes)
{
    const auto map = std::make_shared<const TileMap>(root);
    BlockTable blocks;
    const MapLevel level = about(root->file, [&] { return MapLevel(map, blocks); });
    if (level.footprints().kinds.size() == 1)
        notes.push_back(std::string("It has no walls, so the player ") +
                        (map->isSideView() ? "falls out of it" : "walks through everything") +
                        ". Give the property `solid` to the layers, tiles or objects that block.");
    DiagnosticList warnings;
    checkMapProperties(*map, warnings);
    checkMapImages(*map, seenImages, warnings);
    for (const Diagnostic& warning : warnings)
        notes.push_back("`check` will report: " + warning.message);
    for (const MapLayer& layer : map->layers()) {
        if (!isAmong(layerModes[layer.mode], " normal add multiply screen exclusion "))
            notes.push_back("The blend mode " + inQuotes(layerModes[layer.mode]) + " is drawn only roughly.");
    }
    for (const TileMap::UsedTileset& used : map->tilesets()) {
        if (used.tileset->columnsInImage() > used.tileset->columns())
            notes.push_back("The image of " + inQuotes(used.tileset->name()) +
                            " has become wider than the tileset's " +
                            std::to_string(used.tileset->columns()) +
                            " columns. Its tiles keep their places; to use the new ones, open the map in "
                            "Tiled, which renumbers them.");
    }
}

/// Brings maps into a game, with what they name in assets/maps/NAME.
class MapImporter {
public:
    MapImporter(const fs::path& game, const ImportOptions& options, Task& task)
        : collector(wholePath(fileInGame(game, "assets/maps")) / pathFromText(options.name), false, task),
          loaded(readGameLeniently(game, {}, {}).first), m_view(options.view)
    {
    }

    /// Whether the game starts on a side view.
    [[nodiscard]] bool isPlatformer() const
    {
        const Level* first = loaded->firstLevel ? &loaded->level(*loaded->firstLevel) : nullptr;
        return first && first->map && first->map->isSideView();
    }

    void add(const NodeRef& source, const fs::path& to, const fs::path& trusted = {})
    {
        if (source->tag != "map")
            throw Error(pathText(source->file), 1, "is not a map");
        std::vector<std::string> notes;
        // A map that comes from one of our games has said all that it means.
        NodeRef root = withView(source, notes);
        root = source->property(formatProperty) ? root : withOurConventions(root, notes);
        root = editNode(root, {}, [](TiledNode& map) {
            map.setProperty(formatProperty, "int", std::to_string(mapFormat));
            if (map.classes)
                map.setProperty(projectProperty, "file", pathText(map.classes->file));
        });
        if (root->classes)
            notes.push_back("Its classes come from " + pathText(root->classes->file.filename()) +
                            ", which is copied with it.");
        addRemarks(root, m_seenImages, notes);
        for (const std::string& note : notes)
            m_notes.add(pathText(to.stem()), note);
        collector.add(root, to, trusted);
        ++m_count;
    }

    /// Gives the bytes of a file that maps name, and that is on no disk.
    void provide(const fs::path& path, const std::string& bytes)
    {
        m_seenImages.insert(pathText(path));
        collector.provide(path, bytes);
    }

    Import finish()
    {
        Import import = collector.finish();
        m_notes.appendTo(import.notes, m_count > 1);
        return import;
    }

    AssetCollector collector;
    std::shared_ptr<const Game> loaded;

private:
    NodeRef withView(const NodeRef& root, std::vector<std::string>& notes) const
    {
        const bool follows = m_view.empty() && isPlatformer() && !root->property("view") &&
                             !root->property(formatProperty) && root->get("orientation") == "orthogonal" &&
                             !root->flag("infinite") && root->integer("height") <= maxSideMapRows;
        if (follows)
            notes.emplace_back("It is played from the side, as the game's first level is.");
        return m_view.empty() && !follows ? root : editNode(root, {}, [&](TiledNode& map) {
            map.setProperty("view", "string", follows ? "side" : m_view);
        });
    }

    std::string m_view;
    std::set<std::string> m_seenImages;
    NoteList m_notes;
    std::size_t m_count = 0;
};

fs::path freeLevelFolder(const fs::path& game, const std::string& name)
{
    fs::path folder = wholePath(fileInGame(game, "levels")) / pathFromText(name);
    checkFreeFolder(folder);
    return folder;
}

/// Gives each map its file in the game, in place of its source.
Import importListedMaps(std::span<WorldMap> maps, const fs::path& folder, const fs::path& game,
                        const ImportOptions& options, Task& task)
{
    const fs::path levels = freeLevelFolder(game, options.name);
    MapImporter importer(game, options, task);
    std::map<fs::path, fs::path> places;
    std::set<std::string> taken;
    for (WorldMap& map : maps) {
        map.file = findInAnyCase(map.file);
        const std::string stem = pathText((levels / pathInGameFor(map.file, folder)).replace_extension());
        std::string name = stem;
        for (int count = 2; !places.contains(map.file) && !taken.insert(foldCase(name)).second; ++count)
            name = stem + '-' + std::to_string(count);
        importer.collector.expect(
            map.file,
            places.try_emplace(map.file, pathFromText(name + (isJsonName(map.file) ? ".tmj" : ".tmx")))
                .first->second);
    }
    for (std::size_t done = 0; WorldMap & map : maps) {
        task.step(done++, maps.size(), pathText(map.file.filename()));
        const NodeRef root = readTiled(map.file, {.task = &task}).root;
        importer.add(root, map.file = places.at(map.file), folder);
        map.size = map.size == Vec2(0) ? TileMap(root).pictureBounds().size() : map.size;
    }
    return importer.finish();
}

/// The property's name as `component.field`, if one of the game's own components of a prefab has such a field
/// for it.
std::string fieldFor(const TiledNode& property, const Prefab& prefab, const Game& game)
{
    using Kind = ValueType::Kind;
    static const std::map<std::string, std::vector<Kind>> fitting{
        {"", {Kind::Text, Kind::Item}},
        {"bool", {Kind::Flag}},
        {"int", {Kind::Integer, Kind::Number}},
        {"float", {Kind::Number}},
        {"color", {Kind::Vector, Kind::Text}},
        {"list", {Kind::List}},
        {"class", {Kind::Record}},
        {"object", {Kind::Entity, Kind::Vector, Kind::List, Kind::Text}}};
    for (const auto& entry : prefab.components) {
        const ValueType& component = game.components[entry.first];
        for (const ValueType& field :
             entry.first < engineComponentTypes().size() ? std::span<const ValueType>() : component.parts) {
            if (sameName(field.name, property.get("name")) &&
                std::ranges::count(fitting.at(property.get("type")), field.kind) > 0)
                return component.name + '.' + field.name;
        }
    }
    return property.get("name");
}

/// An LDtk entity is made from the game's prefab of its name. `lacking` gets the names of those that it has
/// not.
TiledNode withPrefabs(TiledNode node, const Game& game, std::set<std::string>& linked,
                      std::set<std::string>& lacking)
{
    if (node.tag != "object") {
        for (NodeRef& child : node.children)
            child = child->isLayer() || child->tag == "object"
                        ? std::make_shared<const TiledNode>(withPrefabs(*child, game, linked, lacking))
                        : child;
        return node;
    }
    const std::string kind = node.propertyText("prefab").value_or(node.get("type"));
    const std::optional index = game.prefabs.indexOf(kind);
    if (kind.empty() || kind == "path" || index == game.player)
        return node;
    if (!index) {
        if (node.property("prefab") || !isMarkerClass(kind))
            node.setProperty("prefab", "string", *lacking.insert(fileNameFor(kind)).first);
        return node;
    }
    linked.insert(kind);
    node.editChild("properties", [&](TiledNode& list) {
        for (NodeRef& property : list.children)
            property = editNode(property, {}, [&](TiledNode& own) {
                own.set("name", fieldFor(own, game.prefabs[*index], game));
            });
    });
    node.setProperty("prefab", "string", game.prefabs[*index].name);
    return node;
}

bool namesValue(const std::string& given, const IntGridValue& value)
{
    const std::string number = std::to_string(value.number);
    return sameName(given, value.name) || given == number || sameName(given, value.layer) ||
           sameName(given, value.label()) || sameName(given, value.layer + ':' + number);
}

void checkSolidValues(const fs::path& file, std::span<const std::string> solid)
{
    const std::vector values = readIntGridValues(file);
    std::vector<std::string> labels;
    std::ranges::transform(values, std::back_inserter(labels), &IntGridValue::label);
    for (const std::string& given : solid) {
        if (std::ranges::none_of(values, [&](const IntGridValue& value) { return namesValue(given, value); }))
            throw Error(pathText(file), noSuch("IntGrid value", given, labels));
    }
}

} // namespace

Import importTiled(const fs::path& file, const fs::path& game, const ImportOptions& options, Task& task)
{
    const NodeRef root = readTiled(file, {.task = &task}).root;
    task.report(0.5);
    const bool isMap = root->tag == "map";
    const fs::path folder = wholePath(fileInGame(game, isMap ? "levels" : "assets/tilesets"));
    const fs::path to = folder / pathFromText(options.name + tiledEndingOf(*root, isJsonName(file)));
    if (std::error_code ignored; fs::exists(to, ignored))
        throw Error(pathText(to), "exists already; choose another name");
    if (isMap) {
        checkFreeName(folder, options.name);
        MapImporter importer(game, options, task);
        importer.add(root, to);
        return importer.finish();
    }
    std::vector<std::string> notes;
    AssetCollector collector(folder, false, task);
    collector.add(withOurConventions(root, notes), to);
    Import import = collector.finish();
    import.notes.insert(import.notes.end(), notes.begin(), notes.end());
    return import;
}

Import importTiledMaps(std::span<const fs::path> files, const fs::path& folder, const fs::path& game,
                       const ImportOptions& options, Task& task)
{
    std::vector<WorldMap> maps;
    std::ranges::transform(files, std::back_inserter(maps),
                           [](const fs::path& file) { return WorldMap{file}; });
    return importListedMaps(maps, folder, game, options, task);
}

Import importTiledWorld(const fs::path& file, const fs::path& game, const ImportOptions& options, Task& task)
{
    std::vector maps = readTiledWorld(readFile(file, maxJsonMiB), file);
    if (maps.empty())
        throw Error(pathText(file), "lists no maps, and its patterns match none");
    Import import = importListedMaps(maps, file.parent_path(), game, options, task);
    const fs::path world = freeLevelFolder(game, options.name) / pathFromText(options.name + ".world");
    import.changes[world] = tiledWorldBytes(maps, world);
    return import;
}

Import importLdtk(const fs::path& file, const fs::path& game, const ImportOptions& options, Task& task)
{
    const fs::path levels = freeLevelFolder(game, options.name);
    if (options.solid)
        checkSolidValues(file, *options.solid);
    std::map<std::string, std::set<std::string>> labelsByFlag;
    const FlagOfValue flagOf = [&](const IntGridValue& value) {
        std::string flag = usualFlagOf(value);
        if (options.solid && std::ranges::any_of(*options.solid, [&](const std::string& given) {
                return namesValue(given, value);
            }))
            flag = "solid";
        else if (options.solid && flag == "solid")
            flag.clear();
        labelsByFlag[flag].insert(value.label());
        return flag;
    };
    const LdtkProject project = readLdtk(file, options.name + '/', flagOf, task);

    MapImporter importer(game, options, task);
    for (const auto& [path, bytes] : project.generated)
        importer.provide(path, bytes);
    std::map<fs::path, std::vector<WorldMap>> worlds;
    std::set<std::string> linked;
    std::set<std::string> lacking;
    for (const LdtkProject::Level& level : project.levels) {
        const fs::path to = levels / level.map->file.filename();
        importer.add(
            std::make_shared<const TiledNode>(withPrefabs(*level.map, *importer.loaded, linked, lacking)),
            to);
        worlds[levels / pathFromText((level.world.empty() ? options.name : level.world) + ".world")]
            .push_back({to, level.corner, level.size});
    }

    Import import = importer.finish();
    for (const auto& [path, maps] : worlds)
        import.changes[path] = tiledWorldBytes(maps, path);
    for (const auto& [flag, labels] : labelsByFlag)
        import.notes.push_back("These IntGrid values " +
                               (flag.empty() ? "do not block" : "are `" + flag + '`') + ": " +
                               listInQuotes(labels) + '.');
    if (!linked.empty())
        import.notes.push_back(
            "These entities are made from the game's prefabs of their names: " + listInQuotes(linked) + '.');
    if (lacking.size() > maxNewPrefabs)
        throw Error(pathText(file),
                    "needs more than the limit of " + std::to_string(maxNewPrefabs) + " new prefabs");
    for (const std::string& name : lacking) {
        if (!importer.loaded->prefabs.find(name))
            import.changes[fileInGame(game, "prefabs") / pathFromText(name + ".json")] =
                "{\n    \"format\": 1,\n    \"components\": {\n    }\n}\n";
    }
    if (!lacking.empty())
        import.notes.push_back("These entities have new, empty prefabs for you to fill in: " +
                               listInQuotes(lacking) + ". Rules read their fields with `game.objects`.");
    if (options.view.empty() && !importer.isPlatformer())
        import.notes.emplace_back(
            "It is played from above. For a platformer, import it with the view `side`.");
    if (project.levels.size() > 1)
        import.notes.push_back("Its " + std::to_string(project.levels.size()) + " levels are in levels/" +
                               options.name + ". Players walk from one to the next where they adjoin.");
    import.notes.insert(import.notes.end(), project.notes.begin(), project.notes.end());
    return import;
}

} // namespace lapidary
