old_imp: {extends: imp, health: 20, bounty: 3, abilities: {split: {enemy: imp, count: 2}}}
old_ogre:
  extends: old_imp
  name: {ko: 큰 도깨비}
  health: {multiply: 1.5, add: 10}
  abilities: {split: null}
old_spare: {extends: imp}
