#pragma once

#include "designer/EditedProperty.h"

namespace lapidary {

/// Adds the choice of what a property is bound to, among what fits its type, with its format, its range or
/// its test.
void addBinding(Fields& form, const std::string& label, const EditedProperty& property, int depth = 0);
/// Adds the choice of what must be true for a flag to be, as for "Show when".
void addCondition(Fields& form, const std::string& label, const EditedProperty& property, int depth = 0);
/// Adds a property's value, and under it each of its other values with the condition for that.
void addValue(Fields& form, const EditedProperty& property);
/// Adds the choice of a condition under which a property gets another value.
void addNewCase(Fields& form, const std::string& label, const EditedProperty& property, int depth = 0);
/// Adds the choice of the action, the command or the screen that a click leads to.
void addClickHandler(Fields& form, ScreenEditState& state, std::size_t object);

} // namespace lapidary
