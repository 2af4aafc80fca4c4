#include "scene/Lamps.h"

#include "content/Light.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Inventory.h"
#include "voxel/LightTint.h"

namespace lapidary {
namespace {

constexpr int tableWidth = 256;
constexpr int tableRows = 14;
constexpr int firstSectionRow = 3;
constexpr int firstStripRow = 10;
/// A lamp fades away before it leaves the strips.
constexpr auto furthestLamp = static_cast<float>(tableWidth - maxLightRange);

/// From 1 down to 0, without a pattern that shows.
float wavering(double seconds, Entity entity)
{
    const double time = seconds + 3.7 * entity.index;
    return static_cast<float>(0.5 + 0.25 * std::sin(7.3 * time) + 0.15 * std::sin(12.9 * time + 1) +
                              0.1 * std::sin(23.1 * time));
}

} // namespace

bool Lamps::areLikelyIn(const Game& game)
{
    const auto isUsed = [&](const char* name) {
        const std::optional component = game.components.indexOf(name);
        return component && std::ranges::any_of(game.prefabs, [&](const Prefab& prefab) {
                   return prefab.components.contains(*component);
               });
    };
    return isUsed(Light::name) || isUsed(Builder::name) ||
           std::ranges::any_of(game.sprites, [](const SpriteKind& kind) { return kind.light > 0; }) ||
           std::ranges::any_of(game.particles, [](const ParticleEffect& effect) {
               return std::ranges::any_of(effect.bursts, [](const Burst& burst) { return burst.light > 0; });
           });
}

void Lamps::gather(const Frame& frame)
{
    frame.snapshot.entities.forEach<Light>([&](Entity entity, const Light& light) {
        const auto* now = frame.snapshot.entities.find<Transform>(entity);
        if (!now || (frame.hidesSleepers && frame.isFrozen(entity, now->position)))
            return;
        const Vec3 position =
            glm::mix(TickPair::earlier(frame.before, entity, *now).position, now->position, frame.share);
        const double brightness =
            light.brightness *
            (1 - (light.flicker > 0 ? light.flicker * wavering(frame.seconds(), entity) : 0));
        add({position + Vec3(0, light.lift, 0), light.color * brightness, light.range});
    });
    gatherHeld(frame);
    gatherSprites(frame);
}

void Lamps::gatherHeld(const Frame& frame)
{
    const Snapshot& snapshot = frame.snapshot;
    const Game& game = *snapshot.game;
    snapshot.entities.forEach<Builder>([&](Entity entity, const Builder&) {
        const auto* inventory = snapshot.entities.find<Inventory>(entity);
        const auto* now = snapshot.entities.find<Transform>(entity);
        if (!inventory || !now || inventory->held().count == 0)
            return;
        const BlockType& block = game.blocks.type(game.items[inventory->held().item].block);
        if (block.light == 0)
            return;
        const glm::vec3 own(block.lightColour[0], block.lightColour[1], block.lightColour[2]);
        const Vec3 feet =
            glm::mix(TickPair::earlier(frame.before, entity, *now).position, now->position, frame.share);
        const bool isSeenThrough = entity == snapshot.player.entity && !frame.map && !frame.camera.detached;
        // A little aside of the eye, so that things throw shadows that show, but within the walker's own box.
        add({isSeenThrough ? frame.camera.eye + lookDirection(frame.camera.yaw + 100, -35) * 0.27
                           : feet + Vec3(0, 0.9, 0),
             (own == glm::vec3(0) ? glm::vec3(1, 0.76F, 0.46F) : own) *
                 (1.15F - 0.15F * wavering(frame.seconds(), entity)),
             static_cast<double>(block.light)});
    });
}

void Lamps::gatherSprites(const Frame& frame)
{
    const Game& game = *frame.snapshot.game;
    for (const Flash& flash : flashesIn(frame.snapshot)) {
        const SpriteKind& kind = game.sprites[flash.sprite.index()];
        const double left = 1 - std::max(0.0, frame.ticks() - static_cast<double>(flash.since)) *
                                    secondsPerTick / kind.seconds;
        if (kind.light > 0 && left > 0)
            add({flash.position, kind.lightColor * left, kind.light});
    }
    const auto* state = bulletsIn(frame.snapshot);
    for (std::size_t pattern = 0; state && pattern < game.patterns.size(); ++pattern) {
        const SpriteRef sprite = game.patterns[pattern].sprite;
        const BulletBatch& bullets = state->batches[pattern];
        const SpriteKind* kind = sprite ? &game.sprites[sprite.index()] : nullptr;
        for (std::size_t bullet = 0; kind && kind->light > 0 && bullet < bullets.size(); ++bullet)
            add({frame.placeOfBullet(bullets, bullet), kind->lightColor, kind->light});
    }
}

void Lamps::write(int index, const Lamp& lamp, const Frame& frame)
{
    const auto texel = [this](int column, int row) -> glm::vec4& {
        return m_texels[std::size_t{tableWidth} * row + column];
    };
    const Vec3 away = lamp.position - frame.camera.eye;
    texel(index, 0) = glm::vec4(away, lamp.range);
    texel(index, 1) = glm::vec4(lamp.colour * (1 - smoothStep(0.8F * furthestLamp, furthestLamp,
                                                              static_cast<float>(glm::length(away)))),
                                0);
    for (const int axis : {0, 2}) {
        const auto stripOf = [](double blocks) {
            return std::clamp(floorToInt(blocks / 2) + tableWidth / 2, 0, tableWidth - 1);
        };
        const int word = index / perWord;
        for (int strip = stripOf(away[axis] - lamp.range); strip <= stripOf(away[axis] + lamp.range); ++strip)
            texel(strip, firstStripRow + axis + word / 4)[word % 4] +=
                static_cast<float>(1 << index % perWord);
    }
    if (frame.map)
        return;

    const SectionPos home = blockAt(lamp.position).section();
    const SectionPos corner{home.x - 1, home.y - 1, home.z - 1};
    const Vec3 own = lamp.position - cornerOf(originOf(corner));
    texel(index, 2) = glm::vec4(own, 0);
    const glm::ivec3 low((own - lamp.range) / double{sectionSize});
    const glm::ivec3 high(glm::min((own + lamp.range) / double{sectionSize}, 2.0));
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                const int section = x + 3 * z + 9 * y;
                texel(index, firstSectionRow + section / 4)[section % 4] =
                    static_cast<float>(m_occluders.rowOf({corner.x + x, corner.y + y, corner.z + z},
                                                         frame.snapshot.game->blocks));
            }
        }
    }
}

