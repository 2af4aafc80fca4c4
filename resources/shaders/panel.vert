// A panel of app/devtools/Pins.cpp, which faces the screen and stands on its place.
VARYING vec2 spot;

void MAIN()
{
    spot = vec2(VERTEX.x, -VERTEX.z) * 0.5 + 0.5;
    vec3 away = place - CAMERA_POSITION + across * (spot.x - 0.5) + upward * spot.y;
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * away, 1.0);
    if (onTop)
        POSITION.z = mix(NEAR_CLIP_VALUE * POSITION.w, POSITION.z, 0.0005);
}
