"""From a tagged opinion to the few sentences that make its brief."""
