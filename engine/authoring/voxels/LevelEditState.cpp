#include "authoring/voxels/LevelEditState.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/renaming/References.h"
#include "content/EntityFiles.h"
#include "content/FileKind.h"
#include "core/Files.h"
#include "core/Hasher.h"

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

Vec3 vectorIn(const JsonValue* value, const Vec3& fallback)
{
    if (!value || value->children.size() != 3)
        return fallback;
    Vec3 vector(0);
    for (int axis = 0; axis < 3; ++axis) {
        const JsonValue* part = value->kind == JsonValue::Kind::Array
                                    ? &value->children[axis]
                                    : childOf(*value, std::string(1, "xyz"[axis]));
        vector[axis] = part ? std::clamp<double>(part->number, -coordinateLimit, coordinateLimit) : 0;
    }
    return vector;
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
    catchUp();
    terrain->show(contents().voxels, slice());
    solid = terrain->snapshot();
    if (chosenEntity() >= entityCount())
        entities.clear();
}

void LevelEditState::catchUp()
{
    const bool newGame = edition != context().game;
    if (!newGame && m_read == contents().json)
        return;
    // The numbers of its states may have changed.
    if (newGame && edition && edition->blocks.stateCount() != game().blocks.stateCount())
        stamp = {};
    edition = context().game;
    m_read = contents().json;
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
    previewBuilder.setEntities(edition, level);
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
    m_editor.commit(name, next);
}

void LevelEditState::changeJson(const std::string& name, const std::function<void(JsonText&)>& edit)
{
    JsonText json = *contents().json;
    edit(json);
    if (json.text() == contents().json->text())
        return;
    const auto next = std::make_shared<LevelContents>(contents());
    next->json = std::make_shared<const JsonText>(std::move(json));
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
    std::optional box = selection ? selection : contents().voxels.bounds();
    if (chosenEntity() || !box || (!selection && volumeOf(*box) > maxBrushed)) {
        camera.target = chosenEntity() ? positionOf(*chosenEntity())
                                       : positionOf(startIndex) +
                                             lookDirection(level.yaw, 0) * (isStructure() ? 0.0 : 8.0);
        camera.distance = chosenEntity() ? 10 : 28;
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
    const JsonValue* list = contents().json->find({"entities"});
    return list && list->kind == JsonValue::Kind::Array ? static_cast<int>(list->children.size()) : 0;
}

JsonPath LevelEditState::pathOf(int entity) const
{
    return entity == startIndex || entity >= entityCount() ? JsonPath()
                                                           : JsonPath{"entities", std::to_string(entity)};
}

std::string LevelEditState::prefabOf(int entity) const
{
    const JsonValue* name = contents().json->find(pathOf(entity) / "prefab");
    return name ? name->text : "";
}

Vec3 LevelEditState::positionOf(int entity) const
{
    if (m_pose && entity == chosenEntity())
        return m_pose->position;
    return vectorIn(contents().json->find(pathOf(entity) / (entity == startIndex ? "start" : "at")),
                    foundStart);
}

double LevelEditState::yawOf(int entity) const
{
    if (m_pose && entity == chosenEntity())
        return m_pose->yaw;
    const JsonValue* yaw = contents().json->find(
        entity == startIndex ? JsonPath{"yaw"} : pathOf(entity) / "components" / "transform" / "yaw");
    return yaw ? yaw->number : 0;
}

void LevelEditState::addEntity(const std::string& name, const std::string& json, const Vec3& position)
{
    const int index = entityCount();
    changeJson(name, [&](JsonText& text) {
        text.append({"entities"}, json);
        text.set({"entities", std::to_string(index), "at"}, positionJson(position));
    });
    entities = {index};
}

void LevelEditState::previewPose(const EntityPose& stance)
{
    m_pose = stance;
    if (*chosenEntity() == startIndex) {
        level.start = stance.position;
        level.yaw = stance.yaw;
    } else if (std::ssize(level.entities) == entityCount()) {
        Level::Placement& placement = level.entities[*chosenEntity()];
        const std::size_t transform = game().components.require("transform", "component");
        placement.position = stance.position;
        placement.components[transform] = game().components[transform].initial.with("yaw", stance.yaw);
    }
    previewBuilder.setEntities(edition, level);
}

void LevelEditState::dropPose()
{
    // Dropping the preview makes the level be read again.
    if (std::exchange(m_pose, std::nullopt))
        m_read.reset();
}

std::string positionJson(const Vec3& position)
{
    return jsonOfValue(Value::List{position.x, std::max(0.0, position.y), position.z});
}

Vec3 standingPlace(const BlockHit& hit, bool free)
{
    const Vec3 spot = cornerOf(hit.pos) + hit.point;
    const Vec3 middle = cornerOf(hit.pos.next(hit.face)) + Vec3(0.5, 0, 0.5);
    return free ? spot : Vec3(middle.x, hit.face == Face::Up ? spot.y : middle.y, middle.z);
}

} // namespace lapidary
