#pragma once

#include "scene/WorldScene.h"

namespace lapidary {

/// A layer of a scene, or a node in one.
struct SceneLayer {
    /// As `WorldScene::setOff` takes it.
    QString key;
    std::string label;
    std::string detail = {};
    int depth = 0;
    /// What it and those under it have in view.
    WorldScene::Load load = {};
    /// Whether it is worth finding out what it costs.
    bool isWeighed = false;
};

/// All that a scene of a game has now, each before those under it, for a view of this width over height.
[[nodiscard]] std::vector<SceneLayer> layersOf(WorldScene& scene, const Game& game, float aspect);
[[nodiscard]] WorldScene::Load loadOf(std::span<const SceneLayer> layers);

} // namespace lapidary
