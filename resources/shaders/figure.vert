// Lights the vertices of app/scene/DynamicQuads.h for terrain.frag. COLOR is sky light, block light, texture and glow,
// and TANGENT the tint.
VARYING vec4 tile;
VARYING vec3 tint;
VARYING vec3 haze;

@SKY_COLOR@
@SURFACE@
@ATLAS@
void MAIN()
{
    vec3 away = VERTEX - CAMERA_POSITION;
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);
    tile = vec4(UV0 * 0.998 + 0.001, tileOf(COLOR.z));
    vec4 air = airBefore(away, length(away), COLOR.x);
    tint = mix(lightOn(NORMAL, COLOR.xy), vec3(1.05), COLOR.w) * TANGENT * (1.0 - air.a);
    haze = air.rgb;
}
