#pragma once

#include "authoring/screens/QmlText.h"
#include "tiles/MapGrid.h"

namespace lapidary {

/// How an item is held along one axis.
enum class Hold : std::uint8_t { Free, Start, Centre, End, Both };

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
/// A length that a property is to have more.
struct Shift {
    std::string name;
    double by = 0;
};

[[nodiscard]] Hold holdOf(const QmlOutline::Object& object, const ItemPlace& place, int axis);
/// What moves its two edges on each axis by so much, and keeps how it is held.
[[nodiscard]] std::vector<Shift> shiftsOf(const QmlOutline::Object& object, const ItemPlace& place,
                                          const Vec2& low, const Vec2& high);
/// What holds it to its parent in another way, where it is now.
[[nodiscard]] std::vector<PropertyEdit> anchoring(const QmlOutline::Object& object, const ItemPlace& place,
                                                  int axis, Hold hold);

/// It scales with the theme, unless the source that it replaces is a plain number.
[[nodiscard]] std::string lengthSource(double pixels, double scale, const std::string& replaced = {});
/// Whether a binding says more than a form or a handle could write again.
[[nodiscard]] bool isHandWritten(const QmlOutline::Binding& binding);

} // namespace lapidary
