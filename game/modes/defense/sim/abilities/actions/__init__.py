"""What a rule can do. An action is one class, which is its grammar and its meaning.

To add one, write its class, name it in `Step`, and give it the text `ability.action.NAME` in
each language. That text's placeholders are the class's fields.
"""
