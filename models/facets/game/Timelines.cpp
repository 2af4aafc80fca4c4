#include "facets/game/Timelines.h"

#include "content/Reflect.h"
#include "facets/QmlValues.h"
#include "gameplay/timelines/TimelineFrame.h"

#include <QFileInfo>
#include <QUrl>

namespace lapidary {

void TimelineStatus::project(const FacetInput& in, Writer& out)
{
    const TimelineFrame* timelineFrame = timelinesIn(*in.snapshot);
    TimelineFrame::Playing playing;
    if (timelineFrame)
        playing = timelineFrame->cutscene() ? *timelineFrame->cutscene() : timelineFrame->timelines.back();
    out.name(QString::fromStdString(playing.name));
    out.seconds(playing.seconds);
    out.length(playing.length);
    out.paused(playing.paused);
    out.skippable(playing.skippable && !playing.steers);
}

std::uint64_t TimelineElements::version(const FacetInput& in)
{
    return timelinesIn(*in.snapshot) ? timelinesIn(*in.snapshot)->stamp : 0;
}

std::vector<TimelineElements::Values> TimelineElements::list(const FacetInput& in)
{
    std::vector<Values> rows;
    for (const TimelineFrame::Drawn& drawn : timelinesIn(*in.snapshot)
                                                 ? timelinesIn(*in.snapshot)->drawn
                                                 : std::span<const TimelineFrame::Drawn>()) {
        const QString timeline = QString::fromStdString(drawn.timeline);
        const QString element = QString::fromStdString(drawn.element);
        const QString kind =
            QString::fromStdString(elementTypes()[static_cast<std::size_t>(drawn.kind)].name);
        QVariantMap look = valueToQml(drawn.look).toMap();
        if (!drawn.look["text"].isNothing())
            look.insert(QStringLiteral("text"), translated(drawn.look["text"].text()));
        if (!drawn.look["file"].isNothing())
            look.insert(QStringLiteral("file"),
                        drawn.file.empty() ? QString()
                                           : QUrl::fromLocalFile(QFileInfo(drawn.file).absoluteFilePath())
                                                 .toString(QUrl::FullyEncoded));
        Value frame = toValue(drawn.frame, *in.snapshot->game)
                          .with("stageWidth", drawn.stage[0])
                          .with("stageHeight", drawn.stage[1]);
        if (drawn.clip)
            frame = frame.with("clip", toValue(*drawn.clip, *in.snapshot->game));
        rows.push_back({timeline + u':' + element + u':' + kind, timeline, element, kind, valueToQml(frame),
                        look, drawn.kind == ElementKind::Qml ? drawn.seconds : 0, drawn.reacts});
    }
    return rows;
}

} // namespace lapidary
