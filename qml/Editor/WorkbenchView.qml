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

    anchors.fill: parent
    color: Look.backdrop
    focus: true
    onCanvasTypeChanged: showCanvas()
    onAskingChanged: if (!asking) canvas.forceActiveFocus()
    onLosesKeysChanged: if (losesKeys) refocus.restart()
    Component.onCompleted: showCanvas()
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

    ColumnLayout {
        anchors.fill: parent
        spacing: 1
        enabled: !root.asking

        TopBars { Layout.fillWidth: true; bench: root.bench }

        Split {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Split {
                id: left

                T.SplitView.preferredWidth: Look.side
                T.SplitView.minimumWidth: Look.side / 2
                orientation: Qt.Vertical

                Pane {
                    T.SplitView.fillHeight: true
                    T.SplitView.minimumHeight: 3 * Look.row
                    title: "Project"

                    RowList { anchors.fill: parent; bench: root.bench; name: "files" }
                }
                Pane {
                    T.SplitView.preferredHeight: left.height * 0.27
                    T.SplitView.minimumHeight: 2 * Look.row
                    title: root.bench.state.layersTitle
                    visible: title !== ""
                    extras: [
                        IconButton { glyph: "add"; text: "Add a layer, and more"; onClicked: { layerMenu.entries = root.bench.menu("Layer"); layerMenu.open(); } },
                        IconButton { glyph: "up"; text: "Raise the layer"; onClicked: root.bench.run("layer.raise") },
                        IconButton { glyph: "down"; text: "Lower the layer"; onClicked: root.bench.run("layer.lower") },
                        IconButton { glyph: "remove"; text: "Remove the layer"; onClicked: root.bench.run("layer.remove") }
                    ]

                    RowList { anchors.fill: parent; bench: root.bench; name: "layers"; advice: "Add a layer with the + above." }
                    PickList { id: layerMenu; onPicked: entry => root.bench.run(entry.key) }
                }
                Pane {
                    T.SplitView.preferredHeight: left.height * (root.canvasType === "ScreenCanvas" ? 0.6 : root.bench.state.layersTitle === "" ? 0.45 : 0.3)
                    T.SplitView.minimumHeight: 2 * Look.row
                    title: root.bench.state.entitiesTitle
                    visible: title !== ""

                    RowList { anchors.fill: parent; bench: root.bench; name: "entities"; advice: root.canvasType === "ScreenCanvas" ? "Mend the fault in the text to see the outline." : "Nothing yet. The toolbar adds some." }
                }
            }

            Split {
                T.SplitView.fillWidth: true
                T.SplitView.minimumWidth: Look.side
                orientation: Qt.Vertical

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
                Pane {
                    id: bottom

                    property bool showsHistory: false
                    property bool isAskedFor: false
                    // A screen shows its faults by itself, and they come and go with each key.
                    readonly property bool isFolded: !showsHistory && (root.canvasType === "ScreenCanvas" ? !isAskedFor : root.canvasType === "TimelineCanvas" && problems.count === 0)

                    T.SplitView.preferredHeight: (isFolded ? 1.3 : 4.2) * Look.row
                    T.SplitView.minimumHeight: Look.row + Look.gap
                    extras: [
                        PushButton {
                            flat: true
                            checked: !bottom.showsHistory
                            text: root.bench.problemCount > 0 ? "Problems (" + root.bench.problemCount + ")" : "Problems"
                            onClicked: {
                                bottom.isAskedFor = bottom.showsHistory || !bottom.isAskedFor;
                                bottom.showsHistory = false;
                            }
                        },
                        PushButton { flat: true; checked: bottom.showsHistory; text: "History"; onClicked: bottom.showsHistory = true }
                    ]

                    RowList { id: problems; anchors.fill: parent; visible: !bottom.showsHistory; bench: root.bench; name: "problems"; advice: "None. F5 plays from the cursor." }
                    RowList { anchors.fill: parent; visible: bottom.showsHistory; bench: root.bench; name: "history"; advice: "Each change to the document in front shows here." }
                }
            }

            Split {
                id: right

                T.SplitView.preferredWidth: 1.4 * Look.side
                T.SplitView.minimumWidth: Look.side
                orientation: Qt.Vertical

                PalettePane {
                    id: swatches

                    T.SplitView.preferredHeight: right.height * (root.bench.state.paletteDrags ? 0.34 : 0.46)
                    T.SplitView.minimumHeight: 3 * Look.row
                    visible: title !== ""
                    bench: root.bench
                    onDropped: index => root.bench.dropSwatch(index, canvas.mapFromItem(null, carriedTo))
                }
                Pane {
                    T.SplitView.fillHeight: true
                    T.SplitView.minimumHeight: 3 * Look.row
                    title: "Inspector"

                    FormView {
                        id: inspector

                        readonly property string document: root.bench.state.document

                        anchors.fill: parent
                        bench: root.bench
                        form: "inspector"
                        onDocumentChanged: positionViewAtBeginning()
                    }
                    Caption {
                        width: parent.width
                        padding: Look.padding
                        color: Look.muted
                        wrapMode: Text.Wrap
                        text: "Open a level, a prefab or a file of definitions to see its fields here."
                        visible: inspector.count === 0
                    }
                }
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

    Image {
        x: swatches.carriedTo.x - width / 2
        y: swatches.carriedTo.y - height / 2
        source: swatches.carried
        sourceSize.width: Look.swatch
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            root.bench.drop(drop.urls);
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
