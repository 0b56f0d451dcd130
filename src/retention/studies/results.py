"""An experiment's figures, or the reason that there are none, as rows."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
import pyarrow as pa

from retention.models.fits import TooLittleHistory
from retention.models.metrics import FEWEST_TESTED, Tally, jackknife_groups, with_interval

COLUMNS = {
    "experiment_number": pa.int32(),
    **dict.fromkeys(["horizon", "students", "leavers"], pa.int32()),
    **dict.fromkeys(["method", "metric", "feature", "reason"], pa.string()),
    **dict.fromkeys(["value", "value_lower", "value_upper"], pa.float64()),
}
_COUNTS = ("true_positives", "false_positives")


class TestClass:
    """The students on whom an experiment is measured."""

    def __init__(self, left: pd.Series) -> None:
        self.left = left.to_numpy(bool)
        self._groups = jackknife_groups(left.index)
        leavers, stayers = self.left.sum(), (~self.left).sum()
        if min(leavers, stayers) < FEWEST_TESTED:
            raise TooLittleHistory(
                f"it needs {FEWEST_TESTED} in the test class who left and as many who stayed, "
                f"and has {leavers:,} and {stayers:,}"
            )

    def tally(self, risks: np.ndarray) -> Tally:
        return Tally(risks, self.left, self._groups)

    def rows(self, metrics: Mapping[str, np.ndarray]) -> pd.DataFrame:
        figures = [
            replicates[:1] if name in _COUNTS else with_interval(replicates, "gain" in name)
            for name, replicates in metrics.items()
        ]
        table = pd.DataFrame(map(list, figures)).reindex(columns=range(3))
        table = table.set_axis(["value", "value_lower", "value_upper"], axis=1)
        return table.assign(metric=list(metrics), students=len(self.left), leavers=self.left.sum())


def unmeasured(metrics: Iterable[str], lack: TooLittleHistory) -> pd.DataFrame:
    return pd.DataFrame({"metric": list(metrics), "reason": lack.reason})
