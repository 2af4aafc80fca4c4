#pragma once

#include "content/Game.h"
#include "content/Reading.h"

namespace lapidary {

/// The keys, by their place on a US keyboard, and then the mouse's buttons and wheel.
[[nodiscard]] std::span<const std::string> keyNames();
/// A gamepad's buttons, by their place on an Xbox pad, and then the directions of its sticks and its
/// triggers.
[[nodiscard]] std::span<const std::string> padNames();

/// The actions that the engine's systems and the shell answer, with the inputs that they have at first.
[[nodiscard]] std::span<const InputAction> engineActions();
[[nodiscard]] bool isEngineAction(std::string_view name);

/// What the action `inventory` opens, as does using a block with slots or a station.
inline constexpr auto inventoryScreen = "Inventory";

/// Reads `keys`, `pad` and `touch`. What the object leaves out stays as it is.
void readInputs(ObjectReader& object, InputAction& action);

/// Adds the engine's actions, with the game's changes, and then the game's own.
void readInputActions(const ValueReader& section, Game& game);

/// The section `actions` of game.json.
[[nodiscard]] Schema actionsSchema();

} // namespace lapidary
