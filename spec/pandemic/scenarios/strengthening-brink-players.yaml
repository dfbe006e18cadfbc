# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
# Roles and events, in corners that mutants of the tables showed to be untested.
id: brink-only-the-specialist-contains
title: No other pawn removes a cube as it arrives, whoever moves it
games: [on-the-brink]
given: {players: [{role: dispatcher, hand: [tokyo]}, {role: containment-specialist, at: sydney}, {at: lima}],
  stations: [atlanta, tokyo, paris], cubes: {tokyo: 3, paris: 3, lima: 3}}
when: [direct-flight tokyo, shuttle-flight paris, dispatch lima pawn=p1]
then: {cubes: {tokyo: 3, paris: 3, lima: 3}}
---
id: brink-specialist-dispatched-by-air
title: The Containment Specialist contains wherever the Dispatcher flies him, the Dispatcher's own city too
games: [on-the-brink]
given: {players: [{role: dispatcher, hand: [atlanta, paris]}, {role: containment-specialist, at: lima}],
  stations: [atlanta, paris], cubes: {atlanta: 3, paris: 3}}
when: [direct-flight atlanta pawn=p2, shuttle-flight paris pawn=p2, shuttle-flight atlanta pawn=p2]
then: {cubes: {atlanta: 1, paris: 2}}
---
id: brink-specialist-driven-home
title: The Containment Specialist contains when he is driven or airlifted to the current player
games: [on-the-brink]
given: {players: [{role: dispatcher, hand: [airlift]}, {role: containment-specialist, at: miami}],
  cubes: {atlanta: 3}}
when: [drive atlanta pawn=p2, drive miami pawn=p2, airlift atlanta pawn=p2]
then: {cubes: {atlanta: 1}}
---
id: brink-specialist-leaves-a-single-cube
title: However he flies in, the Containment Specialist leaves a single cube
games: [on-the-brink]
given: {players: [{role: containment-specialist, hand: [tokyo, paris, airlift]}, {}], stations: [atlanta, tokyo,
  paris], cubes: {tokyo: 1, paris: 1, lima: 1, cairo: 1}}
when: [direct-flight tokyo, shuttle-flight paris, charter-flight lima, airlift cairo pawn=p1]
then: {cubes: {tokyo: 1, paris: 1, lima: 1, cairo: 1}}
---
id: brink-specialist-dispatched-to-a-single-cube
title: Sent to another pawn, the Containment Specialist leaves a single cube
games: [on-the-brink]
given: {players: [{role: dispatcher}, {role: containment-specialist, at: lima}], cubes: {atlanta: 1}}
when: [dispatch atlanta pawn=p2]
then: {cubes: {atlanta: 1}}
---
id: brink-idle-flight-is-no-entering
title: Under the other reading, a flight to the same city neither enters it nor leaves it
games: [on-the-brink]
readings: {idle-steps: flights-allowed}
given: {strain: blue, strain_effects: [government-interference], epidemics_drawn: 1, players: [{role: dispatcher,
  hand: [paris, essen]}, {role: containment-specialist, at: paris}, {at: essen}], cubes: {paris: 3, essen: 3}}
when: [direct-flight paris pawn=p2, charter-flight essen pawn=p3]
then: {cubes: {paris: 3, essen: 3}, actions_left: 2}
---
id: brink-idle-charter-is-no-entering
title: Under the other reading, a charter flight to the same city sets off no containing
games: [on-the-brink]
readings: {idle-steps: flights-allowed}
given: {players: [{role: containment-specialist, hand: [atlanta]}, {}], cubes: {atlanta: 3}}
when: [charter-flight atlanta]
then: {cubes: {atlanta: 3}}
---
id: brink-interference-holds-the-moved-pawn
title: Government Interference holds another pawn against every way of moving it to the mover
games: [on-the-brink]
given: {strain: blue, strain_effects: [government-interference], epidemics_drawn: 1, stations: [essen, paris],
  cubes: {paris: 1}, players: [{role: dispatcher, at: essen, hand: [essen, paris, airlift]}, {at: paris}]}
