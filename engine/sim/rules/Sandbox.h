#pragma once

#include <lauxlib.h>
#include <lua.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

struct RuleContext;

/// Makes a Lua function of one that may throw: the message becomes a Lua error.
template <lua_CFunction Function>
int guarded(lua_State* lua)
{
    try {
        return Function(lua);
    } catch (const std::exception& error) {
        lua_pushstring(lua, error.what());
    }
    return lua_error(lua);
}

/// A Lua state in which nothing runs without a budget. It starts with no library at all.
class Sandbox {
public:
    static constexpr std::size_t maxTextKiB = 64;
    /// All the text that one run may make, and all that the state may hold.
    static constexpr std::size_t textMiB = 16;
    static constexpr std::size_t memoryMiB = 256;

    /// A line of loaded source that is running.
    struct Frame {
        std::size_t chunk = 0;
        int line = 0;
        /// The name by which its function was called, and that of the library's function which it calls.
        /// Either may be empty.
        std::string function = {};
        std::string callee = {};

        bool operator==(const Frame&) const = default;
    };

    struct Failure {
        /// The call stack, from the innermost line outwards. It may be empty.
        std::vector<Frame> frames = {};
        std::string cause = {};
        /// Whether it went past a budget.
        bool overBudget = false;
        /// If that was the one of steps: where this run spent them, with the most first.
        std::vector<std::pair<Frame, std::int64_t>> spending = {};
    };

    /// The context must outlive the sandbox.
    explicit Sandbox(RuleContext& context);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    /// Calls `work(lua_State*)`, which is the only way to reach the state, and takes the steps that it used
    /// off `budget`. Numbers and letters are treated alike in every locale meanwhile.
    template <typename Work>
    std::optional<Failure> run(std::int64_t& budget, Work work)
    {
        return run(budget, &work, [](void* erased, lua_State* lua) { (*static_cast<Work*>(erased))(lua); });
    }

    /// Pushes source as a function. Failures will name it by the number `chunk`.
    static void load(lua_State* lua, std::size_t chunk, std::string_view source);
    /// The innermost lines that have led to the running function.
    [[nodiscard]] static std::vector<Frame> framesOf(lua_State* lua, std::size_t most);
    /// Charges for work that Lua does not count itself.
    static void spend(lua_State* lua, std::int64_t steps)
    {
        Sandbox& sandbox = of(lua);
        sandbox.m_steps -= std::clamp<std::int64_t>(steps, 0, sandbox.m_steps + 1);
        if (sandbox.m_steps < sandbox.m_nextSample)
            sandbox.sample(lua);
    }
    /// Lets a coroutine of the state count its instructions afresh, as each run does.
    static void restartCount(lua_State* thread);
    /// The failure that has ended a coroutine.
    [[nodiscard]] static Failure failureOf(lua_State* thread, int status);
    [[nodiscard]] static RuleContext& contextOf(lua_State* lua) { return *of(lua).m_context; }

private:
    using Call = void (*)(void*, lua_State*);

    [[nodiscard]] static Sandbox& of(lua_State* lua)
    {
        return **static_cast<Sandbox**>(lua_getextraspace(lua));
    }
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size);
    static int enter(lua_State* lua);
    static int explain(lua_State* lua);
    /// Notes which line has spent the latest steps, and fails if none are left.
    void sample(lua_State* lua);
    [[nodiscard]] Failure describe(lua_State* lua, int status, std::vector<Frame> frames);
    std::optional<Failure> run(std::int64_t& budget, void* work, Call call);

    RuleContext* m_context;
    std::int64_t m_steps = 0;
    std::size_t m_textBytes = 0;
    std::size_t m_bytes = 0;
    void* m_work = nullptr;
    Call m_call = nullptr;
    /// The steps that were left at the last sample, and below which the next is taken.
    std::int64_t m_lastSample = 0;
    std::int64_t m_nextSample = 0;
    std::vector<std::pair<Frame, std::int64_t>> m_spending;
    std::vector<Frame> m_frames;
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_lua;
};

} // namespace lapidary
