#include "sim/rules/GlobalNames.h"
#include "sim/rules/RuleBook.h"

namespace lapidary {
namespace {

bool isKeyword(const LuaToken& token)
{
    return token.kind == LuaToken::Kind::Name && isLuaKeyword(token.text);
}

/// Where it errs, it takes a name for a local: one counts from its declaration on, and that of a `repeat`
/// block until the block round it ends.
class ScopeWalk {
public:
    explicit ScopeWalk(std::string_view source) : m_tokens(luaTokens(source))
    {
        for (; m_at < m_tokens.size(); ++m_at) {
            if (isKeyword(token(0)))
                readKeyword();
            else if (token(0).kind == LuaToken::Kind::Name)
                readName();
            else
                m_blocks.back().brackets += token(0).nesting();
        }
    }

    std::vector<GlobalUse> uses;

private:
    struct Block {
        std::vector<std::string_view> locals = {};
        int brackets = 0;
        /// Whether it is a `for` whose `do` is still to come.
        bool awaitsDo = false;
    };

    [[nodiscard]] LuaToken token(std::ptrdiff_t offset) const
    {
        const std::size_t at = m_at + offset;
        return at < m_tokens.size() ? m_tokens[at] : LuaToken{};
    }
    [[nodiscard]] bool isName(std::ptrdiff_t offset) const
    {
        return token(offset).kind == LuaToken::Kind::Name && !isKeyword(token(offset));
    }

    void declare(std::string_view name)
    {
        m_blocks.back().locals.push_back(name);
        ++m_locals[name];
    }

    void close()
    {
        if (m_blocks.size() == 1)
            return;
        for (const std::string_view name : m_blocks.back().locals)
            --m_locals[name];
        m_blocks.pop_back();
    }

    /// Declares the names that follow, with commas and perhaps attributes between them.
    void declareList()
    {
        for (; isName(1); ++m_at) {
            declare(token(1).text);
            m_at += token(2).is("<") ? 4 : 1;
            if (!token(1).is(","))
                return;
        }
    }

    void readFunction()
    {
        if (token(-1).is("local"))
            declare(token(1).text);
        else if (isName(1))
            note(1, true);
        m_blocks.emplace_back();
        for (; m_at < m_tokens.size() && !token(0).is("("); ++m_at) {
            if (token(0).is(":"))
                declare("self");
        }
        for (; m_at < m_tokens.size() && !token(0).is(")"); ++m_at) {
            if (isName(0))
                declare(token(0).text);
        }
    }

    void readKeyword()
    {
        const LuaToken word = token(0);
        if (word.is("end") || word.is("else") || word.is("elseif"))
            close();
        if (word.is("then") || word.is("else") ||
            (word.is("do") && !std::exchange(m_blocks.back().awaitsDo, false)))
            m_blocks.emplace_back();
        if (word.is("for"))
            m_blocks.push_back({.awaitsDo = true});
        if (word.is("for") || word.is("local"))
            declareList();
        if (word.is("function"))
            readFunction();
        if (word.is("goto"))
            ++m_at;
    }

    void readName()
    {
        const bool isBracketed = m_blocks.back().brackets > 0;
        if (token(-1).is(".") || token(-1).is(":") || (isBracketed && token(1).is("=")))
            return;
        // The targets of an assignment are names and their fields, with commas between them.
        std::ptrdiff_t end = 1;
        while ((token(end).is(",") || token(end).is(".")) && isName(end + 1))
            end += 2;
        note(0, !isBracketed && token(end).is("="));
    }

    void note(std::ptrdiff_t offset, bool isAssigned)
    {
        if (m_locals[token(offset).text] > 0)
            return;
        const bool hasField = (token(offset + 1).is(".") || token(offset + 1).is(":")) && isName(offset + 2);
        uses.push_back(
            {token(offset).text, hasField ? token(offset + 2).text : "", token(offset).line, isAssigned});
    }

    std::vector<LuaToken> m_tokens;
    std::size_t m_at = 0;
    std::vector<Block> m_blocks{1};
    /// How many of each name are in scope.
    std::map<std::string_view, int> m_locals;
};

} // namespace

std::vector<GlobalUse> globalsUsedIn(std::string_view source)
{
    return ScopeWalk(source).uses;
}

std::set<std::string, std::less<>> globalsAssignedIn(std::span<const LuaSource> files)
{
    std::set<std::string, std::less<>> names;
    for (const LuaSource& file : files) {
        for (const GlobalUse& use : globalsUsedIn(file.text)) {
            if (use.isAssigned)
                names.insert(std::string(use.name) + (use.field.empty() ? "" : ".") + std::string(use.field));
        }
    }
    return names;
}

std::span<const std::string> libraryNames()
{
    static const std::vector names = [] {
        Faults none;
        std::vector all = RuleBook(emptyGame(), none).knownNames();
        std::erase_if(all,
                      [](const std::string& name) { return name.starts_with('_') || name.ends_with('.'); });
        return all;
    }();
    return names;
}

std::span<const MissingName> missingLuaNames()
{
    static constexpr auto all = std::to_array<MissingName>({
        {"require dofile loadfile package", "every file in rules/ loads by itself, and they share their "
                                            "globals, so define a global function in one and "
                                            "call it in another"},
        {"pcall xpcall", "a rule that fails changes nothing and the game goes on, so test the condition with "
                         "if, or let it fail"},
        {"load", "write the code as a function, and pick one from a table by its name"},
        {"coroutine", "use sequence() for steps with waits between them, or a timer"},
        {"setmetatable getmetatable rawequal rawget rawlen rawset",
         "use plain tables and functions, vec() for arithmetic, and a component for what an object "
         "remembers"},
        {"os", "use game.seconds() or game.tick() for the time, which replays the same"},
        {"io", "use print() to log, and a variable for what is to be saved"},
        {"debug warn", "use print(); a failure comes with its traceback"},
        {"_G _VERSION", "keep what you look up by name in a table of your own"},
        {"collectgarbage", "memory is collected by itself"},
        {"math.randomseed", "math.random follows the world's seed, and game.noise gives numbers that repeat"},
        {"string.dump string.pack string.packsize string.unpack", "keep data in a list, a map or a record"},
    });
    return all;
}

const MissingName* findMissingLuaName(const std::string& name)
{
    for (const MissingName& entry : missingLuaNames()) {
        if (std::ranges::count(splitWords(entry.names), name) > 0)
            return &entry;
    }
    return nullptr;
}

std::string missingGlobalText(const std::string& name, std::span<const std::string> known, const Game& game)
{
    static const std::map<std::string, std::string> ofOlderLua{{"unpack", "table.unpack"},
                                                               {"math.pow", "x ^ y"},
                                                               {"math.atan2", "math.atan(y, x)"},
                                                               {"math.log10", "math.log(x, 10)"},
                                                               {"table.getn", "#list"}};
    const std::string missing = "there is no " + inQuotes(name);
    if (game.variables.find(name))
        return missing + "; did you mean " + inQuotes("vars." + name) + "?";
    if (const auto newer = ofOlderLua.find(name); newer != ofOlderLua.end())
        return missing + " in Lua 5.4; write " + newer->second;
    if (const MissingName* entry = findMissingLuaName(name))
        return missing + " in rules: " + entry->advice;
    return missing + suggestion(name, known);
}

} // namespace lapidary
