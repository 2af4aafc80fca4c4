#include "authoring/data/JsonOfValue.h"

#include "authoring/document/Forms.h"

#include <algorithm>

namespace lapidary {

std::string jsonOfValue(const Value& value)
{
    std::vector<std::string> parts;
    if (value.as<Value::Record>() &&
        (value.record().size() != 3 || value["x"].isNothing() || value["z"].isNothing())) {
        for (const auto& [name, field] : value.record())
            parts.push_back(jsonString(name) + ": " + jsonOfValue(field));
        return "{ " + joined(parts, ", ") + " }";
    }
    if (value.as<Value::Record>() || value.as<Value::List>()) {
        std::ranges::transform(value.as<Value::List>() ? value.list()
                                                       : Value::List{value["x"], value["y"], value["z"]},
                               std::back_inserter(parts), jsonOfValue);
        return '[' + joined(parts, ", ") + ']';
    }
    if (value.as<bool>())
        return value.flag() ? "true" : "false";
    return value.as<std::string>() ? jsonString(value.text()) : plainNumber(value.number());
}

std::string plainestJson(const Schema& declared)
{
    if (!declared.fallback.isNothing())
        return jsonOfValue(declared.fallback);
    const Schema& schema = declared.resolved();
    std::vector<std::string> parts;
    switch (schema.kind) {
    case Schema::Kind::Flag:
        return "false";
    case Schema::Kind::Integer:
    case Schema::Kind::Number:
        return plainNumber(std::clamp(0.0, schema.low, schema.high));
    case Schema::Kind::List:
        // A list that holds lists of its own kind would never end.
        if (!declared.link)
            parts.assign(schema.minEntries,
                         schema.entries.empty() ? "0" : plainestJson(schema.entries.front()));
        return '[' + joined(parts, ", ") + ']';
    case Schema::Kind::Object:
        for (const Schema& field : schema.members) {
            if (field.required)
                parts.push_back(jsonString(field.name) + ": " + plainestJson(field));
        }
        return parts.empty() ? "{}" : "{ " + joined(parts, ", ") + " }";
    default:
        return jsonString(schema.choices.empty() ? "" : schema.choices.front());
    }
}

} // namespace lapidary
