#include "cli/Command.h"

#include "platform/GameLocation.h"
#include "shell/GameChecks.h"

#include <QGuiApplication>

namespace lapidary {
namespace {

void runCheck(const Arguments& arguments, Process& process)
{
    const auto application = openForChecking(process);
    printText(inQuotes(checkedGameName(locateGame(arguments.operand()))) + " has no faults.\n");
}

} // namespace

std::unique_ptr<QGuiApplication> openForChecking(Process& process)
{
    // Compiling a screen needs Qt's GUI types, but no display and nothing that would be written.
    qputenv("QT_QPA_PLATFORM", "minimal");
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    // What Qt remarks about the desktop is no fault of the game.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    return std::make_unique<QGuiApplication>(process.argc, process.argv);
}

std::string checkedGameName(const std::filesystem::path& game)
{
    try {
        return checkGame(game).game->name;
    } catch (const Error& error) {
        throw FaultList(error.diagnostics());
    }
}

Command checkCommand()
{
    return {"check", "GAME", "Lists every fault of a game as file:line: cause", {}, runCheck};
}

} // namespace lapidary
