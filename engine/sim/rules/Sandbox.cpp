#include "sim/rules/Sandbox.h"

#include "core/Text.h"
#include "sim/rules/LuaText.h"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <utility>

namespace lapidary {
namespace {

constexpr int stepsBetweenChecks = 1000;
/// A prime, so that the samples do not keep in step with a loop.
constexpr std::int64_t stepsBetweenSamples = 9973;
constexpr std::size_t mostFrames = 12;
constexpr std::size_t longestCause = 400;

/// Lua reads and writes numbers, and compares text, by the thread's locale.
class PlainLocale {
public:
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
#ifdef _WIN32
    PlainLocale()
    {
        _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
        std::setlocale(LC_ALL, "C");
    }
#else
    PlainLocale()
    {
        static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
        m_before = uselocale(plain);
    }
    ~PlainLocale() { uselocale(m_before); }

private:
    locale_t m_before;
#endif
};

/// Takes a number and a colon off the front of a text.
template <typename Number>
bool takeNumber(std::string_view& text, Number& number)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const auto length = static_cast<std::size_t>(end - text.data());
    if (error != std::errc() || !text.substr(length).starts_with(':'))
        return false;
    text.remove_prefix(length + 1);
    return true;
}

/// Lua starts a message with `#chunk:line: ` for loaded source, and with `library:line: ` for our own.
void takeMessage(std::string_view message, Sandbox::Failure& failure)
{
    std::size_t chunk = 0;
    int line = 0;
    std::string_view rest = message.substr(std::min<std::size_t>(1, message.size()));
    if (message.starts_with('#') && takeNumber(rest, chunk) && takeNumber(rest, line)) {
        // A syntax error has no frame, and `error` with a level blames a caller.
        const auto blamed = std::ranges::find_if(failure.frames, [&](const Sandbox::Frame& frame) {
            return frame.chunk == chunk && frame.line == line;
        });
        if (blamed == failure.frames.end())
            failure.frames.insert(failure.frames.begin(), {chunk, line});
        else
            failure.frames.erase(failure.frames.begin(), blamed);
        message = rest.substr(rest.starts_with(' ') ? 1 : 0);
    } else if (message.starts_with("library:")) {
        message.remove_prefix(message.find(' ') + 1);
    }
    failure.cause = cutText(message.substr(0, message.find('\n')), longestCause);
}

} // namespace

Sandbox::Sandbox(RuleContext& context) : m_context(&context), m_lua(lua_newstate(allocate, this), lua_close)
{
    if (!m_lua)
        throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(m_lua.get())) = this;
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t size)
{
    auto& sandbox = *static_cast<Sandbox*>(self);
    // Without a block, Lua passes the type of the new object as the old size.
    const std::size_t before = block ? oldSize : 0;
    if (size == 0) {
        sandbox.m_bytes -= before;
        std::free(block);
        return nullptr;
    }
    // Short strings are shared, so whether they take memory depends on the collector. The steps bound them.
    constexpr std::size_t longestShared = 128;
    if (!block && oldSize == LUA_TSTRING && size > longestShared) {
        sandbox.m_textBytes += size;
        if (size > (maxTextKiB << 10) + longestShared || sandbox.m_textBytes > textMiB << 20)
            return nullptr;
    }
    if (size > before && (size > memoryMiB << 20 || sandbox.m_bytes + size - before > memoryMiB << 20))
        return nullptr;
    void* moved = std::realloc(block, size);
    sandbox.m_bytes += moved ? size - before : 0;
    return moved;
}

void Sandbox::sample(lua_State* lua)
{
    if (const std::vector frames = framesOf(lua, 1); !frames.empty()) {
        auto known = std::ranges::find(m_spending, frames.front(), &decltype(m_spending)::value_type::first);
        if (known == m_spending.end())
            known = m_spending.insert(known, {frames.front(), 0});
        known->second += m_lastSample - m_steps;
    }
    m_lastSample = m_steps;
    m_nextSample = std::max<std::int64_t>(0, m_steps - stepsBetweenSamples);
    if (m_steps < 0) {
        lua_pushliteral(lua, "this ran past its budget of steps, as an endless loop would: 2000000 in a "
                             "tick, or 20000000 as a file loads");
        lua_error(lua);
    }
}

