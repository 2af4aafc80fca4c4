#pragma once

#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// A larger shape shows as its outline until the button is let go.
inline constexpr std::int64_t maxPreviewedCells = 200'000;

/// A tool that is dragged from one block to another.
class BlockTool : public LevelTool {
public:
    struct Traits {
        /// Whether it builds with the chosen block. Ctrl then picks that block.
        bool builds = false;
        /// Whether Shift makes it erase.
        bool erasesWithShift = false;
        // The shared options that it has.
        bool hasMode = false;
        bool hasBody = false;
        bool hasDepth = false;
        bool hasWidth = false;
        bool hasMask = false;
    };

    void activate() override { state.entities.clear(); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_stroke.has_value(); }
    [[nodiscard]] Mode mode() const final;
    bool turnWheel(const Pointer& pointer) override;
    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;

protected:
    struct Stroke {
        BlockHit first;
        BlockHit last;
        bool erases = false;
    };

    /// `editName` names the edit in the history. `fixedMode` is its mode unless it has the option.
    BlockTool(LevelEditState& shared, const char* editName, Mode fixedMode, Traits traits)
        : LevelTool(shared), m_editName(editName), m_mode(fixedMode), m_traits(traits)
    {
    }

    /// Draws the whole stroke with a brush that has the chosen block.
    virtual void apply(Brush& /*brush*/, const Pointer& /*pointer*/) {}
    /// The stroke has come on from the block `before`. By default it previews what `apply` makes, if
    /// `isPreviewed`.
    virtual void extend(const BlockHit& before, const Pointer& pointer);
    [[nodiscard]] virtual bool isPreviewed() const { return false; }
    /// Ends the stroke. By default it commits what `apply` makes.
    virtual void finish(const Pointer& pointer) { commit(applied(pointer)); }
    /// What the cursor outlines while the pointer aims at a block, or nothing.
    [[nodiscard]] virtual std::optional<CellRange> cursorAt(const BlockHit& hit) const;
    /// Whether picking a block in the palette switches from this tool to the one that places.
    [[nodiscard]] virtual bool yieldsToPalette() const { return false; }

    /// The stroke in progress. Valid only during a drag.
    [[nodiscard]] const Stroke& stroke() const { return m_stroke.value(); }
    /// The cell that it works on: the one that was hit, or the one before it.
    [[nodiscard]] BlockPos targetOf(const BlockHit& hit) const;
    /// The box between the stroke's ends. It grows by the depth out of the face that the stroke began on, or
    /// into it.
    [[nodiscard]] CellRange draggedBox(bool outwards) const;
    /// How far filling and replacing reach from where the stroke began: the selection if that is in it.
    [[nodiscard]] CellRange reach() const;
    /// Some voxels after work with a brush that has the chosen block.
    [[nodiscard]] Voxels painted(const Voxels& voxels, const std::function<void(Brush&)>& work);
    [[nodiscard]] Voxels applied(const Pointer& pointer);
    void commit(const Voxels& voxels) { state.change(stroke().erases ? "Erase" : m_editName, voxels); }
    void pickBlock(const BlockHit& hit);

private:
    [[nodiscard]] BlockState stateFor(const BlockHit& hit) const;

    const char* m_editName;
    Mode m_mode;
    Traits m_traits;
    std::optional<Stroke> m_stroke;
};

} // namespace lapidary
