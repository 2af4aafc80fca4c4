#include "authoring/achievements/CriteriaForm.h"

#include "authoring/data/JsonForm.h"
#include "authoring/renaming/References.h"
#include "core/Hasher.h"
#include "core/TypedNames.h"
#include "sim/Event.h"

#include <random>

namespace lapidary {
namespace {

struct Template {
    const char* title;
    /// The key that identifies this kind of criterion. The first that is present counts.
    const char* key;
    const char* members;
};

constexpr auto templates = std::to_array<Template>({
    {"All of", "allOf", R"("allOf": [])"},
    {"Any of", "anyOf", R"("anyOf": [])"},
    {"Reach a value", "reach", R"("value": "seconds", "reach": 100)"},
    {"Collect a set", "collect", R"("on": "itemGained", "collect": [])"},
    {"Count", "count", R"("on": "blockDug", "count": 10)"},
    {"Once", "on", R"("on": "blockDug")"},
});

std::vector<std::string> eventNames()
{
    std::vector<std::string> names;
    for (const EventKind kind : eventKinds())
        names.emplace_back(kind->name);
    return names;
}

class CriteriaForm {
public:
    CriteriaForm(Fields& form, const JsonText& json, const Game& game, JsonChange change)
        : m_form(form), m_json(json), m_game(game), m_change(std::move(change))
    {
    }

    void addList(const JsonPath& list, int depth)
    {
        const JsonValue* entries = m_json.find(list);
        for (std::size_t place = 0; entries && place < entries->children.size(); ++place)
            addCriterion(list / std::to_string(place), depth);
        std::vector<std::string> titles;
        std::transform(templates.rbegin(), templates.rend(), std::back_inserter(titles),
                       std::mem_fn(&Template::title));
        const SetText append = [change = m_change, list](const std::string& title) {
            const auto* chosen = std::ranges::find(templates, title, &Template::title);
            if (chosen == templates.end())
                throw Error("there is no kind of criterion called " + inQuotes(title));
            // Profiles keep the progress of removed criteria, so no id may come again.
            const std::string id = hashText(std::random_device()()).substr(8);
            const std::string head =
                std::string_view(chosen->key).ends_with("Of") ? "{ " : R"({ "id": "c)" + id + "\", ";
            change("Add a criterion",
                   [&](JsonText& text) { text.append(list, head + chosen->members + " }"); });
        };
        m_depth = depth;
        add(choiceField(depth == 0 ? "Add a criterion" : "Add to it", "", titles, append));
    }

private:
    [[nodiscard]] std::string textAt(const JsonPath& path) const
    {
        const JsonValue* value = m_json.find(path);
        return !value ? "" : value->kind == JsonValue::Kind::String ? value->text : m_json.sourceOf(*value);
    }

    /// Takes these values away, where they are there.
    [[nodiscard]] Callback remover(const std::string& label, std::vector<JsonPath> paths) const
    {
        std::erase_if(paths, [this](const JsonPath& path) { return !m_json.find(path); });
        if (paths.empty())
            return {};
        return [change = m_change, label, paths] {
            change("Remove " + label, [&](JsonText& text) {
                for (const JsonPath& path : paths)
                    text.remove(path);
            });
        };
    }

    void add(FormField field, Callback reset = {})
    {
        field.depth = m_depth;
        if (reset)
            field.reset = std::move(reset);
        m_form.push_back(std::move(field));
    }

    /// Adds a text field, or a choice if there are any to choose from.
    void addText(const std::string& label, const JsonPath& path, const std::vector<std::string>& choices,
                 const std::string& help, bool optional = true)
    {
        const SetText set = [change = m_change, label, path](const std::string& given) {
            change("Set " + label, [&](JsonText& text) {
                if (!given.empty())
                    text.set(path, jsonString(given));
                else if (text.find(path))
                    text.remove(path);
            });
        };
        add(choices.empty() ? textField(label, textAt(path), set, help)
                            : choiceField(label, textAt(path), choices, set, help),
            optional ? remover(label, {path}) : Callback());
    }

    void addNumber(const std::string& label, const JsonPath& path, NumberRange range)
    {
        add(numberField(
            label, m_json.find(path)->number, range, [change = m_change, label, path](double number) {
                change("Set " + label, [&](JsonText& text) { text.set(path, plainNumber(number)); });
            }));
    }

    [[nodiscard]] const EventType* eventAt(const JsonPath& filter) const
    {
        return findEventType(textAt(filter / "on"));
    }

    [[nodiscard]] std::vector<std::string> subjectsOf(const EventType* event) const
    {
        return event ? namesOfSubject(event->noun(), m_game) : std::vector<std::string>();
    }

