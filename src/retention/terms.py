"""Terms and their names."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    season: str
    year: int

    @property
    def is_semester(self) -> bool:
        return self.season in ("Fall", "Spring")

    @classmethod
    def of_semester(cls, semester_index: int) -> "Term":
        """Fall of year Y is 2Y and the Spring after it is 2Y + 1, as in `stg_terms`."""
        return cls("Spring" if semester_index % 2 else "Fall", (semester_index + 1) // 2)

    def __str__(self) -> str:
        return f"{self.season} {self.year}"
