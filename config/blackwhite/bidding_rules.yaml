# The first rule set is the default.
classic:
  name: {en: Classic, ko: 기본}
  about:
    en: The lead alternates, and a drawn match stays drawn.
    ko: 선공은 번갈아 하고, 무승부는 그대로 끝납니다.
  points: 99
  rounds: 9
  wins: 5                     # winning this many rounds ends the game at once
  white_from: 10              # a lower bid shows as black
  lamps: [0, 20, 40, 60, 80]  # the fewest points that light each lamp
  lead: alternate
broadcast:
  extends: classic
  name: {en: Broadcast, ko: 방송}
  about:
    en: A round's winner leads the next, and a drawn match goes to extra rounds.
    ko: 이긴 쪽이 다음 선공이 되고, 무승부면 연장전을 합니다.
  lead: winner                # after a tie the leader stays
  extra_rounds: 3
  extra_points: 33            # replaces the points that were left
