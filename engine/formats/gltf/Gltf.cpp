#include "formats/gltf/Gltf.h"

#include "formats/gltf/GltfClips.h"
#include "formats/gltf/GltfPrimitive.h"

#include <utility>

namespace lapidary {

namespace {

using Part = GltfDocument::Part;

constexpr std::size_t maxNodes = 4096;
constexpr std::size_t maxParts = 64;
constexpr std::size_t maxMorphTargets = 1024;

bool hasTriangles(JsonView primitive)
{
    const int mode = primitive["mode"].integer(static_cast<int>(GltfMode::Triangles));
    return mode >= static_cast<int>(GltfMode::Triangles) && mode <= static_cast<int>(GltfMode::Fan);
}

class SceneReader {
public:
    SceneReader(const std::filesystem::path& path, const FindBeside& find, ImageCache& cache)
        : m_file(path, find), m_materials(m_file, cache, m_result.images)
    {
    }

    ModelFile read()
    {
        readNodes();
        for (const int node : shownNodes())
            addMesh(node);
        m_file.unpackPrimitive({}, {});
        m_model.clips = readGltfClips(m_file, m_places);
        if (m_model.parts.empty() && m_model.clips.empty())
            m_file.fail("its scene has no triangles, and it has no clips");
        if (m_model.parts.empty())
            m_file.note("It has only clips. Name it in another model's `clipsFrom`.");
        if (m_file["scenes"].size() > 1)
            m_file.note("Of its " + std::to_string(m_file["scenes"].size()) +
                        " scenes, only the default one is drawn.");
        if (m_file["cameras"].size() > 0)
            m_file.note("Its cameras are not used.");
        count();
        m_result.notes.assign(m_file.notes().begin(), m_file.notes().end());
        return std::move(m_result);
    }

private:
    void addNode(JsonView source, std::optional<std::size_t> parent)
    {
        ModelNode& node = m_model.nodes.emplace_back(ModelNode{parent});
        const glm::vec4 turn = fromList(source["rotation"], glm::vec4(0, 0, 0, 1));
        node.translation = fromList(source["translation"], node.translation);
        node.rotation = glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z));
        node.scale = fromList(source["scale"], node.scale);
        if (source["matrix"])
            node.matrix = fromList(source["matrix"], glm::mat4(1));
        node.name =
            (source["name"] ? source : m_file["meshes"].at(source["mesh"].integer(-1)))["name"].text();
        const float volume =
            node.matrix ? glm::determinant(*node.matrix) : node.scale.x * node.scale.y * node.scale.z;
        m_mirrored.push_back((volume < 0) != (parent && m_mirrored[*parent]));
    }

    /// Puts each parent before its children.
    void readNodes()
    {
        const JsonView nodes = m_file["nodes"];
        if (nodes.entries().size() > maxNodes)
            m_file.fail("has more than the limit of " + std::to_string(maxNodes) + " nodes");
        std::vector<std::optional<int>> parents(nodes.size());
        for (int index = 0; index < nodes.size(); ++index) {
            for (const JsonView child : nodes.at(index)["children"].entries()) {
                if (std::exchange(parents[child.integer()], index))
                    m_file.fail({"nodes", child.integer()}, "is the child of two nodes");
            }
        }
        for (int index = 0; index < nodes.size(); ++index) {
            if (!parents[index])
                m_roots.push_back(index);
        }
        m_places.resize(parents.size(), maxNodes);
        for (const int index : withDescendants(m_roots)) {
            m_places[index] = m_model.nodes.size();
            const std::optional<int> parent = parents[index];
            addNode(nodes.at(index), parent ? std::optional(m_places[*parent]) : std::nullopt);
        }
        if (const auto lost = std::ranges::find(m_places, maxNodes); lost != m_places.end())
            m_file.fail({"nodes", static_cast<int>(lost - m_places.begin())},
                        "is in a ring of nodes that are each other's children");
    }

