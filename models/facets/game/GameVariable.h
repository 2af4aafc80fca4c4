#pragma once

#include "facets/Facet.h"
#include "facets/QmlValues.h"

#define LAPIDARY_GAME_VARIABLE(FIELD)                                                          \
    FIELD(bool, found, false, "Whether the game has such a variable, and it holds something.") \
    FIELD(QVariant, value, {},                                                                 \
          "As it is: a number, text, a boolean, an array, an object, or an entity's id.")      \
    FIELD(double, number, 0, "The same if it is a number, and else 0.")                        \
    FIELD(QString, text, {}, "The same if it is text or a number, and else empty.")

namespace lapidary {

class GameVariable : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The variable that its `name` parameter names. Outside a world, it has the "
                               "profile's value or its initial one.")
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged FINAL)
    LAPIDARY_FACET(GameVariable, LAPIDARY_GAME_VARIABLE)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    GameVariable() : Facet(QStringLiteral("")) {}

    [[nodiscard]] QString name() const { return parameter().toString(); }
    void setName(const QString& name)
    {
        if (changeParameter(name))
            Q_EMIT nameChanged();
    }

    static Value read(const FacetInput& in, const QVariant& name)
    {
        const auto index = in.snapshot->game->variables.indexOf(name.toString().toStdString());
        return index ? in.snapshot->variables[*index] : Value();
    }

    static void project(const Value& value, Writer& out)
    {
        const bool isNumber = value.as<double>() || value.as<std::int64_t>();
        out.found(!value.isNothing());
        out.value(valueToQml(value));
        out.number(value.number());
        out.text(QString::fromStdString(isNumber ? numberText(value.number()) : value.text()));
    }

Q_SIGNALS:
    void nameChanged();
};

} // namespace lapidary
