#pragma once

#include "sim/Action.h"

#include <functional>
#include <span>

namespace lapidary {

struct Game;
struct World;
class CommandWords;

/// What a command does, once its line has been read.
using CommandEffect = std::function<void(World&)>;

/// A command of the console. It enters a world as an action that holds its line, so it replays.
struct ConsoleCommand {
    const char* name;
    /// A word in brackets may be left out.
    const char* arguments;
    const char* description;
    CommandEffect (*read)(CommandWords&);
};

/// The kernel's, and then the features'.
[[nodiscard]] std::span<const ConsoleCommand> consoleCommands();

/// Throws Error with the cause, unless the line is a command for this game.
[[nodiscard]] Action commandAction(const Game& game, std::string_view line);

/// The words that the last word of a line may become, in order.
[[nodiscard]] std::vector<std::string> completeCommand(const Game& game, std::string_view line);

/// Obeys this tick's commands. After any, and after going on from the past, the world earns no achievement.
void obeyCommands(World& world);

} // namespace lapidary
