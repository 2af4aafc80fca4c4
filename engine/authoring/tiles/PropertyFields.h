#pragma once

#include "authoring/document/Forms.h"
#include "authoring/tiles/MapEditState.h"
#include "tiles/Footprints.h"

namespace lapidary {

// The fields of the inspector that edit a Tiled node's custom properties.

[[nodiscard]] SetText propertySetter(const std::string& name, const std::string& type,
                                     const NodeChanger& changer);
/// A field for a flag that is kept as a custom property.
[[nodiscard]] FormField propertyFlag(const char* label, const char* name, bool value,
                                     const NodeChanger& changer, const char* help);
/// The fields of a tile's, a layer's or an object's Surface.
void addSurfaceFields(Fields& form, const Surface& surface, const NodeChanger& changer);
/// A field for each custom property of a node but those that are left out, and a way to add one.
void addPropertyFields(Fields& form, const TiledNode& node, const NodeChanger& changer,
                       EditorContext& context, const std::function<bool(const std::string&)>& leftOut);

} // namespace lapidary
