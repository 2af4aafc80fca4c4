#include "platform/QmlObject.h"

#include "core/Error.h"

#include <QQmlComponent>

namespace lapidary {

std::unique_ptr<QObject> createQmlObject(QQmlEngine& engine, const char* file, QObject* parent,
                                         QVariantMap properties)
{
    QQmlComponent component(&engine, QUrl(QStringLiteral("qrc:/qt/qml/Lapidary/") + QLatin1String(file)));
    properties.insert(QStringLiteral("parent"), QVariant::fromValue(parent));
    std::unique_ptr<QObject> object(component.isReady() ? component.createWithInitialProperties(properties)
                                                        : nullptr);
    if (!object)
        throw Error("the window cannot be made: " + component.errorString().simplified().toStdString());
    return object;
}

} // namespace lapidary
