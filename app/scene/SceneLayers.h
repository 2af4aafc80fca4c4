#pragma once

#include "scene/WorldScene.h"

namespace lapidary {

/// A layer of a scene, or a node in one.
struct SceneLayer {
    /// Its key, as `WorldScene::setOff` takes it.
    QString key;
    std::string label;
    std::string detail = {};
    int depth = 0;
    /// The triangles and batches in view, including those of its children.
    WorldScene::Load load = {};
    /// Whether the Costs tab measures it.
    bool isSampled = false;
};

/// The layers and nodes of a scene, each before its children, for a view with this aspect ratio.
[[nodiscard]] std::vector<SceneLayer> layersOf(WorldScene& scene, const Game& game, float aspect);
[[nodiscard]] WorldScene::Load loadOf(std::span<const SceneLayer> layers);

} // namespace lapidary
