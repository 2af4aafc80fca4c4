#include "cli/Command.h"

#include "content/BlocksFile.h"
#include "content/NewGame.h"
#include "platform/GameLocation.h"

#include <QCoreApplication>
#include <QDir>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 1> newFlags{
    {{"from", "GAME",
      "What to copy: blank (the default), platformer, explorer, defence, demolition, village, empty, or any "
      "game"}}};

void runNew(const Arguments& arguments, Process& process)
{
    const QString from = arguments.has("from") ? arguments.path("from") : QStringLiteral("blank");
    const QString folder = QDir::cleanPath(arguments.operand());
    const QCoreApplication application(process.argc, process.argv);
    const std::string name =
        labelFromName(QFileInfo(QDir(folder).absolutePath()).fileName().replace(u'-', u' ').toStdString());
    createGame(locateGame(from), toPath(folder), name, supportFolder());
    printText("Made " + inQuotes(name) + " in " + folder.toStdString() +
              ". Try it with `lapidary play`, and after a change, `lapidary check`.\n");
}

} // namespace

Command newCommand()
{
    return {"new", "DIR", "Starts a game in a new folder, from a template", newFlags, runNew};
}

} // namespace lapidary
