# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: brink-mutation-card
title: A Mutation card puts one purple cube on the bottom card's city, and is one of the step's cards
games: [on-the-brink]
given: {challenges: [mutation], phase: infect}
when: [infect mutation, mutate lima, infect paris, refused: infect cairo]
then: {cubes: {lima: {purple: 1, yellow: 0}, paris: 1}, supply: {purple: 11}, current: p2}
---
id: brink-mutation-cards-are-discarded
title: Both Mutation cards and both bottom cards end in the discard
games: [on-the-brink]
given: {challenges: [mutation], phase: infect}
when: [infect mutation, mutate lima, infect mutation, refused: mutate lima, mutate tokyo]
then: {infection_discard: [mutation, mutation-2, lima, tokyo], supply: {purple: 10}, current: p2}
---
id: brink-mutation-card-takes-the-bottom
title: The city comes from the bottom of the deck
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, infection_deck: [[mutation, mutation-2, paris]]}
when: [infect mutation, refused: mutate paris, mutate lima]
then: {cubes: {lima: {purple: 1}}}
---
id: brink-mutation-card-on-purple
title: A Mutation card adds one purple cube only, where there is purple already
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {lima: {purple: 1, yellow: 3}}}
when: [infect mutation, mutate lima]
then: {cubes: {lima: {purple: 2, yellow: 3}}, outbreaks: 0}
---
id: brink-mutation-card-when-eradicated
title: With purple eradicated no bottom card is drawn, and the draw is still used
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, eradicated: [purple], infection_discard: [mutation-2]}
when: [infect mutation, refused: mutate lima, infect paris, refused: infect cairo]
then: {infection_discard: [mutation, mutation-2, paris], supply: {purple: 12}, current: p2}
---
id: brink-mutation-card-in-an-eradicated-region
title: Purple lands on a city whose own disease is eradicated
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, eradicated: [yellow]}
when: [infect mutation, mutate lima]
then: {cubes: {lima: {purple: 1, yellow: 0}}}
---
id: brink-mutation-card-under-a-ban
title: A Mutation card is the one card of a step under Commercial Travel Ban
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, travel_ban: p1}
when: [infect mutation, mutate lima, refused: infect paris]
then: {current: p2}
---
id: brink-mutation-cards-enter-the-deck
title: An Intensify shuffles the Mutation cards onto the deck
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, infection_discard: [mutation, mutation-2, paris]}
when: [draw epidemic, draw lima, epidemic lagos]
then: {infection_deck: [[mutation, mutation-2, paris, lagos]], infection_discard: []}
---
id: brink-resilient-population-not-a-mutation
title: Resilient Population cannot take a Mutation card
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [resilient-population]}, {}], infection_discard: [mutation,
  mutation-2, paris]}
when: [refused: resilient-population mutation, resilient-population paris]
then: {infection_discard: [mutation, mutation-2]}
---
id: brink-double-infection
title: A city with purple gets a purple cube as well as its own
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {lima: {purple: 2}}}
when: [infect lima, infect paris]
then: {cubes: {lima: {purple: 3, yellow: 1}, paris: {blue: 1, purple: 0}}, outbreaks: 0, current: p2}
---
id: brink-double-infection-own-colour-eradicated
title: The purple cube comes even if the city's own disease is eradicated
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, eradicated: [yellow], cubes: {lima: {purple: 1}}}
when: [infect lima]
then: {cubes: {lima: {purple: 2, yellow: 0}}}
---
id: brink-double-infection-when-cured
title: Cured purple still spreads
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cured: [purple], cubes: {lima: {purple: 1}}}
when: [infect lima]
then: {cubes: {lima: {purple: 2, yellow: 1}}}
---
id: brink-purple-outbreak
title: A purple outbreak is an ordinary one, and spreads purple alone
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {lima: {purple: 3}}}
when: [infect lima]
then: {cubes: {lima: {purple: 3, yellow: 1}, santiago: {purple: 1, yellow: 0}, bogota: {purple: 1},
  mexico-city: {purple: 1}}, outbreaks: 1, supply: {purple: 6}}
