#pragma once

#include "content/Sky.h"
#include "scene/Quality.h"
#include <QMatrix4x4>
#include <QObject>
#include <QVector2D>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// The uniforms of all that is lit: the colours of the sky and the fog, the weather, and where the shadows
/// and the lamps are. So the day cycle remeshes nothing.
class Atmosphere : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The folder of the variant of the shaders that is in use.
    Q_PROPERTY(QString shaders READ shaders NOTIFY variantChanged FINAL)
    Q_PROPERTY(bool rich READ isRich NOTIFY variantChanged FINAL)
    Q_PROPERTY(int lampWords MEMBER m_lampWords NOTIFY lampsChanged FINAL)

    Q_PROPERTY(QVector3D sunDirection MEMBER m_sunDirection NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D zenith MEMBER m_zenith NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D horizon MEMBER m_horizon NOTIFY changed FINAL)
    /// Added to the sky round the sun.
    Q_PROPERTY(QVector3D glow MEMBER m_glow NOTIFY changed FINAL)
    /// The colour of full sky light.
    Q_PROPERTY(QVector3D daylight READ daylight NOTIFY changed FINAL)
    /// The least light, and how much of the sky shows below the horizon.
    Q_PROPERTY(QVector4D ambient MEMBER m_ambient NOTIFY ambientChanged FINAL)
    /// Where the fog begins and where it hides all; the haze of a block, and the most that haze hides.
    Q_PROPERTY(QVector4D fog MEMBER m_fog NOTIFY changed FINAL)
    Q_PROPERTY(float stars MEMBER m_stars NOTIFY changed FINAL)
    /// 0 in a liquid, and else 1.
    Q_PROPERTY(float clearness MEMBER m_clearness NOTIFY changed FINAL)
    /// From 0 where no sky light reaches the eye, to 1.
    Q_PROPERTY(float openness MEMBER m_openness NOTIFY changed FINAL)
    /// How much the sun, the moon and the stars show, and how much the clouds do.
    Q_PROPERTY(QVector2D skyShown MEMBER m_skyShown NOTIFY changed FINAL)
    /// The eye's place under the clouds, in widths of their picture, and how far above it they are.
    Q_PROPERTY(QVector3D skyCloudPlace MEMBER m_cloudPlace NOTIFY changed FINAL)

    // Only the rich shaders need these, so they do not change on `low`.
    Q_PROPERTY(QVector3D cloudPlace MEMBER m_cloudPlace NOTIFY richChanged FINAL)
    Q_PROPERTY(QVector3D eye MEMBER m_eye NOTIFY richChanged FINAL)
    Q_PROPERTY(QMatrix4x4 weather MEMBER m_weather NOTIFY richChanged FINAL)
    Q_PROPERTY(QMatrix4x4 shadowRows READ shadowRows NOTIFY shadowsMoved FINAL)
    Q_PROPERTY(QMatrix4x4 modelShadowAxes READ modelShadowAxes NOTIFY shadowsMoved FINAL)
    Q_PROPERTY(QMatrix4x4 nearAxes READ nearAxes NOTIFY shadowMapsChanged FINAL)
    Q_PROPERTY(QMatrix4x4 midAxes READ midAxes NOTIFY shadowMapsChanged FINAL)
    Q_PROPERTY(QMatrix4x4 farAxes READ farAxes NOTIFY shadowMapsChanged FINAL)

    /// Whether the picture goes through PostProcessing.qml, and that one's uniforms.
    Q_PROPERTY(bool graded READ isGraded NOTIFY gradeChanged FINAL)
    Q_PROPERTY(QVector4D grade MEMBER m_grade NOTIFY gradeChanged FINAL)
    Q_PROPERTY(QVector3D gradeTint MEMBER m_gradeTint NOTIFY gradeChanged FINAL)

public:
    struct Moment {
        Sky sky;
        Vec3 eye{};
        double seconds = 0;
        float viewDistance = 0;
        /// The level at the eye, and the colour of the liquid that it is in, if any.
        int skyLight = 0;
        std::optional<QVector3D> liquid = {};
        Quality quality = Quality::Low;
        /// Whether rock fills the top of the world, so that there is no sky to see.
        bool isEnclosed = false;
    };
    /// The uniforms of shadowMaps.glsl.
    struct Shadows {
        std::array<QMatrix4x4, 3> axes;
        QMatrix4x4 rows;
        QMatrix4x4 models;
    };

    /// The colour of full sky light at a sky's hour.
    [[nodiscard]] static QVector3D daylightOf(const Sky& sky);
    /// A point for the shaders that tile the world with waves or rain. It wraps round, so that it fits a
    /// float.
    [[nodiscard]] static QVector3D wrapped(const Vec3& point);
    /// The same for a time.
    [[nodiscard]] static float wrapped(double seconds);

    void update(const Moment& moment);
    /// With no sky, the picture is left as it is drawn. A map keeps its sharp edges.
    void setGrading(const Sky* sky, bool isMap);
    void setShadows(const Shadows& shadows);
    /// `isForced` has the shaders with lamps used though there are none.
    void setLamps(int words, bool isForced);

    [[nodiscard]] bool isRich() const { return m_rich; }
    [[nodiscard]] bool isGraded() const { return m_graded; }
    [[nodiscard]] QString shaders() const;
    [[nodiscard]] QVector3D daylight() const { return m_daylight; }
    [[nodiscard]] QMatrix4x4 shadowRows() const { return m_shadows.rows; }
    [[nodiscard]] QMatrix4x4 modelShadowAxes() const { return m_shadows.models; }
    [[nodiscard]] QMatrix4x4 nearAxes() const { return m_shadows.axes[0]; }
    [[nodiscard]] QMatrix4x4 midAxes() const { return m_shadows.axes[1]; }
    [[nodiscard]] QMatrix4x4 farAxes() const { return m_shadows.axes[2]; }

Q_SIGNALS:
    void variantChanged();
    void lampsChanged();
    void changed();
    void ambientChanged();
    void richChanged();
    void shadowsMoved();
    void shadowMapsChanged();
    void gradeChanged();

private:
    void updateWeather(const Moment& moment);

    bool m_rich = false;
    bool m_hasLamps = false;
    int m_lampWords = 0;
    QVector3D m_sunDirection;
    QVector3D m_zenith;
    QVector3D m_horizon;
    QVector3D m_glow;
    QVector3D m_daylight;
    QVector4D m_ambient;
    QVector4D m_fog;
    float m_stars = 0;
    float m_clearness = 1;
    float m_openness = 1;
    QVector2D m_skyShown;
    QVector3D m_cloudPlace;
    QVector3D m_eye;
    QMatrix4x4 m_weather;
    Shadows m_shadows;
    bool m_graded = false;
    QVector4D m_grade;
    QVector3D m_gradeTint;
};

} // namespace lapidary
