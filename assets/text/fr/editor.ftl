## Editor

page-position = Position
page-rules = Règles
brush-peg = Pions { $colour } : { $count } sur { $limit }
eraser = Gomme
rotate = Faire pivoter la position
mirror = Inverser la position
clear = Vider le plateau
turn-view = Tourner la vue
starting-setups = Position de départ, par nombre de joueurs
seat-to-move = Qui joue
position-line = Ligne de position
copy-line = Copier la ligne
analyse-in-replay = Analyser dans Revoir
saved-positions = Positions enregistrées
delete-named = Supprimer { $name }
earlier-round = Un tour plus tôt
later-round = Un tour plus tard
mark-returned = Toucher les pions revenus au camp
mark-returned-note = Un pion revenu a quitté son camp puis y est rentré. Il bloque même après le tour 30.
clear-returned = Effacer les marques de retour
shortest-finish = Chercher l’arrivée la plus courte
finish-proven = Coups jusqu’au but : { $moves }, minimum prouvé
finish-found = Coups jusqu’au but : { $moves }, meilleur trouvé
finish-none = Aucune arrivée trouvée tant que les autres pions ne bougent pas.
unequal-counts = Les couleurs n’ont pas autant de pions. En manque-t-il un ?
fault-over = Cette partie est déjà finie : victoire de { $name }.
fault-stuck = Cette partie est déjà finie : personne ne peut jouer.
name-taken = Une position s’appelle déjà « { $name } ». Choisissez un autre nom.
board-from-backup = Le plateau d’une sauvegarde
pegs-dropped = { $count ->
        [one] Un pion se trouvait hors du petit plateau, et a été retiré.
       *[other] { $count } pions se trouvaient hors du petit plateau, et ont été retirés.
    }
undo-board = Revenir au grand plateau
fault-no-way-home = { $name } n’a aucun chemin vers le but : ces règles empêchent un pion d’y arriver.
tap-to-play = touchez pour en jouer un
