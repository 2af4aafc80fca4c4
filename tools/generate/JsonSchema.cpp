#include "Generate.h"
#include "authoring/data/JsonOfValue.h"
#include "content/Game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lapidary {

namespace {

class JsonSchemaWriter {
public:
    QJsonObject write(const Schema& declared)
    {
        QJsonObject whole = declared.link ? reference(declared) : form(declared);
        if (!declared.others.empty()) {
            QJsonArray forms{whole};
            for (const Schema& other : declared.others)
                forms.append(write(other));
            whole = {{QStringLiteral("anyOf"), forms}};
        }
        if (!declared.description.empty())
            whole[u"description"] = QString::fromStdString(declared.description);
        if (!declared.fallback.isNothing() && declared.defaultText.empty()) {
            const QByteArray json = QByteArray::fromStdString('[' + jsonOfValue(declared.fallback) + ']');
            whole[u"default"] = QJsonDocument::fromJson(json)[0];
        }
        return whole;
    }

    /// What links lead to, by their type names.
    QJsonObject definitions;

private:
    QJsonObject reference(const Schema& declared)
    {
        const QString name = QString::fromStdString(declared.typeName);
        if (!definitions.contains(name)) {
            // It may hold itself.
            definitions.insert(name, {});
            const QJsonObject definition = write(declared.resolved());
            definitions.insert(name, definition);
        }
        return {{QStringLiteral("$ref"), QStringLiteral("#/definitions/") + name}};
    }

    QJsonObject form(const Schema& declared)
    {
        constexpr std::array types{"", "null", "boolean", "integer", "number", "string", "array", "object"};
        QJsonObject json;
        if (declared.kind != Schema::Kind::Any)
            json[u"type"] = QLatin1String(types[static_cast<std::size_t>(declared.kind)]);
        if (declared.low > -maxSafeInteger)
            json[u"minimum"] = declared.low;
        if (declared.high < maxSafeInteger)
            json[u"maximum"] = declared.high;
        if (!declared.pattern.empty())
            json[u"pattern"] = QString::fromStdString(declared.pattern);
        if (!declared.choices.empty()) {
            QJsonArray choices;
            for (const std::string& choice : declared.choices)
                choices.append(QString::fromStdString(choice));
            json[u"enum"] = choices;
        }
        if (declared.kind == Schema::Kind::List)
            addItems(declared, json);
        if (declared.kind == Schema::Kind::Object)
            addProperties(declared, json);
        return json;
    }

    void addItems(const Schema& list, QJsonObject& json)
    {
        QJsonArray places;
        for (const Schema& place : list.members)
            places.append(write(place));
        json[u"items"] = list.entries.empty() ? QJsonValue(places) : write(list.entries.front());
        if (list.minEntries > 0)
            json[u"minItems"] = static_cast<int>(list.minEntries);
        if (list.maxEntries > 0)
            json[u"maxItems"] = static_cast<int>(list.maxEntries);
    }

    void addProperties(const Schema& object, QJsonObject& json)
    {
        QJsonObject properties;
        QJsonArray required;
        for (const Schema& member : object.members) {
            properties[QString::fromStdString(member.name)] = write(member);
            if (member.required)
                required.append(QString::fromStdString(member.name));
        }
        if (!properties.isEmpty())
            json[u"properties"] = properties;
        if (!required.isEmpty())
            json[u"required"] = required;
        if (object.maxEntries > 0)
            json[u"maxProperties"] = static_cast<int>(object.maxEntries);
        json[u"additionalProperties"] =
            object.entries.empty() ? QJsonValue(false) : write(object.entries.front());
    }
};

} // namespace

std::string jsonSchemaOf(const FileKind& kind)
{
    using namespace schema;
    Schema format = key("format", integer(1, gameFormat), "The version of the file format.");
    format.required = &kind == &gameFile();
    JsonSchemaWriter writer;
    QJsonObject whole =
        writer.write(key("", kind.schema, kind.description).after({key("$schema", text(), ""), format}));
    whole[u"$schema"] = QStringLiteral("http://json-schema.org/draft-07/schema#");
    if (!writer.definitions.isEmpty())
        whole[u"definitions"] = writer.definitions;
    return QJsonDocument(whole).toJson().toStdString();
}

} // namespace lapidary
