VARYING vec3 colour;

void MAIN()
{
    FRAGCOLOR = vec4(colour, 1.0);
}
