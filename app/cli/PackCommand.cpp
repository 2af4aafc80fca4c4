#include "cli/Command.h"

#include "platform/GameLocation.h"
#include "platform/Termination.h"
#include "shipping/Pack.h"

#include <QDir>
#include <QGuiApplication>

#include <iostream>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 1> packFlags{
    {{"output o", "DIR", "The folder to write: a new one, or one that was packed before"}}};

void runPack(const Arguments& arguments, Process& process)
{
    if (!arguments.has("output"))
        throw UsageError("-o is missing");
    const QDir folder(QDir::cleanPath(arguments.path("output")));
    const auto application = openForChecking(process);
    const std::filesystem::path game = locateGame(arguments.operand());
    const std::string name = faultlessGame(game)->name;
    catchTermination();
    const PackList list = packListOf(game);
    const QStringList lacking = packGame(game, list, toPath(folder.path()));
    std::string leftOut =
        list.leftOut.empty() ? "" : "Left out (a line \"!NAME\" in .packignore brings one back):\n";
    for (const std::string& file : list.leftOut)
        leftOut += "  " + file + '\n';
    if (!list.usedButIgnored.empty())
        std::cerr << ".packignore leaves out " << listInQuotes(list.usedButIgnored)
                  << ", which the game may use. Try the packed game before you hand it on.\n";
    if (!lacking.isEmpty())
        std::cerr << "No licence notice was found for " << lacking.size() << " files, such as "
                  << lacking.front().toStdString() << ". Add theirs to "
                  << folder.filePath(QStringLiteral("licences")).toStdString() << " before you hand it on.\n";
    printText(leftOut + "Packed " + inQuotes(name) + ". Start it with " +
              folder.filePath(QStringLiteral("play")).toStdString() + '\n');
}

} // namespace

Command packCommand()
{
    return {"pack", "GAME", "Checks a game, and writes a folder that plays it without Lapidary or Qt",
            packFlags, runPack};
}

} // namespace lapidary
