#pragma once

#include "content/ValueType.h"

namespace lapidary {

/// Makes a stored value fit a type that has changed, where a person would see how: it rounds and clamps
/// numbers, cuts lists, reads and writes numbers as text, and wraps or unwraps a single entry. A field of a
/// record that it cannot fill comes from `fallback`, which must fit the type. Returns nothing if the value is
/// of no use.
[[nodiscard]] std::optional<Value> convertValue(const ValueType& type, const Value& stored,
                                                const Value& fallback, const Game& game);

/// Why a value does not fit a type as it is, or nothing if it does.
[[nodiscard]] std::string mismatchOf(const ValueType& type, const Value& value, const Game& game);

} // namespace lapidary
