#include "storage/updates/Conversion.h"

#include "content/Game.h"
#include "tiles/TiledNode.h"

#include <cmath>

namespace lapidary {
namespace {

std::optional<double> asNumber(const Value& value)
{
    if (value.as<bool>())
        return value.flag() ? 1 : 0;
    if (value.as<std::string>())
        return parseNumber(value.text());
    return value.as<double>() || value.as<std::int64_t>() ? std::optional(value.number()) : std::nullopt;
}

/// The value as the kind that the type has, or unchanged if it has no such form.
Value coerced(const ValueType& type, const Value& value)
{
    using enum ValueType::Kind;
    const std::optional number = asNumber(value);
    if (type.kind == Flag && (value == "true" || value == "false"))
        return value == "true";
    if (!number)
        return value;
    if (type.kind == Flag)
        return *number != 0;
    if (type.kind == Integer || type.kind == Number)
        return type.kind == Integer ? std::round(*number) : *number;
    return type.kind == Text && !value.as<std::string>() ? value.describe() : value;
}

std::optional<Value> convertList(const ValueType& type, const Value& stored, const Game& game)
{
    const ValueType& entryType = type.parts.front();
    const std::span given = stored.as<Value::List>() ? stored.list() : std::span(&stored, 1);
    Value::List entries;
    bool isOfUse = given.empty();
    for (const Value& entry : given.first(std::min(given.size(), static_cast<std::size_t>(type.high)))) {
        const std::optional converted = convertValue(entryType, entry, entryType.initial, game);
        isOfUse = isOfUse || converted;
        entries.push_back(converted.value_or(entryType.initial));
    }
    return isOfUse ? std::optional<Value>(std::move(entries)) : std::nullopt;
}

std::optional<Value> convertMap(const ValueType& type, const Value& stored, const Game& game)
{
    const ValueType& entryType = type.parts.front();
    const std::span given = stored.record();
    Value::Record entries;
    bool isOfUse = given.empty() && (stored.isRecord() || stored == Value::List());
    for (const auto& [key, entry] :
         given.first(std::min(given.size(), static_cast<std::size_t>(type.high)))) {
        const std::optional converted = convertValue(entryType, entry, entryType.initial, game);
        isOfUse = isOfUse || converted;
        entries.emplace_back(key, converted.value_or(entryType.initial));
    }
    return isOfUse ? std::optional(Value().withKeys(entries)) : std::nullopt;
}

std::optional<Value> convertRecord(const ValueType& type, const Value& stored, const Value& fallback,
                                   const Game& game)
{
    const bool isTriple = type.kind == ValueType::Kind::Vector && stored.list().size() == 3;
    if (!isTriple && !stored.as<Value::Record>())
        return std::nullopt;
    Value::Record fields;
    for (const ValueType& field : type.parts) {
        const Value& given = isTriple ? stored.list()[fields.size()] : stored[field.name];
        const Value& otherwise = fallback[field.name];
        fields.emplace_back(field.name, convertValue(field, given, otherwise, game).value_or(otherwise));
    }
    return fields;
}

} // namespace

std::optional<Value> convertValue(const ValueType& type, const Value& stored, const Value& fallback,
                                  const Game& game)
{
    if (type.kind == ValueType::Kind::List)
        return convertList(type, stored, game);
    if (stored.list().size() == 1)
        return convertValue(type, stored.list().front(), fallback, game);
    if (type.kind == ValueType::Kind::Map)
        return convertMap(type, stored, game);
    if (type.kind == ValueType::Kind::Record || type.kind == ValueType::Kind::Vector)
        return convertRecord(type, stored, fallback, game);
    std::vector<TypeMismatch> mismatches;
    const Value value = conform(type, coerced(type, stored), fallback, game, mismatches);
    return std::ranges::all_of(mismatches, &TypeMismatch::clamped) ? std::optional(value) : std::nullopt;
}

std::string mismatchOf(const ValueType& type, const Value& value, const Game& game)
{
    std::vector<TypeMismatch> mismatches;
    static_cast<void>(conform(type, value, type.initial, game, mismatches));
    return mismatches.empty() ? "" : mismatches.front().cause;
}

} // namespace lapidary
