#pragma once

namespace lapidary {

/// Whole numbers up to this size are the same in C++, Lua, JSON and QML.
inline constexpr double maxSafeInteger = 9'007'199'254'740'991;

/// One member of a struct. A struct lists these in a static `fields()`, and whatever must visit all of its
/// data follows that list: hashing, loading, saving, rules, facets and the reference pages.
template <typename Owner, typename T>
struct Field {
    const char* name;
    T Owner::*member;
    const char* description = "";
    /// The bounds of a number, or of each number of a vector. For a list, `high` is the most entries.
    double low = -maxSafeInteger;
    double high = maxSafeInteger;
    /// Whether a file must give it.
    bool required = false;
    /// The field whose value it takes where a file leaves it out, or null.
    const char* sameAs = nullptr;
    /// For a number, a flag, or text, a name or a list that is empty by default: whether the hash leaves it
    /// out while it has its default. Replays that do not use it then verify whether or not their program had
    /// it.
    bool isSparse = false;
    /// For a vector: whether one number may stand for all three.
    bool isUniform = false;
    /// For a vector: whether it is red, green and blue, which `#rrggbb` may stand for.
    bool isColour = false;

    [[nodiscard]] constexpr Field needed() const { return with(&Field::required); }
    [[nodiscard]] constexpr Field sparse() const { return with(&Field::isSparse); }
    [[nodiscard]] constexpr Field uniform() const { return with(&Field::isUniform); }
    [[nodiscard]] constexpr Field colour() const { return with(&Field::isColour); }
    [[nodiscard]] constexpr Field defaultingTo(const char* other) const
    {
        Field changed = *this;
        changed.sameAs = other;
        return changed;
    }
    [[nodiscard]] constexpr Field with(bool Field::*flag) const
    {
        Field changed = *this;
        changed.*flag = true;
        return changed;
    }
};

template <typename Owner, typename T, typename... Rest>
Field(const char*, T Owner::*, Rest...) -> Field<Owner, T>;

/// What `fields()` returns. As tuples, these lists took half the time of compiling any file that has the
/// components.
template <typename... Fields>
constexpr auto fieldList(Fields... fields)
{
    return [=]([[maybe_unused]] auto&& visit) { (visit(fields), ...); };
}

template <typename Owner, typename Visit>
constexpr void forEachField(Visit&& visit)
{
    Owner::fields()(visit);
}

} // namespace lapidary
