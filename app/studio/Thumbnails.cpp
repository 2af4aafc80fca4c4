#include "studio/Thumbnails.h"

#include "authoring/exchange/AssetMaking.h"
#include "authoring/tiles/MapGuides.h"
#include "authoring/tiles/MapPicture.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "editor/RowMaps.h"
#include "formats/Aseprite.h"
#include "formats/tiled/TiledFile.h"
#include "platform/GameLocation.h"
#include "studio/EditorPictures.h"
#include "studio/ShapePictures.h"
#include "studio/Waveforms.h"
#include <QFutureWatcher>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>
#include <QPromise>
#include <QRawFont>

namespace lapidary {
namespace {

constexpr int thumbnailSide = 128;

class PictureResponse : public QQuickImageResponse {
public:
    explicit PictureResponse(const QFuture<QImage>& picture)
    {
        connect(&m_watcher, &QFutureWatcherBase::finished, this, &QQuickImageResponse::finished);
        m_watcher.setFuture(picture);
    }

    [[nodiscard]] QQuickTextureFactory* textureFactory() const override
    {
        return QQuickTextureFactory::textureFactoryForImage(
            m_watcher.future().resultCount() > 0 ? m_watcher.result() : QImage());
    }
    void cancel() override { m_watcher.cancel(); }

private:
    QFutureWatcher<QImage> m_watcher;
};

QImage shrunk(const QImage& image)
{
    return std::max(image.width(), image.height()) > thumbnailSide
               ? image.scaled(image.size()
                                  .scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio)
                                  .expandedTo({1, 1}),
                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               : image;
}

/// Fills a shape that is fitted into a thumbnail.
QImage pictureOfPath(const QPainterPath& path, const QRectF& bounds, const QColor& colour)
{
    QImage picture(thumbnailSide, thumbnailSide, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const double scale = 0.9 * thumbnailSide / std::max({bounds.width(), bounds.height(), 1.0});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(QTransform::fromTranslate(thumbnailSide / 2.0, thumbnailSide / 2.0)
                             .scale(scale, scale)
                             .translate(-bounds.center().x(), -bounds.center().y()));
    painter.fillPath(path, colour);
    painter.end();
    return picture;
}

QImage pictureOfSound(const std::filesystem::path& file)
{
    constexpr std::size_t bars = 24;
    const std::vector peaks = readWaveform(file, 20).peaks;
    QPainterPath path;
    for (std::size_t bar = 0; bar < bars && !peaks.empty(); ++bar) {
        const std::size_t first = bar * peaks.size() / bars;
        const std::span part = std::span(peaks).subspan(
            first, std::max<std::size_t>(1, (bar + 1) * peaks.size() / bars - first));
        const double height = 0.5 + 17.0 * std::ranges::max(part) / std::max<int>(1, std::ranges::max(peaks));
        path.addRect(static_cast<double>(bar), -height / 2, 0.7, height);
    }
    return pictureOfPath(path, {0, -9, bars, 18}, {0x6f, 0xe0, 0x6f});
}

QImage pictureOfFont(const std::filesystem::path& file)
{
    const QRawFont font(fromPath(file), 64);
    if (!font.isValid())
        return {};
    const QList glyphs = font.glyphIndexesForString(QStringLiteral("Ag"));
    QPainterPath path = font.pathForGlyph(glyphs.front());
    path.addPath(font.pathForGlyph(glyphs.back()).translated(font.advancesForGlyphIndexes(glyphs).front()));
    path.setFillRule(Qt::WindingFill);
    return pictureOfPath(path, path.boundingRect(), {0xd7, 0xda, 0xe0});
}

QImage pictureOfTileset(const std::filesystem::path& file)
{
    const Tileset tileset(readTiled(file).root);
    const std::vector ids = tileset.ids();
    const TiledNode* image = ids.empty() ? nullptr : tileset.pictureOf(ids.front()).image;
    return image ? shrunk(toQImage(readTiledImage(*image))) : QImage();
}

/// `factors` are those of red, green and blue, or none.
QImage tinted(QImage image, const QStringList& factors)
{
    if (factors.size() != 3)
        return image;
    image.convertTo(QImage::Format_RGBA8888);
    const std::array by{factors[0].toDouble(), factors[1].toDouble(), factors[2].toDouble(), 1.0};
    for (std::size_t at = 0; uchar & channel : std::span(image.bits(), image.sizeInBytes()))
        channel = static_cast<uchar>(std::min(255.0, channel * by[at++ % 4]));
    return image;
}

QImage pictureInGame(const std::string& kind, const std::string& name, const Game& game)
{
    constexpr int mapSide = 1024;
    if (const ModelAsset* model =
            kind == "model" ? game.models.find(name.substr(0, name.find('|'))) : nullptr)
        return tinted(drawModelPicture(*model->file, thumbnailSide),
                      QString::fromStdString(name).split(u'|').mid(1));
    if (const Structure* structure = kind == "structure" ? game.structures.find(name) : nullptr)
        return drawStructurePicture(*structure, game, thumbnailSide);
    const Level* level = kind == "map" ? game.findLevel(name.substr(name.find(',') + 1)) : nullptr;
    return level && level->map
               ? toQImage(drawMapPicture(*level->map->map(), boundsOfMap(*level->map->map()), mapSide))
               : QImage();
}

} // namespace

QImage thumbnailOf(const std::filesystem::path& file)
{
    try {
        if (isSoundFile(file))
            return pictureOfSound(file);
        if (isFontFile(file))
            return pictureOfFont(file);
        if (isModelFile(file))
            return drawModelPicture(readModel(file), thumbnailSide);
        if (isAsepriteFile(file))
            return shrunk(toQImage(readAsepriteFile(file).frames.at(0)));
        if (isTiledFile(file))
            return pictureOfTileset(file);
    } catch (const Error&) {
        return {};
    }
    return shrunk(QImageReader(fromPath(file)).read());
}

void Thumbnails::setGame(std::shared_ptr<const Game> game)
{
    const std::scoped_lock lock(m_mutex);
    m_game = std::move(game);
}

QQuickImageResponse* Thumbnails::requestImageResponse(const QString& id, const QSize& /*requestedSize*/)
{
    const std::string kind = pictureOfId(id).section(u':', 0, 0).toStdString();
    const std::string name = pictureOfId(id).section(u':', 1).toStdString();
    const auto promise = std::make_shared<QPromise<QImage>>();
    auto* response = new PictureResponse(promise->future());
    const std::scoped_lock lock(m_mutex);
    const auto draw = [this, promise, kind, name, game = m_game] {
        promise->start();
        QImage image;
        try {
            if (!promise->isCanceled() && !m_isClosing)
                image = kind == "file" ? thumbnailOf(pathFromText(name)) : pictureInGame(kind, name, *game);
        } catch (const std::exception&) {
            image = {};
        }
        promise->addResult(image.isNull() ? toQImage(chequer()) : image);
        promise->finish();
    };
    m_painters.start(draw, isSoundFile(pathFromText(name)) ? -1 : 0);
    return response;
}

} // namespace lapidary
