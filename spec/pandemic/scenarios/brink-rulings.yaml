# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: samples-off-the-board
title: Taking a cured disease's last cube as a sample eradicates it
games: [on-the-brink]
given: {players: [{role: field-operative}, {}], cured: [blue], cubes: {atlanta: 1}}
when: [sample blue]
then: {eradicated: [blue], players: [{samples: {blue: 1}}, {}]}
---
id: samples-off-the-board-on-the-board
title: If samples count as on the board, the disease is not eradicated
games: [on-the-brink]
readings: {samples-off-the-board: on-the-board}
given: {players: [{role: field-operative}, {}], cured: [blue], cubes: {atlanta: 1}}
when: [sample blue]
then: {eradicated: [], players: [{samples: {blue: 1}}, {}]}
---
id: brink-sample-wins
title: Taking the last purple cube as a sample wins with four cures
games: [on-the-brink]
given: {challenges: [mutation], players: [{role: field-operative}, {}], cured: [blue, yellow, black, red],
  cubes: {atlanta: {purple: 1}}}
when: [sample purple]
then: {result: won}
---
id: brink-samples-and-the-strain
title: Samples are not counted for the strain
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, players: [{role: field-operative, samples: {red: 3}}, {}],
  cubes: {tokyo: 2}}
when: [draw slippery-slope, draw lima, epidemic lagos]
then: {strain: yellow}
---
id: samples-swap-once
title: Six samples and one card make no cure
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo], samples: {red: 6}}, {}]}
when: [refused: cure red samples=6]
then: {cured: []}
---
id: samples-swap-once-twice
title: If he may swap twice, six samples and one card make a cure
games: [on-the-brink]
readings: {samples-swap-once: twice}
given: {players: [{role: field-operative, hand: [tokyo], samples: {red: 6}}, {}]}
when: [cure red samples=6]
then: {cured: [red], players: [{hand: [], samples: {red: 0}}, {}]}
---
id: purple-samples
title: The Field Operative may sample purple
games: [on-the-brink]
given: {challenges: [mutation], players: [{role: field-operative}, {}], cubes: {atlanta: {purple: 2}}}
when: [sample purple]
then: {cubes: {atlanta: {purple: 1}}, players: [{samples: {purple: 1}}, {}]}
---
id: purple-samples-forbidden
title: If purple samples are forbidden, the step is refused
games: [on-the-brink]
readings: {purple-samples: forbidden}
given: {challenges: [mutation], players: [{role: field-operative}, {}], cubes: {atlanta: {purple: 2}}}
when: [refused: sample purple]
then: {cubes: {atlanta: {purple: 2}}}
---
id: sampling-a-cured-disease
title: A sample of a cured disease is one cube
games: [on-the-brink]
given: {players: [{role: field-operative}, {}], cured: [blue], cubes: {atlanta: 3, paris: 1}}
when: [sample blue]
then: {cubes: {atlanta: 2}, players: [{samples: {blue: 1}}, {}]}
---
id: sampling-a-cured-disease-every-cube
title: On the other reading, sampling a cured disease clears the city of it
games: [on-the-brink]
readings: {sampling-a-cured-disease: every-cube}
given: {players: [{role: field-operative}, {}], cured: [blue], cubes: {atlanta: 3, paris: 1}}
when: [sample blue]
then: {cubes: {atlanta: 0}}
---
id: what-is-entering
title: Becoming the Containment Specialist removes no cube
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment]}, {}], cubes: {atlanta: 3}}
when: [new-assignment containment-specialist player=p1]
then: {cubes: {atlanta: 3}}
---
id: what-is-entering-gaining-the-role
title: If gaining the role is entering, a cube goes at once
games: [on-the-brink]
readings: {what-is-entering: gaining-the-role}
given: {players: [{role: scientist, hand: [new-assignment]}, {}], cubes: {atlanta: 3}}
when: [new-assignment containment-specialist player=p1]
then: {cubes: {atlanta: 2}}
---
id: epidemiologist-timing
title: The Epidemiologist may take her card after her last action, but not once she has drawn
games: [on-the-brink]
given: {actions_left: 1, players: [{role: epidemiologist}, {hand: [tokyo]}]}
when: [pass, draw paris, draw lima, refused: take tokyo from=p2 free]
then: {players: [{hand: [paris, lima]}, {hand: [tokyo]}]}
---
id: epidemiologist-timing-whole-turn
title: If her whole turn will do, she may take it after drawing
games: [on-the-brink]
readings: {epidemiologist-timing: whole-turn}
given: {actions_left: 1, players: [{role: epidemiologist}, {hand: [tokyo]}]}
when: [pass, draw paris, draw lima, take tokyo from=p2 free]
then: {players: [{hand: [paris, lima, tokyo]}, {hand: []}]}
---
id: brink-epidemiologist-after-the-last-action
title: She drives to a player with her last action and takes a card
games: [on-the-brink]
given: {actions_left: 1, players: [{role: epidemiologist}, {at: miami, hand: [tokyo]}]}
when: [drive miami, take tokyo from=p2 free]
then: {players: [{hand: [tokyo]}, {hand: []}], phase: draw}
---
id: look-under-a-ban
title: The Troubleshooter's own ban ends before she looks, so she sees two cards
games: [on-the-brink]
given: {phase: infect, travel_ban: p2, players: [{}, {role: troubleshooter}]}
when: [infect paris, peek tokyo, refused: pass, peek cairo, pass]
then: {travel_ban: none, actions_left: 3}
---
id: look-under-a-ban-look-first
title: If she looks before the ban ends, she sees one card
games: [on-the-brink]
readings: {look-under-a-ban: look-first}
given: {phase: infect, travel_ban: p2, players: [{}, {role: troubleshooter}]}
when: [infect paris, peek tokyo, refused: peek cairo, pass]
then: {travel_ban: none, actions_left: 3}
---
id: no-look-mid-turn
title: A player who becomes the Troubleshooter during the turn gets no look
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment, tokyo]}, {}]}
when: [new-assignment troubleshooter player=p1, refused: peek paris, direct-flight tokyo]
then: {players: [{at: tokyo, hand: [tokyo]}, {}], actions_left: 3}
---
id: once-a-turn-powers
title: The Archivist may fetch the same card again in his next turn
games: [on-the-brink]
given: {players: [{role: archivist, at: lima}, {}], player_discard: [lima]}
when: [fetch, build, refused: fetch, end-actions, draw paris, draw essen, infect paris, infect essen, end-actions,
  draw milan, draw cairo, infect milan, infect cairo, fetch]
