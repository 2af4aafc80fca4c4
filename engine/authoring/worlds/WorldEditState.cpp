#include "authoring/worlds/WorldEditState.h"

#include "authoring/renaming/References.h"
#include "authoring/tiles/MapGuides.h"
#include "content/Game.h"
#include "content/MapLevel.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "formats/tiled/TiledFile.h"
#include <algorithm>

namespace lapidary {

std::vector<WorldEditState::Placed> WorldEditState::placed() const
{
    const WorldContents& world = contents();
    std::erase_if(m_read, [&](const auto& entry) {
        return !world.changed.contains(entry.first->file) ||
               world.changed.at(entry.first->file) != entry.first;
    });
    std::vector<Placed> all;
    for (const WorldMap& entry : world.maps) {
        Placed one{all.size(), thingOfFile(entry.file, m_editor.context().folder).second,        {},
                   {},         entry.corner + (selected.contains(all.size()) ? shift : Vec2(0)), {}};
        const std::optional index = game().levels.indexOf(one.name);
        if (const Level* level = index ? game().levelIfRead(*index) : nullptr; level && level->map) {
            one.map = level->map->map();
            one.picture = pictureOfMap(game(), game().levels[*index]);
        }
        if (const auto own = world.changed.find(entry.file); own != world.changed.end()) {
            std::shared_ptr<const TileMap>& read = m_read[own->second];
            one.map = read = read ? read : std::make_shared<const TileMap>(own->second);
        }
        one.area = (one.map ? boundsOfMap(*one.map) : PixelRect{Vec2(0), glm::max(entry.size, 64.0)})
                       .moved(one.corner);
        all.push_back(std::move(one));
    }
    return all;
}

std::vector<WorldEditState::Link> WorldEditState::links(const std::vector<Placed>& maps)
{
    std::map<std::string, const Placed*> byName;
    for (const Placed& one : maps)
        byName[foldCase(one.name)] = &one;
    std::vector<Link> all;
    for (const Placed& one : maps) {
        for (const Door& own : one.map ? doorsOf(*one.map) : std::vector<Door>()) {
            const Placed* other = byName[foldCase(own.level)];
            all.push_back({one.index, own, one.corner + own.at,
                           other && other->map
                               ? std::optional(other->corner + pixelOfArrival(*other->map, own.arrival))
                               : std::nullopt});
        }
    }
    return all;
}

std::optional<WorldEditState::Placed> WorldEditState::mapUnder(const Vec2& point) const
{
    const Vec2 pixel = pixelUnder(point);
    const std::vector all = placed();
    const auto found = std::ranges::find_if(all.rbegin(), all.rend(), [&](const Placed& one) {
        return one.area.overlaps({pixel, pixel + 1e-6});
    });
    return found == all.rend() ? std::nullopt : std::optional(*found);
}

PixelRect WorldEditState::boundsOfAll() const
{
    PixelRect bounds;
    for (const Placed& one : placed())
        bounds.include(one.area);
    return bounds;
}

void WorldEditState::fit()
{
    PixelRect bounds = boundsOfAll();
    bounds = bounds.isEmpty() ? PixelRect{Vec2(0), Vec2(1024)} : bounds;
    const Vec2 room = m_editor.size() * 0.8 / glm::max(bounds.size(), 1.0);
    centre = (bounds.low + bounds.high) / 2.0;
    zoom = std::min({room.x, room.y, 2.0});
}

void WorldEditState::changePlaces(const std::string& name,
                                  const std::function<void(std::vector<WorldMap>&)>& edit)
{
    const auto next = std::make_shared<WorldContents>(contents());
    edit(next->maps);
    if (next->maps.size() > maxWorldMaps)
        throw Error("a world has at most " + std::to_string(maxWorldMaps) + " maps");
    next->original.reset();
    if (tiledWorldBytes(next->maps, next->file) != tiledWorldBytes(contents().maps, next->file))
        m_editor.commit(name, next);
}

void WorldEditState::changeMap(const std::string& name, std::size_t index,
                               const std::function<NodeRef(const TileMap&)>& edit)
{
    const auto next = std::make_shared<WorldContents>(contents());
    const std::filesystem::path& file = next->maps.at(index).file;
    NodeRef root = next->changed.contains(file) ? next->changed.at(file) : m_editor.context().openRoot(file);
    root = root ? root : readTiled(file).root;
    next->changed[file] = edit(TileMap(root));
    next->hashes.try_emplace(file, Hasher::of(bytesOnDisk(file).value_or("")));
    if (next->changed[file] != root)
        m_editor.commit(name, next);
}

void WorldEditState::addMap(const std::filesystem::path& file, const std::optional<Vec2>& middle)
{
    const std::string name = thingOfFile(file, m_editor.context().folder).second;
    const Level* level = game().findLevel(name);
    if (!level || !level->map)
        throw Error(inQuotes(name) + " is no tile map of the game, or has a fault");
    if (std::ranges::count(contents().maps, file, &WorldMap::file) > 0)
        throw Error("this world has " + inQuotes(name) + " already");
    if (const std::optional<WorldPlace>& place = game().levels.find(name)->place;
        place && !sameName(place->world, m_editor.nameInGame()))
        throw Error(inQuotes(name) + " lies in the world " + inQuotes(place->world) + " already");
    const Vec2 cell = level->map->map()->grid().cellSize();
    const Vec2 size = boundsOfMap(*level->map->map()).size();
    const PixelRect bounds = boundsOfAll();
    const Vec2 beside = bounds.isEmpty() ? Vec2(0) : Vec2(bounds.high.x + 2 * cell.x, bounds.low.y);
    changePlaces("Add " + name, [&](std::vector<WorldMap>& maps) {
        maps.push_back({file, glm::round((middle ? *middle - size / 2.0 : beside) / cell) * cell, size});
    });
    selected = {contents().maps.size() - 1};
    if (!middle)
        fit();
}

} // namespace lapidary
