#include "e2e/Monkey.h"

#include "e2e/ShellFixture.h"

#include <QTest>

namespace lapidary::test {
namespace {

int chosenNumber(const char* variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

QString placeText(QPoint at)
{
    return QStringLiteral(" at %1, %2").arg(at.x()).arg(at.y());
}

} // namespace

Monkey::Monkey(QStringList keys, QStringList shunned, int salt)
    : m_random(deriveSeed(chosenNumber("LAPIDARY_MONKEY_SEED", 0), salt)), m_keys(std::move(keys)),
      m_shunned(std::move(shunned))
{
    m_keys +=
        QStringLiteral("Esc Esc Return Return Space Tab Shift+Tab Up Down Left Right Del Backspace Home End")
            .split(u' ');
}

int Monkey::steps()
{
    return chosenNumber("LAPIDARY_MONKEY_STEPS", 100);
}

void Monkey::note(const QString& callback)
{
    m_log += callback;
    // For a crash, which leaves no failure's message.
    if (qEnvironmentVariableIsSet("LAPIDARY_MONKEY_LOG"))
        std::cerr << callback.toStdString() << '\n';
}

void Monkey::act(QQuickWindow& window)
{
    const int draw = m_random.below(100);
    if (draw < 35)
        clickControl(window);
    else if (draw < 47)
        click(window, anywhere(window), {});
    else if (draw < 65)
        drag(window);
    else if (draw < 68)
        turnWheel(window);
    else if (draw < 90)
        press(window);
    else
        type(window);
}

QPoint Monkey::anywhere(const QQuickWindow& window)
{
    // More often near the middle, where the canvas is.
    const auto along = [this](int size) { return (m_random.below(size) + m_random.below(size)) / 2; };
    return {along(window.width()), along(window.height())};
}

bool Monkey::isShunned(QQuickWindow& window, QPoint at) const
{
    return std::ranges::any_of(visibleItems(*window.contentItem()), [&](QQuickItem* item) {
        return item->contains(item->mapFromScene(at)) && m_shunned.contains(accessibleName(*item));
    });
}

void Monkey::clickControl(QQuickWindow& window)
{
    std::vector controls = visibleItems(*window.contentItem());
    const auto middleOf = [](const QQuickItem* item) {
        return item->mapToScene(item->boundingRect().center()).toPoint();
    };
    std::erase_if(controls, [&](QQuickItem* item) {
        return !item->isEnabled() || accessibleName(*item).isEmpty() || item->inherits("QQuickText") ||
               !QRect({}, window.size()).contains(middleOf(item));
    });
    if (controls.empty())
        return press(window);
    // The last are on top, such as those of a dialog.
    const auto count = static_cast<int>(controls.size());
    QQuickItem* control =
        controls[count - 1 - m_random.below(m_random.chance(0.4F) ? std::min(count, 10) : count)];
    click(window, middleOf(control), accessibleName(*control));
}

void Monkey::click(QQuickWindow& window, QPoint at, const QString& name)
{
    if (isShunned(window, at))
        return;
    note(QStringLiteral("click ") + name + placeText(at));
    QTest::mouseMove(&window, at);
    QTest::mouseClick(&window, m_random.chance(0.08F) ? Qt::RightButton : Qt::LeftButton, {}, at);
}

void Monkey::drag(QQuickWindow& window)
{
    QPoint at = anywhere(window);
    if (isShunned(window, at))
        return;
    const Qt::MouseButton button = std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                              Qt::MiddleButton}[m_random.below(5)];
    const Qt::KeyboardModifier held =
        std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}[m_random.below(4)];
    note(QStringLiteral("drag") + placeText(at));
    QTest::mouseMove(&window, at);
    QTest::mousePress(&window, button, held, at);
    for (int move = 0; move < 3; ++move) {
        at += QPoint(m_random.between(-70, 70), m_random.between(-50, 50));
        at = {std::clamp(at.x(), 1, window.width() - 1), std::clamp(at.y(), 1, window.height() - 1)};
        QTest::mouseMove(&window, at);
    }
    // What is done in the middle of a stroke is where editors break.
    if (m_random.chance(0.15F))
        press(window);
    QTest::mouseRelease(&window, button, held, at);
}

void Monkey::turnWheel(QQuickWindow& window)
{
    const QPoint at = anywhere(window);
    note(QStringLiteral("wheel") + placeText(at));
    QWheelEvent event(at, window.mapToGlobal(at), {}, {0, 120 * m_random.between(-4, 4)}, Qt::NoButton,
                      m_random.chance(0.3F) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window, &event);
}

void Monkey::press(QQuickWindow& window)
{
    const QString& keys = m_keys[m_random.below(static_cast<int>(m_keys.size()))];
    if (QQuickItem* focus = window.activeFocusItem(); focus && m_shunned.contains(accessibleName(*focus)))
        return QTest::keyClick(&window, Qt::Key_Tab);
    note(QStringLiteral("press ") + keys);
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(&window, key.key(), key.keyboardModifiers());
}

void Monkey::type(QQuickWindow& window)
{
    constexpr std::array texts{"0",    "1",  "3",   "-1", "7,5", "1e9", "99999", "a",
                               "rock", "x=", "<b>", "\"", "{",   "%1",  "true"};
    const char* text = texts[m_random.below(texts.size())];
    if (QQuickItem* focus = window.activeFocusItem(); focus && m_shunned.contains(accessibleName(*focus)))
        return;
    note(QStringLiteral("type ") + QString::fromLatin1(text));
    for (const char letter : std::string_view(text))
        QTest::keyClick(&window, letter);
    if (m_random.chance(0.7F))
        QTest::keyClick(&window, Qt::Key_Return);
}

} // namespace lapidary::test