then: {players: [{hand: [lima, paris, essen]}, {}], player_discard: []}
---
id: brink-power-not-reset-by-a-new-role
title: A power used this turn stays used when its role is taken up again
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment]}, {}], powers_used: [archivist], player_discard: [atlanta]}
when: [new-assignment archivist player=p1, refused: fetch]
then: {players: [{hand: []}, {}]}
---
id: who-gains-from-an-event
title: Another player's Borrowed Time, Mobile Hospital and Special Orders serve the current player
games: [on-the-brink]
given: {players: [{}, {hand: [borrowed-time, mobile-hospital, special-orders]}], cubes: {miami: 1}}
when: [borrowed-time, mobile-hospital, special-orders pawn=p2, drive miami, drive chicago pawn=p2]
then: {actions_left: 4, cubes: {miami: 0}, players: [{at: miami}, {at: chicago}]}
---
id: who-gains-from-an-event-holders-turn-only
title: On the other reading, none of the three can be played in another's turn
games: [on-the-brink]
readings: {who-gains-from-an-event: holders-turn-only}
given: {players: [{}, {hand: [borrowed-time, mobile-hospital, special-orders]}], cubes: {miami: 1}}
when: [refused: borrowed-time, refused: mobile-hospital, refused: special-orders pawn=p2, drive miami]
then: {actions_left: 3, cubes: {miami: 1}}
---
id: borrowed-time-after-the-last-action
title: Borrowed Time between the last action and the draw gives two more actions
games: [on-the-brink]
given: {actions_left: 1, players: [{hand: [borrowed-time]}, {}]}
when: [pass, borrowed-time, drive miami]
then: {phase: actions, actions_left: 1, players: [{at: miami}, {}]}
---
id: borrowed-time-after-the-last-action-too-late
title: If the last action ends the chance, it gives none
games: [on-the-brink]
readings: {borrowed-time-after-the-last-action: too-late}
given: {actions_left: 1, players: [{hand: [borrowed-time]}, {}]}
when: [pass, refused: borrowed-time, refused: drive miami]
then: {phase: draw, actions_left: 0}
---
id: borrowed-time-after-drawing
title: Borrowed Time cannot be played in the turn it is drawn
games: [on-the-brink]
given: {phase: draw}
when: [draw borrowed-time, draw lima, refused: borrowed-time, refused: drive miami]
then: {players: [{hand: [borrowed-time, lima]}, {}], phase: infect}
---
id: borrowed-time-after-drawing-no-effect
title: On the other reading it can be played, and gives nothing
games: [on-the-brink]
readings: {borrowed-time-after-drawing: no-effect}
given: {phase: draw}
when: [draw borrowed-time, draw lima, borrowed-time, refused: drive miami]
then: {players: [{hand: [lima]}, {}], phase: infect, actions_left: 0}
---
id: ban-part-way
title: A ban played after the first infection card does not shorten that step
games: [on-the-brink]
given: {phase: infect, players: [{hand: [commercial-travel-ban]}, {}]}
when: [infect paris, commercial-travel-ban, infect lima]
then: {infection_discard: [paris, lima], current: p2, travel_ban: p1}
---
id: ban-part-way-stops-it
title: On the other reading the ban ends the step
games: [on-the-brink]
readings: {ban-part-way: stops-it}
given: {phase: infect, players: [{hand: [commercial-travel-ban]}, {}]}
when: [infect paris, commercial-travel-ban, refused: infect lima]
then: {infection_discard: [paris], current: p2, travel_ban: p1}
---
id: ban-and-the-marker
title: An epidemic under the ban still moves the marker, which tells once the ban ends
games: [on-the-brink]
given: {phase: draw, current: p2, travel_ban: p1, epidemics_drawn: 2}
when: [draw epidemic, draw lima, epidemic lagos, infect lagos]
then: {current: p1, travel_ban: none, infection_rate: 3}
---
id: stored-travel-ban
title: A stored ban runs its course and then leaves the game
games: [on-the-brink]
given: {phase: infect, players: [{role: contingency-planner, stored: commercial-travel-ban}, {}]}
when: [commercial-travel-ban, infect paris, end-actions, draw paris, draw lima, infect lima,
  refused: retrieve commercial-travel-ban]
