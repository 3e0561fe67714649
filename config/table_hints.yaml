# A misnamed table file is recognised by the ids and fields of the built-in rows.
# These are further field names that a mod may use, by table.
units: [attackPoint, effectType, attackSound]
