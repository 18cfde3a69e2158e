# What Ingredients offer and recipes ask for.
format: 1

attributes:
  - {id: sun, kind: element}
  - {id: dew, kind: element}
  - {id: ore, kind: element}
  - {id: air, kind: element}
  - {id: aid, kind: effect}
  - {id: hex, kind: effect}
  - {id: joy, kind: effect}
  - {id: nap, kind: effect}
  - {id: low, kind: strength}
  - {id: mid, kind: strength}
  - {id: max, kind: strength}