then: {current: p1, travel_ban: none, boxed_cards: [commercial-travel-ban], player_discard: [],
  players: [{stored: none}, {}]}
---
id: hospital-and-other-pawns
title: Mobile Hospital does not travel with another pawn that the player drives
games: [on-the-brink]
given: {players: [{role: dispatcher, hand: [mobile-hospital]}, {}], cubes: {miami: 2}}
when: [mobile-hospital, drive miami pawn=p2]
then: {cubes: {miami: 2}}
---
id: hospital-and-other-pawns-any-pawn
title: If it travels with any pawn that he drives, a cube goes
games: [on-the-brink]
readings: {hospital-and-other-pawns: any-pawn}
given: {players: [{role: dispatcher, hand: [mobile-hospital]}, {}], cubes: {miami: 2}}
when: [mobile-hospital, drive miami pawn=p2]
then: {cubes: {miami: 1}}
---
id: hospital-takes-one-cube
title: The hospital must take a cube, of the player's choice, on each visit, and only one even for the Medic
games: [on-the-brink]
given: {players: [{role: medic, hand: [mobile-hospital]}, {}], cubes: {miami: {yellow: 3, blue: 1}}}
when: [mobile-hospital, drive miami, refused: drive atlanta, refused: hospital red, hospital blue, drive atlanta,
  drive miami]
