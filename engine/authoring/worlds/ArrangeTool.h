#pragma once

#include "authoring/document/Tool.h"
#include "authoring/document/Toolbox.h"
#include "authoring/worlds/WorldEditState.h"

namespace lapidary {

/// Selects maps and doors, and moves maps. Their edges snap to each other, and else to their cells.
class ArrangeTool final : public Tool {
public:
    static constexpr ToolInfo info{
        "tools.arrange",
        "Arrange maps",
        "S",
        "move",
        "Drag maps together: players walk across where two adjoin. A double click opens one.",
        true};

    explicit ArrangeTool(WorldEditState& shared) : m_state(shared) {}

    void press(const Pointer& pointer) override
    {
        m_state.door.reset();
        for (const WorldEditState::Link& link : WorldEditState::links(m_state.placed())) {
            if (glm::distance(m_state.inView(link.from), pointer.at) < reach)
                m_state.door = {link.map, link.door.path};
        }
        const std::optional map = m_state.door ? std::nullopt : m_state.mapUnder(pointer.at);
        m_state.selected.click(map ? std::set{map->index} : std::set<std::size_t>(), pointer.shift);
        if (pointer.button == Pointer::Button::Right)
            m_state.editor().context().showMenu();
        else if (map && pointer.isDouble)
            m_state.editor().context().open(m_state.contents().maps[map->index].file);
        else if (!m_state.door)
            m_drag = {pointer.at, map};
    }

    void drag(const Pointer& pointer) override
    {
        if (!m_drag->map || (m_state.shift == Vec2(0) && !isDrag(m_drag->from, pointer.at)))
            return;
        const Vec2 wanted = (pointer.at - m_drag->from) / m_state.zoom;
        const Vec2 cell =
            m_drag->map->map && !pointer.control ? m_drag->map->map->grid().cellSize() : Vec2(1);
        const PixelRect area = m_drag->map->area;
        Vec2 shift = glm::round((m_drag->map->corner + wanted) / cell) * cell - m_drag->map->corner;
        Vec2 least(pointer.control ? 0 : reach / m_state.zoom);
        for (const WorldEditState::Placed& other : m_state.placed()) {
            const PixelRect near{other.area.low - reach / m_state.zoom,
                                 other.area.high + reach / m_state.zoom};
            for (int axis = 0;
                 axis < 2 && !m_state.selected.contains(other.index) && near.overlaps(area.moved(wanted));
                 ++axis) {
                for (const double by :
                     {other.area.high[axis] - area.low[axis], other.area.low[axis] - area.high[axis],
                      other.area.low[axis] - area.low[axis], other.area.high[axis] - area.high[axis]}) {
                    if (std::abs(by - wanted[axis]) < least[axis])
                        std::tie(shift[axis], least[axis]) = std::pair(by, std::abs(by - wanted[axis]));
                }
            }
        }
        m_state.shift = shift;
    }

    void release(const Pointer& pointer) override
    {
        const MapDrag ended = std::exchange(m_drag, std::nullopt).value();
        const PixelRect band{m_state.pixelUnder(glm::min(ended.from, pointer.at)),
                             m_state.pixelUnder(glm::max(ended.from, pointer.at))};
        for (const WorldEditState::Placed& one :
             ended.map ? std::vector<WorldEditState::Placed>() : m_state.placed()) {
            if (one.area.overlaps(band))
                m_state.selected.insert(one.index);
        }
        m_state.changePlaces(
            "Move maps", [this, shift = std::exchange(m_state.shift, Vec2(0))](std::vector<WorldMap>& maps) {
                for (const std::size_t index : m_state.selected)
                    maps[index].corner += shift;
            });
    }

    void cancel() override
    {
        m_drag.reset();
        m_state.shift = Vec2(0);
    }
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }

    void draw(Overlay& overlay) override
    {
        if (m_drag && !m_drag->map && m_state.hover)
            overlay.box(m_drag->from, m_state.hover->at, Overlay::Tone::Selection, 0.1F, 1);
    }

private:
    /// In the points of the canvas.
    static constexpr double reach = 9;
    /// Without a map, it is a rubber band.
    struct MapDrag {
        Vec2 from;
        std::optional<WorldEditState::Placed> map;
    };

    WorldEditState& m_state;
    std::optional<MapDrag> m_drag;
};

} // namespace lapidary
