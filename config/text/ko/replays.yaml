title: "다시 보기: {game}"
hint: "끝낸 게임과 끝내지 못한 게임을 최근 {count}판씩 보관합니다. 보다가 어디서든 이어받을 수 있습니다."
none: "아직 끝낸 게임이 없습니다. 최근 {count}판이 여기에 보관됩니다."
finished: "{when}"
unfinished: "{when} (중단)"
watching: 다시 보기
speed: "{speed}×"
take_over: 이어받기
