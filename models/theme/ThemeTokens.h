#pragma once

#include "content/GameFolder.h"
#include "content/ThemeTokenList.h"

#include "content/Game.h"
#include "theme/Skins.h"
#include <QColor>
#include <QString>

namespace lapidary {

/// The design tokens as the shell or a game gives them, before the window and the settings have their say.
struct ThemeTokens {
    // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define LAPIDARY_COLOR(name, value, contrasting) QColor name{value};
#define LAPIDARY_NUMBER(name, value, ...) int name = value;
#define LAPIDARY_SIZE(name, value) int name = value;
    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE)
    LAPIDARY_THEME_TIMES(LAPIDARY_NUMBER)
#undef LAPIDARY_COLOR
#undef LAPIDARY_NUMBER
#undef LAPIDARY_SIZE
    // NOLINTEND(bugprone-macro-parentheses)
    QString fontFamily = QStringLiteral("Inter");
    /// The size that a pixel font was drawn for, or 0.
    int fontPixels = 0;
    Skins skins;
    /// The game's own font files.
    std::vector<std::filesystem::path> fonts;

    /// Each colour with its name.
    [[nodiscard]] std::vector<std::pair<std::string, QColor>> colours() const;
};

/// The shell's tokens, with the changes of the game's theme.json if it has one.
[[nodiscard]] ThemeTokens readTheme(const std::filesystem::path& game, const UnsavedFiles& unsaved,
                                    Faults& faults);

} // namespace lapidary
