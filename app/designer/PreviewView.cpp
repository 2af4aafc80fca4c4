#include "designer/PreviewView.h"

#include "designer/Designer.h"

namespace lapidary {

Preview* PreviewView::preview() const
{
    const auto& previews = designer.previewSet().previews();
    return previews.empty() ? nullptr : previews[designer.chosenPreview].get();
}

QPointF PreviewView::inPreview(const Vec2& at) const
{
    const QRectF frame = designer.frameOf(*preview());
    return (QPointF(at.x, at.y) - frame.topLeft()) * preview()->display().size.width() / frame.width();
}

QRectF PreviewView::onCanvas(const Preview& preview, const QRectF& area) const
{
    const QRectF frame = designer.frameOf(preview);
    const double scale = frame.width() / preview.display().size.width();
    return {frame.topLeft() + area.topLeft() * scale, area.size() * scale};
}

} // namespace lapidary
