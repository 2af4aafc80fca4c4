#include "authoring/data/JsonForm.h"

#include "authoring/renaming/References.h"
#include "content/BlocksFile.h"
#include "content/CoreComponents.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {

namespace {

using SchemaKind = FieldSchema::Kind;

constexpr std::size_t mostEntriesShown = 64;

/// What the systems keep up as a game runs, and a file has no reason to set.
constexpr std::string_view runningFields = " position velocity fallFrom onGround swimming crouching "
                                           "sprinting stride now before  attacking points pain "
                                           "burnt calm asleep touching swing ";

bool isRowOfNumbers(const FieldSchema& schema)
{
    return schema.kind == SchemaKind::List && schema.length > 1 && !schema.entries.empty() &&
           (schema.entries[0].kind == SchemaKind::Integer || schema.entries[0].kind == SchemaKind::Number);
}

/// JSON as it is, and anything else as text.
std::string jsonFromTyping(const std::string& text)
{
    try {
        static_cast<void>(parseJson(text, {}));
        return text;
    } catch (const Error&) {
        return jsonString(text);
    }
}

FormField numbersOf(const std::string& label, const FieldSchema& schema, const JsonValue& value,
                    const SetText& set)
{
    const bool several = schema.kind == SchemaKind::List;
    const FieldSchema& one = several ? schema.entries.front() : schema;
    std::vector<double> numbers(several ? schema.length : 1, value.number);
    for (std::size_t index = 0; index < std::min(numbers.size(), value.children.size()); ++index)
        numbers[index] = value.children[index].number;
    return numbersField(label, numbers, {one.low, one.high, one.kind == SchemaKind::Integer},
                        [set, several](const std::vector<double>& given) {
                            const std::string list = jsonOfValue(Value::List(given.begin(), given.end()));
                            set(several ? list : list.substr(1, list.size() - 2));
                        });
}

} // namespace

SetText JsonForm::setter(const std::string& label, const JsonPath& path) const
{
    return [change = m_change, label, path](const std::string& json) {
        change("Set " + label, [&](JsonText& text) { text.set(path, json); });
    };
}

Deed JsonForm::remover(const std::string& label, const JsonPath& path) const
{
    if (!m_json->find(path))
        return {};
    return [change = m_change, label, path] {
        change("Remove " + label, [&](JsonText& text) { text.remove(path); });
    };
}

FormField JsonForm::plainField(const std::string& label, const FieldSchema& schema,
                               const JsonPath& path) const
{
    const JsonValue* given = m_json->find(path);
    const JsonValue value = given ? *given : parseJson(schema.plainest(), {});
    const SetText set = setter(label, path);
    if (schema.kind == SchemaKind::Flag)
        return flagField(label, value.boolean, [set](bool on) { set(on ? "true" : "false"); });
    if (schema.kind == SchemaKind::Any)
        return textField(label, given ? m_json->sourceOf(*given) : "",
                         [set](const std::string& text) { set(jsonFromTyping(text)); });
    const bool isKnown = given || !schema.fallback.empty();
    if (schema.kind != SchemaKind::Text) {
        FormField field = numbersOf(label, schema, value, set);
        // A zero would read as a value, such as a bound.
        if (!isKnown && schema.kind != SchemaKind::List)
            field.value.clear();
        return field;
    }
    const SetText setText = [set](const std::string& text) { set(jsonString(text)); };
    const std::vector choices =
        schema.choices.empty() ? namesOfSubject(subjectAt(m_sort, path, *m_game), *m_game) : schema.choices;
    const std::string shown = isKnown ? value.text : "";
    return choices.empty() ? textField(label, shown, setText) : choiceField(label, shown, choices, setText);
}

