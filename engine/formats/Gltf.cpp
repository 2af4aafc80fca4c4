#include "formats/Gltf.h"

#include "animation/Poses.h"
#include "core/Text.h"
#include "formats/GltfDocument.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace lapidary {

namespace {

using Part = GltfDocument::Part;
/// The least and the most numbers to an element.
using Widths = std::pair<int, int>;

constexpr std::size_t maxNodes = 4096;
constexpr std::size_t maxVertices = 1'000'000;
constexpr std::size_t maxParts = 16;
constexpr std::size_t maxTracks = 100'000;

/// The first numbers of a list, or the fallback if it has another length.
template <typename T>
T fromList(const std::vector<double>& list, T fallback)
{
    if (list.size() == sizeof(T) / sizeof(float)) {
        std::ranges::transform(list, glm::value_ptr(fallback), [](double number) {
            return static_cast<float>(std::clamp(number, -1e9, 1e9));
        });
    }
    return fallback;
}

/// What a primitive takes from its material.
struct Paint {
    ModelPart::Surface surface;
    glm::vec4 colour{1};
    int coordinates = 0;
    glm::mat3 placement{1};
};

/// KHR_texture_transform.
void placeTexture(const tinygltf::Value& extension, Paint& paint)
{
    const auto number = [](const tinygltf::Value& value, float fallback) {
        return value.IsNumber() ? static_cast<float>(std::clamp(value.GetNumberAsDouble(), -1e9, 1e9))
                                : fallback;
    };
    const auto pair = [&](const char* key, float fallback) {
        const tinygltf::Value& list = extension.Get(key);
        return list.ArrayLen() == 2 ? glm::vec2(number(list.Get(0), fallback), number(list.Get(1), fallback))
                                    : glm::vec2(fallback);
    };
    if (!extension.IsObject())
        return;
    const float angle = number(extension.Get("rotation"), 0);
    const glm::vec2 scale = pair("scale", 1);
    paint.placement = {glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                       glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                       glm::vec3(pair("offset", 0), 1)};
    paint.coordinates =
        static_cast<int>(number(extension.Get("texCoord"), static_cast<float>(paint.coordinates)));
}

class ModelReader {
public:
    ModelReader(const std::filesystem::path& path, const FindBeside& find) : m_file(path, find) {}

