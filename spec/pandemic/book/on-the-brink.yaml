format: 1
short_titles: {on-the-brink: On the Brink}

chapters:
  - id: new-roles
    only: on-the-brink
    title: The expansion's roles
    summary: Six more roles, dealt along with the base game's.
    body:
      - points:
          - >-
            *Archivist.* {says:role.archivist.hand} {says:role.archivist.fetch} Nobody may discard a card just to
            put it there for him.
          - "*Containment Specialist.* {says:role.containment-specialist.contain} It costs no action, and is no choice."
          - "*Epidemiologist.* {says:role.epidemiologist.take} That player must agree. She gives cards only as anyone does."
          - >-
            *Field Operative.* {says:role.field-operative.sample} {says:role.field-operative.cure}
            {says:role.field-operative.return}
          - "*Generalist.* {says:role.generalist.act}"
          - >-
            *Troubleshooter.* {says:role.troubleshooter.look} She does not change their order.
            {says:role.troubleshooter.fly} A charter flight still costs her the card.
      - note: >-
          Samples are not in the supply, so a colour runs out sooner while the Field Operative holds some. We
          [rule](samples-off-the-board) that they are not on the board either.
      - example: brink-operative-cures
      - rules:
          role.archivist.hand: "Archivist: hand limit"
          role.archivist.fetch: "Archivist: fetching a card"
          role.containment-specialist.contain: Containment Specialist
          role.epidemiologist.take: Epidemiologist
          role.field-operative.sample: "Field Operative: taking a sample"
          role.field-operative.cure: "Field Operative: curing"
          role.field-operative.return: "Field Operative: returning a sample"
          role.generalist.act: Generalist
          role.troubleshooter.look: "Troubleshooter: looking ahead"
          role.troubleshooter.fly: "Troubleshooter: flying"
      - bookkeeping:
          role.containment-specialist.leave-be: "Containment Specialist: nothing to take"
          role.troubleshooter.peek: "Troubleshooter: seeing a card"
          role.troubleshooter.put-back: "Troubleshooter: putting it back"

  - id: new-events
    only: on-the-brink
    title: The expansion's events
    summary: Eight more events, of which any game has only some.
    body:
      - >-
        These cost no action, and fit [when other events do](events/), with two exceptions. Rapid Vaccine Deployment
        has a moment of its own, and Borrowed Time is no use once the draw has begun.
      - points:
          - "{says:event.borrowed-time}"
          - "{says:event.commercial-travel-ban.rate} {says:event.commercial-travel-ban} It hinders no move."
          - "{says:event.mobile-hospital} Flights give nothing."
          - "{says:event.new-assignment}"
          - "{says:event.rapid-vaccine-deployment}"
          - "{says:event.re-examined-research} The hand limit applies at once."
          - "{says:event.remote-treatment}"
          - "{says:event.special-orders} Its owner must agree, and the current player pays the actions and cards."
      - note: >-
          Borrowed Time, Mobile Hospital and Special Orders do not say whom they help when another player holds them.
          We [rule](who-gains-from-an-event) that it is the player whose turn it is.
      - example: brink-vaccine
      - rules:
          event.borrowed-time: Borrowed Time
          event.commercial-travel-ban: Commercial Travel Ban
          event.commercial-travel-ban.rate: "Commercial Travel Ban: the rate"
          event.mobile-hospital: Mobile Hospital
          hospital.treat: "Mobile Hospital: its cube"
          hospital.choose: "Mobile Hospital: choosing a colour"
          event.new-assignment: New Assignment
          event.rapid-vaccine-deployment: Rapid Vaccine Deployment
          event.re-examined-research: Re-examined Research
          event.remote-treatment: Remote Treatment
          event.special-orders: Special Orders
          event.special-orders.move: "Special Orders: moving the pawn"
      - bookkeeping:
          event.commercial-travel-ban.end: "Commercial Travel Ban: its end"
          infect.enough: An infection step cut short
          hospital.idle: "Mobile Hospital: nothing to take"
          vaccine.remove: "Rapid Vaccine Deployment: one cube"
          vaccine.pass: "Rapid Vaccine Deployment: the moment passes"
          remote.remove: "Remote Treatment: one cube"
          remote.finish: "Remote Treatment: its end"
          step.remote-treatment: "Remote Treatment: how it is written"

  - id: virulent-strain
    only: on-the-brink
    title: Virulent Strain
    summary: A challenge in which every epidemic makes one disease worse.
    intro: >-
      This challenge swaps the epidemics for *strain cards*. Each is a whole epidemic with one effect added, and all
      the effects fall on one disease, the *strain*. You win and lose as before.
    body:
      - >-
        The first epidemic [settles the strain](strain.name). Once its cubes are placed, count each colour on the
        board: the commonest is the strain for the rest of the game, whichever city was hit. A tie is [settled at
        random](strain.break-tie), and purple never counts.
      - heading: Effects that happen once
      - These come after the epidemic's cubes and before its shuffle, even in the first epidemic.
      - points:
          - "{says:strain.hidden-pocket}"
          - "{says:strain.unacceptable-loss}"
          - "{says:strain.uncounted-populations}"
      - heading: Effects that last
      - >-
        These hold for the rest of the game, and add up. One source says that each [starts when its epidemic is
        over](strain.lasting), and we follow it.
      - points:
          - "{says:strain.chronic-effect}"
          - "{says:strain.complex-molecular-structure} A cure already found stands."
          - >-
            {says:strain.government-interference} The treat action and Mobile Hospital count. The Containment
            Specialist's removal, a sample, Remote Treatment and Rapid Vaccine Deployment do not.
          - "{says:strain.rate-effect} For an eradicated strain, [the printings differ](rate-effect-when-eradicated)."
          - "{says:strain.slippery-slope}"
      - example: brink-strain-counts-the-epidemics-cubes
      - rules:
          strain.draw: Drawing a strain card
          strain.name: Settling the strain
          strain.break-tie: A tie for the strain
          strain.hidden-pocket: Hidden Pocket
          strain.unacceptable-loss: Unacceptable Loss
          strain.uncounted-populations: Uncounted Populations
          strain.lasting: When a lasting effect starts
          strain.chronic-effect: Chronic Effect
          strain.complex-molecular-structure: Complex Molecular Structure
          strain.government-interference: Government Interference
          strain.rate-effect: Rate Effect
          strain.slippery-slope: Slippery Slope
      - bookkeeping:
          strain.no-pocket: Hidden Pocket with no effect
          strain.unblocked: Cubes that no role keeps away

  - id: mutation
    only: on-the-brink
    title: Mutation
    summary: A challenge with a fifth disease, which can appear anywhere.
    intro: >-
      The purple disease has no cities and no cards of its own, and only {purple_cubes} cubes. It is treated, breaks
      out and is eradicated like any other, and you lose if you need a purple cube and have none.
    body:
      - heading: How purple arrives
      - >-
        The two *Mutation cards* start in the infection discard pile, so the first epidemic shuffles them onto the
        deck. {says:mutation.card}
      - >-
        The three *Mutation events* are in the player deck. {says:mutation.draw} {says:mutation.begin} Any infection
        card that it draws is discarded.
      - points:
          - "{says:mutation.threatens}"
          - "{says:mutation.spreads}"
          - "{says:mutation.intensifies}"
      - heading: How it grows
      - >-
        {says:purple.double-infection} The purple cube comes even if the city's own disease is eradicated. Nothing else
        places two colours: an epidemic brings only the city's own.
      - example: brink-double-infection
      - heading: Curing it, and winning
      - >-
        [Purple's cure](purple.cure) takes {cure_size} city cards of any colours at a research station. One of them at
        least must be of a city that has purple at that moment, even for the Scientist or the Field Operative.
      - >-
        You [win](win.four-cures) with all five cures, or with the four usual ones while no purple is on the board. So
        removing the last purple cube can win the game.
      - note: A board without purple is not eradication. Until it is cured as well, purple can come back.
      - rules:
          mutation.card: A Mutation card
          mutation.strike: Purple strikes a city
          mutation.draw: Drawing a Mutation event
          mutation.begin: When a Mutation event happens
          mutation.choose: Two Mutation events at once
          mutation.threatens: The Mutation Threatens
          mutation.spreads: The Mutation Spreads
          mutation.intensifies: The Mutation Intensifies
          purple.double-infection: Double infection
          purple.cure: Curing purple
      - bookkeeping:
          mutation.too-late: A Mutation event after eradication
          mutation.pause: Between a Mutation event and an epidemic
          mutation.at-the-bottom: A Mutation card at the bottom
          mutation.no-card: A mutation with no infection card
          cube.chain-over: The end of a chain

compared:
  - only: on-the-brink
    text: >-
      *Six more roles*: the [Archivist](role.archivist.fetch), [Containment
      Specialist](role.containment-specialist.contain), [Epidemiologist](role.epidemiologist.take), [Field
      Operative](role.field-operative.sample), [Generalist](role.generalist.act) and
      [Troubleshooter](role.troubleshooter.look).
  - only: on-the-brink
    text: >-
      *Eight more events.* They are [mixed with the old five](new-events/), but a game has only [two for each player](events_per_player), and nobody
      knows which.
  - only: on-the-brink
    text: "*Five can play*, with [two cards each](opening_hand), and a seventh epidemic leaves [the rate](rate_track) at 4."
  - only: on-the-brink
    text: "*Virulent Strain*, if chosen, gives [each epidemic an effect](virulent-strain/) on one disease."
  - only: on-the-brink
    text: >-
      *Mutation*, if chosen, adds [a purple disease](mutation/), which must be cured or off the board for [a
      win](win.four-cures).

examples:
  role.archivist.fetch: brink-archivist-fetches
  role.archivist.hand: brink-archivist-holds-eight
  role.containment-specialist.contain: brink-containment-every-colour
  role.epidemiologist.take: brink-epidemiologist-takes-any-card
  role.field-operative.sample: brink-operative-takes-a-sample
  role.field-operative.cure: brink-operative-cures
  role.field-operative.return: brink-operative-returns-a-sample
  role.troubleshooter.fly: brink-troubleshooter-keeps-the-card
  role.troubleshooter.peek: brink-troubleshooter-looks-at-three
  event.borrowed-time: brink-borrowed-time
  event.commercial-travel-ban: brink-travel-ban
  event.mobile-hospital: brink-mobile-hospital
  event.new-assignment: brink-new-assignment
  event.rapid-vaccine-deployment: brink-vaccine
  event.re-examined-research: brink-re-examined-research
  event.remote-treatment: brink-remote-treatment
  event.special-orders: brink-special-orders
  strain.name: brink-strain-counts-the-epidemics-cubes
  strain.hidden-pocket: brink-hidden-pocket
  strain.unacceptable-loss: brink-unacceptable-loss
  strain.uncounted-populations: brink-uncounted-populations
  strain.chronic-effect: brink-chronic-effect
  strain.complex-molecular-structure: brink-complex-structure
  strain.government-interference: brink-interference
  strain.rate-effect: brink-rate-effect
  strain.slippery-slope: brink-slippery-slope
  mutation.card: brink-mutation-card
  mutation.threatens: brink-mutation-threatens
  mutation.spreads: brink-mutation-spreads
  mutation.intensifies: brink-mutation-intensifies
  purple.double-infection: brink-double-infection
  purple.cure: brink-purple-cure

glossary:
  - term: Challenge
    only: on-the-brink
    see: Challenge
    means: An optional set of rules that makes the game harder.
  - term: Double infection
    only: on-the-brink
    see: purple.double-infection
    means: The purple cube that a city's infection card brings besides its own, if the city has purple already.
  - term: Legendary
    only: on-the-brink
    see: [rate_track, setup.stack-pile]
    means: The difficulty with {difficulty.legendary} epidemics.
  - term: Mutation card
    only: on-the-brink
    see: mutation.card
    means: One of two cards of the infection deck that put purple on the bottom card's city.
  - term: Mutation event
    only: on-the-brink
    see: [mutation.draw, mutation.begin]
    means: One of three player cards that add purple when they are drawn. Nobody holds one.
  - term: Sample
    only: on-the-brink
    see: [role.field-operative.sample, role.field-operative.cure]
    means: A cube on the Field Operative's role card.
  - term: Strain
    only: on-the-brink
    see: strain.name
    means: Under Virulent Strain, the one disease that the strain cards affect.
  - term: Strain card
    only: on-the-brink
    see: [strain.draw, strain.lasting]
    means: An epidemic card with an added effect, which happens once or lasts for the game.

# The rulebook itself was not read, so these are its parts as other sources report them.
coverage:
  on-the-brink:
    - section: Components
      outside: Pawns, markers, dishes and blank cards only show or store the state.
    - section: Setup
    - section: Events
      outside: Consent to being moved, or to a new role, is table talk. The model takes it as given.
    - section: Virulent Strain
    - section: Mutation
    - section: Bio-Terrorist
      outside: The whole challenge is left out. It needs hidden moves and cards, and every position here is open to all.
    - section: Roles
      outside: Consent to the Epidemiologist's taking a card is table talk, as is what the Troubleshooter tells the others.

names:
  new_role: new role
  spent: number of samples
  needed: number of cards needed
  gained: number of actions gained
  gains: the extra action is due
  arrival: city entered
  reached: space reached
  found: Mutation cards on top
  lowest: bottom pile
  purple_first: purple goes first

phrases:
  # Facts
  events_per_player: the number of events for each player
  samples_per_swap: the number of samples in a swap
  cards_per_swap: the number of cards that a swap saves
  borrowed_actions: the number of actions that Borrowed Time gives
  vaccine_doses: the reach of the vaccine
  remote_cubes: the reach of Remote Treatment
  cubes_lost: the size of an Unacceptable Loss
  purple_cubes: the number of purple cubes

  # State
  challenges: {is: the challenges in play, has: "{item} is among the challenges", lacks: "{item} is not among the challenges"}
  samples:
    is: the samples of {0}
    place: the role card of {0}
    count: the number of samples of {item} held by {0}
    one: one cube of {item}
    many: as many cubes of {item} as {count}
  powers_used:
    is: the once-a-turn powers used this turn
    has: "the power of {item} is used this turn"
    lacks: "the power of {item} is still unused this turn"
    add: note that the power of {item} is used this turn
  fifth_action:
    is: this turn has had the Generalist's extra action
    not: this turn has not had the Generalist's extra action
  entered: the city that the Containment Specialist is entering
  peeks_due: the number of cards that the Troubleshooter has yet to see
  peeked: {is: the cards that the Troubleshooter holds, first: the lowest card that the Troubleshooter holds}
  travel_ban:
    is: the player before whom the Travel Ban lies
    none: no Travel Ban is in force
    some: a Travel Ban is in force
  ban_stored: {is: the Travel Ban was a stored event, not: the Travel Ban was not a stored event}
  ban_waits: {is: the Travel Ban came too late for these infections, not: no Travel Ban came too late for these infections}
  ban_ends: {is: the Travel Ban is ending, not: no Travel Ban is ending}
  hospital_open: {is: Mobile Hospital is in force, not: Mobile Hospital is not in force}
  hospital_city: the city that the hospital is entering
  orders: {is: the pawn under Special Orders, none: no pawn is under Special Orders, some: a pawn is under Special Orders}
  vaccine: {is: the disease open to the vaccine, none: no disease is open to the vaccine, some: a disease is open to the vaccine}
  doses: {is: the cities that are owed a dose of the vaccine, remove: "strike off one dose owed to {item}"}
  remote_open: {is: Remote Treatment is under way, not: Remote Treatment is not under way}
  remote_taken: the number of cubes that Remote Treatment has removed
  strain: {is: the strain, none: the strain is not settled yet, some: the strain is settled}
  strain_effects:
    is: the strain cards in force
    has: "{item} is in force"
    lacks: "{item} is not in force"
    add: put {item} in force
  strain_spent: {is: the spent strain cards, add: "note that {item} is spent"}
  strain_cards:
    is: the unresolved strain cards
    first: the strain card being resolved
    size: the number of unresolved strain cards
  strain_seen:
    is: these infections have turned up the strain's colour
    not: these infections have not turned up the strain's colour
  treated: the cities where {0} was treated this turn
  boxed_cubes: {is: the cubes out of the game, place: the box, count: "the number of cubes of {item} out of the game"}
  spread_as: the colour set for the cubes due
  second_colour:
    is: the card's second colour
    none: the card has no second colour to bring
    some: the card has a second colour to bring
  mutations_drawn: the Mutation events drawn
  mutations_pending: {is: the waiting Mutation events, size: the number of waiting Mutation events}
  mutating: the Mutation event being carried out
  mutated: {is: this turn's draw had a Mutation event, not: this turn's draw had no Mutation event}
  strikes_due: the number of cities that purple has yet to strike
  strike_cubes: the size of purple's next strike

  # Definitions
  unseen_events: the number of unseen events
  events_in_deck: the number of events in the player deck
  deck_cards: the number of cards in the player deck other than epidemics
  sure_card_weight: the weight of a card that is sure to be in the deck
  card_weight: the weight of {0}
  loose_cards: the player cards that are not lying in force
  limit_of: the hand limit of {0}
  turn_actions: the current player's full number of actions
  fare: the cards that pay for a direct flight to {0}
  cards_to_peek: the number of infection cards that the current player may see
  crowded:
    is: the colours with two cubes or more in the city entered
    none: no colour has two cubes or more in the city entered
    some: a colour has two cubes or more in the city entered
  may_gain: {is: "the current player may gain from {0}", not: "the current player may not gain from {0}"}
  may_still_act: {is: actions can still be added, not: it is too late to add actions}
  cards_to_infect: the number of cards in this infection step
  vaccine_is_held: {is: someone holds Rapid Vaccine Deployment, not: nobody holds Rapid Vaccine Deployment}
  infected_cities: {is: the cities with a cube, none: the board has no cube, some: the board has a cube}
  virulent: {is: Virulent Strain is being played, not: Virulent Strain is not being played}
  unseen_strain_cards: {is: the unseen strain cards, size: the number of unseen strain cards}
  epidemic_kinds: the number of cards that the next epidemic could be
  commonest: {is: the diseases with most cubes on the board, size: the number of diseases with most cubes on the board}
  effect_is_due: {is: a strain card is to take effect now, not: no strain card is to take effect now}
  pockets:
    is: the strain's cities in the infection discard pile
    none: no infection discard is of the strain's colour
    some: an infection discard is of the strain's colour
  cubes_for: the number of cubes that the infection card of {0} brings
  cure_cost: the price of curing {0}
  may_leave: {is: "a pawn may leave {0}", not: "no pawn may leave {0}"}
  outbreak_spaces: the number of spaces that this outbreak counts
  mutates: {is: Mutation is being played, not: Mutation is not being played}
  mutations_in_deck: {is: the Mutation events in the player deck, size: the number of Mutation events in the player deck}
  loose_infections: the infection cards that the Troubleshooter does not hold
  cubes_aside: the cubes that are neither on the board nor in the supply
  sampled: the number of samples of {0}
  cubes_of: the full number of cubes of {0}
  on_the_board: the number of cubes of {0} on the board
  is_victory: {is: the players have what it takes to win, not: the players lack what it takes to win}
  cure_cards: the current player's cards that can pay for curing {0}
  names_purple:
    is: "{0} is not purple, or a city among {1} has purple"
    not: "{0} is purple, and no city among {1} has purple"
