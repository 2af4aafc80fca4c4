// Lights the vertices of app/scene/DynamicQuads.h for terrain.frag. COLOR is sky light, block light, texture and the
// light's tint, and TANGENT its own tint. UV1 has its glow.
VARYING vec4 tile;
VARYING vec3 tint;
VARYING vec3 haze;
VARYING vec2 water;

@SKY_COLOR@
@SURFACE@
@SHADOW_MAPS@
@VERTEX_LIGHT@
@ATLAS@
void MAIN()
{
    vec3 away = VERTEX - CAMERA_POSITION;
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);
    tile = vec4(UV0 * 0.998 + 0.001, tileOf(COLOR.z));
    vec4 air = airBefore(away, length(away), COLOR.x);
    tint = mix(lightOn(NORMAL, COLOR.xy, int(COLOR.w + 0.5)), vec3(RICH == 1 ? 1.3 : 1.05), UV1.x) * TANGENT * (1.0 - air.a);
    haze = air.rgb;
    passOnForLight(away, NORMAL, COLOR.x, (1.0 - UV1.x) * (1.0 - air.a) * dot(TANGENT, vec3(1.0 / 3.0)));
}