then: {cubes: {miami: {yellow: 2, blue: 0}}, actions_left: 1}
---
id: brink-hospital-and-a-cure
title: The hospital takes one cube of a cured disease
games: [on-the-brink]
given: {players: [{hand: [mobile-hospital]}, {}], cured: [yellow], cubes: {miami: 3}}
when: [mobile-hospital, drive miami]
then: {cubes: {miami: 2}}
---
id: vaccine-connection
title: Two separate pairs of neighbours qualify for the vaccine
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cubes: {tokyo: 1,
  osaka: 1, sydney: 1, jakarta: 1}}
when: [cure red, rapid-vaccine-deployment tokyo osaka sydney jakarta]
then: {eradicated: [red]}
---
id: vaccine-connection-one-group
title: If the cities must form one group, only one pair can be chosen
games: [on-the-brink]
readings: {vaccine-connection: one-group}
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cubes: {tokyo: 1,
  osaka: 1, sydney: 1, jakarta: 1}}
when: [cure red, refused: rapid-vaccine-deployment tokyo osaka sydney jakarta, rapid-vaccine-deployment tokyo osaka]
then: {eradicated: [], cubes: {tokyo: 0, osaka: 0, sydney: 1, jakarta: 1}}
---
id: vaccine-timing
title: The vaccine follows a cure made with the last action, once the Medic has cleared his city
games: [on-the-brink]
given: {actions_left: 1, players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]},
  {role: medic, at: tokyo}], cubes: {tokyo: 3, osaka: 2}}
when: [cure red, refused: rapid-vaccine-deployment tokyo, rapid-vaccine-deployment osaka osaka]
then: {eradicated: [red], phase: draw}
---
id: remote-treatment-takes-two
title: Remote Treatment takes two cubes if there are two
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}], cubes: {tokyo: 2}}
when: [refused: remote-treatment tokyo, remote-treatment tokyo tokyo]
then: {cubes: {tokyo: 0}}
---
id: remote-treatment-takes-two-up-to-two
title: If it takes up to two, one may be left
games: [on-the-brink]
readings: {remote-treatment-takes-two: up-to-two}
given: {players: [{hand: [remote-treatment]}, {}], cubes: {tokyo: 2}}
when: [remote-treatment tokyo]
then: {cubes: {tokyo: 1}, player_discard: [remote-treatment]}
---
id: brink-remote-treatment-last-cube
title: With one cube on the board Remote Treatment takes that one
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}], cubes: {tokyo: 1}}
when: [remote-treatment tokyo]
then: {cubes: {tokyo: 0}, player_discard: [remote-treatment], phase: actions}
---
id: changing-roles
title: The pawn stays, samples go to the supply, and a new Medic clears cured cubes at once
games: [on-the-brink]
given: {players: [{role: field-operative, at: lima, hand: [new-assignment], samples: {red: 2}}, {}], cured: [yellow],
  cubes: {lima: 3, lagos: 1}}
when: [new-assignment medic player=p1]
then: {players: [{role: medic, at: lima, samples: {red: 0}}, {}], supply: {red: 24}, cubes: {lima: 0}}
---
id: brink-ex-planner-discards
title: A former Contingency Planner's stored event is discarded
games: [on-the-brink]
given: {players: [{role: contingency-planner, stored: airlift}, {hand: [new-assignment]}]}
when: [new-assignment medic player=p1, refused: airlift tokyo pawn=p1]
then: {players: [{stored: none}, {}], player_discard: [airlift, new-assignment]}
---
id: brink-ex-archivist-discards
title: A former Archivist with eight cards discards at once
games: [on-the-brink]
given: {players: [{hand: [new-assignment]}, {role: archivist, hand: [paris, essen, milan, london, madrid, lima, cairo,
  tokyo]}]}
