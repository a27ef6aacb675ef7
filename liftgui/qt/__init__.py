"""What both `rendering` and `gui` need of Qt: startup, signals and translation."""
