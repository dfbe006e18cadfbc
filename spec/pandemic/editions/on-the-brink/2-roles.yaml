# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
extend:
  rows:
    - {id: move.drive, do: &entering [entered = arrival]}
    - {id: move.direct-flight, do: *entering}
    - {id: move.charter-flight, do: *entering}
    - {id: move.shuttle-flight, do: *entering}
    - {id: role.dispatcher.join, do: *entering}
    - {id: role.operations-expert.fly, do: *entering}
    - {id: event.airlift, do: *entering}

replace:
  types:
    - id: Role
      source: {brink-cards: Role cards}
      members:
        archivist: {name: Archivist}
        containment-specialist: {name: Containment Specialist, aliases: [cs]}
        epidemiologist: {name: Epidemiologist}
        field-operative: {name: Field Operative, aliases: [field-op]}
        generalist: {name: Generalist}
        troubleshooter: {name: Troubleshooter}

  definitions:
    - id: over_limit
      says: The players with more cards than their hand limit.
      is: "{player for player in players if len(hand[player]) > limit_of(player)}"

  rows:
    - {id: move.drive, let: &arrival {arrival: "to if role[pawn] == containment_specialist and to != at[pawn] else none"}}
    - {id: move.charter-flight, let: *arrival}
    - {id: move.shuttle-flight, let: *arrival}
    - {id: role.dispatcher.join, let: *arrival}
    - {id: event.airlift, let: *arrival}

    - id: move.direct-flight
      let: *arrival
      do:
        - move(fare(to), hand[current], player_discard)
        - at[pawn] = to
        - actions_left -= 1
      tells: "{pawn} flies to {to} with its card"

    - id: role.operations-expert.fly
      see: [idle-steps, orders-and-the-experts-flight]
      step: operations-flight {to} card={card} pawn={pawn}
      choose:
        pawn:
          from: movable_pawns if reading.orders_and_the_experts_flight.allowed else {current}
          default: current
          else: "{current} may not fly the pawn of {pawn} this way"
      let: *arrival
      require:
        at-station: {test: "at[pawn] in stations", else: "{at[pawn]} has no research station"}
        goes-elsewhere: {test: "to != at[pawn]", else: "{pawn} is already in {to}"}
      do:
        - move(card, hand[current], player_discard)
        - at[pawn] = to
        - flight_used = True
        - actions_left -= 1
      tells: "{pawn} flies to {to} for the {card} card"

    - id: hand.discard
      says: Whoever is over their hand limit discards, or plays events, until they are not; this costs no action.

