#include "authoring/timelines/TimelineCommands.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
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

/// The clipboard: keys, by the names of their elements and from the time of the first; or else an element.
struct TimelineClipping {
    std::map<std::string, std::vector<TrackText>> keys;
    std::string element;
};

} // namespace

void TimelineCommands::askForSubject(ElementKind kind, const std::string& field)
{
    const std::vector choices = choicesFor(field, m_desk);
    if (choices.empty())
        throw Error("the game has nothing yet that such an element could show");
    const auto wanted = std::make_shared<std::string>(choices.front());
    const auto form = [=] {
        return Fields{
            choiceField("Which", *wanted, choices, [wanted](const std::string& name) { *wanted = name; })};
    };
    m_workshop.ask({"Add: " + std::string(kinds.at(static_cast<std::size_t>(kind)).title),
                    kind == ElementKind::Entity ? "Only an entity with a name can be driven. Open its level, "
                                                  "choose it, and name it in the inspector."
                                                : "",
                    {{"Add", [this, kind, wanted] { addElement(kind, *wanted); }}},
                    form});
}

void TimelineCommands::addElement(ElementKind kind, const std::string& subject)
{
    const ValueType& type = elementTypes()[static_cast<std::size_t>(kind)];
    const KindInfo& info = kinds.at(static_cast<std::size_t>(kind));
    const std::string& field = type.parts.front().name;
    if (subject.empty() && (field == "file" || field == "called"))
        return askForSubject(kind, type.name + '.' + field);
    const Timeline& timeline = m_desk.timeline();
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
                                                           ? shapeOf(fileInGame(m_workshop.folder, subject))
                                                           : 1))},
                                 {"height", std::round(info.height * timeline.height)}}));
    if (const Vec3 spot = glm::round(m_world.spotAhead() * 2.0) / 2.0; kind == ElementKind::Prefab)
        components.push_back(R"("transform": { "position": )" +
                             jsonOfValue(Value::List{spot.x, spot.y, spot.z}) + " }");
    std::string name = subject.empty() ? type.name : subject.substr(subject.rfind('/') + 1);
    name = name.substr(0, name.find('.', 1));
    const bool isLate = m_desk.time > 0 && m_desk.time < timeline.seconds && kind != ElementKind::Entity;
    const std::string line = "\n            ";
    const std::string source = "        {" + line + "\"name\": " + jsonString(name) + ',' +
                               (isLate ? line + "\"start\": " + plainNumber(m_desk.time) + ',' : "") + line +
                               "\"components\": {" + line + "    " + joined(components, ',' + line + "    ") +
                               line + "}\n        }";
    m_desk.change("Add " + name, [&](TimelineContents& contents) { contents.addElement(source); });
    chooseLast();
    if (kind == ElementKind::Camera)
        m_workshop.tell("Look round with the right button, and key the camera with C.");
}

void TimelineCommands::chooseLast()
{
    m_desk.choose(m_desk.contents().elements.size() - 1);
    m_sheet.reveal(*m_desk.chosen);
}

void TimelineCommands::addMark(const std::string& list)
{
    const Timeline& timeline = m_desk.timeline();
    const auto count = static_cast<std::size_t>(std::ranges::count(m_desk.marks(), list, &Mark::list));
    std::string name;
    for (std::size_t number = count + 1; name.empty() || timeline.marker(name); ++number)
        name = list.substr(0, list.size() - 1) + std::to_string(number);
    Value::Record fields{{"name", name}, {"at", m_desk.time}};
    if (list == "loops") {
        const auto [from, to] =
            m_desk.range.value_or(std::pair(m_desk.time, std::min(timeline.seconds, m_desk.time + 1)));
        if (to - from < 0.04 ||
            std::ranges::any_of(timeline.loops, [start = from, end = to](const Timeline::Loop& loop) {
                return start < loop.to && end > loop.from;
            }))
            throw Error("there is no room for a loop here; drag on the ruler with Shift to choose a stretch");
        fields = {{"from", from}, {"to", to}, {"times", 2}};
    }
    m_desk.change("Add a " + list.substr(0, list.size() - 1), [&](TimelineContents& contents) {
        contents.editHead([&](JsonText& head) { head.append({list}, jsonOfValue(fields)); });
    });
    m_desk.choose({});
    for (const Mark& mark : m_desk.marks())
        m_desk.mark = mark.list == list ? mark : m_desk.mark;
}

