#include "authoring/tiles/MapEditor.h"

#include "authoring/DocumentKinds.h"
#include "authoring/Exchange.h"
#include "content/GameFolder.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

/// Fewer points to a cell would put more tiles in view than are worth drawing.
constexpr double smallestCell = 3;
constexpr double largestZoom = 32;

Revision readMap(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    std::map<std::filesystem::path, std::string> bytes;
    TiledAccess access = files.tiledAccess();
    access.task = &task;
    access.read = [&bytes, read = access.read](const std::filesystem::path& file) {
        return bytes[file] = read(file);
    };
    const NodeRef root = readTiled(path, access).root;
    if (root->tag != "map")
        throw Error(pathText(path), 1, "is not a map");
    MapContents::Originals originals{{{root, std::move(bytes[root->file])}}, {}};
    originals.addLinked(*root, [&](const std::filesystem::path& file) { return bytes[file]; });
    // A tileset that is not saved yet still counts as changed.
    std::erase_if(originals.bytes, [&](const auto& entry) {
        return entry.first != root && entry.second != bytesOnDisk(entry.first->file);
    });
    return std::make_shared<MapContents>(
        std::make_shared<const TileMap>(root),
        std::make_shared<const MapContents::Originals>(std::move(originals)));
}

bool isSameTree(const TiledNode& a, const TiledNode& b)
{
    const auto same = [](const NodeRef& one, const NodeRef& other) {
        return one == other || (one && other && isSameTree(*one, *other));
    };
    return a.tag == b.tag && a.attributes == b.attributes && a.text == b.text && a.pixels == b.pixels &&
           same(a.linked, b.linked) && !a.cells.differsFrom(b.cells) &&
           std::ranges::equal(a.children, b.children, same);
}

} // namespace

DocumentKind mapKind()
{
    return {
        "map",
        [](std::string_view relative) { return relative.ends_with(".tmx") || relative.ends_with(".tmj"); },
        readMap, openAs<MapEditor>};
}

void MapContents::Originals::addLinked(const TiledNode& map,
                                       const std::function<std::string(const std::filesystem::path&)>& read)
{
    forEachNode(map, [&](const TiledNode& node, const TiledNode&) {
        if (node.linked && !sources.contains(node.linked->file))
            sources[node.linked->file] = Hasher::of(bytes[node.linked] = read(node.linked->file));
    });
}

UnsavedFiles MapContents::edited() const
{
    const NodeRef& root = map->root();
    UnsavedFiles files{
        {root->file, originals->bytes.contains(root) ? originals->bytes.at(root) : tiledBytes(*root)}};
    for (const NodeRef& child : root->children) {
        if (child->linked && !originals->bytes.contains(child->linked))
            files[child->linked->file] = tiledBytes(*child->linked);
    }
    return files;
}

UnsavedFiles MapContents::files() const
{
    UnsavedFiles files = edited();
    for (const NodeRef& child : map->root()->children) {
        if (child->linked && originals->bytes.contains(child->linked))
            files.emplace(child->linked->file, originals->bytes.at(child->linked));
    }
    return files;
}

MapEditor::MapEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision)
    : Editor(workshop, path, std::move(revision))
{
    m_layer = static_cast<std::size_t>(
        std::ranges::find(map().layers(), "layer", [](const MapLayer& one) { return one.node->tag; }) -
        map().layers().begin());
    if (!map().tilesets().empty() && !map().tilesets().front().tileset->ids().empty()) {
        m_tile = map().tilesets().front().tileset->ids().front();
        m_stamp = Stamp::of(map().tilesets().front().firstGid + m_tile);
    }
    MapEditor::follow();
}

void MapEditor::follow()
{
    m_preview.reset();
    m_layer = std::min(m_layer, std::max<std::size_t>(map().layers().size(), 1) - 1);
    m_tileset = std::min(m_tileset, std::max<std::size_t>(map().tilesets().size(), 1) - 1);
    std::erase_if(m_objects, [this](std::size_t place) {
        return !layer() || place >= layer()->node->children.size() ||
               layer()->node->children[place]->tag != "object";
    });
}

void MapEditor::cancel()
{
    m_drag.reset();
    m_preview.reset();
    m_pathPoints.clear();
}

void MapEditor::change(const std::string& name, const NodeRef& root)
{
    m_preview.reset();
    if (isSameTree(*root, *map().root()))
        return;
    // A tileset that has just joined is stored as it is until it is changed.
    std::shared_ptr originals = contents().originals;
    if (std::ranges::any_of(root->children, [&](const NodeRef& child) {
            return child->linked && !originals->sources.contains(child->linked->file);
        })) {
        auto more = std::make_shared<MapContents::Originals>(*originals);
        more->addLinked(*root, [](const std::filesystem::path& file) { return readFile(file, maxTiledMiB); });
        originals = more;
    }
    commit(name, std::make_shared<MapContents>(std::make_shared<const TileMap>(root, &map()), originals));
}