---
id: brink-purple-chain
title: Purple outbreaks chain
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {santiago: {purple: 3}, lima: {purple: 3}}}
when: [infect mutation, mutate santiago]
then: {outbreaks: 2, cubes: {bogota: {purple: 1}, mexico-city: {purple: 1}, santiago: {purple: 3}},
  supply: {purple: 4}}
---
id: brink-outbreak-brings-no-purple
title: Another colour's outbreak adds no purple to a neighbour that has some
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {santiago: 3, lima: {purple: 1}}}
when: [infect santiago]
then: {cubes: {lima: {yellow: 1, purple: 1}}}
---
id: brink-epidemic-brings-no-purple
title: An epidemic places only the city's own colour
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cubes: {lagos: {purple: 3}}}
when: [draw epidemic, draw lima, epidemic lagos]
then: {cubes: {lagos: {yellow: 3, purple: 3}}, outbreaks: 0}
---
id: brink-twelfth-purple-cube
title: The twelfth purple cube can be placed
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {tokyo: {purple: 3}, paris: {purple: 3}, cairo: {purple: 3},
  lima: {purple: 2}}}
when: [infect lima]
then: {result: playing, supply: {purple: 0}}
---
id: brink-thirteenth-purple-cube
title: Needing a thirteenth purple cube loses
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {tokyo: {purple: 3}, paris: {purple: 3}, cairo: {purple: 3},
  lima: {purple: 2}, essen: {purple: 1}}}
when: [infect lima]
then: {result: lost-cubes}
---
id: brink-quarantine-stops-purple
title: The Quarantine Specialist stops purple from a Mutation card and from a city's own card
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, players: [{role: quarantine-specialist}, {}],
  cubes: {chicago: {purple: 1}}}
when: [infect mutation, mutate miami, infect chicago]
then: {cubes: {miami: {purple: 0}, chicago: {purple: 1, blue: 0}}}
---
id: brink-medic-stops-cured-purple
title: The Medic keeps cured purple out of his city
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, players: [{role: medic}, {}], cured: [purple],
  cubes: {lima: {purple: 1}}}
when: [infect mutation, mutate atlanta]
then: {cubes: {atlanta: {purple: 0}}}
---
id: brink-treating-purple
title: Purple is treated one cube at a time, and an empty board without its cure is no eradication
games: [on-the-brink]
given: {challenges: [mutation], cubes: {atlanta: {purple: 2}}}
when: [treat purple, treat purple]
then: {cubes: {atlanta: {purple: 0}}, eradicated: [], actions_left: 2, supply: {purple: 12}}
---
id: brink-eradicating-purple
title: Cured purple is treated all at once, and eradicated with its last cube
games: [on-the-brink]
given: {challenges: [mutation], cured: [purple], cubes: {atlanta: {purple: 3}}}
when: [treat purple]
then: {eradicated: [purple], result: playing}
---
id: brink-purple-cure
title: Five city cards of any colours cure purple, if one names a city with purple
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, essen]}, {}], cubes: {lima: {purple: 1}}}
when: [cure purple]
then: {cured: [purple], eradicated: [], players: [{hand: []}, {}], actions_left: 3}
---
id: brink-purple-cure-needs-a-purple-city
title: One of the five cards paid must name a city with purple
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, essen, milan]}, {}],
  cubes: {lima: {purple: 1}, atlanta: {purple: 1}}}
when: [refused: "cure purple cards=paris,cairo,tokyo,essen,milan", "cure purple cards=paris,cairo,tokyo,essen,lima"]
then: {cured: [purple], players: [{hand: [milan]}, {}]}
---
id: brink-purple-cure-needs-purple
title: Purple cannot be cured while none is on the board
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, essen]}, {}]}
when: [refused: cure purple]
then: {cured: []}
---
id: brink-purple-cure-needs-five-cities
title: Four city cards and an event are too few
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, airlift]}, {}],
  cubes: {lima: {purple: 1}}}
when: [refused: cure purple]
then: {cured: []}
---
id: brink-purple-cure-needs-a-station
title: The purple cure needs a research station
games: [on-the-brink]
given: {challenges: [mutation], players: [{at: lima, hand: [paris, lima, cairo, tokyo, essen]}, {}],
  cubes: {lima: {purple: 1}}}