when: [refused: drive essen pawn=p2, refused: direct-flight essen pawn=p2, refused: charter-flight essen pawn=p2,
  refused: shuttle-flight essen pawn=p2, refused: airlift essen pawn=p2]
then: {actions_left: 4}
---
id: brink-interference-spares-a-pawn-elsewhere
title: A Dispatcher who is held himself still moves a pawn that is not
games: [on-the-brink]
given: {strain: blue, strain_effects: [government-interference], epidemics_drawn: 1, stations: [atlanta, tokyo],
  cubes: {paris: 1}, players: [{role: dispatcher, at: paris, hand: [lima, tokyo, airlift]}, {}]}
when: [shuttle-flight tokyo pawn=p2, charter-flight cairo pawn=p2, direct-flight lima pawn=p2, airlift delhi pawn=p2]
then: {players: [{at: paris}, {at: delhi}]}
---
id: brink-no-interference-without-its-card
title: Another strain card holds no pawn
games: [on-the-brink]
given: {strain: blue, strain_effects: [slippery-slope], epidemics_drawn: 1, cubes: {atlanta: 2}}
when: [drive miami]
then: {players: [{at: miami}, {}]}
---
id: brink-expert-flies-the-specialist
title: The Operations Expert flies the other pawn from its own station, and its power works where it lands
games: [on-the-brink]
given: {players: [{role: operations-expert, hand: [special-orders, lima, tokyo], at: paris},
  {role: containment-specialist}], cubes: {paris: 3, lima: 3}}
when: [special-orders pawn=p2, refused: operations-flight atlanta card=lima pawn=p2,
  operations-flight paris card=lima pawn=p2]
then: {cubes: {paris: 2, lima: 3}}
---
id: brink-expert-pays-with-the-city-left
title: The Containment Specialist, flown for the card of the city that he leaves, leaves a single cube where he lands
games: [on-the-brink]
given: {players: [{role: operations-expert, hand: [special-orders, atlanta]}, {role: containment-specialist}],
  cubes: {paris: {blue: 1, red: 2}}}
when: [special-orders pawn=p2, operations-flight paris card=atlanta pawn=p2]
then: {cubes: {paris: {blue: 1, red: 1}}}
---
id: brink-expert-contains-nothing
title: The Operations Expert's own flight removes no cube
games: [on-the-brink]
given: {players: [{role: operations-expert, hand: [special-orders, lima, tokyo]}, {}], cubes: {paris: 3}}
when: [operations-flight paris card=lima]
then: {cubes: {paris: 3}}
---
id: brink-expert-under-interference
title: The Operations Expert cannot fly a pawn out of a city that holds it
games: [on-the-brink]
given: {strain: blue, strain_effects: [government-interference], epidemics_drawn: 1, cubes: {atlanta: 1},
  players: [{role: operations-expert, at: lima, hand: [special-orders, atlanta]}, {}]}
when: [special-orders pawn=p2, refused: operations-flight lima card=atlanta pawn=p2]
then: {actions_left: 4}
---
id: brink-orders-take-nothing-from-the-dispatcher
title: Special Orders leaves the Dispatcher free to move every pawn
games: [on-the-brink]
given: {players: [{role: dispatcher, hand: [special-orders]}, {}, {}]}
when: [special-orders pawn=p2, drive miami pawn=p3]
then: {players: [{}, {}, {at: miami}]}
---
id: brink-orders-for-the-medic
title: The Medic can use Special Orders like anyone
games: [on-the-brink]
given: {players: [{role: medic, hand: [special-orders]}, {}]}
when: [special-orders pawn=p2, drive miami pawn=p2]
then: {players: [{}, {at: miami}]}
---
id: brink-epidemiologist-needs-a-held-card
title: The Epidemiologist takes only a card that another player holds
games: [on-the-brink]
given: {players: [{role: epidemiologist, hand: [lima]}, {hand: [paris]}]}
when: [refused: take tokyo free from=p2, refused: take lima free from=p1, take paris free from=p2]
then: {players: [{hand: [lima, paris]}, {hand: []}]}
---
id: brink-epidemiologist-before-the-vaccine
title: The Epidemiologist may take her card between a cure and its vaccine
games: [on-the-brink]
given: {players: [{role: epidemiologist, hand: [paris, essen, milan, london, madrid]}, {hand: [lima,
  rapid-vaccine-deployment]}], cubes: {paris: 2}}
