#include "facets/game/EntityRows.h"

#include "facets/QmlValues.h"

#include <QJSValue>

namespace lapidary {
namespace {

QVariant withoutScriptValue(const QVariant& given)
{
    return given.metaType() == QMetaType::fromType<QJSValue>() ? given.value<QJSValue>().toVariant() : given;
}

/// It looks only at the pages of components that differ from the last snapshot's, and so costs what has
/// changed.
class EntityRowsSlot final : public WholeListSlot<EntityRows> {
public:
    void project(const FacetInput& input) override
    {
        const Snapshot& snapshot = *input.snapshot;
        const bool isNew = m_game != snapshot.game;
        if (isNew)
            begin(snapshot.game);
        std::set<Entity> changed;
        const auto note = [&](Entity entity, auto&&...) { changed.insert(entity); };
        if (m_isKnown) {
            std::ranges::find(componentTypes(), Identity::id, &ComponentType::id)
                ->forEachChange(snapshot.entities, m_shown, note);
            for (const std::size_t component : m_components)
                forEachChangeOf(component, snapshot.entities, m_shown, note);
            for (const std::size_t component : m_unread) {
                forEachChangeOf(component, snapshot.entities, m_shown, [&](Entity entity, auto&&...) {
                    if (hasComponent(snapshot.entities, entity, component) !=
                        hasComponent(m_shown, entity, component))
                        changed.insert(entity);
                });
            }
        }
        m_shown = snapshot.entities;

        bool rearranges = isNew || rows().isRearranging();
        for (const Entity entity : changed)
            rearranges = take(entity) || rearranges;
        if (rearranges)
            return put(allRows());
        for (const Entity entity : changed)
            announce(entity);
        suppliedRows(m_entries.size());
    }

    void assign(const QVariantMap& fields) override
    {
        WholeListSlot::assign(fields);
        m_game.reset();
    }

private:
    struct Entry {
        Value components;
        Values values;
        std::size_t row = 0;
        bool isStale = false;
    };

    void begin(const std::shared_ptr<const Game>& game)
    {
        m_game = game;
        m_shown = {};
        m_entries.clear();
        m_components.clear();
        m_unread.clear();
        m_prefab = parameter().toString().section(u':', 1).toStdString();
        m_isKnown = true;
        for (const QString& given :
             parameter().toString().section(u':', 0, 0).split(u',', Qt::SkipEmptyParts)) {
            const QString name = given.startsWith(u'?') ? given.sliced(1) : given;
            if (const std::optional index = game->components.indexOf(name.toStdString()))
                (name == given ? m_components : m_unread).push_back(*index);
            else
                refuse(noSuch("component", name.toStdString(), game->components.names()));
        }
        if (!m_prefab.empty() && !game->prefabs.find(m_prefab))
            refuse(noSuch("prefab", m_prefab, game->prefabs.names()));
    }

    void refuse(const std::string& cause)
    {
        m_isKnown = false;
        qWarning().noquote() << "EntityRows:" << QString::fromStdString(cause);
    }

    /// Returns whether the entity has gained or lost its row.
    bool take(Entity entity)
    {
        const auto* identity = m_shown.find<Identity>(entity);
        if (!identity || (!m_prefab.empty() && !sameName(identity->prefab, m_prefab)) ||
            !std::ranges::all_of(
                m_unread, [&](std::size_t component) { return hasComponent(m_shown, entity, component); }))
            return m_entries.erase(entity) > 0;
        Value::Record components;
        for (const std::size_t component : m_components) {
            if (components
                    .emplace_back(m_game->components[component].name,
                                  readComponent(m_shown, entity, component, *m_game))
                    .second.isNothing())
                return m_entries.erase(entity) > 0;
        }
        const auto [entry, isNew] = m_entries.try_emplace(entity);
        if (Value now(std::move(components)); isNew || entry->second.components != now) {
            entry->second.values = {QString::number(entity.id()), valueToQml(entity),
                                    QString::fromStdString(identity->given),
                                    QString::fromStdString(identity->prefab), valueToQml(now).toMap()};
            entry->second.components = std::move(now);
            entry->second.isStale = true;
        }
        return isNew;
    }

    void announce(Entity entity)
    {
        const auto entry = m_entries.find(entity);
        if (entry == m_entries.end() || !std::exchange(entry->second.isStale, false))
            return;
        EntityRows::Writer out{rows().values(entry->second.row)};
        out.components(entry->second.values.components);
        rows().noteChange(entry->second.row, out.changed);
    }

    std::vector<Values> allRows()
    {
        std::vector<Values> all;
        for (auto& [entity, entry] : m_entries) {
            entry.row = all.size();
            entry.isStale = false;
            all.push_back(entry.values);
        }
        return all;
    }

    std::shared_ptr<const Game> m_game;
    std::vector<std::size_t> m_components;
    /// Those that an entity must have too, and whose fields its row lacks.
    std::vector<std::size_t> m_unread;
    std::string m_prefab;
    /// Whether the game has all that the parameter names.
    bool m_isKnown = false;
    FrozenEntities m_shown;
    std::map<Entity, Entry> m_entries;
};

} // namespace

bool EntityRows::follow()
{
    QStringList names = m_with.toStringList();
    for (QString& name : names) {
        if (m_reads.isValid() && !m_reads.toStringList().contains(name, Qt::CaseInsensitive))
            name.prepend(u'?');
    }
    return changeParameter(names.join(u',') + (m_prefab.isEmpty() ? QString() : u':' + m_prefab));
}

void EntityRows::setWith(const QVariant& with)
{
    m_with = withoutScriptValue(with);
    if (follow())
        Q_EMIT withChanged();
}

void EntityRows::setReads(const QVariant& reads)
{
    m_reads = withoutScriptValue(reads);
    if (follow())
        Q_EMIT readsChanged();
}

void EntityRows::setPrefab(const QString& prefab)
{
    m_prefab = prefab;
    if (follow())
        Q_EMIT prefabChanged();
}

std::unique_ptr<FacetSlot> EntityRows::ownSlot()
{
    return std::make_unique<EntityRowsSlot>();
}

} // namespace lapidary
