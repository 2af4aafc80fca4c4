#pragma once

#include "scene/TerrainMeshes.h"

#include <QQuickImageProvider>

namespace lapidary {

/// Draws a block, named by its id, from the same quads and textures as the world does. Safe on any thread.
class ItemIcons : public QQuickImageProvider {
public:
    explicit ItemIcons(std::shared_ptr<const GameModels> models)
        : QQuickImageProvider(ImageType::Image), m_models(std::move(models))
    {
    }

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    std::shared_ptr<const GameModels> m_models;
};

} // namespace lapidary
