import QtQuick
import QtQuick3D
import Lapidary.Scene

// Draws what lies over all else: the light of a tile map, and rain and snow.
Node {
    id: node

    required property SceneLight light
    required property LightTextures textures
    readonly property MapLight mapLight: light.mapLight
    readonly property Precipitation precipitation: light.precipitation

    Texture { id: wallsTexture; textureData: node.mapLight.walls }
    PixelTexture { id: roofsTexture; textureData: node.precipitation.roofs }

    component Overlay: CustomMaterial {
        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        depthDrawMode: Material.NeverDepthDraw
    }

    Model {
        geometry: node.mapLight
        visible: node.mapLight.shown
        depthBias: -20000
        materials: Overlay {
            property vector3d ambient: node.mapLight.ambient
            property vector4d ground: node.mapLight.ground
            property vector3d wallPlace: node.mapLight.wallPlace
            property int lampWords: node.mapLight.lampWords
            property TextureInput walls: TextureInput { texture: wallsTexture }
            property TextureInput lampTable: TextureInput { texture: node.textures.lampTable }

            sourceBlend: CustomMaterial.DstColor
            destinationBlend: CustomMaterial.SrcColor
            vertexShader: "qrc:/lapidary/shaders/mapLight.vert"
            fragmentShader: "qrc:/lapidary/shaders/mapLight.frag"
        }
    }

    Model {
        geometry: node.precipitation
        visible: node.precipitation.shown
        depthBias: -30000
        materials: Overlay {
            property vector4d falling: node.precipitation.falling
            property vector3d eye: node.precipitation.eye
            property vector3d daylight: node.precipitation.daylight
            property real aspect: node.precipitation.aspect
            property TextureInput roofs: TextureInput { texture: roofsTexture }

            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: "qrc:/lapidary/shaders/precipitation.vert"
            fragmentShader: "qrc:/lapidary/shaders/precipitation.frag"
        }
    }
}
