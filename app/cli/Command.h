#pragma once

#include "cli/Arguments.h"

namespace lapidary {

/// The process's own arguments, which Qt's application objects ask for and keep.
struct Process {
    int argc = 0;
    char** argv = nullptr;
};

struct Command {
    const char* name;
    const char* operand;
    const char* summary;
    std::span<const Arguments::Flag> flags;
    /// Throws UsageError or Error.
    void (*run)(const Arguments&, Process&);
};

[[nodiscard]] Command playCommand();
[[nodiscard]] Command mapCommand();

/// Runs the program and returns its exit status: 0, 1 for bad input or a failure, or 2 for wrong usage.
int runCommandLine(int argc, char** argv);

} // namespace lapidary
