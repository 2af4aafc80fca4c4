#include "core/LongValues.h"

#include "core/Hasher.h"

namespace lapidary {
namespace {

using MapEntry = Value::Record::value_type;

std::size_t bucketFor(std::string_view key, std::size_t buckets)
{
    return std::hash<std::string_view>()(key) % buckets;
}

std::vector<Value> bucketsOf(const Value::Record& entries)
{
    std::vector<Value::Record> buckets(entries.size() + 1);
    for (const MapEntry& entry : entries)
        buckets[bucketFor(entry.first, buckets.size())].push_back(entry);
    std::vector<Value> values;
    values.reserve(buckets.size());
    for (Value::Record& bucket : buckets)
        values.push_back(bucket.empty() ? Value() : Value(std::move(bucket)));
    return values;
}

} // namespace

Value::Record editedMap(const Value::Record& entries, const Value::Record& edits)
{
    // Of the entries with one key, the latest comes first and stays.
    Value::Record all(edits.rbegin(), edits.rend());
    all.insert(all.end(), entries.rbegin(), entries.rend());
    std::ranges::stable_sort(all, {}, &MapEntry::first);
    all.erase(std::ranges::unique(all, {}, &MapEntry::first).begin(), all.end());
    std::erase_if(all, [](const MapEntry& entry) { return entry.second.isNothing(); });
    return all;
}

LongList::LongList(const Value::List& entries) : m_rows(entries), m_hash(hashOf(entries)) {}

LongList::LongList(const LongList& before, std::size_t size, const Value::ListEdits& edits)
    : m_rows(before.m_rows), m_hash(before.m_hash)
{
    const Epoch epoch = freshEpoch();
    for (std::size_t index = size; index < m_rows.size(); ++index)
        m_hash -= Hasher::of(index, m_rows[index]);
    for (std::size_t index = m_rows.size(); index < size; ++index)
        m_hash += Hasher::of(index, Value());
    m_rows.resize(size, epoch);
    for (const auto& [index, value] : edits) {
        if (m_rows[index] != value)
            m_hash +=
                Hasher::of(index, value) - Hasher::of(index, std::exchange(m_rows.edit(index, epoch), value));
    }
}

std::uint64_t LongList::hashOf(const Value::List& entries)
{
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < entries.size(); ++index)
        hash += Hasher::of(index, entries[index]);
    return hash;
}

const Value::List& LongList::flat() const
{
    std::call_once(m_flattened, [this] {
        m_flat.reserve(m_rows.size());
        for (std::size_t index = 0; index < m_rows.size(); ++index)
            m_flat.push_back(m_rows[index]);
    });
    return m_flat;
}

LongMap::LongMap(const Value::Record& entries)
    : m_buckets(bucketsOf(entries)), m_size(entries.size()), m_hash(hashOf(entries))
{
}

LongMap::LongMap(const LongMap& before, const Value::Record& edits)
    : m_buckets(before.m_buckets), m_size(before.m_size), m_hash(before.m_hash)
{
    const Epoch epoch = freshEpoch();
    for (const auto& [key, value] : edits) {
        const Value was = entry(key);
        if (was == value)
            continue;
        m_size = m_size + (value.isNothing() ? 0 : 1) - (was.isNothing() ? 0 : 1);
        m_hash +=
            (value.isNothing() ? 0 : Hasher::of(key, value)) - (was.isNothing() ? 0 : Hasher::of(key, was));
        Value& bucket = m_buckets.edit(bucketOf(key), epoch);
        Value::Record entries = editedMap(bucket.record(), {{key, value}});
        bucket = entries.empty() ? Value() : Value(std::move(entries));
    }
}

std::size_t LongMap::bucketOf(std::string_view key) const
{
    return bucketFor(key, m_buckets.size());
}

std::uint64_t LongMap::hashOf(const Value::Record& entries)
{
    std::uint64_t hash = 0;
    for (const auto& [key, value] : entries)
        hash += Hasher::of(key, value);
    return hash;
}

const Value::Record& LongMap::flat() const
{
    std::call_once(m_flattened, [this] {
        m_flat.reserve(m_size);
        for (std::size_t index = 0; index < m_buckets.size(); ++index)
            std::ranges::copy(m_buckets[index].record(), std::back_inserter(m_flat));
        std::ranges::sort(m_flat, {}, &MapEntry::first);
    });
    return m_flat;
}

} // namespace lapidary
