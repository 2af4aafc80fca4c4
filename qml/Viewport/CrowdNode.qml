import QtQuick
import QtQuick3D
import Lapidary.Scene

// Draws one part of a model for all the entities that have it.
Node {
    id: node

    required property CrowdPart part
    required property Atmosphere air
    required property LightTextures textures
    // Otherwise it stands as in the first frame of its poses.
    property bool skinned: true

    // By ModelPart::Wrap.
    function tiling(wrap: int): int {
        return [Texture.Repeat, Texture.ClampToEdge, Texture.MirroredRepeat][wrap];
    }

    Texture {
        id: pictureTexture

        textureData: node.part.picture
        generateMipmaps: node.part.smooth
        magFilter: node.part.smooth ? Texture.Linear : Texture.Nearest
        minFilter: magFilter
        mipFilter: node.part.smooth ? Texture.Linear : Texture.None
        tilingModeHorizontal: node.tiling(node.part.wrapAcross)
        tilingModeVertical: node.tiling(node.part.wrapDown)
    }

    Texture {
        id: emissionTexture

        textureData: node.part.emissionPicture ?? node.part.picture
        generateMipmaps: pictureTexture.generateMipmaps
        magFilter: pictureTexture.magFilter
        minFilter: magFilter
        mipFilter: pictureTexture.mipFilter
        tilingModeHorizontal: pictureTexture.tilingModeHorizontal
        tilingModeVertical: pictureTexture.tilingModeVertical
    }

    PixelTexture { id: posesTexture; textureData: node.part.poses }
    PixelTexture { id: morphsTexture; textureData: node.part.morphs }

    LitMaterial {
        id: skin

        property TextureInput picture: TextureInput { texture: pictureTexture }
        property TextureInput emissionPicture: TextureInput { texture: emissionTexture }
        property TextureInput poses: TextureInput { texture: posesTexture }
        property TextureInput morphs: TextureInput { texture: morphsTexture }
        property int frameRows: node.part.frameRows
        property int weightRow: node.part.weightRow
        property int slots: node.skinned ? 4 : 0
        property vector2d alphaRange: node.part.alphaRange
        property real leastAlpha: node.part.blends ? 0 : 1
        property real unlit: node.part.unlit ? 1 : 0
        property vector3d emission: node.part.emission

        air: node.air
        textures: node.textures
        cullMode: node.part.doubleSided ? Material.NoCulling : Material.BackFaceCulling
        sourceBlend: node.part.blends ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: node.part.blends ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
        vertexShader: air.shaders + "model.vert"
        fragmentShader: air.shaders + (node.part.emissionPicture ? "emissive.frag" : "model.frag")
    }

    Model {
        geometry: node.part.geometry
        instancing: node.part.instances
        materials: [skin]
    }
}
