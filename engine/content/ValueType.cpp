#include "content/ValueType.h"

#include "content/Game.h"

#include "content/Colours.h"
#include <cmath>

namespace lapidary {
namespace {

using TypeKind = ValueType::Kind;

class Conformer {
public:
    /// Messages call the value by the names of `owner`, unless that is null, and of `root`.
    Conformer(const ValueType* owner, const ValueType& root, const Game& game,
              std::vector<TypeMismatch>& mismatches)
        : m_owner(owner), m_root(root), m_game(game), m_mismatches(mismatches)
    {
    }

    /// `known` is nothing, or a value that conforms already.
    Value value(const ValueType& type, const Value& given, const Value& base, const Value& known)
    {
        if ((type.orEntity && given.as<Entity>()) ||
            (type.orText && given.as<std::string>() && given.text().size() <= ValueType::maxTextBytes))
            return given;
        if (type.orNumber && (given.as<double>() || given.as<std::int64_t>()))
            return record(type, Value::List(3, given), base, known);
        switch (type.kind) {
        case TypeKind::Flag:
            return given.as<bool>() ? given : reject("true or false", given, base);
        case TypeKind::Integer:
        case TypeKind::Number:
            return number(type, given, base);
        case TypeKind::Text:
            if (given.text().size() > ValueType::maxTextBytes)
                return reject("text of at most " + std::to_string(ValueType::maxTextBytes) + " bytes", given,
                              base);
            return given.as<std::string>() ? text(type, given, base) : reject("text", given, base);
        case TypeKind::Entity:
            if (given == false)
                return {}; // a record cannot clear a field by leaving it out
            return given.as<Entity>() || given.isNothing() ? given : reject("an entity", given, base);
        case TypeKind::Item:
            return item(given, base);
        case TypeKind::List:
            return list(type, given, base, known);
        case TypeKind::Map:
            return map(type, given, base, known);
        default:
            return record(type, given, base, known);
        }
    }

private:
    [[nodiscard]] std::string owner() const { return m_owner ? m_owner->name + '.' : ""; }

    Value reject(const std::string& wanted, const Value& given, const Value& base, bool clamped = false)
    {
        std::string name = owner() + m_root.name;
        for (const std::string& step : m_path)
            name += (name.empty() ? "" : ".") + step;
        m_mismatches.push_back(
            {m_path, inQuotes(name) + " must be " + wanted + ", not " + given.describe(), clamped});
        return base;
    }

    Value part(std::string step, const ValueType& type, const Value& given, const Value& base,
               const Value& known)
    {
        m_path.push_back(std::move(step));
        Value result = value(type, given, base, known);
        m_path.pop_back();
        return result;
    }

    Value number(const ValueType& type, const Value& given, const Value& base)
    {
        const bool whole = type.kind == TypeKind::Integer;
        const double number = given.number();
        const bool fits = (given.as<double>() || given.as<std::int64_t>()) && std::isfinite(number) &&
                          (!whole || number == std::floor(number));
        if (!fits)
            return reject(whole ? "a whole number" : "a number", given, base);
        const double held = std::clamp(number, type.low, type.high) + 0.0; // without a negative zero
        Value result = whole ? Value(static_cast<std::int64_t>(held)) : Value(held);
        if (held == number)
            return result;
        return reject((held < number ? "at most " : "at least ") + numberText(held), given, result, true);
    }

    Value text(const ValueType& type, const Value& given, const Value& base)
    {
        try {
            if (type.catalog != Catalog::None)
                return nameIn(type.catalog, numberIn(type.catalog, given.text(), m_game), m_game);
            const auto choice = std::ranges::find_if(
                type.choices, [&](const std::string& name) { return sameName(name, given.text()); });
            if (choice == type.choices.end() && !type.choices.empty())
                throw Error(noSuch(type.name, given.text(), type.choices));
            return type.choices.empty() ? given : *choice;
        } catch (const Error& error) {
            m_mismatches.push_back({m_path, error.what()});
            return base;
        }
    }

    Value item(const Value& given, const Value& base)
    {
        if (!given.as<std::string>())
            return reject("the name of an item", given, base);
        if (given.text().empty() || sameName(given.text(), "air"))
            return "";
        if (const ItemType* type = m_game.items.find(given.text()))
            return type->name;
        m_mismatches.push_back({m_path, noSuch("item", given.text(), m_game.items.names())});
        return base;
    }

    Value list(const ValueType& type, const Value& given, const Value& base, const Value& known)
    {
        if (!given.isList())
            return reject(type.orText ? "a name or a list" : "a list", given, base);
        if (static_cast<double>(given.size()) > type.high)
            return rejectSize("list", type, given, base);
        const ValueType& entry = type.parts.front();
        Value::ListEdits edits;
        given.forEachNewEntry(known, [&](std::size_t index, const Value& one) {
            edits.emplace_back(index, one.isNothing() ? entry.initial
                                                      : part(std::to_string(index + 1), entry, one,
                                                             entry.initial, known.at(index)));
        });
        return given.withEntries(given.size(), edits);
    }

