"""The paints of pictures: six shades of each hue, from `red0`, the darkest, to `red5`. Shade 3 is the hue itself.

They are the same in every theme. The nearest of the 256 colours to a dark shade is mostly a grey, so each has its own.
"""

# fmt: off
_SHADES = {
    "red":    ("3d0f1a 751a26 b02431 e5383b ff7a70 ffd1c7", ( 52,  88, 124, 160, 203, 224)),
    "orange": ("4a2110 8a3d12 c9621a f58a24 ffb55c ffe5bd", ( 52, 130, 166, 208, 215, 223)),
    "yellow": ("4d3a0d 8f6c10 d1a017 fbd02b ffe876 fffad4", ( 58, 136, 178, 220, 227, 230)),
    "green":  ("0f3320 1a5e30 2a8c3f 47bd55 8fe07e dcfbcb", ( 22,  28,  34,  77, 114, 194)),
    "teal":   ("0b3236 11595c 178a85 25bda9 74e3cd d0fbee", ( 23,  23,  30,  37,  79, 158)),
    "cyan":   ("123247 1d5a7d 2f8fb8 56c2e6 9de3f5 e2faff", ( 17,  24,  31,  74, 117, 195)),
    "blue":   ("111c47 1a3080 234fbd 3578f0 78aeff cfe4ff", ( 17,  19,  26,  33,  75, 153)),
    "purple": ("24123f 432078 6835b0 9257e0 bd92f5 e9d9ff", ( 53,  54,  92,  99, 141, 189)),
    "pink":   ("47142f 852559 c43f85 f56fae ffa6cf ffe0ef", ( 53,  89, 162, 205, 218, 225)),
    "brown":  ("2b1a10 4d2e19 754624 a06634 c9945c ecd0a4", (234,  58,  94, 130, 173, 223)),
    "white":  ("4a4e5c 767c8f a9afc0 dde1ec f2f4fa ffffff", (239, 244, 249, 254, 255, 231)),
    "black":  ("0c0c12 1c1d27 30323f 4b4e60 7d8198 c3c6d9", (232, 234, 236, 239, 244, 251)),
    "wood":   ("1f130d 362115 54331d 784b28 a06b3a c99659", (233, 235,  94, 130, 137, 180)),
    "stone":  ("1d1f26 30333d 4a4e5b 6c7180 989dab c9cdd6", (234, 236, 239, 242, 247, 251)),
    "glass":  ("1b2130 2a3349 44536f 6f87a6 a9c4dc e8f6ff", (234, 236,  60,  67, 152, 195)),
    "gold":   ("3f2a0c 75501a b07d22 e0ac36 f7d66b fff5c7", ( 58,  94, 136, 178, 221, 230)),
    "skin":   ("45281c 7a4630 ad6d4a d99a6e f2c29b ffe6d0", ( 52,  94, 131, 173, 216, 223)),
    "sand":   ("40241c 733b27 a85c35 d18a4d e8b877 f7e2b0", ( 52,  95, 131, 173, 179, 223)),
    "leaf":   ("101f16 1b3823 2c5730 477a3a 78a34c b8cf7d", (233,  22,  22,  64, 107, 150)),
    "night":  ("0d0b1c 181433 282050 403073 6b4a96 a97bb8", (232, 233,  17,  54,  97, 139)),
}
# fmt: on

HUES = tuple(_SHADES)
PAINTS = {
    f"{hue}{shade}": (f"#{true}", indexes[shade])
    for hue, (trues, indexes) in _SHADES.items()
    for shade, true in enumerate(trues.split())
}
"""Each in true colour, and as one of the 256."""
