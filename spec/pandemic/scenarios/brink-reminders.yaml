# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
id: reminders-stay-out
title: The Contingency Planner cannot take back an event that is still in force
games: [on-the-brink]
given:
  players: [{role: contingency-planner, hand: [mobile-hospital, special-orders, borrowed-time]}, {}]
when:
  - mobile-hospital
  - special-orders pawn=p2
  - borrowed-time
  - refused: retrieve mobile-hospital
  - refused: retrieve special-orders
  - retrieve borrowed-time
then:
  actions_left: 5
  players: [{stored: borrowed-time}, {}]
