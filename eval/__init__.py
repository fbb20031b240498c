"""Data set readers, metrics, training experiments, suites and benchmarks."""
