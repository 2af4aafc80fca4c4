#include "authoring/Forms.h"
#include "authoring/References.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"
#include "sim/Event.h"
#include "sim/rules/Api.h"
#include "sim/rules/LuaText.h"

namespace lapidary {

namespace {

namespace fs = std::filesystem;

/// Rewrites each file of a game that names one thing, or one file.
class Renamer {
public:
    Renamer(const Game& game, std::string subject, std::string from, std::string to)
        : m_game(game), m_subject(std::move(subject)), m_from(std::move(from)), m_to(std::move(to))
    {
        checkNewName(m_to.substr(m_to.rfind('/') + 1));
        const auto has = [&](const std::string& kind, const std::string& name) {
            return std::ranges::any_of(namesOfSubject(kind, game),
                                       [&](const std::string& one) { return sameName(one, name); });
        };
        if (has(m_subject, m_to))
            throw Error("the game has a " + (m_subject == "item" ? "block or item" : m_subject) + " called " +
                        inQuotes(m_to) + " already");
        for (const char* other : {"item", "prefab", "level", "biome", "effect", "sound", "model", "sprite",
                                  "pattern", "timeline"})
            m_ambiguous = m_ambiguous || (other != m_subject && has(other, m_from));
        m_ambiguous = m_ambiguous || isAmong(m_subject, " texture image structure name ") ||
                      game.phases.find(m_from) || game.actions.find(m_from) || game.components.find(m_from);
    }

    /// `moved` is the file that changes its name, if any.
    Renaming run(const fs::path& moved, const fs::path& movedTo)
    {
        m_moved = moved;
        m_movedTo = movedTo;
        for (const fs::path& file : filesOfGame(m_game.folder)) {
            const std::string ending = lowerCase(pathText(file.extension()));
            if (ending == ".json" && sortOfFile(file, m_game.folder) != "assets")
                rewriteJson(file);
            else if (ending == ".lua")
                rewriteLua(file);
            else if (ending == ".qml")
                rewriteScreen(file);
            else if (isTiledFile(file))
                rewriteTiled(file);
        }
        if (!moved.empty()) {
            m_result.changes[movedTo] =
                m_result.changes.contains(moved) ? m_result.changes[moved] : bytesOnDisk(moved);
            m_result.changes[moved] = std::nullopt;
        }
        return std::move(m_result);
    }

private:
    /// By where it starts: its end, and what takes its place.
    using Splices = std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>>;

    [[nodiscard]] bool isPicture() const { return m_subject == "texture" || m_subject == "image"; }

    /// What some text becomes if it names the thing: as it is, with states, or with a texture's ending.
    [[nodiscard]] std::optional<std::string> renamed(std::string_view text) const
    {
        const std::string_view rest = text.substr(std::min(text.size(), m_from.size()));
        const bool fits = rest.empty() || (m_subject == "item" && rest.starts_with('[')) ||
                          (isPicture() && sameName(rest, ".png"));
        return !m_subject.empty() && fits && sameName(text.substr(0, m_from.size()), m_from)
                   ? std::optional(m_to + std::string(rest))
                   : std::nullopt;
    }

    /// Whether a mention of `subject` is one of the thing. Where that cannot be told, it notes the place.
    bool means(const std::string& subject, const fs::path& file, int line)
    {
        if (subject == "any" && m_ambiguous && !isPicture())
            m_result.doubts.push_back(relativeText(file, m_game.folder) + ':' + std::to_string(line));
        return subject == m_subject || (subject == "any" && !m_ambiguous);
    }

    void splice(const TextFile& file, std::string text, const Splices& splices)
    {
        for (const auto& [begin, change] : splices)
            text.replace(begin, change.first - begin, change.second);
        if (text != file.text())
            m_result.changes[file.path()] = file.bytesOf(text);
    }

    void findInJson(const fs::path& file, const JsonText& json, const JsonValue& value, JsonPath& path,
                    Splices& splices)
    {
        const std::string sort = sortOfFile(file, m_game.folder);
        if (value.kind == JsonValue::Kind::String) {
            const auto subject = [&] {
                return sort == "achievements" ? subjectInAchievements(json, path)
                                              : subjectAt(sort, path, m_game);
            };
            if (sort == "achievements" && !m_subject.empty() &&
                value.text.find('\'' + m_from + '\'') != std::string::npos)
                m_result.doubts.push_back(relativeText(file, m_game.folder) + ':' +
                                          std::to_string(value.line));
            if (const auto text = renamed(value.text); text && means(subject(), file, value.line))
                splices[value.begin] = {value.end, jsonString(*text)};
            else if (!m_moved.empty() &&
                     (sort == "game" ? isAmong(path.back(), " cover sun moon clouds ")
                                     : subject() == "file") &&
                     m_moved.parent_path() / m_moved.stem() ==
                         (m_game.folder / pathFromText(value.text)).replace_extension())
                splices[value.begin] = {value.end, jsonString(relativeText(m_movedTo, m_game.folder))};
        }
        for (const JsonValue& child : value.children) {
            if (renamed(child.key) && subjectOfKeys(sort, path) == m_subject)
                splices[json.keySpanOf(child).first] = {json.keySpanOf(child).second, jsonString(m_to)};
            path.push_back(value.kind == JsonValue::Kind::Array
                               ? std::to_string(&child - value.children.data())
                               : child.key);
            findInJson(file, json, child, path, splices);
            path.pop_back();
        }
    }

