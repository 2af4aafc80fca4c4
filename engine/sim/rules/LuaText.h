#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

/// As much of Lua's lexical structure as is needed to tell code from strings and comments.
struct LuaToken {
    enum class Kind : std::uint8_t { Name, String, Other };

    Kind kind = Kind::Other;
    /// A part of the source. That of a string is without its quotes.
    std::string_view text;
    int line = 1;

    [[nodiscard]] bool is(std::string_view code) const { return kind != Kind::String && text == code; }
    /// 1 for a bracket that opens, and -1 for one that closes.
    [[nodiscard]] int nesting() const
    {
        return static_cast<int>(is("(") || is("{") || is("[")) -
               static_cast<int>(is(")") || is("}") || is("]"));
    }
};

[[nodiscard]] std::vector<LuaToken> luaTokens(std::string_view source);

/// Lua's `^` calls the C library, whose results differ between processors, and its `#` of a table with gaps
/// differs from run to run. This turns `a ^ b` into `a ^ __power ^ b` and `#a` into `__length ^ a`, which
/// keep their precedence and reach the sandbox's own functions through metamethods.
[[nodiscard]] std::string withOwnOperators(std::string_view source);

} // namespace lapidary
