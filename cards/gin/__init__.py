"""Gin Rummy."""

from cards.gin.game import Gin
from cards.gin.melds import deadwood
from cards.gin.state import Rules

__all__ = ["Gin", "Rules", "deadwood"]
