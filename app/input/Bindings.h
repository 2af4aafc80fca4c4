#pragma once

#include "content/Game.h"
#include "facets/shell/Devices.h"
#include "platform/SettingsFile.h"

namespace lapidary {

enum class Device : std::uint8_t { Keyboard, Gamepad, Touch };

/// The input bindings of a game's actions for one player: the game's defaults with that player's changes.
class Bindings {
public:
    Bindings() = default;
    Bindings(const Game& game, const Rebindings& changes, int player = 1);

    /// The enabled actions, in the game's order.
    [[nodiscard]] const Named<InputAction>& actions() const { return m_actions; }
    [[nodiscard]] std::vector<const InputAction*> actionsOf(Device device, const std::string& input) const;

    /// Makes an input the action's only one on its device. An action that had it, and would be left with
    /// none, gets the one that this had. For touch, it shows or hides the action's button.
    void rebind(const std::string& action, Device device, const std::string& input, Rebindings& changes);

    [[nodiscard]] std::vector<InputBindings::Values> rows() const;
    /// The keys by which this player joins: Enter and all their own. There are none if they have no keys.
    [[nodiscard]] std::vector<std::string> joinKeys() const;
    /// The button prompt of each action, including those of the menus.
    [[nodiscard]] std::map<QString, InputPrompt::Values> prompts(Device device) const;

private:
    /// What the settings file calls an action's bindings.
    [[nodiscard]] std::string keyOf(const InputAction& action) const;

    Named<InputAction> m_actions;
    int m_player = 1;
};

/// Those of each player that a game can have, from the first.
using PlayerBindings = std::vector<Bindings>;

[[nodiscard]] PlayerBindings bindingsOfPlayers(const Game& game, const Rebindings& changes);

} // namespace lapidary
