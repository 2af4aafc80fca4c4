#pragma once

#include "authoring/document/NodeGraph.h"
#include "content/dialogues/Dialogues.h"

namespace lapidary {

/// The nodes of one .yarn file, and those that they lead to.
[[nodiscard]] NodeGraph graphOfDialogue(const YarnFile& file, const Dialogues& all);

} // namespace lapidary
