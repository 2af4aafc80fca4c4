import QtQuick
import QtQuick3D
import Lapidary.Scene

// Draws one part of a model for all the entities that have it.
Node {
    id: node

    required property CrowdPart part
    required property Atmosphere air
    // Otherwise it stands as in the first frame of its poses.
    property bool skinned: true

    Texture {
        id: pictureTexture

        textureData: node.part.picture
        generateMipmaps: node.part.smooth
        magFilter: node.part.smooth ? Texture.Linear : Texture.Nearest
        minFilter: magFilter
        mipFilter: node.part.smooth ? Texture.Linear : Texture.None
        tilingModeHorizontal: node.part.repeats ? Texture.Repeat : Texture.ClampToEdge
        tilingModeVertical: tilingModeHorizontal
    }

    PixelTexture { id: posesTexture; textureData: node.part.poses }

    AirMaterial {
        id: skin

        property TextureInput picture: TextureInput { texture: pictureTexture }
        property TextureInput poses: TextureInput { texture: posesTexture }
        property int joints: node.part.joints
        property int slots: node.skinned ? 4 : 0
        property real alphaCutoff: node.part.cutoff
        property vector2d fog: air.fog
        property real openness: air.openness

        air: node.air
        cullMode: Material.NoCulling
        vertexShader: "qrc:/lapidary/shaders/model.vert"
        fragmentShader: "qrc:/lapidary/shaders/model.frag"
    }

    Model {
        geometry: node.part.geometry
        instancing: node.part.instances
        materials: [skin]
    }
}
