"""From sections and history to a request that fits. No I/O."""
