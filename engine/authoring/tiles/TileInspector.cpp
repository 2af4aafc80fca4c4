#include "authoring/tiles/TileInspector.h"

#include "authoring/tiles/PropertyFields.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {

namespace {

/// The eight corners and edges of a tile, in thirds of it.
constexpr std::array<TilePos, 8> thirds{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

constexpr std::array terrainColours{"#e5533d", "#3fb950", "#4493f8", "#e3b341", "#bc6ff1", "#39c5cf"};

/// Parses the rectangle that a drag on a picture sets.
PixelRect draggedArea(const std::string& text)
{
    std::vector<double> numbers;
    std::ranges::transform(splitWords(text, ","), std::back_inserter(numbers), [](const std::string& word) {
        return std::clamp(parseNumber(word).value_or(0), 0.0, 1.0);
    });
    numbers.resize(4);
    return {glm::min(Vec2(numbers[0], numbers[1]), Vec2(numbers[2], numbers[3])),
            glm::max(Vec2(numbers[0], numbers[1]), Vec2(numbers[2], numbers[3]))};
}

void setFrames(TiledNode& tile, const std::string& text, int idLimit)
{
    TiledNode animation{"animation"};
    for (const std::string& frame : splitWords(text, ", ")) {
        const std::vector parts = splitWords(frame, ":");
        const double id = parts.empty() ? -1 : parseNumber(parts[0]).value_or(-1);
        const double milliseconds = parts.size() > 1 ? parseNumber(parts[1]).value_or(0) : 150;
        if (id < 0 || id >= idLimit || milliseconds < 1 || milliseconds > 1e6)
            throw Error(inQuotes(frame) + " must be a tile's id, or that and its milliseconds, as in 8:150");
        animation.add(
            {"frame",
             {{"tileid", plainNumber(std::floor(id))}, {"duration", plainNumber(std::floor(milliseconds))}}});
    }
    tile.removeChildren("animation");
    if (!animation.children.empty())
        tile.add(std::move(animation));
}

void setBox(TiledNode& object, const std::vector<double>& numbers)
{
    for (std::size_t index = 0; index < 4; ++index)
        object.setNumber(std::array{"x", "y", "width", "height"}[index], numbers[index]);
}

/// Gives a point of a tile the next colour of its set, and after the last none.
void cycleColour(TiledNode& set, int id, std::size_t point)
{
    const auto isIt = [id](const NodeRef& child) {
        return child->tag == "wangtile" && child->integer("tileid") == id;
    };
    const auto old = std::ranges::find_if(set.children, isIt);
    WangSet::Colours colours =
        old == set.children.end() ? WangSet::Colours{} : parseWangId((*old)->get("wangid"));
    colours[point] = static_cast<std::uint8_t>((colours[point] + 1) % (set.all("wangcolor").size() + 1));
    std::vector<std::string> numbers;
    std::ranges::transform(colours, std::back_inserter(numbers),
                           [](int colour) { return std::to_string(colour); });
    std::erase_if(set.children, isIt);
    if (colours != WangSet::Colours{})
        set.add({"wangtile", {{"tileid", std::to_string(id)}, {"wangid", joined(numbers, ",")}}});
}

void addColour(TiledNode& set)
{
    constexpr std::size_t maxColours = 254;
    const std::size_t count = set.all("wangcolor").size();
    const TiledNode colour{"wangcolor",
                           {{"name", "Terrain " + std::to_string(count + 1)},
                            {"color", terrainColours[count % terrainColours.size()]},
                            {"tile", "-1"},
                            {"probability", "1"}}};
    if (count < maxColours)
        set.children.insert(std::ranges::find(set.children, "wangtile", &TiledNode::tag),
                            std::make_shared<const TiledNode>(colour));
}

std::size_t placeOf(const TiledNode& parent, const TiledNode* child)
{
    return static_cast<std::size_t>(std::ranges::find(parent.children, child, &NodeRef::get) -
                                    parent.children.begin());
}

std::vector<PictureMark> marksOf(const WangSet& set, int id)
{
    std::vector<PictureMark> marks;
    const auto tile = std::ranges::find(set.tiles, id, &WangSet::Tile::id);
    for (std::size_t point = 0; point < thirds.size(); ++point) {
        const std::size_t colour = tile == set.tiles.end() ? 0 : tile->colours[point];
        const Vec2 corner(thirds[point].x, thirds[point].y);
        if (point % 2 == 0 ? set.hasEdges : set.hasCorners)
            marks.push_back(
                {{corner / 3.0, (corner + 1.0) / 3.0},
                 colour > 0 && colour <= set.colours.size() ? set.colours[colour - 1]->get("color") : ""});
    }
    return marks;
}

void inspectCollision(MapEditState& state, Fields& form, const NodeChanger& changer)
{
    const Tileset& tileset = *state.map().tilesets()[state.tileset].tileset;
    const Vec2 pixels(tileset.pictureOf(state.tile).size.x, tileset.pictureOf(state.tile).size.y);
    const SetText draw = [changer, pixels](const std::string& text) {
        const PixelRect box{glm::round(draggedArea(text).low * pixels),
                            glm::round(draggedArea(text).high * pixels)};
        TiledNode object{"object"};
        setBox(object, {box.low.x, box.low.y, box.size().x, box.size().y});
        if (box.size().x > 0 && box.size().y > 0)
            changer("Add a collision box", [&](TiledNode& tile) {
                tile.editChild("objectgroup", [&](TiledNode& group) { group.add(object); });
            });
    };
    form.push_back({FormField::Kind::Picture, "Collision", pictureOfTile(tileset, state.tile), draw,
                    "Drag on the tile to add a box that blocks the way."});
    const std::size_t picture = form.size() - 1;
    const TiledNode* group =
        tileset.tile(state.tile) ? tileset.tile(state.tile)->child("objectgroup") : nullptr;
    for (const TiledNode* object : group ? group->all("object") : std::vector<const TiledNode*>()) {
        const auto edit = [changer](const char* name, const NodeChange& change) {
            changer(name, [&](TiledNode& tile) { tile.editChild("objectgroup", change); });
        };
        const auto place = static_cast<std::ptrdiff_t>(placeOf(*group, object));
        PixelRect bounds;
        for (const Vec2& point : shapeOfObject(*object))
            bounds.include(point / pixels);
        form[picture].marks.push_back({bounds, "#ff7066"});
        const auto reshape = [edit, place](const std::vector<double>& numbers) {
            edit("Change a collision box", [&](TiledNode& own) {
                own.children[place] =
                    editNode(own.children[place], {}, [&](TiledNode& box) { setBox(box, numbers); });
            });
        };
        form.push_back(numbersField(
            object->children.empty() ? "Box" : object->children.back()->tag,
            {object->number("x"), object->number("y"), object->number("width"), object->number("height")},
            {-4096, 4096}, reshape, "Left, top, width and height, in pixels."));
        form.back().reset = [edit, place] {
            edit("Remove a collision shape",
                 [&](TiledNode& own) { own.children.erase(own.children.begin() + place); });
        };
    }
}

void inspectTerrains(MapEditState& state, Fields& form)
{
    const TileMap::UsedTileset& used = state.map().tilesets()[state.tileset];
    const TiledNode* sets = used.tileset->node()->child("wangsets");
    for (std::size_t index = 0; index < used.tileset->wangSets().size(); ++index) {
        const WangSet& set = used.tileset->wangSets()[index];
        const TiledNode& node = *sets->all("wangset")[index];
        const NodePath path{used.place, placeOf(*used.tileset->node(), sets), placeOf(*sets, &node)};
        const NodeChanger changer = state.changerOf(path);
        const SetText click = [changer, id = state.tile, edges = set.hasEdges,
                               corners = set.hasCorners](const std::string& text) {
            const glm::ivec2 third(glm::min(draggedArea(text).low * 3.0, 2.0));
            const auto point = static_cast<std::size_t>(std::ranges::find(thirds, TilePos{third.x, third.y}) -
                                                        thirds.begin());
            if (point < thirds.size() && (point % 2 == 0 ? edges : corners))
                changer("Mark a terrain", [&](TiledNode& own) { cycleColour(own, id, point); });
        };
        form.push_back(headingField("Terrain set: " + set.name, [&state, path] {
            state.change("Remove a terrain set", removeNode(state.map().root(), path));
        }));
        form.push_back({.kind = FormField::Kind::Picture,
                        .label = "This tile",
                        .value = pictureOfTile(*used.tileset, state.tile),
                        .set = click,
                        .help = "Click a corner or an edge to give it the next terrain.",
                        .marks = marksOf(set, state.tile)});
        form.push_back(textField("Name", set.name, [changer](const std::string& name) {
            changer("Name a terrain set", [&](TiledNode& own) { own.set("name", name); });
        }));
        for (const TiledNode* colour : set.colours) {
            NodePath below = path;
            below.push_back(placeOf(node, colour));
            form.push_back(textField(
                "Terrain", colour->get("name"), [rename = state.changerOf(below)](const std::string& name) {
                    rename("Name a terrain", [&](TiledNode& own) { own.set("name", name); });
                }));
            form.back().marks = {{{}, colour->get("color")}};
        }
        form.push_back(buttonField("Add a terrain", [changer] { changer("Add a terrain", addColour); }));
    }
    form.push_back(headingField("Tileset"));
    form.push_back(choiceField(
        "Add terrain set", "", {"corner", "edge", "mixed"},
        [changer = state.changerOf({used.place})](const std::string& type) {
            TiledNode set{"wangset", {{"name", "New set"}, {"type", type}, {"tile", "-1"}}};
            addColour(set);
            changer("Add a terrain set", [&](TiledNode& own) {
                own.editChild("wangsets", [&](TiledNode& list) { list.add(set); });
            });
        },
        "Corners suit areas such as grass and water, and edges suit roads and fences."));
}

} // namespace

void inspectTile(MapEditState& state, Fields& form)
{
    const Tileset& tileset = *state.map().tilesets()[state.tileset].tileset;
    if (!tileset.pictureOf(state.tile).image) {
        form = {noteField("Choose a tile in the palette.")};
        return;
    }
    const NodeChanger changer = [&state](const std::string& name, const NodeChange& edit) {
        state.change(name, editTile(state.map(), state.tileset, state.tile, edit));
    };
    const auto number = [&](const char* label, const char* name, double fallback, NumberRange range,
                            const char* help) {
        const auto set = [changer, name](double value) {
            changer(std::string("Set ") + name,
                    [&](TiledNode& tile) { tile.setProperty(name, "int", plainNumber(value)); });
        };
        return numberField(label,
                           parseNumber(tileset.propertyOf(state.tile, name).value_or("")).value_or(fallback),
                           range, set, help);
    };
    std::vector<std::string> frames;
    for (const Tileset::Frame& frame : tileset.framesOf(state.tile))
        frames.push_back(std::to_string(frame.id) + ':' + std::to_string(frame.milliseconds));
    const SetText animate = [changer, limit = tileset.idLimit()](const std::string& text) {
        changer("Set the animation", [&](TiledNode& tile) { setFrames(tile, text, limit); });
    };

    form = {headingField("Tile " + std::to_string(state.tile) + " of " + tileset.name())};
    inspectCollision(state, form, changer);
    form.insert(
        form.end(),
        {propertyFlag("Solid", "solid", tileset.flagOf(state.tile, "solid"), changer,
                      "It blocks its whole cell, whatever its boxes."),
         number("Blocks up to", "tall", 2, {1, 16, true}, "How high its collision reaches, in tiles."),
         propertyFlag("Upright", "upright", tileset.flagOf(state.tile, "upright"), changer,
                      "It stands on its bottom edge, and hides what is behind it."),
         number("Cliff tile", "side", state.tile, {0, tileset.idLimit() - 1.0, true},
                "The id of the tile for the sides of raised ground."),
         numberField(
             "Probability", tileset.probabilityOf(state.tile), {0, 1000},
             [changer](double weight) {
                 changer("Set the probability",
                         [&](TiledNode& tile) { tile.setNumber("probability", weight); });
             },
             "Its weight among random tiles."),
         textField("Animation", joined(frames, " "), animate,
                   "The ids of its frames, each with its milliseconds, as in 8:150 9:150.")});
    if (state.stamp.area().area() > 1) {
        std::string ids;
        state.stamp.area().forEach([&](TilePos at) {
            ids += std::to_string(state.map().tileOf(state.stamp.cells().at(at)).id) + ' ';
        });
        form.push_back(buttonField("Animate with the chosen tiles", [animate, ids] { animate(ids); }));
    }
    addSurfaceFields(form, surfaceOf([&](const char* name) { return tileset.propertyOf(state.tile, name); }),
                     changer);
    static const TiledNode plain;
    addPropertyFields(form, tileset.tile(state.tile) ? *tileset.tile(state.tile) : plain, changer,
                      state.context(), [](const std::string& name) {
                          return isAmong(name, " solid tall upright side oneWay climbable slippery bouncy ");
                      });
    inspectTerrains(state, form);
}

} // namespace lapidary
