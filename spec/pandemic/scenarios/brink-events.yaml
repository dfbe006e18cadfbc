# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: brink-borrowed-time
title: Borrowed Time adds two actions and costs none
games: [on-the-brink]
given: {players: [{hand: [borrowed-time]}, {}]}
when: [pass, borrowed-time]
then: {actions_left: 5, player_discard: [borrowed-time], players: [{hand: []}, {}]}
---
id: brink-borrowed-time-generalist
title: The Generalist has seven actions with Borrowed Time
games: [on-the-brink]
given: {players: [{role: generalist, hand: [borrowed-time]}, {}]}
when: [borrowed-time]
then: {actions_left: 7}
---
id: brink-borrowed-time-one-turn
title: The extra actions do not carry over
games: [on-the-brink]
given: {players: [{hand: [borrowed-time]}, {}]}
when: [borrowed-time, end-actions, draw paris, draw lima, infect paris, infect lima]
then: {current: p2, actions_left: 4}
---
id: brink-borrowed-time-twice
title: The Contingency Planner fetches Borrowed Time and plays it again
games: [on-the-brink]
given: {players: [{role: contingency-planner, hand: [borrowed-time]}, {}]}
when: [borrowed-time, retrieve borrowed-time, borrowed-time, refused: retrieve borrowed-time]
then: {actions_left: 7, boxed_cards: [borrowed-time], player_discard: []}
---
id: brink-new-events-must-be-held
title: An event that nobody holds cannot be played
games: [on-the-brink]
given: {cubes: {tokyo: 2}, player_discard: [paris]}
when: [refused: borrowed-time, refused: commercial-travel-ban, refused: mobile-hospital,
  refused: new-assignment medic player=p1, refused: re-examined-research paris to=p1,
  refused: remote-treatment tokyo tokyo, refused: special-orders pawn=p2]
then: {actions_left: 4, cubes: {tokyo: 2}}
---
id: brink-travel-ban
title: Under Commercial Travel Ban one infection card is drawn, and the event stays in play
games: [on-the-brink]
given: {phase: infect, epidemics_drawn: 3, players: [{hand: [commercial-travel-ban]}, {}]}
when: [commercial-travel-ban, infect paris, refused: infect lima]
then: {current: p2, travel_ban: p1, player_discard: [], players: [{hand: []}, {}], infection_discard: [paris]}
---
id: brink-travel-ban-lasts-a-round
title: The ban covers one infection step for each player, and is then discarded
games: [on-the-brink]
given: {phase: infect, players: [{hand: [commercial-travel-ban]}, {}, {}]}
when: [commercial-travel-ban, infect paris, end-actions, draw paris, draw lima, infect lima, end-actions, draw essen,
  draw milan, infect cairo, end-actions, draw tokyo, draw osaka, infect tokyo, infect osaka]
then: {current: p2, travel_ban: none, player_discard: [commercial-travel-ban], infection_discard: [paris, lima, cairo,
  tokyo, osaka]}
