dialog-help = Aide
dialog-more = Plus
dialog-log = Journal
dialog-new-key = Touche
dialog-done = OK
dialog-copied = Copié
dialog-select-by-hand = copier à la main
dialog-time-to-select =
    La souris est libre pendant { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } : sélectionne le texte.
dialog-copy-advice = Si rien ne se colle, ton terminal ne sait pas copier : fais-le à la main.
dialog-confirm-title = { $verb } ?
dialog-not-now = Plus tard
dialog-recovery-code = Code de secours
dialog-recovery-code-saved = Je l'ai noté
dialog-ship = Placer en
dialog-cell = Tirer en
dialog-shot = Tir
dialog-shot-example = B4 touché
dialog-sketch = Remplir/vider
dialog-jump = Aller au tour
dialog-chat = Dire
dialog-name = Ton nom
dialog-name-explanation = Comment le jeu doit-il t'appeler ?
dialog-introduction-explanation = Ton adversaire le verra. On ne te le demande qu'une fois.
dialog-room = Salle
dialog-room-explanation = Un mot convenu avec ton adversaire.
dialog-opponent = Chercher un nom
dialog-opponent-explanation = Le nom de quelqu'un sur ce serveur, même hors ligne.
dialog-tournament = Nouveau tournoi
dialog-tournament-explanation = Comment s'appelle-t-il ?
dialog-puzzle = Coller une énigme
dialog-puzzle-explanation-by-lines = Donne son ID ou son adresse puzz.link. Ou donne les lignes, chacune avec son total, puis les totaux des colonnes, puis une ligne vide. Les cases sont . ~ o ^ v < > = et #.
dialog-puzzle-explanation = Colle son ID, son adresse puzz.link ou sa grille. Ou tape les lignes séparées par /, chacune avec son total, puis les totaux des colonnes. Les cases sont . ~ o ^ v < > = et #.
dialog-clues = Données
dialog-clues-explanation = Donne des totaux, comme lignes 2 0 3 ou colonne 4 2. Ou des cases et une pièce, comme B4 o. Les pièces sont ~ o ^ v < > = et #, et . en efface une.
dialog-fleet = Flotte
dialog-fleet-explanation = La longueur de chaque navire, comme 3 2 2 1 1 1.
dialog-first-player = Premier nom
dialog-first-player-explanation = Qui place et tire en premier ?
dialog-second-player = Second nom
dialog-second-player-explanation = Et qui joue en face ?
dialog-rules-file = Fichier
dialog-rules-file-explanation = Le nom du fichier de règles, avec son dossier.
dialog-new-name = Nom
dialog-new-name-explanation = 24 caractères au plus.
dialog-challenge = Relever un défi
dialog-challenge-explanation = Colle la ligne reçue, ou tape son code.
dialog-invitation = Rejoindre
dialog-invitation-explanation = L'adresse et le code affichés chez l'hôte.