int Lamps::commit(const Frame& frame, const std::function<Vec3(const Vec3&)>& place)
{
    for (Lamp& lamp : place ? std::span(m_lamps) : std::span<Lamp>())
        lamp.position = place(lamp.position);
    const auto distanceTo = [&](const Lamp& lamp) { return glm::distance(lamp.position, frame.camera.eye); };
    std::erase_if(m_lamps, [&](const Lamp& lamp) {
        return lamp.range <= 0 ||
               distanceTo(lamp) > std::min<double>(furthestLamp, frame.distance + lamp.range);
    });
    if (std::exchange(m_count, 0) == 0 && m_lamps.empty())
        return 0;
    const auto shown = std::span(m_lamps).first(std::min(most, m_lamps.size()));
    std::ranges::partial_sort(m_lamps, m_lamps.begin() + std::ssize(shown), {}, distanceTo);
    if (!frame.map)
        m_occluders.follow(frame.snapshot.columns);
    m_texels.assign(std::size_t{tableWidth} * tableRows, glm::vec4(0));
    for (; m_count < std::ssize(shown) && !m_occluders.isFull(); ++m_count)
        write(m_count, shown[m_count], frame);
    m_lamps.clear();
    m_occluders.commit();
    m_table.set({tableWidth, tableRows}, bytesOf(m_texels));
    return (m_count + perWord - 1) / perWord;
}

} // namespace lapidary
