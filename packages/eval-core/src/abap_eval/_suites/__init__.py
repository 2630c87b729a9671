"""Many runs as one suite: resuming it, sharing it between commands, and spreading it over a Ray cluster."""
