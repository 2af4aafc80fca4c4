#pragma once

#include "content/Game.h"
#include "lighting/LightSolver.h"
#include "worldgen/Generator.h"

namespace lapidary {

/// Makes columns that are ready to join a world. Jobs share it, and it keeps the game alive for them.
class ColumnSource {
public:
    ColumnSource(std::shared_ptr<const Game> game, std::uint64_t seed)
        : m_game(std::move(game)), m_generator(m_game->world, m_game->blocks, seed)
    {
    }

    [[nodiscard]] const Game& game() const { return *m_game; }
    [[nodiscard]] const Generator& generator() const { return m_generator; }

    [[nodiscard]] Column light(SectionStack sections) const
    {
        return LightSolver(m_game->blocks).lightAlone(std::move(sections));
    }

private:
    std::shared_ptr<const Game> m_game;
    Generator m_generator;
};

} // namespace lapidary
