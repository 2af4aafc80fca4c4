#pragma once

#include "content/Game.h"
#include "content/GameFolder.h"

#include <set>

namespace lapidary {

/// Adds the pictures of assets/textures that files name to a game's textures, each once.
class TextureLoader {
public:
    /// Both must outlive it.
    TextureLoader(const GameFolder& folder, Game& game) : m_folder(&folder), m_game(&game) {}

    /// Loads the texture that a value names. Returns its index, or the fallback if the value is absent or at
    /// fault.
    std::uint16_t read(const ValueReader& value, std::uint16_t fallback);

    [[nodiscard]] bool hasHoles(std::uint16_t texture) const { return m_holed.contains(texture); }

private:
    const GameFolder* m_folder;
    Game* m_game;
    std::map<std::string, std::uint16_t> m_indices;
    std::set<std::size_t> m_holed;
};

} // namespace lapidary
