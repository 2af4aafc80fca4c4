// A TileVertex of app/scene/TileMesher.h.
VARYING vec2 place;
VARYING vec4 area;
VARYING vec4 tint;
VARYING float smoothed;

void MAIN()
{
    vec3 corner = MODEL_MATRIX[3].xyz + vec3(VERTEX.x, 0.0, VERTEX.z);
    // The camera is level with the lowest ground. Equal heights get exactly equal depths, so what lies flat is drawn in order.
    vec3 away = vec3(corner.x - CAMERA_POSITION.x, VERTEX.y * relief.x + UV0.x * relief.y, corner.z - CAMERA_POSITION.z);
    POSITION = PROJECTION_MATRIX * vec4(away, 1.0);
    // A layer that is above counts as higher than any entity or sprite.
    if (UV0.y > 0.5)
        POSITION.z = (PROJECTION_MATRIX * vec4(0.0, 900.0, 0.0, 1.0)).z;

    int code = int(NORMAL.z + 0.5);
    area = texelFetch(table, ivec2((code >> 1) & 1023, code >> 11), 0);
    place = NORMAL.xy * area.zw;
    tint = COLOR;
    smoothed = float(code & 1);
}
