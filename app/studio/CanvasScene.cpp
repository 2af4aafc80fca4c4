#include "studio/CanvasScene.h"

#include "platform/QmlObject.h"
#include "scene/WorldScene.h"

#include <QQmlProperty>

namespace lapidary {

CanvasScene::CanvasScene(QQmlEngine& engine, QObject& view, WorkerPool& workers)
    : m_engine(&engine), m_view(&view), m_workers(&workers)
{
}

CanvasScene::~CanvasScene()
{
    clear();
}

void CanvasScene::clear()
{
    QQmlProperty::write(m_view, QStringLiteral("camera"), QVariant::fromValue<QObject*>(nullptr));
    m_node.reset();
    m_scene.reset();
    m_shown = {};
}

const std::shared_ptr<const GameModels>& CanvasScene::modelsOf(const std::shared_ptr<const Game>& game)
{
    if (!m_models || m_models->game != game)
        m_models = std::make_shared<GameModels>(game);
    return m_models;
}

void CanvasScene::show(const CanvasView& view, const void* owner, const Vec2& size, double seconds)
{
    if (!view.snapshot || view.flat)
        return clear();
    const std::tuple wanted(owner, view.snapshot->game, view.ground);
    const bool isNew = m_shown != wanted;
    if (isNew) {
        clear();
        m_scene = std::make_unique<WorldScene>(modelsOf(view.snapshot->game), *m_workers, CanvasView::radius);
        // No game needs the rest of the frame here, and a large edit shows at once and not piece by piece.
        m_scene->terrain().setUploadBudget(8 * TerrainBatches::quadsPerFrame);
        m_shown = wanted;
    }
    m_scene->light()->setQuality(m_quality);
    for (const Effect& effect : view.effects) {
        if (effect.kind == Effect::Kind::Particles)
            m_scene->particles().add(effect, *view.snapshot->game);
    }
    if (view.map)
        m_scene->update(*view.snapshot,
                        MapViewport{view.map, view.camera, seconds, m_plain.value_or(MapObjects::Scenery),
                                    m_plain.has_value()},
                        view.share);
    else
        m_scene->update(*view.snapshot,
                        CameraPose{view.pose.eye, view.pose.yaw, view.pose.pitch, view.fieldOfView,
                                   size.x / size.y, view.isDetached},
                        view.share);
    if (isNew) {
        m_node =
            createQmlObject(*m_engine, "Viewport/WorldNode.qml", m_view->property("scene").value<QObject*>(),
                            {{QStringLiteral("world"), QVariant::fromValue(m_scene.get())}});
        m_view->setProperty("camera", m_node->property("camera"));
    }
}

bool CanvasScene::isSettled() const
{
    return !m_scene || m_scene->isSettled();
}

std::optional<double> CanvasScene::secondsToNextFrame() const
{
    return m_scene ? m_scene->map()->secondsToNextFrame() : std::nullopt;
}

} // namespace lapidary
