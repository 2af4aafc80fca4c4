#include "sim/Transaction.h"

namespace lapidary {

Transaction::Transaction(World& world)
    : m_world(world), m_random(world.random), m_nextLevel(world.nextLevel),
      m_wantedCheckpoint(world.wantsCheckpoint), m_events(world.events.size()),
      m_effects(world.effects.size()), m_removed(world.removed.size())
{
    world.entities.beginTransaction();
    world.terrain.beginTransaction();
    world.variables.beginTransaction();
    world.undo.begin();
}

Transaction::~Transaction()
{
    m_world.terrain.endTransaction(m_isCommitted);
    m_world.variables.endTransaction(m_isCommitted);
    if (m_isCommitted) {
        m_world.entities.commit();
        m_world.undo.commit();
        return;
    }
    m_world.entities.rollBack();
    m_world.undo.rollBack();
    m_world.random = m_random;
    m_world.nextLevel = m_nextLevel;
    m_world.wantsCheckpoint = m_wantedCheckpoint;
    m_world.events.resize(m_events);
    m_world.removed.keepFirst(m_removed);
    const auto undone =
        std::ranges::remove_if(std::span(m_world.effects).subspan(m_effects), [](const Effect& effect) {
            return effect.kind != Effect::Kind::Log && effect.kind != Effect::Kind::Fault;
        });
    m_world.effects.resize(m_world.effects.size() - undone.size());
}

} // namespace lapidary
