format: 1
about: >-
  The board game. Travel the world, treat what you can, and cure the diseases before the outbreaks, the cubes or
  the cards run out.
short_titles: {pandemic-2008: Pandemic 2008, pandemic-2013: Pandemic 2013}

chapters:
  - id: components
    title: The game and its pieces
    summary: What you are trying to do, and what is on the table.
    body:
      - >-
        Pandemic is played as a team: everyone wins or everyone loses. There are {#Colour} diseases, known by
        their colours, and they spread as cubes across a map of {#City} cities. You win by [finding a
        cure](action.cure) for each. A cure is paid for with city cards of one colour, so the game is a race to
        gather cards while you keep the cubes from getting out of hand. Every turn adds cubes. A city with too
        many has an *outbreak*, which spills into the cities round it, and now and then an *epidemic* makes
        everything worse. You [lose](end/) if there are too many outbreaks, or if the cubes or the player cards
        run out.
      - picture: board
      - >-
        Each city has a colour, shown here by a shape as well. Cities joined by a line are *neighbours*. The
        map wraps round, so the lines that leave one side come back at the other.
      - heading: The pieces
      - points:
          - "*Cubes*, {cubes_per_colour} of each colour. Those not on the board are the *supply*."
          - >-
            *Research stations*, {station_limit} of them. Cures are found there, and shuttles fly between
            them.
          - "*Player cards*: one for each city, {#Event} events, and the epidemic cards."
          - "*Infection cards*, one for each city. They decide where cubes arrive."
          - "*Role cards*, {#Role} of them, each with a pawn and a special power."
          - "*Markers* for the outbreaks so far, the infection rate and each cure."
      - heading: What you may say and see
      - >-
        Talk things over as much as you like, and look through either discard pile whenever you want. In the
        introductory game hands may lie face up. In harder games you do not show your cards.
      - text: You may still tell the others what you hold.
        only: pandemic-2008
      - text: >-
          A group that knows the game may agree to open hands at any difficulty. Whatever the advice, the player
          whose turn it is has the last word.
        only: pandemic-2013
      - rules:
          Colour: Diseases
          City: Cities
          neighbours: Neighbours
          colour_of: City colours
          Card: Player cards
          cubes_per_colour: Cubes
          station_limit: Research stations

  - id: set-up
    title: Setting up
    summary: Roles, the first infections, the opening hands and the player deck.
    intro: >-
      There are two decks, and they never mix. The *infection deck* says where cubes go, and the *player deck*
      gives you cards, with the epidemics hidden among them.
    body:
      - steps:
          - >-
            [Deal each player a role](setup.deal-role). Put every pawn and one research station in {home}.
            The outbreak and infection rate markers start on their first spaces.
          - >-
            Shuffle the infection cards and [turn them over one at a time](setup.seed). Their cities get
            {opening_cubes} cubes, in that order, each in the city's own colour. The cards stay face up as the
            infection discard pile.
          - >-
            Set the epidemic cards aside, shuffle the other player cards and [deal the hands](setup.deal):
            {opening_hand.2} cards each for two players, {opening_hand.3} for three, {opening_hand.4} for four.
          - >-
            Choose a difficulty, which is the number of epidemic cards: {difficulty.introductory} for a first
            game, {difficulty.normal} for the usual one, {difficulty.heroic} for a heroic one.
          - >-
            Split the remaining player cards into that many piles, as even as they go. Shuffle one epidemic
            into each, and [stack them](setup.stack-pile) with the larger piles on top.
          - text: "{says:setup.choose-first-player}"
            only: pandemic-2008
          - text: "{says:setup.first-player}"
            only: pandemic-2013
      - note: >-
          Stacking the deck spreads the epidemics through the game. Two can still come together, from the
          bottom of one pile and the top of the next.
      - rules:
          setup.deal-role: Dealing roles
          setup.seed: The first infections
          setup.deal: Opening hands
          setup.stack-pile: Building the player deck
          setup.first-player: The first player, by largest city
          setup.choose-first-player: Choosing who starts
      - bookkeeping:
          setup.shuffle-infections: Shuffling the infection deck
          setup.seeded: After the first infections
          setup.dealt: After the deal
          setup.stacked: After the deck is built

  - id: turn
    title: A turn
    summary: Act, draw, infect, and the moments at which an event fits.
    body:
      - Play goes to the left. Every turn has the same three parts, and only the first is up to you.
      - steps:
          - >-
            *Act.* Take up to {actions_per_turn} actions: any mix of [moves](moving/) and [other
            actions](actions/).
          - "*Draw.* [Draw {cards_per_draw} player cards](drawing/), and resolve any epidemic among them."
          - "*Infect.* [Turn over infection cards](infections/), as many as the infection rate."
      - >-
        You may repeat an action, [pass](action.pass) one, or [stop early](action.end). Actions are never saved
        for later. [Events](events/) are not actions, and anyone may play one at the moments marked below. The
        next chapters take the three parts in order, so the diagram and the example are here to come back to.
      - text: The [Generalist](new-roles/) has a fifth action, and [Borrowed Time](new-events/) adds more.
        only: on-the-brink
      - picture: turn
      - example: whole-turn
      - rules:
          action.pass: Passing
          action.end: Stopping early
          turn.next: The next turn
      - bookkeeping:
          turn.actions-over: After the last action

  - id: moving
    title: Moving
    summary: Drive, or take one of three kinds of flight.
    intro: >-
      A turn opens with your {actions_per_turn} actions. Nearly everything is done in the city where your pawn
      stands, so first you have to get there.
    body:
      - Each move is one action. Pawns never block one another, and cubes do not hinder them.
      - text: The one exception is [Government Interference](strain.government-interference), under Virulent Strain.
        only: on-the-brink
      - points:
          - "[Drive or ferry](move.drive) to a neighbouring city. It costs no card."
          - "[Direct flight](move.direct-flight): discard the card of the city you are going *to*."
          - "[Charter flight](move.charter-flight): discard the card of the city you are *in*, and go anywhere."
          - "[Shuttle flight](move.shuttle-flight): go from one research station to another, for no card."
      - note: The cards that fly you are the cards that cure, so spend them with care.
      - rules:
          move.drive: Drive or ferry
          move.direct-flight: Direct flight
          move.charter-flight: Charter flight
          move.shuttle-flight: Shuttle flight

  - id: actions
    title: Treating, building, sharing, curing
    summary: The four other actions, and eradication.
    intro: >-
      Once you are in the right city, you can hold the diseases back or work towards a cure.
    body:
      - Each of these is one action, taken in the city where your pawn stands.
      - points:
          - >-
            [Treat](action.treat): return one cube to the supply. If its disease is cured, return all the cubes
            of that colour in the city.
          - >-
            [Build a research station](action.build): discard this city's card. Once all {station_limit} are
            built, you [move one](action.move-station) from elsewhere.
          - >-
            Share knowledge: [give](action.give) or [take](action.take) *this city's* card, with a willing player
            who is in the same city.
          - >-
            [Discover a cure](action.cure): in any city with a research station, spend {cure_size} city cards of
            one colour.
      - heading: Cured is not gone
      - >-
        A cured disease keeps its cubes and goes on spreading; it is only quicker to treat. When a cured
        disease has no cube left on the board it is [eradicated](disease.eradicate), and its cubes
        [never come back](cube.eradicated). You need not eradicate anything to win.
      - text: >-
          The challenges make exceptions. [Hidden Pocket](strain.hidden-pocket) can bring an eradicated strain back,
          [Complex Molecular Structure](strain.complex-molecular-structure) raises the price of its cure, and
          [purple](purple.cure) is cured with cards of any colours.
        only: on-the-brink
      - rules:
          action.treat: Treat disease
          action.build: Build a research station
          action.move-station: Building when none is spare
          action.give: "Share knowledge: give"
          action.take: "Share knowledge: take"
          action.cure: Discover a cure
          disease.eradicate: Eradication

  - id: drawing
    title: Drawing cards and epidemics
    summary: The draw, the three parts of an epidemic, and the hand limit.
    intro: >-
      The second part of a turn brings the cards that you need, and the epidemics that you fear.
    body:
      - >-
        After your actions, [draw {cards_per_draw} player cards](draw.begin). City and event cards go
        into your hand. If the deck has too few, [you lose](loss.cards).
      - text: The cards are drawn together, and nothing comes between them.
        only: pandemic-2013
      - text: >-
          We rule that [both are drawn](whole-draw-first) before either is dealt with, and with
          [no event between them](events-between-draws).
        only: pandemic-2008
      - heading: Epidemics
      - An epidemic card [counts as one of your draws](draw.epidemic) and is not replaced. It has three parts.
      - steps:
          - "*Increase.* [Move the infection rate marker](epidemic.increase) one space on."
          - >-
            *Infect.* Draw the [bottom card](epidemic.infect) of the infection deck, give that city
            {epidemic_cubes} cubes, and discard the card. A city that already had some of that colour fills up
            to {city_limit} and has one [outbreak](cube.outbreak), as the [next chapter](infections/) explains.
          - >-
            *Intensify.* Shuffle the infection discards and [put them on top](epidemic.intensify) of the
            infection deck.
      - >-
        The last part is what makes the game hard: the cities already hit are the next to be hit again. The
        turn's usual infections still follow.
      - "{says:epidemics_discarded}"
      - heading: The hand limit
      - >-
        Whenever you hold more than {hand_limit} cards, on anyone's turn, [discard or play events](hand.discard)
        until you are down to {hand_limit}. After a draw you see all the new cards first.
      - text: If the draw brought an epidemic, resolve that before you discard.
        only: pandemic-2013
      - text: The [Archivist](role.archivist.hand) may keep one card more.
        only: on-the-brink
      - text: If the draw brought an epidemic, we [rule](discard-or-epidemic-first) that you discard before it.
        only: pandemic-2008
      - rules:
          draw.begin: The draw
          draw.card: Drawing a card
          draw.epidemic: Drawing an epidemic
          epidemic.increase: "Epidemic: increase"
          epidemic.infect: "Epidemic: infect"
          epidemic.intensify: "Epidemic: intensify"
          hand.discard: Hand limit
      - bookkeeping:
          draw.next: Between the two cards
          draw.to-epidemic: From the draw to an epidemic
          draw.to-infections: From the draw to the infections
          epidemic.begin: An epidemic begins
          epidemic.to-cubes: An epidemic strikes
          epidemic.discard: Discarding the epidemic's city
          epidemic.to-intensify: On to intensify
          epidemic.no-card: An epidemic with no infection card

  - id: infections
    title: Infections and outbreaks
    summary: How cubes arrive, and how one card becomes a chain of outbreaks.
    intro: >-
      In the third part of a turn the diseases spread.
    body:
      - >-
        To end your turn, [turn over infection cards](infect.begin) one at a time, as many as the infection
        rate. Each puts [one cube](cube.place) of the city's own colour there, unless that disease is
        eradicated. The rate climbs with the epidemics.
      - table: {key: Epidemics so far, rate_track: Infection rate}
      - heading: Outbreaks
      - >-
        A city holds at most {city_limit} cubes of a colour. If it would get another, it has an
        [outbreak](cube.outbreak) instead: the outbreak marker moves on, and every neighbour gets one cube of
        that colour, whatever the neighbour's own colour is.
      - >-
        A neighbour that is full has an outbreak in its turn, and so a chain can run across the map. But each
        city has [at most one outbreak](cube.already-outbroken) for one infection card, and takes no more cubes
        from that chain. The next card starts afresh.
      - text: >-
          [Virulent Strain](virulent-strain/) can add cubes, cards and spaces on the outbreak track, and under
          [Mutation](mutation/) one card can bring two colours.
        only: on-the-brink
      - example: two-full-neighbours
      - rules:
          infect.begin: The infection step
          infect.card: An infection card
          cube.place: Placing a cube
          cube.outbreak: Outbreak
          cube.already-outbroken: Chain reactions
          cube.eradicated: Eradicated diseases stay away
          cube.blocked: Protected cities
      - bookkeeping:
          infect.to-cubes: An infection card takes effect
          infect.resolved: After an infection card
          infect.discard-all: Discarding the infection cards
          infect.no-card: An empty infection deck

  - id: events
    title: Events
    summary: What each event card does, and when it can be played.
    intro: >-
      That is the whole of a turn. Two things bend its rules: events and [roles](roles/). Event cards are
      shuffled in with the city cards, and are drawn and held like them.
    body:
      - >-
        An event [costs no action](event.discard). Whoever holds it may play it on anyone's turn, decides how it
        is used, and then discards it.
      - text: >-
          The one restriction is that an event cannot come between drawing a card and resolving it. Once you
          have seen an infection card, it is too late to stop it. Resilient Population alone may be played
          inside an epidemic, just before the discards are shuffled.
        only: pandemic-2013
      - text: >-
          This edition puts no restriction on the timing, so an event can even answer an infection card that
          is face up and has not yet brought its cube.
        only: pandemic-2008
      - The [diagram of a turn](turn/) shows every such moment.
      - text: >-
          These are the base game's events. The expansion has [eight more](new-events/), two of them with limits of
          their own on timing.
        only: on-the-brink
      - points:
          - "{says:event.airlift} The pawn's owner must agree."
          - "{says:event.forecast}"
          - "{says:event.government-grant}"
          - "{says:event.one-quiet-night}"
          - "{says:event.resilient-population}"
      - rules:
          event.airlift: Airlift
          event.forecast: Forecast
          event.government-grant: Government Grant
          event.government-grant-moves: Government Grant when none is spare
          event.one-quiet-night: One Quiet Night
          event.resilient-population: Resilient Population
      - bookkeeping:
          event.discard: Discarding an event
          forecast.look: "Forecast: looking"
          forecast.put-back: "Forecast: putting back"
          step.forecast: "Forecast: how it is written"
          infect.skip: Skipping the infections
          infect.decline-quiet-night: Declining a quiet night

  - id: roles
    title: Roles
    summary: Each player's special power.
    body:
      - Each role bends a rule or two. The power is that player's alone.
      - text: These are the base game's roles. The expansion has [six more](new-roles/).
        only: on-the-brink
      - points:
          - text: >-
              *Contingency Planner.* {says:role.contingency-planner.retrieve} {says:role.contingency-planner.box}
            only: pandemic-2013
          - >-
            *Dispatcher.* {says:role.dispatcher.any-pawn} {says:role.dispatcher.join} The pawn's owner must
            agree.
          - "*Medic.* {says:role.medic.treat} {says:role.medic.clear} {says:role.medic.block}"
          - text: "*Operations Expert.* {says:role.operations-expert.build}"
            only: pandemic-2008
          - text: "*Operations Expert.* {says:role.operations-expert.build} {says:role.operations-expert.fly}"
            only: pandemic-2013
          - text: "*Quarantine Specialist.* {says:role.quarantine-specialist.protect}"
            only: pandemic-2013
          - "*Researcher.* {says:role.researcher.give}"
          - "*Scientist.* {says:role.scientist.cure}"
      - rules:
          role.contingency-planner.retrieve: "Contingency Planner: storing an event"
          role.contingency-planner.play: "Contingency Planner: playing it"
          role.contingency-planner.box: "Contingency Planner: afterwards"
          role.dispatcher.any-pawn: "Dispatcher: moving others"
          role.dispatcher.join: "Dispatcher: joining pawns"
          role.medic.treat: "Medic: treating"
          role.medic.clear: "Medic: clearing cured cubes"
          role.medic.block: "Medic: blocking cured cubes"
          role.operations-expert.build: "Operations Expert: building"
          role.operations-expert.fly: "Operations Expert: flying"
          role.quarantine-specialist.protect: Quarantine Specialist
          role.researcher.give: Researcher
          role.scientist.cure: Scientist
      - bookkeeping:
          role.medic.clear-by-choice: "Medic: clearing by choice"

  - id: end
    title: Winning and losing
    summary: One way to win, three ways to lose.
    body:
      - You [win](win.four-cures) the moment the last disease is cured, however bad the board looks. You lose if
      - points:
          - the outbreak marker [reaches {outbreak_limit}](loss.outbreaks);
          - a cube is needed and the supply [has none of that colour](loss.cubes); or
          - a player has to draw and the deck [has fewer than {cards_per_draw} cards](loss.cards).
      - text: >-
          Under [Mutation](mutation/) the four usual cures win only if purple is cured too, or has no cube on the
          board. Running out of purple loses like any other colour.
        only: on-the-brink
      - note: >-
          An empty supply or an empty deck is not yet a loss. You lose only when you need what is not there,
          so the player who faces an empty deck still has a turn's actions in which to win.
      - rules:
          win.four-cures: Winning
          loss.outbreaks: Losing to outbreaks
          loss.cubes: Running out of cubes
          loss.cards: Running out of cards
      - bookkeeping:
          loss.epidemic-cubes: An epidemic short of cubes

moments:
  increase: The infection rate rises.
  epidemic-card: The bottom infection card is drawn.
  epidemic-placing: Its city gets the epidemic's cubes.
  intensify: The discards are shuffled onto the deck.
  infection-card: The top infection card is turned over.
  infection-placing: Its city gets a cube. This part repeats for each card of the infection rate.
  turn-end: Play passes to the left.

compared:
  - >-
    *Two more roles.* 2013 prints the [Contingency Planner](role.contingency-planner.retrieve) and the
    [Quarantine Specialist](role.quarantine-specialist.protect).
  - >-
    *The Operations Expert* gains [a flight from any research station](role.operations-expert.fly), once a turn.
    It is printed in 2013 only.
  - >-
    *The Researcher* [may give](role.researcher.give) any card in 2008, but only city cards in 2013. Both are
    printed.
  - >-
    *The Medic* [clears cured cubes](role.medic.clear) from her city for no action, and both editions print
    that. 2008 says that she may, and [our ruling](medic-may) is that she always does; 2013 prints that it is
    automatic. Only 2013 prints that she [keeps cured cubes out](role.medic.block), and [our
    ruling](cubes-on-the-medic) is that she does so in 2008 too. So by default she plays alike in both.
  - >-
    *Events* [fit at any time](events/) in 2008. In 2013 they cannot come between drawing a card and resolving
    it. Both are printed; that none fits between the two player cards in 2008 is [our
    ruling](events-between-draws).
  - >-
    *The hand limit* [applies](hand.discard) after any epidemic in the draw in 2013, as printed. 2008 prints
    only that the discard is immediate, and [our ruling](discard-or-epidemic-first) puts it before the epidemic.
  - >-
    *Infection cards* are [discarded together](infect.discard-all) at the end of the turn in 2008, and [one by
    one](infect.resolved) in 2013. Both are printed.
  - >-
    *An epidemic card* [goes](draw.epidemic) to the player discard pile in 2008, and out of the game in 2013.
    Both are printed.
  - >-
    *The first player* is [whoever was last ill](setup.choose-first-player) in 2008, and [whoever holds the
    largest city](setup.first-player) in 2013. Both are printed; who wins a tie in 2013 is [our
    ruling](first-player-tie).
  - >-
    *Toronto* becomes Montréal on [the map](City), with the same neighbours.

questions:
  A chain of outbreaks: kinshasa=3 johannesburg=3 lagos=1 ? infect kinshasa
  Sharing a card in the wrong city: me@london:paris you@london ? give paris
  An event after seeing the infection card: me@atlanta:airlift paris=3 ? infect paris; airlift paris pawn=me
  What can the Medic do here?: medic@lima:lima,tokyo lima=2
