# A misnamed table file is recognised by the ids and fields of the built-in rows.
# These are further field names that a mod may use, by table.
units: [attackPoint, effectType, attackSound]
abilities: [text, icon]
buffs: [text, text_key, max_stacks]

# A mod that is older than a table may keep notes under its name. A file that has none of these
# fields, no built-in id, and something that the table has no place for gets a warning, and isn't read.
newer_tables:
  abilities: [rules, modifiers, params]
  buffs: [rules, modifiers, max_stacks]
