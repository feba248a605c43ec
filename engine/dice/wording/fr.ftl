# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = probablement { $colour } { $value }
dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Total { $total }.
    }
dice-amended = Correction : { $throw }
unsure-reading = Je lis mal ceci : { $dice }. Plus de lumière ou plus d’espace entre les dés m’aiderait.

# Answers to the players.
status-on-table = Sur la table : { $dice }.
refusal-only-throws = Ici, je ne fais qu’annoncer les lancers. Il n’y a pas de coup à me dire.
status-die-named = C’est { $dice }.
status-no-dice = Je ne vois aucun dé.
status-no-foul = Il n’y a aucune faute à rejeter.
status-overruled = Faute rejetée. Continuez.
status-nothing-to-undo = Il n’y a rien à annuler.
status-taken-back = Annulé : { $what }
status-catching-up = D’abord les questions restées ouvertes.
status-last-throw = le dernier lancer.
status-taken-as-it-lies = Je prends la table telle quelle.
status-corrected = Corrigé : { $dice }.
status-no-such-die = Je ne vois pas ce dé.
status-several-dice = Plusieurs dés conviennent : { $dice }. Donne la couleur et le nombre que j’ai lus, puis les bons.
status-colours-not-stored = J’utilise cette couleur, mais je n’ai pas pu l’enregistrer.

# The camera.
status-ready = Prêt. Lance les dés.
status-camera-lost = La caméra ne donne plus d’image. Vérifie son câble ou sa connexion ; la partie est conservée.
status-camera-frozen = L’image est figée. Je redémarre la caméra.
status-camera-covered = Quelque chose masque la caméra.
status-too-dark = Il fait trop sombre. Allume une lampe ou dégage la caméra.
status-camera-back = Je revois la table.
