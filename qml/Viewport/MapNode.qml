pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Lapidary.Scene

// Draws the tiles of a map.
Node {
    id: node

    required property WorldScene world
    readonly property MapScene map: world.map

    PixelTexture { id: tableTexture; textureData: node.map.table() }
    PixelTexture { id: firstPage; textureData: node.map.page(0) }
    PixelTexture { id: secondPage; textureData: node.map.page(1) }
    PixelTexture { id: thirdPage; textureData: node.map.page(2) }
    PixelTexture { id: fourthPage; textureData: node.map.page(3) }

    CustomMaterial {
        id: tiles

        property vector2d relief: node.map.relief
        property TextureInput table: TextureInput { texture: tableTexture }
        property TextureInput page0: TextureInput { texture: firstPage }
        property TextureInput page1: TextureInput { texture: secondPage }
        property TextureInput page2: TextureInput { texture: thirdPage }
        property TextureInput page3: TextureInput { texture: fourthPage }

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        depthDrawMode: Material.AlwaysDepthDraw
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/lapidary/shaders/tile.vert"
        fragmentShader: "qrc:/lapidary/shaders/tile.frag"
    }

    CustomMaterial {
        id: behind

        property vector4d backdrop: node.map.backdrop

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        vertexShader: "qrc:/lapidary/shaders/backdrop.vert"
        fragmentShader: "qrc:/lapidary/shaders/backdrop.frag"
    }
    Model {
        source: "#Rectangle"
        visible: node.map.backdrop.w > 0
        materials: [behind]
    }

    Repeater3D {
        model: node.map

        Model {
            required property MapBatch batch
            required property int index

            geometry: batch
            position: batch.offset
            depthBias: batch.depthBias
            visible: batch.shown && (!node.world.anyOff || node.world.isOn("tiles/" + index))
            materials: [tiles]
        }
    }
}