---
id: brink-travel-ban-lies-before-the-current-player
title: The ban is timed by whose turn it is, not by who held it
games: [on-the-brink]
given: {phase: infect, players: [{}, {hand: [commercial-travel-ban]}]}
when: [commercial-travel-ban, infect paris, end-actions, draw paris, draw lima, infect lima]
then: {current: p1, travel_ban: none, player_discard: [commercial-travel-ban], phase: actions}
---
id: brink-travel-ban-cannot-be-fetched
title: The Contingency Planner cannot fetch the ban while it is in force
games: [on-the-brink]
given: {players: [{role: contingency-planner, hand: [commercial-travel-ban]}, {}]}
when: [commercial-travel-ban, refused: retrieve commercial-travel-ban]
then: {travel_ban: p1, players: [{stored: none}, {}], actions_left: 4}
---
id: brink-travel-ban-fetched-once-over
title: He can fetch it once it has ended
games: [on-the-brink]
given: {phase: infect, current: p2, travel_ban: p1, players: [{role: contingency-planner}, {}]}
when: [infect paris, retrieve commercial-travel-ban]
then: {travel_ban: none, players: [{stored: commercial-travel-ban}, {}]}
---
id: brink-travel-ban-and-a-quiet-night
title: One Quiet Night skips the one card, and the ban goes on
games: [on-the-brink]
given: {phase: infect, travel_ban: p1, players: [{hand: [one-quiet-night]}, {}]}
when: [one-quiet-night]
then: {current: p2, travel_ban: p1, infection_discard: []}
---
id: brink-troubleshooter-under-anothers-ban
title: Under another player's ban the Troubleshooter sees one card
games: [on-the-brink]
given: {phase: infect, travel_ban: p1, players: [{}, {role: troubleshooter}]}
when: [infect paris, peek tokyo, refused: peek cairo, pass]
then: {current: p2, actions_left: 3}
---
id: brink-mobile-hospital
title: Each city driven into loses one cube, but not the city where he starts
games: [on-the-brink]
given: {players: [{hand: [mobile-hospital]}, {}], cubes: {atlanta: 1, washington: 3, new-york: 1}}
when: [mobile-hospital, drive washington, drive montreal, drive new-york]
then: {cubes: {atlanta: 1, washington: 2, new-york: 0}, supply: {blue: 21}, actions_left: 1}
---
id: brink-hospital-not-by-air
title: Flights and Airlift remove nothing
games: [on-the-brink]
given: {players: [{hand: [mobile-hospital, airlift, tokyo, lima]}, {}], stations: [atlanta, cairo], cubes: {cairo: 1,
  tokyo: 1, lima: 1, paris: 1}}
when: [mobile-hospital, shuttle-flight cairo, direct-flight tokyo, airlift lima pawn=p1, charter-flight paris]
then: {cubes: {cairo: 1, tokyo: 1, lima: 1, paris: 1}}
---
id: brink-hospital-not-backwards
title: A drive before the card is played removes nothing
games: [on-the-brink]
given: {players: [{hand: [mobile-hospital]}, {}], cubes: {miami: 1}}
when: [drive miami, mobile-hospital]
then: {cubes: {miami: 1}}
---
id: brink-hospital-one-turn
title: Mobile Hospital ends with the turn
games: [on-the-brink]
given: {players: [{hand: [mobile-hospital]}, {}], cubes: {miami: 1}}
when: [mobile-hospital, end-actions, draw paris, draw lima, infect paris, infect lima, drive miami]
then: {cubes: {miami: 1}, hospital_open: false, player_discard: [mobile-hospital]}
---
id: brink-hospital-with-the-last-action
title: The turn's last drive still removes a cube
games: [on-the-brink]
given: {actions_left: 1, players: [{hand: [mobile-hospital]}, {}], cubes: {miami: {yellow: 1, blue: 1}}}
when: [mobile-hospital, drive miami, hospital blue]
then: {cubes: {miami: {yellow: 1, blue: 0}}, phase: draw}
---
id: brink-hospital-after-containment
title: The Containment Specialist's cube goes first and the hospital's second, so two become none
games: [on-the-brink]
given: {players: [{role: containment-specialist, hand: [mobile-hospital]}, {}], cubes: {washington: 2, new-york: 3}}
when: [mobile-hospital, drive washington, drive new-york]
then: {cubes: {washington: 0, new-york: 1}}
---
id: brink-hospital-eradicates
title: The hospital can take the last cube of a cured disease
games: [on-the-brink]
given: {players: [{hand: [mobile-hospital]}, {}], cured: [yellow], cubes: {miami: 1}}
when: [mobile-hospital, drive miami]
then: {eradicated: [yellow]}
---
id: brink-new-assignment
title: A player takes an unused role, and can use it at once
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment]}, {role: researcher}], cubes: {atlanta: 3}}
when: [new-assignment medic player=p1, treat blue]
then: {players: [{role: medic}, {role: researcher}], cubes: {atlanta: 0}, actions_left: 3,
  player_discard: [new-assignment]}
---
id: brink-new-assignment-unused-roles-only
title: A role in use cannot be taken, and any player may be the one who changes
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment]}, {role: medic}]}
when: [refused: new-assignment medic player=p1, refused: new-assignment scientist player=p1,
  new-assignment archivist player=p2]
