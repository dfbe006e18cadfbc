# yaml-language-server: $schema=../../../docs/schemas/scenario.schema.json
format: 1
id: golden-win-on-the-brink
title: A whole game of five players with both challenges, found by search and won with kind draws
games: [on-the-brink]
given:
  phase: setup
  players:
  - {}
  - {}
  - {}
  - {}
  - {}
  epidemics: 5
  challenges: [virulent-strain, mutation]
when:
- deal-role troubleshooter
- deal-role medic
- deal-role quarantine-specialist
- deal-role operations-expert
- deal-role archivist
- seed algiers
- seed paris
- seed chicago
- seed lagos
- seed jakarta
- seed shanghai
- seed beijing
- seed osaka
- seed moscow
- deal delhi
- deal karachi
- deal shanghai
- deal sydney
- deal sao-paulo
- deal khartoum
- deal bangkok
- deal manila
- deal atlanta
- deal madrid
- peek miami
- peek milan
- end-actions
- draw moscow
- draw riyadh
- infect miami
- infect milan
- end-actions
- draw ho-chi-minh-city
- draw jakarta
- infect atlanta
- infect washington
- end-actions
- draw bogota
- draw miami
- infect sydney
- infect ho-chi-minh-city
- end-actions
- draw beijing
- draw osaka
- infect johannesburg
- infect san-francisco
- end-actions
- draw milan
- draw chicago
- infect chennai
- infect istanbul
- peek khartoum
- peek santiago
- end-actions
- draw algiers
- draw uncounted-populations
- epidemic mexico-city
- strain blue
- infect washington
- infect miami
- end-actions
- draw seoul
- draw santiago
- infect atlanta
- infect chicago
- end-actions
- draw mexico-city
- draw mumbai
- infect mutation
- mutate bangkok
- infect mutation
- mutate essen
- end-actions
- draw taipei
- draw tehran
- infect san-francisco
- infect lagos
- end-actions
- draw paris
- draw istanbul
- infect beijing
- infect ho-chi-minh-city
- peek shanghai
- peek chennai
- cure black cards=algiers,delhi,karachi,moscow,riyadh
- end-actions
- draw tokyo
- draw hong-kong
- infect shanghai
- infect chennai
- cure red cards=ho-chi-minh-city,jakarta,seoul,shanghai,sydney
- end-actions
- draw government-interference
- draw los-angeles
- epidemic delhi
- infect washington
- infect atlanta
- cure yellow cards=bogota,khartoum,mexico-city,miami,sao-paulo
- direct-flight mumbai
- pass
- drive chennai
- draw essen
- draw washington
- infect chennai
- infect mutation
- mutate kolkata
- cure purple cards=tehran,bangkok,manila,osaka,taipei
- operations-flight san-francisco card=beijing
- build
- treat blue
- draw san-francisco
- draw montreal
- infect bangkok
- infect delhi
- cure blue cards=atlanta,chicago,madrid,milan,paris
then:
  challenges: [virulent-strain, mutation]
  result: won
  cured: [blue, yellow, black, red, purple]
