pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Lapidary.Scene
import Lapidary.Theme

// Draws a WorldScene: terrain or tiles in batches, figures, models, shadows, sprites, the outline of the block aimed at, and the sky.
Node {
    id: node

    required property WorldScene world
    readonly property Camera camera: world.map.shown ? above : eye
    readonly property Atmosphere air: world.light.atmosphere
    readonly property Effect postProcessing: post

    // Whether the tools have left a layer on.
    function shows(key: string): bool {
        return !node.world.anyOff || node.world.isOn(key);
    }

    component TerrainMaterial: LitMaterial {
        property TextureInput atlas: TextureInput { texture: blockTextures }
        property TextureInput frames: TextureInput { texture: framesTexture }
        property int animates: node.world.animatesTextures ? 1 : 0
        property vector2d atlasLayout: node.world.atlasLayout
        // Blocks for each block of distance.
        property real seamCover: 0.00012
        property real alphaCutoff: 0.5

        air: node.air
        textures: lightTextures
        vertexShader: air.shaders + "terrain.vert"
        fragmentShader: air.shaders + "terrain.frag"
    }

    PerspectiveCamera {
        id: eye

        position: node.world.cameraPosition
        eulerRotation: node.world.cameraRotation
        fieldOfView: node.world.fieldOfView
        clipNear: node.world.clipNear
        clipFar: node.world.clipFar
        frustumCullingEnabled: true
    }

    CustomCamera {
        id: above

        position: node.world.cameraPosition
        projection: node.world.map.projection
    }

    MapNode { world: node.world }

    // Qt compiles a shader when it is first drawn with, which takes several frames' time. So in the first frames of
    // play each is, on vertices of no size.
    FrameAnimation {
        id: warmUp

        property int turn: 0

        running: !node.world.hurried && turn < 7

        onTriggered: node.world.light.warmsUp = ++turn === 5 || turn === 6
    }

    // Textures come before the materials that use them: Qt 6.4 writes to freed memory if one outlives its input.
    LightTextures { id: lightTextures; world: node.world }
    PixelTexture { id: sunTexture; textureData: node.world.sun }
    PixelTexture { id: moonTexture; textureData: node.world.moon }
    PixelTexture { id: cloudsTexture; textureData: node.world.clouds }
    PixelTexture { id: framesTexture; textureData: node.world.textureFrames }
    Texture { id: spriteTexture; textureData: node.world.sprites.atlas }
    PixelTexture { id: blockTextures; textureData: node.world.atlas }

    PostProcessing { id: post; air: node.air; placeholder: sunTexture }

    TerrainMaterial { id: opaque }

    component Translucent: TerrainMaterial {
        // An overlap would blend twice and show as a line.
        seamCover: 0
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        fragmentShader: air.shaders + "translucent.frag"
    }

    Translucent { id: translucent }

    // These leave out the finest shadows, which a software renderer would work out whether or not a pixel needs them.
    TerrainMaterial { id: distantOpaque; air: node.air.rich ? node.air : stillAir; fragmentShader: air.shaders + "terrainDistant.frag" }
    Translucent { id: distantTranslucent; air: distantOpaque.air; fragmentShader: air.shaders + "translucentDistant.frag" }
    Atmosphere { id: stillAir }

    TerrainMaterial {
        id: figures

        cullMode: Material.NoCulling
        vertexShader: air.shaders + "figure.vert"
    }

    Model {
        geometry: node.world.figures
        visible: node.world.figuresShown || warmUp.turn === 1
        materials: [figures]
    }

    TerrainMaterial { id: voxelBodies; vertexShader: air.shaders + "figure.vert" }

    Model {
        geometry: node.world.movingBodies
        visible: node.world.bodiesShown || warmUp.turn === 1
        materials: [voxelBodies]
    }

    Model {
        geometry: node.world.restingBodies
        visible: node.world.bodiesShown
        materials: [voxelBodies]
    }

    Repeater3D {
        model: node.world.crowdParts

        CrowdNode {
            visible: part.shown && node.shows(part.key) || warmUp.turn === 2
            skinned: node.shows("skinning")
            air: node.air
            textures: lightTextures
        }
    }

    CustomMaterial {
        id: shade

        property vector4d fog: node.air.fog
        // Beside the sun's shadows, a blob only darkens the ground underfoot.
        property real strength: node.air.rich ? 0.2 : 0.42

        cullMode: Material.NoCulling
        shadingMode: CustomMaterial.Unshaded
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/lapidary/shaders/shadow.vert"
        fragmentShader: "qrc:/lapidary/shaders/shadow.frag"
    }

    Model {
        geometry: node.world.shadow
        instancing: node.world.shadows
        // Before all that is translucent.
        depthBias: 100000
        visible: node.world.shadowsShown && node.shows("shadows") || warmUp.turn === 3
        materials: [shade]
    }

    // Far, near, below, above and standing. A map's tiles have biases between the second and the third.
    Repeater3D {
        model: 5

        SpriteNode {
            required property int index

            sprites: node.world.sprites
            batch: sprites.layer(index)
            pictures: spriteTexture
            depthLift: node.world.map.shown ? [-500, -500, 0.015, 500, 0.02][index] : 0
            stands: index === 4
            air: node.air
            textures: lightTextures
            depthBias: [500000, 450000, 120000, -1000, 50000][index]
            visible: batch.shown && node.shows("sprites/" + index) || warmUp.turn === 4 && !stands
        }
    }

    Repeater3D {
        model: node.world.batches

        Model {
            required property Batch batch
            required property int index

            geometry: batch
            position: batch.offset
            depthBias: batch.depthBias
            visible: batch.shown && (!node.world.anyOff || node.world.isOn((batch.translucent ? "terrain/translucent/" : "terrain/solid/") + index))
            materials: [batch.distant && node.air.rich ? (batch.translucent ? distantTranslucent : distantOpaque) : batch.translucent ? translucent : opaque]
        }
    }

    LitMaterial {
        id: distant

        property real detail: node.world.detailDistance

        air: node.air
        textures: lightTextures
        vertexShader: air.shaders + "far.vert"
        fragmentShader: air.shaders + "far.frag"
    }

    Repeater3D {
        model: node.world.farBatches

        Model {
            required property Batch batch

            geometry: batch
            position: batch.offset
            visible: batch.shown && node.shows("terrain/far")
            materials: [distant]
        }
    }

    Model {
        geometry: node.world.outline
        position: node.world.outlinePosition
        visible: node.world.outlineShown && node.shows("outline")
        materials: DefaultMaterial {
            lighting: DefaultMaterial.NoLighting
            diffuseColor: Theme.outline
            cullMode: Material.NoCulling
        }
    }

    WeatherNode { light: node.world.light; textures: lightTextures; visible: node.shows("weather") }

    AirMaterial {
        id: sky

        property vector2d skyShown: air.skyShown
        property vector4d fog: air.fog
        property TextureInput sun: TextureInput { texture: sunTexture }
        property TextureInput moon: TextureInput { texture: moonTexture }
        property TextureInput clouds: TextureInput { texture: cloudsTexture }

        air: node.air
        textures: lightTextures
        cloudPlace: air.skyCloudPlace
        cullMode: Material.FrontFaceCulling
        vertexShader: air.shaders + "sky.vert"
        fragmentShader: air.shaders + "sky.frag"
    }

    Model {
        source: "#Cube"
        visible: !node.world.map.shown && node.shows("sky")
        position: node.world.cameraPosition
        // After all the ground.
        depthBias: 10000
        materials: [sky]
    }
}
