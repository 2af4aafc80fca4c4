#include "sim/CommandWords.h"

#include "core/Error.h"
#include "core/Text.h"
#include "sim/World.h"

#include <charconv>

namespace lapidary {

namespace {

double numberIn(const std::string& text, const char* what, double low, double high)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWithin = value >= low && value <= high;
    if (error != std::errc() || end != text.data() + text.size() || !isWithin)
        throw Error(std::string(what) + " must be a number from " + numberText(low) + " to " +
                    numberText(high) + ", not " + inQuotes(text));
    return value;
}

} // namespace

CommandWords::CommandWords(const Game& definitions, std::string_view line) : game(definitions), m_rest(line)
{
    skipSpaces();
}

std::string_view CommandWords::rest()
{
    return std::exchange(m_rest, {});
}

std::string CommandWords::word(const char* what)
{
    if (!areLeft())
        throw Error(std::string(what) + " is missing");
    const bool quoted = m_rest.front() == '"';
    m_rest.remove_prefix(quoted ? 1 : 0);
    const std::string taken(m_rest.substr(0, m_rest.find_first_of(quoted ? "\"" : " \t")));
    m_rest.remove_prefix(std::min(m_rest.size(), taken.size() + 1));
    skipSpaces();
    return taken;
}

double CommandWords::number(const char* what, double low, double high)
{
    return numberIn(word(what), what, low, high);
}

bool CommandWords::isOn()
{
    static const std::array<std::string, 2> choices{"off", "on"};
    const std::string choice = lowerCase(word("\"on\" or \"off\""));
    if (std::ranges::count(choices, choice) == 0)
        throw Error(noSuch("choice", choice, choices));
    return choice == "on";
}

CommandWords::Spot CommandWords::spot()
{
    Vec3 given{};
    Vec3 relative{};
    for (int axis = 0; axis < 3; ++axis) {
        const char* what = std::array{"X", "Y", "Z"}[axis];
        const std::string text = word(what);
        relative[axis] = text.starts_with('~') ? 1 : 0;
        const double limit = axis == 1 ? flightCeiling : coordinateLimit;
        given[axis] =
            text == "~" ? 0 : numberIn(text.substr(text.starts_with('~') ? 1 : 0), what, -limit, limit);
    }
    return [=](const World& world) {
        const Vec3 place = given + relative * world.entities.get<Transform>(world.player).position;
        return glm::clamp(place, -double{coordinateLimit}, double{coordinateLimit});
    };
}

CommandWords::Spot CommandWords::spotOrAhead(double blocks)
{
    return areLeft() ? spot() : [=](const World& world) {
        const auto& place = world.entities.get<Transform>(world.player);
        return place.position + lookDirection(place.yaw, 0) * blocks;
    };
}

void CommandWords::skipSpaces()
{
    m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(" \t")));
}

} // namespace lapidary