when: [new-assignment medic player=p2, refused: pass, discard tokyo, pass]
then: {players: [{}, {hand: [paris, essen, milan, london, madrid, lima, cairo]}], actions_left: 3}
---
id: brink-old-role-is-free
title: A role that was given up can be taken by another player
games: [on-the-brink]
given: {players: [{role: contingency-planner}, {role: medic, hand: [new-assignment]}]}
when: [new-assignment scientist player=p2, retrieve new-assignment, new-assignment medic player=p1]
then: {players: [{role: medic, stored: none}, {role: scientist}], boxed_cards: [new-assignment], player_discard: []}
---
id: orders-name-a-pawn
title: Special Orders names its one pawn when it is played
games: [on-the-brink]
given: {players: [{hand: [special-orders]}, {}, {}]}
when: [refused: special-orders pawn=p1, special-orders pawn=p2, refused: drive miami pawn=p3, drive miami pawn=p2,
  refused: drive miami pawn=p3]
then: {players: [{at: atlanta}, {at: miami}, {at: atlanta}]}
---
id: orders-and-the-experts-flight
title: The Operations Expert may use his flight on the pawn under orders, once
games: [on-the-brink]
given: {players: [{role: operations-expert, hand: [special-orders, paris, essen]}, {}]}
when: [special-orders pawn=p2, operations-flight tokyo card=paris pawn=p2, refused: operations-flight lima card=essen]
then: {players: [{at: atlanta, hand: [essen]}, {at: tokyo}], actions_left: 3}
---
id: orders-and-the-experts-flight-own-pawn-only
title: On the other reading the flight is for his own pawn alone
games: [on-the-brink]
readings: {orders-and-the-experts-flight: own-pawn-only}
given: {players: [{role: operations-expert, hand: [special-orders, paris, essen]}, {}]}
when: [special-orders pawn=p2, refused: operations-flight tokyo card=paris pawn=p2, operations-flight lima card=essen]
then: {players: [{at: lima, hand: [paris]}, {at: atlanta}]}
---
id: nothing-to-fetch
title: With no city card in the discard, neither the Archivist nor Re-examined Research can be used
games: [on-the-brink]
given: {players: [{role: archivist, hand: [re-examined-research]}, {}], player_discard: [airlift]}
when: [refused: fetch, refused: re-examined-research atlanta to=p1]
then: {players: [{hand: [re-examined-research]}, {}], actions_left: 4}
---
id: resilient-before-the-effect
title: Resilient Population can remove the card that Hidden Pocket needs
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [tokyo], players: [{hand: [resilient-population]}, {}]}
when: [draw hidden-pocket, draw lima, epidemic lagos, resilient-population tokyo]
then: {eradicated: [red], cubes: {tokyo: 0}}
---
id: resilient-before-the-effect-effect-first
title: If the effect comes first, the strain is already back
games: [on-the-brink]
readings: {resilient-before-the-effect: effect-first}
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [tokyo], players: [{hand: [resilient-population]}, {}]}
when: [draw hidden-pocket, draw lima, epidemic lagos, resilient-population tokyo]
then: {eradicated: [], cubes: {tokyo: 1}}
---
id: hidden-pocket-cubes
title: The epidemic's own card counts for Hidden Pocket, and gets one cube
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red]}
when: [draw hidden-pocket, draw lima, epidemic tokyo]
then: {eradicated: [], cubes: {tokyo: 1}}
---
id: brink-hidden-pocket-all-blocked
title: If the Medic blocks Hidden Pocket's only cube, the strain is eradicated again
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, eradicated: [red],
  infection_discard: [tokyo], players: [{role: medic, at: tokyo}, {}]}
