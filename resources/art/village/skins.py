"""The skins of the controls: carved wood, straw and stitched cloth. The game's theme.json gives their borders.

In the art, 0 to 5 are the shades of a frame. The letter a is the outline, b to f are the cloth, with d as its face and
f as its thread, and g to j are straw.
"""

from ninepatch import cornered, edged, overlaid, stretched, sunk, textured
from picture import Picture

from kit.palette import WOOD
from village.brush import stamped
from village.palette import STRAW

# Darker than the kit's ink, which would not show on a panel.
INK = "221524"
LIT_WOOD = "5c3638 8a533f c28645 e0ae62 f5d592 fffbea"
GREY_WOOD = "33283a 42364d 4e4256 5a4d60 6b5c6c 7a6b78"
DARK_WOOD = "33202f 452a35 5c3638 8a533f aa6e48 c98f58"
LIT_STRAW = "7d4f36 b07a3a e0b24e f2d070 fceba0 fffbea"
BRIGHT_STRAW = "9a6638 c4903f f2b632 ffdb58 fff4b0 fffbea"
TRIM = "9a6638 c4903f f2d070 fceba0"

LINEN = "c9a88a e8cfa6 f3dfb8 fff4dc cfa878"
LIT_LINEN = "e0b878 f7e0a8 fff6d8 ffffff e0a040"
SHADED_LINEN = "a8846c c9a88a dcc09a c9a88a b08858"
GREEN = "1f4440 2a5c3c 357440 4f9140 9bcb48"
LIT_GREEN = "254a47 2f663e 3a7f40 6fb03f cfe567"
SHADED_GREEN = "1c3440 224d3c 2a5c3c 224d3c 6fb03f"
RED = "5a2538 86343c a83a40 cc5444 f5ad6c"
LIT_RED = "6e2440 9a3840 bf4440 e5704c ffd8a0"
SHADED_RED = "4a2230 6e2a3a 86343c 6e2a3a cc6444"
FELT = "33202f 422a3d 4d3247 5c3d54 6e4a60"
LIT_FELT = "422a3d 54364c 63405a 7a506a e0b24e"
SHADED_FELT = "2a1a28 33202f 3d2739 33202f c4903f"
FADED = "2e2434 372c3d 3d3244 463a4d 4e4256"
NIGHT = "241826 2a1c2b 332330 362633 4d3247"

BUTTON = """
    ..aaaaaaaaa..
    .a344444443a.
    a33111111132a
    a31eeeeeee12a
    a31edddddc12a
    a31edddddc12a
    a31edddddc12a
    a31edddddc12a
    a31edddddc12a
    a31ccccccb12a
    a23111111122a
    a12333333321a
    .a111111111a.
    ..aaaaaaaaa..
"""
CLOTH = """
    .aaaaaaa.
    aeeeeeeea
    add---dca
    ad|ddd|ca
    ad|ddd|ca
    ad|ddd|ca
    add---dca
    abbbbbbba
    .aaaaaaa.
"""
# A banner hangs from a rod, and its hem is cut in scallops like the awning of the stall. In those, _ is a gap.
BANNER = """
    .aaaaaaaaa.
    aj4444444ja
    ah2222222ha
    .abbbbbbba.
    .aedddddca.
    .aedddddca.
    .aedddddca.
    .aedddddca.
    .afsssssfa.
    ..asssssa..
    ...sssss...
    ...sssss...
"""
SCALLOPS = "ddddddff fddddfaa affffa__ _aaaa___"
FRAME = """
    ..aaaaaaaaa..
    .a333333333a.
    a32222222221a
    a32111111321a
    a321aaaaa321a
    a321addda321a
    a321addda321a
    a321addda321a
    a321aaaaa321a
    a32333333321a
    a22222222221a
    .a111111111a.
    ..aaaaaaaaa..
"""
CARVING = """
    ................................
    ..444444.......1.1........44....
    ....3333..11..13h31..11.........
    ...............0.0..............
    ................................
"""
PLAIT = ".... hjig ihgi g1hh ...."
ROSETTE = ".aaa. ajjia ajiha aihga .aaa."
THIN_FRAME = """
    ..aaaaa..
    .aj444ia.
    aj31113ha
    a41ddd12a
    a41ddd12a
    a41ddd12a
    ai31113ha
    .ah222ha.
    ..aaaaa..
"""
POCKET = """
    .aaaaaaa.
    a3222223a
    a2bbbbb2a
    a2bccdc3a
    a2bcddd3a
    a2bdddd3a
    a2bcddd3a
    a3333334a
    .aaaaaaa.
"""
TRACK = """
    ...aaaaa...
    .aabbbbbaa.
    .abcccccca.
    abcdddddcca
    abcdddddcea
    abcdddddcea
    abcdddddcea
    accdddddeea
    .aceeeeeea.
    .aaeeeeeaa.
    ...aaaaa...
"""
# The handles are buttons, of the kind that is sewn on.
SMALL_STUD = "..aaaaa.. .aeeeeda. aedddddca aedfdfdca aedddddca aedfdfdca adddddcba .accbbba. ..aaaaa.."
STUD = """
    ...aaaa... .aa5554aa. .a544443a. a54144132a a54444432a a44444432a a44144132a .a333322a. .aa2222aa. ...aaaa...
"""
KEY = ".aaaaa. aeeeeda aedddca aedddca aedddca abbbbba .aaaaa."
FOCUS = """
    ..jjjjj..
    .jj...jj.
    jj.....jj
    j.......j
    j.......j
    j.......j
    jj.....jj
    .jj...jj.
    ..jjjjj..
"""


