# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
extend:
  types:
    - {id: Colour, members: [purple]}

  rows:
    - id: setup.seeded
      do:
        - add(MutationCard if mutates else {}, infection_discard)

    - id: infect.card
      do:
        - add(city, due, 0 if purple_first else cubes_for(city) - 1)
        - spread_as = purple if purple_first else none
        - second_colour = colour_of[city] if purple_first else purple if cubes[city][purple] > 0 else none

replace:
  types:
    - id: Colour
      says: The four diseases, and the purple one that only Mutation brings.
      source: {on-the-brink: Mutation}
      standing: corroborated

  constants:
    - {id: colour_of, type: City -> CityColour}

  state:
    - {id: supply, initial: "{colour: purple_cubes if colour == purple else cubes_per_colour for colour in Colour}"}
    - {id: infection_deck, type: "piles[InfectionCard]"}
    - {id: infection_discard, type: "set[InfectionCard]"}
    - {id: forecast_cards, type: "set[InfectionCard]"}

  definitions:
    - id: spreading
      says: The colour of the cubes that are due.
      is: colour_of[shown] if spread_as == none else spread_as

  layers:
    - {id: ending, when: is_victory or outbreaks >= outbreak_limit}
    - {id: eradication, when: "len(due) == 0 and any(on_the_board(colour) == 0 for colour in cured - eradicated)"}

  rows:
    - id: setup.seed
      choose:
        city: {from: top(infection_deck) & City}

    - id: setup.seeded
      says: Once the opening cubes are out, any Mutation cards go on the infection discard pile, and hands are dealt.
      source: {on-the-brink: Mutation}
      standing: corroborated

    - id: action.cure
      see: [idle-steps, purple.cure]
      choose:
        colour: {from: CityColour - cured}
        cards:
          count: cure_cost(colour)
          else: the cure takes exactly {cure_cost(colour)} {colour} city cards from the hand of {current}

    - id: disease.eradicate
      require:
        off-the-board: on_the_board(colour) == 0

    - id: epidemic.infect
      choose:
        city: {from: bottom(infection_deck) & City}

    - id: infect.card
      choose:
        city: {from: top(infection_deck) & City}
      let:
        purple_first: cubes[city][purple] > 0 and reading.double_infection_order.purple_first

    - id: event.resilient-population
      says: Resilient Population takes one city's card, never a Mutation card, from the infection discards out of the game.
      source: {on-the-brink: Mutation}
      standing: corroborated
      choose:
        city: {from: infection_discard & City, else: "the infection discard pile has no such city card"}

    - id: win.four-cures
      says: >-
        The players win the moment the four usual diseases are cured, if purple is cured too or has no cube on the
        board.
      source: {on-the-brink: Mutation}
      standing: corroborated
      see: winning-without-purple
      require:
        all-cured: is_victory
      tells: "every disease that must be is cured: the game is won"

