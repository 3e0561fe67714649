title: "다시 보기: {game}"
hint: "길이가 비슷한 게임끼리 최근 {count}판씩 보관합니다. 보다가 어디서든 이어받을 수 있습니다."
none: "아직 끝낸 게임이 없습니다. 최근 {count}판이 여기에 보관됩니다."
damaged: 읽을 수 없음
result:
  won: 승리
  lost: 패배
  drawn: 무승부
  unfinished: 중단
winner: "{name} 승리"
scoreline: "{result} · {first} 대 {second}"
side: "내 돌: {side}"
position: 정해 둔 배치
score: "{score:,}점 · 타일 {tile}"
wave: "{result} · {wave}웨이브"
reached: "{wave}웨이브 도달"
level: "{where} · 레벨 {level}"
watching: 다시 보기
speed: "{speed}×"
take_over: 이어받기