when: [draw hidden-pocket, draw lima, epidemic lagos]
then: {eradicated: [red], cubes: {tokyo: 0}}
---
id: guards-block-the-strain
title: The Quarantine Specialist blocks Uncounted Populations
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {tokyo: 1, sydney: 1},
  players: [{role: quarantine-specialist, at: osaka}, {}]}
when: [draw uncounted-populations, draw lima, epidemic lagos]
then: {cubes: {tokyo: 1, sydney: 2}}
---
id: guards-block-the-strain-unblocked
title: On the other reading the Quarantine Specialist does not block it
games: [on-the-brink]
readings: {guards-block-the-strain: unblocked}
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, cubes: {tokyo: 1, sydney: 1},
  players: [{role: quarantine-specialist, at: osaka}, {}]}
when: [draw uncounted-populations, draw lima, epidemic lagos]
then: {cubes: {tokyo: 2, sydney: 2}}
---
id: strain-and-the-supply
title: Unacceptable Loss takes what is left of the supply, and that is no loss yet
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, epidemics_drawn: 1, phase: draw, supply: {red: 3}}
when: [draw unacceptable-loss, draw lima, epidemic lagos]
then: {supply: {red: 0}, boxed_cubes: {red: 3}, result: playing}
---
id: rate-effect-and-a-blocked-cube
title: A strain card brings the extra card even if its cube is blocked
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect,
  players: [{role: quarantine-specialist, at: tokyo}, {}]}
when: [infect tokyo, infect paris, infect lima]
then: {cubes: {tokyo: 0, lima: 1}, current: p2}
---
id: rate-effect-and-a-blocked-cube-needs-a-cube
title: If it takes a cube, there is no extra card
games: [on-the-brink]
readings: {rate-effect-and-a-blocked-cube: needs-a-cube}
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect,
  players: [{role: quarantine-specialist, at: tokyo}, {}]}
when: [infect tokyo, infect paris, refused: infect lima]
then: {cubes: {tokyo: 0, lima: 0}, current: p2}
---
id: rate-effect-when-eradicated
title: An eradicated strain brings no extra card
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect, eradicated: [red]}
when: [infect tokyo, infect paris, refused: infect lima]
then: {cubes: {lima: 0}, current: p2}
---
id: rate-effect-when-eradicated-extra-card
title: By the printing that has no exception, an eradicated strain brings the extra card
games: [on-the-brink]
readings: {rate-effect-when-eradicated: extra-card}
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect, eradicated: [red]}
when: [infect tokyo, infect paris, infect lima]
then: {cubes: {lima: 1}, current: p2}
---
id: slippery-chains
title: Each outbreak of a chain counts two
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: yellow, strain_effects: [slippery-slope], phase: infect,
  cubes: {santiago: 3, lima: 3}}
when: [infect santiago]
then: {outbreaks: 4, cubes: {bogota: 1, mexico-city: 1}}
---
id: slippery-chains-first-only
title: If only the first counts two, the chain counts three
games: [on-the-brink]
readings: {slippery-chains: first-only}
given: {challenges: [virulent-strain], strain: yellow, strain_effects: [slippery-slope], phase: infect,
  cubes: {santiago: 3, lima: 3}}
when: [infect santiago]
then: {outbreaks: 3, cubes: {bogota: 1, mexico-city: 1}}
---
id: one-treat-frees-a-city
title: One treatment frees a city for the turn, for every pawn and every visit
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: blue, strain_effects: [government-interference], cubes: {atlanta: 3},
  players: [{hand: [airlift]}, {}]}
when: [treat blue, drive miami, drive atlanta, airlift tokyo pawn=p2, drive chicago]
then: {players: [{at: chicago}, {at: tokyo}], cubes: {atlanta: 2}}
---
id: two-strain-cards
title: Two strain cards are resolved as drawn, so Slippery Slope counts for the second, and neither is discarded
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, player_deck: [1, 14, 14, 14, 14]}
when: [draw slippery-slope, draw unacceptable-loss, epidemic osaka, epidemic sydney, infect sydney]
then: {strain: red, outbreaks: 2, strain_effects: [slippery-slope], strain_spent: [unacceptable-loss],
  player_discard: [], supply: {red: 11}}
