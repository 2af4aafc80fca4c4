#pragma once

#include <QGuiApplication>

#include <memory>

namespace lapidary {

/// Starts Qt's windowing and makes sure that it can draw 3D. Where it cannot, this throws Error; or, where Qt
/// itself would abort, it prints one line and exits with status 1. `argc` and `argv` must outlive the result.
[[nodiscard]] std::unique_ptr<QGuiApplication> openDisplay(int& argc, char** argv, bool waitForVsync);

} // namespace lapidary
