pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Lapidary.EditorTheme
import Lapidary.Probes

// What the tools draw in the world: the overlays, and the panels that are pinned.
Node {
    id: node

    required property Tools tools

    Component.onCompleted: tools.pins.look = { font: Look.fontFamily, ground: Qt.alpha(Look.backdrop, 0.88), accent: Look.accent, text: Look.text, muted: Look.muted }

    Model {
        geometry: node.tools.guides
        // After all else.
        depthBias: -100000
        visible: node.tools.guides.shown
        materials: CustomMaterial {
            shadingMode: CustomMaterial.Unshaded
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: "qrc:/lapidary/shaders/guide.vert"
            fragmentShader: "qrc:/lapidary/shaders/guide.frag"
        }
    }

    Repeater3D {
        model: node.tools.pins.panels

        Model {
            id: panel

            required property var row

            geometry: node.tools.pins.square
            depthBias: -200000
            materials: [face]

            // Before the material: Qt 6.4 writes to freed memory if a texture outlives its input.
            Texture {
                id: cardTexture

                generateMipmaps: true
                mipFilter: Texture.Linear
                textureData: panel.row.picture
            }
            CustomMaterial {
                id: face

                property TextureInput picture: TextureInput { texture: cardTexture }
                property vector3d place: panel.row.place
                property vector3d across: node.tools.pins.across
                property vector3d upward: node.tools.pins.upward.times(panel.row.height)
                property bool onTop: node.tools.pins.onTop

                shadingMode: CustomMaterial.Unshaded
                cullMode: Material.NoCulling
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                vertexShader: "qrc:/lapidary/shaders/panel.vert"
                fragmentShader: "qrc:/lapidary/shaders/panel.frag"
            }
        }
    }
}
