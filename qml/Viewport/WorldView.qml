import QtQuick
import QtQuick3D

// A view for a WorldNode, whose materials give their colours as they are to be shown.
View3D {
    id: view

    readonly property WorldNode shown: (camera?.parent ?? null) as WorldNode

    environment: SceneEnvironment {
        tonemapMode: SceneEnvironment.TonemapModeNone
        effects: view.shown?.air.graded ? [view.shown.postProcessing] : []
    }
}
