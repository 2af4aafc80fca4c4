#include "facets/Actions.h"

#include "facets/FacetHub.h"
#include "facets/QmlValues.h"

#include <QQmlEngine>

namespace lapidary {

bool Actions::leave(int player)
{
    FacetHub* hub = FacetHub::of(*this);
    return hub != nullptr && hub->send({.kind = actions::leave, .player = player});
}

bool Actions::sendAs(int player, const QString& name, const QVariant& value, double y)
{
    FacetHub* hub = FacetHub::of(*this);
    try {
        const ActionType* type = actionTypeNamed(name.toStdString());
        Action action =
            type ? Action{.kind = *type,
                          .x = value.toDouble(),
                          .y = y,
                          .value = type->form == ActionType::Form::Record ? valueFromQml(value) : Value()}
                 : Action{.kind = actions::named,
                          .x = 1,
                          .name = name.toStdString(),
                          .value = valueFromQml(value)};
        action.player = player;
        return hub != nullptr && hub->send(action);
    } catch (const Error& error) {
        qmlEngine(this)->throwError(QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace lapidary
