#include "input/Seats.h"

namespace lapidary {

Seats::Seats(const PlayerBindings& bindings, const PlayerInput::Send& send) : m_bindings(&bindings)
{
    for (int player = 1; player <= maxPlayers; ++player)
        m_seats.emplace_back(send, player);
    m_seats.front().isPresent = true;
}

void Seats::follow(const Snapshot* snapshot)
{
    for (int player = 2; player <= maxPlayers; ++player) {
        Seat& seat = (*this)[player];
        const bool isPresent = snapshot && snapshot->playerAt(player).entity != Entity{};
        if (!isPresent && seat.isPresent) {
            seat.releaseAll();
            seat.pad.reset();
            seat.hasKeys = false;
        }
        seat.isPresent = isPresent;
    }
}

void Seats::releaseAll()
{
    for (Seat& seat : m_seats) {
        if (seat.isPresent)
            seat.releaseAll();
    }
}

int Seats::vacancy(const std::function<bool(int)>& accepts) const
{
    for (const bool isPresent : {true, false}) {
        for (int player = 2; player <= std::ssize(*m_bindings); ++player) {
            if (const Seat& seat = (*this)[player];
                seat.isPresent == isPresent && !seat.pad && !seat.hasKeys && accepts(player))
                return player;
        }
    }
    return 0;
}

void Seats::join(int player)
{
    if (!(*this)[player].isPresent)
        (*this)[player].input.send({actions::join});
}

int Seats::ownerOfKey(const std::string& key, bool pressed)
{
    const auto binds = [&](int player) {
        return !(*m_bindings)[player - 1].actionsOf(Device::Keyboard, key).empty();
    };
    for (int player = 2; player <= std::ssize(*m_bindings); ++player) {
        if (!(*this)[player].hasKeys || !binds(player))
            continue;
        // The first player may have held it since before the other joined.
        for (const InputAction* action : m_bindings->front().actionsOf(Device::Keyboard, key))
            m_seats.front().input.set(action->name, "key " + key, 0);
        join(player);
        return player;
    }
    const int joiner = pressed && !binds(1) ? vacancy([&](int player) {
        return std::ranges::count((*m_bindings)[player - 1].joinKeys(), key) > 0;
    })
                                            : 0;
    if (joiner == 0)
        return 1;
    (*this)[joiner].hasKeys = true;
    join(joiner);
    return 0;
}

int Seats::guestWith(int pad) const
{
    for (int player = 2; player <= std::ssize(*m_bindings); ++player) {
        if ((*this)[player].pad == pad)
            return player;
    }
    return 0;
}

int Seats::ownerOfPad(int pad, const std::string& input, bool pressed)
{
    if (const int guest = guestWith(pad)) {
        join(guest);
        return guest;
    }
    const Seat& first = m_seats.front();
    const int joiner = nextToJoin();
    if (m_bindings->size() == 1 || first.pad == pad || (!first.pad && (!first.hasKeys || joiner == 0)))
        return 1;
    if (joiner != 0 && pressed && (input == "Start" || input == "A")) {
        (*this)[joiner].pad = pad;
        join(joiner);
    }
    return 0;
}

void Seats::noteFirstUsing(std::optional<int> pad)
{
    Seat& first = m_seats.front();
    first.hasKeys = !pad;
    // With others about, a key that is touched must not cost the first player the gamepad in their hands.
    if (pad || std::ranges::count(m_seats, true, &Seat::isPresent) == 1)
        first.pad = pad;
}

bool Seats::dropUnplugged(const std::function<bool(int)>& isPluggedIn)
{
    bool hasGuestLost = false;
    for (Seat& seat : m_seats) {
        if (seat.pad && !isPluggedIn(*seat.pad)) {
            seat.pad.reset();
            hasGuestLost = hasGuestLost || seat.input.player() > 1;
        }
    }
    return hasGuestLost;
}

} // namespace lapidary
