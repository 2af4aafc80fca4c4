#pragma once

#include <lauxlib.h>
#include <lua.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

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

    struct Failure {
        /// The innermost line of loaded source that was running, if any.
        std::optional<std::size_t> chunk;
        int line = 0;
        std::string cause;
        /// Whether it went past a budget.
        bool overBudget = false;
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
    /// The chunk and the line that called the running function.
    [[nodiscard]] static Failure whereIs(lua_State* lua);
    /// Charges for work that Lua does not count itself.
    static void spend(lua_State* lua, std::int64_t steps);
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
    std::optional<Failure> run(std::int64_t& budget, void* work, Call call);

    RuleContext* m_context;
    std::int64_t m_steps = 0;
    std::size_t m_textBytes = 0;
    std::size_t m_bytes = 0;
    void* m_work = nullptr;
    Call m_call = nullptr;
    Failure m_failure;
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_lua;
};

} // namespace lapidary
