#pragma once

#include "authoring/voxels/tools/RoundBrushTool.h"
#include "core/Random.h"

namespace lapidary {

/// Strews plants, structures or prefabs over the ground.
class ScatterTool final : public RoundBrushTool {
public:
    static constexpr ToolInfo info{
        "tools.scatter", "Scatter", "Shift+B", "scatter",
        "Drag to strew what the palette holds over the ground. Shift clears plants and prefabs."};

    explicit ScatterTool(LevelEditState& shared) : RoundBrushTool(shared, "Scatter", 6) {}

    void describe(Panels& panels) override;
    void cancel() override;

private:
    enum class Strewn : std::uint8_t { Blocks, Structures, Prefabs };

    void begin(const Pointer& pointer) override;
    void dab(Brush& brush, BlockPos middle) override;
    void finish(const Pointer& pointer) override;
    /// Puts one thing on the ground, at the cell above it.
    void strew(Brush& brush, BlockPos cell, Random& random);
    void clearAround(BlockPos middle);

    Strewn m_strewn = Strewn::Blocks;
    /// By Strewn: of a hundred cells.
    std::array<double, 3> m_densities{25, 2, 4};
    bool m_clears = false;
    /// The x and z that this stroke has passed, and where it has put structures.
    std::set<std::pair<int, int>> m_passed;
    std::vector<BlockPos> m_taken;
    std::vector<std::string> m_added;
    std::set<int> m_removed;
};

} // namespace lapidary
