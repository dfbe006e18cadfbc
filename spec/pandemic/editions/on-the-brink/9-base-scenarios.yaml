# yaml-language-server: $schema=../../../../docs/schemas/overlay.schema.json
excludes:
  scenarios:
    golden-win-2013: &piles It counts the player deck's piles, which here have two events a player in place of five.
    golden-random-2013: *piles
    independent-default-piles: *piles
    faq-unwinnable-deal-2013: *piles
    setup-two-players: *piles
    setup-three-players: *piles
    earliest-loss-cards: &record It is a record's witness, played with the base game's player deck.
    longest-chain: *record
    longest-game: *record
    two-epidemics-2-introductory: *record
