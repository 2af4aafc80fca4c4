#pragma once

#include "voxel/Column.h"

#include <functional>
#include <map>

namespace lapidary {

/// The loaded columns. One thread writes it; the snapshots that it hands out are safe on any thread.
class ColumnMap {
public:
    ColumnMap() = default;
    ColumnMap(const ColumnMap&) = delete;
    ColumnMap& operator=(const ColumnMap&) = delete;
    ColumnMap(ColumnMap&&) = default;
    ColumnMap& operator=(ColumnMap&&) = default;
    ~ColumnMap() = default;

    /// Null where nothing is loaded.
    [[nodiscard]] const Column* find(ColumnPos pos) const;
    [[nodiscard]] std::shared_ptr<const Column> share(ColumnPos pos) const;
    [[nodiscard]] std::size_t size() const { return m_size; }
    /// The loaded positions, in an order that depends on them alone.
    [[nodiscard]] std::vector<ColumnPos> positions() const;

    /// Air outside the world and where nothing is loaded.
    [[nodiscard]] BlockState block(BlockPos pos) const;
    /// Open sky above the world; dark below it and where nothing is loaded.
    [[nodiscard]] int light(LightChannel channel, BlockPos pos) const;
    /// The level of block light of any colour.
    [[nodiscard]] int blockLight(BlockPos pos) const;

    void insert(ColumnPos pos, Column column);
    void remove(ColumnPos pos);
    /// These write into a loaded column. A reference is good until the next snapshot.
    Section& editSection(SectionPos pos);
    LevelCube& editLight(LightChannel channel, SectionPos pos);

    /// An immutable copy of the map. It is the same object for as long as nothing is written.
    std::shared_ptr<const ColumnMap> snapshot();

    /// Calls `visit` for each column that was added, removed or written since an earlier snapshot.
    void forEachChange(const ColumnMap& before, const std::function<void(ColumnPos)>& visit) const;

private:
    // Pages keep the cost of a snapshot, and of comparing two, near the number of columns that changed.
    static constexpr int pageWidth = 8;
    using Page = std::array<CopyOnWrite<Column>, std::size_t{pageWidth} * pageWidth>;

    static ColumnPos pageOf(ColumnPos pos)
    {
        return {floorDivide(pos.x, pageWidth), floorDivide(pos.z, pageWidth)};
    }
    static int slotOf(ColumnPos pos)
    {
        return (pos.z & (pageWidth - 1)) * pageWidth + (pos.x & (pageWidth - 1));
    }
    /// By x and then z, in one comparison, since every read of a block searches the pages.
    struct PageOrder {
        static std::int64_t rank(ColumnPos key) { return (std::int64_t{key.x} << 32) + key.z; }
        bool operator()(ColumnPos a, ColumnPos b) const { return rank(a) < rank(b); }
    };
    [[nodiscard]] const Page& page(ColumnPos key) const;
    CopyOnWrite<Column>& editSlot(ColumnPos pos);

    std::map<ColumnPos, CopyOnWrite<Page>, PageOrder> m_pages;
    std::size_t m_size = 0;
    Epoch m_epoch = freshEpoch();
    std::shared_ptr<const ColumnMap> m_snapshot;
};

} // namespace lapidary
