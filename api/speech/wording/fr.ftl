speech-missing =
    Le programme de synthèse vocale n’est pas installé. { $system ->
        [win32] Lance le programme d’installation Windows d’eSpeak NG.
        [darwin] Installe-le : brew install espeak-ng
       *[other] Installe-le : sudo apt install espeak-ng
    }
speech-no-voice = Il ne démarre pas avec la voix « { $language } ». Réinstalle espeak-ng, avec ses voix.
speech-unheard = Aucun son ne sort. Branche un haut-parleur, et choisis-le par défaut.
speech-secret = Pour { $player } seulement. Appuie sur le point quand personne d’autre n’entend.

# The terminal.
terminal-keys = Appuie sur 0 pour l’aide des touches, sur deux-points pour taper une commande, et sur Q pour quitter.
terminal-lines = Tape le numéro d’une réponse, ou menu, aide ou quitter. La partie est enregistrée au fur et à mesure.
terminal-num-lock = Cette touche ne sert à rien ici. Si elle est sur le pavé numérique, appuie sur Verr Num.