MapEditor::Changer MapEditor::changerOf(const NodePath& path)
{
    return [this, path](const std::string& name, const Change& edit) {
        change(name, editNode(map().root(), path, edit));
    };
}

void MapEditor::preview(const NodeRef& root)
{
    m_preview = std::make_shared<const TileMap>(root, &map());
}

void MapEditor::choose(const NodePath& path)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(map().layers(), path, &MapLayer::path) -
                                                map().layers().begin());
    if (std::exchange(m_layer, index) != index) {
        m_objects.clear();
        m_drag.reset();
    }
    m_subject = Subject::Layer;
    follow();
}

const MapLayer& MapEditor::needLayer(const std::string& tag)
{
    if (!layer() || layer()->node->tag != tag) {
        // The nearest one of that kind, looking down first.
        const auto distance = [&](const MapLayer& one) {
            return std::tuple(
                one.node->tag != tag, one.locked || !one.visible,
                std::abs(2 * (&one - map().layers().data()) - 2 * static_cast<std::ptrdiff_t>(m_layer) + 1));
        };
        const auto nearest = std::ranges::min_element(map().layers(), {}, distance);
        if (nearest != map().layers().end() && nearest->node->tag == tag)
            choose(nearest->path);
        else
            addLayer(tag, tag == "layer" ? "Tiles" : "Things");
    }
    if (layer()->locked || !layer()->visible)
        throw Error("the layer " + inQuotes(layer()->node->get("name")) +
                    (layer()->locked ? " is locked" : " is hidden"));
    return *layer();
}

void MapEditor::takeTool(Tool tool)
{
    finishPath();
    cancel();
    m_tool = tool;
    for (std::size_t index = 0; tool == Tool::Terrain && index < map().tilesets().size(); ++index) {
        if (map().tilesets()[m_tileset].tileset->wangSets().empty() &&
            !map().tilesets()[index].tileset->wangSets().empty())
            m_tileset = index;
    }
}

MapCamera MapEditor::camera() const
{
    MapCamera camera = m_camera;
    camera.size = size();
    return camera;
}

Vec2 MapEditor::shiftOf(const MapLayer& layer) const
{
    return layer.offset +
           (1.0 - layer.parallax) * (m_camera.centre - Vec2(map().root()->number("parallaxoriginx"),
                                                            map().root()->number("parallaxoriginy")));
}

Vec2 MapEditor::pixelUnder(const Vec2& point) const
{
    return camera().groundUnder(map(), point) -
           (layer() && m_tool != Tool::Height ? shiftOf(*layer()) : Vec2(0));
}

void MapEditor::zoomTo(double zoom, const Vec2& about)
{
    const Vec2 before = camera().toPixel(map().grid(), about);
    const double cell = std::sqrt(std::abs(glm::determinant(map().grid().groundAxes())));
    m_camera.zoom = std::clamp(zoom, std::min(1.0, smallestCell / cell), largestZoom);
    m_camera.centre += before - camera().toPixel(map().grid(), about);
}

void MapEditor::fit()
{
    const PixelRect bounds = map().pictureBounds();
    const Vec2 room = size() * 0.94 / glm::max(bounds.size(), 1.0);
    const double zoom = std::min(room.x, room.y);
    m_camera.centre = (bounds.low + bounds.high) / 2.0;
    // All of a very large map would be too much to draw, or to see anything in.
    zoomTo(zoom * map().grid().cellSize().x < smallestCell ? 1 : std::min(zoom, 4.0), size() / 2.0);
}

void MapEditor::lookFrom(const EyePose& pose)
{
    m_fitted = true;
    m_camera.centre = map().grid().pixelAt({pose.eye.x, pose.eye.z});
    m_camera.zoom = std::max(1.0, std::round(32 / map().grid().cellSize().x));
}

void MapEditor::steer(const Vec3& way)
{
    m_steering = way;
}

bool MapEditor::moveView(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Wheel) {
        zoomTo(m_camera.zoom * std::pow(1.25, pointer.wheel), pointer.at);
    } else if (pointer.button == Pointer::Button::Middle) {
        m_panFrom = pointer.kind == Pointer::Kind::Press
                        ? std::optional(camera().toPixel(map().grid(), pointer.at))
                        : std::nullopt;
    } else if (m_panFrom && pointer.kind == Pointer::Kind::Move) {
        m_camera.centre += *m_panFrom - camera().toPixel(map().grid(), pointer.at);
    } else {
        return false;
    }
    return true;
}

