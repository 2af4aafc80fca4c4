#include "content/timelines/TimelineFiles.h"

#include "content/FileKind.h"
#include "content/Reflect.h"
#include "content/TypesSection.h"
#include "content/timelines/TimelineChecks.h"
#include "core/Files.h"

#include <set>

namespace lapidary {

namespace {

using JsonKind = JsonValue::Kind;

constexpr std::size_t maxElementComponents = 256;

void checkColour(const ValueReader& given, const ValueType& field, const Value& value)
{
    if (isColourField(field.name) && !colourOfText(value.text()))
        given.fault(inQuotes(field.name) + " must be a colour as #rrggbb or #aarrggbb, not " +
                    value.describe());
}

Easing readEasing(const ValueReader& value)
{
    if (!value.is(JsonKind::Array))
        return {static_cast<std::uint8_t>(value.choice(Easing::names(), "easing").value_or(Easing::Linear))};
    Easing easing{Easing::Bezier};
    const std::vector numbers = value.elements(4);
    if (numbers.size() != 4)
        value.fault("a Bezier curve is four numbers: x1, y1, x2 and y2");
    for (std::size_t index = 0; index < numbers.size(); ++index)
        easing.handles.at(index) =
            index % 2 == 0 ? numbers[index].exact(0, 1, 0.5) : numbers[index].exact(-100, 100, 0.5);
    return easing;
}

Vec3 readTangent(const ValueReader& value, const ValueType& field)
{
    if (field.kind != ValueType::Kind::Vector)
        return {value.exact(-maxTangent, maxTangent, 0), 0, 0};
    const std::vector numbers = value.elements(3);
    if (numbers.size() != 3)
        value.fault("the tangent of a position is three numbers: its velocity along x, y and z");
    Vec3 tangent(0);
    for (std::size_t axis = 0; axis < numbers.size(); ++axis)
        tangent[static_cast<int>(axis)] = numbers[axis].exact(-maxTangent, maxTangent, 0);
    return tangent;
}

class ElementReader {
public:
    ElementReader(Element& element, const Game& game) : m_element(element), m_game(game) {}

    /// Returns false unless exactly one of them tells its kind.
    bool readComponents(const ValueReader& section)
    {
        const std::vector given = section.members(maxElementComponents);
        const auto kinds = elementTypes().first(elementKinds);
        // An actor may have a component of the game's with the name of another kind.
        const auto isGiven = [&](const ValueType& type) {
            return std::ranges::any_of(
                given, [&](const ValueReader& value) { return sameName(value.key(), type.name); });
        };
        auto kind = std::find_if(kinds.begin() + static_cast<int>(ElementKind::Prefab), kinds.end(), isGiven);
        kind = kind == kinds.end() ? std::ranges::find_if(kinds, isGiven) : kind;
        if (kind == kinds.end())
            return false;
        m_element.kind = static_cast<ElementKind>(kind - kinds.begin());
        m_element.components.push_back(
            {static_cast<std::size_t>(m_element.kind), false,
             m_element.kind == ElementKind::Sky ? Value::Record() : kind->initial});
        if (isFlat(m_element.kind))
            static_cast<void>(placeOf(ElementFrame::name));
        for (const ValueReader& value : given) {
            try {
                readComponent(value, m_element.components[placeOf(value.key())]);
            } catch (const Error& error) {
                value.fault(error);
            }
        }
        return true;
    }

