# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
# The box, the set-up and the turn. The rulebook is known at second hand, and the cards from scans.
format: 1
title: "Pandemic: On the Brink"
extends: pandemic-2013

game:
  sources:
    on-the-brink: "Pandemic: On the Brink Rulebook (2013 edition), as other sources report it"
    brink-cards: The cards of On the Brink (2013 printing)
  difficulties:
    legendary: {epidemics: 7}
  answers:
    pieces:
      samples: "{1} samples of {0}"
      boxed_cubes: "{0} cubes out of the game"
    labels:
      challenges: challenges in play
      strain: virulent strain
      strain_effects: strain cards in force
      strain_cards: strain cards to resolve
      strain_spent: strain cards resolved
      treated: "cities where {0} was treated this turn"
      mutations_drawn: Mutation events drawn
      powers_used: once-a-turn powers used
      travel_ban: player before whom the Travel Ban lies
      hospital_open: Mobile Hospital in force
      orders: pawn under Special Orders
      peeks_due: cards that the Troubleshooter has yet to see
  modules:
    reads:
      {DECK_CARDS: deck_cards, PLAYER_CARDS: loose_cards, INFECTION_CARDS: loose_infections,
       CUBES_ASIDE: cubes_aside}

extend:
  game:
    turn:
      fleeting: [peeked, mutations_pending, strain_cards]
    answers:
      backstage:
        [fifth_action, entered, peeks_due, peeked, ban_stored, ban_waits, ban_ends, hospital_city, vaccine, doses,
         remote_open, remote_taken, strain_seen, treated, spread_as, second_colour, mutations_pending, mutating,
         mutated, strikes_due, strike_cubes]
      headline: [strain]

  types:
    - {id: Player, members: [p5]}

  rows:
    - id: setup.first-player
      do: &opening
        - actions_left = turn_actions
        - fifth_action = role[current] == generalist
        - peeks_due = min(cards_to_peek, len(infection_deck))
    - {id: setup.choose-first-player, do: *opening}
    - id: turn.next
      do:
        - powers_used = {}
        - ban_waits = False
        - ban_ends = travel_ban == current
        - hospital_open = False
        - orders = none
        - strain_seen = False
        - mutated = False
        - for colour in Colour: treated[colour] = {}
    - {id: turn.next, do: *opening}

add:
  types:
    - id: Challenge
      says: The challenges, which can be played alone, together or not at all.
      source: {on-the-brink: Setup}
      standing: corroborated
      members:
        virulent-strain: {name: Virulent Strain, aliases: [virulent]}
        mutation: {name: Mutation}

  constants:
    - id: events_per_player
      says: The player deck has {events_per_player} events for each player, and the rest stay in the box unseen.
      source: {on-the-brink: Setup}
      standing: corroborated
      type: 1..2
      value: 2

  state:
    - id: challenges
      type: "set[Challenge]"
      option: true
      before: role
      says: The challenges in play.
      otherwise: >-
        ({virulent_strain} if strain != none or len(strain_effects) + len(strain_cards) + len(strain_spent) > 0
         else {})
        | ({mutation} if supply[purple] < purple_cubes or purple in cured | eradicated or len(mutations_drawn) > 0
           or any(cubes[city][purple] > 0 for city in City) or any(samples[player][purple] > 0 for player in Player)
           or any(card in infection_deck or card in infection_discard for card in MutationCard)
           else {})

  definitions:
    # Nobody knows which events were shuffled in, so each unseen one stays a candidate.
    - id: unseen_events
      says: How many events nobody has seen.
      is: len(unseen_cards & Event)

    - id: events_in_deck
      says: How many of the unseen events are in the player deck.
      see: events_per_player
      is: min(max(events_per_player * player_count - (len(Event) - unseen_events), 0), unseen_events)

    - id: deck_cards
      says: The cards of the player deck, its epidemics apart.
      is: len(unseen_cards) - unseen_events + events_in_deck + len(mutations_in_deck)

    - id: sure_card_weight
      says: The weight of a card that is sure to be in the player deck.
      is: max(unseen_events, 1)

    - id: card_weight
      says: Each unseen event has an equal share of the places that events have in the deck.
      of: {card: Card}
      is: events_in_deck if card in Event else sure_card_weight

    - id: loose_cards
      says: The player cards that are in a hand, on a role card, unseen, discarded or out of the game.
      is: Card - ({} if travel_ban == none else {commercial_travel_ban})

replace:
  types:
    - {id: Event, says: The thirteen event cards., source: {brink-cards: Event cards}}

  constants:
    - {id: seat, type: Player -> 1..5, value: {p5: 5}}

    - id: opening_hand
      source: {on-the-brink: Setup}
      standing: corroborated
      type: 2..5 -> 0..7
      value: {5: 2}

    - id: rate_track
      says: The infection cards of a turn, by the epidemics so far. A seventh leaves the rate as it was.
      source: {on-the-brink: Setup}
      standing: corroborated
      type: 0..7 -> 1..6
      value: {7: 4}

  state:
    - {id: player_count, type: 2..5}
    - {id: epidemics, type: 4..7}
    - {id: epidemics_drawn, type: 0..7}
    - {id: rate_marker, type: 0..7}
    - {id: player_deck, type: "list[1..70, 7]"}
    - {id: unseen_cards, says: "The city and event cards in the player deck, and the events left in the box."}
    - id: actions_left
      type: 0..9
      otherwise: turn_actions if stage == actions else actions_left

  rows:
    - id: setup.deal
      source: {on-the-brink: Setup}
      standing: corroborated
      see: [opening_hand, events_per_player]
      require:
        in-the-game: &in-the-game
          test: card_weight(card) > 0
          else: "the game has only {events_per_player} events for each player, and all are out of the deck"
      weight: card_weight(card)

    - id: setup.stack-pile
      let:
        cards_left: deck_cards - (sum(player_deck) - len(player_deck))

    - id: draw.card
      require:
        in-the-game: *in-the-game
      weight: max((player_deck[0] - epidemics_on_top) * card_weight(card) * epidemic_kinds, 1)

    - id: draw.epidemic
      weight: max(deck_cards, 1) * sure_card_weight

    - id: turn.actions-over
      says: When the actions are used up, the player goes on to draw.

    - id: turn.next
      says: After the infections, the player on the left begins a turn, and whatever lasted for the last one ends.
