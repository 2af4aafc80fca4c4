VARYING vec3 blob;

void MAIN()
{
    FRAGCOLOR = vec4(0.0, 0.0, 0.0, strength * blob.z * (1.0 - smoothstep(0.45, 1.0, length(blob.xy))));
}
