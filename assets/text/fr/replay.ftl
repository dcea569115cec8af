## Replay

library = Bibliothèque
filter = Chercher une partie
no-games = Aucune partie ne correspond.
column-date = Date
column-players = Joueurs
column-level = Niveau
column-result = Résultat
column-moves = Coups
unfinished = Inachevée
move-count = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
game-menu = Renommer, reprendre ou supprimer : { $game }
undo-delete = Annuler la suppression
resume-game = Reprendre la partie
edit-position = Modifier la position
page-analysis = Analyse
page-moves = Coups
page-game = Partie
first-move = Aller au début
previous-move = Reculer d’un coup
auto-play = Faire défiler les coups
next-move = Avancer d’un coup
last-move = Aller à la fin
speed = Vitesse { $speed }
move-slider = Coup
no-moves = Aucun coup. Déplacez un pion pour commencer une variante.
main-line = Revenir à la partie
side-line = ou { $moves }
too-many-lines = Cette partie ne peut plus recevoir de variantes.
comment = Commenter cette position
outlook-waiting = Réflexion…
outlook-level = La course est égale
outlook-lead = { $name } { $count ->
        [one] mène
       *[other] mènent
    } de { $moves }
decimal-moves = { $count ->
        [one] { $shown } coup
       *[other] { $shown } coups
    }
outlook-solo = Encore { $moves }
finished-first = { $name } { $count ->
        [one] a
       *[other] ont
    } fini en tête
to-go-and-chance = reste { $moves } · { $percent } %
best-moves = Meilleurs coups
best-moves-depth = Meilleurs coups · profondeur { $depth }
show-best = Dessiner les meilleurs coups
graph = Courbe de l’avance
graph-lead = L’avance de { $name }
graph-leads = L’avance de chacun sur son meilleur rival
reviewing = Analyse… { $percent } %
point-of-view = Point de vue
seen-by = Vu par { $name }
mark-threshold = { $symbol } { $mark } : perte de { $moves } ou plus, en coups
judged = { $played }  { $mark } : perd { $moves }
better = Mieux : { $better }
lost = perd { $moves }
summary-lost = coups perdus
previous-mistake = Erreur précédente
next-mistake = Erreur suivante
retry = Rejouer
retry-mistakes = Rejouer les erreurs
retry-prompt = Trouvez un meilleur coup pour { $name }
retry-played = Dans la partie, le coup joué était { $played }.
retry-best = C’est le meilleur coup !
retry-good = Bien : c’est presque le meilleur.
retry-bad = Cela perd { $moves }. Réessayez.
show-solution = Solution
