VARYING vec2 spot;

void MAIN()
{
    FRAGCOLOR = texture(picture, vec2(spot.x, 1.0 - spot.y));
}
