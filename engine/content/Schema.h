#pragma once

#include "core/Field.h"
#include "core/Value.h"
#include "formats/Json.h"

#include <span>
#include <string>
#include <vector>

namespace lapidary {

struct ValueType;

/// Declares what a value of a game's JSON file may be. Its reader, its JSON Schema, its rows in the inspector
/// and its reference table all follow from this.
struct Schema {
    enum class Kind : std::uint8_t { Any, Null, Flag, Integer, Number, Text, List, Object };
    /// Computes a default from the object that lacks the key.
    using Derive = Value (*)(const JsonValue& owner);

    Kind kind = Kind::Any;
    /// The key, if it describes a member of an object.
    std::string name = {};
    std::string description = {};
    /// What the reference calls its type, such as `block`, if its kind says too little.
    std::string typeName = {};
    double low = -maxSafeInteger;
    double high = maxSafeInteger;
    std::vector<std::string> choices = {};
    /// A regular expression for JSON Schema. The reader has its own check, with a better message.
    std::string pattern = {};
    bool required = false;

    /// The default is the value of the key `sameAs`, or what `derive` gives, or else `fallback`.
    Value fallback = {};
    std::string sameAs = {};
    Derive derive = nullptr;
    /// The default in words, where it is no constant.
    std::string defaultText = {};

    /// The bounds on the entries of a list or a map. A `maxEntries` of 0 declares none.
    std::size_t minEntries = 0;
    std::size_t maxEntries = 0;
    /// The keys of an object, or the places of a list whose entries differ in type.
    std::vector<Schema> members = {};
    /// None or one: the entries of a list, or the values of a map, whose keys are the game's own.
    std::vector<Schema> entries = {};
    /// The other forms that it can take.
    std::vector<Schema> others = {};
    /// A declaration that stands in its place, which is how one can be shared or hold itself.
    const Schema& (*link)() = nullptr;

    [[nodiscard]] const Schema& resolved() const { return link ? link() : *this; }
    /// The first form of the value's kind, or null if none is. An absent value has the first form.
    [[nodiscard]] const Schema* formOf(const JsonValue* value) const;
    /// A key of any of its forms, or null.
    [[nodiscard]] const Schema* member(std::string_view key) const;
    /// Like `member`, for changing it. The key must exist.
    Schema& at(std::string_view key);
    /// The default of a key that `owner`, an object of this schema, lacks. It ignores `sameAs`.
    [[nodiscard]] Value defaultIn(const JsonValue& owner) const { return derive ? derive(owner) : fallback; }

    // Each of these changes it and returns it, for chains of calls.
    Schema& needed();
    Schema& byDefault(Value value);
    Schema& defaultingTo(std::string key);
    Schema& derived(std::string inWords, Derive function = nullptr);
    Schema& called(std::string type);
    /// Puts keys before those that it has.
    Schema& after(std::vector<Schema> keys);
};

/// A member of a JSON object by its key in any letter case, or null.
[[nodiscard]] const JsonValue* memberOf(const JsonValue& object, std::string_view key);

/// A label made from a name, such as "Oak log" from `oak_log` or `oakLog`.
[[nodiscard]] std::string labelFromName(std::string_view name);

/// The parts that schemas are made of.
namespace schema {

[[nodiscard]] Schema flag();
[[nodiscard]] Schema integer(double low = -maxSafeInteger, double high = maxSafeInteger);
[[nodiscard]] Schema number(double low = -maxSafeInteger, double high = maxSafeInteger);
/// `type` says what the text names, if anything.
[[nodiscard]] Schema text(std::string type = {});
[[nodiscard]] Schema choice(std::span<const std::string> names);
[[nodiscard]] Schema colour();
[[nodiscard]] Schema expression();
[[nodiscard]] Schema seed();
[[nodiscard]] Schema vector();
[[nodiscard]] Schema list(Schema entry, std::size_t maxEntries, std::size_t minEntries = 0);
[[nodiscard]] Schema map(Schema value, std::size_t maxEntries);
[[nodiscard]] Schema object(std::vector<Schema> keys);
[[nodiscard]] Schema either(std::vector<Schema> forms);
[[nodiscard]] Schema link(std::string type, const Schema& (*declaration)());
[[nodiscard]] Schema key(std::string name, Schema value, std::string description);
/// The key `label`, whose default comes from the name of its object.
[[nodiscard]] Schema label();

/// What files may give for a typed value. The defaults come from `base`.
[[nodiscard]] Schema ofType(const ValueType& type, const Value& base);

} // namespace schema

} // namespace lapidary
