"""The demo server. Each guest gets the app in a child process, on a pseudo-terminal of their own.

A guest's bytes pass through `throttle` (the socket), `connection` (logging in) and `session` (the channel) to `child`.
"""
