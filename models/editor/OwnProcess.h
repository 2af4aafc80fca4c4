#pragma once

#include "core/Task.h"

#include <QStringList>

#include <filesystem>

namespace lapidary {

/// Runs one of the program's commands in a process of its own, which ends if the task is cancelled. Returns
/// what it has warned of, and throws Error if it fails.
[[nodiscard]] std::string runCommand(const QStringList& arguments, const std::filesystem::path& program,
                                     Task& task);

} // namespace lapidary
