#pragma once

namespace lapidary {

/// Such as `0.1.0`.
[[nodiscard]] const char* programVersion();

} // namespace lapidary
