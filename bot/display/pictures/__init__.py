"""Views as PNG pictures, made to be read at half size on a phone.

Everything with a curve in it is drawn once, on first use, into one shared palette. A picture is
then a few hundred copies of bytes, and an encoder that has a third as much to read as in RGB.
"""

from bot.display.pictures.hand import hand_picture
from bot.display.pictures.plot import balance_plot, rating_plot
from bot.display.pictures.table import table_picture

__all__ = ["balance_plot", "hand_picture", "rating_plot", "table_picture"]