void JsonForm::add(const std::string& label, const FieldSchema& declared, const JsonPath& path, int depth)
{
    const JsonValue* given = m_json->find(path);
    const FieldSchema& schema = declared.formOf(given);
    const bool nests = schema.kind >= SchemaKind::List && !isRowOfNumbers(schema);
    FormField field = nests ? headingField(label) : plainField(label, schema, path);
    field.help = declared.description;
    field.reset = declared.required ? Deed() : remover(label, path);
    field.depth = depth;
    m_form->push_back(std::move(field));
    if (!nests)
        return;
    const bool needsSome = std::ranges::any_of(schema.members, &FieldSchema::required);
    if (!given && needsSome) {
        m_form->push_back(
            buttonField("Add", [set = setter(label, path), json = schema.plainest()] { set(json); }));
        m_form->back().depth = depth + 1;
    } else if (schema.entries.empty()) {
        addMembers(schema, path, depth + 1);
    } else {
        addEntries(schema, path, depth + 1);
    }
}

void JsonForm::addMembers(const FieldSchema& schema, const JsonPath& path, int depth, std::string_view except)
{
    // What is one line comes before what has lines under it.
    for (const bool nested : {false, true}) {
        for (const FieldSchema& member : schema.members) {
            const FieldSchema& shown = member.formOf(m_json->find(path / member.name));
            if (!isAmong(member.name, except) &&
                (shown.kind >= SchemaKind::List && !isRowOfNumbers(shown)) == nested)
                add(labelFromName(member.name), member, path / member.name, depth);
        }
    }
}

void JsonForm::addEntries(const FieldSchema& schema, const JsonPath& path, int depth)
{
    const JsonValue* given = m_json->find(path);
    const FieldSchema& entry = schema.entries.front();
    const bool isList = schema.kind == SchemaKind::List;
    const std::size_t count = given ? given->children.size() : 0;
    for (std::size_t index = 0; given && index < std::min(count, mostEntriesShown); ++index)
        add(isList ? std::to_string(index + 1) : given->children[index].key, entry,
            path / (isList ? std::to_string(index) : given->children[index].key), depth);
    if (count > mostEntriesShown)
        m_form->push_back(noteField(std::to_string(count - mostEntriesShown) + " more are in the text."));

    const SetText addNamed = [change = m_change, path, json = entry.plainest()](const std::string& key) {
        change("Add " + key, [&](JsonText& text) {
            if (!key.empty() && !text.find(path / key))
                text.set(path / key, json);
        });
    };
    const std::vector keys = namesOfSubject(subjectOfKeys(m_sort, path), *m_game);
    if (isList)
        m_form->push_back(buttonField("Add", [change = m_change, path, json = entry.plainest()] {
            change("Add an entry", [&](JsonText& text) { text.append(path, json); });
        }));
    else
        m_form->push_back(keys.empty() ? textField("Add", "", addNamed, "Type a name.")
                                       : choiceField("Add", "", keys, addNamed));
    m_form->back().depth = depth;
}

void JsonForm::addComponents(const JsonPath& path, const ComponentValues& inherited)
{
    std::vector<std::string> absent;
    for (std::size_t index = 0; index < m_game->components.size(); ++index) {
        const ValueType& type = m_game->components[index];
        if (!inherited.contains(index) && !m_json->find(path / type.name)) {
            absent.push_back(type.name);
            continue;
        }
        m_form->push_back(headingField(labelFromName(type.name), remover(type.name, path / type.name)));
        m_form->back().help = type.description;
        FieldSchema schema =
            schemaOfType(type, inherited.contains(index) ? inherited.at(index) : type.initial);
        std::erase_if(schema.members, [&](const FieldSchema& field) {
            return index < engineComponentTypes().size() && isAmong(field.name, runningFields) &&
                   !m_json->find(path / type.name / field.name);
        });
        addMembers(schema, path / type.name);
    }
    std::ranges::sort(absent);
    m_form->push_back(headingField("More"));
    m_form->push_back(
        choiceField("Add component", "", absent, [change = m_change, path](const std::string& name) {
            change("Add " + name, [&](JsonText& text) { text.set(path / name, "{}"); });
        }));
}

} // namespace lapidary
