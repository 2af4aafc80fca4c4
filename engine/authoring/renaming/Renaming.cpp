#include "authoring/document/Forms.h"
#include "authoring/renaming/CodeMentions.h"
#include "authoring/renaming/References.h"
#include "authoring/renaming/RenameRecord.h"
#include "content/TypesSection.h"
#include "content/dialogues/Dialogues.h"
#include "core/Files.h"
#include "formats/Aseprite.h"
#include "formats/JsonView.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"
#include "sim/Event.h"

namespace lapidary {

namespace {

namespace fs = std::filesystem;

bool hasField(const ValueType& type, const std::string& name)
{
    return std::ranges::any_of(
        type.parts, [&](const ValueType& part) { return sameName(part.name, name) || hasField(part, name); });
}

/// Whether a rule may write it after a dot and mean no component.
bool isFieldName(const Game& game, const std::string& name)
{
    const auto has = [&](const ValueType& type) { return hasField(type, name); };
    return isAmong(lowerCase(name), " id name prefab x y z ") || std::ranges::any_of(game.components, has) ||
           std::ranges::any_of(game.variables, has) ||
           std::ranges::any_of(eventKinds(), [&](EventKind event) {
               return (' ' + lowerCase(event->fields)).find(' ' + lowerCase(name) + ':') != std::string::npos;
           });
}

/// For what game.json declares. Throws Error.
void checkDeclared(const Game& game, const std::string& subject, const std::string& from,
                   const std::string& to)
{
    const auto among = [](std::span<const std::string> names, const std::string& name) {
        return std::ranges::any_of(names, [&](const std::string& one) { return sameName(one, name); });
    };
    if (!among(namesOfSubject(subject, game), from) ||
        (subject == "phase" && game.phases.indexOf(from) <= std::size_t{Phase::gameOver}))
        throw Error("the " + subject + ' ' + inQuotes(from) + " is the engine's, and keeps its name");
    JsonValue named;
    named.key = to;
    if (Faults ignored; !ValueReader(&named, to, ignored).checkIdentifier())
        throw Error(inQuotes(to) +
                    " cannot be a name in a rule: start with a letter, and avoid dashes and Lua's keywords");
    if (among(subject == "variable" ? expressionNames()
              : subject == "phase"  ? game.phases.names()
              : subject == "action" ? game.actions.names()
                                    : game.components.names(),
              to))
        throw Error("the name " + inQuotes(to) + " is taken");
}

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
        if (m_subject == "node" &&
            (lengthOfYarnName(m_to) != m_to.size() || (m_to.front() >= '0' && m_to.front() <= '9')))
            throw Error(
                "a title can have only letters, digits and underscores, and cannot begin with a digit");
        if (m_subject == "variable" && dialoguesOf(game).variables.find(m_to))
            throw Error("a dialogue has a variable called " + inQuotes(m_to) + " already");
        if (isAmong(m_subject, " variable component phase action "))
            checkDeclared(game, m_subject, m_from, m_to);
        for (const char* other : {"item", "prefab", "level", "biome", "effect", "sound", "model", "sprite",
                                  "pattern", "timeline", "node"})
            m_ambiguous = m_ambiguous || (other != m_subject && has(other, m_from));
        m_ambiguous =
            m_ambiguous || isAmong(m_subject, " texture image structure name variable ") ||
            (m_subject != "phase" && game.phases.find(m_from)) ||
            (m_subject != "action" && game.actions.find(m_from)) ||
            (m_subject == "component" ? isFieldName(game, m_from) : game.components.find(m_from) != nullptr);
    }

    /// `moved` is the file that changes its name, if any.
    Renaming run(const fs::path& moved, const fs::path& movedTo)
    {
        m_moved = moved;
        m_movedTo = movedTo;
        for (const fs::path& file : filesOfGame(m_game.folder)) {
            const std::string ending = extensionOf(file);
            if (ending == ".json" && sortOfFile(file, m_game.folder) != "assets")
                rewriteJson(file);
            else if (ending == ".lua")
                rewriteLua(file);
            else if (ending == ".yarn")
                rewriteYarn(file);
            else if (ending == ".qml")
                rewriteScreen(file);
            else if (isTiledFile(file))
                rewriteTiled(file);
            else if (isAmong(ending, " .world .tiled-project "))
                rewriteTiledJson(file);
        }
        if (!moved.empty()) {
            m_result.changes[movedTo] =
                m_result.changes.contains(moved) ? m_result.changes[moved] : bytesOnDisk(moved);
            m_result.changes[moved] = std::nullopt;
        }
        return std::move(m_result);
    }

private:
    /// Text replacements by their start: each has its end and its new text.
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

