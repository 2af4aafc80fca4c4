#pragma once

#include "content/Reflect.h"
#include "content/Textures.h"
#include "content/TypesSection.h"

namespace lapidary {

/// The members of an object that stand for the fields of a struct, to be read once all that they may name is
/// known.
template <typename T>
class FieldsReader {
public:
    explicit FieldsReader(ObjectReader& object)
    {
        forEachField<T>([&](const auto& field) { m_given.push_back(object.optional(field.name)); });
    }

    /// Changes the fields that are given.
    void read(T& into, const Game& game) const
    {
        static const ValueType type = typeOf(T());
        const Value base = toValue(into, game);
        Value::Record fields;
        for (const ValueType& field : type.parts)
            fields.emplace_back(field.name, readValue(m_given[fields.size()], field, base[field.name], game));
        KnownNames names{game};
        fromValue(fields, into, names);
    }

private:
    std::vector<ValueReader> m_given;
};

/// Reads assets/models. It comes first, as does `listPrefabs`.
void readModels(const GameFolder& files, Faults& faults, Game& game);

/// Reads recipes.json, spawns.json and particles.json, where the game has them. Its items and biomes must
/// have been read.
void readPlayFiles(const GameFolder& files, Faults& faults, TextureShelf& textures, Game& game);

} // namespace lapidary
