#include "studio/EditorPictures.h"

#include "core/Files.h"
#include "formats/tiled/TiledFile.h"

#include "authoring/BiomeMap.h"
#include "editor/RowMaps.h"
#include "studio/Thumbnails.h"
#include <QImageReader>

namespace lapidary {

namespace {

QImage plainPicture(const QColor& colour)
{
    QImage image(16, 16, QImage::Format_ARGB32_Premultiplied);
    image.fill(colour);
    return image;
}

/// Its whole sheet, or its first frame.
QImage pictureOfSprite(const std::string& name, const Game& game, bool isWhole)
{
    const SpriteKind* sprite = game.sprites.find(name);
    if (!sprite)
        return {};
    const Image& atlas = game.spriteAtlas;
    const glm::ivec2 corner = isWhole ? sprite->sheetCorner : sprite->cells[0];
    const glm::ivec2 size = isWhole ? sprite->sheetSize : sprite->pixels;
    return QImage(reinterpret_cast<const uchar*>(atlas.pixels.data()), atlas.width, atlas.height,
                  QImage::Format_RGBA8888)
        .copy(corner.x, corner.y, size.x, size.y);
}

} // namespace

QImage EditorPictures::tile(const QString& name)
{
    const QStringList parts = name.split(u',');
    if (const QString sheet = m_edition + name.section(u',', 4); std::exchange(m_sheetName, sheet) != sheet) {
        try {
            TiledNode image = imageNodeFor(pathFromText(name.section(u',', 5).toStdString()));
            image.set("trans", parts.value(4).toStdString());
            m_sheet = toQImage(readTiledImage(image));
        } catch (const std::exception&) {
            m_sheet = {};
        }
    }
    return m_sheet.isNull() ? m_sheet
                            : m_sheet.copy(parts.value(0).toInt(), parts.value(1).toInt(),
                                           parts.value(2).toInt(), parts.value(3).toInt());
}

QImage EditorPictures::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    m_edition = id.section(u'/', 0, 0);
    const QString picture = pictureOfId(id);
    const QString name = picture.section(u':', 1);
    QImage image;
    if (picture.startsWith(u"item:"))
        image =
            m_items.requestImage(QString::fromLatin1(QUrl::toPercentEncoding(name)), nullptr, requestedSize);
    else if (picture.startsWith(u"tile:"))
        image = tile(name);
    else if (picture.startsWith(u"file:"))
        image = thumbnailOf(pathFromText(name.toStdString()));
    else if (picture.startsWith(u"image:"))
        image = QImageReader(name).read();
    else if (picture.startsWith(u"colour:") || picture.startsWith(u"blank:"))
        image = plainPicture(name.isEmpty() ? QColor(Qt::transparent) : QColor(name));
    else if (picture.startsWith(u"sprite:") || picture.startsWith(u"sheet:"))
        image = pictureOfSprite(name.toStdString(), *m_models()->game, picture.startsWith(u"sheet:"));
    else if (picture.startsWith(u"biomes:"))
        image = toQImage(drawBiomeMap(*m_models()->game, name.section(u',', 0, 0).toULongLong(),
                                      name.section(u',', 1, 1).toInt()));
    image = image.isNull() ? toQImage(chequer()) : image;
    if (size)
        *size = image.size();
    return image;
}

QImage toQImage(const Image& image)
{
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888)
        .copy();
}

} // namespace lapidary
