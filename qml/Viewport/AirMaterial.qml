import QtQuick
import QtQuick3D
import Lapidary.Scene

// The uniforms of skyColor.glsl, for the materials that use it.
CustomMaterial {
    id: material

    required property Atmosphere air
    required property LightTextures textures

    property vector3d sunDirection: air.sunDirection
    property vector3d zenith: air.zenith
    property vector3d horizon: air.horizon
    property vector3d glow: air.glow
    property vector3d daylight: air.daylight
    property vector4d ambient: air.ambient
    property real stars: air.stars
    property real clearness: air.clearness
    property matrix4x4 weather: air.weather
    property vector3d cloudPlace: air.cloudPlace
    property TextureInput cloudDensity: TextureInput { texture: material.textures.cloudDensity }

    shadingMode: CustomMaterial.Unshaded
}
