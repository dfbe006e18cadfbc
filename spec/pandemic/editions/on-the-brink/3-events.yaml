# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
extend:
  rows:
    - id: move.drive
      do:
        - hospital_city = to if hospital_open and (pawn == current or reading.hospital_and_other_pawns.any_pawn) else none
    - {id: action.cure, do: [vaccine = colour if vaccine_is_held else none]}
    - {id: event.discard, do: &too-late-to-vaccinate [vaccine = none]}
    - {id: role.contingency-planner.box, do: *too-late-to-vaccinate}

replace:
  types:
    - id: Event
      members:
        borrowed-time: {name: Borrowed Time}
        commercial-travel-ban: {name: Commercial Travel Ban, aliases: [travel-ban]}
        mobile-hospital: {name: Mobile Hospital}
        new-assignment: {name: New Assignment}
        rapid-vaccine-deployment: {name: Rapid Vaccine Deployment, aliases: [rvd]}
        re-examined-research: {name: Re-examined Research, aliases: [reexamined-research]}
        remote-treatment: {name: Remote Treatment}
        special-orders: {name: Special Orders}

  definitions:
    - id: after_infection
      says: Infections go on until the step has had its cards.
      is: before_infect if infections_done < cards_to_infect else turn_end

  rows:
    - id: role.contingency-planner.retrieve
      see: reminders-stay-out
      require:
        not-in-force:
          test: not ((event == mobile_hospital and hospital_open) or (event == special_orders and orders != none))
          else: "{event} lies face up until this turn ends"

    - {id: infect.begin, tells: "infection {infections_done + 1} of {cards_to_infect} begins"}

