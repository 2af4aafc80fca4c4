#include "cli/Help.h"

#include "core/Text.h"
#include "core/Version.h"

namespace lapidary {
namespace {

constexpr auto programSummary =
    "Opens the launcher when given no command. GAME is a folder or the name of a bundled game.";

constexpr auto completionStart = R"(# bash completion for lapidary
_lapidary() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} flags='' valued='' games=''
    case $((COMP_CWORD > 1)):${COMP_WORDS[1]} in
)";
constexpr auto completionEnd = R"sh(    esac
    if [[ $before == --from || $before == --game ]]; then
        games=yes
    elif [[ " $valued " == *" $before "* ]]; then
        games='' flags=''
    elif [[ $word != -* ]] && ((COMP_CWORD > 1)); then
        flags=''
    fi
    if [[ $games && $word != -* ]]; then
        flags=$(cd "$(dirname "$(command -v "$1")")/../share/lapidary/games" 2>/dev/null && echo *)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$word")
}
complete -o default -o plusdirs -F _lapidary lapidary
)sh";

std::string helpLine(std::string name, const char* text)
{
    constexpr std::size_t column = 24;
    name.resize(std::max(column, name.size() + 2), ' ');
    return "  " + name + text + '\n';
}

/// Such as `-o, --output DIR`.
std::string spellingOf(const Arguments::Flag& flag)
{
    const std::vector names = splitWords(flag.names);
    return (names.size() > 1 ? '-' + names[1] + ", " : "") + "--" + names[0] +
           (flag.value ? std::string(" ") + flag.value : "");
}

std::string inRoff(const std::string& text)
{
    return QString::fromStdString(text)
        .replace(u'\\', QStringLiteral("\\e"))
        .replace(u'-', QStringLiteral("\\-"))
        .toStdString();
}

} // namespace

std::string programHelp()
{
    std::string text =
        std::string("Usage: lapidary [COMMAND GAME [FLAGS]]\n\n") + programSummary + "\n\nCommands:\n";
    for (const Command& command : commands())
        text += helpLine(std::string(command.name) + ' ' + command.operand, command.summary);
    return text + "\nFlags:\n" + helpLine("--help", "Shows this, or a command's flags") +
           helpLine("--version", "Shows the version") + helpLine("--manual", "Prints the page for man") +
           helpLine("--completion", "Prints the completion for bash");
}

std::string commandHelp(const Command& command, const std::string& call)
{
    std::string text = "Usage: " + call + (command.flags.empty() ? "" : " [FLAGS]") + "\n\n" +
                       command.summary + (command.flags.empty() ? ".\n" : ".\n\nFlags:\n");
    for (const Arguments::Flag& flag : command.flags)
        text += helpLine(spellingOf(flag), flag.help);
    return text;
}

std::string manualPage()
{
    std::string text = std::string(".TH LAPIDARY 1 \"\" \"Lapidary ") + programVersion() +
                       "\"\n.SH NAME\nlapidary \\- play, edit and ship voxel and tile games\n.SH "
                       "SYNOPSIS\n.B lapidary\n[COMMAND GAME [FLAGS]]\n.SH DESCRIPTION\n" +
                       programSummary + "\n.SH COMMANDS\n";
    for (const Command& command : commands()) {
        text += ".SS " + inRoff(std::string(command.name) + ' ' + command.operand + '\n' + command.summary) +
                ".\n";
        for (const Arguments::Flag& flag : command.flags)
            text += ".TP\n.B " + inRoff(spellingOf(flag) + '\n' + flag.help) + '\n';
    }
    return text + ".SH EXIT STATUS\n0 for success, 1 for bad input or a failure, and 2 for wrong usage.\n"
                  ".SH FILES\n.TP\n.I ~/.config/lapidary/settings.json\nThe settings\n.TP\n.I "
                  "~/.local/share/lapidary\nWorlds, profiles, replays and unsaved work\n"
                  ".SH SEE ALSO\nThe whole manual is in\n.IR /usr/share/doc/lapidary .\n";
}

std::string bashCompletion()
{
    std::string cases;
    std::string names = "--help --version";
    for (const Command& command : commands()) {
        std::string flags = "--help";
        std::string valued;
        for (const Arguments::Flag& flag : command.flags) {
            for (const std::string& name : splitWords(flag.names)) {
                const std::string spelt = (name.size() > 1 ? " --" : " -") + name;
                flags += spelt;
                valued += flag.value ? spelt : "";
            }
        }
        names += std::string(" ") + command.name;
        cases += std::string("    1:") + command.name + ") flags='" + flags + "' valued='" + valued +
                 (std::string_view(command.operand).starts_with("GAME") ? "' games=yes ;;\n" : "' ;;\n");
    }
    return completionStart + cases + "    0:*) flags='" + names + "' ;;\n" + completionEnd;
}

} // namespace lapidary
