#pragma once

#include "core/Text.h"

#include <algorithm>
#include <array>

namespace lapidary {

/// How Tiled's JSON differs from its XML, for both reading and writing.

/// A member of a JSON object that stands for child elements.
struct JsonNest {
    const char* parent;
    const char* key;
    /// The element that holds the children, if they are not the parent's own.
    const char* wrapper;
    const char* child;
    bool isList;
};

inline constexpr auto jsonNests = std::to_array<JsonNest>({
    {"map", "editorsettings", "", "editorsettings", false},
    {"tileset", "editorsettings", "", "editorsettings", false},
    {"editorsettings", "chunksize", "", "chunksize", false},
    {"editorsettings", "export", "", "export", false},
    {"map", "tilesets", "", "tileset", true},
    {"template", "tileset", "", "tileset", false},
    {"template", "object", "", "object", false},
    {"objectgroup", "objects", "", "object", true},
    {"object", "text", "", "text", false},
    {"tileset", "tileoffset", "", "tileoffset", false},
    {"tileset", "grid", "", "grid", false},
    {"tileset", "transformations", "", "transformations", false},
    {"tileset", "terrains", "terraintypes", "terrain", true},
    {"tileset", "tiles", "", "tile", true},
    {"tileset", "wangsets", "wangsets", "wangset", true},
    {"tile", "objectgroup", "", "objectgroup", false},
    {"tile", "animation", "animation", "frame", true},
    {"wangset", "colors", "", "wangcolor", true},
    {"wangset", "cornercolors", "", "wangcornercolor", true},
    {"wangset", "edgecolors", "", "wangedgecolor", true},
    {"wangset", "wangtiles", "", "wangtile", true},
});

/// Each member that stands for an attribute of the `image`, with that attribute.
inline constexpr auto jsonImageKeys = std::to_array<std::pair<const char*, const char*>>(
    {{"image", "source"}, {"imagewidth", "width"}, {"imageheight", "height"}, {"transparentcolor", "trans"}});

inline constexpr std::string_view jsonNumbers =
    " id gid x y width height tilewidth tileheight hexsidelength compressionlevel nextlayerid nextobjectid "
    "parallaxoriginx parallaxoriginy parallaxx parallaxy offsetx offsety opacity rotation firstgid tilecount "
    "columns margin spacing probability tileid duration tile pixelsize skewx skewy ";
inline constexpr std::string_view jsonFlags =
    " infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip dflip "
    "rotate preferuntransformed ";
/// Elements without content, which JSON has as `true`.
inline constexpr std::string_view jsonMarks = " ellipse point capsule ";

/// An element that holds a JSON member which XML has no place for, and a member that holds such elements.
inline constexpr auto foreignMember = "json";
inline constexpr auto foreignElements = "xml";

} // namespace lapidary