add:
  types:
    - {id: CityColour, says: The diseases that have cities of their own., is: blue | yellow | black | red}

    - id: MutationCard
      says: The two Mutation cards of the infection deck, which are alike.
      source: {brink-cards: Mutation}
      standing: printed
      members:
        mutation: {name: Mutation}
        mutation-2: {name: the second Mutation card}

    - {id: InfectionCard, says: The cards of the infection deck., is: City | MutationCard}

    - id: MutationEvent
      says: The three Mutation events of the player deck.
      source: {brink-cards: Mutation events}
      standing: printed
      members:
        the-mutation-threatens: {name: The Mutation Threatens, aliases: [mutation-threatens]}
        the-mutation-spreads: {name: The Mutation Spreads, aliases: [mutation-spreads]}
        the-mutation-intensifies: {name: The Mutation Intensifies, aliases: [mutation-intensifies]}

  constants:
    - id: purple_cubes
      belongs_to: mutation
      says: The purple disease has {purple_cubes} cubes.
      source: {on-the-brink: Components}
      standing: corroborated
      type: 1..24
      value: 12

  state:
    - {id: spread_as, type: Colour | none, says: "The colour of the cubes that are due, where no infection card gives it."}
    - {id: second_colour, type: Colour | none, says: The colour that the face-up infection card has yet to bring.}
    - {id: mutations_drawn, type: "set[MutationEvent]", says: The Mutation events that have left the player deck.}
    - {id: mutations_pending, type: "set[MutationEvent]", says: Those that are drawn and not yet begun.}
    - {id: mutating, type: MutationEvent | none, says: The one that is being carried out.}
    - {id: mutated, type: bool, says: Whether this turn's draw had a Mutation event.}
    - {id: strikes_due, type: 0..3, says: The bottom infection cards whose cities are yet to get purple.}
    - {id: strike_cubes, type: 1..3, says: The purple cubes for the next of them.}

  definitions:
    - {id: mutates, says: Mutation is being played., is: mutation in challenges}

    - id: mutations_in_deck
      says: The Mutation events still in the player deck.
      is: MutationEvent - mutations_drawn if mutates else {}

    - id: loose_infections
      says: The infection cards of this game that the Troubleshooter is not looking at.
      is: (City | (MutationCard if mutates and stage not in {dealing_roles, seeding} else {})) - set(peeked)

    - id: cubes_aside
      says: The cubes that are neither on the board nor in the supply.
      is: "{colour: boxed_cubes[colour] + sampled(colour) for colour in Colour}"

    - id: sampled
      says: The cubes of a colour on role cards.
      of: {colour: Colour}
      is: sum(samples[player][colour] for player in Player)

    - id: cubes_of
      says: How many cubes a disease has.
      of: {colour: Colour}
      is: purple_cubes if colour == purple else cubes_per_colour

    - id: on_the_board
      says: The cubes of a colour that count as on the board.
      see: samples-off-the-board
      of: {colour: Colour}
      is: >-
        cubes_of(colour) - supply[colour] - boxed_cubes[colour]
        - (sampled(colour) if sampled(colour) > 0 and reading.samples_off_the_board.off_the_board else 0)

    - id: is_victory
      says: The four usual diseases are cured, and purple is cured or off the board.
      is: CityColour <= cured and (purple in cured or on_the_board(purple) == 0) and not remote_open

    - id: cure_cards
      says: A cure is paid for with city cards of its colour, and that of purple with any.
      of: {colour: Colour}
      is: "{city for city in hand[current] & City if colour_of[city] == colour or colour == purple}"

    - id: names_purple
      says: The cards for a cure of purple include that of a city which has purple now.
      of: {colour: Colour, cards: "set[City]"}
      is: colour != purple or any(cubes[city][purple] > 0 for city in cards)

  layers:
    - id: chain-end
      before: ban-ending
      when: spread_as != none or second_colour != none
      says: The cubes of one colour are all placed.
    - {id: striking, before: ban-ending, when: strikes_due > 0, says: Purple strikes the bottom infection card's city.}
    - {id: mutation-event, before: ban-ending, when: mutating != none, says: A Mutation event is carried out.}
    - id: mutation-order
      before: ban-ending
      when: len(mutations_pending) > 0 and draws_left == 0
      says: The Mutation events that were drawn come before any epidemic.

  rows:
    - id: purple.double-infection
      belongs_to: mutation
      says: >-
        When an infection step turns up a city that has purple, it is due a purple cube as well as its own colour's,
        and each can cause an outbreak.
      source: {on-the-brink: Mutation}
      standing: corroborated
      see: [double-infection-order, double-infection-chains]
      kind: forced
      layer: chain-end
      require:
        two-colours: second_colour != none
      do:
        - add(shown, due, 1 if second_colour == purple else cubes_for(shown))
        - outbroken = {} if len(outbroken) == 0 or reading.double_infection_chains.apart else outbroken
        - spread_as = second_colour
        - second_colour = none
      tells: "{shown} had purple, so it is due {second_colour} as well"

    - id: purple.cure
      belongs_to: mutation
      says: >-
        At a research station, purple is cured with {cure_size} city cards of any colours, of which one at least is
        of a city that has purple.
      source: {on-the-brink: Mutation}
      standing: corroborated
      see: action.cure
      layer: actions
      step: cure {colour} cards={cards...}
      by: current
      choose:
        colour: {from: "{purple} - cured", else: "{colour} is not a disease without a cure"}
        cards:
          some: cure_cards(colour)
          count: cure_cost(colour)
          else: the cure of purple takes exactly {cure_cost(colour)} city cards from the hand of {current}
      require:
        in-play: {test: mutates, else: purple needs challenges=mutation}
        at-station: {test: here in stations, else: "{here} has no research station"}
        purple-city: {test: "names_purple(colour, cards)", else: one of the cards must be of a city that has purple}
      do:
        - move(cards, hand[current], player_discard)
        - add(colour, cured)
        - actions_left -= 1
        - vaccine = colour if vaccine_is_held else none
      tells: "{current} cures purple"

    - id: cube.chain-over
      says: Once the cubes of a card or an effect are placed, the next has a chain of its own.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: spreads-is-three-chains
      kind: forced
      layer: chain-end
      require:
        one-colour: second_colour == none
      do:
        - spread_as = none
        - outbroken = {}
      tells: no more {spread_as} is due

    - id: mutation.card
      belongs_to: mutation
      says: >-
        A Mutation card counts as one of the step's infection cards and is discarded. Unless purple is eradicated,
        the bottom card's city is due one purple cube.
      source: {brink-cards: Mutation}
      standing: printed
      kind: chance
      layer: infection
      step: infect mutation
      let:
        found: top(infection_deck) & MutationCard
        card: first(found)
      require:
        on-top: {test: len(found) > 0, else: no Mutation card can be the top card of the infection deck}
      weight: len(found)
      do:
        - move(card, infection_deck, infection_discard)
        - strikes_due = 0 if purple in eradicated else 1
        - infections_done += 1
        - stage = after_infection
      tells: the infection card is a Mutation

    - id: mutation.strike
      belongs_to: mutation
      says: The city of the bottom infection card is due the purple cubes, and the card is discarded.
      source: {brink-cards: Mutation; Mutation events}
      standing: printed
      see: [threatens-an-infected-city, spreads-is-three-chains]
      kind: chance
      layer: striking
      step: mutate {city}
      choose:
        city: {from: bottom(infection_deck) & City, else: "{city} cannot be the bottom card of the infection deck"}
      do:
        - move(city, infection_deck, infection_discard)
        - add(city, due, strike_cubes)
        - spread_as = purple
        - strike_cubes = 1
        - strikes_due -= 1
      tells: the bottom card is {city}, which is due {strike_cubes} purple

    - id: mutation.no-card
      belongs_to: mutation
      says: If the infection deck is empty, a mutation strikes no city.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: empty-infection-deck
      fallback: true
      kind: forced
      layer: striking
      require:
        deck-empty: len(infection_deck) == 0
      do:
        - strike_cubes = 1
        - strikes_due = 0

    - id: mutation.at-the-bottom
      belongs_to: mutation
      says: Where a bottom card must name a city and only Mutation cards can be there, they are discarded unused.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: mutation-card-at-the-bottom
      kind: forced
      layer: [striking, epidemic]
      let:
        lowest: bottom(infection_deck)
      require:
        card-due: strikes_due > 0 or stage == epidemic_card
        no-city: len(lowest) > 0 and lowest <= MutationCard
      do:
        - move(lowest, infection_deck, infection_discard)
      tells: the bottom of the infection deck names no city, and is discarded

    - id: mutation.draw
      belongs_to: mutation
      says: A Mutation event counts as one of the cards drawn. It joins no hand, and is not replaced.
      source: {on-the-brink: Mutation}
      standing: corroborated
      see: mutation-events-are-not-events
      kind: chance
      layer: drawing
      step: draw {card}
      choose:
        card: {from: mutations_in_deck, else: "{card} is not in the player deck"}
      require:
        card-on-top: {test: "player_deck[0] > epidemics_on_top", else: only the epidemic card is left in the top pile}
      weight: (player_deck[0] - epidemics_on_top) * sure_card_weight * epidemic_kinds
      do:
        - add(card, mutations_drawn)
        - add(card, mutations_pending)
        - mutated = True
        - player_deck = deck_less_one
        - draws_left -= 1
      tells: "{current} draws {card}"

    - id: mutation.begin
      belongs_to: mutation
      says: A Mutation event is carried out as soon as the cards are drawn, before any epidemic among them.
      source: {on-the-brink: Mutation}
      standing: corroborated
      kind: forced
      layer: mutation-order
      choose:
        card: mutations_pending
      require:
        only-one: len(mutations_pending) == 1
      do: &begin
        - remove(card, mutations_pending)
        - mutating = card
      tells: "{card} is carried out"

    - id: mutation.choose
      belongs_to: mutation
      says: Of two Mutation events drawn together, the player who drew them picks the first.
      source: {on-the-brink: Mutation}
      standing: corroborated
      layer: mutation-order
      step: resolve {card}
      by: current
      choose:
        card: {from: mutations_pending, else: "{card} is not waiting to be carried out"}
      do: *begin
      tells: "{card} goes first"

    - id: mutation.threatens
      belongs_to: the-mutation-threatens
      says: Unless purple is eradicated, The Mutation Threatens brings three purple cubes to the bottom card's city.
      source: {brink-cards: The Mutation Threatens!}
      standing: printed
      see: threatens-an-infected-city
      kind: forced
      layer: mutation-event
      require:
        this-card: mutating == the_mutation_threatens
        alive: &alive purple not in eradicated
      do:
        - strikes_due = 1
        - strike_cubes = 3
        - mutating = none
      tells: the bottom card's city is to get three purple cubes

    - id: mutation.spreads
      belongs_to: the-mutation-spreads
      says: Unless purple is eradicated, The Mutation Spreads brings a purple cube to the bottom three cards' cities.
      source: {brink-cards: The Mutation Spreads}
      standing: printed
      see: spreads-is-three-chains
      kind: forced
      layer: mutation-event
      require:
        this-card: mutating == the_mutation_spreads
        alive: *alive
      do:
        - strikes_due = 3
        - mutating = none
      tells: the cities of the bottom three cards are to get a purple cube each

    - id: mutation.intensifies
      belongs_to: the-mutation-intensifies
      says: By The Mutation Intensifies, each city with exactly two purple cubes is due a third.
      source: {brink-cards: The Mutation Intensifies!}
      standing: printed
      kind: forced
      layer: mutation-event
      require:
        this-card: mutating == the_mutation_intensifies
        alive: *alive
      do:
        - add({city for city in City if cubes[city][purple] == 2}, due)
        - spread_as = purple
        - mutating = none
      tells: each city with two purple cubes is due a third

    - id: mutation.too-late
      belongs_to: mutation
      says: Once purple is eradicated, a Mutation event does nothing, and no infection card is drawn for it.
      source: {brink-cards: Mutation events}
      standing: printed
      kind: forced
      layer: mutation-event
      require:
        eradicated: purple in eradicated
      do:
        - mutating = none
      tells: "{mutating} does nothing, as purple is eradicated"

  exceptions:
    - id: mutation.pause
      belongs_to: mutation
      says: Events may be played between a Mutation event and the epidemic drawn with it.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: pause-before-the-epidemic
      overrides: first_epidemic_stage
      when: mutated and reading.pause_before_the_epidemic.window
      is: before_epidemic
