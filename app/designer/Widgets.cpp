#include "designer/Widgets.h"

#include <algorithm>
#include <array>

namespace lapidary {

std::span<const Widget> widgets()
{
    static constexpr auto all = std::to_array<Widget>({
        {"Basics", "Text", "text", "HudText", "text: qsTr(\"Text\")",
         "text color font.pixelSize horizontalAlignment wrapMode"},
        {"Basics", "Heading", "heading", "Heading", "text: qsTr(\"Heading\")",
         "text color font.pixelSize horizontalAlignment wrapMode"},
        {"Basics", "Picture", "image", "Picture",
         "width: 96 * Theme.scale\nheight: 96 * Theme.scale\nname: \"Picture\"\nfits: true\nsmooth: false",
         "source fits smooth"},
        {"Basics", "Panel", "rectangle", "Panel", "width: 240 * Theme.scale\nheight: 120 * Theme.scale",
         "part color"},
        {"Basics", "Nine-patch", "ninePatch", "NinePatch",
         "width: 240 * Theme.scale\nheight: 120 * Theme.scale", "source tiles pixelSize smooth"},
        {"Meters", "Meter", "meter", "Meter",
         "width: 200 * Theme.scale\nheight: 14 * Theme.scale\nvalue: 6\nmaximum: 10",
         "value maximum color text"},
        {"Meters", "Image bar", "imageBar", "ImageBar", "value: 6\nmaximum: 10",
         "value maximum fill track color ghostColor padding vertical text"},
        {"Meters", "Ring", "radialMeter", "RadialMeter", "value: 6\nmaximum: 10",
         "value maximum color trackColor thickness startAngle sweep text"},
        {"Meters", "Cooldown", "cooldown", "Cooldown", "value: 3\nmaximum: 5",
         "value maximum image showsNumber text"},
        {"Meters", "Counter", "counter", "RollingCounter", "value: 1250",
         "value pattern digits seconds color font.pixelSize"},
        {"Lists", "List", "list", "HudList",
         "model: 3\ndelegate: Row {\n    id: row\n\n    required property var model\n\n    spacing: "
         "Theme.gap\n\n    HudText { text: qsTr(\"Row\") }\n}",
         "model columns spacing"},
        {"Lists", "Grid", "grid", "HudList",
         "columns: 2\nmodel: 3\ndelegate: Row {\n    id: row\n\n    required property var model\n\n    "
         "spacing: Theme.gap\n\n    HudText { text: qsTr(\"Row\") }\n}",
         "model columns spacing"},
        {"World", "Minimap", "minimap", "Minimap", "", "range round turns"},
        {"Controls", "Button", "button", "Button", "text: qsTr(\"Button\")",
         "text highlighted dangerous tip enabled"},
        {"Meters", "Hearts", "hearts", "HealthMeter", "", ""},
        {"Lists", "Item grid", "dragGrid", "DragGrid", "model: 10", "model columns cellSize action"},
        {"Lists", "Hotbar", "hotbar", "HotbarView", "", ""},
        {"Lists", "Pickups", "item", "PickupFeed", "", ""},
        {"World", "Compass", "compass", "Compass", "", "span"},
        {"World", "Map marker", "marker", "MapMarker", "clings: true",
         "entity prefab position image color size clings", " Minimap Compass "},
        {"World", "Name plate", "namePlate", "NamePlate", "entity: \"player\"\ntext: qsTr(\"Name\")",
         "entity prefab text color showsHealth hidesBehindWalls"},
        {"World", "Quest", "questMarker", "QuestMarker", "entity: \"player\"",
         "entity position text image color showsDistance clings"},
        {"World", "Crosshair", "crosshair", "Crosshair", "", ""},
        {"Controls", "Toggle", "toggle", "Toggle", "text: qsTr(\"Toggle\")", "text checked enabled"},
        {"Controls", "Slider", "slider", "Slider", "text: qsTr(\"Slider\")\nvalue: 0.5",
         "text value from to stepSize enabled"},
        {"Controls", "Field", "textField", "TextField", "placeholderText: qsTr(\"Name\")",
         "text placeholderText enabled"},
        {"Controls", "Prompt", "prompt", "Prompt", "action: \"pause\"", "action text"},
        {"Controls", "Tooltip", "toolTip", "HoverTip", "text: qsTr(\"A tip\")", "text", "*"},
        {"Controls", "Tabs", "tabs", "TabView",
         "TabPage { title: qsTr(\"First\") }\nTabPage { title: qsTr(\"Second\") }", "currentIndex"},
        {"Controls", "Tab", "add", "TabPage", "title: qsTr(\"Tab\")", "title", " TabView "},
        {"Controls", "Wheel", "radialMenu", "RadialMenu",
         "RadialButton { text: qsTr(\"Up\") }\nRadialButton { text: qsTr(\"Right\") }\nRadialButton { text: "
         "qsTr(\"Down\") }\nRadialButton { text: qsTr(\"Left\") }",
         ""},
        {"Controls", "Spoke", "button", "RadialButton", "text: qsTr(\"Choice\")",
         "text image highlighted enabled", " RadialMenu "},
        {"Layout", "Row", "row", "Row", "spacing: 8 * Theme.scale", "spacing"},
        {"Layout", "Column", "column", "Column", "spacing: 8 * Theme.scale", "spacing"},
        {"Layout", "HUD panel", "group", "HudPanel", "HudText { text: qsTr(\"Text\") }", "padding color"},
    });
    return all;
}

const char* propertiesOfType(std::string_view type)
{
    static constexpr auto others = std::to_array<std::pair<std::string_view, const char*>>({
        {"Reveal", "effect seconds shown"},
        {"Reaction", "effect trigger when seconds strength"},
        {"Image", "source fillMode smooth"},
        {"Rectangle", "color radius border.color border.width"},
        {"Grid", "columns spacing"},
        {"Repeater", "model"},
        {"ItemList", "model placeholder"},
        {"ItemGrid", "model leastCellWidth"},
        {"ItemSlot", "icon count label selected"},
        {"ActionButton", "input"},
        {"Page", "title background veil"},
        {"MenuPage", "title subtitle veil"},
        {"Backdrop", "picture veil"},
        {"PipMeter", "value maximum fullIcon halfIcon emptyIcon"},
    });
    if (const auto widget = std::ranges::find(widgets(), type, &Widget::type); widget != widgets().end())
        return widget->properties;
    const auto* other = std::ranges::find(others, type, &decltype(others)::value_type::first);
    return other == others.end() ? nullptr : other->second;
}

} // namespace lapidary
