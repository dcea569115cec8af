## What the coach says

mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
