pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.Controls as Controls
import Lapidary.EditorTheme

// The control for the value of a field that has its label beside it.
RowLayout {
    id: control

    required property Workbench bench
    required property var field
    readonly property string kind: field.kind
    readonly property var parts: kind === "numbers" ? field.value.split(",") : []
    readonly property bool isPath: kind === "open" || kind === "save" || kind === "folder"

    signal given(string value)

    spacing: Look.gap / 2

    Rectangle {
        Layout.preferredWidth: Look.icon
        Layout.preferredHeight: Look.icon
        visible: control.kind === "colour" || control.field.marks.length > 0
        color: {
            const name = control.field.marks.length > 0 ? control.field.marks[0].colour : control.field.value;
            return /^#([0-9a-f]{6}|[0-9a-f]{8})$/i.test(name) ? name : "white";
        }
        border.color: Look.line
        radius: Look.radius

        MouseArea {
            anchors.fill: parent
            enabled: control.kind === "colour"
            onClicked: (colours.createObject(control, { selectedColor: (parent as Rectangle).color }) as ColorDialog).open()
        }
    }
    Image {
        Layout.preferredWidth: Look.row - Look.gap
        Layout.preferredHeight: Look.row - Look.gap
        fillMode: Image.PreserveAspectFit
        smooth: implicitWidth > width
        source: control.kind === "image" || control.kind === "note" ? "" : control.field.pictures[0] ?? ""
        visible: String(source) !== ""
    }

    Controls.LayoutRepeater {
        model: control.kind === "shortcut" ? 1 : 0

        ShortcutInput {
            Layout.fillWidth: true
            Layout.preferredHeight: Look.row - 2 * Look.scale
            bench: control.bench
            keys: control.field.value
            Accessible.name: "Keys of " + control.field.label
            onGiven: value => control.given(value)
        }
    }

    Input {
        Layout.fillWidth: true
        visible: control.kind === "text" || control.kind === "colour" || control.isPath
        value: visible ? control.field.value : ""
        isMixed: control.field.isMixed
        Accessible.name: control.field.label
        onTextEdited: if (control.field.isLive) control.given(text)
        onEntered: text => control.given(text)
        onPassedOn: (key, modifiers) => control.bench.press(key, modifiers)
    }
    Controls.LayoutRepeater {
        model: control.parts.length

        Input {
            required property int index

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            value: control.parts[index] ?? ""
            isMixed: control.field.isMixed
            Accessible.name: control.field.label + (index > 0 ? " " + (index + 1) : "")
            // A comma can only be a decimal one here.
            onEntered: text => control.given(control.parts.map((part, place) => place === index ? text.replace(",", ".") : part).join(","))
            onPassedOn: (key, modifiers) => control.bench.press(key, modifiers)
        }
    }
    T.AbstractButton {
        id: flag

        Layout.preferredWidth: Look.icon
        Layout.preferredHeight: Look.icon
        visible: control.kind === "flag"
        focusPolicy: Qt.TabFocus
        Accessible.name: control.field.label
        onClicked: control.given(control.field.value === "true" ? "false" : "true")

        background: Rectangle {
            color: control.field.value === "true" ? Look.chosen : Look.well
            border.color: flag.visualFocus || control.field.value === "true" ? Look.accent : Look.line
            radius: Look.radius

            Image { anchors.centerIn: parent; source: "icons/check.svg"; sourceSize.width: 14 * Look.scale; visible: control.field.value === "true" }
            Rectangle { anchors.centerIn: parent; width: parent.width / 2; height: 2 * Look.scale; color: Look.text; visible: control.field.isMixed }
        }
    }
    Item { Layout.fillWidth: true; visible: flag.visible }
    Slide {
        Layout.fillWidth: true
        Layout.preferredHeight: Look.row
        visible: control.kind === "slider"
        value: visible ? Number(control.field.value) : 0
        Accessible.name: control.field.label
        onMoved: control.given(value.toFixed(3))
    }
    PushButton {
        id: choice

        // Beside a colour's text, it offers the theme's colours.
        readonly property bool isBeside: control.kind === "colour"
        readonly property string thumbnail: control.kind === "image" ? control.field.pictures[control.field.choices.indexOf(control.field.value)] ?? "" : ""

        Layout.fillWidth: !isBeside
        Layout.preferredHeight: Look.row - 2 * Look.scale
        Layout.preferredWidth: isBeside ? 12 * Look.scale + 2 * Look.gap : 1
        visible: control.kind === "choice" || control.kind === "image" || isBeside && control.field.choices.length > 0
        Accessible.name: (isBeside ? "Theme colour for " : "") + control.field.label
        onClicked: {
            forceActiveFocus();
            choices.active = true;
            (choices.item as T.Popup).open();
        }

        contentItem: Caption {
            leftPadding: choice.thumbnail === "" ? 1.5 * Look.gap : Look.row
            rightPadding: Look.icon
            text: choice.isBeside ? "" : control.field.isMixed ? "(several)" : control.kind === "image" ? control.field.value.replace(/^.*\//, "") || "Choose…" : control.field.value
        }

        Image { x: Look.gap / 2; y: x; width: height; height: parent.height - 2 * y; fillMode: Image.PreserveAspectFit; source: choice.thumbnail }
        Tip { text: control.field.value; visible: choice.hovered && (choice.contentItem as Caption).truncated }
        Image { x: parent.width - width - Look.gap; anchors.verticalCenter: parent.verticalCenter; source: "icons/collapse.svg"; sourceSize.width: 12 * Look.scale }
        Loader {
            id: choices

            y: choice.height
            active: false
            source: control.kind === "image" ? "PicturePicker.qml" : "ChoiceList.qml"
            onLoaded: item.field = Qt.binding(() => control.field)
        }
        Connections {
            target: choices.item
            ignoreUnknownSignals: true
            function onImportRequested(): void { (files.createObject(control) as FileDialog).open(); }
            function onPicked(entry: var): void { control.given(entry.title); }
        }
    }
    PushButton {
        visible: control.isPath
        text: "Browse…"
        onClicked: control.kind === "folder" ? (folders.createObject(control) as FolderDialog).open() : (files.createObject(control) as FileDialog).open()
    }

    Component {
        id: files

        FileDialog {
            fileMode: control.kind === "save" ? FileDialog.SaveFile : FileDialog.OpenFile
            nameFilters: control.kind === "image" ? [control.field.filter || "Pictures (*.png *.jpg *.jpeg *.svg *.gif *.webp)"] : control.field.choices
            onAccepted: control.given(control.bench.pathOf(selectedFile))
        }
    }
    Component {
        id: colours

        // The type information of Qt 6.4 lacks its options.
        ColorDialog { options: ColorDialog.ShowAlphaChannel; onAccepted: control.given(selectedColor.toString()) } // qmllint disable type property
    }
    Component {
        id: folders

        FolderDialog { onAccepted: control.given(control.bench.pathOf(selectedFolder)) }
    }
}
