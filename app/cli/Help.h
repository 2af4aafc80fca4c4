#pragma once

#include "cli/Command.h"

/// The text of `--help`. All help is generated from the commands' own tables.

namespace lapidary {

[[nodiscard]] std::string programHelp();
/// The help of one command. `call` is what its usage line starts with.
[[nodiscard]] std::string commandHelp(const Command& command, const std::string& call);
/// The man page, as roff.
[[nodiscard]] std::string manualPage();
[[nodiscard]] std::string bashCompletion();

} // namespace lapidary