void TimelineCommands::addGuide(const std::string& list, double place)
{
    m_desk.change("Add a guide", [&](TimelineContents& contents) {
        contents.editHead([&](JsonText& head) { head.append({list}, plainNumber(std::round(place))); });
    });
    m_workshop.tell("Drag the guide by its end beside the stage, and off the stage to remove it.");
}

void TimelineCommands::keyChosen()
{
    const std::size_t index = *m_desk.chosen;
    const Element* element = m_desk.element(index);
    if (element && element->kind == ElementKind::Camera && m_world.isFree())
        return m_world.keyCamera();
    std::vector<std::string> fields;
    std::ranges::transform(m_desk.contents().elements[index]->tracks, std::back_inserter(fields),
                           &TrackText::name);
    if (fields.empty())
        fields = {"frame.x", "frame.y", "transform.position", "camera.position", "sound.volume"};
    m_desk.change("Add keys", [&](TimelineContents& contents) {
        for (const std::string& field : fields) {
            if (const Value value = m_desk.valueOf(index, field); !value.isNothing())
                m_desk.setKey(contents, index, field, jsonOfValue(value));
        }
    });
}

void TimelineCommands::copy()
{
    TimelineClipping clipping;
    const double first = timesOf(m_desk.keys).first;
    for (const KeyRef& ref : m_desk.keys) {
        const ElementText& element = *m_desk.contents().elements[ref.element];
        if (!m_desk.find(ref))
            continue;
        std::vector<TrackText>& tracks = clipping.keys[element.name];
        if (tracks.empty() || tracks.back().name != ref.track)
            tracks.push_back({ref.track});
        tracks.back().keys.push_back(*m_desk.find(ref));
        tracks.back().keys.back().at -= first;
    }
    if (m_desk.keys.empty())
        clipping.element = m_desk.contents().elements[*m_desk.chosen]->source;
    m_workshop.clipboard = std::move(clipping);
}

void TimelineCommands::paste()
{
    const auto clipping = std::any_cast<TimelineClipping>(m_workshop.clipboard);
    if (clipping.keys.empty()) {
        m_desk.change("Paste an element",
                      [&](TimelineContents& contents) { contents.addElement(clipping.element); });
        return chooseLast();
    }
    KeyRefs pasted;
    m_desk.change("Paste keys", [&](TimelineContents& contents) {
        for (auto [name, tracks] : clipping.keys) {
            // Keys that were copied from one element are pasted into the selected one.
            const auto own =
                std::ranges::find(contents.elements, name, [](const auto& element) { return element->name; });
            const std::size_t index =
                clipping.keys.size() == 1 && m_desk.chosen ? *m_desk.chosen : own - contents.elements.begin();
            for (TrackText& track : tracks) {
                if (index == contents.elements.size() ||
                    (index != static_cast<std::size_t>(own - contents.elements.begin()) &&
                     m_desk.valueOf(index, track.name).isNothing()))
                    throw Error("choose an element that has " + track.name + " to paste the keys of " +
                                inQuotes(name) + " on");
                for (KeyText& key : track.keys)
                    pasted.insert({index, track.name, key.at = roundedTime(key.at + m_desk.time)});
                if (const TrackText* old = contents.elements[index]->track(track.name))
                    track.keys.insert(track.keys.begin(), old->keys.begin(), old->keys.end());
            }
            contents.setTracks(index, tracks);
        }
    });
    m_desk.chooseKeys(pasted);
}

