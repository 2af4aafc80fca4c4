#pragma once

#include "authoring/document/Forms.h"
#include "designer/EditedProperty.h"

namespace lapidary {

/// The control that fits a property, for one source that it has. `write` gets the new source.
[[nodiscard]] FormField valueField(const EditedProperty& property, const std::string& label,
                                   const std::string& source, const SetText& write);
/// The file that the source of a picture names, or empty.
[[nodiscard]] std::filesystem::path fileOfPicture(const ScreenEditState& state, const std::string& source);

} // namespace lapidary
