# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: brink-archivist-fetches
title: For an action, the Archivist takes his city's card from the discard
games: [on-the-brink]
given: {players: [{role: archivist}, {}], player_discard: [atlanta, paris]}
when: [fetch]
then: {players: [{hand: [atlanta]}, {}], player_discard: [paris], actions_left: 3}
---
id: brink-archivist-once-a-turn
title: The Archivist fetches once a turn, even in a second city
games: [on-the-brink]
given: {players: [{role: archivist}, {}], player_discard: [atlanta, miami]}
when: [fetch, drive miami, refused: fetch]
then: {players: [{hand: [atlanta]}, {}], player_discard: [miami], actions_left: 2}
---
id: brink-archivist-only-his-city
title: The Archivist cannot fetch the card of a city he is not in
games: [on-the-brink]
given: {players: [{role: archivist}, {}], player_discard: [miami]}
when: [refused: fetch, drive miami, fetch]
then: {players: [{hand: [miami]}, {}], player_discard: []}
---
id: brink-only-the-archivist-fetches
title: Another player cannot fetch, even beside the Archivist
games: [on-the-brink]
given: {players: [{role: medic}, {role: archivist}], player_discard: [atlanta]}
when: [refused: fetch]
then: {player_discard: [atlanta], actions_left: 4}
---
id: brink-archivist-takes-back-a-flight
title: The Archivist flies to a city and takes back the card that he paid
games: [on-the-brink]
given: {players: [{role: archivist, hand: [tokyo]}, {}]}
when: [direct-flight tokyo, fetch, build]
then: {players: [{at: tokyo, hand: []}, {}], stations: [atlanta, tokyo], player_discard: [tokyo], actions_left: 1}
---
id: brink-archivist-holds-eight
title: The Archivist keeps an eighth card
games: [on-the-brink]
given: {players: [{role: archivist, hand: [paris, essen, milan, london, madrid, lima, cairo]}, {}],
  player_discard: [atlanta]}
when: [fetch, refused: discard paris, pass]
then: {players: [{hand: [paris, essen, milan, london, madrid, lima, cairo, atlanta]}, {}], phase: actions,
  actions_left: 2}
---
id: brink-archivist-discards-the-ninth
title: The Archivist with nine cards discards one
games: [on-the-brink]
given: {phase: draw, players: [{role: archivist, hand: [paris, essen, milan, london, madrid, lima, cairo]}, {}]}
when: [draw tokyo, draw osaka, refused: infect lagos, discard tokyo, refused: discard osaka, infect lagos]
then: {players: [{hand: [paris, essen, milan, london, madrid, lima, cairo, osaka]}, {}], player_discard: [tokyo]}
---
id: brink-archivist-limit-is-his-own
title: The Archivist's partner still stops at seven cards
games: [on-the-brink]
given: {players: [{role: archivist, hand: [atlanta]}, {hand: [paris, essen, milan, london, madrid, lima, cairo]}]}
when: [give atlanta to=p2]
then: {phase: discard}
---
id: brink-no-discard-to-feed-the-archivist
title: Nobody may discard at will for the Archivist to fetch
games: [on-the-brink]
given: {players: [{role: archivist}, {at: lima, hand: [atlanta]}]}
when: [refused: discard atlanta, refused: fetch]
then: {players: [{hand: []}, {hand: [atlanta]}]}
---
id: brink-containment-on-entering
title: The Containment Specialist takes one cube from three, and one from two, at no action
games: [on-the-brink]
given: {players: [{role: containment-specialist}, {}], cubes: {washington: 3, new-york: 2}}
when: [drive washington, drive new-york]
then: {cubes: {washington: 2, new-york: 1}, supply: {blue: 21}, actions_left: 2}
---
id: brink-containment-leaves-a-single-cube
title: Single cubes stay, even two of different colours
games: [on-the-brink]
given: {players: [{role: containment-specialist}, {}], cubes: {miami: {yellow: 1, blue: 1}}}
when: [drive miami]
then: {cubes: {miami: {yellow: 1, blue: 1}}}
---
id: brink-containment-every-colour
title: Each colour with two or more cubes loses one
games: [on-the-brink]
given: {players: [{role: containment-specialist}, {}], cubes: {miami: {yellow: 3, blue: 2, red: 1}}}
when: [drive miami]
then: {cubes: {miami: {yellow: 2, blue: 1, red: 1}}}
---
id: brink-containment-on-each-visit
title: Each entry takes another cube, until one is left
games: [on-the-brink]
given: {players: [{role: containment-specialist}, {}], cubes: {miami: 3}}
when: [drive miami, drive atlanta, drive miami]
then: {cubes: {miami: 1}}
---
id: brink-containment-by-any-flight
title: Flights are entries too
games: [on-the-brink]
given: {players: [{role: containment-specialist, hand: [atlanta, cairo]}, {}], stations: [atlanta, tokyo, cairo],
  cubes: {lima: 2, cairo: 2, tokyo: 2}}