add:
  constants:
    - id: samples_per_swap
      belongs_to: field-operative
      says: The Field Operative swaps {samples_per_swap} samples for cards of a cure.
      source: {brink-cards: Field Operative}
      standing: printed
      type: 1..6
      value: 3

    - id: cards_per_swap
      belongs_to: field-operative
      says: His samples stand for {cards_per_swap} cards.
      source: {brink-cards: Field Operative}
      standing: printed
      type: 1..3
      value: 2

  state:
    - {id: samples, type: "Player -> bag[Colour, 24]", before: result, says: The cubes on a player's role card.}
    - {id: powers_used, type: "set[Role]", says: The roles whose once-a-turn power is spent.}
    - {id: fifth_action, type: bool, otherwise: "role[current] == generalist", says: Whether this turn has had the Generalist's extra action.}
    - {id: entered, type: City | none, says: The city that the Containment Specialist has just entered.}
    - {id: peeks_due, type: 0..6, says: The infection cards that the Troubleshooter has yet to see.}
    - {id: peeked, type: "list[InfectionCard, 6]", says: "Those that she has seen and not put back, the lowest first."}

  definitions:
    - id: limit_of
      says: A player may hold {hand_limit} cards.
      of: {player: Player}
      is: hand_limit

    - id: turn_actions
      says: A turn begins with {actions_per_turn} actions.
      is: actions_per_turn

    - id: fare
      says: A direct flight costs the card of its destination.
      of: {city: City}
      is: "{city}"

    - id: cards_to_peek
      says: Nobody sees an infection card before it is drawn.
      is: 0

    - id: crowded
      says: The colours with two cubes or more in the city just entered.
      is: "{colour for colour in Colour if cubes[entered][colour] >= 2}"

  layers:
    - {id: entering, before: medic, when: entered != none, says: The Containment Specialist enters a city.}
    - id: peeking
      before: actions
      when: peeks_due > 0 or len(peeked) > 0
      says: The Troubleshooter looks at the top of the infection deck.

  rows:
    - id: role.archivist.fetch
      belongs_to: archivist
      says: Once a turn, as an action, the Archivist takes the card of his city from the player discard pile.
      source: {brink-cards: Archivist}
      standing: printed
      see: [once-a-turn-powers, nothing-to-fetch]
      layer: actions
      step: fetch
      by: current
      require:
        is-archivist: {test: "role[current] == archivist", else: "{current} is not the Archivist"}
        once-a-turn: {test: archivist not in powers_used, else: a card has already been fetched this turn}
        discarded: {test: here in player_discard, else: "the {here} card is not in the player discard pile"}
      do:
        - move(here, player_discard, hand[current])
        - add(archivist, powers_used)
        - actions_left -= 1
      tells: "{current} fetches the {here} card"

    - id: role.containment-specialist.contain
      belongs_to: containment-specialist
      says: >-
        Whoever moves him, the Containment Specialist takes one cube from each colour that has two or more in
        the city he enters.
      source: {brink-cards: Containment Specialist, on-the-brink: Roles}
      standing: corroborated
      see: what-is-entering
      kind: forced
      layer: entering
      require:
        crowded: len(crowded) > 0
      do:
        - move(crowded, cubes[entered], supply)
        - entered = none
      tells: "the Containment Specialist takes one cube of {crowded} off {entered}"

    - id: role.containment-specialist.leave-be
      belongs_to: containment-specialist
      says: The Containment Specialist takes nothing from a colour with a single cube.
      source: {brink-cards: Containment Specialist}
      standing: printed
      kind: forced
      layer: entering
      require:
        not-crowded: len(crowded) == 0
      do:
        - entered = none
      tells: the Containment Specialist finds no colour with two cubes in {entered}

    - id: role.epidemiologist.take
      belongs_to: epidemiologist
      says: Once in her own turn, for no action, the Epidemiologist takes any city card from a player in her city.
      source: {brink-cards: Epidemiologist, on-the-brink: Roles}
      standing: corroborated
      see: [epidemiologist-timing, once-a-turn-powers]
      layer: [actions, after-cure, before-draw, before-epidemic, before-infect]
      step: take {card} free from={other}
      by: current
      choose:
        other: {from: "players - {current}", else: "taking needs another player"}
        card: {from: "hand[other] & City", else: "{other} does not hold a city card for {card}"}
      require:
        is-epidemiologist: {test: "role[current] == epidemiologist", else: "{current} is not the Epidemiologist"}
        together: {test: "at[other] == here", else: "{other} is in {at[other]}, not in {here}"}
        in-time:
          test: stage in {actions, before_draw} or reading.epidemiologist_timing.whole_turn
          else: the Epidemiologist takes her card before she draws
        once-a-turn: {test: epidemiologist not in powers_used, else: she has already taken a card this turn}
      do:
        - move(card, hand[other], hand[current])
        - add(epidemiologist, powers_used)
      tells: "{current} takes {card} from {other}, for no action"

    - id: role.field-operative.sample
      belongs_to: field-operative
      says: Once a turn, as an action, the Field Operative moves one cube from his city to his role card.
      source: {brink-cards: Field Operative}
      standing: printed
      see: [purple-samples, sampling-a-cured-disease, samples-off-the-board]
      layer: actions
      step: sample {colour}
      by: current
      choose:
        colour: {from: "cubes[here]", else: "{here} has no such cube to take"}
      let:
        count: cubes[here][colour] if colour in cured and reading.sampling_a_cured_disease.every_cube else 1
      require:
        is-operative: &is-operative
          {test: "role[current] == field_operative", else: "{current} is not the Field Operative"}
        once-a-turn: {test: field_operative not in powers_used, else: a sample has already been taken this turn}
        not-purple: {test: colour != purple or reading.purple_samples.allowed, else: purple cannot be sampled}
      do:
        - move(colour, cubes[here], samples[current], count)
        - add(field_operative, powers_used)
        - actions_left -= 1
      tells: "{current} takes {count} {colour} from {here} as a sample"

    - id: role.field-operative.cure
      belongs_to: field-operative
      says: >-
        When he cures, the Field Operative may return {samples_per_swap} samples of that colour to the supply in
        place of {cards_per_swap} of the cards.
      source: {brink-cards: Field Operative, on-the-brink: Roles}
      standing: corroborated
      see: [action.cure, samples-swap-once]
      layer: actions
      step: cure {colour} cards={cards...} samples={spent}
      by: current
      choose:
        colour: {from: Colour - cured, else: "{colour} is not a disease without a cure"}
        spent:
          from: "{samples_per_swap} | ({2 * samples_per_swap} if reading.samples_swap_once.twice else {})"
          else: samples are spent exactly {samples_per_swap} to a cure
        cards:
          some: cure_cards(colour)
          count: needed
          else: with {spent} samples the cure takes exactly {needed} suitable cards from the hand of {current}
      let:
        needed: cure_cost(colour) - cards_per_swap * (spent // samples_per_swap)
      require:
        is-operative: *is-operative
        at-station: {test: here in stations, else: "{here} has no research station"}
        has-samples:
          test: samples[current][colour] >= spent
          else: "{current} has {samples[current][colour]} {colour} samples, and needs {spent}"
        purple-city: {test: "names_purple(colour, cards)", else: one of the cards must be of a city that has purple}
      do:
        - move(cards, hand[current], player_discard)
        - move(colour, samples[current], supply, spent)
        - add(colour, cured)
        - actions_left -= 1
        - vaccine = colour if vaccine_is_held else none
      tells: "{current} cures {colour} with {spent} samples"

    - id: role.field-operative.return
      belongs_to: field-operative
      says: The Field Operative may return a sample to the supply whenever an event could be played.
      source: {on-the-brink: Roles}
      standing: corroborated
      kind: event
      layer: anytime
      step: return-sample {colour}
      by: holder
      choose:
        holder: {from: "{player for player in players if role[player] == field_operative}", else: nobody is the Field Operative}
        colour: {from: "samples[holder]", else: "{holder} has no such sample"}
      do:
        - move(colour, samples[holder], supply)
      tells: "{holder} returns a {colour} sample to the supply"

    - id: role.troubleshooter.peek
      belongs_to: troubleshooter
      says: The cards that the Troubleshooter sees are the top ones of the infection deck.
      source: {brink-cards: Troubleshooter, on-the-brink: Roles}
      standing: corroborated
      kind: chance
      layer: peeking
      step: peek {card}
      choose:
        card: {from: top(infection_deck), else: "{card} cannot be the next card of the infection deck"}
      do:
        - remove(card, infection_deck)
        - peeked = [card] + peeked
        - peeks_due -= 1
      tells: the Troubleshooter sees {card}

    - id: role.troubleshooter.put-back
      belongs_to: troubleshooter
      says: The Troubleshooter leaves the cards in the order that she found them.
      source: {on-the-brink: Roles}
      standing: corroborated
      kind: forced
      layer: peeking
      require:
        all-seen: peeks_due == 0
      do:
        - add(peeked[0], infection_deck)
        - peeked = rest(peeked)
      tells: "{peeked[0]} goes back on the deck"

  exceptions:
    - id: role.archivist.hand
      belongs_to: archivist
      says: The Archivist may hold one card more than others.
      source: {brink-cards: Archivist}
      standing: printed
      overrides: limit_of
      when: role[player] == archivist
      is: hand_limit + 1

    - id: role.generalist.act
      belongs_to: generalist
      says: The Generalist has one action more than others.
      source: {brink-cards: Generalist}
      standing: printed
      overrides: turn_actions
      when: role[current] == generalist
      is: actions_per_turn + 1

    - id: role.troubleshooter.fly
      belongs_to: troubleshooter
      says: For a direct flight, of whichever pawn she moves, the Troubleshooter shows the card and keeps it.
      source: {brink-cards: Troubleshooter, on-the-brink: Roles}
      standing: corroborated
      overrides: fare
      when: role[current] == troubleshooter
      is: "{}"

    - id: role.troubleshooter.look
      belongs_to: troubleshooter
      says: As her turn opens, the Troubleshooter sees as many infection cards as the infection rate.
      source: {brink-cards: Troubleshooter}
      standing: printed
      see: [look-under-a-ban, no-look-mid-turn]
      overrides: cards_to_peek
      when: role[current] == troubleshooter
      is: rate_track[rate_marker] if ban_ends and reading.look_under_a_ban.ban_ends_first else infection_rate
