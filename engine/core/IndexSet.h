#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace lapidary {

/// A set of indices, such as entities', as a bit set with a summary of its non-empty words. So visiting or
/// clearing it costs what it holds, however high the indices are. It keeps its memory.
class IndexSet {
public:
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool contains(std::uint32_t index) const
    {
        return index / bits < m_words.size() && (m_words[index / bits] & bitOf(index)) != 0;
    }

    /// The lowest index of a set that is not empty.
    [[nodiscard]] std::uint32_t first() const
    {
        const auto group = std::ranges::find_if(m_summary, [](std::uint64_t words) { return words != 0; });
        const auto word =
            static_cast<std::uint32_t>((group - m_summary.begin()) * bits + std::countr_zero(*group));
        return word * bits + static_cast<std::uint32_t>(std::countr_zero(m_words[word]));
    }

    void insert(std::uint32_t index)
    {
        if (contains(index))
            return;
        if (index / bits >= m_words.size()) {
            m_summary.resize(index / bits / bits + 1);
            m_words.resize(index / bits + 1);
        }
        m_words[index / bits] |= bitOf(index);
        m_summary[index / bits / bits] |= bitOf(index / bits);
        ++m_size;
    }

    void erase(std::uint32_t index)
    {
        if (!contains(index))
            return;
        if ((m_words[index / bits] ^= bitOf(index)) == 0)
            m_summary[index / bits / bits] ^= bitOf(index / bits);
        --m_size;
    }

    void set(std::uint32_t index, bool isMember) { isMember ? insert(index) : erase(index); }

    void clear()
    {
        for (std::uint32_t group = 0; m_size > 0 && group < m_summary.size(); ++group) {
            forEachBit(m_summary[group], group, [this](std::uint32_t word) { m_words[word] = 0; });
            m_summary[group] = 0;
        }
        m_size = 0;
    }

    /// Calls `visit(index)` in ascending order. It may erase the index that it is given.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        forEachShared(*this, visit);
    }

    /// The same, for the indices that another set holds too.
    template <typename Visit>
    void forEachShared(const IndexSet& other, Visit&& visit) const
    {
        const std::size_t groups = m_size == 0 ? 0 : std::min(m_summary.size(), other.m_summary.size());
        for (std::uint32_t group = 0; group < groups; ++group) {
            forEachBit(m_summary[group] & other.m_summary[group], group, [&](std::uint32_t word) {
                forEachBit(m_words[word] & other.m_words[word], word, visit);
            });
        }
    }

    /// How many of its indices another set holds too.
    [[nodiscard]] std::size_t countShared(const IndexSet& other) const
    {
        std::size_t count = 0;
        for (std::uint32_t group = 0; group < std::min(m_summary.size(), other.m_summary.size()); ++group) {
            forEachBit(m_summary[group] & other.m_summary[group], group, [&](std::uint32_t word) {
                count += std::popcount(m_words[word] & other.m_words[word]);
            });
        }
        return count;
    }

private:
    static constexpr std::uint32_t bits = 64;

    static std::uint64_t bitOf(std::uint32_t index) { return std::uint64_t{1} << index % bits; }

    template <typename Visit>
    static void forEachBit(std::uint64_t word, std::uint32_t place, Visit&& visit)
    {
        for (; word != 0; word &= word - 1)
            visit(place * bits + static_cast<std::uint32_t>(std::countr_zero(word)));
    }

    std::vector<std::uint64_t> m_words;
    std::vector<std::uint64_t> m_summary;
    std::size_t m_size = 0;
};

} // namespace lapidary
