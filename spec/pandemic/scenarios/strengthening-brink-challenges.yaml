# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
# The two challenges, in corners that mutants of the tables showed to be untested.
id: brink-strain-card-odds
title: A pile's epidemic is any of the eight strain cards alike, and is as likely as any of its other cards
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, player_deck: [10, 10, 10, 10, 9]}
odds: {draw slippery-slope: 1/80, draw lima: 9/440}
---
id: brink-second-strain-card-is-another
title: The same strain card is not drawn twice in one draw
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, player_deck: [1, 10, 10, 10]}
when: [draw rate-effect, refused: draw rate-effect]
odds: {draw hidden-pocket: 1/70}
---
id: brink-one-strain-card-a-pile
title: A pile whose epidemic is gone has no strain card
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, player_deck: [5, 10, 10, 10,
  10]}
when: [refused: draw rate-effect, draw lima]
then: {epidemics_drawn: 1}
---
id: brink-effect-follows-its-own-epidemic
title: Under the other reading too, a strain card waits for its epidemic's cubes
games: [on-the-brink]
readings: {resilient-before-the-effect: effect-first}
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {osaka: 1}}
when: [draw uncounted-populations, draw lima]
then: {cubes: {osaka: 1}}
---
id: brink-tie-is-broken-before-the-pause
title: A tie for the strain is broken before Resilient Population can be played
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, cubes: {lima: 3}, players: [{hand: [resilient-population]}, {}]}
when: [draw rate-effect, draw paris, epidemic tokyo, refused: resilient-population tokyo, strain red,
  resilient-population tokyo]
then: {strain: red}
---
id: brink-rate-effect-of-a-cured-strain
title: A strain that is only cured still adds its card
games: [on-the-brink]
given: {strain: red, strain_effects: [rate-effect], epidemics_drawn: 1, phase: infect, cured: [red],
  cubes: {osaka: 1}}
when: [infect tokyo, infect lima, infect paris]
then: {cubes: {paris: 1}, current: p2}
---
id: brink-unblocked-cube-counts-for-rate-effect
title: Under the other reading a card whose cube is placed still adds a card
games: [on-the-brink]
readings: {rate-effect-and-a-blocked-cube: needs-a-cube}
given: {strain: red, strain_effects: [rate-effect], epidemics_drawn: 1, phase: infect}
when: [infect tokyo, infect lima, infect paris]
then: {cubes: {paris: 1}, current: p2}
---
id: brink-first-outbreak-alone-slips
title: Under the other reading a single outbreak of the strain counts two
games: [on-the-brink]
readings: {slippery-chains: first-only}
given: {strain: red, strain_effects: [slippery-slope], epidemics_drawn: 1, phase: infect, cubes: {tokyo: 3}}
when: [infect tokyo]
then: {outbreaks: 2}
---
id: brink-guards-still-block-other-cubes
title: Under the other reading the Quarantine Specialist still blocks infection cards and purple
games: [on-the-brink]
readings: {guards-block-the-strain: unblocked}
given: {challenges: [virulent-strain, mutation], strain: red, epidemics_drawn: 1, phase: infect,
  players: [{role: quarantine-specialist, at: tokyo}, {}]}
when: [infect tokyo, infect mutation, mutate osaka]
then: {cubes: {tokyo: 0, osaka: {purple: 0}}}
---
id: brink-guards-still-block-the-second-colour
title: Under two other readings the Quarantine Specialist still blocks both colours of a card
games: [on-the-brink]
readings: {guards-block-the-strain: unblocked, double-infection-order: purple-first}
given: {challenges: [virulent-strain, mutation], strain: red, epidemics_drawn: 1, phase: infect,
  cubes: {tokyo: {purple: 1}}, players: [{role: quarantine-specialist, at: tokyo}, {}]}