then: {players: [{role: scientist}, {role: archivist}]}
---
id: brink-becoming-the-generalist
title: A player who becomes the Generalist has five actions in that turn
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment]}, {}]}
when: [pass, pass, new-assignment generalist player=p1]
then: {actions_left: 3}
---
id: brink-leaving-the-generalist
title: A Generalist who changes role keeps five actions in that turn
games: [on-the-brink]
given: {players: [{role: generalist, hand: [new-assignment]}, {}]}
when: [pass, new-assignment medic player=p1]
then: {actions_left: 4}
---
id: brink-another-becomes-the-generalist
title: The current player gains nothing when another becomes the Generalist
games: [on-the-brink]
given: {players: [{role: scientist, hand: [new-assignment]}, {role: medic}]}
when: [new-assignment generalist player=p2]
then: {actions_left: 4}
---
id: brink-stored-new-assignment
title: A stored New Assignment is played once, on another player
games: [on-the-brink]
given: {players: [{role: generalist}, {role: contingency-planner, stored: new-assignment}]}
when: [new-assignment medic player=p1, refused: new-assignment generalist player=p1]
then: {actions_left: 5, boxed_cards: [new-assignment]}
---
id: brink-generalist-after-drawing
title: Becoming the Generalist after the draw gives no action
games: [on-the-brink]
given: {phase: infect, players: [{role: scientist, hand: [new-assignment]}, {}]}
when: [new-assignment generalist player=p1, refused: drive miami]
then: {phase: infect, actions_left: 0}
---
id: brink-new-quarantine-specialist
title: A new Quarantine Specialist protects from the next infection card
games: [on-the-brink]
given: {phase: infect, players: [{role: scientist, hand: [new-assignment]}, {}], cubes: {miami: 3}}
when: [new-assignment quarantine-specialist player=p1, infect miami]
then: {outbreaks: 0, cubes: {miami: 3}}
---
id: brink-vaccine
title: After a cure, five cubes of its colour leave neighbouring cities
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cubes: {tokyo: 3,
  osaka: 2, taipei: 1}}
when: [cure red, rapid-vaccine-deployment tokyo tokyo tokyo osaka osaka]
then: {cubes: {tokyo: 0, osaka: 0, taipei: 1}, supply: {red: 23}, actions_left: 3, player_discard: [tokyo, osaka,
  seoul, beijing, manila, rapid-vaccine-deployment]}
---
id: brink-vaccine-at-most-five
title: A sixth cube cannot be taken, nor one that is not there, and one is enough
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cubes: {tokyo: 3,
  osaka: 3}}
when: [cure red, refused: rapid-vaccine-deployment tokyo tokyo tokyo osaka osaka osaka,
  refused: rapid-vaccine-deployment seoul, rapid-vaccine-deployment tokyo]
then: {cubes: {tokyo: 2, osaka: 3}}
---
id: brink-vaccine-needs-a-cure
title: The vaccine cannot be played before a cure, or once another action has followed it
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cubes: {tokyo: 3}}
when: [refused: rapid-vaccine-deployment tokyo, cure red, pass, refused: rapid-vaccine-deployment tokyo]
then: {cubes: {tokyo: 3}, actions_left: 2}
---
id: brink-vaccine-only-the-cured-colour
title: Only the colour just cured is removed, from a city of any colour
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cured: [blue],
  cubes: {paris: 2, san-francisco: {red: 1, blue: 2}, tokyo: 1}}
when: [cure red, refused: rapid-vaccine-deployment paris, rapid-vaccine-deployment san-francisco]
then: {cubes: {paris: 2, san-francisco: {red: 0, blue: 2}}}
---
id: brink-vaccine-needs-neighbours
title: Cities cannot be joined through one that loses no cube
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila, rapid-vaccine-deployment]}, {}], cubes: {seoul: 1,
  tokyo: 1, osaka: 1, sydney: 1}}
when: [cure red, refused: rapid-vaccine-deployment seoul osaka, refused: rapid-vaccine-deployment seoul tokyo sydney,
  rapid-vaccine-deployment seoul osaka tokyo]
