#include "facets/MockDriver.h"

#include "core/Error.h"
#include "facets/FacetTypes.h"

namespace lapidary {
namespace {

void check(const QString& key, const QVariantMap& fields)
{
    const FacetType& type = facetTypeOf(key);
    const QVariantList rows =
        type.isList ? fields.value(QStringLiteral("rows")).toList() : QVariantList{fields};
    if (type.isList && fields.keys() != QStringList{QStringLiteral("rows")})
        throw Error(type.name.toStdString() + " is a list, and has the one field \"rows\"");
    for (const QVariant& row : rows) {
        for (const QString& field : row.toMap().keys())
            static_cast<void>(fieldOf(type, field));
    }
}

} // namespace

void MockDriver::set(const QVariantMap& facets)
{
    for (const auto& [key, fields] : facets.asKeyValueRange())
        check(key, fields.toMap());
    for (const auto& [key, fields] : facets.asKeyValueRange())
        m_values[key].insert(fields.toMap());
    publish();
}

void MockDriver::reset()
{
    m_values.clear();
    m_actions.clear();
    m_commands.clear();
    publish();
}

void MockDriver::supply(FacetSlot& slot)
{
    if (const auto found = m_values.constFind(slot.key()); found != m_values.constEnd())
        slot.assign(*found);
    else
        slot.clear();
}

bool MockDriver::send(const Action& action)
{
    m_actions.push_back(action);
    return true;
}

} // namespace lapidary
