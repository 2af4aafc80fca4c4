#include "input/InputNames.h"

#include "facets/FacetInput.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace lapidary {
namespace {

struct Key {
    std::string name;
    int symbol;
    /// Linux's number for it, to which X11 and Wayland both add 8.
    quint32 place;
};

const std::vector<Key>& keys()
{
    static const std::vector<Key> all = [] {
        std::vector<Key> list{{"Escape", Qt::Key_Escape, 1},
                              {"Minus", Qt::Key_Minus, 12},
                              {"Equals", Qt::Key_Equal, 13},
                              {"Backspace", Qt::Key_Backspace, 14},
                              {"Tab", Qt::Key_Tab, 15},
                              {"LeftBracket", Qt::Key_BracketLeft, 26},
                              {"RightBracket", Qt::Key_BracketRight, 27},
                              {"Enter", Qt::Key_Return, 28},
                              {"Ctrl", Qt::Key_Control, 29},
                              {"Semicolon", Qt::Key_Semicolon, 39},
                              {"Apostrophe", Qt::Key_Apostrophe, 40},
                              {"Grave", Qt::Key_QuoteLeft, 41},
                              {"Shift", Qt::Key_Shift, 42},
                              {"Backslash", Qt::Key_Backslash, 43},
                              {"Comma", Qt::Key_Comma, 51},
                              {"Period", Qt::Key_Period, 52},
                              {"Slash", Qt::Key_Slash, 53},
                              {"Alt", Qt::Key_Alt, 56},
                              {"Space", Qt::Key_Space, 57},
                              {"F11", Qt::Key_F11, 87},
                              {"F12", Qt::Key_F12, 88},
                              {"Home", Qt::Key_Home, 102},
                              {"Up", Qt::Key_Up, 103},
                              {"PageUp", Qt::Key_PageUp, 104},
                              {"Left", Qt::Key_Left, 105},
                              {"Right", Qt::Key_Right, 106},
                              {"End", Qt::Key_End, 107},
                              {"Down", Qt::Key_Down, 108},
                              {"PageDown", Qt::Key_PageDown, 109},
                              {"Insert", Qt::Key_Insert, 110},
                              {"Delete", Qt::Key_Delete, 111}};
        using Row = std::pair<std::string_view, quint32>;
        for (auto [letters, place] :
             {Row{"1234567890", 2}, Row{"QWERTYUIOP", 16}, Row{"ASDFGHJKL", 30}, Row{"ZXCVBNM", 44}}) {
            for (const char letter : letters)
                list.push_back({std::string(1, letter), static_cast<unsigned char>(letter), place++});
        }
        // F3 is kept for the HUD's details.
        for (const int number : {1, 2, 4, 5, 6, 7, 8, 9, 10})
            list.push_back({"F" + std::to_string(number), Qt::Key_F1 + number - 1, 58U + number});
        return list;
    }();
    return all;
}

using Labels = std::map<std::string_view, const char*>;

QString lookUp(const Labels& labels, const std::string& name)
{
    const auto found = labels.find(name);
    return found == labels.end() ? QString::fromStdString(name)
                                 : QCoreApplication::translate("Input", found->second);
}

} // namespace

std::string inputOfKey(const QKeyEvent& event)
{
    // A key that types nothing goes by its meaning, which finds both Shifts and respects a remapped Caps
    // Lock.
    auto found = std::ranges::find(keys(), event.key(), &Key::symbol);
#ifdef Q_OS_LINUX
    if (event.nativeScanCode() != 0 && (found == keys().end() || event.key() < Qt::Key_Escape))
        found = std::ranges::find(keys(), event.nativeScanCode() - 8, &Key::place);
#endif
    return found == keys().end() ? "" : found->name;
}

std::string inputOfButton(Qt::MouseButton button)
{
    static const std::map<Qt::MouseButton, std::string> names{{Qt::LeftButton, "MouseLeft"},
                                                              {Qt::RightButton, "MouseRight"},
                                                              {Qt::MiddleButton, "MouseMiddle"},
                                                              {Qt::BackButton, "MouseBack"},
                                                              {Qt::ForwardButton, "MouseForward"}};
    return names.contains(button) ? names.at(button) : "";
}

