"""Time and memory of `odds` and `ever`, each with an empty cache.

python tests/benchmarks/questions.py
"""

import os
import shlex
from tempfile import TemporaryDirectory

from measure import once

from pandemic_spec.model.game import games

REDS = "tokyo,osaka,seoul,beijing,shanghai"
MID_GAME = (
    "epidemics_drawn=2 cards_left=29 outbreaks=4 cured=blue,yellow stations=atlanta,cairo lima=3 bogota=2 "
    "cairo=2 delhi=3 kolkata=2 paris=1 infection_discard=lima,cairo,tokyo "
    "infection_deck=bogota+delhi+kolkata dispatcher@miami:lima,essen,milan,airlift "
    "scientist@cairo:delhi,tehran,baghdad researcher@paris:riyadh,forecast"
)
SMALL = "atlanta=3 player_discard=forecast infection_deck=atlanta+paris+tokyo"
AHEAD = [
    *(
        f'ever won --turns 1 --from "cured=blue,yellow,black me@{city}:{REDS}"'
        for city in ("lima", "santiago")
    ),
    *(f'ever "{it}" --turns 1 --from "{MID_GAME}"' for it in ("won", "black in cured", "lost")),
    'odds "player_deck=10,10,10,10,10" --of "epidemics_drawn >= 1" --turns 2',
    'odds "player_deck=10,10,10,10,10" --of "epidemics_drawn >= 1" --turns 3',
    f'odds "{SMALL}" --of "outbreaks >= 1" --play worst',
    f'odds "{MID_GAME}" --of "outbreaks >= 5" --play worst',
]

QUESTIONS = [
    'odds "phase=draw player_deck=10,10,10,10,10" --of "epidemics_drawn >= 1"',
    'odds "phase=infect atlanta=3" --of "outbreaks >= 1"',
    'odds --game the-cure "me.samples.red=4 ? cure red" --of "red in cured"',
    'odds --game rapid-response "me@power rooms.power=p1,p1,p1,p1,p1 waste=8 ? activate" --of lost',
    'odds "phase=draw epidemics_drawn=3 atlanta=3" --of "outbreaks >= 2"',
    "ever lost --turns 1",
    'ever "outbreaks > 8"',
    *(f"ever won --game {game}" for game in games()),
    *(f"{question} --game pandemic-2013" for question in AHEAD),
]

if __name__ == "__main__":
    for question in QUESTIONS:
        with TemporaryDirectory() as os.environ["PANDEMIC_SPEC_CACHE"]:
            print(
                once(*shlex.split(question), statuses=(0, 1) if "--play" in question else (0,)),
                question,
                flush=True,
            )
