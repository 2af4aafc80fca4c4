#include "authoring/voxels/LevelEditor.h"

#include "authoring/DocumentKinds.h"
#include "authoring/References.h"
#include "content/EntityFiles.h"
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

Revision readContents(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    const TextFile file(path, files.read(path, maxLevelMiB));
    JsonText json(file.text(), pathText(path));
    if (json.root().kind != JsonValue::Kind::Object)
        throw Error(pathText(path), 1, "must hold an object");
    if (const JsonValue* format = json.find({"format"}); format && format->number > gameFormat)
        throw Error(pathText(path), format->line,
                    "the file has format " + numberText(format->number) +
                        ", and this version of Lapidary reads up to " + std::to_string(gameFormat));
    task.report(0.5);
    const auto contents = std::make_shared<LevelContents>();
    if (const JsonValue* list = json.find({"voxels"})) {
        contents->voxels = voxelsFromJson(*list, pathText(path));
        json.set({"voxels"}, "[]");
    }
    contents->json = std::make_shared<const JsonText>(std::move(json));
    contents->original = std::make_shared<const LevelContents::Original>(
        LevelContents::Original{file, contents->json, contents->voxels});
    return contents;
}

} // namespace

DocumentKind levelKind()
{
    const auto matches = [](std::string_view relative) {
        return relative.ends_with(".json") &&
               (relative.starts_with("levels/") || relative.starts_with("structures/"));
    };
    return {"level", matches, readContents, openAs<LevelEditor>};
}

UnsavedFiles LevelContents::files() const
{
    const TextFile& file = original->file;
    if (json == original->json && voxels.sections == original->voxels.sections)
        return {{file.path(), file.bytesOf(file.text())}};
    JsonText whole = *json;
    if (!voxels.sections.empty())
        whole.set({"voxels"}, jsonOfVoxels(voxels));
    if (whole.text().size() > maxLevelMiB << 20)
        throw Error(pathText(file.path()),
                    "would be larger than the limit of " + std::to_string(maxLevelMiB) + " MiB");
    return {{file.path(), file.bytesOf(whole.text())}};
}

LevelEditor::LevelEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision)
    : Editor(workshop, path, std::move(revision))
{
    catchUp();
    frame();
}

bool LevelEditor::isStructure() const
{
    return sortOfFile(path(), workshop().folder) == "structures";
}

void LevelEditor::follow()
{
    m_preview.reset();
    catchUp();
    m_terrain->show(contents().voxels, slice());
    m_solid = m_terrain->snapshot();
    if (m_entity >= entityCount())
        m_entity.reset();
}

void LevelEditor::catchUp()
{
    const bool newGame = m_game != workshop().game;
    if (!newGame && m_read == contents().json)
        return;
    // The numbers of its states may have changed.
    if (newGame && m_game && m_game->blocks.stateCount() != game().blocks.stateCount())
        m_stamp = {};
    m_game = workshop().game;
    m_read = contents().json;
    m_level = {nameInGame()};
    Faults ignored;
    const std::string file = pathText(path());
    ValueReader(&m_read->root(), file, ignored).object([this](ObjectReader& root) {
        readLevel(root, game(), m_level);
    });
    m_level.start = m_read->find({"start"}) ? m_level.start : std::nullopt;

    Ground ground{m_level.seed.value_or(game().seed), m_level.generated && game().world.isSound(),
                  m_level.fills};
    if (std::exchange(m_groundHash, Hasher::of(ground)) != m_groundHash || newGame) {
        m_terrain = std::make_unique<LevelTerrain>(m_game, ground, *workshop().workers);
        m_solid = m_terrain->snapshot();
        m_foundStart = ground.generated
                           ? middleOf(m_terrain->source().generator().findStart()) - Vec3(0, 0.5, 0)
                           : Vec3(0);
    }
    m_staging.setEntities(m_game, m_level);
    if (!game().blocks.find(m_block.substr(0, m_block.find('['))))
        m_block = plainestBlock(game());
}

void LevelEditor::change(const std::string& name, const Voxels& voxels)
{
    m_preview.reset();
    const auto same = [](const auto& a, const auto& b) {
        return a.first == b.first && (a.second == b.second || *a.second == *b.second);
    };
    if (std::ranges::equal(voxels.sections, contents().voxels.sections, same))
        return;
    const auto next = std::make_shared<LevelContents>(contents());
    next->voxels = voxels;
    commit(name, next);
}

void LevelEditor::changeJson(const std::string& name, const std::function<void(JsonText&)>& edit)
{
    JsonText json = *contents().json;
    edit(json);
    if (json.text() == contents().json->text())
        return;
    const auto next = std::make_shared<LevelContents>(contents());
    next->json = std::make_shared<const JsonText>(std::move(json));
    commit(name, next);
}

void LevelEditor::cancel()
{
    m_drag.reset();
    m_preview.reset();
    if (std::exchange(m_grip, std::nullopt))
        m_read.reset();
}

void LevelEditor::takeTool(Tool tool)
{
    cancel();
    m_tool = tool;
    if (tool < Tool::Pointer)
        m_entity.reset();
}

BlockState LevelEditor::blockAt(BlockPos pos)
{
    catchUp();
    Voxels voxels = contents().voxels;
    return BlockPen(*m_terrain, voxels).at(pos);
}

