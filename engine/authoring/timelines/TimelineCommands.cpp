#include "authoring/timelines/TimelineCommands.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/timelines/TimelineInspector.h"

namespace lapidary {

namespace {

struct KindInfo {
    const char* title;
    const char* icon;
    const char* shortcut;
    /// The size of a flat element, in fractions of the stage's height.
    double width;
    double height;
};

/// By ElementKind.
constexpr auto kinds = std::to_array<KindInfo>({
    {"Text", "text", "T", 1, 1.0 / 6},
    {"Image", "image", "", 0.5, 0.5},
    {"Rectangle", "rectangle", "R", 5.0 / 12, 0.25},
    {"Ellipse", "ellipse", "E", 0.25, 0.25},
    {"Path", "path", "P", 0.75, 0.25},
    {"QML component", "qml", "", 0.5, 0.25},
    {"Nested timeline", "timeline", "", 8.0 / 9, 0.5},
    {"Prefab", "prefab", "", 0, 0},
    {"Entity of the level", "spawn", "", 0, 0},
    {"Camera", "camera", "", 0, 0},
    {"Sound", "sound", "", 0, 0},
});

/// Width over height, or 1 if that cannot be told.
double shapeOf(const std::filesystem::path& file)
{
    try {
        const std::string bytes = bytesOnDisk(file).value_or("");
        const Image image = decodeImage(std::vector<unsigned char>(bytes.begin(), bytes.end()), 8192);
        return std::min(3.0, static_cast<double>(image.width) / image.height);
    } catch (const Error&) {
        return 1;
    }
}

/// The clipboard: keys, by the names of their elements and from the time of the first; or else elements.
struct TimelineClipping {
    std::map<std::string, std::vector<TrackText>> keys;
    std::vector<std::string> elements;
};

} // namespace

void TimelineCommands::askForSubject(ElementKind kind, const std::string& field)
{
    const std::vector choices = choicesFor(field, m_state);
    const std::string subject = assetSubjectOf(field);
    if (choices.empty() && subject.empty())
        throw Error("the game has nothing yet that such an element could show");
    const auto wanted = std::make_shared<std::string>(choices.empty() ? "" : choices.front());
    const auto form = [=, this] {
        const SetText set = [wanted](const std::string& name) { *wanted = name; };
        return Fields{subject.empty() ? choiceField("Which", *wanted, choices, set)
                                      : assetField(m_context, "Which", subject, *wanted, set)};
    };
    m_context.ask({"Add: " + std::string(kinds.at(static_cast<std::size_t>(kind)).title),
                   kind == ElementKind::Entity ? "Only an entity with a name can be driven. Open its level, "
                                                 "choose it, and name it in the inspector."
                                               : "",
                   {{"Add", [this, kind, wanted] { addElement(kind, *wanted); }}},
                   form});
}

void TimelineCommands::addElement(ElementKind kind, const std::string& subject, const std::optional<Vec2>& at)
{
    const ValueType& type = elementTypes()[static_cast<std::size_t>(kind)];
    const KindInfo& info = kinds.at(static_cast<std::size_t>(kind));
    const std::string& field = type.parts.front().name;
    if (subject.empty() && (field == "file" || field == "called"))
        return askForSubject(kind, type.name + '.' + field);
    const Timeline& timeline = m_state.timeline();
    std::vector<std::string> components{jsonString(type.name) + ": {}"};
    if (!subject.empty() || kind == ElementKind::Text)
        components.front() = jsonString(type.name) + ": { " + jsonString(field) + ": " +
                             jsonString(subject.empty() ? "Text" : subject) + " }";
    if (isFlat(kind))
        components.push_back("\"frame\": " +
                             jsonOfValue(Value::Record{
                                 {"x", timeline.width / 2},
                                 {"y", timeline.height / 2},
                                 {"width", std::round(info.width * timeline.height *
                                                      (kind == ElementKind::Image
                                                           ? shapeOf(fileInGame(m_context.folder, subject))
                                                           : 1))},
                                 {"height", std::round(info.height * timeline.height)}}));
    if (const Vec3 spot = glm::round(m_world.spotAhead() * 2.0) / 2.0; kind == ElementKind::Prefab)
        components.push_back(R"("transform": { "position": )" +
                             jsonOfValue(Value::List{spot.x, spot.y, spot.z}) + " }");
    std::string name = subject.empty() ? type.name : subject.substr(subject.rfind('/') + 1);
    name = name.substr(0, name.find('.', 1));
    const bool isLate = m_state.time > 0 && m_state.time < timeline.seconds && kind != ElementKind::Entity;
    const std::string line = "\n            ";
    const std::string source = "        {" + line + "\"name\": " + jsonString(name) + ',' +
                               (isLate ? line + "\"start\": " + plainNumber(m_state.time) + ',' : "") + line +
                               "\"components\": {" + line + "    " + joined(components, ',' + line + "    ") +
                               line + "}\n        }";
    addCopies("Add " + name, {source}, at);
    if (kind == ElementKind::Camera)
        m_context.tell("Look round with the right button, and key the camera with C.");
}

void TimelineCommands::addCopies(const std::string& name, const std::vector<std::string>& sources,
                                 const std::optional<Vec2>& at)
{
    std::set<std::size_t> added;
    m_state.change(name, [&](TimelineContents& contents) {
        std::map<std::string, Vec3> shifts;
        for (const std::string& source : sources) {
            const std::size_t index = *added.insert(contents.addElement(source)).first;
            contents.editElement(index, [](JsonText& json) { json.remove({"locked"}); });
            if (at)
                moveTo(contents, index, *at, shifts);
        }
    });
    m_state.chooseAll(added);
    m_sheet.reveal(*added.rbegin());
}

void TimelineCommands::moveTo(TimelineContents& contents, std::size_t index, const Vec2& at,
                              std::map<std::string, Vec3>& shifts)
{
    if (std::ranges::any_of(contents.elements[index]->tracks,
                            [](const TrackText& track) { return isPathField(track.name); }))
        return;
    contents.editElement(index, [&](JsonText& json) {
        const auto numberAt = [&](const JsonPath& path) {
            return json.find(path) ? json.find(path)->number : 0;
        };
        if (const JsonPath frame{"components", "frame"}; json.find(frame)) {
            const Vec3 place(numberAt(frame / "x"), numberAt(frame / "y"), 0);
            const Vec3 moved = glm::round(
                place + shifts.try_emplace("frame", Vec3(m_frames.toStage(at), 0) - place).first->second);
            json.set(frame / "x", plainNumber(moved.x));
            json.set(frame / "y", plainNumber(moved.y));
        } else if (const JsonPath path{"components", "transform", "position"}; json.find(path)) {
            const Vec3 place(numberAt(path / "0"), numberAt(path / "1"), numberAt(path / "2"));
            json.set(path, jsonOfPoint(
                               place +
                               shifts.try_emplace("transform", m_world.spotAhead(at) - place).first->second));
        }
    });
}

std::vector<std::string> TimelineCommands::selectedSources() const
{
    std::vector<std::string> sources;
    for (const std::size_t index : m_state.selected())
        sources.push_back(m_state.contents().elements[index]->source);
    return sources;
}

void TimelineCommands::addMark(const std::string& list)
{
    const Timeline& timeline = m_state.timeline();
    const auto count = static_cast<std::size_t>(std::ranges::count(m_state.marks(), list, &Mark::list));
    std::string name;
    for (std::size_t number = count + 1; name.empty() || timeline.marker(name); ++number)
        name = list.substr(0, list.size() - 1) + std::to_string(number);
    Value::Record fields{{"name", name}, {"at", m_state.time}};
    if (list == "loops") {
        const auto [from, to] =
            m_state.range.value_or(std::pair(m_state.time, std::min(timeline.seconds, m_state.time + 1)));
        if (to - from < 0.04 ||
            std::ranges::any_of(timeline.loops, [start = from, end = to](const Timeline::Loop& loop) {
                return start < loop.to && end > loop.from;
            }))
            throw Error("there is no room for a loop here; drag on the ruler with Shift to choose a stretch");
        fields = {{"from", from}, {"to", to}, {"times", 2}};
    }
    m_state.change("Add a " + list.substr(0, list.size() - 1), [&](TimelineContents& contents) {
        contents.editHead([&](JsonText& head) { head.append({list}, jsonOfValue(fields)); });
    });
    m_state.choose({});
    for (const Mark& mark : m_state.marks())
        m_state.mark = mark.list == list ? mark : m_state.mark;
}

void TimelineCommands::addGuide(const std::string& list, double place)
{
    m_state.change("Add a guide", [&](TimelineContents& contents) {
        contents.editHead([&](JsonText& head) { head.append({list}, plainNumber(std::round(place))); });
    });
    m_context.tell("Drag the guide by its end beside the stage, and off the stage to remove it.");
}

void TimelineCommands::keyChosen()
{
    const std::size_t index = *m_state.chosen;
    const Element* element = m_state.element(index);
    if (element && element->kind == ElementKind::Camera && m_world.isFree())
        return m_world.keyCamera();
    std::vector<std::string> fields;
    std::ranges::transform(m_state.contents().elements[index]->tracks, std::back_inserter(fields),
                           &TrackText::name);
    if (fields.empty())
        fields = {"frame.x", "frame.y", "transform.position", "camera.position", "sound.volume"};
    m_state.change("Add keys", [&](TimelineContents& contents) {
        for (const std::string& field : fields) {
            if (const Value value = m_state.valueOf(index, field); !value.isNothing())
                m_state.setKey(contents, index, field, jsonOfValue(value));
        }
    });
}

void TimelineCommands::copy()
{
    TimelineClipping clipping;
    const double first = timesOf(m_state.keys).first;
    for (const KeyRef& ref : m_state.keys) {
        const ElementText& element = *m_state.contents().elements[ref.element];
        if (!m_state.find(ref))
            continue;
        std::vector<TrackText>& tracks = clipping.keys[element.name];
        if (tracks.empty() || tracks.back().name != ref.track)
            tracks.push_back({ref.track});
        tracks.back().keys.push_back(*m_state.find(ref));
        tracks.back().keys.back().at -= first;
    }
    if (m_state.keys.empty())
        clipping.elements = selectedSources();
    m_context.clipboard = std::move(clipping);
}

void TimelineCommands::paste()
{
    const auto clipping = std::any_cast<TimelineClipping>(m_context.clipboard);
    if (clipping.keys.empty())
        return addCopies("Paste elements", clipping.elements, pointer);
    KeyRefs pasted;
    m_state.change("Paste keys", [&](TimelineContents& contents) {
        for (auto [name, tracks] : clipping.keys) {
            // Keys that were copied from one element are pasted into the selected one.
            const auto own =
                std::ranges::find(contents.elements, name, [](const auto& element) { return element->name; });
            const std::size_t index = clipping.keys.size() == 1 && m_state.chosen
                                          ? *m_state.chosen
                                          : own - contents.elements.begin();
            for (TrackText& track : tracks) {
                if (index == contents.elements.size() ||
                    (index != static_cast<std::size_t>(own - contents.elements.begin()) &&
                     m_state.valueOf(index, track.name).isNothing()))
                    throw Error("choose an element that has " + track.name + " to paste the keys of " +
                                inQuotes(name) + " on");
                for (KeyText& key : track.keys)
                    pasted.insert({index, track.name, key.at = roundedTime(key.at + m_state.time)});
                if (const TrackText* old = contents.elements[index]->track(track.name))
                    track.keys.insert(track.keys.begin(), old->keys.begin(), old->keys.end());
            }
            contents.setTracks(index, tracks);
        }
    });
    m_state.chooseKeys(pasted);
}

void TimelineCommands::erase()
{
    const KeyRefs keys = m_state.keys;
    const std::optional mark = m_state.mark;
    const std::optional element = m_state.chosen;
    const std::set elements = m_state.selected();
    const std::string track = m_state.chosenTrack;
    m_state.choose(keys.empty() && track.empty() ? std::nullopt : element);
    m_state.change("Delete", [&](TimelineContents& contents) {
        if (mark)
            contents.editHead([&](JsonText& head) {
                head.remove({mark->list, std::to_string(mark->index)});
            });
        else if (!keys.empty())
            editKeys(contents, keys, [](KeyText&) { return false; });
        else if (!track.empty())
            contents.setTracks(*element, {{track}});
        else
            std::for_each(elements.rbegin(), elements.rend(), [&](std::size_t index) {
                contents.elements.erase(contents.elements.begin() + static_cast<std::ptrdiff_t>(index));
            });
    });
}

void TimelineCommands::addElementCommands(Panels& panels)
{
    const std::set selected = m_state.selected();
    const auto areAll = [&](bool ElementText::*flag) {
        return !selected.empty() && std::ranges::all_of(selected, [&](std::size_t index) {
            return *m_state.contents().elements[index].*flag;
        });
    };
    const auto toggle = [&](const char* id, const char* title, const char* shortcut, const char* key,
                            bool isOn) {
        return EditorCommand{id,
                             "Edit",
                             title,
                             shortcut,
                             "",
                             [=, this] { m_state.setFlag(selected, key, !isOn); },
                             !selected.empty(),
                             isOn,
                             key == std::string_view("muted")};
    };
    const bool isSolo = m_state.chosen && m_state.isSolo(*m_state.chosen);
    const Callback resetHandles = [this] {
        m_state.change("Reset the path's handles", [this](TimelineContents& contents) {
            editKeys(contents, m_state.keys.empty() ? keysOf(contents, *m_state.chosen) : m_state.keys,
                     [](KeyText& key) {
                         key.tangent.clear();
                         return true;
                     });
        });
    };
    const bool hasHandles =
        m_state.chosen &&
        std::ranges::any_of(m_state.contents().elements[*m_state.chosen]->tracks, [](const TrackText& track) {
            return std::ranges::any_of(track.keys, [](const KeyText& key) { return !key.tangent.empty(); });
        });
    panels.commands.insert(
        panels.commands.end(),
        {toggle("edit.mute", "Mute", "Alt+M", "muted", areAll(&ElementText::isMuted)),
         {"edit.solo", "Edit", "Solo", "Alt+S", "", [=, this] { m_state.setSolo(selected, !isSolo); },
          !selected.empty(), isSolo},
         toggle("edit.lock", "Lock", "Alt+L", "locked", areAll(&ElementText::isLocked)),
         toggle("edit.curve", "Curved path", "Alt+C", "curved", areAll(&ElementText::isCurved)),
         {"edit.resetHandles", "Edit", "Reset the path's handles", "", "", resetHandles, hasHandles}});
    panels.contextMenu = {"edit.cut",          "edit.copy",
                          "edit.paste",        "edit.duplicateElement",
                          "edit.delete",       "",
                          "keys.keyElement",   "keys.keyCamera",
                          "add.marker",        "",
                          "edit.mute",         "edit.solo",
                          "edit.lock",         "edit.curve",
                          "edit.resetHandles", "",
                          "edit.bringForward", "edit.sendBackward"};
}

void TimelineCommands::goTo(double seconds)
{
    m_playback.playing = false;
    m_state.seek(seconds, true);
    m_sheet.revealPlayhead();
}

void TimelineCommands::goToKey(bool next)
{
    double best = next ? m_state.timeline().seconds : 0;
    for (std::size_t index = 0; index < m_state.contents().elements.size(); ++index) {
        for (const TrackText& track : m_state.chosen.value_or(index) == index
                                          ? m_state.contents().elements[index]->tracks
                                          : std::span<const TrackText>()) {
            const std::size_t key = track.firstFrom(m_state.time + (next ? 2 * instant : 0));
            if (next && key < track.keys.size())
                best = std::min(best, track.keys[key].at);
            else if (!next && key > 0)
                best = std::max(best, track.keys[key - 1].at);
        }
    }
    goTo(best);
}

void TimelineCommands::addEditCommands(Panels& panels)
{
    const bool any = m_state.chosen.has_value();
    const std::size_t count = m_state.contents().elements.size();
    const Callback cut = [this] {
        copy();
        m_state.chosenTrack.clear();
        erase();
    };
    const Callback duplicate = [this] { addCopies("Duplicate elements", selectedSources(), {}); };
    const std::set selected = m_state.selected();
    const Callback chooseAll = [this, count] {
        KeyRefs keys;
        for (std::size_t index = 0; index < count; ++index)
            keys.merge(m_state.chosen.value_or(index) == index ? keysOf(m_state.contents(), index)
                                                               : KeyRefs());
        m_state.chooseKeys(keys);
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.cut", "Edit", "Cut", "Ctrl+X", "", cut, any, {}, true},
         {"edit.copy", "Edit", "Copy", "Ctrl+C", "", [this] { copy(); }, any},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "", [this] { paste(); },
          m_context.clipboard.type() == typeid(TimelineClipping)},
         {"edit.duplicateElement", "Edit", "Duplicate", "Ctrl+D", "", duplicate, any},
         {"edit.delete", "Edit", "Delete", "Del Backspace", "", [this] { erase(); }, any || m_state.mark},
         {"edit.selectAll", "Edit", "Select all keys", "Ctrl+A", "", chooseAll, true, {}, true},
         {"edit.selectNone", "Edit", "Select nothing", "Esc Ctrl+Shift+A", "",
          [this] { m_state.choose({}); }},
         {"edit.bringForward",
          "Edit",
          "Bring forward",
          "PgUp",
          "",
          [this, selected] { m_state.moveSelected(*selected.rbegin() + 2); },
          any && *selected.rbegin() + 1 < count,
          {},
          true},
         {"edit.sendBackward", "Edit", "Send backward", "PgDown", "",
          [this, selected] { m_state.moveSelected(*selected.begin() - 1); }, any && *selected.begin() > 0}});
}

