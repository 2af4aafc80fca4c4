#pragma once

#include "scene/Atmosphere.h"
#include "scene/BatchPool.h"
#include "scene/ShadowCascade.h"

namespace lapidary {

/// The shadows that the terrain casts in the sun and the moon, in three cascades.
class SunShadows {
public:
    /// The finest cascade and the shadows of models reach this far from the eye.
    static constexpr double nearReach = 40;

    struct Terrain {
        const TerrainMeshes& meshes;
        std::span<const TerrainMeshes::Change> changes;
        const BatchPool& farTiles;
        /// The block at the zero of the scene, and how far the terrain reaches.
        BlockPos origin;
        double distance = 0;
    };

    /// The pool must outlive this.
    SunShadows(std::shared_ptr<const GameModels> models, WorkerPool& workers);

    /// `degrees` are those of `lightDegrees`.
    Atmosphere::Shadows update(const Terrain& terrain, const Vec3& eye, double degrees);
    /// Frees its maps, until the next update.
    void clear();

    [[nodiscard]] bool isSettled() const
    {
        return std::ranges::all_of(m_cascades, &ShadowCascade::isSettled);
    }
    /// Two for each cascade, from the nearest.
    [[nodiscard]] QQuick3DTextureData* texture(int index)
    {
        return m_cascades.at(index / 2).texture(index % 2);
    }

private:
    void follow(const Terrain& terrain);
    void note(const Box& box, bool isEdit);

    std::shared_ptr<const GameModels> m_models;
    /// Null until the first update.
    std::shared_ptr<const ShadowCasters> m_casters;
    std::array<ShadowCascade, 3> m_cascades;
    double m_degrees = -1;
    /// How many updates ago the light last moved.
    int m_stillFor = 0;
};

} // namespace lapidary