when: [charter-flight lima, direct-flight cairo, shuttle-flight tokyo]
then: {cubes: {lima: 1, cairo: 1, tokyo: 1}}
---
id: brink-containment-by-dispatcher
title: The Dispatcher's moves set off the Containment Specialist's power
games: [on-the-brink]
given: {players: [{role: dispatcher, at: tokyo}, {role: containment-specialist}], cubes: {miami: 2, tokyo: 3}}
when: [drive miami pawn=p2, dispatch tokyo pawn=p2]
then: {cubes: {miami: 1, tokyo: 2}, actions_left: 2}
---
id: brink-containment-by-airlift
title: An Airlift in the infection step sets off his power in time to stop an outbreak
games: [on-the-brink]
given: {phase: infect, players: [{hand: [airlift]}, {role: containment-specialist}], cubes: {tokyo: 3}}
when: [airlift tokyo pawn=p2, infect tokyo]
then: {cubes: {tokyo: 3}, outbreaks: 0}
---
id: brink-containment-by-special-orders
title: Special Orders sets off his power
games: [on-the-brink]
given: {players: [{hand: [special-orders]}, {role: containment-specialist}], cubes: {miami: 2}}
when: [special-orders pawn=p2, drive miami pawn=p2]
then: {cubes: {miami: 1}, actions_left: 3}
---
id: brink-containment-not-while-standing
title: Cubes that come to him stay
games: [on-the-brink]
given: {phase: infect, players: [{role: containment-specialist}, {}], cubes: {atlanta: 1}}
when: [infect atlanta]
then: {cubes: {atlanta: 2}}
---
id: brink-containment-is-his-alone
title: Another pawn that joins him removes nothing
games: [on-the-brink]
given: {players: [{}, {role: containment-specialist, at: miami}], cubes: {miami: 3}}
when: [drive miami]
then: {cubes: {miami: 3}}
---
id: brink-containment-takes-purple
title: He takes a purple cube like any other
games: [on-the-brink]
given: {challenges: [mutation], players: [{role: containment-specialist}, {}], cubes: {miami: {purple: 2, yellow: 2}}}
when: [drive miami]
then: {cubes: {miami: {purple: 1, yellow: 1}}, supply: {purple: 11}}
---
id: brink-containment-of-a-cured-disease
title: He takes only one cube of a cured disease
games: [on-the-brink]
given: {players: [{role: containment-specialist}, {}], cured: [yellow], cubes: {miami: 3}}
when: [drive miami]
then: {cubes: {miami: 2}}
---
id: brink-epidemiologist-takes-any-card
title: The Epidemiologist takes any city card at no action
games: [on-the-brink]
given: {players: [{role: epidemiologist}, {hand: [tokyo]}]}
when: [take tokyo from=p2 free]
then: {players: [{hand: [tokyo]}, {hand: []}], actions_left: 4}
---
id: brink-epidemiologist-once-a-turn
title: Her free card comes once a turn, and ordinary sharing is still open
games: [on-the-brink]
given: {players: [{role: epidemiologist}, {hand: [tokyo, osaka, atlanta]}]}
when: [take tokyo from=p2 free, refused: take osaka from=p2 free, refused: take osaka from=p2, take atlanta from=p2]
then: {players: [{hand: [tokyo, atlanta]}, {hand: [osaka]}], actions_left: 3}
---
id: brink-epidemiologist-same-city
title: She must be in the giver's city
games: [on-the-brink]
given: {players: [{role: epidemiologist}, {at: miami, hand: [tokyo]}]}
when: [refused: take tokyo from=p2 free, drive miami, take tokyo from=p2 free]
then: {players: [{hand: [tokyo]}, {hand: []}], actions_left: 3}
---
id: brink-epidemiologist-own-turn
title: She takes nothing on another player's turn
games: [on-the-brink]
given: {players: [{hand: [tokyo]}, {role: epidemiologist}]}
when: [refused: take tokyo from=p1 free, refused: give tokyo to=p2]
then: {players: [{hand: [tokyo]}, {hand: []}]}
---
id: brink-epidemiologist-does-not-give
title: She gives cards only as anyone does
games: [on-the-brink]
given: {players: [{role: epidemiologist, hand: [tokyo, atlanta]}, {}]}
when: [refused: give tokyo to=p2, give atlanta to=p2]
then: {players: [{hand: [tokyo]}, {hand: [atlanta]}], actions_left: 3}
---
id: brink-epidemiologist-takes-no-event
title: She cannot take an event
games: [on-the-brink]
given: {players: [{role: epidemiologist}, {hand: [airlift, tokyo]}]}
when: [refused: take airlift from=p2 free]
then: {players: [{hand: []}, {hand: [airlift, tokyo]}]}
---
id: brink-epidemiologist-hand-limit
title: An eighth card makes her discard at once
games: [on-the-brink]
given: {players: [{role: epidemiologist, hand: [paris, essen, milan, london, madrid, lima, cairo]}, {hand: [tokyo]}]}
when: [take tokyo from=p2 free, refused: pass, discard paris]
then: {player_discard: [paris], phase: actions, actions_left: 4}
---
id: brink-epidemiologist-and-researcher
title: She takes one card from the Researcher free, and another for an action
games: [on-the-brink]
given: {players: [{role: epidemiologist}, {role: researcher, hand: [tokyo, osaka]}]}
when: [take tokyo from=p2, take osaka from=p2 free]
then: {players: [{hand: [tokyo, osaka]}, {hand: []}], actions_left: 3}
---
id: brink-only-the-epidemiologist-takes-free
title: Nobody else takes a card free
games: [on-the-brink]
given: {players: [{role: medic}, {hand: [atlanta]}]}
when: [refused: take atlanta from=p2 free]
then: {players: [{hand: []}, {hand: [atlanta]}]}
---
id: brink-operative-takes-a-sample
title: For an action, a cube goes onto the Field Operative's card and not to the supply
games: [on-the-brink]
given: {players: [{role: field-operative}, {}], cubes: {atlanta: 2}}
when: [sample blue]
then: {players: [{samples: {blue: 1}}, {}], cubes: {atlanta: 1}, supply: {blue: 22}, actions_left: 3}
---
id: brink-operative-once-a-turn
title: He takes one sample a turn, whatever the colour, and may still treat
games: [on-the-brink]
given: {players: [{role: field-operative}, {}], cubes: {atlanta: {blue: 2, red: 1}}}
when: [refused: sample yellow, sample blue, refused: sample blue, refused: sample red, treat blue]
then: {players: [{samples: {blue: 1, red: 0}}, {}], cubes: {atlanta: {blue: 0, red: 1}}, supply: {blue: 23}}
---
id: brink-only-the-operative-samples
title: Nobody else takes samples
games: [on-the-brink]
given: {players: [{role: medic}, {role: field-operative}], cubes: {atlanta: 2}}
when: [refused: sample blue]
then: {cubes: {atlanta: 2}}
---
id: brink-operative-cures
title: Three cards and three samples make a cure, and the samples go to the supply
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka, seoul], samples: {red: 3}}, {}], cubes: {tokyo: 1}}
when: [cure red samples=3]
then: {cured: [red], eradicated: [], players: [{hand: [], samples: {red: 0}}, {}], supply: {red: 23},
  player_discard: [tokyo, osaka, seoul], actions_left: 3}
