#pragma once

#include "gameplay/minimap/ChartPainter.h"
#include "gameplay/minimap/Exploring.h"

namespace lapidary {

class ColumnMap;

/// The picture of the chart round a moving point. It repeats like a texture: a point of the chart lies at its
/// coordinates modulo `side()`. So moving paints only the patches that come into reach.
class ChartSheet {
public:
    /// In blocks.
    static constexpr double maxReach = 384;

    /// Paints what has changed or has come within `reach` of a point. Returns whether the picture differs.
    bool follow(const Snapshot& snapshot, const Vec2& centre, double reach);

    [[nodiscard]] const Image& picture() const { return m_picture; }
    /// In blocks.
    [[nodiscard]] int side() const { return m_across * ChartPatch::side; }
    /// How many patches it has painted so far.
    [[nodiscard]] std::size_t paintCount() const { return m_paintCount; }

private:
    void start(const Snapshot& snapshot, int across);
    void noteGround(const Snapshot& snapshot, std::set<TilePos>& stale);
    void noteExplored(const Snapshot& snapshot, std::set<TilePos>& stale);
    /// Adds the patches in reach that meet some squares of the chart.
    void addPatches(const Vec2& low, const Vec2& high, std::set<TilePos>& patches) const;
    /// Copies a patch into the picture, with the shade of its slopes, and without what is unexplored.
    void compose(TilePos patch);

    std::optional<ChartPainter> m_painter;
    std::shared_ptr<const Game> m_game;
    std::shared_ptr<const ColumnSource> m_source;
    std::shared_ptr<const ColumnMap> m_columns;
    ExploredArea m_explored;
    int m_across = 0;
    int m_density = 1;
    TileRect m_window;
    std::map<TilePos, ChartPatch> m_patches;
    Image m_picture;
    std::size_t m_paintCount = 0;
};

} // namespace lapidary
