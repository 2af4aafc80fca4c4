#pragma once

#include "animation/AnimatedModel.h"

#include <functional>
#include <string_view>

namespace lapidary {

/// The skinning matrix of each joint at a time of a clip, or in the rest pose if the clip is null.
[[nodiscard]] std::vector<glm::mat4> jointMatrices(const AnimatedModel& model, const Clip* clip,
                                                   float seconds);

/// The matrix from one node to the model, likewise.
[[nodiscard]] glm::mat4 nodeMatrix(const AnimatedModel& model, const Clip* clip, float seconds,
                                   std::size_t node);

void forEachRestVertex(const AnimatedModel& model, const std::function<void(const glm::vec3&)>& visit);

/// The box round a model's vertices in the rest pose: its lowest and its highest corner.
[[nodiscard]] std::pair<glm::vec3, glm::vec3> restBounds(const AnimatedModel& model);

/// Every clip of a model, sampled about 60 times a second, in the form that the vertex shader reads: frame
/// after frame, and in each the top three rows of every joint's matrix, and then the morph weights, four to a
/// row. Frame 0 is the rest pose.
class BakedPoses {
public:
    /// 64 MiB.
    static constexpr std::size_t maxRows = std::size_t{1} << 22;

    /// Throws Error, with the cause alone, if the model would need more rows than that.
    static void checkSize(const AnimatedModel& model);

    [[nodiscard]] static std::size_t rowsPerFrame(const AnimatedModel& model);

    explicit BakedPoses(const AnimatedModel& model);

    [[nodiscard]] const std::vector<glm::vec4>& rows() const { return m_rows; }

    /// The frame for a time of a clip; its fractional part blends towards the next frame. It is 0 if there is
    /// no clip of that name. A clip that does not loop stays at its end.
    [[nodiscard]] float frameAt(std::string_view clip, double seconds, bool loops) const;

private:
    struct Span {
        std::string name;
        double seconds = 0;
        std::size_t first = 0;
        /// One less than its frames.
        std::size_t steps = 0;
        /// Whether the clip has step keys. Its frames are then not blended, which would blur the step.
        bool jumps = false;
    };

    std::vector<glm::vec4> m_rows;
    std::vector<Span> m_clips;
};

} // namespace lapidary
