# What players ask about and the tables lack. A name stops counting by itself once an edition has it.
# The lists are model-written and not complete. A name that is wrong here costs only a refusal.
format: 1
uncovered:
  - names: On the Brink, otb, brink
    everyday: Rate Effect
    parts:
      - Archivist
      - Containment Specialist
      - Epidemiologist
      - Field Operative, field op
      - Generalist
      - Troubleshooter, trouble shooter
      - Bio-Terrorist, bioterrorist, terrorist
      - Borrowed Time
      - Commercial Travel Ban, travel ban
      - Mobile Hospital
      - New Assignment
      - Rapid Vaccine Deployment, vaccine deployment, rvd
      - Re-examined Research, reexamined research
      - Remote Treatment
      - Special Orders
      - Virulent Strain, virulent
      - Chronic Effect
      - Complex Molecular Structure
      - Government Interference
      - Hidden Pocket
      - Rate Effect
      - Slippery Slope
      - Unacceptable Loss
      - Uncounted Populations
      - Mutation
      - the purple disease, purple, fifth disease
  - names: In the Lab, itl, lab expansion
    everyday: In the Lab, Pilot
    parts:
      - Field Director
      - Local Liaison, liaison
      - Pilot, the pilot
      - Virologist
      - Infection Zone Ban
      - Improved Sanitation
      - Sequencing Breakthrough
      - Lab Challenge, lab board, sequence card, sequence a disease, characterize a disease, test a cure
      - Worldwide Panic
  - names: State of Emergency, soe
    parts:
      - Colonel
      - First Responder
      - Gene Splicer
      - Pharmacist
      - Veterinarian
      - Hinterlands
      - Emergency Events
      - Superbug, super bug, vaccine factory, vaccine dose
      - quarantine markers, quarantine token
  - names: Pandemic Legacy, legacy, season 0, season 1, season 2
    parts:
      - panic levels, rioting, riot, fallen city, collapsing city
      - scars
      - stickers
      - funding, funded event, unfunded event
      - military bases
      - roadblocks, road block
      - the Faded, faded figure, faded city
      - dossiers
      - Civilians
      - game end upgrades, character upgrade, win bonus
      - relationship stickers, relation sticker
      - COdA, c0da
      - the Hollow Men, hollow men
      - the campaign months, next month, each month, same month, in a month, legacy campaign, january, february, april, june, july, august, september, october, november, december
  - names: Pandemic Iberia, iberia
    parts:
      - railroads, railway
      - purified water, purify water, purification token
      - Agronomist
      - Railwayman
      - Royal Academy Scientist
      - Rural Doctor
  - names: Reign of Cthulhu, cthulhu
    parts: [cultists, shoggoths, sanity, relics]
  - names: Fall of Rome, pandemic rome
    parts: [barbarians, legions]
  - names: Rising Tide
    parts: [dikes, dykes, pumping stations, hydraulic structures]
  - names: Hot Zone, hotzone
  - names: "Pandemic: Contagion, contagion game, in contagion"
    everyday: WHO cards, WHO card
    parts: ["WHO cards, WHO card"]
  - names: Pandemic Survival
  - names: Wrath of the Lich King, lich king, warcraft
  - names: The Clone Wars, clone wars, star wars
  - names: Fate of the Fellowship