void TimelineCommands::addAddCommands(Panels& panels)
{
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto kind = static_cast<ElementKind>(index);
        const Callback add = [this, kind] {
            kind == ElementKind::Camera&& m_state.preview().isIn3d() && !m_state.preview().stage().camera()
                ? m_world.keyCamera()
                : addElement(kind);
        };
        panels.commands.push_back({"add." + elementTypes()[index].name,
                                   "Add",
                                   kinds[index].title,
                                   kinds[index].shortcut,
                                   kinds[index].icon,
                                   add,
                                   true,
                                   {},
                                   index == 0 || kind == ElementKind::Prefab});
    }
    panels.commands.insert(
        panels.commands.end(),
        {{"add.marker", "Add", "Marker", "M", "marker", [this] { addMark("markers"); }, true, {}, true},
         {"add.cueForRules", "Add", "Cue for the rules", "Shift+M", "cue", [this] { addMark("cues"); }},
         {"add.loop", "Add", "Loop", "L", "loop", [this] { addMark("loops"); }},
         {"add.verticalGuide",
          "Add",
          "Vertical guide",
          "",
          "",
          [this] { addGuide("guidesX", m_state.timeline().width / 4.0); },
          true,
          {},
          true},
         {"add.horizontalGuide", "Add", "Horizontal guide", "", "",
          [this] { addGuide("guidesY", m_state.timeline().height / 4.0); }}});
}

