#pragma once

#include "content/Game.h"
#include "lighting/LightSolver.h"
#include "worldgen/Generator.h"

namespace lapidary {

/// Makes columns that are ready to join a world. Jobs share it, and it keeps the game alive for them.
class ColumnSource {
public:
    /// Throws Error if the ground is generated and the game has no biomes.
    ColumnSource(std::shared_ptr<const Game> game, Ground ground)
        : m_game(std::move(game)), m_ground(std::move(ground))
    {
        if (m_ground.generated && m_game->world.biomes.empty())
            throw Error(inQuotes(m_game->name) + " has no biomes.json, so it generates no terrain");
        if (m_ground.generated)
            m_generator = std::make_unique<Generator>(m_game->world, m_game->blocks, m_ground.seed);
    }
    ColumnSource(std::shared_ptr<const Game> game, std::uint64_t seed)
        : ColumnSource(std::move(game), Ground{seed})
    {
    }

    [[nodiscard]] const Game& game() const { return *m_game; }
    [[nodiscard]] const Ground& ground() const { return m_ground; }
    /// Only if the ground is generated.
    [[nodiscard]] const Generator& generator() const { return *m_generator; }

    /// The blocks of a column before any edit.
    [[nodiscard]] SectionStack blocks(ColumnPos pos) const
    {
        SectionStack sections = m_generator ? m_generator->generate(pos).sections : SectionStack();
        m_ground.fill(pos, sections, m_game->blocks);
        return sections;
    }

    [[nodiscard]] Column light(SectionStack sections) const
    {
        return LightSolver(m_game->blocks).lightAlone(std::move(sections));
    }

private:
    std::shared_ptr<const Game> m_game;
    Ground m_ground;
    std::unique_ptr<const Generator> m_generator;
};

} // namespace lapidary
