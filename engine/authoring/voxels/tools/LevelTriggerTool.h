#pragma once

#include "authoring/exchange/AssetMaking.h"
#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// Marks a trigger region on the ground.
class LevelTriggerTool final : public LevelTool {
public:
    static constexpr ToolInfo info{"tools.trigger", "Trigger region", "Shift+T", "trigger",
                                   "Drag over the ground to mark a region that tells rules who enters it."};

    explicit LevelTriggerTool(LevelEditState& shared) : LevelTool(shared) {}

    [[nodiscard]] bool isOnEntities() const override { return true; }
    [[nodiscard]] bool isDragging() const override { return m_first.has_value(); }
    void cancel() override { m_first.reset(); }

    void press(const Pointer& /*pointer*/) override
    {
        if (state.aimed)
            m_last = *(m_first = state.aimed->pos.next(state.aimed->face));
    }

    void drag(const Pointer& pointer) override
    {
        if (const std::optional there = state.camera.onPlane(pointer.at, cornerOf(*m_first), 1, state.size()))
            m_last = {blockAt(*there).x, m_first->y, blockAt(*there).z};
    }

    void release(const Pointer& /*pointer*/) override
    {
        const auto [low, high] = boxOf(*std::exchange(m_first, std::nullopt), m_last);
        JsonText entity(
            entityJson(triggerPrefab(state.context()), {(low.x + high.x) / 2, low.y, (low.z + high.z) / 2}),
            {});
        entity.set({"components", "trigger", "size"}, positionJson(high - low));
        state.catchUp();
        state.addEntities("Mark a region", std::array{entity.text()});
        state.takeTool(entityToolId);
    }

    void draw(Overlay& overlay) override
    {
        if (!m_first && !state.aimed)
            return;
        const BlockPos first = m_first ? *m_first : state.aimed->pos.next(state.aimed->face);
        const auto [low, high] = boxOf(first, m_first ? m_last : first);
        state.camera.drawBox(overlay, low, high, state.size(), Overlay::Tone::Region);
    }

private:
    /// The corners of a region over some cells, as high as a walker.
    static std::pair<Vec3, Vec3> boxOf(BlockPos from, BlockPos to)
    {
        const CellRange cells = cellsBetween(from, to);
        return {cornerOf(cells.low), cornerOf(cells.high) + Vec3(1, 2, 1)};
    }

    std::optional<BlockPos> m_first;
    BlockPos m_last;
};

} // namespace lapidary
