#include "app/Reference.h"
#include "content/CoreComponents.h"
#include "content/InputActions.h"
#include "content/Reflect.h"
#include "content/timelines/Timeline.h"
#include "theme/ThemeTokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

// The schemas that follow from declarations. tests/schemas.py compares them all with `lapidary check`.

namespace lapidary::test {
namespace {

using Kind = ValueType::Kind;

QJsonObject parsed(const std::string& json)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

QJsonObject with(QJsonObject object, const std::string& key, const QJsonValue& value)
{
    object.insert(QString::fromStdString(key), value);
    return object;
}

QJsonObject objectOf(const QJsonObject& properties)
{
    return with(parsed(R"({"type": "object", "additionalProperties": false})"), "properties", properties);
}

QJsonObject oneOf(std::span<const std::string> names)
{
    QJsonArray list;
    for (const std::string& name : names)
        list.append(QString::fromStdString(name));
    return with({}, "enum", list);
}

QJsonObject schemaOf(const ValueType& type)
{
    static const std::vector names = splitWords("boolean integer number string null string");
    QJsonObject schema;
    for (const ValueType& part : type.parts)
        schema = with(schema, part.name, schemaOf(part));
    if (type.kind == Kind::Record) {
        schema = objectOf(schema);
    } else if (type.kind == Kind::Vector) {
        const QJsonObject triple =
            with(parsed(R"({"type": "array", "minItems": 3, "maxItems": 3})"), "items", schema[u"x"]);
        schema = with({}, "anyOf", QJsonArray{triple, objectOf(schema)});
    } else if (type.kind == Kind::List) {
        const QJsonObject entry =
            with({}, "anyOf", QJsonArray{schemaOf(type.parts.front()), parsed(R"({"type": "null"})")});
        schema = with(with(parsed(R"({"type": "array"})"), "items", entry), "maxItems", type.high);
    } else if (type.kind == Kind::Text && isColourField(type.name)) {
        schema = parsed(R"({"type": "string", "pattern": "^#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"})");
    } else if (!type.choices.empty()) {
        schema = oneOf(type.choices);
    } else {
        schema = with({}, "type", QString::fromStdString(names[static_cast<std::size_t>(type.kind)]));
        if (type.kind != Kind::Flag && type.high < largestExact)
            schema = with(with(schema, "minimum", type.low), "maximum", type.high);
    }
    return type.description.empty() ? schema
                                    : with(schema, "description", QString::fromStdString(type.description));
}

void expectSchema(const std::string& name, const QJsonObject& schema)
{
    const QJsonObject whole =
        with(schema, "$schema", QStringLiteral("http://json-schema.org/draft-07/schema#"));
    expectGenerated("resources/schemas/" + name + ".schema.json",
                    QJsonDocument(whole).toJson().toStdString());
}

TEST(Schemas, ThatOfTheComponentsFollowsFromTheirFields)
{
    const QJsonObject all = schemaOf(ValueType::of(Kind::Record, 0, 0, engineComponentTypes()));
    const QJsonObject vector = schemaOf(ValueType::of(Kind::Vector, -largestExact, largestExact));
    expectSchema("components",
                 with(with(all, "additionalProperties",
                           parsed(R"({"description": "One of the game's own.", "type": "object"})")),
                      "definitions", with({}, "vector", vector)));
}

TEST(Schemas, ThoseOfTheFilesOfPlayFollowFromTheirFields)
{
    const auto file = [](const std::string& name, const QJsonObject& content) {
        const QJsonObject heading = parsed(
            R"({"$schema": {"type": "string"}, "format": {"type": "integer", "minimum": 1, "maximum": 1}})");
        expectSchema(name, with(objectOf(with(heading, name, content)), "required",
                                QJsonArray{QString::fromStdString(name)}));
    };
    const auto listOf = [](const QJsonObject& entry, const char* required) {
        return with(
            parsed(R"({"type": "array"})"), "items",
            with(entry, "required",
                 QJsonArray::fromStringList(QString::fromLatin1(required).split(u' ', Qt::SkipEmptyParts))));
    };
    const auto fieldsOf = [](const auto& initial) {
        return schemaOf(typeOf(initial))[u"properties"].toObject();
    };

    file("recipes", listOf(objectOf(fieldsOf(Recipe())), "item needs"));
    file("spawns", listOf(objectOf(fieldsOf(SpawnRule())), "prefab"));
    const QJsonObject burst =
        objectOf(with(fieldsOf(Burst()), "texture",
                      parsed(R"({"description": "A name in assets/textures.", "type": "string"})")));
    file("particles", with(parsed(R"({"type": "object"})"), "additionalProperties",
                           with({}, "anyOf", QJsonArray{burst, listOf(burst, "")})));
    const auto byName = [](const QJsonObject& fields) {
        return with(parsed(R"({"type": "object"})"), "additionalProperties", objectOf(fields));
    };
    file("patterns", byName(fieldsOf(Pattern())));
    file(
        "sprites",
        byName(with(
            fieldsOf(SpriteKind()), "image",
            parsed(
                R"({"description": "A name in assets/sprites. At first it is the sprite's own.", "type": "string"})"))));
    expectSchema("block-traits", with({}, "definitions", fieldsOf(BlockTraits())));
    expectSchema("item-traits", with({}, "definitions", fieldsOf(ItemTraits())));
}

TEST(Schemas, ThatOfTimelinesFollowsFromTheirFields)
{
    const QJsonObject time = with(parsed(R"({"description": "In seconds.", "type": "number", "minimum": 0})"),
                                  "maximum", longestTimeline);
    const QJsonObject easing =
        with({}, "anyOf",
             QJsonArray{
                 oneOf(Easing::names()),
                 parsed(R"({"type": "array", "items": {"type": "number"}, "minItems": 4, "maxItems": 4})")});
    const QJsonObject key = with(
        parsed(
            R"({"description": "Its time, its value, and how it eases to the next.", "type": "array", "minItems": 2, "maxItems": 3})"),
        "items", QJsonArray{time, QJsonObject(), easing});
    QJsonObject element = parsed(R"({"name": {"type": "string"}})");
    element = with(with(element, "start", time), "end", time);
    element = with(
        element, "components",
        with(
            schemaOf(ValueType::of(Kind::Record, 0, 0, {elementTypes().begin(), elementTypes().end()})),
            "additionalProperties",
            parsed(R"({"description": "One of the game's, for a prefab or an entity.", "type": "object"})")));
    element = with(element, "keys",
                   with(parsed(R"({"description": "By component.field.", "type": "object"})"),
                        "additionalProperties", with(parsed(R"({"type": "array"})"), "items", key)));
    QJsonObject fields = schemaOf(timelineSettingsType())[u"properties"].toObject();
    fields = with(with(fields, "$schema", parsed(R"({"type": "string"})")), "format",
                  parsed(R"({"type": "integer", "minimum": 1, "maximum": 1})"));
    expectSchema("timeline",
                 objectOf(with(
                     fields, "elements",
                     with(parsed(R"({"type": "array"})"), "items",
                          with(objectOf(element), "required",
                               QJsonArray::fromStringList(QStringLiteral("name components").split(u' ')))))));
}

TEST(Schemas, ThatOfTheInputsFollowsFromTheirNames)
{
    expectSchema("inputs",
                 with({}, "definitions", with(with({}, "key", oneOf(keyNames())), "pad", oneOf(padNames()))));
}

TEST(Schemas, ThatOfTheThemeAndItsPageFollowFromTheTokens)
{
    QJsonObject tokens =
        parsed(R"({"$schema": {"type": "string"}, "format": {"type": "integer", "minimum": 1, "maximum": 1},
        "fontFamily": {"type": "string", "default": "Inter"}})");
    std::array<std::string, 3> lists;
    const auto add = [&](std::size_t list, const std::string& name, const std::string& schema,
                         const std::string& value) {
        tokens =
            with(tokens, name,
                 parsed("{" + schema + R"(, "default": )" + (list == 0 ? '"' + value + '"' : value) + "}"));
        lists[list] += (lists[list].empty() ? "`" : ", `") + name + "` " + value;
    };
#define LAPIDARY_COLOR(name, value, contrasting) add(0, #name, R"("type": "string")", value);
#define LAPIDARY_SIZE(name, value) \
    add(1, #name, R"("type": "integer", "minimum": 0, "maximum": 2000)", #value);
#define LAPIDARY_TIME(name, value, reduced) \
    add(2, #name, R"("type": "integer", "minimum": 0, "maximum": 60000)", #value);
    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE)
    LAPIDARY_THEME_TIMES(LAPIDARY_TIME)
    expectSchema("theme", objectOf(tokens));
    expectGenerated("docs/screens.md",
                    "\n| Tokens | |\n|---|---|\n| Colours | " + lists[0] +
                        " |\n| Sizes, in pixels at 1280x720 | " + lists[1] +
                        " |\n| Durations, in milliseconds | " + lists[2] +
                        " |\n| Type | `fontFamily` Inter |\n",
                    "\n| Tokens |");
}

} // namespace

} // namespace lapidary::test
