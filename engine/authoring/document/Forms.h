#pragma once

#include "authoring/document/Panels.h"

#include <span>

namespace lapidary {

/// Fields of a form that check what is typed into them, and throw Error if it does not fit.

using SetText = std::function<void(const std::string&)>;

FormField headingField(std::string label, Callback remove = {});
FormField noteField(std::string text);
FormField buttonField(std::string label, Callback run);
FormField textField(std::string label, std::string value, SetText set, std::string help = {});
/// The field Name of a dialog.
FormField nameField(const std::shared_ptr<std::string>& name);
FormField flagField(std::string label, bool value, std::function<void(bool)> set, std::string help = {});
FormField choiceField(std::string label, std::string value, std::vector<std::string> choices, SetText set,
                      std::string help = {});

struct NumberRange {
    double low = -1e9;
    double high = 1e9;
    bool whole = false;
};

FormField numbersField(std::string label, const std::vector<double>& values, NumberRange range,
                       std::function<void(const std::vector<double>&)> set, std::string help = {});
FormField numberField(std::string label, double value, NumberRange range, std::function<void(double)> set,
                      std::string help = {});
/// A field for a tool's whole-number setting, which must outlive the field.
FormField countField(std::string label, int& value, int low, int high, std::string help = {});

/// A field for an enum whose values have these names in order. The value must outlive the field.
template <typename Enum>
FormField enumField(std::string label, Enum& value, const std::vector<std::string>& names,
                    std::string help = {})
{
    return choiceField(
        std::move(label), names[static_cast<std::size_t>(value)], names,
        [&value, names](const std::string& name) {
            value = static_cast<Enum>((std::ranges::find(names, name) - names.begin()) % std::ssize(names));
        },
        std::move(help));
}

/// A number to four decimal places, and never with an exponent.
std::string plainNumber(double value);
std::vector<std::string> listOf(std::span<const std::string> names);

/// Throws Error unless it can name a file on any system, and a thing in a game.
void checkNewName(const std::string& name);

/// The rectangle that a drag on a Picture sets, in shares of its size.
PixelRect draggedArea(const std::string& text);
/// An Overlay's colour for `#rrggbb`. White if the text is none.
std::uint32_t overlayColour(const std::string& text);

/// `set` is given only `#rrggbb` or `#aarrggbb`.
[[nodiscard]] FormField colourField(const std::string& label, std::string value, SetText set,
                                    std::string help = {});

} // namespace lapidary
