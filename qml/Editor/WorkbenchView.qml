pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme
import Lapidary.Viewport

// The authoring mode's window.
Rectangle {
    id: root

    required property Workbench bench
    // The program draws the document in front into this.
    readonly property Item view: sceneView
    // And the previews of a screen into this.
    readonly property Item previews: board
    // Unless it is empty, the view has this size and is scaled to the workbench's stage.
    property size sceneSize
    // It is made when it is first asked for.
    property ManualWindow help
    readonly property string canvasType: bench.state.canvas
    readonly property var dialogColours: ({ window: Look.panel, windowText: Look.text, base: Look.well, text: Look.text, button: Look.control,
                                            buttonText: Look.text, light: Look.hovered, midlight: Look.hovered, mid: Look.line, dark: Look.muted,
                                            highlight: Look.chosen, highlightedText: Look.text })
    readonly property bool asking: dialog.visible
    readonly property Item focused: Window.activeFocusItem
    // A popup that closes leaves the focus with the window, where no shortcut is heard, and a field that is hidden keeps it.
    readonly property bool losesKeys: focused !== null && (focused === parent || !focused.visible)

    function showCanvas(): void {
        canvas.setSource(root.canvasType + ".qml", { bench: root.bench });
    }

    // Qt's own file dialog has a white path bar whatever the palette.
    function dimPathBars(item: var): void {
        if (item.upButton && item.background) {
            item.background.color = Look.pathBar;
            item.upButton.icon.color = Look.text;
        }
        Array.from(item.children).forEach(dimPathBars);
    }

    function fitPanels(): void {
        leftSide.fit(width);
        rightSide.fit(width);
        bottom.fit(middle.height);
    }

    anchors.fill: parent
    color: Look.backdrop
    focus: true
    onWidthChanged: fitPanels()
    onCanvasTypeChanged: showCanvas()
    onAskingChanged: if (!asking) canvas.forceActiveFocus()
    onLosesKeysChanged: if (losesKeys) refocus.restart()
    Component.onCompleted: {
        showCanvas();
        fitPanels();
    }
    // A text passes on the arrows that would lead its cursor out of it.
    Keys.onPressed: event => {
        const isTyping = focused instanceof TextEdit || focused instanceof TextInput;
        const isArrow = event.key >= Qt.Key_Home && event.key <= Qt.Key_PageDown && !(event.modifiers & Qt.AltModifier);
        event.accepted = (isTyping && isArrow) || bench.press(event.key, event.modifiers);
    }

    Timer { id: refocus; interval: 1; onTriggered: if (root.losesKeys) root.asking ? dialog.takeFocus() : canvas.forceActiveFocus() }
    Binding { target: Look; property: "scale"; value: Math.max(1, Math.floor(Math.min(root.width / 1500, root.height / 900))) }
    Connections {
        target: root.bench
        function onAboutToAct(): void {
            if (dialog.visible)
                dialog.commit();
            else if (!canvas.activeFocus)
                canvas.forceActiveFocus();
        }
        function onSearchRequested(): void { finder.open(); }
        function onMenuRequested(at: point): void {
            const place = root.mapFromGlobal(at.x, at.y);
            contextMenu.entries = root.bench.contextMenu();
            contextMenu.x = place.x;
            contextMenu.y = place.y;
            contextMenu.visible = contextMenu.entries.length > 0;
        }
    }

    Connections {
        target: root.bench.panels

        function onRestored(): void { root.fitPanels(); }
    }

    Connections {
        target: root.bench.manual

        function onRevealed(block: int): void {
            root.help = root.help ?? helpWindow.createObject(root) as ManualWindow;
            root.help.reveal(block);
        }
    }
    Component { id: helpWindow; ManualWindow { manual: root.bench.manual } }

    Connections {
        target: root.T.Overlay.overlay

        function onChildrenChanged(): void { root.dimPathBars(root.T.Overlay.overlay); }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 1
        enabled: !root.asking

        TopBars { Layout.fillWidth: true; bench: root.bench }

        Split {
            Layout.fillWidth: true
            Layout.fillHeight: true
            onResizingChanged: {
                if (!resizing) {
                    leftSide.rememberWidth(root.width);
                    rightSide.rememberWidth(root.width);
                }
            }

            Side {
                id: leftSide

                bench: root.bench
                carry: carried
                name: "left"
                panels: root.bench.panels.left
                onDragged: (panel, at, isDropped) => mover.follow(panel, at, isDropped)
                onMenuRequested: (panel, at) => mover.showMenu(panel, at)
            }

            Split {
                id: middle

                T.SplitView.fillWidth: true
                T.SplitView.minimumWidth: Look.side
                orientation: Qt.Vertical
                onHeightChanged: bottom.fit(height)
                onResizingChanged: if (!resizing && !bottom.isFolded) root.bench.panels.setSize(bottom.tab, bottom.height / height)

                Item {
                    T.SplitView.fillHeight: true
                    T.SplitView.minimumHeight: 6 * Look.row

                    DocumentBars { id: documentBars; width: parent.width; bench: root.bench }
                    Item {
                        y: canvas.y
                        width: root.bench.viewSize.width
                        height: root.bench.viewSize.height
                        clip: sceneView.isStaged

                        WorldView {
                            id: sceneView

                            readonly property bool isStaged: root.sceneSize.width > 0

                            x: isStaged ? root.bench.stage.x : 0
                            y: isStaged ? root.bench.stage.y : 0
                            width: Math.max(1, isStaged ? root.sceneSize.width : root.bench.viewSize.width)
                            height: Math.max(1, isStaged ? root.sceneSize.height : root.bench.viewSize.height)
                            scale: isStaged ? root.bench.stage.width / width : 1
                            transformOrigin: Item.TopLeft
                            visible: camera !== null
                        }
                    }
                    Item {
                        id: board

                        readonly property color ground: Look.backdrop

                        y: canvas.y
                    }
                    Loader {
                        id: canvas

                        y: documentBars.height
                        width: parent.width
                        height: parent.height - y
                        focus: true
                    }
                }
                BottomPane {
                    id: bottom

                    bench: root.bench
                    carry: carried
                    onTabChanged: fit(middle.height)
                    onIsFoldedChanged: fit(middle.height)
                }
            }

            Side {
                id: rightSide

                bench: root.bench
                carry: carried
                name: "right"
                panels: root.bench.panels.right
                usualWidth: 1.4 * Look.side
                onDragged: (panel, at, isDropped) => mover.follow(panel, at, isDropped)
                onMenuRequested: (panel, at) => mover.showMenu(panel, at)
            }
        }

        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: Look.row
            color: Look.bar

            Caption {
                objectName: "message"
                x: Look.padding
                width: status.x - 2 * x
                height: parent.height
                color: root.bench.state.message === "" ? Look.muted : root.bench.state.failed ? Look.danger : Look.accent
                text: root.bench.state.message === "" ? root.bench.state.hint : root.bench.state.message
            }
            Caption { id: status; x: parent.width - width - Look.padding; height: parent.height; text: root.bench.status }
        }
    }

    Carry { id: carried; target: canvas }
    PanelMover { id: mover; layout: root.bench.panels; sides: [leftSide, rightSide] }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            root.bench.drop(drop.urls, mapToItem(canvas, drop.x, drop.y));
            drop.accept(Qt.CopyAction);
        }

        Rectangle { anchors.fill: parent; color: "transparent"; border.color: Look.accent; border.width: Look.gap; visible: (parent as DropArea).containsDrag }
    }
    PickList {
        id: finder

        x: (root.width - width) / 2
        y: 3 * Look.row
        width: Look.dialog
        searches: true
        prompt: "Type a command or a file"
        entries: visible ? root.bench.search(typed) : []
        onPicked: entry => root.bench.run(entry.key)
    }
    PickList { id: contextMenu; onPicked: entry => root.bench.run(entry.key) }
    BusyVeil { anchors.fill: parent; bench: root.bench }
    QuestionDialog { id: dialog; anchors.fill: parent; bench: root.bench }
}
