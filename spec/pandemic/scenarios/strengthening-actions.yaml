# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
# Edges of the actions and roles, each of which some mutant of the tables gets wrong.
id: sixth-station
title: With five stations built, the sixth comes from the supply and none may be moved
games: [pandemic-2008, pandemic-2013]
given:
  players: [{at: paris, hand: [paris]}, {}]
  stations: [atlanta, lima, cairo, tokyo, sydney]
  infection_discard: [essen, milan, london, madrid, lagos, delhi]
when: [refused: build from=lima, build]
then: {stations: [atlanta, lima, cairo, tokyo, sydney, paris]}
---
id: moving-a-station-costs-the-card
title: Moving a station takes one that exists, to a city without one, for that city's card
games: [pandemic-2008, pandemic-2013]
given:
  players: [{hand: [atlanta, miami]}, {}]
  stations: [atlanta, lima, cairo, tokyo, sydney, paris]
when:
  - refused: build from=lima
  - drive washington
  - refused: build from=lima
  - drive miami
  - refused: build from=essen
  - build from=lima
then:
  stations: [atlanta, miami, cairo, tokyo, sydney, paris]
  players: [{hand: [atlanta]}, {}]
  player_discard: [miami]
---
id: sharing-takes-two
title: A card is shared with another player at the table, who must hold it to give it
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [atlanta]}, {role: medic}]}
when:
  - refused: give atlanta to=p1
  - refused: take atlanta from=p1
  - refused: give atlanta to=p3
  - refused: take atlanta from=p2
  - give atlanta to=p2
  - refused: give atlanta to=p2
then: {players: [{hand: []}, {hand: [atlanta]}], actions_left: 3}
---
id: sharing-needs-one-city
title: Players in different cities cannot share, even the cards of their own cities
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [atlanta]}, {at: paris, hand: [paris]}]}
when: [refused: give atlanta to=p2, refused: take paris from=p2]
---
id: researcher-needs-one-city
title: Even the Researcher shares only with a player in the same city
games: [pandemic-2008, pandemic-2013]
given: {players: [{}, {role: researcher, at: paris, hand: [lima]}]}
when: [refused: take lima from=p2]
---
id: events-are-no-cities
title: An event card pays for no flight, and does not get in the way of a cure
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [airlift, paris, london, essen, milan, madrid]}, {}], cubes: {chicago: 1}}
when: [refused: direct-flight airlift, cure blue]
then: {cured: [blue], players: [{hand: [airlift]}, {}]}
---
id: flights-are-for-your-own-pawn
title: Only the Dispatcher flies another pawn
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [atlanta, paris]}, {}], stations: [atlanta, lima]}
when:
  - refused: direct-flight paris pawn=p2
  - refused: charter-flight tokyo pawn=p2
  - refused: shuttle-flight lima pawn=p2
---
id: dispatcher-flies-a-pawn-to-himself
title: The Dispatcher's flights start from the other pawn's city, so they may end in his own
games: [pandemic-2008, pandemic-2013]
given:
  players: [{role: dispatcher, hand: [atlanta, lima]}, {at: paris}, {at: lima}, {at: tokyo}]
when:
  - direct-flight atlanta pawn=p2
  - charter-flight atlanta pawn=p3
  - refused: shuttle-flight atlanta pawn=p4
  - dispatch atlanta pawn=p4
then: {players: [{hand: []}, {at: atlanta}, {at: atlanta}, {at: atlanta}], actions_left: 1}
---
id: empty-seats-have-no-pawn
title: Neither the Dispatcher nor Airlift moves the pawn of a seat that nobody has taken
games: [pandemic-2008, pandemic-2013]
given: {players: [{role: dispatcher, hand: [airlift]}, {at: paris}]}
when: [refused: dispatch paris pawn=p3, refused: airlift paris pawn=p3, airlift atlanta pawn=p2]
then: {players: [{}, {at: atlanta}]}
---
id: operations-flight-cards
title: The Operations Expert flies to another city for any city card that he holds, his own city's too
games: [pandemic-2013]
given: {players: [{role: operations-expert, hand: [atlanta, paris]}, {}]}
when:
  - refused: operations-flight tokyo card=lima
  - refused: operations-flight atlanta card=paris
  - operations-flight tokyo card=atlanta
then: {players: [{at: tokyo, hand: [paris]}, {}]}
---
id: operations-flight-to-the-card
title: The Operations Expert may fly to the very city whose card he discards
games: [pandemic-2013]
given: {players: [{role: operations-expert, hand: [paris]}, {}]}
when: [operations-flight paris card=paris]
then: {players: [{at: paris, hand: []}, {}]}
---
id: medic-shields-one-city
title: The Medic keeps cured cubes out of his own city on another's turn, and out of nobody else's
games: [pandemic-2008, pandemic-2013]
given:
  phase: infect
  players: [{at: paris}, {role: medic, at: london}]
  cured: [blue]
  supply: {blue: 1}
when: [infect paris, infect london]
then: {cubes: {paris: 1, london: 0}, result: playing}
---
id: medic-does-not-shield-before-the-cure
title: A disease without a cure infects the Medic's city like any other
games: [pandemic-2008, pandemic-2013]
given: {phase: infect, players: [{role: medic}, {}]}
when: [infect atlanta]
then: {cubes: {atlanta: 1}}
---
id: medic-clears-only-her-city
title: When the Medic clears a city, cured cubes stay under the other pawns
games: [pandemic-2008, pandemic-2013]
given: {players: [{at: paris, hand: [airlift]}, {role: medic}], cured: [blue], cubes: {chicago: 1, paris: 2}}
when: [airlift chicago pawn=p2]
then: {cubes: {chicago: 0, paris: 2}}
---
id: medic-chooses-on-anothers-turn
title: Where clearing is the Medic's choice, it is still her city alone, on anyone's turn
games: [pandemic-2008]
readings: {medic-may: optional}
given:
  players: [{at: paris}, {role: medic, at: lima}]
  cured: [blue, yellow]
  cubes: {paris: 1, lima: 2, miami: 1}
