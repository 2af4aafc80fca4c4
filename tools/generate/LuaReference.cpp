#include "Generate.h"
#include "content/CoreComponents.h"
#include "core/TypedNames.h"
#include "sim/Event.h"
#include "sim/rules/Api.h"
#include "sim/rules/GlobalNames.h"
#include "testing/TestControls.h"

namespace lapidary {

namespace {

using Kind = ValueType::Kind;

/// The names of a list of typed names, as Markdown code.
std::string namesOf(const char* text)
{
    std::string names;
    for (const std::string& name : namesOfTyped(text))
        names += (names.empty() ? "`" : ", `") + name + '`';
    return names;
}

std::string annotationsOf(const char* description, const char* parameters)
{
    std::string text = std::string("\n---") + description + "\n";
    for (const auto& [name, kind] : parseTypedNames(parameters))
        text += "---@param " + name + (kind == "any" ? "? " : " ") + kind + "\n";
    return text;
}

std::string luaType(const ValueType& type)
{
    static const std::vector names = splitWords("boolean integer number string Entity? string Vector");
    std::string choices;
    for (const std::string& choice : type.choices)
        choices += (choices.empty() ? "\"" : "|\"") + choice + '"';
    if (!choices.empty())
        return choices;
    if (type.kind == Kind::List)
        return luaType(type.parts.front()) + "[]";
    std::string fields;
    for (const ValueType& field : type.parts)
        fields += (fields.empty() ? "{ " : ", ") + field.name + "?: " + luaType(field);
    return type.kind == Kind::Record ? fields + " }" : names[static_cast<std::size_t>(type.kind)];
}

} // namespace

std::string luaAnnotations()
{
    std::string text = "\n-- What follows is made from the engine's declarations, by scripts/generate.\n";
    std::string entity = "\n---@class Entity\n---@field id integer What screens know it by.\n---@field name "
                         "string\n---@field prefab string\n";
    for (const ValueType& component : engineComponentTypes()) {
        text += "\n---" + component.description + "\n---@class Component." + component.name + "\n";
        for (const ValueType& field : component.parts)
            text += "---@field " + field.name + "? " + luaType(field) + " " + field.description + "\n";
        entity += "---@field " + component.name + " Component." + component.name + "\n";
    }
    text += entity + "---@field [string] any The game's own components.\n";

    for (const EventKind kind : eventKinds()) {
        const EventType& event = *kind;
        const std::string type = std::string("Event.") + event.name;
        text += "\n---@class " + type + "\n";
        for (const auto& [name, held] : parseTypedNames(event.fields))
            text += "---@field " + name + " " + held + "\n";
        const std::string head =
            std::string("\n---") + event.description + "\n---@param event \"" + event.name + "\"\n";
        const std::string rule = "---@param rule fun(event: " + type + ")\n";
        text += head + rule + "function on(event, rule) end\n";
        if (event.subject != EventSubject::None)
            text += head + "---@param name string\n" + rule + "function on(event, name, rule) end\n";
    }
    for (const ApiFunction& function : apiFunctions()) {
        text += annotationsOf(function.description, function.parameters);
        text += *function.result == 0 ? "" : std::string("---@return ") + function.result + "\n";
        text += "function " + signatureOf(function) + " end\n";
    }
    text += "\n---What a test plays with.\n---@class Test\nlocal t = {}\n";
    for (const TestControl& control : testControls()) {
        text += annotationsOf(control.description, control.parameters);
        text += "function " + signatureOf(control) + " end\n";
    }
    return text;
}

std::string rulesReference()
{
    std::string text = "\n## Events\n\n| Event | Narrowed by | Fields | When |\n|---|---|---|---|\n";
    for (const EventKind kind : eventKinds()) {
        const EventType& event = *kind;
        const std::string subject = *event.noun() != 0                   ? std::string("the ") + event.noun()
                                    : event.subject == EventSubject::Any ? "its name"
                                                                         : "";
        text += std::string("| `") + event.name + "` | " + subject + " | " + namesOf(event.fields) + " | " +
                event.description + " |\n";
    }
    text += "\n## Functions\n\n| Function | Gives | |\n|---|---|---|\n";
    for (const ApiFunction& function : apiFunctions()) {
        text +=
            "| `" + signatureOf(function) + "` | " + function.result + " | " + function.description + " |\n";
    }
    text += "\n## What Lua has, and rules lack\n\n| Names | Without them |\n|---|---|\n";
    for (const MissingName& entry : missingLuaNames()) {
        std::string advice = entry.advice;
        advice.front() = static_cast<char>(advice.front() - 'a' + 'A');
        text += "| " + namesOf(entry.names) + " | " + advice + ". |\n";
    }
    return text;
}

std::string testsReference()
{
    std::string text = "\n## What `t` can do\n\n| Function | |\n|---|---|\n";
    for (const TestControl& control : testControls())
        text += "| `" + signatureOf(control) + "` | " + control.description + " |\n";
    return text;
}

} // namespace lapidary
