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
    /// The line of a failure, if it has one.
    [[nodiscard]] Place placeOf(const Sandbox::Failure& failure, const Place& otherwise) const;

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

    std::vector<Subscribers> m_subscribers{eventKinds().size()};
    /// Where faults go while the files load.
    Faults* m_faults;
};

} // namespace lapidary
