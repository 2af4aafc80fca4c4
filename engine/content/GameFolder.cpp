#include "content/GameFolder.h"

#include "content/FileKind.h"
#include "content/Game.h"
#include "content/GameJson.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/ReadLog.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "formats/tiled/TiledFile.h"

#include <algorithm>

namespace lapidary {
namespace fs = std::filesystem;
namespace {

/// The entry of a folder with this name: exactly if there is one, or else in any letter case.
fs::path findEntry(const fs::path& folder, const fs::path& name)
{
    std::error_code error;
    if (fs::exists(folder / name, error))
        return folder / name;
    std::vector<std::string> names;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error))
        names.push_back(pathText(entry->path().filename()));
    std::ranges::sort(names);
    const auto found = std::ranges::find(names, foldCase(pathText(name)), foldCase);
    if (found == names.end()) {
        Diagnostic missing =
            errorAt(pathText(folder / name), 0, "does not exist" + suggestion(pathText(name), names),
                    Diagnostic::Code::MissingFile);
        missing.fix = {missing.file};
        throw Error(missing);
    }
    return folder / pathFromText(*found);
}

bool leadsOut(const fs::path& path)
{
    return path.empty() || path.has_root_path() || *path.begin() == "..";
}

/// Like `fs::relative`, but asks the system about the folders above only where there are links.
fs::path placeIn(const fs::path& root, const fs::path& path)
{
    std::error_code error;
    fs::path place = path.lexically_relative(root);
    fs::path reached = root;
    const auto isPlain = [&](const fs::path& name) {
        return name != ".." && name != "." && !fs::is_symlink(reached /= name, error);
    };
    return !leadsOut(place) && std::ranges::all_of(place, isPlain) ? place : fs::relative(path, root, error);
}

/// The files under a folder, but for the hidden ones, by their names from there in lower case.
std::multimap<std::string, fs::path> filesUnder(const fs::path& folder)
{
    std::multimap<std::string, fs::path> files;
    std::error_code error;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (++seen > GameFolder::maxFiles)
            throw Error(pathText(folder),
                        "holds more than the limit of " + std::to_string(GameFolder::maxFiles) + " files");
        if (pathText(entry->path().filename()).starts_with('.'))
            entry.disable_recursion_pending();
        else if (!entry->is_directory(ignored))
            files.emplace(lowerCase(pathText(entry->path().lexically_relative(folder))), entry->path());
    }
    if (error)
        throw Error(pathText(folder), "cannot be read: " + error.message());
    return files;
}

} // namespace

fs::path GameFolder::find(std::string_view relative) const
{
    std::string text(relative);
    std::ranges::replace(text, '\\', '/');
    const fs::path wanted = pathFromText(text).lexically_normal();
    if (leadsOut(wanted) || text.find('\0') != std::string::npos)
        throw Error(inQuotes(relative) + " is not a path inside the game's folder");

    fs::path path = m_root;
    for (const fs::path& name : wanted)
        path = findEntry(path, name);
    checkInside(path);
    return path;
}

void GameFolder::checkInside(const fs::path& path) const
{
    if (leadsOut(placeIn(m_root, path)))
        throw Error(pathText(path), "is a link that leads out of the game's folder");
}

bool GameFolder::has(std::string_view name) const
{
    try {
        return !findEntry(m_root, pathFromText(name)).empty();
    } catch (const Error&) {
        return false;
    }
}

Named<Asset> GameFolder::list(std::string_view folder, std::initializer_list<std::string_view> endings,
                              Faults& faults) const
{
    fs::path top = m_root;
    try {
        for (const fs::path& name : pathFromText(folder))
            top = findEntry(top, name);
    } catch (const Error&) {
        return {};
    }
    Named<Asset> assets;
    try {
        checkInside(top);
        for (const auto& [lower, path] : filesUnder(top)) {
            if (std::ranges::none_of(
                    endings, [&name = lower](std::string_view ending) { return name.ends_with(ending); }))
                continue;
            checkInside(path);
            if (std::error_code ignored; !fs::is_regular_file(path, ignored))
                throw Error(pathText(path), "is not a regular file");
            std::string name = pathText(path.lexically_relative(top).replace_extension());
            std::ranges::replace(name, '\\', '/');
            if (const Asset* other = assets.find(name))
                faults.add(pathText(path), 1, "has the same name as " + pathText(other->path.filename()));
            else
                assets.add({name, path});
        }
    } catch (const Error& error) {
        faults.add(error);
    }
    return assets;
}

