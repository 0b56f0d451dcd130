"""Runs independent fits side by side."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from joblib import Parallel, cpu_count, delayed

Result = TypeVar("Result")
_MOST_WORKERS = 4


def side_by_side(
    work: Callable[..., Result], jobs: Iterable[tuple[Any, ...]], is_worthwhile: bool = True
) -> list[Result]:
    workers = min(cpu_count(), _MOST_WORKERS) if is_worthwhile else 1
    # With no `max_nbytes`, student records reach the workers through pipes and not temporary files.
    pool = Parallel(workers, pre_dispatch="n_jobs", batch_size=1, max_nbytes=None)
    return list(pool(delayed(work)(*job) for job in jobs))
