#pragma once

#include "core/Random.h"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace lapidary::test {

/// A reader of ours, with all that then works on what it has read.
struct FuzzTarget {
    const char* name;
    /// Inputs that it accepts, made from the project's own files.
    std::vector<std::string> (*seeds)();
    /// Throws Error if the input is refused. Anything else that goes wrong is a fault of ours.
    void (*read)(std::string_view input);
    /// Changes an input so that it mostly keeps its syntax, and gets past the first checks. It may throw
    /// Error.
    std::string (*mutate)(std::string input, Random& random);
};

[[nodiscard]] std::span<const FuzzTarget> fuzzTargets();
/// The folder of the inputs that once broke something, each named TARGET-FAULT.
[[nodiscard]] std::filesystem::path findsFolder();

} // namespace lapidary::test
