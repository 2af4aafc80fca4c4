// A drop or a flake of app/scene/Precipitation.cpp. VERTEX is where it starts in a box that repeats, UV0 its corner, and
// UV1 two chances. `falling` is the amount, the share of snow, the wind and the time.
VARYING vec4 drop; // the corner, the opacity, and whether it is snow

void MAIN()
{
    const float side = 32.0;
    bool isSnow = UV1.y < falling.y;
    float time = falling.w;
    vec3 velocity = isSnow ? vec3(0.64, -1.28 - 0.64 * floor(3.0 * fract(UV1.x * 37.0)), 0.32) : vec3(0.0, -16.0 - 3.2 * floor(3.0 * fract(UV1.x * 37.0)), 0.0);
    vec3 away = mod(VERTEX * side + velocity * time - eye, side) - 0.5 * side;
    float edge = max(length(away.xz), abs(away.y)) / (0.5 * side);
    vec2 slant = vec2(-0.3, -0.12) * falling.z;
    away.xz += slant * away.y + (isSnow ? 0.3 * sin(time * vec2(1.3, 0.9) + UV1.x * vec2(90.0, 170.0)) : vec2(0.0));
    vec3 along = normalize(vec3(slant.x, 1.0, slant.y));
    float opacity = UV1.x < falling.x ? 1.0 - smoothstep(0.7, 1.0, edge) : 0.0;

    if (aspect > 0.0) {
        // On a tile map it falls down the screen, and the box is as wide as that.
        vec2 size = (isSnow ? vec2(0.005) : vec2(0.0016, 0.03)) * (0.6 + VERTEX.z);
        vec2 corner = vec2(UV0.x * size.x + UV0.y * size.y * slant.x, UV0.y * size.y);
        POSITION = vec4((away.xy / 11.0 + corner) * vec2(1.0, aspect * NDC_Y_UP), NEAR_CLIP_VALUE * 0.9999, 1.0);
        opacity = UV1.x < 0.3 * falling.x ? 1.0 : 0.0;
    } else {
        float range = length(away);
        // None is thinner than a pixel or so. It is fainter instead.
        float width = isSnow ? 0.028 : 0.007;
        float shown = max(width, range * 0.0014);
        opacity *= sqrt(width / shown) * smoothstep(1.0, 2.6, range);
        vec3 aside = normalize(cross(along, away));
        vec3 up = isSnow ? cross(away / range, aside) * shown : along * 0.34;
        opacity *= step(texelFetch(roofs, ivec2(floor(away.xz + eye.xz)) & 63, 0).r * 65535.0, away.y + eye.y - abs(up.y));
        POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * (away + aside * (UV0.x * shown) + up * UV0.y), 1.0);
    }
    POSITION = opacity > 0.0 ? POSITION : vec4(2.0, 2.0, 2.0, 1.0);
    drop = vec4(UV0, opacity, isSnow ? 1.0 : 0.0);
}
