#pragma once

#include "authoring/screens/QmlText.h"

#include <filesystem>

namespace lapidary {

/// Where the names of types in some QML come from.
struct TypeOrigins {
    std::vector<QmlOutline::Import> imports;
    /// The folder of its file, whose types need no import, and from which its relative paths count.
    std::filesystem::path folder = {};

    /// Those of the QML that the designer writes itself: QtQuick and the modules for screens.
    [[nodiscard]] static const TypeOrigins& stock();
    /// The file of one of the game's own types, by the name that is written; or empty.
    [[nodiscard]] std::filesystem::path fileOfPart(const std::string& type) const;
};

/// Rewrites QML for another file, which lies in `folder` of a `game`, and gives that the imports it needs.
/// Each type keeps its meaning, and each relative path leads to the same file.
[[nodiscard]] std::string adoptSource(QmlText& target, const std::filesystem::path& folder,
                                      const std::filesystem::path& game, const std::string& source,
                                      const TypeOrigins& origins);

[[nodiscard]] bool isFacet(const QmlOutline::Object& object);
/// The id of a facet of the screen that has this type and these parameters; or empty.
[[nodiscard]] std::string heldFacet(const QmlText& qml, const QmlOutline::Object& like);
/// Adds a facet's source to the root, after the facets that are there.
void addFacet(QmlText& qml, const std::string& source);

} // namespace lapidary
