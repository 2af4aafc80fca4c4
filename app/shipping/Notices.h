#pragma once

#include <QStringList>

#include <filesystem>

namespace lapidary {

/// Fills a folder with the licence notices of some of this system's files, and of what is compiled into the
/// program. Returns those files for which it found none. Throws Error.
[[nodiscard]] QStringList writeNotices(const QStringList& files, const std::filesystem::path& folder);

} // namespace lapidary
