#include "sim/Timers.h"

namespace lapidary {
namespace {

void schedule(World& world, Timer timer)
{
    const auto place = std::ranges::upper_bound(world.timers, timer.due, {}, &Timer::due);
    world.timers.insert(place, std::move(timer));
}

/// The ticks from a timer's start to one of its turns, which is at least one.
std::uint64_t ticksUntilTurn(double period, std::int64_t turn)
{
    return static_cast<std::uint64_t>(std::max(1.0, std::round(period * static_cast<double>(turn))));
}

double periodOf(double seconds)
{
    const double ticks = seconds == 0 ? 1 : std::max(seconds, 1 / highestTimerRate) * ticksPerSecond;
    // Such as 0.35 seconds, which no double holds exactly.
    return std::abs(ticks - std::round(ticks)) < 1e-9 ? std::round(ticks) : ticks;
}

Event eventOf(const Timer& timer)
{
    if (timer.step > 0)
        return {.kind = events::sequenceStep,
                .subject = timer.name,
                .fields = {{"name", timer.name}, {"step", timer.step}, {"data", timer.data}},
                .asksAgain = timer.count > 1};
    return {events::timer, timer.name, {{"name", timer.name}, {"data", timer.data}, {"count", timer.count}}};
}

} // namespace

void startTimer(World& world, Timer timer, double seconds, bool repeats)
{
    std::erase_if(world.undo.edit(world.timers), [&](const Timer& other) {
        return timer.step == 0 && other.step == 0 && sameName(other.name, timer.name) &&
               other.data == timer.data;
    });
    if (world.timers.size() >= maxTimers)
        throw Error("the limit of " + std::to_string(maxTimers) +
                    " timers and sequences are running already");
    timer.due = world.played + ticksUntilTurn(periodOf(seconds), 1);
    timer.period = repeats ? periodOf(seconds) : 0;
    schedule(world, std::move(timer));
}

void stopTimers(World& world, std::string_view name, bool ofSequence)
{
    std::erase_if(world.undo.edit(world.timers), [&](const Timer& timer) {
        return (timer.step > 0) == ofSequence && sameName(timer.name, name);
    });
}

void fireTimers(World& world)
{
    while (!world.timers.empty() && world.timers.front().due <= world.played) {
        Timer timer = std::move(world.timers.front());
        world.timers.erase(world.timers.begin());
        ++timer.count;
        world.events.push_back(eventOf(timer));
        if (timer.period == 0 || timer.count == timer.times)
            continue;
        timer.due = world.played + ticksUntilTurn(timer.period, timer.count + 1) -
                    ticksUntilTurn(timer.period, timer.count);
        schedule(world, std::move(timer));
    }
}

} // namespace lapidary
