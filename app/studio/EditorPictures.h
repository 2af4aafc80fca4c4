#pragma once

#include "content/Game.h"
#include "scene/ItemIcons.h"

namespace lapidary {

/// The pictures that the editor's rows, fields and swatches name.
class EditorPictures : public QQuickImageProvider {
public:
    explicit EditorPictures(const ItemIcons::Models& models)
        : QQuickImageProvider(ImageType::Image), m_models(models), m_items(models)
    {
    }

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    QImage tile(const QString& name);

    ItemIcons::Models m_models;
    ItemIcons m_items;
    /// A cache of the image that the last tile was cut from, and the version, key colour and path that it was
    /// read for.
    QImage m_sheet;
    QString m_sheetName;
    QString m_edition;
};

[[nodiscard]] QImage toQImage(const Image& image);

} // namespace lapidary
