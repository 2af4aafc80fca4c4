#pragma once

#include "scene/Frame.h"
#include "scene/GameModels.h"
#include "scene/ImageTexture.h"
#include "scene/Shadows.h"

#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// One part of a model, for all the entities that have that model: one draw call, skinned by model.vert.
class CrowdPart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one for each part of each model.")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT FINAL)
    Q_PROPERTY(QQuick3DInstancing* instances MEMBER m_instances CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* picture READ picture CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* poses MEMBER m_poses CONSTANT FINAL)
    Q_PROPERTY(int joints MEMBER m_joints CONSTANT FINAL)
    Q_PROPERTY(bool smooth MEMBER m_smooth CONSTANT FINAL)
    Q_PROPERTY(bool repeats MEMBER m_repeats CONSTANT FINAL)
    Q_PROPERTY(float cutoff MEMBER m_cutoff CONSTANT FINAL)
    /// The key of its model among the layers of the scene.
    Q_PROPERTY(QString key MEMBER m_key CONSTANT FINAL)
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged FINAL)

public:
    /// The instances and the poses must outlive it.
    CrowdPart(QString key, const GltfModel& file, const ModelPart& part, QQuick3DInstancing& instances,
              QQuick3DTextureData& poses);

    [[nodiscard]] QQuick3DGeometry* geometry() { return &m_geometry; }
    [[nodiscard]] QQuick3DTextureData* picture() { return &m_picture; }
    void setShown(bool shown);

Q_SIGNALS:
    void shownChanged();

private:
    QString m_key;
    QQuick3DGeometry m_geometry;
    ImageTexture m_picture;
    QQuick3DInstancing* m_instances;
    QQuick3DTextureData* m_poses;
    int m_joints;
    bool m_smooth;
    bool m_repeats;
    float m_cutoff;
    bool m_shown = false;
};

/// Draws the entities that have a Model, with instancing.
class Crowd {
public:
    explicit Crowd(std::shared_ptr<const GameModels> models);

    void draw(const Frame& frame, Shadows& shadows);

    [[nodiscard]] QList<QObject*> parts() const;
    /// These take the game's index of a model.
    [[nodiscard]] static QString keyOf(std::size_t model) { return QStringLiteral("models/%1").arg(model); }
    [[nodiscard]] std::span<const std::unique_ptr<CrowdPart>> partsOf(std::size_t model) const
    {
        return m_kinds[model].parts;
    }
    [[nodiscard]] int countOf(std::size_t model) const { return m_kinds[model].count; }

private:
    struct Kind {
        Instances instances;
        QQuick3DTextureData poses;
        std::vector<std::unique_ptr<CrowdPart>> parts;
        int count = 0;
    };

    std::shared_ptr<const GameModels> m_models;
    /// By the game's index of a model.
    std::vector<Kind> m_kinds;
};

} // namespace lapidary
