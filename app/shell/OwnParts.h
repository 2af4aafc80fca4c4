#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace lapidary {

/// Whether a type of the modules gives way to a game's own part of that name.
[[nodiscard]] bool yieldsToParts(std::string_view type);

/// Writes a temporary QML file. Throws Error.
void writeDraft(const QString& file, const QByteArray& bytes);

/// QML prefers a module's type to a file beside the screen. A game's part must keep its meaning when a module
/// gains its name, so this gives the screen's source a last import, in which that name leads to the part.
/// Nothing if the screen has no such part in reach.
///
/// `newFolder` gives an empty folder for that import, which must last as long as the source is in use. No
/// line changes its number.
[[nodiscard]] std::optional<QString> preferOwnParts(const QString& file, QString source,
                                                    const std::function<QString()>& newFolder);

} // namespace lapidary
