#pragma once

#include "authoring/document/Panels.h"

#include <QRectF>

namespace lapidary {

class Designer;
class Preview;

/// Between the canvas and the preview that is being worked in.
class PreviewView {
public:
    /// The designer must outlive it.
    explicit PreviewView(Designer& shared) : designer(shared) {}

    /// Null if the graphics have failed.
    [[nodiscard]] Preview* preview() const;
    [[nodiscard]] QPointF inPreview(const Vec2& at) const;
    [[nodiscard]] QRectF onCanvas(const Preview& preview, const QRectF& area) const;
    [[nodiscard]] QRectF onCanvas(const QRectF& area) const { return onCanvas(*preview(), area); }

    Designer& designer;
};

[[nodiscard]] inline Vec2 vectorOf(const QPointF& point)
{
    return {point.x(), point.y()};
}

[[nodiscard]] inline PixelRect pixelsOf(const QRectF& area)
{
    return {vectorOf(area.topLeft()), vectorOf(area.bottomRight())};
}

inline void drawOutline(Overlay& overlay, const QRectF& area, Overlay::Tone tone, float fill = 0,
                        float width = 1.5F)
{
    overlay.box(vectorOf(area.topLeft()), vectorOf(area.bottomRight()), tone, fill, width);
}

} // namespace lapidary
