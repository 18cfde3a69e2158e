"""The contract that every game is built on."""