then: {cubes: {seoul: 0, tokyo: 0, osaka: 0, sydney: 1}}
---
id: brink-vaccine-from-another-hand
title: Another player may hold the vaccine, and it can eradicate
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {at: lima, hand: [rapid-vaccine-deployment]}],
  cubes: {tokyo: 2}}
when: [cure red, rapid-vaccine-deployment tokyo tokyo]
then: {eradicated: [red], players: [{}, {hand: []}]}
---
id: brink-vaccine-stored
title: The Contingency Planner can play the vaccine from his role card
games: [on-the-brink]
given: {players: [{hand: [tokyo, osaka, seoul, beijing, manila]}, {role: contingency-planner,
  stored: rapid-vaccine-deployment}], cubes: {tokyo: 2}}
when: [cure red, rapid-vaccine-deployment tokyo]
then: {cubes: {tokyo: 1}, boxed_cards: [rapid-vaccine-deployment]}
---
id: brink-vaccine-after-samples
title: A cure with samples allows the vaccine
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka, seoul, rapid-vaccine-deployment], samples: {red: 3}},
  {}], cubes: {tokyo: 2}}
when: [cure red samples=3, rapid-vaccine-deployment tokyo]
then: {cubes: {tokyo: 1}}
---
id: brink-re-examined-research
title: Any player takes any city card from the discard, wherever they are
games: [on-the-brink]
given: {players: [{hand: [re-examined-research]}, {at: lima}], player_discard: [tokyo, paris]}
when: [re-examined-research tokyo to=p2]
then: {players: [{hand: []}, {hand: [tokyo]}], player_discard: [paris, re-examined-research], actions_left: 4}
---
id: brink-research-only-from-the-discard
title: A card in the deck or in a hand cannot be taken
games: [on-the-brink]
given: {players: [{hand: [re-examined-research]}, {hand: [osaka]}], player_discard: [tokyo]}
when: [refused: re-examined-research lima to=p1, refused: re-examined-research osaka to=p1,
  re-examined-research tokyo to=p1]
then: {players: [{hand: [tokyo]}, {hand: [osaka]}]}
---
id: brink-research-and-the-hand-limit
title: The player who takes an eighth card discards at once
games: [on-the-brink]
given: {players: [{hand: [re-examined-research]}, {hand: [paris, essen, milan, london, madrid, lima, cairo]}],
  player_discard: [tokyo]}
when: [re-examined-research tokyo to=p2, refused: pass, discard paris, pass]
then: {player_discard: [paris, re-examined-research], actions_left: 3}
---
id: brink-remote-treatment
title: Two cubes of any colours leave any cities
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}], cubes: {tokyo: 3, lima: 1}}
when: [remote-treatment tokyo lima]
then: {cubes: {tokyo: 2, lima: 0}, supply: {red: 22, yellow: 24}, actions_left: 4}
---
id: brink-remote-treatment-one-city
title: Both cubes may come from one city, but never a third
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}], cubes: {tokyo: 3, lima: 1}}
when: [refused: remote-treatment tokyo tokyo tokyo, refused: remote-treatment lima lima, remote-treatment tokyo tokyo]
then: {cubes: {tokyo: 1, lima: 1}}
---
id: brink-remote-treatment-named-colours
title: The colours may be other than the city's, and a cure adds no cube
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}], cured: [blue], cubes: {tokyo: {red: 1, blue: 3, black: 1}}}
when: ["remote-treatment tokyo:blue tokyo:black"]
then: {cubes: {tokyo: {red: 1, blue: 2, black: 0}}}
---
id: brink-remote-treatment-between-infections
title: Remote Treatment can be played between two infection cards
games: [on-the-brink]
given: {phase: infect, players: [{}, {hand: [remote-treatment]}], cubes: {tokyo: 3}}
when: [infect paris, remote-treatment tokyo paris, infect tokyo]
then: {cubes: {tokyo: 3, paris: 0}, outbreaks: 0}
---
id: brink-remote-treatment-eradicates
title: Removing a cured disease's last cubes eradicates it
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}], cured: [red], cubes: {tokyo: 2}}
when: [remote-treatment tokyo tokyo]
then: {eradicated: [red]}
---
id: brink-no-new-event-inside-an-epidemic
title: The new events cannot be played inside an epidemic
games: [on-the-brink]
given: {phase: draw, players: [{hand: [remote-treatment, commercial-travel-ban]}, {}], cubes: {tokyo: 3}}
when: [draw epidemic, draw lima, refused: remote-treatment tokyo tokyo, epidemic lagos,
  refused: remote-treatment lagos lagos, refused: commercial-travel-ban, until before-infect,
  remote-treatment lagos lagos]
