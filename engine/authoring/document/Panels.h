#pragma once

#include "core/Diagnostic.h"
#include "gameplay/character/Controls.h"
#include "tiles/MapGrid.h"

#include <algorithm>
#include <functional>

namespace lapidary {

/// What an editor shows round its canvas, as plain data. It is described anew after each change, and its
/// functions are good until then. Any of them may throw Error, which the workbench shows.

using Callback = std::function<void()>;

/// Something that menus, the toolbar, a shortcut and the palette all reach.
struct EditorCommand {
    /// Such as `layer.raise`. QML and tests run it by this, which stays when its title, menu or shortcut
    /// change.
    std::string id;
    std::string menu;
    std::string title;
    /// As Qt spells one, such as `Ctrl+Shift+Z`. Several have spaces between them.
    std::string shortcut;
    /// The name of an icon. A command with one is in the toolbar.
    std::string icon;
    Callback run;
    bool enabled = true;
    /// Whether it is checked, if it is a toggle.
    std::optional<bool> checked = std::nullopt;
    /// Whether a separator comes before it.
    bool startsGroup = false;
};

struct ListRow {
    enum class Landing : std::uint8_t { Before, Inside, After };

    std::string text;
    std::string icon = {};
    Callback pick = {};
    bool selected = false;
    int depth = 0;
    std::string detail = {};
    /// Each is a small button, by the name of its icon.
    std::vector<std::pair<std::string, Callback>> buttons = {};
    std::string picture = {};
    /// Set if the row can be dragged. It is called with the index of the row that it was dropped on.
    std::function<void(std::size_t, Landing)> drop = {};
    /// Whether another row can be dropped inside it.
    bool holds = false;
    /// What a click with Shift or Ctrl does. A row with this has the editor's context menu too.
    Callback toggle = {};
    /// The ids of the commands in a context menu of its own, and what the right button does before that
    /// opens.
    std::vector<std::string> menu = {};
    Callback select = {};
    /// Set if it can be dragged to a point of the canvas.
    std::function<void(const Vec2&)> place = {};
};

/// A rectangle on a picture, in fractions of its size.
struct PictureMark {
    PixelRect area;
    std::string colour;
    /// A sign in its middle. A mark with one is filled.
    std::string text = {};
};

/// A line of an inspector or a dialog. Values go in and out as text.
struct FormField {
    enum class Kind : std::uint8_t {
        Heading,
        Note,
        Text,
        /// One, or several with commas between them.
        Numbers,
        Flag,
        Choice,
        Colour,
        /// A path to open or to save to. The choices are name filters.
        OpenFile,
        SaveFile,
        Folder,
        Button,
        /// The value names it. A drag on it sets `left,top,right,bottom`, in shares of its size.
        Picture,
        /// From 0 to 1.
        Slider,
        /// A path among the `choices`, each with one of `pictures`; or that of a file to bring in.
        Image,
        /// A picture whose first mark has a handle on each side. It sets as a Picture does.
        Borders,
        /// The `choices` are its columns. It sets `row,column,text`, counted from 0.
        Table,
        /// It sets the keys that are pressed on it.
        Shortcut
    };

    Kind kind = Kind::Note;
    std::string label = {};
    std::string value = {};
    std::function<void(const std::string&)> set = {};
    std::string help = {};
    std::vector<std::string> choices = {};
    /// Removes the value, or resets it to its default. Null if it has the default already.
    Callback reset = {};
    int depth = 0;
    std::vector<PictureMark> marks = {};
    /// Override the icon and the name of the reset button.
    std::string resetIcon = {};
    std::string resetName = {};
    /// An Image's, one for each choice. Any other field shows the first beside its value.
    std::vector<std::string> pictures = {};
    /// The name filter of the files that an Image can bring in, if they are not pictures.
    std::string filter = {};
    /// Whether it stands for several things whose values differ. It is then empty, or its numbers that differ
    /// are.
    bool isMixed = false;
    /// A table's, row by row.
    std::vector<std::string> cells = {};
    /// Whether a text is set at each key, as a search is.
    bool isLive = false;
};
using Fields = std::vector<FormField>;

/// What is painted with: tiles, blocks or prefabs.
struct Palette {
    struct Swatch {
        /// `item:NAME`, `icon:NAME`, or what `pictureOfTile` gives.
        std::string picture;
        std::string name;
        bool selected = false;
    };

