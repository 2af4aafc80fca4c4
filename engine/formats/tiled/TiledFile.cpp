#include "formats/tiled/TiledFile.h"

#include "core/Files.h"
#include "formats/ldtk/AutoRulesFile.h"
#include "formats/tiled/Forms.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledProject.h"
#include "tiles/TileMap.h"

namespace lapidary {

namespace {

namespace fs = std::filesystem;

void checkNumbers(const TiledNode& node)
{
    if (!node.isLayer() && !isAmong(node.tag, " map tileset tile object frame image tileoffset "))
        return;
    for (const auto& [name, value] : node.attributes) {
        if (isAmong(name, jsonNumbers) && !parseNumber(value))
            throw Error(inQuotes(name) + " must be a number, not " + inQuotes(value));
    }
}

void checkMap(const TiledNode& map)
{
    const std::vector<std::string> names(MapGrid::orientationNames.begin(), MapGrid::orientationNames.end());
    if (map.get("orientation") == "oblique")
        throw Error(
            "is an oblique map, which Lapidary does not draw; make it orthogonal in Tiled's map properties");
    if (std::ranges::find(names, lowerCase(map.get("orientation"))) == names.end())
        throw Error(noSuch("orientation", map.get("orientation"), names));
    for (const char* name : {"tilewidth", "tileheight"}) {
        if (map.integer(name) < 1 || map.integer(name) > maxTileImageSide)
            throw Error(inQuotes(name) + " must be from 1 to " + std::to_string(maxTileImageSide));
    }
    const TilePos size{map.integer("width"), map.integer("height")};
    if (!map.flag("infinite") && (std::min(size.x, size.y) < 0 || std::max(size.x, size.y) > tileLimit ||
                                  std::int64_t{size.x} * size.y > maxLayerCells))
        throw Error("the map is " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    " cells, and the limit is " + std::to_string(maxLayerCells));
    if (const double format = parseNumber(map.propertyText(formatProperty).value_or("")).value_or(1);
        format > mapFormat)
        throw Error("the file has format " + numberText(format) +
                    ", and this version of Lapidary reads up to " + std::to_string(mapFormat));
}

class Loader {
public:
    explicit Loader(const TiledAccess& access)
        : m_access(access), m_budget(access.task ? *access.task : m_ownTask)
    {
    }

    std::vector<MissingFile> missing;

    /// `wanted` is the tag of its root, or empty for any.
    NodeRef load(const fs::path& path, const std::string& wanted)
    {
        const std::string name = pathText(path);
        TiledNode root;
        {
            const std::string bytes = bytesOf(path);
            const std::size_t first = bytes.find_first_of("<{");
            if (first == std::string::npos)
                throw Error(name, 1, "is neither XML nor JSON");
            root = bytes[first] == '<' ? parseTiledXml(bytes, name, m_budget)
                                       : parseTiledJson(bytes, name, m_budget);
        }
        if (wanted.empty() ? !isAmong(root.tag, " map tileset template ") : root.tag != wanted)
            throw Error(name, 1, "is not a Tiled " + (wanted.empty() ? "map, tileset or template" : wanted));
        root.file = path;
        // The tileset of a file of its own names no other, or files could name each other for ever.
        if (root.tag == "tileset")
            root.erase("source");
        resolve(root, path, root.tag);
        if (root.tag == "map")
            root.classes = readClassesOf(root, m_access);
        return std::make_shared<const TiledNode>(std::move(root));
    }

private:
    [[nodiscard]] std::string bytesOf(const fs::path& path) const
    {
        return m_access.read ? m_access.read(path) : readFile(path, maxTiledMiB);
    }

