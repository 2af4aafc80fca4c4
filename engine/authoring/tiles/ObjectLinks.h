#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

// References from one object of a map to another, which Tiled keeps as properties of the type `object`.

/// The properties by which an object can refer to another: those that it has, and the fields of its entity
/// that take one.
[[nodiscard]] std::vector<std::string> linksOf(const MapEditState& state, const MapLayer& layer,
                                               const MapObject& object);
/// Makes a property of the object at a path refer to the object with an id, or with 0 to none.
void setLink(MapEditState& state, const NodePath& path, const std::string& property, int target);
/// Adds a field for each, with a button that picks its target on the canvas.
void inspectLinks(MapEditState& state, Fields& form, const MapObject& object);
/// Draws an arrow for each reference, and says where each door leads.
void drawLinks(const MapEditState& state, Overlay& overlay);

} // namespace lapidary
