## Words used everywhere

and = { $first } et { $second }
board = Plateau
close = Fermer
copied = Copié.
delete = Supprimer
done = Terminé
hint = Indice
menu = Menu
name = Nom
next = Suivant
open = Ouvrir…
pause = Pause
percent = { $percent } %
person = Personne
redo = Rétablir
resume = Reprendre
review = Analyser
round = Tour { $round }
save = Enregistrer
seconds = { $seconds } s
share = Partager…
skip = Passer
title = Titre
try-again = Réessayer
undo = Annuler
you = Vous
tab-play = Jouer
tab-editor = Éditeur
tab-replay = Revoir
tab-learn = École
colour-red = Rouge
colour-orange = Orange
colour-yellow = Jaune
colour-blue = Bleu
colour-purple = Violet
colour-pink = Rose
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-crazy = Fou
level-master = Maître
level-easy-note = Prend le plus long saut qu’il voit, et souvent n’importe quel coup en avant.
level-normal-note = Choisit son meilleur coup, sans oublier ses pions de queue.
level-hard-note = Prévoit deux coups, et prépare donc ses sauts du tour suivant.
level-crazy-note = Prévoit deux coups et tient compte de la réponse entre les deux.
level-master-note = Le moteur complet. Il calcule de nombreux coups à l’avance.

## The board, for screen readers

hole-empty = { $hole }, vide
hole-peg = { $hole }, pion { $colour }
hole-reachable = { $hole }, accessible
spoken-move = { $name } : de { $from } à { $to }, { $hops ->
        [0] un pas
        [one] un saut
       *[other] { $hops } sauts
    }.

## Starting a game

