#pragma once

#include "authoring/document/Panels.h"

#include <map>
#include <set>

namespace lapidary {

/// Boxes and the arrows between them, in columns by how far they are from a beginning.
class NodeGraph {
public:
    struct Box {
        std::string title;
        /// 0 for one that is declared elsewhere, which is drawn muted.
        int line = 0;
        bool isMissing = false;
        PixelRect area = {};
    };
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        /// Whether the way comes back by itself, as that of a detour does.
        bool returns = false;

        auto operator<=>(const Arrow&) const = default;
    };

    static constexpr Vec2 nodeGap{64, 10};

    /// Returns the index of the box with that title, which is added unless there is one.
    std::size_t add(const Box& box);
    void link(const Arrow& arrow) { m_arrows.insert(arrow); }
    /// Call it once, when all are added. `gap` lies between columns, and between the boxes of one.
    void layOut(const Vec2& gap = nodeGap);

    [[nodiscard]] const std::vector<Box>& boxes() const { return m_boxes; }
    [[nodiscard]] const PixelRect& bounds() const { return m_bounds; }
    /// Null if there is none at that point of the graph.
    [[nodiscard]] const Box* boxAt(const Vec2& point) const;
    /// Draws what lies in a view of that size, with the graph's origin at `shift`.
    void draw(Overlay& overlay, const Vec2& shift, const Vec2& size, const std::string& current) const;

private:
    [[nodiscard]] std::vector<int> findColumns() const;

    std::vector<Box> m_boxes;
    std::map<std::string, std::size_t> m_indices;
    std::set<Arrow> m_arrows;
    PixelRect m_bounds{Vec2(0), Vec2(0)};
};

} // namespace lapidary
