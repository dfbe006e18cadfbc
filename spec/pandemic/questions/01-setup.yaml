format: 1
topic: Setting up
summaries:
  summary: A third-party summary of Pandemic
questions:
  - id: epidemic-in-opening-hand
    question: Can an epidemic be dealt into a starting hand?
    verdict: >-
      An epidemic is never dealt into a starting hand. The hands are dealt first, and the epidemic cards go
      into the deck afterwards.
    why: >-
      Only city and event cards are shuffled for the deal. If someone was dealt an epidemic, the deck was
      built too early, so set it up again.
    rules: [setup.deal, setup.stack-pile]
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013, brink-setup-two-players]}
    misplayed: Shuffling the epidemics in before dealing the hands.
    asked:
      - I was dealt an epidemic card at the start of the game
      - do epidemics go in the deck before or after dealing
      - epidemic among my first cards during setup

  - id: opening-hand-size
    question: How many cards does each player start with?
    verdict: >-
      Each player starts with four cards in a game of two, three in a game of three, and two in a game of
      four.
    why: The deal comes from the city and event cards together, so an opening hand can hold an event.
    rules: [opening_hand, setup.deal]
    check: {holds: "opening_hand[2] == 4 and opening_hand[3] == 3 and opening_hand[4] == 2"}
    asked:
      - starting hand size for 2, 3 or 4 players
      - how many cards do we deal at setup
      - can I start with an event card in my hand

  - id: building-the-player-deck
    question: How do the epidemic cards go into the player deck?
    verdict: >-
      The player deck is built with one epidemic to a pile. Split the cards left after the deal into as many
      piles as there are epidemics, shuffle one into each, and stack them with any larger piles on top.
    why: >-
      The piles are as even as the cards allow, which is often not exactly even. They spread the epidemics
      through the game, so the stacked deck is never shuffled again.
    rules: [setup.stack-pile]
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013, one-epidemic-a-pile]}
    misplayed: Shuffling the epidemics into the whole deck, or putting the smaller piles on top.
    summary_error:
      summary: summary
      says: It calls the piles equal, and leaves out that the larger ones go on top.
    asked:
      - the piles are uneven, which go on top and which on the bottom
      - do we just shuffle the epidemics into the whole deck
      - how to prepare and stack the draw pile at setup
      - cards do not divide evenly into piles

  - id: difficulty-levels
    question: How many epidemic cards should we use?
    verdict: >-
      An Introductory game uses four epidemic cards, a Standard one (Normal in 2008) five, and a Heroic one
      six.
    why: The number of epidemics is the difficulty. Those not used stay in the box.
    rules: [setup.stack-pile]
    see: [open-hands]
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013]}
    asked:
      - what are the difficulty levels
      - how do we make the game easier or harder
      - how many epidemics for beginners, normal or heroic

  - id: opening-infections
    question: How many cubes go on the board at the start?
    verdict: >-
      The game starts with eighteen cubes on nine cities. The first three infection cards get three cubes
      each, the next three get two, and the last three get one. The nine cards then go on the infection
      discard pile. No outbreak can happen in the set-up.
    why: Each city takes its own colour. The first epidemic brings the nine cards back.
    rules: [setup.seed, opening_cubes]
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013], holds: sum(opening_cubes) == 18}
    asked:
      - how many cities are infected during setup
      - do the nine setup infection cards go in the discard or back in the deck
      - initial infection of the board

  - id: who-goes-first
    question: Who takes the first turn?
    verdict: >-
      The first turn goes, in 2013, to whoever was dealt the city with the largest population, and in 2008 to
      whoever was ill most recently.
    why: The population on a city card has no other use. Play then passes to the left.
    rules: [setup.first-player, setup.choose-first-player, turn.next]
    see: [first-player-tie]
    source: {pandemic-2008: Setup, pandemic-2013: Setup}
    standing: printed
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013, brink-setup-three-players]}
    asked:
      - who starts the game
      - how is the starting player chosen
      - turn order, clockwise or not

  - id: where-we-start
    question: Where do the pawns and the first research station start?
    verdict: The pawns and the first research station start in {home}, even if it was infected during set-up.
    why: That station is one of the {station_limit}, so five are left to build.
    rules: [home]
    check: {holds: "home == atlanta and stations == {atlanta} and station_limit == 6"}
    asked:
      - which city do we all begin in
      - does Atlanta start with a research station
      - starting location

  - id: choosing-roles
    question: Do we pick our roles, or are they dealt at random?
    verdict: Roles are dealt at random, a different one to each player, and kept for the whole game.
    why: There is one card for each role, so no two players share one. Choosing is a house rule.
    rules: [setup.deal-role]
    check: {invariants: [roles-differ]}
    asked:
      - can I choose which character I play
      - can two players have the same role
      - can we swap or change roles during the game

  - id: player-count
    question: How many can play?
    verdict: The base game is for two to four players.
    why: >-
      The rulebooks give opening hands for those counts only. One person can play alone by running two or more
      roles, each with its own hand and turn.
    rules: [opening_hand]
    check: {holds: len(Player) == 4 and player_count == 2}
    asked:
      - can I play solo
      - can we play with 5 players
      - minimum and maximum number of players

  - id: open-hands
    question: Are hands played face up or kept hidden?
    verdict: >-
      Hands are face up in the Introductory game and hidden at the higher levels, though you may always say
      what you hold.
    why: >-
      The 2008 rulebook allows open hands only in the Introductory game. The 2013 one also lets an experienced
      table agree on them at any level.
    source: {pandemic-2008: Sharing Information About Cards, pandemic-2013: Player Cards}
    standing: printed
    check:
      outside: who sees which card changes no legal step
    asked:
      - can I show my cards to the other players
      - are cards secret or public
      - open hands or closed hands
      - may I tell my teammates what is in my hand
      - can we look at each other's cards

  - id: looking-at-discards
    question: May we look through the discard piles?
    verdict: Anyone may look through either discard pile at any time, but not through the face-down decks.
    why: >-
      The game is not meant as a test of memory. The two face-down decks stay unseen, except through Forecast.
    source: {pandemic-2008: Sharing Information About Cards, pandemic-2013: Player Cards}
    standing: printed
    check:
      outside: looking changes no legal step
    asked:
      - can I check which cities are in the infection discard
      - is the player discard pile public information
      - can I see which cards have already been played

  - id: table-talk
    question: May we discuss a turn, and who has the last word?
    verdict: >-
      Players may discuss a turn freely. The player whose turn it is decides their actions, and whoever plays
      an event decides how it is used.
    why: >-
      The 2013 rulebook says so outright. The 2008 one allows open discussion and leaves each turn's actions
      to its player.
    source: {pandemic-2008: Sharing Information About Cards, pandemic-2013: Play; Event Cards}
    standing: printed
    check:
      outside: talk is no step of the game
    asked:
      - can we give each other advice
      - who decides when we disagree
      - one player keeps telling everyone what to do, quarterbacking

  - id: edition-changes
    question: What changed between the 2008 and 2013 editions?
    verdict: >-
      The 2013 edition adds the Contingency Planner and the Quarantine Specialist, gives the Operations Expert
      a flight, has the Medic block cured cubes, and bars events between drawing a card and resolving it.
    why: >-
      Among the smaller changes, the Researcher gives only city cards, the hand limit waits for any epidemic,
      infection cards are discarded one by one, the largest city goes first, and Toronto is Montréal. For
      every rule, run "pandemic-spec diff pandemic-2008 pandemic-2013".
    see: [role.quarantine-specialist.protect, role.contingency-planner.retrieve, role.operations-expert.fly]
    source: {pandemic-2008: Special Actions; Special Event Cards, pandemic-2013: Roles; Event Cards}
    standing: printed
    check:
      scenarios:
        [operations-flight-2008, operations-flight-2013, quarantine-specialist, contingency-planner,
         researcher-event-2008, researcher-event-2013, window-before-placing-2008, window-before-placing-2013]
    asked:
      - differences between first and second edition
      - what is new in the 2013 version
      - old rules versus new rules
      - is the original 2008 game different from the newer one
      - which roles were added

  - id: expansions
    question: Are the expansions and spin-offs covered?
    verdict: >-
      The spec covers the two base editions, On the Brink without its Bio-Terrorist, The Cure and Rapid Response,
      and no other expansion or spin-off.
    why: >-
      Nothing here speaks for In the Lab, State of Emergency, Legacy or any other game of the family, nor for their
      roles and events.
    standing: ruling
    check:
      outside: their rules are not in the tables
    asked:
      - which games and expansions does this know

  - id: city-connections
    question: Which cities have the most and the fewest connections?
    verdict: >-
      Istanbul and Hong Kong have the most, six each. Santiago has the fewest, with its one line to Lima.
    why: The map has 93 lines, the same in both editions. For one city's lines, look it up by name.
    rules: [neighbours]
    check:
      holds:
        - "{city for city in City if len(neighbours[city]) >= 6} == {istanbul, hong_kong}"
        - max(len(neighbours[city]) for city in City) == 6
        - "{city for city in City if len(neighbours[city]) <= 1} == {santiago} and lima in neighbours[santiago]"
        - sum(len(neighbours[city]) for city in City) == 2 * 93
    asked:
      - best connected city on the map
      - which city has only one neighbour, a dead end
      - biggest hub with the most links
      - most isolated city
      - how many lines does a city have

  - id: component-counts
    question: How many cubes, cards and stations are there?
    verdict: >-
      The game has {cubes_per_colour} cubes and 12 cities of each colour, {station_limit} stations, 48
      infection cards, and 59 player cards (48 cities, 5 events and 6 epidemics).
    why: The counts are limits of the game, so nothing may stand in for a piece that has run out.
    rules: [cubes_per_colour, station_limit, colour_of]
    check:
      holds:
        - len(City) == 48 and len(Event) == 5 and cubes_per_colour == 24
        - all(sum(1 for city in City if colour_of[city] == colour) == 12 for colour in Colour)
    asked:
      - how many cubes of each colour come in the box
      - how many city cards of each colour are in the deck
      - list of components and contents

  - id: the-four-diseases
    question: What are the diseases, and how many are there?
    verdict: There are four diseases, known only by their colours of blue, yellow, black and red.
    why: Each has its own cubes and its own cities, and each needs a cure of its own.
    rules: [colour_of, win.four-cures]
    check: {scenarios: [fourth-cure-wins]}
    asked:
      - what do the colours stand for
      - do the diseases have names

  - id: toronto-or-montreal
    question: Is it Toronto or Montréal?
    verdict: >-
      The city that is Toronto in 2008 is Montréal in 2013. It is the same city in play, with the same lines.
    why: Both names are understood everywhere here.
    rules: [neighbours]
    check: {scenarios: [toronto-is-montreal]}
    asked:
      - my board has Toronto instead of Montreal
      - Toronto was renamed

  - id: setting-up
    question: How is the game set up?
    verdict: >-
      To set up, deal each player a role, and put the pawns and a station in {home}. Infect nine cities, three
      each with three, two and one cubes. Deal four, three or two cards each to two, three or four players.
      Then split the rest into four to six piles, shuffle an epidemic into each, and stack them.
    why: >-
      Both markers start on the first space of their tracks. The 2008 rulebook infects the cities last, which
      changes nothing.
    rules: [setup.deal-role, setup.seed, setup.deal, setup.stack-pile, home]
    check: {scenarios: [setup-two-players, setup-four-players, faq-unwinnable-deal-2008, faq-unwinnable-deal-2013]}
    asked:
      - setup
      - how do we set everything up
      - what are the steps of the setup, in order
      - how do we start a new game
      - how to prepare the board before playing

  - id: the-first-turn
    question: Is the first turn different from the others?
    verdict: >-
      The first turn is like any other. Powers, events and sharing are all allowed in it, and it ends with the
      usual draw and infections, so it can bring an epidemic.
    why: Neither rulebook holds anything back at the start.
    rules: [turn.actions-over, draw.begin, infect.begin]
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013, faq-first-turn]}
    asked:
      - is there an infect step in the opening round
      - can an epidemic come on turn one
      - do role powers work from the start of the game
      - may I play an event from my starting hand straight away
      - can we trade our starting cards at the beginning

  - id: population-on-the-cards
    question: What are the figures on a city card for?
    verdict: >-
      The population on a city card decides only who goes first, and only in 2013. Its density, flag and
      country have no use in play.
    why: No other rule reads anything on the card but its city and colour.
    rules: [setup.first-player, setup.choose-first-player]
    source: {pandemic-2008: Setup, pandemic-2013: Setup}
    standing: printed
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013, brink-setup-three-players]}
    asked:
      - does the population of a city matter during the game
      - what do the numbers per square kilometre mean
      - do the flags or countries on the cards do anything
      - do bigger cities get more cubes

  - id: counting-cards
    question: May we count the cards left in a deck, or keep notes?
    verdict: >-
      Counting the cards left in a deck, and keeping notes, are not forbidden by either rulebook. We allow
      both, so long as no face-down card is seen or moved.
    why: >-
      The discard piles are open, so anyone could work the count out, and the 2008 rulebook says that the game
      is no test of memory.
    source: {pandemic-2008: Sharing Information About Cards, pandemic-2013: Player Cards}
    standing: ruling
    check:
      outside: counting changes no legal step
    asked:
      - can we count the cards left in the deck
      - are we allowed to know how many turns remain
      - is card counting cheating
      - can we write down or track the infected cities
      - may we count how many cards until the next epidemic

  - id: two-decks
    question: What is the difference between the two decks?
    verdict: >-
      The player deck has the city, event and epidemic cards, and its city cards go into hands. The infection
      deck has one card for each city, which puts a cube there and is never held. Each deck has a discard pile
      of its own.
    why: Every city has one card in each deck, and the two are never mixed.
    rules: [draw.card, infect.card]
    check: {scenarios: [whole-turn]}
    asked:
      - player cards versus infection cards
      - why are there two cards for each city
      - which deck do I draw my cards from
      - do infection cards go in my hand
      - do the two decks share a discard pile
      - which deck do the events and epidemics go in

  - id: the-five-events
    question: Which events are there?
    verdict: >-
      There are five events, one card of each, and all are shuffled into the player deck. Airlift moves a
      pawn, Government Grant builds a station, Forecast orders the top {forecast_size} infection cards, One
      Quiet Night skips a turn's infections, and Resilient Population removes a discarded infection card.
    why: They are the same five in both editions, whatever the number of players.
    rules: [event.airlift, event.government-grant, event.forecast, event.one-quiet-night, event.resilient-population]
    check: {scenarios: [events-are-free, forecast, one-quiet-night, resilient-population]}
    asked:
      - how many event cards do we put in the deck
      - list of the special events
      - what do the event cards do
      - do we use all the events with two players

  - id: the-game-in-brief
    question: How is the game played, in brief?
    verdict: >-
      The players win together by curing all four diseases, each with {cure_size} cards of its colour at a
      research station. A turn is up to {actions_per_turn} actions (move, treat, build, share or cure), a draw
      of {cards_per_draw} cards, which may bring an epidemic, and then the infections. They lose at
      {outbreak_limit} outbreaks, or when the cubes or player cards run short.
    why: The whole of the rules is in "pandemic-spec rulebook".
    rules: [turn.actions-over, draw.begin, infect.begin, action.cure, win.four-cures, loss.outbreaks, loss.cubes, loss.cards]
    check: {scenarios: [whole-turn, fourth-cure-wins, eighth-outbreak, out-of-cubes, out-of-cards]}
    asked:
      - overview
      - give me a summary of the game
      - a quick overview for a beginner
      - teach me the basics