    /// Throws Error if there is no such field.
    void readTrack(const ValueReader& list, bool isCurved)
    {
        const std::string& target = list.spelling();
        const std::size_t dot = target.find('.');
        if (dot == std::string::npos)
            throw Error(inQuotes(target) + R"( must name a component and its field, as in "frame.x")");
        KeyTrack track{placeOf(target.substr(0, dot))};
        const Element::Component& component = m_element.components[track.component];
        const ValueType& type = typeOf(component);
        track.field = type.field(target.substr(dot + 1));
        if (!canHaveKeys(type.name + '.' + track.field.name))
            throw Error(inQuotes(target) + " cannot have keys");
        track.isOfPath = isPathField(type.name + '.' + track.field.name);
        track.isCurved = isCurved && track.isOfPath;
        for (const ValueReader& entry : list.elements(maxLevelValues)) {
            const std::vector parts = entry.elements(track.isOfPath ? 4 : 3);
            if (parts.size() < 2) {
                entry.fault(
                    "a key is its time, its value, and an easing if need be, as in [1.5, 100, \"outCubic\"]");
                continue;
            }
            track.keys.push_back({parts[0].exact(0, maxTimelineSeconds, 0),
                                  readValue(parts[1], track.field, track.field.initial, m_game),
                                  parts.size() > 2 ? readEasing(parts[2]) : Easing()});
            if (parts.size() > 3)
                track.keys.back().tangent = readTangent(parts[3], track.field);
            if (!component.ofGame)
                checkColour(parts[1], track.field, track.keys.back().value);
        }
        std::ranges::stable_sort(track.keys, {}, &KeyTrack::Key::at);
        const auto twins = std::ranges::unique(
            track.keys, [](double a, double b) { return b - a < instant / 2; }, &KeyTrack::Key::at);
        if (!twins.empty())
            list.fault(inQuotes(target) + " has two keys at one time");
        track.keys.erase(twins.begin(), twins.end());
        if (!track.keys.empty())
            m_element.tracks.push_back(std::move(track));
    }

private:
    [[nodiscard]] const ValueType& typeOf(const Element::Component& component) const
    {
        return component.ofGame ? m_game.components[component.type] : elementTypes()[component.type];
    }

    /// The index of a component, which is added if need be. Throws Error if this kind of element cannot have
    /// it.
    std::size_t placeOf(const std::string& name)
    {
        std::vector<Element::Component>& all = m_element.components;
        const auto found = std::ranges::find_if(
            all, [&](const Element::Component& one) { return sameName(typeOf(one).name, name); });
        if (found != all.end())
            return found - all.begin();
        if (isActor(m_element.kind)) {
            all.push_back({m_game.components.require(name, "component"), true, Value::Record()});
            return all.size() - 1;
        }
        std::vector names{typeOf(all.front()).name};
        for (std::size_t type = elementKinds; isFlat(m_element.kind) && type < elementTypes().size();
             ++type) {
            if (sameName(names.emplace_back(elementTypes()[type].name), name)) {
                all.push_back({type, false, elementTypes()[type].initial});
                return all.size() - 1;
            }
        }
        throw Error(noSuch("component of a " + names.front() + " element called", name, names));
    }

    void readComponent(const ValueReader& given, Element::Component& component) const
    {
        const ValueType& type = typeOf(component);
        const Value all = readValue(given, type, type.initial, m_game);
        const Value written = given.value();
        for (const ValueType& field : type.parts) {
            if (written[field.name].isNothing())
                continue;
            component.fields = component.fields.with(field.name, all[field.name]);
            if (!component.ofGame)
                checkColour(given.nearest(std::array{field.name}), field, all[field.name]);
        }
    }

