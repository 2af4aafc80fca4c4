#pragma once

#include "sim/Action.h"

#include <functional>
#include <span>

namespace lapidary {

struct Game;
struct World;
class CommandWords;

/// The effect of a parsed command.
using CommandEffect = std::function<void(World&)>;

/// A command of the console. It enters a world as an action that holds its line, so it replays.
struct ConsoleCommand {
    const char* name;
    /// Its usage. A word in brackets is optional.
    const char* arguments;
    const char* description;
    CommandEffect (*read)(CommandWords&);
};

/// All console commands: the kernel's, and then the features'.
[[nodiscard]] std::span<const ConsoleCommand> consoleCommands();

/// Throws Error with the cause, unless the line is a command for this game.
[[nodiscard]] Action commandAction(const Game& game, std::string_view line);

/// The completions of a line's last word, in order.
[[nodiscard]] std::vector<std::string> completeCommand(const Game& game, std::string_view line);

/// Runs this tick's commands. After any, and after resuming from the past, the world earns no achievement.
void runCommands(World& world);

} // namespace lapidary
