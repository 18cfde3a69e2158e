"""Tables that several terminals share. A room is what has the name: its people, their talk, and one game at a time.

In the server, a `Visitor` reads one guest's `requests`, and the `Directory` finds their `Room`, which runs a
`SharedTable`. In the guest's process, a `Client` reads the `news` that comes back, and gives the app a `RemoteSeat`.
"""