when: [infect tokyo]
then: {cubes: {tokyo: {red: 0, purple: 1}}}
---
id: brink-guards-block-before-any-strain
title: Under the other reading the Quarantine Specialist blocks cubes when there is no strain
games: [on-the-brink]
readings: {guards-block-the-strain: unblocked}
given: {phase: infect, players: [{role: quarantine-specialist, at: tokyo}, {}]}
when: [infect tokyo]
then: {cubes: {tokyo: 0}}
---
id: brink-only-hidden-pocket-revives
title: Another strain card leaves an eradicated strain as it is
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [tokyo]}
when: [draw unacceptable-loss, draw lima, epidemic lagos]
then: {eradicated: [red], cubes: {tokyo: 0}, strain_spent: [unacceptable-loss]}
---
id: brink-hidden-pocket-is-spent
title: Hidden Pocket is spent once it has brought the strain back
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [tokyo]}
when: [draw hidden-pocket, draw lima, epidemic lagos]
then: {cubes: {tokyo: 1}, strain_spent: [hidden-pocket]}
---
id: brink-empty-hidden-pocket-is-spent
title: Hidden Pocket is spent though it finds no card, and the epidemic goes on
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red]}
when: [draw hidden-pocket, draw lima, epidemic lagos, infect lagos]
then: {eradicated: [red], strain_spent: [hidden-pocket], outbreaks: 1}
---
id: brink-uncounted-populations-is-spent
title: Uncounted Populations is spent once resolved
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {osaka: 1}}
when: [draw uncounted-populations, draw lima, epidemic lagos]
then: {cubes: {osaka: 2}, strain_spent: [uncounted-populations]}
---
id: brink-chronic-effect-doubles-no-purple
title: Chronic Effect brings two red cubes to a city with purple, and one purple
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [chronic-effect], epidemics_drawn: 1,
  phase: infect, cubes: {tokyo: {purple: 1}}}
when: [infect tokyo]
then: {cubes: {tokyo: {red: 2, purple: 2}}}
---
id: brink-chronic-effect-after-purple
title: With purple first too, Chronic Effect brings two red cubes and one purple
games: [on-the-brink]
readings: {double-infection-order: purple-first}
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [chronic-effect], epidemics_drawn: 1,
  phase: infect, cubes: {tokyo: {purple: 1}}}
when: [infect tokyo]
then: {cubes: {tokyo: {red: 2, purple: 2}}}
---
id: brink-chronic-effect-beside-a-guard
title: Under Chronic Effect a blocked red cube does not double the purple one
games: [on-the-brink]
given: {challenges: [virulent-strain, mutation], strain: red, strain_effects: [chronic-effect], epidemics_drawn: 1,
  phase: infect, cubes: {tokyo: {purple: 1}, osaka: 1}, cured: [red], players: [{role: medic, at: tokyo}, {}]}
when: [infect tokyo]
then: {cubes: {tokyo: {red: 0, purple: 2}}}
---
id: brink-purple-is-cured-once
title: Purple is cured once, and its cards are discarded
games: [on-the-brink]
given: {challenges: [mutation], cubes: {paris: {purple: 1}, cairo: {purple: 1}}, players: [{role: scientist,
  hand: [paris, essen, lima, tokyo, cairo, delhi, osaka]}, {hand: [atlanta]}]}
when: ["cure purple cards=paris,essen,lima,tokyo", take atlanta from=p2,
  refused: "cure purple cards=cairo,delhi,osaka,atlanta"]
