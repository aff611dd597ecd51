"""What the computer provides: settings, worlds, background jobs, quotas, the clock and the parent's password."""
