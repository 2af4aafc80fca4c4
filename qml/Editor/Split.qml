import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// Panels with handles between them.
T.SplitView {
    handle: Rectangle {
        implicitWidth: Look.gap
        implicitHeight: Look.gap
        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Look.accent : Look.backdrop
    }
}
