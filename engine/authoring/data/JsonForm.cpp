#include "authoring/data/JsonForm.h"

#include "authoring/exchange/AssetMaking.h"
#include "authoring/renaming/References.h"
#include "content/BlocksFile.h"
#include "content/CoreComponents.h"
#include "content/EntityFiles.h"
#include "content/Looks.h"
#include "content/MapLevel.h"
#include "content/Reading.h"
#include "content/Screens.h"
#include "formats/JsonView.h"
#include "formats/tiled/JsonVocabulary.h"
#include "voxel/StandardShapes.h"

namespace lapidary {

namespace {

using SchemaKind = Schema::Kind;

constexpr std::size_t maxEntriesShown = 64;

/// The fields that systems maintain at run time, and that a file has no reason to set.
constexpr std::string_view runningFields =
    " position velocity fallFrom onGround swimming crouching "
    "sprinting stride now before  attacking points pain "
    "burnt calm asleep touching swing climbing jumping airJumpsUsed coyoteLeft bufferLeft dropLeft backwards "
    "arrived waitLeft travelled safe next sunk rotation travel made anchor rest throttle steer brake ";

bool isRowOfNumbers(const Schema& schema)
{
    return schema.kind == SchemaKind::List && schema.minEntries > 1 && !schema.entries.empty() &&
           (schema.entries[0].kind == SchemaKind::Integer || schema.entries[0].kind == SchemaKind::Number);
}

/// What was typed as JSON: unchanged if it is JSON already, and else as a string.
std::string jsonFromTyping(const std::string& text)
{
    try {
        static_cast<void>(parseJson(text, {}));
        return text;
    } catch (const Error&) {
        return jsonString(text);
    }
}

FormField numbersOf(const std::string& label, const Schema& schema, const JsonValue& value,
                    const SetText& set)
{
    const bool several = schema.kind == SchemaKind::List;
    const Schema& one = several ? schema.entries.front() : schema;
    std::vector<double> numbers(several ? schema.minEntries : 1, value.number);
    for (std::size_t index = 0; index < std::min(numbers.size(), value.children.size()); ++index)
        numbers[index] = value.children[index].number;
    return numbersField(label, numbers, {one.low, one.high, one.kind == SchemaKind::Integer},
                        [set, several](const std::vector<double>& given) {
                            const std::string list = jsonOfValue(Value::List(given.begin(), given.end()));
                            set(several ? list : list.substr(1, list.size() - 2));
                        });
}

std::vector<std::string> screenNamesOf(const Game& game)
{
    std::set<std::string> names(game.screens.names().begin(), game.screens.names().end());
    for (const std::string& path : shellScreenPaths())
        names.insert(path.substr(path.find('/') + 1));
    return {names.begin(), names.end()};
}

/// Leaves out the fields that a kind of joint does not use, unless they are given, and shows its limits as a
/// pair.
void fitToJointKind(Schema& fields, const std::string& kind, const JsonValue* given)
{
    static const std::map<std::string, std::string> unused{
        {"fixed", " axis limits motor toAt length stiffness damping thickness color "},
        {"point", " motor toAt length stiffness damping thickness color "},
        {"hinge", " toAt length thickness color "},
        {"slider", " toAt length thickness color "},
        {"spring", " axis collides "},
        {"rope", " axis collides stiffness damping "}};
    std::erase_if(fields.members, [&](const Schema& field) {
        return isAmong(field.name, unused.at(kind)) && !(given && childOf(*given, field.name));
    });
    if (const auto limits = std::ranges::find(fields.members, "limits", &Schema::name);
        limits != fields.members.end())
        limits->minEntries = 2;
}

/// Stands in for a joint's limits while it has none, since two zeros would read as limits that let nothing
/// move.
FormField offerLimits(const std::string& kind, const SetText& set)
{
    const char* usual = kind == "hinge"    ? "[-90, 90]"
                        : kind == "point"  ? "[-45, 45]"
                        : kind == "slider" ? "[-2, 2]"
                                           : "[0, 4]";
    return buttonField("Set limits", [set, usual] { set(usual); });
}

/// Whether it is the long form of the type of a variable or a field.
bool isTypeDeclaration(const Schema& schema)
{
    return schema.kind == SchemaKind::Object && schema.member("type") && schema.member("of");
}

/// The keys that a type has no use for and does not give, with spaces round each.
std::string unusedKeysOfType(const JsonValue& declared)
{
    const std::string type = lowerCase(JsonView(declared)["type"].text());
    std::string unused = " ";
    for (const auto& [key, types] : {std::pair("min", " integer number vector "),
                                     {"max", " integer number vector list map "},
                                     {"of", " list map "},
                                     {"fields", " record "}}) {
        if (!isAmong(type, types) && !childOf(declared, key))
            unused += key + std::string(" ");
    }
    return unused;
}

/// The named places of the level that an entity's portal leads to.
std::vector<std::string> arrivalsOf(const ComponentValues& components, const Game& game)
{
    const auto portal = components.find(game.components.indexOf("portal").value_or(game.components.size()));
    const std::optional index =
        portal == components.end() ? std::nullopt : game.levels.indexOf(portal->second["level"].text());
    const Level* level = index ? game.levelIfRead(*index) : nullptr;
    if (!level)
        return {};
    std::set<std::string> names;
    for (const Level::Placement& entity : level->entities)
        names.insert(entity.name);
    for (const MapLayer& layer :
         level->map ? std::span(level->map->map()->layers()) : std::span<const MapLayer>()) {
        for (const MapObject& object : *layer.objects)
            names.insert(object.kind() == "spawn" ? object.name() : "");
    }
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace

SetText JsonForm::setter(const std::string& label, const JsonPath& path) const
{
    return [change = m_change, label, path](const std::string& json) {
        change("Set " + label, [&](JsonText& text) { text.set(path, json); });
    };
}

Callback JsonForm::remover(const std::string& label, const JsonPath& path) const
{
    if (!m_json->find(path))
        return {};
    return [change = m_change, label, path] {
        change("Remove " + label, [&](JsonText& text) { text.remove(path); });
    };
}

FormField JsonForm::anyField(const std::string& label, const JsonPath& path) const
{
    const JsonValue* given = m_json->find(path);
    const SetText set = setter(label, path);
    const std::vector names = namesOfSubject(subjectAt(m_sort, path, *m_game), *m_game);
    if (!names.empty() && (!given || given->kind == JsonValue::Kind::String))
        return choiceField(label, given ? given->text : "", names,
                           [set](const std::string& name) { set(jsonString(name)); });
    return textField(label, given ? m_json->sourceOf(*given) : "",
                     [set](const std::string& text) { set(jsonFromTyping(text)); });
}

std::vector<std::string> JsonForm::choicesAt(const JsonPath& path) const
{
    if (m_sort == "blocks" && path.back() == "shape") {
        std::vector<std::string> shapes;
        std::ranges::transform(standardShapes(), std::back_inserter(shapes), &BlockShape::name);
        for (const JsonView own : JsonView(m_json->root())["shapes"].entries()) {
            if (std::ranges::count(shapes, own.key()) == 0)
                shapes.push_back(own.key());
        }
        return shapes;
    }
    if (m_sort == "game" && (path.back() == "opens" || (path.size() == 4 && path[2] == "screens")))
        return screenNamesOf(*m_game);
    if (path.size() == m_componentsDepth + 2 && path[m_componentsDepth] == "portal" && path.back() == "at")
        return arrivalsOf(m_components, m_context->latestGame());
    const std::optional inArt =
        path.size() >= m_componentsDepth + 2
            ? namesInArt(path[m_componentsDepth] + '.' + path[m_componentsDepth + 1], m_components, *m_game)
            : std::nullopt;
    return inArt && !m_components.empty() ? *inArt
                                          : namesOfSubject(subjectAt(m_sort, path, *m_game), *m_game);
}

FormField JsonForm::plainField(const std::string& label, const Schema& schema, const JsonPath& path,
                               const std::string& fallback) const
{
    const JsonValue* given = m_json->find(path);
    const JsonValue value =
        given ? *given : parseJson(fallback.empty() ? plainestJson(schema) : fallback, {});
    const SetText set = setter(label, path);
    if (schema.kind == SchemaKind::Flag)
        return flagField(label, value.boolean, [set](bool on) { set(on ? "true" : "false"); });
    if (schema.kind == SchemaKind::Any)
        return anyField(label, path);
    const bool isKnown = given || !fallback.empty();
    if (path.size() == m_componentsDepth + 2 && path[m_componentsDepth] == "joint" &&
        path.back() == "limits" && isRowOfNumbers(schema) && value.children.empty())
        return offerLimits(m_components.at(m_game->components.require("joint", "component"))["kind"].text(),
                           set);
    if (schema.kind != SchemaKind::Text) {
        FormField field = numbersOf(label, schema, value, set);
        // A zero would read as a value, such as a bound.
        if (!isKnown && schema.kind != SchemaKind::List)
            field.value.clear();
        return field;
    }
    const SetText setText = [set](const std::string& text) { set(jsonString(text)); };
    const std::string shown = isKnown ? value.text : "";
    if (schema.typeName == "colour")
        return colourField(label, shown, setText);
    if (const std::string subject = subjectAt(m_sort, path, *m_game);
        schema.choices.empty() && isAssetSubject(subject))
        return assetField(*m_context, label, subject, shown, setText);
    const std::vector choices = schema.choices.empty() ? choicesAt(path) : schema.choices;
    return choices.empty() ? textField(label, shown, setText) : choiceField(label, shown, choices, setText);
}

std::string JsonForm::defaultOf(const Schema& object, const Schema& member, const JsonPath& path) const
{
    if (!member.sameAs.empty()) {
        const JsonValue* other = m_json->find(path / member.sameAs);
        return other ? std::string(m_json->sourceOf(*other))
                     : defaultOf(object, *object.member(member.sameAs), path);
    }
    JsonValue absent;
    absent.key = path.empty() ? "" : path.back();
    const JsonValue* owner = m_json->find(path);
    const Value value = member.defaultIn(owner ? *owner : absent);
    return value.isNothing() ? "" : jsonOfValue(value);
}

void JsonForm::offerOtherForms(const std::string& label, const Schema& declared, const JsonPath& path,
                               int depth)
{
    const JsonValue* given = m_json->find(path);
    const std::string name = jsonString(given ? given->text : "");
    for (const Schema& other : declared.resolved().others) {
        if (isTypeDeclaration(other)) {
            const std::string json = R"({ "type": )" + (given ? name : R"("integer")") + " }";
            m_form->push_back(buttonField("More: first value, range, list…",
                                          [set = setter(label, path), json] { set(json); }));
            m_form->back().depth = depth;
        }
        const bool isList = other.kind == SchemaKind::List;
        if ((!isList && !other.member("side")) || declared.typeName == "colour")
            continue;
        const bool keepsName = isList && given && other.entries.front().kind == SchemaKind::Text;
        const std::string json = !isList     ? R"({ "side": )" + name + " }"
                                 : keepsName ? '[' + name + ']'
                                             : "[]";
        m_form->push_back(buttonField(isList ? "Use a list" : "Use one for each side",
                                      [set = setter(label, path), json] { set(json); }));
        m_form->back().depth = depth;
    }
}

void JsonForm::add(const std::string& label, const Schema& declared, const JsonPath& path, int depth,
                   const std::string& fallback)
{
    const JsonValue* given = m_json->find(path);
    const Schema& schema = shownForm(declared, given);
    const bool nests = schema.kind >= SchemaKind::List && !isRowOfNumbers(schema);
    FormField field = nests ? headingField(label) : plainField(label, schema, path, fallback);
    field.help = declared.description;
    field.reset = declared.required ? Callback() : remover(label, path);
    field.depth = depth;
    m_form->push_back(std::move(field));
    if (schema.kind == SchemaKind::Text)
        offerOtherForms(label, declared, path, depth + 1);
    if (!nests)
        return;
    const bool needsSome = std::ranges::any_of(schema.members, &Schema::required);
    if (!given && needsSome) {
        m_form->push_back(
            buttonField("Add", [set = setter(label, path), json = plainestJson(schema)] { set(json); }));
        m_form->back().depth = depth + 1;
    } else if (isTypeDeclaration(schema)) {
        addMembers(schema, path, depth + 1, unusedKeysOfType(*given));
    } else if (schema.entries.empty()) {
        addMembers(schema, path, depth + 1);
    } else {
        addEntries(schema, path, depth + 1);
    }
}

void JsonForm::addMembers(const Schema& schema, const JsonPath& path, int depth, std::string_view except)
{
    // Simple fields come before nested ones. The schema alone decides, so no row moves when a value changes
    // its form.
    const auto nests = [](const Schema& form) {
        return form.kind >= SchemaKind::List && !isRowOfNumbers(form);
    };
    // Under the heading of a component, a nested field must not look like the next component.
    const int nestedDepth = depth + (!m_components.empty() && path.size() == m_componentsDepth + 1 ? 1 : 0);
    for (const bool nested : {false, true}) {
        for (const Schema& member : schema.members) {
            const bool mayNest = member.kind == SchemaKind::Text
                                     ? nestedDepth > depth && std::ranges::any_of(member.others, nests)
                                     : nests(shownForm(member, nullptr));
            if (member.kind != SchemaKind::Null && !isAmong(member.name, except) && mayNest == nested)
                add(labelFromName(member.name), member, path / member.name, nested ? nestedDepth : depth,
                    defaultOf(schema, member, path));
        }
    }
}

void JsonForm::addEntries(const Schema& schema, const JsonPath& path, int depth)
{
    const JsonValue* given = m_json->find(path);
    const Schema& entry = schema.entries.front();
    const bool isList = schema.kind == SchemaKind::List;
    const std::size_t count = given ? given->children.size() : 0;
    for (std::size_t index = 0; given && index < std::min(count, maxEntriesShown); ++index)
        add(isList ? std::to_string(index + 1) : given->children[index].key, entry,
            path / (isList ? std::to_string(index) : given->children[index].key), depth);
    if (count > maxEntriesShown)
        m_form->push_back(noteField(std::to_string(count - maxEntriesShown) + " more are in the text."));

    const SetText addNamed = [change = m_change, path, json = plainestJson(entry)](const std::string& key) {
        change("Add " + key, [&](JsonText& text) {
            if (!key.empty() && !text.find(path / key))
                text.set(path / key, json);
        });
    };
    const std::vector keys = namesOfSubject(subjectOfKeys(m_sort, path), *m_game);
    // A new point starts where the last one is.
    const std::string fresh = given && count > 0 && isRowOfNumbers(entry)
                                  ? std::string(m_json->sourceOf(given->children.back()))
                                  : plainestJson(entry);
    if (isList)
        m_form->push_back(buttonField("Add", [change = m_change, path, json = fresh] {
            change("Add an entry", [&](JsonText& text) { text.append(path, json); });
        }));
    else
        m_form->push_back(keys.empty() ? textField("Add", "", addNamed, "Type a name.")
                                       : choiceField("Add", "", keys, addNamed));
    m_form->back().depth = depth;
}

void JsonForm::addComponents(const JsonPath& path, const ComponentValues& inherited)
{
    Faults ignored;
    m_components = inherited;
    m_componentsDepth = path.size();
    readComponentValues(ValueReader(m_json->find(path), m_sort, ignored), *m_game, m_components);
    std::vector<std::string> absent;
    for (std::size_t index = 0; index < m_game->components.size(); ++index) {
        const ValueType& type = m_game->components[index];
        if (!inherited.contains(index) && !m_json->find(path / type.name)) {
            if (!type.name.starts_with('#'))
                absent.push_back(type.name);
            continue;
        }
        m_form->push_back(headingField(labelFromName(type.name), remover(type.name, path / type.name)));
        m_form->back().help = type.description;
        Schema fields = schema::ofType(type, inherited.contains(index) ? inherited.at(index) : type.initial);
        std::erase_if(fields.members, [&](const Schema& field) {
            return index < engineComponentTypes().size() && isAmong(field.name, runningFields) &&
                   !m_json->find(path / type.name / field.name);
        });
        if (index < engineComponentTypes().size() && type.name == "joint")
            fitToJointKind(fields, m_components[index]["kind"].text(), m_json->find(path / type.name));
        addMembers(fields, path / type.name);
    }
    std::ranges::sort(absent);
    m_form->push_back(headingField("More"));
    m_form->push_back(
        choiceField("Add component", "", absent, [change = m_change, path](const std::string& name) {
            change("Add " + name, [&](JsonText& text) { text.set(path / name, "{}"); });
        }));
}

const Schema& shownForm(const Schema& declared, const JsonValue* value)
{
    static const Schema anything;
    const Schema* form = declared.formOf(value);
    return form && form->kind != Schema::Kind::Null ? *form : anything;
}

} // namespace lapidary
