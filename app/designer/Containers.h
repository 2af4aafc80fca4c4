#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

/// Where something goes in a screen: into a container, before one of its children or else at the end.
struct Landing {
    std::size_t container = 0;
    std::optional<std::size_t> before = std::nullopt;
};

/// The item that an object's children become children of. Null if it has no instance, or takes no items.
[[nodiscard]] QQuickItem* contentItemOf(ScreenEditState& state, std::size_t object);
[[nodiscard]] Arrangement arrangementOf(const QQuickItem& content);
/// Whether what is dropped on it goes into it.
[[nodiscard]] bool takesDrops(ScreenEditState& state, std::size_t object);
/// Whether an item's type decides where it is, as that of a SafeFrame or a WorldAnchor does.
[[nodiscard]] bool placesItself(ScreenEditState& state, std::size_t object);
/// The screen's SafeFrame, or else its root.
[[nodiscard]] std::size_t mainContainer(const QmlText& qml);

/// The containers of the preview, to look up what lies under the pointer without a walk through all items.
class DropTargets {
public:
    /// Nothing lands in or before what is `moving`.
    DropTargets(ScreenEditState& state, ScreenEditState::Objects moving);

    /// `point` is in the preview.
    [[nodiscard]] Landing at(const QPointF& point) const;
    /// Outlines the container, and marks the gap between its children.
    void draw(Overlay& overlay, const Landing& landing) const;

private:
    [[nodiscard]] ScreenEditState::Objects childrenOf(std::size_t container) const;

    ScreenEditState* m_state;
    ScreenEditState::Objects m_moving;
    std::vector<std::pair<std::size_t, QRectF>> m_containers;
};

/// A container of a text that is being edited, made ready to take more children.
class Receiver {
public:
    /// A panel that fits itself round one item gets a column for that and the newcomers. Throws Error if the
    /// container takes no items.
    Receiver(ScreenEditState& state, QmlText& qml, const Landing& landing);

    std::size_t add(const std::string& source);
    std::size_t take(std::size_t object);
    /// Places an item that has come into it, as near to an area of the preview as the container allows.
    void place(QmlText& qml, std::size_t object, ItemPlace from, const QRectF& area) const;

private:
    QmlText* m_qml;
    QQuickItem* m_content;
    Arrangement m_arrangement = Arrangement::Free;
    QmlText::Key m_key;
    std::optional<QmlText::Key> m_before;
};

} // namespace lapidary
