#include "storage/PackedRows.h"

#include <algorithm>
#include <utility>

namespace lapidary {

void RowWriter::add(const Value& row)
{
    constexpr std::size_t rowsPerPage = 256;
    constexpr std::size_t bytesPerPage = std::size_t{1} << 20;
    m_bytes += packValue(row, m_used);
    if (++m_count == rowsPerPage || m_bytes.size() >= bytesPerPage)
        closePage();
}

void RowWriter::closePage()
{
    const std::string start = packedListStart(std::exchange(m_count, 0));
    m_used = {m_used.values + 1, m_used.bytes + start.size()};
    m_pages.emplace_back(compress(start + m_bytes));
    m_bytes.clear();
}

Value RowWriter::finish()
{
    if (m_count > 0)
        closePage();
    return std::move(m_pages);
}

void forEachRow(const Value& pages, const std::function<void(const Value&)>& visit)
{
    PackedSize used;
    for (const Value& page : pages.list()) {
        const Value rows = unpackCompressed(page.text(), used);
        std::ranges::for_each(rows.list(), visit);
    }
}

} // namespace lapidary
