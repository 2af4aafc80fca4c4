#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

/// Asks for a name and for the properties that it should have, and then moves the selected items into a file
/// of their own, under `screens/parts`.
void askForPart(ScreenEditState& state);
/// Gives the root of a text an alias for a property of one of its objects. `root` is the root's instance, or
/// null. Returns the alias's name.
std::string exposeProperty(QmlText& qml, std::size_t object, const std::string& property,
                           const QObject* root);

} // namespace lapidary