when: [refused: clear blue, clear yellow]
then: {cubes: {paris: 1, lima: 0}, actions_left: 4}
---
id: medic-chooses-before-an-epidemic
title: Where clearing is the Medic's choice, she may do it as an epidemic is about to begin
games: [pandemic-2008]
readings: {medic-may: optional, discard-or-epidemic-first: epidemic}
given: {phase: draw, players: [{role: medic}, {}], cured: [blue], cubes: {atlanta: 2, paris: 1}}
when: [draw epidemic, draw lima, clear blue]
then: {cubes: {atlanta: 0}}
---
id: medic-who-may-leave-cubes-still-shields
title: A Medic who is free to leave cured cubes still has none placed on her
games: [pandemic-2008]
readings: {medic-may: optional}
given: {phase: infect, players: [{role: medic}, {}], cured: [blue], cubes: {atlanta: 1}}
when: [infect atlanta]
then: {cubes: {atlanta: 1}}
---
id: stored-event-on-anothers-turn
title: The Contingency Planner plays a stored event on another's turn, and it leaves the game
games: [pandemic-2013]
given: {players: [{}, {role: contingency-planner, stored: airlift}]}
when: [airlift paris pawn=p1]
then: {players: [{at: paris}, {stored: none}], boxed_cards: [airlift], player_discard: []}
---
id: events-must-be-held
title: No event is played that nobody holds
games: [pandemic-2008, pandemic-2013]
given: {infection_discard: [paris]}
when:
  - refused: airlift paris pawn=p1
  - refused: government-grant paris
  - refused: one-quiet-night
  - refused: resilient-population paris
  - refused: forecast lima tokyo cairo essen milan osaka
  - refused: play-forecast
---
id: grant-must-be-held-to-move
title: No station is moved by a Government Grant that nobody holds
games: [pandemic-2008, pandemic-2013]
given: {stations: [atlanta, lima, cairo, tokyo, sydney, paris]}
when: [refused: government-grant essen from=lima]
---
id: grant-of-the-sixth-station
title: With five stations built, Government Grant adds the sixth and moves none
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [government-grant]}, {}], stations: [atlanta, lima, cairo, tokyo, sydney]}
when: [refused: government-grant paris from=lima, government-grant paris]
then: {stations: [atlanta, lima, cairo, tokyo, sydney, paris]}
---
id: every-event-waits-for-the-discard
title: Where only the full hand may play events, that goes for each of them
games: [pandemic-2008, pandemic-2013]
readings: {events-while-discarding: only-that-hand}
given:
  phase: discard
  players:
    - hand: [government-grant, one-quiet-night, resilient-population, forecast]
    - hand: [paris, london, essen, lima, cairo, tokyo, delhi, osaka]
  infection_discard: [paris]
when:
  - refused: government-grant paris
  - refused: one-quiet-night
  - refused: resilient-population paris
  - refused: play-forecast
---
id: moving-grant-waits-for-the-discard
title: Where only the full hand may play events, another's Government Grant moves no station
games: [pandemic-2008, pandemic-2013]
readings: {events-while-discarding: only-that-hand}
given:
  phase: discard
  players: [{hand: [government-grant]}, {hand: [paris, london, essen, lima, cairo, tokyo, delhi, osaka]}]
  stations: [atlanta, lima, cairo, tokyo, sydney, paris]
when: [refused: government-grant essen from=lima]
---
id: resilient-population-boxes-the-card
title: The card that Resilient Population takes is out of the game
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [resilient-population]}, {}], infection_discard: [paris, lima]}
when: [resilient-population paris]
then: {infection_discard: [lima], boxed_infections: [paris]}
---
id: forecast-card-by-card
title: Forecast sees only the top six cards, puts back only those, and is then discarded
games: [pandemic-2008, pandemic-2013]
given: {players: [{hand: [forecast]}, {}], infection_deck: [[paris, lima, cairo, tokyo, essen, delhi]]}
when:
  - refused: forecast
  - play-forecast
  - refused: look osaka
  - look paris
  - look lima
  - look cairo
  - look tokyo
  - look essen
  - look delhi
  - refused: put-back osaka
  - put-back lima
then: {infection_deck: [[lima]], players: [{hand: []}, {}], player_discard: [forecast]}
---
id: dispatcher-joins-a-pawn-to-himself
title: The Dispatcher's own pawn counts as one to be joined, wherever the others stand
games: [pandemic-2008, pandemic-2013]
given: {players: [{role: dispatcher}, {at: paris}]}
when: [dispatch atlanta pawn=p2]
then: {players: [{}, {at: atlanta}]}
---
id: only-the-cleared-disease-is-eradicated
title: Of several cured diseases, only the one that leaves the board is eradicated
games: [pandemic-2008, pandemic-2013]
given: {players: [{at: tokyo}, {}], cured: [yellow, red], eradicated: [blue], cubes: {tokyo: 1, lima: 1}}
when: [treat red]
then: {eradicated: [blue, red]}
