#include "authoring/voxels/LevelEditState.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/document/JsonEntries.h"
#include "authoring/renaming/References.h"
#include "content/EntityFiles.h"
#include "content/FileKind.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include <ranges>

namespace lapidary {

namespace {

constexpr double aimReach = 260;

/// The first that is a plain cube and gives no light, or else any.
std::string plainestBlock(const Game& game)
{
    std::string name = "air";
    for (const ItemType& item : game.items) {
        const StateInfo& info = game.blocks[game.blocks.defaultState(item.block)];
        if (info.opaque && info.light == 0)
            return item.name;
        name = item.block == BlockId::Air ? name : item.name;
    }
    return name;
}

} // namespace

LevelEditState::LevelEditState(Editor& editor, std::function<void(std::string_view)> switchTool)
    : takeTool(std::move(switchTool)), m_editor(editor)
{
    catchUp();
    frame();
}

bool LevelEditState::isStructure() const
{
    return sortOfFile(m_editor.path(), context().folder) == "structures";
}

void LevelEditState::follow()
{
    preview.reset();
    m_previewJson.reset();
    catchUp();
    terrain->show(contents().voxels, slice());
    solid = terrain->snapshot();
    entities.erase(entities.lower_bound(entityCount()), entities.end());
}

void LevelEditState::catchUp()
{
    const bool newGame = edition != context().game;
    if (!newGame && m_read.get() == &json())
        return;
    // The numbers of its states may have changed.
    if (newGame && edition && edition->blocks.stateCount() != game().blocks.stateCount())
        stamp = {};
    edition = context().game;
    m_read = m_previewJson ? m_previewJson : contents().json;
    level = {m_editor.nameInGame()};
    Faults ignored;
    const std::string file = pathText(m_editor.path());
    ValueReader(&m_read->root(), file, ignored, &levelFile().schema).object([this](ObjectReader& root) {
        readLevel(root, game(), level);
    });
    level.start = m_read->find({"start"}) ? level.start : std::nullopt;

    Ground ground{level.seed.value_or(game().seed), level.generated && game().world.isValid(), level.fills};
    if (std::exchange(m_groundHash, Hasher::of(ground)) != m_groundHash || newGame) {
        terrain = std::make_unique<LevelTerrain>(edition, ground, *context().workers);
        solid = terrain->snapshot();
        foundStart = ground.generated ? middleOf(terrain->source().generator().findStart()) - Vec3(0, 0.5, 0)
                                      : Vec3(0);
    }
    previewBuilder.setBoundEntities(edition, level, *context().workers);
    std::erase_if(mixed, [this](const auto& part) { return !game().blocks.find(part.first); });
    if (!game().blocks.find(block.substr(0, block.find('['))))
        block = plainestBlock(game());
}

void LevelEditState::change(const std::string& name, const Voxels& voxels)
{
    preview.reset();
    const auto same = [](const auto& a, const auto& b) {
        return a.first == b.first && (a.second == b.second || *a.second == *b.second);
    };
    if (std::ranges::equal(voxels.sections, contents().voxels.sections, same))
        return;
    const auto next = std::make_shared<LevelContents>(contents());
    next->voxels = voxels;
    ++strokes;
    m_editor.commit(name, next);
}

void LevelEditState::changeJson(const std::string& name, const std::function<void(JsonText&)>& edit)
{
    m_previewJson.reset();
    JsonText text = *contents().json;
    edit(text);
    if (text.text() == contents().json->text())
        return;
    const auto next = std::make_shared<LevelContents>(contents());
    next->json = std::make_shared<const JsonText>(std::move(text));
    m_editor.commit(name, next);
}

std::optional<BlockHit> LevelEditState::aim(const Vec2& point) const
{
    const Vec3 eye = camera.pose().eye;
    const Vec3 ray = camera.rayThrough(point, size());
    if (const auto hit = castRay(*solid, edition->blocks, eye, ray, aimReach))
        return hit;
    // Where there is nothing, the bottom of the world is a floor.
    if (ray.y >= 0 || eye.y <= 0 || eye.y / -ray.y > aimReach)
        return std::nullopt;
    const Vec3 spot = eye + ray * (eye.y / -ray.y);
    const BlockPos under{floorToInt(spot.x), -1, floorToInt(spot.z)};
    return BlockHit{under, BlockState::Air, Face::Up, Vec3(spot.x, 0, spot.z) - cornerOf(under)};
}

BlockState LevelEditState::storedBlock(BlockPos pos)
{
    catchUp();
    Voxels voxels = contents().voxels;
    return BlockPen(*terrain, voxels).at(pos);
}

void LevelEditState::frame()
{
    camera.fieldOfView = EyePose::fieldOfView;
    std::optional box = selection ? selection : contents().voxels.bounds();
    if (!entities.empty() || !box || (!selection && volumeOf(*box) > maxBrushed)) {
        camera.target = !entities.empty() ? positionOf(*entities.begin())
                                          : positionOf(startIndex) +
                                                lookDirection(level.yaw, 0) * (isStructure() ? 0.0 : 8.0);
        camera.distance = !entities.empty() ? 10 : 28;
        return;
    }
    camera.target = (cornerOf(box->low) + cornerOf(box->high) + 1.0) / 2.0;
    camera.distance =
        std::clamp(1.3 * glm::distance(cornerOf(box->low), cornerOf(box->high) + 1.0), 14.0, 110.0);
}

Voxels LevelEditState::brushed(Voxels voxels, Mode purpose, const std::function<void(Brush&)>& work)
{
    catchUp();
    BlockPen pen(*terrain, voxels);
    Brush brush{pen,
                game().blocks,
                BlockState::Air,
                mask,
                selection,
                game().blocks.find(masked).value_or(BlockId::Air),
                false,
                slice() + (purpose == Mode::Add ? 1 : 0)};

    work(brush);
    pen.finish();
    return voxels;
}

int LevelEditState::entityCount() const
{
    const JsonValue* list = json().find({"entities"});
    return list && list->kind == JsonValue::Kind::Array ? static_cast<int>(list->children.size()) : 0;
}

JsonPath LevelEditState::pathOf(int entity) const
{
    return entity == startIndex || entity >= entityCount() ? JsonPath()
                                                           : JsonPath{"entities", std::to_string(entity)};
}

std::string LevelEditState::prefabOf(int entity) const
{
    const JsonValue* name = json().find(pathOf(entity) / "prefab");
    return name ? name->text : "";
}

Vec3 LevelEditState::positionOf(int entity) const
{

    return vectorIn(json().find(pathOf(entity) / (entity == startIndex ? "start" : "at")), foundStart);
}

double LevelEditState::yawOf(int entity) const
{

    const JsonValue* yaw = json().find(
        entity == startIndex ? JsonPath{"yaw"} : pathOf(entity) / "components" / "transform" / "yaw");
    return yaw ? yaw->number : 0;
}

void LevelEditState::addEntities(const std::string& name, std::span<const std::string> added)
{
    const int first = entityCount();
    changeJson(name, [&](JsonText& text) { appendEntries(text, {"entities"}, added); });
    entities.clear();
    for (int index = first; index < entityCount(); ++index)
        entities.insert(index);
}

std::vector<std::string> LevelEditState::mirrored(const std::string& entity) const
{
    std::vector<std::string> all;
    std::set<std::string> places;
    for (const Symmetry::Image image : std::views::reverse(symmetry.images())) {
        std::string one = movedEntity(entity, EntityMotion::mirror(symmetry, image));
        if (const JsonText own(one, {});
            places.insert(positionJson(vectorIn(own.find({"at"}), Vec3(0)))).second)
            all.push_back(std::move(one));
    }
    return all;
}

std::set<int> LevelEditState::entitiesIn(const CellRange& cells) const
{
    std::set<int> found;
    for (int entity = 0; entity < entityCount(); ++entity) {
        // One that stands on the top of the box belongs to it.
        if (const Vec3 at = positionOf(entity);
            holds(cells, blockAt(at)) || holds(cells, blockAt(at - Vec3(0, 0.01, 0))))
            found.insert(entity);
    }
    return found;
}

std::vector<std::string> LevelEditState::sourcesOf(const std::set<int>& some,
                                                   const EntityMotion& motion) const
{
    std::vector<std::string> sources;
    for (const int entity : some) {
        if (entity != startIndex)
            sources.push_back(movedEntity(json().sourceOf(*json().find(pathOf(entity))), motion));
    }
    return sources;
}

void LevelEditState::moveEntities(JsonText& text, const std::set<int>& some, const EntityMotion& motion) const
{
    editEntries(text, {"entities"}, {some.lower_bound(0), some.end()},
                [&](JsonText& entity) { moveEntity(entity, motion); });
    if (!some.contains(startIndex))
        return;
    if (const Vec3 start = vectorIn(text.find({"start"}), foundStart); motion.place(start) != start)
        text.set({"start"}, positionJson(motion.place(start)));
    if (const double yaw = text.find({"yaw"}) ? text.find({"yaw"})->number : 0; motion.turn(yaw) != yaw)
        text.set({"yaw"}, plainNumber(motion.turn(yaw)));
}

void LevelEditState::removeEntities(const std::string& name, const std::set<int>& some)
{
    changeJson(name, [&](JsonText& text) {
        removeEntries(text, {"entities"}, {some.lower_bound(0), some.end()});
    });
}

void LevelEditState::previewJson(const std::function<void(JsonText&)>& edit)
{
    m_previewJson.reset();
    JsonText text = *contents().json;
    edit(text);
    m_previewJson = std::make_shared<const JsonText>(std::move(text));
    catchUp();
}

void LevelEditState::keepJsonPreview(const std::string& name)
{
    if (const std::shared_ptr shown = m_previewJson)
        changeJson(name, [&](JsonText& text) { text = *shown; });
}

void LevelEditState::holdStructure(const Structure& held)
{
    structure = held.name;
    stamp = VoxelBuffer::of(held);
    stampEntities.clear();
}

BlockMix LevelEditState::heldMix() const
{
    BlockMix mix{blend, {}, gradientLow, gradientHigh, strokes};
    for (const auto& [name, weight] : blend == BlockMix::Blend::One ? decltype(mixed)() : mixed)
        mix.parts.push_back({game().blocks.parse(name), weight});
    return mix;
}

Vec3 standingPlace(const BlockHit& hit, bool free)
{
    const Vec3 spot = cornerOf(hit.pos) + hit.point;
    const Vec3 middle = cornerOf(hit.pos.next(hit.face)) + Vec3(0.5, 0, 0.5);
    return free ? spot : Vec3(middle.x, hit.face == Face::Up ? spot.y : middle.y, middle.z);
}

} // namespace lapidary
