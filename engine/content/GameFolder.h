#pragma once

#include "content/Reading.h"
#include "formats/Image.h"

#include <filesystem>

namespace lapidary {

/// The files of a game. Names match whatever their letter case and slashes, so a game made on one system
/// loads on all, and no path or link leads out of the folder.
class GameFolder {
public:
    explicit GameFolder(std::filesystem::path root) : m_root(std::move(root)) {}

    /// Throws Error if there is no such file inside the folder.
    [[nodiscard]] std::filesystem::path find(std::string_view relative) const;

    /// Reads a JSON file that holds an object. A file that cannot be read or parsed throws Error, with any
    /// earlier faults, since whatever refers to its contents would only add noise.
    void readJson(std::string_view relative, Faults& faults,
                  const std::function<void(ObjectReader&)>& read) const;

    /// The image in `folder` that a value names, with or without `.png`. Empty after a fault.
    [[nodiscard]] Image readImage(const std::string& folder, const ValueReader& name, int maxSide) const;

private:
    std::filesystem::path m_root;
};

} // namespace lapidary
