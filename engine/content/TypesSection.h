#pragma once

#include "content/Game.h"
#include "content/Reading.h"

/// What a game declares with types of its own. Its items must have been read.

namespace lapidary {

/// The word by which game.json declares a type, such as `integer`.
[[nodiscard]] std::string typeNameOf(const ValueType& type);

void readVariables(const ValueReader& section, Game& game);
/// Adds the engine's components, and then the game's.
void readComponents(const ValueReader& section, Game& game);

/// What a file gives for a value of this type. What it leaves out, or gets wrong, is taken from `base`.
[[nodiscard]] Value readValue(const ValueReader& given, const ValueType& type, const Value& base,
                              const Game& game);

[[nodiscard]] bool holdsEntity(const ValueType& type);

/// Adds the Lua expression that a value holds to the game's, and returns its index.
std::size_t readExpression(const ValueReader& value, Game& game);

/// The names that an expression knows besides the variables, which no variable may therefore have.
[[nodiscard]] std::span<const std::string> expressionNames();

/// The sections `variables` and `components` of game.json.
[[nodiscard]] Schema variablesSchema();
[[nodiscard]] Schema ownComponentsSchema();

} // namespace lapidary