    /// Breadth first, with each node once.
    [[nodiscard]] std::vector<int> withDescendants(std::vector<int> open) const
    {
        std::vector<int> order;
        std::set<int> seen;
        for (std::size_t next = 0; next < open.size(); ++next) {
            if (!seen.insert(open[next]).second)
                continue;
            for (const JsonView child :
                 m_file["nodes"].at(order.emplace_back(open[next]))["children"].entries())
                open.push_back(child.integer());
        }
        return order;
    }

    /// The nodes of the default scene that have a mesh.
    [[nodiscard]] std::set<int> shownNodes() const
    {
        const JsonView scene = m_file["scenes"].at(m_file["scene"].integer());
        std::vector<int> roots = scene ? std::vector<int>() : m_roots;
        for (const JsonView root : scene["nodes"].entries())
            roots.push_back(root.integer());
        std::set<int> shown;
        for (const int node : withDescendants(roots)) {
            if (m_file["nodes"].at(node)["mesh"])
                shown.insert(node);
        }
        return shown;
    }

    /// Some exporters write a skin for each mesh, so equal joints are shared.
    std::uint16_t addJoint(int node, const glm::mat4& inverseBind)
    {
        std::vector<SkinJoint>& joints = m_model.joints;
        const auto found = std::ranges::find_if(joints, [&](const SkinJoint& joint) {
            return joint.node == m_places[node] && joint.inverseBind == inverseBind;
        });
        const auto index = static_cast<std::uint16_t>(found - joints.begin());
        if (index == AnimatedModel::maxJoints)
            m_file.fail("has more than the limit of " + std::to_string(AnimatedModel::maxJoints) +
                        " joints and unskinned meshes");
        if (found == joints.end())
            joints.push_back({m_places[node], inverseBind});
        return index;
    }

    MeshBinding bindSkin(Part part)
    {
        const JsonView joints = m_file[part]["joints"];
        const auto [known, isNew] = m_skins.try_emplace(part.index);
        if (isNew) {
            if (joints.entries().size() > maxNodes)
                m_file.fail(part, "has more joints than the limit of " + std::to_string(maxNodes) + " nodes");
            const JsonView matrices = m_file[part]["inverseBindMatrices"];
            const std::vector inverseBinds =
                matrices ? m_file.numbers(matrices, 16, 16) : std::vector<float>();
            if (matrices && inverseBinds.size() < 16 * joints.entries().size())
                m_file.fail(part, "has fewer inverse bind matrices than joints");
            for (std::size_t index = 0; const JsonView joint : joints.entries())
                known->second.push_back(addJoint(
                    joint.integer(), matrices ? glm::make_mat4(&inverseBinds[16 * index++]) : glm::mat4(1)));
        }
        if (known->second.empty())
            m_file.fail(part, "has no joints");
        return {true, known->second};
    }

    /// Joints alone place a skinned mesh; the node that holds it does not.
    MeshBinding bind(int index, Part mesh)
    {
        const JsonView node = m_file["nodes"].at(index);
        const JsonView primitives = m_file[mesh]["primitives"];
        // Exporters leave a skin on meshes that have no joints.
        const bool isSkinned =
            node["skin"] && std::ranges::any_of(primitives.entries(), [](JsonView primitive) {
                return static_cast<bool>(primitive["attributes"]["JOINTS_0"]);
            });
        MeshBinding binding = isSkinned ? bindSkin({"skins", node["skin"].integer()})
                                        : MeshBinding{false, {addJoint(index, glm::mat4(1))}};

        ModelNode& own = m_model.nodes[m_places[index]];
        own.firstWeight = binding.firstWeight = m_model.weights.size();
        own.weightCount = binding.weightCount = primitives.at(0)["targets"].entries().size();
        if (own.firstWeight + own.weightCount > maxMorphTargets)
            m_file.fail(mesh, "takes the scene past the limit of " + std::to_string(maxMorphTargets) +
                                  " morph targets");
        const JsonView weights = node["weights"] ? node["weights"] : m_file[mesh]["weights"];
        for (int target = 0; std::cmp_less(target, own.weightCount); ++target)
            m_model.weights.push_back(static_cast<float>(weights.at(target).number()));
        return binding;
    }

