#pragma once

#include <QPoint>

#include <vector>

class QKeyEvent;
class QQuickItem;
class QQuickWindow;

/// How keys and gamepads work menus. A control is any visible, enabled item with `activeFocusOnTab`; while
/// the focus is in a popup, only those in it count. None is inside an item that has the property
/// `outsideMenus`.

namespace lapidary {

/// Offers a key to the focused item and its ancestors. What none of them takes, it does itself: an arrow
/// moves the focus, and Enter presses the control. Returns false if nothing came of it.
bool deliverMenuKey(QQuickWindow& window, QKeyEvent& event);

/// Whether a text field has the focus.
[[nodiscard]] bool isTyping(const QQuickWindow& window);

[[nodiscard]] std::vector<QQuickItem*> controlsIn(QQuickWindow& window);
/// The nearest of the controls in a direction, such as (0, 1) for down, or null.
[[nodiscard]] QQuickItem* neighbourOf(const QQuickItem& from, QPoint direction,
                                      const std::vector<QQuickItem*>& controls);
/// Moves the focus to that neighbour. Returns false if there is none.
bool moveFocus(QQuickWindow& window, QPoint direction);

/// Gives the focus to the first control, unless a control has it.
void ensureFocus(QQuickWindow& window);
/// Scrolls the views round the focused item until it shows.
void revealFocus(QQuickWindow& window);

} // namespace lapidary
