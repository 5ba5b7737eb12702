"""Prints invented rows for the server browser, as TOML: `python3 servers.py COUNT`."""

import sys
from random import Random

MOODS = """
    Bold Brave Calm Cosy Foggy Jolly Lazy Little Lost Lucky Merry Misty Old Quiet Rusty Salty
    Sleepy Swift Wild Windy
""".split()
BOATS = """
    Anchor Auk Beacon Buoy Cod Comet Crab Eel Gannet Gull Heron Kettle Kipper Limpet Moon Otter
    Oyster Petrel Prawn Puffin Seal Star Tern Walrus Whelk
""".split()
SEAS = "harbour reef narrows skerries cinder".split()

random = Random(1)
print("servers = [")
for number in range(1, int(sys.argv[1]) + 1):
    name = f"{random.choice(MOODS)} {random.choice(BOATS)} {random.randint(2, 99)}"
    sea, crew, ping = (
        random.choice(SEAS),
        random.randint(1, 4),
        round(random.triangular(6, 240, 60)),
    )
    print(f'    {{ id = {number}, name = "{name}", sea = "{sea}", crew = {crew}, ping = {ping} }},')
print("]")
