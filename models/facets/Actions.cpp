#include "facets/Actions.h"

#include "facets/FacetHub.h"

#include <QQmlEngine>

namespace lapidary {

bool Actions::send(const QString& name, double x, double y)
{
    const auto kind = actionKindNamed(name.toStdString());
    if (!kind) {
        qmlEngine(this)->throwError(QStringLiteral("there is no action \"%1\"").arg(name));
        return false;
    }
    FacetHub* hub = FacetHub::of(*this);
    return hub != nullptr && hub->send({*kind, x, y});
}

} // namespace lapidary
