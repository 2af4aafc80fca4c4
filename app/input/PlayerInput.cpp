#include "input/PlayerInput.h"

#include "content/InputActions.h"

namespace lapidary {
namespace {

constexpr double degreesPerSecond = 170;
constexpr std::array heldKinds{ActionKind::Jump, ActionKind::Sprint, ActionKind::Crouch, ActionKind::Dig,
                               ActionKind::Use};

} // namespace

double PlayerInput::strengthOf(const std::string& action) const
{
    double strength = 0;
    if (const auto sources = m_held.find(action); sources != m_held.end()) {
        for (const auto& source : sources->second)
            strength = std::max(strength, source.second);
    }
    return strength;
}

bool PlayerInput::set(const std::string& action, const std::string& source, double strength)
{
    const double before = strengthOf(action);
    m_held[action][source] = std::isnan(strength) ? 0 : std::clamp(strength, 0.0, 1.0);
    const double now = strengthOf(action);
    if (now != before && (action == "forward" || action == "back" || action == "left" || action == "right"))
        m_send({ActionKind::Move, strengthOf("right") - strengthOf("left"),
                strengthOf("forward") - strengthOf("back")});
    const bool down = now >= 0.5;
    if (down == (before >= 0.5))
        return false;
    sendButton(action, down);
    return down;
}

void PlayerInput::sendButton(const std::string& action, bool down)
{
    static const std::map<std::string_view, Action> onPress{
        {"toggleFlight", {ActionKind::ToggleFlight}},  {"pick", {ActionKind::Pick}},
        {"drop", {ActionKind::DropStack, -1, 1}},      {"nextSlot", {ActionKind::CycleSlot, 1}},
        {"previousSlot", {ActionKind::CycleSlot, -1}}, {"nextRow", {ActionKind::CycleRow, 1}},
        {"previousRow", {ActionKind::CycleRow, -1}}};
    const double level = down ? 1 : 0;
    if (!isEngineAction(action))
        m_send({.kind = ActionKind::Named, .x = level, .name = action});
    else if (const auto kind = actionKindNamed(action); kind && std::ranges::count(heldKinds, *kind) > 0)
        m_send({*kind, level});
    else if (down && onPress.contains(action))
        m_send(onPress.at(action));
    else if (down && action.starts_with("slot"))
        m_send({ActionKind::SelectSlot, static_cast<double>(action.back() - '1')});
}

void PlayerInput::releaseAll()
{
    for (const auto& [action, sources] : std::map(m_held)) {
        for (const auto& source : sources)
            set(action, source.first, 0);
    }
    m_held.clear();
    m_send({ActionKind::Move});
    for (const ActionKind kind : heldKinds)
        m_send({kind});
}

void PlayerInput::turn(double across, double down)
{
    if ((across == 0 && down == 0) || !std::isfinite(across + down))
        return;
    m_yaw = wrapDegrees(m_yaw + across * m_sensitivity);
    m_pitch = std::clamp(m_pitch - down * m_sensitivity * (m_inverted ? -1 : 1), -90.0, 90.0);
    m_send({ActionKind::Look, m_yaw, m_pitch});
}

void PlayerInput::advance(double seconds)
{
    // Squaring leaves the first half of a stick's travel for fine aim.
    const auto speed = [this](const char* towards, const char* away) {
        const double push = strengthOf(towards) - strengthOf(away);
        return push * std::abs(push) * degreesPerSecond;
    };
    turn(speed("lookRight", "lookLeft") * seconds, speed("lookDown", "lookUp") * seconds);
}

void PlayerInput::setFeel(double sensitivity, bool inverted)
{
    m_sensitivity = sensitivity;
    m_inverted = inverted;
}

void PlayerInput::setLook(double yaw, double pitch)
{
    m_yaw = yaw;
    m_pitch = pitch;
}

} // namespace lapidary
