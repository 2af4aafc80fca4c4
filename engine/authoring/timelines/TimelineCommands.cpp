#include "authoring/timelines/TimelineCommands.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"

namespace lapidary {

namespace {

/// The clipboard: keys, by the names of their elements and from the time of the first; or else elements.
struct TimelineClipping {
    std::map<std::string, std::vector<TrackText>> keys;
    std::vector<std::string> elements;
};

} // namespace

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
        return m_adder.addCopies("Paste elements", clipping.elements, pointer);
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
    const Callback duplicate = [this] { m_adder.addCopies("Duplicate elements", selectedSources(), {}); };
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
    m_adder.addCommands(panels);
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
