# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: brink-strain-is-the-commonest-colour
title: The first epidemic makes the colour with most cubes the strain
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cubes: {tokyo: 2, osaka: 2, paris: 3}}
when: [refused: draw epidemic, draw slippery-slope, draw lima, epidemic lagos]
then: {strain: red, strain_effects: [slippery-slope], cubes: {lagos: 3}, epidemics_drawn: 1,
  infection_deck: [[lagos]], players: [{hand: [lima]}, {}], player_discard: []}
---
id: brink-strain-counts-the-epidemics-cubes
title: The strain is settled after the epidemic's own cubes are placed
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cubes: {tokyo: 3, lima: 1}}
when: [draw slippery-slope, draw lima, epidemic lagos]
then: {strain: yellow}
---
id: brink-strain-counts-an-outbreaks-cubes
title: Cubes from the first epidemic's outbreak count too
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cubes: {tokyo: 3, osaka: 2, lagos: 1}}
when: [draw rate-effect, draw lima, epidemic lagos]
then: {strain: yellow, outbreaks: 1, supply: {yellow: 18}}
---
id: brink-strain-tie
title: A tie is settled by chance among the tied colours alone
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cubes: {tokyo: 3, paris: 2}}
when: [draw slippery-slope, draw lima, epidemic lagos, refused: strain blue, strain red]
then: {strain: red, phase: infect}
---
id: brink-strain-is-settled-once
title: A later epidemic does not change the strain
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, strain: red, epidemics_drawn: 1, strain_effects: [rate-effect],
  cubes: {lima: 3}}
when: [refused: draw rate-effect, draw slippery-slope, draw lima, epidemic lagos]
then: {strain: red, strain_effects: [rate-effect, slippery-slope], epidemics_drawn: 2}
---
id: brink-strain-card-raises-the-rate
title: A strain card raises the rate and restacks the discards like any epidemic
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, strain: red, epidemics_drawn: 2, strain_spent: [hidden-pocket,
  unacceptable-loss], infection_discard: [paris, cairo]}
when: [refused: draw hidden-pocket, draw chronic-effect, draw lima, epidemic lagos]
then: {infection_rate: 3, infection_deck: [[paris, cairo, lagos]], infection_discard: []}
---
id: brink-purple-is-never-the-strain
title: Purple is not counted for the strain
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], phase: draw, cubes: {tokyo: {purple: 3}, paris: {purple: 3}}}
when: [draw slippery-slope, draw lima, epidemic lagos]
then: {strain: yellow}
---
id: brink-chronic-effect
title: A city of the strain's colour with none of its cubes gets two, and one with some gets one
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], phase: infect,
  cubes: {osaka: 1}}
when: [infect tokyo, infect osaka]
then: {cubes: {tokyo: 2, osaka: 2}}
---
id: brink-chronic-effect-other-colours
title: Other diseases get one cube, and their cubes do not shield a city
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], phase: infect,
  cubes: {tokyo: {blue: 1}}}
when: [infect paris, infect tokyo]
then: {cubes: {paris: 1, tokyo: {red: 2, blue: 1}}}
---
id: brink-chronic-effect-not-in-outbreaks
title: An outbreak still gives each neighbour one cube
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], phase: infect,
  cubes: {osaka: 3}}
when: [infect osaka]
then: {cubes: {tokyo: 1, taipei: 1}, outbreaks: 1}
---
id: brink-chronic-effect-not-in-epidemics
title: An epidemic still places three cubes
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], epidemics_drawn: 1, phase: draw}
when: [draw slippery-slope, draw lima, epidemic tokyo]
then: {cubes: {tokyo: 3}, outbreaks: 0}
---
id: brink-chronic-effect-that-turn
title: Chronic Effect bites in the infection step of the turn it is drawn
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, infection_discard: [osaka]}
when: [draw chronic-effect, draw lima, epidemic tokyo, infect osaka]
then: {strain: red, cubes: {osaka: 2, tokyo: 3}}
---
id: brink-chronic-effect-last-cube
title: Needing two cubes with one left loses
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], phase: infect, supply: {red: 1}}
when: [infect tokyo]
then: {result: lost-cubes}
---
id: brink-chronic-effect-eradicated
title: An eradicated strain gets no cube
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], phase: infect,
  eradicated: [red]}
