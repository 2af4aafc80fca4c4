#pragma once

namespace lapidary {

/// From now on SIGTERM, SIGINT and SIGHUP do not end the process, but are noted, so that it can save first. A
/// file that grows past the process's limit gives an error and not a signal.
void catchTermination();
[[nodiscard]] bool terminationRequested();

} // namespace lapidary
