#pragma once

#include "core/Task.h"
#include "formats/tiled/TiledWorld.h"
#include "tiles/TiledNode.h"

#include <map>
#include <set>

namespace lapidary {

/// The limits of a project's file, and of each level's.
inline constexpr std::size_t maxLdtkMiB = 128;
inline constexpr std::size_t maxLdtkValues = 4'000'000;

/// A value that an IntGrid layer can hold.
struct IntGridValue {
    std::string layer;
    int number = 0;
    /// It may be empty.
    std::string name;

    /// Such as `Collisions:stone`, or without a name `Collisions:2`.
    [[nodiscard]] std::string label() const
    {
        return layer + ':' + (name.empty() ? std::to_string(number) : name);
    }
};

/// An LDtk project as Tiled maps.
struct LdtkProject {
    struct Level {
        /// Its `file` is the level's name with `.tmx`, in the project's folder.
        NodeRef map;
        /// The name of its world, which is empty in a project of one world and one depth.
        std::string world;
        Vec2 corner{0};
        Vec2 size{0};
    };

    std::vector<Level> levels;
    /// The files that the maps name and that are on no disk: the images of the IntGrids' values.
    std::map<std::filesystem::path, std::string> generated;
    /// What is left out, each as a sentence.
    std::set<std::string> notes;
};

/// The flag that the tile of an IntGrid value gets, such as `solid`, or an empty text.
using FlagOfValue = std::function<std::string(const IntGridValue&)>;

/// These throw Error with the file, the place and the cause.
[[nodiscard]] std::vector<IntGridValue> readIntGridValues(const std::filesystem::path& path);
/// A field that refers to another level has its name after `prefix`.
[[nodiscard]] LdtkProject readLdtk(const std::filesystem::path& given, const std::string& prefix,
                                   const FlagOfValue& flagOf, Task& task);

} // namespace lapidary
