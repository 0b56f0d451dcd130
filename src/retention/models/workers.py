"""Runs independent pieces of work side by side, one to a core."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from joblib import Parallel, cpu_count, delayed
from threadpoolctl import threadpool_limits

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_WORKERS = 4
_SECONDS_BETWEEN_LOGS = 10


def side_by_side(
    work: Callable[..., Result],
    jobs: Iterable[tuple[Any, ...]],
    count: int,
    is_worthwhile: bool = True,
) -> Iterator[Result]:
    """`jobs` may be lazy, so that only the running ones take memory. It has `count` of them."""
    workers = _workers() if is_worthwhile and count > 1 else 1
    # With no `max_nbytes`, student records reach the workers through pipes and not temporary files.
    pool = Parallel(
        workers, return_as="generator", pre_dispatch="n_jobs", batch_size=1, max_nbytes=None
    )
    logged_at = time.monotonic()
    for done, result in enumerate(pool(delayed(_on_one_core)(work, *job) for job in jobs), 1):
        if time.monotonic() - logged_at > _SECONDS_BETWEEN_LOGS:
            print(f"{time.strftime('%X', time.gmtime())}  {done} of {count} fits done", flush=True)
            logged_at = time.monotonic()
        yield result


def in_threads(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Takes a job only when a result has been used, so that few are in memory at once."""
    running: deque[Future[Result]] = deque()
    # Linear algebra has one limit for the whole process, which a finished job would lift.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(_workers()) as pool:
        for job in jobs:
            running.append(pool.submit(_on_one_core, work, job))
            if len(running) > _workers():
                yield running.popleft().result()
        yield from (future.result() for future in running)


def _workers() -> int:
    return int(min(cpu_count(), _MOST_WORKERS))


def _on_one_core(work: Callable[..., Result], *arguments: Any) -> Result:
    """Sums split over threads round differently, and a result must not depend on who made it."""
    with threadpool_limits(1):
        return work(*arguments)
