#pragma once

#include "facets/WorldBearing.h"
#include "gameplay/minimap/ChartSheet.h"

#include <QQuickItem>

namespace lapidary {

/// The ground round a player, from above. It asks for a frame only when its picture would differ.
class MinimapImage : public QQuickItem, private FrameFollower {
    Q_OBJECT
    QML_ELEMENT
    /// The pixels that one block takes.
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY lookChanged FINAL)
    Q_PROPERTY(bool round MEMBER m_isRound NOTIFY lookChanged FINAL)
    /// Whether the way that the player faces is up, and not north.
    Q_PROPERTY(bool turns MEMBER m_turns NOTIFY lookChanged FINAL)
    Q_PROPERTY(int player MEMBER m_player NOTIFY lookChanged FINAL)

public:
    explicit MinimapImage(QQuickItem* parent = nullptr);

    [[nodiscard]] const ChartSheet& sheet() const { return m_sheet; }

Q_SIGNALS:
    void lookChanged();

protected:
    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void place() override;

    double m_zoom = 2;
    bool m_isRound = false;
    bool m_turns = false;
    int m_player = 1;
    ChartSheet m_sheet;
    /// What the picture is centred on and turned by.
    std::optional<ChartPose> m_pose;
    bool m_isUploadDue = false;
};

} // namespace lapidary
