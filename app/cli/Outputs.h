#pragma once

#include "cli/Command.h"

namespace lapidary {

/// Throws Error if a file that the command is to write is one that it has read so far, or one of
/// `moreInputs`. A run of `#` in its name stands for any number.
void checkNotInput(const std::filesystem::path& output, const Process& process,
                   std::span<const std::filesystem::path> moreInputs = {});

/// Like `checkNotInput` for the file of each of these flags that is given. Throws UsageError if two are the
/// same.
void checkOutputs(std::initializer_list<const char*> flags, const Arguments& arguments,
                  const Process& process, std::span<const std::filesystem::path> moreInputs = {});

/// What a running game reads later, or writes: its sounds and screens, the settings and the profile.
[[nodiscard]] std::vector<std::filesystem::path> laterInputsOf(const Game& game);

} // namespace lapidary