---
id: brink-slope-drawn-first
title: Slippery Slope drawn first doubles the second epidemic's outbreak
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, player_deck: [1, 14, 14, 14, 14], cubes: {osaka: 1}}
when: [draw slippery-slope, draw rate-effect, epidemic sydney, epidemic osaka]
then: {outbreaks: 2}
---
id: brink-slope-drawn-second
title: Slippery Slope drawn second doubles neither
games: [on-the-brink]
given: {challenges: [virulent-strain], phase: draw, player_deck: [1, 14, 14, 14, 14], cubes: {osaka: 1}}
when: [draw rate-effect, draw slippery-slope, epidemic sydney, epidemic osaka]
then: {outbreaks: 1}
---
id: double-infection-order
title: The city's own colour goes first, so its outbreak loses the game before the purple cube is placed
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, outbreaks: 7, cubes: {santiago: {yellow: 3, purple: 1}}}
when: [infect santiago]
then: {result: lost-outbreaks, cubes: {santiago: {purple: 1}}}
---
id: double-infection-order-purple-first
title: If purple goes first, its cube is placed before the loss
games: [on-the-brink]
readings: {double-infection-order: purple-first}
given: {challenges: [mutation], phase: infect, outbreaks: 7, cubes: {santiago: {yellow: 3, purple: 1}}}
when: [infect santiago]
then: {result: lost-outbreaks, cubes: {santiago: {purple: 2}}}
---
id: double-infection-chains
title: One card can give a city an outbreak of each colour
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, cubes: {santiago: {yellow: 3, purple: 3}}}
when: [infect santiago]
then: {outbreaks: 2, cubes: {lima: {yellow: 1, purple: 1}}}
---
id: double-infection-chains-one-outbreak-a-city
title: If a city has one outbreak a card, purple does not break out
games: [on-the-brink]
readings: {double-infection-chains: one-outbreak-a-city}
given: {challenges: [mutation], phase: infect, cubes: {santiago: {yellow: 3, purple: 3}}}
when: [infect santiago]
then: {outbreaks: 1, cubes: {lima: {yellow: 1, purple: 0}}}
---
id: threatens-an-infected-city
title: The Mutation Threatens! fills a city that has purple, with one outbreak
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cubes: {santiago: {purple: 2}}}
when: [draw paris, draw the-mutation-threatens, mutate santiago]
then: {cubes: {santiago: {purple: 3}, lima: {purple: 1}}, outbreaks: 1}
---
id: spreads-is-three-chains
title: Each card of The Mutation Spreads starts its own chain, with no event between them
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, cubes: {santiago: {purple: 3}, lima: {purple: 2}},
  players: [{hand: [airlift]}, {}]}
when: [draw paris, draw the-mutation-spreads, mutate santiago, refused: airlift tokyo pawn=p1, mutate lima,
  mutate tokyo]
then: {outbreaks: 3, cubes: {lima: {purple: 3}, bogota: {purple: 1}, mexico-city: {purple: 1}, tokyo: {purple: 1}},
  supply: {purple: 3}}
---
id: mutation-card-at-the-bottom
title: An epidemic takes a city card, though the bottom pile has Mutation cards in it
games: [on-the-brink]
given: {challenges: [mutation], phase: draw}
when: [draw epidemic, draw lima, refused: epidemic mutation, epidemic lagos]
then: {cubes: {lagos: 3}, supply: {purple: 12}, infection_deck: [[lagos]]}
---
id: mutation-events-are-not-events
title: The Contingency Planner cannot fetch a Mutation event
games: [on-the-brink]
given: {challenges: [mutation], players: [{role: contingency-planner}, {}], mutations_drawn: [the-mutation-spreads],
  player_discard: [airlift]}
