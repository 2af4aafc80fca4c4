#pragma once

namespace lapidary {

/// Such as `0.1.0`.
[[nodiscard]] const char* programVersion();
/// The commit that the program was built from, or `unknown`. It ends in `-dirty` if files had been changed.
[[nodiscard]] const char* programCommit();

} // namespace lapidary
