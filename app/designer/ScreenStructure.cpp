#include "designer/ScreenStructure.h"

#include "authoring/screens/QmlIds.h"
#include "designer/Preview.h"

namespace lapidary {
namespace {

using Objects = ScreenEditState::Objects;

std::string titleOf(const ScreenEditState& state, const Objects& objects)
{
    return objects.size() == 1 ? state[objects.front()].bareType()
                               : std::to_string(objects.size()) + " items";
}

/// Anchors to their parent the items that were anchored to any that are leaving, without moving them.
void releaseAnchorsTo(ScreenEditState& state, QmlText& qml, const Objects& leaving)
{
    std::set<std::string> ids;
    for (const std::size_t object : leaving)
        ids.insert(state[object].valueOf("id"));
    std::set<std::size_t> anchored;
    for (const NameUse& use : nameUses(*state.outline)) {
        const auto isAnchor = [&](const QmlOutline::Binding& binding) {
            return isPlacement(binding.name) && use.begin >= binding.valueBegin && use.begin < binding.end;
        };
        const auto holds = [&](std::size_t outer) { return state.outline->isWithin(use.object, outer); };
        if (ids.contains(use.name) && std::ranges::any_of(state[use.object].bindings, isAnchor) &&
            std::ranges::none_of(leaving, holds))
            anchored.insert(use.object);
    }
    for (const std::size_t object : anchored) {
        if (const QQuickItem* item = state.itemOf(object); item && item->parentItem())
            placeAnew(qml, qml.now(object), state.placeOf(*item), arrangementOf(*item->parentItem()));
    }
}

void requireChildren(const ScreenEditState& state, const Objects& objects)
{
    for (const std::size_t object : objects) {
        if (componentOf(*state.outline, object) == object)
            throw Error("this " + state[object].bareType() +
                        " is the row of a list, and stays in that; choose the list or what the row holds");
        if (!state[object].holder.empty())
            throw Error("this " + state[object].bareType() + " is the value of " +
                        inQuotes(state[object].holder) + "; change that in the text");
    }
}

/// In the order in which a container of that type should place them.
Objects inReadingOrder(ScreenEditState& state, Objects items, const std::string& type)
{
    if (!isAmong(type, " Row Column Grid "))
        return items;
    std::ranges::stable_sort(items, {}, [&](std::size_t object) {
        return type == "Row" ? state.areaOf(object).left() : state.areaOf(object).top();
    });
    for (auto row = items.begin(); type == "Grid" && row != items.end();) {
        const double bottom = state.areaOf(*row).center().y();
        const auto end = std::find_if(
            row + 1, items.end(), [&](std::size_t object) { return state.areaOf(object).top() > bottom; });
        std::stable_sort(row, end, [&](std::size_t a, std::size_t b) {
            return state.areaOf(a).left() < state.areaOf(b).left();
        });
        row = end;
    }
    return items;
}

} // namespace

void moveInto(ScreenEditState& state, const Objects& objects, const Landing& landing, const QPointF& shift)
{
    state.requirePreview();
    requireChildren(state, objects);
    Objects leaving = objects;
    std::erase_if(leaving, [&](std::size_t object) { return state[object].parent == landing.container; });
    for (const std::size_t object : leaving) {
        const QQuickItem* item = state.itemOf(object);
        const bool isAnchored = item && placesItself(state, object) && !item->inherits("QQuickRepeater");
        if (state.outline->isWithin(landing.container, object))
            throw Error("nothing can be moved into itself");
        if (isAnchored && arranges(contentItemOf(state, landing.container)))
            throw Error("a " + state[object].bareType() + " places itself, so it cannot go into a " +
                        state[landing.container].bareType());
    }
    state.change((leaving.empty() ? "Reorder " : "Move ") + titleOf(state, objects), [&](QmlText& qml) {
        if (leaving.empty()) {
            for (const std::size_t object : objects)
                qml.move(qml.now(object), qml.now(landing.container),
                         landing.before ? std::optional(qml.now(*landing.before)) : std::nullopt);
            return;
        }
        releaseAnchorsTo(state, qml, leaving);
        Receiver receiver(state, qml, landing);
        for (const std::size_t object : objects) {
            const std::size_t moved = receiver.take(qml.now(object));
            if (!placesItself(state, object))
                receiver.place(qml, moved, state.placeOf(*state.itemOf(object)),
                               state.areaOf(object).translated(shift));
        }
    });
}

void reorderSelection(ScreenEditState& state, int way)
{
    const Objects objects = state.outermost();
    requireChildren(state, objects);
    const std::size_t parent = *state[objects.front()].parent;
    Objects siblings = state.outline->childrenOf(parent);
    std::erase_if(siblings, [&](std::size_t object) {
        return state.selection.contains(object) || isFacet(state[object]);
    });
    const auto after = std::ranges::upper_bound(siblings, way > 0 ? objects.back() : objects.front());
    if (std::ranges::any_of(objects, [&](std::size_t object) { return state[object].parent != parent; }))
        throw Error("choose items that lie in the same parent");
    if (way > 0 ? after == siblings.end() : after == siblings.begin())
        return state.context().tell(way > 0 ? "It is the last already." : "It is the first already.");
    moveInto(state, objects,
             {parent, after + way == siblings.end() ? std::nullopt : std::optional(after[way])});
}

std::size_t wrap(ScreenEditState& state, QmlText& qml, const Objects& items, const std::string& type)
{
    requireChildren(state, items);
    const QQuickItem& parent = *state.itemOf(items.front())->parentItem();
    PixelRect bounds;
    for (const std::size_t object : items) {
        if (state[object].parent != state[items.front()].parent)
            throw Error("choose items that lie in the same parent");
        if (placesItself(state, object))
            throw Error("a " + state[object].bareType() + " places itself, so it cannot be wrapped");
        const ItemPlace place = state.placeOf(*state.itemOf(object));
        bounds.include(PixelRect{place.position, place.position + place.size});
    }
    const double scale = state.preview()->scale();
    const bool isFree = type == "Panel" || type == "Item";
    const double padding = type == "Panel" ? std::round(12 * scale) : 0;
    const ItemPlace outer{
        bounds.low - padding, bounds.size() + 2 * padding, {parent.width(), parent.height()}, scale};
    const std::string columns = std::to_string(static_cast<int>(std::ceil(std::sqrt(items.size()))));
    const std::string bindings =
        isFree ? "width: " + lengthSource(outer.size.x, scale) +
                     "\n    height: " + lengthSource(outer.size.y, scale)
               : (type == "Grid" ? "columns: " + columns + "\n    " : "") + "spacing: 8 * Theme.scale";
    releaseAnchorsTo(state, qml, items);
    const std::string source = state.adopt(qml, type + " {\n    " + bindings + "\n}");
    const QmlText::Key key = qml.keyOf(qml.addBefore(qml.now(items.front()), source));
    placeAnew(qml, *qml.find(key), outer, arrangementOf(parent));
    for (const std::size_t object : inReadingOrder(state, items, type)) {
        ItemPlace place = state.placeOf(*state.itemOf(object));
        place.position -= outer.position;
        place.parentSize = outer.size;
        placeAnew(qml, qml.move(qml.now(object), *qml.find(key)), place,
                  isFree ? Arrangement::Free : Arrangement::Positions, false);
    }
    return *qml.find(key);
}

void wrapSelection(ScreenEditState& state, const std::string& type)
{
    state.requirePreview();
    state.change("Wrap in a " + lowerCase(type), [&](QmlText& qml) {
        state.selectAfterChange({qml.keyOf(wrap(state, qml, state.selectedItems(), type))});
    });
}

void removeObjects(ScreenEditState& state, const Objects& objects, bool withComments)
{
    state.change("Remove " + titleOf(state, objects), [&](QmlText& qml) {
        releaseAnchorsTo(state, qml, objects);
        for (const std::size_t object : objects) {
            // An item that is no longer revealed gets its condition back.
            const std::size_t parent = *state[object].parent;
            if (state[object].bareType() == "Reveal" && state[object].find("shown") &&
                state[object].valueOf("target") == state[parent].valueOf("id"))
                qml.set(qml.now(parent), "visible", state[object].valueOf("shown"));
            qml.remove(qml.now(object), withComments);
        }
    });
}

void rename(ScreenEditState& state, std::size_t object, const std::string& id)
{
    const std::string before = state[object].valueOf("id");
    if (id == before)
        return;
    state.change("Rename " + state[object].bareType(), [&](QmlText& qml) {
        if (!id.empty())
            checkNewId(qml, id);
        if (id.empty() || before.empty())
            qml.set(object, "id", id);
        else
            renameIds(qml, {{before, id}});
    });
}

} // namespace lapidary
