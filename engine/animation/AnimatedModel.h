#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lapidary {

/// A place in a model's hierarchy, as it rests.
struct ModelNode {
    /// It comes earlier in the model's list.
    std::optional<std::size_t> parent = std::nullopt;
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
    /// In place of those three, for a node that no clip moves.
    std::optional<glm::mat4> matrix = std::nullopt;
};

/// How one property of one node changes over time.
struct Track {
    enum class Target : std::uint8_t { Move, Turn, Scale };
    enum class Mode : std::uint8_t { Step, Linear, Cubic };

    std::size_t node = 0;
    Target target = Target::Move;
    Mode mode = Mode::Linear;
    /// In seconds, and never falling. There is at least one.
    std::vector<float> times;
    /// One for each time; or, if cubic, the tangent into it, the value, and the tangent out of it.
    std::vector<glm::vec4> values;
};

struct Clip {
    std::string name;
    float seconds = 0;
    std::vector<Track> tracks = {};
};

/// What carries vertices: a joint of a skin, or a node with a mesh of its own.
struct Joint {
    std::size_t node = 0;
    glm::mat4 inverseBind{1};
};

struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 texture{0};
    /// Linear, with the material's own colour in it.
    glm::vec4 colour{1};
    std::array<std::uint16_t, 4> joints{};
    /// They add up to 1.
    glm::vec4 weights{1, 0, 0, 0};
};

/// The triangles of a model that one draw call can take.
struct ModelPart {
    struct Surface {
        std::optional<std::size_t> image = std::nullopt;
        bool smooth = true;
        bool repeats = true;
        /// What is clearer than this is left out.
        float cutoff = 0;

        bool operator==(const Surface&) const = default;
    };

    Surface surface;
    std::vector<ModelVertex> vertices = {};
    std::vector<std::uint32_t> indices = {};
};

/// Triangles on joints, and the clips that move those. Its front faces +z. All its indices are in range.
struct AnimatedModel {
    static constexpr std::size_t mostJoints = 1024;

    std::vector<ModelNode> nodes;
    std::vector<Joint> joints;
    std::vector<ModelPart> parts;
    std::vector<Clip> clips;
};

} // namespace lapidary