when: [infect tokyo]
then: {cubes: {tokyo: 0}}
---
id: brink-chronic-effect-quarantined
title: The Quarantine Specialist stops both cubes
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect], phase: infect,
  players: [{role: quarantine-specialist, at: osaka}, {}]}
when: [infect tokyo]
then: {cubes: {tokyo: 0}}
---
id: brink-complex-structure-five-too-few
title: Five cards no longer cure the strain
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [complex-molecular-structure],
  players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}]}
when: [refused: cure red]
then: {cured: []}
---
id: brink-complex-structure
title: Six cards cure the strain
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [complex-molecular-structure],
  players: [{hand: [tokyo, osaka, seoul, beijing, manila, taipei]}, {}]}
when: [cure red]
then: {cured: [red], players: [{hand: []}, {}]}
---
id: brink-complex-structure-other-colours
title: Other cures cost five cards as before
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [complex-molecular-structure],
  players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}]}
when: [cure red]
then: {cured: [red]}
---
id: brink-complex-structure-scientist
title: The Scientist needs five cards, not four
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [complex-molecular-structure],
  players: [{role: scientist, hand: [tokyo, osaka, seoul, beijing]}, {role: researcher, hand: [manila]}]}
when: [refused: cure red, take manila from=p2, cure red]
then: {cured: [red], players: [{hand: []}, {}]}
---
id: brink-complex-structure-operative
title: The Field Operative needs four cards with his three samples
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [complex-molecular-structure],
  players: [{role: field-operative, hand: [tokyo, osaka, seoul], samples: {red: 3}}, {role: researcher,
  hand: [manila]}]}
when: [refused: cure red samples=3, take manila from=p2, cure red samples=3]
then: {cured: [red], players: [{hand: [], samples: {red: 0}}, {}]}
---
id: brink-complex-structure-after-the-cure
title: A cure already found stands
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cured: [red], cubes: {osaka: 1}}
when: [draw complex-molecular-structure, draw lima, epidemic tokyo]
then: {strain: red, cured: [red]}
---
id: brink-interference
title: A pawn leaves a city with strain cubes only after one is treated there
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 3}}
when: [refused: drive miami, treat blue, drive miami]
then: {players: [{at: miami}, {}], cubes: {atlanta: 2}}
---
id: brink-interference-stops-flights
title: No flight gets round Government Interference
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 1},
  stations: [atlanta, cairo], players: [{role: operations-expert, hand: [atlanta, tokyo]}, {}]}
when: [refused: direct-flight tokyo, refused: charter-flight lima, refused: shuttle-flight cairo,
  refused: operations-flight lima card=tokyo]
then: {players: [{at: atlanta}, {}], actions_left: 4}
---
id: brink-interference-follows-the-cubes
title: It is the cubes' colour that holds a pawn, not the city's, and entering is free
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference],
  cubes: {atlanta: {yellow: 2}, miami: {blue: 2, yellow: 1}}}
when: [drive miami, refused: drive bogota, treat yellow, refused: drive bogota, treat blue, drive bogota]
then: {players: [{at: bogota}, {}]}
---
id: brink-interference-city-by-city
title: A treatment in one city does not free the next
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 2,
  chicago: 2}}
when: [treat blue, drive chicago, refused: drive montreal]
then: {players: [{at: chicago}, {}]}
---
id: brink-interference-turn-by-turn
title: A treatment in an earlier turn does not count
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 3}}
when: [treat blue, end-actions, draw paris, draw lima, infect paris, infect lima, refused: drive miami]
then: {current: p2, players: [{at: atlanta}, {at: atlanta}]}
---
id: brink-interference-and-containment
title: The Containment Specialist's removal is not a treatment
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {chicago: 3},
  players: [{role: containment-specialist}, {}]}
