import QtQuick
import QtQuick3D
import Lapidary.Scene

// Draws one layer of sprites.
Model {
    id: node

    required property Sprites sprites
    required property SpriteBatch batch
    required property Texture pictures
    // On a map: how much higher, and so nearer, they count than they are. With 0 they are where they are.
    required property real depthLift
    // Whether they hide and are hidden by what else stands.
    required property bool stands
    required property Atmosphere air
    required property LightTextures textures

    geometry: sprites.square
    instancing: batch as Instancing
    materials: LitMaterial {
        property TextureInput atlas: TextureInput { texture: node.pictures }
        property vector3d across: node.sprites.across
        property vector3d upward: node.sprites.upward
        property vector3d onward: node.sprites.onward
        property real depthLift: node.depthLift
        property real stature: node.stands ? node.sprites.stature : -1

        air: node.stands && node.batch.shown ? node.air : stillAir
        textures: node.textures
        cullMode: Material.NoCulling
        depthDrawMode: node.stands ? Material.AlwaysDepthDraw : Material.NeverDepthDraw
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/lapidary/shaders/sprite.vert"
        fragmentShader: node.stands ? node.air.shaders + "standing.frag" : "qrc:/lapidary/shaders/sprite.frag"
    }

    // It never changes, so that sprites which take no light cost no bindings in a frame.
    Atmosphere { id: stillAir }
}
