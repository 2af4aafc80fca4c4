#pragma once

#include "sim/rules/Api.h"
#include <vector>

namespace lapidary {

[[nodiscard]] std::vector<ApiFunction> bodyFunctions();

} // namespace lapidary
