#pragma once

#include "content/Schema.h"

namespace lapidary {

/// A value as JSON on one line, the way a person would write it.
[[nodiscard]] std::string jsonOfValue(const Value& value);

/// The default of a schema as JSON, or else the simplest JSON that it allows.
[[nodiscard]] std::string plainestJson(const Schema& declared);

} // namespace lapidary
