#pragma once

#include "cli/Command.h"

/// All that describes the commands, made from their own tables.

namespace lapidary {

[[nodiscard]] std::string programHelp();
/// `call` is what comes before its flags.
[[nodiscard]] std::string commandHelp(const Command& command, const std::string& call);
/// For `man`.
[[nodiscard]] std::string manualPage();
[[nodiscard]] std::string bashCompletion();

} // namespace lapidary
