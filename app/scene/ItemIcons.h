#pragma once

#include "scene/GameModels.h"

#include <QQuickImageProvider>
#include <functional>

namespace lapidary {

/// Draws an item, by its name, from the same quads and textures as the world does.
class ItemIcons : public QQuickImageProvider {
public:
    /// Gives the models of the open game, or null.
    using Models = std::function<std::shared_ptr<const GameModels>()>;

    explicit ItemIcons(Models models) : QQuickImageProvider(ImageType::Image), m_models(std::move(models)) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    Models m_models;
};

} // namespace lapidary