---
id: brink-operative-needs-three-samples
title: Two samples replace no card
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka, seoul, beijing], samples: {red: 2}}, {}]}
when: [refused: "cure red cards=tokyo,osaka,seoul samples=3", refused: cure red]
then: {cured: []}
---
id: brink-operative-needs-three-cards
title: Three samples and two cards are too few
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka], samples: {red: 3}}, {}]}
when: [refused: cure red samples=3]
then: {cured: []}
---
id: brink-operative-samples-must-match
title: Samples of another colour are no help
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka, seoul], samples: {red: 2, blue: 3}}, {}]}
when: [refused: cure red samples=3]
then: {cured: []}
---
id: brink-operative-needs-a-station
title: A cure with samples still needs a research station
games: [on-the-brink]
given: {players: [{role: field-operative, at: miami, hand: [tokyo, osaka, seoul], samples: {red: 3}}, {}]}
when: [refused: cure red samples=3, drive atlanta, cure red samples=3]
then: {cured: [red]}
---
id: brink-operative-cures-with-five-cards
title: He may cure with five cards like anyone
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka, seoul, beijing, manila], samples: {red: 1}}, {}],
  cubes: {tokyo: 1}}
when: [cure red]
then: {cured: [red], players: [{hand: [], samples: {red: 1}}, {}]}
---
id: brink-operative-keeps-other-samples
title: He may hold many samples, and a cure spends only three
games: [on-the-brink]
given: {players: [{role: field-operative, hand: [tokyo, osaka, seoul], samples: {red: 4, blue: 2}}, {}],
  cubes: {tokyo: 1}}
