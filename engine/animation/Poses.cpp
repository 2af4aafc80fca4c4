#include "animation/Poses.h"

#include "core/Text.h"

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "core/Maths.h"
#include "core/Powers.h"
#include <algorithm>
#include <span>

namespace lapidary {

namespace {

constexpr double framesPerSecond = 60;
constexpr std::size_t rowsPerJoint = 3;

glm::quat rotationOf(const glm::vec4& value)
{
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

/// With our own trigonometry, since what is attached to a node is a part of the state. The result is not of
/// unit length.
glm::vec4 slerp(const glm::vec4& from, glm::vec4 to, float share)
{
    to = glm::dot(from, to) < 0 ? -to : to;
    const double angle = 2 * glm::degrees(arcTangent(glm::length(from - to), glm::length(from + to)));
    if (!(angle > 1))
        return glm::mix(from, to, share);
    return from * static_cast<float>(sineCosine((1 - share) * angle).sine) +
           to * static_cast<float>(sineCosine(share * angle).sine);
}

glm::vec4 sample(const Track& track, float seconds)
{
    const bool cubic = track.mode == Track::Mode::Cubic;
    const auto valueAt = [&](std::size_t key) { return track.values[cubic ? 3 * key + 1 : key]; };
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(track.times, seconds) - track.times.begin());
    if (next == 0)
        return valueAt(0);
    const glm::vec4 from = valueAt(next - 1);
    if (next == track.times.size() || track.mode == Track::Mode::Step)
        return from;

    const glm::vec4 to = valueAt(next);
    const float span = track.times[next] - track.times[next - 1];
    const float t = (seconds - track.times[next - 1]) / span;
    if (cubic) {
        const glm::vec4 leaving = track.values[3 * next - 1] * span;
        const glm::vec4 arriving = track.values[3 * next] * span;
        return glm::mix(from, to, t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
    }
    if (track.target != Track::Target::Turn)
        return glm::mix(from, to, t);
    return slerp(glm::normalize(from), glm::normalize(to), t);
}

std::vector<float> morphWeights(const AnimatedModel& model, const Clip* clip, float seconds)
{
    std::vector<float> weights = model.weights;
    for (const Track& track : clip && !weights.empty() ? clip->tracks : std::span<const Track>()) {
        if (const ModelNode& node = model.nodes[track.node];
            track.target == Track::Target::Weight && track.morphTarget < node.weightCount)
            weights[node.firstWeight + track.morphTarget] = sample(track, seconds).x;
    }
    weights.resize((weights.size() + 3) / 4 * 4);
    return weights;
}

/// A node's place in its parent.
struct LocalPose {
    glm::vec3 translation;
    glm::quat rotation;
    glm::vec3 scale;

    void apply(const Track& track, float seconds)
    {
        if (track.target == Track::Target::Turn)
            rotation = rotationOf(sample(track, seconds));
        else if (track.target != Track::Target::Weight)
            (track.target == Track::Target::Scale ? scale : translation) = sample(track, seconds);
    }

    [[nodiscard]] glm::mat4 matrix() const
    {
        return glm::scale(glm::translate(glm::mat4(1), translation) * glm::mat4_cast(rotation), scale);
    }
};

double stepsOf(const Clip& clip)
{
    return std::max(1.0, std::round(clip.seconds * framesPerSecond));
}

} // namespace

std::vector<glm::mat4> jointMatrices(const AnimatedModel& model, const Clip* clip, float seconds)
{
    std::vector<LocalPose> poses;
    poses.reserve(model.nodes.size());
    for (const ModelNode& node : model.nodes)
        poses.push_back({node.translation, node.rotation, node.scale});
    for (const Track& track : clip ? clip->tracks : std::span<const Track>())
        poses[track.node].apply(track, seconds);

    std::vector<glm::mat4> places;
    for (const ModelNode& node : model.nodes) {
        const glm::mat4 own = node.matrix.value_or(poses[places.size()].matrix());
        places.push_back(node.parent ? places[*node.parent] * own : own);
    }

    std::vector<glm::mat4> matrices;
    for (const SkinJoint& joint : model.joints)
        matrices.push_back(places[joint.node] * joint.inverseBind);
    return matrices;
}

glm::mat4 nodeMatrix(const AnimatedModel& model, const Clip* clip, float seconds, std::size_t node)
{
    glm::mat4 matrix(1);
    for (std::optional index = node; index; index = model.nodes[*index].parent) {
        const ModelNode& own = model.nodes[*index];
        LocalPose pose{own.translation, own.rotation, own.scale};
        for (const Track& track : clip ? clip->tracks : std::span<const Track>()) {
            if (track.node == *index)
                pose.apply(track, seconds);
        }
        matrix = own.matrix.value_or(pose.matrix()) * matrix;
    }
    return matrix;
}

void forEachRestVertex(const AnimatedModel& model, const std::function<void(const glm::vec3&)>& visit)
{
    const std::vector matrices = jointMatrices(model, nullptr, 0);
    for (const ModelPart& part : model.parts) {
        for (const ModelVertex& vertex : part.vertices) {
            glm::vec3 own = vertex.position;
            for (const MorphDelta& delta :
                 std::span(model.morphs).subspan(vertex.firstMorph, vertex.morphCount))
                own += delta.position * model.weights[delta.weight];
            glm::vec3 at(0);
            for (int slot = 0; slot < 4; ++slot)
                at += glm::vec3(matrices[vertex.joints[slot]] * glm::vec4(own, 1)) * vertex.weights[slot];
            visit(at);
        }
    }
}

std::pair<glm::vec3, glm::vec3> restBounds(const AnimatedModel& model)
{
    std::optional<std::pair<glm::vec3, glm::vec3>> bounds;
    forEachRestVertex(model, [&](const glm::vec3& at) {
        bounds =
            bounds ? std::pair(glm::min(bounds->first, at), glm::max(bounds->second, at)) : std::pair(at, at);
    });
    return bounds.value_or(std::pair(glm::vec3(0), glm::vec3(0)));
}

std::size_t BakedPoses::rowsPerFrame(const AnimatedModel& model)
{
    return model.joints.size() * rowsPerJoint + (model.weights.size() + 3) / 4;
}

void BakedPoses::checkSize(const AnimatedModel& model)
{
    double frames = 1;
    for (const Clip& clip : model.clips)
        frames += stepsOf(clip) + 1;
    // Count all nodes, since those without vertices take no memory but do take time.
    const std::size_t moved = std::max(rowsPerFrame(model), (model.nodes.size() / 4 + 1) * rowsPerJoint);
    if (const std::size_t most = maxRows / moved; frames > static_cast<double>(most)) {
        throw Error("its clips last " + numberText(std::round(frames / framesPerSecond)) +
                    " seconds in all, and the limit for so many joints is " +
                    numberText(std::floor(static_cast<double>(most) / framesPerSecond)));
    }
}

BakedPoses::BakedPoses(const AnimatedModel& model)
{
    checkSize(model);
    std::size_t frames = 0;
    const auto addFrame = [&](const Clip* clip, double seconds) {
        for (const glm::mat4& matrix : jointMatrices(model, clip, static_cast<float>(seconds)))
            m_rows.insert(m_rows.end(), {glm::row(matrix, 0), glm::row(matrix, 1), glm::row(matrix, 2)});
        const std::vector weights = morphWeights(model, clip, static_cast<float>(seconds));
        for (std::size_t first = 0; first < weights.size(); first += 4)
            m_rows.emplace_back(weights[first], weights[first + 1], weights[first + 2], weights[first + 3]);
        ++frames;
    };
    // Exporters give a property that never changes two equal steps.
    const auto jumps = [](const Track& track) {
        return track.mode == Track::Mode::Step &&
               std::ranges::adjacent_find(track.values, std::not_equal_to()) != track.values.end();
    };

    addFrame(nullptr, 0);
    for (const Clip& clip : model.clips) {
        const auto steps = static_cast<std::size_t>(stepsOf(clip));
        m_clips.push_back({clip.name, clip.seconds, frames, steps, std::ranges::any_of(clip.tracks, jumps)});
        for (std::size_t step = 0; step <= steps; ++step)
            addFrame(&clip, clip.seconds * static_cast<double>(step) / static_cast<double>(steps));
    }
}

float BakedPoses::frameAt(std::string_view clip, double seconds, bool loops) const
{
    auto span = std::ranges::find(m_clips, clip, &Span::name);
    if (span == m_clips.end())
        span =
            std::ranges::find_if(m_clips, [clip](const Span& known) { return sameName(known.name, clip); });
    if (span == m_clips.end())
        return 0;

    const double turns = span->seconds > 0 ? std::max(0.0, seconds) / span->seconds : 0;
    const double step =
        (loops ? turns - std::floor(turns) : std::min(turns, 1.0)) * static_cast<double>(span->steps);
    return static_cast<float>(static_cast<double>(span->first) + (span->jumps ? std::floor(step) : step));
}

} // namespace lapidary
