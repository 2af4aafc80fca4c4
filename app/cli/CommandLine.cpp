#include "cli/Command.h"

#include "core/Text.h"
#include "core/Version.h"

#include <cstdio>

namespace lapidary {
namespace {

std::vector<Command> commands()
{
    return {playCommand(),    newCommand(),    checkCommand(),  simulateCommand(),
            replayCommand(),  mapCommand(),    editCommand(),   designCommand(),
            inspectCommand(), importCommand(), exportCommand(), renderCommand()};
}

std::string helpLine(std::string name, const char* text)
{
    constexpr std::size_t column = 24;
    name.resize(std::max(column, name.size() + 2), ' ');
    return "  " + name + text + '\n';
}

std::string programHelp()
{
    std::string text = "Usage: lapidary [COMMAND GAME [FLAGS]]\n\nOpens the launcher when given no command. "
                       "GAME is a folder or "
                       "the name of a bundled game.\n\nCommands:\n";
    for (const Command& command : commands())
        text += helpLine(std::string(command.name) + ' ' + command.operand, command.summary);
    return text + "\nFlags:\n" + helpLine("--help", "Shows this, or a command's flags") +
           helpLine("--version", "Shows the version");
}

std::string commandHelp(const Command& command)
{
    std::string text = "Usage: lapidary " + std::string(command.name) + ' ' + command.operand +
                       (command.flags.empty() ? "" : " [FLAGS]") + "\n\n" + command.summary +
                       (command.flags.empty() ? ".\n" : ".\n\nFlags:\n");
    for (const Arguments::Flag& flag : command.flags) {
        const QStringList names = QString::fromLatin1(flag.names).split(u' ');
        const std::string shortName = names.size() > 1 ? '-' + names[1].toStdString() + ", " : "";
        text += helpLine(shortName + "--" + names[0].toStdString() + ' ' + (flag.value ? flag.value : ""),
                         flag.help);
    }
    return text;
}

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
            printText(commandHelp(command));
        else
            command.run(Arguments(command.flags, command.operand, words), process);
        return;
    }
    if (name == "--version")
        printText(std::string("Lapidary ") + programVersion() + '\n');
    else if (name == "help" || name == "--help" || name == "-h")
        printText(programHelp());
    else
        throw UsageError("there is no command " + inQuotes(name) + suggestion(name, names));
}

int report(const std::string& message, int status, bool isList = false)
{
    // A list of faults keeps its form, one `file:line: cause` to a line.
    isList = isList || message.find('\n') != std::string::npos;
    std::fputs(((isList ? "" : "lapidary: ") + message + '\n').c_str(), stderr);
    return status;
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(std::min(argc, 1)))
        words << QString::fromLocal8Bit(word);
    // Qt sees the program's name alone, or it would take flags such as -style for itself.
    Process process{std::min(argc, 1), argv};
    std::string helpHint = "lapidary --help";
    try {
        dispatch(words, process, helpHint);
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