void TimelineCommands::erase()
{
    const KeyRefs keys = m_desk.keys;
    const std::optional mark = m_desk.mark;
    const std::optional element = m_desk.chosen;
    const std::string track = m_desk.chosenTrack;
    m_desk.choose(keys.empty() && track.empty() ? std::nullopt : element);
    m_desk.change("Delete", [&](TimelineContents& contents) {
        if (mark)
            contents.editHead([&](JsonText& head) {
                head.remove({mark->list, std::to_string(mark->index)});
            });
        else if (!keys.empty())
            editKeys(contents, keys, [](KeyText&) { return false; });
        else if (!track.empty())
            contents.setTracks(*element, {{track}});
        else
            contents.elements.erase(contents.elements.begin() + static_cast<std::ptrdiff_t>(*element));
    });
}

void TimelineCommands::shift(std::ptrdiff_t places)
{
    const std::size_t from = *m_desk.chosen;
    const std::size_t to = from + static_cast<std::size_t>(places);
    m_desk.change("Reorder elements", [&](TimelineContents& contents) {
        std::swap(contents.elements.at(from), contents.elements.at(to));
    });
    m_desk.choose(to);
}

void TimelineCommands::goTo(double seconds)
{
    m_playback.playing = false;
    m_desk.seek(seconds, true);
    m_sheet.revealPlayhead();
}

void TimelineCommands::goToKey(bool next)
{
    double best = next ? m_desk.timeline().seconds : 0;
    for (std::size_t index = 0; index < m_desk.contents().elements.size(); ++index) {
        for (const TrackText& track : m_desk.chosen.value_or(index) == index
                                          ? m_desk.contents().elements[index]->tracks
                                          : std::span<const TrackText>()) {
            const std::size_t key = track.firstFrom(m_desk.time + (next ? 2 * instant : 0));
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
    const bool any = m_desk.chosen.has_value();
    const std::size_t count = m_desk.contents().elements.size();
    const Deed cut = [this] {
        copy();
        m_desk.chosenTrack.clear();
        erase();
    };
    const Deed duplicate = [this] {
        m_desk.change("Duplicate an element", [this](TimelineContents& contents) {
            contents.addElement(std::string(contents.elements[*m_desk.chosen]->source));
        });
        chooseLast();
    };
    const Deed chooseAll = [this, count] {
        KeyRefs keys;
        for (std::size_t index = 0; index < count; ++index)
            keys.merge(m_desk.chosen.value_or(index) == index ? keysOf(m_desk.contents(), index) : KeyRefs());
        m_desk.chooseKeys(keys);
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.cut", "Edit", "Cut", "Ctrl+X", "", cut, any, {}, true},
         {"edit.copy", "Edit", "Copy", "Ctrl+C", "", [this] { copy(); }, any},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "", [this] { paste(); },
          m_workshop.clipboard.type() == typeid(TimelineClipping)},
         {"edit.duplicateElement", "Edit", "Duplicate the element", "Ctrl+D", "", duplicate, any},
         {"edit.delete", "Edit", "Delete", "Del Backspace", "", [this] { erase(); }, any || m_desk.mark},
         {"edit.selectAll", "Edit", "Select all keys", "Ctrl+A", "", chooseAll, true, {}, true},
         {"edit.selectNone", "Edit", "Select nothing", "Esc Ctrl+Shift+A", "", [this] { m_desk.choose({}); }},
         {"edit.bringForward",
          "Edit",
          "Bring forward",
          "PgUp",
          "",
          [this] { shift(1); },
          any && *m_desk.chosen + 1 < count,
          {},
          true},
         {"edit.sendBackward", "Edit", "Send backward", "PgDown", "", [this] { shift(-1); },
          any && *m_desk.chosen > 0}});
}

