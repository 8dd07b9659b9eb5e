"""The pipeline from photo to report, its result types and its report writers."""
