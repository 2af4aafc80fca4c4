#pragma once

#include "authoring/document/Forms.h"
#include "authoring/voxels/Sculpting.h"
#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// A tool with a round brush that lies on the ground, and makes dabs along the way of the pointer.
class RoundBrushTool : public BlockTool {
public:
    bool turnWheel(const Pointer& pointer) override
    {
        if (pointer.shift && !isDragging())
            radius = std::clamp(radius + (pointer.wheel > 0 ? 1 : -1), 1, SculptStroke::maxRadius);
        return pointer.shift;
    }

    void describe(Panels& panels) override
    {
        panels.options.push_back(
            countField("Radius", radius, 1, SculptStroke::maxRadius, "Shift and the wheel set it too."));
        BlockTool::describe(panels);
    }

    void draw(Overlay& overlay) override
    {
        constexpr int points = 48;
        if (!state.aimed)
            return;
        Voxels voxels = state.preview.value_or(state.contents().voxels);
        BlockPen pen(*state.terrain, voxels);
        for (const Symmetry::Image image : state.symmetry.images()) {
            const auto onGround = [&](int index) {
                Vec3 point = state.symmetry.mirrored(
                    middleOf(state.aimed->pos) + lookDirection(360.0 * index / points, 0) * (radius + 0.5),
                    image);
                point.y = surfaceNear(pen, state.game().blocks, blockAt(point), radius)
                              .value_or(state.aimed->pos.y) +
                          1.05;
                return point;
            };
            for (int index = 0; index < points; ++index)
                state.camera.drawLine(
                    overlay, onGround(index), onGround(index + 1), state.size(),
                    image.flipsX || image.flipsZ ? Overlay::Tone::Border : Overlay::Tone::Cursor, 2);
        }
    }

protected:
    RoundBrushTool(LevelEditState& shared, const char* editName, int firstRadius)
        : BlockTool(shared, editName, Mode::Add, {.builds = true}), radius(firstRadius)
    {
    }

    /// Called as the button goes down, before the first dab.
    virtual void begin(const Pointer& pointer) = 0;
    virtual void dab(Brush& brush, BlockPos middle) = 0;
    void finish(const Pointer& /*pointer*/) override
    {
        commit(state.preview.value_or(state.contents().voxels));
    }

    int radius;

private:
    void extend(const BlockHit& /*before*/, const Pointer& pointer) override
    {
        constexpr int maxDabs = 16;
        const Vec3 to = middleOf(stroke().last.pos);
        const bool begins = pointer.kind == Pointer::Kind::Press;
        const double way = glm::length((to - m_lastDab) * Vec3(1, 0, 1));
        const int dabs = begins ? 1 : std::min(maxDabs, static_cast<int>(way / std::max(1.0, radius / 3.0)));
        if (begins)
            begin(pointer);
        if (dabs == 0)
            return;
        const Vec3 from = std::exchange(m_lastDab, to);
        state.preview = painted(state.preview.value_or(state.contents().voxels), [&](Brush& brush) {
            for (int index = 1; index <= dabs; ++index)
                dab(brush, blockAt(index == dabs ? to : glm::mix(from, to, 1.0 * index / dabs)));
        });
    }

    Vec3 m_lastDab{0};
};

} // namespace lapidary
