"""Each kind of slip, as the changes that would cure it and how likely each one is.

The bare numbers in these modules are costs. They only put the changes in order: about 1 is for the
commonest slips, such as `<` for `<=`, and about 7 for the rarest.
"""
