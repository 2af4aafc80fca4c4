pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A recipe, with what it needs and what stands in its way. Pressing it makes it.
Card {
    id: row

    required property int key
    required property string item
    required property string label
    // A button has an `icon` of its own, so that role is read from this.
    required property var model
    required property int count
    required property var needs
    required property string station
    required property bool atStation
    required property bool fits
    required property bool possible

    objectName: "recipe_" + item
    implicitHeight: Theme.slotSize + Theme.gap
    text: count > 1 ? Format.text(qsTr("%1 × %2"), [label, count]) : label

    Accessible.description: hindrance.text

    onClicked: Actions.send("craft", key, 1)

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_F;
        if (event.accepted)
            Actions.send("craft", row.key, 99);
    }

    TapHandler {
        acceptedButtons: Qt.RightButton
        // A finger would count as any button.
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad

        onTapped: Actions.send("craft", row.key, 99)
    }

    Rectangle {
        anchors.fill: parent
        border.color: Theme.accent
        border.width: Theme.border
        color: "transparent"
        radius: Theme.radius
        visible: row.possible
    }

    contentItem: Item {}

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 2 * Theme.gap
        anchors.rightMargin: 2 * Theme.gap
        spacing: 2 * Theme.gap

        Item {
            implicitWidth: Theme.iconSize
            implicitHeight: Theme.iconSize

            ItemIcon { size: Theme.iconSize; source: row.model.icon; opacity: row.possible ? 1 : 0.55 }
        }

        ColumnLayout {
            spacing: 0

            Label {
                Layout.fillWidth: true
                color: row.possible ? Theme.accent : Theme.text
                font.weight: Font.DemiBold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.smallText
                text: row.text

                Accessible.ignored: true
            }

            Hint {
                id: hindrance

                Layout.fillWidth: true
                text: !row.atStation ? qsTr("At: %1").arg(row.station) : row.fits ? "" : qsTr("No room")
                visible: text !== ""
            }
        }

        LayoutRepeater {
            model: row.needs

            Column {
                id: need

                required property var modelData

                Accessible.role: Accessible.StaticText
                Accessible.name: modelData.label + " " + tally.text

                ItemIcon {
                    anchors.horizontalCenter: tally.horizontalCenter
                    size: 6 * Theme.gap + Theme.border
                    source: need.modelData.icon
                }

                Hint {
                    id: tally

                    width: Math.max(implicitWidth, 7 * Theme.gap)
                    color: need.modelData.have >= need.modelData.count ? Theme.text : Qt.lighter(Theme.danger, 1.35)
                    horizontalAlignment: Text.AlignHCenter
                    text: Math.min(need.modelData.have, need.modelData.count) + "/" + need.modelData.count
                }
            }
        }
    }
}
