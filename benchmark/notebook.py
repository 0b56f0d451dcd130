"""Reads the baseline notebook's output, and pairs its experiments with those in `study_results`."""

import re
from dataclasses import dataclass

import pandas as pd

from benchmark.measure import RunFailed

_METHODS = {
    "LOG": "logistic",
    "LR": "logistic",
    "LDA": "lda",
    "RF": "random_forest",
    "XGB": "xgboost",
    "DT": "decision_tree",
    "NB": "naive_bayes",
    "AB": "adaboost",
}
_LAURIA = {
    "fall": "Fall",
    # "after xgboost without error" is the same fit, and would count it twice.
    "spring after logistic without error": "Spring, no error",
    "spring after logistic with error": "Spring, LOG error",
    "spring after xgboost with error": "Spring, XGB error",
}
# Chen's other designs add the duration feature or a cut-off, which the notebook does not.
CHEN_DESIGN = "experiment 1"


@dataclass(frozen=True)
class Notebook:
    """`roc_aucs` has the columns experiment, method and notebook."""

    seconds: float
    roc_aucs: pd.DataFrame


def parse(output: str) -> Notebook:
    """It prints a table for each study, with a column for each method, and then its seconds."""
    *tables, ending = output.strip().split("\n\n")
    seconds = re.fullmatch(r"([\d.]+) seconds", ending)
    if not (tables and seconds):
        raise RunFailed(f"The notebook did not print tables and then its seconds:\n{output}")
    figures = []
    for table in tables:
        header, _, *lines = table.splitlines()
        methods = [_METHODS.get(name, name) for name in header.split()[1:]]
        for line in lines:
            experiment, *values = line.rsplit(maxsplit=len(methods))
            figures += [(experiment, m, float(v)) for m, v in zip(methods, values, strict=True)]
    roc_aucs = pd.DataFrame(figures, columns=["experiment", "method", "notebook"]).dropna()
    return Notebook(float(seconds[1]), roc_aucs)


def paired(notebook: Notebook, study_results: pd.DataFrame) -> pd.DataFrame:
    """The experiments that both sides measured: experiment, method, notebook, study and ours."""
    rows = study_results.query("metric == 'roc_auc' and not uses_future_information")
    window, horizon = (rows[c].astype("Int64").astype(str) for c in ("window_semesters", "horizon"))
    names = (window + " semesters, by " + horizon).where(rows["design"] == CHEN_DESIGN)
    names = names.fillna(rows["design"].map(_LAURIA))
    ours = rows[["study", "method"]].assign(experiment=names, ours=rows["value"]).dropna()
    return notebook.roc_aucs.merge(ours, on=["experiment", "method"], validate="one_to_one")
