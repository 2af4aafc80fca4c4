#include "facets/ShellDriver.h"

namespace lapidary {

void ShellDriver::forget(const QMetaObject& type)
{
    const QString name = Facet::typeName(type);
    m_stored.removeIf([&](const auto& entry) { return entry.key().section(u'/', 0, 0) == name; });
}

void ShellDriver::showWorld(const std::shared_ptr<const Snapshot>& snapshot, const ViewState& view)
{
    m_inWorld = true;
    show(snapshot, view);
}

void ShellDriver::showStill(const std::shared_ptr<const Snapshot>& snapshot)
{
    m_inWorld = false;
    show(snapshot, {});
    publish();
}

void ShellDriver::show(const std::shared_ptr<const Snapshot>& snapshot, const ViewState& view)
{
    const bool sameGame = m_snapshot && m_snapshot->game == snapshot->game;
    m_snapshot = snapshot;
    m_view = view;
    if (sameGame)
        m_live->show(m_snapshot, m_view);
    else
        retranslate();
}

void ShellDriver::showGame(const std::shared_ptr<const Game>& game, const SharedList<Value>& variables,
                           const ViewState& view,
                           std::shared_ptr<const AchievementProgress> achievementProgress)
{
    if (game) {
        auto idle = std::make_shared<Snapshot>();
        idle->game = game;
        idle->variables = variables;
        idle->achievementProgress = std::move(achievementProgress);
        showWorld(idle, view);
    } else {
        m_live.reset();
        m_snapshot.reset();
    }
    m_inWorld = false;
}

void ShellDriver::retranslate()
{
    if (!m_snapshot)
        return;
    m_live = std::make_unique<LiveDriver>(*m_snapshot->game, m_actions);
    m_live->show(m_snapshot, m_view);
}

void ShellDriver::supply(FacetSlot& slot)
{
    if (slot.source() != FacetSlot::Source::Shell) {
        if (m_live && (m_inWorld || slot.source() == FacetSlot::Source::Game))
            m_live->supply(slot);
        else
            slot.clear();
    } else if (const auto found = m_stored.constFind(slot.key()); found == m_stored.constEnd()) {
        slot.clear();
    } else if (slot.restamp(found->stamp)) {
        found->put(slot);
    }
}

} // namespace lapidary
