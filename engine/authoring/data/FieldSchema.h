#pragma once

#include "content/ValueType.h"
#include "formats/Json.h"

#include <filesystem>

namespace lapidary {

/// What a value of a JSON file may be, as far as an inspector needs to know.
struct FieldSchema {
    enum class Kind : std::uint8_t { Any, Flag, Integer, Number, Text, List, Object };

    Kind kind = Kind::Any;
    /// Of the member that it describes.
    std::string name = {};
    std::string description = {};
    double low = -largestExact;
    double high = largestExact;
    std::vector<std::string> choices = {};
    /// What holds where it is left out, as JSON; or empty.
    std::string fallback = {};
    bool required = false;
    /// Of a list with a set length, or 0.
    int length = 0;
    /// The members that an object can have.
    std::vector<FieldSchema> members = {};
    /// None or one: the entries of a list, or the members of an object whose keys are the game's own.
    std::vector<FieldSchema> entries = {};
    /// The other forms that it can take.
    std::vector<FieldSchema> others = {};

    /// The form that fits a value, which may be null.
    const FieldSchema& formOf(const JsonValue* value) const;
    /// Null if there is none.
    const FieldSchema* member(std::string_view wanted) const;
    /// The least JSON that it allows.
    std::string plainest() const;
};

/// From one of the program's JSON Schemas, such as `blocks`. Without that, it allows anything.
const FieldSchema& schemaOfFile(const std::filesystem::path& schemas, const std::string& name);

/// From the fields of a component, with `base` for what holds where one is left out.
FieldSchema schemaOfType(const ValueType& type, const Value& base);

std::string jsonOfValue(const Value& value);

} // namespace lapidary
