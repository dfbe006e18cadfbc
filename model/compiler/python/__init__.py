"""The emitter of Python, which runs everywhere and is the quicker for one step at a time."""
