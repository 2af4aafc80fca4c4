#pragma once

#include "core/Maths.h"

#include <functional>
#include <string>
#include <string_view>

namespace lapidary {

struct Game;
struct World;

/// Reads the rest of a console command's line. Whatever does not fit throws Error.
class CommandWords {
public:
    /// A position that may count from the player, and so is known only once the command runs.
    using Spot = std::function<Vec3(const World&)>;

    CommandWords(const Game& definitions, std::string_view line);

    [[nodiscard]] bool areLeft() const { return !m_rest.empty(); }
    std::string_view rest();
    /// A word with spaces is written in quotes. `what` names it in messages.
    std::string word(const char* what);
    double number(const char* what, double low, double high);
    /// `on` or `off`.
    bool isOn();
    /// Three numbers. One after a tilde counts from the player.
    Spot spot();
    /// Like `spot`, but with no words left it is so many blocks in front of the player.
    Spot spotOrAhead(double blocks);

    const Game& game;

private:
    void skipSpaces();

    std::string_view m_rest;
};

} // namespace lapidary
