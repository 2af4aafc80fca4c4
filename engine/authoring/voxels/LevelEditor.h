#pragma once

#include "authoring/Staging.h"
#include "authoring/data/JsonForm.h"
#include "authoring/voxels/Brushes.h"
#include "physics/Raycast.h"

namespace lapidary {

/// A voxel level or a structure: its JSON as it was typed, and its voxels apart from that.
struct LevelContents : Contents {
    struct Original {
        TextFile file;
        std::shared_ptr<const JsonText> json;
        Voxels voxels;
    };

    UnsavedFiles files() const override;

    /// Its `voxels` are an empty list.
    std::shared_ptr<const JsonText> json;
    Voxels voxels;
    std::shared_ptr<const Original> original;
};

class LevelEditor : public Editor {
public:
    enum class Tool : std::uint8_t {
        Place,
        Erase,
        Paint,
        Box,
        Sphere,
        Line,
        Fill,
        Replace,
        Picker,
        Select,
        Move,
        Stamp,
        Pointer,
        Prefab
    };

    LevelEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override { return "ViewCanvas"; }

    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    void point(const Pointer& pointer) override;
    void steer(const Vec3& way) override { m_steering = way; }
    void cancel() override;
    void lookFrom(const EyePose& pose) override;
    void reveal(int line) override;
    Playtest playtest() override;

    const LevelContents& contents() const { return static_cast<const LevelContents&>(*revision()); }
    const OrbitCamera& camera() const { return m_camera; }
    /// As the document has it, in view or not.
    BlockState blockAt(BlockPos pos);

private:
    enum class Mode : std::uint8_t { Add, Erase, Paint };
    /// The place of the start among the entities.
    static constexpr int startIndex = -1;

    struct Drag {
        BlockHit first;
        BlockHit last;
        /// What a stroke has made of the voxels so far.
        Voxels voxels;
        bool erases = false;
    };
    /// A drag of an entity: along an axis, over the ground, or round its upright.
    struct Grip {
        enum class Kind : std::uint8_t { X, Y, Z, Ground, Turn };
        Kind kind = Kind::Ground;
        Vec2 from{0};
        Vec3 position{0};
        double yaw = 0;
        bool moved = false;
    };

    // LevelEditor.cpp: the state, and the view of it.
    bool isStructure() const;
    void follow() override;
    /// Call it before using the terrain or a block, since the game may have been read again.
    void catchUp();
    void change(const std::string& name, const Voxels& voxels);
    void changeJson(const std::string& name, const std::function<void(JsonText&)>& edit);
    void takeTool(Tool tool);
    int slice() const { return m_slices ? m_slice : worldHeight - 1; }
    std::optional<BlockHit> aim(const Vec2& point) const;
    void frame();

    // VoxelTools.cpp
    /// The voxels as some work with the brush in hand leaves them.
    Voxels brushed(Voxels voxels, const std::function<void(Brush&)>& work);
    Mode mode() const;
    BlockPos targetOf(const BlockHit& hit) const;
    BlockState stateFor(const BlockHit& hit) const;
    CellRange draggedBox() const;
    BlockPos draggedShift() const;
    BlockPos stampCorner(const BlockHit& hit) const;
    Voxels draggedVoxels(bool copies);
    void pointBlocks(const Pointer& pointer);
    void pressBlocks(const Pointer& pointer, const BlockHit& hit);
    void dragBlocks(const Pointer& pointer);
    void releaseBlocks(const Pointer& pointer);
    Clump selectedBlocks();
    void fillSelection(const std::string& name, BlockState state);
    void transformBlocks(const std::string& name, const std::function<Clump(const Clump&)>& transform);
    void drawTool(Overlay& overlay) const;

    // EntityTools.cpp
    /// Of the entities as the JSON lists them, whatever their faults.
    int entityCount() const;
    JsonPath pathOf(int entity) const;
    std::string prefabOf(int entity) const;
    Vec3 positionOf(int entity) const;
    double yawOf(int entity) const;
    double handleLength(const Vec3& position) const;
    std::optional<Grip::Kind> handleAt(const Vec2& point) const;
    void grabEntity(const Pointer& pointer);
    void pointEntities(const Pointer& pointer);
    void dragEntity(const Pointer& pointer);
    void setStance(JsonText& json) const;
    void addEntity(const std::string& name, const std::string& json, const Vec3& position);
    void drawEntities(Overlay& overlay) const;
    void drawHandles(Overlay& overlay) const;

    // LevelPanels.cpp
    void addToolCommands(Panels& panels);
    void addEditCommands(Panels& panels);
    void addViewCommands(Panels& panels);
    void describeTool(Panels& panels);
    Palette blockPalette();
    Palette structurePalette();
    void listEntities(Panels& panels);
    void inspectBlock(Fields& form);
    void inspect(Fields& form);
    void copy();
    void paste();
    void askForStructure();

    std::shared_ptr<const Game> m_game;
    /// As the game reads the JSON.
    std::shared_ptr<const JsonText> m_read;
    Level m_level;
    std::uint64_t m_groundHash = 0;
    std::unique_ptr<LevelTerrain> m_terrain;
    /// Without any preview, for aiming at.
    std::shared_ptr<const ColumnMap> m_solid;
    Staging m_staging;
    /// Where a generated level without a start begins.
    Vec3 m_foundStart{0};

    OrbitCamera m_camera;
    Vec3 m_steering{0};
    double m_seconds = 0;
    bool m_slices = false;
    int m_slice = 8;

    Tool m_tool = Tool::Place;
    Mode m_mode = Mode::Add;
    Brush::Body m_body = Brush::Body::Solid;
    Brush::Mask m_mask = Brush::Mask::Anywhere;
    std::string m_block;
    std::string m_masked;
    /// What the palette of blocks is narrowed to.
    std::string m_sought;
    std::string m_prefab;
    std::string m_structure;
    int m_width = 1;
    int m_depth = 1;
    std::optional<CellRange> m_selection;
    Clump m_stamp;

    std::optional<Pointer> m_hover;
    std::optional<BlockHit> m_aim;
    std::optional<Drag> m_drag;
    std::optional<Voxels> m_preview;
    std::optional<int> m_entity;
    std::optional<Grip> m_grip;
};

} // namespace lapidary
