#pragma once

#include "designer/Containers.h"

namespace lapidary {

// The edits that change which object lies in which. Each is one step of the history, and throws Error if it
// cannot be done.

/// Moves objects into a container, with the items as near as it allows to where they are plus `shift`.
void moveInto(ScreenEditState& state, const ScreenEditState::Objects& objects, const Landing& landing,
              const QPointF& shift = {});
/// Moves the selected objects past one sibling: a later one for 1, an earlier one for -1.
void reorderSelection(ScreenEditState& state, int way);
/// `type` is Row, Column, Grid, Panel or Item.
void wrapSelection(ScreenEditState& state, const std::string& type);
/// The same within a larger edit. Returns the new container.
std::size_t wrap(ScreenEditState& state, QmlText& qml, const ScreenEditState::Objects& items,
                 const std::string& type);
void removeObjects(ScreenEditState& state, const ScreenEditState::Objects& objects,
                   bool withComments = false);
/// An empty name takes the id away.
void rename(ScreenEditState& state, std::size_t object, const std::string& id);

} // namespace lapidary
