#include "platform/GameLocation.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QCoreApplication>
#include <QDir>

namespace lapidary {

std::filesystem::path toPath(const QString& text)
{
    return QFile(text).filesystemFileName();
}

std::filesystem::path locateGame(const QString& game)
{
    const QFileInfo given(game);
    const auto holdsGame = [](const QDir& folder) {
        return !folder.entryList({QStringLiteral("game.json")}).isEmpty();
    };
    if (given.isDir() && holdsGame(QDir(game)))
        return toPath(game);

    const QDir bundled(QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                       QStringLiteral("/" LAPIDARY_GAMES_FROM_PROGRAM)));
    std::string names;
    for (const QString& name : bundled.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name.compare(game, Qt::CaseInsensitive) == 0)
            return toPath(bundled.filePath(name));
        names += (names.empty() ? "" : ", ") + name.toStdString();
    }

    if (given.exists())
        throw Error(game.toStdString() + ": is not a game; a game is a folder with a game.json in it");
    throw Error("there is no folder or bundled game called " + inQuotes(game.toStdString()) +
                (names.empty() ? "; no games are installed in " + bundled.path().toStdString()
                               : "; the bundled games are: " + names));
}

} // namespace lapidary
