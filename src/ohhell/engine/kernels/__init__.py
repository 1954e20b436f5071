"""Cards as bit masks, rounds as arrays, and how their kernels are compiled and kept."""
