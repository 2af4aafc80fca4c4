#include "content/GameFolder.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Text.h"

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
    const auto found = std::ranges::find(names, lowerCase(pathText(name)), lowerCase);
    if (found == names.end())
        throw Error(pathText(folder / name) + ": does not exist" + suggestion(pathText(name), names));
    return folder / pathFromText(*found);
}

} // namespace

fs::path GameFolder::find(std::string_view relative) const
{
    std::string text(relative);
    std::ranges::replace(text, '\\', '/');
    const fs::path wanted = pathFromText(text).lexically_normal();
    const auto leadsOut = [](const fs::path& path) {
        return path.empty() || path.has_root_path() || *path.begin() == "..";
    };
    if (leadsOut(wanted) || text.find('\0') != std::string::npos)
        throw Error(inQuotes(relative) + " is not a path inside the game's folder");

    fs::path path = m_root;
    for (const fs::path& name : wanted)
        path = findEntry(path, name);
    std::error_code error;
    if (leadsOut(fs::relative(path, m_root, error)))
        throw Error(pathText(path) + ": is a link that leads out of the game's folder");
    return path;
}

void GameFolder::readJson(std::string_view relative, Faults& faults,
                          const std::function<void(ObjectReader&)>& read) const
{
    std::string file;
    JsonValue root;
    try {
        const fs::path path = find(relative);
        file = pathText(path);
        root = parseJson(readFile(path, maxJsonMiB), file);
    } catch (const Error& error) {
        faults.add(error.what());
        faults.raise();
    }
    ValueReader(&root, file, faults).object(read);
}

Image GameFolder::readImage(const std::string& folder, const ValueReader& name, int maxSide) const
{
    const std::string text = name.text();
    if (!name.is(JsonValue::Kind::String))
        return {};
    try {
        return readPng(find(folder + text + (lowerCase(text).ends_with(".png") ? "" : ".png")), maxSide);
    } catch (const Error& error) {
        name.fault(error.what());
        return {};
    }
}

} // namespace lapidary
