#include "designer/ItemDrag.h"

#include "designer/Designer.h"
#include "designer/ScreenStructure.h"

namespace lapidary {
namespace {

Snapper snapperFor(ScreenEditState& state, const ScreenEditState::Objects& items)
{
    constexpr double reachOnCanvas = 5;
    const Designer::Settings& settings = state.designer.settings;
    const double scale = state.preview()->scale();
    Snapper snapper(reachOnCanvas / state.onCanvas({0, 0, 1, 1}).width(), settings.grid * scale);
    for (int axis = 0; axis < 2; ++axis) {
        for (const double guide : settings.guides.at(axis))
            snapper.addLine(axis, guide * scale);
    }
    const std::size_t parent = *state[items.front()].parent;
    const QRectF room = sceneAreaOf(*state.itemOf(items.front())->parentItem());
    const double margin = state.designer.previewSet().tokens().margin * scale;
    snapper.addArea(pixelsOf(room));
    if (std::min(room.width(), room.height()) > 4 * margin)
        snapper.addArea(pixelsOf(room.adjusted(margin, margin, -margin, -margin)));
    for (const std::size_t sibling : state.outline->childrenOf(parent)) {
        const QQuickItem* item = std::ranges::binary_search(items, sibling) ? nullptr : state.itemOf(sibling);
        if (item && item->isVisible() && !item->size().isEmpty())
            snapper.addArea(pixelsOf(sceneAreaOf(*item)));
    }
    return snapper;
}

} // namespace

ItemDrag::ItemDrag(ScreenEditState& state, const ScreenEditState::Objects& items, const glm::ivec2& edges,
                   const QPointF& from)
    : m_state(&state), m_items(items), m_edges(edges), m_from(from), m_mover(state, items),
      m_snapper(snapperFor(state, items)), m_targets(state, items),
      m_isArranged(edges == glm::ivec2(0) && std::ranges::all_of(items, [&](std::size_t object) {
                       return arranges(state.itemOf(object)->parentItem());
                   }))
{
    std::vector<QQuickItem*> moving;
    for (const std::size_t object : m_isArranged ? ScreenEditState::Objects() : items)
        moving.push_back(state.itemOf(object));
    state.preview()->isolate(moving);
}

void ItemDrag::cancel()
{
    m_state->preview()->isolate({});
    m_mover.revert();
}

Vec2 ItemDrag::snapped(Vec2 shift)
{
    const PixelRect area = pixelsOf(m_mover.bounds()).moved(shift);
    for (int axis = 0; axis < 2; ++axis) {
        std::vector places{area.low[axis], area.high[axis], (area.low[axis] + area.high[axis]) / 2};
        if (m_edges != glm::ivec2(0))
            places.assign(m_edges[axis] == 0 ? 0 : 1, m_edges[axis] < 0 ? area.low[axis] : area.high[axis]);
        const Snapper::Snap snap = m_snapper.snap(axis, places);
        shift[axis] += snap.shift;
        m_snapLines.at(axis) = snap.line;
    }
    return shift;
}

std::optional<Landing> ItemDrag::landingAt(const QPointF& point) const
{
    ScreenEditState& state = *m_state;
    const Landing landing = m_targets.at(point);
    const std::size_t parent = *state[m_items.front()].parent;
    if (m_isArranged)
        return landing;
    // They go into a container that the pointer has entered, or out of a parent that it has left.
    const bool hasEntered = !state.areaOf(landing.container).contains(m_from) && landing.container != 0;
    const bool hasLeft = parent > 0 && state.areaOf(parent).contains(m_from) &&
                         !state.areaOf(parent).contains(point) && parent != mainContainer(*state.outline);
    return landing.container != parent && (hasEntered || hasLeft) ? std::optional(landing) : std::nullopt;
}

void ItemDrag::moveTo(const QPointF& point, bool assists)
{
    // The text may have been reloaded meanwhile.
    if (!m_state->itemOf(m_items.front()))
        return;
    m_snapLines = {};
    m_shift = vectorOf(point - m_from);
    if (assists && !m_isArranged && m_state->designer.settings.snaps)
        m_shift = snapped(m_shift);
    if (m_edges != glm::ivec2(0)) {
        const Vec2 room = glm::max(pixelsOf(m_mover.bounds()).size() - 2.0, 0.0);
        return m_mover.shift(0, glm::min(m_shift, room) * Vec2(glm::lessThan(m_edges, glm::ivec2(0))),
                             glm::max(m_shift, -room) * Vec2(glm::greaterThan(m_edges, glm::ivec2(0))));
    }
    m_landing = assists ? landingAt(point) : std::nullopt;
    if (!m_isArranged)
        m_mover.shiftAll(m_shift);
}

void ItemDrag::finish()
{
    ScreenEditState& state = *m_state;
    state.preview()->isolate({});
    if (!m_landing)
        return m_mover.commit((m_edges == glm::ivec2(0) ? "Move " : "Resize ") +
                              (m_items.size() == 1 ? state[m_items.front()].bareType() : "items"));
    try {
        // What is anchored to them has followed, and must stay where it was.
        m_mover.shiftAll(Vec2(0));
        moveInto(state, m_items, *m_landing, {m_shift.x, m_shift.y});
    } catch (const Error&) {
        m_mover.revert();
        throw;
    }
}

void ItemDrag::draw(Overlay& overlay) const
{
    const PixelRect frame = pixelsOf(m_state->designer.frameOf(*m_state->preview()));
    for (int axis = 0; axis < 2; ++axis) {
        if (const std::optional at = m_snapLines.at(axis)) {
            PixelRect line = frame;
            line.low[axis] = line.high[axis] = pixelsOf(m_state->onCanvas({*at, *at, 0, 0})).low[axis];
            overlay.line(line.low, line.high, Overlay::Tone::Path, 1);
        }
    }
    if (m_isArranged)
        drawOutline(overlay, m_state->onCanvas(m_mover.bounds().translated(m_shift.x, m_shift.y)),
                    Overlay::Tone::Selection, 0.2F, 1);
    if (m_landing && m_state->outline)
        m_targets.draw(overlay, *m_landing);
}

} // namespace lapidary
