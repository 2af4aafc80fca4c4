#include "platform/PlayerInput.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

class Input : public testing::Test {
protected:
    void press(int key, quint32 scanCode)
    {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, scanCode, 0, 0);
        QGuiApplication::sendEvent(&window, &event);
    }

    QWindow window;
    std::vector<Action> sent;
    PlayerInput input{window, [this](const Action& action) { sent.push_back(action); }, 0, 0};
};

TEST_F(Input, KeysGoByTheirPlaceAloneInOtherLayouts)
{
    press(Qt::Key_F, 26);         // Colemak's F, where QWERTY has E
    press(Qt::Key_Z, 25);         // AZERTY's Z, where QWERTY has W
    press(Qt::Key_Ampersand, 10); // AZERTY's first digit
    EXPECT_THAT(sent, ElementsAre(Action{ActionKind::Move, 0, 1}, Action{ActionKind::SelectSlot, 0}));
}

TEST_F(Input, LosingTheFocusReleasesAllThatIsHeld)
{
    press(Qt::Key_Up, 0);
    press(Qt::Key_Space, 0);
    sent.clear();
    QFocusEvent event(QEvent::FocusOut);
    QGuiApplication::sendEvent(&window, &event);
    for (const ActionKind kind : {ActionKind::Move, ActionKind::Jump, ActionKind::Dig})
        EXPECT_THAT(sent, Contains(Action{kind}));
}

} // namespace
} // namespace lapidary::test