    void addOccasion(const std::string& label, const JsonPath& path, bool optional, bool narrows)
    {
        const EventType* event = eventAt(path);
        const SetText choose = [change = m_change, path,
                                noun = std::string(event ? event->noun() : "")](const std::string& name) {
            change("Set the event", [&](JsonText& text) {
                text.set(path / "on", jsonString(name));
                if (noun == eventKindNamed(name)->noun())
                    return;
                if (text.find(path / "of"))
                    text.remove(path / "of");
                if (text.find(path / "collect") && !text.find(path / "member"))
                    text.set(path / "collect", "[]");
            });
        };
        Callback reset = path.back() == "after" ? remover(label, {path})
                                                : remover(label, {path / "on", path / "of", path / "when"});
        add(choiceField(label, textAt(path / "on"), eventNames(), choose, event ? event->description : ""),
            optional ? std::move(reset) : Callback());
        if (!event)
            return;
        if (event->subject != EventSubject::None && (narrows || m_json.find(path / "of")))
            addText("Of", path / "of", subjectsOf(event), "Only this one counts. Without it, any does.");
        std::vector fields = namesOfTyped(event->fields);
        for (std::string& field : fields)
            field.insert(0, "event.");
        addText("Only when", path / "when", {},
                "An expression, which knows the variables, player" +
                    (fields.empty() ? "" : ", " + joined(fields, ", ")) + '.');
    }

    void addSet(const JsonPath& path)
    {
        const JsonPath set = path / "collect";
        std::vector choices =
            m_json.find(path / "member") ? std::vector<std::string>() : subjectsOf(eventAt(path));
        const std::size_t count = m_json.find(set)->children.size();
        for (std::size_t place = 0; place < count; ++place)
            addText("Member " + std::to_string(place + 1), set / std::to_string(place), choices, {});
        for (std::size_t place = 0; place < count; ++place)
            std::erase(choices, textAt(set / std::to_string(place)));
        const SetText append = [change = m_change, set](const std::string& name) {
            if (!name.empty())
                change("Add " + name, [&](JsonText& text) { text.append(set, jsonString(name)); });
        };
        add(choices.empty() ? textField("Add a member", "", append)
                            : choiceField("Add a member", "", choices, append));
        addText("Told by", path / "member", {},
                "An expression that names the member. Without one, it is what the event is of.");
    }

    void addValue(const JsonPath& path)
    {
        std::vector<std::string> numbers{"seconds"};
        for (const Variable& variable : m_game.variables) {
            if (variable.kind == ValueType::Kind::Integer || variable.kind == ValueType::Kind::Number)
                numbers.push_back(variable.name);
        }
        addText("Variable", path / "value", numbers, {}, false);
        if (std::ranges::find(numbers, m_form.back().value) == numbers.end())
            m_form.back().value.clear();
        addText("Expression", path / "value", {}, "What is measured.", false);
        addNumber("At least", path / "reach", {0.001, 1e15});
    }

    void addLimit(const JsonPath& path, bool needsStart)
    {
        const bool limited = m_json.find(path / "within") != nullptr;
        const Callback lift = remover("the time limit", {path / "within", path / "after"});
        add(flagField("Time limit", limited, [change = m_change, path, needsStart, lift](bool on) {
            if (!on)
                return lift ? lift() : void();
            change("Add a time limit", [&](JsonText& text) {
                text.set(path / "within", "60");
                if (needsStart)
                    text.set(path / "after", R"({ "on": "start" })");
            });
        }));
        if (!limited)
            return;
        addNumber("Seconds", path / "within", {0.1, 1e6});
        addOccasion("From", path / "after", !needsStart, true);
    }

    void addCriterion(const JsonPath& path, int depth)
    {
        const auto* form = std::find_if(templates.begin(), templates.end() - 1,
                                        [&](const Template& one) { return m_json.find(path / one.key); });
        const std::string_view key = form->key;
        m_depth = depth;
        add(headingField(form->title, remover("a criterion", {path})));
        m_depth = depth + 1;
        addText("Label", path / "label", {}, "What the page of details says of it.");
        if (key.ends_with("Of"))
            return addList(path / form->key, depth + 1);
        if (key == "reach")
            addValue(path);
        addOccasion(key == "reach" ? "Only at" : "Event", path, key == "reach", key != "collect");
        if (key == "collect")
            addSet(path);
        if (key == "count") {
            addNumber("Times", path / "count", {1, 1e9, true});
            addText("Each counts", path / "amount", {},
                    "An expression, such as event.count. Without one, each event counts once.");
        }
        addLimit(path, key == "reach" || key == "on");
    }

    Fields& m_form;
    const JsonText& m_json;
    const Game& m_game;
    JsonChange m_change;
    int m_depth = 0;
};

} // namespace

void addCriteriaFields(Fields& form, const JsonText& json, const JsonPath& list, const Game& game,
                       const JsonChange& change)
{
    CriteriaForm(form, json, game, change).addList(list, 0);
}

} // namespace lapidary
