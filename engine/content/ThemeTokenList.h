#pragma once

#include <array>

namespace lapidary {

/// What a theme can give a skin.
struct SkinPart {
    const char* name;
    /// The part whose skin it takes while it has none, or an empty text.
    const char* fallback;
    const char* description;
};

inline constexpr auto skinParts = std::to_array<SkinPart>({
    {"button", "", "A `Button`."},
    {"primaryButton", "button", "A `highlighted` button."},
    {"dangerButton", "button", "A `dangerous` button."},
    {"card", "button", "A `Card`, or a row of a list."},
    {"tab", "button", "A tab. The current one is `checked`."},
    {"toggle", "button", "The whole row of a `Toggle`."},
    {"slider", "button", "The whole row of a `Slider`."},
    {"field", "", "A `TextField`."},
    {"panel", "", "A `Panel`."},
    {"hudPanel", "panel", "A `HudPanel`, and the frames of the minimap and the compass."},
    {"dialog", "panel", "A `Dialog`, and the box of a conversation."},
    {"toast", "panel", "A `Toast`."},
    {"toolTip", "panel", "A tooltip."},
    {"slot", "", "A slot of an inventory. The selected one is `checked`."},
    {"meter", "", "The track of a `Meter`."},
    {"meterFill", "", "What fills a meter that has no `color` of its own."},
    {"switch", "", "The track of a toggle's switch."},
    {"switchHandle", "", "The handle of a toggle's switch."},
    {"sliderHandle", "", "The handle of a slider."},
    {"scrollBar", "", "The handle of a scroll bar."},
    {"keyCap", "", "The key or the button in a `Prompt`."},
    {"focusRing", "", "The frame round the control that has the focus."},
});

/// The states of a control besides its normal one.
inline constexpr std::array skinStates{"hovered", "pressed", "focused", "disabled", "checked"};

} // namespace lapidary

/// Each as (name, value, value at high contrast).
#define LAPIDARY_THEME_COLORS(TOKEN)             \
    TOKEN(text, "#fff8ec", "#ffffff")            \
    TOKEN(mutedText, "#cdc2b0", "#ffffff")       \
    TOKEN(disabledText, "#7d7480", "#9a9a9a")    \
    TOKEN(accent, "#ffcf6b", "#ffff00")          \
    TOKEN(accentText, "#2a1d10", "#000000")      \
    TOKEN(danger, "#e2483d", "#ff7066")          \
    TOKEN(dangerVeil, "#a0501418", "#e0300000")  \
    TOKEN(focus, "#fff8ec", "#00ffff")           \
    TOKEN(shadow, "#b0140f16", "#000000")        \
    TOKEN(backdrop, "#1d1922", "#000000")        \
    TOKEN(scrim, "#b814111a", "#f0000000")       \
    TOKEN(panel, "#d01d1922", "#000000")         \
    TOKEN(surface, "#2a2431", "#000000")         \
    TOKEN(control, "#3e3647", "#000000")         \
    TOKEN(hoveredControl, "#52485e", "#383838")  \
    TOKEN(pressedControl, "#2c2633", "#606060")  \
    TOKEN(controlBorder, "#14fff8ec", "#ffffff") \
    TOKEN(well, "#30fff8ec", "#383838")          \
    TOKEN(selectedWell, "#58ffe9bd", "#606060")  \
    TOKEN(line, "#48fff8ec", "#ffffff")          \
    TOKEN(outline, "#17121a", "#000000")

/// Each as (name, pixels in a window of 1280 by 720).
#define LAPIDARY_THEME_SIZES(TOKEN) \
    TOKEN(hairline, 1)              \
    TOKEN(border, 2)                \
    TOKEN(gap, 4)                   \
    TOKEN(padding, 12)              \
    TOKEN(margin, 16)               \
    TOKEN(radius, 6)                \
    TOKEN(controlHeight, 44)        \
    TOKEN(buttonWidth, 300)         \
    TOKEN(pageWidth, 860)           \
    TOKEN(slotSize, 52)             \
    TOKEN(iconSize, 38)             \
    TOKEN(crosshairSize, 18)        \
    TOKEN(artPixel, 2)              \
    TOKEN(smallText, 13)            \
    TOKEN(bodyText, 16)             \
    TOKEN(headingText, 21)          \
    TOKEN(titleText, 44)

/// Each as (name, milliseconds, milliseconds with reduced motion).
#define LAPIDARY_THEME_TIMES(TOKEN) \
    TOKEN(quick, 90, 0)             \
    TOKEN(slow, 350, 0)             \
    TOKEN(letter, 22, 0)            \
    TOKEN(linger, 1800, 1800)
