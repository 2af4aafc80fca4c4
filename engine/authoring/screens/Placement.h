#pragma once

#include "authoring/screens/QmlText.h"
#include "authoring/screens/QmlValues.h"
#include "tiles/MapGrid.h"

namespace lapidary {

/// How an item is anchored along one axis.
enum class Anchoring : std::uint8_t { Free, Start, Centre, End, Both };

/// What is known of an item while it is on the screen. Lengths are in its pixels.
struct ItemPlace {
    Vec2 position{0};
    Vec2 size{0};
    Vec2 parentSize{0};
    /// `Theme.scale`.
    double scale = 1;
    /// Whether its type anchors it, where its own text may say nothing.
    bool fills = false;
    bool isCentred = false;
    /// Whether its parent places it, and whether that decides its size too.
    bool isArranged = false;
    bool inLayout = false;
};

/// What a property is to hold. An empty value takes it away.
struct PropertyEdit {
    std::string name;
    std::string value;
};
/// An amount to add to a length property.
struct Shift {
    std::string name;
    double by = 0;
};

[[nodiscard]] Anchoring anchoringOf(const QmlOutline::Object& object, const ItemPlace& place, int axis);
/// The property changes that move an item's two edges on each axis by so much, keeping its anchors.
[[nodiscard]] std::vector<Shift> shiftsOf(const QmlOutline::Object& object, const ItemPlace& place,
                                          const Vec2& low, const Vec2& high);
/// The property changes that anchor an item to its parent in another way, without moving it.
[[nodiscard]] std::vector<PropertyEdit> reanchor(const QmlOutline::Object& object, const ItemPlace& place,
                                                 int axis, Anchoring anchoring);

/// Whether a property says where an item lies in its parent: its position, its anchors, or what a layout
/// reads.
[[nodiscard]] bool isPlacement(std::string_view property);

/// How a parent treats its children.
enum class Arrangement : std::uint8_t { Free, Positions, LaysOut };

/// Rewrites an item's placement for a parent of that kind. In a free one it keeps `place`'s position,
/// anchored to the nearest edges if `anchors`. A size that its old parent gave it is written out.
void placeAnew(QmlText& qml, std::size_t object, ItemPlace place, Arrangement arrangement,
               bool anchors = true);

/// The QML source for a length. It scales with the theme, unless the source that it replaces is a plain
/// number.
[[nodiscard]] std::string lengthSource(double pixels, double scale, const std::string& replaced = {});
/// Whether a binding is an expression that a form or a handle could not write again.
[[nodiscard]] bool isHandWritten(const QmlOutline::Binding& binding);

} // namespace lapidary
