#pragma once

#include "scene/TerrainMeshes.h"

#include <QQuick3DGeometry>
#include <QVector3D>

namespace lapidary {

/// The entities that have a Figure, as one geometry that is made anew each frame: a block as its own model,
/// and any other item as a card, which faces the eye unless it spins.
class Figures : public QQuick3DGeometry {
public:
    /// Only so many are drawn, the nearest first.
    static constexpr std::size_t mostDrawn = 4096;

    struct View {
        Vec3 eye{};
        /// The block at the zero of the scene.
        BlockPos origin;
        double distance = 0;
        /// How far the frame lies from the tick before the snapshot's to that one.
        double share = 1;
    };

    explicit Figures(std::shared_ptr<const GameModels> models);

    /// Returns whether there are any to draw.
    bool show(const Snapshot& snapshot, const View& view);

private:
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        /// Within the texture.
        float s = 0;
        float t = 0;
        float sky = 0;
        float block = 0;
        float texture = 0;
        float glow = 0;
    };

    void add(const Figure& figure, const QMatrix4x4& place, Vertex lit);
    void upload(float reach);

    std::shared_ptr<const GameModels> m_models;
    std::vector<Vertex> m_vertices;
    /// The entities of the last two ticks that were shown.
    std::uint64_t m_tick = 0;
    FrozenEntities m_now;
    FrozenEntities m_before;
};

} // namespace lapidary
