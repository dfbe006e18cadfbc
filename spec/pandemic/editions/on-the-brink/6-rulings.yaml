# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
# Points that no source settles.
add:
  rulings:
    - id: samples-off-the-board
      question: Do the Field Operative's samples count as cubes on the board?
      says: >-
        Samples are not on the board: they do not prevent eradication or a win without the purple cure, and do
        not count in choosing the strain.
      why: Eradication, the win and the strain all speak of the board, and samples lie on a role card.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.field-operative.sample, disease.eradicate]
      default: off-the-board
      readings:
        off-the-board: Samples do not count as cubes on the board.
        on-the-board: Samples count as cubes on the board until they are returned.
      bears:
        - rows: [disease.eradicate, win.four-cures, strain.name, strain.break-tie]
          when: any(sampled(kind) > 0 for kind in Colour)
      scenarios: [samples-off-the-board, samples-off-the-board-on-the-board]

    - id: samples-swap-once
      question: Can the Field Operative cure with six samples and one card?
      says: >-
        The Field Operative swaps samples for cards only once in a cure, so six samples do not replace four
        cards.
      why: The rulebook is reported to make it exactly three samples for two cards.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.field-operative.cure]
      default: once
      readings:
        once: A cure takes three samples or none.
        twice: A cure can take six samples in place of four cards.
      bears:
        - {refusals: role.field-operative.cure/spent}
        - {rows: role.field-operative.cure, when: spent > samples_per_swap}
      scenarios: [samples-swap-once, samples-swap-once-twice]

    - id: purple-samples
      question: Can the Field Operative take a purple sample?
      says: The Field Operative can take purple cubes as samples.
      why: The card names no colour, and only a challenge of a later expansion forbids it.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.field-operative.sample]
      default: allowed
      readings:
        allowed: Purple cubes can be taken as samples.
        forbidden: Purple cubes cannot be taken as samples.
      bears:
        - {rows: role.field-operative.sample, when: colour == purple}
        - {refusals: role.field-operative.sample/not-purple}
      scenarios: [purple-samples, purple-samples-forbidden]

    - id: sampling-a-cured-disease
      question: Does sampling a cured disease take every cube of it in the city?
      says: A sample is one cube, even of a cured disease.
      why: Taking a sample is an action of its own, and only treating takes every cured cube.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.field-operative.sample]
      default: one-cube
      readings:
        one-cube: A sample of a cured disease is one cube.
        every-cube: A sample of a cured disease is all of the city's cubes of it.
      bears:
        - {rows: role.field-operative.sample, when: 'colour in cured and cubes[here][colour] > 1'}
      scenarios: [sampling-a-cured-disease, sampling-a-cured-disease-every-cube]

    - id: what-is-entering
      question: >-
        Does the Containment Specialist remove cubes where he starts, or where a player takes on the role?
      says: >-
        The Containment Specialist enters a city only by being moved there, the Dispatcher's move to another
        pawn included. Set-up and New Assignment remove nothing.
      why: The card speaks of entering a city, and a pawn that stands still enters none.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.containment-specialist.contain, event.new-assignment]
      default: only-moving
      readings:
        only-moving: Becoming the Containment Specialist removes no cube.
        gaining-the-role: Becoming the Containment Specialist counts as entering the city.
      bears:
        - {rows: event.new-assignment, when: new_role == containment_specialist}
      scenarios: [what-is-entering, what-is-entering-gaining-the-role]

    - id: epidemiologist-timing
      question: How late in her turn can the Epidemiologist take her card?
      says: The Epidemiologist can take her card until her draw begins, even with no action left.
      why: The card says only that it is in her turn. Two public engines keep it to the actions, and so do we.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.epidemiologist.take]
      default: until-the-draw
      readings:
        until-the-draw: The Epidemiologist takes her card before she draws.
        whole-turn: The Epidemiologist may also take her card between two epidemics, or before an infection card.
      bears:
        - {rows: role.epidemiologist.take, when: stage != actions}
        - {refusals: role.epidemiologist.take/in-time}
      scenarios: [epidemiologist-timing, epidemiologist-timing-whole-turn]

    - id: look-under-a-ban
      question: How many cards does the Troubleshooter see under Commercial Travel Ban?
      says: >-
        Under Commercial Travel Ban the Troubleshooter sees one card. A ban that ends as her turn begins ends
        first, and she sees the full rate.
      why: >-
        The Troubleshooter sees as many cards as the infection rate, which the ban makes 1 only until that turn
        begins.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.troubleshooter.look, event.commercial-travel-ban.rate]
      default: ban-ends-first
      readings:
        ban-ends-first: A ban that ends with her turn does not shorten her look.
        look-first: The Troubleshooter sees only one card, even as the ban ends.
      bears:
        - {rows: turn.next, when: 'travel_ban != none and role[next_player] == troubleshooter'}
      scenarios: [look-under-a-ban, look-under-a-ban-look-first]

    - id: no-look-mid-turn
      question: Does a player who becomes the Troubleshooter during their turn look at the infection cards?
      says: A player who becomes the Troubleshooter during a turn has no look until their next one.
      why: The look belongs to the start of a turn, which has passed.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.troubleshooter.look, event.new-assignment]
      bears:
        - {rows: event.new-assignment, when: new_role == troubleshooter and player == current}
      scenarios: [no-look-mid-turn]

    - id: once-a-turn-powers
      question: >-
        Is a once-a-turn power renewed by changing roles, and can the Archivist fetch the same card again?
      says: A once-a-turn power is renewed only by a new turn, and the Archivist may fetch the same card in each.
      why: The cards limit each power by the turn, and by nothing else.
      source: {on-the-brink: Roles}
      standing: ruling
      see: [role.archivist.fetch, role.field-operative.sample, role.epidemiologist.take]
      bears:
        - {rows: event.new-assignment, when: new_role in powers_used}
        - {refusals: role.archivist.fetch/once-a-turn, aside: true}
      scenarios: [once-a-turn-powers]

    - id: who-gains-from-an-event
      question: Who gains from Borrowed Time, Mobile Hospital or Special Orders when another player has the card?
      says: Borrowed Time, Mobile Hospital and Special Orders help the current player, whoever plays them.
      why: Events can be played in anyone's turn, and the 2009 printing of all three names the current player.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.borrowed-time, event.mobile-hospital, event.special-orders]
      default: current-player
      readings:
        current-player: The current player gains, whoever has the card.
        holders-turn-only: These events are played only in the turn of whoever has them.
      bears:
        - rows: [event.borrowed-time, event.mobile-hospital, event.special-orders]
          when: current not in holders(card)
        - {refusals: event.*/own-turn}
      scenarios: [who-gains-from-an-event, who-gains-from-an-event-holders-turn-only]

    - id: borrowed-time-after-the-last-action
      question: Can Borrowed Time be played after the last action, before drawing?
      says: >-
        Borrowed Time can be played after the last action, so long as no card has been drawn. A new Generalist
        gets his extra action then too.
      why: The rulebook is reported to end the actions when drawing begins.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.borrowed-time]
      default: resumes
      readings:
        resumes: Actions can be added until the draw begins.
        too-late: Actions can be added only while one is left.
      bears:
        - {rows: event.borrowed-time, when: stage == before_draw}
        - {refusals: event.borrowed-time/in-time, when: stage == before_draw}
        - rows: event.new-assignment
          when: stage == before_draw and player == current and new_role == generalist
      scenarios: [borrowed-time-after-the-last-action, borrowed-time-after-the-last-action-too-late]

    - id: borrowed-time-after-drawing
      question: Can Borrowed Time be played once drawing has begun?
      says: Borrowed Time must wait for the next turn once the draw has begun.
      why: Borrowed Time could add no action, and an event that can do nothing is not played.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.borrowed-time]
      default: unplayable
      readings:
        unplayable: Borrowed Time cannot be played once it is too late to act.
        no-effect: Borrowed Time can be played too late, to no effect.
      bears:
        - {refusals: event.borrowed-time/in-time}
        - {rows: event.borrowed-time, when: gained == 0}
      scenarios: [borrowed-time-after-drawing, borrowed-time-after-drawing-no-effect]

    - id: ban-part-way
      question: Does Commercial Travel Ban stop an infection step that has begun?
      says: Commercial Travel Ban played between two infection cards lets that step go on to its full count.
      why: The number of cards is settled when the step begins, as one public engine has it.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.commercial-travel-ban, infect.enough]
      default: step-goes-on
      readings:
        step-goes-on: A step that has begun keeps its count of cards.
        stops-it: A step that has had a card ends when the ban is played.
      bears:
        - {rows: event.commercial-travel-ban, when: infections_done > 0}
      scenarios: [ban-part-way, ban-part-way-stops-it]

    - id: ban-and-the-marker
      question: Do epidemics and Rate Effect still work under Commercial Travel Ban?
      says: >-
        Under Commercial Travel Ban an epidemic still moves the rate marker, and Rate Effect can still add a
        second card.
      why: The ban sets the rate for a while, and says nothing of the marker or of cards beyond the rate.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.commercial-travel-ban.rate, epidemic.increase, strain.rate-effect]
      bears:
        - {rows: epidemic.increase, when: travel_ban != none}
        - {rows: infect.resolved, when: travel_ban != none and rate_effect in strain_effects and strain_seen}
      scenarios: [ban-and-the-marker]

    - id: stored-travel-ban
      question: What happens when the Contingency Planner plays a stored Commercial Travel Ban?
      says: A stored Commercial Travel Ban runs its full course, and then leaves the game.
      why: Both cards can be obeyed that way.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.commercial-travel-ban.end]
      bears:
        - {rows: event.commercial-travel-ban, when: 'stored[holder] == card'}
      scenarios: [stored-travel-ban]

    - id: reminders-stay-out
      question: >-
        Can the Contingency Planner take back Mobile Hospital or Special Orders in the turn that it is played?
      says: >-
        The Contingency Planner cannot take Mobile Hospital or Special Orders until the turn in which it was
        played is over.
      why: >-
        A later expansion is reported to keep every event that lasts out of the discard pile as a reminder. A
        position lists these two there all the same.
      source: {on-the-brink: Events}
      standing: ruling
      see: [role.contingency-planner.retrieve]
      bears:
        - {refusals: role.contingency-planner.retrieve/not-in-force}
      scenarios: [reminders-stay-out]

    - id: hospital-and-other-pawns
      question: Does Mobile Hospital work for another pawn that the current player drives?
      says: >-
        Mobile Hospital works only for the current player's own pawn, and not for one driven by the Dispatcher
        or under Special Orders.
      why: The card speaks of the cities that the player drives to.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.mobile-hospital]
      default: own-pawn
      readings:
        own-pawn: The hospital goes with the current player's pawn alone.
        any-pawn: The hospital goes with every pawn that the current player drives.
      bears:
        - {rows: move.drive, when: hospital_open and pawn != current}
      scenarios: [hospital-and-other-pawns, hospital-and-other-pawns-any-pawn]

    - id: hospital-takes-one-cube
      question: Is Mobile Hospital's removal compulsory, and how much does it take?
      says: >-
        Mobile Hospital takes exactly one cube at every drive, on a second visit too, even for the Medic or a
        cured disease. The current player picks its colour.
      why: The card is worded as an order, for one cube, and sets no limit for a city.
      source: {on-the-brink: Events}
      standing: ruling
      see: [hospital.treat, hospital.choose]
      bears:
        - {rows: hospital.choose}
        - {rows: hospital.treat, when: 'colour in cured or role[current] == medic'}
        - {rows: hospital.treat, aside: true}
      scenarios: [hospital-takes-one-cube]

    - id: vaccine-connection
      question: Can Rapid Vaccine Deployment take cubes from two separate pairs of neighbours?
      says: >-
        Rapid Vaccine Deployment can reach two separate groups of cities, so long as each city adjoins another
        that loses a cube.
      why: >-
        That is the letter of the rulebook as it is reported, and two public engines allow it. The card alone
        suggests one group.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.rapid-vaccine-deployment]
      default: each-has-a-neighbour
      readings:
        each-has-a-neighbour: Each city need only adjoin one of the others.
        one-group: The cities must be joined into one group.
      bears:
        - {rows: event.rapid-vaccine-deployment, when: len(cities) >= 4}
        - {refusals: event.rapid-vaccine-deployment/one-group}
      scenarios: [vaccine-connection, vaccine-connection-one-group]

    - id: vaccine-timing
      question: Can Rapid Vaccine Deployment follow a cure made with the last action, and what comes between?
      says: >-
        Rapid Vaccine Deployment can follow any cure that does not end the game, one made with the last action
        too. The Medic clears first, and any other event or action makes it too late.
      why: >-
        The card asks only that it come straight after the cure, and the Medic's clearing is part of that
        moment.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.rapid-vaccine-deployment, vaccine.pass]
      bears:
        - {rows: event.rapid-vaccine-deployment, when: actions_left == 0}
        - {rows: event.rapid-vaccine-deployment, aside: true}
        - {untimely: event.rapid-vaccine-deployment, aside: true}
      scenarios: [vaccine-timing]

    - id: remote-treatment-takes-two
      question: Can Remote Treatment take only one cube?
      says: >-
        Remote Treatment takes two cubes, or one if the board has no other. It cannot be played on an empty
        board.
      why: The card gives a number and not a most.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.remote-treatment, remote.finish]
      default: two-if-possible
      readings:
        two-if-possible: Remote Treatment takes two cubes while the board has them.
        up-to-two: Remote Treatment may stop after one cube.
      bears:
        - {rows: remote.finish, when: remote_taken < remote_cubes}
        - {refusals: [remote.finish/enough, event.remote-treatment/a-cube]}
      scenarios: [remote-treatment-takes-two, remote-treatment-takes-two-up-to-two]

    - id: changing-roles
      question: What becomes of a player's pawn, cards and cubes under New Assignment?
      says: >-
        Under New Assignment the pawn stays, a stored event is discarded, samples return to the supply and the
        old role is free again. The new hand limit and a new Medic's clearing apply at once.
      why: >-
        The card swaps only the role. What lay on the old role card has nowhere else to go, and two public
        engines agree.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.new-assignment]
      bears:
        - rows: event.new-assignment
          when: stored[player] != none or len(samples[player]) > 0 or role[player] == archivist or new_role == medic
        - {rows: event.new-assignment, aside: true}
      scenarios: [changing-roles]

    - id: orders-name-a-pawn
      question: When is the pawn of Special Orders chosen?
      says: The pawn of Special Orders is named when the card is played.
      why: >-
        The pawn's owner has to agree, and one public engine asks at that moment. Holding the card back until
        the first move comes to the same.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.special-orders]
      bears:
        - {rows: event.special-orders, aside: true}
      scenarios: [orders-name-a-pawn]

    - id: orders-and-the-experts-flight
      question: Can the Operations Expert use his own flight on the pawn of Special Orders?
      says: >-
        Under Special Orders the Operations Expert may spend his once-a-turn flight on the other pawn. Nobody
        gains the Dispatcher's move to another pawn.
      why: >-
        The player moves that pawn as he would his own, and the rulebook is reported to allow the Troubleshooter
        her power.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.special-orders.move, role.operations-expert.fly]
      default: allowed
      readings:
        allowed: The flight can carry the other pawn.
        own-pawn-only: The flight carries only the Operations Expert.
      bears:
        - {rows: role.operations-expert.fly, when: pawn != current}
        - {refusals: role.operations-expert.fly/pawn, when: orders != none}
      scenarios: [orders-and-the-experts-flight, orders-and-the-experts-flight-own-pawn-only]

    - id: nothing-to-fetch
      question: >-
        Can Re-examined Research be played, or the Archivist act, with no suitable card in the discard pile?
      says: >-
        Re-examined Research cannot be played, and the Archivist cannot fetch, with no suitable card in the
        player discard pile.
      why: Each names a card to take, and there is none.
      source: {on-the-brink: Events}
      standing: ruling
      see: [event.re-examined-research, role.archivist.fetch]
      bears:
        - {refusals: event.re-examined-research/city, aside: true}
      scenarios: [nothing-to-fetch]

    - id: resilient-before-the-effect
      question: Does Resilient Population come before or after a strain card's immediate effect?
      says: >-
        Resilient Population can be played before a strain card's immediate effect, so it can spare a city from
        Hidden Pocket.
      why: >-
        Both belong between the epidemic's cubes and its shuffle, with no order given. One public engine lets
        the event go first.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [event.resilient-population, strain.hidden-pocket]
      default: event-first
      readings:
        event-first: Resilient Population comes before the effect.
        effect-first: The effect comes before Resilient Population.
      bears:
        - rows: event.resilient-population
          when: stage == before_intensify and (hidden_pocket in strain_cards or hidden_pocket in strain_spent)
      scenarios: [resilient-before-the-effect, resilient-before-the-effect-effect-first]

    - id: hidden-pocket-cubes
      question: Does the epidemic's own city get a cube from Hidden Pocket?
      says: >-
        The epidemic's own card counts for Hidden Pocket, and its city gets one cube, not three. If every cube
        is kept away, the strain is eradicated again at once.
      why: >-
        That card is already in the discard pile, and its three cubes were due while the strain was still
        eradicated.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.hidden-pocket]
      bears:
        - {rows: strain.hidden-pocket}
      scenarios: [hidden-pocket-cubes]

    - id: guards-block-the-strain
      question: >-
        Do the Quarantine Specialist and the Medic keep away the cubes of Hidden Pocket and Uncounted
        Populations?
      says: >-
        The Quarantine Specialist, and the Medic for a cured disease, keep away the cubes of strain cards and of
        Mutation like any others.
      why: The two role cards make no exception.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [cube.blocked, strain.unblocked]
      default: blocked
      readings:
        blocked: Those roles keep the cubes of strain cards away.
        unblocked: The cubes of strain cards are placed whoever is there.
      bears:
        - {rows: cube.blocked, when: shown == none and spread_as == strain}
        - {rows: cube.blocked, when: spreading == purple, aside: true}
      scenarios: [guards-block-the-strain, guards-block-the-strain-unblocked]

    - id: strain-and-the-supply
      question: Can Unacceptable Loss or Uncounted Populations lose the game?
      says: >-
        Emptying the supply by Unacceptable Loss is no loss. Having too few cubes for Uncounted Populations is.
      why: The game is lost only when a cube has to be placed and there is none.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.unacceptable-loss, strain.uncounted-populations, loss.cubes]
      bears:
        - {rows: strain.unacceptable-loss, when: 'supply[strain] <= cubes_lost'}
        - {rows: loss.cubes, when: shown == none and spread_as == strain}
      scenarios: [strain-and-the-supply]

    - id: rate-effect-and-a-blocked-cube
      question: Does a card whose cube is kept away still set off Rate Effect?
      says: >-
        A card of the strain's colour sets off Rate Effect even if a role keeps its cube away. A step has one
        extra card at most, however many such cards it turns up.
      why: >-
        Rate Effect goes by the colour of the cards drawn, not by the cubes placed, and two public engines add
        one card at most.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.rate-effect]
      default: card-counts
      readings:
        card-counts: The card counts, with or without its cube.
        needs-a-cube: A card whose cube is kept away does not count.
      bears:
        - rows: infect.card
          when: rate_effect in strain_effects and colour_of[city] == strain and protected(city, colour_of[city])
      scenarios: [rate-effect-and-a-blocked-cube, rate-effect-and-a-blocked-cube-needs-a-cube]

    - id: rate-effect-when-eradicated
      question: Does Rate Effect add a card once the strain is eradicated?
      says: Rate Effect adds no card while the strain is eradicated.
      why: >-
        The printings differ. The 2009 card and the publisher's current text make this exception, and the
        scanned 2013 card does not.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.rate-effect]
      default: no-extra-card
      readings:
        no-extra-card: An eradicated strain adds no card.
        extra-card: An eradicated strain still adds its card.
      bears:
        - rows: infect.card
          when: rate_effect in strain_effects and colour_of[city] == strain and strain in eradicated
        - {rows: infect.enough, when: rate_effect in strain_effects and strain in eradicated}
      scenarios: [rate-effect-when-eradicated, rate-effect-when-eradicated-extra-card]

    - id: slippery-chains
      question: Under Slippery Slope, does every outbreak of a chain count double?
      says: >-
        Under Slippery Slope every outbreak of the strain in a chain moves the marker two spaces, and passing
        the last space loses the game.
      why: The card speaks of each outbreak of the strain, and a chain is several.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.slippery-slope]
      default: every-outbreak
      readings:
        every-outbreak: Each outbreak of a chain counts two.
        first-only: A chain's first outbreak counts two, and each later one counts one.
      bears:
        - rows: cube.outbreak
          when: slippery_slope in strain_effects and spreading == strain and len(outbroken) > 0
      scenarios: [slippery-chains, slippery-chains-first-only]

    - id: one-treat-frees-a-city
      question: Under Government Interference, how far does one treatment go?
      says: >-
        Under Government Interference one treated cube of the strain frees that city for every pawn for the rest
        of the turn. A city with no cube of the strain holds nobody, however it was emptied.
      why: >-
        The card asks only that a cube have been treated there this turn, and only of a city that has the
        strain.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.government-interference]
      bears:
        - rows: [move.*, role.dispatcher.join, event.airlift]
          when: government_interference in strain_effects and strain != none and at[pawn] in treated[strain]
          aside: true
      scenarios: [one-treat-frees-a-city]

    - id: two-strain-cards
      question: In what order are two strain cards resolved, and where do they go?
      says: >-
        Strain cards that are drawn together are resolved in the order drawn. A resolved one stays on the table, in
        no pile.
      why: No source gives anyone a choice, or a pile that could bring them back.
      source: {on-the-brink: Virulent Strain}
      standing: ruling
      see: [strain.draw]
      bears:
        - {rows: strain.draw, when: len(strain_cards) > 0}
      scenarios: [two-strain-cards]

    - id: double-infection-order
      question: In a double infection, which colour is placed first?
      says: In a double infection the card's own colour is placed first, and then purple.
      why: No source gives an order, and two public engines choose this one.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [purple.double-infection]
      default: own-colour-first
      readings:
        own-colour-first: The card's colour comes before purple.
        purple-first: Purple comes before the card's colour.
      bears:
        - rows: [loss.cubes, loss.outbreaks]
          when: second_colour != none or (shown != none and spread_as != none)
        - {rows: purple.double-infection, aside: true}
      scenarios: [double-infection-order, double-infection-order-purple-first]

    - id: double-infection-chains
      question: Can one infection card give a city an outbreak of each of two colours?
      says: The two colours of a double infection have separate chains, so one city can have an outbreak of each.
      why: >-
        Each cube is reported to be able to cause an outbreak, and the limit of one is there to end a single
        chain.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [purple.double-infection]
      default: apart
      readings:
        apart: Each colour has a chain of its own.
        one-outbreak-a-city: A city that has had its outbreak for the card takes no cube of the second colour.
      bears:
        - {rows: purple.double-infection, when: len(outbroken) > 0}
      scenarios: [double-infection-chains, double-infection-chains-one-outbreak-a-city]

    - id: threatens-an-infected-city
      question: What does The Mutation Threatens do to a city that already has purple?
      says: The Mutation Threatens fills a city that has purple to three cubes, and then it has one outbreak.
      why: That is what an epidemic's three cubes do, and two public engines agree.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [mutation.threatens, mutation.strike]
      bears:
        - {rows: mutation.strike, when: 'strike_cubes > 1 and cubes[city][purple] > 0'}
      scenarios: [threatens-an-infected-city]

    - id: spreads-is-three-chains
      question: Are the three cards of The Mutation Spreads one chain or three?
      says: Each card of The Mutation Spreads has a chain of its own, and no event comes between them.
      why: The limit of one outbreak a city is for each infection card, and no event interrupts a card's effect.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [mutation.spreads, cube.chain-over]
      bears:
        - {rows: cube.chain-over, when: strikes_due > 0 and len(outbroken) > 0}
      scenarios: [spreads-is-three-chains]

    - id: mutation-card-at-the-bottom
      question: What if the bottom infection card is a Mutation card when a city is needed?
      says: >-
        Where the bottom infection card must name a city, Mutation cards are passed over. Any that are known to
        lie below every city card are discarded unused.
      why: No source says. A public engine takes the lowest city card; the discarding is our own choice.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [mutation.at-the-bottom, epidemic.infect, mutation.strike]
      bears:
        - {rows: mutation.at-the-bottom}
        - rows: [epidemic.infect, mutation.strike]
          when: len(bottom(infection_deck) & MutationCard) > 0 and len(bottom(infection_deck)) <= 10
      scenarios: [mutation-card-at-the-bottom, brink-only-mutation-cards-at-the-bottom]

    - id: mutation-events-are-not-events
      question: Can the Contingency Planner store a Mutation event?
      says: Mutation events are not events for the Contingency Planner.
      why: 'Nobody holds or plays them: they happen when they are drawn.'
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [mutation.draw, role.contingency-planner.retrieve]
      bears:
        - {refusals: role.contingency-planner.retrieve/event, when: len(mutations_drawn) > 0, aside: true}
      scenarios: [mutation-events-are-not-events]

    - id: pause-before-the-epidemic
      question: Can an event be played between a Mutation event and the epidemic drawn with it?
      says: Events can be played between a Mutation event and the epidemic drawn with it.
      why: The base game allows it between two epidemics, as one card is finished and the next not begun.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [mutation.pause]
      default: window
      readings:
        window: There is a pause for events before the epidemic.
        no-window: The epidemic follows the Mutation event at once.
      bears:
        - {rows: event.*, when: mutated and stage == before_epidemic}
        - {rows: draw.to-epidemic, when: mutated, aside: true}
      scenarios: [pause-before-the-epidemic, pause-before-the-epidemic-no-window]

    - id: forecast-and-mutation-cards
      question: Does Forecast count a Mutation card among its six?
      says: Forecast treats a Mutation card as any other of its six.
      why: The card speaks of the top of the infection deck, whatever lies there.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [forecast.look]
      bears:
        - {rows: forecast.look, when: city in MutationCard}
      scenarios: [forecast-and-mutation-cards]

    - id: winning-without-purple
      question: Can the players win before purple has ever appeared?
      says: The four usual cures win while no purple is on the board, even if none has ever been there.
      why: >-
        The condition is reported to ask only for an empty board. A Mutation event that is drawn is carried out
        before anything could win.
      source: {on-the-brink: Mutation}
      standing: ruling
      see: [win.four-cures]
      bears:
        - {rows: win.four-cures, when: mutates and purple not in cured, aside: true}
      scenarios: [winning-without-purple]
