# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
# What the cards and the rulebook's reports say of the expansion, in plain state.
add:
  invariants:
    # Limits
    - id: only-the-operative-samples
      says: Only the Field Operative has samples.
      see: role.field-operative.sample
      limit: true
      for: {player: Player}
      holds: role[player] == field_operative or all(samples[player][colour] == 0 for colour in Colour)
      else: "{player} is not the Field Operative, and cannot have samples"

    - id: purple-needs-mutation
      says: Without Mutation no purple cube leaves the supply, and no Mutation event is drawn.
      see: mutation.card
      limit: true
      holds: mutates or (supply[purple] == purple_cubes and purple not in cured and mutations_drawn == {})
      else: purple and the Mutation events need challenges=mutation

    - id: the-strain-needs-its-challenge
      says: Without Virulent Strain there is no strain, and no strain card.
      see: strain.draw
      limit: true
      holds: virulent or (strain == none and strain_effects == {} and strain_spent == {} and len(strain_cards) == 0)
      else: the strain and its cards need challenges=virulent-strain

    - id: effects-need-a-strain
      says: No strain card takes effect before the strain is known.
      see: strain.name
      limit: true
      holds: strain != none or (strain_effects == {} and strain_spent == {})
      else: a strain card that has been resolved needs a strain, such as strain=red

    - id: strain-card-in-one-place
      says: No strain card is drawn twice, and no more are waiting than there are epidemics to resolve.
      see: strain.draw
      limit: true
      for: {card: StrainCard}
      holds: >-
        bag(strain_cards)[card] + (1 if card in strain_effects or card in strain_spent else 0) <= 1
        and len(strain_cards) <= epidemics_pending
      else: each strain card is in one place, and one that is waiting needs an epidemic that is pending

    - id: reminders-name-players
      says: Commercial Travel Ban and Special Orders name players who are in the game.
      limit: true
      holds: (travel_ban == none or travel_ban in players) and (orders == none or orders in players)
      else: travel_ban and orders must name a player of this game

    # Figures
    - id: printed-expansion
      says: >-
        There are 13 events and 13 roles, 2 events and 12 purple cubes; five players start with 2 cards, and a
        seventh epidemic leaves the rate at 4.
      source: {on-the-brink: Components; Setup}
      see: [events_per_player, purple_cubes, opening_hand, rate_track]
      rows: setup.deal-role
      holds: >-
        len(Event) == 13 and len(Role) == 13 and events_per_player == 2 and purple_cubes == 12
        and opening_hand[5] == 2 and rate_track[7] == 4

    - id: printed-expansion-cards
      says: >-
        Three samples stand for 2 cards; Borrowed Time gives 2 actions, the vaccine takes up to 5 cubes, Remote
        Treatment 2 and Unacceptable Loss 4.
      source: {brink-cards: Role cards; Event cards; Virulent Strain epidemics}
      see: [samples_per_swap, cards_per_swap, borrowed_actions, vaccine_doses, remote_cubes, cubes_lost]
      rows: setup.deal-role
      holds: >-
        samples_per_swap == 3 and cards_per_swap == 2 and borrowed_actions == 2 and vaccine_doses == 5
        and remote_cubes == 2 and cubes_lost == 4

    - id: two-events-a-player
      says: No more than {events_per_player} events for each player ever come into play.
      source: {on-the-brink: Setup}
      see: events_per_player
      holds: len(Event - unseen_cards) <= events_per_player * player_count

    # Roles
    - id: fetching-takes-the-citys-card
      says: Once a turn the Archivist, and nobody else, moves his city's card from the discard pile to his hand.
      source: {brink-cards: Archivist}
      see: role.archivist.fetch
      rows: role.archivist.fetch
      changes: [hand, player_discard, powers_used, actions_left]
      holds: >-
        role[current] == archivist and archivist not in old(powers_used) and archivist in powers_used
        and at[current] in old(player_discard) and player_discard == old(player_discard) - {at[current]}
        and at[current] in hand[current]

    - id: fetching-is-open
      says: The Archivist may fetch his city's card if it is discarded and he has not fetched this turn.
      source: {brink-cards: Archivist}
      see: role.archivist.fetch
      at: actions
      provided: role[current] == archivist and archivist not in powers_used and at[current] in player_discard
      offers: role.archivist.fetch

    - id: every-move-is-entering
      says: The Containment Specialist enters the city that he is moved to, by any means, and no other pawn does.
      source: {on-the-brink: Roles}
      see: role.containment-specialist.contain
      rows: &moves
        [move.drive, move.direct-flight, move.charter-flight, move.shuttle-flight, role.dispatcher.join,
         role.operations-expert.fly, event.airlift]
      holds: entered == (to if role[pawn] == containment_specialist and to != old(at[pawn]) else none)

    - id: containing-takes-one-of-each
      says: On entering, the Containment Specialist takes one cube of each colour that has two or more, for nothing.
      source: {brink-cards: Containment Specialist}
      see: role.containment-specialist.contain
      rows: [role.containment-specialist.contain, role.containment-specialist.leave-be]
      changes: [cubes, supply, entered]
      holds: >-
        all(cubes[city][colour] == old(cubes[city][colour] - (1 if city == entered and cubes[city][colour] >= 2 else 0))
            for city in City for colour in Colour)

    - id: the-epidemiologist-takes-for-nothing
      says: Once in her turn the Epidemiologist takes one city card from a player in her city, and spends no action.
      source: {brink-cards: Epidemiologist}
      see: role.epidemiologist.take
      rows: role.epidemiologist.take
      changes: [hand, powers_used]
      holds: >-
        role[current] == epidemiologist and epidemiologist not in old(powers_used) and epidemiologist in powers_used
        and other != current and at[other] == at[current] and card in old(hand[other]) & City
        and all(hand[player] == (old(hand[player]) | {card} if player == current else old(hand[player]) - {card})
                for player in Player)

    - id: her-taking-is-open
      says: Until she draws, the Epidemiologist may take any city card of a player who is with her.
      source: {brink-cards: Epidemiologist}
      see: role.epidemiologist.take
      at: [actions, before-draw]
      for: {other: Player, card: City}
      provided: >-
        role[current] == epidemiologist and epidemiologist not in powers_used and other != current
        and at[other] == at[current] and card in hand[other]
      offers: role.epidemiologist.take

    - id: a-sample-is-one-cube
      says: Once a turn the Field Operative moves one cube from his own city to his card, or under one reading every cured one.
      source: {brink-cards: Field Operative}
      see: role.field-operative.sample
      rows: role.field-operative.sample
      changes: [cubes, samples, powers_used, actions_left]
      holds: >-
        role[current] == field_operative and field_operative not in old(powers_used) and field_operative in powers_used
        and all(cubes[city][kind] == (old(cubes[city][kind]) if city != at[current] or kind != colour
                                      else 0 if colour in cured and reading.sampling_a_cured_disease.every_cube
                                      else old(cubes[city][kind]) - 1)
                for city in City for kind in Colour)

    - id: sampling-is-open
      says: The Field Operative may take his turn's sample of any colour in his city.
      source: {brink-cards: Field Operative}
      see: role.field-operative.sample
      at: actions
      for: {colour: Colour}
      provided: >-
        role[current] == field_operative and field_operative not in powers_used and cubes[at[current]][colour] > 0
        and (colour != purple or reading.purple_samples.allowed)
      offers: role.field-operative.sample

    - id: samples-stand-for-two-cards
      says: >-
        In the Field Operative's cure, {samples_per_swap} samples of that colour go to the supply for
        {cards_per_swap} cards fewer, or under one reading twice that.
      source: {brink-cards: Field Operative}
      see: role.field-operative.cure
      rows: role.field-operative.cure
      changes: [cured, actions_left, hand, player_discard, samples, supply, vaccine]
      holds: >-
        role[current] == field_operative and colour not in old(cured) and cured == old(cured) | {colour}
        and (spent == samples_per_swap or (spent == 2 * samples_per_swap and reading.samples_swap_once.twice))
        and len(cards) == cure_size - cards_per_swap * (1 if spent == samples_per_swap else 2)
            + (1 if colour == strain and complex_molecular_structure in strain_effects else 0)
        and cards <= old(hand[current]) and (colour == purple or all(colour_of[city] == colour for city in cards))
        and player_discard == old(player_discard) | cards
        and all(supply[kind] == old(supply[kind]) + (spent if kind == colour else 0) for kind in Colour)

    - id: a-sample-goes-back-for-nothing
      says: Returning a sample moves one cube to the supply, and costs nothing.
      source: {on-the-brink: Roles}
      see: role.field-operative.return
      rows: role.field-operative.return
      changes: [samples, supply]
      holds: all(supply[kind] == old(supply[kind]) + (1 if kind == colour else 0) for kind in Colour)

    - id: only-the-troubleshooter-looks
      says: A turn opens with a look only for the Troubleshooter, at as many cards as the rate, or at one under a ban.
      source: {brink-cards: Troubleshooter}
      see: role.troubleshooter.look
      rows: [turn.next, setup.first-player, setup.choose-first-player]
      holds: >-
        peeks_due == min(len(infection_deck), 0 if role[current] != troubleshooter
                         else 1 if travel_ban != none and (travel_ban != current or reading.look_under_a_ban.look_first)
                         else rate_track[rate_marker])

    - id: looking-takes-from-the-top
      says: The Troubleshooter sees the top card each time.
      source: {on-the-brink: Roles}
      see: role.troubleshooter.peek
      rows: role.troubleshooter.peek
      changes: [infection_deck, peeked, peeks_due]
      holds: card in old(top(infection_deck)) and peeked == [card] + old(peeked) and peeks_due == old(peeks_due) - 1

    - id: looking-keeps-the-order
      says: The last card that the Troubleshooter saw is the first to go back on top.
      source: {on-the-brink: Roles}
      see: role.troubleshooter.put-back
      rows: role.troubleshooter.put-back
      changes: [infection_deck, peeked]
      holds: peeks_due == 0 and top(infection_deck) == {old(peeked[0])} and peeked == old(rest(peeked))

    # Events
    - id: borrowed-time-adds-two
      says: Borrowed Time adds {borrowed_actions} actions, and never once the draw has begun.
      source: {brink-cards: Borrowed Time}
      see: event.borrowed-time
      rows: event.borrowed-time
      changes: [played, actions_left, stage]
      holds: >-
        played == borrowed_time
        and (stage == actions and actions_left == old(actions_left) + borrowed_actions
             if old(stage == actions or (stage == before_draw and reading.borrowed_time_after_the_last_action.resumes))
             else reading.borrowed_time_after_drawing.no_effect and stage == old(stage) and actions_left == old(actions_left))

    - id: borrowed-time-is-open
      says: During the actions, whoever has Borrowed Time may play it.
      source: {brink-cards: Borrowed Time}
      see: event.borrowed-time
      at: actions
      provided: can_play(borrowed_time) and reading.who_gains_from_an_event.current_player
      offers: event.borrowed-time

    - id: a-ban-lies-before-the-player
      says: Commercial Travel Ban goes from whoever has it to lie before the current player, and costs nothing else.
      source: {brink-cards: Commercial Travel Ban}
      see: event.commercial-travel-ban
      rows: event.commercial-travel-ban
      changes: [travel_ban, ban_stored, ban_waits, hand, stored, vaccine]
      holds: >-
        travel_ban == current and ban_stored == old(any(stored[player] == commercial_travel_ban for player in Player))
        and ban_waits == (infections_done > 0 and reading.ban_part_way.step_goes_on)
        and all(hand[player] == old(hand[player]) - {commercial_travel_ban} for player in Player)

    - id: a-ban-lasts-a-round
      says: Commercial Travel Ban ends only as the turn of the player before whom it lies begins.
      source: {brink-cards: Commercial Travel Ban}
      see: event.commercial-travel-ban.end
      provided: travel_ban != none
      holds: >-
        travel_ban == old(travel_ban)
        or (old(ban_ends and travel_ban == current) and stage == actions
            and (commercial_travel_ban in boxed_cards) == old(ban_stored))

    - id: a-ban-is-open
      says: Whoever has Commercial Travel Ban may play it, on anyone's turn.
      source: {brink-cards: Commercial Travel Ban}
      see: event.commercial-travel-ban
      at: &pauses [hand-limit, after-cure, actions, before-draw, before-epidemic, before-infect]
      provided: can_play(commercial_travel_ban)
      offers: event.commercial-travel-ban

    - id: the-hospital-only-opens
      says: Playing Mobile Hospital removes nothing by itself.
      source: {brink-cards: Mobile Hospital}
      see: event.mobile-hospital
      rows: event.mobile-hospital
      changes: [played, hospital_open]
      holds: played == mobile_hospital and hospital_open

    - id: the-hospital-goes-by-road
      says: The hospital works in each city that the current player drives to, and after no flight.
      source: {brink-cards: Mobile Hospital}
      see: event.mobile-hospital
      rows: move.drive
      holds: hospital_city == (to if hospital_open and (pawn == current or reading.hospital_and_other_pawns.any_pawn) else none)

    - id: the-hospital-takes-one-cube
      says: The hospital takes one cube from the city reached, for no action.
      source: {brink-cards: Mobile Hospital}
      see: [hospital.treat, hospital.choose]
      rows: [hospital.treat, hospital.choose]
      changes: [cubes, supply, treated, hospital_city]
      holds: >-
        hospital_city == none and (not virulent or old(hospital_city) in treated[colour])
        and all(cubes[city][kind] == old(cubes[city][kind] - (1 if city == hospital_city and kind == colour else 0))
                for city in City for kind in Colour)

    - id: an-assignment-changes-one-role
      says: New Assignment gives one player a role that was free, moves no pawn, and adds an action only for a Generalist.
      source: {brink-cards: New Assignment}
      see: event.new-assignment
      rows: event.new-assignment
      changes: [played, role, samples, supply, stored, player_discard, entered, actions_left, fifth_action, stage]
      holds: >-
        played == new_assignment and seat[player] <= player_count
        and all(old(role[other]) != new_role and role[other] == (new_role if other == player else old(role[other]))
                for other in Player)
        and actions_left == old(actions_left + (1 if player == current and new_role == generalist and not fifth_action
                                and (stage == actions or (stage == before_draw and reading.borrowed_time_after_the_last_action.resumes))
                                else 0))

    - id: an-assignment-is-open
      says: Whoever has New Assignment may give any player any free role.
      source: {brink-cards: New Assignment}
      see: event.new-assignment
      at: *pauses
      for: {new_role: Role}
      provided: can_play(new_assignment) and all(role[other] != new_role for other in Player)
      offers: event.new-assignment

    - id: the-vaccine-follows-a-cure
      says: Rapid Vaccine Deployment is played only straight after a cure, on 1 to {vaccine_doses} cubes of that disease.
      source: {brink-cards: Rapid Vaccine Deployment}
      see: event.rapid-vaccine-deployment
      rows: event.rapid-vaccine-deployment
      changes: [played, doses]
      holds: played == rapid_vaccine_deployment and vaccine in cured and doses == taken and 1 <= len(taken) <= vaccine_doses

    - id: a-dose-takes-one-cube
      says: Each dose takes one cube of the disease just cured from its own city.
      source: {brink-cards: Rapid Vaccine Deployment}
      see: vaccine.remove
      rows: vaccine.remove
      changes: [cubes, supply, doses]
      holds: >-
        doses[city] == old(doses[city]) - 1
        and all(cubes[place][kind] == old(cubes[place][kind]) - (1 if place == city and kind == vaccine else 0)
                for place in City for kind in Colour)

    - id: research-returns-one-city-card
      says: Re-examined Research moves one city card from the discard pile to the chosen player's hand.
      source: {brink-cards: Re-examined Research}
      see: event.re-examined-research
      rows: event.re-examined-research
      changes: [played, hand, player_discard]
      holds: >-
        played == re_examined_research and city in old(player_discard) & City and city in hand[player]
        and player_discard == old(player_discard) - {city}

    - id: remote-treatment-takes-a-cube-at-a-time
      says: Remote Treatment takes one cube at a time, at most {remote_cubes} in all, and none counts as treated.
      source: {brink-cards: Remote Treatment}
      see: remote.remove
      rows: remote.remove
      changes: [cubes, supply, remote_taken]
      holds: >-
        remote_taken == old(remote_taken) + 1 and remote_taken <= remote_cubes
        and all(cubes[place][kind] == old(cubes[place][kind]) - (1 if place == city and kind == colour else 0)
                for place in City for kind in Colour)

    - id: orders-name-another-pawn
      says: Special Orders names one other player's pawn, and moves none.
      source: {brink-cards: Special Orders}
      see: event.special-orders
      rows: event.special-orders
      changes: [played, orders]
      holds: played == special_orders and orders == pawn and pawn != current

    # Virulent Strain
    - id: a-strain-card-is-an-epidemic
      says: A strain card that is drawn is an epidemic, and waits behind any other.
      source: {on-the-brink: Virulent Strain}
      see: strain.draw
      rows: strain.draw
      changes: [player_deck, draws_left, epidemics_drawn, epidemics_pending, strain_cards]
      holds: >-
        epidemics_drawn == old(epidemics_drawn) + 1 and epidemics_pending == old(epidemics_pending) + 1
        and strain_cards == old(strain_cards) + [card]

    - id: the-strain-has-most-cubes
      says: The strain is settled after an epidemic's cubes, as a usual disease that no other beats on the board.
      source: {on-the-brink: Virulent Strain}
      see: [strain.name, strain.break-tie]
      rows: [strain.name, strain.break-tie]
      changes: [strain]
      holds: >-
        stage in {before_intensify, intensify} and strain != none
        and all(on_the_board(colour) <= on_the_board(strain) for colour in CityColour)

    - id: the-strain-is-for-good
      says: The strain never changes, and a lasting effect never ends.
      source: {on-the-brink: Virulent Strain}
      see: [strain.name, strain.lasting]
      holds: (old(strain) == none or strain == old(strain)) and old(strain_effects) <= strain_effects

    - id: effects-come-before-the-shuffle
      says: A strain card takes effect after its own epidemic's cubes and before its shuffle, and is then resolved.
      source: {on-the-brink: Virulent Strain}
      see: strain.lasting
      rows: [strain.lasting, strain.hidden-pocket, strain.no-pocket, strain.unacceptable-loss, strain.uncounted-populations]
      holds: >-
        (stage == intensify or (stage == before_intensify and reading.resilient_before_the_effect.effect_first))
        and strain_cards == old(rest(strain_cards)) and old(strain_cards[0]) in strain_effects | strain_spent

    - id: a-pocket-revives-the-strain
      says: Hidden Pocket makes an eradicated strain merely cured, with one cube due for each discard of its colour.
      source: {brink-cards: Hidden Pocket}
      see: strain.hidden-pocket
      rows: strain.hidden-pocket
      changes: [eradicated, due, spread_as, strain_spent, strain_cards]
      holds: >-
        strain in old(eradicated) and eradicated == old(eradicated) - {strain} and spread_as == strain
        and all(due[city] == (1 if city in infection_discard and colour_of[city] == strain else 0) for city in City)

    - id: only-a-loss-boxes-cubes
      says: Cubes leave the game only by Unacceptable Loss, and never come back.
      source: {brink-cards: Unacceptable Loss}
      see: strain.unacceptable-loss
      except: strain.unacceptable-loss
      holds: boxed_cubes == old(boxed_cubes)

    - id: a-loss-boxes-four
      says: Unacceptable Loss boxes {cubes_lost} cubes of the strain from the supply, or all that it has.
      source: {brink-cards: Unacceptable Loss}
      see: strain.unacceptable-loss
      rows: strain.unacceptable-loss
      changes: [supply, boxed_cubes, strain_spent, strain_cards]
      holds: >-
        all(supply[colour] == old(max(supply[colour] - (cubes_lost if colour == strain else 0), 0)) for colour in Colour)

    - id: single-cubes-are-doubled
      says: By Uncounted Populations, just the cities with one cube of the strain are due one.
      source: {brink-cards: Uncounted Populations}
      see: strain.uncounted-populations
      rows: strain.uncounted-populations
      changes: [due, spread_as, strain_spent, strain_cards]
      holds: spread_as == strain and all(due[city] == (1 if cubes[city][strain] == 1 else 0) for city in City)

    - id: interference-holds-every-pawn
      says: Under Government Interference no pawn leaves a city with the strain that has not been treated this turn.
      source: {brink-cards: Government Interference}
      see: strain.government-interference
      for: {player: Player}
      holds: at[player] == old(at[player]) or not old(is_held(player))

    # Mutation
    - id: a-double-infection-follows-purple
      says: An infection card brings a second colour exactly when its city has purple.
      source: {on-the-brink: Mutation}
      see: purple.double-infection
      rows: infect.card
      holds: >-
        {spreading, second_colour} == {colour_of[city], purple if cubes[city][purple] > 0 else none}
        and (spread_as == none or reading.double_infection_order.purple_first)

    - id: the-second-colour-goes-to-the-same-city
      says: The second colour of a double infection is due in the card's own city, once the first is all placed.
      source: {on-the-brink: Mutation}
      see: purple.double-infection
      rows: purple.double-infection
      changes: [due, outbroken, spread_as, second_colour]
      holds: >-
        spread_as == old(second_colour) and second_colour == none
        and outbroken == ({} if reading.double_infection_chains.apart else old(outbroken))
        and all((due[city] > 0) == (city == shown) and (due[city] <= 1 or spread_as != purple) for city in City)

    - id: a-mutation-card-is-one-draw
      says: A Mutation card uses up one of the step's cards, and calls for one bottom card unless purple is eradicated.
      source: {brink-cards: Mutation}
      see: mutation.card
      rows: mutation.card
      changes: [infection_deck, infection_discard, strikes_due, infections_done, stage]
      holds: >-
        old(stage) == infection_card and infections_done == old(infections_done) + 1
        and strikes_due == (0 if purple in eradicated else 1) and strike_cubes == 1
        and infection_discard & City == old(infection_discard & City)
        and len(infection_discard & MutationCard) == old(len(infection_discard & MutationCard)) + 1

    - id: a-mutation-strikes-the-bottom-card
      says: A mutation takes the bottom card to the discard pile, and its city alone is due purple, and nothing else.
      source: {brink-cards: Mutation}
      see: mutation.strike
      rows: mutation.strike
      changes: [infection_deck, infection_discard, due, spread_as, strike_cubes, strikes_due]
      holds: >-
        city in old(bottom(infection_deck)) and city in infection_discard and spread_as == purple
        and strikes_due == old(strikes_due) - 1
        and all(due[place] == (old(strike_cubes) if place == city else 0) for place in City)

    - id: mutation-events-do-as-printed
      says: >-
        Unless purple is eradicated, a Mutation event brings three cubes to one bottom card, one to each of three, or
        one to every city with two.
      source: {brink-cards: Mutation events}
      see: [mutation.threatens, mutation.spreads, mutation.intensifies]
      rows: [mutation.threatens, mutation.spreads, mutation.intensifies, mutation.too-late]
      changes: [strikes_due, strike_cubes, due, spread_as, mutating]
      holds: >-
        mutating == none
        and [strikes_due, strike_cubes] == old([0, 1] if purple in eradicated or mutating == the_mutation_intensifies
                                               else [1, 3] if mutating == the_mutation_threatens else [3, 1])
        and all(due[city] == old(1 if mutating == the_mutation_intensifies and cubes[city][purple] == 2 else 0)
                for city in City)

    - id: a-mutation-event-joins-no-hand
      says: A Mutation event that is drawn joins no hand, and waits to be carried out.
      source: {on-the-brink: Mutation}
      see: mutation.draw
      rows: mutation.draw
      changes: [mutations_drawn, mutations_pending, mutated, player_deck, draws_left]
      holds: card not in old(mutations_drawn) and mutations_pending == old(mutations_pending) | {card}

    - id: mutations-come-before-epidemics
      says: A Mutation event is drawn and not yet done with only while the draw lasts, so it precedes any epidemic.
      source: {on-the-brink: Mutation}
      see: mutation.begin
      holds: >-
        (mutations_pending == {} and mutating == none) or (stage == drawing and mutates and mutations_pending <= mutations_drawn)

    - id: purple-is-cured-from-a-purple-city
      says: The cards that cure purple include that of a city which has purple.
      source: {on-the-brink: Mutation}
      see: purple.cure
      rows: [purple.cure, role.field-operative.cure]
      holds: colour != purple or any(cubes[city][purple] > 0 for city in cards)

    - id: mutations-end
      says: The cubes of a double infection, a Mutation card, a Mutation event or a strain card are all placed in the end.
      see: [purple.double-infection, mutation.strike, cube.chain-over]
      at: [cubes, medic, chain-end, striking, mutation-event, mutation-order, strain-card]
      decreases:
        [result == playing, len(strain_cards) + len(mutations_pending), mutating != none, strikes_due,
         len(infection_deck), second_colour != none, spread_as != none, -len(outbroken), len(due), -len(supply)]

    # Bookkeeping that play from set-up keeps true
    - id: nothing-new-happens-in-setup
      says: During set-up no role, event or challenge of the expansion has begun.
      helper: true
      provided: setting_up
      holds: >-
        travel_ban == none and not fifth_action and mutations_drawn == {} and not is_resolving and not remote_open
        and entered == none and hospital_city == none and all(cubes_aside[colour] == 0 for colour in Colour)

    - id: nobody-interrupts-the-cards
      says: While cards and cubes are being resolved, no event is under way and nobody has to discard.
      helper: true
      provided: is_resolving
      holds: >-
        played == none and forecast_due == 0 and len(forecast_cards) == 0 and not remote_open and not must_discard
        and entered == none and hospital_city == none

    - id: a-turn-opens-before-its-actions
      says: The ban ends and the Troubleshooter looks before anything else in a turn, and at cards that are there.
      helper: true
      provided: ban_ends or peeks_due > 0 or len(peeked) > 0
      holds: >-
        stage == actions and (not ban_ends or travel_ban == current) and strikes_due == 0 and spread_as == none
        and peeks_due <= len(infection_deck) and peeks_due + len(peeked) <= 4

    - id: actions-are-bounded
      says: The actions left, and all that events could still add, come to nine at most.
      helper: true
      holds: actions_left + borrowed_actions * plays_left(borrowed_time) + (0 if fifth_action else 1) <= 9

    - id: a-vaccine-belongs-to-a-cure
      says: A vaccine is of a cured disease, and its doses are for cubes that are there while its card is played.
      helper: true
      for: {city: City}
      holds: >-
        (vaccine == none or (vaccine in cured and stage == actions))
        and (doses[city] == 0 or (played == rapid_vaccine_deployment and vaccine != none and doses[city] <= cubes[city][vaccine]))

    - id: a-second-colour-belongs-to-a-card
      says: A second colour is owed only for a face-up infection card, and purple only under Mutation.
      helper: true
      holds: >-
        (second_colour == none or stage == infection_placing)
        and (mutates or (second_colour == none and spread_as != purple and strikes_due == 0))
        and (strike_cubes == 1 or strikes_due == 1) and (strikes_due == 0 or shown == none)

    - id: strain-cards-are-counted
      says: Under Virulent Strain, one strain card has been seen for each epidemic drawn.
      helper: true
      provided: virulent
      holds: len(strain_effects) + len(strain_spent) + len(strain_cards) == epidemics_drawn

  definitions:
    - id: is_resolving
      says: Cubes are being placed, or cards drawn or looked at, with no pause for the players.
      is: >-
        len(due) > 0 or spread_as != none or second_colour != none or strikes_due > 0 or mutating != none
        or ban_ends or peeks_due > 0 or len(peeked) > 0
