#include "scene/ItemIcons.h"

#include "meshing/Vertices.h"

#include <QPainter>
#include <QUrl>

namespace lapidary {
namespace {

constexpr int defaultSide = 64;
constexpr int largestSide = 1024;
constexpr int oversampling = 3;

/// The quads of a block in the state that shows it best: joined across, and with both parts if it is two
/// high.
std::vector<Quad> showcase(const BlockModels& models, BlockId block)
{
    const BlockTable& blocks = models.blocks();
    BlockState state = blocks.defaultState(block);
    state = blocks.with(blocks.with(state, Property::East, 1), Property::West, 1);
    state = blocks.with(state, Property::Facing, 2);

    const std::span lower = models.quads(state);
    std::vector<Quad> quads(lower.begin(), lower.end());
    if (blocks.type(block).has(Property::Part)) {
        for (const Quad& quad : models.quads(blocks.with(state, Property::Part, 1)))
            quads.push_back(quad.movedTo(cellIndex(0, 1, 0)));
    }
    // The view is from above the south-east.
    std::erase_if(quads, [](const Quad& quad) { return !isPositive(quad.face); });
    std::ranges::stable_sort(quads, {}, [](const Quad& quad) {
        return quad.from[0] + quad.from[1] + quad.from[2] + quad.to[0] + quad.to[1] + quad.to[2];
    });
    return quads;
}

QPointF project(const std::array<int, 3>& point)
{
    return {(point[0] - point[2]) * 0.866, (point[0] + point[2]) * 0.5 - point[1] * 1.06};
}

QImage shaded(const Image& texture, float shade)
{
    QImage image(texture.width, texture.height, QImage::Format_ARGB32);
    for (int y = 0; y < texture.height; ++y) {
        for (int x = 0; x < texture.width; ++x) {
            const Rgba& pixel = texture.at(x, y);
            const auto dim = [shade](std::uint8_t value) {
                return static_cast<int>(static_cast<float>(value) * shade);
            };
            image.setPixel(x, y, qRgba(dim(pixel[0]), dim(pixel[1]), dim(pixel[2]), pixel[3]));
        }
    }
    return image;
}

void drawBlock(QPainter& painter, const std::vector<Quad>& quads, const Game& game, bool glows, int side)
{
    QPolygonF outline;
    for (const Quad& quad : quads) {
        for (const QuadCorner& corner : cornersOf(quad))
            outline << project(corner.position);
    }
    const QRectF bounds = outline.boundingRect();
    const double scale = side / std::max({bounds.width(), bounds.height(), 1.0});
    QTransform view = QTransform::fromTranslate(side / 2.0, side / 2.0);
    view.scale(scale, scale).translate(-bounds.center().x(), -bounds.center().y());

    for (const Quad& quad : quads) {
        const Image& texture = game.textures[quad.texture];
        QPolygonF from;
        QPolygonF to;
        for (const QuadCorner& corner : cornersOf(quad)) {
            from << QPointF(corner.s, corner.t) * texture.width / unitsPerBlock;
            to << view.map(project(corner.position));
        }
        constexpr std::array shadeByAxis{0.66F, 1.0F, 0.84F};
        if (QTransform transform; QTransform::quadToQuad(from, to, transform)) {
            painter.setTransform(transform);
            painter.drawImage(from.boundingRect(),
                              shaded(texture, glows ? 1 : shadeByAxis[axisOf(quad.face)]),
                              from.boundingRect());
        }
    }
}

} // namespace

QImage ItemIcons::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    const std::shared_ptr models = m_models();
    const ItemType* item =
        models ? models->game->items.find(QUrl::fromPercentEncoding(id.toUtf8()).toStdString()) : nullptr;
    if (!item || item->name == "air")
        return {};
    const Game& game = *models->game;
    const BlockId block = item->block;
    const BlockType& type = game.blocks.type(block);
    const int asked = std::max(requestedSize.width(), requestedSize.height());
    const int side = asked > 0 ? std::min(asked, largestSide) : defaultSide;

    QImage icon(side * oversampling, side * oversampling, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    if (block == BlockId::Air)
        painter.drawImage(icon.rect(), shaded(game.textures[item->texture], 1));
    else if (type.form == Form::Plant)
        painter.drawImage(icon.rect(), shaded(game.textures[type.textures.side], 1));
    else
        drawBlock(painter, showcase(models->models, block), game, type.light > 0, icon.width());
    painter.end();

    if (size)
        *size = {side, side};
    return icon.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace lapidary
