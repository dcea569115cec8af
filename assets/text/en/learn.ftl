## Learn

lesson = First lesson
lesson-note = Step, hop, chain and ladder, each on the real board.
lesson-stage = Lesson { $number } of { $count }
lesson-strayed = Not that one. Move the ringed peg to the ringed hole.
lesson-step-1 = A step goes to an empty hole next door. Tap the ringed peg, then the ringed hole.
lesson-step-done = That was a step. Your pegs race to the point with the red rim.
lesson-hop-1 = A hop goes over one peg, anybody's, to the hole behind it. Try it.
lesson-hop-done = Twice as far as a step, and nothing is captured.
lesson-chain-1 = After a hop you may hop again. Tap the last hole, and the peg finds the way.
lesson-chain-done = Three hops in a single move.
lesson-ladder-1 = A ladder is a row of pegs with gaps to hop along. One rung is out of line: step it in.
lesson-ladder-2 = Now climb the whole ladder with your last peg.
lesson-ladder-done = Ten rows in one move. That is how games are won.
skip-lesson = Skip the lesson
play-first-game = Play a game
solitaire = Solitaire
solitaire-note = Cross the board alone in the fewest moves. Your best: { $own }. Best known: { $known }.
play-solitaire = Play solitaire
watch-best = Watch the best known
best-crossing = The best known crossing
puzzles-home = Puzzles: get home
puzzles-move = Puzzles: find the move
puzzles-solved = { $grade } · { $solved } of { $count } solved
grade-1 = Gentle
grade-2 = Tricky
grade-3 = Fiendish
puzzle = Puzzle { $number }
puzzle-solved = Puzzle { $number }, solved
puzzle-home = Get every peg home in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
puzzle-move = { $name } has one move that is clearly best. Find it.
puzzle-right = Solved!
puzzle-wrong = Not quite. Try again.
puzzle-shown = That was the solution.
all-puzzles = All puzzles
practice = Practice
progress = Progress
rating = Rating
rating-none = Finish a game against one computer, by the standard rules and with no undo or hint, and your rating starts here.
rating-provisional = still settling
rating-trend = { $change } in { $count ->
        [one] one game
       *[other] { $count } games
    }
rating-graph = Graph of your rating, game by game
rating-scale = This is Pegstar's own scale, measured in games between its computers.
accuracy-by-game = Accuracy by game
accuracy-latest = Your latest game: { $percent }%
progress-reviewing = The coach is going through your latest games.
progress-no-games = Nothing yet: finish a game first.
costs = Where your moves go
costs-none = Once the coach has been through a game of yours, this shows what costs you most.
costs-note = Moves lost in a game, over your { $count ->
        [one] latest game
       *[other] last { $count } games
    }
won-of = Won { $won } of { $played }
games-played = Played: { $count }
streak-of = { $count } in a row
fewest-of = fewest moves: { $moves }
