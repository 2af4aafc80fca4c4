pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The player's slots, those of the block that they have opened, and the recipes. The world runs on behind it.
FocusScope {
    id: screen

    readonly property bool wide: frame.width > frame.height
    readonly property bool crafts: recipes.count > 0 && !container.open
    readonly property int room: Math.min(frame.width - 4 * Theme.margin, wide && crafts ? 0.56 * frame.width : frame.width)
    readonly property int cell: Math.min(Theme.slotSize + Theme.gap, (room - 12 * Theme.gap) / 9)
    readonly property Item focused: Window.activeFocusItem

    // Of what is pointed at or has the focus.
    property string pointedLabel: ""
    property point pointer: Qt.point(0, 0)

    function dropAt(at: point): void {
        const key = Math.max(own.keyAt(at), stored.keyAt(at));
        if (key >= 0)
            lifted.put(key, lifted.count);
        else if (!panel.contains(panel.mapFromItem(null, at.x, at.y)))
            lifted.drop();
    }

    function needsOf(row: RecipeRow): string {
        const names = [];
        for (const need of row.needs)
            names.push(Format.text(qsTr("%1 × %2"), [need.label, need.count]));
        return names.join(", ");
    }

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Inventory")

    Component.onDestruction: Actions.send("closeContainer")

    Carry { id: lifted }
    InventorySlots { id: ownSlots }
    ContainerSlots { id: storedSlots }
    OpenContainer { id: container }
    Recipes { id: recipes }

    PlayerStats {
        onDeadChanged: {
            if (dead)
                Shell.back();
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
        opacity: 0.6
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true

        onPositionChanged: mouse => screen.pointer = mapToItem(null, mouse.x, mouse.y)
        onClicked: mouse => {
            if (lifted.active)
                screen.dropAt(mapToItem(null, mouse.x, mouse.y));
        }
    }

    SafeFrame {
        id: frame

        Panel {
            id: panel

            anchors.centerIn: parent
            width: content.implicitWidth + 2 * Theme.margin
            height: Math.min(content.implicitHeight + 2 * Theme.margin, frame.height - 2 * Theme.gap)

            ColumnLayout {
                id: content

                anchors.fill: parent
                anchors.margins: Theme.margin
                spacing: 2 * Theme.gap

                RowLayout {
                    spacing: Theme.margin

                    Heading {
                        Layout.fillWidth: true
                        Layout.minimumWidth: Math.min(implicitWidth, Theme.buttonWidth / 2)
                        Layout.preferredWidth: 0
                        Layout.leftMargin: Theme.gap
                        text: container.open ? container.label : qsTr("Inventory")
                    }

                    HealthMeter {}

                    Button {
                        // Keys and gamepads close it as they opened it.
                        readonly property bool hasOwnInput: true

                        objectName: "close"
                        focusPolicy: Qt.NoFocus
                        horizontalPadding: 0
                        text: "×"

                        Accessible.name: qsTr("Close")

                        onClicked: Shell.back()
                    }
                }

                GridLayout {
                    columns: screen.wide ? 2 : 1
                    columnSpacing: Theme.margin

                    Scroller {
                        Layout.preferredWidth: own.width + (interactive ? 4 : 2) * Theme.gap
                        Layout.fillHeight: true
                        Layout.maximumHeight: implicitHeight
                        Layout.alignment: Qt.AlignTop
                        interactive: contentHeight > height

                        SlotGrid {
                            id: stored

                            carry: lifted
                            cell: screen.cell
                            slots: storedSlots
                            visible: container.open

                            onNamed: label => screen.pointedLabel = label
                            onDragged: at => screen.pointer = at
                            onDroppedAt: at => screen.dropAt(at)
                        }

                        Hint { text: qsTr("Inventory"); visible: container.open }

                        SlotGrid {
                            id: own

                            carry: lifted
                            cell: screen.cell
                            slots: ownSlots

                            onNamed: label => screen.pointedLabel = label
                            onDragged: at => screen.pointer = at
                            onDroppedAt: at => screen.dropAt(at)
                        }
                    }

                    ItemList {
                        id: recipeList

                        Layout.preferredWidth: screen.wide ? Math.min(1.4 * Theme.buttonWidth, frame.width - own.width - 6 * Theme.margin) : own.width
                        Layout.preferredHeight: 7.5 * Theme.slotSize
                        Layout.fillWidth: !screen.wide
                        Layout.fillHeight: true
                        spacing: Theme.gap
                        model: recipes.rows
                        text: qsTr("Recipes")
                        visible: screen.crafts

                        delegate: RecipeRow {
                            id: recipe

                            readonly property bool pointedAt: Theme.showsFocus ? activeFocus : hovered

                            width: recipeList.rowWidth

                            onPointedAtChanged: screen.pointedLabel = pointedAt ? screen.needsOf(recipe) : ""
                        }
                    }
                }

                Label {
                    objectName: "pointedLabel"
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    Layout.preferredHeight: 6 * Theme.gap
                    Layout.leftMargin: Theme.gap
                    color: Theme.accent
                    text: screen.pointedLabel
                }

                InventoryHelp {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    Layout.leftMargin: Theme.gap
                    carry: lifted
                    atRecipe: screen.focused instanceof RecipeRow
                }
            }
        }
    }

    // The lifted stack follows the pointer, or else the focus.
    ItemSlot {
        readonly property point at: Theme.showsFocus && screen.focused ? screen.focused.mapToItem(screen, 0.8 * width, 0.2 * width)
                                                                       : screen.pointer

        objectName: "carried"
        x: at.x - width / 2
        y: at.y - height / 2
        width: screen.cell
        height: screen.cell
        color: "transparent"
        count: lifted.count
        enabled: false
        icon: lifted.icon
        label: ""
        selected: false
        visible: lifted.active

        Accessible.ignored: true
    }
}
