#include "authoring/tiles/MapView.h"

#include "authoring/tiles/MapEditState.h"
#include "tiles/MapPlaces.h"

#include <glm/matrix.hpp>

namespace lapidary {

namespace {

/// Fewer points to a cell would put more tiles in view than are worth drawing.
constexpr double smallestCell = 3;

constexpr double maxZoom = 32;

} // namespace

MapCamera MapView::camera() const
{
    MapCamera camera = m_camera;
    camera.size = m_state.size();
    return camera;
}

Vec2 MapView::shiftOf(const MapLayer& layer) const
{
    return layer.offset +
           (1.0 - layer.parallax) * (m_camera.centre - Vec2(m_state.map().root()->number("parallaxoriginx"),
                                                            m_state.map().root()->number("parallaxoriginy")));
}

Vec2 MapView::shift() const
{
    return m_state.layer() && !m_state.editsHeights ? shiftOf(*m_state.layer()) : Vec2(0);
}

Vec2 MapView::pixelUnder(const Vec2& point) const
{
    return camera().groundUnder(m_state.map(), point) - shift();
}

Vec2 MapView::inView(const Vec2& pixel, const Vec2& shift) const
{
    return camera().toView(m_state.map().grid(), pixel + shift, m_state.shown().heightAt(pixel + shift));
}

TileRect MapView::cellsInView() const
{
    const MapGrid& grid = m_state.map().grid();
    const PixelRect pixels{
        camera().toPixel(grid, Vec2(0)),
        camera().toPixel(grid, m_state.size(), m_state.shown().heights().isBlank() ? 0 : 16)};
    return grid.cellsIn(pixels.moved(m_state.layer() ? -shiftOf(*m_state.layer()) : Vec2(0)))
        .within(m_state.map().limits());
}

Overlay::Shape MapView::cellShape(TilePos cell, Overlay::Tone tone, float fill) const
{
    Overlay::Shape shape{m_state.map().grid().outlineOf(cell), tone, true, fill};
    const Vec2 by = shift();
    for (Vec2& point : shape.points)
        point = camera().toView(m_state.map().grid(), point + by, m_state.shown().heights().at(cell));
    return shape;
}

bool MapView::moveView(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Wheel) {
        zoomTo(m_camera.zoom * std::pow(1.25, pointer.wheel), pointer.at);
    } else if (pointer.button == Pointer::Button::Middle) {
        m_panFrom = pointer.kind == Pointer::Kind::Press
                        ? std::optional(camera().toPixel(m_state.map().grid(), pointer.at))
                        : std::nullopt;
    } else if (m_panFrom && pointer.kind == Pointer::Kind::Move) {
        m_camera.centre += *m_panFrom - camera().toPixel(m_state.map().grid(), pointer.at);
    } else {
        return false;
    }
    return true;
}

void MapView::zoomTo(double zoom, const Vec2& about)
{
    const Vec2 before = camera().toPixel(m_state.map().grid(), about);
    const double cell = std::sqrt(std::abs(glm::determinant(m_state.map().grid().groundAxes())));
    m_camera.zoom = std::clamp(zoom, std::min(1.0, smallestCell / cell), maxZoom);
    m_camera.centre += before - camera().toPixel(m_state.map().grid(), about);
}

void MapView::fit()
{
    const PixelRect bounds = m_state.map().pictureBounds();
    const Vec2 room = m_state.size() * 0.94 / glm::max(bounds.size(), 1.0);
    const double zoom = std::min(room.x, room.y);
    m_camera.centre = (bounds.low + bounds.high) / 2.0;
    // All of a very large map would be too much to draw, or to see anything in.
    zoomTo(zoom * m_state.map().grid().cellSize().x < smallestCell
               ? 1
               : std::min(zoom, m_state.map().root()->file.empty() ? 8.0 : 4.0),
           m_state.size() / 2.0);
}

void MapView::showStart()
{
    fit();
    // A long side view would be a thin strip, so it fills the height and shows its left end.
    const PixelRect bounds = m_state.map().pictureBounds();
    const double zoom = std::min(4.0, 0.94 * m_state.size().y / std::max(1.0, bounds.size().y));
    if (!m_state.map().isSideView() || zoom < 2 * m_camera.zoom)
        return;
    m_camera.zoom = zoom;
    m_camera.centre.x = bounds.low.x + 0.47 * m_state.size().x / zoom;
}

void MapView::lookFrom(const EyePose& pose)
{
    m_fitted = true;
    m_camera.centre = pixelOnMap(m_state.map(), pose.eye);
    m_camera.zoom = std::max(1.0, std::round(32 / m_state.map().grid().cellSize().x));
}

bool MapView::advance(double seconds)
{
    if (m_state.size().x > 1 && m_state.size().y > 1 && !std::exchange(m_fitted, true))
        showStart();
    m_camera.centre += Vec2(m_steering.x, -m_steering.z) *
                       (700 * std::min(seconds - std::exchange(m_seconds, seconds), 0.1) / m_camera.zoom);
    return m_steering != Vec3(0);
}

std::vector<double> MapView::numbers() const
{
    if (!m_fitted)
        return {};
    std::vector all{m_camera.centre.x, m_camera.centre.y, m_camera.zoom};
    for (const bool flag : {m_camera.tilted, showsGrid, showsCollision, showsNeighbours, showsJump})
        all.push_back(flag ? 1 : 0);
    return all;
}

void MapView::restore(std::span<const double> numbers)
{
    const std::array flags{&m_camera.tilted, &showsGrid, &showsCollision, &showsNeighbours, &showsJump};
    if (numbers.size() != 3 + flags.size())
        return;
    m_fitted = true;
    zoomTo(numbers[2], Vec2(0));
    m_camera.centre = glm::clamp(Vec2(numbers[0], numbers[1]), -1e9, 1e9);
    for (std::size_t index = 0; index < flags.size(); ++index)
        *flags[index] = numbers[3 + index] != 0;
}

} // namespace lapidary
