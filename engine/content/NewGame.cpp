#include "content/NewGame.h"

#include "content/FileKind.h"
#include "content/Game.h"
#include "content/GameFolder.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Unicode.h"

#include <random>
#include <set>

namespace lapidary {

namespace fs = std::filesystem;
namespace {

constexpr auto luaSettings = R"({
    "runtime.version": "Lua 5.4",
    "runtime.builtin": { "coroutine": "disable", "debug": "disable", "io": "disable", "os": "disable", "package": "disable" },
    "workspace.library": [".lapidary/lua"]
}
)";

std::string editorSettings()
{
    std::string schemas;
    for (const FileKind* kind : fileKinds()) {
        schemas += std::string(schemas.empty() ? "" : ",\n") + R"(        { "fileMatch": ["/)" +
                   (kind->folder.empty() ? kind->name : kind->folder + "/**/*") +
                   R"(.json"], "url": "./.lapidary/schemas/)" + kind->name + R"(.schema.json" })";
    }
    return "{\n    \"files.associations\": { \"*.json\": \"jsonc\" },\n    "
           "\"json.schemas\": [\n" +
           schemas + "\n    ]\n}\n";
}

/// Copies all of a folder but its hidden files and the caches of scripts.
void copyGameFiles(const fs::path& from, const fs::path& to)
{
    const GameFolder source(from);
    makeFolder(to);
    for (fs::recursive_directory_iterator entry(from), end; entry != end; ++entry) {
        const fs::path relative = entry->path().lexically_relative(from);
        if (const std::string name = pathText(relative.filename());
            name.starts_with('.') || name == "__pycache__")
            entry.disable_recursion_pending();
        else if (entry->is_directory() && entry->is_symlink())
            throw Error(pathText(entry->path()), "is a link to a folder, which cannot be copied");
        else if (entry->is_directory())
            makeFolder(to / relative);
        else
            writeFileAtomically(to / relative, readFile(source.find(pathText(relative)), maxCopiedMiB));
    }
}

void addQmlTypes(const fs::path& from, const fs::path& game)
{
    const fs::path types = game / ".lapidary/qml";
    copyGameFiles(from, types);
    writeFileAtomically(game / ".qmlls.ini", "[General]\nbuildDir=.lapidary/qml\n");
    // qmllint 6.4 takes the path from the file that it reads, so each folder needs its own.
    Faults ignored;
    std::set<fs::path> folders;
    if (!GameFolder(game).has("screens"))
        makeFolder(*folders.insert(game / "screens").first);
    for (const Asset& screen : GameFolder(game).list("screens", {".qml"}, ignored))
        folders.insert(screen.path.parent_path());
    for (const fs::path& folder : folders)
        writeFileAtomically(folder / ".qmllint.ini", "[General]\nAdditionalQmlImportPaths=" +
                                                         types.lexically_relative(folder).generic_string() +
                                                         '\n');
}

/// Changes nothing else in the text, so that its comments stay.
void renameGame(const fs::path& file, const std::string& name)
{
    std::string text = decodeText(readFile(file, maxJsonMiB), pathText(file));
    // Games of the same name must not share their worlds.
    const std::string id =
        fileNameFor(lowerCase(cutText(name, 40))) + "-" + hashText(std::random_device()()).substr(10);
    const auto replace = [&](std::string_view key, const std::string& value) {
        const JsonValue root = parseJson(text, pathText(file));
        const auto member =
            std::ranges::find_if(root.children, [&](const JsonValue& one) { return sameName(one.key, key); });
        if (member != root.children.end())
            text.replace(member->begin, member->end - member->begin, value);
        return member != root.children.end();
    };
    const bool hasId = replace("id", jsonString(id));
    replace("name", jsonString(name) + (hasId ? "" : ",\n    \"id\": " + jsonString(id)));
    writeFileAtomically(file, text);
}

} // namespace

void createGame(const fs::path& from, const fs::path& folder, const std::string& name,
                const fs::path& support)
{
    static_cast<void>(peekGame(from));
    std::error_code error;
    const bool existed = fs::exists(folder, error);
    if (existed && !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
        throw Error(pathText(folder), "exists already, and is not an empty folder");
    if (const fs::path inside = fs::relative(fs::absolute(folder), from, error);
        !inside.empty() && *inside.begin() != "..")
        throw Error(pathText(folder), "lies inside the game that would be copied");
    try {
        copyGameFiles(from, folder);
        renameGame(GameFolder(folder).find("game.json"), name);
        copyGameFiles(support / "schemas", folder / ".lapidary/schemas");
        copyGameFiles(support / "lua", folder / ".lapidary/lua");
        // The engine alone is built without them.
        if (fs::is_directory(support / "qml"))
            addQmlTypes(support / "qml", folder);
        makeFolder(folder / ".vscode");
        writeFileAtomically(folder / ".vscode/settings.json", editorSettings());
        writeFileAtomically(folder / ".luarc.json", luaSettings);
    } catch (const std::exception& failure) {
        for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
            fs::remove_all(entry->path(), error);
        if (!existed)
            fs::remove(folder, error);
        throw Error(failure.what());
    }
}

} // namespace lapidary
