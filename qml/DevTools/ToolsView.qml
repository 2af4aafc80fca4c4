import QtQuick
import Lapidary.EditorTheme
import Lapidary.Probes

// The developer's tools, to the right of the game and under it, and their keys.
FocusScope {
    id: root

    required property Tools tools
    // The game's menus do not move their focus in here.
    readonly property bool outsideMenus: true
    readonly property var ways: ({ [Qt.Key_D]: [1, 0, 0], [Qt.Key_A]: [-1, 0, 0], [Qt.Key_E]: [0, 1, 0], [Qt.Key_Q]: [0, -1, 0], [Qt.Key_W]: [0, 0, 1], [Qt.Key_S]: [0, 0, -1] })
    property var held: []
    property real sideWidth: 410

    function fly(keys: var, fast: bool): void {
        root.held = keys;
        const sum = axis => keys.reduce((total, key) => total + root.ways[key][axis], 0) * (fast ? 5 : 1);
        root.tools.camera.fly(Qt.vector3d(sum(0), sum(1), sum(2)));
    }

    // Returns whether the key is theirs.
    function press(key: int, shifted: bool): bool {
        const time = root.tools.time;
        const handlers = {
            [Qt.Key_Space]: () => time.hold(!time.held),
            [Qt.Key_Left]: () => time.step(shifted ? -60 : -1),
            [Qt.Key_Right]: () => time.step(shifted ? 60 : 1),
            [Qt.Key_Home]: () => time.goTo(time.first),
            [Qt.Key_End]: () => time.goTo(time.last),
            [Qt.Key_Minus]: () => time.setSpeed(time.speed / 2),
            [Qt.Key_Plus]: () => time.setSpeed(time.speed * 2),
            [Qt.Key_Equal]: () => time.setSpeed(time.speed * 2),
            [Qt.Key_Return]: () => time.resume(),
            [Qt.Key_Enter]: () => time.resume(),
            [Qt.Key_C]: () => root.tools.camera.active = !root.tools.camera.active,
            [Qt.Key_Escape]: () => root.tools.camera.active ? root.tools.camera.active = false : root.tools.open = false
        };
        if (key >= Qt.Key_1 && key <= Qt.Key_7)
            side.choose(key - Qt.Key_1);
        else if (key in handlers)
            handlers[key]();
        else
            return false;
        return true;
    }

    objectName: "tools"
    anchors.fill: parent
    z: 1
    visible: tools.open
    onActiveFocusChanged: fly([], false)
    // What a field leaves over is not meant for time.
    Keys.onPressed: event => {
        if (Window.activeFocusItem !== root)
            return;
        const shifted = (event.modifiers & Qt.ShiftModifier) !== 0;
        if (event.key in ways || event.key === Qt.Key_Shift)
            fly(held.filter(key => key !== event.key).concat(event.key in ways ? [event.key] : []), shifted || event.key === Qt.Key_Shift);
        else
            event.accepted = press(event.key, shifted);
    }
    Keys.onReleased: event => {
        if (!event.isAutoRepeat)
            fly(held.filter(key => key !== event.key), event.key !== Qt.Key_Shift && (event.modifiers & Qt.ShiftModifier) !== 0);
    }

    Binding { target: Look; property: "scale"; value: Math.max(1, Math.floor(Math.min(root.width / 1500, root.height / 900))) }
    Binding { target: root.tools; property: "insets"; value: Qt.size(side.width, bar.height) }

    MouseArea {
        id: shield

        property point last

        objectName: "shield"
        width: side.x
        height: bar.y
        acceptedButtons: Qt.AllButtons
        enabled: root.tools.focused
        hoverEnabled: enabled
        onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            if (pressed)
                root.tools.camera.drag((mouse.x - last.x) * Screen.devicePixelRatio, (mouse.y - last.y) * Screen.devicePixelRatio);
            last = Qt.point(mouse.x, mouse.y);
        }
        onWheel: wheel => root.tools.camera.approach(wheel.angleDelta.y / 120)
    }
    SidePanel {
        id: side

        x: root.width - width
        width: Math.round(Math.min(Math.max(root.sideWidth, 340) * Look.scale, 0.7 * root.width))
        height: bar.y
        tools: root.tools
    }
    MouseArea {
        x: side.x - width / 2
        width: 1.5 * Look.gap
        height: side.height
        cursorShape: Qt.SplitHCursor
        onPositionChanged: mouse => root.sideWidth = (root.width - mapToItem(root, mouse.x, 0).x) / Look.scale
    }
    TimeBar {
        id: bar

        y: root.height - height
        width: root.width
        tools: root.tools
    }
    // A click anywhere but in a field hands the keys back.
    MouseArea {
        anchors.fill: root
        cursorShape: undefined
        enabled: root.tools.focused
        onPressed: mouse => {
            const field = Window.activeFocusItem;
            if (field && field !== root && !field.contains(mapToItem(field, mouse.x, mouse.y)) && !(root.tools.tab === Tools.ConsoleTab && mouse.x > side.x && mouse.y < bar.y))
                field.focus = false;
            mouse.accepted = false;
        }
    }
}
