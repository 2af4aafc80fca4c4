#pragma once

#include "content/Catalog.h"
#include "content/Items.h"
#include "core/Field.h"
#include "core/Value.h"

namespace lapidary {

/// What a variable, a component or a part of either may hold.
struct ValueType {
    enum class Kind : std::uint8_t { Flag, Integer, Number, Text, Entity, Item, Vector, List, Record, Map };

    static constexpr int maxEntries = 10'000;
    static constexpr std::size_t maxTextBytes = 4096;

    Kind kind = Kind::Record;
    /// Of the variable, the component or the field.
    std::string name = {};
    std::string description = {};
    /// The bounds of a number. For a list or a map, `high` is the most entries.
    double low = -maxSafeInteger;
    double high = maxSafeInteger;
    /// The fields of a record or a vector, or the one type of a list's or a map's entries.
    std::vector<ValueType> parts = {};
    Value initial = {};
    /// Text may have to be one of these, or else name an entry of this or be empty.
    std::span<const std::string> choices = {};
    Catalog catalog = Catalog::None;
    /// These two mean what they do in Field.
    bool required = false;
    std::string sameAs = {};
    /// Whether text, or an entity, may stand in place of a value of its kind.
    bool orText = false;
    bool orEntity = false;
    /// For a vector: whether one number may stand for all three.
    bool orNumber = false;
    /// For a vector: whether `#rrggbb` may stand for it.
    bool isColour = false;

    /// A type whose initial value is the simplest that fits. A vector gets its x, y and z.
    [[nodiscard]] static ValueType of(Kind kind, double low, double high, std::vector<ValueType> parts = {});

    /// Whether it is a list or a map.
    [[nodiscard]] bool hasEntries() const { return kind == Kind::List || kind == Kind::Map; }

    /// A field, by its name in any letter case. Throws Error with the nearest name if there is none.
    [[nodiscard]] const ValueType& field(std::string_view fieldName) const
    {
        return parts[indexOf(fieldName)];
    }
    [[nodiscard]] std::size_t indexOf(std::string_view fieldName) const;
};

/// A part of a value that its type does not allow.
struct TypeMismatch {
    /// The fields that lead to it, and the places in lists, from 1.
    std::vector<std::string> path;
    std::string cause;
    /// A number that was only out of bounds, and was brought within them.
    bool clamped = false;
};

/// Converts `given` to the type's canonical form. What it leaves out or gets wrong is taken from `base`,
/// which must have that form.
[[nodiscard]] Value conform(const ValueType& type, const Value& given, const Value& base, const Game& game,
                            std::vector<TypeMismatch>& mismatches);

/// Like the above, but throws Error for any mismatch other than a number out of bounds.
[[nodiscard]] Value conform(const ValueType& type, const Value& given, const Value& base, const Game& game);

/// Like the above, for a value that replaces `before` as a whole. The entries of lists and maps that it
/// shares with `before` are not looked at, so it costs what differs.
[[nodiscard]] Value conformEdit(const ValueType& type, const Value& given, const Value& before,
                                const Game& game);
/// The same for one field of a record, whose parts that are left out stay as they were `before`.
[[nodiscard]] Value conformField(const ValueType& record, std::size_t field, const Value& given,
                                 const Value& before, const Game& game);

} // namespace lapidary
