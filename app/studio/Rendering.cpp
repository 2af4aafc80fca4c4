#include "studio/Rendering.h"

#include "authoring/PreviewBuilder.h"
#include "authoring/data/Pedestal.h"
#include "authoring/document/DocumentKinds.h"
#include "content/CoreComponents.h"
#include "content/GameFolder.h"
#include "content/MapLevel.h"
#include "content/MapObjects.h"
#include "core/Files.h"
#include "formats/ModelFile.h"
#include "formats/tiled/TiledFile.h"
#include "platform/GameLocation.h"
#include "scene/TileMesher.h"
#include "sim/Snapshot.h"
#include "studio/OffscreenCanvas.h"

#include <QPainter>

#include <iostream>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr int largestPiece = 2048;
constexpr double maxPixels = 16384.0 * 16384;

struct MapShot {
    PixelRect bounds;
    /// The size of the picture, and a camera that sees one piece of it.
    Vec2 whole;
    MapCamera camera;
};

MapShot planShot(const TileMap& map, const RenderOptions& options)
{
    const MapGrid& grid = map.grid();
    MapCamera camera{{}, 1, options.tilted};
    PixelRect bounds = map.pictureBounds();
    std::uint32_t highest = 0;
    map.heights().forEach([&](TilePos, std::uint32_t height) { highest = std::max(highest, height); });
    bounds.low.y -=
        options.tilted ? camera.shift(grid, highest) - map.overhang().low.y / camera.squash(grid) : 0;
    const Vec2 natural = glm::max(glm::ceil(bounds.size() * Vec2(1, camera.squash(grid))), 1.0);
    const Vec2 whole = options.size ? Vec2(options.size->width(), options.size->height()) : natural;
    if (whole.x * whole.y > maxPixels || std::max(whole.x, whole.y) > 32767)
        throw Error(pathText(map.root()->file), "is " + numberText(whole.x) + "x" + numberText(whole.y) +
                                                    " pixels, and the limit is 16384x16384; give a --size");
    camera.zoom = std::min(whole.x / natural.x, whole.y / natural.y);
    camera.size = glm::min(whole, std::clamp(largestPiece * camera.zoom, 64.0, double{largestPiece}));
    camera.size = glm::ceil(camera.size);
    return {bounds, whole, camera};
}

/// Draws a map in pieces, so that its size is not limited to that of a texture.
QImage drawMap(const std::shared_ptr<const TileMap>& map, const std::shared_ptr<const Game>& game,
               const RenderOptions& options, const MapShot& shot)
{
    const MapGrid& grid = map->grid();
    const Vec2& whole = shot.whole;
    MapCamera camera = shot.camera;
    Level level{.name = {}, .yaw = 180};
    Faults ignored;
    if (options.objects && game->prefabs.size() > 0)
        readMapObjects(*map, *game, ignored, level);
    level.sky = skyChangesOf(*map, *game, level.warnings);
    PreviewBuilder previewBuilder;
    previewBuilder.setEntities(game, level);
    const QSize piece(static_cast<int>(camera.size.x), static_cast<int>(camera.size.y));
    OffscreenCanvas offscreen(piece, options.quality);
    const MapObjects objects = game->prefabs.size() > 0 ? MapObjects::Scenery : MapObjects::All;
    offscreen.canvas->setPlain(options.objects ? objects : MapObjects::None);

    QImage picture(static_cast<int>(whole.x), static_cast<int>(whole.y), QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw std::bad_alloc();
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    TileRect{{}, {(picture.width() - 1) / piece.width(), (picture.height() - 1) / piece.height()}}.forEach(
        [&](TilePos place) {
            camera.centre = (shot.bounds.low + shot.bounds.high) / 2.0 +
                            ((Vec2(place.x, place.y) + 0.5) * camera.size - whole / 2.0) /
                                (Vec2(1, camera.squash(grid)) * camera.zoom);
            painter.drawImage(place.x * piece.width(), place.y * piece.height(),
                              offscreen.draw(
                                  [&] {
                                      return CanvasView{
                                          .snapshot = previewBuilder.snapshot({}, {}, 12, options.seconds),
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
    OffscreenCanvas offscreen(size, options.quality);
    EditorContext context{game->folder, &offscreen.workers, game};
    Task task;
    const std::unique_ptr editor =
        levelKind().open(context, file, levelKind().read(file, GameFolder(game->folder), task));
    editor->resize({size.width(), size.height()});
    PreviewBuilder empty;
    empty.setEntities(game, {});
    return offscreen.draw(
        [&] {
            CanvasView view = editor->view(0);
            view.snapshot = options.objects ? view.snapshot
                                            : empty.snapshot(view.snapshot->columns, view.pose.eye,
                                                             view.snapshot->days * 24);
            return view;
        },
        options.seconds);
}

/// A model by itself, as the editor previews it.
QImage drawModel(const std::shared_ptr<const ModelFile>& file, const RenderOptions& options)
{
    const auto game = std::make_shared<Game>();
    for (const ValueType& type : engineComponentTypes())
        game->components.add(type);
    game->models.add({"model", file});
    const std::size_t component = game->components.require("model", "component");
    const std::string clip =
        options.seconds > 0 && !file->model.clips.empty() ? file->model.clips.front().name : "";
    Level level;
    level.entities.push_back(fittedOnPedestal(
        {{component, game->components[component].initial.with("file", "model").with("clip", clip)}}, *game));
    PreviewBuilder builder;
    builder.setEntities(game, level);
    const std::shared_ptr columns = columnsWith(BlockState::Air, game->blocks);
    return OffscreenCanvas(options.size.value_or(QSize(1280, 720)), Quality::Low)
        .draw(
            [&] {
                return CanvasView{.snapshot = builder.snapshot(columns, pedestal, 11, options.seconds),
                                  .pose = pedestalCamera().pose()};
            },
            options.seconds);
}

} // namespace

fs::path gameOfFile(const fs::path& file)
{
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        const std::string name = lowerCase(pathText(folder.filename()));
        if ((name == "levels" || name == "structures" || name == "timelines") &&
            holdsGame(fromPath(folder.parent_path())))
            return folder.parent_path();
    }
    return {};
}

std::function<QImage()> prepareRendering(const fs::path& file, const RenderOptions& options)
{
    const fs::path path = fs::weakly_canonical(fs::absolute(file));
    if (isModelFile(path))
        return [options, model = std::make_shared<const ModelFile>(readModel(path))] {
            return drawModel(model, options);
        };
    const fs::path folder = gameOfFile(path);
    const std::shared_ptr<const Game> game =
        folder.empty() ? std::make_shared<const Game>() : loadGame(folder);
    if (!folder.empty() && !isTiledFile(path))
        return [=] { return drawLevel(path, game, options); };
    const TiledFile read = readTiled(path);
    if (read.root->tag != "map")
        throw Error(pathText(file),
                    "is a " + read.root->tag + ", and only a map or a game's level can be drawn");
    for (const MissingFile& missing : read.missing)
        std::cerr << missing.warning.text() << '\n';
    const auto map = std::make_shared<const TileMap>(read.root);
    return [map, game, options, shot = planShot(*map, options)] { return drawMap(map, game, options, shot); };
}

} // namespace lapidary
