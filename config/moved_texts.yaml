# Texts that a released translation may have under an earlier key, each with its key now.
# One with no key is no longer shown, and is passed over without a warning.
othello.review.button: review.button
othello.review.tip: review.tip
othello.review.nothing: review.refusal.nothing
othello.review.title: review.title
othello.review.working: review.working
othello.review.played: review.played
othello.review.how: review.how
othello.review.better: review.better
othello.review.flawless: review.flawless
othello.review.left.tip: keys.review.left
othello.review.left.none: review.left.none
othello.review.right.tip: keys.review.right
othello.review.right.none: review.right.none
othello.review.up.text: review.up.text
othello.review.up.tip: keys.review.up
othello.review.up.none: review.up.none
othello.review.down.text: review.down.text
othello.review.down.tip: keys.review.down
othello.review.down.none: review.down.none
othello.review.left.text:
othello.review.right.text:
othello.review.mistakes:
othello.review.verdict.fair:
othello.review.verdict.mistake:
2048.review.unbeaten:
2048.review.better:
2048.review.better_by:
