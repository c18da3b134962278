"""The shield that a portrait is set in, and that a Guard stands before."""

from game.art.shapes import symmetric

TOKEN = 100 / 124  # its width over its height
SHIELD = symmetric("M0 -58C14 -50 32 -47 50 -47L50 0C50 30 26 50 0 62")  # about the origin