void TimelineCommands::addTimeCommands(Panels& panels)
{
    const auto step = [this](double frames) -> Callback {
        return [this, frames] {
            goTo((std::round(m_state.time * m_state.timeline().fps) + frames) / m_state.timeline().fps);
        };
    };
    const auto setRange = [this](bool start) -> Callback {
        return [this, start] {
            const double length = m_state.timeline().seconds;
            auto range = m_state.range.value_or(std::pair(0.0, length));
            range = start ? std::pair(m_state.time, range.second > m_state.time ? range.second : length)
                          : std::pair(range.first < m_state.time ? range.first : 0, m_state.time);
            m_state.range = range.first < range.second ? std::optional(range) : std::nullopt;
        };
    };
    const Callback play = [this] {
        m_playback.clock.reset();
        if (std::exchange(m_playback.playing, !m_playback.playing))
            m_state.seek(m_state.time);
    };
    const auto flip = [](bool& flag) -> Callback { return [&flag] { flag = !flag; }; };
    const bool in3d = m_state.preview().isIn3d();
    panels.commands.insert(
        panels.commands.end(),
        {{"time.toStart",
          "Time",
          "To the start",
          "Home",
          "toStart",
          [this] { goTo(m_state.range ? m_state.range->first : 0); },
          true,
          {},
          true},
         {"time.frameBack", "Time", "A frame back", "Left", "stepBack", step(-1)},
         {"time.playOrPause", "Time", "Play or pause", "Space", m_playback.playing ? "pause" : "run", play,
          true, m_playback.playing},
         {"time.frameOn", "Time", "A frame on", "Right", "stepOn", step(1)},
         {"time.toEnd", "Time", "To the end", "End", "", [this] { goTo(m_state.timeline().seconds); }},
         {"time.tenFramesBack", "Time", "Ten frames back", "Shift+Left", "", step(-10)},
         {"time.tenFramesOn", "Time", "Ten frames on", "Shift+Right", "", step(10)},
         {"time.toKeyBefore", "Time", "To the key before", "Ctrl+Left", "", [this] { goToKey(false); }},
         {"time.toNextKey", "Time", "To the next key", "Ctrl+Right", "", [this] { goToKey(true); }},
         {"time.startLoopRangeHere",
          "Time",
          "Start the loop range here",
          "I",
          "",
          setRange(true),
          true,
          {},
          true},
         {"time.endLoopRangeHere", "Time", "End the loop range here", "O", "", setRange(false)},
         {"time.clearLoopRange", "Time", "Clear the loop range", "Shift+O", "",
          [this] { m_state.range.reset(); }, m_state.range.has_value()},
         {"keys.keyEveryChange", "Keys", "Key every change", "A", "record", flip(m_state.autoKey), true,
          m_state.autoKey, true},
         {"keys.keyElement", "Keys", "Key the element", "K", "keyOn", [this] { keyChosen(); },
          m_state.chosen.has_value()},
         {"keys.keyCamera", "Keys", "Key the camera from this view", "C", "keyCamera",
          [this] { m_world.keyCamera(); }, in3d},
         {"view.curves", "View", "Curves", "G", "curves", flip(m_sheet.showsCurves), true,
          m_sheet.showsCurves},
         {"view.snap", "View", "Snap", "S", "snap", flip(m_state.snaps), true, m_state.snaps},
         {"view.lookThroughCamera", "View", "Look through the camera", "0", "",
          [this] { m_world.lookThroughCamera(); }, m_world.isFree()},
         {"view.zoomRulerIn",
          "View",
          "Zoom the ruler in",
          "+ = Ctrl++ Ctrl+=",
          "",
          [this] { m_sheet.zoom(1.5, m_state.time); },
          true,
          {},
          true},
         {"view.zoomRulerOut", "View", "Zoom the ruler out", "- Ctrl+-", "",
          [this] { m_sheet.zoom(1 / 1.5, m_state.time); }},
         {"view.fit", "View", "Fit the stage and the ruler", "F Ctrl+/", "", [this] {
              m_sheet.fit();
              m_frames.fit();
          }}});
}

void TimelineCommands::describe(Panels& panels)
{
    addEditCommands(panels);
    addElementCommands(panels);
    addTimeCommands(panels);
    addAddCommands(panels);
}

} // namespace lapidary
