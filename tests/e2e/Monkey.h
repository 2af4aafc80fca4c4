#pragma once

#include "core/Random.h"

#include <QQuickWindow>

namespace lapidary::test {

/// Gives a window random input: clicks on its controls and anywhere, drags, the wheel, keys and typing. It
/// types no path and opens no file dialog, so all that it writes stays in the test's folders.
///
/// LAPIDARY_MONKEY_SEED and LAPIDARY_MONKEY_STEPS choose another run than the usual one.
class Monkey {
public:
    /// `keys` are as QKeySequence reads them. It never clicks a control with one of the `shunned` names.
    Monkey(QStringList keys, QStringList shunned, int salt);

    [[nodiscard]] static int steps();
    void act(QQuickWindow& window);
    /// What it did last, for a failure's message.
    [[nodiscard]] std::string recent() const
    {
        return m_log.mid(std::max<qsizetype>(0, m_log.size() - 12)).join(u'\n').toStdString();
    }

private:
    [[nodiscard]] QPoint anywhere(const QQuickWindow& window);
    [[nodiscard]] bool isShunned(QQuickWindow& window, QPoint at) const;
    void clickControl(QQuickWindow& window);
    void click(QQuickWindow& window, QPoint at, const QString& name);
    void drag(QQuickWindow& window);
    void turnWheel(QQuickWindow& window);
    void press(QQuickWindow& window);
    void type(QQuickWindow& window);
    void note(const QString& callback);

    Random m_random;
    QStringList m_keys;
    QStringList m_shunned;
    QStringList m_log;
};

} // namespace lapidary::test
