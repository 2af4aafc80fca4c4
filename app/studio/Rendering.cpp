#include "studio/Rendering.h"

#include "authoring/DocumentKinds.h"
#include "authoring/Staging.h"
#include "content/GameFolder.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "core/WorkerPool.h"
#include "formats/tiled/TiledFile.h"
#include "platform/GameLocation.h"
#include "platform/QmlObject.h"
#include "scene/TileMesher.h"
#include "sim/Snapshot.h"
#include "studio/CanvasScene.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QPainter>
#include <QQmlEngine>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickWindow>

#include <iostream>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr int largestPiece = 2048;
constexpr double mostPixels = 16384.0 * 16384;

/// A canvas that draws into a texture.
class Easel {
public:
    explicit Easel(QSize size) : m_window(&m_control), m_size(size)
    {
        m_surface.create();
        if (!m_context.create() || !m_context.makeCurrent(&m_surface))
            throw Error("no usable graphics: OpenGL cannot draw without a window here");
        m_window.setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
        m_window.setColor(Qt::transparent);
        m_window.resize(size);
        m_target.emplace(size);
        if (!m_control.initialize() || !m_target->isValid())
            throw Error("no usable graphics: a picture of " + std::to_string(size.width()) + "x" +
                        std::to_string(size.height()) + " cannot be drawn");
        m_window.setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), size));
        m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
        m_view = createQmlObject(
            m_engine, "Viewport/WorldView.qml", m_window.contentItem(),
            {{QStringLiteral("width"), size.width()}, {QStringLiteral("height"), size.height()}});
        canvas.emplace(m_engine, *m_view, workers);
    }
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;
    ~Easel()
    {
        m_context.makeCurrent(&m_surface);
        m_control.invalidate();
        canvas.reset();
    }

    /// Once all of the view is there.
    QImage draw(const std::function<CanvasView()>& viewNow, double seconds)
    {
        for (bool settled = false; !settled; std::this_thread::yield()) {
            const CanvasView view = viewNow();
            canvas->show(view, this, {m_size.width(), m_size.height()}, seconds);
            settled = !view.moving && canvas->isSettled();
        }
        // Qt Quick 3D takes in new resources in one frame, and may use them only in the next.
        for (int frame = std::exchange(m_drawn, true) ? 1 : 0; frame < 2; ++frame) {

            QCoreApplication::processEvents();
            m_control.polishItems();
            m_control.beginFrame();
            m_control.sync();
            m_control.render();
            m_control.endFrame();
        }
        m_context.makeCurrent(&m_surface);
        return m_target->toImage();
    }

    WorkerPool workers{WorkerPool::defaultThreads()};
    std::optional<CanvasScene> canvas;

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::optional<QOpenGLFramebufferObject> m_target;
    QQuickRenderControl m_control;
    QQmlEngine m_engine;
    QQuickWindow m_window;
    std::unique_ptr<QObject> m_view;
    QSize m_size;
    bool m_drawn = false;
};

/// The folder of the game that a file is a level or a structure of, or nothing.
fs::path gameOf(const fs::path& file)
{
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        const std::string name = lowerCase(pathText(folder.filename()));
        if ((name == "levels" || name == "structures") && holdsGame(fromPath(folder.parent_path())))
            return folder.parent_path();
    }
    return {};
}

