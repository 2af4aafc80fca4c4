#include "authoring/data/TerrainPreview.h"

#include "authoring/data/Pedestal.h"
#include "authoring/document/Forms.h"

namespace lapidary {

void TerrainPreview::stage(const std::shared_ptr<const Game>& game, std::uint64_t seed)
{
    m_game = game;
    m_terrain = std::make_unique<LevelTerrain>(game, Ground{seed}, *m_workers);
    m_builder.setEntities(game, {.name = {}, .seed = seed, .generated = true});
    if (m_isMoved)
        return;
    m_camera.target = middleOf(m_terrain->source().generator().findStart());
    m_camera.distance = 70;
    m_camera.pitch = -24;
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
