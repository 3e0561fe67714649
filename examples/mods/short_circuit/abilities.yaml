# These join the game's own, which the units and enemies use too.

discharge:
  name: {en: Discharge, ko: 방전}
  text:
    en: "Each attack stores a charge. After {charges}, the next deals {times} times the damage."
    ko: "공격할 때마다 충전됩니다. {charges}번 충전되면 다음 공격의 피해가 {times}배가 됩니다."
  params: {charges: 3, times: 4}
  rules:
    - when: impact
      do: [{buff: {id: stored_charge, to: self}}]
    - when: impact
      if: stacks(self, 'stored_charge') > charges
      do:
        - adjust: {amount: amount * times}
        - unbuff: {id: stored_charge, to: self}
        - show: {picture: sprites/circuit/shots/flash.png, radius: 0.7}

blow_back:                      # without a `text`, the game describes the rules itself
  name: {en: Blow back, ko: 역풍}
  params: {tiles: 0.6}
  rules: [{when: hit, if: not target.boss, chance: 0.3, do: [{push: {tiles: tiles}}]}]

supply:
  name: {en: Power supply, ko: 전원 공급}
  text:
    en: "Its neighbours attack {bonus:.0%} faster."
    ko: "이웃의 공격 속도가 {bonus:.0%} 빨라집니다."
  params: {bonus: 0.25}
  modifiers:
    - {stat: attack_speed, times: 1 + bonus, group: supply, to: {side: units, radius: 1.5, if: other != self}}

warm_up:
  name: {en: Warm-up, ko: 예열}
  rules: [{when: attack, do: [{buff: {id: warm_glass, seconds: 3, to: self}}]}]

multicore:
  name: {en: Multicore, ko: 멀티코어}
  text: {en: "Attacks {cores} bugs at once.", ko: "버그 {cores}마리를 동시에 공격합니다."}
  params: {cores: 4}
  modifiers: [{stat: targets, base: cores}]

overclock:
  name: {en: Overclock, ko: 오버클럭}
  text:
    en: "All parts attack twice as fast for {seconds} s. Then this one must cool down for {rest} s."
    ko: "{seconds}초 동안 모든 부품의 공격 속도가 두 배가 됩니다. 그 뒤 이 부품은 {rest}초 동안 식어야 합니다."
  icon: sprites/circuit/icons/overclock.png
  params: {seconds: 6, rest: 3}
  rules:
    - when: cast
      cooldown: 40
      do:
        - buff: {id: overclocked, seconds: seconds, to: {side: units}}
        - after: {seconds: seconds, do: [{buff: {id: stunned, seconds: rest, to: self}}]}

replicate:
  name: {en: Replicate, ko: 자기 복제}
  text: {en: "Leaves a Bug behind every {every} s.", ko: "{every}초마다 버그를 하나 남깁니다."}
  params: {every: 10}
  rules: [{when: timer, every: every, do: [{spawn: {enemy: bug}}]}]

skip:
  name: {en: Frame skip, ko: 프레임 건너뛰기}
  text:
    en: "When it is hurt, it jumps {tiles} tiles ahead, at most once in {rest} s."
    ko: "피해를 입으면 {tiles}칸 앞으로 건너뜁니다. {rest}초에 한 번만 합니다."
  params: {tiles: 3, rest: 4}
  rules:
    - when: hurt
      cooldown: rest
      do: [{show: {picture: sprites/circuit/shots/flash.png}}, {push: {tiles: -tiles}}]

blue_screen:
  name: {en: Blue screen, ko: 블루 스크린}
  text:
    en: "At {below:.0%} health, it freezes your {parts} best parts for {seconds} s."
    ko: "체력이 {below:.0%}가 되면 가장 좋은 부품 {parts}개를 {seconds}초 동안 멈춥니다."
  params: {below: 0.5, parts: 5, seconds: 8}
  rules:
    - when: hurt
      below: below
      to: {side: units, sort: -other.tier, limit: parts}
      do: [{buff: {id: not_responding, seconds: seconds}}]

reset:
  name: {en: Reset, ko: 리셋}
  text:
    en: "Stops every bug for {seconds} s, and wakes the parts that are frozen."
    ko: "모든 버그를 {seconds}초 동안 세우고, 멈춘 부품을 깨웁니다."
  icon: sprites/circuit/icons/reset.png
  params: {seconds: 3}
  rules:
    - when: cast
      cooldown: 60
      if: count_enemies() > 0
      do:
        - buff: {id: stunned, seconds: seconds, to: {side: enemies}}
        - unbuff: {id: not_responding, to: {side: units}}
        - show: {sound: sounds/reboot.ogg}
