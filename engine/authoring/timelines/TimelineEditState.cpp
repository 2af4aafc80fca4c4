#include "authoring/timelines/TimelineEditState.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "content/Reflect.h"
#include "content/timelines/TimelineFiles.h"

#include <numeric>
#include <unordered_map>

namespace lapidary {

namespace {

std::vector<Mark> marksOf(const JsonText& head)
{
    std::vector<Mark> marks;
    for (const char* list : {"loops", "cues", "markers"}) {
        const JsonValue* entries = head.find({list});
        for (std::size_t index = 0;
             entries && entries->kind == JsonValue::Kind::Array && index < entries->children.size();
             ++index) {
            const auto field = [&](const char* key) {
                const JsonValue* value = childOf(entries->children[index], key);
                return value ? *value : JsonValue();
            };
            const bool isLoop = list == std::string_view("loops");
            const auto timeOf = [&](const char* key) { return roundedTime(field(key).number); };
            if (entries->children[index].kind == JsonValue::Kind::Object)
                marks.push_back({list, index, field("name").text, timeOf(isLoop ? "from" : "at"),
                                 timeOf(isLoop ? "to" : "at"), field("talk").text});
        }
    }
    return marks;
}

Sky skyAtStartOf(const Level* level, const Game& game)
{
    Sky sky = withChanges({}, game.sky.look);
    if (const Weather* weather = game.sky.weathers.find(game.sky.weather))
        sky = withChanges(sky, weather->changes);
    sky = withChanges(sky, level ? level->sky : Value());
    if (sky.hour < 0)
        sky.hour = level && level->hour ? *level->hour : game.sky.startHour;
    return sky;
}

} // namespace

TimelineEditState::TimelineEditState(EditorContext& context, std::string name, Commit commit)
    : m_context(&context), m_name(std::move(name)), m_commit(std::move(commit)), m_preview(*context.workers)
{
}

void TimelineEditState::show(std::shared_ptr<const TimelineContents> contents)
{
    m_edition += std::exchange(m_shown, std::move(contents)) == m_shown ? 0 : 1;
}

void TimelineEditState::follow(const Revision& revision)
{
    show(m_committed = std::static_pointer_cast<const TimelineContents>(revision));
    if (chosen && *selected().rbegin() >= contents().elements.size())
        choose({});
    std::erase_if(keys, [this](const KeyRef& key) { return !find(key); });
    if (mark) {
        const auto found = std::ranges::find(marks(), *mark);
        mark = found == marks().end() ? std::nullopt : std::optional(*found);
    }
}

void TimelineEditState::draft(const Change& change)
{
    // The change sees the committed state in all that it asks for.
    show(m_committed);
    const auto next = std::make_shared<TimelineContents>(*m_committed);
    change(*next);
    for (const auto& element : m_committed->elements) {
        if (element->isLocked && std::ranges::count(next->elements, element) == 0)
            throw Error(inQuotes(element->name) + " is locked");
    }
    if (next->head != m_committed->head || next->elements != m_committed->elements)
        show(next);
}

void TimelineEditState::commit(const std::string& name)
{
    if (m_shown != m_committed)
        m_commit(name, m_shown);
}

void TimelineEditState::change(const std::string& name, const Change& change)
{
    draft(change);
    commit(name);
}

void TimelineEditState::catchUp()
{
    if (m_read == m_shown && m_game == m_context->game && !std::exchange(m_hasSoloChanged, false))
        return;
    const bool hasSolo = std::ranges::any_of(
        m_shown->elements, [this](const auto& text) { return m_solo.contains(text->name); });
    std::unordered_map<const ElementText*, std::shared_ptr<const Element>> known;
    for (std::size_t index = 0; m_game == m_context->game && index < m_elements.size(); ++index)
        known[m_read->elements[index].get()] = m_elements[index];
    const auto timeline = std::make_shared<Timeline>();
    timeline->name = m_name;
    Faults ignored;
    ValueReader(&m_shown->head->root(), m_name, ignored).object([&](ObjectReader& root) {
        readTimelineSettings(root, game(), *timeline);
    });
    m_elements.clear();
    for (const auto& text : m_shown->elements) {
        const auto [entry, isNew] = known.try_emplace(text.get());
        const JsonValue json = isNew ? parseJson(text->source, m_name, maxLevelValues) : JsonValue();
        if (std::optional read =
                isNew ? readElement(ValueReader(&json, m_name, ignored), game()) : std::nullopt)
            entry->second = std::make_shared<const Element>(std::move(*read));
        if (m_elements.emplace_back(entry->second) &&
            (!hasSolo || m_solo.contains(text->name) || entry->second->kind == ElementKind::Camera))
            timeline->elements.push_back(entry->second);
    }
    findNamedFiles(GameFolder(m_context->folder), *timeline);
    if (m_context->hasFaults)
        timeline->replayFile.clear();
    m_marks = marksOf(*m_shown->head);
    m_timeline = timeline;
    m_read = m_shown;
    m_game = m_context->game;
    time = std::min(time, timeline->seconds);
    if (range && range->second > timeline->seconds)
        range.reset();
}

const Timeline& TimelineEditState::timeline()
{
    catchUp();
    return *m_timeline;
}

const Element* TimelineEditState::element(std::size_t index)
{
    catchUp();
    return m_elements.at(index).get();
}

const KeyTrack* TimelineEditState::trackOf(std::size_t index, std::string_view field)
{
    const Element* read = element(index);
    if (!read)
        return nullptr;
    for (const KeyTrack& track : read->tracks) {
        const Element::Component& component = read->components[track.component];
        if (sameName(
                (component.ofGame ? game().components[component.type] : elementTypes()[component.type]).name +
                    '.' + track.field.name,
                field))
            return &track;
    }
    return nullptr;
}

const std::vector<Mark>& TimelineEditState::marks()
{
    catchUp();
    return m_marks;
}

TimelinePreview& TimelineEditState::preview()
{
    catchUp();
    m_preview.setTimeline(m_game, m_timeline);
    m_preview.seek(time);
    return m_preview;
}

double TimelineEditState::snapped(double seconds, bool free)
{
    const double fps = timeline().fps;
    return roundedTime(free || !snaps ? seconds : std::round(seconds * fps) / fps);
}

void TimelineEditState::seek(double seconds, bool free)
{
    time = std::min(snapped(seconds, free), timeline().seconds);
}

const KeyText* TimelineEditState::find(const KeyRef& key) const
{
    const TrackText* track = key.element < contents().elements.size()
                                 ? contents().elements[key.element]->track(key.track)
                                 : nullptr;
    return track ? track->keyAt(key.at) : nullptr;
}

void TimelineEditState::chooseKeys(KeyRefs wanted)
{
    std::erase_if(wanted, [this](const KeyRef& key) { return !find(key); });
    const bool keeps =
        chosen && (wanted.empty() || std::ranges::count(wanted, *chosen, &KeyRef::element) > 0);
    if (!keeps)
        choose(wanted.empty() ? std::nullopt : std::optional(wanted.begin()->element));
    keys = std::move(wanted);
}

void TimelineEditState::choose(std::optional<std::size_t> element, std::string track)
{
    chosen = element;
    m_others.clear();
    chosenTrack = std::move(track);
    keys.clear();
    mark.reset();
}

void TimelineEditState::toggle(std::size_t element)
{
    std::set all = selected();
    if (all.erase(element) > 0)
        return chooseAll(all);
    choose(element);
    m_others = std::move(all);
}

void TimelineEditState::chooseAll(const std::set<std::size_t>& elements)
{
    choose(elements.empty() ? std::nullopt : std::optional(*elements.rbegin()));
    m_others = elements;
}

std::set<std::size_t> TimelineEditState::selected() const
{
    std::set all = m_others;
    if (chosen)
        all.insert(*chosen);
    return all;
}

void TimelineEditState::setFlag(const std::set<std::size_t>& elements, const std::string& key, bool on)
{
    const auto next = std::make_shared<TimelineContents>(*m_committed);
    for (const std::size_t index : elements)
        next->editElement(index, [&](JsonText& json) { on ? json.set({key}, "true") : json.remove({key}); });
    show(next->elements == m_committed->elements ? m_committed : next);
    commit("Set " + key);
}

void TimelineEditState::setSolo(const std::set<std::size_t>& elements, bool on)
{
    for (const std::size_t index : elements) {
        const std::string& name = contents().elements.at(index)->name;
        on ? void(m_solo.insert(name)) : void(m_solo.erase(name));
    }
    m_hasSoloChanged = true;
}

bool TimelineEditState::isShown(std::size_t index)
{
    const Element* read = element(index);
    return read && !read->isMuted &&
           (m_timeline->elements.size() == m_elements.size() ||
            std::ranges::count(m_timeline->elements, m_elements[index]) > 0);
}

void TimelineEditState::moveSelected(std::size_t before)
{
    const std::set moved = selected();
    std::vector<std::size_t> order(contents().elements.size());
    std::iota(order.begin(), order.end(), 0);
    const auto middle = order.begin() + static_cast<std::ptrdiff_t>(std::min(before, order.size()));
    const auto first = std::stable_partition(order.begin(), middle,
                                             [&](std::size_t index) { return !moved.contains(index); });
    const auto last =
        std::stable_partition(middle, order.end(), [&](std::size_t index) { return moved.contains(index); });
    change("Reorder elements", [&](TimelineContents& next) {
        std::ranges::transform(order, next.elements.begin(),
                               [this](std::size_t index) { return m_committed->elements[index]; });
    });
    std::set<std::size_t> now;
    for (auto place = first; place != last; ++place)
        now.insert(static_cast<std::size_t>(place - order.begin()));
    chooseAll(now);
}

Value TimelineEditState::valueOf(std::size_t index, const std::string& field)
{
    const Element* read = element(index);
    const std::vector steps = splitWords(field, ".");
    for (std::size_t place = 0; read && steps.size() == 2 && place < read->components.size(); ++place) {
        const Element::Component& component = read->components[place];
        if (!sameName(
                (component.ofGame ? game().components[component.type] : elementTypes()[component.type]).name,
                steps[0]))
            continue;
        if (Value value = read->fieldsAt(place, time)[steps[1]]; !value.isNothing())
            return value;
    }
    // What a sky does not set is as its level has it, so a first key changes nothing.
    if (read && read->kind == ElementKind::Sky && steps.size() == 2)
        return toValue(skyAtStartOf(game().findLevel(timeline().level), game()), game())[steps[1]];
    // What an actor does not set is as its entity has it.
    const auto type =
        read && isActor(read->kind) && steps.size() == 2 ? game().components.indexOf(steps[0]) : std::nullopt;
    if (!type)
        return {};
    const Value own = preview().componentOf(*read, *type);
    if (own.isNothing() || field != "transform.position")
        return (own.isNothing() ? game().components[*type].initial : own)[steps[1]];
    const Value& place = own["position"];
    return toValue(vectorOf(place) - preview().origin(), game());
}

void TimelineEditState::setKey(TimelineContents& contents, std::size_t index, const std::string& field,
                               const std::string& json) const
{
    const TrackText* old = contents.elements.at(index)->track(field);
    TrackText track = old ? *old : TrackText{field};
    // A key that splits a segment takes that segment's easing.
    const std::size_t next = track.firstFrom(time + 2 * instant);
    track.keys.push_back({time, json, next > 0 ? track.keys[next - 1].easing : "",
                          track.keyAt(time) ? track.keyAt(time)->tangent : ""});
    contents.setTracks(index, {track});
}

void TimelineEditState::setField(TimelineContents& contents, std::size_t index, const std::string& field,
                                 const std::string& json)
{
    const std::shared_ptr text = contents.elements.at(index);
    const bool names = field.ends_with(".file") || field.ends_with(".lookAt") ||
                       field.ends_with(".facesPath") || !canHaveKeys(field);
    if (!text->track(field) && (!autoKey || names)) {
        const std::vector steps = splitWords(field, ".");
        return contents.editElement(index, [&](JsonText& source) {
            source.set({"components", steps.at(0), steps.at(1)}, json);
        });
    }
    // A field's first key gets a second at the start, with the value that it had.
    if (const Value before = valueOf(index, field);
        !text->track(field) && time > text->start + instant && !before.isNothing())
        contents.setTracks(index, {{field, {{text->start, jsonOfValue(before)}}}});
    setKey(contents, index, field, json);
}

KeyRefs editKeys(TimelineContents& contents, const KeyRefs& keys, const std::function<bool(KeyText&)>& edit)
{
    KeyRefs now;
    for (auto key = keys.begin(); key != keys.end(); key = keys.lower_bound({key->element + 1, {}})) {
        std::vector<TrackText> tracks;
        for (const TrackText& track : contents.elements.at(key->element)->tracks) {
            TrackText next{track.name};
            std::vector<KeyText> edited;
            for (KeyText one : track.keys) {
                if (!keys.contains({key->element, track.name, one.at}))
                    next.keys.push_back(std::move(one));
                else if (edit(one))
                    edited.push_back(std::move(one));
            }
            for (KeyText& one : edited) {
                now.insert({key->element, track.name, roundedTime(one.at)});
                next.keys.push_back(std::move(one));
            }
            tracks.push_back(std::move(next));
        }
        contents.setTracks(key->element, std::move(tracks));
    }
    return now;
}

KeyRefs keysOf(const TimelineContents& contents, std::size_t element)
{
    KeyRefs keys;
    for (const TrackText& track : contents.elements.at(element)->tracks) {
        for (const KeyText& key : track.keys)
            keys.insert({element, track.name, key.at});
    }
    return keys;
}

std::pair<double, double> timesOf(const KeyRefs& keys)
{
    const auto [first, last] = std::ranges::minmax_element(keys, {}, &KeyRef::at);
    return keys.empty() ? std::pair(0.0, 0.0) : std::pair(first->at, last->at);
}

void setSpan(TimelineContents& contents, std::size_t element, double start, double end, double length)
{
    contents.editElement(element, [&](JsonText& json) {
        for (const auto& [key, at, isPlain] :
             {std::tuple("start", start, start <= 0),
              {"end", end, std::abs(end - length) < instant || end >= maxTimelineSeconds}}) {
            if (isPlain)
                json.remove({key});
            else
                json.set({key}, plainNumber(roundedTime(at)));
        }
    });
}

void shiftElement(TimelineContents& contents, std::size_t element, double seconds, double length)
{
    const std::shared_ptr text = contents.elements.at(element);
    setSpan(contents, element, text->start + seconds,
            (text->end < maxTimelineSeconds ? text->end : length) + seconds, length);
    editKeys(contents, keysOf(contents, element), [seconds](KeyText& key) {
        key.at += seconds;
        return true;
    });
}

} // namespace lapidary
