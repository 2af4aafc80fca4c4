#include "scene/TileEntities.h"

#include "gameplay/character/Figure.h"
#include "gameplay/character/Model.h"
#include "gameplay/sprites/Sprite.h"
#include "tiles/MapPlaces.h"

namespace lapidary {

namespace {

bool hasLook(const FrozenEntities& entities, Entity entity)
{
    const auto* model = entities.find<Model>(entity);
    const auto* sprite = entities.find<Sprite>(entity);
    return (model && model->file) || (sprite && sprite->look) || entities.find<Figure>(entity);
}

} // namespace

void findTileEntities(const Frame& frame, const PixelRect& view, std::vector<MovedObject>& found)
{
    const Level* level = frame.snapshot.shownLevel();
    const TileMap& map = *frame.map;
    found.clear();
    if (!level || std::ranges::none_of(level->entities,
                                       [](const Level::Placement& one) { return one.tile.has_value(); }))
        return;
    frame.snapshot.entities.forEach<Identity>([&](Entity entity, const Identity& identity) {
        if (identity.placement == 0 || identity.placement > level->entities.size())
            return;
        const Level::Placement& placement = level->entities[identity.placement - 1];
        const MapLayer* layer = placement.tile && placement.tile->first < map.layers().size()
                                    ? &map.layers()[placement.tile->first]
                                    : nullptr;
        if (!layer || !layer->visible || placement.tile->second >= layer->objects->size() ||
            hasLook(frame.snapshot.entities, entity))
            return;
        const MapObject& object = (*layer->objects)[placement.tile->second];
        const auto [was, now] = frame.endsOf(entity);
        if (!now || object.shape != MapObject::Shape::Tile || !object.isVisible())
            return;
        Vec2 shift = pixelOnMap(map, glm::mix(was->position, now->position, frame.share)) -
                     pixelOnMap(map, placement.position);
        shift = frame.lattice.x == 0 ? glm::round(shift) : glm::round(shift * frame.lattice) / frame.lattice;
        MovedObject moved{layer, &object, shift};
        if (const std::optional pose = frame.upright ? frame.freePoseOf(entity) : std::nullopt) {
            // In whole degrees, so that what lies flat keeps its sharp pixels.
            moved.turn = std::round(pose->tilt()) - object.node->number("rotation");
            moved.pivot = pixelOnMap(map, placement.position + Vec3(0, pose->pivot, 0)) - layer->offset;
        }
        const PixelRect bounds = object.bounds().moved(layer->offset + shift);
        const Vec2 sweep(moved.turn == 0 ? 0 : glm::length(bounds.size()));
        if (PixelRect{bounds.low - sweep, bounds.high + sweep}.overlaps(view))
            found.push_back(moved);
    });
    std::ranges::sort(found, {},
                      [](const MovedObject& moved) { return std::pair(moved.layer, moved.object); });
}

} // namespace lapidary