when: [refused: retrieve the-mutation-spreads, retrieve airlift]
then: {players: [{stored: airlift}, {}]}
---
id: pause-before-the-epidemic
title: Events may be played between a Mutation event and the epidemic drawn with it
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, players: [{hand: [remote-treatment]}, {}]}
when: [draw epidemic, draw the-mutation-threatens, mutate lima, "remote-treatment lima:purple lima:purple",
  epidemic lagos]
then: {cubes: {lima: {purple: 1}, lagos: 3}}
---
id: pause-before-the-epidemic-no-window
title: On the other reading the epidemic follows at once
games: [on-the-brink]
readings: {pause-before-the-epidemic: no-window}
given: {challenges: [mutation], phase: draw, players: [{hand: [remote-treatment]}, {}]}
when: [draw epidemic, draw the-mutation-threatens, mutate lima, refused: "remote-treatment lima:purple lima:purple",
  epidemic lagos]
then: {cubes: {lima: {purple: 3}, lagos: 3}}
---
id: forecast-and-mutation-cards
title: Forecast orders Mutation cards among its six like any others
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, players: [{hand: [forecast]}, {}], infection_deck: [[mutation,
  mutation-2, paris, lima, cairo, tokyo]]}
when: [forecast paris lima cairo tokyo mutation mutation-2, refused: infect mutation, infect paris, infect lima]
then: {infection_deck: [[cairo], [tokyo], [mutation], [mutation-2]], supply: {purple: 12}}
---
id: winning-without-purple
title: Four cures win if purple has never appeared
games: [on-the-brink]
given: {challenges: [mutation], players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {}], cured: [blue, yellow,
  black]}
when: [cure red]
then: {result: won}
---
id: brink-no-win-inside-a-mutation-event
title: No event can snatch a win between drawing a Mutation event and resolving it
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, players: [{hand: [remote-treatment]}, {}], cured: [blue, yellow, black,
  red], cubes: {lima: {purple: 2}}}
when: [draw paris, draw the-mutation-threatens, refused: "remote-treatment lima:purple lima:purple", mutate tokyo]
then: {result: playing, cubes: {tokyo: {purple: 3}}}
---
id: brink-only-mutation-cards-at-the-bottom
title: Mutation cards known to lie below every city card are discarded, and the epidemic takes a city
games: [on-the-brink]
given: {challenges: [mutation], phase: draw, infection_deck: [[atlanta, chicago, essen, london, madrid, milan,
  montreal, new-york, paris, san-francisco, st-petersburg, washington, bogota, buenos-aires, johannesburg, khartoum,
  kinshasa, lagos, lima, los-angeles, mexico-city, miami, santiago, sao-paulo, algiers, baghdad, cairo, chennai,
  delhi, istanbul, karachi, kolkata, moscow, mumbai, riyadh, tehran, bangkok, beijing, ho-chi-minh-city, hong-kong,
  jakarta, manila, osaka, seoul, shanghai, sydney, taipei, tokyo], [mutation, mutation-2]]}
when: [draw epidemic, draw lima, epidemic lagos]
then: {cubes: {lagos: 3}, supply: {purple: 12}, infection_deck: [[mutation, mutation-2, lagos]]}
---
id: brink-mutation-with-no-infection-card
title: With the infection deck empty, a Mutation card strikes no city
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, infection_discard: [mutation-2, atlanta, chicago, essen, london,
  madrid, milan, montreal, new-york, paris, san-francisco, st-petersburg, washington, bogota, buenos-aires,
  johannesburg, khartoum, kinshasa, lagos, lima, los-angeles, mexico-city, miami, santiago, sao-paulo, algiers,
  baghdad, cairo, chennai, delhi, istanbul, karachi, kolkata, moscow, mumbai, riyadh, tehran, bangkok, beijing,
  ho-chi-minh-city, hong-kong, jakarta, manila, osaka, seoul, shanghai, sydney, taipei, tokyo]}
when: [infect mutation]
then: {supply: {purple: 12}, current: p2}
