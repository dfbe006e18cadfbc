# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
extend:
  rows:
    - id: action.treat
      do:
        - treated[colour] = treated[colour] | ({here} if virulent else {})
    - id: cube.outbreak
      do:
        - outbreaks = reached
    - id: infect.card
      do:
        - >-
          strain_seen = strain_seen or (colour_of[city] == strain
          and (not protected(city, colour_of[city]) or reading.rate_effect_and_a_blocked_cube.card_counts))

replace:
  rows:
    - id: draw.epidemic
      require:
        ordinary:
          test: not virulent
          else: under Virulent Strain every epidemic is a strain card, so name it, as in 'draw slippery-slope'

    - id: cube.outbreak
      let:
        reached: min(outbreaks + outbreak_spaces, outbreak_limit)
      tells: "an outbreak in {city} takes the marker to {reached}"

    - id: move.drive
      require: &may-leave
        may-leave:
          test: to == at[pawn] or may_leave(at[pawn])
          else: "{pawn} cannot leave {at[pawn]} until a {strain} cube is treated there this turn"
    - {id: move.direct-flight, require: *may-leave}
    - {id: move.charter-flight, require: *may-leave}
    - {id: move.shuttle-flight, require: *may-leave}
    - {id: role.dispatcher.join, require: *may-leave}
    - {id: role.operations-expert.fly, require: *may-leave}
    - {id: event.airlift, require: *may-leave}

