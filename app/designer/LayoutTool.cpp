#include "designer/LayoutTool.h"

#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "designer/ScreenTemplates.h"
#include "gameplay/achievements/Tracker.h"
#include "gameplay/timelines/TimelinePlayer.h"
#include "input/InputNames.h"

#include <QFile>
#include <QQmlProperty>

namespace lapidary {

namespace {

constexpr double reachOfHandle = 6;

QQmlProperty propertyOf(QObject* object, const std::string& name)
{
    return {object, QString::fromStdString(name), qmlContext(object)};
}

Vec2 pointOfHandle(const QRectF& area, const glm::ivec2& edges)
{
    return vectorOf(area.center()) + Vec2(edges) * Vec2(area.width(), area.height()) / 2.0;
}

constexpr std::array<glm::ivec2, 8> edgesOfHandles{
    {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A thin item has no handles on its long sides, which would leave nothing to move it by.
bool hasHandle(const QRectF& area, const glm::ivec2& edges)
{
    return (edges.x != 0 || area.height() > 3 * reachOfHandle) &&
           (edges.y != 0 || area.width() > 3 * reachOfHandle);
}

} // namespace

Handles<glm::ivec2> LayoutTool::handles()
{
    Handles<glm::ivec2> all(reachOfHandle, 2);
    const QRectF area = state.chosen() > 0 ? state.chosenArea() : QRectF();
    for (const glm::ivec2& edges : edgesOfHandles) {
        if (!area.isNull() && hasHandle(area, edges))
            all.add(edges, pointOfHandle(area, edges));
    }
    return all;
}

void LayoutTool::press(const Pointer& pointer)
{
    const Vec2 at = pointer.at;
    m_hovered.clear();
    const std::optional edges = handles().under(at);
    const std::optional clicked = state.objectAt(at);
    state.designer.settings.page = state.designer.settings.page == Designer::Page::Mocks
                                       ? Designer::Page::Mocks
                                       : Designer::Page::Properties;
    if (!edges) {
        // A drag keeps the selection, even if something smaller lies on it.
        const QQuickItem* chosen = state.chosen() > 0 ? state.itemOf(state.chosen()) : nullptr;
        if (!chosen || state.placeOf(*chosen).fills || !state.chosenArea().contains(at.x, at.y))
            state.selection.selectOnly(clicked);
    }
    m_drag = {at, edges.value_or(glm::ivec2(0)), edges ? state.chosen() : clicked};
}

void LayoutTool::drag(const Pointer& pointer)
{
    if (!m_drag->lengths.empty() || isDrag(m_drag->from, pointer.at))
        dragBy(vectorOf(state.inPreview(pointer.at) - state.inPreview(m_drag->from)));
}

void LayoutTool::dragBy(const Vec2& pixels)
{
    const bool moves = m_drag->edges == glm::ivec2(0);
    // An item that its parent positions, or that a panel fits itself round, moves that parent instead.
    const auto isHeld = [this](const QQuickItem* item) {
        return item && (arranges(item->parentItem()) ||
                        (*state.outline)[*(*state.outline)[*state.chosen()].parent].bareType() == "HudPanel");
    };
    while (moves && m_drag->lengths.empty() && state.chosen() > 0 && isHeld(state.itemOf(state.chosen())))
        state.selection.selectOnly((*state.outline)[*state.chosen()].parent);
    QQuickItem* item = state.chosen() > 0 ? state.itemOf(state.chosen()) : nullptr;
    if (!item || (moves && state.placeOf(*item).fills))
        return;
    if (m_drag->lengths.empty())
        m_drag->place = state.placeOf(*item);
    const Vec2 room = glm::max(m_drag->place.size - 2.0, 0.0);
    const Vec2 low =
        moves ? pixels : glm::min(pixels, room) * Vec2(glm::lessThan(m_drag->edges, glm::ivec2(0)));
    const Vec2 high =
        moves ? pixels : glm::max(pixels, -room) * Vec2(glm::greaterThan(m_drag->edges, glm::ivec2(0)));
    for (auto& entry : m_drag->lengths)
        entry.second.second = entry.second.first;
    for (const Shift& shift : shiftsOf((*state.outline)[*state.chosen()], m_drag->place, low, high)) {
        const bool isPreferred = shift.name.starts_with("Layout.");
        const double now = isPreferred ? m_drag->place.size[shift.name.ends_with("Width") ? 0 : 1]
                                       : propertyOf(item, shift.name).read().toDouble();
        auto& [before, after] = m_drag->lengths.try_emplace(shift.name, now, now).first->second;
        after = before + shift.by;
    }
    // Only the item follows the pointer. The text changes once, at the end.
    for (const auto& [name, length] : m_drag->lengths)
        propertyOf(item, name).write(length.second);
}

void LayoutTool::release(const Pointer& /*pointer*/)
{
    const std::optional ended = std::exchange(m_drag, std::nullopt);
    if (!ended)
        return;
    if (ended->lengths.empty())
        return state.choose(state.outline ? ended->clicked : std::nullopt);
    const QmlOutline::Object& object = (*state.outline)[*state.chosen()];
    std::vector<PropertyEdit> edits;
    for (const auto& [name, length] : ended->lengths) {
        if (std::abs(length.second - length.first) >= 0.5)
            edits.push_back({name, lengthSource(length.second, ended->place.scale, object.valueOf(name))});
    }
    const bool prefers =
        std::ranges::any_of(edits, [](const PropertyEdit& edit) { return edit.name.starts_with("Layout."); });
    const Revision before = state.editor.revision();
    state.changeProperties((ended->edges == glm::ivec2(0) ? "Move " : "Resize ") + object.bareType(), edits,
                           [prefers](QmlText& qml) {
                               if (prefers)
                                   qml.import("QtQuick.Layouts");
                           });
    if (state.editor.revision() == before)
        state.designer.remake();
    state.choose(state.chosen());
}

void LayoutTool::hover(const Pointer& pointer)
{
    m_hovered = pointer.kind == Pointer::Kind::Move ? state.itemOf(state.objectAt(pointer.at)) : nullptr;
}

void LayoutTool::cancel()
{
    if (const std::optional ended = std::exchange(m_drag, std::nullopt); ended && !ended->lengths.empty())
        state.designer.remake();
}

void LayoutTool::nudge(const Vec2& way)
{
    const std::optional chosen = state.chosen();
    m_drag = {.from = {}, .clicked = chosen};
    dragBy(way * std::max(1.0, state.preview()->scale()));
    release({});
    state.choose(chosen);
}

void LayoutTool::draw(Overlay& overlay)
{
    if (m_hovered)
        drawOutline(overlay,
                    state.onCanvas(*state.preview(), m_hovered->mapRectToScene({{}, m_hovered->size()})),
                    Overlay::Tone::Object, 0, 1);
    if (state.itemOf(state.chosen()))
        drawOutline(overlay, state.chosenArea(), Overlay::Tone::Selection);
    handles().draw(overlay);
}

} // namespace lapidary
