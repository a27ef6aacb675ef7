cimport cython

ctypedef long long int64

cdef int64 ZERO, NEWLINE, LONGEST_NUMBER

@cython.locals(value=int64, digits=int64, stop=int64, at=Py_ssize_t, byte=int64)
cpdef scan(
    const unsigned char[::1] text, const unsigned char[::1] is_separator, int64[::1] values,
    int64[::1] bounds, int64[::1] lines, int64 count, int64 rows, int64 line,
)

@cython.locals(rows=int64, taken=int64, after=int64, end=int64)
cpdef take_cases(
    const int64[::1] values, const int64[::1] bounds, int64 row, const int64[::1] limits,
    bint has_body, int64[::1] ends,
)

@cython.locals(field=Py_ssize_t, most=int64)
cdef bint _is_header(
    const int64[::1] values, int64 start, int64 end, const int64[::1] limits
) noexcept nogil

@cython.locals(cache=list, texts=list, index=Py_ssize_t, slot=int64)
cpdef format_each(const int64[::1] numbers, to_text)
