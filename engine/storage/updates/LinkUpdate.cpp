#include "storage/updates/LinkUpdate.h"

namespace lapidary {
namespace {

void setBaselineField(Value& baseline, const std::string& component, const std::string& field,
                      const Value& value)
{
    if (!baseline[component].isNothing())
        baseline = baseline.with(component, baseline[component].with(field, value));
}

/// The index of the placement that a link leads to.
std::optional<std::size_t> targetOfLink(const Value& link)
{
    return link.integer() > 0 ? std::optional(static_cast<std::size_t>(link.integer() - 1)) : std::nullopt;
}

} // namespace

void LinkUpdate::note(Entity handle, const Value& identity, std::optional<std::size_t> earlier)
{
    if (!identity["name"].text().empty())
        m_names[handle] = identity["name"].text();
    if (!earlier)
        return;
    m_earlierHandles[*earlier] = handle;
    if (const std::optional now = (*m_matches)[*earlier])
        m_handles[*now] = handle;
}

void LinkUpdate::followObjects(StoredEntity& entity, const Value& earlier, const Value& now) const
{
    std::set<std::pair<std::string, std::string>> links;
    for (const Value* placement : {&earlier, &now}) {
        for (const auto& [component, fields] : (*placement)["links"].record()) {
            for (const auto& field : fields.record())
                links.emplace(component, field.first);
        }
    }
    for (const auto& [component, field] : links) {
        const std::optional was = targetOfLink(earlier["links"][component][field]);
        const std::optional is = targetOfLink(now["links"][component][field]);
        if (was && is && *was < m_matches->size() && (*m_matches)[*was] == is)
            continue;
        if (was && m_earlierHandles.contains(*was))
            setBaselineField(entity.base, component, field, m_earlierHandles.at(*was));
        if (is && m_handles.contains(*is))
            setBaselineField(entity.now, component, field, m_handles.at(*is));
    }
}

void LinkUpdate::followNames(StoredEntity& entity, const Game& game) const
{
    const Value base = entity.base;
    for (const auto& [component, fields] : base.record()) {
        const ValueType* type = game.components.find(component);
        for (const ValueType& field : type ? type->parts : std::span<const ValueType>()) {
            const Value& name = fields[field.name];
            if (field.kind != ValueType::Kind::Entity || name.text().empty() ||
                name == entity.now[component][field.name])
                continue;
            const Value& stored = entity.components[component][field.name];
            if (const auto found = m_names.find(stored.entity());
                found != m_names.end() && sameName(found->second, name.text()))
                setBaselineField(entity.base, component, field.name, stored);
        }
    }
}

} // namespace lapidary
