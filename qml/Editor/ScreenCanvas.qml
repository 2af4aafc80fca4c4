import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The previews of a screen, over its text, which is folded away until it is asked for.
Split {
    id: split

    required property Workbench bench
    property bool showsSource: false

    orientation: Qt.Vertical

    Connections {
        target: split.bench
        function onFindRequested(): void { split.showsSource = true; }
        function onLineRevealed(line: int, enters: bool): void { split.showsSource = split.showsSource || enters; }
    }

    ViewCanvas {
        id: view

        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 3 * Look.row
        bench: split.bench
        holdsKeys: false

        Rectangle {
            objectName: "banner"
            x: Look.padding
            y: fold.y - height - Look.gap
            width: view.width - 2 * x
            height: fault.height
            color: Look.bar
            border.color: Look.danger
            radius: Look.radius
            visible: fault.text !== ""

            Caption {
                id: fault

                objectName: "bannerText"
                width: parent.width
                padding: Look.padding
                color: Look.danger
                maximumLineCount: 4
                text: split.bench.state.banner
                wrapMode: Text.Wrap
            }
            MouseArea { anchors.fill: parent; onClicked: split.showsSource = true }
        }
        PushButton {
            id: fold

            x: view.width - width - Look.gap
            y: view.height - height - Look.gap
            focusPolicy: Qt.NoFocus
            checked: split.showsSource
            text: split.showsSource ? "Hide the source" : "Source"
            onClicked: split.showsSource = !split.showsSource
        }
    }
    TextCanvas {
        T.SplitView.preferredHeight: split.height * 0.4
        bench: split.bench
        visible: split.showsSource
    }
}
