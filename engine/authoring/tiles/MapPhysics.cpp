#include "authoring/tiles/MapPhysics.h"

#include "authoring/PropSettling.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/tiles/tools/ObjectNodes.h"
#include "content/MapLevel.h"
#include "content/MapObjects.h"
#include "content/Reading.h"
#include "core/Error.h"
#include "sim/Levels.h"
#include "tiles/MapPlaces.h"

namespace lapidary {
namespace {

Level objectsOfMap(const TileMap& map, const Game& game)
{
    Level level;
    Faults ignored;
    readMapObjects(map, game, ignored, level);
    return level;
}

/// Changes the node of the object that has an id.
NodeRef withObjectEdited(const TileMap& map, NodeRef root, int id,
                         const std::function<void(TiledNode&, const MapLayer&, const MapObject&)>& edit)
{
    for (const MapLayer& layer : map.layers()) {
        for (const MapObject& object : *layer.objects) {
            if (object.id() != id)
                continue;
            root = editNode(root, layer.path, [&](TiledNode& parent) {
                TiledNode node = *object.own;
                edit(node, layer, object);
                parent.children[object.place] = std::make_shared<const TiledNode>(std::move(node));
            });
        }
    }
    return root;
}

} // namespace

std::optional<JointGizmo> jointGizmoOf(const MapEditState& state)
{
    const std::vector chosen = state.chosenObjects();
    const std::size_t joint = state.game().components.require("joint", "component");
    const ComponentValues components =
        chosen.size() == 1 ? componentsOfObject(state.map(), *state.layer(), *chosen.front(), state.game())
                           : ComponentValues();
    if (!components.contains(joint) &&
        !components.contains(state.game().components.require("body", "component")))
        return std::nullopt;
    Level level = objectsOfMap(state.shown(), state.game());
    const auto own = std::ranges::find(level.entities, chosen.front()->id(), &Level::Placement::objectId);
    if (own == level.entities.end())
        return std::nullopt;
    // An object that a property refers to stands in by a name.
    for (const Level::Link& link : own->links) {
        std::string& name = level.entities.at(link.placement - 1).name = '#' + std::to_string(link.placement);
        if (link.component == joint)
            own->components[joint] =
                own->components[joint].with(state.game().components[joint].parts[link.field].name, name);
    }
    return JointGizmo(*own, level.entities, state.map().isSideView(), state.game());
}

Vec2 canvasPointOf(const MapEditState& state, const Vec3& point)
{
    return state.view.inView(pixelOnMap(state.map(), point) - state.layer()->offset, state.view.shift());
}

NodeRef withJointDragged(const MapEditState& state, const JointGizmo::Grip& grip, const Vec2& pixel)
{
    Vec3 point = placeOnMap(state.map(), pixel + state.layer()->offset);
    const int depth = state.map().isSideView() ? 2 : 1;
    point[depth] = grip.at[depth];
    return withObjectEdited(state.map(), state.map().root(), state.chosenObjects().at(0)->id(),
                            [&](TiledNode& node, const MapLayer&, const MapObject&) {
                                node.setProperty(std::string("joint.") + grip.field, "string",
                                                 jsonOfValue(grip.valueAt(point)));
                            });
}

void settleObjects(MapEditState& state)
{
    const TileMap& map = state.map();
    const EditorContext& context = state.context();
    const std::shared_ptr game = context.latest ? context.latest : context.game;
    const Level* known = context.hasFaults ? nullptr : game->findLevel(state.nameInGame());
    if (!known || !known->map)
        throw Error("physics can run once the game's faults are mended: see Problems");
    const Level level = objectsOfMap(map, *game);
    std::set<std::size_t> chosen;
    for (const MapObject* object : state.chosenObjects())
        chosen.insert(static_cast<std::size_t>(
            std::ranges::find(level.entities, object->id(), &Level::Placement::objectId) -
            level.entities.begin()));
    const Settling settled =
        settleProps(game, groundOf(known, game->seed), level.entities, chosen, *context.workers);

    NodeRef root = map.root();
    for (const SettledProp& prop : settled.props) {
        const Level::Placement& placed = level.entities[prop.entity];
        root = withObjectEdited(
            map, root, placed.objectId, [&](TiledNode& node, const MapLayer& layer, const MapObject& object) {
                std::array pixel{
                    map.grid().pixelOfObject({object.node->number("x"), object.node->number("y")})};
                if (map.isSideView() && !prop.rotation.isNothing()) {
                    const double before = object.node->number("rotation");
                    const double after =
                        std::round(10 * (wrapDegrees(before + prop.tilt + 180) - 180)) / 10 + 0.0;
                    rotateAbout(pixel,
                                pixelOnMap(map, placed.position + Vec3(0, prop.pivot, 0)) - layer.offset,
                                after - before);
                    node.setNumber("rotation", after);
                } else if (!prop.rotation.isNothing()) {
                    node.setProperty("body.rotation", "string", jsonOfValue(prop.rotation));
                }
                setPlace(node, map.grid().objectOfPixel(pixel[0] + pixelOnMap(map, prop.position) -
                                                        pixelOnMap(map, placed.position)));
            });
    }
    state.change("Settle bodies", root);
    context.tell(settled.describe());
}

} // namespace lapidary
