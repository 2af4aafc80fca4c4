pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Scene

// One row of TimelineElements. It changes nothing itself, and tells the timeline what the player does to it.
Item {
    id: drawn

    required property string timeline
    required property string element
    required property string kind
    required property var frame
    required property var look
    required property real seconds
    required property bool reacts
    required property bool live
    required property size room
    readonly property real fit: Math.max(0.0001, Math.min(room.width / frame.stageWidth, room.height / frame.stageHeight))
    // The room beside the stage and over it, in the stage's points.
    readonly property size spare: Qt.size((room.width / fit - frame.stageWidth) / 2, (room.height / fit - frame.stageHeight) / 2)
    readonly property string file: look.file ?? ""

    function tell(did: string): void {
        Actions.send("timeline", { timeline: drawn.timeline, element: drawn.element, did: did });
    }

    // How far a side goes on to reach the edge of the room, if it reaches that of the stage.
    function bleed(middle: real, length: real, room: real): real {
        const inside = middle - length * frame.scale / 2;
        return inside < 0.01 && inside + length * frame.scale > 0 && frame.rotation === 0 ? Math.max(0, room + inside) / frame.scale : 0;
    }

    objectName: element
    x: (frame.x + spare.width) * fit - width / 2
    y: (frame.y + spare.height) * fit - height / 2
    width: frame.width
    height: frame.height
    rotation: frame.rotation
    scale: frame.scale * fit
    opacity: frame.opacity
    activeFocusOnTab: reacts && live

    Accessible.role: reacts ? Accessible.Button : kind === "text" ? Accessible.StaticText : Accessible.Graphic
    Accessible.name: look.text || element
    Accessible.ignored: !live || (!reacts && kind !== "text")
    Accessible.onPressAction: tell("click")
    onActiveFocusChanged: if (activeFocus) tell("focus")
    Keys.onReturnPressed: tell("click")
    Keys.onEnterPressed: tell("click")
    Keys.onSpacePressed: tell("click")

    MouseArea {
        anchors.fill: parent
        z: 1
        enabled: drawn.activeFocusOnTab
        visible: enabled
        cursorShape: Qt.PointingHandCursor
        hoverEnabled: true
        onEntered: drawn.forceActiveFocus()
        onClicked: drawn.tell("click")

        FocusRing { focused: drawn.activeFocus }
    }

    // Not a Loader, which in Qt 6.4 cannot make a bound component.
    Repeater {
        model: drawn.kind === "text" ? 1 : 0

        TypedText { anchors.fill: parent; look: drawn.look }
    }
    Repeater {
        model: drawn.kind === "image" ? 1 : 0

        Image {
            anchors.fill: parent
            fillMode: ({ stretch: Image.Stretch, fit: Image.PreserveAspectFit, crop: Image.PreserveAspectCrop })[drawn.look.fit]
            mipmap: drawn.look.smooth
            smooth: drawn.look.smooth
            source: drawn.file
            // A drawing gets the pixels that it is shown with, in steps.
            sourceSize.width: /\.svg$/i.test(drawn.file) ? Math.min(4096, 2 ** Math.ceil(Math.log2(Math.max(16, drawn.width * drawn.scale * Screen.devicePixelRatio)))) : 0
        }
    }
    Repeater {
        model: drawn.kind === "rectangle" ? 1 : 0

        Rectangle {
            anchors.fill: parent
            anchors.leftMargin: -drawn.bleed(drawn.frame.x, drawn.width, drawn.spare.width)
            anchors.rightMargin: -drawn.bleed(drawn.frame.stageWidth - drawn.frame.x, drawn.width, drawn.spare.width)
            anchors.topMargin: -drawn.bleed(drawn.frame.y, drawn.height, drawn.spare.height)
            anchors.bottomMargin: -drawn.bleed(drawn.frame.stageHeight - drawn.frame.y, drawn.height, drawn.spare.height)
            antialiasing: radius > 0 || drawn.rotation !== 0
            border.color: drawn.look.stroke
            border.width: drawn.look.line
            color: drawn.look.fill
            radius: drawn.look.radius
        }
    }
    Repeater {
        model: drawn.kind === "ellipse" || drawn.kind === "path" ? 1 : 0

        ShapeItem { look: drawn.look; frame: Qt.size(drawn.width, drawn.height); zoom: drawn.scale }
    }
    Repeater {
        model: drawn.kind === "qml" ? 1 : 0

        Loader {
            id: loader

            anchors.fill: parent
            enabled: drawn.live
            source: drawn.file

            Binding { target: loader.item; property: "text"; value: drawn.look.text; when: drawn.look.text !== "" && loader.item !== null && "text" in loader.item }
            Binding { target: loader.item; property: "value"; value: drawn.look.value; when: loader.item !== null && "value" in loader.item }
            Binding { target: loader.item; property: "seconds"; value: drawn.seconds; when: loader.item !== null && "seconds" in loader.item }
        }
    }
    Repeater {
        model: drawn.kind === "timeline" ? 1 : 0

        Rectangle { anchors.fill: parent; color: drawn.look.background ?? "transparent" }
    }
}
