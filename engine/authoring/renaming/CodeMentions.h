#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

/// A word or a literal text of a rule, an expression or a screen that may name one of a game's things.
struct CodeMention {
    /// A part of the source, without quotes.
    std::string_view text;
    int line = 1;
    /// What it names, as References.h lists the subjects. It is `any` for a text that nothing explains, and
    /// `field` for a member of some table or entity.
    std::string subject;
};

/// The mentions in a Lua source. An expression refers to variables by their bare names.
std::vector<CodeMention> mentionsInLua(std::string_view source, bool isExpression);

/// The mentions in a .yarn file, or with `isLine` in the words of one line, as a translation has them.
std::vector<CodeMention> mentionsInYarn(std::string_view source, bool isLine);
/// Where a screen has this name in quotes.
std::vector<CodeMention> mentionsInQml(std::string_view source, const std::string& name);

} // namespace lapidary
