#include "designer/ScreenProperties.h"

#include "designer/BindingFields.h"
#include "designer/Containers.h"
#include "designer/Designer.h"
#include "designer/GamePictures.h"
#include "designer/PartExtraction.h"
#include "designer/ScreenStructure.h"
#include "designer/ValueFields.h"
#include "designer/Widgets.h"

#include "authoring/screens/QmlIds.h"
#include <QJSValue>

namespace lapidary {

namespace {

using Names = std::vector<std::string>;

bool isEditable(ScreenEditState& state, std::size_t object, const std::string& name)
{
    return state.propertyOf(object, name).isWritable() &&
           (name == "trigger" || EditedProperty(state, object, name).kind() != EditedProperty::Kind::Other);
}

/// The properties that a type is about: those of its list, or else those that the game's part declares.
Names mainPropertiesOf(ScreenEditState& state, std::size_t object)
{
    const QObject* live = state.liveOf(object);
    const bool isPart = !state.origins().fileOfPart(state[object].type).empty();
    const char* listed = isPart ? nullptr : propertiesOfType(state[object].bareType());
    Names names = state[object].declared;
    for (const QMetaObject* type = live && isPart ? live->metaObject() : nullptr; type;
         type = type->superClass()) {
        for (int index = type->propertyOffset();
             index < type->propertyCount() &&
             std::string_view(type->className()).starts_with(state[object].bareType() + "_QML");
             ++index)
            names.emplace_back(type->property(index).name());
    }
    const bool isText = live && live->inherits("QQuickText");
    std::ranges::copy(splitWords(listed   ? listed
                                 : isText ? "text color font.pixelSize"
                                          : "text title value maximum model source color"),
                      std::back_inserter(names));
    std::set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) {
        return !seen.insert(name).second || !isEditable(state, object, name);
    });
    return names;
}

/// The rows of the inspector. Their order does not depend on which of them the text sets, or where.
struct PropertyRows {
    PropertyRows(ScreenEditState& state, std::size_t object) : main(mainPropertiesOf(state, object))
    {
        if (state.itemOf(object)) {
            layout = {"width", "height"};
            others = {"visible", "opacity"};
        }
        std::set<std::string> written;
        for (const std::size_t holder : {object, state.valuesOf(object)}) {
            for (const QmlOutline::Binding& binding : state[holder].bindings) {
                // Anchors have choices of their own, and objects their rows in the outline.
                const bool isAnchor = binding.name.starts_with("anchors.") && !isHandWritten(binding) &&
                                      binding.value.starts_with("parent");
                if (!isAnchor && !isAmong(binding.name, holder == object ? " id borders " : " id target ") &&
                    state.outline->childrenOf(holder, binding.name).empty() && !has(binding.name))
                    written.insert(binding.name);
            }
        }
        for (const std::string& name : written)
            (isPlacement(name) ? layout : others).push_back(name);
    }

    [[nodiscard]] bool has(const std::string& name) const
    {
        return std::ranges::count(main, name) + std::ranges::count(layout, name) +
                   std::ranges::count(others, name) >
               0;
    }

    Names main;
    Names layout;
    Names others;
};

void addAnchors(ScreenEditState& state, Fields& form, std::size_t object)
{
    const ItemPlace place = state.placeOf(*state.itemOf(object));
    if (place.isArranged)
        return form.push_back(noteField("Its parent places it, so it has no anchors."));
    for (int axis = 0; axis < 2; ++axis) {
        const Names names{"Free", axis == 0 ? "Left" : "Top", "Centre", axis == 0 ? "Right" : "Bottom",
                          "Stretched"};
        const SetText set = [&state, object, place, axis, names](const std::string& name) {
            const std::vector edits =
                reanchor(state[object], place, axis,
                         static_cast<Anchoring>(std::ranges::find(names, name) - names.begin()));
            std::vector<QmlOutline::Binding> lost;
            for (const PropertyEdit& edit : edits)
                lost.push_back({edit.name, state[object].valueOf(edit.name)});
            state.changeAsking("Anchor " + state[object].bareType(), lost, [object, edits](QmlText& qml) {
                for (const PropertyEdit& edit : edits)
                    qml.set(object, edit.name, edit.value);
            });
        };
        form.push_back(
            choiceField(axis == 0 ? "Anchor across" : "Anchor down",
                        names[static_cast<std::size_t>(anchoringOf(state[object], place, axis))], names, set,
                        "What of its parent it keeps its distance from, on a display of another size."));
    }
}

void addBinder(ScreenEditState& state, Fields& form, std::size_t object, const PropertyRows& rows)
{
    Names names = rows.main;
    std::ranges::copy(rows.others, std::back_inserter(names));
    std::ranges::copy(rows.layout, std::back_inserter(names));
    std::erase_if(names, [&](const std::string& name) { return !isEditable(state, object, name); });
    if (names.empty())
        return;
    if (std::exchange(state.bindOwner, object) != object || std::ranges::count(names, state.bindTarget) == 0)
        state.bindTarget = names.front();
    const EditedProperty property(state, object, state.bindTarget);
    form.push_back(choiceField(
        "Bind", state.bindTarget, names, [&state](const std::string& name) { state.bindTarget = name; },
        "The property that the next rows are about."));
    addBinding(form, "To", property, 1);
    addNewCase(form, "Differs when", property, 1);
    if (object > 0 && state.editor.nameInGame().find('/') != std::string::npos &&
        state.bindTarget.find('.') == std::string::npos) {
        form.push_back(buttonField("Make it a property of the part", [&state, object] {
            state.change("Expose " + state.bindTarget, [&](QmlText& qml) {
                exposeProperty(qml, object, state.bindTarget, state.liveOf(0));
            });
        }));
        form.back().depth = 1;
    }
}

