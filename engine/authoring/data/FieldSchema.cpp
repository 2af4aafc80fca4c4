#include "authoring/data/FieldSchema.h"

#include "authoring/document/Forms.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Text.h"
#include "formats/JsonText.h"

#include <map>
#include <mutex>

namespace lapidary {

namespace {

using SchemaKind = FieldSchema::Kind;

class SchemaReader {
public:
    explicit SchemaReader(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    const JsonText& file(const std::string& name)
    {
        if (!m_files.contains(name))
            m_files.emplace(name, JsonText(readFile(m_folder / name, maxJsonMiB), name));
        return m_files.at(name);
    }

    void read(FieldSchema& schema, const JsonValue& value, const JsonText& in, int depth)
    {
        constexpr int deepest = 12;
        for (const JsonValue& word : depth > deepest ? std::span<const JsonValue>() : value.children) {
            if (word.key == "$ref")
                follow(schema, word.text, in, depth + 1);
            else if (word.key == "allOf" || word.key == "anyOf")
                readOptions(schema, word, in, depth + 1);
            else if (word.key == "properties")
                readMembers(schema, word, childOf(value, "required"), in, depth + 1);
            else if ((word.key == "items" || word.key == "additionalProperties") &&
                     word.kind == JsonValue::Kind::Object)
                read(schema.entries.emplace_back(), word, in, depth + 1);
            else
                readWord(schema, word, in);
        }
    }

private:
    void follow(FieldSchema& schema, const std::string& reference, const JsonText& in, int depth)
    {
        const std::size_t hash = std::min(reference.find('#'), reference.size());
        const JsonText& there = hash == 0 ? in : file(reference.substr(0, hash));
        if (const JsonValue* value = there.find(splitWords(reference.substr(hash), "#/")))
            read(schema, *value, there, depth);
    }

    void readOptions(FieldSchema& schema, const JsonValue& list, const JsonText& in, int depth)
    {
        for (const JsonValue& option : list.children)
            read(list.key == "allOf" || &option == list.children.data() ? schema
                                                                        : schema.others.emplace_back(),
                 option, in, depth);
    }

    void readMembers(FieldSchema& schema, const JsonValue& members, const JsonValue* required,
                     const JsonText& in, int depth)
    {
        schema.kind = SchemaKind::Object;
        for (const JsonValue& member : members.children) {
            if (member.key == "$schema" || member.key == "format")
                continue;
            FieldSchema& field = schema.members.emplace_back();
            read(field, member, in, depth);
            field.name = member.key;
            field.required =
                required && std::ranges::count(required->children, member.key, &JsonValue::text) > 0;
        }
    }

    static void readWord(FieldSchema& schema, const JsonValue& word, const JsonText& in)
    {
        static const std::vector types = splitWords("any boolean integer number string array object");
        if (word.key == "type" && word.kind == JsonValue::Kind::String)
            schema.kind = static_cast<SchemaKind>((std::ranges::find(types, word.text) - types.begin()) %
                                                  std::ssize(types));
        else if (word.key == "description" && schema.description.empty())
            schema.description = word.text;
        else if (word.key == "minimum" || word.key == "maximum")
            (word.key == "minimum" ? schema.low : schema.high) = word.number;
        else if (word.key == "minItems")
            schema.length = static_cast<int>(word.number);
        else if (word.key == "default")
            schema.fallback = in.sourceOf(word);
        if (word.key == "enum") {
            schema.kind = SchemaKind::Text;
            std::ranges::transform(word.children, std::back_inserter(schema.choices), &JsonValue::text);
        }
    }

    std::filesystem::path m_folder;
    std::map<std::string, JsonText> m_files;
};

bool fits(SchemaKind kind, JsonValue::Kind given)
{
    constexpr std::array kinds{SchemaKind::Any,  SchemaKind::Flag, SchemaKind::Number,
                               SchemaKind::Text, SchemaKind::List, SchemaKind::Object};
    return (kind == SchemaKind::Integer ? SchemaKind::Number : kind) ==
           kinds[static_cast<std::size_t>(given)];
}

} // namespace

const FieldSchema& FieldSchema::formOf(const JsonValue* value) const
{
    static const FieldSchema anything;
    if (!value || fits(kind, value->kind))
        return *this;
    const auto other =
        std::ranges::find_if(others, [value](const FieldSchema& one) { return fits(one.kind, value->kind); });
    return other == others.end() ? anything : *other;
}

const FieldSchema* FieldSchema::member(std::string_view wanted) const
{
    const auto found = std::ranges::find_if(
        members, [wanted](const FieldSchema& one) { return sameName(one.name, wanted); });
    return found == members.end() ? nullptr : &*found;
}

std::string FieldSchema::plainest() const
{
    std::vector<std::string> parts;
    if (!fallback.empty())
        return fallback;
    switch (kind) {
    case SchemaKind::Flag:
        return "false";
    case SchemaKind::Integer:
    case SchemaKind::Number:
        return plainNumber(std::clamp(0.0, low, high));
    case SchemaKind::List:
        parts.assign(length, entries.empty() ? "0" : entries.front().plainest());
        return '[' + joined(parts, ", ") + ']';
    case SchemaKind::Object:
        for (const FieldSchema& field : members) {
            if (field.required)
                parts.push_back(jsonString(field.name) + ": " + field.plainest());
        }
        return parts.empty() ? "{}" : "{ " + joined(parts, ", ") + " }";
    default:
        return jsonString(choices.empty() ? "" : choices.front());
    }
}

const FieldSchema& schemaOfFile(const std::filesystem::path& schemas, const std::string& name)
{
    static std::mutex mutex;
    static std::map<std::filesystem::path, FieldSchema> known;
    const std::scoped_lock lock(mutex);
    const auto [schema, isNew] = known.try_emplace(schemas / name);
    const std::string file = name + ".schema.json";
    if (std::error_code ignored; isNew && std::filesystem::exists(schemas / pathFromText(file), ignored)) {
        SchemaReader reader(schemas);
        reader.read(schema->second, reader.file(file).root(), reader.file(file), 0);
    }
    return schema->second;
}

std::string jsonOfValue(const Value& value)
{
    std::vector<std::string> parts;
    if (value.as<Value::Record>() &&
        (value.record().size() != 3 || value["x"].isNothing() || value["z"].isNothing())) {
        for (const auto& [name, field] : value.record())
            parts.push_back(jsonString(name) + ": " + jsonOfValue(field));
        return "{ " + joined(parts, ", ") + " }";
    }
    if (value.as<Value::Record>() || value.as<Value::List>()) {
        std::ranges::transform(value.as<Value::List>() ? value.list()
                                                       : Value::List{value["x"], value["y"], value["z"]},
                               std::back_inserter(parts), jsonOfValue);
        return '[' + joined(parts, ", ") + ']';
    }
    if (value.as<bool>())
        return value.flag() ? "true" : "false";
    return value.as<std::string>() ? jsonString(value.text()) : plainNumber(value.number());
}

FieldSchema schemaOfType(const ValueType& type, const Value& base)
{
    constexpr std::array kinds{SchemaKind::Flag, SchemaKind::Integer, SchemaKind::Number,
                               SchemaKind::Text, SchemaKind::Any,     SchemaKind::Text,
                               SchemaKind::List, SchemaKind::List,    SchemaKind::Object};
    FieldSchema schema{kinds[static_cast<std::size_t>(type.kind)],
                       type.name,
                       type.description,
                       type.low,
                       type.high,
                       listOf(type.choices)};
    if (type.kind == ValueType::Kind::Record) {
        for (const ValueType& part : type.parts) {
            // A file cannot name an entity.
            if (part.kind != ValueType::Kind::Entity)
                schema.members.push_back(schemaOfType(part, base[part.name]));
        }
        return schema;
    }
    schema.fallback = jsonOfValue(base);
    schema.length = type.kind == ValueType::Kind::Vector ? 3 : 0;
    if (!type.parts.empty())
        schema.entries.push_back(schemaOfType(type.parts.front(), type.parts.front().initial));
    return schema;
}

} // namespace lapidary
