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

    geometry: sprites.square
    instancing: batch as Instancing
    materials: CustomMaterial {
        property TextureInput atlas: TextureInput { texture: node.pictures }
        property vector3d across: node.sprites.across
        property vector3d upward: node.sprites.upward
        property vector3d onward: node.sprites.onward
        property real depthLift: node.depthLift

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        depthDrawMode: Material.NeverDepthDraw
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/lapidary/shaders/sprite.vert"
        fragmentShader: "qrc:/lapidary/shaders/sprite.frag"
    }
}
