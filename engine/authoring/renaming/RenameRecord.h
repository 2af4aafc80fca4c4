#pragma once

#include "content/Game.h"
#include "formats/JsonText.h"

namespace lapidary {

/// The text of game.json with a rename in its `renamed`, if saves can hold such a name. Earlier renames to
/// the old name are pointed at the new one, so that the old name is free to be used again.
[[nodiscard]] std::string withRenameRecorded(JsonText json, const Game& game, const std::string& subject,
                                             const std::string& from, const std::string& to);

} // namespace lapidary
