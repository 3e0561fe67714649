name: 원정
rank: "{rank}단계"
standing: "{result} · {battle}번째 전투 {wave}웨이브"

refusal:
  no_offer: 지금은 고를 것이 없습니다.
  no_option: "'{word}' 선택지는 없습니다. 1부터 {last}까지의 수를 쓰세요."
  no_skip: 건너뛸 수 없습니다. 하나를 고르세요.
  no_veterans: "고참이 모자랍니다. {count}명이 필요합니다."
  between_battles: 진행 중인 전투가 없습니다. 먼저 선택지에서 고르세요.

locked:
  commander: "아직 고를 수 없는 지휘관입니다: {commander}. 조건: {deed}"
  rank: "{rank}단계는 아직 잠겨 있습니다. 먼저 {before}단계 원정에서 승리하세요."

lab:
  battle: "{battle}번째 전투"
  places: 장소별 패배한 전투
  relics: 유물별 승률
  relic: "{held}번 지님, {offered}번 중 {picked}번 고름"
