#include "tiles/TileMap.h"

#include "core/Maths.h"
#include "core/Text.h"

#include <charconv>

namespace lapidary {

namespace {

constexpr double furthestPixel = 1e9;

Vec2 pairOf(const TiledNode& node, const char* x, const char* y, double fallback = 0)
{
    return glm::clamp(Vec2(node.number(x, fallback), node.number(y, fallback)), -furthestPixel,
                      furthestPixel);
}

/// An object merged over its template.
TiledNode merged(const TiledNode& pattern, const TiledNode& own)
{
    TiledNode node = pattern;
    node.line = own.line;
    for (const auto& [name, value] : own.attributes)
        node.set(name, value);
    for (const NodeRef& child : own.children) {
        if (child->tag != "properties") {
            node.editChild(child->tag, [&](TiledNode& old) { old = *child; });
            continue;
        }
        for (const NodeRef& property : child->children) {
            node.removeProperty(property->get("name"));
            node.editChild("properties", [&](TiledNode& list) { list.children.push_back(property); });
        }
    }
    return node;
}

MapObject::Shape shapeOf(const TiledNode& object)
{
    constexpr std::array tags{"ellipse", "point", "polygon", "polyline", "text"};
    for (std::size_t index = 0; index < tags.size(); ++index) {
        if (object.child(tags[index]))
            return static_cast<MapObject::Shape>(index + 1);
    }
    return object.number("gid") > 0 ? MapObject::Shape::Tile : MapObject::Shape::Rectangle;
}

/// The point of its picture by which a tile object is placed, in shares of its size.
Vec2 anchorOf(const Tileset* tileset, const MapGrid& grid)
{
    const std::string name = tileset ? tileset->node()->get("objectalignment") : "";
    if (name.empty() || name == "unspecified")
        return {grid.orientation() == Orientation::Isometric ? 0.5 : 0, 1};
    return {0.5 + (name.ends_with("right") ? 0.5 : 0) - (name.ends_with("left") ? 0.5 : 0),
            0.5 + (name.starts_with("bottom") ? 0.5 : 0) - (name.starts_with("top") ? 0.5 : 0)};
}

std::vector<Vec2> cornersOfBox(const Vec2& low, const Vec2& size)
{
    return {low, low + Vec2(size.x, 0), low + size, low + Vec2(0, size.y)};
}

Vec2 offsetOfLayer(const TiledNode& layer)
{
    // Old image layers have a position in place of an offset.
    const bool positioned = layer.tag == "imagelayer" && !layer.has("offsetx") && !layer.has("offsety");
    return positioned ? pairOf(layer, "x", "y") : pairOf(layer, "offsetx", "offsety");
}

} // namespace

std::optional<glm::vec4> parseColour(std::string_view text)
{
    std::uint32_t bits = 0;
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16).ptr !=
            text.data() + text.size())
        return std::nullopt;
    return glm::vec4(bits >> 16 & 255, bits >> 8 & 255, bits & 255, text.size() == 7 ? 255 : bits >> 24) /
           255.0F;
}

void rotateAbout(std::span<Vec2> points, const Vec2& pivot, double degrees)
{
    const auto [sine, cosine] = sineCosine(degrees);
    for (Vec2& point : points) {
        const Vec2 arm = point - pivot;
        point = pivot + Vec2(arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine);
    }
}

std::vector<Vec2> shapeOfObject(const TiledNode& object)
{
    const Vec2 at = pairOf(object, "x", "y");
    const Vec2 size = pairOf(object, "width", "height");
    std::vector<Vec2> points;
    if (const TiledNode* line =
            object.child("polygon") ? object.child("polygon") : object.child("polyline")) {
        const std::vector words = splitWords(line->get("points"), ", \t\n");
        for (std::size_t index = 0; index + 1 < words.size(); index += 2)
            points.push_back(at + glm::clamp(Vec2(parseNumber(words[index]).value_or(0),
                                                  parseNumber(words[index + 1]).value_or(0)),
                                             -furthestPixel, furthestPixel));
    } else if (object.child("ellipse")) {
        for (int degrees = 0; degrees < 360; degrees += 15)
            points.push_back(at +
                             size / 2.0 * (1.0 + Vec2(sineCosine(degrees).cosine, sineCosine(degrees).sine)));
    } else if (object.child("capsule")) {
        const Vec2 radius(std::min(size.x, size.y) / 2);
        for (int step = 0; step < 28; ++step) {
            const int corner = step / 7;
            const auto [sine, cosine] = sineCosine(15 * (step - corner));
            points.push_back(at + glm::mix(radius, size - radius, glm::bvec2(corner % 3 == 0, corner < 2)) +
                             radius * Vec2(cosine, sine));
        }
    } else if (!object.child("point") && size != Vec2(0)) {
        points = cornersOfBox(at, size);
    }
    return points.empty() ? std::vector{at} : points;
}

