#include "authoring/document/NodeGraph.h"

#include "core/Unicode.h"

#include <numeric>

namespace lapidary {

namespace {

constexpr double nodeHeight = 28;
constexpr Vec2 nodeGap = NodeGraph::nodeGap;

/// A curve between the facing sides of two boxes, with its head. Within a column it is an arc on the right.
void drawArrow(Overlay& overlay, const PixelRect& from, const PixelRect& to, Overlay::Tone tone)
{
    constexpr int pieces = 16;
    constexpr double apart = 6;
    const bool leadsOn = to.low.x > from.high.x;
    const bool leadsBack = to.high.x < from.low.x;
    const Vec2 start(leadsBack ? from.low.x : from.high.x,
                     from.low.y + nodeHeight / 2 + (leadsOn ? 0 : apart));
    const Vec2 end(leadsOn ? to.low.x : to.high.x, to.low.y + nodeHeight / 2 - (leadsOn ? 0 : apart));
    const Vec2 way(leadsOn ? 1 : -1, 0);
    const Vec2 out(nodeGap.x * (leadsBack ? -0.5 : 0.5), 0);
    Overlay::Shape curve{{}, tone, false};
    for (int piece = 0; piece <= pieces; ++piece) {
        const double at = static_cast<double>(piece) / pieces;
        const Vec2 middle = glm::mix(start + out, end - way * glm::length(out), at);
        curve.points.push_back(glm::mix(glm::mix(glm::mix(start, start + out, at), middle, at),
                                        glm::mix(middle, glm::mix(end - way * glm::length(out), end, at), at),
                                        at));
    }
    overlay.shapes.push_back(std::move(curve));
    const Vec2 across(-way.y, way.x);
    overlay.shapes.push_back(
        {{end, end - way * 7.0 + across * 4.0, end - way * 7.0 - across * 4.0}, tone, true, 1});
}

} // namespace

std::size_t NodeGraph::add(const Box& box)
{
    const auto [found, isNew] = m_indices.try_emplace(foldCase(box.title), m_boxes.size());
    if (isNew)
        m_boxes.push_back(box);
    return found->second;
}

std::vector<int> NodeGraph::findColumns() const
{
    std::vector<bool> isReached(m_boxes.size());
    for (const Arrow& arrow : m_arrows)
        isReached[arrow.to] = isReached[arrow.to] || arrow.from != arrow.to;
    std::vector<std::size_t> roots(m_boxes.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::ranges::stable_partition(roots, [&](std::size_t box) { return box == 0 || !isReached[box]; });

    std::vector<int> columns(m_boxes.size(), -1);
    for (const std::size_t root : roots) {
        std::vector<std::size_t> due(columns[root] < 0 ? 1 : 0, root);
        columns[root] = std::max(columns[root], 0);
        for (std::size_t next = 0; next < due.size(); ++next) {
            for (auto arrow = m_arrows.lower_bound({due[next]});
                 arrow != m_arrows.end() && arrow->from == due[next]; ++arrow) {
                if (columns[arrow->to] >= 0)
                    continue;
                columns[arrow->to] = columns[arrow->from] + 1;
                due.push_back(arrow->to);
            }
        }
    }
    return columns;
}

void NodeGraph::layOut(const Vec2& gap)
{
    constexpr double letterWidth = 7.5;
    const std::vector columns = findColumns();
    std::map<int, std::vector<Box*>> byColumn;
    for (std::size_t index = 0; index < m_boxes.size(); ++index)
        byColumn[columns[index]].push_back(&m_boxes[index]);
    Vec2 corner(0);
    for (const auto& [column, boxes] : byColumn) {
        double width = 3 * nodeHeight;
        for (const Box* box : boxes)
            width = std::max(width, letterWidth * static_cast<double>(box->title.size()) + nodeHeight);
        // Every other column starts lower, so that an arrow past it does not run through its boxes.
        corner.y = gap.y > nodeHeight && column % 2 == 1 ? (nodeHeight + gap.y) / 2 : 0;
        for (Box* box : boxes) {
            m_bounds.include(box->area = {corner, corner + Vec2(width, nodeHeight)});
            corner.y += nodeHeight + gap.y;
        }
        corner.x += width + gap.x;
    }
}

const NodeGraph::Box* NodeGraph::boxAt(const Vec2& point) const
{
    const auto found = std::ranges::find_if(m_boxes, [&](const Box& box) {
        return box.area.overlaps({point, point});
    });
    return found == m_boxes.end() ? nullptr : &*found;
}

void NodeGraph::draw(Overlay& overlay, const Vec2& shift, const Vec2& size, const std::string& current) const
{
    using Tone = Overlay::Tone;
    const PixelRect view{-shift, size - shift};
    overlay.box(Vec2(0), size, Tone::Band);
    for (const Arrow& arrow : m_arrows) {
        PixelRect span = m_boxes[arrow.from].area;
        span.include(m_boxes[arrow.to].area);
        if (span.overlaps(view))
            drawArrow(overlay, m_boxes[arrow.from].area.moved(shift), m_boxes[arrow.to].area.moved(shift),
                      sameName(m_boxes[arrow.from].title, current) ? Tone::Selection
                      : arrow.returns                              ? Tone::Region
                                                                   : Tone::Muted);
    }
    for (const Box& box : m_boxes) {
        if (!box.area.overlaps(view))
            continue;
        const PixelRect area = box.area.moved(shift);
        const Tone tone = box.isMissing                  ? Tone::Collision
                          : sameName(box.title, current) ? Tone::Selection
                          : box.line > 0                 ? Tone::Object
                                                         : Tone::Muted;
        overlay.box(area.low, area.high, Tone::Shade);
        overlay.box(area.low, area.high, tone, 0, 1.5F);
        overlay.label((area.low + area.high) / 2.0, box.title);
    }
}

} // namespace lapidary
