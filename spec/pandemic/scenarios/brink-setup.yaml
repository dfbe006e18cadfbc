# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: brink-setup-two-players
title: Two players get four cards each, and five piles hold the other 44
games: [on-the-brink]
given: {phase: setup}
when: [deal-role archivist, refused: deal-role archivist, deal-role medic, seed paris, seed lima, seed cairo,
  seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta, refused: deal epidemic, deal chicago,
  deal borrowed-time, deal essen, deal milan, deal lima, deal riyadh, deal sydney, deal osaka, refused: deal tokyo,
  start p2]
then: {players: [{role: archivist, hand: [chicago, borrowed-time, essen, milan]}, {role: medic, hand: [lima, riyadh,
  sydney, osaka]}], player_deck: [10, 10, 10, 10, 9], current: p2, phase: actions, actions_left: 4}
---
id: brink-setup-three-players
title: Three players get three cards each, and six piles hold the other 45
games: [on-the-brink]
given: {phase: setup, epidemics: 6, players: [{role: epidemiologist}, {role: field-operative}, {role: dispatcher}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal essen, deal milan, deal airlift, deal london, deal paris, deal madrid, deal special-orders, deal jakarta,
  deal osaka]
then: {player_deck: [9, 9, 9, 8, 8, 8], current: p3, phase: actions}
---
id: brink-setup-four-players
title: Four players get two cards each, and four piles hold the other 48
games: [on-the-brink]
given: {phase: setup, epidemics: 4, players: [{role: scientist}, {role: medic}, {role: archivist},
  {role: researcher}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal airlift, deal forecast]
then: {player_deck: [13, 13, 13, 13], current: p1, phase: actions}
---
id: brink-setup-five-players
title: Five players get two cards each, and seven piles hold the other 48
games: [on-the-brink]
given: {phase: setup, epidemics: 7, players: [{role: scientist}, {role: medic}, {role: archivist}, {role: researcher},
  {role: epidemiologist}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal essen, deal milan, deal london, deal paris, deal madrid, deal osaka, deal airlift, deal remote-treatment,
  deal jakarta, deal lima, refused: deal cairo]
then: {players: [{hand: [essen, milan]}, {}, {}, {}, {hand: [jakarta, lima]}], player_deck: [8, 8, 8, 8, 8, 8, 7],
  current: p5, phase: actions}
---
id: brink-setup-new-roles
title: New roles are dealt like the old ones, and none twice
games: [on-the-brink]
given: {phase: setup, players: [{}, {}, {}, {}, {}]}
when: [deal-role generalist, deal-role troubleshooter, refused: deal-role generalist,
  deal-role containment-specialist, deal-role field-operative, deal-role quarantine-specialist,
  refused: deal-role medic]
then: {players: [{role: generalist}, {role: troubleshooter}, {role: containment-specialist}, {role: field-operative},
  {role: quarantine-specialist}], phase: setup}
---
id: brink-setup-two-events-a-player
title: With two players no fifth event can be dealt or drawn
games: [on-the-brink]
given: {phase: setup, players: [{role: scientist}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal airlift, deal borrowed-time, deal mobile-hospital, deal forecast, refused: deal special-orders, deal jakarta,
  deal milan, deal essen, deal paris, end-actions, refused: draw remote-treatment, draw lima]
then: {players: [{hand: [airlift, borrowed-time, mobile-hospital, forecast]}, {hand: [jakarta, milan, essen, paris,
  lima]}], current: p2}
---
id: brink-fourth-event-is-the-last
title: With three events seen, two players can draw any one more
games: [on-the-brink]
given: {phase: draw, player_discard: [airlift, forecast, borrowed-time]}
when: [draw special-orders, refused: draw mobile-hospital, draw lima]
then: {players: [{hand: [special-orders, lima]}, {}]}
---
id: brink-three-players-six-events
title: Three players can draw a sixth event but no seventh
games: [on-the-brink]
given: {phase: draw, players: [{}, {}, {}], player_discard: [airlift, forecast, borrowed-time, one-quiet-night,
  new-assignment]}
when: [draw special-orders, refused: draw mobile-hospital, draw lima]
then: {players: [{hand: [special-orders, lima]}, {}, {}]}
---
id: brink-setup-generalist-starts
title: A Generalist who goes first has five actions
games: [on-the-brink]
given: {phase: setup, players: [{role: generalist}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima]
then: {current: p1, actions_left: 5, phase: actions}
---
id: brink-setup-troubleshooter-starts
title: A Troubleshooter who goes first has her look before her first action
games: [on-the-brink]
given: {phase: setup, players: [{role: troubleshooter}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima, refused: pass,
  refused: peek paris, peek lagos, peek sydney, pass]
then: {current: p1, actions_left: 3, infection_deck: [[lagos], [sydney]]}
---
id: brink-setup-is-not-entering
title: The Containment Specialist removes nothing from the city where he starts
games: [on-the-brink]
given: {phase: setup, players: [{role: containment-specialist}, {role: medic}]}
when: [seed atlanta, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed paris,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima]
then: {cubes: {atlanta: 3}, phase: actions}
---
id: brink-setup-strain
title: Virulent Strain keeps the piles' sizes, and no strain is chosen at set-up
games: [on-the-brink]
given: {phase: setup, challenges: [virulent-strain], players: [{role: scientist}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima]
then: {player_deck: [10, 10, 10, 10, 9], strain: none, strain_effects: [], phase: actions}
---
id: brink-setup-mutation
title: The Mutation cards start in the discard, and the Mutation events go in after the deal
games: [on-the-brink]
given: {phase: setup, challenges: [mutation], players: [{role: scientist}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  refused: deal the-mutation-spreads, deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka,
  deal essen, deal lima]
then: {player_deck: [11, 11, 10, 10, 10], supply: {purple: 12}, cubes: {paris: 3, lima: 3, cairo: 3, tokyo: 2,
  essen: 2, miami: 2, delhi: 1, osaka: 1, atlanta: 1}, infection_discard: [mutation, mutation-2, paris, lima, cairo,
  tokyo, essen, miami, delhi, osaka, atlanta], phase: actions}
---
id: brink-setup-mutation-three-players
title: Three players under Mutation split 48 cards
games: [on-the-brink]
given: {phase: setup, challenges: [mutation], epidemics: 4, players: [{role: scientist}, {role: medic},
  {role: dispatcher}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima, deal airlift]
then: {player_deck: [13, 13, 13, 13], phase: actions}
---
id: brink-setup-mutation-four-players
title: Four players under Mutation split 51 cards
games: [on-the-brink]
given: {phase: setup, challenges: [mutation], epidemics: 6, players: [{role: scientist}, {role: medic},
  {role: dispatcher}, {role: archivist}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima]
then: {player_deck: [10, 10, 10, 9, 9, 9], phase: actions}
---
id: brink-setup-everything
title: Five players, seven epidemics and both challenges split 51 cards
games: [on-the-brink]
given: {phase: setup, challenges: [virulent-strain, mutation], epidemics: 7, players: [{role: scientist},
  {role: medic}, {role: dispatcher}, {role: archivist}, {role: researcher}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima, deal cairo,
  deal airlift]
then: {player_deck: [9, 9, 8, 8, 8, 8, 8], supply: {purple: 12}, strain: none, current: p1, phase: actions}
---
id: brink-no-mutation-card-before-an-epidemic
title: No Mutation card can be turned over before the first Intensify
games: [on-the-brink]
given: {phase: setup, challenges: [mutation], players: [{role: scientist}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal milan, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima, end-actions,
  draw cairo, draw tokyo, refused: infect mutation, infect lagos]
then: {cubes: {lagos: 1}, supply: {purple: 12}}
---
id: brink-fifth-seat-follows-the-fourth
title: The turn passes from the fourth player to the fifth
games: [on-the-brink]
given: {phase: infect, current: p4, players: [{}, {}, {}, {}, {}]}
when: [infect paris, infect lima]
then: {current: p5, phase: actions, actions_left: 4}
---
id: brink-first-seat-follows-the-fifth
title: The turn passes from the fifth player to the first
games: [on-the-brink]
given: {phase: infect, current: p5, players: [{}, {}, {}, {}, {}]}
when: [infect paris, infect lima]
then: {current: p1, phase: actions}
---
id: brink-five-players-hand-limit
title: With five players the hand limit is still seven
games: [on-the-brink]
given: {players: [{hand: [atlanta]}, {}, {}, {}, {hand: [paris, essen, milan, london, madrid, lima, cairo]}]}
when: [give atlanta to=p5, refused: pass, discard paris, pass]
then: {players: [{hand: []}, {}, {}, {}, {hand: [atlanta, essen, milan, london, madrid, lima, cairo]}],
  actions_left: 2}
---
id: brink-seventh-epidemic
title: The seventh epidemic leaves the infection rate at four
games: [on-the-brink]
given: {phase: draw, epidemics: 7, epidemics_drawn: 6, infection_discard: [paris, tokyo, cairo, essen]}
when: [draw epidemic, draw lima, epidemic lagos, infect paris, infect tokyo, infect cairo, infect essen,
  refused: infect lagos]
then: {epidemics_drawn: 7, infection_rate: 4, cubes: {lagos: 3, essen: 1}, current: p2}
---
id: brink-no-eighth-epidemic
title: After seven epidemics none is left
games: [on-the-brink]
given: {phase: draw, epidemics: 7, epidemics_drawn: 7}
when: [refused: draw epidemic, draw lima, draw paris]
then: {epidemics_drawn: 7, phase: infect}
---
id: brink-no-challenge-no-challenge-cards
title: Without a challenge its cards cannot turn up
games: [on-the-brink]
given: {phase: draw}
when: [refused: draw slippery-slope, refused: draw the-mutation-spreads, draw lima, draw paris,
  refused: infect mutation, infect cairo]
then: {cubes: {cairo: 1}, strain: none}
---
id: brink-four-cures-win-without-mutation
title: Without Mutation, the fourth cure wins
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}], cured: [blue, yellow, black],
  cubes: {tokyo: 2}}
when: [cure red]
then: {result: won}
