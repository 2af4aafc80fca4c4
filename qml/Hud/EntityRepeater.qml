import QtQuick
import Lapidary.Facets

// Makes its delegate for each entity of a `prefab`, or else once. The delegate's `model.entityId` is that of the entity.
Repeater {
    id: repeater

    property string prefab: ""
    // It exists only for a prefab, since without one it would list every entity.
    property EntityRows entities: null
    readonly property Component listing: Component { EntityRows {} }

    model: prefab === "" ? 1 : entities?.rows

    onPrefabChanged: {
        entities?.destroy();
        entities = prefab === "" ? null : listing.createObject(repeater, { "prefab": prefab });
    }
}
