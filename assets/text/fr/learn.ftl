## Learn

lesson-note = Le pas, le saut, la suite et l’échelle, sur le vrai plateau.
solitaire = Solitaire
solitaire-note = Traversez seul le plateau en un minimum de coups. Votre record : { $own }. Record connu : { $known }.
play-solitaire = Jouer en solitaire
watch-best = Voir le record connu
best-crossing = La meilleure traversée connue
progress = Progrès
rating = Classement
rating-trend = { $change } en { $count ->
        [one] une partie
       *[other] { $count } parties
    }
rating-graph = Courbe de votre classement, partie par partie
rating-scale = Cette échelle est propre à Pegstar, mesurée entre ses ordinateurs.
accuracy-by-game = Précision par partie
accuracy-latest = Votre dernière partie : { $percent } %
progress-reviewing = Le coach parcourt vos dernières parties.
costs = Ce qui vous coûte des coups
costs-none = Quand le coach aura parcouru une de vos parties, vous verrez ici ce qui vous coûte le plus.
costs-note = Coups perdus par partie, sur { $count ->
        [one] votre dernière partie
       *[other] vos { $count } dernières parties
    }
won-of = Gagnées : { $won } sur { $played }
games-played = Jouées : { $count }
streak-of = { $count } de suite
fewest-of = record de coups : { $moves }
practise = S’exercer : { $theme }
back-to-learn = Retour à l’École
done-of = { $done } sur { $count }
rating-new = votre premier classement
progress-no-long-games = Rien encore : finissez une partie d’au moins dix tours contre l’ordinateur.
next-step = Votre prochaine étape
next-step-lesson = { $lesson }. { $note }
progress-begin = Vos étoiles, votre classement et votre précision grandiront ici, dès votre première partie.
