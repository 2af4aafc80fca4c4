#pragma once

#include "authoring/document/Editor.h"
#include "authoring/document/Forms.h"

#include <QMargins>
#include <QSize>

namespace lapidary {

class Designer;

[[nodiscard]] bool isPictureFile(const std::filesystem::path& file);
/// The paths from a game's folder of all its pictures. Those meant for screens come first.
[[nodiscard]] std::vector<std::string> picturesOfGame(const std::filesystem::path& folder);
/// Copies a picture into `assets/images`, unless it is in the game. Returns its path from the game's folder.
/// Throws Error.
std::string bringPictureIn(const EditorContext& context, const std::filesystem::path& file);
/// The QML string of the `game:/` URL for such a path.
[[nodiscard]] std::string pictureSource(const std::string& path);

/// A picker of pictures. `path` and what `set` gets are from the game's folder.
[[nodiscard]] FormField pictureField(Designer& designer, const EditorContext& context, std::string label,
                                     std::string path, const SetText& set);
/// A picture with handles for its nine-patch borders, and those as numbers. Without `borders` they are a
/// third of its shorter side. `set` gets them as a list in JSON, which is QML too.
void addBorderFields(Fields& form, const std::filesystem::path& file, std::optional<QMargins> borders,
                     const SetText& set);

} // namespace lapidary