void addBorders(ScreenEditState& state, Fields& form, std::size_t object)
{
    const EditedProperty borders(state, object, "borders");
    const QVariant held = borders.live().read();
    const QVariantList sides =
        (held.canConvert<QJSValue>() ? held.value<QJSValue>().toVariant() : held).toList();
    addBorderFields(
        form, fileOfPicture(state, state.valueOf(object, "source")),
        sides.size() == 4
            ? std::optional(QMargins(sides[0].toInt(), sides[1].toInt(), sides[2].toInt(), sides[3].toInt()))
            : std::nullopt,
        [borders](const std::string& list) {
            borders.change("Set borders", [list](ConditionalValue& value, QmlText&) { value = {{}, list}; });
        });
}

void addOtherProperties(ScreenEditState& state, Fields& form, std::size_t object, const PropertyRows& rows)
{
    const QObject* live = state.liveOf(object);
    std::set<std::string> others;
    for (int index = 0; live && index < live->metaObject()->propertyCount(); ++index) {
        if (const std::string name = live->metaObject()->property(index).name();
            !rows.has(name) && isEditable(state, object, name))
            others.insert(name);
    }
    if (!others.empty())
        form.push_back(choiceField(
            "Add a property", "", {others.begin(), others.end()}, [&state, object](const std::string& name) {
                EditedProperty(state, object, name).change("Set " + name, [](ConditionalValue&, QmlText&) {});
            }));
}

void addHeading(ScreenEditState& state, Fields& form, std::size_t object)
{
    form.push_back(headingField(state[object].bareType()));
    if (state.valuesOf(object) != object) {
        form.push_back(headingField("In the state " + state[*state.editedState].valueOf("name"), [&state] {
            state.editedState.reset();
            state.designer.remake();
        }));
        form.back().resetName = "Back to the normal state";
    }
    form.push_back(textField(
        "id", state[object].valueOf("id"),
        [&state, object](const std::string& id) { rename(state, object, id); },
        "Its name in the outline and in expressions."));
}

/// For several objects: the properties that all of them have. A change goes to each.
void addCommonProperties(ScreenEditState& state, Fields& form)
{
    const std::size_t first = *state.selection.begin();
    form.push_back(headingField(std::to_string(state.selection.size()) + " items"));
    Names names = mainPropertiesOf(state, first);
    names.insert(names.end(), {"width", "height", "visible", "opacity"});
    for (const std::string& name : names) {
        if (std::ranges::all_of(state.selection,
                                [&](std::size_t object) { return isEditable(state, object, name); }))
            addValue(form, EditedProperty(state, first, name));
    }
}

} // namespace

void addProperties(ScreenEditState& state, Fields& form)
{
    if (!state.outline || state.selection.empty())
        return form.push_back(
            noteField(state.outline ? "Choose an item in the preview or in the outline, or drag a widget in."
                                    : "Mend the fault in the text to see the properties."));
    if (!state.chosen())
        return addCommonProperties(state, form);
    const std::size_t object = *state.chosen();
    const QQuickItem* item = state.itemOf(object);
    PropertyRows rows(state, object);
    addHeading(state, form, object);
    addBinder(state, form, object, rows);
    if (state.propertyOf(object, "onClicked").isSignalProperty()) {
        std::erase(rows.others, "onClicked");
        addClickHandler(form, state, object);
    }
    for (const std::string& name : rows.main) {
        addValue(form, EditedProperty(state, object, name));
        if (name == "source" && state[object].bareType() == "NinePatch")
            addBorders(state, form, object);
        if (name == "model" && state.propertyOf(object, "count").read() == 0)
            form.push_back(buttonField("It has no rows now: mock some…", [&state, object] {
                const std::map ids = idsOf(*state.outline);
                const auto facet =
                    ids.find(splitWords(state[object].valueOf("model") + ".rows", ".").front());
                state.designer.mocks().showFacet(facet == ids.end() ? "" : state[facet->second].bareType());
                state.designer.settings.page = Designer::Page::Mocks;
            }));
        if (name == "color")
            addNewCase(form, "Colour when", EditedProperty(state, object, name), 1);
    }
    if (item)
        form.push_back(headingField("Layout"));
    if (item && object > 0 && !placesItself(state, object) && state.valuesOf(object) == object)
        addAnchors(state, form, object);
    for (const std::string& name : rows.layout)
        addValue(form, EditedProperty(state, object, name));
    if (item) {
        form.push_back(headingField("More"));
        addCondition(form, "Show when", EditedProperty(state, object, "visible"));
    }
    for (const std::string& name : rows.others)
        addValue(form, EditedProperty(state, object, name));
    addOtherProperties(state, form, object, rows);
}

} // namespace lapidary
