#include "support/Pilot.h"

#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Volleys.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"

#include <glm/geometric.hpp>

namespace lapidary::test {

namespace {

constexpr double pace = 6;

struct Threat {
    Vec2 at;
    Vec2 velocity;
    double radius;
};

double dangerOf(const std::vector<Threat>& threats, const Vec2& from, const Vec2& way)
{
    double danger = 0;
    for (const Threat& threat : threats) {
        for (const double seconds : {0.08, 0.16, 0.26, 0.4}) {
            const double gap =
                glm::distance(from + way * pace * seconds, threat.at + threat.velocity * seconds) -
                threat.radius;
            danger += gap < 1 ? (1 - gap) * (1 - gap) * 4 / seconds : 0;
        }
    }
    return danger;
}

bool isBlocked(const Snapshot& snapshot, const Vec2& way)
{
    const Box body = snapshot.entities.find<Walker>(snapshot.player.entity)->boxAt(snapshot.player.position);
    const Vec3 motion = Vec3(way.x, 0, way.y) * 1.5;
    return VoxelCollider(*snapshot.columns, snapshot.game->blocks).slide(body, motion) != motion;
}

} // namespace

Piloting pilot(const Snapshot& snapshot)
{
    const Vec2 here = MotionPlane().flat(snapshot.player.position);
    Piloting choice;
    std::vector<Threat> threats;
    for (std::size_t index = 0; bulletsIn(snapshot) && index < bulletsIn(snapshot)->batches.size(); ++index) {
        const BulletBatch& batch = bulletsIn(snapshot)->batches[index];
        for (std::size_t bullet = 0; bullet < batch.size(); ++bullet) {
            if (const Vec2 at(batch.x[bullet], batch.z[bullet]);
                batch.payloads[bullet].team != 0 && glm::distance(at, here) < 7)
                threats.push_back({at, Vec2(batch.east[bullet], batch.south[bullet]) * batch.speed[bullet],
                                   snapshot.game->patterns[index].radius});
        }
    }
    snapshot.entities.forEach<Swarm>([&](Entity entity, const Swarm& swarm) {
        const Vec3& at = snapshot.entities.find<Transform>(entity)->position;
        if (snapshot.entities.find<Health>(entity)->points == 0)
            return;
        threats.push_back({MotionPlane().flat(at), MotionPlane().flat(swarm.velocity),
                           snapshot.entities.find<Target>(entity)->radius + 0.4});
        if (!choice.nearestFoe || glm::distance(MotionPlane().flat(at), here) <
                                      glm::distance(MotionPlane().flat(*choice.nearestFoe), here))
            choice.nearestFoe = at;
    });

    const Vec2 home = MotionPlane().flat(*snapshot.game->level(snapshot.level.value()).start);
    double least = std::numeric_limits<double>::infinity();
    for (int option = 0; option < 9; ++option) {
        const Vec2 way = option == 0 ? Vec2(0) : aheadOf(45 * option);
        const double cost =
            dangerOf(threats, here, way) + 0.3 * glm::distance(here + way, home) +
            (isBlocked(snapshot, way) ? 30 : 0) +
            (choice.nearestFoe
                 ? 0.5 * std::abs(glm::distance(here + way, MotionPlane().flat(*choice.nearestFoe)) - 6)
                 : 0);
        choice.way = cost < least ? way : choice.way;
        least = std::min(least, cost);
    }
    choice.dashes = least > 45;
    return choice;
}

} // namespace lapidary::test
