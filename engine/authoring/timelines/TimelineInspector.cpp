#include "authoring/timelines/TimelineInspector.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/CommonFields.h"
#include "authoring/document/Forms.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/renaming/References.h"
#include "content/BlocksFile.h"
#include "content/Looks.h"
#include "content/Reflect.h"
#include "content/timelines/TimelineChecks.h"
#include "content/timelines/TimelineFiles.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {

namespace {

using TypeKind = ValueType::Kind;

constexpr auto none = "(none)";
constexpr NumberRange anyTime{0, maxTimelineSeconds};

FormField textualField(const ValueType& type, const std::string& value, std::vector<std::string> choices,
                       const SetText& setJson)
{
    const std::string label = labelFromName(type.name);
    if (isColourField(type.name))
        return colourField(label, value, [=](const std::string& text) { setJson(jsonString(text)); });
    if (!type.choices.empty())
        return choiceField(label, value, listOf(type.choices),
                           [=](const std::string& text) { setJson(jsonString(text)); });
    if (choices.empty())
        return textField(label, value, [=](const std::string& text) { setJson(jsonString(text)); });
    choices.insert(choices.begin(), none);
    return choiceField(label, value.empty() ? none : value, choices,
                       [=](const std::string& text) { setJson(jsonString(text == none ? "" : text)); });
}

/// `setJson` is given only what fits the type.
FormField valueField(const ValueType& type, const Value& value, const std::vector<std::string>& choices,
                     const Game& game, const SetText& set)
{
    const std::string label = labelFromName(type.name);
    const SetText setJson = [type, &game, set, label](const std::string& json) {
        Faults faults;
        const JsonValue parsed = parseJson(json, label);
        static_cast<void>(conform(type, ValueReader(&parsed, label, faults).value(), type.initial, game));
        set(json);
    };
    const NumberRange range{std::max(type.low, -1e9), std::min(type.high, 1e9),
                            type.kind == TypeKind::Integer};
    FormField field;
    if (type.kind == TypeKind::Flag)
        field = flagField(label, value.flag(), [set](bool on) { set(on ? "true" : "false"); });
    else if (type.kind == TypeKind::Integer || type.kind == TypeKind::Number)
        field = numberField(label, value.number(), range, [set](double number) { set(plainNumber(number)); });
    else if (type.isColour)
        field =
            colourField(label, colourText(value), [set](const std::string& text) { set(jsonString(text)); });
    else if (type.kind == TypeKind::Vector)
        field = numbersField(label, {value["x"].number(), value["y"].number(), value["z"].number()}, range,
                             [set](const std::vector<double>& numbers) {
                                 set(jsonOfValue(Value::List(numbers.begin(), numbers.end())));
                             });
    else if (type.kind == TypeKind::Text || type.kind == TypeKind::Item)
        field = textualField(
            type, value.text(),
            choices.empty()
                ? namesOfSubject(type.kind == TypeKind::Item ? "item" : nounOf(type.catalog), game)
                : choices,
            setJson);
    else
        field = textField(label, jsonOfValue(value), setJson);
    field.help = type.description;
    return field;
}

/// Makes an element that looks at one name look at another.
void retarget(TimelineContents& contents, std::size_t index, const std::string& from, const std::string& to)
{
    if (contents.elements[index]->source.find("lookAt") == std::string::npos)
        return;
    for (const std::string kind : {CameraElement::name, PrefabElement::name, EntityElement::name}) {
        contents.editElement(index, [&](JsonText& json) {
            if (const JsonValue* target = json.find({"components", kind, "lookAt"});
                target && sameName(target->text, from))
                json.set({"components", kind, "lookAt"}, jsonString(to));
        });
        if (const TrackText* keyed = contents.elements[index]->track(kind + ".lookAt")) {
            TrackText track = *keyed;
            for (KeyText& key : track.keys)
                key.value = sameName(key.value, jsonString(from)) ? jsonString(to) : key.value;
            contents.setTracks(index, {track});
        }
    }
}

class Inspector {
public:
    explicit Inspector(TimelineEditState& state) : m_state(&state) {}

