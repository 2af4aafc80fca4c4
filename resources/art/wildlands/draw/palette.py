"""The colours of Wildlands: ramps that run from a cool shadow to a warm highlight."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]

CLEAR: Colour = (0, 0, 0, 0)


def ramp(shades: str) -> Ramp:
    """Parse space-separated RRGGBB values, darkest first, as opaque colours."""
    return tuple((red, green, blue, 255) for red, green, blue in map(bytes.fromhex, shades.split()))


def with_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


BEDROCK = ramp("262433 333142 444253 585666 6f6c78")
STONE = ramp("696a7a 82828c 8f8f95 9b9a9d aaa7a5 bdb8b0")
SLATE = ramp("383c52 484e64 53596e 5d6477 6c7384 808692")
GRAVEL = ramp("736e78 857f84 958e8e a59d98 b8afa5")
PEBBLE = ramp("736e78 8c7b75 a08c7e b19d8a c2b09a")
DIRT = ramp("694738 7d563e 8a6144 966c4a a67c55")
MUD = ramp("524040 604b44 6b5449 765e4e 89725a")
TILLED = ramp("46302c 553a30 644535 74523b 866244")
CLAY = ramp("8e93a8 9aa0b2 a4a9b8 adb1bd bcbec5")
SAND = ramp("ccb07f dbc28b e3cc94 e9d49e f2e1b0")
SANDSTONE = ramp("b38f68 c9a877 d6b882 dfc48d ebd5a1")
RED_SAND = ramp("b25f3e c36e42 cc7947 d3834d df9559")
RED_ROCK = ramp("8c4840 a35541 b46447 c27550 d48f63")
SNOW = ramp("bccce6 dbe5f4 e8eff9 f2f6fb fefefc")
ICE = ramp("8db9e6 9bc7ed a6d0f1 b3daf5 d5eefb")
WATER = ramp("2a7da8 2d88af 3192b4 3b9ebb 5db8cb")

GRASS = ramp("3f7a3d 56973f 62a442 6eaf46 83bf50")
DRY_GRASS = ramp("907d3f b19a47 bfa74d cab255 dac467")
LUSH_GRASS = ramp("245f3a 307b3b 38873d 419240 55a448")
MOSS = ramp("335d4b 437551 4c8055 578b59 6a9c62")
STONE_MOSS = ramp("446c47 568247 639249 71a04c 86b156 9cc062")

COAL = ramp("1e1d2b 2c2b3a 403f50 65657a")
COPPER = ramp("7d4235 bf6638 e88f4d ffc48a")
PATINA = ramp("2f6b69 3d9483 5fbd9c a0e2be")
IRON = ramp("7a5c5a b99480 dfbfa5 fbead6")
GOLD = ramp("96622c dfa02c fad048 fff6b0")
CRYSTAL = ramp("1d6a80 1fa5ab 3fdccb 93f7df e4fff4")
METAL = ramp("3a3a4d 55566a 777888 a3a2a8")

OAK_BARK = ramp("4c352f 614330 735237 84613e 987448")
OAK_WOOD = ramp("7d5539 a37546 b6874f c29459 d2a869")
BIRCH_BARK = ramp("4a4650 8c878b cfcbc6 e2ded3 f1ede0")
BIRCH_WOOD = ramp("ab8f66 c9ae7a d8c089 e2cc97 eddbaa")
PINE_BARK = ramp("48302f 593a33 6b4637 7c543d 926647")
PINE_WOOD = ramp("754c36 96663f a97848 b68652 c6985f")
ACACIA_BARK = ramp("5c4843 766053 88715d 998268 ae9877")
ACACIA_WOOD = ramp("8f5540 b3744c c68857 d19762 dfac76")
CACTUS = ramp("2a6444 377c46 47924b 5ba652 78ba5f f0e8b4")

OAK_LEAVES = ramp("295c38 37753a 488e3d 5fa644 80be52")
BIRCH_LEAVES = ramp("4a7a3b 64953e 80ad44 9dc24f bed768")
PINE_LEAVES = ramp("1c4046 24544d 2e6854 3e7e5c 579667")
ACACIA_LEAVES = ramp("475a31 5d7133 758837 8f9e40 acb452")
JUNGLE_LEAVES = ramp("174f37 1d6b38 28873a 3ca240 63be4d")
MAPLE_LEAVES = ramp("822d35 ab3c31 cf5730 e77c36 f6a849")

BRICK = ramp("86423f a04f41 b15d47 be6b4f cf825d")
MORTAR = ramp("a8968c c1b09e")
FLAME = ramp("e2732d f7a03a ffc657 ffe28a fff7cf")
GLASS = ramp("b5dff2 c3dde9 e6f5f8 ffffff")

RED_PETAL = ramp("47233a a52838 d93a37 f4694a fff0d8")
YELLOW_PETAL = ramp("b86c26 e5a42b f9cd38 ffe86e fffac8")
BLUE_PETAL = ramp("35348c 4059c4 5583e8 86b4f8 d3e6ff")
WHEAT = ramp("96622c bf8c32 dcae42 f0cd5e fbe896")
STALK = ramp("a68c7c d3bfa2 efe1c3")

OUTLINE: Colour = (36, 22, 34, 255)
LUMP_COAL = ramp("2c2b3a 403f50 55566a 74748a a9aabd")
WOODEN_HEAD = ramp("7d5539 a37546 c29459 dcb575 f0d59a")
STONE_HEAD = ramp("55566a 696a7a 82828c 9b9a9d bdb8b0")
COPPER_BAR = ramp("7d4235 a85434 d0743e e88f4d ffc48a")
IRON_BAR = ramp("6c7384 959db0 c0c6d2 dfe3e8 fffdf6")
GOLD_BAR = ramp("96622c c58528 e9b232 fad048 fff6b0")
OLD_WOOD = ramp("2b2228 3d2e2d 4f3b33 5f4839 6f5640 85694b")
RUST = ramp("3a3038 5c4d50 7c7274 a39a94")
WOOL = ramp("ab9a94 cdbfb0 e2d7c4 efe6d3 fcf7e9")
BLANKET = ramp("6e2b38 94353a b0443e c4583f dc7a4e")
SKIN = ramp("8f5545 b87556 d6966b e8b083 f7cfa3")
RAW_MEAT = ramp("822d40 b03a4a d4545c e97b78 f7b3a2")
ROAST_MEAT = ramp("5c3028 83432b a85c30 c97f3c e8ae60")
BERRY = ramp("4a1f45 85245a bf3266 e85c80 ffd0d0")
SPORE = ramp("7a5a35 ab8438 d4ad45 ebd070 fbf0b4")
ROOT = ramp("1b1626 2e2338 45344a 5e485a 7d6370")
EMBER = ramp("4d2a80 7439bd a35cf0 d39bff f6e4ff")
SMOKE = ramp("a0a0a0 bcbcbc d6d6d6 ececec ffffff")

SUN = ramp("ffd884 ffe9a8 fff5cf fffdf0")
MOON = ramp("9ca7c6 b6c0d8 d2d9e7 e5e9ef f7f7f2")
CLOUD = ramp("dce4f1 ebf0f8 ffffff")
