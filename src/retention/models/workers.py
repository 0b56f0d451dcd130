"""Runs independent fits side by side, and logs their progress when they take long."""

import time
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from joblib import Parallel, cpu_count, delayed

Result = TypeVar("Result")
_MOST_WORKERS = 4
_SECONDS_BETWEEN_LOGS = 10


def side_by_side(
    work: Callable[..., Result],
    jobs: Iterable[tuple[Any, ...]],
    count: int,
    is_worthwhile: bool = True,
) -> list[Result]:
    """`jobs` may be lazy, so that only the running ones take memory. It has `count` of them."""
    workers = min(cpu_count(), _MOST_WORKERS) if is_worthwhile else 1
    # With no `max_nbytes`, student records reach the workers through pipes and not temporary files.
    pool = Parallel(
        workers, return_as="generator", pre_dispatch="n_jobs", batch_size=1, max_nbytes=None
    )
    results, logged_at = [], time.monotonic()
    for result in pool(delayed(work)(*job) for job in jobs):
        results.append(result)
        if time.monotonic() - logged_at > _SECONDS_BETWEEN_LOGS:
            print(
                f"{time.strftime('%X', time.gmtime())}  {len(results)} of {count} fits done",
                flush=True,
            )
            logged_at = time.monotonic()
    return results
