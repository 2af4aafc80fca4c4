#pragma once

#include <span>
#include <string_view>

namespace lapidary {

/// A widget of the palette.
struct Widget {
    const char* group;
    const char* title;
    const char* icon;
    const char* type;
    /// Its initial members, one to a line.
    const char* members;
    /// The properties that the inspector shows, in order.
    const char* properties;
    /// The types that it must be dropped on, with a space round each; `*` for any item, which becomes its
    /// `target`; or null for a container.
    const char* parents = nullptr;
};

[[nodiscard]] std::span<const Widget> widgets();
/// The properties to show for a type of the shell's or of Qt's, or null if it has no list of its own.
[[nodiscard]] const char* propertiesOfType(std::string_view type);

} // namespace lapidary
