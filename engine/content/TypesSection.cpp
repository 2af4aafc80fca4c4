#include "content/TypesSection.h"

#include "content/CoreComponents.h"

namespace lapidary {
namespace {

using TypeKind = ValueType::Kind;

constexpr std::size_t maxFields = 64;
constexpr int deepestType = 8;

/// A type as games write it.
struct TypeWord {
    const char* name;
    TypeKind kind;
    Catalog catalog = Catalog::None;
};

/// The last three cannot be written as a bare word.
constexpr auto typeWords = std::to_array<TypeWord>({{"boolean", TypeKind::Flag},
                                                    {"integer", TypeKind::Integer},
                                                    {"number", TypeKind::Number},
                                                    {"text", TypeKind::Text},
                                                    {"entity", TypeKind::Entity},
                                                    {"item", TypeKind::Item},
                                                    {"level", TypeKind::Text, Catalog::Level},
                                                    {"prefab", TypeKind::Text, Catalog::Prefab},
                                                    {"sound", TypeKind::Text, Catalog::Sound},
                                                    {"node", TypeKind::Text, Catalog::Node},
                                                    {"vector", TypeKind::Vector},
                                                    {"list", TypeKind::List},
                                                    {"map", TypeKind::Map},
                                                    {"record", TypeKind::Record}});

std::span<const std::string> typeNames()
{
    static const std::vector names = [] {
        std::vector<std::string> all;
        std::ranges::transform(typeWords, std::back_inserter(all), &TypeWord::name);
        return all;
    }();
    return names;
}

TypeWord readTypeWord(const ValueReader& name)
{
    const std::optional index = name.choice(typeNames(), "type");
    return index ? typeWords[*index] : TypeWord{"number", TypeKind::Number};
}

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
    if (kind == TypeKind::List || kind == TypeKind::Map) {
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
    ValueType type = ValueType::of(TypeKind::Number, -maxSafeInteger, maxSafeInteger);
    if (depth > deepestType) {
        value.fault("types are nested deeper than the limit of " + std::to_string(deepestType));
    } else if (value.is(JsonValue::Kind::Object)) {
        value.object([&](ObjectReader& object) {
            const TypeWord word = readTypeWord(object.required("type"));
            type = readShape(object, word.kind, game, depth);
            type.catalog = word.catalog;
            type.name = value.spelling();
            type.description = object["description"].text();
            type.initial = readValue(object["initial"], type, type.initial, game);
            if (scope)
                *scope = static_cast<Variable::Scope>(object["scope"].choice("scope"));
        });
    } else if (value.exists() && !value.is(JsonValue::Kind::String)) {
        value.fault(inQuotes(value.spelling()) +
                    R"( must be a type, such as "integer" or {"type": "integer", "initial": 3})");
    } else if (const TypeWord word = readTypeWord(value); word.kind >= TypeKind::List) {
        value.fault(R"(write a list as {"type": "list", "of": ...}, a map as {"type": "map", "of": ...}, )"
                    R"(and a record as {"type": "record", "fields": ...})");
    } else {
        type = ValueType::of(word.kind, -maxSafeInteger, maxSafeInteger);
        type.catalog = word.catalog;
    }
    type.name = value.spelling();
    return type;
}

const Schema& sharedTypeSchema();

Schema typeSchema()
{
    using namespace schema;
    const std::span kinds = typeNames();
    const Schema detailed = object({
        key("type", choice(kinds), "What it holds.").needed(),
        key("description", text(), "A note for those who read the file."),
        key("initial", {}, "The value that it starts with."),
        key("min", number(), "The least value of a number or a vector."),
        key("max", number(),
            "The greatest value of a number or a vector, or the most entries of a list or a map."),
        key("of", link("type", sharedTypeSchema),
            "The type of the entries of a list or a map, which need it."),
        key("fields", map(link("type", sharedTypeSchema), maxFields),
            "The types of a record's fields, by name. A record needs it."),
    });
    return either({choice(kinds.first(kinds.size() - 3)), detailed});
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

std::string typeNameOf(const ValueType& type)
{
    const auto* word = std::ranges::find_if(
        typeWords, [&](const TypeWord& one) { return one.kind == type.kind && one.catalog == type.catalog; });
    return word == typeWords.end() ? nounOf(type.catalog) : word->name;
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
    const std::vector declared = section.members();
    for (ValueType type : engineComponentTypes()) {
        if (std::ranges::count(yieldingComponents, type.name) > 0 &&
            std::ranges::count(declared, type.name, &ValueReader::key) > 0)
            type.name = '#' + type.name;
        game.components.add(std::move(type));
    }
    for (const ValueReader& value : declared) {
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