when: [cure blue, take lima free from=p2, rapid-vaccine-deployment paris]
then: {cubes: {paris: 1}}
---
id: brink-epidemiologist-between-epidemics
title: Under the other reading the Epidemiologist may take her card between two epidemics
games: [on-the-brink]
readings: {epidemiologist-timing: whole-turn}
given: {phase: draw, player_deck: [1, 10, 10, 10, 10], players: [{role: epidemiologist}, {hand: [lima]}]}
when: [draw epidemic, draw epidemic, epidemic lagos, until before-epidemic, take lima free from=p2, epidemic paris]
then: {players: [{hand: [lima]}, {}]}
---
id: brink-uncured-sample-is-one-cube
title: Under the other reading too, a sample of a disease with no cure is one cube
games: [on-the-brink]
readings: {sampling-a-cured-disease: every-cube}
given: {players: [{role: field-operative}, {}], cubes: {atlanta: 3}}
when: [sample blue]
then: {cubes: {atlanta: 2}}
---
id: brink-only-purple-is-not-sampled
title: Under the other reading the usual colours can still be sampled
games: [on-the-brink]
readings: {purple-samples: forbidden}
given: {players: [{role: field-operative}, {}], cubes: {atlanta: 3}}
when: [sample blue]
then: {cubes: {atlanta: 2}}
---
id: brink-operative-cures-once
title: Samples do not cure a disease that is cured already
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [paris, essen, milan], samples: {blue: 3}}, {}], cured: [blue],
  cubes: {paris: 1}}