    /// Joins a primitive to the others of its surface.
    void merge(const ModelPart& primitive, std::size_t node, bool isMirrored)
    {
        std::vector<ModelPart>& parts = m_model.parts;
        auto part = std::ranges::find(parts, primitive.surface, &ModelPart::surface);
        if (part == parts.end())
            part = parts.insert(parts.end(), {primitive.surface});
        if (parts.size() > maxParts)
            m_file.fail("shows more than the limit of " + std::to_string(maxParts) +
                        " materials that differ in more than colour");
        // A mirror turns the triangles' fronts into their backs.
        for (std::size_t at = 0; at < primitive.indices.size(); ++at)
            part->indices.push_back(primitive.indices[isMirrored ? at + 2 - 2 * (at % 3) : at] +
                                    static_cast<std::uint32_t>(part->vertices.size()));
        part->vertices.insert(part->vertices.end(), primitive.vertices.begin(), primitive.vertices.end());
        part->runs.push_back({node, part->indices.size()});
    }

    void addMesh(int index)
    {
        const Part mesh{"meshes", m_file["nodes"].at(index)["mesh"].integer()};
        const MeshBinding binding = bind(index, mesh);
        for (const JsonView primitive : m_file[mesh]["primitives"].entries()) {
            if (!hasTriangles(primitive)) {
                m_file.note("Its points and lines are left out: only triangles are drawn.");
                continue;
            }
            m_file.unpackPrimitive(mesh, primitive);
            const std::size_t vertices = m_file.countOf(primitive["attributes"]["POSITION"]);
            if ((m_vertices += std::max({vertices, m_file.countOf(primitive["indices"]), std::size_t{1}})) >
                AnimatedModel::maxVertices)
                m_file.fail(mesh, "takes the scene past the limit of " +
                                      std::to_string(AnimatedModel::maxVertices) + " vertices or indices");
            if (vertices == 0)
                continue;
            if (const ModelPart part =
                    readGltfPrimitive(m_file, mesh, primitive, m_materials.read(primitive["material"]),
                                      binding, m_model.morphs);
                !part.indices.empty())
                merge(part, m_places[index], !binding.isSkinned && m_mirrored[m_places[index]]);
        }
    }

    void count()
    {
        std::set<int> joints;
        for (const JsonView skin : m_file["skins"].entries()) {
            for (const JsonView joint : skin["joints"].entries())
                joints.insert(joint.integer());
        }
        m_result.skinJoints = joints.size();
        for (const JsonView mesh : m_file["meshes"].entries()) {
            for (const JsonView primitive : mesh["primitives"].entries()) {
                const std::size_t corners = m_file.countOf(
                    primitive["indices"] ? primitive["indices"] : primitive["attributes"]["POSITION"]);
                const bool isList = primitive["mode"].integer() <= static_cast<int>(GltfMode::Triangles);
                if (hasTriangles(primitive))
                    m_result.triangles += isList ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
            }
        }
    }

    GltfDocument m_file;
    ModelFile m_result;
    AnimatedModel& m_model = m_result.model;
    GltfMaterials m_materials;
    std::vector<int> m_roots;
    /// By the file's index of a node or a skin: its place in the result, or those of its joints.
    std::vector<std::size_t> m_places;
    std::map<int, std::vector<std::uint16_t>> m_skins;
    /// By the result's index of a node: whether its rest pose mirrors it.
    std::vector<bool> m_mirrored;
    std::size_t m_vertices = 0;
};

} // namespace

ModelFile readGltf(const std::filesystem::path& path, const FindBeside& find, ImageCache& cache)
{
    return SceneReader(path, find, cache).read();
}

} // namespace lapidary
