#include "gameplay/input/PlayerInput.h"

#include "content/InputActions.h"
#include "gameplay/character/Character.h"
#include "gameplay/input/RawInput.h"
#include "gameplay/survival/Survival.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

constexpr double degreesPerSecond = 170;

/// Null unless the engine has a button of that name.
const ActionType* buttonNamed(const std::string& action)
{
    const ActionType* type = actionTypeNamed(action);
    return type && type->form == ActionType::Form::Button ? type : nullptr;
}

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
    const bool moves = action == "forward" || action == "back" || action == "left" || action == "right";
    if (now != before && moves)
        send({actions::move, strengthOf("right") - strengthOf("left"),
              strengthOf("forward") - strengthOf("back")});
    const bool down = now >= 0.5;
    const bool flips = down != (before >= 0.5);
    if (flips)
        sendButton(action, down);

    // A button's press and release tell its strength, unless that is partial.
    const auto coarse = [](double exact) { return std::round(exact * 32) / 32; };
    const bool isTold = flips && (!isEngineAction(action) || buttonNamed(action));
    if (!moves && coarse(now) != (isTold ? std::round(now) : coarse(before)))
        send({.kind = actions::strength, .x = coarse(now), .name = action});
    return flips && down;
}

void PlayerInput::sendButton(const std::string& action, bool down)
{
    static const std::map<std::string_view, Action> onPress{
        {"toggleFlight", {actions::toggleFlight}},  {"pick", {actions::pick}},
        {"drop", {actions::dropStack, -1, 1}},      {"nextSlot", {actions::cycleSlot, 1}},
        {"previousSlot", {actions::cycleSlot, -1}}, {"nextRow", {actions::cycleRow, 1}},
        {"previousRow", {actions::cycleRow, -1}}};
    const double level = down ? 1 : 0;
    if (!isEngineAction(action))
        send({.kind = actions::named, .x = level, .y = level, .name = action});
    else if (const ActionType* kind = buttonNamed(action))
        send({*kind, level});
    else if (down && onPress.contains(action))
        send(onPress.at(action));
    else if (down && action.starts_with("slot"))
        send({actions::selectSlot, static_cast<double>(action.back() - '1')});
}

void PlayerInput::releaseAll()
{
    for (const auto& [action, sources] : std::map(m_held)) {
        for (const auto& source : sources)
            set(action, source.first, 0);
    }
    m_held.clear();
    send({actions::strength});
    send({actions::move});
    if (std::exchange(m_aim, std::nullopt))
        send({actions::aim, 0, -1});
    for (const ActionType& kind : actionTypes()) {
        if (kind.form == ActionType::Form::Button)
            send({kind});
    }
}

void PlayerInput::turn(double across, double down)
{
    if (!m_turning || (across == 0 && down == 0) || !std::isfinite(across + down))
        return;
    m_yaw = wrapDegrees(m_yaw + across * m_sensitivity);
    m_pitch = std::clamp(m_pitch - down * m_sensitivity * (m_inverted ? -1 : 1), -90.0, 90.0);
    send({actions::look, m_yaw, m_pitch});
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

void PlayerInput::aim(const std::optional<glm::dvec2>& toPointer,
                      const std::function<double(const glm::dvec2&)>& yawOf)
{
    // Round the aim coarsely enough that a hand at rest sends nothing.
    const auto rounded = [](double value) { return std::round(value * 8) / 8; };
    const glm::dvec2 stick = lookStick();
    Action action{actions::aim, 0, -1};
    if (glm::length(stick) >= leastAim) {
        action = {actions::aim, rounded(yawOf(stick)), rounded(std::min(1.0, glm::length(stick)))};
    } else if (toPointer) {
        action = {actions::aim, rounded(yawOf(*toPointer)), 0};
    }
    if (std::exchange(m_aim, action) != action)
        send(action);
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
