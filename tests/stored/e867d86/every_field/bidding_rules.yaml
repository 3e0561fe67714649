old_classic:
  name: {en: Classic, ko: 기본}
  about: {en: 'The lead alternates, and a drawn match stays drawn.', ko: '선공은 번갈아 하고, 무승부는 그대로 끝납니다.'}
  points: 99
  rounds: 9
  wins: 5
  white_from: 10
  lamps: [0, 20, 40, 60, 80]
  lead: alternate
  extra_rounds: 0
  extra_points: 33
