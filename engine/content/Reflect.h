#pragma once

#include "content/Game.h"

#include <utility>

/// Between a struct that lists its `fields()` and a Value. Blocks and items go by name, so that a value means
/// the same after the game has changed.

namespace lapidary {

template <typename T>
inline constexpr bool isTriple = std::is_same_v<T, Vec3> || std::is_same_v<T, BlockPos>;
template <typename T>
concept Listed = requires(T list) { list.emplace_back(); };

template <typename T>
concept Referring = requires { T::catalog; };

/// A struct that holds its `value` as it was given, and whose `valueType()` says what that may be.
template <typename T>
concept Loose = requires { T::valueType(); };

/// An enum whose values have names.
template <typename T>
concept Chosen = std::is_enum_v<T> && requires(T value) { choicesOf(value); };

template <typename T>
[[nodiscard]] Value toValue(const T& from, const Game& game)
{
    if constexpr (std::is_same_v<T, ItemId>) {
        return from == ItemId::None ? "" : game.items[from].name;
    } else if constexpr (std::is_same_v<T, BlockState>) {
        return game.blocks.describe(from);
    } else if constexpr (Loose<T>) {
        return from.value;
    } else if constexpr (Referring<T>) {
        return nameIn(T::catalog, from.number, game);
    } else if constexpr (Chosen<T>) {
        return choicesOf(from)[static_cast<std::size_t>(from)];
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<double>(from);
    } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && !std::is_same_v<T, bool>)) {
        return static_cast<std::int64_t>(from);
    } else if constexpr (std::is_constructible_v<Value, T>) {
        return from;
    } else if constexpr (isTriple<T>) {
        return Value::Record{{"x", from.x}, {"y", from.y}, {"z", from.z}};
    } else if constexpr (Listed<T>) {
        Value::List list;
        for (const auto& entry : from)
            list.push_back(toValue(entry, game));
        return list;
    } else {
        Value::Record record;
        std::size_t count = 0;
        forEachField<T>([&](const auto&) { ++count; });
        record.reserve(count);
        forEachField<T>(
            [&](const auto& field) { record.emplace_back(field.name, toValue(from.*field.member, game)); });
        return record;
    }
}

/// Turns the names in a Value into the game's indices.
class NameResolver {
public:
    virtual ~NameResolver() = default;

    [[nodiscard]] virtual ItemId item(const std::string& name) = 0;
    [[nodiscard]] virtual BlockState state(const std::string& name) = 0;
    [[nodiscard]] virtual std::uint32_t number(Catalog catalog, const std::string& name) const = 0;
};

/// For a value that conforms to its type, all of whose names the game knows.
class KnownNames final : public NameResolver {
public:
    explicit KnownNames(const Game& game) : m_game(&game) {}

    [[nodiscard]] ItemId item(const std::string& name) override
    {
        return static_cast<ItemId>(m_game->items.indexOf(name).value_or(0));
    }
    [[nodiscard]] BlockState state(const std::string& name) override { return m_game->blocks.parse(name); }
    [[nodiscard]] std::uint32_t number(Catalog catalog, const std::string& name) const override
    {
        return numberIn(catalog, name, *m_game);
    }

private:
    const Game* m_game;
};

/// Fields that the value lacks stay as they are.
template <typename T>
void fromValue(const Value& from, T& to, NameResolver& names)
{
    if constexpr (std::is_same_v<T, ItemId>) {
        to = names.item(from.text());
    } else if constexpr (std::is_same_v<T, BlockState>) {
        to = names.state(from.text());
    } else if constexpr (Loose<T>) {
        to.value = from;
    } else if constexpr (Referring<T>) {
        to.number = names.number(T::catalog, from.text());
    } else if constexpr (Chosen<T>) {
        const std::span choices = choicesOf(to);
        to =
            static_cast<T>((std::ranges::find(choices, from.text()) - choices.begin()) % std::ssize(choices));
    } else if constexpr (std::is_floating_point_v<T>) {
        to = static_cast<T>(from.number());
    } else if constexpr (std::is_same_v<T, bool>) {
        to = from.flag();
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        to = static_cast<T>(from.integer());
    } else if constexpr (std::is_same_v<T, std::string>) {
        to = from.text();
    } else if constexpr (std::is_same_v<T, Entity>) {
        to = from.entity();
    } else if constexpr (std::is_same_v<T, Value>) {
        to = from;
    } else if constexpr (isTriple<T>) {
        fromValue(from["x"], to.x, names);
        fromValue(from["y"], to.y, names);
        fromValue(from["z"], to.z, names);
    } else if constexpr (Listed<T>) {
        to.clear();
        for (const Value& entry : from.list())
            fromValue(entry, to.emplace_back(), names);
    } else {
        forEachField<T>([&](const auto& field) {
            if (const Value& value = from[field.name]; !value.isNothing())
                fromValue(value, to.*field.member, names);
        });
    }
}

/// The type of the values that `toValue` makes of a T, with `initial` as its initial value.
template <typename T>
[[nodiscard]] ValueType typeOf(const T& initial, double low = -maxSafeInteger, double high = maxSafeInteger)
{
    using Kind = ValueType::Kind;
    ValueType type;
    if constexpr (std::is_same_v<T, ItemId>) {
        type = ValueType::of(Kind::Item, low, high);
    } else if constexpr (Loose<T>) {
        type = T::valueType();
    } else if constexpr (std::is_same_v<T, Entity>) {
        type = ValueType::of(Kind::Entity, low, high);
    } else if constexpr (std::is_same_v<T, std::string> || Referring<T> || Chosen<T>) {
        type = ValueType::of(Kind::Text, low, high);
        if constexpr (Referring<T>)
            type.catalog = T::catalog;
        if constexpr (Chosen<T>)
            type.choices = choicesOf(initial);
    } else if constexpr (std::is_same_v<T, bool>) {
        type = ValueType::of(Kind::Flag, low, high);
    } else if constexpr (std::is_arithmetic_v<T>) {
        type = ValueType::of(std::is_integral_v<T> ? Kind::Integer : Kind::Number, low, high);
    } else if constexpr (std::is_same_v<T, Vec3>) {
        type = ValueType::of(Kind::Vector, low, high);
    } else if constexpr (Listed<T>) {
        typename T::value_type entry{};
        if constexpr (requires { entry.inFiles(); })
            entry = entry.inFiles();
        type = ValueType::of(Kind::List, low, high, {typeOf(entry)});
    } else {
        forEachField<T>([&](const auto& field) {
            ValueType& part = type.parts.emplace_back(typeOf(initial.*field.member, field.low, field.high));
            part.name = field.name;
            part.description = field.description;
            part.orNumber = field.isUniform;
            part.isColour = field.isColour;
            part.required = field.required;
            part.sameAs = field.sameAs ? field.sameAs : "";
        });
    }
    type.initial = toValue(initial, emptyGame());
    return type;
}

/// The value of a field of the type `vector`.
[[nodiscard]] inline Vec3 vectorOf(const Value& value)
{
    return {value["x"].number(), value["y"].number(), value["z"].number()};
}

} // namespace lapidary
