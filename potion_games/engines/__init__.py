"""The rules of the four games, one package each."""
