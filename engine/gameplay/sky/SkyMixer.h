#pragma once

#include "content/Sky.h"
#include "worldgen/Landscape.h"
#include <map>
#include <optional>

namespace lapidary {

struct Snapshot;

/// Works out the sky at a place and a moment. Each of these overrides those before it: the game, the weather,
/// the level, the biome, rules and timelines. The result depends on nothing that was asked before.
class SkyMixer {
public:
    /// `ticks` is the time played. The result's `hour` is always the one to show.
    [[nodiscard]] Sky skyAt(const Snapshot& snapshot, const Vec3& eye, double ticks);

private:
    [[nodiscard]] Sky withBiomes(const Sky& sky, const Vec3& eye);

    std::shared_ptr<const Game> m_game;
    std::optional<Landscape> m_landscape;
    /// The changes of the biomes at some points of a lattice. Null where a biome has none.
    std::map<ColumnPos, const Value*> m_lattice;
};

} // namespace lapidary