    Fields fieldsOfElement(std::size_t index)
    {
        addElement(index);
        std::erase_if(m_form, [](const FormField& field) { return field.label == "Name"; });
        return std::move(m_form);
    }

    Fields fields()
    {
        if (m_state->mark) {
            addMark(*m_state->mark);
        } else if (m_state->chosen) {
            addKeys();
            addElement(*m_state->chosen);
        } else {
            addSettings();
        }
        return std::move(m_form);
    }

private:
    [[nodiscard]] SetText headSetter(const JsonPath& path) const
    {
        return [state = m_state, path](const std::string& json) {
            state->change("Set " + path.back(), [&](TimelineContents& contents) {
                contents.editHead([&](JsonText& head) { head.set(path, json); });
            });
        };
    }

    void addSettings()
    {
        m_form.push_back(headingField("Timeline"));
        const Value settings =
            toValue(static_cast<const TimelineSettings&>(m_state->timeline()), m_state->game());
        for (const ValueType& type : timelineSettingsType().parts) {
            if (type.name == "replay")
                addReplay();
            else if (type.kind != TypeKind::List &&
                     (!type.name.starts_with("replay") || !m_state->timeline().replay.empty()))
                m_form.push_back(valueField(type, settings[type.name], choicesFor(type.name, *m_state),
                                            m_state->game(), headSetter({type.name})));
        }
    }

    void addReplay()
    {
        m_form.push_back(
            assetField(m_state->context(), "Replay", "replay", m_state->timeline().replay,
                       [set = headSetter({"replay"})](const std::string& path) { set(jsonString(path)); }));
        m_form.back().help = timelineSettingsType().field("replay").description;
        if (!m_state->timeline().replay.empty())
            m_form.back().reset = [set = headSetter({"replay"})] { set(jsonString("")); };
    }

    void addMark(const Mark& mark)
    {
        m_form.push_back(headingField(labelFromName(mark.list.substr(0, mark.list.size() - 1))));
        for (const ValueType& type : timelineSettingsType().field(mark.list).parts.front().parts) {
            Faults ignored;
            const JsonValue* given = m_state->contents().head->find(mark.pathOf(type.name));
            const Value value = given ? ValueReader(given, type.name, ignored).value() : type.initial;
            const bool isMarkersName = mark.list == "markers" && type.name == "name";
            m_form.push_back(isMarkersName ? textField("Name", mark.name, renamer(mark), type.description)
                                           : valueField(type, value, {}, m_state->game(),
                                                        headSetter(mark.pathOf(type.name))));
        }
    }

    /// The elements that jump to a marker follow its name.
    [[nodiscard]] SetText renamer(const Mark& mark) const
    {
        return [state = m_state, mark](const std::string& name) {
            if (name.empty() || (state->timeline().marker(name) && !sameName(name, mark.name)))
                throw Error("a marker needs a name that no other has");
            const auto follow = [&](JsonText& json) {
                for (const char* reaction : {OnClick::name, OnFocus::name}) {
                    if (const JsonValue* jump = json.find({"components", reaction, "jump"});
                        jump && sameName(jump->text, mark.name))
                        json.set({"components", reaction, "jump"}, jsonString(name));
                }
            };
            state->change("Rename a marker", [&](TimelineContents& contents) {
                contents.editHead([&](JsonText& head) { head.set(mark.pathOf("name"), jsonString(name)); });
                for (std::size_t index = 0; index < contents.elements.size(); ++index)
                    contents.editElement(index, follow);
            });
        };
    }