void GameFolder::listMore(Named<Asset>& assets, std::string_view folder,
                          std::initializer_list<std::string_view> endings, Faults& faults) const
{
    for (const std::string_view ending : endings) {
        for (const Asset& file : list(folder, {ending}, faults)) {
            if (!assets.find(file.name))
                assets.add(file);
        }
    }
}

std::vector<fs::path> GameFolder::listAll(bool (*isWanted)(const fs::path&)) const
{
    std::vector<fs::path> paths;
    try {
        for (const auto& [lower, path] : filesUnder(m_root)) {
            std::error_code ignored;
            if (isWanted(pathFromText(lower)) && !leadsOut(placeIn(m_root, path)) &&
                fs::is_regular_file(path, ignored))
                paths.push_back(path);
        }
    } catch (const Error&) {
        return {};
    }
    return paths;
}

void GameFolder::readJson(const FileKind& kind, Faults& faults, const ReadObject& read) const
{
    Asset file;
    try {
        file.path = find(kind.name + ".json");
    } catch (const Error& error) {
        faults.add(error);
    }
    if (file.path.empty() || !readJson(file, kind, faults, read))
        faults.raise();
}

std::string GameFolder::read(const fs::path& path, std::size_t limitMiB) const
{
    ReadLog::note(path);
    const bool isInMemory = m_unsaved && m_unsaved->contains(path);
    if (isInMemory)
        checkFileSize(path, m_unsaved->at(path).size(), limitMiB);
    std::string bytes = isInMemory ? m_unsaved->at(path) : readFile(path, limitMiB);
    std::string name = lowerCase(pathText(placeIn(m_root, path)));
    std::ranges::replace(name, '\\', '/');
    try {
        const bool isPlain = bytes.find('\r') == std::string::npos && !bytes.empty() &&
                             static_cast<unsigned char>(bytes.front()) < 0x80;
        m_digests[name] = isPlain ? Hasher::of(bytes) : Hasher::of(decodeText(bytes, name));
    } catch (const Error&) {
        // Its reader will say what is wrong with it.
    }
    return bytes;
}

TiledAccess GameFolder::tiledAccess() const
{
    const auto inside = [this](const fs::path& path) {
        return find(pathText(path.lexically_relative(fs::absolute(m_root).lexically_normal())));
    };
    return {inside, [this](const fs::path& path) { return read(path, maxTiledMiB); }};
}

bool GameFolder::readJson(const Asset& file, const FileKind& kind, Faults& faults, const ReadObject& read,
                          bool holdsVoxels) const
{
    const std::string name = pathText(file.path);
    JsonValue root;
    try {
        root = parseJson(this->read(file.path, holdsVoxels ? maxLevelMiB : maxJsonMiB), name,
                         holdsVoxels ? maxLevelValues : maxJsonValues);
    } catch (const Error& error) {
        faults.add(error);
        return false;
    }
    return readGameObject(ValueReader(&root, name, faults, &kind.schema), read);
}

std::vector<LuaSource> GameFolder::readLua(std::string_view folder, Faults& faults) const
{
    std::vector<LuaSource> sources;
    for (const Asset& file : list(folder, {".lua"}, faults)) {
        try {
            const std::string name = pathText(file.path);
            // Not in the braces: GCC 12 destroys an inner aggregate twice if what follows it throws.
            std::string text = decodeText(read(file.path, maxLuaMiB), name);
            sources.push_back({{name}, std::move(text)});
        } catch (const Error& error) {
            faults.add(error);
        }
    }
    return sources;
}

Image GameFolder::readImage(const std::string& folder, const ValueReader& name, int maxSide) const
{
    const std::string text = name.text();
    if (!name.is(JsonValue::Kind::String))
        return {};
    try {
        return readPng(find(folder + text + (lowerCase(text).ends_with(".png") ? "" : ".png")), maxSide);
    } catch (const Error& error) {
        name.fault(error);
        return {};
    }
}

Named<Asset> listSounds(const GameFolder& files, Faults& faults)
{
    Named<Asset> sounds = files.list("assets/sounds", {".wav", ".ogg"}, faults);
    files.listMore(sounds, "assets/sounds", {".opus", ".oga", ".flac", ".mp3"}, faults);
    return sounds;
}

} // namespace lapidary
