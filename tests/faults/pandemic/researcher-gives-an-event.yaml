# row: action.give
format: 1
title: The Researcher may part with an event card
games: [pandemic-2013]
replace:
  exceptions:
    - id: role.researcher.give
      is: true
