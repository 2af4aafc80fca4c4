#include "physics/PairContacts.h"

#include "physics/BodyForces.h"
#include "physics/Drivetrain.h"
#include <algorithm>

namespace lapidary {
namespace {

/// The least speed that counts as a hit. It is above what closing the margin in one step takes.
constexpr float leastHitSpeed = 1.5F;

/// The second body of a pair, or a fixed one.
const SolverBody& secondOf(const BodyPair& pair)
{
    static const SolverBody fixed;
    return pair.b ? *pair.b : fixed;
}

/// Gives an old contact's impulse to the nearest new one that could have borne it.
void handDown(const btVector3& arm, const btVector3& impulse, float reach,
              std::span<BodyPair::Contact> contacts)
{
    BodyPair::Contact* nearest = nullptr;
    float least = reach * reach;
    for (BodyPair::Contact& contact : contacts) {
        if (const float distance = contact.arm.distance2(arm);
            distance < least && contact.normal.dot(impulse) > 0.2F * impulse.length()) {
            least = distance;
            nearest = &contact;
        }
    }
    if (!nearest)
        return;
    const std::array axes = nearest->axes();
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        nearest->impulses[axis] += axes[axis].dot(impulse);
}

} // namespace

void PairContacts::adopt(BodyPair& pair)
{
    BulletBody& body = *pair.a;
    reduceManifold(m_found);
    std::swap(m_old, pair.contacts);
    pair.contacts.clear();
    for (const ContactPoint& found : m_found)
        pair.contacts.push_back({found, found.point - body.place.getOrigin()});
    m_found.clear();
    const float reach = std::max(0.5F, body.radius);
    for (const BodyPair::Contact& old : m_old) {
        // The impulse of a blow says nothing of the next step.
        if (old.approach < leastHitSpeed)
            handDown(old.arm, old.impulse(), reach, pair.contacts);
    }
    std::erase_if(body.keptImpulses, [&](const KeptImpulse& kept) {
        const bool isOfPair = pair.b ? kept.other == pair.b->id : !kept.other;
        if (isOfPair)
            handDown(toBullet(kept.arm), toBullet(kept.impulse), reach, pair.contacts);
        return isOfPair;
    });
}

void PairContacts::collideWithBoxesOf(const BulletBody& body, std::span<const FixedBox> boxes)
{
    for (std::size_t index = 0; !boxes.empty() && index < body.shapes.size(); ++index)
        collideWithBoxes(body.shapes[index].movedBy(body.place), boxes, m_found);
}

void PairContacts::meetWalkers(BulletBody& body, const RigidWorld::Surroundings& surroundings,
                               std::vector<BodyHit>& hits)
{
    constexpr double walkerMass = 70;
    const Box near = body.inWorld(body.bounds.grown(contactMargin));
    for (std::size_t index = 0; body.def.solid && index < surroundings.walkers.size(); ++index) {
        const RigidWorld::WalkerBox& walker = surroundings.walkers[index];
        if (!walker.box.overlaps(near))
            continue;
        const auto known = std::ssize(m_found);
        collideWithBoxesOf(body, std::array{body.inBullet(walker.box)});
        // What is under its feet does not meet it.
        m_found.erase(std::remove_if(m_found.begin() + known, m_found.end(),
                                     [](const ContactPoint& contact) { return contact.normal.y() < -0.5F; }),
                      m_found.end());
        BodyHit hit{body.id, {}, index};
        for (const ContactPoint& contact : std::span(m_found).subspan(known)) {
            if (const float speed = -body.velocityAt(contact.point).dot(contact.normal); speed > hit.speed)
                hit = {body.id,
                       {},
                       index,
                       body.inWorld(contact.point),
                       fromBullet(contact.normal),
                       speed,
                       speed * std::min(body.def.mass, walkerMass)};
            // A body on a walker must not sleep, since nothing would wake it when the walker leaves.
            body.calm = contact.normal.y() > 0.5F ? 0 : body.calm;
        }
        if (hit.speed > leastHitSpeed)
            hits.push_back(hit);
        if (walker.yields || body.def.kinematic || body.def.mass > RigidWorld::heavyMass)
            m_found.resize(known);
    }
}

void PairContacts::collideWithSurroundings(BulletBody& body, const RigidWorld::Surroundings& surroundings,
                                           std::vector<BodyHit>& hits)
{
    if (body.def.kinematic) {
        meetWalkers(body, surroundings, hits);
        return body.ground.contacts.clear();
    }
    const FixedBox reach = body.reach();
    body.lookAround(reach, surroundings);
    const Box near = body.inWorld(reach);
    m_boxes.clear();
    for (const Box& platform : surroundings.platforms) {
        if (platform.overlaps(near))
            m_boxes.push_back(body.inBullet(platform));
    }
    for (const Box& ledge : surroundings.ledges) {
        if (ledge.overlaps(near) && ledge.high.y < near.middle().y)
            m_boxes.push_back(body.inBullet(ledge));
    }

    if (!escapeBlocks(body, surroundings))
        collideWithBoxesOf(body, body.near.boxes);
    body.touchesBlocks = std::ranges::any_of(
        m_found, [](const ContactPoint& contact) { return contact.distance < contactMargin / 4; });
    collideWithBoxesOf(body, m_boxes);
    meetWalkers(body, surroundings, hits);
    adopt(body.ground);
    if (body.drivetrain) {
        m_boxes.insert(m_boxes.end(), body.near.boxes.begin(), body.near.boxes.end());
        body.drivetrain->findGround(body, m_boxes);
    }
}

void PairContacts::collide(BodyPair& pair)
{
    if (pair.a->bounds.gapTo(pair.b->bounds) >= contactMargin || !pair.a->meets(*pair.b))
        return pair.contacts.clear();
    collideBodies(*pair.a, pair.a->place, *pair.b, pair.b->place, m_found);
    adopt(pair);
}

void PairContacts::addTo(Solver& solver, BodyPair& pair, float seconds)
{
    // An overlap this small stays. Of a larger one a step takes this share away, at no more than this speed.
    constexpr float slop = 0.002F;
    constexpr float correction = 0.3F;
    constexpr float fastestParting = 4;
    const BulletBody& a = *pair.a;
    const SolverBody& b = secondOf(pair);
    const BodyDef& other = pair.b ? pair.b->def : a.def;
    const auto friction = static_cast<float>(std::sqrt(a.def.friction * other.friction));
    const auto bounce = static_cast<float>(std::sqrt(a.def.bounce * other.bounce));
    for (BodyPair::Contact& contact : pair.contacts) {
        const btVector3 arm = pair.b ? contact.point - pair.b->place.getOrigin() : btVector3(0, 0, 0);
        const std::array axes = contact.axes();
        ConstraintRow row = ConstraintRow::along(contact.normal, contact.arm, arm);
        contact.approach = -row.speedOf(a.before, pair.b && pair.b->isListed ? pair.b->before : b);
        const bool bounces =
            bounce > 0 && contact.approach > 1 && contact.approach * seconds > contact.distance;
        row.target = bounces ? bounce * contact.approach : -std::max(0.0F, contact.distance) / seconds;
        row.impulse = contact.impulses.data();
        const float depth = -contact.distance - slop;
        const int number = solver.addContact(
            a, b, row, std::min(fastestParting, (depth > 0 ? correction : 1) * depth / seconds));
        for (std::size_t axis = 1; axis < axes.size(); ++axis) {
            row = ConstraintRow::along(axes[axis], contact.arm, arm);
            row.impulse = &contact.impulses[axis];
            solver.addFriction(a, b, row, number, friction);
        }
    }
}

std::optional<BodyHit> PairContacts::hitOf(const BodyPair& pair)
{
    const BodyPair::Contact* hardest = nullptr;
    float impulse = 0;
    for (const BodyPair::Contact& contact : pair.contacts) {
        impulse += contact.impulses[0];
        if (contact.impulses[0] > 1e-6F && contact.approach > (hardest ? hardest->approach : leastHitSpeed))
            hardest = &contact;
    }
    if (!hardest)
        return std::nullopt;
    return BodyHit{pair.a->id,
                   pair.b ? std::optional(pair.b->id) : std::nullopt,
                   {},
                   pair.a->inWorld(hardest->point),
                   fromBullet(hardest->normal),
                   hardest->approach,
                   impulse};
}

} // namespace lapidary
