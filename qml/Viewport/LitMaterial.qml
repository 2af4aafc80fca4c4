import QtQuick
import QtQuick3D

// Adds the uniforms of surface.glsl, shadowMaps.glsl and pixelLight.glsl.
AirMaterial {
    id: material

    property vector4d fog: air.fog
    property real openness: air.openness
    property vector3d eye: air.eye
    property matrix4x4 shadowRows: air.shadowRows
    property matrix4x4 nearAxes: air.nearAxes
    property matrix4x4 midAxes: air.midAxes
    property matrix4x4 farAxes: air.farAxes
    property matrix4x4 modelShadowAxes: air.modelShadowAxes
    property int lampWords: air.lampWords

    property TextureInput nearShadows0: TextureInput { texture: material.textures.nearShadows0 }
    property TextureInput nearShadows1: TextureInput { texture: material.textures.nearShadows1 }
    property TextureInput midShadows0: TextureInput { texture: material.textures.midShadows0 }
    property TextureInput midShadows1: TextureInput { texture: material.textures.midShadows1 }
    property TextureInput farShadows0: TextureInput { texture: material.textures.farShadows0 }
    property TextureInput farShadows1: TextureInput { texture: material.textures.farShadows1 }
    property TextureInput modelShadows: TextureInput { texture: material.textures.modelShadows }
    property TextureInput lampTable: TextureInput { texture: material.textures.lampTable }
    property TextureInput occluders: TextureInput { texture: material.textures.occluders }
}