then: {cured: [purple], player_discard: [paris, essen, lima, tokyo]}
---
id: brink-cured-purple-threatens
title: The Mutation Threatens works while purple is only cured
games: [on-the-brink]
given: {challenges: [mutation], cured: [purple], cubes: {lima: {purple: 2}}, phase: draw}
when: [draw the-mutation-threatens, draw paris, mutate tokyo]
then: {cubes: {tokyo: {purple: 3}}}
---
id: brink-cured-purple-spreads
title: The Mutation Spreads works while purple is only cured
games: [on-the-brink]
given: {challenges: [mutation], cured: [purple], cubes: {lima: {purple: 2}}, phase: draw}
when: [draw the-mutation-spreads, draw paris, mutate tokyo, mutate cairo, mutate essen]
then: {supply: {purple: 7}}
---
id: brink-cured-purple-intensifies
title: The Mutation Intensifies works while purple is only cured
games: [on-the-brink]
given: {challenges: [mutation], cured: [purple], cubes: {lima: {purple: 2}}, phase: draw}
when: [draw the-mutation-intensifies, draw paris]
then: {cubes: {lima: {purple: 3}}}
---
id: brink-one-cube-after-the-threat
title: After The Mutation Threatens, The Mutation Spreads brings one cube to each city
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, mutations_drawn: [the-mutation-intensifies]}
when: [draw the-mutation-threatens, draw the-mutation-spreads, refused: resolve the-mutation-intensifies,
  resolve the-mutation-threatens, mutate tokyo, mutate cairo]
then: {cubes: {tokyo: {purple: 3}, cairo: {purple: 1}}}
---
id: brink-mutation-event-leaves-its-pile
title: A Mutation event is one of its pile's cards, the last but the epidemic too
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, player_deck: [2, 10, 10, 10, 10]}
when: [draw the-mutation-intensifies, refused: draw the-mutation-spreads, draw epidemic]
then: {player_deck: [10, 10, 10, 10]}
---
id: brink-mutation-event-odds
title: A Mutation event is as likely as a city's card
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, player_deck: [11, 10, 11, 10, 10]}
odds: {draw the-mutation-spreads: 10/517, draw lima: 10/517, draw epidemic: 1/11}
---
id: brink-no-pause-in-the-next-turn
title: A Mutation event opens no pause before the next turn's epidemic
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, players: [{}, {hand: [one-quiet-night]}]}
when: [draw the-mutation-intensifies, draw paris, infect lima, infect cairo, end-actions, draw epidemic, draw essen,
  refused: one-quiet-night, epidemic lagos]
then: {cubes: {lagos: 3}}
---
id: brink-strike-passes-a-mutation-card
title: A mutation that finds a Mutation card at the bottom discards it, and strikes the next city
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, infection_deck: [[mutation], [atlanta, chicago, essen, london, madrid,
  milan, montreal, new-york, paris, san-francisco, st-petersburg, washington, bogota, buenos-aires, johannesburg,
  khartoum, kinshasa, lagos, lima, los-angeles, mexico-city, miami, santiago, sao-paulo, algiers, baghdad, cairo,
  chennai, delhi, istanbul, karachi, kolkata, moscow, mumbai, riyadh, tehran, bangkok, beijing, ho-chi-minh-city,
  hong-kong, jakarta, manila, osaka, seoul, shanghai, sydney, taipei, tokyo], [mutation-2]]}
when: [infect mutation, mutate lagos]
then: {cubes: {lagos: {purple: 1}}, infection_discard: [mutation, mutation-2, lagos]}
---
id: brink-last-two-cards-under-the-strain
title: Of the deck's last two cards, the strain card is the first half of the time, and is any of the four unseen
games: [on-the-brink]
given: {strain: red, strain_effects: [chronic-effect, rate-effect, slippery-slope, government-interference],
  epidemics_drawn: 4, phase: draw, player_deck: [2]}
odds: {draw hidden-pocket: 1/8}
---
id: brink-mutation-strikes-only-a-city
title: Where a Mutation card is shuffled with the lowest cards, one of the cities among them is struck
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, infection_deck: [[mutation]]}
when: [infect mutation]
odds: {mutate lima: 1/48}
---
id: brink-hidden-pocket-at-the-second-epidemic
title: Hidden Pocket brings back the strain in a game whose first strain card is still in force
games: [on-the-brink]
given: {strain: red, strain_effects: [chronic-effect], epidemics_drawn: 1, phase: draw, eradicated: [red],
  player_deck: [10, 10, 10, 9], infection_discard: [tokyo, paris]}
when: [draw hidden-pocket, draw lima, epidemic lagos]
then: {eradicated: [], cured: [red], cubes: {tokyo: 1, paris: 0, lagos: 3}}
