#pragma once

#include "core/Random.h"

#include <string>

namespace lapidary::test {

/// Puts an awkward number in the place of a number, or one quoted text or line in the place of another.
[[nodiscard]] std::string mutateText(std::string text, Random& random);
/// Replaces, repeats or removes a value. What is not JSON is taken as text.
[[nodiscard]] std::string mutateJson(std::string text, Random& random);
/// The same for what `packValue` makes.
[[nodiscard]] std::string mutatePacked(std::string bytes, Random& random);
/// Overwrites some bytes with an awkward number.
[[nodiscard]] std::string mutateBinary(std::string bytes, Random& random);

} // namespace lapidary::test
