// A square of app/scene/Shadows.cpp. INSTANCE_DATA is its strength, and the distance at which it is gone.
VARYING vec3 blob;

void MAIN()
{
    vec3 away = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz - CAMERA_POSITION;
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);
    blob = vec3(VERTEX.xz, INSTANCE_DATA.x * (1.0 - smoothstep(0.5, 1.0, length(away) / min(fog.y, INSTANCE_DATA.y))));
}
