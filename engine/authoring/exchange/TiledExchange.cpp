#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "content/Reading.h"
#include "core/Files.h"
#include "formats/Gltf.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"

#include <set>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

fs::path whole(const fs::path& path)
{
    return fs::absolute(path).lexically_normal();
}

std::string endingOf(const TiledNode& root, bool json)
{
    const std::string stem = root.tag == "map" ? ".tm" : (root.tag == "tileset" ? ".ts" : ".t");
    return stem + (json ? 'j' : 'x');
}

bool isJsonName(const fs::path& file)
{
    return isAmong(extensionOf(file), " .tmj .tsj .tj .json ");
}

/// Copies a Tiled file to a new place, and all that it refers to into one folder.
class AssetCollector {
public:
    /// With `replaces`, the folder is the root's own, and what is in it may be written over.
    AssetCollector(fs::path folder, bool replaces, Task& task)
        : m_folder(std::move(folder)), m_replaces(replaces), m_task(task)
    {
    }

    /// A property may name a file in `trusted`, which is at first the folder of the root.
    Import run(const NodeRef& root, const fs::path& to, const fs::path& trusted = {})
    {
        m_from = trusted.empty() ? root->file.parent_path() : trusted;
        m_places[root->file] = m_result.file = to;
        m_taken.insert(foldCase(pathText(to)));
        write(*root, to);
        // An import may find a file in its place already, and then changes nothing.
        for (const auto& [source, place] : m_places) {
            if (m_replaces && isSameFile(source, place))
                throw Error(pathText(place),
                            "is one of the files that are exported, so it is not written over");
        }
        return std::move(m_result);
    }

    /// A file that is there already with these bytes is used as it is.
    fs::path placeFor(const fs::path& file, const std::optional<std::string>& bytes)
    {
        const std::string ending =
            m_json && isTiledFile(file) ? jsonEnding(file) : pathText(file.extension());
        for (int count = 1;; ++count) {
            fs::path path = m_folder / pathFromText(pathText(file.stem()) +
                                                    (count == 1 ? "" : '-' + std::to_string(count)) + ending);
            std::error_code ignored;
            if ((m_replaces || !fs::exists(path, ignored) || (bytes && bytesOnDisk(path) == bytes)) &&
                m_taken.insert(foldCase(pathText(path))).second)
                return path;
        }
    }

    void useJson() { m_json = true; }

private:
    static std::string jsonEnding(const fs::path& file)
    {
        std::string ending = extensionOf(file);
        ending.back() = 'j';
        return ending;
    }

    void write(const TiledNode& root, const fs::path& to)
    {
        TiledNode copy = moved(root, root);
        copy.file = to;
        m_task.check();
        m_result.changes[to] = tiledBytes(copy);
    }

    TiledNode moved(TiledNode node, const TiledNode& root)
    {
        m_task.check();
        for (NodeRef& child : node.children)
            child = std::make_shared<const TiledNode>(moved(*child, root));
        const char* attribute = node.pathAttribute();
        if (attribute && node.get(attribute).find("://") == std::string::npos)
            node.set(attribute, pathText(placeOf(node, pathFromText(node.get(attribute)), root)));
        return node;
    }

    fs::path placeOf(const TiledNode& node, const fs::path& file, const TiledNode& root)
    {
        if (const auto known = m_places.find(file); known != m_places.end())
            return known->second;
        // A property may name any file at all, so a stranger's map must not copy the user's own files.
        std::error_code ignored;
        const bool isOurs = node.tag == "image" ? node.pixels.x > 0
                                                : node.tag != "tileset" && node.tag != "object" &&
                                                      liesInside(fs::weakly_canonical(file, ignored),
                                                                 fs::weakly_canonical(m_from, ignored));
        const std::optional bytes = isOurs ? bytesOnDisk(file) : std::nullopt;
        if (!bytes && node.tag != "image" && node.tag != "tileset" && node.tag != "object") {
            m_result.notes.push_back(pathText(root.file.filename()) + " has a property that names " +
                                     pathText(file) +
                                     ", which is missing or outside its folder. It is not copied, and the "
                                     "property stays as it is.");
            return file.lexically_relative(root.file.parent_path());
        }
        // Under its own ending, a tileset or a template is found by whatever looks for those.
        const bool isBare = node.linked && !isTiledFile(file);
        fs::path place = m_places[file] = placeFor(
            isBare ? fs::path(file).replace_extension(endingOf(*node.linked, isJsonName(file))) : file,
            bytes);
        if (node.linked)
            write(*node.linked, place);
        else if (bytes)
            m_result.changes[place] = bytes;
        else
            m_result.notes.push_back(pathText(root.file.filename()) + " names " + pathText(file) +
                                     ", which is missing or unreadable. It is looked for at " +
                                     pathText(place) + '.');
        return place;
    }

