#include "authoring/timelines/TimelineText.h"

#include "authoring/document/Forms.h"
#include "content/timelines/Timeline.h"
#include "core/Files.h"
#include "sim/World.h"

namespace lapidary {

namespace {

using JsonKind = JsonValue::Kind;

constexpr auto linearEasing = "\"linear\"";

/// Blanks and comments, with the comma among them taken out.
std::string withoutComma(std::string gap)
{
    for (std::size_t at = gap.find_first_of(",/"); at != std::string::npos;
         at = gap.find_first_of(",/", at)) {
        if (gap[at] == ',')
            return gap.erase(at, 1);
        at = gap[at + 1] == '/' ? gap.find('\n', at) : gap.find("*/", at + 2) + 2;
    }
    return gap;
}

double numberOf(const JsonText& json, const char* key, double fallback)
{
    const JsonValue* value = json.find({key});
    return value && value->kind == JsonKind::Number ? std::clamp(value->number, 0.0, maxTimelineSeconds)
                                                    : fallback;
}

std::string jsonOf(const std::vector<KeyText>& keys)
{
    std::vector<std::string> entries;
    for (const KeyText& key : keys) {
        std::vector parts{plainNumber(key.at), key.value,
                          key.easing.empty() && !key.tangent.empty() ? linearEasing : key.easing,
                          key.tangent};
        std::erase(parts, "");
        entries.push_back('[' + joined(parts, ", ") + ']');
    }
    const std::string line = '[' + joined(entries, ", ") + ']';
    return line.size() <= 80 ? line : "[\n    " + joined(entries, ",\n    ") + "\n]";
}

/// Of two at one time, the later stays.
std::vector<KeyText> inOrder(std::vector<KeyText> given)
{
    std::map<double, KeyText> byTime;
    for (KeyText& key : given)
        byTime[roundedTime(key.at)] = std::move(key);
    std::vector<KeyText> keys;
    for (auto& [at, key] : byTime)
        keys.push_back({at, std::move(key.value), std::move(key.easing), std::move(key.tangent)});
    return keys;
}

} // namespace

double roundedTime(double seconds)
{
    return std::round(std::clamp(seconds, 0.0, maxTimelineSeconds) * 1e4) / 1e4;
}

std::size_t TrackText::firstFrom(double seconds) const
{
    return std::ranges::lower_bound(keys, seconds - instant * 0.75, {}, &KeyText::at) - keys.begin();
}

const KeyText* TrackText::keyAt(double seconds) const
{
    const std::size_t index = firstFrom(seconds);
    return index < keys.size() && keys[index].at < seconds + instant * 0.75 ? &keys[index] : nullptr;
}

ElementText::ElementText(std::string before, std::string text)
    : lead(std::move(before)), source(std::move(text))
{
    const JsonText json(source, {});
    name = json.find({"name"}) ? json.find({"name"})->text : "";
    start = numberOf(json, "start", 0);
    end = std::max(start, numberOf(json, "end", maxTimelineSeconds));
    const auto isOn = [&](const char* key) {
        return json.find({key}) && json.sourceOf(*json.find({key})) == "true";
    };
    isCurved = isOn("curved");
    isMuted = isOn("muted");
    isLocked = isOn("locked");
    const JsonValue* keys = json.find({"keys"});
    for (const JsonValue& list :
         keys && keys->kind == JsonKind::Object ? keys->children : std::span<const JsonValue>()) {
        TrackText read{list.key};
        for (const JsonValue& key : list.children) {
            const std::vector<JsonValue>& parts = key.children;
            if (key.kind == JsonKind::Array && parts.size() >= 2 && parts.size() <= 4 &&
                parts[0].kind == JsonKind::Number && parts[0].number >= 0 &&
                parts[0].number <= maxTimelineSeconds)
                read.keys.push_back({parts[0].number, json.sourceOf(parts[1]),
                                     parts.size() == 3 || (parts.size() == 4 && parts[2].text != "linear")
                                         ? json.sourceOf(parts[2])
                                         : "",
                                     parts.size() == 4 ? json.sourceOf(parts[3]) : ""});
        }
        std::ranges::stable_sort(read.keys, {}, &KeyText::at);
        // A track with anything but keys in it is left alone, and is reported as a problem.
        if (keys && !read.keys.empty() && read.keys.size() == list.children.size() &&
            childOf(*keys, list.key) == &list)
            tracks.push_back(std::move(read));
    }
}

const TrackText* ElementText::track(std::string_view called) const
{
    const auto found =
        std::ranges::find_if(tracks, [called](const TrackText& one) { return sameName(one.name, called); });
    return found == tracks.end() ? nullptr : &*found;
}

TimelineContents::TimelineContents(const std::filesystem::path& path, std::string bytes)
{
    TextFile file(path, std::move(bytes));
    JsonText json(file.text(), pathText(path));
    const JsonValue* list = json.find({"elements"});
    const auto refuse = [&](const JsonValue& value, const std::string& cause) {
        throw Error(pathText(path), value.line, cause);
    };
    if (json.root().kind != JsonKind::Object)
        refuse(json.root(), "must hold an object");
    if (const JsonValue* format = json.find({"format"}); format && format->number > gameFormat)
        refuse(*format, "the file has format " + numberText(format->number) +
                            ", and this version of Lapidary reads up to " + std::to_string(gameFormat));
    if (list && (list->kind != JsonKind::Array || list->children.size() > maxElements))
        refuse(*list, "\"elements\" must be a list of at most " + std::to_string(maxElements));
    std::string tail;
    if (list) {
        const std::string& text = json.text();
        std::size_t reached = list->begin + 1;
        for (const JsonValue& element : list->children) {
            if (element.kind != JsonKind::Object)
                refuse(element, "an element must be an object");
            const std::size_t begin = text.find_last_not_of(" \t", element.begin - 1) + 1;
            elements.push_back(
                std::make_shared<const ElementText>(withoutComma(text.substr(reached, begin - reached)),
                                                    text.substr(begin, element.end - begin)));
            reached = element.end;
        }
        tail = withoutComma(text.substr(reached, list->end - 1 - reached));
        json.set({"elements"}, "[]");
    }
    head = std::make_shared<const JsonText>(std::move(json));
    original = std::make_shared<const Original>(Original{std::move(file), head, elements, std::move(tail)});
}

UnsavedFiles TimelineContents::files() const
{
    const TextFile& file = original->file;
    if (head == original->head && elements == original->elements)
        return {{file.path(), file.bytesOf(file.text())}};
    JsonText whole = *head;
    if (!whole.find({"elements"}))
        whole.set({"elements"}, "[]");
    std::string list;
    for (const auto& element : elements)
        list += (list.empty() ? "" : ",") + element->lead + element->source;
    list += original->tail.empty() && !list.empty() ? "\n    " : original->tail;
    std::string text = whole.text();
    if (text.insert(whole.find({"elements"})->begin + 1, list).size() > maxLevelMiB << 20)
        throw Error(pathText(file.path()),
                    "would be larger than the limit of " + std::to_string(maxLevelMiB) + " MiB");
    return {{file.path(), file.bytesOf(text)}};
}

void TimelineContents::editHead(const std::function<void(JsonText&)>& edit)
{
    JsonText json = *head;
    edit(json);
    if (json.text() != head->text())
        head = std::make_shared<const JsonText>(std::move(json));
}

void TimelineContents::editElement(std::size_t index, const std::function<void(JsonText&)>& edit)
{
    JsonText json(elements.at(index)->source, {});
    edit(json);
    if (json.text() != elements[index]->source)
        elements[index] = std::make_shared<const ElementText>(elements[index]->lead, json.text());
}

void TimelineContents::setTracks(std::size_t index, std::vector<TrackText> tracks)
{
    const std::shared_ptr before = elements.at(index);
    editElement(index, [&](JsonText& json) {
        for (TrackText& track : tracks) {
            const std::vector keys = inOrder(std::move(track.keys));
            const TrackText* old = before->track(track.name);
            if (const JsonValue* unread = old ? nullptr : json.find({"keys", track.name});
                unread && !unread->children.empty())
                throw Error("the keys of " + track.name +
                            " have a fault, which must first be mended in the file");
            if (!keys.empty() && !json.find({"keys"}))
                json.set({"keys"}, "{\n}");
            if (keys.empty())
                json.remove({"keys", track.name});
            else if (!old || jsonOf(old->keys) != jsonOf(keys))
                json.set({"keys", track.name}, jsonOf(keys));
        }
        if (const JsonValue* all = json.find({"keys"});
            all && all->kind == JsonKind::Object && all->children.empty())
            json.remove({"keys"});
    });
}

std::size_t TimelineContents::addElement(const std::string& source)
{
    if (elements.size() >= maxElements)
        throw Error("a timeline has at most " + std::to_string(maxElements) + " elements");
    auto element = std::make_shared<const ElementText>("\n", source);
    const std::string stem = element->name.substr(0, element->name.find_last_not_of("0123456789") + 1);
    std::string name = element->name;
    const auto hasIt = [&name](const auto& other) { return sameName(other->name, name); };
    for (int number = 2; std::ranges::any_of(elements, hasIt); ++number)
        name = stem + std::to_string(number);
    elements.push_back(std::move(element));
    editElement(elements.size() - 1, [&](JsonText& json) { json.set({"name"}, jsonString(name)); });
    return elements.size() - 1;
}

} // namespace lapidary
