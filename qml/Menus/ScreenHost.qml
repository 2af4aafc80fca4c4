import QtQuick

// Loads one screen, and says so if that fails. While others lie over it, it remembers where its focus was.
FocusScope {
    id: host

    required property string name
    required property string source
    required property var properties
    required property bool shown
    required property bool active
    required property bool topmost
    required property bool byRule

    property Component component: null

    signal failed(cause: string)

    function create() {
        if (component.status === Component.Loading)
            return;
        // Where a required property is missing, createObject of Qt 6.4 leaves the component to crash later.
        const screen = component.status === Component.Ready ? component.incubateObject(host, properties, Qt.Synchronous).object as Item : null;
        const unknown = screen && byRule ? Object.keys(properties).find(key => !(key in screen)) : undefined;
        if (unknown !== undefined) {
            failed(qsTr("%1: a rule gave it the property \"%2\", which it does not have").arg(source + ":1").arg(unknown));
        } else if (screen) {
            screen.anchors.fill = host;
            screen.focus = true;
        } else if (component.status === Component.Error) {
            failed(component.errorString().replace(/^(.*?:\d+) /gm, "$1: "));
        } else {
            failed(qsTr("%1: the root must be an Item, and be given its required properties").arg(source + ":1"));
        }
    }

    objectName: name
    enabled: active
    focus: topmost
    visible: shown

    Component.onCompleted: {
        component = Qt.createComponent(source, Component.PreferSynchronous, host);
        create();
    }

    Connections {
        target: host.component

        function onStatusChanged() {
            host.create();
        }
    }
}
