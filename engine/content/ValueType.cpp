#include "content/ValueType.h"

#include "content/Game.h"

#include <cmath>

namespace lapidary {
namespace {

using TypeKind = ValueType::Kind;

class Conformer {
public:
    Conformer(const ValueType& root, const Game& game, std::vector<TypeMismatch>& mismatches)
        : m_root(root), m_game(game), m_mismatches(mismatches)
    {
    }

    Value value(const ValueType& type, const Value& given, const Value& base)
    {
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
            return list(type, given, base);
        default:
            return record(type, given, base);
        }
    }

private:
    Value reject(const std::string& wanted, const Value& given, const Value& base, bool clamped = false)
    {
        std::string name = m_root.name;
        for (const std::string& step : m_path)
            name += (name.empty() ? "" : ".") + step;
        m_mismatches.push_back(
            {m_path, inQuotes(name) + " must be " + wanted + ", not " + given.describe(), clamped});
        return base;
    }

    Value part(std::string step, const ValueType& type, const Value& given, const Value& base)
    {
        m_path.push_back(std::move(step));
        Value result = value(type, given, base);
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

    Value list(const ValueType& type, const Value& given, const Value& base)
    {
        if (!given.as<Value::List>())
            return reject("a list", given, base);
        if (static_cast<double>(given.list().size()) > type.high)
            return reject("a list of at most " + numberText(type.high) + " entries",
                          Value(std::ssize(given.list())), base);
        const ValueType& entry = type.parts.front();
        Value::List entries;
        for (const Value& one : given.list()) {
            entries.push_back(one.isNothing()
                                  ? entry.initial
                                  : part(std::to_string(entries.size() + 1), entry, one, entry.initial));
        }
        return entries;
    }

    Value record(const ValueType& type, const Value& given, const Value& base)
    {
        const Value::List& listed = given.list();
        const bool isTriple = type.kind == TypeKind::Vector && listed.size() == 3;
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
            fields.emplace_back(field.name,
                                value.isNothing() ? before : part(field.name, field, value, before));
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

    const ValueType& m_root;
    const Game& m_game;
    std::vector<TypeMismatch>& m_mismatches;
    std::vector<std::string> m_path;
};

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
    if (kind == TypeKind::List)
        type.high = std::min<double>(high, maxEntries);
    if (kind == TypeKind::Vector) {
        for (const char* axis : {"x", "y", "z"})
            type.parts.emplace_back(of(TypeKind::Number, low, high)).name = axis;
    }
    type.initial = plainestOf(type);
    return type;
}

const ValueType& ValueType::field(std::string_view fieldName) const
{
    for (const ValueType& part : parts) {
        if (sameName(part.name, fieldName))
            return part;
    }
    std::vector<std::string> names;
    std::ranges::transform(parts, std::back_inserter(names), &ValueType::name);
    throw Error(noSuch(name.empty() ? "field" : "field of " + name + " called", fieldName, names));
}

Value conform(const ValueType& type, const Value& given, const Value& base, const Game& game,
              std::vector<TypeMismatch>& mismatches)
{
    return Conformer(type, game, mismatches).value(type, given, base);
}

Value conform(const ValueType& type, const Value& given, const Value& base, const Game& game)
{
    std::vector<TypeMismatch> mismatches;
    Value result = conform(type, given, base, game, mismatches);
    if (const auto wrong = std::ranges::find(mismatches, false, &TypeMismatch::clamped);
        wrong != mismatches.end())
        throw Error(wrong->cause);
    return result;
}

} // namespace lapidary
