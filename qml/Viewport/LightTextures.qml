import QtQuick
import QtQuick3D
import Lapidary.Scene

// The textures that all lit materials share.
Node {
    id: node

    required property WorldScene world
    readonly property SceneLight light: world.light

    component Filtered: Texture {
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }

    readonly property Texture nearShadows0: PixelTexture { textureData: node.light.shadowMap(0) }
    readonly property Texture nearShadows1: PixelTexture { textureData: node.light.shadowMap(1) }
    readonly property Texture midShadows0: Filtered { textureData: node.light.shadowMap(2) }
    readonly property Texture midShadows1: Filtered { textureData: node.light.shadowMap(3) }
    readonly property Texture farShadows0: Filtered { textureData: node.light.shadowMap(4) }
    readonly property Texture farShadows1: Filtered { textureData: node.light.shadowMap(5) }
    readonly property Texture modelShadows: PixelTexture { textureData: node.world.modelShadows }
    readonly property Texture lampTable: PixelTexture { textureData: node.light.lampTable }
    readonly property Texture occluders: PixelTexture { textureData: node.light.occluders }
    readonly property Texture cloudDensity: Texture { textureData: node.light.cloudDensity }
}
