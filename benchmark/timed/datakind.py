"""PDP files to student-term features with student-success-tool, in that tool's environment."""

import json
import sys
import time

from student_success_tool import dataio, preprocessing  # type: ignore[import-not-found]

if __name__ == "__main__":
    cohort_file, course_file = sys.argv[1:]
    schemas = dataio.schemas.pdp
    started = time.perf_counter()
    cohort = dataio.pdp.read_raw_cohort_data(
        file_path=cohort_file, schema=schemas.RawPDPCohortDataSchema
    )
    courses = dataio.pdp.read_raw_course_data(
        file_path=course_file, schema=schemas.RawPDPCourseDataSchema
    )
    read = time.perf_counter()
    features = preprocessing.pdp.make_student_term_dataset(cohort, courses)
    figures = {
        "read_seconds": read - started,
        "feature_seconds": time.perf_counter() - read,
        "rows": len(features),
        "columns": len(features.columns),
        "filled_columns": int(features.notna().any().sum()),
    }
    print(json.dumps(figures))
