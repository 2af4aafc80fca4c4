#pragma once

#include "authoring/OrbitCamera.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/document/Editor.h"
#include "authoring/voxels/LevelTerrain.h"

namespace lapidary {

/// The world that biomes.json generates, to look round in while it is typed.
class TerrainPreview {
public:
    /// The pool must outlive this.
    explicit TerrainPreview(WorkerPool& workers) : m_workers(&workers) {}

    /// While the game's world has a fault, it goes on showing the last one that had none.
    [[nodiscard]] CanvasView view(const std::shared_ptr<const Game>& game, std::uint64_t seed);
    void point(const Pointer& pointer, const Vec2& size);
    void addOptions(Fields& options);

private:
    void stage(const std::shared_ptr<const Game>& game, std::uint64_t seed);

    WorkerPool* m_workers;
    std::shared_ptr<const Game> m_game;
    std::unique_ptr<LevelTerrain> m_terrain;
    PreviewBuilder m_builder;
    OrbitCamera m_camera;
    /// Until then, the camera goes to where each new world starts.
    bool m_isMoved = false;
    double m_hour = 10;
};

} // namespace lapidary
