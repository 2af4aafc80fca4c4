import QtQuick
import QtQuick3D

// A view for a WorldNode, whose materials give their colours as they are to be shown.
View3D {
    environment: SceneEnvironment {
        tonemapMode: SceneEnvironment.TonemapModeNone
    }
}
