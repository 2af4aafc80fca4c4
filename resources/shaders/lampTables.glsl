// Reads the tables of app/scene/Lamps.h.
vec4 lampFact(int lamp, int row)
{
    return texelFetch(lampTable, ivec2(lamp, row), 0);
}

// Some of the lamps that may reach a place on the ground, as bits.
int lampsNear(vec2 away, int word)
{
    ivec2 cell = clamp(ivec2(floor(away * 0.5)) + 128, 0, 255);
    return int(lampFact(cell.x, 10 + (word >> 2))[word & 3]) & int(lampFact(cell.y, 12 + (word >> 2))[word & 3]);
}

int lowestLamp(int bits, int word)
{
    return 24 * word + (floatBitsToInt(float(bits & -bits)) >> 23) - 127;
}

float falloff(float distance, float range)
{
    float left = max(1.0 - distance / range, 0.0);
    return left * (0.3 + 0.7 * left);
}
