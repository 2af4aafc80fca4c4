#pragma once

#include "authoring/document/Editor.h"

#include <QObject>

class QQmlEngine;

namespace lapidary {

struct GameModels;
class WorldScene;
enum class MapObjects : std::uint8_t;

/// Draws what an editor asks for in a View3D, with the game's own renderer.
class CanvasScene {
public:
    /// All must outlive it.
    CanvasScene(QQmlEngine& engine, QObject& view, WorkerPool& workers);
    ~CanvasScene();

    /// `owner` tells one document's views from another's. `size` is that of the View3D.
    void show(const CanvasView& view, const void* owner, const Vec2& size, double seconds);
    /// From now on it draws a map bare, as for an export, with these of its objects.
    void setPlain(MapObjects objects) { m_plain = objects; }

    void setQuality(Quality quality) { m_quality = quality; }
    Quality quality() const { return m_quality; }
    bool isSettled() const;
    /// How long until a tile of its map shows another frame, if any will.
    std::optional<double> secondsToNextFrame() const;
    /// Null while nothing is shown.
    WorldScene* scene() const { return m_scene.get(); }
    const std::shared_ptr<const GameModels>& modelsOf(const std::shared_ptr<const Game>& game);

private:
    void clear();

    QQmlEngine* m_engine;
    QObject* m_view;
    WorkerPool* m_workers;
    Quality m_quality = Quality::Low;
    std::optional<MapObjects> m_plain;
    std::shared_ptr<const GameModels> m_models;
    std::tuple<const void*, std::shared_ptr<const Game>, const void*> m_shown;
    std::unique_ptr<WorldScene> m_scene;
    std::unique_ptr<QObject> m_node;
};

} // namespace lapidary
