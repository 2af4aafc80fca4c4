#pragma once

#include "scene/Frame.h"

#include <QQuick3DGeometry>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Debug drawing over the world, rebuilt each frame: collision shapes, column borders, light levels and
/// paths.
class Guides : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have them.")
    Q_PROPERTY(bool shapes MEMBER m_shapes NOTIFY chosen FINAL)
    Q_PROPERTY(bool columns MEMBER m_columns NOTIFY chosen FINAL)
    Q_PROPERTY(bool light MEMBER m_light NOTIFY chosen FINAL)
    Q_PROPERTY(bool paths MEMBER m_paths NOTIFY chosen FINAL)
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged FINAL)

public:
    Guides();

    /// `freeCamera` is whether the tools' camera is in use. The player's box then always shows.
    void draw(const Frame& frame, bool roaming);

Q_SIGNALS:
    void chosen();
    void shownChanged();

private:
    bool m_shapes = false;
    bool m_columns = false;
    bool m_light = false;
    bool m_paths = false;
    bool m_shown = false;
};

} // namespace lapidary
