brass_bowl:
  name: {en: Brass Bowl, ko: 놋그릇}
  icon: sprites/icons/gold.png
  weight: 0
  rules:
    - when: cast
      aim: point
      cooldown: 30
      do: [{damage: {amount: other.max_health * 0.2, to: {side: enemies, around: target, radius: 2}}}]

draft_1:
  name: {en: Draft 1, ko: 초안 1}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_2:
  name: {en: Draft 2, ko: 초안 2}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_3:
  name: {en: Draft 3, ko: 초안 3}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_4:
  name: {en: Draft 4, ko: 초안 4}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_5:
  name: {en: Draft 5, ko: 초안 5}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_6:
  name: {en: Draft 6, ko: 초안 6}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_7:
  name: {en: Draft 7, ko: 초안 7}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_8:
  name: {en: Draft 8, ko: 초안 8}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_9:
  name: {en: Draft 9, ko: 초안 9}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_10:
  name: {en: Draft 10, ko: 초안 10}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_11:
  name: {en: Draft 11, ko: 초안 11}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_12:
  name: {en: Draft 12, ko: 초안 12}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_13:
  name: {en: Draft 13, ko: 초안 13}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]

draft_14:
  name: {en: Draft 14, ko: 초안 14}
  icon: sprites/icons/gold.png
  rules: [{when: wave, do: [{gold: {amount: 5}}]}]
  modifiers: [{stat: damage, times: 1.05, to: {side: units}}]
