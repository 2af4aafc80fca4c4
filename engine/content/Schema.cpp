#include "content/Schema.h"

#include "content/ValueType.h"
#include "content/timelines/Elements.h"
#include "core/Text.h"

#include <algorithm>
#include <stdexcept>

namespace lapidary {

namespace {

bool fits(Schema::Kind kind, JsonValue::Kind given)
{
    using enum Schema::Kind;
    constexpr std::array kinds{Null, Flag, Number, Text, List, Object};
    return (kind == Integer ? Number : kind) == kinds[static_cast<std::size_t>(given)];
}

Schema shapeOf(const ValueType& type, const Value& base)
{
    using namespace schema;
    std::vector<Schema> parts;
    for (const ValueType& part : type.parts)
        parts.push_back(ofType(part, type.hasEntries() ? part.initial : base[part.name]));
    switch (type.kind) {
    case ValueType::Kind::Flag:
        return flag();
    case ValueType::Kind::Integer:
        return integer(type.low, type.high);
    case ValueType::Kind::Number:
        return number(type.low, type.high);
    case ValueType::Kind::Text:
        if (!type.choices.empty())
            return choice(type.choices);
        return isColourField(type.name) ? colour()
                                        : text(type.catalog == Catalog::None ? "" : nounOf(type.catalog));
    case ValueType::Kind::Entity:
        // Only rules can name an entity.
        return {.kind = Schema::Kind::Null, .typeName = "entity"};
    case ValueType::Kind::Item:
        return text("item");
    case ValueType::Kind::Vector:
        return either({list(number(type.low, type.high), 3, 3), object(std::move(parts))}).called("vector");
    case ValueType::Kind::List:
        return list(either({std::move(parts.front()), {.kind = Schema::Kind::Null}}),
                    static_cast<std::size_t>(type.high));
    case ValueType::Kind::Map:
        return map(std::move(parts.front()), static_cast<std::size_t>(type.high));
    default:
        return object(std::move(parts));
    }
}

} // namespace

const Schema* Schema::formOf(const JsonValue* value) const
{
    const Schema& first = resolved();
    if (!value || fits(first.kind, value->kind))
        return &first;
    const auto other = std::ranges::find_if(
        first.others, [value](const Schema& form) { return fits(form.kind, value->kind); });
    return other == first.others.end() ? nullptr : &*other;
}

const Schema* Schema::member(std::string_view key) const
{
    const Schema& first = resolved();
    const auto found =
        std::ranges::find_if(first.members, [key](const Schema& one) { return sameName(one.name, key); });
    if (found != first.members.end())
        return &*found;
    for (const Schema& form : first.others) {
        if (const Schema* inForm = form.member(key))
            return inForm;
    }
    return nullptr;
}

Schema& Schema::at(std::string_view key)
{
    return members.at(
        static_cast<std::size_t>(std::ranges::find(members, key, &Schema::name) - members.begin()));
}

Schema& Schema::needed()
{
    required = true;
    fallback = {};
    return *this;
}

Schema& Schema::byDefault(Value value)
{
    fallback = std::move(value);
    return *this;
}

Schema& Schema::defaultingTo(std::string key)
{
    defaultText = "as `" + key + '`';
    sameAs = std::move(key);
    return *this;
}

Schema& Schema::derived(std::string inWords, Derive function)
{
    defaultText = std::move(inWords);
    derive = function;
    return *this;
}

Schema& Schema::called(std::string type)
{
    typeName = std::move(type);
    return *this;
}

Schema& Schema::after(std::vector<Schema> keys)
{
    members.insert(members.begin(), std::make_move_iterator(keys.begin()),
                   std::make_move_iterator(keys.end()));
    return *this;
}

const JsonValue* memberOf(const JsonValue& object, std::string_view key)
{
    const auto found = std::ranges::find_if(
        object.children, [key](const JsonValue& member) { return sameName(member.key, key); });
    return found == object.children.end() ? nullptr : &*found;
}

std::string labelFromName(std::string_view name)
{
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::string label;
    for (const char letter : name.substr(name.rfind('/') + 1)) {
        if (!label.empty() && isSmall(label.back()) && letter >= 'A' && letter <= 'Z')
            label += " " + lowerCase({&letter, 1});
        else
            label += letter == '_' ? ' ' : letter;
    }
    if (!label.empty() && isSmall(label.front()))
        label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

namespace schema {

Schema flag()
{
    return {.kind = Schema::Kind::Flag};
}

Schema integer(double low, double high)
{
    return {.kind = Schema::Kind::Integer, .low = low, .high = high};
}

Schema number(double low, double high)
{
    return {.kind = Schema::Kind::Number, .low = low, .high = high};
}

Schema text(std::string type)
{
    return {.kind = Schema::Kind::Text, .typeName = std::move(type)};
}

Schema choice(std::span<const std::string> names)
{
    return {.kind = Schema::Kind::Text, .choices = {names.begin(), names.end()}};
}

Schema colour()
{
    return {
        .kind = Schema::Kind::Text, .typeName = "colour", .pattern = "^#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"};
}

Schema expression()
{
    return either({text(), number(), flag()}).called("Lua expression");
}

Schema seed()
{
    return either({text(), integer()}).called("seed");
}

Schema vector()
{
    return ofType(ValueType::of(ValueType::Kind::Vector, -maxSafeInteger, maxSafeInteger), {});
}

Schema list(Schema entry, std::size_t maxEntries, std::size_t minEntries)
{
    Schema whole{.kind = Schema::Kind::List, .minEntries = minEntries, .maxEntries = maxEntries};
    whole.entries.push_back(std::move(entry));
    return whole;
}

Schema map(Schema value, std::size_t maxEntries)
{
    Schema whole{.kind = Schema::Kind::Object, .maxEntries = maxEntries};
    whole.entries.push_back(std::move(value));
    return whole;
}

Schema object(std::vector<Schema> keys)
{
    return {.kind = Schema::Kind::Object, .members = std::move(keys)};
}

Schema either(std::vector<Schema> forms)
{
    Schema first = std::move(forms.front());
    first.others.insert(first.others.end(), std::make_move_iterator(forms.begin() + 1),
                        std::make_move_iterator(forms.end()));
    return first;
}

Schema link(std::string type, const Schema& (*declaration)())
{
    return {.typeName = std::move(type), .link = declaration};
}

Schema key(std::string name, Schema value, std::string description)
{
    value.name = std::move(name);
    value.description = std::move(description);
    return value;
}

Schema label()
{
    return key("label", text(), "The name that players see.")
        .derived("from the name",
                 [](const JsonValue& owner) -> Value { return labelFromName(lowerCase(owner.key)); });
}

Schema ofType(const ValueType& type, const Value& base)
{
    Schema whole = key(type.name, type.orText ? either({text(), shapeOf(type, base)}) : shapeOf(type, base),
                       type.description);
    if (type.orNumber) {
        whole.typeName.clear();
        whole.others.push_back(number(type.low, type.high));
    }
    if (type.kind != ValueType::Kind::Record)
        whole.fallback = base;
    if (type.isColour) {
        whole.others.insert(whole.others.begin(), list(number(type.low, type.high), 3, 3));
        Schema asText = key(type.name, colour(), type.description).byDefault(colourText(base));
        asText.others = std::move(whole.others);
        return asText;
    }
    for (Schema& member : whole.members) {
        const ValueType& field = type.field(member.name);
        if (field.required)
            member.needed();
        if (!field.sameAs.empty())
            member.defaultingTo(field.sameAs);
    }
    return whole;
}

} // namespace schema

} // namespace lapidary
