"""Stage 5: `suits`, `causes` and `sums`, which `drafts` puts together as claims."""
