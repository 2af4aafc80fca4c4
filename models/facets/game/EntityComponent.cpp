#include "facets/game/EntityComponent.h"

namespace lapidary {
namespace {

Entity entityCalled(const Snapshot& snapshot, const QString& text)
{
    if (text.startsWith(u'#'))
        return Entity::fromId(text.mid(1).toULongLong());
    return entityNamed(snapshot, text.toStdString());
}

} // namespace

Entity entityNamed(const Snapshot& snapshot, const std::string& name)
{
    if (sameName(name, "player"))
        return snapshot.player.entity;
    Entity first;
    snapshot.entities.forEach<Identity>([&](Entity entity, const Identity& identity) {
        if (first == Entity{} && !name.empty() && sameName(identity.given, name))
            first = entity;
    });
    return first;
}

bool EntityComponent::follow()
{
    const bool byName = m_entity.typeId() == QMetaType::QString;
    return changeParameter(m_component + u'/' +
                           (byName ? m_entity.toString() : u'#' + QString::number(m_entity.toULongLong())));
}

void EntityComponent::setEntity(const QVariant& entity)
{
    m_entity = entity;
    if (follow())
        Q_EMIT entityChanged();
}

void EntityComponent::setComponent(const QString& component)
{
    m_component = component;
    if (follow())
        Q_EMIT componentChanged();
}

Value EntityComponent::read(const FacetInput& in, const QVariant& parameter)
{
    const Snapshot& snapshot = *in.snapshot;
    const QString text = parameter.toString();
    const auto component = snapshot.game->components.indexOf(text.section(u'/', 0, 0).toStdString());
    return component ? readComponent(snapshot.entities, entityCalled(snapshot, text.section(u'/', 1)),
                                     *component, *snapshot.game)
                     : Value();
}

} // namespace lapidary
