#include "gameplay/bullets/Volleys.h"

#include "gameplay/bullets/BulletState.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

Vec2 aimOf(const Pattern& pattern, const Targets& targets, const Volley& volley, const Vec2& from)
{
    constexpr double farthestFoe = 112;
    if (pattern.aim == VolleyAim::North)
        return {0, -1};
    const Targets::Entry* foe =
        pattern.aim == VolleyAim::Foe ? targets.nearestFoe(from, volley.payload.team, farthestFoe) : nullptr;
    return foe && glm::length(foe->to - from) > 0 ? glm::normalize(foe->to - from) : volley.ahead;
}

} // namespace

void fire(World& world, const Targets& targets, Volley volley, std::size_t& room)
{
    const MotionPlane plane{world.isSideView()};
    const Vec2 from = plane.flat(volley.position);
    for (; volley.pattern; volley.pattern = world.game->patterns[volley.pattern.index()].also) {
        const Pattern& pattern = world.game->patterns[volley.pattern.index()];
        const int count = pattern.count + std::exchange(volley.extra, 0);
        if (room < static_cast<std::size_t>(count))
            return world.refuse(maxBullets, "bullets");
        room -= count;

        const bool isRing = pattern.shape == VolleyShape::Ring;
        const double gap = isRing ? 360.0 / count : pattern.gap;
        const double first =
            pattern.angle + wrapDegrees(pattern.turn * volley.number) - (isRing ? 0 : gap * (count - 1) / 2);
        const Vec2 aim = aimOf(pattern, targets, volley, from);
        Random random(pattern.scatter > 0 ? world.draw() : 0);
        BulletPayload payload = volley.payload;
        payload.damage += pattern.damage;
        payload.pierce += pattern.pierce;
        BulletBatch& batch = bulletsOf(world).batches[volley.pattern.index()];
        world.undo.add([&batch, size = batch.size()] {
            while (batch.size() > size)
                batch.remove(batch.size() - 1);
        });
        for (int index = 0; index < count; ++index) {
            const Vec2 direction =
                turned(aim, sineCosine(first + gap * index + pattern.scatter * random.range(-1, 1)));
            batch.add({from.x, plane.across(volley.position), from.y}, direction, pattern.speed, payload);
        }
        addSound(world, pattern.sound, volley.position);
    }
}

void addFlash(World& world, Flash flash)
{
    flash.since = world.played;
    if (flash.sprite && flashesOf(world).size() < Flash::most)
        world.undo.append(flashesOf(world), flash);
}

void addSound(World& world, SoundRef sound, const Vec3& position)
{
    constexpr std::uint64_t pause = 4;
    if (!sound)
        return;
    std::vector<std::uint64_t>& freeAt = world.cache<SoundCooldowns>().freeAt;
    freeAt.resize(world.game->sounds.size());
    if (world.tick < freeAt[sound.index()])
        return;
    world.undo.edit(freeAt[sound.index()]) = world.tick + pause;
    world.effects.push_back({Effect::Kind::Sound, world.game->sounds[sound.index()].name, position});
}

} // namespace lapidary
