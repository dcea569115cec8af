## What the coach says

mark-inaccuracy = Imprécision
mark-mistake = Erreur
mark-blunder = Gaffe
