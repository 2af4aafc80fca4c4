#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

class GameFolder;

/// The game's file of a screen, or where its copy of the shell's would go. Throws Error if neither has one of
/// that name.
[[nodiscard]] std::filesystem::path fileOfScreen(const std::string& name, const Game& game);
/// For a part, which lies in a subfolder, the screens that use it or what it is a part of, and then itself.
/// For a screen, itself.
[[nodiscard]] std::vector<std::string> screensShowing(const std::string& name, const Game& game);
/// One of the shell's screens as a game's file. Throws Error if it has none of that name.
[[nodiscard]] std::string copyOfShellScreen(const std::string& name);
/// For a DocumentKind. Where the game has no such file, it is that copy.
[[nodiscard]] Revision readScreen(const std::filesystem::path& path, const GameFolder& files, Task& task);

/// Asks which screen to open or to start. The workshop must outlive it.
[[nodiscard]] Question questionOfScreen(const Workshop& workshop,
                                        const std::function<void(const std::filesystem::path&)>& open);

/// What the palette offers.
struct Widget {
    const char* title;
    const char* icon;
    const char* module;
    const char* type;
    /// A line for each.
    const char* bindings;
};
[[nodiscard]] std::span<const Widget> widgets();

} // namespace lapidary
