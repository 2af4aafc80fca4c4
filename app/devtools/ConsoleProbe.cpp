#include "devtools/ConsoleProbe.h"

#include "sim/Commands.h"

namespace lapidary {
namespace {

/// The commands that the console runs itself, without sending an action to the game.
constexpr auto ownCommands =
    std::to_array<ConsoleCommand>({{"print", "EXPRESSION", "Shows the value of a Lua expression.", nullptr},
                                   {"clear", "", "Empties the console.", nullptr},
                                   {"help", "", "Lists the commands.", nullptr}});

std::vector<ConsoleCommand> allCommands()
{
    std::vector all(consoleCommands().begin(), consoleCommands().end());
    all.insert(all.end(), ownCommands.begin(), ownCommands.end());
    return all;
}

} // namespace

void ConsoleProbe::add(ToolRow row)
{
    constexpr std::size_t maxLines = 500;
    m_lines.push_back(std::move(row));
    if (m_lines.size() > maxLines)
        m_lines.pop_front();
    m_grown = true;
}

void ConsoleProbe::add(const std::string& text, bool isFault)
{
    constexpr std::size_t longest = 1000;
    add({.text = std::string(cutText(text, longest)),
         .tone = isFault ? ToolRow::Tone::Fault : ToolRow::Tone::Plain});
}

void ConsoleProbe::follow()
{
    if (std::exchange(m_grown, false))
        m_rows.show({m_lines.begin(), m_lines.end()});
}

void ConsoleProbe::help()
{
    for (const ConsoleCommand& command : allCommands())
        add({.text = std::string(command.name) + ' ' + command.arguments, .dim = true});
    add({.text = "After any but the last three, this world earns no achievement.", .dim = true});
}

void ConsoleProbe::run(const QString& line)
{
    const QString typed = line.trimmed();
    const QString verb = typed.section(u' ', 0, 0).toLower();
    if (typed.isEmpty() || !m_context->snapshot)
        return;
    m_history.removeAll(typed);
    m_history << typed;
    add({.text = "› " + typed.toStdString(), .tone = ToolRow::Tone::Changed});
    try {
        if (verb == u"help") {
            help();
        } else if (verb == u"clear") {
            m_lines.clear();
        } else if (verb == u"print") {
            m_context->post([expression = typed.section(u' ', 1).toStdString()](Playhead& playhead) {
                playhead.print(expression);
            });
        } else if (const Action action = commandAction(*m_context->snapshot->game, typed.toStdString());
                   m_context->status.isPresent) {
            m_context->post([action](Playhead& playhead) { playhead.queueAndStep(action); });
        } else {
            add("The past takes no commands. Resume from here, or go back to the present.", true);
        }
    } catch (const Error& error) {
        add(error.what(), true);
    }
    follow();
}

QStringList ConsoleProbe::complete(const QString& line) const
{
    QStringList words;
    for (const std::string& word : m_context->snapshot
                                       ? completeCommand(*m_context->snapshot->game, line.toStdString())
                                       : std::vector<std::string>())
        words << QString::fromStdString(word);
    for (const ConsoleCommand& command : ownCommands) {
        if (QLatin1String(command.name).startsWith(line, Qt::CaseInsensitive))
            words << QLatin1String(command.name);
    }
    return words;
}

QString ConsoleProbe::usage(const QString& line)
{
    for (const ConsoleCommand& command : allCommands()) {
        if (sameName(command.name, line.trimmed().section(u' ', 0, 0).toStdString()))
            return QString::fromStdString(std::string(command.name) + ' ' + command.arguments + ": " +
                                          command.description);
    }
    return {};
}

} // namespace lapidary
