#pragma once

#include "sim/World.h"

/// The console's commands. One enters a world as an action that holds its line, so it replays.

namespace lapidary {

struct CommandInfo {
    const char* name;
    /// A word in brackets may be left out.
    const char* arguments;
    const char* description;
};

[[nodiscard]] std::vector<CommandInfo> commandInfos();

/// Throws Error with the cause, unless the line is a command for this game.
[[nodiscard]] Action commandAction(const Game& game, std::string_view line);

/// The words that the last word of a line may become, in order.
[[nodiscard]] std::vector<std::string> completeCommand(const Game& game, std::string_view line);

/// Obeys this tick's commands. After any, and after going on from the past, the world earns no achievement.
void obeyCommands(World& world);

} // namespace lapidary
