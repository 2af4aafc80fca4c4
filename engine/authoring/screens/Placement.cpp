#include "authoring/screens/Placement.h"

#include "authoring/document/Forms.h"

#include "core/Text.h"
#include <array>

namespace lapidary {
namespace {

struct AxisNames {
    std::string position;
    std::string size;
    std::string preferred;
    std::string start;
    std::string centre;
    std::string end;
};

const AxisNames& namesOf(int axis)
{
    static const std::array<AxisNames, 2> names{
        {{"x", "width", "Layout.preferredWidth", "anchors.left", "anchors.horizontalCenter", "anchors.right"},
         {"y", "height", "Layout.preferredHeight", "anchors.top", "anchors.verticalCenter",
          "anchors.bottom"}}};
    return names.at(static_cast<std::size_t>(axis));
}

std::string lineOfParent(const std::string& anchor)
{
    return "parent" + anchor.substr(anchor.find('.'));
}

void anchorAlong(std::vector<PropertyEdit>& edits, const QmlOutline::Object& object, const ItemPlace& place,
                 int axis, Anchoring anchoring)
{
    const AxisNames& names = namesOf(axis);
    const double before = place.position[axis];
    const double after = place.parentSize[axis] - before - place.size[axis];
    const auto anchor = [&](const std::string& name, const char* distance, bool holds, double pixels) {
        const bool isNeeded = std::round(pixels / place.scale) != 0 || object.find("anchors.margins");
        edits.push_back({name, holds ? lineOfParent(name) : ""});
        edits.push_back({name + distance, holds && isNeeded ? lengthSource(pixels, place.scale) : ""});
    };
    edits.push_back({names.position, anchoring == Anchoring::Free ? lengthSource(before, place.scale) : ""});
    anchor(names.start, "Margin", anchoring == Anchoring::Start || anchoring == Anchoring::Both, before);
    anchor(names.centre, "Offset", anchoring == Anchoring::Centre, (before - after) / 2);
    anchor(names.end, "Margin", anchoring == Anchoring::End || anchoring == Anchoring::Both, after);
    if (anchoring == Anchoring::Both || anchoringOf(object, place, axis) == Anchoring::Both)
        edits.push_back(
            {names.size, anchoring == Anchoring::Both ? "" : lengthSource(place.size[axis], place.scale)});
}

/// Gives an item the size that it had `before`, in the properties that its new parent reads.
void writeSize(QmlText& qml, std::size_t object, const QmlOutline::Object& before, const ItemPlace& place,
               Arrangement arrangement)
{
    for (int axis = 0; axis < 2; ++axis) {
        const AxisNames& names = namesOf(axis);
        const std::string own = before.valueOf(before.find(names.preferred) ? names.preferred : names.size);
        const bool wasGiven = anchoringOf(before, place, axis) == Anchoring::Both ||
                              own.find("parent") != std::string::npos ||
                              before.find(axis == 0 ? "Layout.fillWidth" : "Layout.fillHeight");
        const std::string size = wasGiven ? lengthSource(place.size[axis], place.scale) : own;
        if (arrangement == Arrangement::LaysOut)
            qml.unset(object, names.size);
        qml.set(object, arrangement == Arrangement::LaysOut ? names.preferred : names.size, size);
    }
}

} // namespace

Anchoring anchoringOf(const QmlOutline::Object& object, const ItemPlace& place, int axis)
{
    const AxisNames& names = namesOf(axis);
    if (place.fills || (object.find(names.start) && object.find(names.end)))
        return Anchoring::Both;
    if (place.isCentred || object.find(names.centre))
        return Anchoring::Centre;
    if (object.find(names.end))
        return Anchoring::End;
    return object.find(names.start) ? Anchoring::Start : Anchoring::Free;
}

std::vector<Shift> shiftsOf(const QmlOutline::Object& object, const ItemPlace& place, const Vec2& low,
                            const Vec2& high)
{
    std::vector<Shift> shifts;
    for (int axis = 0; axis < 2; ++axis) {
        const AxisNames& names = namesOf(axis);
        const Anchoring anchoring = anchoringOf(object, place, axis);
        if (anchoring == Anchoring::Free && !place.isArranged)
            shifts.push_back({names.position, low[axis]});
        if (anchoring == Anchoring::Start || anchoring == Anchoring::Both)
            shifts.push_back({names.start + "Margin", low[axis]});
        if (anchoring == Anchoring::Centre)
            shifts.push_back({names.centre + "Offset", (low[axis] + high[axis]) / 2});
        if (anchoring == Anchoring::End || anchoring == Anchoring::Both)
            shifts.push_back({names.end + "Margin", -high[axis]});
        if (anchoring != Anchoring::Both)
            shifts.push_back({place.inLayout ? names.preferred : names.size, high[axis] - low[axis]});
    }
    std::erase_if(shifts, [](const Shift& shift) { return shift.by == 0; });
    return shifts;
}

std::vector<PropertyEdit> reanchor(const QmlOutline::Object& object, const ItemPlace& place, int axis,
                                   Anchoring anchoring)
{
    std::vector<PropertyEdit> edits;
    // `fill` and `centerIn` anchor both axes, so the other axis needs anchors of its own now.
    if (place.fills || place.isCentred) {
        const std::string name = place.fills ? "anchors.fill" : "anchors.centerIn";
        edits.push_back({name, object.find(name) ? "" : "undefined"});
        anchorAlong(edits, object, place, 1 - axis, anchoringOf(object, place, 1 - axis));
    }
    anchorAlong(edits, object, place, axis, anchoring);
    std::erase_if(edits, [&](const PropertyEdit& edit) { return edit.value == object.valueOf(edit.name); });
    return edits;
}

bool isPlacement(std::string_view property)
{
    return property == "x" || property == "y" || property.starts_with("anchors.") ||
           property.starts_with("Layout.");
}

void placeAnew(QmlText& qml, std::size_t object, ItemPlace place, Arrangement arrangement, bool anchors)
{
    const QmlOutline::Object before = qml[object];
    const bool staysInLayout = place.inLayout && arrangement == Arrangement::LaysOut;
    for (const QmlOutline::Binding& binding : before.bindings) {
        if (isPlacement(binding.name) && !(staysInLayout && binding.name.starts_with("Layout.")))
            qml.unset(object, binding.name);
    }
    if (!staysInLayout)
        writeSize(qml, object, before, place, arrangement);
    if (arrangement != Arrangement::Free)
        return;

    place.fills = place.isCentred = false;
    for (int axis = 0; axis < 2; ++axis) {
        const double share =
            (place.position[axis] + place.size[axis] / 2) / std::max(1.0, place.parentSize[axis]);
        const Anchoring nearest = share < 0.4   ? Anchoring::Start
                                  : share > 0.6 ? Anchoring::End
                                                : Anchoring::Centre;
        for (const PropertyEdit& edit :
             reanchor(qml[object], place, axis, anchors ? nearest : Anchoring::Free))
            qml.set(object, edit.name, edit.value == "0" ? "" : edit.value);
    }
}

std::string lengthSource(double pixels, double scale, const std::string& replaced)
{
    const bool isPlain = QmlLiteral::of(replaced).kind == QmlLiteral::Kind::Number && replaced != "0";
    const double whole = std::round(isPlain ? pixels : pixels / scale);
    return whole == 0 ? "0" : plainNumber(whole) + (isPlain ? "" : " * Theme.scale");
}

bool isHandWritten(const QmlOutline::Binding& binding)
{
    const bool isToParent = binding.name.starts_with("anchors.") &&
                            (binding.value == "parent" || binding.value == lineOfParent(binding.name));
    const bool isToken = binding.value.starts_with("Theme.") &&
                         std::ranges::all_of(binding.value.substr(binding.value.find('.') + 1), isNameLetter);
    return !isToParent && !isToken && QmlLiteral::of(binding.value).kind == QmlLiteral::Kind::Expression;
}

} // namespace lapidary
