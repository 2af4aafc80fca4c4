VARYING vec3 view;

void MAIN()
{
    // A cube round the camera, at the far plane: only pixels that the ground left open are shaded.
    view = VERTEX;
    vec4 clip = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * VERTEX, 1.0);
    POSITION = vec4(clip.xy, clip.w * 0.9999995, clip.w);
}
