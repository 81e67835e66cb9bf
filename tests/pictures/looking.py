"""Ways for a test to look at a picture."""

from io import BytesIO

from PIL import Image

from bot.display.pictures.scene import Scene


def opened(png: bytes) -> Image.Image:
    Image.open(BytesIO(png)).verify()  # checks every chunk's checksum
    return Image.open(BytesIO(png))


def pixels(png: bytes) -> tuple[tuple[int, int], bytes]:
    picture = opened(png)
    return picture.size, picture.convert("RGB").tobytes()


def assert_inside(scene: Scene) -> None:
    width, height = scene.size
    for _, (left, top, right, bottom) in scene.layers:
        assert 0 <= left <= right <= width and 0 <= top <= bottom <= height


def assert_no_text_is_covered(scene: Scene, texts: list[tuple[str, Image.Image]]) -> None:
    """Nothing is painted over a line of text, and text is painted on no other sprite."""
    written = {id(sprite): text for text, sprite in texts if text}
    for position, (layer, box) in enumerate(scene.layers):
        if id(layer) not in written:
            continue
        for other, (under, where) in enumerate(scene.layers):
            # A frame's corners are the only small squares, and a caption may reach into one.
            is_ground = isinstance(under, int) or under.width == under.height <= 12
            if other > position or (other < position and not is_ground):
                assert not _meet(box, where), written[id(layer)]


def _meet(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