    void rewriteJson(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxLevelMiB));
        JsonText json(file.text(), pathText(path));
        // The game finds its player by this name unless it is told another.
        if (sortOfFile(path, m_game.folder) == "game" && m_subject == "prefab" &&
            sameName(m_from, "player") && !json.find({"player"}))
            json.set({"player"}, jsonString(m_from));
        // So does a sprite find its image.
        if (sortOfFile(path, m_game.folder) == "sprites" && isAmong(m_subject, " sprite image ") &&
            json.find({"sprites", m_from}) && !json.find({"sprites", m_from, "image"}))
            json.set({"sprites", m_from, "image"}, jsonString(m_from));
        Splices splices;
        JsonPath place;
        findInJson(path, json, json.root(), place, splices);
        splice(file, json.text(), splices);
    }

    /// What the text at a token names, by what comes before it.
    static std::string subjectInLua(std::span<const LuaToken> tokens, std::size_t at)
    {
        const auto before = [&](std::size_t steps) { return at >= steps ? tokens[at - steps] : LuaToken{}; };
        const auto function = std::ranges::find(apiFunctions(), before(2).text, &ApiFunction::name);
        if (before(1).is("(") && before(4).is("game") && function != apiFunctions().end() &&
            function->names != ApiFunction::Names::Nothing)
            return std::array{"",     "prefab", "sound",   "phase",  "level",
                              "item", "effect", "pattern", "sprite", "timeline"}[static_cast<std::size_t>(
                function->names)];
        if (before(1).is("(") && before(4).is("game") && isAmong(before(2).text, " find places "))
            return "name";
        if (before(1).is("(") && before(2).is("on"))
            return "event";
        const auto event = std::ranges::find(eventInfos(), before(2).text, &EventInfo::name);
        if (before(1).is(",") && before(4).is("on") && event != eventInfos().end())
            return subjectOfEvent(*event);
        const std::string_view field = (before(2).kind == LuaToken::Kind::Name ? before(2) : before(3)).text;
        if (before(1).text.ends_with('=') && isAmong(field, " block item prefab level biome name "))
            return field == "block" ? "item" : std::string(field);
        return "any";
    }

    void rewriteLua(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxJsonMiB));
        const std::vector tokens = luaTokens(file.text());
        Splices splices;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const auto text =
                tokens[at].kind == LuaToken::Kind::String ? renamed(tokens[at].text) : std::nullopt;
            const auto begin = static_cast<std::size_t>(tokens[at].text.data() - file.text().data());
            // What is spelt otherwise, where nothing tells what it is, is more likely words for the player.
            if (text && (tokens[at].text.starts_with(m_from) || subjectInLua(tokens, at) != "any") &&
                means(subjectInLua(tokens, at), path, tokens[at].line))
                splices[begin] = {begin + tokens[at].text.size(), *text};
        }
        splice(file, file.text(), splices);
    }

    void rewriteScreen(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxJsonMiB));
        const std::string_view text = file.text();
        const std::string quoted = '"' + m_from + '"';
        Splices splices;
        for (std::size_t at = text.find(quoted); !m_subject.empty() && at != std::string::npos;
             at = text.find(quoted, at + 1)) {
            if (text.substr(0, at).ends_with("playSound(") && m_subject == "sound")
                splices[at] = {at + quoted.size(), jsonString(m_to)};
            else
                m_result.doubts.push_back(relativeText(path, m_game.folder) + ':' +
                                          std::to_string(1 + std::ranges::count(text.substr(0, at), '\n')));
        }
        splice(file, file.text(), splices);
    }

    /// Returns whether it has changed the node.
    bool rewriteNode(TiledNode& node, const fs::path& file)
    {
        if (node.pathAttribute() && !m_moved.empty() &&
            pathFromText(node.get(node.pathAttribute())) == m_moved) {
            node.set(node.pathAttribute(), pathText(m_movedTo));
            return true;
        }
        if (node.tag == "object" && m_subject == "name" && renamed(node.get("name"))) {
            node.set("name", m_to);
            return true;
        }
        const auto text = node.tag == "property" ? renamed(node.get("value")) : std::nullopt;
        const std::string& name = node.get("name");
        if (!text || !means(sameName(name, "prefab")
                                ? "prefab"
                                : subjectAt("levels", splitWords("components." + name, "."), m_game),
                            file, node.line))
            return false;
        node.set("value", *text);
        return true;
    }

    bool rewriteNodes(TiledNode& node, const fs::path& file)
    {
        bool changed = rewriteNode(node, file);
        for (NodeRef& child : node.children) {
            TiledNode copy = *child;
            changed = rewriteNodes(copy, file) || changed;
            child = std::make_shared<const TiledNode>(std::move(copy));
        }
        return changed;
    }

    void rewriteTiled(const fs::path& path)
    {
        if (TiledNode root = *readTiled(path).root; rewriteNodes(root, path))
            m_result.changes[path] = tiledBytes(root);
    }

    const Game& m_game;
    std::string m_subject;
    std::string m_from;
    std::string m_to;
    /// Whether the old name is another thing's too.
    bool m_ambiguous = false;
    fs::path m_moved;
    fs::path m_movedTo;
    Renaming m_result;
};

} // namespace

Renaming renameThing(const Game& game, const std::string& subject, const std::string& from,
                     const std::string& to)
{
    return Renamer(game, subject, from, to).run({}, {});
}

Renaming renameFile(const Game& game, const fs::path& file, const std::string& to)
{
    checkNewName(to);
    const auto [subject, name] = thingOfFile(file, game.folder);
    const fs::path target = file.parent_path() / pathFromText(to + pathText(file.extension()));
    if (std::error_code ignored; fs::exists(target, ignored))
        throw Error(pathText(target) + ": exists already");
    if (file.parent_path() == game.folder && sameName(pathText(file.extension()), ".json"))
        throw Error("the game finds " + pathText(file.filename()) + " by that name");
    return Renamer(game, subject, name, name.substr(0, name.rfind('/') + 1) + to).run(file, target);
}

} // namespace lapidary
