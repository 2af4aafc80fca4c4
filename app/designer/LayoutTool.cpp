#include "designer/LayoutTool.h"

#include "designer/Designer.h"

namespace lapidary {

namespace {

constexpr double reachOfHandle = 6;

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
    const QQuickItem* item =
        state.chosen() > 0 && !state.isUntouchable(*state.chosen()) ? state.itemOf(state.chosen()) : nullptr;
    if (!item || !item->parentItem() || item->size().isEmpty())
        return all;
    const QRectF area = state.onCanvas(state.areaOf(state.chosen()));
    for (const glm::ivec2& edges : edgesOfHandles) {
        if (hasHandle(area, edges))
            all.add(edges, pointOfHandle(area, edges));
    }
    return all;
}

std::optional<std::pair<int, std::size_t>> LayoutTool::guideAt(const Vec2& at) const
{
    const Vec2 low = vectorOf(state.inPreview(at - 3.0)) / state.preview()->scale();
    const Vec2 high = vectorOf(state.inPreview(at + 3.0)) / state.preview()->scale();
    for (int axis = 0; axis < 2; ++axis) {
        const std::vector<double>& guides = state.designer.settings.guides.at(axis);
        const auto found = std::ranges::find_if(
            guides, [&](double guide) { return guide >= low[axis] && guide <= high[axis]; });
        if (found != guides.end())
            return std::pair(axis, found - guides.begin());
    }
    return std::nullopt;
}

bool LayoutTool::isGround(std::optional<std::size_t> object)
{
    const QQuickItem* item = object > 0 ? state.itemOf(object) : nullptr;
    return !item || !item->parentItem() || state.placeOf(*item).fills;
}

void LayoutTool::press(const Pointer& pointer)
{
    m_hovered.clear();
    Designer::Page& page = state.designer.settings.page;
    page = page == Designer::Page::Mocks || page == Designer::Page::Animation ? page
                                                                              : Designer::Page::Properties;
    Press press{pointer.at, pointer.at, state.objectAt(pointer.at), handles().under(pointer.at)};
    press.isDouble = pointer.isDouble;
    // A drag keeps the selection, even if something smaller lies on it.
    press.isOnSelection = std::ranges::any_of(state.selectedItems(), [&](std::size_t object) {
        return !isGround(object) && !state.isUntouchable(object) &&
               state.areaOf(object).contains(state.inPreview(pointer.at));
    });
    if (!press.edges && !press.isOnSelection) {
        press.guide = guideAt(pointer.at);
        press.drawsBox = !press.guide && (pointer.shift || isGround(press.clicked));
        if (!press.guide && !pointer.shift)
            state.selection.selectOnly(press.clicked);
    }
    m_press = press;
}

void LayoutTool::selectHolders()
{
    for (std::size_t object : state.selectedItems()) {
        state.selection.erase(object);
        while (state[object].parent > 0 && state.itemOf(object) &&
               arranges(state.itemOf(object)->parentItem()))
            object = *state[object].parent;
        state.selection.insert(object);
    }
}

void LayoutTool::drag(const Pointer& pointer)
{
    Press& press = *m_press;
    press.to = pointer.at;
    if (!press.hasMoved && !isDrag(press.from, pointer.at))
        return;
    if (press.guide) {
        const auto [axis, index] = *press.guide;
        state.designer.settings.guides.at(axis).at(index) =
            std::round(vectorOf(state.inPreview(pointer.at))[axis] / state.preview()->scale());
    } else if (!press.hasMoved && !press.drawsBox) {
        if (!press.edges && !press.isOnSelection)
            selectHolders();
        ScreenEditState::Objects items = state.selectedItems();
        std::erase_if(items, [&](std::size_t object) {
            return state.isUntouchable(object) ||
                   (!press.edges && (isGround(object) || placesItself(state, object)));
        });
        if (!items.empty())
            m_drag.emplace(state, items, press.edges.value_or(glm::ivec2(0)), state.inPreview(press.from));
    }
    press.hasMoved = true;
    if (m_drag)
        m_drag->moveTo(state.inPreview(pointer.at), !pointer.control);
}

void LayoutTool::selectInBox(const Press& press, bool adds)
{
    const QRectF box = QRectF(state.inPreview(press.from), state.inPreview(press.to)).normalized();
    if (!adds)
        state.selection.clear();
    for (std::size_t object = 1; state.outline && object < state.outline->objects().size(); ++object) {
        if (!isGround(object) && box.contains(state.areaOf(object)) && state.itemOf(object)->isVisible() &&
            !state.isUntouchable(object)) {
            state.selection.insert(object);
            object = state[object].after - 1;
        }
    }
}

void LayoutTool::release(const Pointer& pointer)
{
    const Press press = *std::exchange(m_press, std::nullopt);
    if (std::optional ended = std::exchange(m_drag, std::nullopt))
        return ended->finish();
    if (press.guide && !state.designer.frameOf(*state.preview()).contains(pointer.at.x, pointer.at.y)) {
        std::vector<double>& guides = state.designer.settings.guides.at(press.guide->first);
        guides.erase(guides.begin() + static_cast<std::ptrdiff_t>(press.guide->second));
    } else if (press.hasMoved && press.drawsBox) {
        selectInBox(press, pointer.shift);
    } else if (!press.hasMoved && pointer.shift && !isGround(press.clicked)) {
        std::erase_if(state.selection, [this](std::size_t object) { return isGround(object); });
        state.selection.click({*press.clicked}, true);
    } else if (!press.hasMoved && !pointer.shift && !press.edges) {
        state.choose(state.outline ? press.clicked : std::nullopt);
        if (press.isDouble && state.chosen())
            opened(*state.chosen());
    }
}

void LayoutTool::hover(const Pointer& pointer)
{
    m_hovered = pointer.kind == Pointer::Kind::Move ? state.itemOf(state.objectAt(pointer.at)) : nullptr;
}

void LayoutTool::cancel()
{
    m_press.reset();
    if (std::optional ended = std::exchange(m_drag, std::nullopt))
        ended->cancel();
}

void LayoutTool::nudge(const Vec2& way)
{
    ScreenEditState::Objects items = state.selectedItems();
    std::erase_if(items, [this](std::size_t object) {
        return isGround(object) || state.isUntouchable(object) || placesItself(state, object);
    });
    ItemMover mover(state, items);
    mover.shiftAll(way * std::max(1.0, state.preview()->scale()));
    mover.commit("Nudge");
}

void LayoutTool::drawGuides(Overlay& overlay) const
{
    const Designer::Settings& settings = state.designer.settings;
    const PixelRect frame = pixelsOf(state.designer.frameOf(*state.preview()));
    const double unit = state.onCanvas({0, 0, state.preview()->scale(), 0}).width();
    for (int axis = 0; axis < 2; ++axis) {
        const auto drawAt = [&](double place, Overlay::Tone tone) {
            PixelRect line = frame;
            line.low[axis] = line.high[axis] = std::round(frame.low[axis] + place * unit) + 0.5;
            overlay.line(line.low, line.high, tone, 1);
        };
        for (int line = 1; settings.grid * unit >= 4 && line * settings.grid * unit < frame.size()[axis];
             ++line)
            drawAt(line * settings.grid, Overlay::Tone::Grid);
        for (const double guide : settings.guides.at(axis))
            drawAt(guide, Overlay::Tone::Object);
    }
}

void LayoutTool::draw(Overlay& overlay)
{
    constexpr double leastSide = 12;
    drawGuides(overlay);
    if (m_hovered)
        drawOutline(overlay, state.onCanvas(sceneAreaOf(*m_hovered)), Overlay::Tone::Object, 0, 1);
    for (const std::size_t object : state.selection) {
        if (!state.itemOf(object))
            continue;
        const QRectF area = state.onCanvas(state.areaOf(object));
        drawOutline(overlay,
                    area.isEmpty() ? QRectF(area.topLeft(), area.size().expandedTo({leastSide, leastSide}))
                                   : area,
                    Overlay::Tone::Selection);
    }
    if (const std::optional object = state.outline ? state.chosen() : std::nullopt;
        object && state.valuesOf(*object) != object) {
        const QRectF frame = state.designer.frameOf(*state.preview());
        drawOutline(overlay, frame, Overlay::Tone::Region, 0, 3);
        overlay.label({frame.center().x(), std::max(14.0, frame.top() + 14)},
                      "Editing the state " + state[*state.editedState].valueOf("name"));
    }
    if (m_press && m_press->drawsBox && m_press->hasMoved)
        overlay.box(m_press->from, m_press->to, Overlay::Tone::Object, 0.12F, 1);
    if (m_drag)
        m_drag->draw(overlay);
    else
        handles().draw(overlay);
}

} // namespace lapidary