std::optional<BlockHit> LevelEditor::aim(const Vec2& point) const
{
    const Vec3 eye = m_camera.pose().eye;
    const Vec3 ray = m_camera.rayThrough(point, size());
    if (const auto hit = castRay(*m_solid, m_game->blocks, eye, ray, aimReach))
        return hit;
    // Where there is nothing, the bottom of the world is a floor.
    if (ray.y >= 0 || eye.y <= 0 || eye.y / -ray.y > aimReach)
        return std::nullopt;
    const Vec3 spot = eye + ray * (eye.y / -ray.y);
    const BlockPos under{floorToInt(spot.x), -1, floorToInt(spot.z)};
    return BlockHit{under, BlockState::Air, Face::Up, Vec3(spot.x, 0, spot.z) - cornerOf(under)};
}

void LevelEditor::frame()
{
    std::optional box = m_selection ? m_selection : contents().voxels.bounds();
    if (m_entity || !box || (!m_selection && volumeOf(*box) > mostBrushed)) {
        m_camera.target =
            m_entity ? positionOf(*m_entity)
                     : positionOf(startIndex) + lookDirection(m_level.yaw, 0) * (isStructure() ? 0.0 : 8.0);
        m_camera.distance = m_entity ? 10 : 28;
        return;
    }
    m_camera.target = (cornerOf(box->low) + cornerOf(box->high) + 1.0) / 2.0;
    m_camera.distance =
        std::clamp(1.3 * glm::distance(cornerOf(box->low), cornerOf(box->high) + 1.0), 14.0, 110.0);
}

void LevelEditor::lookFrom(const EyePose& pose)
{
    m_camera.yaw = pose.yaw;
    m_camera.pitch = pose.pitch;
    m_camera.distance = 8;
    m_camera.target = pose.eye + lookDirection(pose.yaw, pose.pitch) * m_camera.distance;
}

void LevelEditor::point(const Pointer& pointer)
{
    catchUp();
    m_hover = pointer.kind == Pointer::Kind::Leave ? std::nullopt : std::optional(pointer);
    if (pointer.kind == Pointer::Kind::Wheel && m_drag && (m_tool == Tool::Box || m_tool == Tool::Select)) {
        m_depth = std::clamp(m_depth + (pointer.wheel > 0 ? 1 : -1), 1, worldHeight);
        return dragBlocks(pointer);
    }
    if (pointer.kind == Pointer::Kind::Wheel && pointer.control && m_slices) {
        m_slice = std::clamp(m_slice + (pointer.wheel > 0 ? 1 : -1), 0, worldHeight - 1);
        return;
    }
    if (m_camera.point(pointer, size())) {
        m_aim.reset();
        return;
    }
    const std::optional before = std::exchange(m_aim, m_hover ? aim(pointer.at) : std::nullopt);
    if (m_tool >= Tool::Pointer)
        pointEntities(pointer);
    else if (pointer.kind != Pointer::Kind::Move || !before || !m_aim || before->pos != m_aim->pos ||
             before->face != m_aim->face || m_tool == Tool::Move)
        pointBlocks(pointer);
}

CanvasView LevelEditor::view(double seconds)
{
    catchUp();
    m_camera.move(m_steering * (22 * std::min(seconds - std::exchange(m_seconds, seconds), 0.1)));
    const EyePose pose = m_camera.pose();
    const bool whole = m_terrain->stream(lapidary::blockAt(pose.eye).column(), CanvasView::radius);
    m_terrain->show(m_preview ? *m_preview : contents().voxels, slice());
    const std::shared_ptr columns = m_terrain->snapshot();
    m_solid = m_preview ? m_solid : columns;
    if (m_aim && m_hover && !m_drag && !m_aim->pos.inWorld())
        m_aim = aim(m_hover->at);
    return {.snapshot = m_staging.snapshot(columns, pose.eye, m_level.hour.value_or(game().sky.startHour)),
            .pose = pose,
            .moving = !whole || m_steering != Vec3(0),
            .ground = &m_terrain->source()};
}

Overlay LevelEditor::overlay()
{
    Overlay overlay;
    if (!m_level.generated && m_level.fills.empty()) {
        constexpr int extent = 24;
        const Vec3 middle(std::round(m_camera.target.x / 8) * 8, 0, std::round(m_camera.target.z / 8) * 8);
        for (int line = -extent; line <= extent;
             line += contents().voxels.sections.empty() ? 1 : 2 * extent) {
            m_camera.drawLine(overlay, middle + Vec3(line, 0, -extent), middle + Vec3(line, 0, extent),
                              size(), Overlay::Tone::Grid, 1);
            m_camera.drawLine(overlay, middle + Vec3(-extent, 0, line), middle + Vec3(extent, 0, line),
                              size(), Overlay::Tone::Grid, 1);
        }
    }
    drawEntities(overlay);
    drawTool(overlay);
    return overlay;
}

Playtest LevelEditor::playtest()
{
    if (isStructure())
        return {};
    Playtest test{nameInGame()};
    if (const std::optional hit = m_hover ? aim(m_hover->at) : std::nullopt; hit && hit->pos.inWorld()) {
        BlockPos feet = hit->pos.next(hit->face);
        while (game().blocks[blockAt(feet)].solid || game().blocks[blockAt(feet.next(Face::Up))].solid)
            ++feet.y;
        test.position = cornerOf(feet) + Vec3(0.5, 0, 0.5);
        test.yaw = m_camera.yaw;
    }
    return test;
}

void LevelEditor::reveal(int line)
{
    const JsonText saved(contents().files().begin()->second, {});
    const JsonValue* list = saved.find({"entities"});
    for (int index = 0; list && index < entityCount(); ++index) {
        const JsonValue& entity = list->children[index];
        if (line >= entity.line && line <= entity.line + std::ranges::count(saved.sourceOf(entity), '\n')) {
            takeTool(Tool::Pointer);
            m_entity = index;
            frame();
        }
    }
}

} // namespace lapidary
