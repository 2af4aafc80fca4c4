#pragma once

#include "authoring/tiles/tools/MapTool.h"
#include "authoring/tiles/tools/ObjectNodes.h"

namespace lapidary {

/// A tool that adds one object with each click or drag. The right button leaves the tool.
class PlaceObjectTool : public MapTool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    [[nodiscard]] bool isDragging() const override { return m_from.has_value(); }
    void draw(Overlay& overlay) override;

protected:
    explicit PlaceObjectTool(MapEditState& shared, bool usesStamp = false)
        : MapTool(shared, {.usesStamp = usesStamp, .transformsSelection = true})
    {
    }

    /// Turns a new object at `to` into the tool's kind. Both ends of the drag are snapped pixels.
    virtual void shape(TiledNode& object, const Vec2& from, const Vec2& to) const = 0;

private:
    [[nodiscard]] TiledNode newObject(const Pointer& pointer) const;

    /// In the pixels of the layer.
    std::optional<Vec2> m_from;
    Vec2 m_to{0};
};

} // namespace lapidary
