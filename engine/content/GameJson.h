#pragma once

#include "content/Reading.h"

namespace lapidary {

/// Reads the object that a game's JSON file is, after the keys that they all may have. Returns false, with a
/// fault, if it is no object or is of a newer format.
bool readGameObject(const ValueReader& root, const std::function<void(ObjectReader&)>& read);

} // namespace lapidary
