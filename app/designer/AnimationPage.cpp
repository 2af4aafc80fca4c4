#include "designer/AnimationPage.h"

#include "authoring/screens/QmlIds.h"
#include "designer/BindingFields.h"
#include "designer/Containers.h"
#include "designer/Designer.h"
#include "designer/ScreenStructure.h"
#include "formats/tiled/JsonVocabulary.h"

#include <QPropertyAnimation>

namespace lapidary {
namespace {

constexpr auto normalState = "The normal one";

constexpr auto gliding = R"(Transition {
    NumberAnimation { properties: "opacity"; duration: Theme.slow }
    ColorAnimation { duration: Theme.slow }
})";

/// Removes a child of the chosen item, which stays chosen.
Callback removerOf(ScreenEditState& state, std::size_t child)
{
    return [&state, child] {
        state.editedState.reset();
        removeObjects(state, {child});
    };
}

void addScrubber(ScreenEditState& state, Fields& form, std::size_t motion)
{
    const QPointer live = state.liveOf(motion);
    if (!live)
        return;
    const double held = live->property("heldAt").toDouble();
    form.push_back({FormField::Kind::Slider, "Scrub", plainNumber(std::max(0.0, held)),
                    [live](const std::string& share) {
                        if (live)
                            live->setProperty("heldAt", QString::fromStdString(share).toDouble());
                    }});
    if (held >= 0)
        form.back().reset = [live] { live && live->setProperty("heldAt", -1); };
    form.push_back(buttonField("Play", [live] {
        if (!live)
            return;
        QPropertyAnimation& playing = *new QPropertyAnimation(live, "heldAt", live);
        playing.setStartValue(0.0);
        playing.setEndValue(1.0);
        playing.setDuration(std::max(1, qRound(1000 * live->property("seconds").toDouble())));
        QObject::connect(&playing, &QAbstractAnimation::finished, live,
                         [live] { live->setProperty("heldAt", -1); });
        playing.start(QAbstractAnimation::DeleteWhenStopped);
    }));
}

void addMotion(ScreenEditState& state, Fields& form, std::size_t motion)
{
    const bool reveals = state[motion].bareType() == "Reveal";
    form.push_back(headingField(reveals ? "On show and hide" : "On change", removerOf(state, motion)));
    addValue(form, EditedProperty(state, motion, "effect"));
    if (reveals) {
        addCondition(form, "Show when", EditedProperty(state, motion, "shown"));
    } else {
        const EditedProperty trigger(state, motion, "trigger");
        state[motion].valueOf("when") == "\"holds\"" ? addCondition(form, "While", trigger)
                                                     : addBinding(form, "Watches", trigger);
        addValue(form, EditedProperty(state, motion, "when"));
        addValue(form, EditedProperty(state, motion, "strength"));
    }
    addValue(form, EditedProperty(state, motion, "seconds"));
    addScrubber(state, form, motion);
}

void addNewMotion(ScreenEditState& state, std::size_t object, bool reveals)
{
    state.change(reveals ? "Animate showing and hiding" : "Animate a change", [&](QmlText& qml) {
        // A reaction watches what its item shows, at first.
        const QmlOutline::Object& item = state[object];
        const std::string shown = item.valueOf(item.find("value") ? "value" : "text");
        const bool isBound =
            !shown.empty() && isHandWritten({"value", shown}) && shown.find('\n') == std::string::npos;
        const std::string id = ensureId(qml, object);
        const std::string own =
            !reveals ? (isBound ? "; trigger: " + id + (item.find("value") ? ".value" : ".text") : "") : "";
        const std::string source =
            state.adopt(qml, std::string(reveals ? "Reveal" : "Reaction") + " { target: " + id + own + " }");
        const std::size_t motion = qml.add(object, source);
        if (const std::string condition = item.valueOf("visible"); reveals && !condition.empty()) {
            qml.set(motion, "shown", condition);
            qml.unset(object, "visible");
        }
    });
}

