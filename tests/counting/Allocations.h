#pragma once

#include <cstdint>
#include <functional>

namespace lapidary::test {

/// How often a call takes memory from the heap on this thread, whether by `new`, by Qt or by `malloc`.
[[nodiscard]] std::int64_t allocationsIn(const std::function<void()>& call);

} // namespace lapidary::test
