"""A canvas of palette indices as a PNG file.

Pillow feeds the compressor one row at a time. All at once is a fifth faster, and compressing is
most of what a picture costs.
"""

import struct
import zlib

from PIL import Image

from bot.display.pictures.palette import PALETTE

BUDGET = 40_000  # bytes
_QUICK, _THOROUGH = 3, 6  # the second takes three times as long, and saves about a fifth
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def encode(canvas: Image.Image) -> bytes:
    width, height = canvas.size
    # Each row starts with a zero, for "no filter". The padding of the row above supplies it.
    rows = b"\0" + canvas.tobytes("raw", "L", width + 1)[:-1]
    header = _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE)
    start, end = _SIGNATURE + header + _chunk(b"PLTE", PALETTE), _chunk(b"IEND", b"")
    file = start + _chunk(b"IDAT", zlib.compress(rows, _QUICK)) + end
    if BUDGET < len(file) < BUDGET * 3 // 2:  # the rare crowded table, if it can be helped
        file = start + _chunk(b"IDAT", zlib.compress(rows, _THOROUGH)) + end
    return file


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
