#pragma once

#include "facets/ShellDriver.h"
#include "input/Bindings.h"
#include "platform/Translator.h"
#include "shell/AwardQueue.h"
#include "shell/PickupQueue.h"
#include "shell/ToastQueue.h"
#include "sim/Event.h"

namespace lapidary {

/// Puts messages, prompts and the language into the shell's facets. The game and the designer's previews each
/// have one, so both show these alike.
class Presenter {
public:
    /// The driver must outlive it.
    explicit Presenter(ShellDriver& driver) : m_driver(&driver) {}

    /// Queues a toast, a fault, a pickup or an earned achievement. It ignores other effects.
    void present(const Effect& effect, const Game& game);
    void toast(const QString& text, bool warning = false) { m_toasts.add(text, warning); }
    /// Drops the achievements that have yet to be shown.
    void clearAwards();

    struct Changes {
        bool any = false;
        bool awardAppeared = false;
    };
    /// Lets the queued messages come and go.
    Changes advance();

    void showLanguage(const Translator& translator);
    /// `devices` has each player's. Only `joiner` gets a prompt to join. `rebinding` is the action that waits
    /// for a new input, or empty.
    void showInput(const PlayerBindings& bindings, std::span<const Device> devices, int gamepads, int joiner,
                   const std::string& rebinding = {});
    void showBindings(const PlayerBindings& bindings);

private:
    ShellDriver* m_driver;
    ToastQueue m_toasts;
    PickupQueue m_pickups;
    AwardQueue m_awards;
};

} // namespace lapidary
