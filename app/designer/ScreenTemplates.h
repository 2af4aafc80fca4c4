#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

class GameFolder;

/// The game's file of a screen, or where its copy of the shell's would go. Throws Error if neither has one of
/// that name.
[[nodiscard]] std::filesystem::path fileOfScreen(const std::string& name, const Game& game);
/// The screens that can preview a file: for a part in a subfolder, those that use it and then itself; for a
/// screen, itself.
[[nodiscard]] std::vector<std::string> screensShowing(const std::string& name, const Game& game);
/// The QML of one of the game's screens or the shell's. Nothing if there is none, or it cannot be read.
[[nodiscard]] std::optional<std::string> sourceOfScreen(const std::string& name, const Game& game,
                                                        const UnsavedFiles& unsaved);
/// One of the shell's screens as a game's file. Throws Error if it has none of that name.
[[nodiscard]] std::string copyOfShellScreen(const std::string& name);
/// Reads a screen for its DocumentKind. A file that the game lacks starts as a copy of the shell's screen.
[[nodiscard]] Revision readScreen(const std::filesystem::path& path, const GameFolder& files, Task& task);

/// The dialog that asks which screen to open or to create. The context must outlive it.
[[nodiscard]] Question questionOfScreen(const EditorContext& context,
                                        const std::function<void(const std::filesystem::path&)>& open);

} // namespace lapidary