std::string MapObject::kind() const
{
    return lowerCase(classOf(*node).empty() && tile.tileset ? tile.tileset->classOfTile(tile.id)
                                                            : classOf(*node));
}

std::array<Vec2, 4> MapObject::pictureCorners() const
{
    std::array<Vec2, 4> corners{};
    Vec2 fit(1);
    if (tile.tileset && tile.tileset->keepsProportions()) {
        const TilePos natural = tile.tileset->pictureOf(tile.id).size;
        const Vec2 scale(glm::distance(outline[0], outline[1]) / natural.x,
                         glm::distance(outline[0], outline[3]) / natural.y);
        fit = std::min(scale.x, scale.y) / glm::max(scale, 1e-9);
    }
    const std::size_t flips =
        ((tile.flags & gid::flipX) != 0 ? 1 : 0) ^ ((tile.flags & gid::flipY) != 0 ? 3 : 0);
    for (std::size_t corner = 0; corner < 4; ++corner)
        corners[corner ^ flips] = outline[corner] +
                                  (outline[corner ^ 1] - outline[corner]) * (1 - fit.x) / 2.0 +
                                  (outline[corner ^ 3] - outline[corner]) * (1 - fit.y) / 2.0;
    return corners;
}

PixelRect MapObject::bounds() const
{
    PixelRect bounds;
    for (const Vec2& point : outline)
        bounds.include(point);
    return bounds;
}

Vec2 MapObject::foot() const
{
    if (shape == Shape::Polyline)
        return outline.front();
    const PixelRect box = bounds();
    return {(box.low.x + box.high.x) / 2, shape == Shape::Tile ? box.high.y : (box.low.y + box.high.y) / 2};
}

std::optional<std::string> MapObject::property(std::string_view wanted) const
{
    return (properties.find(wanted) ? properties : ofLayer).text(wanted);
}

TileMap::TileMap(NodeRef root, const TileMap* earlier)
    : m_root(std::move(root)), m_properties(*m_root, m_root->classes), m_grid(*m_root),
      m_isSideView(sameName(m_properties.text("view").value_or(""), "side"))
{
    if (earlier && earlier->m_root->classes != m_root->classes)
        earlier = nullptr;
    for (std::size_t place = 0; place < m_root->children.size(); ++place) {
        if (m_root->children[place]->tag == "tileset")
            addTileset(place, earlier);
    }
    std::ranges::stable_sort(m_tilesets, {}, &UsedTileset::firstGid);
    const auto same = [](const UsedTileset& a, const UsedTileset& b) {
        return a.firstGid == b.firstGid && a.tileset == b.tileset;
    };
    const bool objectsHold =
        earlier && earlier->m_grid == m_grid && std::ranges::equal(m_tilesets, earlier->m_tilesets, same);
    if (objectsHold)
        m_borrowed = earlier->m_borrowed;
    addLayers({m_root, {}}, objectsHold ? earlier : nullptr);
}

std::shared_ptr<const TileMap> TileMap::withCells(const std::map<std::size_t, CellGrid>& cells) const
{
    NodeRef root = m_root;
    for (const auto& entry : cells)
        root =
            editNode(root, m_layers[entry.first].path, [&](TiledNode& layer) { layer.cells = entry.second; });
    return std::make_shared<const TileMap>(std::move(root), this);
}

void TileMap::addTileset(std::size_t place, const TileMap* earlier)
{
    const NodeRef& use = m_root->children[place];
    const NodeRef& node = use->linked ? use->linked : use;
    std::shared_ptr<const Tileset> tileset;
    for (const UsedTileset& old : earlier ? std::span(earlier->m_tilesets) : std::span<const UsedTileset>())
        tileset = old.tileset->node() == node ? old.tileset : tileset;
    tileset = tileset ? tileset : std::make_shared<const Tileset>(node, m_root->classes);
    m_tilesets.push_back({static_cast<std::uint32_t>(std::max(1, use->integer("firstgid"))), place, tileset});

    // A tile may lie on its side, or on a hexagonal map at any angle.
    const Vec2 cell = m_grid.cellSize();
    const Vec2 size = tileset->fillsCell() ? cell : tileset->largest();
    const double side = std::max(size.x, size.y);
    const double swing = m_grid.orientation() == Orientation::Hexagonal ? side / 2 : 0;
    const Vec2 offset =
        tileset->offset() * (tileset->fillsCell() ? cell / glm::max(tileset->largest(), 1.0) : Vec2(1));
    m_overhang.include(
        PixelRect{offset + Vec2(0, cell.y - side) - swing, offset + Vec2(side - cell.x, 0) + swing});
}