    std::string title = {};
    /// Fields to show above the swatches.
    Fields form = {};
    std::vector<Swatch> swatches = {};
    /// 0 to fit the panel.
    int columns = 0;
    bool showsNames = false;
    /// Called with the swatches at the two ends of a drag.
    std::function<void(int, int)> pick = {};
    /// Set if swatches can be dragged to a point of the canvas.
    std::function<void(int, const Vec2&)> drop = {};
    /// Whether `pick` is called once, when the button is let go, and not all through a drag.
    bool picksOnce = false;
    /// Fields under the swatches, which may come and go without moving those.
    Fields footer = {};
};

struct Panels {
    std::vector<EditorCommand> commands;
    /// The ids of the commands in the context menu. An empty one is a separator.
    std::vector<std::string> contextMenu;
    /// The options of the active tool, and a sentence on how to use it.
    Fields options;
    std::string hint;
    /// A list without a title is not shown.
    std::string layersTitle;
    std::vector<ListRow> layers;
    std::string entitiesTitle;
    std::vector<ListRow> entities;
    Fields inspector;
    Palette palette;
    /// What fills the canvas in place of a view, if anything.
    std::string picture;
    /// A fault to show over the canvas.
    std::string banner;
    /// The faults that only this editor can find.
    DiagnosticList faults;
};

/// A dialog. An answer that throws Error leaves it open.
struct Question {
    std::string title;
    std::string text;
    /// The first is the one that Enter gives. Cancel is always there besides.
    std::vector<std::pair<std::string, Callback>> answers;
    std::function<Fields()> form = {};
    /// The part of the form's width that its labels take.
    double labelShare = 0.3;
};

/// What is drawn over a canvas, in its points.
struct Overlay {
    enum class Tone : std::uint8_t {
        Grid,
        Border,
        Cursor,
        Selection,
        Object,
        Region,
        Path,
        Collision,
        AxisX,
        AxisY,
        AxisZ,
        Shade,
        Panel,
        Band,
        Line,
        Muted
    };
    struct Shape {
        std::vector<Vec2> points;
        Tone tone = Tone::Cursor;
        bool closed = true;
        /// How much of a convex one is filled, from 0 to 1, and how wide its line is.
        float fill = 0;
        float width = 1.5F;
        /// As 0xAARRGGBB, in place of the tone's; or 0.
        std::uint32_t colour = 0;
    };
    struct Picture {
        PixelRect area;
        std::string picture;
        double opacity = 1;
    };
    struct Label {
        Vec2 at;
        std::string text;
        /// With a width, the text starts at `at`, is cut to that width, and has no background.
        double width = 0;
        Tone tone = Tone::Cursor;
    };

    static constexpr std::size_t maxLabels = 400;

    void line(const Vec2& from, const Vec2& to, Tone tone, float width = 1.5F)
    {
        shapes.push_back({{from, to}, tone, false, 0, width});
    }
    void handle(const Vec2& at, Tone tone, double radius = 4)
    {
        shapes.push_back({{at + Vec2(-radius, -radius), at + Vec2(radius, -radius), at + radius,
                           at + Vec2(-radius, radius)},
                          tone,
                          true,
                          1});
    }
    void box(const Vec2& low, const Vec2& high, Tone tone, float fill = 1, float width = 0)
    {
        shapes.push_back({{low, {high.x, low.y}, high, {low.x, high.y}}, tone, true, fill, width});
    }
    /// Adds a shape with a dark rim, so that it shows on any art.
    void rimmed(const Shape& shape)
    {
        shapes.push_back({shape.points, Tone::Shade, shape.closed, 0, shape.width + 2.5F});
        shapes.push_back(shape);
    }
    void arrow(const Vec2& from, const Vec2& to, Tone tone)
    {
        const Vec2 back = (from - to) * (10 / std::max(10.0, glm::distance(from, to)));
        const Vec2 side = Vec2(-back.y, back.x) / 2.0;
        rimmed({{from, to + back}, tone, false, 0, 2});
        rimmed({{to, to + back + side, to + back - side}, tone, true, 1, 1});
    }
    void label(const Vec2& at, const std::string& text, double width = 0, Tone tone = Tone::Cursor)
    {
        // One with a background is left out where it would cover another. Their sizes are estimates.
        const auto isCovered = [&](const Label& other) {
            return other.width == 0 && std::abs(other.at.y - at.y) < 14 &&
                   std::abs(other.at.x - at.x) < 3.0 * static_cast<double>(other.text.size() + text.size());
        };
        if (!text.empty() && labels.size() < maxLabels &&
            (width > 0 || std::ranges::none_of(labels, isCovered)))
            labels.push_back({at, text, width, tone});
    }

    /// They lie under the shapes.
    std::vector<Picture> pictures;
    std::vector<Shape> shapes;
    std::vector<Label> labels;
    /// For the status bar.
    std::string status;
    /// Where a timeline's flat elements are drawn.
    PixelRect stage;
};

} // namespace lapidary
