"""The skins of the controls: slate, oak planks and copper rivets. The game's theme.json gives their borders.

In the art, 0 to 5 are the shades of the material, with 3 as its face and 6 as the grain on that. The letter a is the
outline, b to e are the metal, and f and g the dark stone that text lies on.
"""

from canvas import Canvas
from ninepatch import cornered, edged, overlaid, stretched, sunk, textured
from palette import COPPER, GOLD, METAL, Ramp, ramp, with_alpha

INK = ramp("17141f")
DEPTHS = ramp("1d1b28 262433")

OAK = ramp("33232a 4c352f 614330 735237 987448 b6874f 6a4a33")
LIT_OAK = ramp("3d2a2b 5a3d30 735237 88623c b6874f d2a869 7d5939")
SHADED_OAK = ramp("2b2028 3d2a2b 4c352f 5c4030 6a4a33 735237 543a2f")
DEAD_WOOD = ramp("211e2b 262433 2d2a38 34313f 3e3a49 444253 302d3b")
AMBER = ramp("5c3028 8f5a2e c48a3a e6b254 f5d078 fdeaa8 dba548")
LIT_AMBER = ramp("6b3a2a a36a30 dba043 f8cb68 ffe28a fff7cf efbd5a")
SHADED_AMBER = ramp("5c3028 7d4c2c a87234 cc9846 dba548 e6b254 c28d40")
REDWOOD = ramp("3a1c2a 5c2430 7c2d36 9c3a38 c4583f dc7a4e 903437")
LIT_REDWOOD = ramp("47232e 6e2b38 94353a b5443c dc7a4e f0a06a a93e3b")
SHADED_REDWOOD = ramp("301a26 4a202d 622833 7c2d36 94353a a03c3a 722a34")
ROCK = ramp("262433 383c52 484e64 5d6477 808692 a3a2a8 53596e")
SLAB = ramp("211f2e 2a2b3d 303347 383c52 484e64 53596e 35384d")
LIT_SLAB = ramp("262433 333142 3d4258 464c63 5d6477 6c7384 42485e")
SHADED_SLAB = ramp("1d1b28 242535 292a3c 2e3044 333549 383c52 2b2d40")
BRIGHT_COPPER = ramp("a85434 e88f4d ffc48a fff0d8")
DULL_METAL = ramp("262433 3a3a4d 484858 55566a")

GRAIN = """
    ..6666666......................66666............
    ........66666666..........................666...
    ......................6666......................
    666.................66....66............66666666
    ...6666........66666...66...666666..............
    ....................66....66......6666..........
    ......................6666......................
    ......666666...........................66666....
    ...........66666..............666...............
    66..............................6666666.......66
"""
CHISEL_MARKS = """
    ........................ ..666................... .666..........66........ .............666........
    ........................ .......6................ ......666...........66.. .......66..........666..
    ........................ ..............6......... .66..........666........ ........................
"""

PLANK = """
    .aaaaaaaaa.
    a555555554a
    a433333332a
    a433333332a
    a433333332a
    a433333332a
    a322222222a
    a111111111a
    a011111110a
    .aaaaaaaaa.
"""
RIVET = "ed1 cb1 11."
SLATE_ROW = """
    ..aaaaa..
    .a55554a.
    a5333332a
    a4333332a
    a4333332a
    a4333332a
    a3333321a
    .a11111a.
    ..aaaaa..
"""
TAB = """
    ...aaaaa...
    ..a55554a..
    .a5333332a.
    a533333332a
    a433333332a
    a433333332a
    a433333332a
    a322222222a
    abcccccccba
    aaaaaaaaaaa
"""
FRAME = """
    aaaaaaaaaaaaa
    a44444444444a
    a43333333331a
    a43111111431a
    a431aaaaa431a
    a431aggga431a
    a431aggga431a
    a431aggga431a
    a431aaaaa431a
    a43444444431a
    a43333333331a
    a11111111111a
    aaaaaaaaaaaaa
"""
JOINTS = """
    ...........a............a.......
    ..55......305.5....3...305......
    .....66...204...66.....204..6...
    ...........0............0.......
    ................................
"""
KNOTS = """
    ................................
    ...555.........5555........5....
    ......2222..6......222...66.....
    ................................
    ................................
"""
CORNER_PLATE = "aaaaa aeeda aedca adcba aaaaa"
THIN_FRAME = ".aaaaa. aed5eda ad333ca a43g12a ad111ca adc3cca .aaaaa."
NOTE = ".aaaaa. adcccba acgggba acgggba acgggba abbbbba .aaaaa."
HOLLOW = """
    .aaaaaaa.
    a0000001a
    a0111112a
    a0133334a
    a0133334a
    a0133334a
    a0133334a
    a1244445a
    .aaaaaaa.
"""
RIMMED_HOLLOW = """
    .bbbbbbb.
    beeddddcb
    be00000cb
    bd03333cb
    bd03333cb
    bd03333cb
    bd03333cb
    bcccccccb
    .bbbbbbb.
"""
KNOB = """
    ..aaaaaa.. .aeeeddca. aeddddddca aedcddcdba aedcedceba addcedceba addcedceba acddeddeba .abbbbbba. ..aaaaaa..
"""
LATCH = ".aaaaaaa. a5555554a a5444443a a5424243a a5424243a a5424243a a4333332a a2222222a .aaaaaaa."
KEY = ".aaaaa. a55554a a54443a a54443a a54443a a22222a .aaaaa."
FOCUS = """
    eeeedeeee
    ee.....ee
    e.......e
    e.......e
    d.......d
    e.......e
    e.......e
    ee.....ee
    eeeedeeee
"""


