#pragma once

#include "content/Game.h"
#include "content/Reflect.h"
#include "storage/updates/StoredNames.h"

#include <set>

namespace lapidary {

/// Finds the blocks and items that a save names in a game. For each that the game no longer defines it adds a
/// placeholder, which is saved under the same name, so that nothing is lost if the definition comes back.
class Placeholders final : public NameResolver {
public:
    /// `stored` renames the blocks. Both must outlive it.
    Placeholders(Game& game, const StoredNames& stored) : m_game(&game), m_stored(&stored) {}
    /// From here on it throws Error in place of adding one, for a game that other threads use.
    void seal() { m_isSealed = true; }

    /// These throw Error if the game's tables are full.
    [[nodiscard]] BlockState state(const std::string& stored) override;
    [[nodiscard]] ItemId item(const std::string& name) override;
    [[nodiscard]] std::uint32_t number(Catalog catalog, const std::string& name) const override
    {
        return numberIn(catalog, name, *m_game);
    }

    /// Gives each item that a value names a place in the game, so that the value still fits its type.
    void keepItems(const ValueType& type, const Value& value);

    /// The names that got a placeholder, without their states.
    [[nodiscard]] const std::set<std::string>& missing() const { return m_missing; }

private:
    /// It comes before any placeholder is added.
    [[nodiscard]] std::uint16_t texture();

    Game* m_game;
    const StoredNames* m_stored;
    std::map<std::string, BlockState> m_states;
    std::set<std::string> m_missing;
    std::optional<std::uint16_t> m_texture;
    bool m_isSealed = false;
};

} // namespace lapidary
