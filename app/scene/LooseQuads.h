#pragma once

#include "scene/GameModels.h"

#include <QQuick3DGeometry>

namespace lapidary {

/// All that moves and shows the atlas, as one geometry that is made anew each frame.
class LooseQuads : public QQuick3DGeometry {
public:
    struct Shade {
        /// Of the sky and of blocks, from 0 to 1.
        glm::vec2 light{1, 0};
        bool glows = false;
        glm::vec3 tint{1};
    };

    struct Corner {
        glm::vec3 position{};
        /// Within the texture, from 0 to 1.
        glm::vec2 place{};
    };

    /// A quad of a shape that is a block wide and high, and stands on the zero with its middle over it.
    struct Patch {
        std::array<Corner, 4> corners;
        glm::vec3 normal{0, 1, 0};
        int texture = 0;
    };

    explicit LooseQuads(std::shared_ptr<const GameModels> models);

    [[nodiscard]] const Game& game() const { return *m_models->game; }

    /// A block as its own model, and any other item as a card. A thick card has edges too.
    [[nodiscard]] const std::vector<Patch>& shapeOf(ItemId item, bool thick);
    [[nodiscard]] std::vector<Patch> shapeOf(BlockState state) const;
    /// Whether an item's shape is a card.
    [[nodiscard]] bool isCard(ItemId item) const;

    void add(const Patch& patch, const Shade& shade);
    void add(std::span<const Patch> shape, const glm::mat4& place, const Shade& shade);

    /// Hands over all that was added since the last call, unless that is nothing. Returns whether it did.
    bool commit();

private:
    struct Vertex {
        glm::vec3 position{};
        glm::vec3 normal{};
        glm::vec2 place{};
        /// Sky light, block light, texture and glow.
        glm::vec4 facts{};
        glm::vec3 tint{};
    };

    std::shared_ptr<const GameModels> m_models;
    std::map<std::pair<ItemId, bool>, std::vector<Patch>> m_shapes;
    std::vector<Vertex> m_vertices;
};

} // namespace lapidary
