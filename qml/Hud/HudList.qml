import QtQuick
import Lapidary.Theme

// A `delegate` for each row of a `model`, such as a list facet's `rows`, in so many `columns`.
Grid {
    property alias model: repeater.model
    property alias delegate: repeater.delegate
    readonly property int count: repeater.count

    columns: 1
    spacing: Theme.gap

    Accessible.role: Accessible.List

    Repeater { id: repeater }
}
