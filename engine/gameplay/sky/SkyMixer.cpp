#include "gameplay/sky/SkyMixer.h"

#include "gameplay/sky/SkyFeature.h"
#include "gameplay/timelines/TimelineFrame.h"

namespace lapidary {
namespace {

double shareOf(const SkyFade& fade, double ticks)
{
    const double elapsed = ticks - static_cast<double>(fade.since);
    return fade.ticks == 0 ? 1
                           : smoothStep(0, 1, static_cast<float>(elapsed / static_cast<double>(fade.ticks)));
}

Sky withWeather(const Sky& sky, const std::string& name, const Game& game)
{
    const Weather* weather = game.sky.weathers.find(name);
    weather = weather ? weather : game.sky.weathers.find(game.sky.weather);
    return weather ? withChanges(sky, weather->changes) : sky;
}

} // namespace

Sky SkyMixer::skyAt(const Snapshot& snapshot, const Vec3& eye, double ticks)
{
    const Game& game = *snapshot.game;
    const SkyPlan& plan = skyPlanIn(snapshot);
    const double clock = hourOf(snapshot.days);
    const auto timed = [clock](Sky sky) {
        sky.hour = sky.hour < 0 ? clock : sky.hour;
        return sky;
    };
    // The hour fades the short way round.
    const auto fade = [&](const Sky& from, Sky to, double share) {
        to = timed(to);
        to.hour = from.hour + std::remainder(to.hour - from.hour, 24);
        Sky mixed = mixSkies(from, to, share);
        mixed.hour -= 24 * std::floor(mixed.hour / 24);
        return mixed;
    };

    const Sky plain = withChanges({}, game.sky.look);
    Sky sky = timed(withWeather(plain, game.sky.weather, game));
    for (const SkyFade& weather : plan.weathers)
        sky = fade(sky, withWeather(plain, weather.to.text(), game), shareOf(weather, ticks));
    sky = timed(withChanges(sky, plan.level));

    if (plan.seed && !game.sky.biomes.empty() && !game.world.biomes.empty()) {
        if (std::exchange(m_game, snapshot.game) != snapshot.game || m_landscape->seed() != *plan.seed) {
            m_landscape.emplace(game.world, *plan.seed);
            m_lattice.clear();
        }
        sky = withBiomes(sky, eye);
    }

    const Sky unruled = sky;
    for (const SkyFade& change : plan.changes)
        sky = fade(sky, change.to.isRecord() ? withChanges(sky, change.to) : unruled, shareOf(change, ticks));
    if (const TimelineFrame* timelines = timelinesIn(snapshot)) {
        for (const Value& changes : timelines->skies)
            sky = timed(withChanges(sky, changes));
    }
    return sky;
}

/// A cubic B-spline over the lattice, so that a border takes some forty blocks to cross.
Sky SkyMixer::withBiomes(const Sky& sky, const Vec3& eye)
{
    constexpr std::size_t mostKept = 256;
    if (m_lattice.size() > mostKept)
        m_lattice.clear();
    const ColumnPos home = blockAt(eye).column();
    std::map<const Value*, double> weights;
    for (int point = 0; point < 16; ++point) {
        const ColumnPos pos = home.offset(point % 4 - 1, point / 4 - 1);
        const BlockPos corner = originOf(pos);
        const auto [entry, isNew] = m_lattice.try_emplace(pos);
        if (isNew) {
            const auto found = m_game->sky.biomes.find(m_landscape->biomeAt(corner.x, corner.z).name);
            entry->second = found == m_game->sky.biomes.end() ? nullptr : &found->second;
        }
        weights[entry->second] +=
            splineWeight((corner.x - eye.x) / sectionSize) * splineWeight((corner.z - eye.z) / sectionSize);
    }
    Sky mixed = sky;
    double total = 0;
    for (const auto& [changes, weight] : weights) {
        Sky own = changes ? withChanges(sky, *changes) : sky;
        own.hour = own.hour < 0 ? sky.hour : own.hour;
        total += weight;
        mixed = weight > 0 ? mixSkies(mixed, own, weight / total) : mixed;
    }
    return mixed;
}

} // namespace lapidary
