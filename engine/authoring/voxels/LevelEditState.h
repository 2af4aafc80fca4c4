#pragma once

#include "authoring/OrbitCamera.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/document/Selection.h"
#include "authoring/voxels/Brushes.h"
#include "authoring/voxels/EntityEdits.h"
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

    /// The editor must outlive it.
    LevelEditState(Editor& editor, std::function<void(std::string_view)> switchTool);

    [[nodiscard]] Editor& editor() const { return m_editor; }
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
    /// Adds some from their JSON, and selects them.
    void addEntities(const std::string& name, std::span<const std::string> added);
    /// The JSON of an entity, and of its images under the symmetry.
    [[nodiscard]] std::vector<std::string> mirrored(const std::string& entity) const;
    /// Those that stand in a box or on it.
    [[nodiscard]] std::set<int> entitiesIn(const CellRange& cells) const;
    /// The JSON of some entities after a motion, without the start.
    [[nodiscard]] std::vector<std::string> sourcesOf(const std::set<int>& some,
                                                     const EntityMotion& motion) const;
    void moveEntities(JsonText& text, const std::set<int>& some, const EntityMotion& motion) const;
    void removeEntities(const std::string& name, const std::set<int>& some);

    /// The level's JSON, with a drag in progress.
    [[nodiscard]] const JsonText& json() const { return m_previewJson ? *m_previewJson : *contents().json; }
    /// Shows a change to the committed JSON, until it is kept or dropped.
    void previewJson(const std::function<void(JsonText&)>& edit);
    void keepJsonPreview(const std::string& name);
    void dropJsonPreview() { m_previewJson.reset(); }
    /// Makes a structure the stamp.
    void holdStructure(const Structure& held);
    /// It has no parts while one block is in hand.
    [[nodiscard]] BlockMix heldMix() const;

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
    /// What it last aimed at, which is where a paste from a menu lands.
    std::optional<BlockHit> lastAimed;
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
    BlockMix::Blend blend = BlockMix::Blend::One;
    /// The blocks of a mix with their weights, or those of a gradient from the lowest up.
    std::vector<std::pair<std::string, int>> mixed;
    int gradientLow = 0;
    int gradientHigh = 16;
    /// The seed of what a stroke leaves to chance.
    std::uint64_t strokes = 0;
    Symmetry symmetry;
    /// The search text of the block palette.
    std::string sought;
    std::string prefab;
    VoxelBuffer stamp;
    /// The name of the structure that the stamp is, or empty.
    std::string structure;
    /// The JSON of the entities that go with the stamp, from its corner.
    std::vector<std::string> stampEntities;

private:
    Editor& m_editor;
    /// What `level` was read from.
    std::shared_ptr<const JsonText> m_read;
    std::uint64_t m_groundHash = 0;
    std::shared_ptr<const JsonText> m_previewJson;
};

/// Where an entity stands that is put on a face: at the middle of its cell, or with `free` at the very spot.
[[nodiscard]] Vec3 standingPlace(const BlockHit& hit, bool free);

} // namespace lapidary
