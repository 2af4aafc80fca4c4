VARYING vec2 place;
VARYING vec4 tint;
VARYING vec3 shade;
VARYING vec4 haze;

@SKY_COLOR@
@SURFACE@
@SHADOW_MAPS@
@VERTEX_LIGHT@
@SKINNING@
void MAIN()
{
    vec3 point = VERTEX;
    vec3 normal = NORMAL;
    ivec3 bits = ivec3(BINORMAL);
    pose(point, normal, UV1, TANGENT, bits, INSTANCE_DATA.xyz);
    vec3 away = (INSTANCE_MODEL_MATRIX * vec4(point, 1.0)).xyz - CAMERA_POSITION;
    normal = normalize(mat3(INSTANCE_MODEL_MATRIX) * normal);
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);

    int levels = int(INSTANCE_DATA.w + 0.5);
    vec2 level = vec2((levels >> 4) & 15, levels & 15) / 15.0;
    vec4 air = airBefore(away, length(away), level.x);
    place = UV0;
    shade = mix(mix(lightOn(normal, level, (levels >> 8) & 4095), vec3(1.05), INSTANCE_COLOR.a), vec3(1.0), unlit);
    tint = vec4(INSTANCE_COLOR.rgb * vec3(ivec3(bits.x, bits.x >> 8, bits.x >> 16) & 255) / 255.0, float(bits.z & 1023) / 1023.0);
    haze = vec4(air.rgb, 1.0 - air.a);
    passOnForLight(away, normal, level.x, (1.0 - INSTANCE_COLOR.a) * (1.0 - unlit));
}
