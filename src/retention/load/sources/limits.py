"""Sizes past which a source is refused, before it can exhaust memory."""

from retention.errors import BuildStopped

FILE_BYTES = 2_000_000_000
EXPANDED_BYTES = 2_000_000_000
WORKSHEET_CELLS = 100_000_000
ROWS = 50_000_000
COLUMNS = 2_000
NESTING = 32
MAPPING_BYTES = 1_000_000
HEADER_ROW = 50
_SPREADSHEET_HEIGHTS = (65_536, 1_048_576)


def check(source: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise BuildStopped(
            [
                f"{source} is over the limit of {limit:,} {unit}. Leave out what is not needed, "
                "or split the table into a folder of smaller files."
            ]
        )


def refuse_full_spreadsheet(source: str, last_row: int) -> None:
    if last_row in _SPREADSHEET_HEIGHTS:
        raise BuildStopped(
            [
                f"{source} looks cut short: it ends at row {last_row:,}, where spreadsheets stop. "
                "Export it again without one. If it is whole, add an empty row above its header."
            ]
        )
