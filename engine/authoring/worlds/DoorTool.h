#pragma once

#include "authoring/document/Forms.h"
#include "authoring/document/Tool.h"
#include "authoring/document/Toolbox.h"
#include "authoring/worlds/WorldEditState.h"
#include "core/Error.h"

namespace lapidary {

/// Joins two maps with a door.
class DoorTool final : public Tool {
public:
    static constexpr ToolInfo info{"tools.door", "Link doors", "K", "link",
                                   "Drag from where the door is on one map to where it leads on another."};

    explicit DoorTool(WorldEditState& shared) : m_state(shared) {}

    void describe(Panels& panels) override
    {
        panels.options.push_back(flagField(
            "Both ways", m_isMutual, [this](bool on) { m_isMutual = on; },
            "The other map gets a door back."));
    }
    void press(const Pointer& pointer) override
    {
        if (pointer.button == Pointer::Button::Left && m_state.mapUnder(pointer.at))
            m_from = m_state.pixelUnder(pointer.at);
    }
    void cancel() override { m_from.reset(); }
    [[nodiscard]] bool isDragging() const override { return m_from.has_value(); }

    void release(const Pointer& pointer) override
    {
        const Vec2 from = std::exchange(m_from, std::nullopt).value();
        const Vec2 to = m_state.pixelUnder(pointer.at);
        const std::optional here = m_state.mapUnder(m_state.inView(from));
        const std::optional there = m_state.mapUnder(pointer.at);
        if (!here || !there || here->index == there->index)
            throw Error("drag from one map to another");
        m_state.editor().batch("Link " + here->name + " to " + there->name, [&] {
            link(*here, from, *there, to);
            if (m_isMutual)
                link(*there, to, *here, from);
        });
    }

    void draw(Overlay& overlay) override
    {
        if (m_from && m_state.hover)
            overlay.arrow(m_state.inView(*m_from), m_state.hover->at, Overlay::Tone::Selection);
    }

private:
    void link(const WorldEditState::Placed& here, const Vec2& door, const WorldEditState::Placed& there,
              const Vec2& arrival)
    {
        std::string name = "from_" + here.name.substr(here.name.rfind('/') + 1);
        m_state.changeMap("", there.index,
                          [&](const TileMap& map) { return withArrival(map, arrival - there.corner, name); });
        m_state.changeMap("", here.index, [&](const TileMap& map) {
            return withDoor(map, door - here.corner, there.name, name);
        });
    }

    WorldEditState& m_state;
    /// In the pixels of the world.
    std::optional<Vec2> m_from;
    bool m_isMutual = true;
};

} // namespace lapidary
