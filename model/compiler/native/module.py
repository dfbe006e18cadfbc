"""A module of WebAssembly, compiled once and run in a sandbox of each thread's own. It imports nothing."""

from __future__ import annotations

import threading
from array import array
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import wasmtime

from pandemic_spec.model import limits
from pandemic_spec.model.compiler.engine import fault
from pandemic_spec.model.compiler.layout import TooLarge
from pandemic_spec.model.compiler.lowering.program import Program
from pandemic_spec.model.compiler.native.memory import WORD, Memory
from pandemic_spec.model.language.forms import RESULT

_PAGE = 2**16


@cache
def _compiler() -> wasmtime.Engine:
    return wasmtime.Engine()


@cache
def _fixed(name: str) -> str:
    return files(__package__).joinpath(f"{name}.wat").read_text(encoding="utf-8")


class Module:
    def __init__(self, program: Program, memory: Memory, functions: Iterable[str], *fixed: str) -> None:
        """`fixed` names the files of this folder that it needs."""
        layout, self.at = program.engine.layout, memory.at
        sizes = {
            "state_bytes": layout.words * WORD,
            "offer_bytes": memory.offer * WORD,
            "result": self.at["state"] + layout.cells.get(RESULT, range(1)).start * WORD,
            "choices": limits.CHOICES,
            "forced_steps": limits.FORCED_STEPS,
        }
        self._constants = program.constants.words[:]
        pages = (self.at["constants"] + len(self._constants) * WORD) // _PAGE + 1
        head = [f"(global ${name} i32 (i32.const {value:d}))" for name, value in (self.at | sizes).items()]
        head.append(f'(memory (export "memory") {pages:d} {pages:d})')
        self.text = "\n".join(["(module", *head, *map(_fixed, fixed), *functions, ")"])
        self._local = threading.local()
        try:
            self._module = wasmtime.Module(_compiler(), self.text)
            self._local.sandbox = self._new_sandbox()  # which a limit on address space can refuse
        except wasmtime.WasmtimeError as error:
            cause = f"wasmtime cannot run it ({str(error).splitlines()[-1].strip()})"
            raise TooLarge(cause, subject=program.engine.spec.id) from None

    @property
    def sandbox(self) -> Sandbox:
        if not hasattr(self._local, "sandbox"):
            self._local.sandbox = self._new_sandbox()
        return self._local.sandbox  # type: ignore[no-any-return]

    def _new_sandbox(self) -> Sandbox:
        sandbox = Sandbox(self._module, self.at)
        sandbox.write("constants", self._constants)
        return sandbox


class Sandbox:
    def __init__(self, module: wasmtime.Module, at: dict[str, int]) -> None:
        self._store, self._at = wasmtime.Store(_compiler()), at
        self._exports: dict[str, Any] = dict(wasmtime.Instance(self._store, module, []).exports(self._store))
        self._bytes = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")

    def write(self, region: str, words: Iterable[int], size: str = "q") -> None:
        data = array(size, words).tobytes()
        self._bytes[self._at[region] : self._at[region] + len(data)] = data

    def read(self, region: str, words: int) -> list[int]:
        return self._bytes[self._at[region] : self._at[region] + words * WORD].cast("q").tolist()

    def call(self, name: str, *arguments: int) -> Any:
        try:
            return self._exports[name](self._store, *arguments)
        except wasmtime.Trap as trap:
            if trap.trap_code != wasmtime.TrapCode.UNREACHABLE:
                raise
        return fault()
