#pragma once

#include "core/Value.h"

#include <QVariant>

namespace lapidary {

/// Lists become arrays, records objects, and an entity its id.
[[nodiscard]] QVariant valueToQml(const Value& value);
/// A number without a fraction becomes a whole one. Throws Error for what is no plain data, or too much of
/// it.
[[nodiscard]] Value valueFromQml(const QVariant& value);

} // namespace lapidary
