# CMake before 3.31 does not know this system, which needs nothing special.
