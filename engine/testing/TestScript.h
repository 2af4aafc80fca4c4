#pragma once

#include "sim/rules/ChangeLog.h"
#include "sim/rules/RuleBook.h"
#include "testing/TestWorld.h"

namespace lapidary {

/// A call of `test` in one of a game's files.
struct TestDeclaration {
    std::string name;
    Place place;
    Value options;
    /// A reference into Lua's registry.
    int function = LUA_NOREF;
};

/// A game's test files, loaded into a sandbox beside its rules, whose global functions they can call. Unlike
/// a rule, a test may keep state: it is a coroutine, which waits while ticks run.
class TestScript {
public:
    /// What a test has stopped for.
    struct Pause {
        enum class Kind : std::uint8_t { Wait, Reopen, Passed, Failed };
        Kind kind = Kind::Passed;
        std::int64_t ticks = 0;
        /// The line that it has stopped in.
        Place place = {};
        Effect failure = {};
    };

    /// Adds the faults of the files. The game must outlive it, and its rules must load.
    TestScript(const Game& game, std::span<const LuaSource> files, Faults& faults);

    [[nodiscard]] std::span<const TestDeclaration> tests() const { return m_tests; }
    /// Adds what would fail once it ran, as `lintSource` finds it.
    void lint(std::span<const LuaSource> files, Faults& faults);

    /// Runs a test up to its next pause. One script runs only one test.
    [[nodiscard]] Pause resume(const TestDeclaration& test, TestWorld& world);

private:
    static int declare(lua_State* lua);
    void open(lua_State* lua);
    void begin(lua_State* lua, const TestDeclaration& test);

    Faults m_faultsOfRules;
    RuleBook m_book;
    std::vector<TestDeclaration> m_tests;
    /// References to the files' globals and to the table `t`.
    int m_globals = LUA_NOREF;
    int m_controls = LUA_NOREF;
    lua_State* m_thread = nullptr;
    TestWorld* m_world = nullptr;
    ChangeLog m_changes;
};

} // namespace lapidary
