#pragma once

#include "facets/FacetSlot.h"

#include <QObject>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace lapidary {

class FacetHub;

/// A typed, read-only slice of the game's state. Creating one subscribes and destroying it unsubscribes.
/// Facets, their hub and their driver belong to the GUI thread.
class Facet : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("Use one of the facet types, such as PlayerStats.")
    Q_PROPERTY(bool ready READ isReady NOTIFY readyChanged FINAL)

public:
    Facet() = default;
    Q_DISABLE_COPY_MOVE(Facet)
    ~Facet() override;

    /// Subscribes a facet made in C++. One made in QML uses the hub of its engine.
    void attach(FacetHub& hub);

    [[nodiscard]] bool isReady() const { return m_slot != nullptr && m_slot->isReady(); }

    void classBegin() override;
    void componentComplete() override;

    /// The name by which QML knows a facet type.
    [[nodiscard]] static QString typeName(const QMetaObject& type);
    /// What follows that name in the key of a slot. The parameter may be invalid.
    [[nodiscard]] static QString keySuffix(const QVariant& parameter, int player);

Q_SIGNALS:
    void readyChanged();

protected:
    /// The constructor for a facet with a parameter, which subscribes only once QML has set its properties.
    explicit Facet(QVariant parameter) : m_parameter(std::move(parameter)) {}

    [[nodiscard]] const QVariant& parameter() const { return m_parameter; }
    /// For the setter of a parameter's property. Returns whether to emit its signal: not if the parameter is
    /// unchanged, nor if a change handler has destroyed the facet.
    [[nodiscard]] bool changeParameter(const QVariant& parameter);
    /// The same for the player whose facet it is.
    [[nodiscard]] int playerNumber() const { return m_player; }
    [[nodiscard]] bool changePlayer(int player);
    /// Null while it is not subscribed.
    [[nodiscard]] FacetSlot* slot() const { return m_slot; }

private:
    friend class FacetHub;

    [[nodiscard]] virtual std::unique_ptr<FacetSlot> makeSlot() const = 0;
    virtual void emitChange(int field) = 0;
    void attachToEngine();
    /// Returns false if a change handler has destroyed the facet.
    [[nodiscard]] bool subscribeAgain();

    FacetHub* m_hub = nullptr;
    FacetSlot* m_slot = nullptr;
    QVariant m_parameter;
    int m_player = 1;
    /// The fields whose signals are due. While there are any, the facet is in its hub's queue.
    FieldMask m_due = 0;
};

/// A facet of one player.
class PlayerFacet : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of the facet types, such as PlayerStats.")
    Q_PROPERTY(int player READ playerNumber WRITE setPlayer NOTIFY playerChanged FINAL)

public:
    PlayerFacet() = default;

    void setPlayer(int player)
    {
        if (changePlayer(player))
            Q_EMIT playerChanged();
    }

Q_SIGNALS:
    void playerChanged();

protected:
    explicit PlayerFacet(QVariant parameter) : Facet(std::move(parameter)) {}
};

/// The slot of a facet that is declared with LAPIDARY_FACET.
template <typename Type>
class ValueSlot final : public FacetSlot {
public:
    using Values = typename Type::Values;
    using Writer = typename Type::Writer;

    ValueSlot() : FacetSlot(sourceOf<Type>, false) {}

    [[nodiscard]] static const Values& valuesOf(const FacetSlot* slot)
    {
        if (slot)
            return static_cast<const ValueSlot*>(slot)->m_values;
        static const Values defaults;
        return defaults;
    }

    void project(const FacetInput& input) override
    {
        Writer out{m_values};
        if constexpr (sourceOf<Type> == Source::Shell) {
            return clear();
        } else if constexpr (requires { Type::read(input, parameter()); }) {
            if (const Value value = Type::read(input, parameter()); m_read != value)
                Type::project(m_read.emplace(value), out);
        } else if constexpr (requires { Type::project(input, out); }) {
            Type::project(input, out);
        } else {
            Type::project(input, parameter(), out);
        }
        if (out.changed != 0)
            derive(out);
        supplied(out.changed);
    }

    void assign(const QVariantMap& fields) override
    {
        auto next = valuesFromMap<Values>(fields);
        if (Writer out{next}; !fields.isEmpty())
            derive(out);
        put(std::move(next));
        restamp(Epoch::None);
        m_read.reset();
    }

    [[nodiscard]] QVariantMap fields() const override { return mapOfValues(m_values); }

    void put(Values next)
    {
        supplied(differingFields(m_values, next));
        m_values = std::move(next);
    }

private:
    static void derive(Writer& out)
    {
        if constexpr (requires { Type::derive(out.values, out); })
            Type::derive(out.values, out);
    }

    [[nodiscard]] FieldMask differences(const FacetSlot& other) const override
    {
        return differingFields(m_values, valuesOf(&other));
    }

    Values m_values;
    /// What the values were made from, for a facet that has `read`.
    std::optional<Value> m_read;
};

} // namespace lapidary

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define LAPIDARY_FIELD_PROPERTY(Type, name, initial, text) \
    Q_PROPERTY(Type name READ name NOTIFY name##Changed FINAL)
#define LAPIDARY_FIELD_GETTER(Type, name, initial, text) \
    [[nodiscard]] Type name() const                      \
    {                                                    \
        return Slot::valuesOf(slot()).name;              \
    }
#define LAPIDARY_FIELD_SIGNAL(Type, name, initial, text) void name##Changed();
#define LAPIDARY_FIELD_EMIT(Type, name, initial, text) \
    case name##Field:                                  \
        Q_EMIT name##Changed();                        \
        break;

/// Name the base class as `lapidary::Facet`, or qmllint 6.4 does not find it.
///
/// Gives a Facet a property and a change signal for each field. The class adds
///
///     static void project(const FacetInput& in, Writer& out);
///
/// with a `const QVariant&` in the middle if it has a parameter. Or it has `static Value read(in,
/// parameter)`, and `project(value, out)` runs only when that has changed. One from the shell has neither.
/// Fields that follow from the others are written by an optional `static void derive(const Values& now,
/// Writer& out)`, which runs once for each change.
#define LAPIDARY_FACET(Class, FIELDS)                                              \
    FIELDS(LAPIDARY_FIELD_PROPERTY)                                                \
    LAPIDARY_FIELDS(FIELDS)                                                        \
    using Slot = ::lapidary::ValueSlot<Class>;                                     \
    FIELDS(LAPIDARY_FIELD_GETTER)                                                  \
Q_SIGNALS:                                                                         \
    FIELDS(LAPIDARY_FIELD_SIGNAL)                                                  \
private:                                                                           \
    [[nodiscard]] std::unique_ptr<::lapidary::FacetSlot> makeSlot() const override \
    {                                                                              \
        return std::make_unique<Slot>();                                           \
    }                                                                              \
    void emitChange(int field) override                                            \
    {                                                                              \
        switch (field) {                                                           \
            FIELDS(LAPIDARY_FIELD_EMIT)                                            \
        default:                                                                   \
            break;                                                                 \
        }                                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)
