#pragma once

#include "core/CopyOnWrite.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <variant>
#include <vector>

namespace lapidary {

/// A list whose versions share what they have in common, as a shallow tree. Copying it is O(1); changing one
/// row, and finding that change from the two versions, is O(log n).
template <typename T>
class SharedList {
public:
    SharedList() = default;
    explicit SharedList(const std::vector<T>& rows) : m_size(rows.size())
    {
        while ((width << m_shift) < m_size)
            m_shift += bits;
        const Epoch epoch = freshEpoch();
        for (std::size_t index = 0; index < m_size; ++index)
            edit(index, epoch) = rows[index];
    }

    [[nodiscard]] std::size_t size() const { return m_size; }

    [[nodiscard]] const T& operator[](std::size_t index) const
    {
        const Node* node = m_root.get();
        for (unsigned shift = m_shift; shift > 0; shift -= bits)
            node = std::get<Branch>(node->content)[(index >> shift) % width].get();
        return std::get<Leaf>(node->content)[index % width];
    }

    /// A row, for writing. Take a fresh epoch after copying the list.
    T& edit(std::size_t index, Epoch now)
    {
        static const Node emptyBranch;
        // GCC 12 crashes if it is left to try this one at compile time.
        static const auto leaf = std::make_unique<Node>(Leaf{});
        const Node& emptyLeaf = *leaf;
        CopyOnWrite<Node>* link = &m_root;
        for (unsigned shift = m_shift; shift > 0; shift -= bits)
            link = &std::get<Branch>(link->edit(now, emptyBranch).content)[(index >> shift) % width];
        return std::get<Leaf>(link->edit(now, emptyLeaf).content)[index % width];
    }

    /// New rows have the default value.
    void resize(std::size_t size, Epoch now)
    {
        for (; m_size > size; --m_size)
            edit(m_size - 1, now) = {};
        for (; (width << m_shift) < size; m_shift += bits)
            m_root = CopyOnWrite(Node{Branch{m_root}}, now);
        for (; m_size < size; ++m_size)
            edit(m_size, now) = {};
    }

    /// Calls `visit(index, oldRow, newRow)`, in order, for the rows that another list has too and that
    /// differ.
    template <typename Visit>
    void forEachChange(const SharedList& before, Visit&& visit) const
    {
        const unsigned shift = std::min(m_shift, before.m_shift);
        if (const std::size_t end = std::min(m_size, before.m_size); end > 0)
            compare(before.firstNodeAt(shift), firstNodeAt(shift), {0, end}, shift, visit);
    }

private:
    static constexpr unsigned bits = 3;
    static constexpr std::size_t width = std::size_t{1} << bits;

    struct Node;
    using Branch = std::array<CopyOnWrite<Node>, width>;
    using Leaf = std::array<T, width>;
    struct Node {
        std::variant<Branch, Leaf> content;
    };

    [[nodiscard]] const Node* firstNodeAt(unsigned wanted) const
    {
        const Node* node = m_root.get();
        for (unsigned shift = m_shift; shift > wanted; shift -= bits)
            node = std::get<Branch>(node->content).front().get();
        return node;
    }

    /// `rows` are the index of the nodes' first row, and the one to stop at.
    template <typename Visit>
    static void compare(const Node* before, const Node* after, std::pair<std::size_t, std::size_t> rows,
                        unsigned shift, Visit& visit)
    {
        const auto [first, end] = rows;
        if (before == after || first >= end)
            return;
        if (shift > 0) {
            const auto& was = std::get<Branch>(before->content);
            const auto& now = std::get<Branch>(after->content);
            for (std::size_t i = 0; i < width; ++i)
                compare(was[i].get(), now[i].get(), {first + (i << shift), end}, shift - bits, visit);
            return;
        }
        const auto& was = std::get<Leaf>(before->content);
        const auto& now = std::get<Leaf>(after->content);
        for (std::size_t i = 0; i < width && first + i < end; ++i) {
            if (!(was[i] == now[i]))
                visit(first + i, was[i], now[i]);
        }
    }

    CopyOnWrite<Node> m_root;
    std::size_t m_size = 0;
    unsigned m_shift = 0;
};

} // namespace lapidary
