#include "input/MenuFocus.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

namespace lapidary {
namespace {

constexpr auto popupClass = "QQuickPopupItem";
constexpr auto scrollerClass = "QQuickFlickable";

QQuickItem* ancestorOf(const QQuickItem* item, const char* className)
{
    QQuickItem* ancestor = item ? item->parentItem() : nullptr;
    while (ancestor && !ancestor->inherits(className))
        ancestor = ancestor->parentItem();
    return ancestor;
}

QRectF placeOf(const QQuickItem& item)
{
    // The bounding rectangle of a text field is that of its text.
    return item.mapRectToScene({{}, item.size()});
}

void gather(QQuickItem& item, std::vector<QQuickItem*>& controls)
{
    const bool isOutside =
        item.parentItem() == item.window()->contentItem() && item.property("outsideMenus").isValid();
    if (!item.isVisible() || !item.isEnabled() || isOutside)
        return;
    if (item.activeFocusOnTab() && item.width() > 0 && item.height() > 0)
        controls.push_back(&item);
    for (QQuickItem* child : item.childItems())
        gather(*child, controls);
}

bool isScrolledAway(const QQuickItem& item)
{
    const QQuickItem* scroller = ancestorOf(&item, scrollerClass);
    return scroller != nullptr && !placeOf(*scroller).contains(placeOf(item).center());
}

/// The cost of moving the focus to a control: lower is better, and nothing if it does not lie in that
/// direction.
std::optional<double> costOfMove(QRectF from, QRectF to, QPoint direction)
{
    // Rotate both rectangles, so that the move is rightwards.
    const QTransform turn(direction.x(), -direction.y(), direction.y(), direction.x(), 0, 0);
    from = turn.mapRect(from);
    to = turn.mapRect(to);
    const double ahead = to.left() - from.right();
    const double aside = std::max({0.0, to.top() - from.bottom() + 1, from.top() - to.bottom() + 1});
    // Sideways the focus keeps to its row, or nearly; up and down it takes the next row, whatever is in it.
    if (ahead < -std::min(from.width(), to.width()) / 2 || (direction.x() != 0 && aside > from.height()))
        return std::nullopt;
    return ahead + aside * (direction.x() != 0 ? 8 : 0.05) +
           std::abs(to.center().y() - from.center().y()) * 0.01;
}

/// Returns whether an item took it.
bool offer(QQuickWindow& window, QKeyEvent& event)
{
    for (QPointer item = window.activeFocusItem(); item; item = item ? item->parentItem() : nullptr) {
        // A popup swallows every key, though it has a use for only these.
        if (item->inherits(popupClass) && event.key() != Qt::Key_Escape && event.key() != Qt::Key_Tab &&
            event.key() != Qt::Key_Backtab)
            break;
        event.accept();
        QCoreApplication::sendEvent(item, &event);
        if (event.isAccepted())
            return true;
    }
    return false;
}

bool isControl(const QQuickItem* item)
{
    return item != nullptr && item->activeFocusOnTab() && item->isVisible() && item->isEnabled();
}

} // namespace

bool isTyping(const QQuickWindow& window)
{
    const QQuickItem* focused = window.activeFocusItem();
    return focused != nullptr && focused->flags().testFlag(QQuickItem::ItemAcceptsInputMethod);
}

bool deliverMenuKey(QQuickWindow& window, QKeyEvent& event)
{
    static const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool typing = isTyping(window);
    if (offer(window, event) || event.type() != QEvent::KeyPress)
        return true;
    if (const auto arrow = arrows.find(event.key()); arrow != arrows.end())
        return moveFocus(window, arrow->second);
    if ((event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) || typing || event.isAutoRepeat())
        return false;
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent space(type, Qt::Key_Space, Qt::NoModifier);
        offer(window, space);
    }
    return true;
}

std::vector<QQuickItem*> controlsIn(QQuickWindow& window)
{
    QQuickItem* focused = window.activeFocusItem();
    QQuickItem* popup = focused && focused->inherits(popupClass) ? focused : ancestorOf(focused, popupClass);
    std::vector<QQuickItem*> controls;
    gather(popup ? *popup : *window.contentItem(), controls);
    return controls;
}

QQuickItem* neighbourOf(const QQuickItem& from, QPoint direction, const std::vector<QQuickItem*>& controls)
{
    const QQuickItem* scroller = ancestorOf(&from, scrollerClass);
    QQuickItem* best = nullptr;
    std::pair<bool, double> least;
    for (QQuickItem* control : controls) {
        // The rest of a list comes before what lies beyond its edge.
        const bool outside = ancestorOf(control, scrollerClass) != scroller;
        const auto cost = costOfMove(placeOf(from), placeOf(*control), direction);
        if (control == &from || !cost || (outside && isScrolledAway(*control)))
            continue;
        if (const std::pair rank(outside && scroller != nullptr, *cost); !best || rank < least) {
            best = control;
            least = rank;
        }
    }
    return best;
}

bool moveFocus(QQuickWindow& window, QPoint direction)
{
    const QQuickItem* focused = window.activeFocusItem();
    if (!isControl(focused)) {
        ensureFocus(window);
        return true;
    }
    QQuickItem* best = neighbourOf(*focused, direction, controlsIn(window));
    if (best)
        best->forceActiveFocus(Qt::TabFocusReason);
    return best != nullptr;
}

void ensureFocus(QQuickWindow& window)
{
    if (!window.activeFocusItem() || isControl(window.activeFocusItem()))
        return;
    const std::vector controls = controlsIn(window);
    if (const auto first =
            std::ranges::find_if_not(controls, [](const QQuickItem* item) { return isScrolledAway(*item); });
        first != controls.end())
        (*first)->forceActiveFocus(Qt::OtherFocusReason);
}

void revealFocus(QQuickWindow& window)
{
    const QQuickItem* focused = window.activeFocusItem();
    for (QQuickItem* view = ancestorOf(focused, scrollerClass); view;
         view = ancestorOf(view, scrollerClass)) {
        const auto number = [view](const char* name) { return view->property(name).toDouble(); };
        // Scroll a little further, so that the edge of the next row shows.
        const double margin = std::clamp((view->height() - focused->height()) / 2, 0.0, focused->height());
        const QRectF place =
            focused->mapRectToItem(view, focused->boundingRect()).adjusted(0, -margin, 0, margin);
        const double shift = place.top() < 0 ? place.top() : std::max(0.0, place.bottom() - view->height());
        const double top = number("originY") - number("topMargin");
        const double bottom =
            number("originY") + number("contentHeight") + number("bottomMargin") - view->height();
        view->setProperty("contentY", std::clamp(number("contentY") + shift, top, std::max(top, bottom)));
    }
}

} // namespace lapidary
