#include "authoring/tiles/TileInspector.h"

#include "authoring/tiles/PropertyFields.h"
#include "authoring/tiles/TilesetEdits.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {

namespace {

std::vector<Tileset::Frame> parseFrames(const std::string& text, int idLimit)
{
    std::vector<Tileset::Frame> frames;
    for (const std::string& frame : splitWords(text, ", ")) {
        const std::vector parts = splitWords(frame, ":");
        const double id = parts.empty() ? -1 : parseNumber(parts[0]).value_or(-1);
        const double milliseconds = parts.size() > 1 ? parseNumber(parts[1]).value_or(0) : 150;
        if (id < 0 || id >= idLimit || milliseconds < 1 || milliseconds > 1e6)
            throw Error(inQuotes(frame) + " must be a tile's id, or that and its milliseconds, as in 8:150");
        frames.push_back({static_cast<int>(id), static_cast<int>(milliseconds)});
    }
    return frames;
}

void setBox(TiledNode& object, const std::vector<double>& numbers)
{
    for (std::size_t index = 0; index < 4; ++index)
        object.setNumber(std::array{"x", "y", "width", "height"}[index], numbers[index]);
}

std::size_t placeOf(const TiledNode& parent, const TiledNode* child)
{
    return static_cast<std::size_t>(std::ranges::find(parent.children, child, &NodeRef::get) -
                                    parent.children.begin());
}

void inspectCollision(const Tileset& tileset, int id, Fields& form, const NodeChanger& changer)
{
    const Vec2 pixels(tileset.pictureOf(id).size.x, tileset.pictureOf(id).size.y);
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
    form.push_back({FormField::Kind::Picture, "Collision", pictureOfTile(tileset, id), draw,
                    "Drag on the tile to add a box that blocks the way."});
    const std::size_t picture = form.size() - 1;
    const TiledNode* group = tileset.tile(id) ? tileset.tile(id)->child("objectgroup") : nullptr;
    for (const TiledNode* object : group ? group->all("object") : std::vector<const TiledNode*>()) {
        const auto edit = [changer](const char* name, const NodeChange& change) {
            changer(name, [&](TiledNode& tile) { tile.editChild("objectgroup", change); });
        };
        const auto place = static_cast<std::ptrdiff_t>(placeOf(*group, object));
        PixelRect bounds;
        for (const Vec2& point : shapeOfObject(*object))
            bounds.include(point / pixels);
        const bool hasPoints = object->child("polygon") || object->child("polyline");
        form[picture].marks.push_back({bounds, hasPoints ? "#00ff7066" : "#ff7066"});
        const auto reshape = [edit, place](const std::vector<double>& numbers) {
            edit("Change a collision box", [&](TiledNode& own) {
                own.children[place] =
                    editNode(own.children[place], {}, [&](TiledNode& box) { setBox(box, numbers); });
            });
        };
        const auto shift = [edit, place](const std::vector<double>& numbers) {
            edit("Move a collision shape", [&](TiledNode& own) {
                own.children[place] = editNode(own.children[place], {}, [&](TiledNode& shape) {
                    shape.setNumber("x", numbers[0]);
                    shape.setNumber("y", numbers[1]);
                });
            });
        };
        const std::string label =
            object->children.empty() ? "Box" : labelFromName(object->children.back()->tag);
        form.push_back(
            hasPoints ? numbersField(label, {object->number("x"), object->number("y")}, {-4096, 4096}, shift,
                                     "Its origin, in pixels. The tileset's editor draws its points.")
                      : numbersField(label,
                                     {object->number("x"), object->number("y"), object->number("width"),
                                      object->number("height")},
                                     {-4096, 4096}, reshape, "Left, top, width and height, in pixels."));
        form.back().reset = [edit, place] {
            edit("Remove a collision shape",
                 [&](TiledNode& own) { own.children.erase(own.children.begin() + place); });
        };
    }
}

} // namespace

Fields inspectTile(MapEditState& state, std::size_t index, int id)
{
    const Tileset& tileset = *state.map().tilesets()[index].tileset;
    if (!tileset.pictureOf(id).image)
        return {noteField("Choose a tile.")};
    const NodeChanger changer = [&state, index, id](const std::string& name, const NodeChange& edit) {
        state.change(name, editTile(state.map(), index, id, edit));
    };
    const auto number = [&](const char* label, const char* name, double fallback, NumberRange range,
                            const char* help) {
        const auto set = [changer, name](double value) {
            changer(std::string("Set ") + name,
                    [&](TiledNode& tile) { tile.setProperty(name, "int", plainNumber(value)); });
        };
        return numberField(label, parseNumber(tileset.propertyOf(id, name).value_or("")).value_or(fallback),
                           range, set, help);
    };
    std::vector<std::string> frames;
    for (const Tileset::Frame& frame : tileset.framesOf(id))
        frames.push_back(std::to_string(frame.id) + ':' + std::to_string(frame.milliseconds));
    const SetText animate = [changer, limit = tileset.idLimit()](const std::string& text) {
        changer("Set the animation", [&](TiledNode& tile) { setFrames(tile, parseFrames(text, limit)); });
    };

    Fields form{headingField("Tile " + std::to_string(id) + " of " + tileset.name()),
                textField(
                    "Class", tileset.classOfTile(id),
                    [changer](const std::string& name) {
                        changer("Set the class", [&](TiledNode& tile) {
                            name.empty() ? tile.erase(tile.classAttribute())
                                         : tile.set(tile.classAttribute(), name);
                        });
                    },
                    "The name by which rules know it.")};
    form.insert(
        form.end(),
        {propertyFlag("Solid", "solid", tileset.flagOf(id, "solid"), changer,
                      "It blocks its whole cell, whatever its boxes."),
         number("Blocks up to", "tall", 2, {1, 16, true}, "How high its collision reaches, in tiles."),
         propertyFlag("Upright", "upright", tileset.flagOf(id, "upright"), changer,
                      "It stands on its bottom edge, and hides what is behind it."),
         number("Cliff tile", "side", id, {0, tileset.idLimit() - 1.0, true},
                "The id of the tile for the sides of raised ground."),
         numberField(
             "Probability", tileset.probabilityOf(id), {0, 1000},
             [changer](double weight) {
                 changer("Set the probability",
                         [&](TiledNode& tile) { tile.setNumber("probability", weight); });
             },
             "Its weight among random tiles."),
         textField("Animation", joined(frames, " "), animate,
                   "The ids of its frames, each with its milliseconds, as in 8:150 9:150.")});
    addSurfaceFields(form, surfaceOf([&](const char* name) { return tileset.propertyOf(id, name); }),
                     changer);
    inspectCollision(tileset, id, form, changer);
    static const TiledNode plain;
    addPropertyFields(form, tileset.tile(id) ? *tileset.tile(id) : plain, changer, state.context(),
                      [](const std::string& name) {
                          return isAmong(name, " solid tall upright side oneway climbable slippery bouncy ");
                      });
    return form;
}

} // namespace lapidary
