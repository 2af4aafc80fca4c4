#pragma once

#include "scene/DataTexture.h"
#include "voxel/BlockTable.h"
#include "voxel/ColumnMap.h"
#include <unordered_map>

namespace lapidary {

/// The sealed faces near the lamps, as pixelLight.glsl reads them. A row of its texture is a section: for
/// each axis, a bit for each cell whose lower face along it is sealed from either side. Row 0 has none.
class Occluders {
public:
    static constexpr std::size_t maxSections = 2048;

    /// Forgets what differs in these columns.
    void follow(const std::shared_ptr<const ColumnMap>& columns);
    /// Whether the sections of one more lamp might not fit.
    [[nodiscard]] bool isFull() const { return m_rows.size() - m_free.size() + 27 > maxSections; }
    /// The row of a section, which is added if need be.
    [[nodiscard]] int rowOf(SectionPos pos, const BlockTable& blocks);
    /// Uploads what was added.
    void commit();

    [[nodiscard]] QQuick3DTextureData* texture() { return &m_texture; }

private:
    using Row = std::array<CellMask, 3>;
    struct Entry {
        /// By section. -1 is not known yet.
        std::array<std::int16_t, sectionsPerColumn> rows{};
        bool isUsed = true;
    };

    void release(const Entry& entry);

    std::shared_ptr<const ColumnMap> m_columns;
    std::unordered_map<ColumnPos, Entry> m_entries;
    std::vector<Row> m_rows{Row()};
    std::vector<std::int16_t> m_free;
    bool m_changed = true;
    DataTexture m_texture{QQuick3DTextureData::R16};
};

} // namespace lapidary
