#include "platform/GameLocation.h"

#include "authoring/document/FileChanges.h"
#include "content/Game.h"
#include "core/Files.h"
#include "core/Text.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace lapidary {

std::filesystem::path toPath(const QString& text)
{
    return QFile(text).filesystemFileName();
}

QString fromPath(const std::filesystem::path& path)
{
    return QFile(path).fileName();
}

std::filesystem::path supportFolder()
{
    return toPath(QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                  QStringLiteral("/" LAPIDARY_SUPPORT_FROM_PROGRAM)));
}

std::filesystem::path settingsFile()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)) /
           "lapidary/settings.json";
}

std::filesystem::path userFolderOf(const std::string& gameId)
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "lapidary/saves" /
           pathFromText(gameId);
}

std::filesystem::path profileFileOf(const std::string& gameId)
{
    return userFolderOf(gameId) / "profile.db";
}

std::filesystem::path recoveryFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "lapidary/unsaved";
}

std::filesystem::path editorMemoryFolder()
{
    return recoveryFolder().parent_path() / "editor";
}

std::filesystem::path shortcutsFile()
{
    return settingsFile().parent_path() / "shortcuts.json";
}

std::string ownFolderOf(const Game& game)
{
    const std::filesystem::path folder = std::filesystem::weakly_canonical(game.folder);
    return liesInside(folder, std::filesystem::weakly_canonical(supportFolder() / "games")) ||
                   liesInside(folder, std::filesystem::weakly_canonical(supportFolder() / "templates"))
               ? ""
               : pathText(folder);
}

void noteRecordedFolder(const std::filesystem::path& userFolder, const std::string& folder)
{
    constexpr qsizetype maxFolders = 8;
    QStringList folders = recordedFolders(userFolder);
    if (folder.empty() || folders.value(0).toStdString() == folder)
        return;
    folders.prepend(QString::fromStdString(folder));
    folders.removeDuplicates();
    try {
        makeFolder(userFolder);
        writeFileAtomically(
            userFolder / "recorded.json",
            QJsonDocument(QJsonArray::fromStringList(folders.mid(0, maxFolders))).toJson().toStdString());
    } catch (const Error&) {
        return; // `replay` then asks for --game
    }
}

QStringList recordedFolders(const std::filesystem::path& userFolder)
{
    QFile file(userFolder / "recorded.json");
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).toVariant().toStringList()
                                          : QStringList();
}

bool holdsGame(const QString& folder)
{
    return !folder.isEmpty() && !QDir(folder).entryList({QStringLiteral("game.json")}).isEmpty();
}

std::vector<std::filesystem::path> bundledGames()
{
    std::vector<std::filesystem::path> games;
    for (const char* kind : {"games", "templates"}) {
        for (const QFileInfo& game :
             QDir(supportFolder() / kind).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            games.push_back(game.filesystemFilePath());
    }
    return games;
}

bool isTemplate(const std::filesystem::path& bundled)
{
    return bundled.parent_path().filename() == "templates" || bundled.filename() == "blank";
}

std::filesystem::path locateGame(const QString& game)
{
    if (holdsGame(game))
        return toPath(game);
    std::string names;
    for (const std::filesystem::path& bundled : bundledGames()) {
        const std::string name = pathText(bundled.filename());
        if (sameName(name, game.toStdString()))
            return bundled;
        names += (names.empty() ? "" : ", ") + name;
    }

    if (QFileInfo::exists(game))
        throw Error(game.toStdString(), "is not a game; a game is a folder with a game.json in it");
    throw Error("there is no folder or bundled game called " + inQuotes(game.toStdString()) +
                (names.empty() ? "; no games are installed in " + pathText(supportFolder() / "games")
                               : "; the bundled games are: " + names));
}

} // namespace lapidary
