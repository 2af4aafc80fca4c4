#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lapidary {

/// A node of a model's hierarchy, in its rest pose.
struct ModelNode {
    /// The parent's index, which is lower than its own.
    std::optional<std::size_t> parent = std::nullopt;
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
    /// Replaces those three, for a node that no clip moves.
    std::optional<glm::mat4> matrix = std::nullopt;
    std::string name = {};
    /// Its morph targets' places among the model's `weights`.
    std::size_t firstWeight = 0;
    std::size_t weightCount = 0;
};

/// How one property of one node changes over time.
struct Track {
    enum class Target : std::uint8_t { Move, Turn, Scale, Weight };
    enum class Mode : std::uint8_t { Step, Linear, Cubic };

    std::size_t node = 0;
    Target target = Target::Move;
    Mode mode = Mode::Linear;
    /// The key times in seconds, in ascending order. There is at least one.
    std::vector<float> times;
    /// One for each time; or, if cubic, the tangent into it, the value, and the tangent out of it.
    std::vector<glm::vec4> values;
    /// For a weight: which of the node's morph targets it is of. A node that lacks it ignores the track.
    std::size_t morphTarget = 0;
};

struct Clip {
    std::string name;
    float seconds = 0;
    std::vector<Track> tracks = {};
};

/// What carries vertices: a joint of a skin, or a node with a mesh of its own.
struct SkinJoint {
    std::size_t node = 0;
    glm::mat4 inverseBind{1};
};

struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 texture{0};
    /// A linear colour, multiplied by the material's.
    glm::vec4 colour{1};
    std::array<std::uint16_t, 4> joints{};
    /// The joint weights, which add up to 1.
    glm::vec4 weights{1, 0, 0, 0};
    /// Its places among the model's `morphs`.
    std::uint32_t firstMorph = 0;
    std::uint32_t morphCount = 0;
};

/// What one morph target adds to one vertex at its full weight.
struct MorphDelta {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    /// An index into the model's `weights`.
    std::uint32_t weight = 0;
};

/// The triangles of a model that one draw call can take.
struct ModelPart {
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
    /// The end of a run of indices that belong to one node's mesh.
    struct Run {
        std::size_t node = 0;
        std::size_t end = 0;
    };
    struct Surface {
        std::optional<std::size_t> image = std::nullopt;
        bool smooth = true;
        /// Across the texture and down it.
        std::array<Wrap, 2> wraps{};
        /// The alpha cutoff: pixels that are more transparent are discarded.
        float cutoff = 0;
        bool blends = false;
        bool doubleSided = false;
        bool unlit = false;
        /// Whether its material has a place for a texture, even one without an image.
        bool textured = false;
        /// The linear colour that it gives off, and the image which that multiplies.
        glm::vec3 emission{0};
        std::optional<std::size_t> emissionImage = std::nullopt;

        bool operator==(const Surface&) const = default;
    };

    Surface surface;
    std::vector<ModelVertex> vertices = {};
    std::vector<std::uint32_t> indices = {};
    std::vector<Run> runs = {};
};

/// Triangles on joints, and the clips that move those. Its front faces +z. All its indices are in range.
struct AnimatedModel {
    static constexpr std::size_t maxJoints = 1024;
    static constexpr std::size_t maxVertices = 1'000'000;

    std::vector<ModelNode> nodes;
    std::vector<SkinJoint> joints;
    std::vector<ModelPart> parts;
    std::vector<Clip> clips;
    /// The weights of all morph targets in the rest pose.
    std::vector<float> weights;
    std::vector<MorphDelta> morphs;
};

} // namespace lapidary
