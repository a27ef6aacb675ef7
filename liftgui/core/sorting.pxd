cimport cython

ctypedef long long int64

cdef int64 DIGIT_MASK

@cython.locals(row=Py_ssize_t)
cdef _copy(const unsigned char[::1] narrow, int64[::1] wide)

@cython.locals(index=Py_ssize_t)
cdef _gather(const int64[::1] values, const int64[::1] indexes, int64[::1] picked)

@cython.locals(row=Py_ssize_t, found=Py_ssize_t)
cdef _find(const int64[::1] keys, int64 key, int64[::1] rows)

@cython.locals(index=Py_ssize_t, low=int64, high=int64)
cdef _extremes(const int64[::1] rows, const int64[::1] keys)

@cython.locals(index=Py_ssize_t, digit=int64)
cdef _sort_by_digit(
    const int64[::1] source, const int64[::1] keys, int64 low, int shift, int64[::1] slots,
    int64[::1] target,
)
