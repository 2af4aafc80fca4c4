import QtQuick
import Lapidary.Authoring

// Shows a command's keys. Once it is clicked, the next keys that are pressed take their place.
PushButton {
    id: button

    required property Workbench bench
    property string keys
    property bool listens: false

    signal given(string value)

    highlighted: listens
    text: listens ? "Press keys, or click for none" : keys.split(" ").join("  or  ")
    onActiveFocusChanged: listens = listens && activeFocus
    onClicked: {
        if (listens)
            given("");
        listens = !listens;
        forceActiveFocus();
    }
    Keys.onShortcutOverride: event => event.accepted = listens
    Keys.onPressed: event => {
        const pressed = bench.shortcutOf(event.key, event.modifiers);
        event.accepted = listens;
        if (!listens || pressed === "")
            return;
        listens = false;
        if (event.key !== Qt.Key_Escape)
            given(pressed);
    }
}