when: [drive chicago, refused: drive montreal]
then: {cubes: {chicago: 2}}
---
id: brink-interference-and-a-sample
title: Taking a sample is not a treatment
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 2},
  players: [{role: field-operative}, {}]}
when: [sample blue, refused: drive miami]
then: {cubes: {atlanta: 1}}
---
id: brink-interference-and-remote-treatment
title: Remote Treatment is not a treatment
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 3},
  players: [{hand: [remote-treatment]}, {}]}
when: [remote-treatment atlanta atlanta, refused: drive miami]
then: {cubes: {atlanta: 1}}
---
id: brink-interference-and-the-vaccine
title: Rapid Vaccine Deployment is not a treatment, and a cure does not lift the effect
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [government-interference],
  cubes: {atlanta: {red: 2}}, players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]},
  {}]}
when: [cure red, rapid-vaccine-deployment atlanta, refused: drive miami]
then: {cubes: {atlanta: {red: 1}}}
---
id: brink-interference-and-the-hospital
title: Mobile Hospital's removal does count
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {chicago: 3},
  players: [{hand: [mobile-hospital]}, {}]}
when: [mobile-hospital, drive chicago, drive montreal]
then: {players: [{at: montreal}, {}], cubes: {chicago: 2}}
---
id: brink-interference-hospital-other-colour
title: The hospital frees nobody by taking another colour
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference],
  cubes: {chicago: {blue: 1, red: 1}}, players: [{hand: [mobile-hospital]}, {}]}
when: [mobile-hospital, drive chicago, hospital red, refused: drive montreal]
then: {players: [{at: chicago}, {}]}
---
id: brink-interference-and-the-dispatcher
title: The Dispatcher must treat in the other pawn's city before he moves it
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {chicago: 3},
  players: [{role: dispatcher}, {at: chicago}]}
when: [refused: drive montreal pawn=p2, refused: dispatch atlanta pawn=p2, drive chicago, treat blue,
  drive montreal pawn=p2]
then: {players: [{at: chicago}, {at: montreal}]}
---
id: brink-interference-and-airlift
title: Airlift takes a pawn out only after a treatment there
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 3},
  players: [{hand: [airlift]}, {}]}
when: [refused: airlift tokyo pawn=p2, treat blue, airlift tokyo pawn=p2]
then: {players: [{}, {at: tokyo}]}
---
id: brink-interference-and-special-orders
title: Special Orders cannot move a held pawn
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {chicago: 1},
  players: [{hand: [special-orders]}, {at: chicago}]}
when: [special-orders pawn=p2, refused: drive montreal pawn=p2]
then: {players: [{}, {at: chicago}]}
---
id: brink-interference-emptied-city
title: A city with no strain cube left holds nobody
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 2},
  players: [{hand: [remote-treatment]}, {}]}
when: [remote-treatment atlanta atlanta, drive miami]
then: {players: [{at: miami}, {}]}
---
id: brink-rate-effect
title: A card of the strain's colour brings one more infection card
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect}
when: [infect tokyo, infect paris, infect lima, refused: infect cairo]
then: {infection_discard: [tokyo, paris, lima], current: p2}
---
id: brink-rate-effect-last-card
title: The step's last card can bring the extra one
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect}
when: [infect paris, infect tokyo, infect lima]
then: {cubes: {lima: 1}, current: p2}
---
id: brink-rate-effect-no-strain-card
title: With no card of that colour the step is as usual, whatever cubes the cities hold
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect,
  cubes: {paris: {red: 1}}}
when: [infect paris, infect lima, refused: infect cairo]
then: {current: p2}
---
id: brink-rate-effect-once-a-step
title: Three strain cards still make one extra card
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect}
when: [infect tokyo, infect osaka, infect seoul, refused: infect cairo]
then: {current: p2}
---
id: brink-rate-effect-step-by-step
title: The extra card does not carry over to the next turn
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect}
when: [infect tokyo, infect paris, infect lima, end-actions, draw paris, draw lima, infect cairo, infect essen,
  refused: infect milan]
