#pragma once

#include "gameplay/camera/Shot.h"
#include "tiles/MapCamera.h"

namespace lapidary {

/// The shape of window up to which a shot keeps its height. A wider one may see it enlarged, so that it shows
/// nothing that sleeps.
inline constexpr double widestAspect = 2.4;
/// How far a lagging camera can fall behind, in blocks.
inline constexpr double longestLag = 8;

/// The points of a window that one pixel of the map takes under a shot. With `even` it is a whole number,
/// which keeps pixel art even.
[[nodiscard]] double scaleOnMap(const Shot& shot, const MapLevel& map, const Vec2& size, bool even);
/// The factor of that scale, at most 1, at which all the subjects fit into the window.
[[nodiscard]] double zoomToFrame(const Shot& shot, const MapLevel& map, const Box& subjects, const Vec2& size,
                                 double scale);

/// Centres a camera that has its zoom and size on a point of the world, as far as the map's edges and the
/// shot's bounds allow.
[[nodiscard]] MapCamera centredOn(MapCamera camera, const Vec3& feet, const Shot& shot, const MapLevel& map);
/// Moves it by less than a point, so that the map's pixels fall on the window's.
[[nodiscard]] MapCamera snapped(MapCamera camera, const MapGrid& grid);

/// All of the map that a shot can show in any window, if its middle is up to `drift` blocks off.
[[nodiscard]] Box groundInSight(const Shot& shot, const MapLevel& map, double drift);

} // namespace lapidary
