#pragma once

#include "authoring/tiles/tools/MapTool.h"
#include "authoring/tiles/tools/ObjectNodes.h"

namespace lapidary {

/// Draws a polyline, point by point.
class PathTool final : public MapTool {
public:
    static constexpr ToolInfo info{"tools.path", "Path", "Shift+P", "path",
                                   "Click each point. The right button or Enter ends it."};

    explicit PathTool(MapEditState& shared) : MapTool(shared, {.transformsSelection = true}) {}

    void deactivate() override { finishPath(); }
    void cancel() override { m_pathPoints.clear(); }
    [[nodiscard]] bool isBusy() const override { return !m_pathPoints.empty(); }

    void press(const Pointer& pointer) override
    {
        if (pointer.button == Pointer::Button::Right)
            return m_pathPoints.empty() ? state.takeTool(objectToolId) : finishPath();
        state.needLayer("objectgroup");
        const Vec2 point = state.snapped(state.view.pixelUnder(pointer.at), pointer);
        // A second click on the last point ends the path.
        if (!m_pathPoints.empty() && m_pathPoints.back() == point)
            return finishPath();
        m_pathPoints.push_back(point);
    }

    void describe(Panels& panels) override
    {
        MapTool::describe(panels);
        if (!m_pathPoints.empty())
            panels.commands.push_back(
                {"tools.endPath", "Tools", "End the path", "Return Enter", "", [this] { finishPath(); }});
    }

    void draw(Overlay& overlay) override
    {
        if (!state.hover)
            return;
        Overlay::Shape line{m_pathPoints, Overlay::Tone::Path, false};
        line.points.push_back(state.snapped(state.view.pixelUnder(state.hover->at), *state.hover));
        for (Vec2& point : line.points)
            point = state.view.inView(point, state.view.shift());
        overlay.shapes.push_back(line);
        overlay.handle(line.points.back(), Overlay::Tone::Cursor, 3);
    }

private:
    void finishPath()
    {
        std::vector points = std::exchange(m_pathPoints, {});
        if (points.size() < 2)
            return;
        std::ranges::transform(points, points.begin(),
                               [this](const Vec2& point) { return state.map().grid().objectOfPixel(point); });
        TiledNode object{"object", {{"id", "0"}, {"type", "path"}}};
        setPlace(object, points.front());
        object.add({"polyline", {{"points", pointsText(points, points.front())}}});
        state.addObjects("Add a path", {object});
    }

    /// In the pixels of the layer.
    std::vector<Vec2> m_pathPoints;
};

} // namespace lapidary
