"""For programs that play: a fast state, and a Gymnasium environment in `environment`."""

from pandemic_spec.model.agents.state import FastState
from pandemic_spec.model.compiler.tally import Tally

__all__ = ["FastState", "Tally"]