    void addKeys()
    {
        if (m_state->keys.empty() || !std::ranges::all_of(m_state->keys, [this](const KeyRef& key) {
                return m_state->find(key) != nullptr;
            }))
            return;
        const auto editor = [state = m_state](const char* name, const std::function<void(KeyText&)>& edit) {
            KeyRefs now;
            state->change(name, [&](TimelineContents& contents) {
                now = editKeys(contents, state->keys, [&](KeyText& key) {
                    edit(key);
                    return true;
                });
            });
            state->chooseKeys(now);
        };
        const KeyRef& first = *m_state->keys.begin();
        const KeyText text = *m_state->find(first);
        const JsonValue easing = parseJson(text.easing.empty() ? "\"linear\"" : text.easing, {});
        const bool differ = std::ranges::any_of(
            m_state->keys, [&](const KeyRef& key) { return m_state->find(key)->easing != text.easing; });
        const auto [from, to] = timesOf(m_state->keys);
        m_form.push_back(headingField(m_state->keys.size() == 1
                                          ? "Key of " + first.track
                                          : std::to_string(m_state->keys.size()) + " keys"));
        m_form.push_back(numberField(
            "At", from, anyTime,
            [editor, start = from](double at) {
                editor("Move keys", [=](KeyText& key) { key.at += at - start; });
            },
            "In seconds."));
        if (from < to)
            m_form.push_back(numberField(
                "Over", to - from, {0.01, maxTimelineSeconds},
                [editor, start = from, length = to - from](double over) {
                    editor("Scale keys",
                           [=](KeyText& key) { key.at = start + (key.at - start) * over / length; });
                },
                "The seconds from the first to the last."));
        if (const KeyTrack* track =
                m_state->keys.size() == 1 ? m_state->trackOf(first.element, first.track) : nullptr) {
            m_form.push_back(valueField(track->field, track->keys[track->keyAt(first.at)].value,
                                        choicesFor(first.track, *m_state), m_state->game(),
                                        [editor](const std::string& json) {
                                            editor("Set a key", [&](KeyText& key) { key.value = json; });
                                        }));
            m_form.back().label = "Value";
        }
        std::vector names = listOf(Easing::names());
        names.emplace_back("bezier");
        const bool isCurve = !differ && easing.kind == JsonValue::Kind::Array;
        m_form.push_back(choiceField(
            "Easing",
            differ    ? "(several)"
            : isCurve ? "bezier"
                      : easing.text,
            names,
            [editor](const std::string& name) {
                editor("Set the easing", [&](KeyText& key) {
                    key.easing = name == "bezier"   ? "[0.4, 0, 0.2, 1]"
                                 : name == "linear" ? ""
                                                    : jsonString(name);
                });
            },
            "On the way to the next key."));
        std::vector<double> handles;
        std::ranges::transform(easing.children, std::back_inserter(handles), &JsonValue::number);
        handles.resize(4);
        for (std::size_t side = 0; isCurve && side < 4; side += 2) {
            const auto set = [editor, handles, side](const std::vector<double>& given) {
                Value::List numbers(handles.begin(), handles.end());
                numbers[side] = std::clamp(given[0], 0.0, 1.0);
                numbers[side + 1] = given[1];
                editor("Shape a curve", [&](KeyText& key) { key.easing = jsonOfValue(numbers); });
            };
            m_form.push_back(numbersField(side == 0 ? "First handle" : "Second handle",
                                          {handles[side], handles[side + 1]}, {-100, 100}, set,
                                          "Its share of the time, and of the way."));
        }
    }

