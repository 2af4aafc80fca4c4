#pragma once

#include "scene/GameModels.h"

#include "scene/Frame.h"
#include <QQuick3DGeometry>

namespace lapidary {

/// Dynamic geometry with the block atlas, such as figures and particles. It is one mesh that is rebuilt each
/// frame.
class DynamicQuads : public QQuick3DGeometry {
public:
    struct Shade {
        PointLight light;
        bool glows = false;
        glm::vec3 tint{1};
    };

    struct Corner {
        glm::vec3 position{};
        /// The texture coordinates, from 0 to 1.
        glm::vec2 place{};
    };

    /// A quad of a shape that is one block wide and high, with the middle of its base at the origin.
    struct Patch {
        std::array<Corner, 4> corners;
        glm::vec3 normal{0, 1, 0};
        int texture = 0;
    };

    explicit DynamicQuads(std::shared_ptr<const GameModels> models);

    [[nodiscard]] const Game& game() const { return *m_models->game; }
    [[nodiscard]] const GameModels& models() const { return *m_models; }

    /// The quads of an item: a block's own model, or else a flat card. With `thick`, the card is extruded.
    [[nodiscard]] const std::vector<Patch>& shapeOf(ItemId item, bool thick);
    [[nodiscard]] std::vector<Patch> shapeOf(BlockState state) const;
    /// Whether an item's shape is a card.
    [[nodiscard]] bool isCard(ItemId item) const;

    void add(const Patch& patch, const Shade& shade);
    /// The same with a factor of brightness for each corner.
    void add(const Patch& patch, const Shade& shade, const std::array<float, 4>& brightness);
    void add(std::span<const Patch> shape, const glm::mat4& place, const Shade& shade);

    /// Uploads all that was added since the last call, unless that is nothing. Returns whether it did.
    bool commit();

private:
    struct Vertex {
        glm::vec3 position{};
        glm::vec3 normal{};
        glm::vec2 place{};
        /// Sky light, block light, texture and the light's tint.
        glm::vec4 facts{};
        glm::vec3 tint{};
        /// The first says whether it glows.
        glm::vec2 flags{};
    };

    std::shared_ptr<const GameModels> m_models;
    std::map<std::pair<ItemId, bool>, std::vector<Patch>> m_shapes;
    std::vector<Vertex> m_vertices;
    bool m_hadAny = false;
};

} // namespace lapidary