when: [cure red samples=3]
then: {players: [{samples: {red: 1, blue: 2}}, {}], supply: {red: 22, blue: 22}}
---
id: brink-samples-are-out-of-the-supply
title: A sample cannot be placed, so the game can be lost while he holds one
games: [on-the-brink]
given: {phase: infect, players: [{role: field-operative, samples: {red: 1}}, {}], supply: {red: 0}}
when: [infect tokyo]
then: {result: lost-cubes}
---
id: brink-operative-returns-a-sample
title: He returns a sample on another player's turn, in time to save the game
games: [on-the-brink]
given: {phase: infect, players: [{}, {role: field-operative, samples: {red: 2}}], supply: {red: 0}}
when: [refused: return-sample blue, return-sample red, infect tokyo]
then: {result: playing, cubes: {tokyo: 1}, players: [{}, {samples: {red: 1}}], supply: {red: 0}}
---
id: brink-returning-a-sample-is-free
title: Returning a sample costs no action
games: [on-the-brink]
given: {players: [{role: field-operative, samples: {red: 1}}, {}]}
when: [return-sample red, refused: return-sample red]
then: {actions_left: 4, supply: {red: 24}}
---
id: brink-no-sample-returned-in-an-epidemic
title: A sample cannot go back between drawing an epidemic and placing its cubes
games: [on-the-brink]
given: {phase: draw, players: [{role: field-operative, samples: {red: 1}}, {}], supply: {red: 2}}
when: [draw epidemic, refused: return-sample red, draw lima, refused: return-sample red, epidemic tokyo]
then: {result: lost-cubes}
---
id: brink-generalist-five-actions
title: The Generalist has five actions and no sixth
games: [on-the-brink]
given: {players: [{role: generalist}, {}]}
when: [pass, pass, pass, pass, refused: draw lima, drive miami, refused: drive atlanta]
then: {players: [{at: miami}, {}], phase: draw}
---
id: brink-generalist-turn-begins
title: The Generalist's turn opens with five actions
games: [on-the-brink]
given: {phase: infect, players: [{}, {role: generalist}]}
when: [infect paris, infect lima]
then: {current: p2, actions_left: 5}
---
id: brink-after-the-generalist
title: The next player has four again
games: [on-the-brink]
given: {phase: infect, players: [{role: generalist}, {}]}
when: [infect paris, infect lima]
then: {current: p2, actions_left: 4}
---
id: brink-troubleshooter-looks
title: The Troubleshooter sees two cards at rate two, and they come in that order
games: [on-the-brink]
given: {phase: infect, players: [{}, {role: troubleshooter}]}
when: [infect paris, infect lima, refused: pass, refused: peek paris, peek tokyo, peek cairo, refused: peek essen,
  end-actions, draw milan, draw osaka, refused: infect cairo, infect tokyo, infect cairo]
