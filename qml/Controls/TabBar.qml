import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A row of TabButtons. Page up and page down, or a gamepad's bumpers, reach it through `Keys.forwardTo`.
T.Container {
    id: bar

    function step(by: int) {
        setCurrentIndex((currentIndex + by + count) % count);
        (currentItem as TabButton).forceActiveFocus(Qt.TabFocusReason);
    }

    implicitWidth: Theme.pageWidth
    implicitHeight: Theme.controlHeight
    spacing: 2 * Theme.gap

    Accessible.role: Accessible.PageTabList

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
        if (event.accepted)
            bar.step(event.key === Qt.Key_PageUp ? -1 : 1);
    }

    contentItem: Row {
        spacing: bar.spacing

        Repeater { model: bar.contentModel }
    }
}
