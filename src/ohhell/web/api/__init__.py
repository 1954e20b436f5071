"""The routes, a module for each feature. They only translate to and from `services`."""
