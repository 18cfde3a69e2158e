format: 1

achievements:
  - name: Other Side
    feat: flip
    flavour: "You have changed."
  - name: Record Breaker
    feat: record
    every_time: true
    flavour: "And pot breaker, and window breaker."
  - name: Fair Shares
    feat: hit_all
    flavour: "Nobody can say that they were left out."
  - name: Last Drop
    feat: deplete
    every_time: true
    flavour: "Good to it."
  - name: Engaged
    feat: rings
    every_time: true
    flavour: "In combat, but it still counts."
  - name: Deep Pockets
    feat: pips
    count: 11
    flavour: "You jingle when you duck."
  - name: Unspilt
    feat: survive
    flavour: "The only dry coat in the market."
  - name: Just Looking
    feat: thrift
    flavour: "The stallholders will remember this."
  # The ninth is your table's to write. For instance:
  # - name: Juggler
  #   feat: throw
  #   count: 4
