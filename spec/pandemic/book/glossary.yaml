format: 1
glossary:
  - term: Action
    see: [actions_per_turn, action.pass]
    means: One of the {actions_per_turn} things that a player does before drawing.
  - term: Chain reaction
    means: Outbreaks that set off further outbreaks, all from one infection card.
    see: [cube.already-outbroken, chain-order]
  - term: City card
    see: [Card, action.cure]
    means: A player card that names a city. It pays for flights, stations and cures.
  - {term: Cube, see: [cube.place, action.treat], means: One unit of a disease in a city.}
  - term: Cured
    see: action.cure
    means: Said of a disease whose cure is found. It still spreads, but is quicker to treat.
  - {term: Current player, see: turn.next, means: The player whose turn it is.}
  - term: Due
    means: Said of a cube that a card or an outbreak has sent to a city, until it is placed or comes to nothing.
    see: [cube.place, cube.outbreak]
  - term: Epidemic
    means: A player card that raises the infection rate, fills a new city and puts the infection discards back on top.
    see: [draw.epidemic, epidemic.infect]
  - {term: Eradicated, see: disease.eradicate, means: "Cured, with no cube on the board. Cards no longer place it."}
  - term: Event
    see: event.discard
    means: A player card with a one-off effect, played for no action on anyone's turn.
  - term: Hand limit
    see: hand.discard
    means: The {hand_limit} cards that a player may keep, events included.
  - {term: Infection card, see: infect.card, means: A card of the second deck. It names a city that gets cubes.}
  - term: Infection rate
    see: [rate_track, infect.begin]
    means: The number of infection cards turned over at the end of a turn.
  - term: Infector
    means: This edition's name for the current player while turning over infection cards.
    see: infect.begin
    only: pandemic-2008
  - term: Intensify
    see: epidemic.intensify
    means: 'An epidemic''s last part: the infection discards are shuffled onto their deck.'
  - {term: Neighbour, see: [neighbours, move.drive], means: A city joined to another by a line.}
  - term: Outbreak
    means: What happens instead when a city would get more than {city_limit} cubes of a colour.
    see: [cube.outbreak, loss.outbreaks]
  - term: Pile
    means: A part of a deck whose cards are known but whose order is not. Both decks are stacks of piles.
    see: [setup.stack-pile, epidemic.intensify]
  - term: Research station
    see: [action.build, move.shuttle-flight]
    means: A place to find cures and to take the shuttle.
  - {term: Role, see: setup.deal-role, means: A player's special power.}
  - term: Share knowledge
    see: [action.give, action.take]
    means: The action that passes a card between two players in one city.
  - {term: Supply, see: loss.cubes, means: The spare cubes from which new ones are placed.}
  - {term: Treat, see: action.treat, means: To take cubes off your city.}
  - term: Window
    see: event.discard
    means: A moment between two steps of a turn at which an event may be played.
