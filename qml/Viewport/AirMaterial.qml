import QtQuick
import QtQuick3D
import Lapidary.Scene

// The uniforms of skyColor.glsl, for the materials that use it.
CustomMaterial {
    required property Atmosphere air

    property vector3d sunDirection: air.sunDirection
    property vector3d zenith: air.zenith
    property vector3d horizon: air.horizon
    property vector3d glow: air.glow
    property vector3d daylight: air.daylight
    property real stars: air.stars
    property real clearness: air.clearness

    shadingMode: CustomMaterial.Unshaded
}
