"""Stage 4: what ties each place to a party or to the case. Start at `finding`."""