then: {cubes: {lagos: 1, tokyo: 3}}
---
id: brink-special-orders
title: The player spends actions on another pawn, and may still move his own
games: [on-the-brink]
given: {players: [{hand: [special-orders]}, {}], stations: [atlanta, tokyo]}
when: [refused: drive miami pawn=p2, special-orders pawn=p2, shuttle-flight tokyo pawn=p2, drive osaka pawn=p2,
  drive miami]
then: {players: [{at: miami}, {at: osaka}], actions_left: 1, orders: p2}
---
id: brink-orders-paid-from-his-own-hand
title: The flights are paid by the current player, and a charter by the moved pawn's city
games: [on-the-brink]
given: {players: [{hand: [special-orders, tokyo, lima, atlanta]}, {at: lima, hand: [paris]}]}
when: [special-orders pawn=p2, refused: direct-flight paris pawn=p2, charter-flight cairo pawn=p2,
  refused: charter-flight essen pawn=p2, direct-flight tokyo pawn=p2]
then: {players: [{at: atlanta, hand: [atlanta]}, {at: tokyo, hand: [paris]}], actions_left: 2}
---
id: brink-orders-only-move
title: The other pawn cannot be used to treat, or be moved straight to another pawn
games: [on-the-brink]
given: {players: [{hand: [special-orders]}, {at: lima}], cubes: {lima: 2}}
when: [special-orders pawn=p2, refused: treat yellow, refused: dispatch atlanta pawn=p2]
then: {cubes: {lima: 2}, actions_left: 4}
---
id: brink-orders-move-the-medic
title: The Medic clears cured cubes where Special Orders takes him
games: [on-the-brink]
given: {players: [{hand: [special-orders]}, {role: medic}], cured: [yellow], cubes: {miami: 3, lima: 1}}
when: [special-orders pawn=p2, drive miami pawn=p2]
then: {cubes: {miami: 0}}
---
id: brink-orders-one-turn
title: Special Orders ends with the turn
games: [on-the-brink]
given: {players: [{hand: [special-orders]}, {}, {}]}
when: [special-orders pawn=p3, end-actions, draw paris, draw lima, infect paris, infect lima,
  refused: drive miami pawn=p3]
then: {current: p2, orders: none, player_discard: [special-orders]}
---
id: brink-orders-and-the-troubleshooters-pawn
title: Whoever flies the Troubleshooter's pawn under Special Orders pays
games: [on-the-brink]
given: {players: [{hand: [special-orders, tokyo]}, {role: troubleshooter}]}
when: [special-orders pawn=p2, direct-flight tokyo pawn=p2]
then: {players: [{hand: []}, {at: tokyo}]}
---
id: brink-new-event-instead-of-a-discard
title: A new event can be played to get down to the hand limit
games: [on-the-brink]
given: {phase: draw, players: [{hand: [paris, essen, milan, london, madrid, commercial-travel-ban]}, {}]}
when: [draw tokyo, draw osaka, commercial-travel-ban, infect lima]
then: {current: p2, travel_ban: p1, player_discard: []}
---
id: brink-remote-treatment-twice
title: Remote Treatment that the Contingency Planner fetched back removes two cubes again
games: [on-the-brink]
given: {players: [{role: contingency-planner, hand: [remote-treatment]}, {}], cubes: {lima: 3, tokyo: 3}}
when: ["remote-treatment lima:yellow lima:yellow", retrieve remote-treatment, "remote-treatment tokyo:red tokyo:red"]
then: {cubes: {lima: 1, tokyo: 1}}
