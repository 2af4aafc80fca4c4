#pragma once

#include "core/SharedList.h"
#include "core/Value.h"

#include <mutex>

/// How a Value keeps a long list or map. The hash of either is a sum over its entries, so an edit keeps it
/// up.

namespace lapidary {

class LongList {
public:
    explicit LongList(const Value::List& entries);
    LongList(const LongList& before, std::size_t size, const Value::ListEdits& edits);

    [[nodiscard]] static std::uint64_t hashOf(const Value::List& entries);
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }
    [[nodiscard]] const SharedList<Value>& rows() const { return m_rows; }
    [[nodiscard]] const Value::List& flat() const;

private:
    SharedList<Value> m_rows;
    std::uint64_t m_hash;
    mutable std::once_flag m_flattened;
    mutable Value::List m_flat;
};

/// A hash table, whose buckets are short maps.
class LongMap {
public:
    /// The entries must be sorted, with no key twice.
    explicit LongMap(const Value::Record& entries);
    LongMap(const LongMap& before, const Value::Record& edits);

    [[nodiscard]] static std::uint64_t hashOf(const Value::Record& entries);
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    /// Whether it has grown so much that it should be made anew, with more buckets.
    [[nodiscard]] bool isCrowded() const { return m_size > 4 * m_buckets.size(); }
    [[nodiscard]] const Value& entry(std::string_view key) const
    {
        return m_buckets[bucketOf(key)].entry(key);
    }
    [[nodiscard]] const SharedList<Value>& buckets() const { return m_buckets; }
    /// Sorted by key.
    [[nodiscard]] const Value::Record& flat() const;

private:
    [[nodiscard]] std::size_t bucketOf(std::string_view key) const;

    SharedList<Value> m_buckets;
    std::size_t m_size;
    std::uint64_t m_hash;
    mutable std::once_flag m_flattened;
    mutable Value::Record m_flat;
};

/// Sets or removes entries of a map. It is sorted afterwards, whether or not it was before.
[[nodiscard]] Value::Record editedMap(const Value::Record& entries, const Value::Record& edits);

} // namespace lapidary
