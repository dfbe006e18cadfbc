# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
# The base game's claims, where the expansion makes them read otherwise. All the others are inherited as they are.
extend:
  invariants:
    - id: an-action-costs-one
      rows: [role.archivist.fetch, role.field-operative.sample, role.field-operative.cure, purple.cure]
    - {id: cures-need-a-station, rows: [role.field-operative.cure, purple.cure]}
    - {id: the-largest-city-starts, changes: &opening [actions_left, fifth_action, peeks_due]}
    - {id: the-chosen-player-starts, changes: *opening}
    - {id: set-up-keeps-its-order, changes: [infection_discard]}
    - {id: some-moves-need-no-card, changes: [entered, hospital_city]}
    - {id: direct-flights-cost-the-destination, changes: [entered]}
    - {id: charters-cost-the-origin, changes: [entered]}
    - {id: the-experts-flight-costs-a-city-card, changes: [entered]}
    - {id: airlift-moves-one-pawn, changes: [entered]}
    - {id: treating-takes-one-or-all, changes: [treated]}
    - {id: a-cure-costs-its-cards, rows: [purple.cure], changes: [vaccine]}
    - {id: a-played-event-is-discarded, changes: [vaccine]}
    - {id: a-stored-event-is-played-once, changes: [vaccine]}
    - {id: an-infection-strikes-the-top-card, changes: [strain_seen, spread_as, second_colour]}
    - {id: nothing-is-left-hanging, except: [vaccine.remove, remote.remove, remote.finish, role.containment-specialist.contain, role.containment-specialist.leave-be]}
    - id: the-turn-passes-left
      changes: [fifth_action, peeks_due, powers_used, ban_waits, ban_ends, hospital_open, orders, strain_seen, mutated, treated]
    - {id: draws-come-off-the-top, rows: &draws [strain.draw, mutation.draw]}
    - {id: nothing-comes-between-the-draws, rows: *draws}
    - {id: drawing-shuffles-nothing, rows: [mutation.strike]}
    - id: events-come-from-a-player
      rows:
        [event.borrowed-time, event.mobile-hospital, event.new-assignment, event.rapid-vaccine-deployment,
         event.re-examined-research, event.remote-treatment, event.special-orders]

