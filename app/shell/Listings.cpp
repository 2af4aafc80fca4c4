#include "shell/Listings.h"

#include "content/LevelFiles.h"
#include "content/Translations.h"
#include "platform/GameLocation.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QUrl>

namespace lapidary {
namespace {

QString shownLevel(const Game& game, const std::string& name)
{
    return game.levels.find(name) ? translated(labelOfLevel(game, name)) : QString();
}

} // namespace

QString coverOf(const Game& game)
{
    return game.cover.empty()
               ? QString()
               : QUrl::fromLocalFile(QFileInfo(game.cover).absoluteFilePath()).toString(QUrl::FullyEncoded);
}

std::vector<WorldList::Values> listWorlds(const WorldStore& store, const Game& game)
{
    std::vector<WorldList::Values> rows;
    for (const auto& [path, world, problem] : store.list()) {
        const QByteArray picture = QByteArray::fromStdString(world.thumbnail).toBase64();
        rows.push_back(
            {fromPath(path), QString::fromStdString(world.name),
             picture.isEmpty() ? QString()
                               : QStringLiteral("data:image/png;base64,") + QLatin1String(picture),
             shownLevel(game, world.level), QString::number(static_cast<qint64>(world.seed)),
             static_cast<int>(world.played / ticksPerSecond),
             QLocale().toString(QDateTime::fromSecsSinceEpoch(world.savedAt), QLocale::ShortFormat),
             QString::fromStdString(problem)});
    }
    return rows;
}

std::vector<BackupList::Values> listBackups(const QString& world, const Game& game)
{
    std::vector<BackupList::Values> rows;
    const auto add = [&](const Backups::Entry& copy, const QDateTime& savedAt, const std::string& level,
                         int seconds) {
        const char* reason =
            std::array{"lastGood", "beforeUpdate", "beforeRestore"}.at(static_cast<std::size_t>(copy.reason));
        rows.push_back({fromPath(copy.path), QLatin1String(reason),
                        QLocale().toString(savedAt, QLocale::ShortFormat), shownLevel(game, level), seconds});
    };
    if (!world.isEmpty()) {
        for (const auto& [copy, summary] : WorldStore::backupsOf(toPath(world)))
            add(copy, QDateTime::fromSecsSinceEpoch(summary.savedAt), summary.level,
                static_cast<int>(summary.played / ticksPerSecond));
        return rows;
    }
    // The profile's last good copy is what the profile itself holds.
    for (const Backups::Entry& copy : Backups(profileFileOf(game.id)).list()) {
        if (copy.reason == Backups::Reason::BeforeUpdate || copy.reason == Backups::Reason::BeforeRestore)
            add(copy, QFileInfo(copy.path).lastModified(), {}, -1);
    }
    return rows;
}

std::vector<GameList::Values> listGames(const QStringList& recent, const QString& language, bool templates)
{
    QStringList bundled;
    QStringList listed = templates ? QStringList() : recent;
    for (const std::filesystem::path& folder : bundledGames()) {
        bundled << QFileInfo(folder).canonicalFilePath();
        listed.removeAll(isTemplate(folder) ? bundled.back() : QString());
        if (isTemplate(folder) == templates)
            listed << bundled.back();
    }
    listed.removeDuplicates();
    std::vector<GameList::Values> rows;
    for (const QString& folder : std::as_const(listed)) {
        if (!holdsGame(folder))
            continue;
        GameList::Values& row =
            rows.emplace_back(GameList::Values{folder, QFileInfo(folder).fileName(), folder});
        row.bundled = bundled.contains(folder);
        try {
            const Game game = peekGame(toPath(folder));
            const auto inLanguage =
                [texts = translationFor(game, language.toStdString())](const std::string& text) {
                    const std::string own = translatedText(texts, text, {});
                    return QString::fromStdString(own.empty() ? text : own);
                };
            row.name = game.name.empty() ? row.name : inLanguage(game.name);
            row.description = row.bundled ? inLanguage(game.description) : QDir::toNativeSeparators(folder);
            row.cover = coverOf(game);
        } catch (const Error&) {
            // The error is reported when the game is opened.
        }
    }
    return rows;
}

std::vector<FolderList::Values> listFolders(const QString& folder)
{
    const auto rowOf = [](const QString& path, const char* relation) {
        const QString name = QFileInfo(path).fileName();
        return FolderList::Values{path, name.isEmpty() ? path : name, QLatin1String(relation),
                                  holdsGame(path)};
    };
    const QDir here(QDir::cleanPath(QDir(folder.isEmpty() ? QDir::homePath() : folder).absolutePath()));
    std::vector rows{rowOf(here.path(), "self")};
    if (!here.isRoot())
        rows.push_back(rowOf(QFileInfo(here.path()).path(), "parent"));
    constexpr qsizetype maxListed = 2000;
    for (const QFileInfo& child : here.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, maxListed))
        rows.push_back(rowOf(child.filePath(), "child"));
    return rows;
}

} // namespace lapidary
