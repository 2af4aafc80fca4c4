pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Lapidary.Scene
import Lapidary.Theme

// Draws a WorldScene: terrain in batches, figures, the outline of the block aimed at, and the sky.
View3D {
    id: view

    required property WorldScene world

    camera: eye
    environment: SceneEnvironment {
        tonemapMode: SceneEnvironment.TonemapModeNone
    }

    component TerrainMaterial: AirMaterial {
        id: terrain

        required property Texture tiles

        property TextureInput atlas: TextureInput { texture: terrain.tiles }
        property vector2d atlasLayout
        property vector2d fog: air.fog
        property real openness: air.openness
        // Blocks for each block of distance.
        property real seamCover: 0.00012
        property real alphaCutoff: 0.5
        property real leastAlpha: 1

        vertexShader: "qrc:/lapidary/shaders/terrain.vert"
        fragmentShader: "qrc:/lapidary/shaders/terrain.frag"
    }

    PerspectiveCamera {
        id: eye

        position: view.world.cameraPosition
        eulerRotation: view.world.cameraRotation
        fieldOfView: view.world.fieldOfView
        clipNear: view.world.clipNear
        clipFar: view.world.clipFar
        frustumCullingEnabled: true
    }

    // Textures come before the materials that use them: Qt 6.4 writes to freed memory if one outlives its input.
    PixelTexture { id: sunTexture; textureData: view.world.sun }
    PixelTexture { id: moonTexture; textureData: view.world.moon }
    PixelTexture { id: cloudsTexture; textureData: view.world.clouds }
    PixelTexture {
        id: blockTextures

        textureData: view.world.atlas
        generateMipmaps: true
        mipFilter: Texture.Nearest
    }

    TerrainMaterial {
        id: opaque

        air: view.world.atmosphere
        tiles: blockTextures
        atlasLayout: view.world.atlasLayout
    }

    TerrainMaterial {
        id: translucent

        air: view.world.atmosphere
        tiles: blockTextures
        atlasLayout: view.world.atlasLayout
        // An overlap would blend twice and show as a line.
        seamCover: 0
        alphaCutoff: 0
        leastAlpha: 0
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.SrcAlpha
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
    }

    TerrainMaterial {
        id: figures

        air: view.world.atmosphere
        tiles: blockTextures
        atlasLayout: view.world.atlasLayout
        cullMode: Material.NoCulling
        vertexShader: "qrc:/lapidary/shaders/figure.vert"
    }

    Model {
        geometry: view.world.figures
        visible: view.world.figuresShown
        materials: [figures]
    }

    Repeater3D {
        model: view.world.batches

        Model {
            required property Batch batch

            geometry: batch
            position: batch.offset
            depthBias: batch.depthBias
            visible: batch.shown
            materials: [batch.translucent ? translucent : opaque]
        }
    }

    Model {
        geometry: view.world.outline
        position: view.world.outlinePosition
        visible: view.world.outlineShown
        materials: DefaultMaterial {
            lighting: DefaultMaterial.NoLighting
            diffuseColor: Theme.outline
            cullMode: Material.NoCulling
        }
    }

    AirMaterial {
        id: sky

        property vector3d cloudPlace: view.world.cloudPlace
        property TextureInput sun: TextureInput { texture: sunTexture }
        property TextureInput moon: TextureInput { texture: moonTexture }
        property TextureInput clouds: TextureInput { texture: cloudsTexture }

        air: view.world.atmosphere
        cullMode: Material.FrontFaceCulling
        vertexShader: "qrc:/lapidary/shaders/sky.vert"
        fragmentShader: "qrc:/lapidary/shaders/sky.frag"
    }

    Model {
        source: "#Cube"
        position: view.world.cameraPosition
        // After all the ground.
        depthBias: 10000
        materials: [sky]
    }
}
