"""The frog's test suite and modelled mistakes."""