    /// The same for a key, which for a component may go on with a dot and a field.
    [[nodiscard]] std::optional<std::string> renamedKey(std::string_view key) const
    {
        const std::size_t end = std::min(key.size(), m_subject == "component" ? key.find('.') : key.size());
        const auto name = renamed(key.substr(0, end));
        return name ? std::optional(*name + std::string(key.substr(end))) : name;
    }

    void doubt(const fs::path& file, int line)
    {
        m_result.doubts.push_back(relativeText(file, m_game.folder) + ':' + std::to_string(line));
    }

    /// Whether a mention of `subject` is one of the thing. Where that cannot be told, it notes the place.
    bool means(const std::string& subject, const fs::path& file, int line)
    {
        const bool may = subject == "any" || (subject == "field" && m_subject == "component");
        if (may && m_ambiguous && !isPicture())
            doubt(file, line);
        // An Aseprite file is a sprite, and also an image that others can name.
        return subject == m_subject || (may && !m_ambiguous) ||
               (subject == "image" && m_subject == "sprite" && isAsepriteFile(m_moved));
    }

    static std::string spliced(std::string text, const Splices& splices)
    {
        for (const auto& [begin, change] : splices)
            text.replace(begin, change.first - begin, change.second);
        return text;
    }

    void rewrite(const TextFile& file, const std::string& text)
    {
        if (text != file.text())
            m_result.changes[file.path()] = file.bytesOf(text);
    }

    /// What a text of a JSON file becomes.
    std::string renamedInJson(const fs::path& file, const JsonText& json, const JsonValue& value,
                              const JsonPath& path)
    {
        const std::string sort = sortOfFile(file, m_game.folder);
        if (isExpressionAt(sort, path))
            return renamedInLua(value.text, true, file, value.line);
        if (sort == "translations")
            return renamedInYarn(value.text, true, file, value.line);
        const auto subject = [&] {
            return sort == "achievements" ? subjectInAchievements(json, path) : subjectAt(sort, path, m_game);
        };
        if (const auto text = renamed(value.text); text && means(subject(), file, value.line))
            return *text;
        const bool isMoved =
            !m_moved.empty() &&
            (sort == "game" ? isAmong(path.back(), " cover sun moon clouds ") : subject() == "file") &&
            m_moved.parent_path() / m_moved.stem() ==
                (m_game.folder / pathFromText(value.text)).replace_extension();
        return isMoved ? relativeText(m_movedTo, m_game.folder) : value.text;
    }

    void findInJson(const fs::path& file, const JsonText& json, const JsonValue& value, JsonPath& path,
                    Splices& splices)
    {
        if (path.size() == 1 && sameName(path.front(), "renamed"))
            return;
        if (value.kind == JsonValue::Kind::String && !path.empty()) {
            if (const std::string text = renamedInJson(file, json, value, path); text != value.text)
                splices[value.begin] = {value.end, jsonString(text)};
        }
        for (const JsonValue& child : value.children) {
            if (const auto key = renamedKey(child.key);
                key && subjectOfKeys(sortOfFile(file, m_game.folder), path) == m_subject)
                splices[json.keySpanOf(child).first] = {json.keySpanOf(child).second, jsonString(*key)};
            else if (const std::string line =
                         path.size() == 1 && sortOfFile(file, m_game.folder) == "translations"
                             ? renamedInYarn(child.key, true, file, child.line)
                             : child.key;
                     line != child.key)
                splices[json.keySpanOf(child).first] = {json.keySpanOf(child).second, jsonString(line)};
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
            !isAsepriteFile(m_moved) && json.find({"sprites", m_from}) &&
            !json.find({"sprites", m_from, "image"}))
            json.set({"sprites", m_from, "image"}, jsonString(m_from));
        Splices splices;
        JsonPath place;
        findInJson(path, json, json.root(), place, splices);
        std::string text = spliced(json.text(), splices);
        if (sortOfFile(path, m_game.folder) == "game")
            text = withRenameRecorded({text, pathText(path)}, m_game, m_subject, m_from, m_to);
        rewrite(file, text);
    }

