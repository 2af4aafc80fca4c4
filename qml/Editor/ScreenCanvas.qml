import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The previews of a screen, over its text.
Split {
    id: split

    required property Workbench bench

    orientation: Qt.Vertical

    ViewCanvas {
        id: view

        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 3 * Look.row
        bench: split.bench
        holdsKeys: false

        Rectangle {
            objectName: "banner"
            x: Look.padding
            y: view.height - height - Look.padding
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
        }
    }
    TextCanvas {
        T.SplitView.preferredHeight: split.height * 0.34
        bench: split.bench
    }
}
