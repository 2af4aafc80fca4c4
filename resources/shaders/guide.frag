VARYING vec3 ink;

void MAIN()
{
    FRAGCOLOR = vec4(ink, 1.0);
}
