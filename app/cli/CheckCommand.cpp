#include "cli/Command.h"

#include "platform/GameLocation.h"
#include "shell/GameChecks.h"

#include <QGuiApplication>

namespace lapidary {
namespace {

void runCheck(const Arguments& arguments, Process& process)
{
    // Compiling a screen needs Qt's GUI types, but no display and nothing that would be written.
    qputenv("QT_QPA_PLATFORM", "minimal");
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    // What Qt remarks about the desktop is no fault of the game.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QGuiApplication application(process.argc, process.argv);
    const std::filesystem::path folder = locateGame(arguments.operand());
    try {
        printText(inQuotes(checkGame(folder).game->name) + " has no faults.\n");
    } catch (const Error& error) {
        throw FaultList(error.what());
    }
}

} // namespace

Command checkCommand()
{
    return {"check", "GAME", "Lists every fault of a game as file:line: cause", {}, runCheck};
}

} // namespace lapidary