    Value map(const ValueType& type, const Value& given, const Value& base, const Value& known)
    {
        if (given == Value::List())
            return Value::Record(); // Lua cannot tell an empty map from an empty list
        if (!given.isRecord())
            return reject("a map, whose keys are text", given, base);
        if (static_cast<double>(given.size()) > type.high)
            return rejectSize("map", type, given, base);
        const ValueType& entry = type.parts.front();
        Value::Record edits;
        given.forEachNewKey(known, [&](const std::string& key, const Value& one) {
            edits.emplace_back(key, key.size() > ValueType::maxTextBytes
                                        ? reject("a map whose keys have at most " +
                                                     std::to_string(ValueType::maxTextBytes) + " bytes",
                                                 Value(std::ssize(key)), {})
                                        : part(key, entry, one, entry.initial, known.entry(key)));
        });
        return given.withKeys(edits);
    }

    Value rejectSize(const std::string& noun, const ValueType& type, const Value& given, const Value& base)
    {
        return reject("a " + noun + " of at most " + numberText(type.high) + " entries",
                      static_cast<std::int64_t>(given.size()), base);
    }

    Value record(const ValueType& type, const Value& given, const Value& base, const Value& known)
    {
        if (type.isColour && given.as<std::string>()) {
            const std::optional colour = colourOfText(given.text());
            return colour ? Value::Record{{"x", (*colour)[0]}, {"y", (*colour)[1]}, {"z", (*colour)[2]}}
                          : reject("a colour, as #rrggbb or as red, green and blue", given, base);
        }
        const Value::List& listed = given.list();
        const bool isTriple = type.kind == TypeKind::Vector && listed.size() == 3;
        if (type.kind == TypeKind::Vector && !isTriple && !listed.empty())
            return reject("three numbers", static_cast<std::int64_t>(listed.size()), base);
        // Lua cannot tell an empty record from an empty list.
        if (!given.as<Value::Record>() && !isTriple && !(given.as<Value::List>() && listed.empty()))
            return reject(type.kind == TypeKind::Vector ? "three numbers: x, y and z" : "a record", given,
                          base);

        for (const auto& field : given.record())
            checkName(type, field.first);
        Value::Record fields;
        fields.reserve(type.parts.size());
        for (const ValueType& field : type.parts) {
            const Value& value = isTriple ? listed[fields.size()] : given[field.name];
            const Value& before = base[field.name];
            fields.emplace_back(field.name, value.isNothing()
                                                ? before
                                                : part(field.name, field, value, before, known[field.name]));
        }
        return fields;
    }

    void checkName(const ValueType& type, const std::string& name)
    {
        try {
            static_cast<void>(type.field(name));
        } catch (const Error& error) {
            m_mismatches.push_back({m_path, error.what()});
            m_mismatches.back().path.push_back(name);
        }
    }

    const ValueType* m_owner;
    const ValueType& m_root;
    const Game& m_game;
    std::vector<TypeMismatch>& m_mismatches;
    std::vector<std::string> m_path;
};

Value conformOrThrow(const ValueType* owner, const ValueType& type, const Value& given, const Value& base,
                     const Value& known, const Game& game)
{
    std::vector<TypeMismatch> mismatches;
    Value result = Conformer(owner, type, game, mismatches).value(type, given, base, known);
    if (const auto wrong = std::ranges::find(mismatches, false, &TypeMismatch::clamped);
        wrong != mismatches.end())
        throw Error(wrong->cause);
    return result;
}

Value plainestOf(const ValueType& type)
{
    const double least = std::clamp(0.0, type.low, type.high);
    switch (type.kind) {
    case TypeKind::Flag:
        return false;
    case TypeKind::Integer:
        return static_cast<std::int64_t>(least);
    case TypeKind::Number:
        return least;
    case TypeKind::Text:
    case TypeKind::Item:
        return "";
    case TypeKind::Entity:
        return {};
    case TypeKind::List:
        return Value::List();
    case TypeKind::Map:
        return Value::Record();
    default:
        Value::Record fields;
        for (const ValueType& field : type.parts)
            fields.emplace_back(field.name, field.initial);
        return fields;
    }
}

} // namespace

ValueType ValueType::of(TypeKind kind, double low, double high, std::vector<ValueType> parts)
{
    ValueType type{.kind = kind, .low = low, .high = high, .parts = std::move(parts)};
    if (type.hasEntries())
        type.high = std::min<double>(high, maxEntries);
    if (kind == TypeKind::Vector) {
        for (const char* axis : {"x", "y", "z"})
            type.parts.emplace_back(of(TypeKind::Number, low, high)).name = axis;
    }
    type.initial = plainestOf(type);
    return type;
}

std::size_t ValueType::indexOf(std::string_view fieldName) const
{
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (parts[index].name == fieldName || sameName(parts[index].name, fieldName))
            return index;
    }
    std::vector<std::string> names;
    std::ranges::transform(parts, std::back_inserter(names), &ValueType::name);
    throw Error(noSuch(name.empty() ? "field" : "field of " + name + " called", fieldName, names));
}

Value conform(const ValueType& type, const Value& given, const Value& base, const Game& game,
              std::vector<TypeMismatch>& mismatches)
{
    return Conformer(nullptr, type, game, mismatches).value(type, given, base, {});
}

Value conform(const ValueType& type, const Value& given, const Value& base, const Game& game)
{
    return conformOrThrow(nullptr, type, given, base, {}, game);
}

Value conformEdit(const ValueType& type, const Value& given, const Value& before, const Game& game)
{
    return conformOrThrow(nullptr, type, given, type.initial, before, game);
}

Value conformField(const ValueType& record, std::size_t field, const Value& given, const Value& before,
                   const Game& game)
{
    return conformOrThrow(&record, record.parts[field], given, before, before, game);
}

} // namespace lapidary
