refusal:
  nothing: 아직 복기할 수가 없습니다.
  other_rules: 다른 규칙으로 둔 게임이라 복기할 수 없습니다.
  no_decision: 여기서는 고를 수가 없습니다.
