#pragma once

#include "formats/Image.h"
#include "voxel/BlockTable.h"
#include "worldgen/WorldSettings.h"

#include <filesystem>
#include <memory>

namespace lapidary {

/// The version of the game folder's format that this program reads.
inline constexpr int gameFormat = 1;

inline constexpr int hotbarSize = 9;
inline constexpr int maxStackSize = 99;

struct PlayerSettings {
    int health = 20;
    int fullness = 20;
    /// Rows of `hotbarSize` slots.
    int rows = 4;
    /// What the slots start with, in order.
    std::vector<std::pair<BlockId, int>> inventory;
};

struct SkySettings {
    int daySeconds = 1200;
    float startHour = 9;
    /// Each may be empty.
    Image sun;
    Image moon;
    Image clouds;
};

/// A game's definitions, valid and immutable.
struct Game {
    std::string name;
    std::uint64_t seed = 0;
    PlayerSettings player;
    SkySettings sky;
    BlockTable blocks;
    /// Square, with sides that are powers of two.
    std::vector<Image> textures;
    WorldSettings world;
};

/// Throws Error with every fault that it found, each as `file:line: cause`.
[[nodiscard]] std::shared_ptr<const Game> loadGame(const std::filesystem::path& folder);

} // namespace lapidary