    /// `line` is that of the source's start.
    std::string renamedInLua(const std::string& source, bool isExpression, const fs::path& file, int line)
    {
        return renamedInCode(source, mentionsInLua(source, isExpression), file, line);
    }

    std::string renamedInYarn(const std::string& source, bool isLine, const fs::path& file, int line)
    {
        return renamedInCode(source, mentionsInYarn(source, isLine), file, line);
    }

    std::string renamedInCode(const std::string& source, std::span<const CodeMention> mentions,
                              const fs::path& file, int line)
    {
        Splices splices;
        for (const CodeMention& mention : mentions) {
            const auto text = renamed(mention.text);
            const auto begin = static_cast<std::size_t>(mention.text.data() - source.data());
            // The event of an action has it as its `name`.
            const std::string subject =
                mention.subject == "name" && m_subject == "action" ? "any" : mention.subject;
            // A text with another spelling, and nothing to show what it names, is more likely prose for the
            // player.
            if (text && (mention.text.starts_with(m_from) || subject != "any") &&
                means(subject, file, line + mention.line - 1))
                splices[begin] = {begin + mention.text.size(), *text};
        }
        return spliced(source, splices);
    }

    void rewriteLua(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxJsonMiB));
        rewrite(file, renamedInLua(file.text(), false, path, 1));
    }

    void rewriteYarn(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxYarnMiB));
        rewrite(file, renamedInYarn(file.text(), false, path, 1));
    }

    void rewriteScreen(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxJsonMiB));
        const std::string& source = file.text();
        Splices splices;
        for (const CodeMention& mention :
             m_subject.empty() ? std::vector<CodeMention>() : mentionsInQml(source, m_from)) {
            const auto begin = static_cast<std::size_t>(mention.text.data() - source.data());
            if (mention.subject == m_subject)
                splices[begin] = {begin + m_from.size(), m_to};
            else if (mention.subject == "any")
                doubt(path, mention.line);
        }
        rewrite(file, spliced(source, splices));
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
        if (const auto key = renamedKey(node.get("name"));
            key && key != m_to && node.tag == "property" && m_subject == "component") {
            node.set("name", *key);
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

    /// A world names its maps by their files, and a project's classes may name anything that an object can.
    void rewriteTiledJson(const fs::path& path)
    {
        const TextFile file(path, readFile(path, maxJsonMiB));
        const JsonValue json = parseJson(file.text(), pathText(path));
        Splices splices;
        const auto replace = [&](JsonView value, const std::string& text) {
            splices[value.value().begin] = {value.value().end, jsonString(text)};
        };
        for (const JsonView map : JsonView(json)["maps"].entries()) {
            if (!m_moved.empty() &&
                (path.parent_path() / pathFromText(map["fileName"].text())).lexically_normal() == m_moved)
                replace(map["fileName"], relativeText(m_movedTo, path.parent_path()));
        }
        for (const JsonView type : JsonView(json)["propertyTypes"].entries()) {
            for (const JsonView member : type["members"].entries()) {
                TiledNode property{"property",
                                   {{"name", member["name"].text()}, {"value", member["value"].text()}}};
                property.line = member.line();
                const bool isChanged = rewriteNode(property, path);
                for (const char* key : {"name", "value"}) {
                    if (isChanged && property.get(key) != member[key].text())
                        replace(member[key], property.get(key));
                }
            }
        }
        rewrite(file, spliced(file.text(), splices));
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
    auto [subject, name] = thingOfFile(file, game.folder);
    // Beside a PNG of its name, an Aseprite file is only the source of that.
    if (std::error_code ignored; subject == "image" && isAsepriteFile(file))
        subject = fs::exists(fs::path(file).replace_extension(".png"), ignored) ? "" : "sprite";
    const fs::path target = file.parent_path() / pathFromText(to + pathText(file.extension()));
    if (std::error_code ignored; fs::exists(target, ignored))
        throw Error(pathText(target), "exists already");
    if (file.parent_path() == game.folder && sameName(pathText(file.extension()), ".json"))
        throw Error("the game finds " + pathText(file.filename()) + " by that name");
    return Renamer(game, subject, name, name.substr(0, name.rfind('/') + 1) + to).run(file, target);
}

} // namespace lapidary
