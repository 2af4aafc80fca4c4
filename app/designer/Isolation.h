#pragma once

#include <QImage>
#include <QPointer>
#include <QQuickItem>

namespace lapidary {

class OffscreenWindow;

/// While it lives, only some items of a window are drawn, over a picture of all the others as they were. So a
/// frame of a drag costs the same however much else the screen has.
class Isolation {
public:
    Isolation(OffscreenWindow& window, const std::vector<QQuickItem*>& items);
    Q_DISABLE_COPY_MOVE(Isolation)
    ~Isolation() { restore(); }

    /// The whole picture, from a frame in which only the items show.
    [[nodiscard]] QImage composed(const QImage& frame) const;

private:
    void hide(QQuickItem& item);
    void restore();

    std::vector<QPointer<QQuickItem>> m_items;
    /// What is hidden, with the opacity that it had.
    std::vector<std::pair<QPointer<QQuickItem>, double>> m_hidden;
    QImage m_others;
};

} // namespace lapidary
