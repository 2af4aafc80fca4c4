#include "shipping/Pack.h"

#include "authoring/document/FileChanges.h"
#include "authoring/screens/QmlQueries.h"
#include "content/GameFolder.h"
#include "content/NewGame.h"
#include "core/Draft.h"
#include "core/Files.h"
#include "core/Unicode.h"
#include "platform/GameLocation.h"
#include "platform/Termination.h"
#include "shell/GameChecks.h"
#include "shipping/Notices.h"
#include "shipping/Runtime.h"

#include <QDirIterator>
#include <QScopeGuard>

namespace lapidary {
namespace {

namespace fs = std::filesystem;

QStringList importsIn(const fs::path& game)
{

    QStringList imports;
    for (QDirIterator file(fromPath(game), QStringLiteral("*.qml *.js *.mjs").split(u' '), QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        const fs::path path = toPath(file.next());
        const std::string text = decodeText(readFile(path, maxEditedMiB), pathText(path));
        for (const std::string& module : QmlQueries(text).imports())
            imports << QString::fromStdString(module);
    }
    return imports;
}

void checkDestination(const fs::path& game, const fs::path& folder)
{
    std::error_code error;
    const fs::path from = fs::weakly_canonical(fs::absolute(game), error);
    const fs::path to = fs::weakly_canonical(fs::absolute(folder), error);
    if (from == to || liesInside(to, from) || liesInside(from, to))
        throw Error(pathText(folder),
                    "the game and the folder that it is packed into cannot lie inside each other");
    // A killed run may have left its draft, and the folder half replaced.
    if (!clearLeftovers(to) && fs::exists(to, error) &&
        !(fs::is_directory(to, error) &&
          (fs::is_empty(to, error) || fs::exists(to / "bin" / playerName, error))))
        throw Error(pathText(folder), "exists already, and is neither empty nor a packed game");
}

/// Throws Error if the game cannot do without a file that is left out.
void copyGame(const fs::path& game, const PackList& list, const fs::path& to)
{
    const GameFolder source(game);
    makeFolder(to);
    for (const fs::path& file : list.shipped) {
        makeFolder((to / file).parent_path());
        writeFileAtomically(to / file, readFile(source.find(pathText(file)), maxCopiedMiB));
    }
    try {
        checkGame(to);
    } catch (const Error& error) {
        throw Error(pathText(game), "needs a file that is left out; see its .packignore: " +
                                        textInFolder(error.diagnostics().front(), to));
    }
}

QStringList fill(const fs::path& folder, const fs::path& game, const PackList& list)
{
    copyGame(game, list, folder / "game");
    std::map files = runtimeFiles(importsIn(folder / "game"));
    QStringList borrowed;
    for (const auto& [name, source] : files) {
        if (!name.startsWith(u"bin/"))
            borrowed << source;
    }
    for (const char* name : {"play", "bin/qt.conf", "fonts/fonts.conf"})
        files[QLatin1String(name)] = fromPath(supportFolder() / "packed" / fs::path(name).filename());
    for (const auto& [name, source] : files) {
        const fs::path to = folder / toPath(name);
        makeFolder(to.parent_path());
        if (std::error_code error; !fs::copy_file(toPath(source), to, error))
            throw Error(source.toStdString(), "cannot be copied to " + pathText(to) + ": " + error.message());
        if (terminationRequested())
            throw Error("packing was stopped");
    }
    return writeNotices(borrowed, folder / "licences");
}

} // namespace

QStringList packGame(const fs::path& game, const PackList& list, const fs::path& folder)
{
    checkDestination(game, folder);
    std::error_code ignored;
    const bool existed = fs::exists(folder, ignored);
    makeFolder(folder);
    auto undo = qScopeGuard([&] {
        if (!existed)
            fs::remove(folder, ignored);
    });
    // What is replaced goes in here too, and is deleted with it.
    const Draft draft(folder / "", Draft::Kind::Folder);
    const fs::path made = draft.path() / "new";
    QStringList lacking = fill(made, game, list);
    for (const QString& name : QDir(made).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        fs::rename(folder / toPath(name), draft.path() / toPath(name), ignored);
        fs::rename(made / toPath(name), folder / toPath(name));
    }
    undo.dismiss();
    return lacking;
}

} // namespace lapidary