when: [refused: cure purple]
then: {cured: []}
---
id: brink-purple-cure-scientist
title: The Scientist pays four cards, one still naming a city with purple
games: [on-the-brink]
given: {challenges: [mutation], players: [{role: scientist, hand: [paris, lima, cairo, tokyo, essen]}, {}],
  cubes: {lima: {purple: 1}}}
when: [refused: "cure purple cards=paris,cairo,tokyo,essen", "cure purple cards=paris,cairo,tokyo,lima"]
then: {cured: [purple], players: [{hand: [essen]}, {}]}
---
id: brink-purple-cure-operative
title: The Field Operative pays three cards and three purple samples, one card still naming a city with purple
games: [on-the-brink]
given: {challenges: [mutation], players: [{role: field-operative, hand: [paris, lima, cairo, tokyo],
  samples: {purple: 3}}, {}], cubes: {lima: {purple: 1}}}
when: [refused: "cure purple cards=paris,cairo,tokyo samples=3", "cure purple cards=paris,cairo,lima samples=3"]
then: {cured: [purple], supply: {purple: 11}, players: [{hand: [tokyo]}, {}]}
---
id: brink-purple-cure-and-complex-structure
title: Complex Molecular Structure adds nothing to the purple cure
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [complex-molecular-structure],
  players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}], cubes: {tokyo: {purple: 1}}}
when: [cure purple]
then: {cured: [purple]}
---
id: brink-four-cures-with-purple
title: Four cures do not win while purple is on the board, and treating its last cube does
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}], cured: [blue, yellow,
  black], cubes: {atlanta: {purple: 1}}}
when: [cure red, pass, treat purple]
then: {result: won}
---
id: brink-four-cures-play-on
title: With four cures and a purple cube the game goes on
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}], cured: [blue, yellow,
  black], cubes: {lima: {purple: 1}}}
when: [cure red]
then: {result: playing, cured: [blue, yellow, black, red]}
---
id: brink-five-cures-win
title: Five cures win with purple still on the board
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, essen]}, {}], cured: [blue, yellow,
  black, red], cubes: {lima: {purple: 3}}}
when: [cure purple]
then: {result: won}
---
id: brink-purple-is-not-a-fourth-cure
title: Purple and three other cures do not win
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, essen]}, {}], cured: [blue, yellow,
  black], cubes: {lima: {purple: 1}}}
when: [cure purple]
then: {result: playing}
---
id: brink-winning-by-an-event
title: Remote Treatment wins by taking the last purple cubes
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, players: [{}, {hand: [remote-treatment]}], cured: [blue, yellow, black,
  red], cubes: {lima: {purple: 2}}}
when: ["remote-treatment lima:purple lima:purple"]
then: {result: won}
---
id: brink-vaccine-on-purple
title: The vaccine follows the purple cure too
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [paris, lima, cairo, tokyo, essen, rapid-vaccine-deployment]}, {}],
  cubes: {lima: {purple: 2}, santiago: {purple: 1}}}
when: [cure purple, rapid-vaccine-deployment lima lima santiago]
then: {eradicated: [purple]}
---
id: brink-mutation-threatens
title: The Mutation Threatens! puts three purple cubes on the bottom card's city, and is not replaced
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, infection_discard: [mutation, mutation-2]}
when: [draw paris, draw the-mutation-threatens, mutate lima, refused: draw cairo]
then: {cubes: {lima: {purple: 3, yellow: 0}}, infection_discard: [mutation, mutation-2, lima],
  players: [{hand: [paris]}, {}], mutations_drawn: [the-mutation-threatens], epidemics_drawn: 0, phase: infect}
---
id: brink-mutation-spreads
title: The Mutation Spreads puts one purple cube on each of three bottom cards' cities
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, infection_discard: [mutation, mutation-2]}
when: [draw paris, draw the-mutation-spreads, mutate lima, mutate tokyo, mutate cairo, refused: mutate essen]
then: {cubes: {lima: {purple: 1, yellow: 0}, tokyo: {purple: 1}, cairo: {purple: 1}}, infection_discard: [mutation,
  mutation-2, lima, tokyo, cairo], phase: infect}
