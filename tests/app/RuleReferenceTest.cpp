#include "app/Reference.h"
#include "content/CoreComponents.h"
#include "content/Reflect.h"
#include "content/timelines/Timeline.h"
#include "sim/Event.h"
#include "sim/rules/Api.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using Kind = ValueType::Kind;

/// From `name:type name:type`.
std::vector<std::pair<std::string, std::string>> pairsIn(const char* text)
{
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const std::string& word : splitWords(text))
        pairs.emplace_back(word.substr(0, word.find(':')), word.substr(word.find(':') + 1));
    return pairs;
}

std::string namesOf(const char* text, const std::string& quote = {})
{
    std::string names;
    for (const auto& pair : pairsIn(text))
        names += (names.empty() ? "" : ", ") + quote + pair.first + quote;
    return names;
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

TEST(RuleReference, TheAnnotationsFollowFromTheDeclarations)
{
    std::string text = "\n-- What follows is made from the engine's declarations, by its tests.\n";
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
        for (const auto& [name, held] : pairsIn(event.fields))
            text += "---@field " + name + " " + held + "\n";
        const std::string head =
            std::string("\n---") + event.description + "\n---@param event \"" + event.name + "\"\n";
        const std::string rule = "---@param rule fun(event: " + type + ")\n";
        text += head + rule + "function on(event, rule) end\n";
        if (event.subject != EventSubject::None)
            text += head + "---@param name string\n" + rule + "function on(event, name, rule) end\n";
    }
    for (const ApiFunction& function : apiFunctions()) {
        text += std::string("\n---") + function.description + "\n";
        for (const auto& [name, kind] : pairsIn(function.parameters))
            text += "---@param " + name + (kind == "any" ? "? " : " ") + kind + "\n";
        text += *function.result == 0 ? "" : std::string("---@return ") + function.result + "\n";
        text +=
            std::string("function game.") + function.name + "(" + namesOf(function.parameters) + ") end\n";
    }
    expectGenerated("resources/lua/lapidary.lua", text, "\n-- What follows");
}

TEST(RuleReference, ThePageFollowsFromTheDeclarations)
{
    std::string text = "\n## Events\n\n| Event | Narrowed by | Fields | When |\n|---|---|---|---|\n";
    for (const EventKind kind : eventKinds()) {
        const EventType& event = *kind;
        const std::string subject = *event.noun() != 0                   ? std::string("the ") + event.noun()
                                    : event.subject == EventSubject::Any ? "its name"
                                                                         : "";
        text += std::string("| `") + event.name + "` | " + subject + " | " + namesOf(event.fields, "`") +
                " | " + event.description + " |\n";
    }
    text += "\n## Functions\n\n| Function | Gives | |\n|---|---|---|\n";
    for (const ApiFunction& function : apiFunctions()) {
        text += std::string("| `game.") + function.name + "(" + namesOf(function.parameters) + ")` | " +
                function.result + " | " + function.description + " |\n";
    }
    expectGenerated("docs/rules.md", text, "\n## Events");
}

std::string pageType(const ValueType& type)
{
    if (type.kind == Kind::List)
        return "list" +
               (type.parts.front().kind == Kind::Record ? "" : " of " + pageType(type.parts.front()) + "s");
    if (type.kind == Kind::Item || type.catalog != Catalog::None)
        return type.kind == Kind::Item ? "item" : nounOf(type.catalog);
    std::string name = luaType(type);
    std::ranges::replace(name, '|', ' ');
    return name + (type.high < 1e6 ? ", " + numberText(type.low) + " to " + numberText(type.high) : "");
}

std::string sectionOf(const std::string& heading, const ValueType& type)
{
    std::string text = "\n### " + heading + "\n\n" +
                       (type.description.empty() ? "" : type.description + "\n\n") +
                       "| Field | Type | At first | |\n|---|---|---|---|\n";
    for (const ValueType& field : type.parts) {
        const Value& first = field.initial;
        std::string initial =
            field.kind <= Kind::Number && first.number() < 1e6 ? first.describe() : first.text();
        if (field.kind == Kind::Vector && first["x"] != 0.0)
            initial = first["x"].describe() + ", " + first["y"].describe() + ", " + first["z"].describe();
        text += "| `" + field.name + "` | " + pageType(field) + " | " + initial + " | " + field.description +
                " |\n";
    }
    return text;
}

TEST(ComponentReference, ThePageFollowsFromTheDeclarations)
{
    std::string text;
    for (const ValueType& component : engineComponentTypes())
        text += sectionOf(component.name, component);
    expectGenerated("docs/entities.md", text, "\n### ");
}

TEST(TraitReference, ThePageFollowsFromTheDeclarations)
{
    expectGenerated(
        "docs/survival.md",
        sectionOf("blocks.json", typeOf(BlockTraits())) + sectionOf("items.json", typeOf(ItemTraits())) +
            sectionOf("recipes.json", typeOf(Recipe())) + sectionOf("spawns.json", typeOf(SpawnRule())) +
            sectionOf("particles.json", typeOf(Burst())),
        "\n### ");
}

TEST(TimelineReference, ThePageFollowsFromTheDeclarations)
{
    std::string text = sectionOf("The timeline", timelineSettingsType());
    for (const char* list : {"markers", "cues", "loops"})
        text += sectionOf(list, timelineSettingsType().field(list).parts.front());
    for (const ValueType& component : elementTypes())
        text += sectionOf(component.name, component);
    expectGenerated("docs/timelines.md", text, "\n### ");
}

TEST(BattleReference, ThePageFollowsFromTheDeclarations)
{
    expectGenerated("docs/bullets.md",
                    sectionOf("patterns.json", typeOf(Pattern())) +
                        sectionOf("sprites.json", typeOf(SpriteKind())),
                    "\n### ");
}

} // namespace

} // namespace lapidary::test
