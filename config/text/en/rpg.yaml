name: RPG
pitch: Lead three villagers to bring back the stolen sun.
count: "×{count}"
more: More
lost_to: Where games are lost (share of all games)
classic_pitch: One hero against three goblins. Attack, or cast magic.

choice:
  anew: Begin a new story
  resume: Resume
  help: How to play
  settings: Settings
  again: Play again
  title: Title screen
  retry: Retry the battle
  return: Return to the inn
  next: Continue

hud:
  menu: Menu
  party: Party
  party_tip: Heal, change equipment, and look through the bag.
  quests_tip: The quest log.
  level: "Level {level}"
  xp: "Experience: {xp} of {needed} for the next level"
  top_level: The party has reached the highest level.
  speed: "{speed}×"
  speed_tip: How fast walking and battles are shown.
  hp: "{hp} / {full}"
  mp: "{mp} MP"
  vigour: "HP {hp} / {max_hp}    MP {mp} / {max_mp}"

# By area and dialogue: the text that replaces the area's `quest` after that dialogue.
quest_after:
  town:
    elder: Get ready, then take the east road.

quests:
  title: Quests
  none: Nobody has asked you for anything yet.
  open: Under way
  done: Done
  earlier: Earlier
  notice:
    started: "New quest: {name}"
    moved: "Quest updated: {name}"
    done: "Quest done: {name}"

speech:
  tally: "Level {level} · {found} of {chests} chests found"
  next: Next
  skip: Skip
  the_end: The End

map:
  found_item: "You get: {item}"
  found_items: "You get: {item} ×{count}"
  found_gold: "You get {gold} gold."
  gave_item: "You hand over: {item}"
  gave_items: "You hand over: {item} ×{count}"
  gave_gold: "You pay {gold} gold."
  joined: "{name} joins the party!"
  rested: Everybody wakes up rested.
  fled: You got away. The monsters will have their breath back, too.
  door: "To {area}"
  chest: A chest
  price: "A rest costs {price} gold."
  foe: "{name} ×{count}"
  cell: "Column {column}, row {row}"
  mark: "{kind}: {id}"
  mark_away: "{kind}: {id} (not there now)"
  start: "start: {name}"
  solid: solid

inn:
  rest: "Rest for {price} gold"
  rest_free: Rest
  leave: Not now
  promise: Restores all HP and MP. After a defeat, you wake up here.

shop:
  buy: Buy
  sell: Sell
  held: "{item} (you have {count})"
  worn: "{name} equips {item}."
  worn_by: "Equipped: {names}"
  only_for: "For {names}"
  nothing: You have nothing to sell.

party:
  skills: "{name}'s skills"
  bag: "Use on {name}"
  empty: The bag is empty.
  take_off: Press to take it off.
  learnt_at: "At level {level}"
  weapon: No weapon
  armour: No armour
  charm: No charm

learn:
  title: "Level {level}: a new skill for {name}"
  about: Choose one of the two. The choice is final.
  choose: Choose a skill
  take: Learn this
  later: Decide later
  later_tip: The choice waits under Party, and in the hero's menu in battle.

battle:
  round: "Round {round}"
  turn: "{name}'s turn"
  numbered: "{number}. {name}"
  action: "{name}: {action}"
  bag: Bag
  learn_tip: A choice of two skills is waiting. It takes no turn.
  bag_tip: Use an item. It takes the turn.
  back: Back
  flee: Flee
  flee_tip: Always works, except from a boss. The monsters recover.
  choose: Choose an action
  aim: Choose a target
  confirm: Press again to confirm
  hurry: "Click or press {key} to skip ahead."
  log: Battle log
  log_tip: Show more of the log.
  on_one: "{damage} to {name}"
  on_all: "{damage} to all"
  range: "{least}–{most}"
  aimed: "on {name}"
  aimed_all: on all
  then: "then {skill}"
  incoming: The damage that is coming this round, as things stand.
  no_effect: No effect
  mana: "+{mp} MP"

result:
  figure:
    level: Level
    rounds: Rounds
  no_loss: Nothing is lost. Guard against the heavy blows, and heal early.
  retry: With the HP, MP and bag that you began it with
  return: Wake up restored, and come back better prepared
  victory: Victory!
  defeat: Defeat
  xp: "{xp} experience"
  gold: "{gold} gold"
  in_all: "{amount} in all"
  level: "Level {level}! Everybody is restored."
  offer: "{name} can choose a new skill."
  learnt: "{name} learns {skill}."

stat:
  hp: HP
  mp: MP
  attack: Attack
  magic: Magic
  defence: Defence

