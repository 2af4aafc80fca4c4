#pragma once

#include "formats/JsonView.h"
#include "formats/ldtk/Ldtk.h"
#include "tiles/Tileset.h"

namespace lapidary {

/// The `defs` of an LDtk project, and the Tiled tilesets that they become. Its methods throw Error.
class LdtkDefinitions {
public:
    /// The JSON must outlive it, and so must the result, which gets the notes and the generated files.
    LdtkDefinitions(JsonView project, std::filesystem::path path, FlagOfValue flagOf, LdtkProject& result);

    [[nodiscard]] JsonView project() const { return m_project; }
    /// An entry of `layers`, `tilesets` or `entities`.
    [[nodiscard]] JsonView find(const std::string& list, JsonView uid) const;
    [[nodiscard]] std::filesystem::path pathOf(std::string relative) const;
    void note(std::string sentence) { m_result->notes.insert(std::move(sentence)); }

    /// An `image` for a path of the project. Its `pixels` are 0 if it cannot be read.
    [[nodiscard]] const TiledNode& image(const std::string& relative);
    /// Null if it has no image of the project's own.
    [[nodiscard]] const Tileset* tileset(JsonView uid);
    /// The palette of an IntGrid layer, with a tile for each value, in the order of `intGridValues`.
    [[nodiscard]] const Tileset& palette(JsonView layer);
    /// The root of the file with an auto-layer's rules, or null if it has none.
    [[nodiscard]] NodeRef rulesOf(JsonView layer);

private:
    const Tileset& keep(int uid, TiledNode tileset, const std::string& name);

    JsonView m_project;
    std::filesystem::path m_path;
    FlagOfValue m_flagOf;
    LdtkProject* m_result;
    std::map<std::pair<std::string, int>, JsonView> m_byUid;
    std::map<std::string, TiledNode> m_images;
    /// By the uid of a tileset or a layer.
    std::map<int, Tileset> m_tilesets;
    std::map<int, NodeRef> m_rules;
};

/// An identifier of LDtk as the name of a file.
[[nodiscard]] std::string ldtkName(JsonView identifier);
/// The side of a grid's cell, within the bounds of a tile.
[[nodiscard]] int ldtkGridSize(JsonView size);
[[nodiscard]] std::vector<IntGridValue> intGridValuesOf(JsonView layer);

} // namespace lapidary
