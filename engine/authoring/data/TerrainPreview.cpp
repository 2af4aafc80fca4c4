#include "authoring/data/TerrainPreview.h"

#include "authoring/data/Pedestal.h"
#include "authoring/document/Forms.h"
#include "worldgen/Landscape.h"

namespace lapidary {
namespace {

/// Whether all the ground along a camera's line of sight is well below it.
bool seesOverTheGround(const OrbitCamera& camera, const Landscape& landscape)
{
    constexpr int steps = 8;
    for (int step = 2; step <= steps; ++step) {
        const BlockPos pos =
            blockAt(camera.target + (camera.pose().eye - camera.target) * (1.0 * step / steps));
        if (landscape.sampleSurface(std::array{pos.x}, std::array{pos.z}).front().height >
            static_cast<float>(pos.y - 3 * step))
            return false;
    }
    return true;
}

} // namespace

void TerrainPreview::stage(const std::shared_ptr<const Game>& game, std::uint64_t seed)
{
    m_game = game;
    m_terrain = std::make_unique<LevelTerrain>(game, Ground{seed}, *m_workers);
    m_builder.setEntities(game, {.name = {}, .seed = seed, .generated = true});
    if (m_isMoved)
        return;
    m_camera.target = middleOf(m_terrain->source().generator().findStart());
    m_camera.distance = 70;
    const Landscape landscape(game->world, seed);
    for (int pitch = -24; pitch >= -64; pitch -= 8) {
        for (int yaw = 25; yaw < 360; yaw += 45) {
            m_camera.pitch = pitch;
            m_camera.yaw = yaw;
            if (seesOverTheGround(m_camera, landscape))
                return;
        }
    }
    // Under a roof, it stays near enough to be in the open.
    m_camera.pitch = -15;
    m_camera.distance = 4;
    m_camera.target.y += 2;
}

CanvasView TerrainPreview::view(const std::shared_ptr<const Game>& game, std::uint64_t seed)
{
    if ((game != m_game || seed != m_terrain->source().ground().seed) && game->world.isValid())
        stage(game, seed);
    if (!m_terrain)
        return {};
    const EyePose pose = m_camera.pose();
    const bool isWhole = m_terrain->stream(blockAt(pose.eye).column(), CanvasView::radius);
    return {.snapshot = m_builder.snapshot(m_terrain->snapshot(), pose.eye, m_hour),
            .pose = pose,
            .moving = !isWhole,
            .ground = &m_terrain->source()};
}

void TerrainPreview::point(const Pointer& pointer, const Vec2& size)
{
    const Vec3 before = m_camera.pose().eye;
    turnAboutPedestal(m_camera, pointer, size);
    m_isMoved = m_isMoved || m_camera.pose().eye != before;
}

void TerrainPreview::addOptions(Fields& options)
{
    options.push_back(numberField(
        "Hour", m_hour, {0, 24}, [this](double hour) { m_hour = hour; }, "The time of day in this view."));
    options.push_back(buttonField("Back to the start", [this] {
        m_isMoved = false;
        m_game = nullptr;
    }));
}

} // namespace lapidary
