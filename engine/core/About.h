#pragma once

#include "core/Error.h"
#include "core/Files.h"

namespace lapidary {

/// Does some work whose errors give a cause alone, and puts a file's name before them.
auto about(const std::filesystem::path& file, const auto& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(pathText(file), error.what());
    }
}

} // namespace lapidary
