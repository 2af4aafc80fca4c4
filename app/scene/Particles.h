#pragma once

#include "scene/DynamicQuads.h"
#include "scene/Frame.h"
#include "scene/Lamps.h"

namespace lapidary {

/// The particles in flight. They follow the time played, and stop at solid cubes.
class Particles {
public:
    /// The limit on particles. Past it, the oldest are removed.
    static constexpr std::size_t most = 4096;

    /// The game must outlive the particles. The effect is one of Effect::Kind::Particles.
    void add(const Effect& effect, const Game& game);

    void clear()
    {
        m_particles.clear();
        m_flares.clear();
    }

    /// Moves them on to the frame, and draws them.
    void draw(const Frame& frame, DynamicQuads& quads, Lamps& lamps);

    [[nodiscard]] std::size_t count() const { return m_particles.size(); }

private:
    struct Particle {
        const Burst* burst = nullptr;
        Vec3 position{};
        Vec3 velocity{};
        double age = 0;
        double life = 1;
        float scale = 1;
        int texture = 0;
        /// The part of the texture that it shows.
        glm::vec2 corner{0};
        float span = 1;
    };

    /// The light of a burst.
    struct Flare {
        const Burst* burst = nullptr;
        Vec3 position{};
        double age = 0;
    };

    static void move(Particle& particle, double seconds, const Snapshot& snapshot);

    std::vector<Particle> m_particles;
    std::vector<Flare> m_flares;
    double m_seconds = 0;
    Random m_random{0};
};

} // namespace lapidary