add:
  types:
    - id: LastingEffect
      says: The strain cards whose effect goes on for the rest of the game.
      source: {brink-cards: Virulent Strain epidemics}
      standing: printed
      members:
        chronic-effect: {name: Chronic Effect}
        complex-molecular-structure: {name: Complex Molecular Structure}
        government-interference: {name: Government Interference}
        rate-effect: {name: Rate Effect}
        slippery-slope: {name: Slippery Slope}

    - id: ImmediateEffect
      says: The strain cards whose effect happens once, during their epidemic.
      source: {brink-cards: Virulent Strain epidemics}
      standing: printed
      members:
        hidden-pocket: {name: Hidden Pocket}
        unacceptable-loss: {name: Unacceptable Loss}
        uncounted-populations: {name: Uncounted Populations}

    - {id: StrainCard, says: The eight epidemic cards of Virulent Strain., is: LastingEffect | ImmediateEffect}

  constants:
    - id: cubes_lost
      belongs_to: unacceptable-loss
      says: Unacceptable Loss takes {cubes_lost} cubes.
      source: {brink-cards: Unacceptable Loss}
      standing: printed
      type: 1..12
      value: 4

  state:
    - {id: strain, type: CityColour | none, says: The disease that is the virulent strain.}
    - {id: strain_effects, type: "set[LastingEffect]", says: The strain cards in force.}
    - {id: strain_spent, type: "set[ImmediateEffect]", says: The other strain cards that have been resolved.}
    - {id: strain_cards, type: "list[StrainCard, 3]", says: "The strain cards drawn and not yet resolved, in order."}
    - {id: strain_seen, type: bool, says: Whether this turn's infections have turned up a card of the strain's colour.}
    - {id: treated, type: "Colour -> set[City]", says: "Under Virulent Strain, where each colour was treated this turn."}
    - {id: boxed_cubes, type: "bag[Colour, 24]", says: The cubes that have left the game.}

  definitions:
    - {id: virulent, says: Virulent Strain is being played., is: virulent_strain in challenges}

    - id: unseen_strain_cards
      says: The strain cards that nobody has seen, any of which may be the next.
      is: StrainCard - strain_effects - strain_spent - set(strain_cards)

    - id: epidemic_kinds
      says: How many different cards the next epidemic can be.
      is: max(len(unseen_strain_cards), 1) if virulent else 1

    - id: commonest
      says: The diseases with most cubes on the board, purple apart.
      is: >-
        {colour for colour in CityColour
         if all(on_the_board(colour) >= on_the_board(other) for other in CityColour)}

    - id: effect_is_due
      says: A strain card takes effect after its epidemic's cubes, and before the shuffle.
      see: resilient-before-the-effect
      is: >-
        len(strain_cards) > 0 and len(strain_cards) == epidemics_pending and strain != none
        and (stage == intensify or (stage == before_intensify and reading.resilient_before_the_effect.effect_first))

    - id: pockets
      says: The cities of the strain's colour whose cards are in the infection discard pile.
      is: "{city for city in City if city in infection_discard and colour_of[city] == strain}"

    - id: cubes_for
      says: An infection card brings one cube of its colour.
      of: {city: City}
      is: 1

    - id: cure_cost
      says: Every disease takes the same number of cards.
      of: {colour: Colour}
      is: cards_to_cure

    - id: may_leave
      says: A pawn may leave any city.
      of: {city: City}
      is: true

    - {id: outbreak_spaces, says: An outbreak moves the marker one space., is: 1}

  layers:
    - id: naming-the-strain
      before: actions
      when: virulent and strain == none and stage in {before_intensify, intensify}
      says: The first epidemic settles which disease is the virulent strain.
    - {id: strain-card, before: actions, when: effect_is_due, says: The strain card takes effect.}

  rows:
    - id: strain.draw
      belongs_to: virulent-strain
      says: Under Virulent Strain the deck's epidemics are strain cards, taken unseen from the eight.
      source: {on-the-brink: Virulent Strain}
      standing: corroborated
      see: [draw.epidemic, two-strain-cards]
      kind: chance
      layer: drawing
      step: draw {card}
      choose:
        card: {from: unseen_strain_cards, else: "{card} has already been drawn"}
      require:
        virulent: {test: virulent, else: "the strain cards need challenges=virulent-strain"}
        epidemic-on-top: {test: epidemics_on_top == 1, else: the top pile has no epidemic card left in it}
      weight: max(deck_cards, 1) * sure_card_weight
      do:
        - player_deck = deck_less_one
        - epidemics_drawn += 1
        - epidemics_pending += 1
        - strain_cards += [card]
        - draws_left -= 1
      tells: "{current} draws an epidemic: {card}"

    - id: strain.name
      belongs_to: virulent-strain
      says: After the first epidemic's cubes, the disease with most cubes on the board becomes the strain for good.
      source: {on-the-brink: Virulent Strain}
      standing: corroborated
      see: samples-off-the-board
      kind: forced
      layer: naming-the-strain
      require:
        no-tie: len(commonest) == 1
      do:
        - strain = first(commonest)
      tells: "{first(commonest)} has most cubes, and is the virulent strain"

    - id: strain.break-tie
      belongs_to: virulent-strain
      says: Where diseases tie for most cubes, one of them becomes the strain at random.
      source: {on-the-brink: Virulent Strain}
      standing: corroborated
      kind: chance
      layer: naming-the-strain
      step: strain {colour}
      choose:
        colour: {from: commonest, else: "the strain is one of those with most cubes: {commonest}"}
      do:
        - strain = colour
      tells: "{colour} is the virulent strain"

    - id: strain.lasting
      belongs_to: virulent-strain
      says: A lasting effect spares its own epidemic, and then holds for the rest of the game with any others.
      source: {on-the-brink: Virulent Strain}
      standing: single-source
      kind: forced
      layer: strain-card
      choose:
        card: "{effect for effect in LastingEffect if effect == strain_cards[0]}"
      do:
        - add(card, strain_effects)
        - &resolved strain_cards = rest(strain_cards)
      tells: "{card} is in force from now on"

    - id: strain.hidden-pocket
      belongs_to: hidden-pocket
      says: >-
        If the strain is eradicated and the infection discards include its colour, Hidden Pocket makes it only
        cured again, and the city of each such card is due one cube.
      source: {brink-cards: Hidden Pocket}
      standing: printed
      see: [hidden-pocket-cubes, guards-block-the-strain]
      kind: forced
      layer: strain-card
      require:
        this-card: strain_cards[0] == hidden_pocket
        eradicated: strain in eradicated
        discards: len(pockets) > 0
      do:
        - remove(strain, eradicated)
        - add(pockets, due)
        - spread_as = strain
        - add(hidden_pocket, strain_spent)
        - *resolved
      tells: "Hidden Pocket: {strain} is no longer eradicated, and returns to {pockets}"

    - id: strain.no-pocket
      belongs_to: hidden-pocket
      says: Otherwise Hidden Pocket does nothing.
      source: {brink-cards: Hidden Pocket}
      standing: printed
      kind: forced
      layer: strain-card
      require:
        this-card: strain_cards[0] == hidden_pocket
        no-pocket: strain not in eradicated or len(pockets) == 0
      do:
        - add(hidden_pocket, strain_spent)
        - *resolved
      tells: Hidden Pocket has no effect

    - id: strain.unacceptable-loss
      belongs_to: unacceptable-loss
      says: Unacceptable Loss takes {cubes_lost} cubes of the strain from the supply out of the game, or all if fewer.
      source: {brink-cards: Unacceptable Loss}
      standing: printed
      see: strain-and-the-supply
      kind: forced
      layer: strain-card
      let:
        count: min(cubes_lost, supply[strain])
      require:
        this-card: strain_cards[0] == unacceptable_loss
      do:
        - move(strain, supply, boxed_cubes, count)
        - add(unacceptable_loss, strain_spent)
        - *resolved
      tells: "Unacceptable Loss: {count} {strain} cubes leave the game"

    - id: strain.uncounted-populations
      belongs_to: uncounted-populations
      says: By Uncounted Populations, each city with exactly one cube of the strain is due a second.
      source: {brink-cards: Uncounted Populations}
      standing: printed
      see: [strain-and-the-supply, guards-block-the-strain]
      kind: forced
      layer: strain-card
      require:
        this-card: strain_cards[0] == uncounted_populations
      do:
        - add({city for city in City if cubes[city][strain] == 1}, due)
        - spread_as = strain
        - add(uncounted_populations, strain_spent)
        - *resolved
      tells: "Uncounted Populations: each city with one {strain} cube is due another"

  exceptions:
    - id: strain.chronic-effect
      belongs_to: chronic-effect
      says: >-
        Under Chronic Effect, an infection step's card of the strain's colour brings two cubes to a city that has
        none of the strain. Epidemics and outbreaks are as usual.
      source: {brink-cards: Chronic Effect}
      standing: printed
      overrides: cubes_for
      when: chronic_effect in strain_effects and colour_of[city] == strain and cubes[city][strain] == 0
      is: 2

    - id: strain.complex-molecular-structure
      belongs_to: complex-molecular-structure
      says: Under Complex Molecular Structure, curing the strain takes one card more, whoever does it.
      source: {brink-cards: Complex Molecular Structure, on-the-brink: Virulent Strain}
      standing: corroborated
      overrides: cure_cost
      when: complex_molecular_structure in strain_effects and colour == strain
      is: cards_to_cure + 1

    - id: strain.government-interference
      belongs_to: government-interference
      says: >-
        Under Government Interference no pawn leaves a city that has the strain, by any means, until a cube of it
        has been treated there this turn.
      source: {brink-cards: Government Interference, on-the-brink: Virulent Strain}
      standing: corroborated
      see: one-treat-frees-a-city
      overrides: may_leave
      when: government_interference in strain_effects and strain != none and cubes[city][strain] > 0
      is: city in treated[strain]

    - id: strain.rate-effect
      belongs_to: rate-effect
      says: Under Rate Effect, an infection step that turns up the strain's colour has one card more.
      source: {brink-cards: Rate Effect}
      standing: printed
      see: [rate-effect-when-eradicated, rate-effect-and-a-blocked-cube]
      overrides: cards_to_infect
      when: >-
        rate_effect in strain_effects and strain_seen
        and (strain not in eradicated or reading.rate_effect_when_eradicated.extra_card)
      is: infection_rate + 1

    - id: strain.slippery-slope
      belongs_to: slippery-slope
      says: Under Slippery Slope, an outbreak of the strain moves the marker two spaces.
      source: {brink-cards: Slippery Slope}
      standing: printed
      see: slippery-chains
      overrides: outbreak_spaces
      when: >-
        slippery_slope in strain_effects and spreading == strain
        and (len(outbroken) == 0 or reading.slippery_chains.every_outbreak)
      is: 2

    - id: strain.unblocked
      belongs_to: virulent-strain
      says: Under one reading, no role keeps away the cubes of Hidden Pocket and Uncounted Populations.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: guards-block-the-strain
      overrides: protected
      when: shown == none and spread_as != none and spread_as == strain and reading.guards_block_the_strain.unblocked
      is: false
      beats: [role.medic.block, role.quarantine-specialist.protect]
