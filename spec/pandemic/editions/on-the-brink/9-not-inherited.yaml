# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
# What the base game says that would be false or misleading here.
excludes:
  questions:
    opening-hand-size: It has no hand for five players.
    difficulty-levels: It leaves out the seven epidemics of Legendary.
    choosing-roles: It says that a role is kept for the whole game, and New Assignment changes one.
    player-count: Five can play.
    looking-at-discards: It says that only Forecast shows the infection deck, and the Troubleshooter sees it too.
    component-counts: The expansion has more cards, and purple cubes.
    the-four-diseases: Mutation has a fifth disease.
    setting-up: It leaves out the choice of events, the fifth player, the seventh pile and the challenges.
    two-decks: Mutation adds cards to both decks.
    the-five-events: There are thirteen events, and not all are used.
    the-game-in-brief: It says that four cures win, which under Mutation they may not.
    repeating-actions: It says that only one action is limited to once a turn, and new roles have two more.
    pawns-and-cubes: Under Government Interference cubes do hold a pawn.
    moving-other-pawns: Special Orders moves another player's pawn too.
    cards-for-a-cure: Samples, Complex Molecular Structure and purple each change the price.
    cured-or-eradicated: Hidden Pocket places cubes of a strain that was eradicated.
    eradicated-infection-card: Such a card still brings a purple cube to a city that has purple.
    cures-in-any-order: It says that the cubes on the board do not matter, and purple's cure needs one.
    treating-from-afar: Remote Treatment removes cubes at a distance.
    eradication-is-automatic: It says that an eradicated disease never comes back, and Hidden Pocket can bring one.
    sharing-needs-the-city: The Epidemiologist takes any city card, for no action.
    one-card-an-action: The Epidemiologist takes any city card, for no action.
    trade-instead-of-discard: It names a limit of seven, and the Archivist's is eight.
    cure-before-discarding: The Archivist keeps an eighth card.
    giving-to-a-full-hand: The Archivist keeps an eighth card.
    discard-after-both-cards: It names a limit of seven, and the Archivist's is eight.
    hand-limit-counts-events: It names a limit of seven, and the Archivist's is eight.
    choosing-the-discard: It names a limit of seven, and the Archivist's is eight.
    when-the-limit-applies: It names a limit of seven, and the Archivist's is eight.
    discards-are-gone: The Archivist and Re-examined Research bring city cards back.
    spent-cards: The Troubleshooter keeps a direct flight's card, and a spent card can come back.
    spent-epidemic-card: A lasting strain card stays in force.
    epidemic-in-an-eradicated-colour: With Hidden Pocket its city can get a cube after all.
    epidemic-in-a-cured-colour: It says that an eradicated colour gets no cube, and with Hidden Pocket it can.
    double-epidemic-odds: The piles have other sizes.
    epidemic-odds: Its figure for the first turn is wrong under Mutation.
    after-the-last-epidemic: It says that the rate track has a space for every epidemic, and a seventh has none.
    infection-rate: Commercial Travel Ban changes the rate, and a card can bring more than one cube.
    infecting-a-city: Chronic Effect and purple change what a card places.
    chain-reactions: Slippery Slope moves the marker twice for one city.
    outbreak-twice-in-a-turn: By our ruling one card can give a city an outbreak of each of two colours.
    one-card-a-city: By our ruling one card can give a city an outbreak of each of two colours.
    most-outbreaks-from-one-card: Its count is for one colour, and a card can set off two.
    events-at-any-time: Rapid Vaccine Deployment and Borrowed Time have limits of their own.
    event-just-drawn: Borrowed Time and Rapid Vaccine Deployment are of no use in the turn that they are drawn.
    events-before-losing: It says that no event returns a cube, and several new ones do.
    which-card-resilient-removes: It says that any discard will do, and a Mutation card will not.
    powers-are-personal: It says that only the Scientist cures with fewer cards, and the Field Operative does too.
    what-powers-cost: New roles have free powers, once-a-turn powers and a fifth action.
    which-roles: There are six more team roles.
    scientist-needs-one-fewer: Complex Molecular Structure and purple change what the Scientist pays.
    planner-takes-from-anywhere: >-
      It says that an event just played is in the discard pile, and Commercial Travel Ban is not.
    how-to-win: It says that four cures win, which under Mutation they may not.
    last-actions: It says that the fourth cure ends the game, which under Mutation it may not.
    game-length: The player deck has other sizes.
    fastest-win: Its count of cards leaves out samples, cards fetched back and the fifth player.
    all-together: It is not so in the Bio-Terrorist challenge, which the spec leaves out.
    unwinnable-deals: Its lost deal was checked only with the base game's deck.
  records:
    earliest-loss-cards: Its proof is for the base game's player deck.
    earliest-win: Its count of cards leaves out samples, cards fetched back and the fifth player.
    longest-game: The player deck can be larger, and the game longer.
    longest-chain: It counts the outbreaks of one colour, and a card can set off two.
    infection-deck-runs-out: >-
      Its proof does not allow for the larger piles, or the cards that Rate Effect and Mutation draw.
    two-epidemics-2-introductory: The piles have other sizes.
    two-epidemics-3-introductory: The piles have other sizes.
    two-epidemics-4-introductory: The piles have other sizes.
    two-epidemics-normal: The piles have other sizes.
    two-epidemics-2-heroic: The piles have other sizes.
    two-epidemics-3-heroic: The piles have other sizes.
    two-epidemics-4-heroic: The piles have other sizes.
  chapters:
    components: It counts the pieces of the base game, and says that every disease must be cured.
    set-up: It uses every event, and has no fifth player, seventh epidemic or challenge.
