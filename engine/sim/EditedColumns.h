#pragma once

#include "core/Hasher.h"
#include "voxel/Column.h"

#include <functional>
#include <map>

namespace lapidary {

/// Gives the blocks of a column that is not loaded. Safe on any thread.
using BlocksOnDemand = std::function<SectionStack()>;

/// What changing one cell adds to the hash of its column, by exclusive or.
[[nodiscard]] inline std::uint64_t hashOfEdit(BlockPos pos, BlockState from, BlockState to,
                                              const BlockTable& blocks)
{
    return Hasher::of(pos, blocks.hashOf(from)) ^ Hasher::of(pos, blocks.hashOf(to));
}

struct EditedColumn {
    /// A hash of how it differs from the generated column.
    std::uint64_t hash = 0;
    BlocksOnDemand blocks;
    /// Whether they must be unpacked each time.
    bool packed = false;
};

/// The columns that have been edited. A copy costs next to nothing, and comparing two costs what lies between
/// them.
class EditedColumns {
public:
    /// Calls back with both versions of a column, either of which may be null.
    using Visit = std::function<void(ColumnPos, const EditedColumn* was, const EditedColumn* is)>;

    [[nodiscard]] const EditedColumn* find(ColumnPos pos) const;
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }

    /// Take a fresh epoch after copying them.
    void put(ColumnPos pos, EditedColumn column, Epoch now);

    /// Visits each column that was put since an earlier version, or that only a later version has.
    void forEachChange(const EditedColumns& before, const Visit& visit) const;
    /// The memory of its index that it does not share with another version.
    [[nodiscard]] std::size_t bytesBeyond(const EditedColumns& other) const;

private:
    static constexpr int pageWidth = 8;
    using Page = std::array<std::shared_ptr<const EditedColumn>, std::size_t{pageWidth} * pageWidth>;
    using Pages = std::map<ColumnPos, CopyOnWrite<Page>>;

    static std::pair<ColumnPos, int> placeOf(ColumnPos pos);
    [[nodiscard]] const Pages& pages() const;
    [[nodiscard]] const Page& page(ColumnPos key) const;

    CopyOnWrite<Pages> m_pages;
    std::size_t m_size = 0;
    std::uint64_t m_hash = 0;
};

} // namespace lapidary
