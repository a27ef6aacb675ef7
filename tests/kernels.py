"""The kernels' source, run in place of their compiled code."""

import sys
from contextlib import contextmanager
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from liftgui.core.cython_support import KERNEL_MODULES


def source_of(name):
    return Path(import_module(name).__file__).with_name(name.rpartition(".")[2] + ".py")


@contextmanager
def uncompiled():
    """Wherever a kernel has been imported, its plain twin stands in for it."""
    twins = {}
    for name in KERNEL_MODULES:
        spec = spec_from_file_location(name, source_of(name))
        plain = module_from_spec(spec)
        spec.loader.exec_module(plain)
        for key, value in vars(import_module(name)).items():
            if getattr(getattr(plain, key, None), "__module__", None) == name:
                twins[id(value)] = getattr(plain, key)
    ours = [each for name, each in sys.modules.items() if name.startswith(("liftgui", "tests"))]
    with pytest.MonkeyPatch.context() as patch:
        for module in ours:
            for key, value in list(vars(module).items()):
                if id(value) in twins:
                    patch.setattr(module, key, twins[id(value)])
        yield
