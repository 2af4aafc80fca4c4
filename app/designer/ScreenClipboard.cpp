#include "designer/ScreenClipboard.h"

#include "authoring/screens/QmlIds.h"
#include "authoring/screens/TextLines.h"
#include "designer/Containers.h"
#include "designer/Preview.h"

namespace lapidary {
namespace {

using Objects = ScreenEditState::Objects;

struct ScreenClipping {
    struct Entry {
        std::string source;
        /// Nothing for what is no item, or places itself.
        std::optional<ItemPlace> place = std::nullopt;
        /// In pixels at 1280 by 720.
        QRectF area = {};
    };

    std::vector<Entry> entries;
    std::vector<std::string> facets;
    TypeOrigins origins;
    /// All those of the file that it was copied from.
    std::map<std::string, std::size_t> ids;
};

ScreenClipping clippingOf(ScreenEditState& state, const Objects& objects)
{
    state.requirePreview();
    ScreenClipping clipping{
        {}, facetsUsedBy(*state.outline, objects), state.origins(), idsOf(*state.outline)};
    for (const std::size_t object : objects) {
        if (!state[object].holder.empty() || componentOf(*state.outline, object) == object)
            throw Error("this " + state[object].bareType() + " belongs to its " +
                        state[*state[object].parent].bareType() + "; copy that");
        ScreenClipping::Entry& entry =
            clipping.entries.emplace_back(ScreenClipping::Entry{state.outline->sourceOf(object)});
        if (placesItself(state, object))
            continue;
        entry.place = state.placeOf(*state.itemOf(object));
        entry.area = QTransform::fromScale(1 / entry.place->scale, 1 / entry.place->scale)
                         .mapRect(state.areaOf(object));
    }
    return clipping;
}

/// A clipping as the children of one root, the facets first, with ids that are free in the target or that
/// name its own facets.
QmlText withFreeIds(const ScreenClipping& clipping, const QmlText& target)
{
    std::string whole = "Item {\n";
    for (const std::string& facet : clipping.facets)
        whole += facet + '\n';
    for (const ScreenClipping::Entry& entry : clipping.entries)
        whole += entry.source + '\n';
    QmlText copy(whole + '}', "the copy");
    const std::vector children = copy.childrenOf(0);
    const std::size_t firstEntry = children[clipping.facets.size()];
    std::map<std::string, std::string> names;
    std::set<std::string> taken;
    for (const auto& [id, object] : idsOf(copy)) {
        std::string name = object < firstEntry ? heldFacet(target, copy[object]) : "";
        const std::string stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
        for (int number = 1; name.empty(); ++number) {
            const std::string wanted = number == 1 ? id : stem + std::to_string(number);
            const bool isFree =
                target.freeId(wanted) == wanted && (number == 1 || copy.freeId(wanted) == wanted);
            name = isFree && taken.insert(wanted).second ? wanted : "";
        }
        names[id] = name;
    }
    renameIds(copy, names);
    return copy;
}

/// Throws Error if a copy uses an id of its old screen that the new one lacks.
void checkOuterIds(const QmlText& qml, std::size_t added, const ScreenClipping& clipping)
{
    const std::map ids = idsOf(qml);
    for (const NameUse& use : nameUses(qml)) {
        if (qml.isWithin(use.object, added) && clipping.ids.contains(use.name) && !ids.contains(use.name))
            throw Error("the copy uses " + inQuotes(use.name) +
                        ", which this screen lacks; copy that with it");
    }
}

/// `put` adds the source of an entry to the text, and returns the new object.
void insertCopies(ScreenEditState& state, QmlText& qml, const ScreenClipping& clipping,
                  const std::function<std::size_t(std::size_t entry, const std::string& source)>& put)
{
    const QmlText copy = withFreeIds(clipping, qml);
    const std::vector children = copy.childrenOf(0);
    std::vector<QmlText::Key> added;
    for (std::size_t index = 0; index < children.size(); ++index) {
        const bool isFacet = index < clipping.facets.size();
        if (isFacet && idsOf(qml).contains(copy[children[index]].valueOf("id")))
            continue;
        const std::string source = state.adopt(qml, copy.sourceOf(children[index]), clipping.origins);
        if (isFacet)
            addFacet(qml, source);
        else
            added.push_back(qml.keyOf(put(index - clipping.facets.size(), source)));
    }
    for (const QmlText::Key key : added)
        checkOuterIds(qml, *qml.find(key), clipping);
    state.selectAfterChange(added);
}

Landing landingOfPaste(ScreenEditState& state, const ScreenClipping& clipping)
{
    std::optional object = state.selection.empty() ? std::nullopt : std::optional(*state.selection.begin());
    const bool isCopy =
        object && std::ranges::any_of(clipping.entries, [&](const ScreenClipping::Entry& entry) {
            return QmlText(entry.source, {})[0].bareType() == state[*object].bareType();
        });
    if (object && isCopy)
        object = state[*object].parent;
    while (object > 0 && !takesDrops(state, *object))
        object = state[*object].parent;
    return {object > 0 ? *object : mainContainer(*state.outline)};
}

constexpr double offsetOfCopy = 16;

} // namespace

std::vector<std::string> facetsUsedBy(const QmlText& qml, const Objects& objects)
{
    const std::map ids = idsOf(qml);
    const std::vector uses = nameUses(qml);
    std::set<std::size_t> facets;
    const auto isTaken = [&](std::size_t object) {
        const auto holds = [&](std::size_t outer) { return qml.isWithin(object, outer); };
        return std::ranges::any_of(objects, holds) || std::ranges::any_of(facets, holds);
    };
    for (std::size_t known = SIZE_MAX; std::exchange(known, facets.size()) != facets.size();) {
        for (const NameUse& use : uses) {
            if (const auto used = ids.find(use.name); used != ids.end() && isTaken(use.object) &&
                                                      !isTaken(used->second) && isFacet(qml[used->second]))
                facets.insert(used->second);
        }
    }
    std::vector<std::string> sources;
    for (const std::size_t facet : facets) {
        // What it does when it changes stays with the original.
        QmlText alone(qml.text().substr(qml[facet].begin, qml[facet].end - qml[facet].begin), qml.file());
        for (const QmlOutline::Binding& binding : qml[facet].bindings) {
            if (binding.name.starts_with("on"))
                alone.unset(0, binding.name);
        }
        sources.push_back(reindented(alone.text(), indentAt(qml.text(), qml[facet].begin), ""));
    }
    return sources;
}

void copySelection(ScreenEditState& state)
{
    state.context().clipboard = clippingOf(state, state.outermost());
}

bool canPaste(const ScreenEditState& state)
{
    return state.outline && std::any_cast<ScreenClipping>(&state.context().clipboard) != nullptr;
}

void paste(ScreenEditState& state)
{
    state.requirePreview();
    auto& clipping = std::any_cast<ScreenClipping&>(state.context().clipboard);
    const double scale = state.preview()->scale();
    const Landing landing = landingOfPaste(state, clipping);
    // A copy does not cover what lies in its place, such as its original.
    const auto isCovering = [&](std::size_t child) {
        return state.areaOf(child).topLeft() == clipping.entries.front().area.topLeft() * scale;
    };
    const double offset =
        std::ranges::any_of(state.outline->childrenOf(landing.container), isCovering) ? offsetOfCopy : 0;
    state.change("Paste", [&](QmlText& qml) {
        Receiver receiver(state, qml, landing);
        insertCopies(state, qml, clipping, [&](std::size_t index, const std::string& source) {
            const ScreenClipping::Entry& entry = clipping.entries[index];
            const std::size_t added = receiver.add(source);
            if (ItemPlace place = entry.place.value_or(ItemPlace()); entry.place) {
                place.size = place.size * scale / place.scale;
                place.scale = scale;
                receiver.place(
                    qml, added, place,
                    QTransform::fromScale(scale, scale).mapRect(entry.area.translated(offset, offset)));
            } else if (qml[added].find("anchors.fill") || qml[added].bareType() == "SafeFrame") {
                if (arranges(contentItemOf(state, landing.container)))
                    throw Error("a " + qml[added].bareType() + " places itself, so it cannot go into a " +
                                state[landing.container].bareType());
            }
            return added;
        });
    });
    for (ScreenClipping::Entry& entry : clipping.entries)
        entry.area.translate(offset, offset);
}

void duplicateSelection(ScreenEditState& state)
{
    const Objects objects = state.outermost();
    ScreenClipping clipping = clippingOf(state, objects);
    clipping.facets.clear();
    state.change("Duplicate", [&](QmlText& qml) {
        insertCopies(state, qml, clipping, [&](std::size_t index, const std::string& source) {
            const std::size_t added = qml.addAfter(qml.now(objects[index]), source);
            if (std::optional place = clipping.entries[index].place;
                place && !place->isArranged && !place->fills) {
                const Vec2 step(offsetOfCopy * place->scale);
                place->position += glm::mix(
                    step, -step, glm::greaterThan(place->position + place->size + step, place->parentSize));
                placeAnew(qml, added, *place, Arrangement::Free);
            }
            return added;
        });
    });
}

} // namespace lapidary