    void addSpan(std::size_t index)
    {
        const ElementText& text = *m_state->contents().elements[index];
        const double length = m_state->timeline().seconds;
        m_form.push_back(headingField("Element"));
        m_form.push_back(textField("Name", text.name, [state = m_state, index](const std::string& name) {
            const auto& all = state->contents().elements;
            if (name.empty() || name.find('/') != std::string::npos ||
                std::ranges::any_of(all, [&](const auto& other) {
                    return other != all[index] && sameName(other->name, name);
                }))
                throw Error("an element needs a name that no other has, with no slash in it");
            state->change("Rename an element", [&](TimelineContents& contents) {
                const std::string old = contents.elements[index]->name;
                contents.editElement(index, [&](JsonText& json) { json.set({"name"}, jsonString(name)); });
                for (std::size_t other = 0; other < contents.elements.size(); ++other)
                    retarget(contents, other, old, name);
            });
        }));
        m_form.push_back(numbersField(
            "Span", {text.start, text.end < maxTimelineSeconds ? text.end : length}, anyTime,
            [state = m_state, index, length](const std::vector<double>& span) {
                if (span[0] >= span[1])
                    throw Error("a span must start before it ends");
                state->change("Trim a span", [&](TimelineContents& contents) {
                    setSpan(contents, index, span[0], span[1], length);
                });
            },
            "The seconds at which it appears and goes."));
        if (const Element* element = m_state->element(index); element && element->kind < ElementKind::Sound)
            m_form.push_back(flagField(
                "Curved path", text.isCurved,
                [state = m_state, index](bool on) { state->setFlag({index}, "curved", on); },
                "Whether its position curves through its keys. Each then has handles on the stage."));
    }

    /// A field's button gives it a key at the playhead, or takes that away.
    void addKeyButton(FormField& line, std::size_t index, const std::string& field, const Value& value) const
    {
        const TrackText* track = m_state->contents().elements[index]->track(field);
        const KeyText* key = track ? track->keyAt(m_state->time) : nullptr;
        line.resetIcon = key ? "keyOn" : track ? "keyBetween" : "keyOff";
        line.resetName = (key ? "Remove the key of " : "Key ") + line.label;
        if (!key) {
            line.reset = [state = m_state, index, field, json = jsonOfValue(value)] {
                state->change("Add a key", [&](TimelineContents& contents) {
                    state->setKey(contents, index, field, json);
                });
            };
            return;
        }
        line.reset = [state = m_state, ref = KeyRef{index, track->name, key->at},
                      isLast = track->keys.size() == 1, json = key->value] {
            state->change("Remove a key", [&](TimelineContents& contents) {
                editKeys(contents, {ref}, [](KeyText&) { return false; });
                const std::vector steps = splitWords(ref.track, ".");
                if (isLast)
                    contents.editElement(ref.element, [&](JsonText& source) {
                        source.set({"components", steps.at(0), steps.at(1)}, json);
                    });
            });
        };
    }

    void addComponent(std::size_t index, const ValueType& type, bool isNeeded)
    {
        const Callback remove = [state = m_state, index, name = type.name] {
            state->change("Remove " + name, [&](TimelineContents& contents) {
                std::vector<TrackText> tracks;
                for (const TrackText& track : contents.elements[index]->tracks) {
                    if (foldCase(track.name).starts_with(foldCase(name) + '.'))
                        tracks.push_back({track.name});
                }
                contents.setTracks(index, tracks);
                contents.editElement(index, [&](JsonText& json) { json.remove({"components", name}); });
            });
        };
        m_form.push_back(headingField(labelFromName(type.name), isNeeded ? Callback() : remove));
        m_form.back().help = type.description;
        for (const ValueType& part : type.parts) {
            const std::string field = type.name + '.' + part.name;
            const Value value = m_state->valueOf(index, field);
            if (value.isNothing() || isAmong(field, " model.now model.before "))
                continue;
            const SetText set = [state = m_state, index, field](const std::string& json) {
                state->change("Set " + field, [&](TimelineContents& contents) {
                    state->setField(contents, index, field, json);
                });
            };
            if (const std::string subject = assetSubjectOf(field); !subject.empty())
                m_form.push_back(assetField(m_state->context(), labelFromName(part.name), subject,
                                            value.text(),
                                            [set](const std::string& name) { set(jsonString(name)); }));
            else
                m_form.push_back(valueField(part, value, choicesFor(field, *m_state), m_state->game(), set));
            if (canHaveKeys(field))
                addKeyButton(m_form.back(), index, field, value);
        }
    }

