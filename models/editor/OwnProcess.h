#pragma once

#include "core/Task.h"

#include <QStringList>

#include <filesystem>

namespace lapidary {

struct CommandOutput {
    std::string printed;
    std::string warnings;
};

/// Runs one of the program's commands in a process of its own, which ends if the task is cancelled. Throws
/// Error if it fails.
[[nodiscard]] CommandOutput runCommand(const QStringList& arguments, const std::filesystem::path& program,
                                       Task& task);

} // namespace lapidary
