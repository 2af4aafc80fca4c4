// Qt's rectangle, over the whole view and behind all else.
void MAIN()
{
    POSITION = vec4(VERTEX.xy / 50.0, 0.9999, 1.0);
}
