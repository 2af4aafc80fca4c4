#include "authoring/timelines/ElementAdder.h"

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
    {"Sky and weather", "sky", "", 0, 0},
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

} // namespace

void ElementAdder::askForSubject(ElementKind kind, const std::string& field)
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

void ElementAdder::addElement(ElementKind kind, const std::string& subject, const std::optional<Vec2>& at)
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
        components.push_back(R"("transform": { "position": )" + jsonOfPoint(spot) + " }");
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

void ElementAdder::addCopies(const std::string& name, const std::vector<std::string>& sources,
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

void ElementAdder::moveTo(TimelineContents& contents, std::size_t index, const Vec2& at,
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

void ElementAdder::addCommands(Panels& panels)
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
}

} // namespace lapidary
