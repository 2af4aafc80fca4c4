#pragma once

#include "theme/Theme.h"

#include <QQmlParserStatus>
#include <QUrl>

namespace lapidary {

/// What the theme's skin gives a `part` of a control in a `state`. High contrast switches all skins off.
class SkinLook : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString part MEMBER m_part NOTIFY wantedChanged FINAL)
    Q_PROPERTY(QString state MEMBER m_state NOTIFY wantedChanged FINAL)
    Q_PROPERTY(bool active READ isActive NOTIFY changed FINAL)
    Q_PROPERTY(QUrl source READ source NOTIFY changed FINAL)
    /// Whether the state has no picture but the normal one.
    Q_PROPERTY(bool isPlain READ isPlain NOTIFY changed FINAL)
    /// Whether the part has no skin of its own, and takes that of another.
    Q_PROPERTY(bool isBorrowed READ isBorrowed NOTIFY changed FINAL)
    /// Left, top, right and bottom.
    Q_PROPERTY(QVariantList borders READ borders NOTIFY changed FINAL)
    Q_PROPERTY(bool tiles READ tiles NOTIFY changed FINAL)
    Q_PROPERTY(bool smooth READ isSmooth NOTIFY changed FINAL)
    /// The pixels of the window that one of the picture takes.
    Q_PROPERTY(double pixel READ pixel NOTIFY changed FINAL)
    Q_PROPERTY(QColor text READ text NOTIFY changed FINAL)
    Q_PROPERTY(QString sound READ sound NOTIFY changed FINAL)

public:
    void classBegin() override;
    void componentComplete() override {}

    [[nodiscard]] bool isActive() const { return skin() != nullptr; }
    [[nodiscard]] QUrl source() const;
    [[nodiscard]] bool isPlain() const { return !isActive() || look().image == skin()->normal.image; }
    [[nodiscard]] bool isBorrowed() const
    {
        return isActive() && !m_source->tokens().skins.contains(m_part.toStdString());
    }
    [[nodiscard]] QVariantList borders() const;
    [[nodiscard]] bool tiles() const { return isActive() && skin()->tiles; }
    [[nodiscard]] bool isSmooth() const { return isActive() && skin()->smooth; }
    [[nodiscard]] double pixel() const;
    [[nodiscard]] QColor text() const;
    [[nodiscard]] QString sound() const { return look().sound; }

Q_SIGNALS:
    void wantedChanged();
    void changed();

private:
    [[nodiscard]] const PartSkin* skin() const;
    [[nodiscard]] PartSkin::State look() const;

    const ThemeSource* m_source = nullptr;
    QString m_part;
    QString m_state;
};

} // namespace lapidary
