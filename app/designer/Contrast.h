#pragma once

#include "theme/ThemeTokens.h"

namespace lapidary {

/// How well one text of a theme can be read on what it lies on.
struct Contrast {
    /// What WCAG 2.2 asks of ordinary text at level AA.
    static constexpr double leastRatio = 4.5;

    /// Such as `text on control`.
    std::string subject;
    /// From 1 to 21.
    double ratio = 1;
};

/// WCAG's contrast ratio. Whatever is translucent counts as over black or over white, whichever is worse.
[[nodiscard]] double contrastRatio(const QColor& text, const QColor& ground);
/// The pairs that the controls show, by colour or else by the middle of their skins. Disabled ones do not
/// count.
[[nodiscard]] std::vector<Contrast> contrastsOf(const ThemeTokens& theme);

} // namespace lapidary