    Element& m_element;
    const Game& m_game;
};

/// Empty if there is none, which the checks tell of.
std::filesystem::path fileIfThere(const GameFolder& files, const std::string& name)
{
    try {
        std::error_code ignored;
        const std::filesystem::path file = name.empty() ? std::filesystem::path() : files.find(name);
        return std::filesystem::is_regular_file(file, ignored) ? std::filesystem::absolute(file)
                                                               : std::filesystem::path();
    } catch (const Error&) {
        return {};
    }
}

void checkTimes(ObjectReader& root, Timeline& timeline)
{
    for (const Timeline::Marker& marker : timeline.markers) {
        if (timeline.marker(marker.name) != &marker)
            root.optional("markers").fault("two markers are called " + inQuotes(marker.name));
    }
    std::ranges::stable_sort(timeline.cues, {}, &Timeline::Cue::at);
    std::ranges::stable_sort(timeline.loops, {}, &Timeline::Loop::from);
    double reached = 0;
    std::erase_if(timeline.loops, [&](const Timeline::Loop& loop) {
        const bool fits = loop.from >= reached && loop.to - loop.from >= 0.03 && loop.to <= timeline.seconds;
        if (!fits)
            root.optional("loops").fault(
                "the loop from " + numberText(loop.from) + " to " + numberText(loop.to) +
                " must last 0.03 seconds, end within the timeline, and overlap no other");
        reached = fits ? loop.to : reached;
        return !fits;
    });
}

void warnOfSettings(ObjectReader& root, const Timeline& timeline, Game& game)
{
    const auto warn = [&](const char* key, const std::string& cause) {
        game.warnings.push_back(errorAt(timeline.file, root.optional(key).line(), cause).asWarning());
    };
    if (!timeline.level.empty() && !game.levels.find(timeline.level))
        warn("level", noSuch("level", timeline.level, game.levels.names()));
    if (!timeline.replay.empty() && timeline.replayFile.empty())
        warn("replay", "the game's folder has no replay " + inQuotes(timeline.replay));
    for (const Timeline::Marker& marker : timeline.markers) {
        if (marker.at > timeline.seconds + instant)
            warn("markers", "the marker " + inQuotes(marker.name) + " lies past the end");
    }
    for (const Timeline::Cue& cue : timeline.cues) {
        if (cue.at > timeline.seconds + instant)
            warn("cues", "the cue " + inQuotes(cue.name) + " lies past the end");
    }
}

void readElements(const ValueReader& list, const Game& game, Timeline& timeline)
{
    std::set<std::string> names;
    for (const ValueReader& value : list.elements()) {
        std::optional element = readElement(value, game);
        if (element && !names.insert(foldCase(element->name)).second)
            value.fault("two elements are called " + inQuotes(element->name));
        else if (element)
            timeline.elements.push_back(std::make_shared<const Element>(std::move(*element)));
    }
}

/// Whatever a timeline names that is not there is a warning, and is left out when it plays.
void readTimelines(GameReading& reading)
{
    Game& game = reading.game;
    const Named<Asset>& listed = reading.timelines;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const auto timeline = std::make_shared<Timeline>();
        timeline->name = listed[index].name;
        timeline->file = pathText(listed[index].path);
        reading.files.readJson(
            listed[index], timelineFile(), reading.faults,
            [&](ObjectReader& root) {
                readTimelineSettings(root, game, *timeline);
                readElements(root["elements"], game, *timeline);
                findNamedFiles(reading.files, *timeline);
                warnOfSettings(root, *timeline, game);
            },
            true);
        game.timelines[index].timeline = timeline;
    }
    checkTimelines(reading.faults, game);
}

const Schema& elementComponentsSchema()
{
    static const Schema all = [] {
        const ValueType own =
            ValueType::of(ValueType::Kind::Record, 0, 0, {elementTypes().begin(), elementTypes().end()});
        Schema components = schema::ofType(own, own.initial);
        components.entries.push_back(
            schema::key("", schema::map({}, 0), "One of the game's components, for a prefab or an entity."));
        return components;
    }();
    return all;
}

Schema timelineSchema()
{
    using namespace schema;
    const Schema time = number(0, maxTimelineSeconds);
    Schema keyframe{.kind = Schema::Kind::List, .typeName = "keyframe", .minEntries = 2, .maxEntries = 4};
    keyframe.members = {
        time,
        {},
        either({choice(Easing::names()), list(number(), 4, 4)}),
        either({number(-maxTangent, maxTangent), list(number(-maxTangent, maxTangent), 3, 3)})};
    const Schema element = object({
        key("name", text(), "Its name, which must differ from the others'.").needed(),
        key("start", time, "When it appears, in seconds.").byDefault(0.0),
        key("end", time, "When it disappears, in seconds.").derived("the end"),
        key("curved", flag(), "Whether its position curves smoothly through its keys.").byDefault(false),
        key("muted", flag(), "Whether it is left out wherever the timeline plays.").byDefault(false),
        key("locked", flag(), "Whether the editor refuses to change it.").byDefault(false),
        key("components", link("elementComponents", elementComponentsSchema), "What it is and how it looks.")
            .needed(),
        key("keys", map(list(keyframe, 0), maxElementComponents),
            "Keyframes by `component.field`. Each is a time, a value, and optionally the easing to the next. "
            "After that, a position's may have a tangent: its velocity there."),
    });
    Schema timeline = ofType(timelineSettingsType(), timelineSettingsType().initial);
    timeline.members.push_back(
        key("elements", list(element, maxElements), "Its pictures, texts, actors, cameras and sounds."));
    return timeline;
}

} // namespace