    fs::path m_folder;
    bool m_replaces;
    Task& m_task;
    bool m_json = false;
    fs::path m_from;
    std::map<fs::path, fs::path> m_places;
    std::set<std::string> m_taken;
    Import m_result;
};

} // namespace

ForeignKind kindOfForeign(const fs::path& file)
{
    const std::string ending = extensionOf(file);
    if (isTiledFile(file) || ending == ".json" || ending == ".xml")
        return ForeignKind::Tiled;
    if (isAmong(ending, " .vox .schem .schematic "))
        return ForeignKind::Voxels;
    if (ending == ".gltf" || ending == ".glb")
        return ForeignKind::Model;
    throw Error(pathText(file), "is none of the kinds that Lapidary reads: Tiled's .tmx, .tsx, .tx and "
                                "their JSON forms, .vox, .schem, .gltf and .glb");
}

fs::path pathInField(const std::string& text)
{
    if (text.empty())
        throw Error("choose a file or a folder first");
    return whole(pathFromText(text));
}

std::string nameForFile(const fs::path& file)
{
    return fileNameFor(pathText(file.stem()));
}

void checkFreeName(const fs::path& folder, const std::string& name)
{
    checkNewName(name);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored;
            !entry->is_directory(ignored) && sameName(pathText(entry->path().stem()), name))
            throw Error(pathText(entry->path()), "exists already; choose another name");
    }
}

Import importTiled(const fs::path& file, const fs::path& game, const std::string& name, Task& task)
{
    checkNewName(name);
    NodeRef root = readTiled(file, {.task = &task}).root;
    task.report(0.5);
    const bool isMap = root->tag == "map";
    const fs::path folder = whole(fileInGame(game, isMap ? "levels" : "assets/tilesets"));
    if (isMap) {
        checkFreeName(folder, name);
        root = editNode(root, {}, [](TiledNode& map) {
            map.setProperty(formatProperty, "int", std::to_string(mapFormat));
        });
    }
    const fs::path to = folder / pathFromText(name + endingOf(*root, isJsonName(file)));
    if (std::error_code ignored; fs::exists(to, ignored))
        throw Error(pathText(to), "exists already; choose another name");
    return AssetCollector(isMap ? whole(fileInGame(game, "assets/maps")) / pathFromText(name) : folder, false,
                          task)
        .run(root, to);
}

Import importAsset(const fs::path& file, const fs::path& folder, Task& task)
{
    AssetCollector gatherer(whole(folder), false, task);
    if (isTiledFile(file))
        return gatherer.run(readTiled(file, {.task = &task}).root, gatherer.placeFor(file, std::nullopt));
    static_cast<void>(imageNodeFor(file));
    const std::optional bytes = bytesOnDisk(file);
    const fs::path to = gatherer.placeFor(file, bytes);
    return {{{to, bytes}}, to};
}

Import importModel(const fs::path& file, const fs::path& game, const std::string& name)
{
    const fs::path folder = whole(fileInGame(game, "assets/models"));
    checkFreeName(folder, name);
    Import import{{}, folder / pathFromText(name + extensionOf(file))};
    static_cast<void>(readGltf(file, [&](const std::string& relative) {
        fs::path from = whole(file.parent_path() / pathFromText(relative));
        const fs::path to = (folder / pathFromText(relative)).lexically_normal();
        const std::string bytes = readFile(from, maxEditedMiB);
        if (!liesInside(to, folder) || bytesOnDisk(to).value_or(bytes) != bytes)
            throw Error(inQuotes(relative) + " lies outside the model's folder, or the game has another file "
                                             "of that name; save the model as one .glb");
        import.changes[to] = bytes;
        return from;
    }));
    import.changes[import.file] = bytesOnDisk(file);
    return import;
}

Import exportTiled(const NodeRef& root, const fs::path& game, const fs::path& to, Task& task)
{
    const std::string ending = extensionOf(to);
    if (ending != endingOf(*root, isJsonName(to)) && ending != ".json" && ending != ".xml")
        throw Error(pathText(to), "a " + root->tag + " is written as " + endingOf(*root, false) + " or " +
                                      endingOf(*root, true));
    AssetCollector gatherer(whole(to).parent_path() / pathFromText(pathText(to.stem()) + "_files"), true,
                            task);
    if (isJsonName(to))
        gatherer.useJson();
    return gatherer.run(editNode(root, {}, [](TiledNode& node) { node.removeProperty(formatProperty); }),
                        whole(to), whole(game));
}

} // namespace lapidary