new-game = Nouvelle partie
play-button = JOUER
continue-button = CONTINUER
continue-note = Votre partie en cours, après { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Si vous en commencez une autre, elle reste dans Revoir.
first-time = Vous découvrez les dames chinoises ? La leçon dure une minute.
take-lesson = Suivre la leçon
difficulty = Difficulté
opponents = Adversaires
computers = { $count ->
        [one] 1 ordinateur
       *[other] { $count } ordinateurs
    }
custom-game = Partie sur mesure
how-to-play = Comment jouer
play-from-here = Jouer d’ici
not-counted = Ne compte pas dans les statistiques
players = Joueurs
seat = Place { $seat }
seat-colour = La place { $seat } joue { $colour } : changer de couleur
who-starts = Qui commence
starts = { $name } commence
preset-standard = Jeu classique
preset-1983 = Le jeu de 1983
board-standard = Grand plateau
board-small = Petit plateau
option-camp-point = Camps normaux
option-camp-point-note = Chaque camp est une branche de l’étoile.
option-camp-wide = Grands camps
option-camp-wide-note = Une rangée de plus : 15 pions chacun, ou 10 sur le petit plateau.
option-teams-none = Chacun pour soi
option-teams-none-note = Chaque joueur court seul.
option-teams-pairs = Par équipes
option-teams-pairs-note = Les places opposées font équipe, et gagnent quand les deux sont arrivées.
option-blocking-stayers = Sans blocage
option-blocking-stayers-note = Dès le tour 30, les pions jamais sortis de leur camp ne vous bloquent plus.
option-blocking-any = But plein gagne
option-blocking-any-note = Un but plein où vous avez un pion suffit toujours pour finir.
option-blocking-off = Blocage permis
option-blocking-off-note = Pour finir, tous vos pions doivent être arrivés.
option-lock-off = But ouvert
option-lock-off-note = Un pion peut ressortir de son but.
option-lock-on = But verrouillé
option-lock-on-note = Un pion qui se pose dans son but y reste.
option-foreign-open = Branches ouvertes
option-foreign-open-note = Un pion peut s’arrêter dans toute branche de l’étoile.
option-foreign-pass = Passage seul
option-foreign-pass-note = Un pion peut traverser les autres branches, sans s’y arrêter.
option-foreign-closed = Branches fermées
option-foreign-closed-note = Un pion ne se pose que dans son camp, au centre et dans son but.
option-places-off = Fin au premier
option-places-off-note = La partie s’arrête dès que quelqu’un a fini.
option-places-on = Jouer les places
option-places-on-note = Après le premier arrivé, les autres continuent.

## Playing

score-home = Arrivés : { $home }
score-rivals = Arrivés : { $home }  ·  meilleur rival : { $best }
score-solo = Arrivés : { $home }  ·  { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
score-leader = En tête : { $name }, { $home }
score-nobody = Aucun pion n’est arrivé
status-your-move = À vous de jouer
status-to-move = Au tour de { $name }
status-thinking = { $name } réfléchit…
status-confirm = Touchez encore pour confirmer
status-paused = En pause
player-home = { $name } : { $home } pions arrivés sur { $pegs }
partner = avec { $name }
place = rang { $place }
skipped = Aucun coup possible pour { $name } : le tour passe.
no-blocking = Règle anti-blocage : les pions jamais sortis de leur camp comptent comme cases remplies pour { $name }.
stall-warning = Personne n’avance. Dans { $rounds ->
        [one] un tour
       *[other] { $rounds } tours
    }, le plus proche du but gagne.
one-move = Un seul coup
resign = Abandonner
resign-confirm = Vraiment ? Ce sera une défaite
sound = Son
game-gone = Cette partie n’est plus dans la bibliothèque.
thinker-failed = Le moteur échoue sans cesse. Ouvrez le menu et reprenez pour réessayer.

## Results

results = Résultats
verdict-you-win = Vous gagnez !
verdict-wins = { $name } { $count ->
        [one] gagne
       *[other] gagnent
    }
verdict-draw = Partie nulle
verdict-given-up = Abandon
verdict-solo = Arrivée en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }
ended-resigned = { $name } a abandonné.
ended-no-blocking = La règle anti-blocage a tranché : le but de { $name } est plein, et les autres pions y comptent comme cases remplies.
ended-stalled = La partie s’est enlisée : aucun progrès en 30 tours, ou plus aucun coup possible. Au plus près du but : { $name }.
ended-draw = La partie s’est enlisée : aucun progrès en 30 tours, ou plus aucun coup possible, et les premiers sont à égalité.
results-yours = vos pions arrivés
results-theirs = { $count ->
        [one] ceux de l’ordinateur
       *[other] ceux du meilleur rival
    }
results-moves = Vous avez joué { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } contre { $opponents ->
        [one] un adversaire
       *[other] { $opponents } adversaires
    }.
standing = { $name } : { $home } au but, { $moves } coups
statistics = Statistiques
statistics-opponents = { $count } × { $levels }
statistics-assisted = avec annulation ou indice
statistics-played = jouées
statistics-won = gagnées
statistics-streak = série
statistics-fewest = record de coups
statistics-your-best = votre record
statistics-best-known = record connu
statistics-wins = Victoires de { $name } : { $wins }

## Settings and data

settings = Réglages
system = Système
language = Langue
appearance = Apparence
dark = Sombre
light = Claire
skin-wood = Bois
skin-card = Carton de 1983
text-size = Taille du texte
pace = Vitesse des animations
pace-slow = Lente
pace-normal = Normale
pace-fast = Rapide
pace-instant = Directe
motion = Mouvements
motion-full = Complets
motion-reduced = Réduits
master-time = Temps du Maître par coup
confirm-moves = Confirmer chaque coup
turn-board = Tourner le plateau vers qui joue
hole-names = Noms des cases
your-data = Vos parties, statistiques et réglages, en un seul fichier
back-up = Sauvegarder
restore = Restaurer…
restored = Sauvegarde restaurée. Nouvelles parties : { $games }.
notices = Vos données
data-unreadable = { $file } est illisible, et reste tel quel. { $cause }
data-set-aside = { $file } est abîmé, et a été gardé sous le nom { $place }. { $cause }
data-forked = Cette partie a aussi changé dans une autre fenêtre. Les deux versions sont dans la bibliothèque.
storage-trouble = Impossible d’enregistrer pour l’instant. Vous pouvez jouer, mais sauvegardez avant de fermer. ({ $cause })

## Files and sharing

open-title = Ouvrir une partie
choose-file = Choisir un fichier…
open-note = Ou collez des coups, une ligne de position ou un lien. Vous pouvez aussi déposer un fichier sur la page.
open-note-paths = Ou collez des coups, une ligne de position ou un lien, ou tapez le chemin d’un fichier.
paste-here = Collez ou tapez ici
open-text = Ouvrir ce texte
refusal = Ouverture impossible
open-salvaged = { $moves ->
        [one] Ouvrir le premier coup
       *[other] Ouvrir les { $moves } premiers coups
    }
seating-guessed = Plusieurs tables conviennent à ces coups. La plus petite est retenue ; joueurs : { $players }.
share-title = Partager
copy-link = Copier le lien
copy-moves = Copier les coups
save-ron = Enregistrer toute la partie (RON)
save-text = Enregistrer les coups en texte
save-picture = Enregistrer une image du plateau
save-path = Pas de fenêtre ? Tapez un dossier
saved = Enregistré : { $place }
nothing-chosen = Aucun fichier choisi. Si aucune fenêtre ne s’est ouverte, tapez un chemin.
file-failed = Cela n’a pas marché. { $cause }
picture-failed = L’image n’a pas pu être prise.
read-line = Ligne { $line } : { $cause }
read-move = Coup { $number }, « { $text } » : { $reason }
read-too-large = Le fichier dépasse { $megabytes } Mo.
read-too-many = Une partie ne peut pas dépasser { $moves } coups.
read-empty = Il n’y a là ni position ni coup.
read-version = Son format est en version { $version }, qui demande un Pegstar plus récent.
read-truncated = Le fichier s’arrête avant la fin de la partie.
read-syntax = Le fichier est mal formé : { $detail }
read-late-position = La position doit figurer une seule fois, avant les coups.
read-mismatch = Le champ « { $field } » ne correspond pas à la partie.
read-link = Le lien est abîmé ou tronqué.
move-not-a-move = Un coup s’écrit avec deux cases ou plus, reliées par des tirets : o11-m11.
move-no-hole = Ce plateau n’a pas de case « { $hole } ».
move-game-over = La partie est déjà finie.
move-no-peg = Il n’y a pas de pion en { $hole }.
move-wrong-turn = Le pion en { $hole } est à la place { $owner }, et c’est à la place { $mover } de jouer.
move-nowhere = Un coup ne peut pas finir là où il commence.
move-occupied = La case { $hole } est occupée.
move-out-of-reach = Ni pas ni suite de sauts ne mène de { $from } à { $to }.
move-not-a-hop = De { $from } à { $to }, ce n’est pas un saut permis.
line-incomplete = Une position comprend les rangées, la place qui joue et le tour.
line-row-count = Le plateau a { $count } rangées ; il en faut 17 ou 13, séparées par /.
line-row-length = La rangée { $row } a { $found } cases ; il en faut { $wanted }.
line-mark = La rangée { $row } contient « { $mark } ». Une case est un point ou une place de 1 à 6.
line-seat = « { $word } » n’est pas un nombre de 1 à 6.
line-round = « { $word } » n’est pas un numéro de tour.
line-option = « { $word } » n’est pas une option, ou en répète ou contredit une autre.
line-value = { $key } ne peut pas valoir « { $value } ». Valeurs possibles : { $allowed }.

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
mark-inaccuracy = Imprécision
mark-mistake = Erreur
mark-blunder = Gaffe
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
fault-no-pegs = Il n’y a aucun pion sur le plateau.
fault-too-many = { $name } a { $count } pions, et un camp en contient { $limit }.
fault-mover = C’est à { $name } de jouer, mais sans aucun pion.
fault-wide = Les grands camps sont pour un joueur, ou deux face à face.
fault-pairs = Il faut deux ou trois équipes complètes.
fault-returned = La case { $hole } est marquée d’un retour, sans pion dans son propre camp.
fault-round = Le tour doit aller de 1 à un million.
fault-placed = Les places déjà classées doivent être en jeu, dans une partie où l’on joue les places.
fault-off-board = Des pions sont hors de ce plateau.
fault-over = Cette partie est déjà finie : victoire de { $name }.
fault-stuck = Cette partie est déjà finie : personne ne peut jouer.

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

## How to play

page-controls = Commandes
page-strategy = Stratégie
page-about = À propos
help-aim = Le but du jeu
help-aim-text = Vos pions partent d’une branche de l’étoile, votre camp. Soyez le premier à les amener tous dans la branche opposée, votre but. Un pion dans son but est arrivé. On joue dans le sens des aiguilles d’une montre.
help-moves = Pas et sauts
help-moves-text =
    À votre tour, déplacez un pion. Soit il fait un pas vers une case voisine vide, soit il saute tout droit par-dessus un pion voisin, dans la case vide juste derrière.
    Après un saut, il peut sauter encore, dans toute direction, et s’arrêter quand vous voulez. On ne mêle jamais pas et sauts dans un même coup.
    On saute par-dessus n’importe qui, et rien n’est jamais capturé. On ne passe pas son tour, sauf si aucun coup n’est possible.
help-blocking = Pas de blocage
help-blocking-text = Laisser un pion en arrière n’arrête pas un rival. Dès le tour 30, vous avez aussi fini si votre but est plein, que vous y avez un pion, et que tous les autres pions qui s’y trouvent n’ont jamais quitté ce camp.
help-stall = Quand personne n’avance
help-stall-text = Si 30 tours passent sans que personne ne s’approche du but plus qu’auparavant, ou si personne ne peut jouer, celui à qui il reste le moins de pas gagne. En cas d’égalité, la partie est nulle. Vous êtes prévenu dix tours avant.
help-tables = Autres tables
help-tables-text = La partie sur mesure réunit de un à six joueurs, humains ou non, seuls ou par équipes, sur l’un ou l’autre plateau. Chaque règle maison y est expliquée, et celles en vigueur sont rappelées près du plateau.
help-touch = Souris et écran tactile
help-touch-text = Touchez un pion pour le soulever. Les points gris sont des pas et les anneaux bleus des sauts ; touchez-en un, ou faites-y glisser le pion. Le survol montre le trajet. Sur écran tactile, le réglage Confirmer chaque coup le montre au premier toucher.
help-keys = Clavier
help-keys-text =
    Tab – la commande suivante, ou le plateau
    Flèches – déplacer le curseur sur le plateau
    N – le pion suivant, ou la destination suivante du pion soulevé
    Entrée ou Espace – appuyer, soulever ou poser
    Ctrl+Z, Ctrl+Y – annuler, rétablir
    H – indice
    M – menu
    F1 – cette page
    Échap – fermer, ou quitter le plateau
    Ctrl+V – ouvrir des coups ou un lien collés
help-replay-keys = Dans Revoir
help-replay-keys-text =
    ← et →, Page préc. et Page suiv., ou la molette – un coup
    Début, Fin – le début, la fin
    Espace – lecture ou pause
    Déplacez un pion pour essayer votre propre variante.
help-editor = Dans l’Éditeur
help-editor-text = Choisissez une couleur, puis touchez des cases ou balayez-les. Faites glisser un pion pour le déplacer, ou hors du plateau pour le retirer.
help-chains = Cherchez les longues suites
help-chains-text = Une suite de sauts peut tourner, et même reculer d’un saut. Soulevez chaque pion avant de vous contenter d’un pas.
help-ladders = Bâtissez des échelles, et voyez qui y monte
help-ladders-text = Des pions séparés d’une case font traverser un pion après l’autre. Une échelle sert dans les deux sens et à tout le monde : voyez ce que votre rival ferait de la vôtre, et empruntez la sienne.
help-centre = Restez au centre
help-centre-text = Le milieu est le plus court chemin, et l’on y trouve le plus de pions à sauter. Un pion qui s’écarte devra revenir à pied.
help-stragglers = N’oubliez personne
help-stragglers-text = La partie finit avec votre dernier pion, pas avec le premier. Un traînard n’a plus rien à sauter, et coûte un coup par rangée.
help-packing = Remplissez d’abord le fond
help-packing-text = Les pions arrêtés à l’entrée du but ferment la porte aux suivants. Envoyez les premiers jusqu’à la pointe.
help-crowds = À six joueurs
help-crowds-text = Le centre s’engorge, et un long plan survit rarement à cinq autres coups. Prenez une bonne suite dès qu’elle se présente, et videz votre camp avant l’arrivée du joueur d’en face.
help-levels = Les niveaux de l’ordinateur
help-history = D’où vient le jeu
help-history-text = Pas de Chine, quoi qu’en disent les vieilles boîtes. Il est apparu en Allemagne dans les années 1890 sous le nom de Stern-Halma, variante en étoile du jeu américain Halma. Il a reçu son nom de dames chinoises aux États-Unis, bien plus tard, de fabricants qui le trouvaient vendeur.
help-1983 = Le jeu de 1983
help-1983-text = Le petit plateau et son carton reprennent une boîte fabriquée en Angleterre en 1983. Le musée qui la conserve indique 93 cases, mais aucune étoile à six branches n’en a autant : des branches de six pions en donnent 73.
