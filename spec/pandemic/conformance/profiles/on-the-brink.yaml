# What differs from the base game's profile. Which cards are in the player deck is itself left to chance here, so
# an engine is not given its decks in order: it is told each card as it is drawn, as in the dice games.
format: 1

required:
  [role, at, hand, current, phase, result, actions_left, cubes, cured, stations, outbreaks, challenges, strain,
   strain_effects]
optional:
  [stored, samples, supply, eradicated, epidemics, epidemics_drawn, infection_rate, player_deck, player_discard,
   boxed_cards, infection_deck, infection_discard, boxed_infections, boxed_cubes, strain_spent, mutations_drawn,
   travel_ban]
ordered: [player_deck, infection_deck]
decks: {}
out_of_game: {}
counted: [player_discard, boxed_cards]
