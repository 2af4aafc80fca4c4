"""The kit's colours. A ramp is RRGGBB shades from a cool shadow to a warm highlight."""

INK = "2e1f33"
WHITE = "ffffff"
SHADOW = "1f30404d"

GRASS = "254a47 35703f 4f9140 6fb03f 9bcb48 cfe567"
PINE = "1c3440 224d4b 2c6852 3f8557 62a35c 94c468"
AUTUMN = "5e2a3a 9a4030 cb652e ea9035 f8bc4a ffe48a"
EARTH = "33202f 452a35 5c3638 6b403b 8a533f aa6e48 c98f58"
ROAD = "a8744c c4935c d9ab6c e2b978 ecc98a f7e0a8"
STONE = "42364d 6b5c6c 928384 b5a59b d3c3aa f0e2c2"
WOOD = "4a2a30 713f30 9a5f36 c28645 e0ae62 f5d592"
IRON = "2e2a40 474a66 68708c 98a3b8 d4dde4"
ICE = "3f6fae 5a9fd0 84cbe6 b2e8f0 e0faf7 ffffff"
TEAL = "1b4f68 1d8498 249fae 3fc2bf 9be9d9 f0fff8"
RED = "6e2440 a82f42 dc4a3f f47a4d ffb07a"
GOLD = "8f4a2c cf8428 f2b632 ffdb58 fff4b0"
ROSE = "5c1f55 a82a7a e8438f ff7bac ffbbd0 fff3ee"
VIOLET = "35265c 5a3da8 8257e0 a678f5 cdaafa"
CREAM = "c9a88a e8cfa6 faebc8 fffbea"

# White, yellow, orange, pink, blue and red, for the letters a to f of stamped art.
PETALS = "fffbea ffdb58 f47a4d ff9fbd 9c9bf0 dc4a3f"

# The distance, which the air makes pale. The sky runs from the zenith to the horizon.
SKY = "4f97d6 5ea6dd 70b6e2 86c5e4 9fd2e3 b9dcdd d3e3d4 e9e6c9 fae4bb ffdbae"
CLOUD = "b9c6e4 d5d6ea f3e4e0 fffaee"
MOUNTAIN = "8e96c8 9fa2ce b7afd0 d3bfce c9cbe8 fff1e2"
MIST = "c5d3d2"
FOREST = "2f5f66 386f6c 47857a 549580 69a78b 7db794 97c2ab abd0b4"
