import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// Under the canvas: the problems, the history of edits, or the assets.
Pane {
    id: pane

    required property Workbench bench
    required property Carry carry
    readonly property string tab: bench.panels.tab
    readonly property string canvasType: bench.state.canvas
    property bool isAskedFor: false
    // A screen shows its faults by itself, and they come and go with each key.
    readonly property bool isFolded: tab === "problems" && (canvasType === "ScreenCanvas" ? !isAskedFor : canvasType === "TimelineCanvas" && problems.count === 0)

    // The height that it asks of a split of some height. Each tab has its own.
    function fit(room: real): void {
        T.SplitView.preferredHeight = isFolded ? 1.3 * Look.row : room * bench.panels.sizeOf(tab) || (tab === "assets" ? 8.2 : 4.2) * Look.row;
    }

    T.SplitView.minimumHeight: Look.row + Look.gap
    visible: !Array.from(bench.panels.hidden).includes("bottom")
    extras: [
        PushButton {
            flat: true
            checked: pane.tab === "problems"
            text: pane.bench.problemCount > 0 ? "Problems (" + pane.bench.problemCount + ")" : "Problems"
            onClicked: {
                pane.isAskedFor = !checked || !pane.isAskedFor;
                pane.bench.panels.showTab("problems");
            }
        },
        PushButton { flat: true; checked: pane.tab === "history"; text: "History"; onClicked: pane.bench.panels.showTab("history") },
        PushButton { flat: true; checked: pane.tab === "assets"; text: "Assets"; onClicked: pane.bench.panels.showTab("assets") },
        Item { width: Look.padding; height: 1 },
        Input {
            id: search

            width: 7 * Look.row
            height: Look.row
            visible: pane.tab === "assets"
            Accessible.name: "Search the assets"
            onTextEdited: {
                edited = false;
                pane.bench.searchAssets(text);
            }
            onPassedOn: (key, modifiers) => pane.bench.press(key, modifiers)

            Caption { anchors.fill: parent; leftPadding: Look.padding; color: Look.muted; text: search.text === "" ? "Search" : "" }
        }
    ]

    RowList { id: problems; anchors.fill: parent; visible: pane.tab === "problems"; bench: pane.bench; name: "problems"; advice: "None. F5 plays from the cursor." }
    RowList { anchors.fill: parent; visible: pane.tab === "history"; bench: pane.bench; name: "history"; advice: "Each change to the document in front shows here." }
    AssetGrid { anchors.fill: parent; visible: pane.tab === "assets"; bench: pane.bench; carry: pane.carry }
}
