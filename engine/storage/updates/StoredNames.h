#pragma once

#include "content/Game.h"
#include "content/RenameTable.h"

namespace lapidary {

/// Finds what the names in a save are called in a game, which may be newer or older than the save. A save
/// lists the renames that it has been through, so that each applies once and an old name can be used anew.
class StoredNames {
public:
    /// `applied` is the save's list. The game must outlive this.
    StoredNames(const Value& applied, const Game& game);

    /// As the game spells it, or unchanged if the game has no such thing under any name.
    [[nodiscard]] std::string current(Catalog catalog, const std::string& name) const;
    /// A value with the current names in all the places where its type holds one.
    [[nodiscard]] Value currentIn(const ValueType& type, const Value& value) const;
    /// A record whose keys are names. Where two come to one name, the renamed one wins.
    [[nodiscard]] Value currentKeys(Catalog catalog, const Value& record) const;

    /// The renames that the save has yet to go through, or has to go back on.
    [[nodiscard]] std::vector<Rename> changes() const;
    /// The list for the save, once all its names are current.
    [[nodiscard]] Value applied() const;

private:
    [[nodiscard]] bool wasApplied(Catalog catalog, const std::string& from) const;

    const Game* m_game;
    std::vector<Rename> m_applied;
    RenameTable m_ofSave;
    RenameTable m_ofGame;
    /// For a game that is older than the save: its names, by the folded ones that replaced them.
    std::map<std::pair<Catalog, std::string>, std::string> m_former;
};

} // namespace lapidary