    void addElement(std::size_t index)
    {
        addSpan(index);
        const Element* element = m_state->element(index);
        if (!element)
            return m_form.push_back(
                noteField("It has no component that tells what it is. See the problems."));
        const Game& game = m_state->game();
        std::vector<std::string> absent =
            isActor(element->kind) ? listOf(game.components.names()) : std::vector<std::string>();
        if (isFlat(element->kind))
            absent = {OnClick::name, OnFocus::name};
        for (const Element::Component& component : element->components) {
            const ValueType& type =
                component.ofGame ? game.components[component.type] : elementTypes()[component.type];
            addComponent(index, type, std::erase(absent, type.name) == 0);
        }
        // An actor always shows its transform and its model.
        for (const char* name : {"transform", "model"}) {
            if (isActor(element->kind) &&
                !m_state->preview()
                     .componentOf(*element, game.components.require(name, "component"))
                     .isNothing() &&
                std::erase(absent, name) > 0)
                addComponent(index, *game.components.find(name), true);
        }
        if (absent.empty())
            return;
        std::ranges::sort(absent);
        m_form.push_back(headingField("More"));
        m_form.push_back(
            choiceField("Add component", "", absent, [state = m_state, index](const std::string& name) {
                state->change("Add " + name, [&](TimelineContents& contents) {
                    contents.editElement(index, [&](JsonText& json) {
                        json.set({"components", name}, "{}");
                    });
                });
            }));
    }

    TimelineEditState* m_state;
    Fields m_form;
};

std::vector<std::string> imagesOf(const EditorContext& context)
{
    std::vector<std::string> names;
    for (const std::filesystem::path& file : context.files) {
        if (isAmong(extensionOf(file), " .png .jpg .jpeg .svg "))
            names.push_back(relativeText(file, context.folder));
    }
    return names;
}

} // namespace

Fields inspectTimeline(TimelineEditState& state, Editor& editor)
{
    const std::set selected = state.selected();
    if (selected.size() < 2)
        return Inspector(state).fields();
    const std::vector<std::size_t> elements(selected.begin(), selected.end());
    return commonFields(editor, std::to_string(elements.size()) + " elements", elements.size(),
                        [&](std::size_t index) { return Inspector(state).fieldsOfElement(elements[index]); });
}

std::string assetSubjectOf(const std::string& field)
{
    return field == "image.file"   ? "picture"
           : field == "sound.file" ? "sound"
           : field == "model.file" ? "model"
                                   : "";
}

std::vector<std::string> choicesFor(const std::string& field, TimelineEditState& state)
{
    const Game& game = state.game();
    std::vector<std::string> names;
    if (field == "image.file")
        return imagesOf(state.context());
    if (field == "qml.file")
        return listOf(game.screens.names());
    if (field == "level" || isAmong(field, " prefab.file sound.file timeline.file ")) {
        names = namesOfSubject(field.substr(0, field.find('.')), game);
        std::erase(names, field == "timeline.file" ? state.timeline().name : "");
    } else if (field == "onClick.jump" || field == "onFocus.jump") {
        std::ranges::transform(state.timeline().markers, std::back_inserter(names), &Timeline::Marker::name);
    } else if (field.ends_with(".lookAt")) {
        names = targetsIn(state.timeline(), levelOfTimeline(state.timeline(), game));
        std::erase(names, state.chosen ? state.contents().elements[*state.chosen]->name : "");
    } else if (field == "entity.called") {
        const Level* level = levelOfTimeline(state.timeline(), game);
        names = {"player"};
        for (const Level::Placement& entity : level ? level->entities : std::span<const Level::Placement>())
            names.push_back(entity.name);
        std::erase(names, "");
    } else if (isAmong(field, " model.clip sprite.clip ") && state.chosen) {
        const std::string component = field.substr(0, field.find('.'));
        Value::Record art;
        for (const std::string& key : splitWords(component == "model" ? "file clipsFrom" : "look"))
            art.emplace_back(key, state.valueOf(*state.chosen, component + '.' + key));
        names =
            namesInArt(field, {{game.components.require(component, "component"), art}}, game).value_or(names);
    }
    return names;
}

} // namespace lapidary
