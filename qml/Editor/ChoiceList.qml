import QtQuick
import Lapidary.EditorTheme

// The choices of a field. A long list can be searched.
PickList {
    property var field: ({ choices: [], value: "" })

    width: Math.max(Look.side, Math.min(Look.dialog, 3 * Look.row + 0.55 * Look.fontSize * field.choices.reduce((most, name) => Math.max(most, name.length), 0)))
    searches: field.choices.length > 12
    prompt: "Search"
    first: typed === "" ? Math.max(0, field.choices.indexOf(field.value)) : 0
    entries: field.choices.filter(name => name.toLowerCase().includes(typed.toLowerCase()))
                          .map(name => ({ title: name, checked: name === field.value }))
}