void Sandbox::load(lua_State* lua, std::size_t chunk, std::string_view source)
{
    const std::string text = withOwnOperators(source);
    const std::string name = "=#" + std::to_string(chunk);
    if (luaL_loadbufferx(lua, text.data(), text.size(), name.c_str(), "t") != LUA_OK)
        lua_error(lua);
}

std::vector<Sandbox::Frame> Sandbox::framesOf(lua_State* lua, std::size_t most)
{
    std::vector<Frame> frames;
    std::string callee;
    lua_Debug record;
    for (int level = 0; frames.size() < most && lua_getstack(lua, level, &record) != 0; ++level) {
        lua_getinfo(lua, "Sln", &record);
        const bool isNamed = record.name && std::string_view(record.namewhat) != "metamethod";
        std::string name = isNamed ? record.name : "";
        if (const std::string_view source = record.source; source.starts_with("=#")) {
            Frame& frame =
                frames.emplace_back(Frame{0, record.currentline, std::move(name), std::exchange(callee, {})});
            std::from_chars(source.data() + 2, source.data() + source.size(), frame.chunk);
        } else {
            callee = std::move(name);
        }
    }
    return frames;
}

int Sandbox::enter(lua_State* lua)
{
    const Sandbox& sandbox = of(lua);
    sandbox.m_call(sandbox.m_work, lua);
    return 0;
}

int Sandbox::explain(lua_State* lua)
{
    of(lua).m_frames = framesOf(lua, mostFrames);
    return 1;
}

void Sandbox::restartCount(lua_State* thread)
{
    lua_sethook(
        thread, [](lua_State* state, lua_Debug*) { spend(state, stepsBetweenChecks); }, LUA_MASKCOUNT,
        stepsBetweenChecks);
}

Sandbox::Failure Sandbox::failureOf(lua_State* thread, int status)
{
    return of(thread).describe(thread, status, framesOf(thread, mostFrames));
}

Sandbox::Failure Sandbox::describe(lua_State* lua, int status, std::vector<Frame> frames)
{
    Failure failure{.frames = std::move(frames), .overBudget = m_steps < 0 || status == LUA_ERRMEM};
    takeMessage(lua_isstring(lua, -1) != 0 ? lua_tostring(lua, -1) : "an error without a message", failure);
    if (m_steps < 0) {
        failure.spending = m_spending;
        std::ranges::stable_sort(failure.spending, std::greater(), &decltype(m_spending)::value_type::second);
    }
    if (status == LUA_ERRMEM) {
        failure.cause = "this ran past its budget of memory: " + std::to_string(maxTextKiB) +
                        " KiB for one text, " + std::to_string(textMiB) + " MiB for all texts, and " +
                        std::to_string(memoryMiB) + " MiB in all";
    }
    return failure;
}

std::optional<Sandbox::Failure> Sandbox::run(std::int64_t& budget, void* work, Call call)
{
    const PlainLocale locale;
    lua_State* lua = m_lua.get();
    m_lastSample = m_steps = std::max<std::int64_t>(budget, 0);
    m_nextSample = std::max<std::int64_t>(0, m_steps - stepsBetweenSamples);
    m_spending.clear();
    m_textBytes = 0;
    m_work = work;
    m_call = call;
    restartCount(lua); // so that no run's budget depends on the one before
    lua_pushcfunction(lua, explain);
    lua_pushcfunction(lua, guarded<enter>);
    const int status = lua_pcall(lua, 0, 0, 1);
    budget = m_steps;

    std::optional<Failure> failure;
    if (status != LUA_OK)
        failure = describe(lua, status, std::exchange(m_frames, {}));
    lua_settop(lua, 0);
    return failure;
}

} // namespace lapidary
