format: 1
topic: Winning and losing
summaries:
  summary: A third-party summary of Pandemic
questions:
  - id: how-to-win
    question: Do we have to clear the board or eradicate the diseases to win?
    verdict: >-
      You win the moment all four diseases are cured, with no draw or infection after it. Cubes may still be
      on the board, and no disease has to be eradicated.
    why: The fourth cure ends the game, so that turn is never finished.
    rules: [win.four-cures]
    check: {scenarios: [fourth-cure-wins], invariants: [won-by-four-cures]}
    misplayed: Playing on until every cube is gone, or finishing the turn.
    asked:
      - how do we win
      - do we win immediately on the last cure or finish the turn
      - do we still draw and infect after curing all four diseases
      - what is the goal of the game

  - id: ways-to-lose
    question: What are the ways to lose?
    verdict: >-
      You lose in any of three ways: the outbreak marker reaches {outbreak_limit}, a cube is needed and its
      colour has run out, or a player cannot draw {cards_per_draw} cards.
    why: Each ends the game at once, for everyone. Neither the infection rate nor the last epidemic ends it.
    rules: [loss.outbreaks, loss.cubes, loss.cards]
    check: {scenarios: [eighth-outbreak, out-of-cubes, out-of-cards]}
    asked:
      - losing conditions
      - how does the game end
      - do we lose when the infection rate reaches the end of its track

  - id: eighth-outbreak-loses
    question: How many outbreaks lose the game?
    verdict: >-
      The game is lost the moment the outbreak marker reaches {outbreak_limit}, before that outbreak's cubes
      are placed, and even in the middle of a chain. The marker never moves back.
    why: One fewer is survived.
    rules: [loss.outbreaks, outbreak_limit]
    check: {scenarios: [eighth-outbreak, full-city-needs-no-cube]}
    asked:
      - do we lose on the eighth outbreak or after it
      - outbreak marker is on the skull
      - can the outbreak counter be reduced or reset
      - we are at seven outbreaks

  - id: last-cube-is-no-loss
    question: Do we lose when the last cube of a colour is placed?
    verdict: >-
      You lose when a cube must be placed and the supply has none of its colour. Placing the last cube of a
      colour is still safe.
    why: >-
      An empty supply is safe until then, and treating fills it again. This holds for a cured colour too, and
      no other piece may stand in.
    rules: [loss.cubes]
    check: {scenarios: [last-cube, out-of-cubes]}
    misplayed: Giving up as soon as a supply is empty.
    asked:
      - the supply of one colour is at exactly zero, is it game over
      - what happens when we run out of disease cubes
      - not enough cubes to place
      - we used up all 24 cubes
      - can we lose by running out of cubes of a cured disease

  - id: player-deck-runs-out
    question: What happens when the player deck runs out?
    verdict: >-
      You lose when a player has to draw and the player deck has fewer than {cards_per_draw} cards left, and
      not before.
    why: >-
      Drawing the last two cards is safe. That turn is finished, and the next player still takes their
      actions.
    rules: [loss.cards]
    see: [last-actions, no-reshuffle]
    check: {scenarios: [last-two-cards, out-of-cards]}
    misplayed: Ending the game as soon as the last card is drawn.
    summary_error:
      summary: summary
      says: >-
        It has the game lost when the deck becomes empty, but the loss comes only with a draw that cannot be
        made.
    asked:
      - we drew the last player card, is the game over
      - no cards left to draw
      - do we lose as soon as the draw pile is empty

  - id: last-actions
    question: With one card or none left in the player deck, do I still take my actions?
    verdict: >-
      A player still takes their {actions_per_turn} actions when the player deck has one card or none, and
      finding the last cure with them wins. Otherwise the game is lost at that turn's draw.
    why: The actions come before the draw, and the fourth cure ends the game at once.
    rules: [loss.cards, win.four-cures]
    check: {scenarios: [faq-win-on-an-empty-deck, out-of-cards]}
    asked:
      - can we still win on the final turn when there are not enough cards to draw
      - do I get my turn if the deck is empty
      - only a single card remains in the draw pile, can I cure the fourth disease before we lose

  - id: no-reshuffle
    question: Are the player discards reshuffled when the deck is empty?
    verdict: The player discards are never reshuffled. Being unable to draw loses the game.
    why: Only infection cards are ever shuffled back, and only by an epidemic.
    rules: [loss.cards]
    check: {scenarios: [out-of-cards]}
    misplayed: Making a new player deck from the discards.
    asked:
      - can we shuffle the discard pile to make a new draw deck
      - do used city cards get recycled back into the player deck

  - id: game-length
    question: How many turns can a game last?
    verdict: >-
      A game lasts at most 25 or 26 turns, counting a last turn that has actions and no draw. It is 26 with
      six epidemics, or with five and two or four players.
    why: After the deal the deck has 48 to 51 cards, and every turn takes two.
    rules: [loss.cards, setup.stack-pile]
    standing: derived
    check:
      holds:
        - >-
          all((len(Card) - n * opening_hand[n] + e) // cards_per_draw + 1
          == (26 if e == 6 or (e == 5 and n != 3) else 25) for n in range(2, 5) for e in range(4, 7))
    asked:
      - longest possible game
      - how many rounds do we get before the cards run out
      - how many turns do we have in total

  - id: unwinnable-deals
    question: Can every deal be won?
    verdict: >-
      Some deals cannot be won, and are lost in the first turn whatever the players do. What share of all
      deals can be won is not known.
    why: >-
      Put all the opening cubes on black cities, deal no card that gets a pawn there in time, and let the
      first draw be an epidemic in another black city. The infections then need more black cubes than there
      are.
    rules: [setup.seed, loss.cubes]
    standing: derived
    check: {inevitable: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013]}
    asked:
      - is the game always winnable with perfect play
      - are some setups impossible to win
      - can a bad shuffle make it unbeatable
      - is there always a solution

  - id: earliest-loss
    question: Can we lose on the very first turn?
    verdict: >-
      The game can be lost on the very first turn, though it takes a freak deal. The chance of that has not
      been worked out here.
    why: >-
      An epidemic in the first draw puts the nine opening cities back on top of the deck, and one chain among
      them can use up a colour.
    rules: [epidemic.intensify, loss.cubes]
    standing: derived
    check: {scenarios: [faq-unwinnable-deal-2008, faq-unwinnable-deal-2013], records: [earliest-loss-cubes]}
    asked:
      - fastest possible loss
      - can the game end before everyone has had a turn
      - shortest game

  - id: fastest-win
    question: How soon can the game be won?
    verdict: >-
      The earliest win comes in the fifth turn, counting every player's turns, and only with great luck.
    why: Four cures take at least 16 cards, and by the actions of the fourth turn no more than 15 are out.
    rules: [win.four-cures, action.cure]
    standing: derived
    check: {records: [earliest-win]}
    asked:
      - fastest possible win
      - fewest turns needed to cure all four diseases

  - id: odds-of-losing
    question: What is the chance that we lose before the turn in which we would win?
    verdict: >-
      The chance of losing depends on the position. "pandemic-spec odds" gives it exactly for the rest of one
      turn, as in odds "phase=infect outbreaks=7 santiago=3" --of lost, which is 1/24.
    why: >-
      Give it the cubes, the outbreaks and what you know of both decks. It does not look past this turn, as
      later turns depend on what you choose to do. A loss for want of cards needs no odds, since every turn
      takes exactly {cards_per_draw}.
    rules: [loss.outbreaks, loss.cubes, loss.cards]
    standing: derived
    check:
      odds:
        - {ask: phase=infect outbreaks=7 santiago=3, of: lost, is: 1/24}
    asked:
      - how likely are we to survive until my next turn
      - probability of losing this turn
      - odds that we make it one more round to the last cure
      - risk of an outbreak in the next infection step

  - id: all-together
    question: Can one player win, lose or drop out alone?
    verdict: >-
      The players all win or lose together. Nobody is knocked out or dies, and there is no score and no single
      winner.
    why: The game is cooperative, and no rule harms a pawn.
    rules: [win.four-cures, loss.outbreaks]
    source: {pandemic-2008: Object of the Game, pandemic-2013: Overview}
    standing: printed
    check: {scenarios: [fourth-cure-wins, faq-pawns-are-unharmed]}
    asked:
      - can a player be knocked out of the game
      - can my character die
      - who is the winner
      - are there points or scoring
      - do we play against each other
      - is there a traitor

asked:
  grant-with-six-stations:
    - Government Grant when no stations are left in the supply
    - can Government Grant relocate a station
  chain-order:
    - which city outbreaks first in a chain reaction
    - does the order of resolving outbreaks matter
  quiet-night-part-way:
    - can I play One Quiet Night after seeing the first infection card
    - One Quiet Night in the middle of the infection step
  empty-infection-deck:
    - the infection deck ran out of cards
    - do we reshuffle when the infection pile is empty
  first-player-tie:
    - tie for highest population
    - two starting cities have the same population
