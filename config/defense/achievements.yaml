# Deeds, and what they unlock. docs/modding.md lists what `if` can ask about.
# Each relic that is unlocked suits one way to play. On average they are no stronger than the rest.

# On the stages. Records from before a player's first expedition count too.
gatekeeper:
  name: {en: Gatekeeper, ko: 수문장}
  text: {en: Win three stages., ko: 스테이지 세 곳에서 이깁니다.}
  icon: sprites/icons/wall.png
  if: stages_won >= 3
  unlocks: {commanders: [admiral]}
stargazer:
  name: {en: Stargazer, ko: 별바라기}
  text: {en: Collect 15 stars on the stages., ko: 스테이지에서 별 15개를 모읍니다.}
  icon: sprites/icons/star.png
  if: stars >= 15
  unlocks: {relics: [star_chart]}
long_night:
  name: {en: The Long Night, ko: 기나긴 밤}
  text:
    en: Reach wave 30 in an endless battle or a daily challenge.
    ko: 무한 모드나 오늘의 도전에서 30번째 웨이브에 이릅니다.
  icon: sprites/icons/endless.png
  if: max(endless_wave, daily_wave) >= 30
  unlocks: {relics: [sundial]}
recipe_keeper:
  name: {en: Keeper of Recipes, ko: 비법 전수자}
  text: {en: Make ten different units by recipe., ko: 조합으로 서로 다른 유닛 열 가지를 만듭니다.}
  icon: sprites/icons/book.png
  if: recipes_found >= 10
  unlocks: {relics: [winnowing_basket]}

# In one expedition.
first_step:
  name: {en: The First Step, ko: 천 리 길도 한 걸음부터}
  text: {en: Win a battle of an expedition., ko: 원정에서 전투 하나를 이깁니다.}
  icon: sprites/icons/move.png
  if: battles_won >= 1
  unlocks: {commanders: [admiral]}
over_the_pass:
  name: {en: Over the Pass, ko: 고개를 넘어}
  text: {en: Win two battles in one expedition., ko: 한 원정에서 전투 둘을 이깁니다.}
  icon: sprites/icons/wave.png
  if: battles_won >= 2
  unlocks: {commanders: [spirit_caller]}
homecoming:
  name: {en: Homecoming, ko: 금의환향}
  text: {en: Win an expedition., ko: 원정에서 승리합니다.}
  icon: sprites/icons/check.png
  if: won
  unlocks: {commanders: [merchant]}
not_a_scratch:
  name: {en: Not a Scratch, ko: 철옹성}
  text:
    en: Win a battle of an expedition in which the wall takes no damage.
    ko: 원정에서 성벽이 전혀 다치지 않고 전투를 이깁니다.
  icon: sprites/icons/wall_guard.png
  if: flawless_battles >= 1
  unlocks: {relics: [shuttlecock]}
by_a_thread:
  name: {en: By a Thread, ko: 구사일생}
  text:
    en: Win an expedition with the wall at 20 or less.
    ko: 성벽이 20 이하로 남은 채 원정에서 승리합니다.
  icon: sprites/icons/broken.png
  if: won and wall <= 20
  unlocks: {relics: [seesaw_plank]}
full_pack:
  name: {en: A Full Pack, ko: 봇짐 가득}
  text: {en: End an expedition with 14 relics., ko: 유물 14개를 지니고 원정을 마칩니다.}
  icon: sprites/icons/bounty.png
  if: relics >= 14
  unlocks: {relics: [a_frame]}
travelling_light:
  name: {en: Travelling Light, ko: 가벼운 발걸음}
  text:
    en: Win an expedition with at most seven relics.
    ko: 유물을 일곱 개 이하로 지니고 원정에서 승리합니다.
  icon: sprites/icons/swift.png
  if: won and relics <= 7
  unlocks: {relics: [bird_pole]}
ill_omens:
  name: {en: Ill Omens, ko: 전화위복}
  text:
    en: Win an expedition with two cursed relics.
    ko: 저주받은 유물 두 개를 지니고 원정에서 승리합니다.
  icon: sprites/icons/skull.png
  if: won and curses >= 2
  unlocks: {relics: [reapers_hat]}
nest_egg:
  name: {en: Nest Egg, ko: 티끌 모아 태산}
  text: {en: End an expedition with 500 gold., ko: 골드 500을 지니고 원정을 마칩니다.}
  icon: sprites/icons/gold.png
  if: gold >= 500
  unlocks: {relics: [lucky_pouch]}
one_roof:
  name: {en: Under One Roof, ko: 한솥밥}
  text:
    en: End a battle of an expedition with five different members of one family.
    ko: 원정에서 한 가문의 서로 다른 유닛 다섯과 함께 전투를 마칩니다.
  icon: sprites/icons/merge.png
  if: largest_family >= 5
  unlocks: {relics: [patchwork_cloth]}
living_legend:
  name: {en: Out of the Old Tales, ko: 옛이야기 속에서}
  text:
    en: End a battle of an expedition with a mythic unit.
    ko: 원정에서 신화 유닛과 함께 전투를 마칩니다.
  icon: sprites/icons/magic.png
  if: highest_tier >= 5
  unlocks: {relics: [straw_doll]}

# Over many expeditions.
worn_shoes:
  name: {en: Worn Shoes, ko: 닳은 짚신}
  text: {en: "Finish five expeditions, won or lost.", ko: 이기든 지든 원정을 다섯 번 마칩니다.}
  icon: sprites/icons/again.png
  if: runs >= 5
  unlocks: {commanders: [spirit_caller, merchant]}
collector:
  name: {en: Collector, ko: 골동품 수집가}
  text:
    en: Hold 40 different relics over all your expeditions.
    ko: 여러 원정에 걸쳐 서로 다른 유물 40가지를 지녀 봅니다.
  icon: sprites/icons/token.png
  if: relics_found >= 40
  unlocks: {relics: [spinning_top]}
four_banners:
  name: {en: Four Banners, ko: 네 깃발}
  text: {en: Win with four different commanders., ko: 서로 다른 지휘관 넷으로 승리합니다.}
  icon: sprites/icons/call.png
  if: commanders_won >= 4
steep_road:
  name: {en: The Steep Road, ko: 가파른 길}
  text: {en: Win an expedition at rank 3., ko: 3단계 원정에서 승리합니다.}
  icon: sprites/icons/up.png
  if: ranks_won > 3
above_the_clouds:
  name: {en: Above the Clouds, ko: 구름 위에서}
  text: {en: Win an expedition at rank 6., ko: 6단계 원정에서 승리합니다.}
  icon: sprites/icons/flying.png
  if: ranks_won > 6
summit:
  name: {en: The Summit, ko: 산꼭대기}
  text: {en: Win an expedition at rank 10., ko: 10단계 원정에서 승리합니다.}
  icon: sprites/icons/elite.png
  if: ranks_won > 10
