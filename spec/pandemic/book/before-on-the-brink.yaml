# On the Brink's opening chapters, in place of the base game's. Files are read in order of name, so these come first.
format: 1
chapters:
  - id: the-box
    only: on-the-brink
    title: The game and its pieces
    summary: What you are trying to do, and what the expansion adds.
    body:
      - >-
        Pandemic is played as a team: everyone wins or everyone loses. Four diseases, known by their colours, spread
        as cubes across a map of {#City} cities. You win by [finding a cure](action.cure) for each, with city cards of
        its colour. Every turn adds cubes. A city with too many has an *outbreak*, which spills into the cities round
        it, and now and then an *epidemic* makes everything worse. You [lose](end/) if there are too many outbreaks,
        or if the cubes or the player cards run out.
      - >-
        On the Brink keeps all that. It adds [roles](new-roles/), [events](new-events/), a fifth player, a seventh
        epidemic, and optional challenges: [Virulent Strain](virulent-strain/) makes one disease worse, and
        [Mutation](mutation/) brings a fifth, which changes what it takes to win. If you know the base game, read
        [the set-up](getting-ready/) and then go to those chapters.
      - note: >-
          A third challenge, the Bio-Terrorist, sets one player against the rest. He moves in secret and holds hidden
          cards, while every position here is open to all, so the spec leaves him out.
      - picture: board
      - >-
        Each city has a colour, shown here by a shape as well. Cities joined by a line are *neighbours*. The map wraps
        round, so the lines that leave one side come back at the other.
      - heading: The pieces
      - points:
          - >-
            *Cubes*, {cubes_per_colour} for each of the four diseases, and {purple_cubes} purple ones for Mutation.
            The spare ones are the *supply*.
          - "*Research stations*, {station_limit} of them. Cures are found there, and shuttles fly between them."
          - >-
            *Player cards*: one for each city, {#Event} events, and seven epidemics. Virulent Strain has
            {#StrainCard} epidemics of its own, and Mutation has {#MutationEvent} Mutation events.
          - "*Infection cards*, one for each city, and {#MutationCard} more for Mutation. They decide where cubes arrive."
          - "*Role cards*, {#Role} of them for the team, each with a pawn and a special power."
          - "*Markers* for the outbreaks so far, the infection rate and each cure."
      - heading: What you may say and see
      - >-
        Talk things over as much as you like, and look through either discard pile whenever you want. In the
        introductory game hands may lie face up, and a group that knows the game may agree to that at any difficulty.
        Whatever the advice, the player whose turn it is has the last word.
      - heading: How far to trust this
      - >-
        The expansion's cards were read from scans of the 2013 printing. Its rulebook is known only from other
        people's reports, so a rule that rests on it is marked as corroborated or single-source, never as printed.
        Some cards of the 2009 printing work differently.
      - rules:
          Colour: Diseases
          City: Cities
          neighbours: Neighbours
          colour_of: City colours
          Card: Player cards
          cubes_per_colour: Cubes
          station_limit: Research stations
          Challenge: Challenges

  - id: getting-ready
    only: on-the-brink
    title: Setting up
    summary: Challenges, roles, the first infections, the choice of events and the player deck.
    intro: >-
      There are two decks, and they never mix. The *infection deck* says where cubes go, and the *player deck* gives
      you cards, with the epidemics hidden among them.
    body:
      - steps:
          - Agree on the challenges. You can play Virulent Strain, Mutation, both or neither.
          - >-
            [Deal each player a role](setup.deal-role) from all {#Role}, and keep the rest at hand. Put every pawn and
            one research station in {home}. The outbreak and infection rate markers start on their first spaces.
          - >-
            Shuffle the cities' infection cards and [turn them over one at a time](setup.seed). Their cities get
            {opening_cubes} cubes, in that order, each in the city's own colour. The cards stay face up as the
            infection discard pile. For Mutation, [add both Mutation cards](setup.seeded) to that pile, and put the
            purple cubes in the supply.
          - >-
            Shuffle all {#Event} events, and take [{events_per_player} for each player](events_per_player) without
            looking. The others go back in the box, also unseen.
          - >-
            Shuffle those events with the city cards and [deal the hands](setup.deal): {opening_hand.2} cards each for
            two players, {opening_hand.3} for three, {opening_hand.4} for four or five. For Mutation, then shuffle its
            three events into the cards that are left.
          - >-
            Choose a difficulty, which is the number of epidemic cards: {difficulty.introductory} for a first game,
            {difficulty.normal} for the usual one, {difficulty.heroic} for a heroic one, {difficulty.legendary} for a
            legendary one. For Virulent Strain, take that many [strain cards](strain.draw) unseen, in place of the
            ordinary epidemics.
          - >-
            Split the remaining player cards into that many piles, as even as they go. Shuffle one epidemic into each,
            and [stack them](setup.stack-pile) with the larger piles on top.
          - "{says:setup.first-player}"
      - note: >-
          Stacking the deck spreads the epidemics through the game. Two can still come together, from the bottom of
          one pile and the top of the next.
      - rules:
          setup.deal-role: Dealing roles
          setup.seed: The first infections
          events_per_player: Events in the deck
          setup.deal: Opening hands
          setup.stack-pile: Building the player deck
          setup.first-player: The first player, by largest city
          setup.choose-first-player: Choosing who starts
      - bookkeeping:
          setup.shuffle-infections: Shuffling the infection deck
          setup.seeded: After the first infections
          setup.dealt: After the deal
          setup.stacked: After the deck is built
