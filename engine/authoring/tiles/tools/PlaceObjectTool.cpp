#include "authoring/tiles/tools/PlaceObjectTool.h"

namespace lapidary {

TiledNode PlaceObjectTool::newObject(const Pointer& pointer) const
{
    const Vec2 to = state.snapped(m_to, pointer);
    TiledNode object{"object", {{"id", "0"}}};
    setPlace(object, state.map().grid().objectOfPixel(to));
    shape(object, state.snapped(*m_from, pointer), to);
    return object;
}

void PlaceObjectTool::press(const Pointer& pointer)
{
    if (pointer.button == Pointer::Button::Right)
        return state.takeTool(objectToolId);
    state.needLayer("objectgroup");
    m_from = state.view.pixelUnder(pointer.at);
    drag(pointer);
}

void PlaceObjectTool::drag(const Pointer& pointer)
{
    m_to = state.view.pixelUnder(pointer.at);
    state.preview(editNode(state.map().root(), state.layer()->path,
                           [&](TiledNode& parent) { parent.add(newObject(pointer)); }));
}

void PlaceObjectTool::release(const Pointer& pointer)
{
    const TiledNode object = newObject(pointer);
    cancel();
    state.addObjects("Add an object", {object});
}

void PlaceObjectTool::cancel()
{
    m_from.reset();
    state.previewed.reset();
}

void PlaceObjectTool::draw(Overlay& overlay)
{
    if (state.hover)
        overlay.handle(state.view.inView(state.snapped(state.view.pixelUnder(state.hover->at), *state.hover),
                                         state.view.shift()),
                       Overlay::Tone::Cursor, 3);
}

} // namespace lapidary