about:
  revive: Revives
  stats: "Attack {attack}   Magic {magic}   Defence {defence}"
  cost: "Costs {mp} MP"
  damage: "Damage {amount}"
  element_damage: "{element} damage {amount}"
  drain: "Heals its user by {share:.0%} of the damage"
  heal: "Heals {amount} HP"
  heal_share: "Heals {share:.0%} of full HP"
  mana: "Restores {amount} MP"
  cure: "Cures {status}"
  status: "{status} (rounds: {rounds}): {text}"
  status_points: "{status} {points} (rounds: {rounds}): {text}"
  bonus: "{stat} +{amount}"
  change: "{name}: {stat} {old} → {new}"
  affinity: "{element} damage ×{factor:g}"
  immune: "Immune to {status}"

log:
  round: "Round {round}"
  skill: "{name} uses {action}."
  item: "{name} takes out {action}."
  hurt: "{name} takes {hp} damage."
  weak: "{name} takes {hp} damage. A weakness!"
  resistant: "{name} resists, and takes {hp} damage."
  shielded: "{name}'s shield stops {absorbed}; {hp} gets through."
  poisoned: "{name} loses {hp} HP to poison."
  healed: "{name} regains {hp} HP."
  refreshed: "{name} regains {mp} MP."
  gained: "{name} now has {status}."
  resisted: "{name} shrugs off {status}."
  turn_lost: "{name} is stunned, and loses the turn."
  fell: "{name} is out."

refusal:
  not_now:
    explore: "'{verb}' can't be used while walking about."
    talk: "'{verb}' can't be used while somebody speaks; go on with 'next' or 'skip'."
    shop: "'{verb}' can't be used in a shop; 'leave' first."
    inn: "'{verb}' can't be used at an inn; 'rest' or 'leave' first."
    battle: "'{verb}' can't be used in battle."
    victory: "'{verb}' can't be used now that the battle is won; go on with 'next'."
    defeat: "'{verb}' can't be used after a defeat; 'retry' or 'return'."
  no_such:
    heroes: "There is no hero '{word}'; they are numbered 1 to {last}."
    monsters: "There is no monster '{word}'; they are numbered 1 to {last}."
    choice: "There is no choice '{word}'; they are numbered 1 to {last}."
  choose: "An answer is needed; 'choose' one from 1 to {last}."
  no_choices: "There is nothing to choose now; go on with 'next'."
  whom:
    heroes: "On which hero? Add a number from 1 to {last}."
    monsters: "On which monster? Add a number from 1 to {last}."
  no_target: That takes no target; leave the number out.
  fallen: "{name} is already out."
  standing: "{name} has not fallen."
  lured: "{name} stands in the way."
  not_known: "{name} doesn't know {skill}."
  known_by_none: "Nobody in the party knows {skill}."
  mp: "{skill} needs {cost} MP, and {name} has {mp}."
  not_offered: "{name} has no choice with {skill} in it."
  offered_to_none: "Nobody in the party has a choice with {skill} in it."
  offered_later: "{name} gets that choice at level {level}."
  already_picked: "{name} has already chosen {skill}."
  not_held: "The bag holds no {item}."
  no_use: "{item} can't be used that way."
  battle_only: That only works in battle.
  not_needed: That would do no good now.
  nowhere_to_flee: There is no fleeing from this battle.
  boss: There is no fleeing from a boss.
  wall: The way is blocked.
  no_way: There is no way there.
  walled_in: The party is walled in.
  already_there: You are already there.
  dead_door: This door leads nowhere yet. In Tiled, give it an 'area' and a 'start' that exist.
  locked: "You can't go on without this: {item}."
  empty_chest: The chest is empty.
  gold: "That costs {price} gold, and you have {gold}."
  priceless: "{item} can't be sold."
  cant_wear: "{name} can't wear {item}."
  wears_none: "{name} wears nothing there."

help:
  walk_title: Walk and talk
  walk: Use the arrows, or click where you want to go. Walk into people, chests and doors to use them. Monsters stand in plain sight, and stay beaten.
  turns_title: Take turns
  turns: Each hero acts, then each monster. Choose an action, read its exact damage on every target, and then confirm. Nothing ever misses.
  intents_title: Read their minds
  intents: The sign over a monster tells what it will do this round, and to whom. Finish it, stun it, shield its victim, or guard.
  elements_title: Find the weakness
  elements: "The elements ({elements}) hurt some monsters more. Magic and poison ignore defence. Point at a monster to learn about it."
  supplies_title: Rest and equip
  supplies: An inn or a new level restores everybody, and guarding wins back MP. After a defeat, retry the battle or wake at the inn, and lose nothing.
  classic_title: The classic battle
  classic: "One short fight. Choose your move ({hero}). Each foe then picks one of its own by chance ({foes})."
  arrows: Arrows
  move: Walk, choose
  targets: Target, answer
