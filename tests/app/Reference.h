#pragma once

#include <string>

namespace lapidary::test {

/// Expects a file of the source tree to be what follows from the declarations. With LAPIDARY_UPDATE_DOCS set,
/// it writes the file instead. With a `mark`, only what comes from the first such text on is compared.
void expectGenerated(const std::string& file, const std::string& text, const std::string& mark = {});

} // namespace lapidary::test
