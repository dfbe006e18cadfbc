format: 1
only: on-the-brink
about: >-
  The first expansion of the board game: more roles and events, a fifth player, and two challenges, Virulent Strain and
  Mutation. These pages have the base game's rules too. The Bio-Terrorist is left out.
questions:
  An outbreak under Slippery Slope: strain=red strain_effects=slippery-slope tokyo=3 ? infect tokyo
  A city with purple cubes is infected: challenges=mutation lima.purple=2 ? infect lima
  Leaving under Government Interference: me@paris paris=1 strain=blue strain_effects=government-interference ? drive london
