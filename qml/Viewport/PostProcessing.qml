import QtQuick
import QtQuick3D
import Lapidary.Scene

// Bloom, anti-aliasing and colour grading.
Effect {
    id: effect

    required property Atmosphere air
    // Any texture that is destroyed before this. Qt needs one where a pass then puts its own.
    required property Texture placeholder

    property vector4d grade: air.grade
    property vector3d tint: air.gradeTint
    // A map has nothing brighter than white.
    property real threshold: grade.w > 0 ? 0.88 : 0.72
    property vector2d way
    property TextureInput bloom: TextureInput { texture: effect.placeholder }

    component Glow: Buffer {
        format: Buffer.RGBA8
        textureFilterOperation: Buffer.Linear
        textureCoordOperation: Buffer.ClampToEdge
    }
    component Fragment: Shader { stage: Shader.Fragment }

    Glow { id: bright; name: "bright"; sizeMultiplier: 0.25 }
    Glow { id: across; name: "across"; sizeMultiplier: 0.125 }
    Glow { id: blurred; name: "blurred"; sizeMultiplier: 0.125 }

    passes: [
        Pass {
            shaders: Fragment { shader: "qrc:/lapidary/shaders/bloomPick.frag" }
            output: bright
        },
        Pass {
            shaders: Fragment { shader: "qrc:/lapidary/shaders/bloomBlur.frag" }
            commands: [BufferInput { buffer: bright }, SetUniformValue { target: "way"; value: Qt.vector2d(1, 0) }]
            output: across
        },
        Pass {
            shaders: Fragment { shader: "qrc:/lapidary/shaders/bloomBlur.frag" }
            commands: [BufferInput { buffer: across }, SetUniformValue { target: "way"; value: Qt.vector2d(0, 1) }]
            output: blurred
        },
        Pass {
            shaders: Fragment { shader: "qrc:/lapidary/shaders/grading.frag" }
            commands: BufferInput { buffer: blurred; sampler: "bloom" }
        }
    ]
}