void TimelineCommands::addAddCommands(Panels& panels)
{
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const auto kind = static_cast<ElementKind>(index);
        const Deed add = [this, kind] {
            kind == ElementKind::Camera&& m_desk.scenery().stage().isIn3d() &&
                    !m_desk.scenery().stage().camera()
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
          [this] { addGuide("guidesX", m_desk.timeline().width / 4.0); },
          true,
          {},
          true},
         {"add.horizontalGuide", "Add", "Horizontal guide", "", "",
          [this] { addGuide("guidesY", m_desk.timeline().height / 4.0); }}});
}

void TimelineCommands::addTimeCommands(Panels& panels)
{
    const auto step = [this](double frames) -> Deed {
        return [this, frames] {
            goTo((std::round(m_desk.time * m_desk.timeline().fps) + frames) / m_desk.timeline().fps);
        };
    };
    const auto setRange = [this](bool start) -> Deed {
        return [this, start] {
            const double length = m_desk.timeline().seconds;
            auto range = m_desk.range.value_or(std::pair(0.0, length));
            range = start ? std::pair(m_desk.time, range.second > m_desk.time ? range.second : length)
                          : std::pair(range.first < m_desk.time ? range.first : 0, m_desk.time);
            m_desk.range = range.first < range.second ? std::optional(range) : std::nullopt;
        };
    };
    const Deed play = [this] {
        m_playback.clock.reset();
        if (std::exchange(m_playback.playing, !m_playback.playing))
            m_desk.seek(m_desk.time);
    };
    const auto flip = [](bool& flag) -> Deed { return [&flag] { flag = !flag; }; };
    const bool in3d = m_desk.scenery().stage().isIn3d();
    panels.commands.insert(
        panels.commands.end(),
        {{"time.toStart",
          "Time",
          "To the start",
          "Home",
          "toStart",
          [this] { goTo(m_desk.range ? m_desk.range->first : 0); },
          true,
          {},
          true},
         {"time.frameBack", "Time", "A frame back", "Left", "stepBack", step(-1)},
         {"time.playOrPause", "Time", "Play or pause", "Space", m_playback.playing ? "pause" : "run", play,
          true, m_playback.playing},
         {"time.frameOn", "Time", "A frame on", "Right", "stepOn", step(1)},
         {"time.toEnd", "Time", "To the end", "End", "", [this] { goTo(m_desk.timeline().seconds); }},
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
          [this] { m_desk.range.reset(); }, m_desk.range.has_value()},
         {"keys.keyEveryChange", "Keys", "Key every change", "A", "record", flip(m_desk.autoKey), true,
          m_desk.autoKey, true},
         {"keys.keyElement", "Keys", "Key the element", "K", "keyOn", [this] { keyChosen(); },
          m_desk.chosen.has_value()},
         {"keys.keyCamera", "Keys", "Key the camera from this view", "C", "keyCamera",
          [this] { m_world.keyCamera(); }, in3d},
         {"view.curves", "View", "Curves", "G", "curves", flip(m_sheet.showsCurves), true,
          m_sheet.showsCurves},
         {"view.snap", "View", "Snap", "S", "snap", flip(m_desk.snaps), true, m_desk.snaps},
         {"view.lookThroughCamera", "View", "Look through the camera", "0", "",
          [this] { m_world.lookThroughCamera(); }, m_world.isFree()},
         {"view.zoomRulerIn",
          "View",
          "Zoom the ruler in",
          "+ = Ctrl++ Ctrl+=",
          "",
          [this] { m_sheet.zoom(1.5, m_desk.time); },
          true,
          {},
          true},
         {"view.zoomRulerOut", "View", "Zoom the ruler out", "- Ctrl+-", "",
          [this] { m_sheet.zoom(1 / 1.5, m_desk.time); }},
         {"view.fit", "View", "Fit the stage and the ruler", "F Ctrl+/", "", [this] {
              m_sheet.fit();
              m_frames.fit();
          }}});
}

void TimelineCommands::describe(Panels& panels)
{
    addEditCommands(panels);
    addTimeCommands(panels);
    addAddCommands(panels);
}

} // namespace lapidary
