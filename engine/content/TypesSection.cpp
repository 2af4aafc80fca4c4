#include "content/TypesSection.h"

#include "content/CoreComponents.h"

namespace lapidary {
namespace {

using TypeKind = ValueType::Kind;

constexpr std::size_t maxFields = 64;
constexpr int deepestType = 8;

ValueType readType(const ValueReader& value, const Game& game, int depth, Variable::Scope* scope = nullptr);

std::vector<ValueType> readFields(const ValueReader& fields, const Game& game, int depth)
{
    std::vector<ValueType> parts;
    for (const ValueReader& field : fields.members()) {
        if (field.checkIdentifier())
            parts.push_back(readType(field, game, depth + 1));
    }
    return parts;
}

ValueType readBounded(ObjectReader& object, TypeKind kind)
{
    const auto bound = [&](const char* key, double fallback) {
        const ValueReader value = object.optional(key);
        const double number = value.exact(-maxSafeInteger, maxSafeInteger, fallback);
        if (kind == TypeKind::Integer && number != std::floor(number))
            value.fault("the bounds of an integer must be whole numbers");
        return number;
    };
    const double low = bound("min", -maxSafeInteger);
    const double high = bound("max", maxSafeInteger);
    if (low > high)
        object.fault(R"("min" must not be above "max")");
    return ValueType::of(kind, low, std::max(low, high));
}

ValueType readShape(ObjectReader& object, TypeKind kind, const Game& game, int depth)
{
    if (kind == TypeKind::Record)
        return ValueType::of(kind, 0, 0, readFields(object.required("fields"), game, depth));
    if (kind == TypeKind::List) {
        const int most = object.optional("max").integer(1, ValueType::maxEntries, ValueType::maxEntries);
        ValueType entry = readType(object.required("of"), game, depth + 1);
        entry.name.clear();
        return ValueType::of(kind, 0, most, {std::move(entry)});
    }
    if (kind == TypeKind::Integer || kind == TypeKind::Number || kind == TypeKind::Vector)
        return readBounded(object, kind);
    return ValueType::of(kind, 0, 0);
}

ValueType readType(const ValueReader& value, const Game& game, int depth, Variable::Scope* scope)
{

    const auto kindOf = [](const ValueReader& name) {
        return static_cast<TypeKind>(
            name.choice(ValueType::kindNames(), "type").value_or(static_cast<int>(TypeKind::Number)));
    };
    ValueType type = ValueType::of(TypeKind::Number, -maxSafeInteger, maxSafeInteger);
    if (depth > deepestType) {
        value.fault("types are nested deeper than the limit of " + std::to_string(deepestType));
    } else if (value.is(JsonValue::Kind::Object)) {
        value.object([&](ObjectReader& object) {
            type = readShape(object, kindOf(object.required("type")), game, depth);
            type.name = value.spelling();
            type.description = object["description"].text();
            type.initial = readValue(object["initial"], type, type.initial, game);
            if (scope)
                *scope = static_cast<Variable::Scope>(object["scope"].choice("scope"));
        });
    } else if (value.exists() && !value.is(JsonValue::Kind::String)) {
        value.fault(inQuotes(value.spelling()) +
                    R"( must be a type, such as "integer" or {"type": "integer", "initial": 3})");
    } else if (const TypeKind kind = kindOf(value); kind == TypeKind::List || kind == TypeKind::Record) {
        value.fault(
            R"(write a list as {"type": "list", "of": ...} and a record as {"type": "record", "fields": ...})");
    } else {
        type = ValueType::of(kind, -maxSafeInteger, maxSafeInteger);
    }
    type.name = value.spelling();
    return type;
}

const Schema& sharedTypeSchema();

Schema typeSchema()
{
    using namespace schema;
    const std::span kinds = ValueType::kindNames();
    const Schema detailed = object({
        key("type", choice(kinds), "What it holds.").needed(),
        key("description", text(), "A note for those who read the file."),
        key("initial", {}, "The value that it starts with."),
        key("min", number(), "The least value of a number or a vector."),
        key("max", number(), "The greatest value of a number or a vector, or the most entries of a list."),
        key("of", link("type", sharedTypeSchema), "The type of a list's entries. A list needs it."),
        key("fields", map(link("type", sharedTypeSchema), maxFields),
            "The types of a record's fields, by name. A record needs it."),
    });
    return either({choice(kinds.first(static_cast<std::size_t>(TypeKind::List))), detailed});
}

const Schema& sharedTypeSchema()
{
    static const Schema type = typeSchema();
    return type;
}

} // namespace

bool holdsEntity(const ValueType& type)
{
    return type.kind == TypeKind::Entity || std::ranges::any_of(type.parts, holdsEntity);
}

std::span<const std::string> expressionNames()
{
    static const std::vector<std::string> names{"self",  "player",   "phase",    "phaseSeconds", "seconds",
                                                "level", "math",     "string",   "table",        "game",
                                                "vars",  "tostring", "tonumber", "event"};
    return names;
}

void readVariables(const ValueReader& section, Game& game)
{
    for (const ValueReader& value : section.members()) {
        if (!value.checkIdentifier())
            continue;
        if (std::ranges::any_of(expressionNames(),
                                [&](const std::string& name) { return sameName(name, value.key()); }))
            value.fault("a variable cannot be called " + inQuotes(value.spelling()) +
                        ", which expressions already use");
        Variable variable;
        static_cast<ValueType&>(variable) = readType(value, game, 0, &variable.scope);
        if (variable.scope == Variable::Scope::Profile && holdsEntity(variable))
            value.fault("a variable of the profile cannot hold an entity, which belongs to one world");
        game.variables.add(std::move(variable));
    }
}

void readComponents(const ValueReader& section, Game& game)
{
    for (const ValueType& type : engineComponentTypes())
        game.components.add(type);
    for (const ValueReader& value : section.members()) {
        const std::string name = value.key();
        if (game.components.find(name) || name == "name" || name == "prefab" || name == "id") {
            value.fault("a component cannot be called " + inQuotes(name) + ", which the engine already uses");
        } else if (value.checkIdentifier()) {
            ValueType type = ValueType::of(TypeKind::Record, 0, 0, readFields(value, game, 0));
            type.name = value.spelling();
            game.components.add(std::move(type));
        }
    }
}

Value readValue(const ValueReader& given, const ValueType& type, const Value& base, const Game& game)
{
    if (!given.exists())
        return base;
    std::vector<TypeMismatch> mismatches;
    Value value = conform(type, given.value(), base, game, mismatches);
    for (const TypeMismatch& mismatch : mismatches)
        given.nearest(mismatch.path).fault(mismatch.cause);
    return value;
}

std::size_t readExpression(const ValueReader& value, Game& game)
{
    const bool bare = value.is(JsonValue::Kind::Boolean) || value.is(JsonValue::Kind::Number);
    if (value.is(JsonValue::Kind::String) && value.name().empty())
        value.fault("this expression is empty");
    game.expressions.push_back({{value.file(), value.line()}, bare ? value.literal() : value.text("false")});
    return game.expressions.size() - 1;
}

Schema variablesSchema()
{
    using namespace schema;
    Schema variable = typeSchema();
    variable.others.front().members.push_back(
        key("scope", choice(splitWords("level world profile")),
            "How long it is kept: until the level changes, with the saved world, or across all worlds.")
            .byDefault("world"));
    return map(variable, 4096);
}

Schema ownComponentsSchema()
{
    using namespace schema;
    return map(map(link("type", sharedTypeSchema), maxFields), 1024);
}

} // namespace lapidary
