#pragma once

#include "authoring/document/Forms.h"
#include "content/Game.h"
#include "formats/JsonText.h"

namespace lapidary {

/// Makes one edit of a text, under a name.
using JsonChange = std::function<void(const std::string& name, const std::function<void(JsonText&)>& edit)>;

/// Adds the fields of a list of criteria, and a way to add to it. The fields outlive the text and the game.
void addCriteriaFields(Fields& form, const JsonText& json, const JsonPath& list, const Game& game,
                       const JsonChange& change);

} // namespace lapidary