void MapEditor::point(const Pointer& pointer)
{
    const bool onTiles = m_tool < Tool::Pointer;
    m_hover = pointer.kind == Pointer::Kind::Leave ? std::nullopt : std::optional(pointer);
    m_cursor = m_hover ? pointer.at : m_cursor;
    if (moveView(pointer))
        return;
    if (pointer.kind == Pointer::Kind::Press && m_drag) {
        cancel();
    } else if (pointer.kind == Pointer::Kind::Press) {
        onTiles ? pressTiles(pointer) : pressObjects(pointer);
    } else if (pointer.kind == Pointer::Kind::Release && m_drag) {
        onTiles ? releaseTiles(pointer) : releaseObjects(pointer);
        m_drag.reset();
        m_preview.reset();
    } else if (pointer.kind == Pointer::Kind::Move && m_drag) {
        onTiles ? dragTiles(pointer) : dragObjects(pointer);
    } else if (!m_drag) {
        hoverTiles(pointer);
    }
}

CanvasView MapEditor::view(double seconds)
{
    if (size().x > 1 && size().y > 1 && !std::exchange(m_fitted, true))
        fit();
    m_camera.centre += Vec2(m_steering.x, -m_steering.z) *
                       (700 * std::min(seconds - std::exchange(m_seconds, seconds), 0.1) / m_camera.zoom);

    const std::shared_ptr now = m_preview ? m_preview : contents().map;
    const auto sameObjects = [](const MapLayer& a, const MapLayer& b) {
        return a.offset == b.offset && (a.objects == b.objects || (a.objects->empty() && b.objects->empty()));
    };
    if (m_stagedGame != workshop().game ||
        (m_staged != now && (!std::ranges::equal(m_staged->layers(), now->layers(), sameObjects) ||
                             now->heights().differsFrom(m_staged->heights())))) {
        Level level{.name = {}, .yaw = 180};
        Faults ignored;
        readMapObjects(*now, game(), ignored, level);
        m_staging.setEntities(m_stagedGame = workshop().game, level);
    }
    m_staged = now;
    return {.snapshot = m_staging.snapshot({}, {}, 12),
            .map = now,
            .camera = camera(),
            .moving = m_steering != Vec3(0)};
}

Playtest MapEditor::playtest()
{
    Playtest test{nameInGame()};
    if (const Vec2 pixel = camera().groundUnder(map(), m_hover ? m_hover->at : Vec2(0));
        m_hover && map().limits().contains(map().grid().cellAt(pixel)))
        test.position = placeOnMap(map(), pixel);
    return test;
}

void MapEditor::reveal(int line)
{
    const MapObject* nearest = nullptr;
    for (const MapLayer& one : map().layers()) {
        for (const MapObject& object : *one.objects) {
            if (object.own->line > line || line == 1 || (nearest && nearest->own->line > object.own->line))
                continue;
            nearest = &object;
            choose(one.path);
            m_objects = {object.place};
            m_subject = Subject::Object;
            m_camera.centre = object.foot() + one.offset;
        }
    }
}

std::filesystem::path MapEditor::inGame(const std::filesystem::path& file, const char* folder)
{
    if (liesInside(file, workshop().folder))
        return file;
    Task task;
    const Import import = importAsset(file, fileInGame(workshop().folder, folder), task);
    workshop().changeFiles("Copy " + pathText(file.filename()), import.changes);
    return import.file;
}

void MapEditor::relink(const std::string& missing, const std::filesystem::path& found)
{
    const std::filesystem::path file = inGame(found, "assets/tilesets");
    const NodeRef linked = isTiledFile(file) ? readTiled(file).root : nullptr;
    const TilePos pixels = linked ? TilePos() : imageNodeFor(file).pixels;
    const std::function<NodeRef(const NodeRef&)> mend = [&](const NodeRef& node) {
        TiledNode copy = *node;
        const bool isIt = copy.pathAttribute() && copy.get(copy.pathAttribute()) == missing;
        if (isIt) {
            if ((copy.tag == "image") == (linked != nullptr))
                throw Error(pathText(found), "is not the same kind of file as the one that is missing");
            copy.set(copy.pathAttribute(), pathText(file));
            copy.linked = linked;
            copy.pixels = pixels;
        } else if (copy.tag == "tileset" && copy.linked) {
            copy.linked = mend(copy.linked);
        }
        std::ranges::transform(copy.children, copy.children.begin(), mend);
        return isIt || copy.linked != node->linked || copy.children != node->children
                   ? std::make_shared<const TiledNode>(std::move(copy))
                   : node;
    };
    change("Locate " + pathText(file.filename()), mend(map().root()));
}

bool MapEditor::adopt(const std::filesystem::path& file)
{
    if (!isAmong(lowerCase(pathText(file.extension())), " .tsx .tsj .png .jpg .jpeg .bmp .gif "))
        return false;
    askForTileset(file);
    return true;
}

} // namespace lapidary
