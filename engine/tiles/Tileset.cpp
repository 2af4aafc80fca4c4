#include "tiles/Tileset.h"

#include "core/Text.h"

#include <glm/common.hpp>

#include <charconv>
#include <numeric>

namespace lapidary {

namespace {

constexpr int longestSide = 16384;
constexpr std::int64_t maxTiles = 1 << 20;

int sideOf(const TiledNode& node, const char* name, int fallback = 0)
{
    return std::clamp(node.integer(name, fallback), 0, longestSide);
}

} // namespace

TilePos sizeOfImage(const TiledNode& image)
{
    return image.pixels.x > 0 ? image.pixels
                              : TilePos{sideOf(image, "width", 64), sideOf(image, "height", 64)};
}

WangSet::Colours parseWangId(std::string_view text)
{
    WangSet::Colours colours{};
    if (std::uint32_t bits = 0; text.starts_with("0x")) {
        std::from_chars(text.data() + 2, text.data() + text.size(), bits, 16);
        for (std::size_t index = 0; index < colours.size(); ++index)
            colours[index] = bits >> (4 * index) & 15;
    }
    const std::vector words = splitWords(text, ", ");
    for (std::size_t index = 0; words.size() == colours.size() && index < colours.size(); ++index)
        colours[index] =
            static_cast<std::uint8_t>(std::clamp(parseNumber(words[index]).value_or(0), 0.0, 255.0));
    return colours;
}

Tileset::Tileset(NodeRef node, NodeRef classes)
    : m_node(std::move(node)), m_classes(std::move(classes)), m_image(m_node->child("image")),
      m_size{std::max(1, sideOf(*m_node, "tilewidth")), std::max(1, sideOf(*m_node, "tileheight"))},
      m_margin(sideOf(*m_node, "margin")), m_spacing(sideOf(*m_node, "spacing")),
      m_fillsCell(m_node->get("tilerendersize") == "grid"),
      m_keepsProportions(m_node->get("fillmode") == "preserve-aspect-fit")
{
    if (m_image) {
        const TilePos size = sizeOfImage(*m_image);
        const auto columnsIn = [this](int width) {
            return std::max(1, (width - m_margin + m_spacing) / (m_size.x + m_spacing));
        };
        m_columns = m_columnsInImage = columnsIn(size.x);
        // Tiles keep their ids when the image changes its width, until Tiled renumbers them.
        if (const int stated = m_node->integer("columns");
            m_image->has("width") && stated == columnsIn(sideOf(*m_image, "width")))
            m_columns = stated;
        const int rows = std::max(0, (size.y - m_margin + m_spacing) / (m_size.y + m_spacing));
        m_count = static_cast<int>(std::min(std::int64_t{m_columns} * rows, maxTiles));
        m_largest = {m_size.x, m_size.y};
    }
    if (const TiledNode* offset = m_node->child("tileoffset"))
        m_offset =
            glm::clamp(Vec2(offset->number("x"), offset->number("y")), -1.0 * longestSide, 1.0 * longestSide);
    for (const TiledNode* tile : m_node->all("tile")) {
        m_tiles[tile->integer("id")] = tile;
        const TilePos size = pictureOf(tile->integer("id")).size;
        m_largest = glm::max(m_largest, Vec2(size.x, size.y));
    }
    if (const TiledNode* sets = m_node->child("wangsets")) {
        for (const TiledNode* set : sets->all("wangset"))
            readWangSet(*set);
    }
}

void Tileset::readWangSet(const TiledNode& node)
{
    WangSet& set = m_wangSets.emplace_back(WangSet{node.get("name"), node.get("type") != "edge",
                                                   node.get("type") != "corner", node.all("wangcolor")});
    // Before Tiled 1.5, corners and edges had colours of their own.
    const std::vector corners = node.all("wangcornercolor");
    const std::vector edges = node.all("wangedgecolor");
    if (set.colours.empty() && corners.size() + edges.size() > 0) {
        set = {set.name, !corners.empty(), !edges.empty(), corners};
        set.colours.insert(set.colours.end(), edges.begin(), edges.end());
    }
    for (const TiledNode* entry : node.all("wangtile")) {
        WangSet::Tile& tile = set.tiles.emplace_back(
            WangSet::Tile{entry->integer("tileid"), parseWangId(entry->get("wangid"))});
        for (std::size_t index = 0; index < tile.colours.size(); index += 2)
            tile.colours[index] += static_cast<std::uint8_t>(tile.colours[index] == 0 ? 0 : corners.size());
        tile.probability = probabilityOf(tile.id);
        for (const std::size_t colour : tile.colours)
            tile.probability *= colour > 0 && colour <= set.colours.size()
                                    ? std::max(0.0, set.colours[colour - 1]->number("probability", 1))
                                    : 1;
    }
}

int Tileset::idLimit() const
{
    return std::max(m_count, m_tiles.empty() ? 0 : m_tiles.rbegin()->first + 1);
}

std::vector<int> Tileset::ids() const
{
    std::vector<int> ids(m_count);
    std::iota(ids.begin(), ids.end(), 0);
    for (const auto& [id, tile] : m_tiles) {
        if (!m_image && tile->child("image"))
            ids.push_back(id);
    }
    return ids;
}

TilePicture Tileset::pictureOf(int id) const
{
    if (m_image && id >= 0 && id < m_count)
        return {m_image,
                {m_margin + id % m_columns * (m_size.x + m_spacing),
                 m_margin + id / m_columns * (m_size.y + m_spacing)},
                m_size};
    const TiledNode* own = tile(id);
    const TiledNode* image = own ? own->child("image") : nullptr;
    if (!image)
        return {nullptr, {}, m_size};
    const TilePos whole = sizeOfImage(*image);
    return {image,
            {sideOf(*own, "x"), sideOf(*own, "y")},
            {std::max(1, sideOf(*own, "width", whole.x)), std::max(1, sideOf(*own, "height", whole.y))}};
}

const TiledNode* Tileset::tile(int id) const
{
    const auto found = m_tiles.find(id);
    return found == m_tiles.end() ? nullptr : found->second;
}

const std::string& Tileset::classOfTile(int id) const
{
    static const std::string none;
    return tile(id) ? classOf(*tile(id)) : none;
}

Properties Tileset::propertiesOf(int id) const
{
    Properties properties = tile(id) ? Properties(*tile(id), m_classes) : Properties();
    properties.add({*m_node, m_classes});
    return properties;
}

std::optional<std::string> Tileset::propertyOf(int id, std::string_view name) const
{
    return propertiesOf(id).text(name);
}

bool Tileset::flagOf(int id, std::string_view name) const
{
    return propertiesOf(id).isOn(name);
}

std::vector<Tileset::Frame> Tileset::framesOf(int id) const
{
    std::vector<Frame> frames;
    if (const TiledNode* animation = tile(id) ? tile(id)->child("animation") : nullptr) {
        for (const TiledNode* frame : animation->all("frame"))
            frames.push_back({frame->integer("tileid"), std::max(0, frame->integer("duration"))});
    }
    return frames;
}

std::vector<const TiledNode*> Tileset::shapesOf(int id) const
{
    const TiledNode* group = tile(id) ? tile(id)->child("objectgroup") : nullptr;
    return group ? group->all("object") : std::vector<const TiledNode*>();
}

} // namespace lapidary
