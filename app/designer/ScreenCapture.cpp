#include "designer/ScreenCapture.h"

#include "core/WorkerPool.h"
#include "designer/Audit.h"
#include "designer/Mocks.h"
#include "designer/PreviewSet.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleHints>
#include <QVariantAnimation>

namespace lapidary {
namespace {

/// Drives animations and QML's timers, a frame at a time.
class FixedClock : public QAnimationDriver {
public:
    FixedClock()
    {
        install();
        // With only timers and pauses left, Qt would go by the real clock.
        m_endless.setStartValue(0);
        m_endless.setEndValue(1);
        m_endless.setLoopCount(-1);
        m_endless.start();
        QCoreApplication::processEvents();
    }

    [[nodiscard]] qint64 elapsed() const override { return m_frames * 1000 / ticksPerSecond; }

    void nextFrame()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ++m_frames;
        advance();
    }

private:
    qint64 m_frames = 0;
    QVariantAnimation m_endless;
};

bool isLoading(Preview& preview)
{
    return std::ranges::any_of(preview.objects(), [](const QObject* object) {
        constexpr int loading = 2;
        return (object->inherits("QQuickImageBase") || object->inherits("QQuickLoader")) &&
               object->property("status").toInt() == loading;
    });
}

void refuseFaults(const DiagnosticList& faults)
{
    if (!faults.empty())
        throw Error(faults);
}

} // namespace

ScreenCapture::ScreenCapture(const Plan& plan)
{
    // Glyphs are packed in the order of a hash, and where one lies changes the last bit of its edge.
    QHashSeed::setDeterministicGlobalSeed();
    QGuiApplication::styleHints()->setCursorFlashTime(0);
    FixedClock clock;
    WorkerPool workers(1);
    PreviewSet::Windows windows;
    PreviewSet previewSet(plan.game, windows, workers);
    previewSet.loadData({});
    refuseFaults(previewSet.dataFaults());
    PreviewSession& session = previewSet.session();
    Mocks mocks;
    mocks.choose(plan.scenario, *session.game());
    mocks.read(*session.game(), {});
    refuseFaults(mocks.faults());
    static_cast<void>(previewSet.setViewOptions(plan.viewOptions));
    std::vector known{std::string(Translator::stretched.data())};
    for (const Languages::Values& language : session.languages())
        known.push_back(language.key.toStdString());
    std::erase(known, "");
    if (std::ranges::count(known, lowerCase(plan.viewOptions.language.toStdString())) == 0)
        throw Error(noSuch("language", plan.viewOptions.language.toStdString(), known));
    mocks.setSeconds(plan.seconds);
    session.setMoment(mocks.moment());
    previewSet.loadScreens(plan.screen, mocks.scenario().properties(), {}, false);
    refuseFaults(previewSet.screenFaults());

    // Run for a second first, so that whatever fades in has done so.
    Preview& preview = *previewSet.previews().front();
    for (int frame = -ticksPerSecond; frame <= plan.frames; ++frame) {
        for (const QDeadlineTimer patience(10'000); isLoading(preview) && !patience.hasExpired();)
            QCoreApplication::processEvents(QEventLoop::AllEvents, 1);
        if (frame == -1) {
            // A minimap asks for its ground when it is first drawn.
            preview.draw();
            while (!session.still()->isSettled())
                static_cast<void>(session.advance());
        }
        if (frame > 0) {
            mocks.advance(secondsPerTick);
            session.setMoment(mocks.moment());
        }
        previewSet.publish();
        clock.nextFrame();
        preview.polish();
        if (frame >= 0)
            preview.draw();
    }
    refuseFaults(previewSet.screenFaults());

    picture = QImage(preview.picture().size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    paintBackdrop(painter, picture.rect());
    painter.drawImage(0, 0, preview.picture());
    warnings = preview.warnings();
    for (const Audit::Finding& finding : Audit(preview, minTouchTarget).findings) {
        if (std::ranges::count(findings, finding.text) == 0)
            findings.push_back(finding.text);
    }
}

} // namespace lapidary