QString labelOfInput(const std::string& input)
{
    static const Labels labels{{"Escape", "Esc"},
                               {"Minus", "-"},
                               {"Equals", "="},
                               {"LeftBracket", "["},
                               {"RightBracket", "]"},
                               {"Semicolon", ";"},
                               {"Apostrophe", "'"},
                               {"Grave", "`"},
                               {"Backslash", "\\"},
                               {"Comma", ","},
                               {"Period", "."},
                               {"Slash", "/"},
                               {"Up", "↑"},
                               {"Down", "↓"},
                               {"Left", "←"},
                               {"Right", "→"},
                               {"LeftBumper", "LB"},
                               {"RightBumper", "RB"},
                               {"LeftTrigger", "LT"},
                               {"RightTrigger", "RT"},
                               {"LeftStick", "LS"},
                               {"RightStick", "RS"},
                               {"LeftStickUp", "LS ↑"},
                               {"LeftStickDown", "LS ↓"},
                               {"LeftStickLeft", "LS ←"},
                               {"LeftStickRight", "LS →"},
                               {"RightStickUp", "RS ↑"},
                               {"RightStickDown", "RS ↓"},
                               {"RightStickLeft", "RS ←"},
                               {"RightStickRight", "RS →"},
                               {"DpadUp", QT_TRANSLATE_NOOP("Input", "D-pad ↑")},
                               {"DpadDown", QT_TRANSLATE_NOOP("Input", "D-pad ↓")},
                               {"DpadLeft", QT_TRANSLATE_NOOP("Input", "D-pad ←")},
                               {"DpadRight", QT_TRANSLATE_NOOP("Input", "D-pad →")},
                               {"Space", QT_TRANSLATE_NOOP("Input", "Space")},
                               {"Enter", QT_TRANSLATE_NOOP("Input", "Enter")},
                               {"Shift", QT_TRANSLATE_NOOP("Input", "Shift")},
                               {"Ctrl", QT_TRANSLATE_NOOP("Input", "Ctrl")},
                               {"Backspace", QT_TRANSLATE_NOOP("Input", "Backspace")},
                               {"Home", QT_TRANSLATE_NOOP("Input", "Home")},
                               {"End", QT_TRANSLATE_NOOP("Input", "End")},
                               {"Insert", QT_TRANSLATE_NOOP("Input", "Insert")},
                               {"Delete", QT_TRANSLATE_NOOP("Input", "Delete")},
                               {"PageUp", QT_TRANSLATE_NOOP("Input", "Page up")},
                               {"PageDown", QT_TRANSLATE_NOOP("Input", "Page down")},
                               {"MouseLeft", QT_TRANSLATE_NOOP("Input", "Left button")},
                               {"MouseRight", QT_TRANSLATE_NOOP("Input", "Right button")},
                               {"MouseMiddle", QT_TRANSLATE_NOOP("Input", "Middle button")},
                               {"MouseBack", QT_TRANSLATE_NOOP("Input", "Back button")},
                               {"MouseForward", QT_TRANSLATE_NOOP("Input", "Forward button")},
                               {"WheelUp", QT_TRANSLATE_NOOP("Input", "Wheel up")},
                               {"WheelDown", QT_TRANSLATE_NOOP("Input", "Wheel down")}};
    return lookUp(labels, input);
}

QString labelOfAction(const InputAction& action)
{
    static const Labels labels{{"forward", QT_TRANSLATE_NOOP("Input", "Forward")},
                               {"back", QT_TRANSLATE_NOOP("Input", "Backward")},
                               {"left", QT_TRANSLATE_NOOP("Input", "Left")},
                               {"right", QT_TRANSLATE_NOOP("Input", "Right")},
                               {"lookUp", QT_TRANSLATE_NOOP("Input", "Look up")},
                               {"lookDown", QT_TRANSLATE_NOOP("Input", "Look down")},
                               {"lookLeft", QT_TRANSLATE_NOOP("Input", "Look left")},
                               {"lookRight", QT_TRANSLATE_NOOP("Input", "Look right")},
                               {"jump", QT_TRANSLATE_NOOP("Input", "Jump")},
                               {"dig", QT_TRANSLATE_NOOP("Input", "Dig")},
                               {"use", QT_TRANSLATE_NOOP("Input", "Use")},
                               {"crouch", QT_TRANSLATE_NOOP("Input", "Crouch")},
                               {"sprint", QT_TRANSLATE_NOOP("Input", "Sprint")},
                               {"toggleFlight", QT_TRANSLATE_NOOP("Input", "Fly")},
                               {"pick", QT_TRANSLATE_NOOP("Input", "Pick block")},
                               {"inventory", QT_TRANSLATE_NOOP("Input", "Inventory")},
                               {"drop", QT_TRANSLATE_NOOP("Input", "Drop")},
                               {"nextSlot", QT_TRANSLATE_NOOP("Input", "Next slot")},
                               {"previousSlot", QT_TRANSLATE_NOOP("Input", "Previous slot")},
                               {"nextRow", QT_TRANSLATE_NOOP("Input", "Next row")},
                               {"previousRow", QT_TRANSLATE_NOOP("Input", "Previous row")},
                               {"pause", QT_TRANSLATE_NOOP("Input", "Pause")}};
    if (!action.label.empty())
        return translated(action.label);
    if (action.name.starts_with("slot"))
        return QCoreApplication::translate("Input", "Slot %1").arg(QLatin1Char(action.name.back()));
    return lookUp(labels, action.name);
}

} // namespace lapidary
