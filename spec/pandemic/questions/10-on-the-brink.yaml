# Model-written. Some stand in for questions of the base game that editions/on-the-brink/9-not-inherited.yaml lists.
format: 1
topic: On the Brink
questions:
  - id: brink-what-it-adds
    games: [on-the-brink]
    question: What does On the Brink add to the game?
    verdict: >-
      On the Brink adds six team roles, eight events, a fifth player, a seventh epidemic and three optional
      challenges. The spec has Virulent Strain and Mutation, and not the Bio-Terrorist.
    why: >-
      The 2013 base rules hold wherever the expansion says nothing else. The new roles and events can be used with
      no challenge at all.
    rules: [Challenge, events_per_player]
    check:
      scenarios: [brink-setup-everything, brink-no-challenge-no-challenge-cards]
    asked:
      - what is in the expansion
      - what is new in On the Brink
      - do we have to play with a challenge
      - can we use just the new roles and events

  - id: brink-bio-terrorist
    games: [on-the-brink]
    question: Is the Bio-Terrorist challenge covered?
    verdict: >-
      The Bio-Terrorist challenge is outside the model, so nothing here rules on a game that uses it. Its purple
      disease does not follow all the rules of Mutation's.
    why: >-
      He moves in secret and holds hidden cards, and every position here is open to all. In the other challenges the
      players all win or lose together.
    source: {on-the-brink: Bio-Terrorist}
    standing: corroborated
    check: {outside: The challenge needs hidden information.}
    asked:
      - is the traitor challenge covered
      - can one player play against the others
      - hidden movement challenge
      - do we all win or lose together

  - id: brink-combining-challenges
    games: [on-the-brink]
    question: Which challenges can be played together?
    verdict: >-
      Virulent Strain and Mutation can each be played alone, or both together. The Bio-Terrorist, which the spec
      does not cover, combines with Virulent Strain and never with Mutation.
    why: >-
      With both in play, purple is never the virulent strain. Using one epidemic fewer for a first try is advice,
      and no rule.
    rules: [Challenge, strain.name]
    check:
      scenarios: [brink-setup-everything, brink-purple-is-never-the-strain]
    asked:
      - can we play Mutation and Virulent Strain at the same time
      - can challenges be combined
      - mixing challenges

  - id: brink-setting-up
    games: [on-the-brink]
    question: How is On the Brink set up?
    verdict: >-
      Set up as for the base game, but deal from all thirteen team roles, and shuffle only {events_per_player}
      unseen events for each player in with the city cards. Up to five can play, with four to seven epidemics. Each
      challenge adds steps of its own.
    why: >-
      Virulent Strain swaps the epidemic cards for its own. Mutation adds purple cubes, two cards to the infection
      discard pile, and three to the player deck after the deal.
    rules: [setup.deal, events_per_player, setup.stack-pile]
    check:
      scenarios: [brink-setup-two-players, brink-setup-strain, brink-setup-mutation]
    asked:
      - setup
      - how do we set up the expansion
      - what changes in the set-up

  - id: brink-in-brief
    games: [on-the-brink]
    question: How is the game played, in brief?
    verdict: >-
      The players win together by curing the four diseases; under Mutation purple must also be cured or off the
      board. A turn is up to {actions_per_turn} actions, a draw of {cards_per_draw} cards and the infections, as
      roles, events and challenges modify them. They lose when the outbreak marker reaches {outbreak_limit}, or when
      the cubes or player cards run short.
    why: The whole of the rules is in "pandemic-spec rulebook --game on-the-brink".
    rules: [win.four-cures, loss.outbreaks, loss.cubes, loss.cards]
    check:
      scenarios: [brink-four-cures-win-without-mutation, brink-four-cures-with-purple]
    asked:
      - overview
      - basic rules

  - id: brink-how-many-events
    games: [on-the-brink]
    question: How many event cards go into the player deck?
    verdict: >-
      The player deck gets {events_per_player} events for each player, taken at random and unseen from all thirteen.
      They go in before the hands are dealt, and nobody looks at the rest.
    why: >-
      That is four events for two players, and ten for five. The base game's five are shuffled in with the eight new
      ones, and have no better chance of being used.
    rules: [events_per_player, setup.deal]
    check:
      scenarios: [brink-setup-two-events-a-player, brink-three-players-six-events]
    asked:
      - do we use all the events
      - how many events with four players
      - do we know which events are in the game
      - can we choose the events
      - two events per player

  - id: brink-which-events
    games: [on-the-brink]
    question: Which events are there?
    verdict: >-
      There are thirteen events: the base game's five, and Borrowed Time, Commercial Travel Ban, Mobile Hospital,
      New Assignment, Rapid Vaccine Deployment, Re-examined Research, Remote Treatment and Special Orders. A game
      uses only {events_per_player} for each player.
    why: >-
      The base game's are Airlift, Forecast, Government Grant, One Quiet Night and Resilient Population. The three
      Mutation events are another kind of card.
    rules: [Event, events_per_player]
    check:
      scenarios: [brink-fourth-event-is-the-last]
      holds: len(Event) == 13
    asked:
      - list of events
      - what are the new event cards
      - how many different events exist

  - id: brink-player-count
    games: [on-the-brink]
    question: How many can play, and with how many cards?
    verdict: >-
      On the Brink is for two to five players. Each starts with four cards in a game of two, three in a game of
      three, and two in a game of four or five.
    why: The hand limit is no lower with five players.
    rules: [opening_hand, setup.deal]
    check:
      scenarios: [brink-setup-five-players, brink-five-players-hand-limit]
      holds: >-
        len(Player) == 5 and opening_hand[2] == 4 and opening_hand[3] == 3 and opening_hand[4] == 2 and
        opening_hand[5] == 2
    asked:
      - can five people play
      - starting hand with five players
      - how many cards does each player start with
      - maximum number of players

  - id: brink-difficulty
    games: [on-the-brink]
    question: How many epidemics are there, and what does a seventh do to the rate?
    verdict: >-
      A game uses four, five or six epidemics as in the base game, or seven at the Legendary level. The seventh is
      resolved like the others, and leaves the infection rate at four.
    why: >-
      Seven epidemics need seven piles. Play goes on after the last one, and the end of the rate track loses
      nothing.
    rules: [rate_track, setup.stack-pile]
    check:
      scenarios: [brink-seventh-epidemic, brink-setup-five-players]
      holds: rate_track[6] == 4 and rate_track[7] == 4
    asked:
      - legendary difficulty
      - how many epidemic cards should we use
      - the rate marker is at the end of the track
      - what happens after the last epidemic
      - infection rate after the seventh epidemic

  - id: brink-components
    games: [on-the-brink]
    question: How many cubes, cards and diseases are there?
    verdict: >-
      There are four diseases of {cubes_per_colour} cubes each, and under Mutation a fifth, purple, with
      {purple_cubes} cubes and no cities. The box has thirteen team roles, thirteen events, seven ordinary epidemics
      and eight strain cards, counting the base game's.
    why: >-
      Mutation also has three events for the player deck and two cards for the infection deck. There are still 48
      cities and {station_limit} stations.
    rules: [purple_cubes, cubes_per_colour, Event]
    check:
      scenarios: [brink-setup-mutation]
      holds: len(Role) == 13 and len(Event) == 13 and len(StrainCard) == 8 and purple_cubes == 12
    asked:
      - how many purple cubes are there
      - how many diseases are there
      - components

  - id: brink-two-decks
    games: [on-the-brink]
    question: Which cards are in which deck?
    verdict: >-
      The player deck has city cards, events and epidemics, and the infection deck has a card for each city.
      Mutation adds three Mutation events to the player deck, and two Mutation cards that start in the infection
      discard pile.
    why: >-
      The Mutation events go in after the deal, so nobody starts with one. The Mutation cards reach the infection
      deck with the first epidemic's shuffle.
    rules: [setup.seeded, mutation.draw]
    check:
      scenarios:
        [brink-setup-mutation, brink-mutation-cards-enter-the-deck, brink-no-mutation-card-before-an-epidemic]
    asked:
      - where do the Mutation cards start
      - how do we set up Mutation
      - do the Mutation cards get shuffled into the infection deck
      - can a Mutation event be in a starting hand
      - what is the difference between the two decks

  - id: brink-which-roles
    games: [on-the-brink]
    question: Which roles are there, and how are they dealt?
    verdict: >-
      Each player is dealt a different role at random from thirteen: the base game's seven, and the Archivist,
      Containment Specialist, Epidemiologist, Field Operative, Generalist and Troubleshooter. Only New Assignment
      changes a role.
    why: >-
      Keep the undealt roles at hand for that event. The Bio-Terrorist belongs to his own challenge, which the spec
      does not cover.
    rules: [setup.deal-role, event.new-assignment]
    check:
      scenarios: [brink-setup-new-roles, brink-new-assignment]
    asked:
      - list of roles
      - what are the new roles
      - can old and new roles be mixed
      - do we pick our roles

  - id: brink-looking
    games: [on-the-brink]
    question: Which cards may we look at?
    verdict: >-
      Anyone may look through either discard pile. Nobody may look at the events or strain cards left in the box,
      and only Forecast and the Troubleshooter show cards of a face-down deck.
    why: The team is not meant to know which events or strain cards are in the game.
    rules: [role.troubleshooter.look, events_per_player, strain.draw]
    check:
      scenarios: [brink-troubleshooter-looks]
    asked:
      - may we look through the discard piles
      - can we check which strain cards were left out
      - can we look at the unused events

  - id: brink-game-length
    games: [on-the-brink]
    question: How many turns can a game last?
    verdict: >-
      A game has cards for 25 to 30 turns, by its players, epidemics and challenges, counting a last turn that has
      actions and no draw.
    why: >-
      After the deal the deck has 44 cards with two players, 45 with three and 48 with four or five. Add the
      epidemics, and three for Mutation; every turn takes two.
    rules: [loss.cards, events_per_player, opening_hand]
    check:
      scenarios: [brink-setup-two-players, brink-setup-everything]
      holds: >-
        (len(City) + 2 * (events_per_player - opening_hand[2]) + 4) // cards_per_draw + 1 == 25 and (len(City) + 5 *
        (events_per_player - opening_hand[5]) + 3 + 7) // cards_per_draw + 1 == 30
    asked:
      - how long is the game
      - how many cards are in the player deck
      - how big are the piles

  - id: brink-epidemic-odds
    games: [on-the-brink]
    question: What is the chance of an epidemic in my next draw?
    verdict: >-
      The chance of an epidemic in the next draw is two in the number of cards left in the top pile, if that pile's
      epidemic is still to come and it has two cards or more.
    why: >-
      On the first turn of a two-player game with five epidemics the top pile has ten cards, so it is 1 in 5. Under
      Mutation that pile has eleven.
    rules: [setup.stack-pile, draw.epidemic]
    standing: corroborated
    check:
      odds:
        - {ask: "phase=draw player_deck=10,10,10,10,9", of: epidemics_drawn >= 1, is: 1/5}
    asked:
      - odds of an epidemic
      - how likely is an epidemic this turn

  - id: brink-hand-limit
    games: [on-the-brink]
    question: What is the hand limit?
    verdict: >-
      The hand limit is {hand_limit} cards, events included, and eight for the Archivist alone. It applies at once
      and on anyone's turn, except that both cards of a draw, and any epidemic among them, come first.
    why: It is the same with five players. The Archivist's extra place helps nobody else.
    rules: [hand.discard, role.archivist.hand]
    check:
      scenarios:
        [brink-archivist-holds-eight, brink-archivist-discards-the-ninth, brink-archivist-limit-is-his-own,
         brink-five-players-hand-limit, faq-no-action-over-the-limit, faq-discard-after-both]
    asked:
      - hand limit
      - how many cards can the Archivist hold
      - do events count towards the hand limit
      - when does the hand limit apply
      - do I discard after each card or after both

  - id: brink-over-the-limit
    games: [on-the-brink]
    question: What do I do with a card over my hand limit?
    verdict: >-
      A player over their hand limit, which is {hand_limit} or the Archivist's eight, at once discards cards of
      their choice or plays events. The extra card cannot be given away or spent on a flight, a station or a cure
      instead.
    why: >-
      A player with a full hand may still be given a card, and may discard that very one. Discarding costs no
      action.
    rules: [hand.discard, role.archivist.hand]
    check:
      scenarios:
        [brink-epidemiologist-hand-limit, brink-research-and-the-hand-limit, brink-new-event-instead-of-a-discard,
         faq-no-action-over-the-limit, faq-discard-after-both, faq-discarding-an-event]
    asked:
      - can I cure before I discard
      - can I give a card to a player with a full hand
      - which card do I discard
      - can I trade instead of discarding

  - id: brink-archivist-fetch
    games: [on-the-brink]
    question: Which card can the Archivist take from the discard pile?
    verdict: >-
      The Archivist, once a turn and for an action, takes the card of the city he stands in from the player discard
      pile. He cannot take any other card.
    why: >-
      It does not matter who discarded it, so he can fly to a city and take back the card that paid for the flight.
    rules: [role.archivist.fetch]
    see: [once-a-turn-powers]
    check:
      scenarios:
        [brink-archivist-fetches, brink-archivist-only-his-city, brink-archivist-once-a-turn,
         brink-archivist-takes-back-a-flight]
    asked:
      - can the Archivist take back the card he just flew with
      - can the Archivist fetch twice in a turn
      - can the Archivist take an event
      - does the Archivist's power cost an action
      - how does the Archivist work

  - id: brink-feeding-the-archivist
    games: [on-the-brink]
    question: Can I discard a card so that the Archivist can pick it up?
    verdict: >-
      Nobody may discard at will for the Archivist to fetch. A city card reaches the discard pile only by paying for
      an action, or from a hand over the limit.
    why: A card that got there in either way can be fetched like any other.
    rules: [role.archivist.fetch, hand.discard]
    standing: single-source
    check:
      scenarios: [brink-no-discard-to-feed-the-archivist]
    asked:
      - can we throw a card away for the Archivist
      - passing cards to the Archivist through the discard pile

  - id: brink-getting-cards-back
    games: [on-the-brink]
    question: Can a discarded city card be got back?
    verdict: >-
      A spent or discarded city card goes on the player discard pile, and only the Archivist and Re-examined
      Research can bring it back. He takes his own city's card; the event gives any city card to any one player.
    why: >-
      The player who gets a card by the event need not be anywhere in particular, and obeys the hand limit at once.
    rules: [role.archivist.fetch, event.re-examined-research]
    check:
      scenarios:
        [brink-archivist-fetches, brink-re-examined-research, brink-research-and-the-hand-limit,
         faq-hopeless-game-goes-on]
    asked:
      - where does a city card go when I use it
      - can a discarded card come back
      - are discards gone for good
      - can Re-examined Research give the card to another player
      - can Re-examined Research take an event
      - how does Re-examined Research work

  - id: brink-containment
    games: [on-the-brink]
    question: What does the Containment Specialist remove?
    verdict: >-
      When the Containment Specialist enters a city, each colour with two or more cubes there loses one. It costs no
      action and is not optional, and a colour with a single cube keeps it.
    why: >-
      Colours are counted apart, so one blue and one yellow cube both stay. Cubes that arrive while he stands there
      stay too.
    rules: [role.containment-specialist.contain]
    see: [what-is-entering]
    check:
      scenarios:
        [brink-containment-on-entering, brink-containment-every-colour, brink-containment-leaves-a-single-cube,
         brink-containment-not-while-standing]
    asked:
      - does the Containment Specialist remove a cube of each colour
      - Containment Specialist with two cubes of different colours
      - does the Containment Specialist work when just passing through
      - can the Containment Specialist remove the last cube

  - id: brink-containment-moved
    games: [on-the-brink]
    question: Does the Containment Specialist's power work when somebody else moves him?
    verdict: >-
      The Containment Specialist removes his cubes however he enters a city, and on anyone's turn: by his own drive
      or flight, or by the Dispatcher, Airlift or Special Orders.
    why: The power is set off by entering, and is no action.
    rules: [role.containment-specialist.contain]
    check:
      scenarios:
        [brink-containment-by-any-flight, brink-containment-by-dispatcher, brink-containment-by-airlift,
         brink-containment-by-special-orders]
    asked:
      - Dispatcher moves the Containment Specialist
      - does Airlift trigger the Containment Specialist
      - does the Containment Specialist remove a cube when flying

  - id: brink-epidemiologist
    games: [on-the-brink]
    question: How does the Epidemiologist take a card?
    verdict: >-
      The Epidemiologist, once in her own turn and for no action, takes any city card from a willing player in her city.
      The power never gives a card, and never works on another player's turn.
    why: The card need not match the city. In the 2009 printing it cost an action; the spec follows that of 2013.
    rules: [role.epidemiologist.take]
    see: [epidemiologist-timing]
    check:
      scenarios:
        [brink-epidemiologist-takes-any-card, brink-epidemiologist-once-a-turn, brink-epidemiologist-own-turn,
         brink-epidemiologist-does-not-give]
    asked:
      - does the Epidemiologist's power cost an action
      - can the Epidemiologist give any card
      - can the Epidemiologist take a card on another player's turn
      - can the Epidemiologist take two cards
      - can the Epidemiologist take an event

  - id: brink-sharing
    games: [on-the-brink]
    question: When can a card pass between players?
    verdict: >-
      To share a card, both pawns must be in one city, the card must be that city's, and the current player pays an
      action for it. The Researcher may part with any city card, and once in her turn the Epidemiologist takes any
      city card for no action.
    why: >-
      Both of those roles still have to be in the other player's city. A card goes one way, and nothing is owed in
      return.
    rules: [action.give, action.take, role.researcher.give, role.epidemiologist.take]
    check:
      scenarios:
        [brink-epidemiologist-and-researcher, brink-epidemiologist-same-city, faq-no-sharing-at-a-distance,
         faq-take-from-the-researcher]
    asked:
      - can we pass a card when we are in different cities
      - how many cards can be shared for one action
      - share knowledge
      - Epidemiologist and Researcher together

  - id: brink-samples
    games: [on-the-brink]
    question: How does the Field Operative collect samples?
    verdict: >-
      The Field Operative, once a turn and for an action, moves one cube from his city to his role card. He keeps
      samples from turn to turn, and no limit is stated on their number or colours.
    why: He may still treat as often as he likes, but treated cubes go to the supply.
    rules: [role.field-operative.sample]
    see: [samples-off-the-board, purple-samples, sampling-a-cured-disease]
    standing: derived
    check:
      scenarios: [brink-operative-takes-a-sample, brink-operative-once-a-turn, brink-operative-keeps-other-samples]
    asked:
      - can the Field Operative take two samples in a turn
      - how many cubes can the Field Operative hold
      - can the Field Operative hold different colours
      - do treated cubes go on the Field Operative's card

  - id: brink-cure-with-samples
    games: [on-the-brink]
    question: What does the Field Operative pay for a cure?
    verdict: >-
      The Field Operative may pay {samples_per_swap} samples of the cure's colour in place of exactly
      {cards_per_swap} cards, so an ordinary cure is three cards and three samples. Fewer samples replace nothing.
    why: >-
      He still needs a research station and an action, and the samples go to the supply. He can also cure with cards
      alone.
    rules: [role.field-operative.cure]
    see: [samples-swap-once]
    standing: corroborated
    check:
      scenarios:
        [brink-operative-cures, brink-operative-needs-three-samples, brink-operative-samples-must-match,
         brink-operative-needs-a-station, brink-operative-cures-with-five-cards]
    asked:
      - Field Operative cure
      - can the Field Operative use two cubes for one card
      - do the samples have to match the colour
      - does the Field Operative need a research station

  - id: brink-samples-and-the-supply
    games: [on-the-brink]
    question: Can the Field Operative's samples make us run out of cubes?
    verdict: >-
      Samples are not in the supply, so the game can be lost for want of a cube that the Field Operative holds. He
      may return samples, for no action, whenever an event could be played, but not once the fatal card is drawn.
    why: He can do so on anyone's turn, and between two infection cards.
    rules: [role.field-operative.return, loss.cubes]
    check:
      scenarios:
        [brink-samples-are-out-of-the-supply, brink-operative-returns-a-sample,
         brink-no-sample-returned-in-an-epidemic]
    asked:
      - can the Field Operative put cubes back in the supply
      - can the Field Operative discard samples
      - we ran out of cubes but the Field Operative has some

  - id: brink-generalist
    games: [on-the-brink]
    question: How many actions does a turn have?
    verdict: >-
      A turn has up to {actions_per_turn} actions, and the Generalist's has up to five. Borrowed Time adds
      {borrowed_actions} to either.
    why: >-
      Any action may be repeated, except that the Archivist's fetch, the Field Operative's sample and the Operations
      Expert's flight are each once a turn.
    rules: [role.generalist.act, event.borrowed-time, actions_per_turn]
    check:
      scenarios: [brink-generalist-five-actions, brink-after-the-generalist, brink-borrowed-time-generalist]
    asked:
      - how many actions does the Generalist get
      - Generalist with Borrowed Time
      - may I repeat an action
      - what does the Generalist do

  - id: brink-troubleshooter-look
    games: [on-the-brink]
    question: What does the Troubleshooter see at the start of her turn?
    verdict: >-
      The Troubleshooter, as her turn opens, looks at the top infection cards, as many as the infection rate, and
      leaves their order as it was. It costs no action.
    why: Rate Effect adds no card to her look. An epidemic in her draw puts other cards on top of those that she saw.
    rules: [role.troubleshooter.look, role.troubleshooter.put-back]
    see: [look-under-a-ban]
    check:
      scenarios:
        [brink-troubleshooter-looks, brink-troubleshooter-looks-at-three, brink-troubleshooter-and-rate-effect]
    asked:
      - can the Troubleshooter rearrange the infection cards
      - how many cards does the Troubleshooter look at
      - does Rate Effect let the Troubleshooter see an extra card

  - id: brink-troubleshooter-flights
    games: [on-the-brink]
    question: Which flights does the Troubleshooter get without discarding?
    verdict: >-
      The Troubleshooter keeps the card of a direct flight that she pays for, though it still takes an action and
      she must hold the card. Her charter flights cost the card as usual.
    why: >-
      She keeps it too when she flies another pawn under Special Orders. Another player who flies her pawn pays in
      the ordinary way.
    rules: [role.troubleshooter.fly, move.charter-flight]
    standing: corroborated
    check:
      scenarios:
        [brink-troubleshooter-keeps-the-card, brink-troubleshooter-pays-for-a-charter,
         brink-troubleshooter-under-orders, brink-dispatcher-pays-for-the-troubleshooter]
    asked:
      - does the Troubleshooter discard for a charter flight
      - can the Troubleshooter use the same card twice
      - does the Dispatcher keep the card when flying the Troubleshooter
      - Troubleshooter direct flight

  - id: brink-what-powers-cost
    games: [on-the-brink]
    question: Does using a role's power cost an action?
    verdict: >-
      The Archivist's fetch and the Field Operative's sample cost an action, as does any power that moves, builds,
      treats, shares, cures or stores an event. The Epidemiologist's card, the Troubleshooter's look, the
      Containment Specialist's removal, the Medic's clearing and blocking, and the Quarantine Specialist's
      protection are free.
    why: >-
      A power belongs to its player, and cannot be borrowed by standing in the same city. The one that another
      player can call on is the Researcher's.
    rules:
      [role.archivist.fetch, role.field-operative.sample, role.epidemiologist.take,
       role.containment-specialist.contain, role.troubleshooter.look]
    check:
      scenarios:
        [brink-archivist-fetches, brink-epidemiologist-takes-any-card, brink-containment-on-entering,
         brink-only-the-archivist-fetches, brink-only-the-operative-samples, faq-no-pooling]
    asked:
      - which abilities are free
      - are role abilities shared
      - can I use another player's power

  - id: brink-event-timing
    games: [on-the-brink]
    question: When can events be played?
    verdict: >-
      Events cost no action, and fit on anyone's turn except between drawing a card and resolving it. Resilient
      Population also fits before an epidemic's shuffle. Rapid Vaccine Deployment fits only straight after a cure,
      and Borrowed Time gives nothing once the draw has begun.
    why: >-
      Any other event that you have just drawn can be played before this turn's infections, once any epidemic drawn
      with it is over.
    rules: [event.discard, event.rapid-vaccine-deployment, event.borrowed-time, event.resilient-population]
    see: [who-gains-from-an-event, borrowed-time-after-drawing]
    check:
      scenarios:
        [brink-no-new-event-inside-an-epidemic, brink-remote-treatment-between-infections,
         brink-vaccine-needs-a-cure, faq-quiet-night-just-drawn]
    asked:
      - can events be played at any time
      - can I play an event that I have just drawn
      - do the new events cost an action

  - id: brink-borrowed-time-just-drawn
    games: [on-the-brink]
    question: I have just drawn Borrowed Time. Can I take two more actions?
    verdict: >-
      Borrowed Time gives no actions in the turn that it is drawn, because the actions end when drawing begins.
      Played during a later turn's actions, it adds {borrowed_actions} to that turn.
    why: The extra actions are not saved for another turn.
    rules: [event.borrowed-time]
    see: [borrowed-time-after-the-last-action, who-gains-from-an-event]
    standing: corroborated
    check:
      scenarios: [borrowed-time-after-drawing, brink-borrowed-time, brink-borrowed-time-one-turn]
    asked:
      - can I go back to my actions with Borrowed Time
      - can Borrowed Time be used right after drawing it
      - what does Borrowed Time do

  - id: brink-travel-ban
    games: [on-the-brink]
    question: How long does Commercial Travel Ban last?
    verdict: >-
      Commercial Travel Ban makes the infection rate 1 until the next turn of the player in whose turn it was played
      begins. Played before that turn's infections, it covers one infection step for each player.
    why: >-
      It is timed by whose turn it is, and not by who held the card. It does not restrict flights or any other move.
    rules: [event.commercial-travel-ban, event.commercial-travel-ban.rate]
    see: [ban-part-way, ban-and-the-marker]
    check:
      scenarios: [brink-travel-ban, brink-travel-ban-lasts-a-round, brink-travel-ban-lies-before-the-current-player]
    asked:
      - does the travel ban last a whole round
      - when does Commercial Travel Ban end
      - can we still fly under Commercial Travel Ban
      - what does Commercial Travel Ban do

  - id: brink-planner
    games: [on-the-brink]
    question: Which events can the Contingency Planner fetch?
    verdict: >-
      The Contingency Planner, for an action and in any city, can fetch any event in the player discard pile, new or
      old. Commercial Travel Ban is not in that pile until it ends, so he cannot fetch it while it is in force.
    why: >-
      A card that lies face up as a reminder has not been discarded yet. We rule the same for Mobile Hospital and
      Special Orders in the turn that they are played.
    rules: [role.contingency-planner.retrieve, event.commercial-travel-ban]
    see: [reminders-stay-out, stored-travel-ban, mutation-events-are-not-events]
    standing: corroborated
    check:
      scenarios:
        [brink-borrowed-time-twice, brink-travel-ban-cannot-be-fetched, brink-travel-ban-fetched-once-over,
         faq-discarding-an-event]
    asked:
      - can the Contingency Planner take Commercial Travel Ban while it is active
      - can the Contingency Planner reuse the new events

  - id: brink-mobile-hospital
    games: [on-the-brink]
    question: Which moves does Mobile Hospital work with?
    verdict: >-
      Mobile Hospital, for the rest of the turn, takes one cube from each city that the player enters by a drive or
      ferry. Flights, Airlift and the city where the pawn already stands give nothing.
    why: >-
      For the Containment Specialist, his own removal comes first and the hospital's second, so a city with two
      cubes is left with none.
    rules: [event.mobile-hospital, hospital.treat]
    see: [hospital-takes-one-cube, hospital-and-other-pawns]
    check:
      scenarios:
        [brink-mobile-hospital, brink-hospital-not-by-air, brink-hospital-not-backwards,
         brink-hospital-after-containment]
    asked:
      - does Mobile Hospital work with flights
      - Mobile Hospital and the Containment Specialist
      - does Mobile Hospital remove a cube from the starting city
      - what does Mobile Hospital do

  - id: brink-new-assignment
    games: [on-the-brink]
    question: Who can change role with New Assignment, and to what?
    verdict: >-
      New Assignment lets any one player trade their role for any role that is not in use. A current player who
      changes to or from the Generalist has up to five actions in that turn.
    why: The player need not be the one who held the card, and the new role is chosen, not drawn.
    rules: [event.new-assignment]
    see: [changing-roles]
    check:
      scenarios:
        [brink-new-assignment, brink-new-assignment-unused-roles-only, brink-becoming-the-generalist,
         brink-leaving-the-generalist]
    asked:
      - can two players swap roles with New Assignment
      - is the new role random
      - how many actions if I become the Generalist mid-turn
      - can New Assignment be played on another player

  - id: brink-vaccine
    games: [on-the-brink]
    question: Which cubes can Rapid Vaccine Deployment remove?
    verdict: >-
      Straight after a cure, Rapid Vaccine Deployment removes one to {vaccine_doses} cubes of the disease just
      cured. They come from one city, or from cities that each lose a cube and each adjoin another of them.
    why: A city that loses no cube cannot serve as a link. No pawn need be near, and any player may hold the card.
    rules: [event.rapid-vaccine-deployment]
    see: [vaccine-connection, vaccine-timing]
    check:
      scenarios:
        [brink-vaccine, brink-vaccine-needs-neighbours, brink-vaccine-only-the-cured-colour,
         brink-vaccine-needs-a-cure, brink-vaccine-from-another-hand]
    asked:
      - what does connected cities mean on Rapid Vaccine Deployment
      - can Rapid Vaccine Deployment skip an empty city
      - can Rapid Vaccine Deployment be played for a disease cured earlier
      - does the curing player have to hold Rapid Vaccine Deployment

  - id: brink-remote-treatment
    games: [on-the-brink]
    question: Can cubes be removed from a city that I am not in?
    verdict: >-
      The treat action works only in your own city, but Remote Treatment removes {remote_cubes} cubes from anywhere,
      of the same or different cities and colours. Rapid Vaccine Deployment also works at a distance, straight after
      a cure.
    why: >-
      The 2013 Remote Treatment can be played between two infection cards. The 2009 printing had to come before the
      infections.
    rules: [event.remote-treatment, event.rapid-vaccine-deployment, action.treat]
    see: [remote-treatment-takes-two]
    check:
      scenarios:
        [brink-remote-treatment, brink-remote-treatment-one-city, brink-remote-treatment-between-infections,
         faq-treating-from-afar]
    asked:
      - do the Remote Treatment cubes have to be in the same city
      - can Remote Treatment take different colours
      - can Remote Treatment be played during the infection step
      - can I treat from afar

  - id: brink-events-before-losing
    games: [on-the-brink]
    question: Can an event save us from losing?
    verdict: >-
      An event can avert a loss only if it is played before that loss happens, and never once the fatal card is
      drawn. Remote Treatment can refill the supply in time, but no event skips the draw or lowers the outbreak
      marker.
    why: Borrowed Time adds actions to a last turn, and no turn to the game.
    rules: [event.remote-treatment, loss.cubes, loss.cards]
    check:
      scenarios:
        [brink-no-new-event-inside-an-epidemic, brink-remote-treatment-between-infections,
         faq-quiet-night-just-drawn]
    asked:
      - can Remote Treatment stop an outbreak after the card is flipped
      - can we play Remote Treatment when the cubes run out

  - id: brink-special-orders
    games: [on-the-brink]
    question: Who can move another player's pawn?
    verdict: >-
      Another player's pawn is moved only by the Dispatcher, Airlift or Special Orders, with its owner's consent.
      Under Special Orders the current player moves one other pawn for that turn, paying with their own actions and
      cards.
    why: >-
      Special Orders only moves the pawn, and cannot make it treat or build. A Medic or Containment Specialist who
      is moved still removes cubes.
    rules: [event.special-orders.move, role.dispatcher.any-pawn, event.airlift]
    see: [orders-name-a-pawn, orders-and-the-experts-flight]
    check:
      scenarios:
        [brink-special-orders, brink-orders-paid-from-his-own-hand, brink-orders-only-move,
         brink-orders-move-the-medic]
    asked:
      - whose cards pay under Special Orders
      - can Special Orders make the other pawn treat
      - can I still move myself with Special Orders
      - can I take another pawn along with me
      - what does Special Orders do

  - id: brink-strain-set-up
    games: [on-the-brink]
    question: How is Virulent Strain set up?
    verdict: >-
      Virulent Strain leaves out every ordinary epidemic, and uses as many of the eight strain cards as the
      difficulty asks, drawn at random and unseen. Each is a whole epidemic with one effect added.
    why: Nobody looks at the cards left over. Winning and losing are as without the challenge.
    rules: [strain.draw]
    check:
      scenarios:
        [brink-setup-strain, brink-strain-is-the-commonest-colour, brink-strain-card-raises-the-rate,
         brink-four-cures-win-under-a-strain]
    asked:
      - do we mix normal epidemics with Virulent Strain epidemics
      - how many Virulent Strain cards do we use
      - do we still do the normal epidemic steps with a strain card

  - id: brink-which-strain
    games: [on-the-brink]
    question: Which disease is the virulent strain?
    verdict: >-
      The virulent strain is the disease with most cubes on the board once the first epidemic has placed its cubes,
      and it never changes. A tie is settled at random, and purple is never counted.
    why: >-
      It need not be the colour of that epidemic's city. The effects of all the strain cards touch this disease
      alone.
    rules: [strain.name, strain.break-tie]
    check:
      scenarios:
        [brink-strain-is-the-commonest-colour, brink-strain-counts-the-epidemics-cubes, brink-strain-tie,
         brink-strain-is-settled-once, brink-purple-is-never-the-strain]
    asked:
      - how is the virulent strain chosen
      - does the virulent strain change with each epidemic
      - tie for the virulent strain
      - can purple be the virulent strain
      - do the epidemic's three cubes count for choosing the strain

  - id: brink-strain-cards-last
    games: [on-the-brink]
    question: How long does a strain card's effect last?
    verdict: >-
      An immediate strain effect happens once, between its epidemic's cubes and its shuffle. A continuing one lasts
      for the rest of the game, along with all the others drawn. No epidemic card is ever drawn again.
    why: >-
      Hidden Pocket, Unacceptable Loss and Uncounted Populations are immediate, and the other five continue. The
      first epidemic's card has its effect like the rest.
    rules: [strain.lasting, strain.unacceptable-loss]
    standing: corroborated
    check:
      scenarios: [brink-effects-add-up, brink-unacceptable-loss, brink-strain-is-settled-once]
    asked:
      - do continuing effects stack
      - does a new strain card replace the old one
      - does the first Virulent Strain card have an effect
      - where does an epidemic card go once it is resolved

  - id: brink-chronic-effect
    games: [on-the-brink]
    question: When does Chronic Effect place two cubes?
    verdict: >-
      Chronic Effect places two cubes only when the infection step turns up a city of the strain's colour that has
      no cube of the strain. Epidemics and outbreaks place what they always do.
    why: Cubes of other colours in the city make no difference.
    rules: [strain.chronic-effect]
    check:
      scenarios:
        [brink-chronic-effect, brink-chronic-effect-other-colours, brink-chronic-effect-not-in-outbreaks,
         brink-chronic-effect-not-in-epidemics]
    asked:
      - does Chronic Effect apply to outbreaks
      - Chronic Effect on a city with cubes of another colour
      - what does Chronic Effect do

  - id: brink-cards-for-a-cure
    games: [on-the-brink]
    question: How many cards does a cure take?
    verdict: >-
      A cure takes {cure_size} city cards of its colour from one hand: four for the Scientist, or three and three
      samples for the Field Operative. Under Complex Molecular Structure each of them needs one card more to cure
      the strain. Purple takes cards of any colours, with one of a city that has purple.
    why: >-
      It is always an action at a research station, and cards cannot be pooled. A strain that was cured before
      Complex Molecular Structure came stays cured.
    rules:
      [action.cure, role.scientist.cure, role.field-operative.cure, strain.complex-molecular-structure, purple.cure]
    check:
      scenarios:
        [brink-complex-structure, brink-complex-structure-scientist, brink-complex-structure-operative,
         brink-complex-structure-after-the-cure, brink-purple-cure, faq-no-pooling]
    asked:
      - how many cards does the Scientist need with Complex Molecular Structure
      - Field Operative and Complex Molecular Structure
      - does Complex Molecular Structure undo a cure
      - can we pool cards for a cure
      - what does the Scientist need for a cure

  - id: brink-interference
    games: [on-the-brink]
    question: Can cubes stop a pawn from leaving a city?
    verdict: >-
      Cubes hinder a pawn only under Government Interference. No pawn can then leave a city that has cubes of the
      strain until one has been treated there in the same turn, even by a flight, the Dispatcher, Airlift or Special
      Orders.
    why: >-
      Entering is free, and one treated cube is enough. Otherwise cubes, outbreaks and other pawns never harm or
      hold a pawn.
    rules: [strain.government-interference]
    see: [one-treat-frees-a-city]
    check:
      scenarios:
        [brink-interference, brink-interference-stops-flights, brink-interference-turn-by-turn,
         brink-interference-and-airlift, brink-interference-and-the-dispatcher, faq-pawns-are-unharmed]
    asked:
      - does Airlift get round Government Interference
      - can the Dispatcher move a pawn out under Government Interference
      - do I have to treat every cube before leaving
      - does treating last turn count for Government Interference
      - do cubes hinder my pawn

  - id: brink-interference-treating
    games: [on-the-brink]
    question: What counts as treating for Government Interference?
    verdict: >-
      Government Interference is met by the treat action and by Mobile Hospital. It is not met by the Containment
      Specialist's removal, a Field Operative's sample, Remote Treatment or Rapid Vaccine Deployment.
    why: >-
      Only a city that still has a cube of the strain holds a pawn. One source lists those four, and a second gives
      the principle.
    rules: [strain.government-interference, hospital.treat]
    see: [one-treat-frees-a-city]
    check:
      scenarios:
        [brink-interference-and-containment, brink-interference-and-a-sample,
         brink-interference-and-remote-treatment, brink-interference-and-the-vaccine,
         brink-interference-and-the-hospital]
    asked:
      - does the Containment Specialist satisfy Government Interference
      - does taking a sample count as treating
      - does Mobile Hospital count for Government Interference

  - id: brink-rate-effect
    games: [on-the-brink]
    question: What sets off Rate Effect?
    verdict: >-
      Rate Effect draws beyond the infection rate when one of the infection step's own cards is of the strain's
      colour. The bottom card for an epidemic or a Mutation card does not set it off.
    why: >-
      It goes by the colour of the card, and not by the cubes in that city. For an eradicated strain the printings
      differ, and that is a ruling.
    rules: [strain.rate-effect]
    see: [rate-effect-when-eradicated, rate-effect-and-a-blocked-cube]
    standing: corroborated
    check:
      scenarios:
        [brink-rate-effect, brink-rate-effect-no-strain-card, brink-rate-effect-not-a-mutations-card,
         brink-rate-effect-not-the-epidemics-card]
    asked:
      - does the Mutation card's bottom card trigger Rate Effect
      - when do we draw the extra infection card
      - what does Rate Effect do

  - id: brink-slippery-slope
    games: [on-the-brink]
    question: Does Slippery Slope double the outbreak of its own epidemic?
    verdict: >-
      Slippery Slope starts once its own epidemic is over, so an outbreak in that epidemic moves the marker one
      space. From then on an outbreak of the strain moves it two, and another disease's still one.
    why: >-
      That turn's infections come after the epidemic, so they are doubled. The outbreak spreads no more cubes than
      usual.
    rules: [strain.slippery-slope, strain.lasting]
    see: [slippery-chains]
    check:
      scenarios:
        [brink-slippery-slope-not-its-own-epidemic, brink-slippery-slope, brink-slippery-slope-other-colours]
    asked:
      - when does Slippery Slope start
      - when does a continuing effect begin
      - does Slippery Slope apply to all diseases
      - what does Slippery Slope do

  - id: brink-eradication
    games: [on-the-brink]
    question: Can an eradicated disease come back?
    verdict: >-
      A disease is eradicated once it is cured and has no cube on the board, and its cubes are then not placed. Only
      Hidden Pocket brings one back, and only the virulent strain: if the infection discard pile has cards of its
      colour, each of those cities gets a cube.
    why: >-
      The strain stays cured. Hidden Pocket does nothing to a strain that is not eradicated. A clear board without
      the cure is not eradication, for purple either.
    rules: [disease.eradicate, strain.hidden-pocket]
    see: [hidden-pocket-cubes, samples-off-the-board]
    standing: corroborated
    check:
      scenarios:
        [brink-hidden-pocket, brink-hidden-pocket-no-card, brink-hidden-pocket-only-if-eradicated,
         brink-treating-purple, faq-epidemic-when-eradicated]
    asked:
      - what is the difference between cured and eradicated
      - do we have to cure it again after Hidden Pocket
      - what does Hidden Pocket do if the strain is not eradicated
      - is purple eradicated if there are no cubes

  - id: brink-epidemic-and-cures
    games: [on-the-brink]
    question: What does an epidemic do in a cured or eradicated colour?
    verdict: >-
      An epidemic places its {epidemic_cubes} cubes in a colour that is only cured, and none in an eradicated one,
      though Hidden Pocket can then bring an eradicated strain back. Either way the rate marker moves and the
      discards are shuffled.
    why: No other city is drawn in its place, and a strain card's effect still happens.
    rules: [epidemic.infect, cube.eradicated, strain.hidden-pocket]
    check:
      scenarios:
        [brink-complex-structure-after-the-cure, hidden-pocket-cubes, faq-epidemic-when-eradicated,
         faq-epidemic-among-other-colours]
    asked:
      - epidemic in an eradicated colour
      - does an epidemic still strike a cured disease

  - id: brink-unacceptable-loss
    games: [on-the-brink]
    question: Where do the cubes of Unacceptable Loss come from?
    verdict: >-
      Unacceptable Loss takes {cubes_lost} cubes of the strain from the supply, never from the board, and they are
      out for the rest of the game. If the supply has fewer, it takes them all.
    why: Cubes out of the game are not on the board, so the strain can still be eradicated.
    rules: [strain.unacceptable-loss]
    see: [strain-and-the-supply]
    check:
      scenarios: [brink-unacceptable-loss, brink-unacceptable-loss-and-eradication, strain-and-the-supply]
    asked:
      - does Unacceptable Loss remove cubes from the board
      - do the Unacceptable Loss cubes come back
      - what does Unacceptable Loss do

  - id: brink-uncounted-populations
    games: [on-the-brink]
    question: Which cities does Uncounted Populations affect?
    verdict: >-
      Uncounted Populations adds one cube of the strain to each city that has exactly one, whatever other cubes are
      there. It comes after its epidemic's own cubes, and causes no outbreak.
    why: Cities with none, two or three of the strain get nothing.
    rules: [strain.uncounted-populations]
    see: [strain-and-the-supply, guards-block-the-strain]
    check:
      scenarios: [brink-uncounted-populations, brink-uncounted-populations-after-infect]
    asked:
      - does Uncounted Populations count cubes of other colours
      - can Uncounted Populations cause an outbreak
      - what does Uncounted Populations do

  - id: brink-infection-rate
    games: [on-the-brink]
    question: How many infection cards do we turn over?
    verdict: >-
      The infection rate is two cards at first, three from the third epidemic and four from the fifth. Commercial
      Travel Ban makes it one for a while, and Rate Effect can add a card to a step.
    why: A Mutation card counts as one of them. Outbreaks never move the rate marker.
    rules: [rate_track, event.commercial-travel-ban.rate, strain.rate-effect]
    check:
      scenarios: [brink-seventh-epidemic, brink-travel-ban, brink-rate-effect]
      holds: all(rate_track[n] == (2 if n < 3 else 3 if n < 5 else 4) for n in range(0, 8))
    asked:
      - infection rate
      - when does the infection rate go up

  - id: brink-infecting-a-city
    games: [on-the-brink]
    question: What does a city's infection card place?
    verdict: >-
      In the infection step a city's card brings one cube of its own colour, unless that disease is eradicated, or
      two under Chronic Effect if the city is of the strain's colour and has none. A city that already has purple
      also gets one purple cube, even if its own disease is eradicated.
    why: Each of the two colours can cause an outbreak. A card that places nothing is not replaced.
    rules: [infect.card, purple.double-infection, strain.chronic-effect]
    see: [double-infection-order, double-infection-chains]
    check:
      scenarios:
        [brink-double-infection, brink-double-infection-own-colour-eradicated, brink-purple-outbreak,
         brink-chronic-effect-and-double-infection]
    asked:
      - double infection
      - a city with a purple cube is drawn, do we add purple or its own colour
      - how does purple spread
      - is an infection card of an eradicated colour replaced

  - id: brink-only-one-colour
    games: [on-the-brink]
    question: Do epidemics and outbreaks add purple to a city that has it?
    verdict: >-
      A city gets two colours only from its own card in the infection step. An epidemic places just the
      card's colour, an outbreak just its own, and Mutation cards and Mutation events just purple.
    why: So a Mutation card adds one purple cube to a city that has purple, and not two.
    rules: [purple.double-infection, mutation.strike]
    check:
      scenarios: [brink-epidemic-brings-no-purple, brink-outbreak-brings-no-purple, brink-mutation-card-on-purple]
    asked:
      - epidemic in a city with purple cubes
      - does a Mutation card also place the city's own colour
      - does an outbreak cause a double infection

  - id: brink-chains
    games: [on-the-brink]
    question: How do chain reactions work, and can purple break out?
    verdict: >-
      Under Mutation purple breaks out and chains like any colour. In a chain each city breaks out at most once and
      takes no cube after it, so no chain loops. Every outbreak moves the marker.
    why: >-
      The next card starts afresh, so a city can break out twice in a turn. We rule that the two colours of one card
      have separate chains, and that under Slippery Slope each outbreak of the strain in a chain counts two.
    rules: [cube.outbreak, cube.already-outbroken, purple.double-infection]
    see: [double-infection-chains, slippery-chains]
    check:
      scenarios:
        [brink-purple-outbreak, brink-purple-chain, faq-seven-outbreaks-from-one-card,
         faq-eight-outbreaks-from-one-card, faq-same-chain-twice]
    asked:
      - purple outbreak
      - do two full neighbours set each other off for ever
      - can the same city have two outbreaks in one turn
      - do we remove cubes in a purple outbreak under Mutation

  - id: brink-mutation-card
    games: [on-the-brink]
    question: What do we do when a Mutation card is turned over?
    verdict: >-
      A Mutation card uses up one of the infection step's cards. Unless purple is eradicated, draw the bottom
      infection card, put one purple cube on its city, and discard both cards.
    why: >-
      With purple eradicated only the Mutation card is discarded, and it still counts. It comes back with each
      epidemic's shuffle.
    rules: [mutation.card, mutation.strike]
    check:
      scenarios: [brink-mutation-card, brink-mutation-cards-are-discarded, brink-mutation-card-when-eradicated]
    asked:
      - does a Mutation card count towards the infection rate
      - do we draw another infection card after a Mutation card
      - Mutation card when purple is eradicated
      - does the Mutation card use the top or bottom card

  - id: brink-mutation-events
    games: [on-the-brink]
    question: What happens when I draw a Mutation event?
    verdict: >-
      A Mutation event is carried out when it is drawn, before any epidemic drawn with it. It counts as one of your
      {cards_per_draw} cards, never joins your hand, and is not replaced.
    why: If you draw two, you choose their order. It costs no action, and One Quiet Night does not stop it.
    rules: [mutation.draw, mutation.begin, mutation.choose]
    check:
      scenarios:
        [brink-mutation-threatens, brink-mutation-event-before-an-epidemic, brink-two-mutation-events,
         brink-quiet-night-spares-no-mutation-event]
    asked:
      - Mutation event and epidemic drawn together, which is first
      - do I draw a replacement for a Mutation event
      - can I keep a Mutation event for later
      - two Mutation events at once

  - id: brink-three-mutation-events
    games: [on-the-brink]
    question: What do the three Mutation events do?
    verdict: >-
      The Mutation Threatens puts three purple cubes on the bottom infection card's city, and The Mutation Spreads
      one on each of the bottom three cards' cities. The Mutation Intensifies adds a third wherever there are
      exactly two. None does anything once purple is eradicated.
    why: The infection cards go on their discard pile. None of the three raises the rate or shuffles anything.
    rules: [mutation.threatens, mutation.spreads, mutation.intensifies, mutation.too-late]
    see: [threatens-an-infected-city, spreads-is-three-chains]
    check:
      scenarios:
        [brink-mutation-threatens, brink-mutation-spreads, brink-mutation-intensifies,
         brink-mutation-events-when-eradicated]
    asked:
      - does The Mutation Intensifies shuffle the discard pile
      - is The Mutation Threatens an epidemic
      - how many cubes for The Mutation Spreads

  - id: brink-resilient-population
    games: [on-the-brink]
    question: Which card can Resilient Population remove?
    verdict: >-
      Resilient Population removes one city's card from the infection discard pile for the rest of the game. It
      cannot take a Mutation card.
    why: It removes no cube, and cannot reach into the deck.
    rules: [event.resilient-population]
    check:
      scenarios: [brink-resilient-population-not-a-mutation]
    asked:
      - can Resilient Population remove a Mutation card
      - can we get rid of the Mutation cards

  - id: brink-purple-cure
    games: [on-the-brink]
    question: How is the purple disease cured?
    verdict: >-
      Purple is cured at a research station with {cure_size} city cards of any colours, at least one of them of a
      city that has a purple cube now. So it cannot be cured while none is on the board.
    why: >-
      The Scientist and the Field Operative pay fewer cards, and still need that one. The diseases may be cured in
      any order, and by anyone.
    rules: [purple.cure, action.cure]
    check:
      scenarios:
        [brink-purple-cure, brink-purple-cure-needs-a-purple-city, brink-purple-cure-needs-purple,
         brink-purple-cure-scientist, brink-purple-cure-operative, faq-cure-far-from-home]
    asked:
      - which cards cure purple
      - can we cure purple before it appears
      - do all five cards need purple cubes
      - how many cards does the Scientist need for purple
      - which disease may be cured first

  - id: brink-purple-runs-out
    games: [on-the-brink]
    question: Do we lose if the purple cubes run out?
    verdict: >-
      The game is lost when a purple cube must be placed and all {purple_cubes} are out of the supply. Placing the
      last one is still safe.
    why: Purple has half as many cubes as another disease, and no other piece may stand in.
    rules: [purple_cubes, loss.cubes]
    check:
      scenarios: [brink-twelfth-purple-cube, brink-thirteenth-purple-cube]
    asked:
      - no purple cubes left
      - out of purple

  - id: brink-how-to-win
    games: [on-the-brink]
    question: What do we need to win?
    verdict: >-
      Without Mutation, you win the moment the four diseases are cured. Under Mutation you also need purple to be
      cured, or to have no cube on the board.
    why: >-
      With four cures, removing the last purple cube wins at once, even by an event. Other cubes may stay, and
      nothing has to be eradicated.
    rules: [win.four-cures]
    see: [winning-without-purple, samples-off-the-board]
    check:
      scenarios:
        [brink-four-cures-win-without-mutation, brink-four-cures-play-on, brink-four-cures-with-purple,
         brink-five-cures-win, brink-winning-by-an-event, brink-purple-is-not-a-fourth-cure]
    asked:
      - how to win
      - do we have to cure purple to win
      - we have four cures but purple is on the board
      - do we have to eradicate the diseases to win
      - do we need five cures
      - are five cures needed to win
      - is the fifth cure required
      - can purple count as one of the four cures

  - id: brink-last-actions
    games: [on-the-brink]
    question: With one card or none left in the player deck, do I still take my actions?
    verdict: >-
      A player still takes their actions when the player deck has one card or none, and can win with them. Otherwise
      the game is lost at that turn's draw.
    why: >-
      The actions come before the draw, and a win ends the game at once. Under Mutation the fourth cure wins only if
      purple is cured or off the board.
    rules: [loss.cards, win.four-cures]
    check:
      scenarios: [faq-win-on-an-empty-deck]
    asked:
      - is there one last turn after the cards run out
      - do we lose at the start of the turn or after the actions