def coloured(art: str, cloth: str = NIGHT, frame: str = WOOD, trim: str = TRIM) -> Picture:
    return stamped(art, frame, f"{INK} {cloth} {trim}")


def stitched(art: str) -> str:
    """The art with running stitches along the seams that - and | mark."""
    return textured(textured(art, "-", "dffd"), "|", "d f f d")


def buttons() -> dict[str, Picture]:
    art = stretched(BUTTON, 22, 22)
    for x in (5, -6):
        art = overlaid(art, "f f . f f . f f . f f", x, 5)
    found = {"button_disabled": coloured(art, FADED, GREY_WOOD)}
    for name, frame, lit_frame, plain, lit, shaded in (
        ("button", WOOD, LIT_WOOD, LINEN, LIT_LINEN, SHADED_LINEN),
        ("primary", STRAW, LIT_STRAW, GREEN, LIT_GREEN, SHADED_GREEN),
        ("danger", WOOD, LIT_WOOD, RED, LIT_RED, SHADED_RED),
    ):
        found[name] = coloured(art, plain, frame)
        found[f"{name}_hovered"] = coloured(art, lit, lit_frame)
        found[f"{name}_pressed"] = coloured(sunk(art), shaded, frame)
    return found


def cards() -> dict[str, Picture]:
    art = stitched(stretched(CLOTH, 22, 22))
    cloths = {"card": FELT, "card_hovered": LIT_FELT, "card_pressed": SHADED_FELT, "card_disabled": FADED}
    return {name: coloured(art, cloth) for name, cloth in cloths.items()}


def tabs() -> dict[str, Picture]:
    art = textured(stretched(BANNER, 30, 22), "s", SCALLOPS, 3, 18).replace("_", ".")
    cloths = {"tab": FELT, "tab_hovered": LIT_FELT, "tab_checked": RED, "tab_disabled": FADED}
    return {name: coloured(art, cloth) for name, cloth in cloths.items()}


def panels() -> dict[str, Picture]:
    frame, thin = stretched(FRAME, 42, 42), stretched(THIN_FRAME, 16, 16)
    return {
        "panel": coloured(cornered(edged(frame, CARVING, 5), ROSETTE)),
        "dialog": coloured(cornered(edged(frame, PLAIT, 5), ROSETTE)),
        "hud_panel": coloured(thin),
        "toast": coloured(thin, frame=LIT_STRAW),
        "tool_tip": coloured(stretched(".aaaaa. aihhhha ahdddga ahdddga ahdddga ahgggga .aaaaa.", 12, 12)),
    }


def pockets() -> dict[str, Picture]:
    art, track = stretched(POCKET, 26, 26), stretched(TRACK, 22, 12)
    return {
        "slot": coloured(art, FELT, DARK_WOOD),
        "slot_hovered": coloured(art, LIT_FELT),
        "slot_checked": coloured(art, LIT_FELT, BRIGHT_STRAW),
        "field": coloured(art, frame=DARK_WOOD),
        "field_focused": coloured(art, frame=BRIGHT_STRAW),
        "switch": coloured(track),
        "switch_checked": coloured(track, "35703f 4f9140 6fb03f 9bcb48 cfe567"),
    }


def fittings() -> dict[str, Picture]:
    return {
        "meter": coloured("bbb bbb fff", "241826 2a1c2b 332330 362633 6e4a60"),
        "meter_fill": coloured("jjj iii hhh"),
        "switch_handle": coloured(SMALL_STUD, LINEN),
        "slider_handle": coloured(STUD),
        "slider_handle_hovered": coloured(STUD, frame=LIT_STRAW),
        "slider_handle_disabled": coloured(STUD, frame=GREY_WOOD),
        "scroll_bar": coloured(".4. 432 432 432 .2."),
        "key_cap": coloured(stretched(KEY, 12, 12), LINEN),
        "focus_ring": coloured(FOCUS, trim="9a6638 c4903f f2d070 fffbea"),
    }


def pictures() -> dict[str, Picture]:
    return buttons() | cards() | tabs() | panels() | pockets() | fittings()
