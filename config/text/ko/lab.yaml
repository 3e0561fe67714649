heading: 마당 밸런스 실험실
title: "{game}: {bot} 봇, 시드 {first}~{last}"
title_with_mods: "{game}(모드: {mods}): {bot} 봇, 시드 {first}~{last}"
interrupted: "시드 {games}개 중 {played}개를 마치고 중단했습니다."
worker_died: "작업 프로세스가 강제로 종료되었습니다. 메모리가 부족할 수 있으니 --workers를 줄여 보세요."
stalled: "게임이 끝나지 않습니다({bot} 봇, 시드 {seed}): {cause}"
stage: "{number}스테이지 {name}"
all_stages: 모든 스테이지
won: "{games}판 중 {wins}판 승리, {win_rate:.0%} (95% 신뢰 구간 {low:.0%}~{high:.0%})."
only_with_mods: "{games}판 중 {wins}판 승리, {win_rate:.0%} (95% 신뢰 구간 {low:.0%}~{high:.0%}). 모드 없이는 플레이할 수 없습니다."
changed: "{before:.0%} → {win_rate:.0%}, 우연으로 보기 어려운 차이입니다 (새로 이긴 시드 {seeds_gained}개, 새로 진 시드 {seeds_lost}개, p = {p_value:.2g})."
noise: "{before:.0%} → {win_rate:.0%}, 우연일 수 있는 차이입니다 (새로 이긴 시드 {seeds_gained}개, 새로 진 시드 {seeds_lost}개, p = {p_value:.2g})."
unchanged: "{before:.0%} → {win_rate:.0%}, 모든 시드에서 승패가 같습니다."
win_rates: 스테이지별 승률과 95% 신뢰 구간
interval: "{low:.0%}~{high:.0%}"
without_mods: 모드 적용 전
with_mods: 모드 적용 후
none: 없음
defense:
  lost: 패배한 웨이브 (전체 판 대비)
  wave: "{wave}웨이브"
  wall: 웨이브별 최저 성벽 체력 (평균, 패배한 판은 0)
  kills: 적이 쓰러진 곳 (붉을수록 많음)
  wall_damage: 성벽에 입힌 피해 비중
  plans: 처음 만든 최고 등급 유닛별 승률
  plan: "{games}판 중 {wins}판"
  units: 유닛별 피해 비중과 사용 빈도
  use: "등장률 {share:.0%}, 판당 {made:.1f}기"
  never_made: 한 번도 만들지 않은 조합법
  stall:
    plateau: "'{stage}'의 {wave}웨이브까지, 무한 웨이브 {waves}개 동안 적이 거의 강해지지 않았고 성벽도 거의 다치지 않았습니다. 스테이지의 'endless_growth'를 높이세요"
    deadlock: "'{stage}'의 {wave}웨이브까지, 적 '{enemy}'의 체력과 위치도 성벽도 {minutes}분 동안 거의 그대로였습니다. 이 적을 잡을 수 있게 하거나, 이 적이 성벽에 닿아 부술 수 있게 하세요"
    crowd: "'{stage}'의 {wave}웨이브에서 적이 {enemies:,}마리나 되어 더 진행할 수 없습니다. 내보내거나 소환하는 수를 줄이거나, 적을 잡을 수 있게 하세요"
    siege: "'{stage}'의 {wave}웨이브까지 성벽 앞에 적이 {enemies:,}마리나 쌓였는데도 성벽 체력이 절반 넘게 남았습니다. 스테이지의 'wall'을 낮추거나 적의 'damage'를 높이세요"
    slow: "'{stage}'의 {wave}웨이브까지 성벽이 무한 웨이브 {waves}개를 버텼습니다. 스테이지의 'endless_growth'를 높이세요"
    long: "'{stage}'의 {wave}웨이브까지 전투가 {hours}시간 동안 이어졌습니다. 웨이브를 줄이거나 스테이지의 'endless_growth'를 높이세요"
    spending: "'{stage}'의 {wave}웨이브에서 골드가 바닥나지 않아 봇이 쉬지 않고 명령 {commands:,}개를 내렸습니다. 'draw_price'를 높이세요"
rpg:
  stall:
    battle: "명령 {commands:,}개 동안 아무 진전이 없었습니다. 전투 '{encounter}'에서 어느 한쪽이 이길 수 있게 하세요"
    map: "명령 {commands:,}개 동안 아무 진전이 없었습니다. 여기서 전투 '{encounter}'까지 가는 길을 여세요"
  length: 한 게임의 평균
  means: "{turns:,.0f}턴, {steps:,.0f}걸음, 레벨 {level:.1f}"
2048:
  stall: "{moves:,}수를 두어 {tile} 타일을 만들고도 '{board}' 판이 가득 차지 않았습니다. 더 작은 판이나 더 약한 봇을 고르세요"
  score: 평균 점수
  reached: 각 타일을 만든 게임의 비율
