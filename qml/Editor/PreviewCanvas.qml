import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// A live preview of what a file defines, over its text.
Split {
    id: split

    required property Workbench bench

    orientation: Qt.Vertical

    ViewCanvas {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 3 * Look.row
        bench: split.bench
    }
    TextCanvas {
        T.SplitView.preferredHeight: split.height * 0.36
        bench: split.bench
    }
}
