#include "editor/CommandRegistry.h"

#include "editor/RowMaps.h"

#include <set>

namespace lapidary {

namespace {

/// Lower is better: where the words start in the text. Negative if one is not in it.
qsizetype rankOf(const QString& text, const QStringList& words)
{
    qsizetype rank = 0;
    for (const QString& word : words) {
        const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0)
            return -1;
        rank += at == 0 || !text[at - 1].isLetter() ? at : at + 100;
    }
    return rank;
}

} // namespace

void CommandRegistry::set(std::vector<EditorCommand> commands)
{
    m_commands = std::move(commands);
    std::set<std::string_view> ids;
    for (const EditorCommand& command : m_commands) {
        if (!ids.insert(command.id).second)
            throw std::logic_error("two commands have the id " + command.id);
    }
}

const EditorCommand* CommandRegistry::find(const std::string& id) const
{
    const auto found = std::ranges::find(m_commands, id, &EditorCommand::id);
    return found == m_commands.end() ? nullptr : &*found;
}

const EditorCommand* CommandRegistry::withShortcut(int key, Qt::KeyboardModifiers modifiers) const
{
    // Commands that never apply together may share a shortcut.
    const EditorCommand* found = nullptr;
    for (const EditorCommand& command : m_commands) {
        if (hasShortcut(command, key, modifiers) && (!found || !found->enabled))
            found = &command;
    }
    return found;
}

QStringList CommandRegistry::menuNames() const
{
    QStringList names{QStringLiteral("File"), QStringLiteral("Edit")};
    for (const EditorCommand& command : m_commands) {
        if (!isAmong(command.menu, " Game Window Help Asset "))
            names << QString::fromStdString(command.menu);
    }
    names.removeDuplicates();
    return names << QStringLiteral("Game") << QStringLiteral("Window") << QStringLiteral("Help");
}

QList<QVariantMap> CommandRegistry::toolbar() const
{
    QList<QVariantMap> buttons;
    for (const EditorCommand& command : m_commands) {
        if (!command.icon.empty())
            buttons.append(mapOf(command));
    }
    return buttons;
}

QVariantList CommandRegistry::menu(const QString& name) const
{
    QVariantList items;
    for (const EditorCommand& command : m_commands) {
        if (command.menu == name.toStdString())
            items << mapOf(command);
    }
    return items;
}

QVariantList CommandRegistry::contextMenu(std::span<const std::string> ids) const
{
    QVariantList items;
    bool startsGroup = false;
    for (const std::string& id : ids) {
        startsGroup = startsGroup || id.empty();
        if (const EditorCommand* command = find(id); command && command->enabled) {
            EditorCommand shown = *command;
            shown.startsGroup = std::exchange(startsGroup, false);
            items << mapOf(shown);
        }
    }
    return items;
}

QVariantList CommandRegistry::search(const QString& typed, const Project::Listing& files,
                                     const std::filesystem::path& folder) const
{
    constexpr std::size_t most = 60;
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    std::vector<EditorCommand> all;
    std::ranges::copy_if(m_commands, std::back_inserter(all), &EditorCommand::enabled);
    for (const auto& entry : files) {
        if (kindOfFile(entry.first, folder))
            all.push_back({std::string(openPrefix) + relativeText(entry.first, folder),
                           "Open",
                           relativeText(entry.first, folder),
                           {},
                           {},
                           {}});
    }
    std::multimap<qsizetype, const EditorCommand*> ranked;
    for (const EditorCommand& command : all) {
        // A file is found by its own name before any command that has that name in it.
        const std::string own =
            command.run || words.isEmpty() ? "" : command.title.substr(command.title.rfind('/') + 1) + ' ';
        if (const qsizetype rank =
                rankOf(QString::fromStdString(own + command.title + ' ' + command.menu), words);
            rank >= 0)
            ranked.emplace(rank, &command);
    }
    QVariantList found;
    for (auto entry = ranked.begin(); entry != ranked.end() && std::cmp_less(found.size(), most); ++entry)
        found << mapOf(*entry->second);
    return found;
}

} // namespace lapidary