then: {current: p1}
---
id: brink-rate-effect-at-rate-four
title: At rate four the step draws five cards
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect, epidemics: 7,
  epidemics_drawn: 7}
when: [infect tokyo, infect paris, infect lima, infect cairo, infect essen, refused: infect milan]
then: {current: p2, cubes: {essen: 1}}
---
id: brink-rate-effect-not-the-epidemics-card
title: An epidemic's bottom card brings no extra card
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], epidemics_drawn: 1, phase: draw,
  infection_discard: [paris, lima]}
when: [draw slippery-slope, draw lima, epidemic tokyo, infect paris, infect lima, refused: infect tokyo]
then: {current: p2}
---
id: brink-rate-effect-not-a-mutations-card
title: The bottom card for a Mutation card brings no extra card
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [rate-effect], phase: infect}
when: [infect mutation, mutate tokyo, infect paris, refused: infect lima]
then: {current: p2, cubes: {tokyo: {purple: 1, red: 0}}}
---
id: brink-rate-effect-under-a-ban
title: Under Commercial Travel Ban a strain card makes two cards
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect, travel_ban: p1}
when: [infect tokyo, infect paris, refused: infect lima]
then: {current: p2}
---
id: brink-slippery-slope
title: A strain outbreak moves the marker two spaces, and spreads as usual
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [slippery-slope], phase: infect,
  cubes: {tokyo: 3}}
when: [infect tokyo]
then: {outbreaks: 2, cubes: {osaka: 1, seoul: 1, shanghai: 1, san-francisco: {red: 1}}}
---
id: brink-slippery-slope-other-colours
title: Another disease's outbreak counts one
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [slippery-slope], phase: infect,
  cubes: {santiago: 3}}
when: [infect santiago]
then: {outbreaks: 1}
---
id: brink-slippery-slope-from-five
title: From five the game goes on
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [slippery-slope], phase: infect,
  cubes: {tokyo: 3}, outbreaks: 5}
when: [infect tokyo]
then: {outbreaks: 7, result: playing}
---
id: brink-slippery-slope-from-six
title: From six one outbreak loses
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [slippery-slope], phase: infect,
  cubes: {tokyo: 3}, outbreaks: 6}
when: [infect tokyo]
then: {result: lost-outbreaks}
---
id: brink-slippery-slope-from-seven
title: The marker cannot jump over the last space
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [slippery-slope], phase: infect,
  cubes: {tokyo: 3}, outbreaks: 7}
when: [infect tokyo]
then: {result: lost-outbreaks}
---
id: brink-slippery-slope-not-its-own-epidemic
title: The outbreak of its own epidemic counts one, and the next counts two
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {osaka: 1}}
when: [draw slippery-slope, draw lima, epidemic osaka, infect osaka]
then: {outbreaks: 3, cubes: {tokyo: 2, taipei: 2}}
---
id: brink-slippery-slope-and-purple
title: A purple outbreak in a city of the strain's colour counts one
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [slippery-slope], phase: infect,
  cubes: {osaka: {purple: 3}}}
when: [infect osaka]
then: {outbreaks: 1, cubes: {osaka: {red: 1, purple: 3}, tokyo: {purple: 1, red: 0}}}
---
id: brink-hidden-pocket
title: An eradicated strain comes back, with a cube for each of its cards in the discard
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [tokyo, sydney, paris]}
when: [draw hidden-pocket, draw lima, epidemic lagos]
then: {eradicated: [], cured: [red], cubes: {tokyo: 1, sydney: 1, paris: 0, lagos: 3}, supply: {red: 22},
  infection_deck: [[tokyo, sydney, paris, lagos]]}
---
id: brink-hidden-pocket-no-card
title: With no card of its colour in the discard it stays eradicated
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [paris]}
when: [draw hidden-pocket, draw lima, epidemic lagos]
then: {eradicated: [red], supply: {red: 24}}
---
id: brink-hidden-pocket-only-if-eradicated
title: A strain that is only cured gets no cube, nor does another eradicated disease
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cured: [red, blue],
  eradicated: [blue], cubes: {osaka: 1}, infection_discard: [tokyo, paris]}
