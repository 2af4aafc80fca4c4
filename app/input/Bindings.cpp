#include "input/Bindings.h"

#include "input/InputNames.h"

#include <QCoreApplication>

namespace lapidary {
namespace {

auto inputsOn(Device device)
{
    return device == Device::Gamepad ? &InputAction::pad : &InputAction::keys;
}

QString inputLabels(const std::vector<std::string>& inputs, bool areKeys)
{
    QStringList labels;
    for (const std::string& input : inputs)
        labels << labelOfInput(input, areKeys);
    return labels.join(QStringLiteral(", "));
}

/// Whether an action can have a touch button. The others are the sticks, the hotbar and the pause button,
/// which are always there.
bool isTouchable(const InputAction& action)
{
    static const std::vector others =
        splitWords("forward back left right lookUp lookDown lookLeft lookRight pause");
    const bool isSlot = action.name.starts_with("slot") && action.label.empty();
    return std::ranges::find(others, action.name) == others.end() && !isSlot;
}

} // namespace

Bindings::Bindings(const Game& game, const Rebindings& changes, int player) : m_player(player)
{
    for (InputAction action : game.actions) {
        // An action without any input is for screens to send, and cannot be rebound.
        const bool bindable =
            action.label.empty() || action.touch || !action.keys.empty() || !action.pad.empty();
        if (player > 1) {
            action.keys = action.guestKeys[player - 2];
            action.touch = false;
        }
        if (const auto changed = changes.find(keyOf(action)); changed != changes.end()) {
            action.keys = changed->second.keys;
            action.pad = changed->second.pad;
            action.touch = changed->second.touch;
        }
        if (action.enabled && bindable)
            m_actions.add(std::move(action));
    }
}

std::string Bindings::keyOf(const InputAction& action) const
{
    return lowerCase(action.name) + (m_player == 1 ? "" : '@' + std::to_string(m_player));
}

PlayerBindings bindingsOfPlayers(const Game& game, const Rebindings& changes)
{
    PlayerBindings all;
    for (int player = 1; player <= game.players; ++player)
        all.emplace_back(game, changes, player);
    return all;
}

std::vector<const InputAction*> Bindings::actionsOf(Device device, const std::string& input) const
{
    std::vector<const InputAction*> found;
    for (const InputAction& action : m_actions) {
        if (std::ranges::count(action.*inputsOn(device), input) > 0)
            found.push_back(&action);
    }
    return found;
}

void Bindings::rebind(const std::string& action, Device device, const std::string& input, Rebindings& changes)
{
    InputAction& chosen = m_actions[m_actions.require(action, "action")];
    if (device == Device::Touch) {
        chosen.touch = !chosen.touch;
    } else {
        std::vector<std::string> before = std::exchange(chosen.*inputsOn(device), {input});
        std::erase(before, input);
        for (const std::string& name : m_actions.names()) {
            InputAction& other = m_actions[m_actions.require(name, "action")];
            std::vector<std::string>& inputs = other.*inputsOn(device);
            if (&other == &chosen || std::erase(inputs, input) == 0)
                continue;
            if (inputs.empty() && !before.empty())
                inputs = {before.front()};
            changes[keyOf(other)] = other;
        }
    }
    changes[keyOf(chosen)] = chosen;
}

std::vector<InputBindings::Values> Bindings::rows() const
{
    std::vector<InputBindings::Values> rows;
    for (const InputAction& action : m_actions) {
        rows.push_back({QString::fromStdString(action.name), labelOfAction(action),
                        inputLabels(action.keys, true), inputLabels(action.pad, false),
                        action.touch && isTouchable(action), isTouchable(action) && m_player == 1});
    }
    return rows;
}

std::vector<std::string> Bindings::joinKeys() const
{
    std::vector<std::string> keys;
    for (const InputAction& action : m_actions)
        keys.insert(keys.end(), action.keys.begin(), action.keys.end());
    if (!keys.empty())
        keys.insert(keys.begin(), "Enter");
    return keys;
}

std::map<QString, InputPrompt::Values> Bindings::prompts(Device device) const
{
    const std::array<InputAction, 10> ofMenus{
        {{"menuAccept", QT_TRANSLATE_NOOP("Game", "Select"), {"Enter"}, {"A"}},
         {"menuBack", QT_TRANSLATE_NOOP("Game", "Back"), {"Escape"}, {"B"}},
         {"menuAlternate", QT_TRANSLATE_NOOP("Game", "Split"), {"R"}, {"Y"}},
         {"menuQuick", QT_TRANSLATE_NOOP("Game", "Quick move"), {"F"}, {"RightTrigger"}},
         {"menuDiscard", QT_TRANSLATE_NOOP("Game", "Drop"), {"Q"}, {"LeftTrigger"}},
         {"menuPrevious", QT_TRANSLATE_NOOP("Game", "Previous"), {"PageUp"}, {"LeftBumper"}},
         {"menuNext", QT_TRANSLATE_NOOP("Game", "Next"), {"PageDown"}, {"RightBumper"}},
         {"pointerLeft", QT_TRANSLATE_NOOP("Game", "Select"), {"MouseLeft"}, {"RightTrigger"}},
         {"pointerRight", QT_TRANSLATE_NOOP("Game", "Cancel"), {"MouseRight"}, {"LeftTrigger"}},
         {"menuJoin", QT_TRANSLATE_NOOP("Game", "Join"), joinKeys(), {"Start"}}}};
    std::map<QString, InputPrompt::Values> prompts;
    const auto add = [&](const InputAction& action) {
        const std::vector<std::string>& inputs = action.*inputsOn(device);
        prompts[QString::fromStdString(action.name)] = {
            device == Device::Touch || inputs.empty()
                ? QString()
                : labelOfInput(inputs.front(), device == Device::Keyboard),
            labelOfAction(action)};
    };
    std::ranges::for_each(ofMenus, add);
    // A menu answers to a letter wherever the layout has it, and to its place only in another script.
    for (const InputAction& action :
         device == Device::Keyboard ? std::span(ofMenus).subspan(2, 3) : std::span<const InputAction>()) {
        if (InputPrompt::Values& prompt = prompts[QString::fromStdString(action.name)];
            prompt.input.front().script() <= QChar::Script_Latin)
            prompt.input = QString::fromStdString(action.keys.front());
    }
    std::ranges::for_each(m_actions, add);
    return prompts;
}

} // namespace lapidary
