"""The recipe for CPython and pygame-ce as one WebAssembly module."""