then: {cubes: {tokyo: 1, cairo: 1}, current: p1}
---
id: brink-troubleshooter-looks-at-three
title: At rate three she sees three cards
games: [on-the-brink]
given: {phase: infect, epidemics_drawn: 3, players: [{}, {role: troubleshooter}]}
when: [infect paris, infect lima, infect lagos, peek tokyo, peek cairo, refused: pass, peek essen,
  refused: peek milan, pass]
then: {infection_deck: [[tokyo], [cairo], [essen]], actions_left: 3}
---
id: brink-troubleshooter-looks-across-piles
title: She sees the top pile's last card before any of the next
games: [on-the-brink]
given: {phase: infect, players: [{}, {role: troubleshooter}], infection_deck: [[paris, lima, tokyo]]}
when: [infect paris, infect lima, refused: peek cairo, peek tokyo, peek cairo]
then: {infection_deck: [[tokyo], [cairo]], phase: actions}
---
id: brink-troubleshooter-keeps-the-card
title: Her Direct Flight costs an action and needs the card, which she keeps
games: [on-the-brink]
given: {players: [{role: troubleshooter, hand: [tokyo]}, {}]}
when: [refused: direct-flight osaka, direct-flight tokyo, drive osaka, direct-flight tokyo]
then: {players: [{at: tokyo, hand: [tokyo]}, {}], player_discard: [], actions_left: 1}
---
id: brink-troubleshooter-pays-for-a-charter
title: Her Charter Flight costs the card
games: [on-the-brink]
given: {players: [{role: troubleshooter, hand: [tokyo]}, {}]}
when: [direct-flight tokyo, charter-flight lima]
then: {players: [{at: lima, hand: []}, {}], player_discard: [tokyo]}
---
id: brink-troubleshooter-under-orders
title: She keeps the card when she flies another pawn under Special Orders
games: [on-the-brink]
given: {players: [{role: troubleshooter, hand: [tokyo, special-orders]}, {}]}
when: [special-orders pawn=p2, direct-flight tokyo pawn=p2]
then: {players: [{at: atlanta, hand: [tokyo]}, {at: tokyo}], actions_left: 3}
---
id: brink-dispatcher-pays-for-the-troubleshooter
title: The Dispatcher pays to fly her pawn
games: [on-the-brink]
given: {players: [{role: dispatcher, hand: [tokyo]}, {role: troubleshooter}]}
when: [direct-flight tokyo pawn=p2]
then: {players: [{hand: []}, {at: tokyo}], player_discard: [tokyo]}
---
id: brink-troubleshooter-sees-a-mutation-card
title: A Mutation card is one of her two, and shows her no bottom card
games: [on-the-brink]
given: {challenges: [mutation], phase: infect, players: [{}, {role: troubleshooter}]}
when: [infect paris, infect lima, peek mutation, refused: mutate cairo, peek tokyo, refused: peek cairo, pass]
then: {supply: {purple: 12}, actions_left: 3}
---
id: brink-troubleshooter-and-rate-effect
title: Rate Effect adds nothing to her look
games: [on-the-brink]
given: {challenges: [virulent-strain], strain: red, strain_effects: [rate-effect], phase: infect, players: [{},
  {role: troubleshooter}]}
when: [infect paris, infect lima, peek tokyo, peek osaka, refused: peek cairo, pass]
then: {actions_left: 3, current: p2}
---
id: brink-containment-chartered-to-the-dispatcher
title: A charter flight to the Dispatcher's city sets off the Containment Specialist's power, and no other pawn's
games: [on-the-brink]
given: {players: [{role: dispatcher, at: tokyo, hand: [atlanta, tokyo, lima]}, {role: containment-specialist}],
  cubes: {tokyo: 3, cairo: 3}}
when: [charter-flight tokyo pawn=p2, charter-flight cairo]
then: {cubes: {tokyo: 2, cairo: 3}, actions_left: 2}
---
id: brink-generalist-chosen-to-start
title: A Generalist who is chosen to go first has five actions
games: [on-the-brink]
given: {phase: setup}
when: [deal-role medic, deal-role generalist, seed paris, seed lima, seed cairo, seed tokyo, seed essen, seed miami,
  seed delhi, seed osaka, seed atlanta, deal chicago, deal new-assignment, deal essen, deal milan, deal lima,
  deal riyadh, deal sydney, deal osaka, start p2]
then: {current: p2, actions_left: 5, fifth_action: true}
