#include "core/Value.h"

#include "core/Hasher.h"
#include "core/LongValues.h"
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

const Value::List* Value::flattened(const List* /*type*/) const
{
    return tree<LongList>() ? &tree<LongList>()->flat() : nullptr;
}

const Value::Record* Value::flattened(const Record* /*type*/) const
{
    return tree<LongMap>() ? &tree<LongMap>()->flat() : nullptr;
}

std::size_t Value::size() const
{
    if (const auto* entries = tree<LongList>())
        return entries->rows().size();
    return tree<LongMap>() ? tree<LongMap>()->size() : list().size() + record().size();
}

const Value& Value::at(std::size_t index) const
{
    if (!isList() || index >= size())
        return orEmpty<Value>(nullptr);
    return tree<LongList>() ? tree<LongList>()->rows()[index] : list()[index];
}

const Value& Value::entry(std::string_view key) const
{
    if (const auto* entries = tree<LongMap>())
        return entries->entry(key);
    const auto found = std::ranges::find(record(), key, &Record::value_type::first);
    return orEmpty(found == record().end() ? nullptr : &found->second);
}

Value Value::withEntries(std::size_t size, const ListEdits& edits) const
{
    const bool isLong = size > maxShort;
    if (size == this->size() && isLong == isTree() &&
        std::ranges::all_of(edits, [this](const auto& edit) { return at(edit.first) == edit.second; }))
        return *this;
    Value result;
    if (isLong && tree<LongList>()) {
        result.m_data = std::make_shared<const LongList>(*tree<LongList>(), size, edits);
        return result;
    }
    List entries(size);
    for (std::size_t index = 0; index < size; ++index)
        entries[index] = at(index);
    for (const auto& [index, value] : edits)
        entries[index] = value;
    if (!isLong)
        return entries;
    result.m_data = std::make_shared<const LongList>(entries);
    return result;
}

Value Value::withKeys(const Record& edits) const
{
    Value result = *this;
    if (const auto* before = tree<LongMap>()) {
        if (!edits.empty())
            result.m_data = std::make_shared<const LongMap>(*before, edits);
        if (result.size() > maxShort && !result.tree<LongMap>()->isCrowded())
            return result;
    }
    Record entries = editedMap(result.record(), isTree() ? Record() : edits);
    if (entries.size() <= maxShort)
        return entries;
    result.m_data = std::make_shared<const LongMap>(entries);
    return result;
}

void Value::forEachNewEntry(const Value& before,
                            const std::function<void(std::size_t, const Value&)>& visit) const
{
    const std::size_t shared = before.isList() ? std::min(size(), before.size()) : 0;
    const bool areTrees = tree<LongList>() && before.tree<LongList>();
    if (areTrees) {
        tree<LongList>()->rows().forEachChange(
            before.tree<LongList>()->rows(),
            [&](std::size_t index, const Value&, const Value& value) { visit(index, value); });
    }
    for (std::size_t index = areTrees ? shared : 0; index < size(); ++index) {
        if (index >= shared || at(index) != before.at(index))
            visit(index, at(index));
    }
}

void Value::forEachNewKey(const Value& before,
                          const std::function<void(const std::string&, const Value&)>& visit) const
{
    const auto* now = tree<LongMap>();
    const auto* was = before.tree<LongMap>();
    Record candidates;
    const bool sharesBuckets = now && was && now->buckets().size() == was->buckets().size();
    if (sharesBuckets) {
        now->buckets().forEachChange(was->buckets(), [&](std::size_t, const Value&, const Value& bucket) {
            std::ranges::copy(bucket.record(), std::back_inserter(candidates));
        });
        std::ranges::sort(candidates, {}, &Record::value_type::first);
    }
    for (const auto& [key, value] : sharesBuckets ? candidates : record()) {
        if (value != before.entry(key))
            visit(key, value);
    }
}

Value Value::withEntitiesReplaced(const std::map<Entity, Entity>& moved) const
{
    if (moved.empty())
        return *this;
    if (isList()) {
        List entries = list();
        for (Value& entry : entries)
            entry = entry.withEntitiesReplaced(moved);
        return entries;
    }
    if (isRecord()) {
        Record fields = record();
        for (auto& field : fields)
            field.second = field.second.withEntitiesReplaced(moved);
        return fields;
    }
    const auto found = as<Entity>() ? moved.find(entity()) : moved.end();
    return found == moved.end() ? *this : found->second;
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
    if (isList())
        return "a list";
    return isRecord() ? "a record" : "nothing";
}

void Value::hashInto(Hasher& hasher) const
{
    if ((isList() || isRecord()) && size() > maxShort) {
        hasher.add(size());
        if (isList())
            hasher.add(isTree() ? tree<LongList>()->hash() : LongList::hashOf(list()));
        else
            hasher.add(isTree() ? tree<LongMap>()->hash() : LongMap::hashOf(record()));
        return;
    }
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
    if (m_data == other.m_data)
        return true;
    if (!(isList() && other.isList()) && !(isRecord() && other.isRecord()))
        return false;
    if (size() != other.size())
        return false;
    if (!isTree() || !other.isTree())
        return list() == other.list() && record() == other.record();
    bool isSame = Hasher::of(*this) == Hasher::of(other);
    const auto differs = [&](const auto&, const Value&) { isSame = false; };
    if (isSame && isList())
        forEachNewEntry(other, differs);
    else if (isSame)
        forEachNewKey(other, differs);
    return isSame;
}

} // namespace lapidary
