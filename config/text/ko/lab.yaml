heading: 마당 밸런스 실험실
title: "{game}: {bot} 봇, 시드 {first}~{last}"
title_with_mods: "{game}(모드: {mods}): {bot} 봇, 시드 {first}~{last}"
trials_title: "{game}: 모의 전투, 시드 {first}~{last}"
trials_title_with_mods: "{game}(모드: {mods}): 모의 전투, 시드 {first}~{last}"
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
  room: 웨이브별 적 수 한도까지의 최소 여유 (평균, 패배한 판은 0)
  wall_damage: 성벽에 입힌 피해 비중
  plans: 처음 만든 최고 등급 유닛별 승률
  plan: "{games}판 중 {wins}판"
  units: 유닛별 피해 비중과 사용 빈도
  use: "등장률 {share:.0%}, 판당 {made:.1f}기"
  support: "{use}, 같은 등급 {units:.1f}기만큼 지원"
  never_made: 한 번도 만들지 않은 조합법
  cuts: 한도에 걸려 중단된 규칙
  cut:
    depth: "{rules}: 규칙이 너무 길게 연달아 발동했습니다({games}판)."
    work: "{rules}: 한 틱에 너무 많은 일을 했습니다({games}판)."
    crowd: "{rules}: 전장에 너무 많이 불러냈습니다({games}판)."
  unit:
    total: "{verdict}. 다른 {tier} 유닛 중앙값의 {total:.0%}이며, {count}종 중 {rank}위입니다."
    total_alone: "{verdict}. 견줄 만한 다른 {tier} 유닛이 없습니다. 이 등급의 보통 공격력만 가진 유닛의 {total:.0%}입니다."
    margin: "오차는 ±{points:.0f}%p입니다(95% 신뢰 구간)."
    no_margin: 모의 전투가 너무 적어 오차를 알 수 없습니다.
    unclear: 오차 안에서 판정이 달라질 수 있으니 --games를 늘려 보세요.
    prices: 가격도 바꾸지만, 그 효과는 반영되지 않았습니다.
    parts: 가치의 구성
    totals: 같은 등급의 유닛
    untried: 모의 전투에서 쓰이지 않아 반영되지 않은 능력
    cut: 일찍 끝난 모의 전투
    cut_trials: "{of}번 중 {cut}번은 규칙이 폭주했습니다. 그 전투에서는 직접 입힌 피해만 셉니다."
  worth:
    damage: 직접 입힌 피해
    help: 다른 유닛에 보탠 피해
    income: 골드와 수리
  verdict:
    very_strong: 매우 강함
    strong: 강함
    typical: 등급에 걸맞음
    weak: 약함
    very_weak: 매우 약함
  stall:
    plateau: "'{stage}'의 {wave}웨이브까지, 무한 웨이브 {waves}개 동안 적이 거의 강해지지 않았고 성벽도 거의 다치지 않았습니다. 스테이지의 'endless_growth'를 높이세요"
    deadlock: "'{stage}'의 {wave}웨이브까지, 적 '{enemy}'의 체력과 위치도 성벽도 {minutes}분 동안 거의 그대로였습니다. 이 적을 잡을 수 있게 하거나, 이 적이 성벽에 닿아 부술 수 있게 하세요"
    crowd: "'{stage}'의 {wave}웨이브에서 적이 {enemies:,}마리나 되어 더 진행할 수 없습니다. 내보내거나 소환하는 수를 줄이거나, 적을 잡을 수 있게 하세요"
    siege: "'{stage}'의 {wave}웨이브까지 성벽 앞에 적이 {enemies:,}마리나 쌓였는데도 성벽 체력이 절반 넘게 남았습니다. 스테이지의 'wall'을 낮추거나 적의 'damage'를 높이세요"
    slow: "'{stage}'의 {wave}웨이브까지 성벽이 무한 웨이브 {waves}개를 버텼습니다. 스테이지의 'endless_growth'를 높이세요"
    long: "'{stage}'의 {wave}웨이브까지 전투가 {hours}시간 동안 이어졌습니다. 웨이브를 줄이거나 스테이지의 'endless_growth'를 높이세요"
    spending: "'{stage}'의 {wave}웨이브에서 골드가 바닥나지 않아 봇이 쉬지 않고 명령 {commands:,}개를 내렸습니다. 'draw_price'를 높이세요"
    casting: "'{stage}'의 {wave}웨이브에서 능력 '{ability}'의 시전이 매번 골드를 벌어 봇이 쉬지 않고 {commands:,}번 시전했습니다. 그 규칙에 'cooldown'을 넣으세요"
    free_gold: "'{stage}'의 {wave}웨이브에서 {rules} 때문에 골드가 바닥나지 않아 봇이 쉬지 않고 명령 {commands:,}개를 내렸습니다. 뽑기 값보다 적게 주거나 'cooldown'을 넣으세요"
    held: "'{stage}'의 {wave}웨이브까지, 적 '{enemy}'에게 {rules} 규칙이 작용하여 {minutes}분 동안 죽지도 더 나아가지도 않았습니다. 'cooldown'이나 'once'를 넣어 이 적을 잡을 수 있게 하거나, 이 적이 성벽을 부술 수 있게 하세요"
    rebirth: "'{stage}'의 {wave}웨이브까지, {rules} 규칙이 작용하여 마지막 적들이 {minutes}분 넘게 {generations}번이나 새 적으로 바뀌었습니다. 적 '{enemy}'의 등장이 끝나게 하세요"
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
