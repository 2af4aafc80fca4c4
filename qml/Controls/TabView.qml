pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Theme

// TabPages under a TabBar of their titles.
FocusScope {
    id: view

    default property alias content: body.data
    property int currentIndex: 0
    readonly property var pages: Array.from(body.children).filter(child => child instanceof TabPage)

    implicitWidth: 1.5 * Theme.buttonWidth
    implicitHeight: Theme.buttonWidth
    Keys.forwardTo: [tabs]

    onCurrentIndexChanged: tabs.setCurrentIndex(currentIndex)
    Component.onCompleted: tabs.setCurrentIndex(currentIndex)

    children: [
        TabBar {
            id: tabs

            width: view.width
            onCurrentIndexChanged: if (count === view.pages.length && currentIndex >= 0) view.currentIndex = currentIndex

            Repeater {
                model: view.pages.length

                TabButton {
                    required property int index

                    bar: tabs
                    text: view.pages[index]?.title ?? ""
                }
            }
        },
        Panel {
            id: body

            readonly property Item currentPage: view.pages[view.currentIndex] ?? null

            y: tabs.height + 2 * Theme.gap
            width: view.width
            height: view.height - y
        }
    ]
}
