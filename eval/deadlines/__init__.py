"""The deadline suite."""