def coloured(art: str, material: Ramp = ROCK, metal: Ramp = COPPER, depths: Ramp = DEPTHS) -> Canvas:
    rows = art.split()
    return Canvas(size=len(rows[0]), height=len(rows)).stamp(art, material, INK + metal + depths)


def plank() -> str:
    art = textured(stretched(PLANK, 60, 22), "3", GRAIN, 6, 6)
    art = overlaid(overlaid(art, "a0112 .544.", 0, 8), "..221a ...44.", -6, 11)  # The ends have split.
    return cornered(art, RIVET, 3, 3, 4)


def button(name: str, plain: Ramp, lit: Ramp, shaded: Ramp) -> dict[str, Canvas]:
    art = plank()
    return {
        name: coloured(art, plain),
        f"{name}_hovered": coloured(art, lit, BRIGHT_COPPER),
        f"{name}_pressed": coloured(sunk(art), shaded),
    }


def cards() -> dict[str, Canvas]:
    art = textured(stretched(SLATE_ROW, 56, 20), "3", CHISEL_MARKS, 4, 4)
    rimmed = art.replace("a", "c")
    return {
        "card": coloured(art, SLAB),
        "card_hovered": coloured(rimmed, LIT_SLAB),
        "card_pressed": coloured(rimmed, SHADED_SLAB),
        "card_disabled": coloured(art, DEAD_WOOD),
    }


def tabs() -> dict[str, Canvas]:
    art = stretched(TAB, 58, 22)
    stone = textured(art, "3", CHISEL_MARKS, 5, 5)
    return {
        "tab": coloured(stone, SLAB, DULL_METAL),
        "tab_hovered": coloured(stone, LIT_SLAB),
        "tab_checked": coloured(textured(art, "3", GRAIN, 5, 5), AMBER),
        "tab_disabled": coloured(stone, DEAD_WOOD, DULL_METAL),
    }


def panels() -> dict[str, Canvas]:
    frame = stretched(FRAME, 74, 74)
    veiled = tuple(with_alpha(colour, 232) for colour in DEPTHS)
    thin = stretched(THIN_FRAME, 16, 16)
    return {
        "panel": coloured(cornered(edged(frame, JOINTS, 5), CORNER_PLATE)),
        "dialog": coloured(cornered(edged(frame, KNOTS, 5), CORNER_PLATE), LIT_OAK),
        "hud_panel": coloured(thin, OAK, depths=veiled),
        "toast": coloured(thin, AMBER),
        "tool_tip": coloured(stretched(NOTE, 12, 12)),
    }


def hollows() -> dict[str, Canvas]:
    plain, rimmed = stretched(HOLLOW, 26, 26), stretched(RIMMED_HOLLOW, 26, 26)
    return {
        "slot": coloured(plain, SLAB),
        "slot_hovered": coloured(plain.replace("a", "5"), LIT_SLAB),
        "slot_checked": coloured(rimmed, LIT_SLAB, GOLD),
        "field": coloured(plain.replace("3", "f").replace("1", "0").replace("a", "5"), SLAB),
        "field_focused": coloured(rimmed.replace("3", "f"), SLAB),
        "switch": coloured(stretched(HOLLOW.replace("3", "f").replace("1", "0"), 22, 12), SLAB),
        "switch_checked": coloured(stretched(HOLLOW, 22, 12), AMBER),
    }


def fittings() -> dict[str, Canvas]:
    pale = ramp("696a7a 82828c 8c878b b8afa5 e2ded3 fcf7e9")
    return {
        "meter": coloured("aaa aaa 555", SLAB),
        "meter_fill": coloured("554 433 221", AMBER),
        "switch_handle": coloured(LATCH, pale),
        "slider_handle": coloured(KNOB),
        "slider_handle_hovered": coloured(KNOB, metal=GOLD),
        "slider_handle_disabled": coloured(KNOB, metal=METAL),
        "scroll_bar": coloured("edc dcb dcb dcb cbb"),
        "key_cap": coloured(stretched(KEY, 12, 12), pale),
        "focus_ring": coloured(FOCUS, metal=ramp("96622c dfa02c ffe28a fffdf0")),
    }


def textures() -> dict[str, Canvas]:
    buttons = button("button", OAK, LIT_OAK, SHADED_OAK) | button("primary", AMBER, LIT_AMBER, SHADED_AMBER)
    buttons |= button("danger", REDWOOD, LIT_REDWOOD, SHADED_REDWOOD)
    buttons["button_disabled"] = coloured(plank(), DEAD_WOOD, DULL_METAL)
    return buttons | cards() | tabs() | panels() | hollows() | fittings()
