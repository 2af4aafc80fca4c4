#pragma once

#include "scene/Frame.h"
#include "scene/Occluders.h"

namespace lapidary {

/// The lights that move: those of entities, of what builders hold, of bullets, of flashes and of particles.
/// Each pixel finds those that reach it, and follows its line to each through the blocks.
class Lamps {
public:
    /// The nearest so many shine. These numbers are repeated in lampTables.glsl.
    static constexpr std::size_t most = 192;
    static constexpr int perWord = 24;

    struct Lamp {
        Vec3 position{};
        /// With its brightness multiplied in.
        glm::vec3 colour{1};
        double range = 0;
    };

    /// Whether the game's files name anything that gives such a light.
    [[nodiscard]] static bool areLikelyIn(const Game& game);

    void add(const Lamp& lamp) { m_lamps.push_back(lamp); }
    /// Drops those that were added.
    void discard() { m_lamps.clear(); }
    /// Adds all but those of particles.
    void gather(const Frame& frame);
    /// Uploads those that were added since the last call, and returns how many words of bits they take. On a
    /// map, `place` moves each to where it is drawn.
    int commit(const Frame& frame, const std::function<Vec3(const Vec3&)>& place = {});

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] QQuick3DTextureData* table() { return &m_table; }
    [[nodiscard]] QQuick3DTextureData* occluders() { return m_occluders.texture(); }

private:
    void gatherHeld(const Frame& frame);
    void gatherSprites(const Frame& frame);
    void write(int index, const Lamp& lamp, const Frame& frame);

    std::vector<Lamp> m_lamps;
    int m_count = 0;
    /// A column for each lamp, with its place from the eye and its range, its colour, its place in the 27
    /// sections round it, and their rows in the occluders. Then two rows each for x and z: a bit for each
    /// lamp that reaches a strip two blocks wide.
    std::vector<glm::vec4> m_texels;
    DataTexture m_table{QQuick3DTextureData::RGBA32F};
    Occluders m_occluders;
};

} // namespace lapidary