replace:
  invariants:
    # Limits
    - id: cubes-conserved
      says: Each cube, purple too, is on the board, in the supply, on the Field Operative's card or out of the game.
      holds: supply[colour] + sum(cubes[city][colour] for city in City) + sampled(colour) + boxed_cubes[colour] == cubes_of(colour)
      else: >-
        {sum(cubes[city][colour] for city in City)} {colour} cubes on the board, {supply[colour]} in the supply
        and {cubes_aside[colour]} elsewhere do not make {cubes_of(colour)}

    - id: player-card-in-one-place
      holds: >-
        sum(1 for player in Player if card in hand[player]) + sum(1 for player in Player if stored[player] == card)
        + (1 if card in unseen_cards else 0) + (1 if card in player_discard else 0)
        + (1 if card in boxed_cards else 0) + (1 if card == commercial_travel_ban and travel_ban != none else 0) == 1

    - id: infection-card-in-one-place
      says: Once it is in play, every infection card is in exactly one place.
      for: {city: InfectionCard}
      holds: >-
        (1 if city in infection_deck else 0) + (1 if city in infection_discard else 0)
        + (1 if city == shown else 0) + (1 if city in infections_aside else 0)
        + (1 if city in forecast_cards else 0) + (1 if city in boxed_infections else 0) + bag(peeked)[city]
        == (0 if stage == dealing_roles or (city in MutationCard and (stage == seeding or not mutates)) else 1)
      else: the {city} infection card must be in exactly one place, or in none if it is not in play

    - id: player-deck-adds-up
      says: The piles of the player deck hold its cards and one epidemic each; the top one's may be gone.
      holds: >-
        setting_up or (epidemics_left >= 0 and 0 <= len(player_deck) - epidemics_left <= 1
        and sum(player_deck) == deck_cards + epidemics_left)
      else: >-
        piles of {player_deck} cannot hold {deck_cards} cards and {epidemics_left} epidemics, one to a pile;
        with Mutation, the cards include each Mutation event that is not in mutations_drawn

    - {id: eradicated-stays-off, holds: colour not in eradicated or (colour in cured and on_the_board(colour) == 0)}

    - id: only-the-planner-stores
      holds: stored[player] == none or may_store(player) or stored[player] == played == new_assignment

    - id: actions-in-their-phase
      says: No action is left once a turn's actions are over.
      holds: actions_left == 0 or setting_up or stage == actions

    - id: won-by-four-cures
      says: The game is won only with the four usual cures, and with purple cured or off the board.
      holds: not won or is_victory
      else: the game cannot be won without the four cures, or with uncured purple on the board

    # The whole game
    - id: won-at-the-fourth-cure
      says: Once the four usual diseases are cured and purple is cured or off the board, the very next step wins.
      holds: won == old(is_victory)

    - id: nothing-follows-the-end
      holds: >-
        old(result) == playing
        and (old(outbreaks) < outbreak_limit or result == (Result.won if is_victory else lost_outbreaks))

    - id: lost-in-three-ways
      holds: >-
        result in {playing, Result.won}
        or (result == lost_outbreaks and outbreaks >= outbreak_limit)
        or (result == lost_cards and stage == before_draw and sum(player_deck) < cards_per_draw)
        or (result == lost_cubes and (shown != none or spread_as != none) and supply[spreading] == 0
            and any(exposed(city) and cubes[city][spreading] < city_limit for city in due))

    - id: hand-limit-holds
      says: No hand is over its limit whenever an action or an infection begins.
      holds: len(hand[player]) <= hand_limit + (1 if role[player] == archivist else 0)

    - id: eradication-lasts
      says: Only Hidden Pocket brings an eradicated disease back, or lets a cube of it leave the supply for the board.
      except: [strain.hidden-pocket, strain.unacceptable-loss]

    - id: one-outbreak-per-card
      says: >-
        A city has at most one outbreak in a chain: it passes cubes to its neighbours only by being marked as
        having had one, and stays marked while any cube is due.
      provided: len(due) > 0

    - id: marker-counts-outbreaks
      says: The outbreak marker moves only for an outbreak, by one space, or up to two under Slippery Slope.
      holds: >-
        len(outbroken - old(outbroken)) <= outbreaks - old(outbreaks)
        <= len(outbroken - old(outbroken)) * (2 if slippery_slope in strain_effects else 1)

    - {id: chain-order-is-free, provided: &blocked reading.guards_block_the_strain.blocked}
    - {id: medic-protects, provided: *blocked}
    - {id: quarantine-protects, provided: not setting_up and reading.guards_block_the_strain.blocked}

    - id: game-ends
      decreases:
        - result == playing
        # Set-up
        - stage == dealing_roles
        - len(without_role) if setting_up else 0
        - stage == seeding
        - len(infection_deck) if stage == seeding else 0
        - stage == dealing
        - len(unseen_cards) if setting_up else 0
        - stage == stacking
        - -len(player_deck) if setting_up else 0
        - stage == starting
        # Each turn draws cards, and between two draws play goes back only by an event that adds actions
        - sum(player_deck) - draws_left
        - draws_left
        - plays_left(borrowed_time) + plays_left(new_assignment)
        - stage == drawing
        - epidemics_pending
        - stage == before_epidemic
        - stage == increase
        - stage == epidemic_card
        - stage == epidemic_placing
        - stage == before_intensify
        - stage not in {turn_end, actions, before_draw}
        - stage not in {actions, before_draw}
        - -infections_done
        - stage == before_infect
        - stage == infection_card
        - stage == actions
        - actions_left
        # Whatever interrupts uses something up
        - sum(len(hand[player] & Event) + (0 if stored[player] == none else 1) for player in Player)
        - played == none
        - epidemiologist not in powers_used
        - 2 * forecast_due + len(forecast_cards)
        - sum(len(hand[player]) for player in Player)
        - len(doses) + (1 if remote_open else 0) + (0 if vaccine == none else 1) + (1 if ban_ends else 0)
        - (0 if entered == none else 1) + (0 if hospital_city == none else 1)
        - 2 * peeks_due + len(peeked)
        - strain == none
        - len(strain_cards) + len(mutations_pending)
        - mutating != none
        - strikes_due
        - len(infection_deck)
        - second_colour != none
        - spread_as != none
        - -outbreaks
        - len(due)
        - -len(supply)
        - -len(eradicated)

    # Set-up
    - id: the-table-starts-clean
      holds: >-
        stations == {home} and all(at[player] == home and stored[player] == none for player in Player)
        and outbreaks == 0 and rate_marker == 0 and len(player_discard) == 0
        and actions_left == actions_per_turn and not quiet_night and not flight_used
        and (stage != dealing_roles or all(supply[colour] == cubes_of(colour) for colour in Colour))

    - id: seeding-has-cubes
      holds: >-
        cubes_of(colour) - supply[colour]
        <= sum(opening_cubes[n] for n in range(len(opening_cubes)) if n < len(infection_discard))

    - id: stacking-uses-every-card
      holds: >-
        (len(player_deck) == 0 or stage in {stacking, starting})
        and sum(player_deck) <= deck_cards + len(player_deck)
        and ((len(player_deck) < epidemics and stage != starting)
             or (len(player_deck) == epidemics and sum(player_deck) == deck_cards + epidemics))

    - id: piles-are-even
      holds: >-
        all(player_deck[pile] == 1 + deck_cards // epidemics + (1 if pile < deck_cards % epidemics else 0)
            for pile in range(len(player_deck)))

    - id: any-card-can-be-dealt
      says: Any city card can be in an opening hand, and so can any event until the game's are all out.
      provided: card in unseen_cards and (card in City or len(Event - unseen_cards) < events_per_player * player_count)

    - id: printed-turn
      holds: >-
        actions_per_turn == 4 and cards_per_draw == 2
        and [seat[p1], seat[p2], seat[p3], seat[p4], seat[p5]] == [1, 2, 3, 4, 5]

    # Moving
    - id: a-move-shifts-one-pawn
      says: >-
        A move takes one pawn to another city (under one reading, a flight for a card may stay put), and someone
        else's only for the Dispatcher or under Special Orders.
      holds: >-
        (pawn == current or role[current] == dispatcher or pawn == orders) and seat[pawn] <= player_count
        and (to != old(at[pawn]) or reading.idle_steps.flights_allowed)
        and all(at[player] == (to if player == pawn else old(at[player])) for player in Player)

    - id: driving-is-open
      says: A player may drive a pawn that they may move, and that the strain does not hold, to each neighbour.
      provided: to in neighbours[at[pawn]] and is_free_to_move(pawn)

    - id: direct-flights-are-open
      provided: to in hand[current] and (to != at[pawn] or reading.idle_steps.flights_allowed) and is_free_to_move(pawn)

    - id: charters-are-open
      provided: at[pawn] in hand[current] and (to != at[pawn] or reading.idle_steps.flights_allowed) and is_free_to_move(pawn)

    - {id: shuttles-are-open, provided: "to in stations and at[pawn] in stations and to != at[pawn] and is_free_to_move(pawn)"}

    - id: joining-is-open
      provided: role[current] == dispatcher and at[pawn] != at[other] and is_free_to_move(pawn) and seat[other] <= player_count

    - id: direct-flights-cost-the-destination
      says: For a direct flight the current player discards the destination's card; the Troubleshooter keeps it.
      holds: >-
        to in old(hand[current])
        and player_discard == old(player_discard) | ({} if role[current] == troubleshooter else {to})
        and all(hand[player] == old(hand[player]) - ({} if role[current] == troubleshooter else {to}) for player in Player)

    - id: the-experts-flight-costs-a-city-card
      says: >-
        Once a turn the Operations Expert, and nobody else, flies his pawn or that of Special Orders from a station,
        at the cost of an action and one city card.
      holds: >-
        old(stage == actions and role[current] == operations_expert and not flight_used
            and at[pawn] in stations and to != at[pawn] and card in hand[current] & City)
        and (pawn == current or (pawn == orders and reading.orders_and_the_experts_flight.allowed))
        and flight_used and actions_left == old(actions_left) - 1
        and player_discard == old(player_discard) | {card}
        and all(at[player] == (to if player == pawn else old(at[player]))
                and hand[player] == old(hand[player]) - ({card} if player == current else {})
                for player in Player)

    - id: the-experts-flight-takes-any-card
      provided: >-
        role[current] == operations_expert and not flight_used and at[current] in stations
        and card in hand[current] and not is_held(current)
      with: {pawn: current}

    - id: the-experts-flight-goes-anywhere
      provided: >-
        role[current] == operations_expert and not flight_used and at[current] in stations
        and to != at[current] and any(card in City for card in hand[current]) and not is_held(current)
      with: {pawn: current}

    - id: airlift-is-open
      says: Whoever has Airlift may move any pawn that the strain does not hold to any other city, on anyone's turn.
      provided: can_play(airlift) and seat[pawn] <= player_count and to != at[pawn] and not is_held(pawn)

    # Other actions
    - id: passing-is-open
      says: During the actions the player may pass, unless something else has to be finished first.
      provided: >-
        result == playing and stage == actions and forecast_due == 0 and len(forecast_cards) == 0
        and not remote_open and hospital_city == none and vaccine == none and peeks_due == 0 and strikes_due == 0
        and all(len(hand[player]) <= hand_limit for player in Player)

    - id: eradication-turns-one-marker
      holds: >-
        colour in cured and supply[colour] + boxed_cubes[colour] + sampled(colour) == cubes_of(colour)
        and colour not in old(eradicated) and eradicated == old(eradicated) | {colour}

    - id: a-cure-costs-its-cards
      says: >-
        One new disease is cured, for {cure_size} city cards: one fewer as the Scientist, and one more for the strain
        under Complex Molecular Structure. They are of its colour, unless it is purple.
      holds: >-
        colour not in old(cured) and cured == old(cured) | {colour}
        and len(cards) == cure_size - (1 if role[current] == scientist else 0)
            + (1 if colour == strain and complex_molecular_structure in strain_effects else 0)
        and cards <= old(hand[current]) and (colour == purple or all(colour_of[city] == colour for city in cards))
        and player_discard == old(player_discard) | cards
        and all(hand[player] == old(hand[player]) - (cards if player == current else {}) for player in Player)

    - id: curing-is-open
      for: {colour: CityColour}
      provided: >-
        at[current] in stations and colour not in cured
        and len({city for city in hand[current] & City if colour_of[city] == colour})
        >= cure_size - (1 if role[current] == scientist else 0)
           + (1 if colour == strain and complex_molecular_structure in strain_effects else 0)

    - id: storing-is-open
      says: With an empty role card, the Contingency Planner may take any discarded event that is not still in force.
      provided: >-
        role[current] == contingency_planner and stored[current] == none and event in player_discard
        and (event != mobile_hospital or not hospital_open) and (event != special_orders or orders == none)

    # Events
    - id: events-come-from-a-player
      says: An event is played only by someone who has it.
      holds: played != none and any(played in hand[player] or stored[player] == played for player in Player)

    - id: a-quiet-night-is-open
      provided: >-
        (one_quiet_night in hand[player] and len(hand[player]) > hand_limit + (1 if role[player] == archivist else 0))
        or can_play(one_quiet_night)

    - id: nothing-is-left-hanging
      holds: >-
        old(played == none and forecast_due == 0 and len(forecast_cards) == 0 and not remote_open and entered == none
            and (len(due) > 0 or all(colour in eradicated or on_the_board(colour) > 0 for colour in cured)))

    # The turn
    - id: the-turn-passes-left
      says: >-
        After the infections the next player round the table starts afresh, with {actions_per_turn} actions, or one
        more as the Generalist. Nothing lasts that was for one turn.
      holds: >-
        old(stage) == turn_end and stage == actions
        and seat[current] == old(1 if seat[current] == player_count else seat[current] + 1)
        and actions_left == actions_per_turn + (1 if role[current] == generalist else 0)
        and not flight_used and infections_done == 0 and len(powers_used) == 0 and not hospital_open and orders == none
        and not strain_seen and not mutated and not ban_waits and all(treated[colour] == {} for colour in Colour)
        and ban_ends == (travel_ban == current) and fifth_action == (role[current] == generalist)

    - id: any-card-can-be-drawn
      says: >-
        Any unseen card can come next, unless the top pile is down to its epidemic, or it is an event and the
        game's are all out.
      provided: >-
        card in unseen_cards and (player_deck[0] > 1 or len(player_deck) > epidemics - epidemics_drawn)
        and (card in City or len(Event - unseen_cards) < events_per_player * player_count)

    - {id: an-epidemic-can-be-drawn, provided: len(player_deck) == epidemics - epidemics_drawn and virulent_strain not in challenges}

    - id: only-a-full-hand-discards
      says: Only a player who is over their hand limit discards, one card at a time and for no action.
      holds: >-
        old(len(hand[holder]) > hand_limit + (1 if role[holder] == archivist else 0) and card in hand[holder])
        and player_discard == old(player_discard) | {card}
        and all(hand[player] == old(hand[player]) - ({card} if player == holder else {}) for player in Player)

    - id: any-card-may-be-discarded
      provided: card in hand[holder] and len(hand[holder]) > hand_limit + (1 if role[holder] == archivist else 0)

    - id: cards-are-resolved-at-once
      says: >-
        Nothing but a Mutation event's pause comes between a draw and its first epidemic, and nothing between an
        infection card and its cubes.
      holds: >-
        stage in {increase, epidemic_placing, infection_placing}
        or (stage == before_epidemic and mutated and reading.pause_before_the_epidemic.window)

    - id: an-infection-strikes-the-top-card
      says: An infection takes the top card, whose city alone is due one cube, or two by Chronic Effect.
      holds: >-
        old(stage) == infection_card and stage == infection_placing
        and city in old(top(infection_deck)) and shown == city
        and all(due[place] == (0 if place != city else 2 if spread_as == none and chronic_effect in strain_effects
                               and colour_of[place] == strain and cubes[place][strain] == 0 else 1)
                for place in City)

    - id: infections-match-the-rate
      says: Each infection card is resolved in full and counted, and the turn ends when the step has had its cards.
      holds: >-
        old(stage) == infection_placing and len(set(due)) == 0 and shown == none and second_colour == none
        and infections_done == old(infections_done) + 1
        and stage == (before_infect if infections_done < (1 if travel_ban != none and not ban_waits else rate_track[rate_marker])
                      + (1 if rate_effect in strain_effects and strain_seen
                         and (strain not in eradicated or reading.rate_effect_when_eradicated.extra_card) else 0)
                      else turn_end)

    # Cubes
    - id: a-cube-goes-where-it-is-due
      says: One cube of the spreading colour goes to a city that is due one and has room, and no other cube moves.
      holds: >-
        all(cubes[place][colour] == old(cubes[place][colour]) + (1 if place == city and colour == spreading else 0)
            for place in City for colour in Colour)

    - id: an-outbreak-reaches-every-neighbour
      says: >-
        An outbreak takes the place of a cube in a city that is full of that colour. The marker moves one space, or
        two by Slippery Slope, and each neighbour is due one cube.
      holds: >-
        old(due[city]) > 0 and cubes[city][spreading] == city_limit and outbroken == old(outbroken) | {city}
        and outbreaks == old(min(outbreak_limit, outbreaks + (2 if slippery_slope in strain_effects and spreading == strain
                                 and (outbroken == {} or reading.slippery_chains.every_outbreak) else 1)))
        and all(due[place] == old(due[place]) + (1 if place in neighbours[city] else -1 if place == city else 0)
                for place in City)

    - id: cubes-lose-only-when-needed
      holds: result == lost_cubes and due[city] > 0 and cubes[city][spreading] < city_limit and supply[spreading] == 0

    - id: who-is-spared
      provided: *blocked
      holds: >-
        (result == playing and outbreaks == old(outbreaks) and supply == old(supply))
        == old(spreading in eradicated or city in outbroken
               or any((role[player] == medic and at[player] == city and spreading in cured)
                      or (role[player] == quarantine_specialist
                          and (at[player] == city or at[player] in neighbours[city]))
                      for player in players))

    # Bookkeeping
    - id: infections-in-their-phase
      says: Infection cards are counted only in the infection step, and at most one is drawn beyond the rate.
      holds: >-
        infections_done <= rate_track[rate_marker]
        if stage in {before_infect, infection_card, infection_shown, infection_placing}
        else stage == turn_end or infections_done == 0

    - id: chains-belong-to-a-card
      says: Cubes are due, and cities marked as having had an outbreak, only while some colour is spreading.
      provided: shown == none and spread_as == none

    - id: due-is-bounded
      says: A city is due no more cubes than an epidemic brings, and one for each outbreak.
      holds: due[city] <= epidemic_cubes + (outbreaks if len(outbroken) > 0 else 0)

add:
  # For the claims alone, so that a wrong rule cannot move them too.
  definitions:
    - id: is_held
      says: Government Interference keeps this player's pawn where it is.
      of: {player: Player}
      is: >-
        government_interference in strain_effects
        and any(colour == strain and cubes[at[player]][colour] > 0 and at[player] not in treated[colour]
                for colour in CityColour)

    - id: is_free_to_move
      says: The current player may move this player's pawn, and nothing holds it.
      of: {player: Player}
      is: >-
        seat[player] <= player_count and (player == current or role[current] == dispatcher or player == orders)
        and not is_held(player)

    - id: can_play
      says: Somebody has this event, and no discard stands in its way.
      of: {event: Event}
      is: >-
        any(event in hand[player] or stored[player] == event for player in Player)
        and (reading.events_while_discarding.anyone or all(len(hand[player]) <= hand_limit for player in Player))

    - id: plays_left
      says: How many more times this event can be played, once from a hand, and once from the Planner's card.
      of: {event: Event}
      is: >-
        (0 if event in boxed_cards else 2 if event in unseen_cards or any(event in hand[player] for player in Player) else 1)
        - (1 if played == event else 0)
