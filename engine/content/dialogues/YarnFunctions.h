#pragma once

#include "content/dialogues/Dialogues.h"

namespace lapidary {

/// One of the functions that Yarn Spinner has built in.
struct YarnFunction {
    const char* name;
    std::vector<YarnType> parameters;
    YarnType result;
    const char* summary;
    /// `chance` gives a random number from 0 up to 1. Null for the functions that ask about nodes. It may
    /// throw Error.
    Value (*call)(const Value::List& arguments, const std::function<double()>& chance) = nullptr;
};

[[nodiscard]] std::span<const YarnFunction> yarnFunctions();
/// Null if there is none.
[[nodiscard]] const YarnFunction* findYarnFunction(std::string_view name);

/// What an operator needs on each side, where `Any` stands for two of one type, and what it gives. `+` joins
/// strings too.
[[nodiscard]] YarnType operandTypeOf(std::string_view symbol);
[[nodiscard]] YarnType resultTypeOf(std::string_view symbol, YarnType operands);
/// Throws Error for values that do not fit it, and for a division by zero.
[[nodiscard]] Value applyYarnOperator(std::string_view symbol, const Value::List& operands);
/// Throws Error unless a value has a type. `what` is what the message calls it.
void requireYarnType(YarnType given, YarnType wanted, const std::string& what);

} // namespace lapidary
