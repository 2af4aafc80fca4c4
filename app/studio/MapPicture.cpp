#include "studio/MapPicture.h"

#include "formats/tiled/TiledFile.h"
#include "studio/EditorPictures.h"
#include <QPainter>

namespace lapidary {
namespace {

class MapPainter {
public:
    MapPainter(const TileMap& map, QImage& picture, const QTransform& view)
        : m_map(map), m_painter(&picture), m_view(view)
    {
    }

    void draw(const MapLayer& layer)
    {
        m_offset = layer.offset;
        m_painter.setOpacity(layer.tint.a);
        if (const TiledNode* image = layer.node->tag == "imagelayer" ? layer.node->child("image") : nullptr) {
            m_painter.setTransform(QTransform::fromTranslate(m_offset.x, m_offset.y) * m_view);
            m_painter.drawImage(QPoint(), sheetOf(*image));
        }
        layer.node->cells.forEach([&](TilePos cell, std::uint32_t gid) {
            drawTile(m_map.tileOf(gid), m_map.cornersOf(m_map.tileOf(gid), cell));
        });
        for (const MapObject& object : *layer.objects) {
            if (object.shape == MapObject::Shape::Tile && object.isVisible())
                drawTile(object.tile, object.pictureCorners());
        }
    }

private:
    const QImage& sheetOf(const TiledNode& image)
    {
        const auto [sheet, isNew] = m_sheets.try_emplace(&image);
        if (isNew)
            sheet->second =
                toQImage(readTiledImage(image)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        return sheet->second;
    }

    void drawTile(const TileUse& use, const std::array<Vec2, 4>& corners)
    {
        const auto [tile, isNew] = m_tiles.try_emplace({use.tileset, use.id});
        if (const TilePicture picture = isNew && use.tileset ? use.tileset->pictureOf(use.id) : TilePicture();
            picture.image) {
            const QImage whole =
                sheetOf(*picture.image)
                    .copy(picture.corner.x, picture.corner.y, picture.size.x, picture.size.y);
            tile->second = whole.scaled((whole.size() * m_view.m11()).expandedTo({1, 1}),
                                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        if (tile->second.isNull())
            return;
        const Vec2 across = (corners[1] - corners[0]) / static_cast<double>(tile->second.width());
        const Vec2 down = (corners[3] - corners[0]) / static_cast<double>(tile->second.height());
        m_painter.setTransform(QTransform(across.x, across.y, down.x, down.y, corners[0].x + m_offset.x,
                                          corners[0].y + m_offset.y) *
                               m_view);
        m_painter.drawImage(QPoint(), tile->second);
    }

    const TileMap& m_map;
    QPainter m_painter;
    QTransform m_view;
    Vec2 m_offset{0};
    std::map<const TiledNode*, QImage> m_sheets;
    std::map<std::pair<const Tileset*, int>, QImage> m_tiles;
};

} // namespace

QImage drawMapPicture(const TileMap& map, const PixelRect& bounds, int longestSide)
{
    const Vec2 size = glm::max(bounds.size(), 1.0);
    const double scale =
        std::exp2(std::min(0.0, std::floor(std::log2(longestSide / std::max(size.x, size.y)))));
    QImage picture(static_cast<int>(std::ceil(size.x * scale)), static_cast<int>(std::ceil(size.y * scale)),
                   QImage::Format_ARGB32_Premultiplied);
    const glm::vec4 ground =
        parseColour(map.root()->get("backgroundcolor")).value_or(glm::vec4(0.14F, 0.15F, 0.17F, 1));
    picture.fill(QColor::fromRgbF(ground.r, ground.g, ground.b));
    {
        MapPainter painter(map, picture,
                           QTransform::fromScale(scale, scale).translate(-bounds.low.x, -bounds.low.y));
        for (const MapLayer& layer : map.layers()) {
            if (layer.visible)
                painter.draw(layer);
        }
    }
    return picture;
}

} // namespace lapidary