asked:
  samples-off-the-board:
    - can we eradicate a disease while the Field Operative holds its cubes
    - do purple samples stop us winning
    - do samples count for choosing the strain
  samples-swap-once:
    - can the Field Operative use six cubes for a cure
    - can samples replace four cards
  purple-samples:
    - can the Field Operative collect purple cubes
    - Field Operative and the purple disease
  sampling-a-cured-disease:
    - does the Field Operative take all the cubes once the disease is cured
    - sample of a cured colour
  what-is-entering:
    - does the Containment Specialist remove a cube in Atlanta at the start
    - does switching to the Containment Specialist remove a cube
  epidemiologist-timing:
    - can the Epidemiologist take a card after her last action
    - can the Epidemiologist take a card after drawing
  look-under-a-ban:
    - Troubleshooter and Commercial Travel Ban
    - does the travel ban reduce the Troubleshooter's look
  no-look-mid-turn:
    - do I get to peek if I switch to the Troubleshooter
    - New Assignment into the Troubleshooter
  once-a-turn-powers:
    - can the Archivist take the same card every turn
    - does New Assignment reset a once per turn ability
  who-gains-from-an-event:
    - can I play Borrowed Time on another player's turn
    - can I play Mobile Hospital for someone else
    - can Special Orders be played for another player
  borrowed-time-after-the-last-action:
    - can I play Borrowed Time after my fourth action
    - is it too late for Borrowed Time when my actions are used up
  borrowed-time-after-drawing:
    - can Borrowed Time be played in the infection step
    - can I play Borrowed Time instead of discarding after the draw
  ban-part-way:
    - can Commercial Travel Ban be played after the first infection card
    - travel ban in the middle of the infections
  ban-and-the-marker:
    - does an epidemic end Commercial Travel Ban
    - does the rate marker move during the travel ban
    - Rate Effect and Commercial Travel Ban
  stored-travel-ban:
    - Contingency Planner replays Commercial Travel Ban
    - does a stored travel ban last the whole round
  hospital-and-other-pawns:
    - Mobile Hospital and the Dispatcher
    - Mobile Hospital with Special Orders
  hospital-takes-one-cube:
    - does Mobile Hospital work twice in the same city
    - is Mobile Hospital optional
    - does the Medic remove all cubes with Mobile Hospital
  vaccine-connection:
    - do the Rapid Vaccine Deployment cities have to form one chain
    - Rapid Vaccine Deployment in two separate groups
  vaccine-timing:
    - can I play Rapid Vaccine Deployment if the cure was my last action
    - does the Medic clear before Rapid Vaccine Deployment
  remote-treatment-takes-two:
    - Remote Treatment with only one cube on the board
    - must Remote Treatment remove both cubes
  changing-roles:
    - what happens to the Field Operative's samples after New Assignment
    - what happens to the stored event when the Contingency Planner changes role
    - does my pawn go back to Atlanta with New Assignment
    - the Archivist changes role with eight cards
  orders-name-a-pawn:
    - can Special Orders switch to a different pawn
    - do I have to say which pawn when I play Special Orders
  orders-and-the-experts-flight:
    - Operations Expert with Special Orders
    - can the Operations Expert fly another pawn
  nothing-to-fetch:
    - Re-examined Research with an empty discard pile
  resilient-before-the-effect:
    - can Resilient Population stop Hidden Pocket
    - Resilient Population before the strain effect
  hidden-pocket-cubes:
    - does the epidemic's card count for Hidden Pocket
    - one cube or three for the epidemic city with Hidden Pocket
  guards-block-the-strain:
    - does the Quarantine Specialist stop Uncounted Populations
    - does the Medic block Hidden Pocket
    - does the Quarantine Specialist stop purple cubes
  strain-and-the-supply:
    - do we lose if Unacceptable Loss empties the supply
    - not enough cubes for Uncounted Populations
  rate-effect-and-a-blocked-cube:
    - Rate Effect and the Quarantine Specialist
    - does a blocked infection trigger Rate Effect
  rate-effect-when-eradicated:
    - does Rate Effect still apply after eradication
    - my Rate Effect card says nothing about eradication
  slippery-chains:
    - Slippery Slope and chain reactions
    - Slippery Slope with the marker at seven
  one-treat-frees-a-city:
    - do I have to treat again if I come back under Government Interference
    - does one treatment let every pawn leave
    - can I leave if the last strain cube was removed another way
  two-strain-cards:
    - two Virulent Strain epidemics in one draw
    - which strain card is resolved first
  double-infection-order:
    - purple or the city's colour first
    - order of the cubes in a double infection
  double-infection-chains:
    - can a city outbreak in purple and its own colour at once
    - two outbreaks from one infection card in one city
  threatens-an-infected-city:
    - does The Mutation Threatens cause an outbreak
    - The Mutation Threatens on a city with purple cubes
  spreads-is-three-chains:
    - can a city outbreak twice during The Mutation Spreads
    - can an event be played during The Mutation Spreads
  mutation-card-at-the-bottom:
    - the epidemic drew a Mutation card from the bottom
    - Mutation card on the bottom of the deck
  mutation-events-are-not-events:
    - can the Contingency Planner take The Mutation Spreads
    - do Mutation events count as event cards
  pause-before-the-epidemic:
    - can I play an event after a Mutation event but before the epidemic
  forecast-and-mutation-cards:
    - can Forecast move a Mutation card
    - Forecast shows a Mutation card
  winning-without-purple:
    - four cures and purple never showed up
    - can we win if the mutation has not appeared
  reminders-stay-out:
    - can the Contingency Planner play Special Orders twice in one turn
    - can the Contingency Planner fetch Mobile Hospital straight away
