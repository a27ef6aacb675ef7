"""The lift's test suite and modelled mistakes."""
