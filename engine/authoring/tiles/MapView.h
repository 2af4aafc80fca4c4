#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

class MapEditState;

/// The camera of a map that is being edited, and the way between the map's pixels and the points of the
/// canvas.
class MapView {
public:
    /// The state must outlive it.
    explicit MapView(const MapEditState& state) : m_state(state) {}

    [[nodiscard]] MapCamera camera() const;
    /// How far a layer is drawn from its place, by its offset and its parallax.
    [[nodiscard]] Vec2 shiftOf(const MapLayer& layer) const;
    /// The shift of the active layer. Heights have none.
    [[nodiscard]] Vec2 shift() const;
    /// The pixel of the active layer at a point of the canvas.
    [[nodiscard]] Vec2 pixelUnder(const Vec2& point) const;
    [[nodiscard]] Vec2 inView(const Vec2& pixel, const Vec2& shift) const;
    [[nodiscard]] TileRect cellsInView() const;
    [[nodiscard]] Overlay::Shape cellShape(TilePos cell, Overlay::Tone tone, float fill) const;

    /// Pans or zooms by the middle button and the wheel. Returns whether it has taken the input.
    bool moveView(const Pointer& pointer);
    void zoomTo(double zoom, const Vec2& about);
    void fit();
    void centreOn(const Vec2& pixel) { m_camera.centre = pixel; }
    void toggleTilt() { m_camera.tilted = !m_camera.tilted; }
    void lookFrom(const EyePose& pose);
    /// The camera and what is shown, as an EditorView has them.
    [[nodiscard]] std::vector<double> numbers() const;
    void restore(std::span<const double> numbers);
    void steer(const Vec3& way) { m_steering = way; }
    /// Once a frame: follows the keys that are held. Returns whether it moves.
    bool advance(double seconds);

    bool showsGrid = true;
    bool showsCollision = false;
    bool showsNeighbours = true;
    bool showsJump = true;

private:
    void showStart();

    const MapEditState& m_state;
    MapCamera m_camera;
    bool m_fitted = false;
    std::optional<Vec2> m_panFrom;
    Vec3 m_steering{0};
    double m_seconds = 0;
};

} // namespace lapidary