add:
  constants:
    - id: borrowed_actions
      belongs_to: borrowed-time
      says: Borrowed Time is worth {borrowed_actions} actions.
      source: {brink-cards: Borrowed Time}
      standing: printed
      type: 1..2
      value: 2

    - id: vaccine_doses
      belongs_to: rapid-vaccine-deployment
      says: Rapid Vaccine Deployment removes at most {vaccine_doses} cubes.
      source: {brink-cards: Rapid Vaccine Deployment}
      standing: printed
      type: 1..5
      value: 5

    - id: remote_cubes
      belongs_to: remote-treatment
      says: Remote Treatment removes {remote_cubes} cubes.
      source: {brink-cards: Remote Treatment}
      standing: printed
      type: 1..3
      value: 2

  state:
    - {id: travel_ban, type: Player | none, says: The player before whom Commercial Travel Ban lies.}
    - {id: ban_stored, type: bool, says: Whether it was played from the Contingency Planner's card.}
    - {id: ban_waits, type: bool, says: Whether it came too late for this turn's infections.}
    - {id: ban_ends, type: bool, says: Whether its time has just run out.}
    - {id: hospital_open, type: bool, says: Whether Mobile Hospital was played this turn.}
    - {id: hospital_city, type: City | none, says: The city that the hospital has just driven into.}
    - {id: orders, type: Player | none, says: The pawn that Special Orders named this turn.}
    - {id: vaccine, type: Colour | none, says: "The disease just cured, while its vaccine can still be deployed."}
    - {id: doses, type: "bag[City, 3]", says: The cubes that the vaccine has yet to remove.}
    - {id: remote_open, type: bool, says: Whether Remote Treatment is under way.}
    - {id: remote_taken, type: 0..3, says: The cubes that it has removed.}

  definitions:
    - id: may_gain
      says: An event that lasts for a turn helps whoever's turn it is, whoever plays it.
      see: who-gains-from-an-event
      of: {event: Event}
      is: reading.who_gains_from_an_event.current_player or current in holders(event)

    - id: may_still_act
      says: Actions can be added until the draw begins.
      see: borrowed-time-after-the-last-action
      is: stage == actions or (stage == before_draw and reading.borrowed_time_after_the_last_action.resumes)

    - id: cards_to_infect
      says: An infection step has as many cards as the infection rate.
      is: infection_rate

    - id: vaccine_is_held
      says: Somebody can play Rapid Vaccine Deployment.
      is: len(holders(rapid_vaccine_deployment)) > 0

    - id: infected_cities
      says: The cities with a cube.
      is: "{city for city in City if len(cubes[city]) > 0}"

  layers:
    - {id: vaccinating, before: spent-event, when: len(doses) > 0, says: The vaccine removes its cubes.}
    - {id: remote, before: medic, when: remote_open, says: Remote Treatment removes its cubes.}
    - {id: hospital, before: hand-limit, when: hospital_city != none, says: The Mobile Hospital removes a cube.}
    - {id: ban-ending, before: peeking, when: ban_ends, says: Commercial Travel Ban ends.}
    - id: after-cure
      before: actions
      phase: actions
      window: after-cure
      groups: anytime
      when: vaccine != none
      says: A cure has just been discovered.

  rows:
    - id: event.borrowed-time
      belongs_to: borrowed-time
      says: Borrowed Time adds {borrowed_actions} actions to this turn, if its draw has not begun.
      source: {brink-cards: Borrowed Time, on-the-brink: Events}
      standing: corroborated
      see: [who-gains-from-an-event, borrowed-time-after-the-last-action, borrowed-time-after-drawing]
      kind: event
      layer: anytime
      step: borrowed-time
      by: &holder first(holders(card))
      let:
        card: borrowed_time
        gained: borrowed_actions if may_still_act else 0
      require:
        held: &held {test: len(holders(card)) > 0, else: "nobody has {card} to play"}
        in-turn: &in-turn {test: may_interrupt(card), else: the hand over the limit must be cut down first}
        own-turn: &own-turn {test: may_gain(card), else: "{card} is played only in its holder's own turn"}
        in-time:
          test: may_still_act or reading.borrowed_time_after_drawing.no_effect
          else: the actions of this turn are over for good
      do:
        - played = card
        - actions_left += gained
        - stage = actions if gained > 0 else stage
      tells: Borrowed Time gives {current} {gained} more actions

    - id: event.commercial-travel-ban
      belongs_to: commercial-travel-ban
      says: Commercial Travel Ban lies before the current player until their next turn begins.
      source: {brink-cards: Commercial Travel Ban}
      standing: printed
      see: [ban-part-way, ban-and-the-marker, stored-travel-ban]
      kind: event
      layer: anytime
      step: commercial-travel-ban
      by: *holder
      let:
        card: commercial_travel_ban
        holder: *holder
      require: {held: *held, in-turn: *in-turn}
      do:
        - travel_ban = current
        - ban_stored = stored[holder] == card
        - ban_waits = infections_done > 0 and reading.ban_part_way.step_goes_on
        - remove({} if ban_stored else {card}, hand[holder])
        - stored[holder] = none if ban_stored else stored[holder]
        - vaccine = none
      tells: Commercial Travel Ban holds until the next turn of {current}

    - id: event.commercial-travel-ban.end
      belongs_to: commercial-travel-ban
      says: Commercial Travel Ban is put away only when it ends.
      source: {brink-cards: Commercial Travel Ban}
      standing: printed
      see: stored-travel-ban
      kind: forced
      layer: ban-ending
      do:
        - add({} if ban_stored else {commercial_travel_ban}, player_discard)
        - add({commercial_travel_ban} if ban_stored else {}, boxed_cards)
        - travel_ban = none
        - ban_stored = False
        - ban_ends = False
      tells: Commercial Travel Ban ends

    - id: infect.enough
      says: An infection step ends if an event between its cards has left it owing no more.
      source: {on-the-brink: Events}
      standing: ruling
      see: [ban-part-way, rate-effect-when-eradicated]
      kind: forced
      layer: before-infect
      require:
        none-owed: infections_done >= cards_to_infect
      do:
        - stage = turn_end
      tells: no more infection cards are owed

    - id: event.mobile-hospital
      belongs_to: mobile-hospital
      says: For the rest of this turn, Mobile Hospital takes one cube from each city that the player drives into.
      source: {brink-cards: Mobile Hospital}
      standing: printed
      see: [who-gains-from-an-event, hospital-and-other-pawns, hospital-takes-one-cube]
      kind: event
      layer: anytime
      step: mobile-hospital
      by: *holder
      let: {card: mobile_hospital}
      require: {held: *held, in-turn: *in-turn, own-turn: *own-turn}
      do:
        - played = card
        - hospital_open = True
      tells: the Mobile Hospital travels with {current} this turn

    - id: hospital.treat
      belongs_to: mobile-hospital
      says: The hospital's cube goes after the Containment Specialist's, and counts as treated.
      source: {brink-cards: Mobile Hospital, on-the-brink: Events; Virulent Strain}
      standing: corroborated
      see: hospital-takes-one-cube
      kind: forced
      layer: hospital
      choose:
        colour: cubes[hospital_city]
      require:
        one-colour: len(set(cubes[hospital_city])) == 1
      do: &hospital
        - move(colour, cubes[hospital_city], supply)
        - treated[colour] = treated[colour] | {city for city in City if virulent and city == hospital_city}
        - hospital_city = none
      tells: &hospital-tells the Mobile Hospital takes a {colour} cube off {hospital_city}

    - id: hospital.choose
      belongs_to: mobile-hospital
      says: Where the city has several colours, the current player picks the hospital's cube.
      source: {brink-cards: Mobile Hospital}
      standing: ruling
      see: hospital-takes-one-cube
      layer: hospital
      step: hospital {colour}
      by: current
      choose:
        colour: {from: "cubes[hospital_city]", else: "{hospital_city} has no such cube"}
      do: *hospital
      tells: *hospital-tells

    - id: hospital.idle
      belongs_to: mobile-hospital
      says: In a city with no cube, the hospital does nothing.
      source: {brink-cards: Mobile Hospital}
      standing: printed
      kind: forced
      layer: hospital
      require:
        no-cube: len(cubes[hospital_city]) == 0
      do:
        - hospital_city = none
      tells: the Mobile Hospital finds no cube in {hospital_city}

    - id: event.new-assignment
      belongs_to: new-assignment
      says: >-
        New Assignment swaps one player's role for any that is not in use. A current player who becomes, or stops
        being, the Generalist has his extra action this turn.
      source: {brink-cards: New Assignment, on-the-brink: Events}
      standing: corroborated
      see: [changing-roles, what-is-entering, no-look-mid-turn]
      kind: event
      layer: anytime
      step: new-assignment {new_role} player={player}
      by: *holder
      choose:
        player: {from: players, else: "{player} is not in this game"}
        new_role: {from: "Role - {role[other] for other in players}", else: "the role of {new_role} is not free"}
      let:
        card: new_assignment
        gains: player == current and new_role == generalist and not fifth_action and may_still_act
      require: {held: *held, in-turn: *in-turn}
      do:
        - played = card
        - move(samples[player], samples[player], supply)
        - add({event for event in Event if event == stored[player] and event != card}, player_discard)
        - stored[player] = card if stored[player] == card else none
        - role[player] = new_role
        - entered = at[player] if new_role == containment_specialist and reading.what_is_entering.gaining_the_role else none
        - actions_left += 1 if gains else 0
        - fifth_action = fifth_action or gains
        - stage = actions if gains else stage
      tells: "{player} becomes the {new_role}"

    - id: event.rapid-vaccine-deployment
      belongs_to: rapid-vaccine-deployment
      says: >-
        Straight after a cure, Rapid Vaccine Deployment removes 1 to {vaccine_doses} cubes of that disease, from one
        city or from cities that each adjoin another of them.
      source: {brink-cards: Rapid Vaccine Deployment, on-the-brink: Events}
      standing: corroborated
      see: [vaccine-connection, vaccine-timing]
      kind: event
      layer: after-cure
      step: rapid-vaccine-deployment {taken...}
      by: *holder
      choose:
        taken:
          some: "{city: cubes[city][vaccine] for city in City}"
          at_least: 1
          at_most: vaccine_doses
          else: it takes 1 to {vaccine_doses} {vaccine} cubes that are on the board, and names a city for each
      let:
        card: rapid_vaccine_deployment
        cities: set(taken)
      require:
        held: *held
        adjoining:
          test: len(cities) == 1 or all(len(neighbours[city] & cities) > 0 for city in cities)
          else: each of the cities must adjoin another of them
        # Of at most five cities, each with a neighbour among them, a part that is cut off is a pair.
        one-group:
          test: >-
            reading.vaccine_connection.each_has_a_neighbour or len(cities) <= 2
            or not any(len(neighbours[city] & cities) == 1 and len(neighbours[other] & cities) == 1
                       for city in cities for other in neighbours[city] & cities)
          else: the cities must form one connected group
      do:
        - played = card
        - doses = taken
      tells: the {vaccine} vaccine is deployed in {cities}

    - id: vaccine.remove
      belongs_to: rapid-vaccine-deployment
      says: Each dose of the vaccine returns one cube to the supply.
      source: {brink-cards: Rapid Vaccine Deployment}
      standing: printed
      kind: forced
      layer: vaccinating
      choose:
        city: doses
      do:
        - remove(city, doses)
        - move(vaccine, cubes[city], supply)
      tells: "{city} loses a {vaccine} cube"

    - id: vaccine.pass
      belongs_to: rapid-vaccine-deployment
      says: Once play goes on from a cure, it is too late for its vaccine.
      source: {brink-cards: Rapid Vaccine Deployment}
      standing: printed
      kind: pass
      layer: after-cure
      do:
        - vaccine = none
      tells: no vaccine is deployed

    - id: event.re-examined-research
      belongs_to: re-examined-research
      says: Re-examined Research gives any one player a city card from the player discard pile.
      source: {brink-cards: Re-examined Research}
      standing: printed
      see: nothing-to-fetch
      kind: event
      layer: anytime
      step: re-examined-research {city} to={player}
      by: *holder
      choose:
        player: {from: players, else: "{player} is not in this game"}
        city: {from: player_discard & City, else: "the player discard pile has no such city card"}
      let: {card: re_examined_research}
      require: {held: *held, in-turn: *in-turn}
      do:
        - played = card
        - move(city, player_discard, hand[player])
      tells: "{player} takes {city} from the discard pile"

    - id: event.remote-treatment
      belongs_to: remote-treatment
      says: Remote Treatment removes {remote_cubes} cubes from the board, of any colours and from any cities.
      source: {brink-cards: Remote Treatment}
      standing: printed
      see: remote-treatment-takes-two
      kind: event
      layer: anytime
      step: play-remote-treatment
      by: *holder
      let: {card: remote_treatment}
      require:
        held: *held
        in-turn: *in-turn
        a-cube: {test: len(infected_cities) > 0, else: there is no cube on the board}
      do:
        - played = card
        - remote_open = True
      tells: Remote Treatment is played

    - id: remote.remove
      belongs_to: remote-treatment
      says: Each cube of Remote Treatment returns to the supply, and is not counted as treated.
      source: {brink-cards: Remote Treatment, on-the-brink: Virulent Strain}
      standing: corroborated
      layer: remote
      step: remove-cube {city}:{colour}
      choose:
        city: {from: infected_cities, else: "{city} has no cube"}
        colour: {from: "cubes[city]", else: "{city} has no such cube"}
      require:
        one-more: {test: remote_taken < remote_cubes, else: "Remote Treatment removes only {remote_cubes} cubes"}
      do:
        - move(colour, cubes[city], supply)
        - remote_taken += 1
      tells: "{city} loses a {colour} cube"

    - id: remote.finish
      belongs_to: remote-treatment
      says: Remote Treatment is over when it has had its cubes, or the board has none left.
      source: {brink-cards: Remote Treatment}
      standing: ruling
      see: remote-treatment-takes-two
      layer: remote
      step: finish
      require:
        enough:
          test: >-
            remote_taken >= remote_cubes or len(infected_cities) == 0
            or (remote_taken > 0 and reading.remote_treatment_takes_two.up_to_two)
          else: Remote Treatment removes {remote_cubes} cubes while there are any
      do:
        - remote_open = False
        - remote_taken = 0
      tells: Remote Treatment is over

    - id: event.special-orders
      belongs_to: special-orders
      says: Special Orders names one other pawn, which the current player may move for the rest of this turn.
      source: {brink-cards: Special Orders}
      standing: printed
      see: [who-gains-from-an-event, orders-name-a-pawn]
      kind: event
      layer: anytime
      step: special-orders pawn={pawn}
      by: *holder
      choose:
        pawn: {from: "players - {current}", else: the orders are for another player's pawn}
      let: {card: special_orders}
      require: {held: *held, in-turn: *in-turn, own-turn: *own-turn}
      do:
        - played = card
        - orders = pawn
      tells: "{current} may move the pawn of {pawn} this turn"

  exceptions:
    - id: event.commercial-travel-ban.rate
      belongs_to: commercial-travel-ban
      says: Under Commercial Travel Ban the infection rate is 1.
      source: {brink-cards: Commercial Travel Ban}
      standing: printed
      see: ban-and-the-marker
      overrides: infection_rate
      when: travel_ban != none and not ban_waits
      is: 1

    - id: event.special-orders.move
      belongs_to: special-orders
      says: Under Special Orders the current player moves the named pawn like their own, paying from their own hand.
      source: {brink-cards: Special Orders, on-the-brink: Events}
      standing: corroborated
      overrides: movable_pawns
      when: orders != none and role[current] != dispatcher
      is: "{player for player in players if player == current or player == orders}"

  steps:
    - id: step.remote-treatment
      belongs_to: remote-treatment
      says: Remote Treatment is written with a city for each cube, and CITY:COLOUR where the colour matters.
      form: remote-treatment {taken...}
      runs:
        - play-remote-treatment
        - {each: taken, step: "remove-cube {item}"}
        - finish
      complete: not remote_open
      else: Remote Treatment names {remote_cubes} cubes
