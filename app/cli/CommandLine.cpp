#include "cli/Command.h"

#include "cli/Help.h"
#include "core/Text.h"
#include "core/Version.h"
#include "shipping/Pack.h"

#include <QDir>

#include <cstdio>

namespace lapidary {
namespace {

bool asksForHelp(const QStringList& words)
{
    return words.contains(u"--help") || words.contains(u"-h");
}

void dispatch(QStringList words, Process& process, std::string& helpHint)
{
    if (words.isEmpty())
        return runLauncher(process);
    const std::string name = words.takeFirst().toStdString();
    std::vector<std::string> names{"--help", "--version"};
    for (const Command& command : commands()) {
        names.emplace_back(command.name);
        if (name != command.name)
            continue;
        helpHint = "lapidary " + name + " --help";
        if (asksForHelp(words))
            printText(commandHelp(command, "lapidary " + name + ' ' + command.operand));
        else
            command.run(Arguments(command.flags, command.operand, words), process);
        return;
    }
    if (name == "--version")
        printText(std::string("Lapidary ") + programVersion() + '\n');
    else if (name == "help" || name == "--help" || name == "-h")
        printText(programHelp());
    else if (name == "--manual")
        printText(manualPage());
    else if (name == "--completion")
        printText(bashCompletion());
    else
        throw UsageError("there is no command " + inQuotes(name) + suggestion(name, names));
}

void playShipped(const QStringList& words, Process& process)
{
    const Command play = playCommand();
    if (asksForHelp(words))
        return printText(commandHelp(play, "play"));
    const Arguments arguments(play.flags, play.operand, QStringList{process.shipped} + words);
    play.run(arguments, process);
}

int report(const std::string& message, int status, bool isList = false)
{
    // A list of faults keeps its form, one `file:line: cause` to a line.
    isList = isList || message.find('\n') != std::string::npos;
    std::fputs(((isList ? "" : "lapidary: ") + message + '\n').c_str(), stderr);
    return status;
}

} // namespace

std::vector<Command> commands()
{
    return {playCommand(),   newCommand(),    checkCommand(),  testCommand(),   simulateCommand(),
            replayCommand(), mapCommand(),    editCommand(),   designCommand(), inspectCommand(),
            importCommand(), exportCommand(), renderCommand(), packCommand()};
}

int runCommandLine(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(std::min(argc, 1)))
        words << QString::fromLocal8Bit(word);
    // Qt sees the program's name alone, or it would take flags such as -style for itself.
    const ReadLog reads;
    Process process{.argc = std::min(argc, 1), .argv = argv, .reads = &reads};
    if (const QFileInfo program(argc > 0 ? QString::fromLocal8Bit(argv[0]) : QString());
        program.fileName() == QLatin1String(playerName))
        process.shipped = QDir::cleanPath(program.absolutePath() + QStringLiteral("/../game"));
    std::string helpHint = process.shipped.isEmpty() ? "lapidary --help" : "play --help";
    try {
        if (process.shipped.isEmpty())
            dispatch(words, process, helpHint);
        else
            playShipped(words, process);
        return 0;
    } catch (const UsageError& error) {
        return report(error.what() + (" (see " + helpHint + ")"), 2);
    } catch (const FaultList& faults) {
        return report(faults.what(), 1, true);
    } catch (const std::bad_alloc&) {
        return report("out of memory", 1);
    } catch (const std::exception& error) {
        return report(error.what(), 1);
    }
}

} // namespace lapidary
