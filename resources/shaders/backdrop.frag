void MAIN()
{
    FRAGCOLOR = vec4(backdrop.rgb, 1.0);
}
