#pragma once

#include "content/Reading.h"
#include "sim/rules/LoadTimeState.h"
#include "sim/rules/RuleContext.h"

#include <unordered_map>

namespace lapidary {

/// A game's rules and expressions, loaded into a sandbox and indexed by what they listen to.
class RuleBook {
public:
    /// An expression, at its index in the game, or a rule, after those.
    struct Callable {
        /// A reference into Lua's registry.
        int function = LUA_NOREF;
        Place place = {};
        std::vector<LoadTimeState::Capture> captures = {};
        /// What is left of its step budget, and the era and the tick that this is for.
        std::int64_t budget = 0;
        std::optional<std::pair<std::uint64_t, std::uint64_t>> budgetTick = {};
        bool reported = false;
        bool retired = false;
    };

    /// The game must outlive the book.
    RuleBook(const Game& game, Faults& faults);

    /// The rules for an event, in the order in which they were declared.
    [[nodiscard]] std::vector<std::size_t> listeners(EventKind kind, const std::string& subject) const;
    [[nodiscard]] bool hasListeners(EventKind kind, const std::string& subject) const;
    /// The line of the innermost frame that lies in a file.
    [[nodiscard]] Place placeOf(std::span<const Sandbox::Frame> frames, const Place& otherwise) const;
    /// A failure as a Fault, with its traceback and with what used its steps.
    [[nodiscard]] Effect effectOf(const Sandbox::Failure& failure, const Place& otherwise) const;
    /// Gives a number by which Sandbox::load can name a file that is no part of the game's rules.
    [[nodiscard]] std::size_t addChunk(const std::string& file);
    /// The globals and the libraries' functions that exist or that any of the files assigns, as `lintSource`
    /// wants them.
    [[nodiscard]] std::vector<std::string> knownNames(std::span<const LuaSource> others = {});

    RuleContext context;
    Sandbox sandbox{context};
    std::vector<Callable> callables;
    /// The upvalues that any rule or expression can reach through the globals.
    std::vector<LoadTimeState::Capture> sharedCaptures;
    /// A cache of the last ad hoc expression, and its compiled function.
    std::string question;
    int questionFunction = LUA_NOREF;

private:
    struct Subscribers {
        std::vector<std::size_t> ofAll;
        /// By the subject in lower case.
        std::unordered_map<std::string, std::vector<std::size_t>> ofOne;
    };

    static int on(lua_State* lua);
    void subscribe(lua_State* lua);
    void open(lua_State* lua, LoadTimeState& kept);
    void seal(lua_State* lua, LoadTimeState& kept);

    /// The file of each chunk. An expression has none.
    std::vector<std::string> m_files;
    std::vector<std::string> m_globals;
    std::vector<Subscribers> m_subscribers{eventKinds().size()};
    /// Where faults go while the files load.
    Faults* m_faults;
};

} // namespace lapidary
