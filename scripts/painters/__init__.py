"""The formulas of the images in effects/textures.

A painter gives linear red, green, blue and alpha at a point from -1 to 1, with Y up, and at a time
from 0 to 1 through the frames of its flipbook.
"""