void addNewState(ScreenEditState& state, std::size_t object)
{
    std::string name = "changed";
    const ScreenEditState::Objects states = state.outline->childrenOf(object, "states");
    for (int number = 2; std::ranges::any_of(
             states, [&](std::size_t one) { return state[one].valueOf("name") == jsonString(name); });
         ++number)
        name = "changed" + std::to_string(number);
    state.change("Add a state", [&](QmlText& qml) {
        const std::string id = ensureId(qml, object);
        qml.append(object, "states",
                   state.adopt(qml, "State {\n    name: " + jsonString(name) +
                                        "\n\n    PropertyChanges { target: " + id + " }\n}"));
        if (states.empty() && !qml[object].find("transitions"))
            qml.append(object, "transitions", gliding);
    });
    state.editedState = state.outline->childrenOf(object, "states").back();
}

void addState(ScreenEditState& state, Fields& form, std::size_t object, std::size_t edited)
{
    addValue(form, EditedProperty(state, edited, "name"));
    form.back().reset = removerOf(state, edited);
    form.back().resetIcon = "close";
    form.back().resetName = "Remove the state";
    addCondition(form, "Holds when", EditedProperty(state, edited, "when"));
    if (state.valuesOf(object) == object)
        return form.push_back(noteField("Its changes are written in another way; edit them in the text."));
    for (const QmlOutline::Binding& binding : state[state.valuesOf(object)].bindings) {
        if (binding.name != "target")
            addValue(form, EditedProperty(state, object, binding.name));
    }
    form.push_back(buttonField("Change its properties…",
                               [&state] { state.designer.settings.page = Designer::Page::Properties; }));
}

void addStates(ScreenEditState& state, Fields& form, std::size_t object)
{
    const ScreenEditState::Objects states = state.outline->childrenOf(object, "states");
    const bool isEditing = state.editedState && std::ranges::count(states, *state.editedState) > 0;
    std::vector<std::string> names{normalState};
    for (const std::size_t one : states)
        names.push_back(QmlLiteral::of(state[one].valueOf("name")).text);
    form.push_back(headingField("States"));
    if (!states.empty()) {
        form.push_back(choiceField(
            "Editing",
            names[isEditing ? std::ranges::find(states, *state.editedState) - states.begin() + 1 : 0], names,
            [&state, states, names](const std::string& name) {
                const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
                state.editedState =
                    place == 0 || place == names.size() ? std::nullopt : std::optional(states[place - 1]);
                state.designer.remake();
            },
            "While a state is being edited, the preview shows it, and what you change goes into it."));
        form.push_back(
            flagField("Glides", state[object].find("transitions") != nullptr, [&state, object](bool on) {
                state.change(on ? "Glide between states" : "Jump between states", [&](QmlText& qml) {
                    on ? static_cast<void>(qml.append(object, "transitions", gliding))
                       : qml.unset(object, "transitions");
                });
            }));
    }
    if (isEditing)
        addState(state, form, object, *state.editedState);
    form.push_back(buttonField("Add a state", [&state, object] { addNewState(state, object); }));
}

} // namespace

void addAnimationPage(ScreenEditState& state, Fields& form)
{
    if (!state.outline || !state.itemOf(state.chosen()) ||
        state.itemOf(state.chosen())->inherits("QQuickRepeater"))
        return form.push_back(noteField("Choose one item to animate it, or to give it states."));
    const std::size_t object = *state.chosen();
    bool hasReveal = false;
    for (const std::size_t child : state.outline->childrenOf(object)) {
        if (isAmong(state[child].bareType(), " Reveal Reaction ")) {
            hasReveal = hasReveal || state[child].bareType() == "Reveal";
            addMotion(state, form, child);
        }
    }
    form.push_back(headingField("Animate the " + state[object].bareType()));
    if (!hasReveal)
        form.push_back(
            buttonField("When it shows and hides", [&state, object] { addNewMotion(state, object, true); }));
    form.push_back(
        buttonField("When a value changes", [&state, object] { addNewMotion(state, object, false); }));
    addStates(state, form, object);
}

} // namespace lapidary
