#include "sim/rules/Advice.h"

#include "sim/rules/Api.h"
#include "sim/rules/GlobalNames.h"

namespace lapidary {
namespace {

/// The name in a message such as `attempt to call a nil value (method 'size')`, or nothing.
std::string nilNamedIn(const std::string& cause, const std::string& kind)
{
    const std::string lead = "a nil value (" + kind + " '";
    const std::size_t at = cause.find(lead);
    if (at == std::string::npos || !cause.ends_with("')"))
        return {};
    return cause.substr(at + lead.size(), cause.size() - at - lead.size() - 2);
}

} // namespace

std::string withAdvice(const std::string& cause, const Game& game)
{
    static constexpr auto byEnding = std::to_array<std::pair<std::string_view, const char*>>({
        {" near '!'", "Lua writes ~= for !=, and not for !"},
        {"unexpected symbol near '&'", "Lua writes and for &&"},
        {"unexpected symbol near '|'", "Lua writes or for ||"},
        {"unexpected symbol near '//'", "a comment begins with --"},
        {"syntax error near '+'", "Lua has no += or ++, so write x = x + 1"},
        {"syntax error near '-'", "Lua has no -=, so write x = x - 1"},
        {"syntax error near '*'", "Lua has no *=, so write x = x * 2"},
    });
    for (const auto& [ending, advice] : byEnding) {
        if (cause.ends_with(ending))
            return cause + "; " + advice;
    }
    if (cause.starts_with("attempt to concatenate a table"))
        return cause + "; tostring gives a vector as text, and table.concat a list";
    if (const std::string method = nilNamedIn(cause, "method"); !method.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(vectorMethods(), std::back_inserter(names), &VectorMethod::name);
        return cause + suggestion(method, names);
    }
    const std::string global = nilNamedIn(cause, "global");
    return findMissingLuaName(global) ? missingGlobalText(global, {}, game) : cause;
}

} // namespace lapidary
