"""A canvas of palette indices as a PNG file.

Compressing is most of what a picture costs. Pillow offers only zlib, a row at a time, and ISA-L
does a whole picture in a fifth of the time.
"""

import struct
import zlib
from typing import Any

from isal import isal_zlib
from PIL import Image

from bot.display.pictures.palette import PALETTE

BUDGET = 40_000  # bytes
_HARDER = (3, 6)  # levels of zlib, each a sixth smaller than the last and several times slower
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


class Canvas:
    """An image whose pixels lie in memory as PNG wants them, so that none has to be copied."""

    def __init__(self, width: int, height: int) -> None:
        # Each row starts with a zero, for "no filter". The image steps over those.
        self._rows = memoryview(bytearray((width + 1) * height + 1))
        pixels: Any = self._rows[1:]
        self.image = Image.frombuffer("L", (width, height), pixels, "raw", "L", width + 1, 1)

    def png(self) -> bytes:
        header = _chunk(b"IHDR", struct.pack(">II", *self.image.size) + _EIGHT_BIT_PALETTE)
        start, end = _SIGNATURE + header + _chunk(b"PLTE", PALETTE), _chunk(b"IEND", b"")
        rows = self._rows[:-1]
        file = start + _chunk(b"IDAT", isal_zlib.compress(rows, 1)) + end
        for level in _HARDER:
            if not BUDGET < len(file) < BUDGET * 3 // 2:  # a crowded table, if it can be helped
                break
            file = start + _chunk(b"IDAT", zlib.compress(rows, level)) + end
        return file


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
