"""Lauría's preparation of predictors: standardised, with gaps filled from similar students."""

import numpy as np
import pandas as pd
from sklearn.impute import KNNImputer
from sklearn.preprocessing import StandardScaler

from retention.models.design import Encoder, Features

# Imputation costs rows times donors.
_MOST_DONORS = 500


class KnnDesign:
    """`features` names the feature behind each column, the flags for gaps included."""

    def __init__(self, training: pd.DataFrame, features: Features) -> None:
        self._encoder = Encoder(training, features)
        self.features = [column.feature for column in self._encoder.columns]
        if self.features:
            matrix = self._encoder.transform(training)
            self._scaler = StandardScaler().fit(matrix)
            donors = np.random.default_rng(0).permutation(len(matrix))[:_MOST_DONORS]
            self._imputer = KNNImputer(add_indicator=True, keep_empty_features=True)
            self._imputer.fit(self._scaler.transform(matrix[donors]))
            self.features += [self.features[gap] for gap in self._imputer.indicator_.features_]

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        matrix = self._encoder.transform(rows)
        if not self.features:
            return matrix
        return np.asarray(self._imputer.transform(self._scaler.transform(matrix)))
