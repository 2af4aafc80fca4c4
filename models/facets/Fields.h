#pragma once

#include <QString>
#include <QVariantMap>

#include <cmath>
#include <cstdint>
#include <tuple>

/// A facet or a row lists its fields once, as a macro that applies its argument to each of them:
///
///     #define MY_FIELDS(FIELD) FIELD(int, score, 0, "What the reference page says about it.")
///
/// These macros make from that list the storage, the change detection and the reflection. moc expands them
/// too, which no template could achieve.

namespace lapidary {

/// One bit for each field, in the order of declaration.
using FieldMask = std::uint32_t;

template <typename T>
bool sameValue(const T& a, const T& b)
{
    return a == b;
}
inline bool sameValue(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}
inline bool sameValue(const QString& a, const QString& b)
{
    return a.size() == b.size() && (a.constData() == b.constData() || a == b);
}

/// The fields in which two values differ.
template <typename Values>
FieldMask differingFields(const Values& a, const Values& b)
{
    FieldMask mask = 0;
    Values::forEachField([&](int index, const char*, auto member) {
        mask |= sameValue(a.*member, b.*member) ? 0U : 1U << index;
    });
    return mask;
}

/// Fields that the map does not name keep their defaults.
template <typename Values>
Values valuesFromMap(const QVariantMap& map)
{
    Values values;
    Values::forEachField([&]<typename T>(int, const char* name, T Values::*member) {
        if (const auto found = map.find(QLatin1String(name)); found != map.end())
            values.*member = found->template value<T>();
    });
    return values;
}

template <typename Values>
QVariantMap mapOfValues(const Values& values)
{
    QVariantMap map;
    Values::forEachField(
        [&](int, const char* name, auto member) { map.insert(QLatin1String(name), values.*member); });
    return map;
}

} // namespace lapidary

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define LAPIDARY_FIELD_INDEX(Type, name, initial, text) name##Field,
#define LAPIDARY_FIELD_MEMBER(Type, name, initial, text) Type name = initial;
#define LAPIDARY_FIELD_VISIT(Type, name, initial, text) visit(name##Field, #name, &Values::name);
#define LAPIDARY_FIELD_POINTER(Type, name, initial, text) &Values::name,
#define LAPIDARY_FIELD_TEXT(Type, name, initial, text) Q_CLASSINFO("field:" #name, text)
#define LAPIDARY_FIELD_WRITER(Type, name, initial, text)  \
    void name(const Type& value)                          \
    {                                                     \
        if (!::lapidary::sameValue(values.name, value)) { \
            values.name = value;                          \
            changed |= 1U << name##Field;                 \
        }                                                 \
    }

/// Declares `Values`, and a `Writer` with a setter for each field that notes which of them change.
#define LAPIDARY_FIELDS(FIELDS)                                                          \
    FIELDS(LAPIDARY_FIELD_TEXT)                                                          \
public:                                                                                  \
    enum : std::uint8_t { FIELDS(LAPIDARY_FIELD_INDEX) fieldCount };                     \
    static_assert(fieldCount < 32, "one bit of a FieldMask is kept for the ready flag"); \
    struct Values {                                                                      \
        FIELDS(LAPIDARY_FIELD_MEMBER)                                                    \
        static constexpr auto members()                                                  \
        {                                                                                \
            return std::tuple{FIELDS(LAPIDARY_FIELD_POINTER)};                           \
        }                                                                                \
        template <typename Visit>                                                        \
        static void forEachField(Visit&& visit)                                          \
        {                                                                                \
            FIELDS(LAPIDARY_FIELD_VISIT)                                                 \
        }                                                                                \
    };                                                                                   \
    struct Writer {                                                                      \
        Values& values;                                                                  \
        ::lapidary::FieldMask changed = 0;                                               \
        FIELDS(LAPIDARY_FIELD_WRITER)                                                    \
    };
// NOLINTEND(bugprone-macro-parentheses)
