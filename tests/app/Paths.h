#pragma once

#include <QString>

namespace lapidary::test {

[[nodiscard]] QString sourceFolder();
[[nodiscard]] QString buildFolder();
[[nodiscard]] QString cmakeProgram();

} // namespace lapidary::test