void TileMap::addLayers(const MapLayer& group, const TileMap* earlier)
{
    for (std::size_t place = 0; place < group.node->children.size(); ++place) {
        const NodeRef& node = group.node->children[place];
        if (!node->isLayer())
            continue;
        glm::vec4 tint = parseColour(node->get("tintcolor")).value_or(glm::vec4(1));
        tint.a *= static_cast<float>(std::clamp(node->number("opacity", 1), 0.0, 1.0));
        MapLayer layer{node,
                       group.path,
                       group.visible && node->flag("visible", true),
                       group.locked || node->flag("locked"),
                       group.tint * tint,
                       group.offset + offsetOfLayer(*node),
                       group.parallax *
                           glm::clamp(pairOf(*node, "parallaxx", "parallaxy", 1), -100.0, 100.0)};
        layer.properties = {*node, m_root->classes};
        layer.properties.add(group.properties);
        layer.above = layer.properties.isOn("above");
        layer.mode = static_cast<int>(
            (std::ranges::find(layerModes, node->get("mode")) - layerModes.begin()) % std::ssize(layerModes));
        layer.mode = layer.mode == 0 ? group.mode : layer.mode;
        layer.path.push_back(place);
        if (node->tag == "group")
            addLayers(layer, earlier);

        const MapLayer* before = earlier && m_layers.size() < earlier->m_layers.size()
                                     ? &earlier->m_layers[m_layers.size()]
                                     : nullptr;
        layer.objects = before && before->node == node && before->properties == layer.properties
                            ? before->objects
                            : std::make_shared<const std::vector<MapObject>>(readObjects(layer));
        m_layers.push_back(std::move(layer));
    }
}

std::vector<MapObject> TileMap::readObjects(const MapLayer& layer)
{
    const TiledNode& node = *layer.node;
    std::vector<MapObject> objects;
    for (std::size_t index = 0; node.tag == "objectgroup" && index < node.children.size(); ++index) {
        if (node.children[index]->tag != "object")
            continue;
        MapObject& object = objects.emplace_back(readObject(node.children[index], index));
        const Tileset* tileset = object.tile.tileset;
        object.properties.addOwn(*object.node);
        if (tileset && tileset->tile(object.tile.id))
            object.properties.addOwn(*tileset->tile(object.tile.id));
        object.properties.addClass(classOf(*object.node), m_root->classes);
        if (tileset)
            object.properties.add(tileset->propertiesOf(object.tile.id));
        // These only mark places, whatever their layer holds besides.
        if (object.shape != MapObject::Shape::Text && !isAmong(object.kind(), " spawn path "))
            object.ofLayer = layer.properties;
    }
    if (node.get("draworder") != "index")
        std::ranges::stable_sort(objects, {},
                                 [](const MapObject& object) { return object.node->number("y"); });
    return objects;
}

MapObject TileMap::readObject(const NodeRef& own, std::size_t place)
{
    const TiledNode* pattern = own->linked ? own->linked->child("object") : nullptr;
    MapObject object{own, pattern ? std::make_shared<const TiledNode>(merged(*pattern, *own)) : own, place};
    const TiledNode& node = *object.node;
    const Vec2 pivot = m_grid.pixelOfObject(pairOf(node, "x", "y"));
    object.shape = shapeOf(node);
    if (object.shape == MapObject::Shape::Tile) {
        const auto cell = static_cast<std::uint32_t>(std::min(node.number("gid"), 4294967295.0));
        object.tile = tileOf(cell);
        // A template counts its tiles in a tileset of its own.
        if (const TiledNode* use = pattern && !own->has("gid") ? own->linked->child("tileset") : nullptr;
            use && use->linked) {
            auto& tileset = m_borrowed[use->linked.get()];
            tileset = tileset ? tileset : std::make_shared<const Tileset>(use->linked, m_root->classes);
            object.tile = {tileset.get(), static_cast<int>(cell & gid::number) - use->integer("firstgid", 1),
                           cell & ~gid::number};
        }
        const TilePos natural =
            object.tile.tileset ? object.tile.tileset->pictureOf(object.tile.id).size : TilePos{32, 32};
        const Vec2 given = pairOf(node, "width", "height");
        const Vec2 size(given.x > 0 ? given.x : natural.x, given.y > 0 ? given.y : natural.y);
        const Vec2 offset =
            object.tile.tileset ? object.tile.tileset->offset() * size / Vec2(natural.x, natural.y) : Vec2(0);
        object.outline = cornersOfBox(pivot + offset - anchorOf(object.tile.tileset, m_grid) * size, size);
    } else if (object.shape == MapObject::Shape::Text) {
        object.outline = cornersOfBox(pivot, pairOf(node, "width", "height"));
    } else {
        object.outline = shapeOfObject(node);
        for (Vec2& point : object.outline)
            point = m_grid.pixelOfObject(point);
    }
    rotateAbout(object.outline, pivot, node.number("rotation"));
    return object;
}

