"""Card files: their models, and how they are read and checked."""
