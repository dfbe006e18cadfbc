"""Turns the IR into the lowered form, from which every emitter works."""