/// In pieces, so that its size is not held to that of a texture.
QImage drawMap(const std::shared_ptr<const TileMap>& map, const std::shared_ptr<const Game>& game,
               const RenderOptions& options)
{
    const MapGrid& grid = map->grid();
    MapCamera camera{{}, 1, options.tilted};
    PixelRect bounds = map->pictureBounds();
    std::uint32_t highest = 0;
    map->heights().forEach([&](TilePos, std::uint32_t height) { highest = std::max(highest, height); });
    bounds.low.y -=
        options.tilted ? camera.shift(grid, highest) - map->overhang().low.y / camera.squash(grid) : 0;
    const Vec2 natural = glm::max(glm::ceil(bounds.size() * Vec2(1, camera.squash(grid))), 1.0);
    const Vec2 whole = options.size ? Vec2(options.size->width(), options.size->height()) : natural;
    if (whole.x * whole.y > mostPixels || std::max(whole.x, whole.y) > 32767)
        throw Error(pathText(map->root()->file) + ": is " + numberText(whole.x) + "x" + numberText(whole.y) +
                    " pixels, and the limit is 16384x16384; give a --size");
    camera.zoom = std::min(whole.x / natural.x, whole.y / natural.y);
    camera.size = glm::min(whole, std::clamp(largestPiece * camera.zoom, 64.0, double{largestPiece}));
    camera.size = glm::ceil(camera.size);

    Level level{.name = {}, .yaw = 180};
    Faults ignored;
    if (options.objects && game->prefabs.size() > 0)
        readMapObjects(*map, *game, ignored, level);
    Staging staging;
    staging.setEntities(game, level);
    const QSize piece(static_cast<int>(camera.size.x), static_cast<int>(camera.size.y));
    Easel easel(piece);
    const MapObjects objects = game->prefabs.size() > 0 ? MapObjects::Scenery : MapObjects::All;
    easel.canvas->setPlain(options.objects ? objects : MapObjects::None);

    QImage picture(static_cast<int>(whole.x), static_cast<int>(whole.y), QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw std::bad_alloc();
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    TileRect{{}, {(picture.width() - 1) / piece.width(), (picture.height() - 1) / piece.height()}}.forEach(
        [&](TilePos place) {
            camera.centre = (bounds.low + bounds.high) / 2.0 +
                            ((Vec2(place.x, place.y) + 0.5) * camera.size - whole / 2.0) /
                                (Vec2(1, camera.squash(grid)) * camera.zoom);
            painter.drawImage(place.x * piece.width(), place.y * piece.height(),
                              easel.draw(
                                  [&] {
                                      return CanvasView{.snapshot =
                                                            staging.snapshot({}, {}, 12, options.seconds),
                                                        .map = map,
                                                        .camera = camera};
                                  },
                                  options.seconds));
        });
    painter.end();
    return picture;
}

QImage drawLevel(const fs::path& file, const std::shared_ptr<const Game>& game, const RenderOptions& options)
{
    const QSize size = options.size.value_or(QSize(1280, 720));
    Easel easel(size);
    Workshop workshop{game->folder, {}, &easel.workers, game};
    Task task;
    const std::unique_ptr editor =
        levelKind().open(workshop, file, levelKind().read(file, GameFolder(game->folder), task));
    editor->resize({size.width(), size.height()});
    Staging empty;
    empty.setEntities(game, {});
    return easel.draw(
        [&] {
            CanvasView view = editor->view(0);
            view.snapshot = options.objects ? view.snapshot
                                            : empty.snapshot(view.snapshot->columns, view.pose.eye,
                                                             view.snapshot->days * 24);
            return view;
        },
        options.seconds);
}

} // namespace

std::function<QImage()> prepareRendering(const fs::path& file, const RenderOptions& options)
{
    const fs::path path = fs::weakly_canonical(fs::absolute(file));
    const fs::path folder = gameOf(path);
    const std::shared_ptr<const Game> game =
        folder.empty() ? std::make_shared<const Game>() : loadGame(folder);
    if (!folder.empty() && !isTiledFile(path))
        return [=] { return drawLevel(path, game, options); };
    const TiledFile read = readTiled(path);
    if (read.root->tag != "map")
        throw Error(pathText(file) + ": is a " + read.root->tag +
                    ", and only a map or a game's level can be drawn");
    for (const MissingFile& missing : read.missing)
        std::cerr << missing.message << '\n';
    return [map = std::make_shared<const TileMap>(read.root), game, options] {
        return drawMap(map, game, options);
    };
}

} // namespace lapidary
