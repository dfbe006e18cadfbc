"""Shares out tasks among processes, and leaves none behind however it ends."""

from __future__ import annotations

import gc
import io
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import codec, ir

if TYPE_CHECKING:
    from pebble import ProcessPool

_T = TypeVar("_T")
_R = TypeVar("_R")

_MOST_PER_CORE = 4


class WorkerDied(BadInput):
    def __init__(self) -> None:
        hint = "If memory ran out, try fewer --jobs."
        super().__init__("a worker process died, so there is no result", hint=hint)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _size(jobs: int) -> int:
    return min(jobs or cores(), _MOST_PER_CORE * cores())


def in_threads(work: Callable[[_T], _R], tasks: Iterable[_T], jobs: int) -> Iterator[_R]:
    """For short tasks that run outside Python. The results come in order, and few tasks wait at once."""
    with ThreadPoolExecutor(size := _size(jobs)) as pool:
        begun: deque[Future[_R]] = deque()
        for task in tasks:
            begun.append(pool.submit(work, task))
            if len(begun) > 2 * size:
                yield begun.popleft().result()
        yield from (future.result() for future in begun)


class Workers(Generic[_T, _R]):
    """`jobs` processes, or one on every core for 0, each with a copy of `work`. One job is done here,
    unless it must be `apart`."""

    def __init__(self, work: Callable[[_T], _R], jobs: int, *, apart: bool = False) -> None:
        self._is_apart = apart
        self._work, self._size = work, _size(jobs)
        # A pool for each process: in a shared one, a process that dies can take the others' lock with it.
        self._pools: list[ProcessPool] = []
        self._packed = b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss(*self._pools)

    def run(self, tasks: Sequence[_T], if_dead: Callable[[_T], _R] | None = None) -> Iterator[tuple[_T, _R]]:
        """Each task with its result, as they finish. Without `if_dead`, a death raises `WorkerDied`."""
        if self._size == 1 and not self._is_apart:
            yield from ((task, self._work(task)) for task in tasks)
            return
        from pebble import ProcessExpired

        waiting = list(reversed(tasks))
        busy: dict[ProcessPool, tuple[_T, Future[_R]]] = {}
        while waiting or busy:
            while waiting and len(busy) < self._size:
                idle = next((pool for pool in self._pools if pool not in busy), None)
                pool, task = idle or self._hire(), waiting.pop()
                busy[pool] = task, _sent(pool, task, None if idle else self._packed)
            wait([future for _, future in busy.values()], timeout=1, return_when=FIRST_COMPLETED)
            for pool, (task, future) in list(busy.items()):
                if pool.active and not future.done():
                    continue
                del busy[pool]
                if future.done() and not isinstance(future.exception(), ProcessExpired | BrokenExecutor):
                    yield task, future.result()
                    continue
                self._dismiss(pool)
                if if_dead is None:
                    raise WorkerDied
                yield task, if_dead(task)

    def _hire(self) -> ProcessPool:
        from pebble import ProcessPool  # it is slow to load, and one job needs none

        self._packed = self._packed or _Packer.packed(self._work)
        pool = ProcessPool(1, initializer=_begin, context=multiprocessing.get_context("spawn"))
        self._pools.append(pool)
        # Ctrl-C reaches the whole process group. A worker is born ignoring it, and is ended from here.
        on_main_thread = threading.current_thread() is threading.main_thread()
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if on_main_thread else None
        try:
            pool.schedule(int)  # the first task starts the process
        finally:
            if handler is not None:
                signal.signal(signal.SIGINT, handler)
        return pool

    def _dismiss(self, *pools: ProcessPool) -> None:
        for pool in pools:
            pool.stop()  # type: ignore[no-untyped-call]
        for pool in pools:
            pool.join()
            self._pools.remove(pool)


class _Packer(pickle.Pickler):
    """Tables travel in the form in which they are cached."""

    def reducer_override(self, value: Any) -> Any:
        return (codec.decode, (codec.encode(value),)) if isinstance(value, ir.Spec) else NotImplemented

    @classmethod
    def packed(cls, value: Any) -> bytes:
        cls(buffer := io.BytesIO()).dump(value)
        return buffer.getvalue()


def _sent(pool: ProcessPool, task: Any, work: bytes | None) -> Future[Any]:
    try:
        return pool.schedule(_do, (task, work))
    except RuntimeError:  # its process has died while idle, which `run` sees next
        return Future()


_adopted: list[Callable[[Any], Any]] = []


def _begin() -> None:
    gc.set_threshold(50_000)  # as in the command itself
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a handler in Python would wait for the solver
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(task: Any, work: bytes | None) -> Any:
    if work is not None:
        _adopted.append(pickle.loads(work))  # noqa: S301 (it comes from our own parent)
    if not _adopted:
        raise BrokenExecutor  # this process stands in for one that died
    try:
        return _adopted[0](task)
    except BadInput as error:  # not every kind of it can be pickled
        raise BadInput(error.cause, error.place, hint=error.hint, subject=error.subject) from None
