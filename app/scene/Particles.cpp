#include "scene/Particles.h"

#include "gameplay/survival/Drops.h"
#include "physics/Obstacles.h"

namespace lapidary {

void Particles::add(const Effect& effect, const Game& game)
{
    const ItemType& item = game.items[effect.item];
    const int crumbs = item.block == BlockId::Air ? item.texture : game.blocks.type(item.block).textures.side;
    for (const Burst& burst : game.particles.find(effect.text)->bursts) {
        if (burst.light > 0 && m_flares.size() < Lamps::most)
            m_flares.push_back({&burst, effect.position.value_or(Vec3())});
        for (int index = 0; index < burst.count && (burst.texture || effect.item != ItemId::None); ++index) {
            const Vec3 outwards =
                directionOf(jitter(m_random, 1)) * (effect.amount * m_random.range(0.3F, 1));
            Particle particle{&burst,
                              effect.position.value_or(Vec3()) + outwards * burst.radius,
                              outwards * burst.speed + Vec3(0, burst.lift, 0),
                              0,
                              burst.seconds * m_random.range(0.67F, 1.33F),
                              static_cast<float>(std::sqrt(effect.amount)) * m_random.range(0.7F, 1.3F),
                              burst.texture ? *burst.texture : crumbs};
            if (!burst.texture) {
                particle.span = 0.25F;
                particle.corner = glm::vec2(m_random.below(12), m_random.below(12)) / 16.0F;
            }
            m_particles.push_back(particle);
        }
    }
    if (m_particles.size() > most)
        m_particles.erase(m_particles.begin(), m_particles.end() - most);
}

void Particles::move(Particle& particle, double seconds, const Snapshot& snapshot)
{
    const auto isSolid = [&](const Vec3& point) {
        return isSolidCube(snapshot.game->blocks[snapshot.columns->block(blockAt(point))]);
    };
    particle.age += seconds;
    particle.velocity.y -= particle.burst->gravity * seconds;
    particle.velocity /= 1 + particle.burst->drag * seconds;
    const Vec3 next = particle.position + particle.velocity * seconds;
    if (blockAt(next) != blockAt(particle.position) && isSolid(next) && !isSolid(particle.position))
        particle.velocity = {};
    else
        particle.position = next;
}

void Particles::draw(const Frame& frame, DynamicQuads& quads, Lamps& lamps)
{
    const double seconds = std::clamp(frame.seconds() - std::exchange(m_seconds, frame.seconds()), 0.0, 0.25);
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.life; });
    std::erase_if(m_flares, [](const Flare& flare) { return flare.age >= flare.burst->seconds; });
    for (Flare& flare : m_flares) {
        const double left = 1 - std::exchange(flare.age, flare.age + seconds) / flare.burst->seconds;
        lamps.add({flare.position, flare.burst->lightColor * (3 * left * left), flare.burst->light});
    }
    const glm::mat3 camera = frame.turn() * glm::mat3(frame.fromCamera());
    for (Particle& particle : m_particles) {
        move(particle, seconds, frame.snapshot);
        const Burst& burst = *particle.burst;
        const double share = std::min(particle.age / particle.life, 1.0);
        const float half =
            static_cast<float>(glm::mix(burst.size, burst.endSize, share * share)) * particle.scale / 2;
        const glm::vec3 middle =
            frame.inScene(frame.upright ? frame.levelled(particle.position) : particle.position);
        const auto corner = [&](float x, float y) {
            return DynamicQuads::Corner{
                middle + glm::vec3(camera[0] * (2 * x - 1) + camera[1] * (1 - 2 * y)) * half,
                particle.corner + glm::vec2(x, y) * particle.span};
        };
        // A particle that starts inside a block takes the light above it.
        PointLight light = frame.lightAt(particle.position);
        light = light.sky + light.block == 0 ? frame.lightAt(particle.position + Vec3(0, 0.75, 0)) : light;
        quads.add({{corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)}, {0, 1, 0}, particle.texture},
                  {light, burst.glows, glm::mix(burst.color, burst.endColor, share)});
    }
}

} // namespace lapidary