when: [draw hidden-pocket, draw lima, epidemic lagos]
then: {cubes: {tokyo: 0, paris: 0}, eradicated: [blue], strain_spent: [hidden-pocket]}
---
id: brink-unacceptable-loss
title: Four strain cubes leave the game, even at the first epidemic
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw}
when: [draw unacceptable-loss, draw lima, epidemic tokyo]
then: {strain: red, supply: {red: 17, blue: 24}, boxed_cubes: {red: 4}, strain_effects: [],
  strain_spent: [unacceptable-loss]}
---
id: brink-unacceptable-loss-and-eradication
title: Cubes out of the game do not stand in the way of eradication
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_spent: [unacceptable-loss], epidemics_drawn: 1,
  boxed_cubes: {blue: 4}, cured: [blue], cubes: {atlanta: 1}}
when: [treat blue]
then: {eradicated: [blue], supply: {blue: 20}}
---
id: brink-uncounted-populations
title: Each city with exactly one strain cube gets a second
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {tokyo: 1, osaka: 2,
  seoul: 3, paris: 1, san-francisco: {red: 1, blue: 2}}}
when: [draw uncounted-populations, draw lima, epidemic lagos]
then: {cubes: {tokyo: 2, osaka: 2, seoul: 3, beijing: 0, paris: 1, san-francisco: {red: 2, blue: 2}}, outbreaks: 0}
---
id: brink-uncounted-populations-after-infect
title: Cubes from the epidemic's own outbreak are counted
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cubes: {osaka: 1}}
when: [draw uncounted-populations, draw lima, epidemic osaka]
then: {strain: red, cubes: {osaka: 3, tokyo: 2, taipei: 2}, outbreaks: 1}
---
id: brink-uncounted-populations-too-few
title: Too few cubes for Uncounted Populations loses
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {tokyo: 1, osaka: 1},
  supply: {red: 1}}
when: [draw uncounted-populations, draw lima, epidemic lagos]
then: {result: lost-cubes}
---
id: brink-effects-add-up
title: Lasting effects all apply together
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [chronic-effect, rate-effect, slippery-slope],
  epidemics_drawn: 3, phase: infect, cubes: {osaka: 3}}
when: [infect sydney, infect osaka, infect tokyo, infect beijing, refused: infect paris]
then: {cubes: {sydney: 2, tokyo: 2, taipei: 1, beijing: 2}, outbreaks: 2, current: p2}
---
id: brink-four-cures-win-under-a-strain
title: Four cures win under Virulent Strain, with its cubes still on the board
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}],
  cured: [blue, yellow, black], cubes: {tokyo: 3}}
when: [cure red]
then: {result: won}
---
id: brink-chronic-effect-and-double-infection
title: Chronic Effect doubles the strain's cube but not the purple one
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [chronic-effect], phase: infect,
  cubes: {tokyo: {purple: 1}}}
when: [infect tokyo]
then: {cubes: {tokyo: {red: 2, purple: 2}}}
---
id: brink-mutation-event-before-a-strain-card
title: A Mutation event goes before the strain card drawn with it
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], phase: draw}
when: [draw unacceptable-loss, draw the-mutation-threatens, refused: epidemic tokyo, mutate paris, epidemic tokyo]
then: {strain: red, cubes: {paris: {purple: 3}, tokyo: 3}, boxed_cubes: {red: 4}, infection_deck: [[paris, tokyo]]}
---
id: brink-interference-hospital-picks-the-strain
title: Where the hospital has a choice, a cube of the strain meets Government Interference
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: yellow, strain_effects: [government-interference],
  players: [{hand: [mobile-hospital]}, {}], cubes: {miami: {yellow: 2, blue: 1}}}
when: [mobile-hospital, drive miami, hospital yellow, drive bogota]
then: {players: [{at: bogota}, {}], cubes: {miami: {yellow: 1, blue: 1}}}
