#pragma once

#include "authoring/document/Forms.h"
#include "authoring/tiles/ObjectLinks.h"
#include "authoring/tiles/tools/ObjectSelectTool.h"
#include "core/Error.h"

namespace lapidary {

/// Makes one object refer to another.
class LinkTool final : public MapTool {
public:
    static constexpr ToolInfo info{
        linkToolId, "Link objects", "K", "link",
        "Drag from an object to the one that it refers to. After a Pick button, click that one."};

    explicit LinkTool(MapEditState& shared) : MapTool(shared, {.transformsSelection = true}) {}

    void deactivate() override { state.linkedProperty.clear(); }
    void cancel() override { m_isDragging = false; }
    [[nodiscard]] bool isDragging() const override { return m_isDragging; }

    void press(const Pointer& pointer) override
    {
        if (pointer.button == Pointer::Button::Right)
            return state.takeTool(objectToolId);
        if (const auto [layer, object] = objectUnder(state, pointer.at);
            object && (state.linkedProperty.empty() || !state.objects.single())) {
            state.choose(layer->path);
            state.objects = {object->place};
            state.subject = MapEditState::Subject::Object;
        } else if (!object && state.linkedProperty.empty()) {
            return;
        }
        m_isDragging = state.objects.single().has_value();
    }

    void release(const Pointer& pointer) override
    {
        m_isDragging = false;
        const MapObject* target = objectUnder(state, pointer.at).second;
        const MapObject* source = state.chosenObjects().front();
        if (!target || target == source)
            return;
        NodePath path = state.layer()->path;
        path.push_back(source->place);
        if (!state.linkedProperty.empty()) {
            setLink(state, path, state.linkedProperty, target->id());
            return state.takeTool(objectToolId);
        }
        std::vector links = linksOf(state, *state.layer(), *source);
        // A path can only be followed, and is what a mover wants most.
        if (target->shape == MapObject::Shape::Polyline && std::ranges::count(links, "mover.path") > 0)
            links = {"mover.path"};
        if (links.size() <= 1)
            return setLink(state, path, links.empty() ? "target" : links.front(), target->id());
        const auto last = std::ranges::find(links, m_lastLink);
        const auto chosen = std::make_shared<std::size_t>(last == links.end() ? 0 : last - links.begin());
        const Callback link = [this, path, links, chosen, id = target->id()] {
            setLink(state, path, m_lastLink = links[*chosen], id);
        };
        state.context().ask({"Which link?", "", {{"Link", link}}, [links, chosen] {
                                 return Fields{enumField("Field", *chosen, links)};
                             }});
    }

    void draw(Overlay& overlay) override
    {
        if (const std::vector chosen = state.chosenObjects();
            state.hover && chosen.size() == 1 && (m_isDragging || !state.linkedProperty.empty()))
            overlay.arrow(state.view.inView(chosen.front()->foot(), state.view.shift()), state.hover->at,
                          Overlay::Tone::Selection);
    }

private:
    bool m_isDragging = false;
    /// The field that was last chosen, which the next question starts with.
    std::string m_lastLink;
};

} // namespace lapidary
