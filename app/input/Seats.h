#pragma once

#include "gameplay/pointer/PointerInput.h"
#include "input/Bindings.h"

#include <deque>
#include <functional>
#include <optional>

namespace lapidary {

/// Which device steers which player. The first has all that no other has taken.
class Seats {
public:
    struct Seat {
        Seat(const PlayerInput::Send& send, int player) : input(send, player) {}
        Seat(const Seat&) = delete;
        Seat& operator=(const Seat&) = delete;
        ~Seat() = default;

        void releaseAll()
        {
            input.releaseAll();
            pointer.releaseAll();
        }

        PlayerInput input;
        PointerInput pointer{input};
        std::optional<int> pad;
        /// For the first player, whether the keyboard, the mouse or a finger was used last.
        bool hasKeys = false;
        /// Whether the world has this player.
        bool isPresent = false;
    };

    /// The bindings must outlive it.
    Seats(const PlayerBindings& bindings, const PlayerInput::Send& send);

    [[nodiscard]] Seat& operator[](int player) { return m_seats.at(player - 1); }
    [[nodiscard]] const Seat& operator[](int player) const { return m_seats.at(player - 1); }
    [[nodiscard]] auto begin() { return m_seats.begin(); }
    [[nodiscard]] auto end() { return m_seats.end(); }

    /// Frees the devices of those who have left. Null stands for no world.
    void follow(const Snapshot* snapshot);
    void releaseAll();

    /// These say whose an input is during play. They give 0 for one that is nobody's, or that has just made
    /// somebody join.
    [[nodiscard]] int ownerOfKey(const std::string& key, bool pressed);
    [[nodiscard]] int ownerOfPad(int pad, const std::string& input, bool pressed);
    /// The player whom the next gamepad to join gets, or 0.
    [[nodiscard]] int nextToJoin() const
    {
        return vacancy([](int) { return true; });
    }
    /// 0 unless a player other than the first has it.
    [[nodiscard]] int guestWith(int pad) const;

    /// Notes what the first player has used: a gamepad, or with nothing any other device.
    void noteFirstUsing(std::optional<int> pad);
    /// Takes back the gamepads that are gone. Returns whether a player other than the first had one.
    bool dropUnplugged(const std::function<bool(int)>& isPluggedIn);

private:
    /// The first player other than the first who has no device and `accepts`, or 0. Those who are in the
    /// world already come first.
    [[nodiscard]] int vacancy(const std::function<bool(int)>& accepts) const;
    void join(int player);

    const PlayerBindings* m_bindings;
    std::deque<Seat> m_seats;
};

} // namespace lapidary
