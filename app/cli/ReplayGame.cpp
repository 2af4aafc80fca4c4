#include "cli/ReplayGame.h"

#include "core/Files.h"
#include "platform/GameLocation.h"
#include <QDir>

namespace lapidary {
namespace {

/// Where the game of a replay may be. A game's screens are code, so one that only happens to lie nearby
/// serves for verifying, which runs none.
QStringList foldersToTry(const ReplayReader& reader, const Arguments& arguments)
{
    QStringList folders = recordedFolders(userFolderOf(fileNameFor(reader.gameId())));
    folders.prepend(QString::fromStdString(reader.folder()));
    for (const std::filesystem::path& folder : bundledGames())
        folders << fromPath(folder);
    if (!arguments.has("verify"))
        return folders;
    for (const QDir& near : {QDir::current(), QFileInfo(arguments.operand()).absoluteDir()}) {
        folders << near.path();
        for (const QFileInfo& child : near.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders << child.filePath();
    }
    folders.removeDuplicates();
    return folders;
}

bool holdsGameWithId(const QString& folder, const std::string& id)
{
    try {
        return holdsGame(folder) && peekGame(toPath(folder)).id == id;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

CheckedGame gameOfReplay(const ReplayReader& reader, const Arguments& arguments)
{
    if (arguments.has("game"))
        return openGame(locateGame(arguments.path("game")));
    std::optional<QString> first;
    for (const QString& folder : foldersToTry(reader, arguments)) {
        if (!holdsGameWithId(folder, reader.gameId()))
            continue;
        first = first.value_or(folder);
        if (auto [checked, faults] = openGameLeniently(toPath(folder), {});
            faults.empty() && reader.filesThatDiffer(*checked.game).empty())
            return std::move(checked);
    }
    if (!first)
        throw Error(arguments.operand().toStdString() + ": needs the game " + inQuotes(reader.gameName()) +
                    "; name its folder with --game");
    return openGame(toPath(*first));
}

} // namespace lapidary
