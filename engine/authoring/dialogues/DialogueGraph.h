#pragma once

#include "authoring/document/Panels.h"
#include "content/dialogues/Dialogues.h"

namespace lapidary {

/// The nodes of one .yarn file and those that they lead to, in columns by how far they are from a beginning.
class DialogueGraph {
public:
    struct Box {
        std::string title;
        /// 0 for a node of another file, or of none.
        int line = 0;
        bool isMissing = false;
        PixelRect area = {};
    };

    DialogueGraph() = default;
    DialogueGraph(const YarnFile& file, const Dialogues& all);

    [[nodiscard]] const std::vector<Box>& boxes() const { return m_boxes; }
    [[nodiscard]] const PixelRect& bounds() const { return m_bounds; }
    /// Null if there is none at that point of the graph.
    [[nodiscard]] const Box* boxAt(const Vec2& point) const;
    /// Draws what lies in a view of that size, with the graph's origin at `shift`.
    void draw(Overlay& overlay, const Vec2& shift, const Vec2& size, const std::string& current) const;

private:
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        bool isDetour = false;

        auto operator<=>(const Arrow&) const = default;
    };

    [[nodiscard]] std::vector<int> findColumns() const;
    void layOut();

    std::vector<Box> m_boxes;
    std::set<Arrow> m_arrows;
    PixelRect m_bounds{Vec2(0), Vec2(0)};
};

} // namespace lapidary
