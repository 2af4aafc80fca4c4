#pragma once

#include "editor/Project.h"

#include <QVariantList>

namespace lapidary {

/// The commands that there are now, found by id, by shortcut, by menu or by what is typed.
class CommandRegistry {
public:
    /// The id of a command that opens a file starts with this, and goes on with the file's path in the game.
    static constexpr std::string_view openPrefix = "open:";

    /// Throws std::logic_error if two have one id.
    void set(std::vector<EditorCommand> commands);
    [[nodiscard]] const std::vector<EditorCommand>& all() const { return m_commands; }

    /// These return null if there is none.
    [[nodiscard]] const EditorCommand* find(const std::string& id) const;
    [[nodiscard]] const EditorCommand* withShortcut(int key, Qt::KeyboardModifiers modifiers) const;

    /// In the order of the menu bar. The menu Asset is only in context menus.
    [[nodiscard]] QStringList menuNames() const;
    [[nodiscard]] QVariantList menu(const QString& name) const;
    /// Those of some commands that are enabled. An empty id starts a group.
    [[nodiscard]] QVariantList contextMenu(std::span<const std::string> ids) const;
    [[nodiscard]] QList<QVariantMap> toolbar() const;
    /// The commands and the game's files that match what was typed, the best first.
    [[nodiscard]] QVariantList search(const QString& typed, const Project::Listing& files,
                                      const std::filesystem::path& folder) const;

private:
    std::vector<EditorCommand> m_commands;
};

} // namespace lapidary
