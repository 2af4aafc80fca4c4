#pragma once

#include "core/Hasher.h"

#include <optional>
#include <string_view>

namespace lapidary {

struct Game;

/// The lists of a game whose entries fields and saves know by name.
enum class Catalog : std::uint8_t {
    None,
    Prefab,
    Model,
    Biome,
    Sprite,
    Pattern,
    Sound,
    Level,
    /// Every block is an item too.
    Item,
    Variable,
    Component,
    Phase,
    Timeline,
    Achievement,
    /// Of a dialogue.
    Node,
    Structure
};

/// An entry of one of those, or none. Files, rules and saves know it by its name.
template <Catalog Of>
struct Ref {
    static constexpr Catalog catalog = Of;

    /// One more than its index.
    std::uint32_t number = 0;

    explicit operator bool() const { return number != 0; }
    [[nodiscard]] std::size_t index() const { return number - 1; }
    void hashInto(Hasher& hasher) const { hasher.add(number); }
    bool operator==(const Ref&) const = default;
};

using PrefabRef = Ref<Catalog::Prefab>;
using SpriteRef = Ref<Catalog::Sprite>;
using PatternRef = Ref<Catalog::Pattern>;
using SoundRef = Ref<Catalog::Sound>;

/// The `number` of the entry with a name in any letter case. Throws Error, with the nearest name, if there is
/// none.
[[nodiscard]] std::uint32_t numberIn(Catalog catalog, std::string_view name, const Game& game);
[[nodiscard]] std::string nameIn(Catalog catalog, std::uint32_t number, const Game& game);
[[nodiscard]] std::span<const std::string> namesIn(Catalog catalog, const Game& game);
/// The game's own spelling of a name, or null if it has no such entry.
[[nodiscard]] const std::string* findIn(Catalog catalog, std::string_view name, const Game& game);
/// Such as `prefab`.
[[nodiscard]] const char* nounOf(Catalog catalog);

} // namespace lapidary
