#include "bench/Frames.h"

#include "bench/Bench.h"
#include "gameplay/bullets/BulletSimulation.h"
#include "platform/ProcessUsage.h"

#include <QEventLoop>
#include <QQmlComponent>

namespace lapidary::bench {

void drawFrame(QQuickWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    window.update();
    loop.exec();
}

double timeFrames(QObject& root, const std::function<void(int)>& prepare, const std::function<void()>& update)
{
    auto& window = dynamic_cast<QQuickWindow&>(root);
    constexpr int frames = 300;
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        prepare(frame);
        const double start = threadCpuMs();
        update();
        drawFrame(window);
        times.push_back(threadCpuMs() - start);
    }
    return percentile(times, 0.5);
}

std::unique_ptr<QObject> show(QQmlEngine& engine, const char* source, const QVariantMap& properties)
{
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    QQmlComponent component(&engine);
    component.setData(source, QUrl(QStringLiteral("qrc:/bench.qml")));
    std::unique_ptr<QObject> window(component.createWithInitialProperties(properties));
    require(window != nullptr, "the view loads: " + component.errorString().toStdString());
    return window;
}

} // namespace lapidary::bench
