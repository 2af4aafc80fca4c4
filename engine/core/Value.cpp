#include "core/Value.h"

#include "core/Hasher.h"
#include "core/Text.h"

namespace lapidary {
namespace {

template <typename T>
const T& orEmpty(const T* value)
{
    static const T empty;
    return value ? *value : empty;
}

} // namespace

Value::Value(Entity entity)
{
    if (entity != Entity{})
        m_data = entity;
}

Value::Value(List list) : m_data(std::make_shared<const List>(std::move(list))) {}

Value::Value(Record record) : m_data(std::make_shared<const Record>(std::move(record))) {}

const std::string& Value::text() const
{
    return orEmpty(as<std::string>());
}

const Value::List& Value::list() const
{
    return orEmpty(as<List>());
}

const Value::Record& Value::record() const
{
    return orEmpty(as<Record>());
}

const Value& Value::operator[](std::string_view name) const
{
    const auto found =
        std::ranges::find_if(record(), [name](const auto& field) { return sameName(field.first, name); });
    return orEmpty(found == record().end() ? nullptr : &found->second);
}

Value Value::with(const std::string& name, Value value) const
{
    Record fields = record();
    auto place = std::ranges::find_if(fields, [&](const auto& field) { return sameName(field.first, name); });
    if (place == fields.end())
        place = std::ranges::find_if(fields, [&](const auto& field) { return field.first > name; });
    else
        place = fields.erase(place);
    if (!value.isNothing())
        fields.emplace(place, name, std::move(value));
    return fields;
}

std::string Value::describe() const
{
    if (as<bool>())
        return flag() ? "true" : "false";
    if (as<std::int64_t>() || as<double>())
        return numberText(number());
    if (as<std::string>())
        return "the text " + inQuotes(text());
    if (as<Entity>())
        return "an entity";
    if (as<List>())
        return "a list";
    return as<Record>() ? "a record" : "nothing";
}

void Value::hashInto(Hasher& hasher) const
{
    hasher.add(m_data.index());
    if (as<bool>())
        hasher.add(flag());
    else if (as<std::int64_t>())
        hasher.add(integer());
    else if (as<double>())
        hasher.add(number());
    else if (as<std::string>())
        hasher.add(text());
    else if (as<Entity>())
        hasher.add(entity());
    else if (as<List>())
        hasher.add(list());
    for (const auto& [name, value] : record()) {
        hasher.add(name);
        hasher.add(value);
    }
}

bool Value::operator==(const Value& other) const
{
    if (m_data.index() != other.m_data.index())
        return false;
    return m_data == other.m_data || (as<List>() && list() == other.list()) ||
           (as<Record>() && record() == other.record());
}

} // namespace lapidary
