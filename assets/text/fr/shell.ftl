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
