#pragma once

#include "content/FileKind.h"
#include "content/Reflect.h"
#include "content/TypesSection.h"

namespace lapidary {

namespace schema {

/// The schema of a struct that lists its `fields()`.
template <typename T>
[[nodiscard]] Schema ofFields()
{
    const ValueType type = typeOf(T());
    return ofType(type, type.initial);
}

} // namespace schema

/// Holds the members of an object that stand for a struct's fields, to read them once all that they may name
/// is known. The object's schema must include `schema::ofFields<T>()`.
template <typename T>
class FieldsReader {
public:
    explicit FieldsReader(ObjectReader& object)
    {
        forEachField<T>([&](const auto& field) { m_given.push_back(object[field.name]); });
    }

    void read(T& into, const Game& game) const
    {
        static const ValueType type = typeOf(T());
        Value::Record fields;
        for (const ValueType& field : type.parts) {
            const ValueReader& given = m_given[fields.size()];
            const Value& usual = given.declaredDefault();
            fields.emplace_back(field.name,
                                readValue(given, field, usual.isNothing() ? field.initial : usual, game));
        }
        KnownNames names{game};
        fromValue(fields, into, names);
    }

private:
    std::vector<ValueReader> m_given;
};

/// The kind of file that is one struct with `fields()`, a `name` and a `description`. `game.files.find<const
/// T>()` gives what was read, or null if the game has no such file.
template <typename T>
[[nodiscard]] const FileKind& structFile()
{
    static const FileKind kind{T::name,
                               "",
                               T::description,
                               schema::ofFields<T>(),
                               [](GameReading& reading) {
                                   reading.readIfPresent(structFile<T>(), [&](ObjectReader& root) {
                                       T contents;
                                       FieldsReader<T>(root).read(contents, reading.game);
                                       reading.game.files.set(std::make_shared<const T>(std::move(contents)));
                                   });
                               },
                               FileKind::Stage::Play};
    return kind;
}

} // namespace lapidary
