import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The graph of a dialogue's nodes, over its text.
Split {
    id: split

    required property Workbench bench

    orientation: Qt.Vertical

    ViewCanvas {
        T.SplitView.preferredHeight: split.height * 0.34
        T.SplitView.minimumHeight: 2 * Look.row
        bench: split.bench
        focus: false
    }
    TextCanvas {
        T.SplitView.fillHeight: true
        bench: split.bench
    }
}
