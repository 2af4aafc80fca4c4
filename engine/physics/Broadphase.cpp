#include "physics/Broadphase.h"

#include <algorithm>

namespace lapidary {

void Broadphase::add(BulletBody& body)
{
    const FixedBox box = body.reach();
    body.leaf = m_tree.insert(btDbvtVolume::FromMM(box.low, box.high), &body);
}

void Broadphase::remove(BulletBody& body)
{
    while (!body.pairs.empty())
        unlink(*body.pairs.back());
    m_tree.remove(std::exchange(body.leaf, nullptr));
}

void Broadphase::link(BulletBody& one, BulletBody& other)
{
    const BulletBody& fewer = one.pairs.size() < other.pairs.size() ? one : other;
    if (&one == &other || (!one.def.solid && !other.def.solid) || fewer.pairs.size() >= maxNeighbours ||
        std::ranges::any_of(fewer.pairs, [&](const BodyPair* pair) {
            return pair->partnerOf(fewer) == (&fewer == &one ? &other : &one);
        }))
        return;
    if (m_unused.empty())
        m_unused.push_back(&m_pairs.emplace_back());
    BodyPair& pair = *m_unused.back();
    m_unused.pop_back();
    pair.a = one.id < other.id ? &one : &other;
    pair.b = one.id < other.id ? &other : &one;
    pair.collided = pair.solved = 0;
    one.pairs.push_back(&pair);
    other.pairs.push_back(&pair);
}

void Broadphase::unlink(BodyPair& pair)
{
    std::erase(pair.a->pairs, &pair);
    std::erase(pair.b->pairs, &pair);
    pair.contacts.clear();
    m_unused.push_back(&pair);
}

void Broadphase::cover(BulletBody& body, const FixedBox& box, const RigidWorld::Surroundings& surroundings,
                       bool isFresh)
{
    constexpr float slack = 0.15F;
    constexpr float secondsAhead = 0.1F;
    if (!isFresh && body.leaf->volume.Contain(btDbvtVolume::FromMM(box.low, box.high)))
        return;
    const btVector3 ahead = body.velocity * (secondsAhead / std::max(1.0F, body.velocity.length() / 10));
    const FixedBox wide = box.around({box.low + ahead, box.high + ahead}).grown(slack);
    if (surroundings.recall)
        surroundings.recall(body.inWorld(wide));
    btDbvtVolume volume = btDbvtVolume::FromMM(wide.low, wide.high);
    m_tree.update(body.leaf, volume);

    for (std::size_t index = body.pairs.size(); index-- > 0;) {
        if (!Intersect(volume, body.pairs[index]->partnerOf(body)->leaf->volume))
            unlink(*body.pairs[index]);
    }
    struct Collector : btDbvt::ICollide {
        explicit Collector(std::vector<BulletBody*>& into) : found(&into) {}
        using btDbvt::ICollide::Process;
        void Process(const btDbvtNode* node) override
        {
            found->push_back(static_cast<BulletBody*>(node->data));
        }
        std::vector<BulletBody*>* found;
    } collector(m_found);
    m_found.clear();
    m_tree.collideTVNoStackAlloc(m_tree.m_root, volume, m_stack, collector);
    std::ranges::sort(m_found, {}, &BulletBody::id);
    for (BulletBody* other : m_found)
        link(body, *other);
}

} // namespace lapidary
