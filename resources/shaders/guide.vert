// A line of app/devtools/Guides.cpp. With an alpha of 1, nothing hides it.
VARYING vec3 ink;

void MAIN()
{
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * (VERTEX - CAMERA_POSITION), 1.0);
    POSITION.z = COLOR.a > 0.5 ? mix(NEAR_CLIP_VALUE * POSITION.w, POSITION.z, 0.001) : POSITION.z - 0.0005;
    ink = COLOR.rgb;
}
