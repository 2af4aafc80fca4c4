#include "support/ReferenceSkinning.h"

#include "core/Files.h"
#include "support/Games.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <cstring>

namespace lapidary::test {

namespace {

class PosedFile {
public:
    explicit PosedFile(const std::filesystem::path& file)
    {
        tinygltf::TinyGLTF loader;
        loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                                 const unsigned char*, int, void*) { return true; },
                              nullptr);
        std::string error;
        if (!(file.extension() == ".glb" ? loader.LoadBinaryFromFile(&m_data, &error, &error, file)
                                         : loader.LoadASCIIFromFile(&m_data, &error, &error, file)))
            throw std::runtime_error(error);
    }

    void pose(std::size_t index, double seconds)
    {
        const tinygltf::Animation& animation = m_data.animations[index];
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            tinygltf::Node& node = m_data.nodes[channel.target_node];
            const bool turns = channel.target_path == "rotation";
            const glm::dvec4 value = sample(animation.samplers[channel.sampler], seconds, turns);
            if (turns)
                node.rotation = {value.x, value.y, value.z, value.w};
            else
                (channel.target_path == "scale" ? node.scale : node.translation) = {value.x, value.y,
                                                                                    value.z};
        }
    }

    void collect(int index, std::vector<Triangle>& triangles) const
    {
        const tinygltf::Node& node = m_data.nodes[index];
        for (std::size_t part = 0; node.mesh >= 0 && part < m_data.meshes[node.mesh].primitives.size();
             ++part) {
            const tinygltf::Primitive& primitive = m_data.meshes[node.mesh].primitives[part];
            const std::size_t corners =
                m_data
                    .accessors[primitive.indices >= 0 ? primitive.indices
                                                      : primitive.attributes.at("POSITION")]
                    .count;
            for (std::size_t corner = 0; corner < corners; ++corner) {
                if (corner % 3 == 0)
                    triangles.emplace_back();
                triangles.back()[corner % 3] = place(
                    index, primitive,
                    primitive.indices >= 0 ? static_cast<std::size_t>(number(primitive.indices, corner, 0))
                                           : corner);
            }
        }
        for (const int child : node.children)
            collect(child, triangles);
    }

    [[nodiscard]] const std::vector<int>& roots() const
    {
        return m_data.scenes[std::max(0, m_data.defaultScene)].nodes;
    }

private:
    template <typename T>
    static double as(const unsigned char* bytes, std::size_t index)
    {
        T value{};
        std::memcpy(&value, bytes + index * sizeof(T), sizeof(T));
        return value;
    }

    [[nodiscard]] double number(int index, std::size_t element, std::size_t component) const
    {
        const tinygltf::Accessor& accessor = m_data.accessors[index];
        const tinygltf::BufferView& view = m_data.bufferViews[accessor.bufferView];
        const unsigned char* at =
            &m_data.buffers[view.buffer]
                 .data[view.byteOffset + accessor.byteOffset + element * accessor.ByteStride(view)];
        if (accessor.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE)
            return as<std::uint8_t>(at, component) / (accessor.normalized ? 255 : 1);
        if (accessor.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
            return as<std::uint16_t>(at, component) / (accessor.normalized ? 65535 : 1);
        return accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT ? as<float>(at, component)
                                                                       : as<std::uint32_t>(at, component);
    }

    [[nodiscard]] glm::dvec4 vector(int accessor, std::size_t element) const
    {
        const bool four = m_data.accessors[accessor].type == TINYGLTF_TYPE_VEC4;
        return {number(accessor, element, 0), number(accessor, element, 1), number(accessor, element, 2),
                four ? number(accessor, element, 3) : 1};
    }

    [[nodiscard]] glm::dvec4 sample(const tinygltf::AnimationSampler& sampler, double seconds,
                                    bool turns) const
    {
        const bool cubic = sampler.interpolation == "CUBICSPLINE";
        const std::size_t last = m_data.accessors[sampler.input].count - 1;
        std::size_t key = 0;
        while (key < last && number(sampler.input, key + 1, 0) <= seconds)
            ++key;
        const glm::dvec4 from = vector(sampler.output, cubic ? 3 * key + 1 : key);
        if (key == last || seconds <= number(sampler.input, 0, 0) || sampler.interpolation == "STEP")
            return from;

        const double span = number(sampler.input, key + 1, 0) - number(sampler.input, key, 0);
        const double t = (seconds - number(sampler.input, key, 0)) / span;
        const glm::dvec4 to = vector(sampler.output, cubic ? 3 * key + 4 : key + 1);
        if (cubic) {
            return (2 * t * t * t - 3 * t * t + 1) * from +
                   span * (t * t * t - 2 * t * t + t) * vector(sampler.output, 3 * key + 2) +
                   (-2 * t * t * t + 3 * t * t) * to +
                   span * (t * t * t - t * t) * vector(sampler.output, 3 * key + 3);
        }
        const double angle = turns ? std::acos(std::min(1.0, std::abs(glm::dot(from, to)))) : 0;
        const double sign = turns && glm::dot(from, to) < 0 ? -1 : 1;
        if (angle < 1e-6)
            return (1 - t) * from + sign * t * to;
        return (std::sin(angle * (1 - t)) * from + sign * std::sin(angle * t) * to) / std::sin(angle);
    }

    [[nodiscard]] glm::dmat4 global(int index) const
    {
        const tinygltf::Node& node = m_data.nodes[index];
        glm::dmat4 local = node.matrix.empty() ? glm::dmat4(1) : glm::make_mat4(node.matrix.data());
        if (!node.translation.empty())
            local = glm::translate(local, glm::make_vec3(node.translation.data()));
        if (const std::vector<double>& q = node.rotation; !q.empty())
            local *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
        if (!node.scale.empty())
            local = glm::scale(local, glm::make_vec3(node.scale.data()));
        for (int parent = 0; parent < std::ssize(m_data.nodes); ++parent) {
            if (std::ranges::count(m_data.nodes[parent].children, index) > 0)
                return global(parent) * local;
        }
        return local;
    }

    [[nodiscard]] glm::dvec3 place(int node, const tinygltf::Primitive& primitive, std::size_t vertex) const
    {
        const glm::dvec4 position = vector(primitive.attributes.at("POSITION"), vertex);
        if (m_data.nodes[node].skin < 0)
            return global(node) * position;
        const tinygltf::Skin& skin = m_data.skins[m_data.nodes[node].skin];
        glm::dvec4 sum(0);
        for (std::size_t slot = 0; slot < 4; ++slot) {
            const double weight = number(primitive.attributes.at("WEIGHTS_0"), vertex, slot);
            const auto joint =
                static_cast<std::size_t>(number(primitive.attributes.at("JOINTS_0"), vertex, slot));
            glm::dmat4 inverseBind(1);
            for (int entry = 0; entry < 16 && skin.inverseBindMatrices >= 0; ++entry)
                inverseBind[entry / 4][entry % 4] = number(skin.inverseBindMatrices, joint, entry);
            sum +=
                weight == 0 ? glm::dvec4(0) : weight * (global(skin.joints[joint]) * inverseBind * position);
        }
        return sum;
    }

    tinygltf::Model m_data;
};

} // namespace

