from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftgui.core.sorting import ordered, rows_with

pytestmark = pytest.mark.usefixtures("both_ways")

numbers = st.lists(st.integers(-2, 3) | st.integers(2040, 2050) | st.integers(0, 10**18 - 1))
columns = numbers.map(lambda keys: array("q", keys)) | st.binary().map(bytearray)


@given(columns, st.sampled_from([1, 2, -1]))
def test_rows_are_ordered_as_a_stable_sort_orders_them(keys, step):
    rows = range(len(keys))[::step]
    expected = sorted(rows, key=keys.__getitem__)
    assert list(ordered(rows, keys)) == list(ordered(array("q", rows), keys)) == expected


@given(columns, st.integers(-1, 1))
def test_the_rows_with_a_key_are_found(keys, key):
    assert list(rows_with(keys, key)) == [row for row in range(len(keys)) if keys[row] == key]


@pytest.mark.parametrize("row", [-1, 3])
def test_a_row_with_no_key_is_an_error(row):
    with pytest.raises(IndexError):
        ordered([0, row], bytearray(3))
