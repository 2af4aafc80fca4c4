#pragma once

#include "content/GameFolder.h"

#include <QColor>
#include <QMargins>
#include <QSize>

namespace lapidary {

/// The nine-patch pictures of one part of the controls.
struct PartSkin {
    /// What a state leaves out is empty or invalid.
    struct State {
        std::filesystem::path image;
        QColor text;
        QString sound;
    };

    State normal;
    std::map<std::string, State, std::less<>> states;
    QSize size;
    QMargins borders;
    bool tiles = false;
    bool smooth = false;
    std::optional<double> scale;

    /// The look of a state, completed from the state that it falls back on and from the normal one.
    [[nodiscard]] State in(std::string_view state) const;
};

/// By the name of a SkinPart.
using Skins = std::map<std::string, PartSkin, std::less<>>;

/// A part's own skin, or else that of the part it falls back on, or null.
[[nodiscard]] const PartSkin* skinOf(const Skins& skins, std::string_view part);
[[nodiscard]] Skins readSkins(const ValueReader& section, const GameFolder& folder);
/// Leaves the colour as it is if the value is absent or at fault.
void readColor(const ValueReader& value, QColor& color);

} // namespace lapidary
