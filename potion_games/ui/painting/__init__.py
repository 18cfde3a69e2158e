"""Pictures in half blocks: two square pixels a cell, each of its own colour."""
