#pragma once

#include "sim/Snapshot.h"

#include <QString>

namespace lapidary {

/// A game's text in the present language.
[[nodiscard]] QString translated(const std::string& text);

class AchievementTexts;

/// A game's names as Qt strings in the present language, converted once so that a projection allocates
/// nothing.
class GameNames {
public:
    struct Item {
        QString name;
        QString label;
        /// An image URL.
        QString icon;
    };

    explicit GameNames(const Game& game);

    [[nodiscard]] static Item describe(const ItemType& item);

    /// A stamp that is different for each GameNames.
    [[nodiscard]] Epoch stamp() const { return m_stamp; }

    [[nodiscard]] const QString& title() const { return m_title; }
    /// All empty for none.
    [[nodiscard]] const Item& item(ItemId item) const { return m_items[static_cast<std::size_t>(item)]; }

    [[nodiscard]] const AchievementTexts& achievements() const { return *m_achievements; }

    /// The name under which the program provides the icons.
    static constexpr auto iconProvider = "items";

private:
    Epoch m_stamp = freshEpoch();
    QString m_title;
    std::vector<Item> m_items;
    std::shared_ptr<const AchievementTexts> m_achievements;
};

/// What the program, rather than the game, has to tell the screens.
struct ViewState {
    struct Cursor {
        /// In the coordinates of the screens.
        Vec2 point{0};
        bool isSteered = false;
    };

    /// How much of the ground nearest the player has loaded, from 0 to 1.
    double loaded = 0;
    /// Whether the player has yet to click into the view to steer with the mouse.
    bool awaitingClick = false;
    bool fromAbove = false;
    /// Whether the tools show a past tick, which takes no actions.
    bool isPast = false;
    /// How far the transition between two levels covers the view, from 0 to 1.
    double curtain = 0;
    Transition transition = Transition::None;
    double framesPerSecond = 0;
    double frameMs = 0;
    double tickMs = 0;
    int triangles = 0;
    int batches = 0;
    /// By player.
    std::array<Cursor, maxPlayers> pointers{};
};

/// All that facets are projected from. What it points to is immutable.
struct FacetInput {
    const Snapshot* snapshot = nullptr;
    const GameNames* names = nullptr;
    const ViewState* view = nullptr;
    /// The number of the player that the facet is for.
    int player = 1;
};

} // namespace lapidary
