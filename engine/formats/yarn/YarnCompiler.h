#pragma once

#include "formats/yarn/Yarn.h"

namespace lapidary {

/// Gives a node the steps of its statements, and adds their declarations and faults to the file's.
void compileYarnNode(std::vector<YarnStatement> statements, YarnNode& node, YarnFile& file);

} // namespace lapidary
