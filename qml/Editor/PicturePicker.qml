pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// The game's pictures as thumbnails, to choose one from.
T.Popup {
    id: popup

    property var field: ({ choices: [], pictures: [], value: "" })
    readonly property var entries: field.choices.map((path, index) => ({ title: path, picture: field.pictures[index] }))
                                                .filter(entry => entry.title.toLowerCase().includes(search.text.toLowerCase()))

    signal picked(var entry)
    signal importRequested

    function pick(entry: var): void {
        close();
        picked(entry);
    }

    width: Look.dialog
    height: 0.8 * Look.dialog
    margins: Look.gap
    padding: Look.padding
    focus: true
    onAboutToShow: search.text = ""

    background: Rectangle {
        color: Look.bar
        border.color: Look.line
        radius: Look.radius
    }

    Input {
        id: search

        width: bring.x - Look.padding
        height: Look.tool
        focus: true
        Accessible.name: "Search the pictures"
        onTextEdited: edited = false
        onAccepted: if (popup.entries.length > 0) popup.pick(popup.entries[0])

        Caption { anchors.fill: parent; leftPadding: Look.padding; color: Look.muted; text: search.text === "" ? "Search" : "" }
    }
    PushButton {
        id: bring

        x: popup.availableWidth - width
        height: Look.tool
        text: "Bring a file in…"
        onClicked: {
            popup.close();
            popup.importRequested();
        }
    }
    GridView {
        id: grid

        y: search.height + Look.padding
        width: popup.availableWidth
        height: popup.availableHeight - y
        cellWidth: Math.floor((width - Look.padding) / 5)
        cellHeight: 2 * Look.swatch + Look.row
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: popup.visible ? popup.entries : []
        T.ScrollBar.vertical: Bar {}

        delegate: Rectangle {
            id: entry

            required property var modelData

            width: grid.cellWidth
            height: grid.cellHeight
            color: modelData.title === popup.field.value ? Look.chosen : area.containsMouse ? Look.control : "transparent"
            radius: Look.radius
            Accessible.name: modelData.title

            Image {
                anchors.fill: parent
                anchors.margins: Look.gap
                anchors.bottomMargin: Look.row
                fillMode: Image.PreserveAspectFit
                smooth: implicitWidth > width
                source: entry.modelData.picture
            }
            Caption {
                x: Look.gap / 2
                y: entry.height - height
                width: entry.width - 2 * x
                height: Look.row
                elide: Text.ElideMiddle
                horizontalAlignment: Text.AlignHCenter
                text: entry.modelData.title.replace(/^.*\/|\.\w+$/g, "")
                Accessible.ignored: true
            }
            MouseArea {
                id: area

                anchors.fill: parent
                hoverEnabled: true
                onClicked: popup.pick(entry.modelData)
            }
            Tip { text: entry.modelData.title; visible: area.containsMouse }
        }

        Caption { width: grid.width; color: Look.muted; text: "Nothing here. Bring one in, or drop it on the window."; visible: grid.count === 0; wrapMode: Text.Wrap }
    }
}
