#pragma once

#include "authoring/PreviewBuilder.h"
#include "authoring/document/Selection.h"
#include "authoring/voxels/Brushes.h"
#include "authoring/voxels/LevelContents.h"
#include "physics/Raycast.h"

namespace lapidary {

/// The ids of the tools that other parts of the level editor switch to.
inline constexpr auto placeToolId = "tools.place";
inline constexpr auto structureToolId = "tools.stampStructure";
inline constexpr auto entityToolId = "tools.selectEntities";
inline constexpr auto prefabToolId = "tools.placePrefab";

/// What the tools, commands and panels of the level editor share: the document and its terrain, the camera,
/// what is selected, and what is built with.
class LevelEditState {
public:
    /// What a tool does to the cells that it covers.
    enum class Mode : std::uint8_t { Add, Erase, Paint };
    /// The player's start counts among the entities, with this index.
    static constexpr int startIndex = -1;

    /// Where an entity stands, and where it faces.
    struct EntityPose {
        Vec3 position{0};
        double yaw = 0;
    };

    /// The editor must outlive it.
    LevelEditState(Editor& editor, std::function<void(std::string_view)> switchTool);

    [[nodiscard]] EditorContext& context() const { return m_editor.context(); }
    [[nodiscard]] const Game& game() const { return m_editor.game(); }
    [[nodiscard]] const Vec2& size() const { return m_editor.size(); }
    [[nodiscard]] const LevelContents& contents() const
    {
        return static_cast<const LevelContents&>(*m_editor.revision());
    }
    [[nodiscard]] bool isStructure() const;

    /// Call it when the document has gone to another state.
    void follow();
    /// Call it before using the terrain or a block, since the game may have been read again.
    void catchUp();
    /// These commit an edit, unless nothing differs.
    void change(const std::string& name, const Voxels& voxels);
    void changeJson(const std::string& name, const std::function<void(JsonText&)>& edit);

    /// The highest y that is shown.
    [[nodiscard]] int slice() const { return slices ? sliceHeight : worldHeight - 1; }
    /// The block at a point of the canvas, or the bottom of the world.
    [[nodiscard]] std::optional<BlockHit> aim(const Vec2& point) const;
    /// The block that the document has at a position, in view or not.
    [[nodiscard]] BlockState storedBlock(BlockPos pos);
    /// Moves the camera to what is selected, or else to all that was built.
    void frame();

    /// The voxels as some work with a brush leaves them. The brush has the mask and the slice, and air as its
    /// block.
    [[nodiscard]] Voxels brushed(Voxels voxels, Mode purpose, const std::function<void(Brush&)>& work);

    /// The number of entities that the JSON lists, whatever their faults.
    [[nodiscard]] int entityCount() const;
    [[nodiscard]] JsonPath pathOf(int entity) const;
    [[nodiscard]] std::string prefabOf(int entity) const;
    [[nodiscard]] Vec3 positionOf(int entity) const;
    [[nodiscard]] double yawOf(int entity) const;
    [[nodiscard]] std::optional<int> chosenEntity() const { return entities.single(); }
    /// Adds one from its JSON, and selects it.
    void addEntity(const std::string& name, const std::string& json, const Vec3& position);
    /// Shows the selected entity somewhere else, until `dropPose`.
    void previewPose(const EntityPose& stance);
    void dropPose();

    /// Activates a tool by its id.
    std::function<void(std::string_view)> takeTool;

    /// The loaded game that the following were made with, and the level as that game reads the JSON.
    std::shared_ptr<const Game> edition;
    Level level;
    std::unique_ptr<LevelTerrain> terrain;
    /// The terrain without any preview, for aiming at.
    std::shared_ptr<const ColumnMap> solid;
    PreviewBuilder previewBuilder;
    /// Where a generated level without a start begins.
    Vec3 foundStart{0};

    OrbitCamera camera;
    bool slices = false;
    int sliceHeight = 8;
    /// Nothing while the pointer is off the canvas, and what it aims at.
    std::optional<Pointer> hover;
    std::optional<BlockHit> aimed;
    std::optional<Voxels> preview;

    std::optional<CellRange> selection;
    Selection<int> entities;

    // The options that several tools share.
    Mode mode = Mode::Add;
    Brush::Body body = Brush::Body::Solid;
    Brush::Mask mask = Brush::Mask::Anywhere;
    std::string masked;
    int width = 1;
    int depth = 1;
    std::string block;
    /// The search text of the block palette.
    std::string sought;
    std::string prefab;
    VoxelBuffer stamp;
    /// The name of the structure that the stamp is, or empty.
    std::string structure;

private:
    Editor& m_editor;
    /// What `level` was read from.
    std::shared_ptr<const JsonText> m_read;
    std::uint64_t m_groundHash = 0;
    std::optional<EntityPose> m_pose;
};

/// A position as a level's JSON has it.
[[nodiscard]] std::string positionJson(const Vec3& position);

/// Where an entity stands that is put on a face: at the middle of its cell, or with `free` at the very spot.
[[nodiscard]] Vec3 standingPlace(const BlockHit& hit, bool free);

} // namespace lapidary