    void resolve(TiledNode& node, const fs::path& file, const std::string& rootTag)
    {
        try {
            checkNumbers(node);
            if (node.tag == "map") {
                checkMap(node);
                node.cells = parseHeights(node.propertyText(heightsProperty).value_or(""));
                node.removeProperty(heightsProperty);
            }
        } catch (const Error& error) {
            throw Error(error.causeAt(pathText(file), node.line));
        }
        for (NodeRef& child : node.children) {
            TiledNode copy = *child;
            resolve(copy, file, rootTag);
            child = std::make_shared<const TiledNode>(std::move(copy));
        }
        if (const char* attribute = node.pathAttribute();
            attribute && node.get(attribute).find("://") == std::string::npos) {
            std::string text = node.get(attribute);
            std::ranges::replace(text, '\\', '/');
            node.set(attribute,
                     pathText(findInAnyCase((file.parent_path() / pathFromText(text)).lexically_normal())));
        }
        const bool namesRules = node.tag == "property" && node.pathAttribute() &&
                                sameName(node.get("name"), rulesProperty) && rootTag == "map";
        if (node.tag == "image" || namesRules ||
            (node.pathAttribute() &&
             (node.tag == "tileset" ? rootTag != "tileset" : node.tag == "object" && rootTag == "map")))
            follow(node, file);
    }

    void follow(TiledNode& node, const fs::path& file)
    {
        const std::string path = node.pathAttribute() ? node.get(node.pathAttribute()) : "";
        if (path.empty() && !node.child("data"))
            return;
        try {
            if (m_access.find && !path.empty())
                static_cast<void>(m_access.find(pathFromText(path)));
            if (node.tag == "image") {
                auto known = path.empty() ? m_sizes.end() : m_sizes.find(path);
                node.pixels = m_sizes[path] =
                    known == m_sizes.end() ? measureTiledImage(node) : known->second;
                return;
            }
            if (std::error_code ignored; !fs::is_regular_file(pathFromText(path), ignored))
                throw Error(path, "does not exist");
        } catch (const Error& error) {
            if (std::ranges::find(missing, path, &MissingFile::path) != missing.end())
                return;
            Diagnostic warning = error.causeAt(pathText(file), node.line).asWarning();
            warning.code = Diagnostic::Code::MissingFile;
            warning.fix = {path};
            missing.push_back({std::move(warning), path});
            return;
        }
        NodeRef& linked = m_linked[node.tag + path];
        if (!linked && node.tag == "property")
            linked = readAutoRules(bytesOf(pathFromText(path)), pathFromText(path));
        linked = linked ? linked : load(pathFromText(path), node.tag == "object" ? "template" : "tileset");
        node.linked = linked;
    }

    const TiledAccess& m_access;
    Task m_ownTask;
    TiledBudget m_budget;
    std::map<std::string, NodeRef> m_linked;
    std::map<std::string, TilePos> m_sizes;
};

TiledNode withRelativePaths(TiledNode node, const fs::path& folder)
{
    if (const char* attribute = node.pathAttribute()) {
        const fs::path relative = pathFromText(node.get(attribute)).lexically_relative(folder);
        if (const std::u8string text = relative.generic_u8string(); !text.empty())
            node.set(attribute, {text.begin(), text.end()});
    }
    for (NodeRef& child : node.children)
        child = std::make_shared<const TiledNode>(withRelativePaths(*child, folder));
    return node;
}

} // namespace

fs::path findInAnyCase(const fs::path& path)
{
    std::error_code error;
    if (fs::exists(path, error) || !path.has_relative_path())
        return path;
    const fs::path folder = findInAnyCase(path.parent_path());
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        if (sameName(pathText(entry->path().filename()), pathText(path.filename())))
            return entry->path();
    }
    return path;
}

bool isTiledFile(const fs::path& path)
{
    return isAmong(extensionOf(path), " .tmx .tmj .tsx .tsj .tx .tj ");
}

TiledFile readTiled(const fs::path& path, const TiledAccess& access)
{
    Loader loader(access);
    NodeRef root = loader.load(fs::absolute(path).lexically_normal(), {});
    return {std::move(root), std::move(loader.missing)};
}

std::string tiledBytes(const TiledNode& root)
{
    if (root.rules)
        return autoRulesJson(*root.rules);
    TiledNode stored = withRelativePaths(root, root.file.parent_path());
    if (const std::string heights = heightsText(root.cells); !heights.empty())
        stored.setProperty(heightsProperty, "string", heights);
    std::string bytes =
        isAmong(extensionOf(root.file), " .tmj .tsj .tj .json ") ? tiledJsonOf(stored) : tiledXmlOf(stored);
    if (bytes.size() > maxTiledMiB << 20)
        throw Error(pathText(root.file),
                    "would be larger than the limit of " + std::to_string(maxTiledMiB) + " MiB");
    return bytes;
}

} // namespace lapidary
