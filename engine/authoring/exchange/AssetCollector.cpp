#include "authoring/exchange/AssetCollector.h"

#include "core/Files.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace fs = std::filesystem;

std::string tiledEndingOf(const TiledNode& root, bool json)
{
    const std::string stem = root.tag == "map" ? ".tm" : (root.tag == "tileset" ? ".ts" : ".t");
    return stem + (json ? 'j' : 'x');
}

bool isJsonName(const fs::path& file)
{
    return isAmong(extensionOf(file), " .tmj .tsj .tj .json ");
}

void AssetCollector::expect(const fs::path& file, const fs::path& to)
{
    m_places[file] = to;
    m_taken.insert(foldCase(pathText(to)));
}

void AssetCollector::add(const NodeRef& root, const fs::path& to, const fs::path& trusted)
{
    m_trusted = trusted.empty() ? root->file.parent_path() : trusted;
    m_result.file = m_result.file.empty() ? to : m_result.file;
    expect(root->file, to);
    write(*root, to);
}

Import AssetCollector::finish()
{
    // An import may find a file in its place already, and then changes nothing.
    for (const auto& [source, place] : m_places) {
        if (m_replaces && isSameFile(source, place))
            throw Error(pathText(place), "is one of the files that are exported, so it is not written over");
    }
    return std::move(m_result);
}

fs::path AssetCollector::placeFor(const fs::path& file, const std::optional<std::string>& bytes)
{
    std::string ending = pathText(file.extension());
    if (m_json && isTiledFile(file))
        (ending = extensionOf(file)).back() = 'j';
    for (int count = 1;; ++count) {
        fs::path path = m_folder / pathFromText(pathText(file.stem()) +
                                                (count == 1 ? "" : '-' + std::to_string(count)) + ending);
        std::error_code ignored;
        if ((m_replaces || !fs::exists(path, ignored) || (bytes && bytesOnDisk(path) == bytes)) &&
            m_taken.insert(foldCase(pathText(path))).second)
            return path;
    }
}

void AssetCollector::write(const TiledNode& root, const fs::path& to)
{
    TiledNode copy = moved(root, root);
    copy.file = to;
    m_task->check();
    m_result.changes[to] = tiledBytes(copy);
}

TiledNode AssetCollector::moved(TiledNode node, const TiledNode& root)
{
    m_task->check();
    for (NodeRef& child : node.children)
        child = std::make_shared<const TiledNode>(moved(*child, root));
    const char* attribute = node.pathAttribute();
    if (attribute && node.get(attribute).find("://") == std::string::npos)
        node.set(attribute, pathText(placeOf(node, pathFromText(node.get(attribute)), root)));
    return node;
}

std::optional<std::string> AssetCollector::bytesToCopy(const TiledNode& node, const fs::path& file,
                                                       const TiledNode& root) const
{
    if (m_provided.contains(file))
        return m_provided.at(file);
    // A property may name any file at all, so a stranger's map must not copy the user's own files.
    std::error_code ignored;
    const bool isOurs =
        node.tag == "image"
            ? node.pixels.x > 0
            : node.tag != "tileset" && node.tag != "object" &&
                  ((root.classes && root.classes->file == file) ||
                   liesInside(fs::weakly_canonical(file, ignored), fs::weakly_canonical(m_trusted, ignored)));
    return isOurs ? bytesOnDisk(file) : std::nullopt;
}

fs::path AssetCollector::placeOf(const TiledNode& node, const fs::path& file, const TiledNode& root)
{
    if (const auto known = m_places.find(file); known != m_places.end())
        return known->second;
    const std::optional bytes = bytesToCopy(node, file, root);
    if (!bytes && !(node.linked && node.linked->rules) && node.tag != "image" && node.tag != "tileset" &&
        node.tag != "object") {
        m_result.notes.push_back(pathText(root.file.filename()) + " has a property that names " +
                                 pathText(file) +
                                 ", which is missing or outside its folder. It is not copied, and the "
                                 "property stays as it is.");
        return file.lexically_relative(root.file.parent_path());
    }
    // Under its own ending, a tileset or a template is found by whatever looks for those.
    const bool isBare = node.linked && !node.linked->rules && !isTiledFile(file);
    fs::path place = m_places[file] = placeFor(
        isBare ? fs::path(file).replace_extension(tiledEndingOf(*node.linked, isJsonName(file))) : file,
        bytes);
    if (node.linked)
        write(*node.linked, place);
    else if (bytes)
        m_result.changes[place] = bytes;
    else
        m_result.notes.push_back(pathText(root.file.filename()) + " names " + pathText(file) +
                                 ", which is missing or unreadable. It is looked for at " + pathText(place) +
                                 '.');
    return place;
}

} // namespace lapidary