    GltfModel read()
    {
        readNodes();
        for (const std::size_t node : shownNodes())
            addMesh(node);
        if (m_model.parts.empty())
            m_file.fail("its scene has no triangles");
        for (std::size_t index = 0; index < m_data.animations.size(); ++index)
            readClip(index);
        count();
        try {
            BakedPoses::checkSize(m_model);
        } catch (const Error& error) {
            m_file.fail(error.what());
        }
        return std::move(m_result);
    }

private:
    /// Puts each parent before its children.
    void readNodes()
    {
        if (m_data.nodes.size() > maxNodes)
            m_file.fail("has more than the limit of " + std::to_string(maxNodes) + " nodes");
        std::vector<std::optional<std::size_t>> parents(m_data.nodes.size());
        for (std::size_t index = 0; index < parents.size(); ++index) {
            for (const int child : m_data.nodes[index].children) {
                if (std::exchange(parents[child], index))
                    m_file.fail({"nodes", static_cast<std::size_t>(child)}, "is the child of two nodes");
            }
        }
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < parents.size(); ++index) {
            if (!parents[index])
                order.push_back(m_roots.emplace_back(static_cast<int>(index)));
        }
        m_places.resize(parents.size(), maxNodes);
        for (std::size_t place = 0; place < order.size(); ++place) {
            const tinygltf::Node& source = m_data.nodes[order[place]];
            m_places[order[place]] = place;
            ModelNode& node = m_model.nodes.emplace_back();
            if (const auto parent = parents[order[place]])
                node.parent = m_places[*parent];
            const glm::vec4 turn = fromList(source.rotation, glm::vec4(0, 0, 0, 1));
            node.translation = fromList(source.translation, node.translation);
            node.rotation = glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z));
            node.scale = fromList(source.scale, node.scale);
            if (!source.matrix.empty())
                node.matrix = fromList(source.matrix, glm::mat4(1));
            order.insert(order.end(), source.children.begin(), source.children.end());
        }
        if (const auto lost = std::ranges::find(m_places, maxNodes); lost != m_places.end())
            m_file.fail({"nodes", static_cast<std::size_t>(lost - m_places.begin())},
                        "is in a ring of nodes that are each other's children");
    }

    [[nodiscard]] std::set<std::size_t> shownNodes() const
    {
        std::vector<int> open =
            m_data.scenes.empty() ? m_roots : m_data.scenes[std::max(0, m_data.defaultScene)].nodes;
        std::set<std::size_t> shown;
        for (std::size_t next = 0; next < open.size(); ++next) {
            const std::vector<int>& children = m_data.nodes[open[next]].children;
            if (shown.insert(open[next]).second)
                open.insert(open.end(), children.begin(), children.end());
        }
        std::erase_if(shown, [this](std::size_t node) { return m_data.nodes[node].mesh < 0; });
        return shown;
    }

    /// Returns the index of the first.
    std::size_t addJoints(std::span<const int> nodes, const std::vector<float>& inverseBinds)
    {
        const std::size_t first = m_model.joints.size();
        if (first + nodes.size() > AnimatedModel::maxJoints)
            m_file.fail("has more than the limit of " + std::to_string(AnimatedModel::maxJoints) +
                        " joints and unskinned meshes");
        for (std::size_t index = 0; index < nodes.size(); ++index)
            m_model.joints.push_back(
                {m_places[nodes[index]],
                 inverseBinds.empty() ? glm::mat4(1) : glm::make_mat4(&inverseBinds[16 * index])});
        return first;
    }

    std::size_t firstJointOf(int skinIndex)
    {
        if (const auto known = m_skins.find(skinIndex); known != m_skins.end())
            return known->second;
        const tinygltf::Skin& skin = m_data.skins[skinIndex];
        std::vector<float> inverseBinds;
        if (skin.inverseBindMatrices >= 0)
            inverseBinds = m_file.numbers(skin.inverseBindMatrices, 16, 16);
        if (skin.inverseBindMatrices >= 0 && inverseBinds.size() < 16 * skin.joints.size())
            m_file.fail({"skins", static_cast<std::size_t>(skinIndex)},
                        "has fewer inverse bind matrices than joints");
        return m_skins[skinIndex] = addJoints(skin.joints, inverseBinds);
    }

    Paint paintOf(int materialIndex)
    {
        Paint paint;
        if (materialIndex < 0)
            return paint;
        const tinygltf::Material& material = m_data.materials[materialIndex];
        const tinygltf::TextureInfo& use = material.pbrMetallicRoughness.baseColorTexture;
        paint.colour = fromList(material.pbrMetallicRoughness.baseColorFactor, paint.colour);
        if (material.alphaMode != "OPAQUE")
            paint.surface.cutoff = static_cast<float>(std::clamp(material.alphaCutoff, 0.0, 2.0));
        if (use.index < 0 || m_data.textures[use.index].source < 0)
            return paint;

        const tinygltf::Texture& texture = m_data.textures[use.index];
        const auto [image, isNew] = m_images.try_emplace(texture.source, m_result.images.size());
        if (isNew)
            m_result.images.push_back(m_file.image(texture.source));
        paint.surface.image = image->second;
        if (texture.sampler >= 0) {
            paint.surface.smooth =
                m_data.samplers[texture.sampler].magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
            paint.surface.repeats =
                m_data.samplers[texture.sampler].wrapS != TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        }
        paint.coordinates = use.texCoord;
        if (const auto placed = use.extensions.find("KHR_texture_transform"); placed != use.extensions.end())
            placeTexture(placed->second, paint);
        return paint;
    }

    /// Calls `take(vertex, numbers)` for each vertex. Returns false if the primitive lacks the attribute.
    template <typename Take>
    bool readAttribute(Part mesh, const tinygltf::Primitive& primitive, const std::string& name,
                       Widths widths, std::vector<ModelVertex>& vertices, Take take)
    {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end())
            return false;
        if (m_data.accessors[found->second].count != vertices.size())
            m_file.fail(mesh, "has another number of " + name + " than of POSITION");
        const std::vector<float> numbers = m_file.numbers(found->second, widths.first, widths.second);
        for (std::size_t index = 0; index < vertices.size(); ++index)
            take(vertices[index], &numbers[index * widths.second]);
        return true;
    }

    void bindToSkin(Part mesh, const tinygltf::Primitive& primitive, int skin,
                    std::vector<ModelVertex>& vertices)
    {
        const std::size_t first = firstJointOf(skin);
        const std::size_t count = m_data.skins[skin].joints.size();
        const auto measureMemory = [](ModelVertex& vertex, const float* numbers) {
            const glm::vec4 weights = glm::max(glm::make_vec4(numbers), 0.0F);
            if (const float sum = weights.x + weights.y + weights.z + weights.w; sum > 0)
                vertex.weights = weights / sum;
        };
        const auto join = [&](ModelVertex& vertex, const float* numbers) {
            for (int slot = 0; slot < 4; ++slot) {
                const float joint = vertex.weights[slot] > 0 ? numbers[slot] : 0;
                if (joint < 0 || joint >= static_cast<float>(count))
                    m_file.fail(mesh, "has the joint " + numberText(joint) +
                                          ", which is out of range: its skin has " + std::to_string(count));
                vertex.joints[slot] = static_cast<std::uint16_t>(first + static_cast<std::size_t>(joint));
            }
        };
        if (!readAttribute(mesh, primitive, "WEIGHTS_0", {4, 4}, vertices, measureMemory) ||
            !readAttribute(mesh, primitive, "JOINTS_0", {4, 4}, vertices, join))
            m_file.fail(mesh, "has a skin, but no JOINTS_0 and WEIGHTS_0");
    }

    [[nodiscard]] std::size_t countOf(const tinygltf::Primitive& primitive, bool ofCorners) const
    {
        const auto positions = primitive.attributes.find("POSITION");
        if (positions == primitive.attributes.end())
            return 0;
        return m_data.accessors[ofCorners && primitive.indices >= 0 ? primitive.indices : positions->second]
            .count;
    }

    /// The vertex indices, three for each triangle.
    std::vector<std::uint32_t> readCorners(Part mesh, const tinygltf::Primitive& primitive)
    {
        const std::size_t vertices = countOf(primitive, false);
        std::vector<std::uint32_t> listed(primitive.indices < 0 ? vertices : 0);
        std::iota(listed.begin(), listed.end(), 0);
        for (const float index :
             primitive.indices < 0 ? std::vector<float>() : m_file.numbers(primitive.indices, 1, 1)) {
            if (index < 0 || index >= static_cast<float>(vertices))
                m_file.fail(mesh, "has the index " + numberText(index) + ", which is out of range: it has " +
                                      std::to_string(vertices) + " vertices");
            listed.push_back(static_cast<std::uint32_t>(index));
        }

        std::vector<std::uint32_t> corners;
        for (std::size_t at = 0; at + 2 < listed.size();
             at += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
            const std::size_t odd = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP ? at % 2 : 0;
            corners.insert(corners.end(), {listed[primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : at],
                                           listed[at + 1 + odd], listed[at + 2 - odd]});
        }
        return corners;
    }

    /// Gives each triangle vertices of its own, with the normal of its plane.
    static void flatten(std::vector<ModelVertex>& vertices, std::vector<std::uint32_t>& corners)
    {
        std::vector<ModelVertex> own;
        for (std::size_t at = 0; at < corners.size(); at += 3) {
            const glm::vec3 origin = vertices[corners[at]].position;
            const glm::vec3 across = glm::cross(vertices[corners[at + 1]].position - origin,
                                                vertices[corners[at + 2]].position - origin);
            for (std::size_t corner = at; corner < at + 3; ++corner)
                own.emplace_back(vertices[corners[corner]]).normal =
                    glm::length(across) > 0 ? glm::normalize(across) : glm::vec3(0, 1, 0);
        }
        vertices = std::move(own);
        std::iota(corners.begin(), corners.end(), 0);
    }

    void addPrimitive(Part mesh, const tinygltf::Primitive& primitive, int skin, std::size_t ownJoint)
    {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            m_file.fail(mesh, "has points or lines, and only triangles can be drawn");
        const std::size_t size = std::max(countOf(primitive, false), countOf(primitive, true));
        if (size > maxVertices || (m_vertices += size) > maxVertices)
            m_file.fail(mesh, "takes the scene past the limit of " + std::to_string(maxVertices) +
                                  " vertices or indices");
        std::vector<std::uint32_t> corners =
            countOf(primitive, false) > 0 ? readCorners(mesh, primitive) : std::vector<std::uint32_t>();
        if (corners.empty())
            return;

        const Paint paint = paintOf(primitive.material);
        std::vector<ModelVertex> vertices(
            countOf(primitive, false),
            {.colour = paint.colour, .joints = {static_cast<std::uint16_t>(ownJoint)}});
        const auto read = [&](const std::string& name, Widths widths, auto take) {
            return readAttribute(mesh, primitive, name, widths, vertices, take);
        };
        read("POSITION", {3, 3},
             [](ModelVertex& vertex, const float* at) { vertex.position = glm::make_vec3(at); });
        read("COLOR_0", {3, 4},
             [](ModelVertex& vertex, const float* at) { vertex.colour *= glm::make_vec4(at); });
        read("TEXCOORD_" + std::to_string(paint.coordinates), {2, 2},
             [&](ModelVertex& vertex, const float* at) {
                 vertex.texture = paint.placement * glm::vec3(at[0], at[1], 1);
             });
        if (skin >= 0)
            bindToSkin(mesh, primitive, skin, vertices);
        if (!read("NORMAL", {3, 3},
                  [](ModelVertex& vertex, const float* at) { vertex.normal = glm::make_vec3(at); }))
            flatten(vertices, corners);

        std::vector<ModelPart>& parts = m_model.parts;
        auto part = std::ranges::find(parts, paint.surface, &ModelPart::surface);
        if (part == parts.end())
            part = parts.insert(parts.end(), {paint.surface});
        if (parts.size() > maxParts)
            m_file.fail("shows more than the limit of " + std::to_string(maxParts) + " textures");
        for (const std::uint32_t corner : corners)
            part->indices.push_back(corner + static_cast<std::uint32_t>(part->vertices.size()));
        part->vertices.insert(part->vertices.end(), vertices.begin(), vertices.end());
    }

    void addMesh(std::size_t index)
    {
        // Joints alone place a skinned mesh; the node that holds it does not.
        const tinygltf::Node& node = m_data.nodes[index];
        const std::size_t ownJoint = node.skin < 0 ? addJoints(std::array{static_cast<int>(index)}, {}) : 0;
        for (const tinygltf::Primitive& primitive : m_data.meshes[node.mesh].primitives)
            addPrimitive({"meshes", static_cast<std::size_t>(node.mesh)}, primitive, node.skin, ownJoint);
    }

    Track readTrack(Part clip, const tinygltf::AnimationChannel& channel,
                    const tinygltf::AnimationSampler& sampler)
    {
        static const std::vector targets = splitWords("translation rotation scale");
        static const std::vector modes = splitWords("STEP LINEAR CUBICSPLINE");
        const auto target = std::ranges::find(targets, channel.target_path);
        const auto mode = std::ranges::find(modes, sampler.interpolation);
        if (target == targets.end())
            m_file.fail(clip, "animates " + inQuotes(channel.target_path) +
                                  ", and only translation, rotation and scale are supported");
        if (mode == modes.end())
            m_file.fail(clip, noSuch("interpolation", sampler.interpolation, modes));

        Track track;
        track.node = m_places[channel.target_node];
        track.target = static_cast<Track::Target>(target - targets.begin());
        track.mode = static_cast<Track::Mode>(mode - modes.begin());
        track.times = m_file.numbers(sampler.input, 1, 1);
        const std::vector<float> numbers =
            m_file.numbers(sampler.output, track.target == Track::Target::Turn ? 4 : 3, 4);
        for (std::size_t at = 0; at < numbers.size(); at += 4)
            track.values.push_back(glm::make_vec4(&numbers[at]));
        if (track.times.empty() || !std::ranges::is_sorted(track.times))
            m_file.fail(clip, "has a sampler whose times do not rise");
        if (track.values.size() != track.times.size() * (track.mode == Track::Mode::Cubic ? 3 : 1))
            m_file.fail(clip, "has a sampler whose values do not match its times");
        return track;
    }

    void readClip(std::size_t index)
    {
        const tinygltf::Animation& animation = m_data.animations[index];
        const Part part{"animations", index};
        Clip clip{animation.name.empty() ? std::to_string(index + 1) : animation.name};
        std::set<std::pair<int, std::string>> moved;
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (channel.sampler < 0 || channel.sampler >= std::ssize(animation.samplers))
                m_file.fail(part,
                            "has the sampler " + std::to_string(channel.sampler) + ", which is out of range");
            if (++m_tracks > maxTracks)
                m_file.fail("has more than the limit of " + std::to_string(maxTracks) + " channels");
            if (channel.target_node < 0 || !moved.emplace(channel.target_node, channel.target_path).second)
                continue;
            clip.tracks.push_back(readTrack(part, channel, animation.samplers[channel.sampler]));
            clip.seconds = std::max(clip.seconds, clip.tracks.back().times.back());
        }
        m_model.clips.push_back(std::move(clip));
    }

    void count()
    {
        std::set<int> joints;
        for (const tinygltf::Skin& skin : m_data.skins)
            joints.insert(skin.joints.begin(), skin.joints.end());
        m_result.skinJoints = joints.size();
        for (const tinygltf::Mesh& mesh : m_data.meshes) {
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                const std::size_t corners =
                    primitive.mode < TINYGLTF_MODE_TRIANGLES ? 0 : countOf(primitive, true);
                m_result.triangles += primitive.mode == TINYGLTF_MODE_TRIANGLES
                                          ? corners / 3
                                          : std::max<std::size_t>(corners, 2) - 2;
            }
        }
    }

    GltfDocument m_file;
    const tinygltf::Model& m_data = m_file.data();
    GltfModel m_result;
    AnimatedModel& m_model = m_result.model;
    std::vector<int> m_roots;
    /// By the file's index of a node, a skin or an image: its place in the result.
    std::vector<std::size_t> m_places;
    std::map<int, std::size_t> m_skins;
    std::map<int, std::size_t> m_images;
    std::size_t m_vertices = 0;
    std::size_t m_tracks = 0;
};

} // namespace

GltfModel readGltf(const std::filesystem::path& path, const FindBeside& find)
{
    return ModelReader(path, find).read();
}

} // namespace lapidary
