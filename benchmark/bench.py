"""What the parts share: the user's choices, a work folder and the simulated colleges."""

from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from benchmark.builds import Build, College, dbt
from benchmark.measure import RunFailed
from benchmark.records import in_child, write_simulated
from retention.simulate.college import AS_OF

# The size that the targets for memory and queries speak of.
STATE_SYSTEM = 1_200_000


@dataclass(frozen=True)
class Target:
    """`is_met` is None when the comparison was skipped, and `measured` then says why."""

    work: str
    goal: str
    measured: str
    is_met: bool | None = None


@dataclass
class Bench:
    work: Path
    colleges: list[College]
    sizes: list[int]
    seed: int
    pdp_rows: int
    notebook: Path | None
    study_college: College | None
    _first_builds: dict[College, Build | None] = field(default_factory=dict)

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.work))

    def simulated(self, students: int) -> College:
        records = self.work / f"simulated_{students}"
        if not records.exists():
            in_child(write_simulated, records, students, self.seed)
        return College(f"{students:,} simulated students", records, str(AS_OF))

    def first_build(self, college: College) -> Build:
        """Run once however many parts want it, so no part may build in its folder again."""
        if college not in self._first_builds:
            # Left as None by a failure, which may have taken many minutes.
            self._first_builds[college] = None
            self._first_builds[college] = dbt(college, self.new_folder())
        if build := self._first_builds[college]:
            return build
        raise RunFailed(f"The first build of {college.name} failed in an earlier part.")