bool canHaveKeys(std::string_view field)
{
    constexpr std::array<std::string_view, 5> fixed{"prefab.file", "entity.called", "timeline.file",
                                                    "timeline.speed", "timeline.repeats"};
    return std::ranges::find(fixed, field) == fixed.end();
}

std::optional<Element> readElement(const ValueReader& value, const Game& game)
{
    std::optional<Element> read;
    value.object([&](ObjectReader& object) {
        Element element{object.required("name").text()};
        element.line = value.line();
        element.start = object.optional("start").exact(0, maxTimelineSeconds, 0);
        element.end = object.optional("end").exact(element.start, maxTimelineSeconds, maxTimelineSeconds);
        if (element.name.find('/') != std::string::npos)
            object.fault("the name of an element cannot have a slash in it");
        element.isMuted = object.optional("muted").flag(false);
        static_cast<void>(object.optional("locked").flag(false));
        const bool isCurved = object.optional("curved").flag(false);
        ElementReader reader(element, game);
        const ValueReader keys = object.optional("keys");
        if (!reader.readComponents(object.optional("components")))
            return object.fault("an element needs one of the components text, image, rectangle, ellipse, "
                                "path, qml, timeline, "
                                "prefab, entity, camera and sound");
        for (const ValueReader& track : keys.members(maxElementComponents)) {
            try {
                reader.readTrack(track, isCurved);
            } catch (const Error& error) {
                track.fault(error);
            }
        }
        read = std::move(element);
    });
    return read;
}

void readTimelineSettings(ObjectReader& root, const Game& game, Timeline& timeline)
{
    Value::Record fields;
    for (const ValueType& field : timelineSettingsType().parts) {
        const ValueReader given = root.optional(field.name);
        checkColour(given, field,
                    fields.emplace_back(field.name, readValue(given, field, field.initial, game)).second);
    }
    KnownNames names{game};
    fromValue(Value(std::move(fields)), static_cast<TimelineSettings&>(timeline), names);
    checkTimes(root, timeline);
}

void findNamedFiles(const GameFolder& files, Timeline& timeline)
{
    timeline.replayFile = fileIfThere(files, timeline.replay);
    for (const auto& element : timeline.elements) {
        for (const std::string& name :
             element->kind == ElementKind::Image ? filesNamedBy(*element) : std::set<std::string>()) {
            if (const std::filesystem::path file =
                    timeline.images.contains(name) ? std::filesystem::path() : fileIfThere(files, name);
                !file.empty())
                timeline.images[name] = file;
        }
    }
}

const Level* levelOfTimeline(const Timeline& timeline, const Game& game)
{
    const auto index = timeline.level.empty() ? game.firstLevel : game.levels.indexOf(timeline.level);
    return index ? &game.level(*index) : nullptr;
}

Named<Asset> listTimelines(const GameFolder& files, Faults& faults, Game& game)
{
    Named<Asset> listed = files.list("timelines", {".json"}, faults);
    for (const Asset& file : listed)
        game.timelines.add({file.name, std::make_shared<const Timeline>()});
    return listed;
}

const FileKind& timelineFile()
{
    static const FileKind kind{"timeline",       "timelines",   "A cutscene or an animation.",
                               timelineSchema(), readTimelines, FileKind::Stage::Play};
    return kind;
}

} // namespace lapidary
