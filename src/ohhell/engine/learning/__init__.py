"""The kernels of training: self-play, the gradient, and matches between networks."""
