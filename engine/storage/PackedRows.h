#pragma once

#include "storage/Packing.h"

#include <functional>

/// A long list of values, stored as a list of compressed pages so that it is never whole in memory. All pages
/// share the limits of one packed value.

namespace lapidary {

class RowWriter {
public:
    /// Throws Error past the limits.
    void add(const Value& row);
    /// The list of pages. Call it once.
    [[nodiscard]] Value finish();

private:
    void closePage();

    Value::List m_pages;
    /// The packed rows of the open page.
    std::string m_bytes;
    std::size_t m_count = 0;
    PackedSize m_used;
};

/// Throws Error, with the cause alone, for pages that no RowWriter made.
void forEachRow(const Value& pages, const std::function<void(const Value& row)>& visit);

} // namespace lapidary
