#pragma once

#include "devtools/FramesProbe.h"
#include "devtools/TimeProbe.h"

#include <QQuickPaintedItem>

namespace lapidary {

/// The markers on the time bar, in a lane for each JournalEntry::Kind. Call `update` when they change.
class MarkLanes : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lapidary::TimeProbe* time MEMBER m_time FINAL)
    Q_PROPERTY(QVariantList colours MEMBER m_colours FINAL)
    Q_PROPERTY(int markWidth MEMBER m_markWidth FINAL)

public:
    void paint(QPainter* painter) override;

private:
    TimeProbe* m_time = nullptr;
    QVariantList m_colours;
    int m_markWidth = 1;
};

/// A stacked bar for each of the last frames. Call `update` when they change.
class FrameBars : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lapidary::FramesProbe* frames MEMBER m_frames FINAL)
    Q_PROPERTY(QVariantList colours MEMBER m_colours FINAL)

public:
    void paint(QPainter* painter) override;

private:
    FramesProbe* m_frames = nullptr;
    QVariantList m_colours;
};

} // namespace lapidary