---
id: brink-mutation-intensifies
title: The Mutation Intensifies! adds a cube only where there are exactly two purple
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cubes: {lima: {purple: 2, yellow: 1}, tokyo: {purple: 1, red: 1},
  cairo: {purple: 3}, paris: {purple: 2}, essen: 2}}
when: [draw paris, draw the-mutation-intensifies]
then: {cubes: {lima: {purple: 3, yellow: 1}, tokyo: {purple: 1}, cairo: {purple: 3}, paris: {purple: 3},
  essen: {blue: 2, purple: 0}}, outbreaks: 0, phase: infect}
---
id: brink-mutation-events-when-eradicated
title: With purple eradicated a Mutation event draws no infection card
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, eradicated: [purple], infection_discard: [mutation, mutation-2]}
when: [draw paris, draw the-mutation-threatens, refused: mutate lima]
then: {supply: {purple: 12}, infection_discard: [mutation, mutation-2], phase: infect}
---
id: brink-spreads-when-eradicated
title: With purple eradicated The Mutation Spreads does nothing
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, eradicated: [purple], infection_discard: [mutation, mutation-2]}
when: [draw paris, draw the-mutation-spreads, refused: mutate lima]
then: {supply: {purple: 12}, infection_discard: [mutation, mutation-2], phase: infect}
---
id: brink-mutation-event-comes-once
title: A Mutation event that is gone cannot be drawn again
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, mutations_drawn: [the-mutation-spreads]}
when: [refused: draw the-mutation-spreads, draw paris, draw lima]
then: {phase: infect}
---
id: brink-mutation-event-before-an-epidemic
title: A Mutation event goes before the epidemic drawn with it, so its city is restacked
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, infection_discard: [mutation, mutation-2]}
when: [draw epidemic, draw the-mutation-threatens, refused: epidemic lagos, mutate lima, epidemic lagos]
then: {cubes: {lima: {purple: 3}, lagos: 3}, infection_deck: [[mutation, mutation-2, lima, lagos]],
  players: [{hand: []}, {}]}
---
id: brink-two-mutation-events
title: The player may resolve The Mutation Spreads first, so that Intensifies finds two cubes
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cubes: {lima: {purple: 1}}}
when: [draw the-mutation-intensifies, draw the-mutation-spreads, resolve the-mutation-spreads, mutate lima,
  mutate tokyo, mutate cairo]
then: {cubes: {lima: {purple: 3}}, phase: infect}
---
id: brink-two-mutation-events-other-order
title: The player may resolve The Mutation Intensifies! first instead
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cubes: {lima: {purple: 1}}}
when: [draw the-mutation-spreads, draw the-mutation-intensifies, resolve the-mutation-intensifies, mutate lima,
  mutate tokyo, mutate cairo]
then: {cubes: {lima: {purple: 2}}, phase: infect}
---
id: brink-mutation-event-and-a-full-hand
title: A Mutation event does not count towards the hand limit
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, players: [{hand: [paris, essen, milan, london, madrid, lima]}, {}]}
when: [draw cairo, draw the-mutation-intensifies, refused: discard paris]
then: {players: [{hand: [paris, essen, milan, london, madrid, lima, cairo]}, {}], phase: infect}
---
id: brink-quiet-night-spares-no-mutation-event
title: One Quiet Night does not stop a Mutation event
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, players: [{hand: [one-quiet-night]}, {}]}
when: [one-quiet-night, draw paris, draw the-mutation-threatens, mutate lima]
then: {cubes: {lima: {purple: 3}}, current: p2}
---
id: brink-mutation-intensifies-with-blue-eradicated
title: Another disease's eradication does not stop The Mutation Intensifies!
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cured: [blue], eradicated: [blue], cubes: {paris: {purple: 2}}}
when: [draw lima, draw the-mutation-intensifies]
then: {cubes: {paris: {purple: 3}}}
---
id: brink-no-purple-for-a-clean-city-purple-first
title: A city with no purple gets only its own colour, whichever colour a double infection begins with
games: [on-the-brink]
readings: {double-infection-order: purple-first}
given: {challenges: [mutation], phase: infect}
when: [infect lima]
then: {cubes: {lima: {yellow: 1, purple: 0}}}