when: [refused: "cure blue cards=paris,essen,milan samples=3"]
then: {actions_left: 4}
---
id: brink-cure-takes-its-own-colour
title: Cards of other colours cure none of the usual diseases
games: [on-the-brink]
given: {players: [{hand: [paris, essen, milan, london, lima]}, {}]}
when: [refused: "cure blue cards=paris,essen,milan,london,lima"]
then: {cured: []}
---
id: brink-tied-troubleshooter-starts
title: A Troubleshooter who starts after a tie has her look too
games: [on-the-brink]
given: {phase: setup, players: [{role: medic}, {role: troubleshooter}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal chicago, deal essen, deal milan, deal london, deal lima, deal madrid, deal osaka, deal riyadh, start p2,
  refused: pass, peek lagos, peek sydney, pass]
then: {current: p2, actions_left: 3}
---
id: brink-no-mutation-cards-unasked
title: Without Mutation, only the nine cities' cards start in the infection discard
games: [on-the-brink]
given: {phase: setup, players: [{role: medic}, {role: scientist}]}
when: [seed paris, refused: seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi,
  seed osaka, seed atlanta, deal jakarta, refused: deal jakarta]
then: {infection_discard: [paris, lima, cairo, tokyo, essen, miami, delhi, osaka, atlanta]}
---
id: brink-no-fifth-event-is-dealt
title: With four events dealt to two players, the next card is a city's
games: [on-the-brink]
given: {phase: setup, players: [{role: medic}, {role: scientist}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal airlift, deal borrowed-time, deal mobile-hospital, deal forecast]
odds: {deal lima: 1/48}
---
id: brink-first-generalist-and-back
title: A Generalist who goes first, changes role and changes back has five actions, not six
games: [on-the-brink]
given: {phase: setup, players: [{role: generalist}, {role: medic}]}
when: [seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami, seed delhi, seed osaka, seed atlanta,
  deal jakarta, deal new-assignment, deal london, deal paris, deal madrid, deal osaka, deal essen, deal lima,
  new-assignment contingency-planner player=p1, retrieve new-assignment, new-assignment generalist player=p1]
then: {actions_left: 4}
---
id: brink-later-generalist-and-back
title: In a later turn too, changing from the Generalist and back adds no action
games: [on-the-brink]
given: {phase: infect, players: [{}, {role: generalist, hand: [new-assignment]}]}
when: [infect paris, infect lima, new-assignment contingency-planner player=p2, retrieve new-assignment,
  new-assignment generalist player=p2]
then: {actions_left: 4}
---
id: brink-generalist-by-a-stored-assignment
title: Made the Generalist by another player, the current one has had the extra action of this turn
games: [on-the-brink]
given: {players: [{role: medic}, {role: contingency-planner, stored: new-assignment}]}
when: [new-assignment generalist player=p1]
then: {actions_left: 5, fifth_action: true}
---
id: brink-generalist-after-the-last-action
title: Becoming the Generalist after the fourth action gives a fifth
games: [on-the-brink]
given: {actions_left: 1, players: [{hand: [new-assignment]}, {}]}
when: [pass, new-assignment generalist player=p1, drive miami]
then: {players: [{at: miami}, {}]}
---
id: brink-assignment-of-another-operative
title: Another player who stops being the Field Operative returns the samples
games: [on-the-brink]
given: {players: [{hand: [new-assignment]}, {role: field-operative, samples: {red: 2}}]}
when: [new-assignment medic player=p2]
then: {players: [{}, {samples: {red: 0}}], supply: {red: 24}}
---
id: brink-assignment-of-another-planner
title: Another player who stops being the Contingency Planner loses the stored event
games: [on-the-brink]
given: {players: [{hand: [new-assignment]}, {role: contingency-planner, stored: airlift}]}
when: [refused: new-assignment medic player=p3, new-assignment medic player=p2]
then: {players: [{}, {stored: none}], player_discard: [new-assignment, airlift]}
---
id: brink-stored-assignment-of-the-planner
title: The Contingency Planner changes his own role with a stored New Assignment in another's turn
games: [on-the-brink]
given: {players: [{}, {role: contingency-planner, stored: new-assignment}]}
when: [new-assignment medic player=p2]
then: {players: [{stored: none}, {role: medic, stored: none}], player_discard: []}
---
id: brink-gaining-another-role-is-no-entering
title: Under the other reading only the Containment Specialist contains, in his own city, and only a crowded colour
games: [on-the-brink]
readings: {what-is-entering: gaining-the-role}
given: {players: [{role: contingency-planner, hand: [new-assignment]}, {at: lima}], cubes: {atlanta: 3,
  lima: {yellow: 3, red: 1}}}
when: [new-assignment medic player=p2, retrieve new-assignment, new-assignment containment-specialist player=p2]
then: {cubes: {atlanta: 3, lima: {yellow: 2, red: 1}}}
---
id: brink-new-events-wait-for-the-discard
title: Where only the full hand may play events, that goes for the new ones too
games: [on-the-brink]
readings: {events-while-discarding: only-that-hand}
given: {phase: discard, cubes: {lima: 2}, player_discard: [sydney], players: [{hand: [borrowed-time,
  commercial-travel-ban, mobile-hospital, new-assignment, re-examined-research, remote-treatment, special-orders]},
  {hand: [paris, london, essen, lima, cairo, tokyo, delhi, osaka]}, {}, {}]}
when: [refused: borrowed-time, refused: commercial-travel-ban, refused: mobile-hospital,
  refused: new-assignment medic player=p1, refused: re-examined-research sydney to=p1,
  refused: "remote-treatment lima:yellow lima:yellow", refused: special-orders pawn=p2, discard paris,
  mobile-hospital]
then: {hospital_open: true}
---
id: brink-holder-gains-in-his-own-turn
title: Under the other reading a player still gains from his own event in his own turn
games: [on-the-brink]
readings: {who-gains-from-an-event: holders-turn-only}
given: {players: [{hand: [borrowed-time]}, {}]}
when: [borrowed-time]
then: {actions_left: 6}
---
id: brink-stored-event-is-the-only-one
title: The Contingency Planner plays the event that he stored, in anyone's turn, and no other
games: [on-the-brink]
given: {players: [{}, {role: contingency-planner, stored: borrowed-time}]}
when: [refused: mobile-hospital, borrowed-time]
then: {actions_left: 6, players: [{}, {stored: none}]}
---
id: brink-planner-fetches-spent-reminders
title: Mobile Hospital and Special Orders of an earlier turn can be fetched
games: [on-the-brink]
given: {players: [{role: contingency-planner}, {}], player_discard: [mobile-hospital, special-orders]}
when: [retrieve mobile-hospital, mobile-hospital, retrieve special-orders]
then: {players: [{stored: special-orders}, {}]}
---
id: brink-stored-ban-in-anothers-turn
title: A Travel Ban that was stored by another player leaves his card, and at its end the game
games: [on-the-brink]
given: {players: [{}, {role: contingency-planner, stored: commercial-travel-ban}]}
when: [commercial-travel-ban, end-actions, draw cairo, draw delhi, infect cairo, end-actions, draw osaka, draw tokyo,
  infect delhi]
then: {players: [{stored: none}, {stored: none}], travel_ban: none, player_discard: [],
  boxed_cards: [commercial-travel-ban], ban_stored: false}
---
id: brink-ban-from-a-hand-is-discarded
title: A Travel Ban from a hand ends in the discard pile, and the stored event stays
games: [on-the-brink]
given: {players: [{role: contingency-planner, stored: airlift}, {hand: [commercial-travel-ban]}]}
when: [commercial-travel-ban, end-actions, draw cairo, draw delhi, infect cairo, end-actions, draw osaka, draw tokyo,
  infect delhi]
then: {players: [{stored: airlift}, {stored: none}], player_discard: [commercial-travel-ban], boxed_cards: []}
---
id: brink-planner-plays-a-ban-from-his-hand
title: The Contingency Planner keeps his stored event when he plays a Travel Ban from his hand
games: [on-the-brink]
given: {players: [{role: contingency-planner, stored: airlift, hand: [commercial-travel-ban]}, {}]}
when: [commercial-travel-ban]
then: {players: [{stored: airlift, hand: []}, {}]}
---
id: brink-late-ban-holds-next-turn
title: A Travel Ban that came too late for one step holds for the next player's
games: [on-the-brink]
given: {phase: infect, players: [{hand: [commercial-travel-ban]}, {}]}
when: [infect paris, commercial-travel-ban, infect lima, end-actions, draw cairo, draw delhi, infect cairo]
then: {current: p1, phase: actions}
---
id: brink-hospital-frees-only-its-city
title: The hospital's cube frees the city where it was taken, and no other
games: [on-the-brink]
given: {strain: blue, strain_effects: [government-interference], epidemics_drawn: 1, players: [{role: dispatcher,
  at: miami, hand: [mobile-hospital]}, {at: paris}], cubes: {atlanta: 2, chicago: {blue: 2, red: 1}, paris: 1}}
when: [mobile-hospital, drive atlanta, refused: drive essen pawn=p2, drive chicago, hospital blue,
  refused: drive essen pawn=p2, drive atlanta]
then: {cubes: {atlanta: 0, chicago: {blue: 1}}}
---
id: brink-vaccine-comes-before-other-events
title: After another event it is too late for the vaccine
games: [on-the-brink]
given: {players: [{hand: [paris, essen, milan, london, madrid]}, {hand: [rapid-vaccine-deployment, one-quiet-night]}],
  cubes: {paris: 2}}
when: [cure blue, one-quiet-night, refused: rapid-vaccine-deployment paris]
then: {cubes: {paris: 2}}
---
id: brink-vaccine-comes-before-a-ban
title: After a Travel Ban it is too late for the vaccine
games: [on-the-brink]
given: {players: [{hand: [paris, essen, milan, london, madrid]}, {hand: [rapid-vaccine-deployment,
  commercial-travel-ban]}], cubes: {paris: 2}}
when: [cure blue, commercial-travel-ban, refused: rapid-vaccine-deployment paris]
then: {cubes: {paris: 2}}
---
id: brink-vaccine-comes-before-a-stored-event
title: After a stored event it is too late for the vaccine
games: [on-the-brink]
given: {players: [{hand: [paris, essen, milan, london, madrid]}, {role: contingency-planner, stored: one-quiet-night,
  hand: [rapid-vaccine-deployment]}], cubes: {paris: 2}}
when: [cure blue, one-quiet-night, refused: rapid-vaccine-deployment paris]
then: {cubes: {paris: 2}}
---
id: brink-vaccine-takes-a-cube
title: The vaccine cannot be played for no cube
games: [on-the-brink]
given: {players: [{hand: [paris, essen, milan, london, madrid]}, {hand: [rapid-vaccine-deployment]}],
  cubes: {paris: 2}}
when: [cure blue, refused: rapid-vaccine-deployment none]
then: {cubes: {paris: 2}}
---
id: brink-vaccine-along-a-line
title: Under the other reading a line of five cities is one group, and a pair beside a line of three is not
games: [on-the-brink]
readings: {vaccine-connection: one-group}
given: {players: [{hand: [paris, essen, milan, london, madrid, rapid-vaccine-deployment]}, {}], cubes: {chicago: 1,
  atlanta: 1, washington: 1, new-york: 1, london: 1, paris: 1, essen: 1}}
when: [cure blue, refused: rapid-vaccine-deployment chicago atlanta new-york london essen,
  rapid-vaccine-deployment chicago atlanta washington new-york london]
then: {cubes: {chicago: 0, london: 0, paris: 1}}
---
id: brink-research-needs-a-city-and-a-player
title: Re-examined Research gives a city card to a player who is in the game, with a role or without
games: [on-the-brink]
given: {players: [{role: medic, hand: [re-examined-research]}, {}], player_discard: [lima, airlift]}
when: [refused: re-examined-research lima to=p3, refused: re-examined-research airlift to=p1,
  re-examined-research lima to=p1]
then: {players: [{hand: [lima]}, {}]}
---
id: brink-remote-treatment-must-be-held
title: Remote Treatment is not played by nobody
games: [on-the-brink]
given: {cubes: {lima: 2}}
when: [refused: play-remote-treatment]
then: {cubes: {lima: 2}}
---
id: brink-remote-treatment-needs-a-cube
title: Remote Treatment cannot be played on an empty board
games: [on-the-brink]
given: {players: [{hand: [remote-treatment]}, {}]}
when: [refused: play-remote-treatment]
then: {players: [{hand: [remote-treatment]}, {}]}
---
id: brink-remote-treatment-takes-one-at-least
title: Under the other reading too, Remote Treatment takes a cube
games: [on-the-brink]
readings: {remote-treatment-takes-two: up-to-two}
given: {players: [{hand: [remote-treatment]}, {}], cubes: {lima: 2}}
when: [play-remote-treatment, refused: finish, "remove-cube lima:yellow", finish]
then: {cubes: {lima: 1}}
---
id: brink-samples-need-cards-of-their-colour
title: The cards that go with three samples are of the cure's colour
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [paris, essen, milan, lima], samples: {blue: 3}}, {}]}
when: [refused: "cure blue cards=paris,essen,lima samples=3", "cure blue cards=paris,essen,milan samples=3"]
then: {cured: [blue], players: [{hand: [lima]}, {}]}
---
id: brink-stored-assignment-for-another
title: The Contingency Planner reassigns another player, who stores nothing by it, and the card leaves the game
games: [on-the-brink]
given: {players: [{role: contingency-planner, stored: new-assignment}, {role: medic}]}
when: [new-assignment archivist player=p2]
then: {players: [{role: contingency-planner, stored: none}, {role: archivist, stored: none}],
  boxed_cards: [new-assignment]}
---
id: brink-opening-generalist-reassigned
title: The Generalist who starts the game has had his extra action, and keeps it in another role
games: [on-the-brink]
given: {phase: setup}
when: [deal-role generalist, deal-role medic, seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami,
  seed delhi, seed osaka, seed atlanta, deal jakarta, deal milan, deal london, deal paris, deal new-assignment,
  deal osaka, deal essen, deal lima, new-assignment scientist player=p1]
then: {current: p1, actions_left: 5, fifth_action: true}
