#include "content/InputActions.h"

#include "content/BlocksFile.h"
#include "content/Keys.h"

namespace lapidary {
namespace {

constexpr std::size_t maxInputs = 8;

void readList(const ValueReader& list, std::span<const std::string> names, const char* what,
              std::vector<std::string>& inputs)
{
    if (list.exists())
        inputs.clear();
    for (const ValueReader& input : list.elements(maxInputs)) {
        if (const auto index = input.choice(names, what))
            inputs.push_back(names[*index]);
    }
}

void readAction(const ValueReader& value, InputAction& action)
{
    if (value.is(JsonValue::Kind::Boolean)) {
        action.enabled = value.flag(true);
        if (!action.enabled && action.name == "pause")
            value.fault("players must be able to pause, or they could not leave the game");
        return;
    }
    action.enabled = true;
    value.object([&](ObjectReader& object) {
        action.label = object["label"].text(action.label);
        readInputs(object, action);
        for (int player = 2; player <= maxPlayers; ++player)
            readList(object.optional("keys" + std::to_string(player)), keyNames(), "key",
                     action.guestKeys[player - 2]);
        if (const ValueReader screen = object["opens"]; screen.exists())
            action.opens = {screen.text(), {screen.file(), screen.line()}};
    });
}

/// Whether the player has the component that one of the engine's actions works on, or a vehicle to use.
bool isOfUse(const std::string& action, const Game& game)
{
    const auto has = [&](const char* component) {
        return game.prefabs[game.player].components.contains(game.components.require(component, "component"));
    };
    const std::size_t vehicle = game.components.require("vehicle", "component");
    if (action == "use" && vehicle < engineComponentTypes().size() &&
        std::ranges::any_of(game.prefabs,
                            [&](const Prefab& prefab) { return prefab.components.contains(vehicle); }))
        return true;
    if (action == "dig" || action == "use" || action == "pick" || action == "drop")
        return has("builder");
    if (action == "jump" || action == "crouch" || action == "sprint" || action == "toggleFlight")
        return has(playerComponent);
    return has("inventory") || !(action == "inventory" || action.starts_with("slot") ||
                                 action.ends_with("Slot") || action.ends_with("Row"));
}

/// Unbinds the inputs that the game names from the engine's actions that had them by default.
void takeFromEngine(const ValueReader& section, Game& game)
{
    std::vector<bool> declared(game.actions.size());
    for (const ValueReader& value : section.exactMembers()) {
        if (const auto index = game.actions.indexOf(value.key()))
            declared[*index] = true;
    }
    for (std::size_t taker = 0; taker < declared.size(); ++taker) {
        for (std::size_t giver = 0; declared[taker] && giver < engineActions().size(); ++giver) {
            if (declared[giver] || !game.actions[taker].enabled)
                continue;
            for (const auto inputs : {&InputAction::keys, &InputAction::pad}) {
                for (const std::string& input : game.actions[taker].*inputs)
                    std::erase(game.actions[giver].*inputs, input);
            }
            for (const std::string& input : game.actions[taker].guestKeys[0])
                std::erase(game.actions[giver].guestKeys[0], input);
        }
    }
}

/// The default of `touch`. One of the game's own actions has a button, unless only screens send it.
bool hasTouchButton(std::string_view action, bool hasInput)
{
    const auto engine = std::ranges::find_if(
        engineActions(), [action](const InputAction& one) { return sameName(one.name, action); });
    return engine == engineActions().end() ? hasInput : engine->touch;
}

Value touchByDefault(const JsonValue& action)
{
    const auto gives = [&](const char* key) {
        return memberOf(action, key) != nullptr && !memberOf(action, key)->children.empty();
    };
    return hasTouchButton(action.key, gives("keys") || gives("pad"));
}

} // namespace

std::span<const std::string> keyNames()
{
    static const std::vector<std::string> names = [] {
        std::vector all =
            splitWords("MouseLeft MouseRight MouseMiddle MouseBack MouseForward WheelUp WheelDown");
        std::ranges::transform(keyPlaces(), std::inserter(all, all.begin()), &KeyPlace::name);
        return all;
    }();
    return names;
}

std::span<const std::string> padNames()
{
    static const std::vector<std::string> names = splitWords(
        "A B X Y Back Guide Start LeftStick RightStick LeftBumper RightBumper DpadUp DpadDown DpadLeft "
        "DpadRight "
        "LeftStickLeft LeftStickRight LeftStickUp LeftStickDown RightStickLeft RightStickRight RightStickUp "
        "RightStickDown LeftTrigger RightTrigger");
    return names;
}

std::span<const InputAction> engineActions()
{
    static const std::vector<InputAction> actions = [] {
        std::vector<InputAction> all;
        const auto add = [&](const std::string& name, const std::string& keys, const char* pad,
                             bool touch = false) {
            all.push_back({name, {}, splitWords(keys), splitWords(pad), touch});
        };
        add("forward", "W Up", "LeftStickUp");
        add("back", "S Down", "LeftStickDown");
        add("left", "A Left", "LeftStickLeft");
        add("right", "D Right", "LeftStickRight");
        add("lookUp", "", "RightStickUp");
        add("lookDown", "", "RightStickDown");
        add("lookLeft", "", "RightStickLeft");
        add("lookRight", "", "RightStickRight");
        add("jump", "Space", "A", true);
        add("dig", "MouseLeft", "RightTrigger", true);
        add("use", "MouseRight", "LeftTrigger", true);
        add("crouch", "Shift", "B", true);
        add("sprint", "Ctrl", "LeftStick", true);
        add("toggleFlight", "F", "Y", true);
        add("pick", "MouseMiddle", "RightStick");
        add("inventory", "E", "X", true);
        all.back().opens = {inventoryScreen};
        add("drop", "Q", "DpadLeft");
        add("nextSlot", "WheelDown", "RightBumper");
        add("previousSlot", "WheelUp", "LeftBumper");
        add("nextRow", "Tab", "DpadDown", true);
        add("previousRow", "", "DpadUp");
        for (int slot = 1; slot <= hotbarSize; ++slot)
            add("slot" + std::to_string(slot), std::to_string(slot), "");
        add("pause", "Escape", "Start");
        // A second player at the keyboard has the keys on its right.
        for (const auto& [name, key] : {std::pair("forward", "Up"),
                                        {"back", "Down"},
                                        {"left", "Left"},
                                        {"right", "Right"},
                                        {"jump", "Enter"}})
            std::ranges::find(all, name, &InputAction::name)->guestKeys[0] = {key};
        return all;
    }();
    return actions;
}

bool isEngineAction(std::string_view name)
{
    return std::ranges::find(engineActions(), name, &InputAction::name) != engineActions().end();
}

void readInputs(ObjectReader& object, InputAction& action)
{
    readList(object.optional("keys"), keyNames(), "key", action.keys);
    readList(object.optional("pad"), padNames(), "gamepad button", action.pad);
    action.touch = object.optional("touch").flag(
        hasTouchButton(action.name, action.keys.size() + action.pad.size() > 0));
}

void readInputActions(const ValueReader& section, Game& game)
{
    // Screens send these to the engine, though no input is bound to them.
    static const std::vector<std::string> taken{"move",     "look",           "selectslot", "cycleslot",
                                                "cyclerow", "movestack",      "quickmove",  "dropstack",
                                                "craft",    "closecontainer", "aim",        "timeline"};
    for (const InputAction& action : engineActions())
        game.actions.add(action).enabled = isOfUse(action.name, game);
    for (const ValueReader& value : section.members()) {
        if (std::ranges::find(taken, value.key()) != taken.end())
            value.fault("an action cannot be called " + inQuotes(value.spelling()) +
                        ", which the engine already uses");
        else if (const auto known = game.actions.indexOf(value.key()))
            readAction(value, game.actions[*known]);
        else if (value.checkIdentifier())
            readAction(value, game.actions.add({value.spelling(), labelFromName(value.spelling())}));
    }
    if (section.is(JsonValue::Kind::Object))
        takeFromEngine(section, game);
}

Schema actionsSchema()
{
    using namespace schema;
    const Schema keys = list(choice(keyNames()).called("key"), maxInputs);
    const Schema action = object({
        key("label", text(), "The name that players see.").derived("from the name"),
        key("keys", keys, "Its keys and mouse buttons, such as `E`, `MouseRight` or `WheelUp`."),
        key("keys2", keys, "The keys of player 2, on a shared keyboard."),
        key("keys3", keys, "Those of player 3."),
        key("keys4", keys, "Those of player 4."),
        key("pad", list(choice(padNames()).called("gamepad button"), maxInputs),
            "Its gamepad buttons, such as `X` or `LeftTrigger`."),
        key("touch", flag(), "Whether it has a button on a touch screen.")
            .derived("true for one of the game's own that has an input", touchByDefault),
        key("opens", text("screen"), "A screen that it opens and closes."),
    });
    return map(either({flag(), action}), 256);
}

} // namespace lapidary
