# The texts that the puzzles of Othello and 2048 share.
title: "Puzzle {id}"
named: "{title}"
step: "Step {step} of {steps}"
all: All puzzles
tally: "Solved {solved} of {total}, and {first} at the first try"
all_solved: You have solved all of these. Pick one to play it again.
none: This list is empty.
no_line: You can step through the moves after a wrong one, or at the end.
line_ends: There is no move that way.
no_solution: In a lesson, the hint shows the answer.
open:
  puzzles: Puzzles
  lessons: Lessons
caption:
  puzzle: "{title}"
  lesson: "Lesson: {title}"
standing:
  unfinished: Not solved yet
  won: Solved
  lost: Solution shown
grade:
  grade_1: Beginner
  grade_2: Easy
  grade_3: Medium
  grade_4: Hard
  grade_5: Expert
mark:
  new: Not tried yet.
  tried: Tried, but not solved yet.
  solved: Solved.
  first_try: Solved at the first try.
daily:
  title: Daily puzzle
  play: Solve it
  again: Play it again
  streak: "Days in a row: {streak} (best {best})"
button:
  hint: Hint
  solution: Solution
  restart: Restart
  skip: Skip
  list: List
  menu: Menu
  earlier: Back
  later: Forward
  retry: Try again
  next_step: Next step
  next_puzzle: Next puzzle
  next_lesson: Next lesson
verdict:
  right: Right!
  wrong: Not that one
  done_puzzle: Solved!
  done_lesson: Lesson done!
  solution: The solution
first:
  retry: Press Try again first.
  next: Press Next step first.
refusal:
  retry_first: That move was wrong. Send retry to take it back.
  next_first: This step is done. Send next to go on.
  move_first: Play a move first.
  ordinary: This works only in an ordinary game, and not in a puzzle or a lesson.
help:
  verdict_title: Try again
  verdict: Each move is judged at once. If it is wrong, the board shows why, and you can take it back. Step through the moves with Back and Forward.
  progress_title: Earn the star
  progress: Solve a puzzle with no wrong move and no hint for a star. Seeing the solution doesn't solve it. The daily puzzle is the same for everyone, and changes at midnight UTC.
