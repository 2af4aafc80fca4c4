#pragma once

#include "authoring/document/NodeGraph.h"
#include "content/Game.h"

namespace lapidary {

/// What leads from each of a game's phases and screens to the others, as far as its files say so in plain
/// words.
struct ScreenFlow {
    struct Node {
        std::string title;
        /// The screens that it shows: those of a phase, or the one that it is.
        std::vector<std::string> screens;
        std::optional<std::size_t> phase = std::nullopt;
    };
    struct Way {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string cause;
    };

    /// `sourceOf` gives the QML of a screen or of a part, by its name; or nothing if there is none.
    ScreenFlow(const Game& game,
               const std::function<std::optional<std::string>(const std::string&)>& sourceOf);

    /// In the order of the graph's boxes.
    std::vector<Node> nodes;
    std::vector<Way> ways;
    NodeGraph graph;
};

/// The text of game.json with a screen among those of a phase. It takes the place of `replaced`, if the phase
/// has that.
[[nodiscard]] std::string withScreenInPhase(const std::string& gameJson, const Phase& phase,
                                            const std::string& screen, const std::string& replaced);
/// The same without it.
[[nodiscard]] std::string withoutScreenInPhase(const std::string& gameJson, const Phase& phase,
                                               const std::string& screen);
/// The same with a screen in place of the HUD, in each phase that steers and has that.
[[nodiscard]] std::string withScreenAsHud(std::string gameJson, const Game& game, const std::string& screen);
[[nodiscard]] bool showsScreen(const Phase& phase, const std::string& screen);

} // namespace lapidary
