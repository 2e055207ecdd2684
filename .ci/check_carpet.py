"""Fails unless the named PNG is sound, and has the size and the ink of the carpet at depth 7."""

import sys

from PIL import Image

DEPTH = 7

Image.open(sys.argv[1]).verify()
picture = Image.open(sys.argv[1]).convert("L")
black_pixels = picture.histogram()[0]
if picture.size != (3**DEPTH, 3**DEPTH) or black_pixels != 8**DEPTH:
    sys.exit(f"{sys.argv[1]} has the size {picture.size} and {black_pixels} black pixels")