TileRect TileMap::limits() const
{
    if (isInfinite())
        return {{-tileLimit, -tileLimit}, {tileLimit, tileLimit}};
    return {{0, 0}, {m_root->integer("width") - 1, m_root->integer("height") - 1}};
}

PixelRect TileMap::pictureBounds() const
{
    TileRect cells = isInfinite() ? TileRect() : limits();
    for (const MapLayer& layer : m_layers) {
        // Tiled measures an infinite map in whole chunks of 16 cells.
        if (const TileRect used = isInfinite() ? layer.node->cells.bounds() : TileRect(); !used.isEmpty())
            cells =
                cells.united({{used.low.x & ~15, used.low.y & ~15}, {used.high.x | 15, used.high.y | 15}});
    }
    const PixelRect plain = m_grid.boundsOf(cells.isEmpty() ? TileRect{{}, {}} : cells);
    PixelRect bounds = plain;
    for (const MapLayer& layer : m_layers) {
        const TiledNode* image = layer.node->child("image");
        if (layer.node->tag != "group" && layer.node->tag != "imagelayer")
            bounds.include(plain.moved(layer.offset));
        else if (image && image->pixels.x > 0 && !layer.node->flag("repeatx") && !layer.node->flag("repeaty"))
            bounds.include(PixelRect{layer.offset, layer.offset + Vec2(image->pixels.x, image->pixels.y)});
    }
    return {glm::floor(bounds.low), glm::ceil(bounds.high)};
}

TileUse TileMap::tileOf(std::uint32_t cell) const
{
    const auto after = std::ranges::upper_bound(m_tilesets, cell & gid::number, {}, &UsedTileset::firstGid);
    if (after == m_tilesets.begin())
        return {};
    return {after[-1].tileset.get(), static_cast<int>((cell & gid::number) - after[-1].firstGid),
            cell & ~gid::number};
}

std::array<Vec2, 4> TileMap::cornersOf(const TileUse& tile, TilePos cell) const
{
    const TilePos pixels = tile.tileset ? tile.tileset->pictureOf(tile.id).size : TilePos{1, 1};
    const Vec2 natural(pixels.x, pixels.y);
    const Vec2 room = !tile.tileset || tile.tileset->fillsCell() ? m_grid.cellSize() : natural;
    const bool fits = tile.tileset && tile.tileset->keepsProportions();
    const Vec2 scale = fits ? Vec2(std::min(room.x / natural.x, room.y / natural.y)) : room / natural;
    const bool hexagonal = m_grid.orientation() == Orientation::Hexagonal;
    const bool transposed = !hexagonal && (tile.flags & gid::diagonal) != 0;

    const Vec2 box = transposed ? Vec2(room.y, room.x) : room;
    const Vec2 middle = m_grid.cornerOf(cell) + Vec2(box.x / 2, m_grid.cellSize().y - box.y / 2) +
                        (tile.tileset ? tile.tileset->offset() * scale : Vec2(0));
    const Vec2 half = natural * scale / 2.0;
    const Vec2 flips((tile.flags & gid::flipX) != 0 ? -1 : 1, (tile.flags & gid::flipY) != 0 ? -1 : 1);
    std::array corners{-half, Vec2(half.x, -half.y), half, Vec2(-half.x, half.y)};
    for (Vec2& corner : corners)
        corner = middle + (transposed ? Vec2(corner.y, corner.x) : corner) * flips;
    if (hexagonal)
        rotateAbout(corners, middle,
                    ((tile.flags & gid::diagonal) != 0 ? 60 : 0) +
                        ((tile.flags & gid::turn120) != 0 ? 120 : 0));
    return corners;
}

const TileMap::UsedTileset* TileMap::tilesetNamed(std::string_view name) const
{
    const auto found = std::ranges::find_if(
        m_tilesets, [&](const UsedTileset& used) { return sameName(used.tileset->name(), name); });
    return found == m_tilesets.end() ? nullptr : &*found;
}

} // namespace lapidary
