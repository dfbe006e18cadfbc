# What players say, for the search. The names and aliases in the tables are known without being listed.
format: 1
words:
  names: >-
    base game, base pandemic, regular pandemic, classic pandemic, vanilla pandemic, original pandemic,
    standard pandemic, normal pandemic, pandemic board game, in pandemic
  editions:
    pandemic-2008: 2008, 2008 edition, first edition, old edition, original edition, old version
    pandemic-2013: 2013, 2013 edition, second edition, new edition, new version
    on-the-brink: on the brink, otb, brink
  marks:
    on-the-brink: >-
      legendary, seventh epidemic, seven epidemics, virulent, strain card, mutation, double infection, purple disease,
      purple cube, purple cure, cure purple, purple outbreak, fifth disease, vaccine deployment
  hints: >-
    cube, infection card, infection deck, player deck, player card, city card, station, hand limit,
    quarantine, qs, ops, operations expert, forecast, resilient, government grant, charter, shuttle, direct
    flight, intensify, discard pile, 2008, 2013, epidemic card, share knowledge
  examples: [City, Colour]
  same:
    "-": >-
      pandemic, pandemic board, game, board game, last night, official rules, rulebook, turns out, come round,
      come around, go down, in play, at all
    toronto: montreal
    city: town, location, spot
    colour: color, suit
    cube: disease cube, virus cube, infection cube, blocks of disease, disease token, disease marker, germ
    disease: virus, plague, illness, sickness, strain, bug
    station: >-
      research station, research centre, research lab, research facility, research base, lab, laboratory,
      base, cdc, house, hut, rs, centre, facility, hospital
    eliminate: knock out, knocked out, drop out
    build: construct, erect, put up, set up a station
    cure: >-
      vaccine, antidote, discover a cure, find a cure, discover the cure, find the cure, research a cure, turn
      in, cash in, hand in, vial
    eradicate: >-
      eradication, wipe out, wiped, extinct, sunset, exterminate, stamp out, kill off, erad, gone
      for good
    treat: treatment, heal, treat disease, clean, clean up, mop up, disinfect
    outbreak: >-
      break out, outbroke, outbroken, pop, explode, blow up, burst, overflow, spill, spill over, erupt, boil
      over
    outbreak + marker: outbreak track, outbreak counter, outbreak meter, outbreak count
    chain: chain reaction, cascade, domino, ripple, snowball, knock on
    loop: infinite, forever, for ever, endless, ping pong, back and forth, bounce
    epidemic: epidemic card, epi, green card
    2 + epidemic: double epidemic, both epidemics
    infect: infection, contaminate, infector
    infect + step: infection phase, infect cities step, infector phase, infect phase
    draw: pull, pick up, top deck
    flip: turn over, reveal, turn up, come up, flip over
    deck: draw pile, draw deck, stack of cards
    player + deck: player pile, player draw pile, city deck, player card deck, player card pile
    infect + deck: infection pile, infection draw pile, infection stack
    discard: throw away, throw out, toss, dump, ditch, bin, chuck, trash, shed, discard pile, graveyard, burn
    share: share knowledge, trade, swap, exchange, transfer, knowledge
    give: >-
      hand over, hand off, hand to, handed me, hands me, donate, gift, pass a card, pass cards, pass me, pass
      him, pass her, give away
    take: grab, steal, snatch
    hand + limit: hand size, card limit, hand cap, hand max
    over + hand + limit: too many cards, over 7, more than 7, above 7, 8 cards, 9 cards, exceed 7
    eighth + card: card number 8
    event: event card, special event, special card, special event card, action card
    action: action point, ap
    fly: flight, plane, jet
    drive: ferry, walk, boat, sail
    connect: connection, link, line, route, road, edge between
    neighbour: connected city, linked city
    dispatcher: dispatch, dispatcher's, pink pawn, purple pawn
    medic: doctor, doc, orange pawn, healer
    scientist: sci, white pawn
    researcher: brown pawn
    operations expert: >-
      ops, op expert, ops expert, operation expert, operations specialist, ops guy, operations guy,
      operations, builder, oe
    quarantine specialist: quarantine, qs, quarantine expert, quarantine lady, quarantine officer, quar
    contingency planner: contingency, planner, cp
    troubleshooter: trouble shooter
    rapid vaccine deployment: vaccine deployment, rapid vaccine
    resilient population: resilient, resilient pop, res pop, respop, resiliant population, rp
    one quiet night: quiet night, oqn, silent night, 1qn
    government grant: gov grant, govt grant, grant, gg
    airlift: air lift, helicopter, chopper, heli
    hidden: hide, secret, private, concealed, closed, face down
    open: face up, faceup, public, visible, openly
    supply: stock, reserve, pool of cubes
    usual: normal, regular, ordinary, standard
    intensify: intensification, intensity
    immune: immunity, safe, invulnerable
    2008 + 2013: first and second edition, first vs second edition, old and new edition, first or second edition
    2013: second edition, new edition, newer edition, current edition, revised edition, 2e, new rules, new version
    2008: first edition, old edition, older edition, original edition, 1e, old rules, old version
    remotely: from afar, from a distance, at a distance, from far away, without being there, long distance
    overview: >-
      rules of pandemic, rules of the game, basic rules, how to play pandemic, how do you play pandemic, how to
      play the game
    pool: combine, chip in, contribute, add together
  near:
    - share, give, take, receive, pass
    - treat, remove
    - shuffle, intensify
    - draw, flip
    - deck, pile
    - cube, disease
    - colour, disease
    - infect, cube, spread, hit
    - neighbour, connect
    - prevent, immune
    - move, fly, drive, teleport
    - move, action
    - hidden, open, show
    - hand, hold, card
    - start, setup, deal
    - deal, setup, shuffle
    - turn, round
    - lose, die, end
    - step, part
    - chain, outbreak
    - edition, 2008, 2013
    - full, 7, limit
    - set, 5
    - board, map
    - cube, piece
    - pool, together
    - eradicate, eliminate
    - station, build
