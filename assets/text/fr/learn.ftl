## Learn

lesson = Première leçon
lesson-note = Le pas, le saut, la suite et l’échelle, sur le vrai plateau.
lesson-stage = Leçon { $number } sur { $count }
lesson-strayed = Pas celui-là. Amenez le pion cerclé sur la case cerclée.
lesson-step-1 = Un pas mène à une case voisine vide. Touchez le pion cerclé, puis la case cerclée.
lesson-step-done = C’était un pas. Vos pions courent vers la branche bordée de rouge.
lesson-hop-1 = Un saut passe par-dessus un pion, à vous ou non, jusqu’à la case derrière. Essayez.
lesson-hop-done = Deux fois plus loin qu’un pas, et rien n’est capturé.
lesson-chain-1 = Après un saut, on peut sauter encore. Touchez la dernière case : le pion trouve le chemin.
lesson-chain-done = Trois sauts en un seul coup.
lesson-ladder-1 = Une échelle est une file de pions espacés. Un barreau est décalé : remettez-le.
lesson-ladder-2 = Montez maintenant toute l’échelle avec votre dernier pion.
lesson-ladder-done = Dix rangées en un coup. C’est ainsi que l’on gagne.
skip-lesson = Passer la leçon
play-first-game = Jouer une partie
solitaire = Solitaire
solitaire-note = Traversez seul le plateau en un minimum de coups. Votre record : { $own }. Record connu : { $known }.
play-solitaire = Jouer en solitaire
watch-best = Voir le record connu
best-crossing = La meilleure traversée connue
puzzles-home = Problèmes : arriver au but
puzzles-move = Problèmes : trouver le coup
puzzles-solved = { $grade } · résolus : { $solved } sur { $count }
grade-1 = Doux
grade-2 = Corsé
grade-3 = Diabolique
puzzle = Problème { $number }
puzzle-solved = Problème { $number }, résolu
puzzle-home = Amenez tous les pions au but en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.
puzzle-move = { $name } a un coup nettement meilleur que les autres. Trouvez-le.
puzzle-right = Résolu !
puzzle-wrong = Pas tout à fait. Réessayez.
puzzle-shown = C’était la solution.
all-puzzles = Tous les problèmes
practice = Exercices
progress = Progrès
rating = Classement
rating-none = Finissez une partie contre un ordinateur, en règles classiques, sans annulation ni indice, et votre classement commencera ici.
rating-provisional = encore provisoire
rating-trend = { $change } en { $count ->
        [one] une partie
       *[other] { $count } parties
    }
rating-graph = Courbe de votre classement, partie par partie
rating-scale = Cette échelle est propre à Pegstar, mesurée entre ses ordinateurs.
accuracy-by-game = Précision par partie
accuracy-latest = Votre dernière partie : { $percent } %
progress-reviewing = Le coach parcourt vos dernières parties.
progress-no-games = Rien pour l’instant : finissez d’abord une partie.
costs = Où passent vos coups
costs-none = Quand le coach aura parcouru une de vos parties, vous verrez ici ce qui vous coûte le plus.
costs-note = Coups perdus par partie, sur { $count ->
        [one] votre dernière partie
       *[other] vos { $count } dernières parties
    }
won-of = Gagnées : { $won } sur { $played }
games-played = Jouées : { $count }
streak-of = { $count } de suite
fewest-of = record de coups : { $moves }
