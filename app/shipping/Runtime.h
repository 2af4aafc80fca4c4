#pragma once

#include <QStringList>

#include <map>

namespace lapidary {

/// The files of this system that the program needs in order to play a game: by their paths in a packed
/// folder, where they are now. Throws Error if one is missing.
///
/// `imports` are the modules that the game's screens name, besides those that the shell's do.
[[nodiscard]] std::map<QString, QString> runtimeFiles(const QStringList& imports);

/// Runs a program and returns what it prints, or nothing if it cannot be started.
[[nodiscard]] QString outputOf(const QString& program, const QStringList& arguments);

} // namespace lapidary