std::vector<Triangle> referenceSkinning(const std::filesystem::path& file,
                                        std::optional<std::size_t> animation, double seconds)
{
    PosedFile posed(file);
    if (animation)
        posed.pose(*animation, seconds);
    std::vector<Triangle> triangles;
    for (const int root : posed.roots())
        posed.collect(root, triangles);
    return triangles;
}

std::filesystem::path samplesFolder()
{
    const char* given = std::getenv("LAPIDARY_SAMPLES");
    return given ? given : wildlandsFolder() / "../../../../shared/samples";
}

std::vector<std::filesystem::path> modelFiles(const std::filesystem::path& folder)
{
    writeArm(folder);
    std::vector<std::filesystem::path> files;
    for (const auto& place : {folder, wildlandsFolder() / "assets/models", samplesFolder() / "gltf"}) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(place, absent)) {
            if (entry.path().extension() == ".gltf" || entry.path().extension() == ".glb")
                files.push_back(entry.path());
        }
    }
    return files;
}

std::string writeArm(const std::filesystem::path& folder)
{
    const std::vector<float> numbers{
        0, 0, 0, 1, 0, 0, 0,     2,     0,     1,     2, 0.5F,              // positions
        1, 0, 0, 0, 1, 0, 0,     0,     0.25F, 0.75F, 0, 0,    0, 1,  0, 0, // weights
        1, 0, 0, 0, 0, 1, 0,     0,     0,     0,     1, 0,    0, 0,  0, 1, // inverse bind matrices
        1, 0, 0, 0, 0, 1, 0,     0,     0,     0,     1, 0,    0, -1, 0, 1, //
        0, 1,                                                               // times
        0, 0, 0, 1, 0, 0, -0.6F, -0.8F,                                     // rotations, the long way round
        0, 0, 0, 0, 1, 0, 3,     0,     0,     0,     4, 0,    1, 1,  0, 0, 0, 0}; // cubic translations
    const std::vector<char> bytes{0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 2, 1, 3};
    std::string data(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float));
    writeFileAtomically(folder / "arm data.bin", data.append(bytes.begin(), bytes.end()));

    std::string text = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [1, 2, 3]}],
"nodes": [{"translation": [0, 1, 0]}, {"children": [0], "scale": [1, 1.5, 1]},
    {"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
    {"mesh": 0, "matrix": [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, -0.5, 0, 0, 1]}],
"skins": [{"joints": [1, 0], "inverseBindMatrices": 2}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 6}, "indices": 7}]}],
"animations": [
    {"name": "step", "samplers": [{"input": 3, "output": 4, "interpolation": "STEP"}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]},
    {"name": "linear", "samplers": [{"input": 3, "output": 4}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]},
    {"name": "cubic", "samplers": [{"input": 3, "output": 5, "interpolation": "CUBICSPLINE"}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
    {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC4"},
    {"bufferView": 0, "byteOffset": 112, "componentType": 5126, "count": 2, "type": "MAT4"},
    {"bufferView": 0, "byteOffset": 240, "componentType": 5126, "count": 2, "type": "SCALAR"},
    {"bufferView": 0, "byteOffset": 248, "componentType": 5126, "count": 2, "type": "VEC4"},
    {"bufferView": 0, "byteOffset": 280, "componentType": 5126, "count": 6, "type": "VEC3"},
    {"bufferView": 0, "byteOffset": 352, "componentType": 5121, "count": 4, "type": "VEC4"},
    {"bufferView": 0, "byteOffset": 368, "componentType": 5121, "count": 6, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 374}],
"buffers": [{"uri": "arm%20data.bin", "byteLength": 374}]})";
    writeFileAtomically(folder / "arm.gltf", text);
    return text;
}

} // namespace lapidary::test
