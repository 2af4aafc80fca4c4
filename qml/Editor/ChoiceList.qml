import QtQuick
import Lapidary.EditorTheme

// The choices of a field. A long list can be searched.
PickList {
    property var field: ({ choices: [], value: "" })

    width: Look.side
    searches: field.choices.length > 12
    prompt: "Search"
    entries: field.choices.filter(name => name.toLowerCase().includes(typed.toLowerCase()))
                          .map(name => ({ title: name, checked: name === field.value }))
}
