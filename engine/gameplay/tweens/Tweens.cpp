#include "gameplay/tweens/Tweens.h"

#include "content/timelines/Timeline.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Timers.h"
#include "sim/rules/Arguments.h"

namespace lapidary {
namespace {

constexpr const char* tweenOptions = "easing:string name:string";

bool hasFields(const ValueType& type)
{
    return type.kind == ValueType::Kind::Record || type.kind == ValueType::Kind::Vector;
}

/// The parts of a conforming value that `given` names.
Value partsNamed(const ValueType& type, const Value& value, const Value& given)
{
    if (!hasFields(type))
        return value.isNothing() ? false : value;
    Value::Record parts;
    for (const ValueType& part : type.parts) {
        if (given.size() > 0 && (given.isList() || !given[part.name].isNothing()))
            parts.emplace_back(part.name, partsNamed(part, value[part.name], given[part.name]));
    }
    return parts;
}

/// The parts of a tween's goal that a newer one does not take over, or nothing.
Value partsLeft(const ValueType& type, const Value& older, const Value& newer)
{
    if (newer.isNothing())
        return older;
    Value::Record left;
    for (const ValueType& part : hasFields(type) ? type.parts : std::span<const ValueType>()) {
        if (Value rest = partsLeft(part, older[part.name], newer[part.name]); !rest.isNothing())
            left.emplace_back(part.name, std::move(rest));
    }
    return left.empty() ? Value() : left;
}

Value partsBetween(const ValueType& type, const Value& from, const Value& to, double share)
{
    const bool isWholeRotation = to.size() == 4 && type.parts.size() == 4 && !to["w"].isNothing();
    if (!hasFields(type) || isWholeRotation)
        return mix(type, from, to, share);
    Value::Record parts;
    for (const ValueType& part : type.parts) {
        if (!to[part.name].isNothing())
            parts.emplace_back(part.name, partsBetween(part, from[part.name], to[part.name], share));
    }
    return parts;
}

void applyTween(World& world, Entity entity, const Tween& tween)
{
    const Game& game = *world.game;
    const std::span names = Easing::names();
    const auto named = std::ranges::find(names, tween.easing);
    const Easing easing{named == names.end() ? std::uint8_t{Easing::Linear}
                                             : static_cast<std::uint8_t>(named - names.begin())};
    const double share = easing.at(static_cast<double>(tween.elapsed) / static_cast<double>(tween.ticks));
    for (const auto& [name, goal] : tween.to.record()) {
        const auto component = game.components.indexOf(name);
        if (!component || !hasComponent(world.entities, entity, *component))
            continue;
        const ValueType& type = game.components[*component];
        const Value now =
            tween.elapsed == tween.ticks ? goal : partsBetween(type, tween.from[name], goal, share);
        // An update of the game may have changed the component since, so what no longer fits is left out.
        std::vector<TypeMismatch> ignored;
        const Value whole =
            conform(type, now, readComponent(world.entities, entity, *component, game), game, ignored);
        changeComponent(world.entities, entity, *component, partsNamed(type, whole, now), game);
    }
}

std::string takeEasing(const Value& options)
{
    const std::string& name = options["easing"].text();
    const std::span names = Easing::names();
    const auto named =
        std::ranges::find_if(names, [&](const std::string& one) { return sameName(one, name); });
    if (named == names.end() && !options["easing"].isNothing())
        throw Error("there is no easing " + inQuotes(name) + "; there are: " + joined(names, ", "));
    return named == names.end() ? names[Easing::Linear] : *named;
}

int startTween(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const Entity entity = takeEntity(lua, 1);
    requireAlive(world, entity);
    const Value changes = takeValue(lua, 2);
    if (!changes.isRecord())
        throw Error("the changes must name components and their fields, as in {transform = {yaw = 90}}");
    const double seconds = takeSeconds(lua, 3, longestTimer, "a tween's");
    const Value options = takeOptions(lua, 4, tweenOptions);
    Tween tween{
        std::string(cutText(options["name"].text(), ValueType::maxTextBytes)), {}, {},
        std::max<std::int64_t>(1, std::llround(seconds * ticksPerSecond)),     0,  takeEasing(options)};

    const auto* before = world.entities.find<Tweens>(entity);
    Tweens tweens = before ? *before : Tweens();
    for (const auto& [name, given] : changes.record()) {
        Sandbox::spend(lua, 200 * (1 + std::ssize(tweens.running)));
        const std::size_t component = componentNamed(name, game);
        const ValueType& type = game.components[component];
        if (!hasComponent(world.entities, entity, component))
            changeComponent(world.entities, entity, component, Value::Record(), game);
        const Value now = readComponent(world.entities, entity, component, game);
        const Value goal = partsNamed(type, conform(type, given, now, game), given);
        tween.from = tween.from.with(type.name, partsNamed(type, now, goal));
        tween.to = tween.to.with(type.name, goal);
        for (Tween& older : tweens.running)
            older.to = older.to.with(type.name, partsLeft(type, older.to[type.name], goal));
    }
    std::erase_if(tweens.running, [](const Tween& older) { return older.to.size() == 0; });
    tweens.running.push_back(std::move(tween));
    world.entities.add(entity, std::move(tweens));
    return 0;
}

/// The players' other tweens go on in the new level.
void stopMovingPlayers(World& world)
{
    for (const Entity player : world.players()) {
        if (!world.entities.find<Tweens>(player))
            continue;
        std::vector<Tween>& running = world.entities.edit<Tweens>(player).running;
        for (Tween& tween : running)
            tween.to = tween.to.with(Transform::name, {});
        std::erase_if(running, [](const Tween& tween) { return tween.to.size() == 0; });
        if (running.empty())
            world.entities.remove<Tweens>(player);
    }
}

} // namespace

Feature tweensFeature()
{
    return {.components = {componentType<Tweens>()},
            .events = {events::tweenEnd},
            .functions = {{"tween", guarded<startTween>,
                           "entity:Entity changes:table seconds:number options:TweenOptions?", "",
                           "Moves fields to new values over time, as a [tween](sequences.md#tweens). "
                           "`changes` is as in `game.spawn`. "
                           "The options are `easing` and `name`.",
                           ApiFunction::Names::Nothing, tweenOptions}},
            .hooks = {.levelChanged = stopMovingPlayers}};
}

void advanceTweens(World& world)
{
    for (const Entity entity : world.entities.with<Tweens>()) {
        std::vector<Tween>& running = world.entities.edit<Tweens>(entity).running;
        for (Tween& tween : running) {
            tween.ticks = std::max<std::int64_t>(tween.ticks, 1);
            tween.elapsed = std::clamp<std::int64_t>(tween.elapsed, 0, tween.ticks - 1) + 1;
            applyTween(world, entity, tween);
            if (tween.elapsed == tween.ticks)
                world.raise(events::tweenEnd, entity, {{"entity", entity}, {"name", tween.name}});
        }
        std::erase_if(running, [](const Tween& tween) { return tween.elapsed == tween.ticks; });
        if (running.empty())
            world.entities.remove<Tweens>(entity);
    }
}

} // namespace lapidary
