#include "app/Quick.h"

#include <QQmlComponent>
#include <QTest>

#include <gtest/gtest.h>

namespace lapidary::test {

std::unique_ptr<QObject> createQml(QQmlEngine& engine, const char* source, const QVariantMap& properties)
{
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    QQmlComponent component(&engine);
    component.setData(source, QUrl(QStringLiteral("qrc:/Test.qml")));
    std::unique_ptr<QObject> object(component.isReady() ? component.createWithInitialProperties(properties)
                                                        : nullptr);
    if (!object)
        throw std::runtime_error(component.errorString().toStdString());
    return object;
}

QQuickItem& findItem(QQuickItem& root, const char* name)
{
    for (QList<QQuickItem*> pending{&root}; !pending.isEmpty();) {
        QQuickItem* item = pending.takeFirst();
        if (item->objectName() == QLatin1String(name))
            return *item;
        pending += item->childItems();
    }
    throw std::runtime_error(std::string("no item is called ") + name);
}

QColor meanColour(const QImage& image, QPoint centre, int reach)
{
    const QImage square = image.copy(centre.x() - reach, centre.y() - reach, 2 * reach + 1, 2 * reach + 1);
    return square.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

bool eventually(const std::function<bool()>& condition)
{
    // After one failure, the rest of a test seldom comes true.
    const int limitMs = testing::Test::HasFailure() ? 2000 : 60'000;
    return QTest::qWaitFor(condition, limitMs);
}

} // namespace lapidary::test
