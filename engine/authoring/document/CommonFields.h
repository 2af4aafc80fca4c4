#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

/// The most things whose fields the inspector shows together.
inline constexpr std::size_t maxEditedTogether = 256;

/// The fields that several things have in common, under a heading. Setting one sets it in all, as one edit.
/// Each form starts with its own heading, and its fields must not depend on what is selected. The editor must
/// outlive the result.
[[nodiscard]] Fields commonFields(Editor& editor, const std::string& heading, std::size_t count,
                                  const std::function<Fields(std::size_t)>& formOf);

} // namespace lapidary
