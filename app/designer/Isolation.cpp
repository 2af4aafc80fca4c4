#include "designer/Isolation.h"

#include "designer/LiveObjects.h"
#include "platform/OffscreenWindow.h"

#include <QPainter>

#include <set>

namespace lapidary {

Isolation::Isolation(OffscreenWindow& window, const std::vector<QQuickItem*>& items)
    : m_items(items.begin(), items.end())
{
    for (QQuickItem* item : items)
        hide(*item);
    window.draw();
    m_others = window.picture();
    restore();

    std::set<const QQuickItem*> ancestors;
    for (const QQuickItem* item : items) {
        for (const QQuickItem* outer = item->parentItem(); outer; outer = outer->parentItem())
            ancestors.insert(outer);
    }
    const std::set<const QQuickItem*> shown(items.begin(), items.end());
    for (const QQuickItem* outer : ancestors) {
        for (QQuickItem* child : outer->childItems()) {
            if (!ancestors.contains(child) && !shown.contains(child))
                hide(*child);
        }
    }
}

void Isolation::hide(QQuickItem& item)
{
    m_hidden.emplace_back(&item, item.opacity());
    item.setOpacity(0);
}

void Isolation::restore()
{
    for (const auto& [item, opacity] : std::exchange(m_hidden, {})) {
        // A binding may have given it another meanwhile.
        if (item && item->opacity() == 0)
            item->setOpacity(opacity);
    }
}

QImage Isolation::composed(const QImage& frame) const
{
    // Their ancestors draw too, and would cover the others.
    QRegion region;
    for (const QPointer<QQuickItem>& item : m_items)
        region += item ? sceneAreaOf(*item).toAlignedRect() : QRect();
    QImage whole = m_others;
    QPainter painter(&whole);
    painter.setClipRegion(region);
    painter.drawImage(0, 0, frame);
    return whole;
}

} // namespace lapidary
