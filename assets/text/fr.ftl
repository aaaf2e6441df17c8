### Everything that players read, in French. It is model-translated from en.ftl.

game-title = Du pain & des jeux
game-tagline = Quatre équipes, un empereur et jamais assez de fourneaux

## Shared words

back = Retour
to-lobby = Modifier la partie
to-title = Retour à l’accueil
to-workshop = Retour à l’Atelier
to-road = Reprendre la route
to-feast = Retour à table
prompt-choose = Choisir
prompt-join = Rejoindre
prompt-leave = Partir
player-alone = VOUS
team-bot = Bot { $team } { $number }
character-legionary = Légionnaire
character-grandmother = Nonna
character-goose = Oie
character-gaul = Gaulois
character-lion = Lion
character-skeleton = Nonos
character-senator = Sénateur
character-vestal = Vestale
character-chef = Chef
character-donkey = Âne
character-elephant = Éléphant
character-medusa = Méduse
character-bacchus = Bacchus
seconds = { $count } s
points-exactly = { $points }
points-at-least = { $points }+
points-between = { $points } à { $most }+
hot-pot-needs = +{ $count } de
place =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
content-faults =
    { $count ->
        [one] Un fichier contient une erreur. Sa dernière version valide reste en jeu.
       *[other] Les fichiers contiennent { $count } erreurs, que « circenses check » énumère. Les dernières versions valides restent en jeu.
    }
content-warnings =
    { $count ->
        [one] Le dossier de données fait l’objet d’un avertissement.
       *[other] Le dossier de données fait l’objet de { $count } avertissements, que « circenses check » énumère.
    }
content-reloaded =
    { $more ->
        [0] Rechargé : { $first }
       *[other] Rechargés : { $first } et { $more } de plus
    }

## Title

title-kitchen = Cuisine
title-duel = Duel de cartes
title-arena = Arène
title-festival = Festival
title-replays = Replays
title-workshop = Atelier
title-packs = Packs
title-quit = Quitter
title-adventures = Aventures
title-extras = Extras
title-about-kitchen = Jusqu’à quatre équipes cuisinent pour l’empereur. Lancez, volez, piégez !
title-about-duel = Oies, sénateurs et huîtres douteuses, contre un ami ou un bot.
title-about-arena = Devinez où se cache le gladiateur, et poussez-lui vos amis.
title-about-festival = Toute une soirée, avec les trois épreuves. Le dernier choisit la suite.
title-about-adventures = Cuisinez ensemble sur la route ou au festin, ou gravissez le cursus en solo.
title-about-online = Invitez des amis qui sont ailleurs, ou rejoignez leur partie.
title-about-extras = L’atelier, les packs et les replays.
title-about-road = Une seule équipe, de cuisine en cuisine, avec des étoiles à gagner. De 1 à 8 joueurs.
title-about-feast = Service après service dans une cuisine changeante, avec un décret à voter. De 1 à 8 joueurs.
title-about-cursus = Des duels de cartes, de questeur à empereur. Composez un deck, trouvez des reliques. En solo.
title-about-workshop = Ajoutez un plat, dessinez une cuisine ou écrivez une carte. Avec souris et clavier.
title-about-packs = Installez les créations de vos amis, et choisissez celles qui sont en jeu.
title-about-replays = Revoyez vos dernières parties, et gardez les meilleures.

## Lobby

heading-kitchen = Qui cuisine ?
heading-festival = Qui vient ?
heading-spectacle = Qui court ?
heading-duel = Qui s’affronte ?
heading-classic = Qui se dévoue ?
heading-road = Qui voyage ?
heading-feast = Qui ose cuisiner ?
game-kitchen = { title-kitchen }
game-festival = { title-festival }
game-spectacle = { spectacle-name }
game-duel = { title-duel }
game-classic = { classic-name }
game-road = La route de Rome
game-feast = Le festin impérial
lobby-more = Plus
lobby-wins = Victoires du soir
lobby-versus = vs
lobby-together = Tous ensemble
lobby-watching = En tribune
lobby-deck-size = Cartes : { $cards }
lobby-seat-help = { $name } ({ $device }) : gauche et droite changent de personnage. Validez quand c’est bon.
lobby-guest-help = Un invité emprunte les touches ou la manette d’un autre. Validez pour le congédier.
lobby-name-help = Validez pour écrire votre nom. Gauche et droite rappellent ceux qui ont déjà joué ici.
lobby-profile = { $name }. Parties : { $games }. Victoires : { $wins }. Festivals gagnés : { $crowns }.
lobby-go =
    { $people ->
        [0] Rejoindre
        [1] Jouer
       *[other] Prêts { $ready }/{ $people }
    }
lobby-length = { $length } au chrono
lobby-length-help = Combien de temps la cuisine reste ouverte.
lobby-teams-help = Congédie la dernière équipe de bots. Quand il n’y en a plus en trop, toutes reviennent.
lobby-twists-on = Surprises : oui
lobby-twists-off = Surprises : non
lobby-twists-help = Chaque manche après la première a sa surprise : un lion, un incendie, un second gladiateur.
lobby-duel-rules-help = Créez un deck, ou changez les valeurs du duel.
lobby-profiles-help = Tous ceux qui ont donné leur nom, et leurs titres de gloire.
lobby-teams =
    { $count ->
        [one] Une équipe
       *[other] { $count } équipes
    }
lobby-house-rules-on = Règles maison : oui
lobby-house-rules-off = Règles maison : non
lobby-house-rules-help = Les règles maison sont plus douces : les marmites brûlent moins vite, le fourneau que vous garnissez est à vous, on n’est pas sonné en boucle et il y a peu de commandes à la fois.
lobby-preset-balanced = Talents : équilibrés
lobby-preset-contest = Talents : concours
lobby-preset-help = Équilibrés, tous les talents valent le coup. Avec les valeurs du concours, le Coureur gagne le plus souvent.
lobby-program-help = Confiez les bots de cette équipe à un programme de votre cru.
lobby-sides-pairs = Camps : à deux
lobby-sides-halves = Camps : 4 contre 4
lobby-sides-together = Camps : un seul
lobby-sides-mixed = Camps : mix
lobby-sides-help = Les équipes sont de taille libre. Chacun peut aussi en changer au-dessus de sa place.
lobby-too-many-teams =
    { $count ->
        [one] Ici, seule la 1re équipe joue
       *[other] Ici, seules les { $count } 1res équipes jouent
    }
lobby-too-many-chefs = Ici, { $count } au maximum
program-heading = Un programme pour { $team }
program-help = Écrivez un bot dans n’importe quel langage, comme l’explique le guide des bots. Le jeu le lance, lui dit ce que voient ses chefs et fait ce qu’il répond. Tapez la commande qui le lance.
program-example = python3 bots/example.py
program-warning = Il s’exécute avec vos droits, dans un shell, à chaque partie. Ne lancez que des programmes de confiance.
program-seat = Le faire jouer
program-dismiss = Aucun
program-failed = Le programme de { $team } a été arrêté : { $cause }
seat-nobody = Personne
seat-program = Votre programme
seat-guest = Inviter
seat-name = Votre nom
seat-name-taken = Déjà là
seat-team = Équipe
device-left = Clavier, gauche
device-right = Clavier, droite
device-pad = Manette

## Phones, on the big screen

phones-use = Téléphones
phones-about = Tout téléphone est une manette. Scannez un code et jouez dans le navigateur, sans rien installer.
phones-heading = Chaque téléphone est une manette
phones-scan = Scannez !
phones-stuck = Un souci ?
phones-how = Rejoignez le même Wi-Fi que cet ordinateur, et visez le code avec l’appareil photo.
phones-nobody = Personne pour l’instant.
phones-help = Personne n’est arrivé. Un Wi-Fi d’invités, d’hôtel ou de campus isole souvent les appareils : prenez le réseau principal, ou le partage de connexion d’un téléphone.
    Un pare-feu gêne peut-être : autorisez le jeu sur les réseaux privés.
    Coupez tout VPN, et si cet ordinateur a plusieurs réseaux, essayez le suivant.
phones-no-network = Cet ordinateur n’est sur aucun réseau. Rejoignez un Wi-Fi ou un partage de connexion, puis réessayez. Internet est inutile.
phones-failed = Le jeu ne peut pas accueillir de téléphones : { $error }
phones-next-network = Autre réseau
phones-change-code = Changer le code
phones-stop = Plus de téléphones
phones-remove = Retirer
phones-joining = { $name } (arrive)
phones-asleep = { $name } (en veille)
pause-asleep = Le téléphone de { $name } est en veille. Réveillez-le pour continuer.
festival-asleep = { $name } : réveillez votre téléphone pour reprendre place.
turn-asleep = { $name } : réveillez votre téléphone, c’est à vous.
turn-on-phone = Sur téléphone…
turn-take-over = Jouer à l’écran

## Play between machines

turn-elsewhere = À eux de jouer…
online-title = Jouer en ligne
online-host = Recevoir
online-host-about = Envoyez une invitation à vos amis. Aucun compte à créer, et vos packs les suivent.
online-hosting = Votre partie est ouverte. Voyez l’invitation, et qui est venu.
online-join = Rejoindre
online-join-about = Collez une invitation, ou choisissez une partie de votre réseau. Venez avec tout votre canapé.
online-relay = Relais
online-relay-about = Un relais présente deux machines l’une à l’autre, et porte leur partie si elles ne peuvent se joindre directement.
online-relay-public = Recevoir passe par un relais public, tenu par les auteurs d’iroh. Il voit votre adresse, pas votre partie.
online-relay-none = Aucun relais. Seules des machines qui se joignent directement peuvent jouer.
online-relay-own = Le relais { $url } est utilisé. Il voit votre adresse, pas votre partie.
online-relay-silent = Le relais ne répond pas : seuls les amis de votre réseau sont sûrs d’entrer.
online-use-public = Public
online-use-none = Aucun
online-use-own = Celui-ci
online-bad-relay = L’adresse d’un relais commence par https:// ou http://.
online-by-invitation = Avec une invitation
online-invitation-hint = La ligne envoyée par votre hôte
online-paste = Coller
online-go = Rejoindre
online-nearby = Sur votre réseau
online-nobody-nearby = Personne ne reçoit à proximité. Une partie paraît ici dès qu’elle s’ouvre.
online-game-of = Chez { $name }
online-calling = Appel de l’hôte
online-calling-about = Tous les chemins y mènent. Certains prennent un instant.
online-knocking = On frappe à la porte
online-knocking-about = On demande à l’hôte de vous faire entrer.
online-loading = On déballe
online-loading-about = Les cuisines et les cartes de l’hôte sont prêtées pour cette partie seulement.
online-waiting = Vous êtes entré
online-waiting-about = L’hôte choisit le prochain jeu.
online-guests = Invités en ligne
online-guests-about = L’invitation, ceux qu’elle a fait venir, et le délai de chacun.
online-how = Envoyez ceci à vos amis. Quiconque l’a peut entrer.
online-copied = Copiée. Collez-la dans un message.
online-copy = Copier l’invitation
online-opening = On ouvre la porte…
online-new-invitation = Nouvelle invitation
online-stop = Fermer la partie
online-leave = Quitter la partie
online-nobody = Personne n’est encore venu.
online-watcher = Un spectateur
online-knock = { $name } frappe à la porte
online-knock-where = { $name } frappe à la porte. Répondez dans Invités en ligne.
online-admit = Ouvrir
online-relayed = par relais
online-delay = { $milliseconds } ms
online-cut-off = coupé
online-lost = La connexion à l’hôte est perdue. On réessaie, et un bot garde votre place.
online-take-seat = Prendre la place d’un bot
online-next-game = Aucune place libre : vous regardez cette partie.
online-no-invitation = Ce n’est pas une invitation. Elle commence par « circenses ».
online-bad-invitation = Cette invitation est tronquée ou modifiée. Recopiez-la en entier.
online-old-invitation = Cette invitation n’est plus valable. Demandez la nouvelle à l’hôte.
online-no-network = Le réseau est inutilisable : { $cause }
online-bad-content = Le contenu de l’hôte est illisible : { $cause }
online-unanswered = L’hôte ne répond pas. Sa partie est-elle encore ouverte ?
online-host-version = L’hôte a la version { $theirs }, et vous la { $own }. Il vous faut la même.
online-guest-version = Quelqu’un a appelé avec la version { $theirs }, et vous avez la { $own }. Il vous faut la même.
online-removed = L’hôte vous a montré la porte.
online-full = Cette partie n’a plus de place pour une autre machine.
online-closed = L’hôte a fermé la partie. Ce que vous avez vu est dans vos replays.
online-too-much = Les packs de l’hôte dépassent les 64 Mio qui peuvent être envoyés.
online-nonsense = L’hôte a envoyé une chose impossible, et vous avez donc quitté la partie.

## A phone's own screen

phone-join = À table !
phone-enter = J’en suis !
phone-leave = Changer de nom
phone-previous = Précédent
phone-next = Suivant
phone-lost = À la recherche du jeu…
phone-wrong-code = Ce code ne sert plus. Scannez celui du grand écran.
phone-removed = L’hôte vous a montré la porte.
phone-moved = Vous jouez maintenant dans un autre onglet.
phone-too-many = Il y a déjà trop de téléphones.
phone-look-up = Regardez le grand écran !
phone-next-game = Vous aurez une place dès le retour au salon.
phone-full = Les huit places sont prises.
phone-who = Qui êtes-vous ?
phone-claim = Je suis { $name }
phone-which-game = À quoi joue-t-on ?
phone-what-next = Et maintenant ?
phone-ready = C’est parti !
phone-unready = Attendez !
phone-waiting-for = On attend { $names }
phone-waiting-for-host = On attend l’hôte
phone-stick = Posez le pouce où vous voulez
phone-add-to-pot = À la marmite
phone-ask = Demander
phone-empty-handed = Les mains vides
phone-stunned = Dans les étoiles !
phone-ignored = Personne ne vous a vu
phone-your-pick = À vous de choisir l’épreuve !
phone-plead = Plaidez auprès de { $who }
phone-secret = Pour vos yeux seuls
phone-shared = Aussi sur le grand écran
phone-opening = Votre main de départ
phone-base = Base
phone-slide = Glissez vers le haut pour jouer
phone-no-cards = Votre main est vide
phone-keyword = { $name } : { $text }
phone-rival = Le camp d’en face
phone-choose-target = Choisissez une cible
phone-choose-lane = Choisissez une voie
phone-lane = Voie { $number }
phone-facing = Face à { $card }
phone-facing-nobody = Personne en face
phone-bet-on = Miser sur { $name }
phone-bet = Lauriers sur { $name } : { $laurels }

## Profiles

profiles-heading = Panthéon
profiles-none = Les socles sont vides. Donnez votre nom dans le salon, et Rome se souviendra de vous.
profiles-fault = Les profils ne sont pas enregistrés, et leur fichier a été laissé tel quel. { $fault }
profile-games = Parties
profile-wins = Victoires
profile-crowns = Festivals
profile-dishes = Plats
profile-forget = Oublier
profile-forget-sure = Vraiment ?

## Kitchen

call-start = Cuisinez !
call-end = Terminé !
clock = CHRONO
clock-ending = ON FERME
orders-more = +{ $count }
controls-move = Aller
controls-grab = Prendre/poser
controls-cook = Cuire/lancer
controls-item = Objet
controls-dash = Élan
controls-point = Demander
controls-pause = Recettes
controls-swap = Permuter
tips-none = Dans l’ordre, pour le pourboire
tips-streak = Pourboire +{ $percent } %
offer-serve = Servir
offer-take-pot = Sortir du feu
offer-put = Poser
offer-bin = Jeter
offer-take = Prendre
offer-swap = Échanger
offer-tip-out = Maintenir : vider
offer-throw = Lancer
offer-light = Cuire
offer-chop = Tenir : hacher
offer-pull = Tirer
offer-reverse = Tourner
offer-use = Utiliser
offer-season = Servir épicé
offer-hot-pot = Faire une fondue
offer-hide = Cacher ici
offer-open-gate = Ouvrir la porte
offer-drop = Lâcher
offer-jump = Sauter
offer-cancel = Annuler
refusal-held = Fourneau adverse
refusal-banned = Laissez aérer un peu
refusal-not-ordered = Personne n’en veut
refusal-protected = Marmite adverse
refusal-restocking = Réassort…
pot-ready = Prêt
pot-hurry = Vite !
pot-burnt = Brûlé

## Pause

pause-heading = Pause
pause-resume = Reprendre
pause-bot-plays = Passer la main à un bot
pause-book = Recettes et objets
pause-restart = Recommencer
pause-vacancy = { $name } n’a pas de manette. Appuyez sur un bouton d’une manette libre pour prendre sa place.
book-heading = Recettes
book-items = Objets
book-items-help = Appuyez sur le bouton d’objet pour l’utiliser, ou maintenez-le pour viser et lancer. Un Technicien en tire souvent plus. Ce que vous cachez au sol est invisible, ne sert qu’une fois et épargne votre équipe.
book-page = Page { $page } sur { $pages }
book-intermediate = Une étape vers un plat
book-help = Posez les ingrédients sur un fourneau (couteau : sur une planche), allumez, et sortez la marmite avant qu’elle brûle. Ce qui suit une flèche se prépare d’abord, avec ce qui la précède. Servez le plat à l’empereur tant que son bon pend au fil.

## Results

results-winner = { $team } gagne !
results-tie = Ex æquo !
results-rematch = Revanche
results-served =
    { $count ->
        [0] Aucun plat servi
        [one] Un plat servi
       *[other] { $count } plats servis
    }
results-chart = Les points au fil de la partie
results-no-awards = L’empereur n’a rien vu qui vaille une médaille.
award-throw = Le discobole
award-throw-detail = { $who } : un lancer de { $count } { $count ->
        [one] case
       *[other] cases
    }, dans le mille
award-burnt = La lyre de Néron
award-burnt-detail =
    { $who } : { $count ->
        [one] une marmite brûlée
       *[other] { $count } marmites brûlées
    }
award-served = Le chouchou de César
award-served-detail =
    { $who } : { $count ->
        [one] un plat servi
       *[other] { $count } plats servis
    }
award-stolen = Doigts crochus
award-stolen-detail =
    { $who } : { $count ->
        [one] une marmite chipée à un rival
       *[other] { $count } marmites chipées aux rivaux
    }
award-trapped = Tu quoque ?
award-trapped-detail =
    { $who } : { $count ->
        [one] un rival piégé
       *[other] { $count } rivaux piégés
    }
award-dark = L’empoisonneur
award-dark-detail =
    { $who } : { $count ->
        [one] un plat infâme
       *[other] { $count } plats infâmes
    }
award-lit = La vestale de service
award-lit-detail =
    { $who } : { $count ->
        [one] un feu allumé
       *[other] { $count } feux allumés
    }

## Items

item-tiger_shoes = Sandales de tigre
item-tiger_shoes-help = Courez { $percent } % plus vite tant que vous les tenez. Le tigre, lui, va pieds nus.
item-speed_buff = Potion de Mercure
item-speed_buff-help = Cul sec : { $percent } % plus vite pendant { $plain } s. Freins vendus séparément.
item-strength_buff = Potion d’Hercule
item-strength_buff-help = Lancez bien plus loin pendant { $plain } s. Il est tombé dedans petit.
item-telescope = Œil d’Argus
item-telescope-help = Voyez plus loin tant que vous le tenez. Argus en a cent, et prête à l’œil.
item-condiment = Garum
item-condiment-help = La sauce de poisson de Rome : un plat rapporte { $amount } % de plus. Sur un fourneau, fait une fondue.
item-fertilizer = Don de Cérès
item-fertilizer-help = Un étal se regarnit désormais { $amount } fois plus vite. Les voies des dieux sont malodorantes.
item-breastplate = Lorica
item-breastplate-help = Tenez-la : elle encaisse un impôt ou un piège. Contre le feu grégeois, vous êtes cuit.
item-space_gate = Porte de Janus
item-space_gate-help = Guidez le repère et ressortez là-bas, à travers tout.
item-glue = Lie de Bacchus
item-glue-help = Une flaque poisseuse qui ralentit tout le monde { $amount } s. Vous aussi, vous trinquez.
item-mine = Impôt caché
item-mine-help = Cachez-le au sol. Le rival qui marche dessus rend { $plain } points à César.
item-trap = Piège de César
item-trap-help = Cachez-le au sol. Un rival est venu, n’a rien vu, et reste vaincu { $plain } s.
item-bomb = Feu grégeois
item-bomb-help = Cachez-le au sol. Un rival lâche tout, et n’y voit que du feu pendant { $plain } s.

## Talents

talent-none = Sans talent
talent-none-help = Sans talent : un honnête marmiton, rien dans les manches.
talent-runner = Coureur
talent-runner-help = Coureur : court { $amount } % plus vite.
talent-strongman = Costaud
talent-strongman-help = Costaud : lance { $amount } cases plus loin.
talent-lucky = Veinard
talent-lucky-help = Veinard : reçoit un objet toutes les { $amount } secondes.
talent-cook = Cuistot
talent-cook-help = Cuistot : le garum ajoute { $amount } % à un plat, et une fondue admet { $kinds } ingrédients différents.
talent-technician = Technicien
talent-technician-help = Technicien : la plupart des objets gagnent en force, en durée ou en portée.

## Teams

team-neptune = Neptune
team-vulcan = Vulcain
team-sol = Sol
team-minerva = Minerve

## Maps

map-classic = Classique
map-classic-blurb = Le vrai concours : un marché immense, toutes les recettes et dix minutes.
map-forum = Le Forum
map-forum-blurb = Vos fourneaux sont tout près. Pas les étals. Lancez les courses.
map-aqueduct = L’Aqueduc
map-aqueduct-blurb = Les poissons descendent le canal. Tournez la vanne pour choisir en premier.
map-baths = Les Thermes
map-baths-blurb = La moitié de chaque plat est sur l’autre bord. Lancez, ou glissez autour.
map-island = L’Île
map-island-blurb = Les étals sont sur deux îlots. La marée noie chaque banc à tour de rôle.
map-banquet = Le Banquet
map-banquet-blurb = L’un passe par-dessus les tables, l’autre cuit. Oserez-vous la fondue ?
map-ostia = Ostie
map-ostia-blurb = Les poissons sont sur la jetée. Quelqu’un doit rester sur la dalle.
map-circus = Le Cirque
map-circus-blurb = Les fourneaux sont au milieu de la piste. Tout le reste est dehors.
map-catacombs = Les Catacombes
map-catacombs-blurb = Des passages vous mènent à l’autre crypte, et vos lancers aussi.
map-pompeii = Pompéi
map-pompeii-blurb = Des chutes de pierres, et un peu moins de cuisine à chaque minute.
map-capitol = Le Capitole
map-capitol-blurb = Les oies sacrées chipent ce qui traîne. Touchez-les pour le récupérer.
map-galley = La Galère
map-galley-blurb = Coupée en deux, rafistolée de planches, et inondée d’un bord ou de l’autre.
map-emperors_feast = { game-feast }
map-forum_1 = Ab ovo
map-forum_1-blurb = L’un prend les tomates, l’autre les œufs. Lancez-les dans la marmite, et allumez.
map-forum_2 = Brèves de comptoir
map-forum_2-blurb = Les étals d’un côté, les fourneaux de l’autre. Réclamez, et faites passer.
map-forum_3 = Hachis en boutique
map-forum_3-blurb = Seule la boutique a des planches. Passez-lui de quoi hacher, et faites le tour.
map-forum_4 = Jour de marché
map-forum_4-blurb = Les marchands déballent devant vos fourneaux. Qui peut les atteindre cuisine.
map-aqueduct_1 = La pêche du jour
map-aqueduct_1-blurb = Tomates et poissons arrivent à la nage. Attrapez-les avant l’égout.
map-aqueduct_2 = Arrête tes vannes
map-aqueduct_2-blurb = Un seul canal pour les courses et les plats. Prévenez avant de tourner la vanne.
map-aqueduct_3 = Tournez manège
map-aqueduct_3-blurb = Posez tout dans l’anneau d’eau : il le porte à qui en a besoin.
map-aqueduct_4 = Une petite fuite
map-aqueduct_4-blurb = L’eau coupe les chemins un à un. Choisissez une rive, et lancez.
map-baths_1 = Veni, vidi, glissi
map-baths_1-blurb = L’allée mouillée est la plus courte. Freinez tôt, ou le mur s’en chargera.
map-baths_2 = Le grand bain
map-baths_2-blurb = Le bassin est trop large pour votre bras. Glissez au bout du ponton, puis lancez.
map-baths_3 = Froid, tiède, chaud
map-baths_3-blurb = Servez-vous dans la salle froide, hachez dans la tiède, et passez à la chaude.
map-baths_4 = Le bain est prêt !
map-baths_4-blurb = Les bassins se remplissent tour à tour. Faites le plein et videz les marmites à temps.
map-ostia_1 = Sur la planche
map-ostia_1-blurb = Le poisson est à bord : tirez le levier, et passez avant que la passerelle se lève.
map-ostia_2 = Avoir la dalle
map-ostia_2-blurb = Hachez depuis les dalles, et restez-y tant que le cuisinier est chez l’empereur.
map-ostia_3 = Tous sur le pont !
map-ostia_3-blurb = Nul ne monte ni ne descend : lancez les courses à bord, et les plats à quai.
map-ostia_4 = Neptune se fâche
map-ostia_4-blurb = Marée et tempête changent les chemins entre les quais : gardez un levier sous la main.
map-catacombs_1 = Raccourci mortel
map-catacombs_1-blurb = Évitez le dédale : prenez le passage, ou lancez dedans pour atteindre un fourneau.
map-catacombs_2 = Service en caveau
map-catacombs_2-blurb = Les passages sont hors d’atteinte : lancez dedans, et criez où ça ressort.
map-catacombs_3 = L’Éternel Retour
map-catacombs_3-blurb = À chaque crypte sa tâche : faites le tour, des étals aux planches, puis aux fourneaux.
map-catacombs_4 = La Voûte est cuite
map-catacombs_4-blurb = Quand la voûte tombe, échangez les rôles et lancez par les passages qu’elle découvre.
map-pompeii_1 = Quelques averses
map-pompeii_1-blurb = Il pleut des pierres sur les briques rouges. Coupez en esquivant, ou faites le tour.
map-pompeii_2 = Chaud devant !
map-pompeii_2-blurb = Lancez par-dessus la lave pour couper, puis renvoyez pour cuire. Pas trop court !
map-pompeii_3 = Le Passe-plat
map-pompeii_3-blurb = Tout passe par un seul guichet. Annoncez ce qui arrive, et ne faites pas la queue.
map-pompeii_4 = Dernier service
map-pompeii_4-blurb = La lave avance rue par rue. Videz vos marmites, et suivez la mer qui se retire.
map-circus_1 = Arrête ton char !
map-circus_1-blurb = Laissez passer le char, ou lancez les en-cas par-dessus.
map-circus_2 = Service à la course
map-circus_2-blurb = Les uns cuisinent sur l’îlot. Les autres courent la piste et leur lancent tout.
map-circus_3 = Le Jeu de l’oie
map-circus_3-blurb = Les oies pillent tables et fourneaux. Passez-vous tout de la main à la main.
map-circus_4 = Le Festin de César
map-circus_4-blurb = Festin, déluge, flaques, course ! Débarrassez les tables avant que l’eau monte.
map-camp = Le Camp
map-camp-blurb = Tirez un levier, passez le fossé, et faites vos courses sous les boulets.
map-market = Le Marché

## Foods

food-dark_dish = Plat infâme
food-burnt_dish = Plat brûlé
food-hot_pot = Fondue
food-wheat = Blé
food-rice = Riz
food-tomato = Tomate
food-egg = Œuf
food-beef = Bœuf
food-pork = Porc
food-potato = Patate
food-lettuce = Laitue
food-milk = Lait
food-apple = Pomme
food-banana = Banane
food-dark_plum = Prune noire
food-hawthorn = Cenelle
food-strawberry = Fraise
food-chicken = Poulet
food-wood_ear = Champi noir
food-enoki = Enoki
food-cabbage = Chou
food-fish = Poisson
food-olives = Olives
food-cheese = Fromage
food-herbs = Herbes
food-honey = Miel
food-dates = Dattes
food-flour = Farine
food-noodles = Nouilles
food-bread = Pain
food-ketchup = Ketchup
food-cooked_rice = Riz cuit
food-cream = Crème
food-fillet = Filet
food-mince = Hachis
food-dough = Pâte
food-tomato_and_egg = Œufs à la tomate
food-tomato_egg_noodles = Nouilles œuf-tomate
food-beef_noodles = Nouilles au bœuf
food-pork_on_rice = Riz au porc
food-braised_chicken_rice = Riz au poulet braisé
food-barbecue = Grillades
food-fries = Frites
food-plum_juice = Jus de prune
food-hamburger = Hamburger
food-strawberry_sundae = Glace à la fraise
food-popcorn_chicken = Poulet pop-corn
food-wood_ear_and_egg = Œufs aux champis
food-cake = Gâteau
food-candied_haws = Cenelles au sucre
food-fruit_salad = Salade de fruits
food-moretum = Moretum
food-epityrum = Tapenade
food-dulcia = Dattes au miel
food-isicia = Isicia
food-patina = Patina de poisson
food-libum = Gâteau au miel
food-grilled_bream = Dorade grillée

## Cards in words

sentence = { $phrase }.
list-sentences = { $first } { $second }
list-and = { $first } et { $second }
list-or = { $first } ou { $second }
amount-flat = { $number }
amount-percent = { $number } %
amount-per-x = { $amount }×X
turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
lasts-turns = Dure { turns }.
lasts-for-good = Permanent.
more-or-less =
    { $way ->
        [less] moins
       *[more] plus
    }
for-side =
    { $side ->
        [own] vous coûte
        [rival] coûte à votre rival
       *[both] coûte à chacun
    }
base-of-side =
    { $side ->
        [own] votre base
        [rival] la base adverse
       *[both] chaque base
    }
side-gets =
    { $side ->
        [own] vous recevez
        [rival] votre rival reçoit
       *[both] chacun reçoit
    }
change-base_damage_percent = { base-of-side } subit { $amount } % de { more-or-less } par coup
change-base_loss_per_fall = { base-of-side } perd { $amount } de { more-or-less } par personnage tombé
change-motivation_per_turn = { side-gets } { $amount } de motivation en { more-or-less } par tour
change-move_cost = bouger { for-side } { $amount } de { more-or-less }
change-repeat_cost = répéter un sort { for-side } { $amount } de { more-or-less }
change-draw_per_turn = { side-gets } { $amount } { $amount ->
        [one] carte
       *[other] cartes
    } de { more-or-less } par tour
change-hand_limit = { side-gets } { $amount } { $amount ->
        [one] place
       *[other] places
    } de { more-or-less } en main
change-charisma_per_turn = { side-gets } { $amount } de charisme en { more-or-less } par tour
change-charisma_cap = { side-gets } { $amount } de charisme max en { more-or-less }
kind-character = Personnage
kind-action = Action
kind-object = Objet
kind-event = Événement
kind-place = Lieu
kind-relic = Relique
rarity-common = Commune
rarity-rare = Rare
rarity-epic = Épique
rarity-divine = Divine

## Rules

rule-if = { $phrase } { $condition }
rule-synergy = { $phrase } par autre { $tags }
some-alteration = l’altération nommée à côté de la règle
some-tag = personnage ayant le tag du porteur
whom-allies = les alliés
whom-rivals = les ennemis
whom-facing-rival = l’ennemi d’en face
whom-everyone = tous les personnages
whom-tagged = les { $tag }
whom-tagged-cards = les cartes { $tag }
whom-each-tagged = chaque { $tag }
whom-own-spells = ses sorts
whom-rival-player = votre rival
whom-both-players = les deux joueurs
share =
    { $odds ->
        [10] un dixième
        [20] un cinquième
        [25] un quart
        [33] un tiers
        [50] la moitié
        [75] les trois quarts
       *[other] { $odds } %
    }
rule-damage-dealt =
    { $number ->
        [self] inflige
        [one] { $whom } inflige
       *[many] { $whom } infligent
    } { $amount } de { more-or-less }
rule-damage-taken =
    { $number ->
        [self] subit
        [one] { $whom } subit
       *[many] { $whom } subissent
    } { $amount } de { more-or-less } par coup
rule-dodge =
    { $number ->
        [self] esquive
        [one] { $whom } esquive
       *[many] { $whom } esquivent
    } { share } des coups
rule-damage-to =
    { $holder ->
        [character] inflige
       *[other] infligez
    } { $amount } de { more-or-less } contre { $whom }
rule-health =
    { $way ->
        [less]
            { $number ->
                [self] perd
                [one] { $whom } perd
               *[many] { $whom } perdent
            } { $amount } de vie par tour
       *[more]
            { $number ->
                [self] se soigne
                [one] { $whom } se soigne
               *[many] { $whom } se soignent
            } de { $amount } par tour
    }
rule-max-health =
    { $number ->
        [self] a
        [one] { $whom } a
       *[many] { $whom } ont
    } { $amount } de vie en { more-or-less }
earns =
    { $number ->
        [self] gagnez
        [one] { $whom } gagne
        [tagged] { $whom } rapporte
       *[many] { $whom } gagnent
    }
rule-charisma =
    { $form ->
        [percent] { earns } { $amount } de charisme en { more-or-less }
       *[flat] { earns } { $amount } de charisme en { more-or-less } par tour
    }
rule-charisma-cost =
    { $number ->
        [self] invoquer vous coûte { $amount } de { more-or-less }
        [tagged] { $whom } coûtent { $amount } de charisme en { more-or-less }
       *[other] { $whom } { $number ->
            [one] paie
           *[many] paient
        } { $amount } de { more-or-less } pour invoquer
    }
rule-charisma-cap = { earns } { $amount } de charisme max en { more-or-less }
rule-motivation = { earns } { $amount } de motivation en { more-or-less } par tour
rule-motivation-cost =
    { $number ->
        [self] sorts et cartes vous coûtent { $amount } de { more-or-less }
        [tagged] { $whom } coûtent { $amount } de motivation en { more-or-less }
       *[other] sorts et cartes coûtent { $amount } de { more-or-less } pour { $whom }
    }
rule-alteration =
    à chaque tour, { $number ->
        [self] reçoit
        [one] { $whom } reçoit
       *[many] { $whom } reçoivent
    } { $turns ->
        [0] { $alteration }
       *[other] { $alteration } pour { turns }
    }
rule-disable-attack =
    { $number ->
        [self] ne peut pas attaquer
        [one] { $whom } ne peut pas attaquer
       *[other] { $whom } ne peuvent pas attaquer
    }
rule-idle = { rule-disable-attack } { share } du temps
if-chance = ({ $odds } % de chances)
compared =
    { $comparison ->
        [notEqual] plus ou moins que { $value }
        [greater] plus de { $value }
        [less] moins de { $value }
        [greaterOrEqual] au moins { $value }
        [lessOrEqual] au plus { $value }
       *[equal] exactement { $value }
    }
if-healthPercentage =
    { $comparison ->
        [less] sous { $value } % de PV
        [greater] à plus de { $value } % de PV
        [lessOrEqual] à { $value } % de PV ou moins
        [greaterOrEqual] à { $value } % de PV ou plus
       *[other] s’il reste { compared } % des PV
    }
if-charismeAmount = si vous avez { compared } de charisme
if-motivationAmount = si vous avez { compared } de motivation
if-hasTag =
    { $comparison ->
        [notEqual] sauf si { $value }
       *[equal] si { $value }
    }
if-hasAlteration =
    { $comparison ->
        [notEqual] sans { $value }
       *[equal] avec { $value }
    }
if-activeLieu =
    { $comparison ->
        [notEqual] sauf si le lieu est { $value }
       *[equal] si le lieu est { $value }
    }
lever-damage-dealt-meaning = modifie tous les dégâts qu’infligent les cibles
lever-damage-taken-meaning = modifie tous les dégâts que subissent les cibles
lever-damage-to-meaning = modifie les dégâts que le porteur inflige aux cibles
lever-health-meaning = modifie les PV des cibles quand leur tour commence ; un pourcentage porte sur leur maximum
lever-max-health-meaning = modifie les PV max des cibles tant qu’elle agit, et un bonus soigne une fois
lever-charisma-meaning = modifie le charisme gagné : un pourcentage sur chaque gain, une valeur fixe une fois par tour
lever-charisma-cost-meaning = modifie le coût en charisme des personnages et des objets
lever-charisma-cap-meaning = modifie le maximum de charisme que l’on peut garder
lever-motivation-meaning = modifie la motivation reçue en début de tour
lever-motivation-cost-meaning = modifie le coût en motivation des sorts et des cartes
lever-alteration-meaning = applique une altération quand le tour du porteur commence ; la valeur est sa durée en tours, ou 0 pour sa durée normale
lever-disable-attack-meaning = empêche les cibles de lancer des sorts qui blessent un ennemi
target-self-meaning =
    { $about ->
        [players] le joueur du porteur
       *[characters] le porteur lui-même
    }
target-opponent-meaning =
    { $about ->
        [players] le joueur adverse
       *[characters] l’ennemi en face du porteur, sinon le plus proche
    }
target-tagged-meaning = chaque personnage { $tag }, dans les deux camps
target-all-meaning =
    { $about ->
        [players] les deux joueurs
       *[characters] chaque personnage, dans les deux camps
    }
target-ownTeam-meaning =
    { $about ->
        [players] le joueur du porteur
       *[characters] chaque personnage du camp du porteur
    }
target-opponentTeam-meaning =
    { $about ->
        [players] le joueur adverse
       *[characters] chaque personnage du camp adverse
    }

## Spells

aim-random =
    { $team ->
        [rivals] un ennemi au hasard
        [allies] un allié au hasard
       *[both] quelqu’un au hasard
    }
aim-chosen =
    { $team ->
        [rivals] une cible
        [allies] un allié
       *[both] quelqu’un au choix
    }
aim-weakest =
    { $team ->
        [rivals] l’ennemi le plus faible
        [allies] l’allié le plus faible
       *[both] la cible la plus faible
    }
aim-all =
    { $team ->
        [rivals] chaque ennemi
        [allies] chaque allié
       *[both] tout le monde
    }
aim-ahead = l’ennemi d’en face
aim-aside = une cible d’une autre voie
aim-self = son lanceur
aim-attacker = l’attaquant
aim-own-base = votre base
aim-tagged = { $whom } { $tag }
deed-times =
    { $times ->
        [1] { $phrase }
        [2] { $phrase }, deux fois
       *[other] { $phrase }, { $times } fois
    }
deed-damage =
    { $reach ->
        [none] inflige { $what } dégâts
        [ahead] inflige { $what } en face
        [aside] inflige { $what } sur une autre voie
       *[other] inflige { $what } à { $whom }
    }
deed-damage-share =
    { $reach ->
        [none] lui ôte { $what } de ses PV max
       *[other] ôte à { $whom } { $what } de ses PV max
    }
deed-heal =
    { $reach ->
        [none] soigne de { $what }
        [self] se soigne de { $what }
       *[other] soigne { $whom } de { $what }
    }
deed-draw-one = piochez une carte
deed-draw = piochez { $what } cartes
deed-gain-motivation = gagnez { $what } de motivation
deed-gain-charisma = gagnez { $what } de charisme
deed-drain-motivation = draine { $what } de motivation
deed-drain-charisma = draine { $what } de charisme
deed-add-tag =
    { $whom ->
        [none] ajoute { $what }
       *[other] donne { $what } à { $whom }
    }
deed-apply =
    { $reach ->
        [none] ajoute { $what }
        [self] gagne { $what }
       *[other] met { $what } sur { $whom }
    }
deed-double = dégâts doublés
deed-multiply = dégâts { $what }
deed-disarm =
    { $whom ->
        [none] désarme pour { $what }
       *[other] désarme { $whom } pour { $what }
    }
deed-change-place = changez de lieu
deed-go-to = le lieu devient { $what }
choice = { $phrase } ({ $odds } %)
range-from = Portée { $nearest }+
range-up-to = Portée max { $furthest }
range-between = Portée { $nearest } à { $furthest }
once-a-turn = 1 fois par tour
when-summoned =
    { $holder ->
        [character] à son invocation, { $phrase }
       *[other] quand un allié est invoqué, { $phrase }
    }
when-hit =
    { $holder ->
        [character] à chaque coup reçu, { $phrase }
       *[other] quand un allié est touché, { $phrase }
    }
when-died =
    { $holder ->
        [character] à sa mort, { $phrase }
       *[other] quand un allié tombe, { $phrase }
    }
when-base_hit = quand votre base est touchée, { $phrase }
when-rival_died = quand un ennemi tombe, { $phrase }
when-first_turn = à votre premier tour, { $phrase }
when-turn_starts = à chaque tour, { $phrase }
symptom-damage = PV −{ $what } par tour.
symptom-heal = PV +{ $what } par tour.
symptom-deals = Inflige { $what } de { more-or-less }.
symptom-takes = Subit { $what } de { more-or-less } par coup.
symptom-motivates = Son camp gagne { $what } de motivation en { more-or-less } par tour.
symptom-shield = Absorbe { $what } dégâts.
symptom-miss = Rate { share } de ses coups.
symptom-stun = Ni sort ni déplacement, puis ne peut plus être sonné pendant un tour.
alteration-stacks = Cumulable.
alteration-is-unique = Un seul par camp.
keyword-ahead = En face
keyword-ahead-about = N’atteint que la voie d’en face, ou un ennemi s’il est le seul.
keyword-aside = Autre voie
keyword-aside-about = N’atteint pas la voie d’en face, sauf si cet ennemi est le seul.
keyword-disarm = Désarmer
keyword-disarm-about = Ne peut lancer aucun sort qui inflige des dégâts.
keyword-drain = Drainer
keyword-drain-about = Votre rival le perd. La motivation est prise sur son prochain tour.
keyword-x = X
keyword-x-about = La motivation que vous choisissez de dépenser.
keyword-repeat = Répéter
keyword-repeat-about = Chaque fois qu’un personnage répète un sort dans un tour, il coûte { $cost } de plus.
keyword-plain-tags =
    { $count ->
        [one] D’autres cartes tiennent compte de ce tag.
       *[other] D’autres cartes tiennent compte de ces tags.
    }

## Decks and settings

flaw-gone = La carte « { $card } » n’existe plus.
flaw-divine = { $card } est une carte divine, et elles sont exclues.
flaw-flagged = { $card } est une carte inachevée, et elles sont exclues.
flaw-relic = { $card } est une relique, qu’aucun deck ne peut contenir.
flaw-misplaced = { $card } figure dans la mauvaise partie du deck.
flaw-copies = { $card } : trop d’exemplaires, { $most } au plus.
flaw-size = Cartes : { $found }, il en faut { $wanted }.
flaw-no-character = Il lui faut un personnage.
flaw-characters = Il a { $found } personnages, pour { $wanted } au plus.
flaw-places = Lieux : { $found }, il en faut { $wanted }.
switch-on = Oui
switch-off = Non
resolution-sequential = Alternés
resolution-simultaneous = Simultanés
setting-base_health = PV de la base
setting-max_characters = Voies
setting-object_slots = Cases d’objet
setting-motivation_per_turn = Motivation par tour
setting-base_damage_percent = % des dégâts sur la base
setting-base_loss_per_fall = PV de base par mort
setting-move_cost = Coût pour bouger
setting-repeat_cost = Surcoût d’un sort répété
setting-resolution = Tours de jeu
setting-peaceful_first_turn = Premier tour sans attaque
setting-turn_limit = Tours avant le nul
setting-deck_size = Taille du deck
setting-max_copies = Exemplaires max
setting-allow_divine = Cartes divines
setting-allow_flagged = Cartes inachevées
setting-places_per_player = Lieux par deck
setting-shared_places = Lieux communs
setting-opening_hand = Main de départ
setting-second_player_cards = Cartes bonus du second
setting-draw_per_turn = Cartes par tour
setting-hand_limit = Main maximale
setting-starting_charisma = Charisme de départ
setting-second_player_charisma = Charisme bonus du second
setting-charisma_per_turn = Charisme par tour
setting-charisma_cap = Charisme max
setting-charisma_for_common = Prime d’une Commune
setting-charisma_for_rare = Prime d’une Rare
setting-charisma_for_epic = Prime d’une Épique
setting-charisma_for_divine = Prime d’une Divine
setting-summon_cost_of_common = Coût d’une Commune
setting-summon_cost_of_rare = Coût d’une Rare
setting-summon_cost_of_epic = Coût d’une Épique
setting-summon_cost_of_divine = Coût d’une Divine

## Duel set-up and deck builder

duel-rules-heading = Decks et règles
duel-start = Jouer
duel-not-ready = Pas encore prêt
duel-you = Vous
duel-menu = Menu
bot-idle = Bot oisif
bot-random = Bot aléatoire
bot-easy = Bot facile
bot-normal = Bot normal
bot-hard = Bot expert
list-commas = { $first }, { $second }
list-dots = { $first } · { $second }
settings-page = Règles { $page } sur { $pages }
settings-reset = Par défaut
setting-conflict = « { $setting } » ne peut pas dépasser « { $bound } ».
deck-summary =
    { $count ->
        [0] { $cards } cartes
       *[other] { $cards } cartes. Lieux : { $places }.
    }
deck-legal = Ce deck est prêt à jouer.
deck-illegal = Ce deck n’est pas jouable.
deck-unreadable = Un de vos decks est illisible, et a été laissé tel quel. { $fault }
deck-edit = Éditer
deck-copy = Éditer une copie
deck-new = Créer un deck
deck-name-new = Mon deck { $number }
deck-name-copy = { $name } { $number }
filter-kind = Type : { $value }
filter-rarity = Rareté : { $value }
filter-tag = Tag : { $value }
filter-any = tout
builder-page = Page { $page } sur { $pages }
builder-no-match = Aucune carte ne passe ces filtres.
builder-empty = Choisissez une carte à gauche pour l’ajouter, ou ici pour la retirer.
builder-copies = { $copies } sur { $most }
builder-cards = Cartes { $found }/{ $wanted }
builder-characters = Personnages { $found }/{ $wanted }
builder-places = Lieux { $found }/{ $wanted }
builder-saved = Tout est enregistré.
builder-error = Le fichier de votre deck n’a pas pu être modifié, et reste tel quel : { $error }
builder-naming = Tapez un nom
builder-delete = Effacer
builder-confirm-delete = Effacer ce deck pour de bon ?
builder-keep = Le garder
prompt-add = Ajouter
prompt-remove = Retirer
prompt-inspect = Examiner
prompt-done = Fini

## Duel table

lane-empty = Voie libre
slot-empty = Case d’objet
place-active = LIEU ACTIF
panel-base = BASE
panel-motivation = Motivation
panel-charisma = Charisme
rival-cards = Main { $hand } · Deck { $deck }
deck-left = dans le deck
deck-empty = Piocher coûte { $cost } à la base
base-of = Base de { $name }
base-of-you = Votre base
turn-of = Tour de { $name }
turn-of-you = Votre tour
turn-of-both = Nouveau tour
turn-number = Tour { $turn }
turn-yours = À vous !
turn-plan = Faites votre plan !
turn-waiting = En même temps…
turn-end = Fin du tour
turn-hurry = Presser
turn-slow-down = Ralentir
plans-revealed = Plans dévoilés !
chain-cut = Assez !
move-button = Changer de voie ({ $cost })
x-is = X = { $x }
confirm-cast = Allez !
confirm-sell = Vendre
confirm-cancel = Annuler
opening-first = Vous commencez
opening-second = Vous jouez en second
opening-together = Chacun fait son plan en secret
opening-advice =
    { $characters ->
        [one] Cette main a { $characters } personnage.
       *[other] Cette main a { $characters } personnages.
    } Ils se battent et gardent votre base. Vous pouvez changer toute la main une fois.
opening-keep = Garder
opening-redraw = Changer
curtain-warning = L’écran est à vous. Regardez ailleurs, { $rival } !
curtain-lift = Voir ma main
pause-concede = Capituler
pause-concede-sure = Vraiment capituler ?
pause-concede-sure-as = Vous capitulez, { $name } ?
pause-concede-as = { $name } capitule
verdict-you-win = Victoire !
verdict-wins = { $name } gagne !
verdict-draw = Match nul !
verdict-base-fell = Une base est tombée au tour { $turn }.
verdict-conceded = Un camp a capitulé au tour { $turn }.
verdict-both-fell = Les deux bases sont tombées au tour { $turn }.
verdict-out-of-turns = Les deux bases tenaient encore après le tour { $turn }.
hint-lane = Choisissez une voie. Celle d’en face est à portée 1, et chaque voie d’écart ajoute 1.
hint-sell = Vendre { $card } ?
hint-unspent = Il vous reste { $motivation } de motivation, et elle ne se garde pas.
threat-heading = Au prochain tour, il menace
threat-blow = { $spell } : jusqu’à { $damage } sur { $whom }.
threat-other = { $spell } : { $text }
threat-none = Il ne peut rien lancer.
threat-no-attack = Sans attaque
preview-health = { $before } ⏵ { $after }
preview-range = { $before } ⏵ { $after } à { $highest }
preview-falls = { $before } ⏵ tombe
preview-hit = Dégâts sur { $whom } : { $sum }
preview-for = { $name } : { $what }
preview-plans-aside = sans compter les plans
preview-incomplete = et d’autres imprévus
refusal-impossible = Impossible pour l’instant.
refusal-motivation = Il faut { $needed } de motivation, et vous en avez { $have }.
refusal-charisma = Il faut { $needed } de charisme, et vous en avez { $have }.
refusal-lanes_full = Toutes vos voies sont prises.
refusal-lane_taken = Cette voie est prise.
refusal-slots_full = Vos cases d’objet sont pleines. Vendez un objet pour faire de la place.
refusal-stunned = Un personnage sonné ne peut ni lancer de sort ni bouger.
refusal-disarmed = Ce personnage ne peut pas attaquer.
refusal-first_turn = Nul n’attaque à son premier tour.
refusal-spent = Ce sort a déjà été lancé ce tour-ci.
refusal-no_target = Il n’y a personne à cibler.
refusal-out_of_range = Hors de portée. Choisissez le portrait du personnage pour changer de voie.
refusal-base_guarded = On ne peut pas attaquer une base tant qu’un personnage la garde.
refusal-wrong_target = Impossible de viser là.
refusal-no_other_place = Aucun lieu commun où aller.
refusal-turn_too_long = Cela suffit pour un tour.
remark-added = +{ $what }
remark-missed = Raté !
remark-resisted = Même pas mal
remark-disarmed = Désarmé
remark-overflowed = Main pleine !
remark-blocked = Pare { $amount }
remark-charisma = { $change } charisme
remark-motivation = { $change } motivation
chronicle-heading = Chronique
chronicle-plan = Votre plan secret
chronicle-whole = Chronique, à rebours
log-redrew = Nouvelle main de départ
log-overflowed = Main pleine : carte perdue
log-summoned = Invocation : { $what }
log-played = Carte jouée : { $what }
log-sold = Vente : { $what }
log-expired = prend fin
log-cast = lance { $what }
log-triggered = se déclenche
log-moved = change de voie
log-fell = tombe
log-unhurt = { $whom } n’a rien
log-hurt =
    { $blocked ->
        [0] { $whom } −{ $lost }
       *[other] { $whom } −{ $lost }, pare { $blocked }
    }
log-healed = { $whom } +{ $amount }
log-place = est le lieu actif
log-chain-cut = Chaîne sans fin interrompue

## Looking closely

sheet-page = Suite ({ $page } sur { $pages })
card-class = { $kind } · { $rarity }
card-spell = { $name } ({ $cost }) : { $text }
card-spell-name = { $name } ({ $cost })
card-effect = Son effet
spell-cost = { $cost } de motivation
sum = { $steps } = { $total }
sum-term =
    { $odds ->
        [100] { $change } { $origin }
       *[other] { $change } { $origin } ({ $odds } % de chances)
    }
sum-share = { $share } % sur une base
sum-shielded = { $sum }, −{ $blocked } bouclier = { $left }
origin-income = Nouveau tour
origin-owed = depuis le dernier tour
origin-kill = pour avoir vaincu { $card }
origin-sale = pour avoir vendu { $card }
origin-empty-deck = Deck vide
origin-repeat = pour l’avoir répété
origin-fall = { $card } tombe
inspect-summon-cost = Charisme pour l’invoquer : { $sum }
inspect-play-cost = Motivation pour la jouer : { $sum }
inspect-sale = Charisme à la vente : { $sum }
inspect-health = PV : { $health } sur { $most }
inspect-max-health = Maximum : { $sum }.
inspect-damage-taken = Dégâts subis : { $terms }.
inspect-bounty = Charisme pour qui l’abat : { $sum }.
inspect-shrugs-off-stuns = Ne peut pas être sonné avant la fin de son prochain tour.
inspect-disarmed = Ne peut pas attaquer.
inspect-stacks = { $stacks } cumuls
inspect-shield = Reste { $shield }
inspect-turns-left =
    { $turns ->
        [0] Finit avec ce tour
        [one] Encore 1 tour
       *[other] Encore { $turns } tours
    }
inspect-spell-cost = Coût actuel : { $sum }.
inspect-damage = Dégâts actuels : { $sum }.
inspect-other-place = Aussi en commun : { $place }
inspect-base = Base : { $amount } sur { $most }
inspect-base-share = À 0, le duel est perdu. On ne peut l’attaquer que si aucun personnage ne la garde. Pourcentage d’un coup qu’elle subit : { $sum }.
inspect-fall-loss = PV perdus quand un de ses personnages tombe : { $sum }.
inspect-motivation = Motivation : { $amount } sur { $most }
inspect-budget = Elle paie les sorts, les actions et les événements, et ne se garde pas. Prochain tour : { $sum }.
inspect-move-cost = Changer de voie : { $sum }.
inspect-repeat-cost = Surcoût à chaque répétition d’un sort : { $sum }.
inspect-charisma = Charisme : { $amount }
inspect-income = Il paie les personnages et les objets. Ennemis vaincus et ventes en rapportent. Par tour : { $sum }.
inspect-cap = Réserve maximale : { $sum }.
inspect-cards = { $hand } en main, { $deck } dans le deck
inspect-draws = Pioche par tour : { $sum }. Piocher dans un deck vide coûte 1 à la base, puis 2, et ainsi de suite.
inspect-hand-limit = Main maximale : { $sum }.

## Arena

arena-heading = Tous dans l’arène
arena-round = Manche { $round }
arena-of = sur { $rounds }
arena-survivors = Survivants
arena-victims = Victimes
arena-bot = Bot
metres = { $length } m
mood-attacking = À L’ATTAQUE
mood-resting = AU REPOS
classic-name = Classique
classic-about = Choisissez une place. Le gladiateur se cache et frappe à { $reach } m. Surprenez-le au repos, et c’est gagné. S’il attaque, au volontaire suivant. Vous avez { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.
classic-play = Mode Classique
classic-help = Pointez à la souris ou au clavier, ou tapez les deux nombres.
classic-help-pad = Allez vous placer avec le stick.
classic-stand = Rester ici
classic-wait = Où est-il ?
classic-escaped = INDEMNE !
classic-died = DÉCAPITÉ !
classic-won = IL TOMBE !
classic-out-of-reach = À { $distance } : hors de sa portée de { $reach }
classic-in-reach = À { $distance } : dans sa portée de { $reach }
classic-next-round = Continuer
classic-next-player = Joueur suivant
classic-results = Résultats
classic-felled = Terrassé
classic-felled-in =
    { $rounds ->
        [0] non
       *[other] manche { $rounds }
    }
classic-verdict =
    { $wins ->
        [0] Le gladiateur tient encore debout
       *[other]
            { $rounds ->
                [one] Terrassé dès la première manche !
               *[other] Terrassé en { $rounds } manches !
            }
    }
spot-outside = { $found } est hors de l’arène, qui va de 0 à { $size }. Réessayez.
spot-not-a-number = « { $text } » n’est pas un nombre. Réessayez.
legend-escape = Hors de portée
legend-escape-result = vous vivez
legend-death = À portée, il attaque
legend-death-result = vous tombez
legend-win = À portée, il dort
legend-win-result = vous gagnez
spectacle-name = Spectacle
spectacle-about = Tout le monde court à la fois. La poussière trahit sa cachette, grognements et ronflements son humeur. S’il dort, sautez-lui dessus. Sinon, dansez au bord de sa portée et poussez-y vos amis.
spectacle-play = Mode Spectacle
spectacle-ready = Repérez-vous !
spectacle-mood = Son humeur, en gros
spectacle-stakes = ×{ $times }
spectacle-favour = Faveur
spectacle-kills = Exploits
spectacle-deaths = Morts
spectacle-shove = Pousser
spectacle-attack = IL ATTAQUE !
spectacle-asleep = IL DORT…
spectacle-team-score = { $score }
spectacle-fallen =
    { $count ->
        [0] Aucune victime
        [one] Une victime
       *[other] { $count } victimes
    }
spectacle-felled = IL TOMBE !
spectacle-slept = IL DORT ENCORE
spectacle-nobody-near = Personne n’était assez près
tell-dust = Poussière et doigts pointés
tell-dust-advice = le situent à peu près
tell-snore =
    { $noise ->
        [false] Il grogne surtout : il dort
       *[true] Il ronfle surtout : il dort
    }
tell-snore-advice = Soyez le plus près : +{ $kill }
tell-growl =
    { $noise ->
        [false] Il ronfle surtout : il attaque
       *[true] Il grogne surtout : il attaque
    }
tell-growl-advice = Juste hors de portée : +{ $daring } max
tell-reach = À portée d’une attaque
tell-reach-advice = Vous tombez : −{ $death }
tell-shove = Tout bouton
tell-shove-advice = Foncez, poussez un rival

## Spectacle's twists, by their ids

twist-twins = Castor et Pollux
twist-twins-about = Deux gladiateurs, une seule humeur. Chacun peut tomber, ou vous faire tomber.
twist-lion = Lion lâché
twist-lion-about = Il court après le premier, et mord le plus proche. Chaque morsure coûte de la faveur.
twist-fire = Rome brûle
twist-fire-about = La piste rétrécit. Finissez sur les braises, et vous tombez.
twist-liars = Public acheté
twist-liars-about = Les doigts mentent, et il grogne en dormant. Seule la poussière est honnête.
twist-oil = Huile d’olive
twist-oil-about = Dur de démarrer, plus dur de s’arrêter. Freinez tôt.
twist-largesse = Largesses
twist-largesse-about = Chaque pièce vaut de la faveur. L’empereur vise le gladiateur.
twist-prowler = La taupe
twist-prowler-about = Il creuse. Allez où va la poussière, pas où elle est.
twist-rain = Jupiter pleut
twist-rain-about = Pas de poussière. Il est là où se croisent les doigts pointés.
twist-brawl = Bagarre
twist-brawl-about = On pousse deux fois plus loin, et sans délai. Choisissez un ami.
twist-colossus = Le Colosse
twist-colossus-about = Plus de portée, une chute plus dure, et un bien plus gros lot.
twist-haste = César est pressé
twist-haste-about = Moitié moins de temps, presque deux fois plus vite. Ne pensez pas.

## Festival

festival-needs-teams = Deux équipes au moins
festival-resume = Reprendre le Festival
festival-length = { $minutes } minutes
    { $events } épreuves
festival-unreadable = Un Festival enregistré est illisible, et a été laissé tel quel. { $fault }
festival-unsaved = Le Festival n’a pas pu être enregistré : { $error }
festival-saved = Enregistré. Vous pouvez partir, et reprendre depuis l’accueil.
festival-picked = Choix de { $team }, en queue de classement. { festival-saved }
festival-vacancy = { $name } : appuyez sur une manette ou une moitié de clavier libre pour prendre place.
festival-pick = Aux derniers de choisir : { $who }
festival-pick-final = Aux derniers de choisir la finale : { $who }
festival-plead = Les autres peuvent plaider pour une épreuve : allez dessus, et validez.
festival-event = Épreuve { $number } : { $event }
festival-final = Finale : { $event }
festival-on-map = { $map }. { $about }
festival-stake =
    { $kind ->
        [duel] Lauriers par victoire : { $laurels }
       *[other] Lauriers par équipe battue : { $laurels }
    }
rules-kitchen = Lisez un bon, posez ses ingrédients sur un fourneau et allumez. Sortez la marmite à temps, et servez l’empereur. Vos plats deviennent des cartes pour votre prochain duel.
rules-duel = Invoquez des personnages, lancez leurs sorts, et abattez la base adverse à temps. Les autres parient avec gauche et droite, et jettent des choses. Les vainqueurs gagnent des casques pour l’arène.
rules-arena = La poussière trahit le gladiateur. S’il ronfle, soyez le plus près. S’il grogne, restez juste hors de portée. Poussez-y vos rivaux.
festival-begin = En piste !
festival-go-on = Que la fête continue
festival-again = Un autre Festival
festival-house = Le bot impérial
festival-helmets = Des casques pour { $teams } !
festival-dish-cards =
    { $count ->
        [0] Ni plat, ni carte en plus
        [one] Un plat en main au départ
       *[other] { $count } plats en main au départ
    }
festival-crowned = Ave, { $teams } !
festival-clock = { $turn } s · reste { $duel }
festival-last-turns = { $turn } s · Derniers tours !
stands-bets = Faites vos jeux !
stands-no-bet = Aucun pari
stands-call = Roses pour les vôtres, tomates pour les autres
stands-cheer = Acclamer
stands-heckle = Huer

## A Festival's events, by their ids

event-service = À table !
event-service-about = Chaque équipe pour soi.
event-bedfellows = Mariage de raison
event-bedfellows-about = Des rivaux partagent couleur et score. Tâchez de vous entendre.
event-sandals = Sandales ailées
event-sandals-about = Tout le monde est Coureur.
event-discus = Souper volant
event-discus-about = Tout le monde est Costaud, alors lancez.
event-saturnalia = Saturnales
event-saturnalia-about = Tout le monde est Veinard, et il pleut des objets.
event-dole = Soupe populaire
event-dole-about = Les derniers gagnent { $percent } % de plus par plat.
event-ladder = Vieilles rancunes
event-ladder-about = Chaque équipe affronte sa voisine au classement.
event-challenge = Tu quoque ?
event-challenge-about = Un seul duel : les derniers contre les premiers. Les autres parient.
event-straw = Maisons de paille
event-straw-about = Des duels aux bases deux fois moins solides.
event-bribes = Bourses pleines
event-bribes-about = Des duels qui s’ouvrent sur une main bien garnie.
event-games = Les jeux
event-games-about = Un Spectacle, avec des surprises au gré de l’empereur.
event-monsters = Monstres
event-monsters-about = Un lion, un géant, une taupe et les jumeaux.
event-omens = Mauvais présages
event-omens-about = Feu, pluie, huile, et pas le temps de penser.
event-riot = Émeute
event-riot-about = Des baffes, des bobards, de la monnaie et un lion.
event-champions = Champions
event-champions-about = Seul compte le meilleur de chaque équipe. Les autres sont là pour pousser.
verdict-on-points = Temps écoulé : le camp le plus fort gagne.
verdict-tie-break = Temps écoulé, bases à égalité : les personnages les plus en forme gagnent.
verdict-line-health = PV des personnages : { $health }
replay-tie-break = Bases à égalité. PV des personnages : { $first } à { $second }
replay-conceded = Par abandon

## Campaigns. In a story, the emperor and the donkey say a line each in turn.

results-together = Ensemble, vous marquez { $points }
road-none = Il n’y a aucune campagne à jouer.
road-about = Une équipe, des étoiles à gagner.
road-nameless = Une troupe sans nom
road-new-party = Nouvelle troupe
road-unsaved = La progression n’est pas enregistrée : { $fault }
road-forget = Oublier cette troupe
road-forget-sure = Encore, pour l’oublier
road-forget-help = Toutes les étoiles de { $party } seraient perdues.
road-party = Changer la troupe
road-opens = Encore { $count } pour ouvrir : { $name }
road-unlocks = Encore { $count } pour débloquer : { $name }
road-needs-stars =
    { $count ->
        [one] Encore une étoile pour cuisiner ici
       *[other] Encore { $count } étoiles pour cuisiner ici
    }
road-too-far = Gagnez une étoile dans l’une des deux cuisines d’avant
road-best =
    { $people ->
        [one] Avec un équipier · record { $points }
       *[other] À { $people } · record { $points }
    }
road-for =
    { $people ->
        [one] Avec un automate
       *[other] Pour { $people } chefs
    }
road-cook = Aux fourneaux !
road-onwards = En route
road-the-end = Le bout de la route
road-verdict =
    { $stars ->
        [0] L’empereur reste sur sa faim
        [1] L’empereur a mangé
        [2] L’empereur en redemande
       *[other] L’empereur pleure de joie
    }
road-retry = Réessayer
road-unlocked = { $name } rejoint la troupe !
road-idle = Pas d’étoile pour regarder l’automate.
road-new-best = Nouveau record !
campaign-rome = { game-road }
campaign-rome-ending =
    Magnifique. Je vous fais tous sénateurs.
    Nous préférerions être payés.
    Alors je fais l’âne sénateur.
    Enfin un gouvernement sérieux.
stop-forum = Le Forum
stop-forum-story =
    Vous, avec la charrette. Vous savez cuisiner ?
    Ils livrent des navets, César.
    Mes derniers cuisiniers non plus. Les lions les ont trouvés fades.
    Nous savons cuisiner, César.
stop-aqueduct = L’Aqueduc
stop-aqueduct-story =
    Je pars en tournée, et mon déjeuner aussi. D’abord, mon aqueduc.
    Il y a des tomates dans l’eau potable.
    C’est la livraison à domicile. Je l’ai inventée.
    Et la ville, elle boit où ?
stop-baths = Les Thermes
stop-baths-story =
    Toute cette eau me donne envie d’un bain. Avec un en-cas dedans.
    L’écriteau dit : défense de courir.
    Il ne dit rien des glissades.
    J’ai quatre pattes, j’attendrai dehors.
stop-ostia = Ostie
stop-ostia-story =
    Je veux du poisson si frais qu’il est encore en mer.
    Le bateau pourrait s’approcher ?
    J’ai déclaré la guerre à Neptune, donc non.
    Et qui gagne ?
stop-catacombs = Les Catacombes
stop-catacombs-story =
    Neptune l’a mal pris. Nous dînerons sous terre quelque temps.
    Les autres convives sont bien maigres.
    Ce sont mes ancêtres. Ils ont commandé il y a un moment.
    Alors dépêchons-nous.
stop-pompeii = Pompéi
stop-pompeii-story =
    Enfin de l’air pur. Et la villa était si bon marché !
    La montagne fume.
    Chauffage gratuit. Cette ville durera toujours.
    En un sens, César.
stop-circus = Le Cirque
stop-circus-story =
    Chez moi ! J’ai promis au peuple du pain et des jeux.
    Et vous n’avez que les jeux.
    Vous cuisinerez donc au milieu. Attention aux chars.
    Tous les chemins mènent à ça.

## The Emperor's Feast. $way is whether a decree's number takes away or adds.

feast-target = Objectif
feast-target-in = Objectif en { $time }
feast-daily = La cuisine du jour
feast-fresh = Une nouvelle cuisine
feast-about = Chaque service exige davantage. Un objectif manqué, et le festin s’achève.
feast-daily-about = Même cuisine et mêmes décrets pour tous, jusqu’à minuit UTC.
feast-to-beat = À battre : { $run }
feast-served = L’empereur en veut encore
feast-missed = L’empereur quitte la table
feast-give-up = Finir le festin
feast-course = Service { $numeral }
feast-run =
    { $courses ->
        [0] Aucun service · { $points } points
        [one] Un service · { $points } points
       *[other] { $courses } services · { $points } points
    }
feast-building = Construction d’une cuisine…
feast-unbuilt = Impossible de bâtir une cuisine où des automates finissent le premier service. Un pack en demande peut-être trop dans assets/feast.ron.
feast-again = Un autre festin
feast-join = On peut rejoindre entre deux services.
feast-vote = Choisissez un décret
feast-vote-help = Tout le monde vote. Le décret vaut jusqu’à la fin du festin.
feast-over = Le festin est fini
feast-seed = Graine { $seed }
feast-best = Les meilleurs festins
feast-best-none = Finissez un service, et votre nom sera ici.
feast-best-today = Les meilleurs du jour
decree-gift = Le cadeau
decree-price = Le prix
effect-new-dish = Un nouveau plat : { $dish }
effect-add =
    { $piece ->
        [stove] Un fourneau de plus
        [board] Une planche de plus
        [stall] Un étal de plus
        [serving_point] Un passe-plat de plus
        [bin] Une poubelle de plus
        [counter] Un comptoir de plus
        [pillars] Des colonnes dans le passage
        [passage] Un passage secret
        [goose] Une oie s’installe
        [puddles] Des flaques par terre
       *[rockfall] Des pierres tombent du toit
    }
effect-remove =
    { $piece ->
        [stove] Un fourneau de moins
        [board] Une planche de moins
        [stall] Un étal de moins
        [serving_point] Un passe-plat de moins
        [bin] Une poubelle de moins
        [counter] Un comptoir de moins
        [pillars] Moins de colonnes
        [passage] Un passage s’effondre
        [goose] Une oie déménage
        [puddles] Le sol est épongé
       *[rockfall] Le toit est réparé
    }
effect-talent = Talent de tous : { $talent }
effect-seconds =
    { $way ->
        [less] Services plus courts de { $count } s
       *[more] Services plus longs de { $count } s
    }
effect-burning =
    { $way ->
        [less] Ça brûle { $count } s plus tôt
       *[more] Ça brûle { $count } s plus tard
    }
effect-lapse =
    { $way ->
        [less] Une commande ratée coûte { $count } de moins
       *[more] Une commande ratée coûte { $count } de plus
    }
effect-tips =
    { $way ->
        [less] { $count } % de pourboire en moins par commande d’une série
       *[more] { $count } % de pourboire en plus par commande d’une série
    }
effect-pay =
    { $way ->
        [less] Les plats rapportent { $count } % de moins
       *[more] Les plats rapportent { $count } % de plus
    }
effect-target =
    { $way ->
        [less] Objectifs abaissés de { $count } %
       *[more] Objectifs relevés de { $count } %
    }
effect-restock =
    { $way ->
        [less] { $count } % d’attente en moins aux étals
       *[more] { $count } % d’attente en plus aux étals
    }
effect-items =
    { $way ->
        [less] { $count } % d’attente en moins pour les objets
       *[more] { $count } % d’attente en plus pour les objets
    }
decree-hearths = Foyers et cacardements
decree-vulcans_due = Le dû de Vulcain
decree-bread_tax = L’impôt sur le pain
decree-butchers = La guilde des bouchers
decree-free_market = Libre marché
decree-grain_fleet = La flotte du blé
decree-two_emperors = Deux empereurs
decree-triumvirate = Place au sommet
decree-sewers = Le grand égout
decree-tunnel = Tunnel au rabais
decree-new_fashion = La dernière mode
decree-spoils = Butin de guerre
decree-ambassador = La visite de l’ambassadeur
decree-gourmet = Un palais blasé
decree-gold_plates = Vaisselle d’or
decree-sacred_geese = Les oies sont sacrées
decree-danger_money = Prime de risque
decree-fast_food = Restauration rapide
decree-leap_day = Le calendrier julien
decree-long_speech = Un très long discours
decree-mercury = Les sandales de Mercure
decree-hercules = Les colonnes d’Hercule
decree-fortuna = La faveur de Fortuna
decree-largesse = Largesses
decree-patrons = Debout seulement
decree-vestals = Les vestales veillent
decree-harvest = Récolte record
decree-clemency = Clémence
decree-saturnalia = Saturnales
decree-diet = Le régime de l’empereur

## The Cursus Honorum. Its houses, offices, ranks, habits and rivals go by their ids.

game-cursus = Cursus honorum
to-cursus = Reprendre l’ascension
cursus-pitch = De questeur à empereur, un duel à la fois. Choisissez votre maison.
cursus-emperor = Empereur
cursus-rank = Naissance : { $rank }
cursus-rank-opened = Une ascension plus rude s’ouvre : { $rank }.
cursus-deck = Deck : { $cards }
cursus-your-deck = Votre deck
cursus-pile =
    { $copies ->
        [one] { $card }
       *[other] { $card } × { $copies }
    }
cursus-choose-removal = Quelle carte s’en va ?
cursus-save-and-leave = Sauver et partir
cursus-give-up = Renoncer
cursus-give-up-sure = Vraiment ?
cursus-go-on = Continuer
cursus-take-none = Ne rien prendre
cursus-sold = Vendu
cursus-again = Recommencer
cursus-unsaved = Votre ascension n’est pas enregistrée : { $fault }
cursus-rules = Gare à votre base
cursus-rules-about =
    { $loss ->
        [0] Elle garde ses PV d’un duel à l’autre, et à 0, l’ascension s’arrête.
       *[other] Elle garde ses PV d’un duel à l’autre, et à 0, l’ascension s’arrête. Une base en perd { $loss } dès qu’un de ses personnages tombe.
    }
cursus-rival-base = Base : { $base }
cursus-bends = Entorse aux règles
cursus-bends-about = { $setting } : { $value } au lieu de { $usual }, pour vous deux.
cursus-won = Ave, César !
cursus-won-about = { $duels ->
        [one] Un duel gagné
       *[other] { $duels } duels gagnés
    }, et Rome est à vous. Faites donc goûter ce plat d’abord.
cursus-lost = En exil !
cursus-lost-about =
    { $rival } met fin à votre carrière de { $office }{ $duels ->
        [0] , avant même ses débuts.
        [one] , après une victoire.
       *[other] , après { $duels } victoires.
    } On dit que la mer Noire est charmante en cette saison.
stop_kind-duel = Duel
stop_kind-duel-about = À gagner : des pièces et une carte.
stop_kind-champion = Champion
stop_kind-champion-about = À gagner : une relique, des pièces et une carte.
stop_kind-boss = Boss
stop_kind-boss-about = À gagner : la charge suivante.
stop_kind-market = Marché
stop_kind-market-about = Achetez des cartes et des reliques, ou défaites-vous d’une carte.
stop_kind-baths = Thermes
stop_kind-baths-about = Soignez votre base, renforcez-la, ou défaites-vous d’une carte.
stop_kind-shrine = Autel
stop_kind-shrine-about = Cédez des PV de votre base contre une relique.
occasion-draft = Victoire !
occasion-draft-about = Ses partisans cherchent du travail. Ajoutez une carte à votre deck.
occasion-spoils = Le butin
occasion-spoils-about = Prenez une relique. Elle vous suivra dans tous vos duels.
occasion-market = Le marché
occasion-market-about = Tout est authentique, et parfois même payé. Achetez tant que vous pouvez.
occasion-baths = Les thermes
occasion-baths-about = Vous avez le temps d’une seule chose avant que l’eau refroidisse.
occasion-shrine = Un autel
occasion-shrine-about = Le dieu veut bien céder une relique, contre un bout de votre base.
gift-healing = Un long bain
gift-healing-about = Soignez votre base de { $amount }.
gift-vigour = Un peu de sport
gift-vigour-about = Votre base gagne { $amount } PV, et autant de PV max.
gift-removal = Un grand ménage
gift-removal-about = Retirez une carte de votre deck pour de bon.
house-soldiers = Les Soldats
house-soldiers-about = Serrez les rangs, levez les boucliers, et tapez sur ce qui est devant.
house-schemers = Les Intrigants
house-schemers-about = Empoisonnez, achevez les plus faibles, et soyez ailleurs au moment des faits.
house-tamers = Les Dompteurs
house-tamers-about = Ayez de gros amis affamés, qui ne sont jamais meilleurs qu’aux abois.
office-quaestor = Questeur
office-praetor = Préteur
office-consul = Consul
rank-patrician = Patricien
rank-patrician-about = Toutes les portes sont ouvertes. Gagnez pour naître plus bas.
rank-knight = Chevalier
rank-knight-about = Vos rivaux frappent plus fort.
rank-plebeian = Plébéien
rank-plebeian-about = Vos rivaux sont plus forts et plus solides, et votre base plus petite.
rank-freedman = Affranchi
rank-freedman-about = Comme un plébéien, et tous vos rivaux anticipent.
habit-steady = Sang-froid
habit-steady-about = Joue le coup raisonnable.
habit-reckless = Tête brûlée
habit-reckless-about = Aime mieux frapper que soigner.
habit-cautious = Prudence
habit-cautious-about = Soins et boucliers d’abord.
habit-miserly = Avare
habit-miserly-about = Amasse son charisme, et ne le lâche que pour des combattants.
habit-erratic = Fantasque
habit-erratic-about = Capable d’à peu près tout.
habit-one_trick = Idée fixe
habit-one_trick-about = Invoque, et répète son coup le plus fort.
rival-fishwife = Fulvia la Poissarde
rival-fishwife-about = « Pêché du matin ! Enfin, d’un matin. »
rival-drill_sergeant = Sergent Rufus
rival-drill_sergeant-about = « Encore ! Encore ! Encore ! »
rival-cat_lady = Tante Félicie
rival-cat_lady-about = « Ce sont eux qui décident. Moi, je tiens les cartes. »
rival-sticky_felix = Félix la Fauche
rival-sticky_felix-about = « C’est votre bourse ? Plus maintenant. »
rival-retired_gladiator = Le vieux Flamma
rival-retired_gladiator-about = « J’en suis à mes quatrièmes adieux. »
rival-landlord = Le Proprio
rival-landlord-about = « L’incendie est compris dans les charges. »
rival-crassus = Crassus le Riche
rival-crassus-about = « Tout homme a un prix. J’ai l’appoint. »
rival-druid = Le Druide
rival-druid-about = « Le chêne dit que vous allez perdre. »
rival-pirate_captain = Capitaine Teuta
rival-pirate_captain-about = « Votre rançon est si basse que c’en est vexant. »
rival-beast_trader = Le Vendeur de fauves
rival-beast_trader-about = « Tous dressés. Vous compterez vos doigts plus tard. »
rival-tax_farmer = Le Fermier général
rival-tax_farmer-about = « Belle récolte d’arriérés, cette année. »
rival-warrior_queen = Boadicée
rival-warrior_queen-about = « Quelle jolie ville. Elle brûle bien ? »
rival-hannibals_nephew = Le neveu d’Hannibal
rival-hannibals_nephew-about = « Tonton a dit que c’était un raccourci. »
rival-spartacus = Spartacus
rival-spartacus-about = « J’ai amené quelques amis. Ils sont tous moi. »
rival-brutus = Brutus
rival-brutus-about = « Un complot ? Moi ? Tournez-vous donc un instant. »
rival-prefect = Le Préfet
rival-prefect-about = « Nous gardons les empereurs. Parfois des mois. »
rival-mother_in_law = Votre belle-mère
rival-mother_in_law-about = « Seulement consul ? Prenez un champignon. »
rival-court_poet = Le Poète officiel
rival-court_poet-about = « J’ai déjà écrit votre éloge funèbre. Il est long. »
rival-chief_augur = Le Grand Augure
rival-chief_augur-about = « Le poulet n’est pas optimiste. »
rival-arena_champion = L’Idole du peuple
rival-arena_champion-about = « Pas le visage, merci. Il est assuré. »
rival-empress = L’Impératrice
rival-empress-about = « J’en ai enterré trois comme vous. »
rival-nero = Néron
rival-nero-about = « Fermez les portes. Je vais chanter. »

## Replays

replays-heading = Replays
replays-about = Les { $count } dernières parties s’enregistrent seules. Gardez-en une, et elle restera pour de bon.
replays-people = Partie de { $names }
replays-none = Pas encore de replay. Jouez une partie, elle sera ici.
replays-saving = Enregistrement de la partie…
replays-watch = Voir
replays-keep = Garder
replays-kept = Gardé
replays-refused = Cela n’a pas marché. { $error }
replays-unsaved = Le dernier replay n’a pas pu être enregistré : { $error }
packs-heading = Plus de jeu
packs-help = Un pack apporte des plats, des cuisines et des cartes faits par quelqu’un. Installez son fichier zip, ou déposez-le sur cette fenêtre. Pour faire le vôtre, allez à l’Atelier.
packs-none = Pas encore de pack.
packs-order = En cas de désaccord, celui du dessous l’emporte.
packs-install = Installer un pack…
packs-choose = Un pack à installer
packs-installed = { $what } est installé.
packs-kept = Son dossier est maintenant { $what }
packs-refused = Cela n’a pas marché. { $what }
packs-on = Actif
packs-off = Inactif
packs-version = Version { $what }
packs-author = par { $what }
packs-remove = Retirer
packs-sure = Vraiment ?
packs-left-out = Écarté : il a une erreur
packs-chosen = De la ligne de commande
packs-is-off = Il est inactif, et ne change donc rien.
packs-no-overlap = Il s’entend avec tout le reste.
packs-own-edits = Votre modification
packs-overlap = { $winner } l’emporte sur { $losers } pour { $place }
packs-more-overlaps = Et { $count } de plus, dans l’onglet Pack de l’Atelier.
replay-kitchen = Cuisine : { $map }
replay-duel = Duel de cartes
replay-classic = Arène : Classique
replay-spectacle = Arène : Spectacle
replay-unfinished = inachevé
replay-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
replay-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
age-minutes =
    { $count ->
        [0] À l’instant
        [one] Il y a une minute
       *[other] Il y a { $count } minutes
    }
age-hours =
    { $count ->
        [one] Il y a une heure
       *[other] Il y a { $count } heures
    }
age-days =
    { $count ->
        [one] Il y a un jour
       *[other] Il y a { $count } jours
    }
viewer-back-by = −{ $seconds }
viewer-on-by = +{ $seconds }
viewer-speed = ×{ $times }
viewer-time = { $now } sur { $length }
viewer-whole-map = Vue globale
viewer-everything = Tout voir
viewer-their-sight = Leur vue
viewer-other-side = Autre camp

## Workshop

tab-tuning = Réglages
tab-tuning-help = Bougez un curseur, et la partie suit aussitôt. Rien n’est écrit avant d’enregistrer.
tab-maps = Plans
tab-maps-help = Le clic gauche peint, le droit efface. Ctrl+Z annule, et F5 lance le plan.
tab-recipes = Recettes
tab-recipes-help = Cliquez sur un aliment pour le modifier, ou créez-en un. Avec F5, les bots cuisinent le plat choisi.
tab-cards = Cartes
tab-cards-help = Pointez le nom d’un champ pour savoir à quoi il sert. F5 essaie la carte en duel.
tab-balance = Équilibre
tab-balance-help = Les bots jouent deux fois les mêmes graines : avant et après vos changements, ou avec et sans une carte.
tab-pack = Pack
tab-pack-help = Tout ce que vous avez changé. F5 en fait un pack, à offrir.
layer-editing = Vous modifiez
layer-own = Votre dossier
layer-new = + Pack
layer-own-help = Vos modifications passent avant tous les packs.
layer-pack-help = Chaque onglet modifie ce pack. Les packs suivants et votre dossier sont mis de côté jusqu’à votre départ.
layer-export = Exporter en pack…
layer-export-heading = Où écrire le pack
layer-unnamed = Le pack portera le nom de son fichier.
layer-describe = Lui donner un nom et un auteur
layer-usual-name = Mon pack
layer-notes = Là où les couches se croisent
layer-empty = Rien n’est encore changé
layer-empty-help = Créez un plat, un plan ou une carte, ou bougez un curseur. Chaque changement s’affiche ici, et peut être annulé.
layer-changes = Changements : { $count }
layer-added = Nouveau
layer-changed = Modifié
layer-removed = Retiré
form-more-pack = + Plus sur le pack
label-version = Version
label-author = Auteur
workshop-leave = Quitter
workshop-save =
    { $count ->
        [0] À jour
        [1] Enregistrer
       *[other] Enregistrer ({ $count })
    }
workshop-undo = Défaire
workshop-redo = Refaire
workshop-cancel = Annuler
workshop-copy = Copier
workshop-rename = Changer l’id
workshop-delete = Effacer
workshop-reset = Rétablir
workshop-reset-help = Vous avez modifié ceci. Cliquez pour le rétablir.
workshop-remove = Retirer ceci
workshop-search = Chercher
workshop-try-key = F5
workshop-new = + { $what }
workshop-user = { $name } ({ $sort })
workshop-unsaved = À enregistrer : { $files }
workshop-saved = Enregistré dans { $folder }
workshop-exported = Écrit dans { $file }
workshop-failed = { $file } reste tel quel : { $cause }
workshop-unprotected = Aucune copie de vos modifications ne peut être gardée ; enregistrez souvent : { $cause }
number-range = Tapez un nombre de { $least } à { $most }.
number-whole = Tapez un nombre entier.
number-no-percent = Tapez le nombre sans le signe %.
recovery-heading = Vos modifications sont toujours là
recovery-help = Le jeu s’est arrêté alors que l’Atelier n’avait pas enregistré ces fichiers. Les fichiers eux-mêmes n’ont pas changé.
recovery-restore = Les reprendre
recovery-later = Plus tard
recovery-discard = Les jeter
recovery-unreadable = Des modifications non enregistrées de l’Atelier sont illisibles, et restent intactes : { $fault }
workshop-faults =
    { $count ->
        [1] { $fault }
       *[other] { $count } erreurs. La première : { $fault }
    }

ask-unsaved = Enregistrer d’abord ?
ask-unsaved-help = Vous avez modifié { $subject }.
ask-unsaved-save = Enregistrer et quitter
ask-unsaved-discard = Quitter sans enregistrer
ask-faulty = Enregistrer avec erreurs ?
ask-faulty-help =
    Le jeu ne peut pas utiliser un fichier erroné, et affichera un bandeau jusqu’à sa correction.
    { $subject }
ask-faulty-save = Enregistrer
ask-changed = Ce fichier a changé sur le disque
ask-changed-help = Un autre programme a enregistré { $subject } pendant vos modifications. Quelle version le jeu doit-il utiliser ? L’autre est gardée à côté, dans un fichier en .bak.
ask-changed-save = La mienne
ask-changed-discard = Celle du disque

sort-card = Carte
sort-spell = Sort
sort-alteration = Altération
sort-tag = Tag
sort-deck = Deck
sort-ingredient = Ingrédient
sort-intermediate = Préparation
sort-dish = Plat
sort-map = Plan
sorts-card = Cartes
sorts-spell = Sorts
sorts-alteration = Altérations
sorts-tag = Tags
sorts-deck = Decks
naming-new = Créer : { $what }
naming-new-do = Créer
naming-copy = Copie : { $what }
naming-copy-do = Créer la copie
naming-rename = Un autre id pour { $what }
naming-rename-do = Changer
naming-hint = Son nom
naming-needed = Il faut une lettre ou un chiffre dans un nom.
naming-id = Les fichiers l’appelleront { $id }.
naming-taken = L’id { $id } est déjà pris.
naming-users =
    { $count ->
        [1] Ceci l’utilise, et suivra :
       *[other] Ces { $count } éléments l’utilisent, et suivront :
    }
deleting = Effacer { $what } ?
deleting-unused = Rien ne l’utilise.
deleting-users =
    { $count ->
        [1] Ceci l’utilise, et perdra la ligne ou la règle concernée :
       *[other] Ces { $count } éléments l’utilisent, et perdront les lignes ou règles concernées :
    }
deleting-own-decks = Un deck de joueur qui la contient reste intact, et réclamera une autre carte.
deleting-do = Effacer
picture-heading = Une image d’un fichier
picture-help = PNG, JPEG ou SVG. Vous pouvez aussi en déposer une sur la fenêtre.
picture-choose = Choisir une image…
looks-heading = Noms et image
language-en = Anglais
language-fr = Français
language-pt = Portugais
language-zh = Chinois
picture-from-game = Du jeu…

sheet-kitchen = Cuisine
sheet-map = Ce plan
sheet-map-help = Les valeurs propres à un plan priment sur celles de la cuisine. Tout changement relance la partie.
sheet-map-none = La cuisine d’essai n’a pas de fichier. Choisissez un plan ci-dessus.
sheet-items = Objets
sheet-talents = Talents
sheet-hot-pot = Fondue
sheet-bots = Bots
sheet-arena = Arène
sheet-duel = Duel
sheet-festival = Festival
rehearsal-test-kitchen = Cuisine d’essai
rehearsal-restart = Relancer
rehearsal-speed =
    { $speed ->
        [0] Pause
       *[other] × { $speed }
    }
dial-was = avant : { $number }
dial-overridden = Sans effet ici : { $map } a sa propre valeur, { $number }.
dial-overridden-by = Plans qui ont leur propre valeur : { $maps }
unit-seconds = s
unit-cells = cases
unit-cells_a_second = cases/s
unit-metres = m
unit-metres_a_second = m/s
unit-times = ×

maps-new = + Plan
maps-play = Y jouer
maps-paint = Peindre
maps-fill = Remplir
maps-mirrored = Miroir pour quatre équipes
maps-mirror = Copier partout le quart haut gauche
maps-size = Taille
maps-zoom = Zoom
maps-new-stall = + Étal
maps-new-phased = + Case variable
maps-scenery = Décor
maps-scenery-help = Cliquez pour le placer. Le clic droit retire un élément.
maps-walks = Secondes jusqu’à l’étal, au fourneau et au passe-plat les plus proches :
maps-set-stars = Fixer les étoiles par simulation
maps-setting-stars = Les automates cuisinent…
maps-no-stars = Aucune étoile fixée. L’équipe 1 doit pouvoir être huit, et les automates doivent pouvoir marquer ici.
maps-stars = { $chefs } chefs : { $one }, { $two }, { $three }
overlay-reach = Portée
overlay-starts = Des départs
overlay-pointer = Du pointeur
brush-start = Un départ pour { $team }
brush-stall =
    { $count ->
        [0] Étal : tout ce qu’il faut au menu
       *[other] Étal : { $foods }
    }

recipes-graph = Les chaînes
recipes-kitchen = La cuisine
recipes-cook = Voir les bots le faire
recipes-cook-help = Dans une cuisine d’essai qui ne commande rien d’autre.
recipes-order = Le commander dans la partie en cours
recipes-add-to-menu = L’ajouter à un menu…
recipes-order-help = Il concurrence les commandes en cours.
recipes-order-unsupplied = Il manque un de ses ingrédients aux étals de la partie en cours.
recipes-menus =
    { $count ->
        [0] Il n’est à aucun menu.
       *[other] Il est au menu de : { $maps }.
    }

cards-found = Résultats : { $count }
cards-choose = Choisissez un élément de la liste.
cards-try = Essayer en duel
cards-stale = Son fichier contient une erreur : voici son dernier état valide.
cards-users =
    { $count ->
        [0] Rien ne l’utilise.
       *[other] Utilisé par :
    }
cards-deck-legal = Il est jouable tel quel.
cards-deck-fitted = Il sera adapté aux réglages.
cards-deck-filler = + { $count } × { $card }
any-kind = Tout type
any-rarity = Toute rareté
any-tag = Tout tag
form-add = + Ajouter
form-write-spell = + Son propre sort
form-share-spell = + Un sort partagé
form-more-card = + Plus sur la carte
form-more-properties = + Plus
form-more-spell = + Plus sur le sort
form-more-trigger = + Plus sur le déclencheur
form-more-effect = + Plus
form-more-rule = + Plus
form-more-change = + Plus
form-more-alteration = + Plus sur l’altération
form-more-tag = + Plus sur le tag
form-more-deck = + Plus sur le deck
form-more-map = + Plus sur le plan
form-more-dish = + Plus
form-more-intermediate = + Plus
form-more-hot_pot = + Plus
rule-explained = Elle { $lever }. Cibles : { $targets }.
rule-menus = Composer par menus
rule-effect = Modifie
rule-target = Pour
rule-value = De
rule-for-each = par autre
rule-condition = Si

word-damageModifier = dégâts
word-healthModifier = PV
word-charismeGeneration = charisme
word-motivationModifier = motivation
word-applyAlteration = altération
word-attackModifier = attaque
word-defenseModifier = défense
word-disableAttack = pas d’attaque
word-plain = par défaut
word-dealt = infligés
word-taken = subis
word-max = maximum
word-cost = coûts
word-cap = plafond
word-self = soi-même
word-opponent = son adversaire
word-tagged = ceux du tag
word-all = tous
word-ownTeam = son équipe
word-opponentTeam = l’autre équipe
word-healthPercentage = le % de PV
word-charismeAmount = le charisme
word-motivationAmount = la motivation
word-hasTag = un tag
word-hasAlteration = une altération
word-activeLieu = le lieu
word-chance = un jet de 1 à 100
word-equal = est
word-notEqual = n’est pas
word-greater = dépasse
word-less = est sous
word-greaterOrEqual = vaut au moins
word-lessOrEqual = vaut au plus
variant-OwnBase = Sa base
variant-MultiplyDamage = Multiplier dégâts
variant-AddTag = Ajouter tag
variant-DisableAttack = Désarmer
variant-ChangePlace = Changer de lieu
variant-GoTo = Aller à
variant-OneOf = Un parmi
variant-DamageOverTime = Dégâts par tour
variant-HealOverTime = Soin par tour
variant-DamageDealt = Dégâts infligés
variant-DamageTaken = Dégâts subis
variant-ServingPoint = Passe-plat
variant-Wet = Sol mouillé
variant-Track = Piste de chars
variant-Rockfall = Chute de pierres
variant-Nest = Nid d’oie
variant-Phased = Change selon la phase

balance-heading = Est-ce juste ?
balance-introduction = Changez une valeur, un plan ou une carte, puis lancez une étude ici. Les bots jouent de nombreuses parties sur les mêmes graines, avec et sans vos changements, et ces graphiques montrent qui gagne.
balance-bots = Joueurs
balance-matches = Parties
balance-seed = 1re graine
balance-duel-help = La moitié des duels oppose des decks tout faits. Les autres tirent des decks au hasard, cartes nouvelles et inachevées comprises.
balance-kitchen-help = Quatre équipes, un talent différent chacune, pour la durée propre au plan.
balance-compares = Chaque graine sera jouée deux fois : avant vos changements, et après.
balance-alone = Rien d’antérieur à quoi comparer : chaque graine sera jouée une fois.
balance-rebase = Prendre ceci pour référence
balance-run = Lancer l’étude
balance-cancel = Arrêter là
balance-progress = { $played } sur { $matches }
balance-faults = Un fichier erroné est joué dans son dernier état valide.
balance-played = { $played } { $played ->
        [one] partie
       *[other] parties
    }, à partir de la graine { $seed }.
balance-compared = { $played } { $played ->
        [one] partie
       *[other] parties
    } avant (violet) et après (orange), à partir de la graine { $seed }.
balance-reading = Les pointillés marquent un partage égal. Une moustache est un intervalle à 95 % : si deux se recouvrent largement, l’écart peut tenir au hasard.
balance-export = Exporter en CSV
balance-card = Une carte
balance-every-deck = Chacun son tour
balance-card-help = Chaque graine est jouée avec et sans la carte, contre chaque deck tout fait tour à tour. Les cartes divines ou inachevées se testent aussi.
balance-card-reading = Le trait violet marque l’absence d’écart, et une carte équilibrée reste dans le vert. Une moustache est un intervalle à 95 % : si elle coupe le trait, l’écart peut tenir au hasard.
balance-paired = { $played } { $played ->
        [one] paire
       *[other] paires
    } de duels, à partir de la graine { $seed }.
balance-dealt = { $copies } { $copies ->
        [one] exemplaire, permis ou non, a remplacé une carte
       *[other] exemplaires, permis ou non, ont remplacé des cartes
    } du même genre. La carte a été jouée dans { $felt } % des cas, sur { $pairs } { $pairs ->
        [one] duel
       *[other] duels
    }.
balance-staged = Le lieu est resté actif, et il est comparé à l’absence de lieu. Il a changé l’issue dans { $felt } % des cas, sur { $pairs } { $pairs ->
        [one] duel
       *[other] duels
    }.
balance-unsure = Trop tôt pour juger
balance-unsure-why = Le hasard peut encore expliquer ces résultats. Jouez plus de duels.
balance-idle = Sans effet
balance-idle-why = { $kind ->
        [place] Les duels finissent comme s’il n’y avait aucun lieu.
       *[card] Les bots ne la jouent presque jamais.
    }
balance-weak = Faible
balance-weak-why = Avec elle, les victoires tombent de { $without } % à { $with } %.
balance-fair = Équilibrée
balance-fair-why = Avec elle, les victoires passent de { $without } % à { $with } %, et les duels de { $turns_without } à { $turns_with } tours. Rien d’inhabituel.
balance-strong = Forte
balance-strong-why = Avec elle, les victoires montent de { $without } % à { $with } %.
balance-warping = Dénature le duel
balance-warping-why = Avec elle, un duel dure { $turns_with } tours au lieu de { $turns_without }.
balance-lopsided = Prend parti
balance-lopsided-why = Le lieu est neutre dans l’ensemble, mais certains decks y gagnent bien plus ou bien moins.
plot-deck = Victoires par deck
plot-card = Victoires des decks ayant une carte
plot-talent = Victoires par talent
plot-seat = Victoires par place
plot-points = Points d’une équipe
plot-waits = Secondes de la commande au service
plot-base = PV restant au vainqueur
plot-turns = Tours par duel
plot-heat = Où sont les chefs
plot-heat-help = En orange, du monde ; en violet, la cohue.
plot-before = Avant
plot-after = Après
plot-now = Actuel
plot-mean = { $side } : moyenne { $mean }
plot-share = { $name }, { $side } : { $mean } % ({ $low } à { $high }) sur { $count }
plot-bin = { $side }, de { $from } à { $to } : { $count }
plot-change = Ce que la carte change
plot-change-wins = Victoires : { $without } % sans, { $with } % avec
plot-change-margin = Avance en PV de la base : { $without } sans, { $with } avec
plot-change-turns = Tours : { $without } sans, { $with } avec
plot-change-deck = Victoires, selon son deck
plot-change-rival = Victoires, selon l’adversaire
plot-signed = { $sign }{ $size }
plot-change-figures = { $change } ± { $reach }
plot-change-few = trop peu de duels
seat-first = Commence
seat-second = Joue en second
seat-team_1 = { team-neptune }
seat-team_2 = { team-vulcan }
seat-team_3 = { team-sol }
seat-team_4 = { team-minerva }

## Field labels

label-properties = Propriétés
label-event_duration = Durée
label-passive_effect = Règles
label-is_value_percentage = En pourcentage
label-motivation_cost = Motivation
label-summon_cost = Charisme
label-range_min = Portée min
label-range_max = Portée max
label-per_x = Par X
label-on = Quand
label-from = À base de
label-cook_seconds = Cuisson (s)
label-order_seconds = Délai (s)
label-work_in_progress = Inachevée
label-needs_rework = À revoir
label-notes = Notes
label-unique_effect = Unique
label-orders_from = Commandée dès

## Field meanings

field-format = La version du format du fichier, soit 1.
field-default_map = L’id du plan proposé à l’ouverture du salon.
field-kitchen-chefs = Comment les chefs bougent et voient.
field-chefs-speed = La vitesse de marche d’un chef.
field-gap_ease = Un chef décentré d’autant se glisse encore dans un passage d’une case.
field-swap_seconds = Deux chefs échangent leurs places quand l’un a poussé pendant ce temps.
field-sight = À combien de cases un chef voit de chaque côté, sur un plan à vue limitée.
field-throws = Comment volent les choses.
field-throws-speed = La vitesse de ce qu’on lance.
field-range = Le plus long lancer.
field-catch_reach = Un équipier à cette distance du centre de la case d’arrivée l’attrape.
field-kitchen-stoves = Ce qui arrive à une marmite.
field-dark_dish_seconds = Le temps de cuisson d’un mélange qui ne suit aucune recette.
field-protection = Jusqu’à ce multiple du temps de cuisson, seule l’équipe qui a allumé une marmite peut la vider.
field-burning = Passé ce multiple du temps de cuisson, une marmite est brûlée.
field-raw_food_seconds = Un ingrédient au sol disparaît après ce temps.
field-pace = Un plan peut redéfinir chacune de ces valeurs.
field-match_seconds = La durée d’une partie.
field-order_every_seconds = Le temps entre deux commandes.
field-opening_orders = Le nombre de commandes au départ.
field-restock_seconds = Le temps qu’il faut à un étal pour fournir l’ingrédient suivant.
field-item_every_seconds = Le temps entre deux apparitions d’objets.
field-house_rules = Elles valent sur les plans festifs, et partout où le salon les active. 0 en désactive une.
field-protection_seconds = Une marmite est protégée au moins ce temps après sa cuisson.
field-burning_seconds = Une marmite tient au moins ce temps après sa cuisson avant de brûler.
field-stove_hold_seconds = La première équipe à garnir un fourneau le garde ce temps après chaque ingrédient qui convient.
field-dark_dish_ban_seconds = Une équipe ne peut pas allumer un fourneau pendant ce temps après y avoir fait un plat infâme.
field-stun_immunity_seconds = Un chef qui a été sonné ne peut plus l’être pendant ce temps.
field-fewest_orders = S’il y a moins de commandes en cours, la suivante arrive aussitôt.
field-most_orders = Aucune commande n’arrive tant qu’il y en a autant en cours.
field-most_hot_pot_orders = Aucune commande de fondue n’arrive tant qu’il y en a autant en cours.
field-orders_per_chef = Le minimum de commandes monte à ce nombre par chef, et le maximum d’autant. Sans effet sur un plan qui fixe l’un des deux, sauf s’il fixe aussi ceci.
field-dash_cooldown_seconds = Les chefs peuvent prendre un élan, ce temps après le précédent.
field-mechanics = Elles ne comptent que sur un plan doté de ces éléments, qui peut redéfinir chacune d’elles.
field-warning_seconds = Un danger se voit et s’entend ce temps à l’avance.
field-stroke_seconds = Le temps d’un coup de couteau sur une planche, qui fait avancer la recette d’autant.
field-channel_speed = La vitesse à laquelle un canal emporte les choses.
field-slide_seconds = Le temps qu’il faut à un chef pour s’arrêter ou démarrer sur un sol mouillé.
field-spectacle-slide_seconds = Le temps qu’il faut pour démarrer ou s’arrêter.
field-coins = Combien de pièces l’empereur jette.
field-coin_favour = La faveur pour une pièce ramassée.
field-coin_error = L’écart maximal entre une pièce et le gladiateur, sur chaque axe.
field-plain_rounds = Le nombre de manches jouées avant les surprises.
field-announce_seconds = La durée de l’annonce d’une surprise, avant sa manche.
field-twists = Chaque surprise change des valeurs du Spectacle, le temps d’une manche.
field-gangplank_down_seconds = Une passerelle qui s’abaisse seule reste baissée pendant ce temps.
field-gangplank_up_seconds = Une passerelle sans levier ni dalle reste levée pendant ce temps. Numéros pairs et impairs alternent.
field-lever_seconds = Un levier abaisse ses passerelles pendant ce temps.
field-plate_seconds = Les passerelles restent baissées ce temps après qu’on a quitté leur dalle.
field-gangplank_longest_up_seconds = Une passerelle à levier ou à dalle s’abaisse seule après ce temps.
field-stun_seconds = Combien de temps un char, une pierre ou une chute laisse un chef sonné.
field-scatter = Ce que tenait un chef percuté retombe à ce nombre de pas au plus.
field-hit_reach = Un char, une pierre ou une oie touche tout ce qui passe à cette distance de son centre.
field-chariot_speed = La vitesse d’un char.
field-chariot_rest_seconds = L’attente d’un char entre deux courses.
field-rock_every_seconds = Le temps entre deux pierres, qui tombent si possible près d’un chef.
field-goose_walk_speed = La vitesse d’une oie qui marche vers un aliment.
field-goose_run_speed = La vitesse d’une oie qui court à son nid.
field-goose_range = Jusqu’à combien de cases de son nid une oie cherche à manger.
field-goose_patience_seconds = Un aliment doit traîner ce temps, sans chef à côté, pour tenter une oie.
field-goose_meal_seconds = Le temps qu’une oie met à manger dans son nid. D’ici là, on peut récupérer l’aliment.
field-goose_rest_seconds = Le repos d’une oie après un repas ou une frayeur.
field-dash_speed = La vitesse d’un chef en plein élan, ou bousculé.
field-dash_seconds = La durée d’un élan.
field-bump_seconds = Combien de temps un chef bousculé est entraîné.
field-tip_percent = Avec `tips`, ce qu’un plat rapporte en plus pour chaque commande servie d’affilée dans l’ordre.
field-longest_streak = Une série compte jusqu’à ce nombre de commandes.
field-lapse_points = Avec `tips`, ce que coûte une commande expirée. Elle met aussi fin à la série.
field-controls = Comment boutons et sticks sont lus. Les bots ne s’en servent pas.
field-tap_seconds = Un appui plus bref sur Lancer choisit seul sa cible, un plus long permet de viser.
field-aim_speed = La vitesse à laquelle l’arc s’allonge pendant la visée.
field-tip_out_seconds = Le temps à maintenir Prendre pour vider une marmite inachevée.
field-dead_zone = Un stick plus près du centre que cela, sur 1, est au repos.

field-weights = La fréquence de chaque objet, par rapport aux autres.
field-powers = L’effet des objets pour tous, sauf le Technicien.
field-tiger_shoes_speed = La vitesse que les bottes de tigre ajoutent au chef qui les tient.
field-telescope_sight = Les cases de vue qu’ajoute une longue-vue.
field-speed_buff_seconds = La durée d’un élixir véloce.
field-strength_buff_seconds = La durée d’un élixir de force.
field-space_gate_range = Les cases qu’un portail franchit dans chaque sens.
field-glue_reach = Les cases que couvre la colle de chaque côté : 1 donne une flaque de 3 sur 3.
field-mine_points = Les points qu’une mine coûte à l’équipe de sa victime.
field-trap_seconds = Combien de temps un piège laisse sonné.
field-bomb_seconds = Combien de temps une bombe laisse sonné.
field-speed_buff_speed = La vitesse qu’un élixir véloce ajoute à un chef.
field-strength_buff_range = Ce qu’un élixir de force ajoute à un lancer.
field-condiment_bonus = Multiplie les points d’un plat servi avec un Condiment.
field-fertilizer_rate = Chaque dose d’engrais multiplie d’autant la cadence d’un étal.
field-fertilizer_fastest_seconds = Aucun étal ne se regarnit plus vite.
field-glue_seconds = La durée d’une flaque de colle.
field-glue_slowdown = La vitesse que la colle retire à un chef.
field-bomb_scatter = Ce que tient la victime d’une bombe retombe à ce nombre de pas au plus.

field-balanced = Les valeurs par défaut, celles des bots de l’Atelier.
field-contest = Les valeurs du concours, que le salon propose aussi.
field-runner_speed = La vitesse en plus d’un Coureur.
field-strongman_range = Ce qu’un Costaud ajoute à un lancer.
field-lucky_item_seconds = Le temps entre deux objets offerts à un Veinard.
field-cook_condiment_bonus = Le Condiment d’un Cuistot multiplie plutôt les points d’un plat par ceci.
field-cook_hot_pot_kinds = Combien d’ingrédients différents comptent dans la fondue d’un Cuistot.
field-technician = L’effet des objets pour un Technicien.

field-easy = Sol joue avec ces valeurs dans la partie de l’Atelier.
field-normal = Vulcain joue avec ces valeurs dans la partie de l’Atelier.
field-hard = Neptune et Minerve jouent avec ces valeurs dans la partie de l’Atelier.
field-reaction_seconds = La pause d’un bot après chaque geste.
field-deliberation_seconds = Après un plat, le temps qu’il fait les cent pas avant de choisir le suivant.
field-pot_margin_seconds = Il prévoit de revenir à sa marmite ce temps avant qu’elle brûle.
field-respect_seconds = Il ne touche pas à ce qu’un autre a posé il y a moins longtemps que cela.
field-bots-dishes = Combien de plats deux bots préparent à la fois.
field-bots-stoves = Combien de fourneaux deux bots utilisent à la fois.
field-spare_dishes = Faute de commande qui vaille, il cuisine jusqu’à avoir autant de plats d’avance.
field-whim_percent = Sa marge d’erreur sur une commande, en pourcentage, pour que tous ne se ruent pas sur la même.
field-lays_traps = S’il pose des pièges.
field-raids = S’il prend les marmites et les plats non protégés des rivaux.
field-alert = S’il esquive un danger même pendant une pause.
field-dashes = S’il prend des élans, là où les règles maison le permettent.

field-size = La longueur de chaque côté de la piste.
field-classic = Le jeu au tour par tour.
field-spectacle = Le jeu en temps réel, auquel les bots jouent ici.
field-reach = Jusqu’où frappe le gladiateur, et d’où l’on peut le terrasser.
field-rounds = Le nombre de manches.
field-attack_chance = La probabilité, sur 1, qu’il attaque dans une manche.
field-countdown_seconds = Le temps qu’ont les joueurs pour se placer.
field-reveal_seconds = La durée d’affichage du résultat.
field-extra_gladiators = Combien d’autres gladiateurs se cachent. Ils ont la même humeur, et les indices les désignent tour à tour.
field-prowl_distance = La distance qu’il parcourt sous le sable pendant le décompte. Les indices le suivent.
field-gazes_lie = Si les spectateurs montrent le côté opposé de la piste.
field-lion_speed = La vitesse à laquelle le lion court après le premier. À 0, pas de lion.
field-lion_cost = La faveur que coûte une morsure.
field-lion_rest_seconds = Le repos du lion après une morsure.
field-fire_share = La part du chemin vers le centre que gagne le feu. Y finir, c’est mourir.
field-spectacle-speed = La vitesse de course d’un joueur.
field-shoulders = L’écart minimal entre deux joueurs.
field-shove_distance = Une poussée est un élan de cette longueur, qui projette d’autant celui qu’il rencontre.
field-shove_every_seconds = Le délai avant de pouvoir pousser de nouveau.
field-dust_puffs = Le nombre de nuages de poussière par manche.
field-dust_first_error = L’écart maximal entre lui et le premier nuage, sur chaque axe.
field-dust_last_error = L’écart maximal entre lui et le dernier nuage.
field-dust_lie_chance = La probabilité, sur 1, qu’un nuage soit n’importe où.
field-gazes = Combien de spectateurs le montrent du doigt.
field-gaze_error = De combien ils peuvent se tromper.
field-noises = Combien de grognements et de ronflements on entend.
field-noise_truth_chance = La probabilité, sur 1, qu’un bruit soit fidèle à son humeur.
field-daring_bands = Le nombre d’anneaux autour de sa portée. Un survivant gagne une faveur par anneau qui l’englobe.
field-daring_band_width = La largeur de chaque anneau.
field-death_cost = La faveur que coûte une mort.
field-kill_favour = La faveur pour qui le terrasse au repos.
field-help_favour = La faveur pour qui est à portée quand un autre le terrasse.
field-last_round_times = Combien de fois compte la dernière manche.
field-bot_memory = Un bot le situe d’après ce nombre d’indices récents.
field-bot_reaction_seconds = Le temps entre deux réflexions d’un bot normal.

field-base_health = Les PV de chaque base. Quand elle tombe, le duel est perdu.
field-max_characters = Le nombre de voies de chaque camp.
field-object_slots = Combien d’objets chaque camp peut avoir en jeu.
field-motivation_per_turn = La motivation reçue en début de tour. Elle ne s’accumule jamais.
field-base_damage_percent = Le pourcentage d’un coup que subit une base.
field-base_loss_per_fall = Les PV que perd une base quand un de ses personnages tombe.
field-repeat_cost = Ce qu’un sort coûte en plus pour chaque fois que son personnage l’a déjà lancé dans le tour.
field-move_cost = La motivation que coûte un changement de voie.
field-resolution = `sequential`, ou `simultaneous`, où chacun fait son plan en secret.
field-peaceful_first_turn = S’il est interdit d’attaquer à son premier tour.
field-turn_limit = Après ce nombre de tours, les deux joueurs confondus, c’est match nul.
field-deck_size = Le nombre de cartes d’un deck, hors lieux. La moitié au plus sont des personnages.
field-max_copies = Combien d’exemplaires d’une carte un deck peut contenir.
field-allow_divine = Si les decks peuvent contenir des cartes divines.
field-allow_flagged = Si les decks peuvent contenir des cartes inachevées ou à revoir.
field-places_per_player = Le nombre de lieux d’un deck.
field-shared_places = Le nombre de lieux tirés parmi ceux des deux decks.
field-opening_hand = Le nombre de cartes d’un joueur au départ.
field-second_player_cards = Combien le second joueur en a de plus au départ.
field-draw_per_turn = Le nombre de cartes piochées à chaque tour.
field-hand_limit = Une carte piochée au-delà de ce nombre est perdue.
field-starting_charisma = Le charisme d’un joueur au départ.
field-second_player_charisma = Combien le second joueur en a de plus au départ.
field-charisma_per_turn = Le charisme que rapporte chaque tour.
field-charisma_cap = Le maximum de charisme que l’on peut garder.
field-charisma_by_rarity = Le charisme que rapporte une carte vaincue : commune, rare, épique et divine.
field-summon_cost_by_rarity = Le charisme que coûte une invocation, par rareté, sauf si la carte a son propre coût.

field-kitchen_seconds = La durée de la cuisine d’un Festival.
field-dishes_per_card = Une équipe emporte en duel une carte par tranche d’autant de plats, arrondi au-dessus.
field-most_dish_cards = Le maximum de ces cartes qu’une équipe emporte.
field-dish_cards = La carte que devient un plat, selon son score minimal.
field-duel = Les réglages qui diffèrent de ceux des autres duels.
field-turn_seconds = Le temps accordé pour un tour de duel.
field-duel_seconds = Passé ce temps, un duel s’arrête dès que chacun a joué autant de tours.
field-kitchen_laurels = Les lauriers par équipe battue en cuisine.
field-duel_laurels = Les lauriers pour un duel gagné.
field-arena_laurels = Les lauriers par équipe battue dans l’arène.
field-favour_per_laurel = L’arène rapporte aussi un laurier par tranche d’autant de faveur. À 0, aucun.
field-lengths = Chaque durée proposée, en minutes, et son nombre d’épreuves, finale comprise.
field-short_handed_percent = Ce qu’un camp gagne en plus par plat, pour chaque chef qu’il a de moins que le plus grand.
field-most_bet = Le maximum de lauriers qu’une personne peut parier sur un duel.
field-betting_turns = Les paris ferment après ce nombre de tours.
field-final_laurels = Les lauriers de la finale par équipe battue, pour chaque épreuve précédente. Ils augmentent s’il en faut plus au deuxième.
field-most_final_helmets = Le maximum de casques qu’une équipe reçoit en finale pour son retard, ou, à deux équipes, pour son avance.
field-events = Les épreuves parmi lesquelles choisit la dernière équipe.
field-last_place_percent = Le pourcentage des points d’un plat que gagne la dernière équipe.
field-event-kind = Le jeu dans lequel elle se dispute.
field-event-sides = Qui affronte qui. `Alliances` est pour une cuisine, `Challenge` pour un duel et `Champions` pour l’arène.
field-event-talent = Le talent qu’ont tous les chefs dans sa cuisine.
field-event-twists = Les identifiants des surprises de ses manches. Sans ce champ, toutes.
field-event-last_place_percent = { field-last_place_percent }
field-event-duel = { field-duel }
field-helmets = Combien de morts dans l’arène ne coûtent rien aux vainqueurs d’un duel.

field-recipes-ingredients = Les id de ce que fournissent les étals.
field-recipes-intermediates = Ce qui se cuit en vue d’un plat, sans jamais être commandé.
field-recipes-dishes = Ce qui peut être commandé.
field-recipes-hot_pot = Ce que donne un fourneau quand du garum (un Condiment) y accompagne les aliments.
field-intermediate-id = Son dessin est `assets/sprites/food/ID.svg`, et son nom `food-ID`.
field-intermediate-from = De 1 à 8 autres aliments. Deux recettes ne peuvent pas avoir les mêmes.
field-intermediate-cook_seconds = Son temps de cuisson.
field-intermediate-board = S’il se hache sur une planche au lieu de cuire sur un fourneau. Son temps est alors celui d’un seul chef.
field-dish-id = { field-intermediate-id }
field-dish-from = { field-intermediate-from }
field-dish-cook_seconds = { field-intermediate-cook_seconds }
field-dish-score = Les points que rapporte sa commande.
field-dish-order_seconds = Le temps que sa commande reste en cours.
field-dish-board = { field-intermediate-board }
field-hot_pot-from = Les ingrédients qui comptent.
field-hot_pot-points_per_kind = Avec k ingrédients différents, elle rapporte ceci × k × (1 + k / doubled_at).
field-hot_pot-doubled_at = Avec autant d’ingrédients différents, chacun vaut double.
field-hot_pot-fewest_kinds = Avec moins d’ingrédients différents, c’est un plat infâme.
field-hot_pot-most_kinds = Au-delà, les ingrédients ne comptent que pour un Cuistot.
field-hot_pot-cook_seconds = { field-intermediate-cook_seconds }
field-hot_pot-order_seconds = { field-dish-order_seconds }
field-hot_pot-orders_from = Elle n’est pas commandée avant que cette fraction de la partie, sur 1, soit écoulée.

field-map-menu = Les plats commandés, dont peut-être `hot_pot`. Par défaut, tous ceux que le plan permet de cuisiner.
field-map-party = Si les règles maison s’appliquent et la vue est illimitée. Par défaut, ni l’un ni l’autre.
field-map-sight_limits = Si les chefs ne voient que ce qui est proche. Par défaut, l’inverse de `party`.
field-map-tips = Si les commandes servies dans l’ordre rapportent un pourboire, et si une commande expirée coûte des points.
field-map-stars = Les scores pour une, deux et trois étoiles, selon le nombre de chefs d’une équipe seule.
field-map-pace = Les valeurs `pace` de la cuisine qui diffèrent ici.
field-map-house_rules = Les valeurs `house_rules` de la cuisine qui diffèrent ici.
field-map-item_weights = Les valeurs `weights` des objets qui diffèrent ici.
field-map-legend = Ce que représente chaque caractère de la grille. Un étal sans ingrédients fournit tout ce qu’il faut au menu.
field-map-grid = Les lignes du dessin, de 4 à 128 cases de côté. Il accueille autant d’équipes qu’il y en a avec un départ.
field-map-mechanics = Les valeurs des mécanismes qui diffèrent sur ce plan.
field-map-phase_seconds = La durée de chaque phase. Une entrée `Phased` de la légende donne une case pour chacune.
field-map-phases_repeat = Si la première phase suit la dernière. Sinon, la dernière demeure.
field-map-look = Le style dans lequel il est dessiné. Par défaut, le style habituel, avec des ornements.
field-map-scenery = Ce qui entoure la cuisine, sans effet en jeu.
field-scenery-show = Le nom de l’élément, tel qu’il figure dans `looks.ron`.
field-scenery-at = La colonne et la ligne de la case sur le bord inférieur de laquelle il se dresse. Il peut être entre deux cases, ou jusqu’à 4 hors du plan.
field-scenery-repeat = Combien se tiennent côte à côte, vers la droite et vers le bas.
field-scenery-mirrored = S’il est tourné de l’autre côté.
field-looks-usual = Le style d’un plan qui n’en nomme aucun.
field-looks-looks = Chaque style, par l’id que lui donnent les plans.
field-looks-scenery = Chaque élément de décor, par le nom de son dessin.
field-look-floors = Les dessins du sol, répartis uniformément.
field-look-wall = Le dessin de la face d’un mur.
field-look-wall_top = Le dessin du dessus d’un mur.
field-look-water = Le dessin de l’eau. Ses douze rives en tirent leur nom.
field-look-floor_colour = La couleur du sol sur un schéma.
field-look-wall_colour = La couleur des murs sur un schéma.
field-prop-width = Sa largeur en cases. La hauteur découle du dessin.
field-prop-layer = Ce devant quoi il est dessiné.
field-prop-motion = Sa façon de bouger.
field-prop-alternate = Un autre dessin, qui alterne avec le sien.
field-prop-glow = Un dessin de la lumière qu’il jette au sol.
field-prop-colour = Sa couleur sur un schéma, s’il y figure.
field-pack-id = Ce qui le distingue des autres packs : lettres, chiffres, `_`, `-` et `.`. Installer un pack remplace celui qui a son id.
field-pack-name = Ce que voient les joueurs.
field-pack-version = Affichée près de son nom.
field-pack-author = Qui l’a fait.
field-pack-description = Une ligne ou deux à son sujet.

field-set-tags = Les tags.
field-set-alterations = Les altérations.
field-set-spells = Les sorts que partagent plusieurs cartes.
field-set-cards = Les cartes.
field-card-id = Son nom dans les autres fichiers.
field-card-name = Ce que voient les joueurs. Par défaut, l’id.
field-card-type = Le genre de carte dont il s’agit.
field-card-rarity = Elle fixe ce que la carte coûte et rapporte en charisme.
field-card-description = Une ligne d’ambiance. L’effet de la carte est rédigé pour vous.
field-card-image = Un PNG, un JPEG ou un SVG du dossier de données. Par défaut, `assets/sprites/card/ID.*`, sinon l’image de son type. Une URL n’est jamais chargée.
field-card-properties = Les valeurs propres à un personnage.
field-properties-health = Les dégâts qu’il peut encaisser.
field-card-summon_cost = En charisme, pour un personnage ou un objet. Par défaut, la rareté décide.
field-card-motivation_cost = Par défaut, une action ou un événement coûte autant que son sort.
field-card-event_duration = Combien de temps un événement reste en jeu.
field-card-turns = Pour un événement temporaire, combien de tours de son propriétaire il dure encore.
field-card-tags = Leurs règles sont aussi celles de la carte.
field-card-passive_effect = Les règles qui agissent tant qu’elle est en jeu.
field-card-spells = Des sorts partagés, par id, ou les siens. Une action ou un événement lance son unique sort quand on le joue.
field-card-triggers = Ce qu’elle fait d’elle-même à certains moments.
field-card-settings = Les réglages du duel qu’elle modifie tant qu’elle est en jeu.
field-card-work_in_progress = Elle n’est pas finie, et reste hors des decks.
field-card-needs_rework = Elle est à retravailler, et reste hors des decks.
field-card-notes = Du texte pour ses auteurs, sans effet en jeu. Un import y garde ce qui n’a pas de sens dans le jeu.
field-rule-rule = Une règle, quand des précisions l’accompagnent.
field-rule-alteration = Ce qu’applique son `applyAlteration`.
field-change-setting = Le réglage.
field-change-by = Ce qu’on y ajoute, qui peut être négatif.
field-change-side = Le camp dont le réglage change. Par défaut, les deux.
field-spell-id = Son nom pour les cartes. Seul un sort partagé en a besoin.
field-spell-name = Par défaut, le nom de la carte.
field-spell-description = Une ligne d’ambiance.
field-spell-cost = En motivation, ou `X`, que le lanceur choisit de 1 à 100. Par défaut, rien.
field-spell-range_min = La distance minimale de la cible. Par défaut, aucune.
field-spell-range_max = La distance maximale de la cible. Par défaut, aucune.
field-spell-once_per_turn = S’il ne se lance qu’une fois par tour.
field-spell-target = Qui il touche. Par défaut, un ennemi au hasard, ou un allié au hasard s’il ne donne que soins et bonus.
field-spell-tag = Écarte ceux qui n’ont pas ce tag.
field-spell-is_value_percentage = Fait de chaque valeur un pourcentage.
field-spell-effects = Ce qu’il fait, dans l’ordre.
field-trigger-on = Le moment qui le déclenche.
field-trigger-name = { field-spell-name }
field-trigger-target = Qui il touche. Personne ne choisit, mais un coup a un `Attacker`.
field-trigger-tag = { field-spell-tag }
field-trigger-is_value_percentage = { field-spell-is_value_percentage }
field-trigger-effects = { field-spell-effects }
field-effect-do = Ce qui se passe.
field-effect-target = Par défaut, les cibles du sort.
field-effect-tag = Écarte ceux qui n’ont pas ce tag. Seul, il désigne tous ceux qui l’ont.
field-effect-chance = En pourcentage, avec un jet par cible.
field-effect-if = Une condition, testée pour chaque cible.
field-effect-per_x = Multiplie la valeur par X.
field-alteration-name = Son nom pour les règles et les sorts. Son icône est `assets/sprites/alteration/NAME.svg`.
field-alteration-description = Une ligne d’ambiance.
field-alteration-type = Un sort qui n’applique que des bonus vise les alliés.
field-alteration-duration = En tours de son porteur. Par défaut, elle reste.
field-alteration-stackable = Si une nouvelle dose s’ajoute à la première.
field-alteration-unique_effect = Si un seul personnage par camp peut la porter.
field-alteration-effect = Ce qu’elle fait à son porteur, une fois par cumul.
field-tag-name = Son nom pour les cartes et les règles.
field-tag-rules = Les règles de toute carte qui porte ce tag.
field-deck-name = Ce que voient les joueurs.
field-deck-description = Une ligne sur sa façon de jouer.
field-deck-cards = Chaque carte, avec son nombre d’exemplaires.
field-deck-places = Ses lieux.

## Settings

title-settings = Options
title-lessons = Comment jouer
title-new-here = On débute ?
title-crashed = Désolé : le jeu s’est arrêté sur une erreur la dernière fois. Le rapport est dans { $file }
title-unsaved = Modifications en attente
options-general = Général
options-sound = Son
options-comfort = Confort
options-kitchen = Cuisine
options-controls = Commandes
option-language = Langue
option-language-help = Toutes les langues sauf l’anglais sont traduites par un modèle d’IA.
option-full_screen = Plein écran
option-full_screen-help = Occupe tout l’écran.
option-vsync = Synchro verticale
option-vsync-help = Évite les déchirures d’image. Sans elle, le jeu répond un peu plus vite.
option-scale = Taille d’interface
option-scale-help = Sous 100 %, tout rétrécit, pour les téléviseurs qui rognent les bords. Au-delà, les menus et les indications près de chaque chef grandissent.
option-volume = Volume
option-volume-help = Tout ce qui s’entend se voit aussi : vous pouvez jouer en silence.
option-music = Musique
option-music-help = Chaque épreuve a son air, qui s’accélère vers la fin.
option-effects = Effets et foule
option-effects-help = Les marmites, les lancers, les cartes et la foule.
option-rumble = Vibration
option-rumble-help = La manette vibre quand il arrive quelque chose à son joueur.
option-reduced_motion = Moins d’animations
option-reduced_motion-help = Rien ne sautille, ne tangue ni ne tremble, sauf si le jeu l’exige.
option-shake = Secousses
option-shake-help = La cuisine tremble quand quelque chose saute sous vos pieds.
option-colour_blind = Palette daltonisme
option-colour_blind-help = Ce qui est bon ou prêt passe du vert au bleu. Les équipes ont toujours leur forme.
option-dead_zone = Zone morte du stick
option-dead_zone-help = Augmentez-la si un chef dérive quand le stick est au repos.
option-assist = Mode assisté
option-assist-help = Commandes et aliments au sol durent deux fois plus, et rien ne brûle. Vaut dès la prochaine partie.
option-handicap = Points de { $team }
option-handicap-help = Ce qu’un plat rapporte à cette équipe. Donnez plus aux débutants. Vaut dès la prochaine partie.
option-percent = { $percent } %
option-system-language = Système ({ $language })
options-no-font = Aucune police chinoise n’a été trouvée : le jeu reste en anglais. Installez Noto Sans CJK ou WenQuanYi, puis relancez-le.
options-unreadable = Vos options sont illisibles : elles restent telles quelles, et rien n’est enregistré. { $fault }
options-unsaved = Vos options n’ont pas pu être enregistrées : { $cause }
binding-up = Haut
binding-down = Bas
binding-left = Gauche
binding-right = Droite
binding-grab = Prendre/poser
binding-cook = Cuire/lancer
binding-item = Objet
binding-dash = Élan
binding-point = Demander
binding-back = Retour
binding-help = Choisissez une commande, puis sa nouvelle touche. Si elle est déjà prise, les deux s’échangent. Chaque manette a ses boutons : pressez-en un pour les voir.
binding-reset = Par défaut
binding-invert-vertical = Inverser haut/bas
binding-invert-horizontal = Inverser gauche/droite
binding-press-key = Appuyez sur la touche pour « { $action } »
binding-press-button = Appuyez sur le bouton de manette pour « { $action } »
binding-wait = Attendez { $seconds } s pour ne rien changer.
lobby-assisted = Mode assisté

## Lessons

to-lessons = Retour aux leçons
lessons-heading = Comment jouer
lessons-kitchen = Cuisinez deux plats, lancez une tomate et utilisez un objet. Comptez trois minutes.
lessons-duel = Jouez un court duel contre un rival clément, avec un conseil à chaque étape.
lessons-arena = Tout ce qu’il faut savoir tient sur une fiche.
lessons-start = Apprendre
lessons-read = Lire
lesson-skip = Passer l’étape
lesson-step = { $step } sur { $steps }
lesson-done = L’empereur est ravi !
lesson-done-help = Vous savez tout. Le reste consiste à crier sur vos amis.
lesson-play = Jouer pour de bon
lesson-again = Encore
lesson-wrong-pot = Mauvais mélange ! Maintenez Prendre devant le fourneau pour le vider.
lesson-wrong-pile = Un ingrédient sur le fourneau ne va pas dans ce plat. Retirez-le.
lesson-wrong-hands = Cela ne vous servira pas. Jetez-le à la poubelle.

lesson-move = Bienvenue dans les cuisines de l’empereur ! Allez jusqu’au cercle doré.
lesson-take = Le bon, en haut, réclame des œufs à la tomate. Prenez une tomate à son étal.
lesson-load = Portez-la au fourneau, et posez-la dessus.
lesson-add = Allez chercher un œuf, et posez-le sur le même fourneau.
lesson-light = Les mains vides, allumez le fourneau.
lesson-collect = Quand c’est cuit, prenez le plat. Dans une vraie partie, il brûle si vous traînez !
lesson-serve = Portez-le à l’empereur, et servez.
lesson-throw = Marcher, c’est long. Prenez une tomate, visez le fourneau de loin, et lancez.
lesson-ketchup = Pour les frites, il faut du ketchup : une tomate cuite seule. Allumez le fourneau.
lesson-fries = Prenez le ketchup, remettez-le sur le fourneau avec une patate, et allumez.
lesson-serve-again = Servez les frites une fois cuites. Les longues recettes rapportent plus.
lesson-item = Des objets apparaissent au sol. Placez-vous sur celui-ci, et ramassez-le.
lesson-use = Utilisez-le, et courez ! D’autres objets piègent vos rivaux.

lesson-summon = Abattez la base adverse pour gagner. Choisissez d’abord un personnage en main, puis sa voie. Cela coûte du charisme.
lesson-inspect = Examinez une carte pour lire tout ce qu’elle fait. Essayez.
lesson-end-turn = Nul n’attaque à son premier tour. Terminez le vôtre.
lesson-watch = Regardez ce qui se passe. Votre tour arrive.
lesson-cast = Choisissez votre personnage, puis un de ses sorts. Les sorts coûtent de la motivation, qui revient à chaque tour.
lesson-action = Une action se lance droit depuis votre main. Jouez-en une, comme Soupe brûlante.
lesson-win = Sans personnage pour la garder, la base prend vos coups. Achevez-la !

help-arena-hide = Le gladiateur se cache quelque part sous le sable. Choisissez où vous tenir.
help-arena-attack = S’il attaque, tous ceux à sa portée tombent. En Spectacle, rester juste au-delà rapporte de la faveur.
help-arena-rest = S’il se repose, quiconque est à portée le terrasse : c’est ainsi qu’on gagne.
help-arena-dust = En Spectacle, la poussière et les doigts du public le trahissent. Les derniers indices sont les plus sûrs.
help-arena-noise = S’il grogne, il va attaquer. S’il ronfle, il se repose. En général.
help-arena-shove = En Spectacle, tout bouton sert à pousser. Vos amis comprendront.

## Cards

card-raw_recruit = Bleusaille
card-raw_recruit-about = « Engagez-vous », qu’on lui avait dit.
spell-raw_recruit-2 = Charge
card-shield_bearer = Porte-bouclier
card-shield_bearer-about = Personne n’a jamais vu son visage, ni demandé à le voir.
spell-shield_bearer-1 = Bourrade
spell-shield_bearer-2 = Abri
card-pilum_thrower = Lanceur de pilum
card-pilum_thrower-about = Un seul javelot, et beaucoup de marche à pied.
spell-pilum_thrower-1 = Long jet
spell-pilum_thrower-2 = Pique
card-slinger = Frondeur baléare
card-slinger-about = Grave un gros mot sur chaque balle.
spell-slinger-1 = Tir au jugé
spell-slinger-2 = Grêle
card-field_surgeon = Médecin de camp
card-field_surgeon-about = Rassurez-vous, il ne sentira rien.
spell-field_surgeon-1 = Scie à os
spell-field_surgeon-2 = Suture
card-trumpeter = Clairon zélé
card-trumpeter-about = Ne connaît qu’un air, et c’est « debout ».
spell-trumpeter-2 = Fanfare
card-standard_bearer = Porte-enseigne
card-standard_bearer-about = Il n’a jamais rien enseigné.
spell-standard_bearer-2 = Ralliement
card-centurion = Centurion enroué
card-centurion-about = Commande quatre-vingts hommes, et en a assez d’expliquer pourquoi.
spell-centurion-1 = Cep de vigne
spell-centurion-2 = Gueulante
card-old_veteran = Vieux briscard
card-old_veteran-about = On lui a promis une ferme il y a quatre empereurs.
spell-old_veteran-1 = Vieille ruse
spell-old_veteran-2 = Radotage
card-retiarius = Rétiaire bredouille
card-retiarius-about = Vous auriez vu celui qui lui a échappé.
spell-retiarius-1 = Trident
spell-retiarius-2 = Filet
card-murmillo = Mirmillon
card-murmillo-about = N’y voit presque rien, et trouve ça reposant.
spell-murmillo-1 = Coup d’écu
spell-murmillo-2 = Dos rond
card-gladiatrix = Achillia la Blasée
card-gladiatrix-about = Son linge se défend mieux que vous.
spell-gladiatrix-1 = Une-deux
spell-gladiatrix-2 = Riposte
card-maximus_minimus = Maximus Minimus
card-maximus_minimus-about = Invaincu : les coups lui passent au-dessus.
spell-maximus_minimus-1 = Grand coup
spell-maximus_minimus-2 = Moulinet
card-guard_goose = Oie de garde
card-guard_goose-about = A sauvé Rome une fois, et le rappelle tous les jours.
spell-guard_goose-1 = Coup de bec
spell-guard_goose-2 = Cacardement
card-tragic_poet = Poète tragique
card-tragic_poet-about = Ça démarre vraiment au chant dix-neuf.
spell-tragic_poet-2 = Ode sans fin
card-cutpurse = Coupe-bourse
card-cutpurse-about = Milite pour le partage des richesses. Les vôtres.
spell-cutpurse-1 = Agression
spell-cutpurse-2 = Chapardage
card-little_owl = Petite chouette
card-little_owl-about = Symbole de sagesse. Ne répond pas aux questions.
spell-little_owl-1 = Piqué
spell-little_owl-2 = Hou hou
card-grave_robber = Pilleur de tombes
card-grave_robber-about = Préfère le terme « archéologue précoce ».
spell-grave_robber-1 = Pelle
spell-grave_robber-2 = Pelletée
card-poisoner = Mamie Locuste
card-poisoner-about = Vous êtes tout pâle. Reprenez-en.
spell-poisoner-1 = Gâterie
card-night_watchman = Veilleur de nuit
card-night_watchman-about = Aucun incendie n’a encore réussi à le réveiller.
spell-night_watchman-1 = Lanterne
spell-night_watchman-2 = Gourdin
card-tavern_keeper = Tavernier
card-tavern_keeper-about = Sait mettre de l’eau dans son vin. Surtout dans le vôtre.
spell-tavern_keeper-1 = Dehors !
spell-tavern_keeper-2 = Ma tournée
card-hired_knife = Tueur à gages
card-hired_knife-about = Tarif de groupe pour les sénateurs.
spell-hired_knife-1 = Dans le dos
spell-hired_knife-2 = Achever
card-oracle = Pythie évasive
card-oracle-about = Un grand empire tombera. Elle préfère ne pas dire lequel.
spell-oracle-1 = Fatalité
spell-oracle-2 = Présage
card-street_cat = Chat des rues
card-street_cat-about = Le Forum est à lui. Il y tolère le Sénat.
spell-street_cat-1 = Griffure
spell-street_cat-2 = Embuscade
card-sacred_chicken = Poulet sacré
card-sacred_chicken-about = Mène la politique étrangère selon son appétit.
spell-sacred_chicken-2 = Sale présage
card-beast_tamer = Dompteur
card-beast_tamer-about = Ils veulent juste jouer.
spell-beast_tamer-1 = Fouet
spell-beast_tamer-2 = Tabouret
card-wild_boar = Sanglier
card-wild_boar-about = Un vrai caractère de cochon.
spell-wild_boar-1 = Boutoir
spell-wild_boar-2 = Saccage
card-fat_dormouse = Loir dodu
card-fat_dormouse-about = Croit que le miel est un cadeau.
spell-fat_dormouse-1 = Grignotage
spell-fat_dormouse-2 = Roupillon
card-pampered_eel = Murène gâtée
card-pampered_eel-about = A de plus beaux bijoux que l’impératrice.
spell-pampered_eel-1 = Morsure
spell-pampered_eel-2 = Ondulation
card-lazy_lion = Lion fainéant
card-lazy_lion-about = Roi des animaux, par héritage.
spell-lazy_lion-1 = Bond
spell-lazy_lion-2 = Revers
card-she_wolf = Louve épuisée
card-she_wolf-about = Des jumeaux. On ne lui avait pas parlé de jumeaux.
spell-she_wolf-2 = Coup de dent
card-crocodile = Crocodile navré
card-crocodile-about = Il s’en veut terriblement, à chaque fois.
spell-crocodile-1 = Tonneau
spell-crocodile-2 = Larmes
card-dancing_bear = Ours danseur
card-dancing_bear-about = Il avait une formation de tragédien.
spell-dancing_bear-2 = Pirouette
card-war_elephant = Éléphant de guerre
card-war_elephant-about = A franchi les Alpes, et n’a pas oublié de qui venait l’idée.
spell-war_elephant-2 = Piétinement
card-palace_cook = Cuistot du palais
card-palace_cook-about = Quatre équipes, un empereur et jamais assez de fourneaux.
spell-palace_cook-1 = Louche
spell-palace_cook-2 = Bouillon
card-food_taster = Goûteur
card-food_taster-about = Le poste vient encore de se libérer.
spell-food_taster-2 = Recracher
card-baker = Boulanger balèze
card-baker-about = Il s’occupe du pain. Pour les jeux, voyez le guichet d’à côté.
spell-baker-1 = Pelle chaude
spell-baker-2 = Pétrir
card-wine_steward = Sommelier
card-wine_steward-about = Des notes de plomb, et une belle longueur en bouche.
spell-wine_steward-1 = Tire-bouchon
spell-wine_steward-2 = Rasade
card-garum_merchant = Marchand de garum
card-garum_merchant-about = On le sent venir de loin.
spell-garum_merchant-1 = Échantillon
spell-garum_merchant-2 = Déboucher
card-glutton = Lucullus le Gros
card-glutton-about = Ne mange jamais entre les repas, faute d’intervalle.
spell-glutton-1 = Bouchée
spell-glutton-2 = En-cas
card-tax_collector = Percepteur
card-tax_collector-about = Avec la mort, l’autre certitude de ce duel.
spell-tax_collector-2 = Saisie
card-scribe = Scribe stagiaire
card-scribe-about = Payé en visibilité, et en retard.
spell-scribe-1 = Coup de plume
spell-scribe-2 = Encre rouge
card-lictor = Licteur revêche
card-lictor-about = Vous n’êtes pas sur le parchemin. Et pas de sandales.
spell-lictor-2 = Verges
card-augur = Augure myope
card-augur-about = C’était un bon présage, ou alors un pigeon.
spell-augur-1 = Fiente
spell-augur-2 = Bon augure
card-windy_senator = Sénateur bavard
card-windy_senator-about = Et, pour en revenir à Carthage…
spell-windy_senator-1 = Harangue
spell-windy_senator-2 = Obstruction
card-flame_keeper = Gardienne du feu
card-flame_keeper-about = Trente ans au foyer, sans un soir de congé.
spell-flame_keeper-1 = Feu sacré
spell-flame_keeper-2 = Grâce
card-money_lender = Usurier
card-money_lender-about = Votre ami, à quarante-huit pour cent.
spell-money_lender-1 = Expulsion
spell-money_lender-2 = Intérêts
card-consul_horse = Consul Incitatus
card-consul_horse-about = Très à cheval sur la procédure.
spell-consul_horse-1 = Ruade
spell-consul_horse-2 = Veto
card-cleopatra = Cléopâtre
card-cleopatra-about = Livrée roulée. Nez de série.
spell-cleopatra-1 = Aspic
spell-cleopatra-2 = Regard noir
card-emperor = L’Empereur
card-emperor-about = Dieu depuis mardi.
spell-emperor-1 = Courroux
card-jupiter = Jupiter
card-jupiter-about = Passait juste vous faire un petit cygne.
spell-jupiter-1 = Foudroyer
card-bacchus = Bacchus
card-bacchus-about = C’est toujours l’heure de l’apéro quelque part dans l’Empire.
spell-bacchus-1 = Bouchon

card-leftovers = Restes
card-leftovers-about = L’empereur y a à peine touché.
card-flying_dinner = Dîner volant
card-flying_dinner-about = Service compris.
card-chefs_special = Surprise du chef
card-chefs_special-about = Mieux vaut ne pas demander quelle est la surprise.

card-daily_bread = Pain quotidien
card-daily_bread-about = Jeux vendus séparément.
card-rude_surprise = Sale surprise
card-rude_surprise-about = Attention, sol méchant.
card-piggy_bank = Tirelire
card-piggy_bank-about = À briser en cas de coup d’État.
card-night_lamp = Lampe de veille
card-night_lamp-about = Brûle par les deux bouts.
card-chew_toy = Jouet à mâcher
card-chew_toy-about = Il y avait quelqu’un dedans.
card-city_wall = Rempart
card-city_wall-about = Défense de sauter par-dessus. On ne plaisante pas, Rémus.
card-battering_ram = Bélier
card-battering_ram-about = Frappez avant d’entrer.
card-whetstone = Pierre à aiguiser
card-whetstone-about = Pour des arguments plus tranchants.
card-medicine_chest = Trousse de soins
card-medicine_chest-about = Du chou, essentiellement.
card-lucky_amulet = Porte-bonheur
card-lucky_amulet-about = Aucun de ses défunts porteurs ne s’est plaint.
card-beehive = Ruche
card-beehive-about = Quarante mille volontaires.
card-secret_sauce = Sauce secrète
card-secret_sauce-about = Le secret, c’est le poisson.
card-tiger_sandals = Sandales de tigre
card-tiger_sandals-about = Aucun tigre n’a été consulté.
card-eagle_standard = Aigle de la légion
card-eagle_standard-about = Si vous la trouvez, merci de la rapporter à la Neuvième.
card-lead_pipes = Tuyaux de plomb
card-lead_pipes-about = Un cadeau pour les voisins. Ça leur mettra du plomb dans la tête.
card-ballista = Baliste
card-ballista-about = Ce côté vers les Gaulois.
card-bronze_mirror = Miroir de bronze
card-bronze_mirror-about = Non, mais vous vous êtes vu ?
card-war_drum = Tambour de guerre
card-war_drum-about = On la refait, avec plus d’émotion.
card-muscle_cuirass = Cuirasse musclée
card-muscle_cuirass-about = Abdominaux non contractuels.
card-golden_laurel = Lauriers d’or
card-golden_laurel-about = Prière de ne pas s’endormir dessus.

card-stampede = Débandade
card-stampede-about = Quelqu’un a oublié de fermer l’enclos.
card-ides_of_march = Ides de mars
card-ides_of_march-about = Une belle journée pour télétravailler.
card-mutiny = Mutinerie
card-mutiny-about = Les hommes ont quelques remarques.
card-vesuvius = Vésuve
card-vesuvius-about = Vue imprenable. Vendeur pressé.
card-grand_feast = Grand festin
card-grand_feast-about = Les loirs sont à mourir.
card-bad_oysters = Huîtres douteuses
card-bad_oysters-about = Arrivage direct de Bretagne, à dos de mulet.
card-rain_of_frogs = Pluie de grenouilles
card-rain_of_frogs-about = Éclaircies en soirée, avec quelques tritons épars.
card-eclipse = Éclipse
card-eclipse-about = Les augures assurent qu’ils allaient en parler.
card-pax_romana = Pax Romana
card-pax_romana-about = La paix, sinon gare.
card-chariot_race = Course de chars
card-chariot_race-about = Tout le monde vient pour les virages.
card-saturnalia = Saturnales
card-saturnalia-about = Pour une fois, tout le monde porte le chapeau.
card-grain_fleet = Flotte du blé
card-grain_fleet-about = En retard, moisie, et adorée de tout Rome.
card-inflation = Inflation
card-inflation-about = Les pièces sont désormais saveur argent.
card-triumph = Triomphe
card-triumph-about = Souvenez-vous que vous êtes mortel, et saluez.
card-golden_age = Âge d’or
card-golden_age-about = On dit déjà que c’était mieux avant.

card-rotten_tomato = Tomate pourrie
card-rotten_tomato-about = Quinze siècles d’avance, et déjà périmée.
card-hot_soup = Soupe brûlante
card-hot_soup-about = Servie du haut des remparts.
card-suspicious_mushrooms = Cèpes suspects
card-suspicious_mushrooms-about = Un mets d’empereur. Son dernier, d’ailleurs.
card-olive_oil = Flaque d’huile
card-olive_oil-about = Extra vierge, extra glissante.
card-stale_loaf = Pain rassis
card-stale_loaf-about = Cuit sous la République.
card-second_breakfast = Second déjeuner
card-second_breakfast-about = Le repas le plus important de l’heure.
card-bandage = Sangsue et charpie
card-bandage-about = Le meilleur de la médecine moderne.
card-pep_talk = Beau discours
card-pep_talk-about = Amis, Romains, et vous, là, au fond.
card-gossip = Ragots
card-gossip-about = Je ne vous ai rien dit.
card-bribe = Petit cadeau
card-bribe-about = Ça entretient l’amitié. Surtout en haut lieu.
card-all_roads = Tous les chemins
card-all_roads-about = Ils mènent bien quelque part.
card-last_orders = Dernière tournée
card-last_orders-about = Juste une petite amphore.
card-reveille = Branle-bas
card-reveille-about = Le coq est titulaire de son poste.
card-off_the_leash = Sans laisse
card-off_the_leash-about = C’est la première fois qu’il fait ça.
card-volley = Volée de flèches
card-volley-about = À qui de droit.
card-pocket_sand = Poignée de sable
card-pocket_sand-about = Offerte par l’arène.
card-stab_in_the_dark = Coup à l’aveugle
card-stab_in_the_dark-about = Quelqu’un a dit « aïe », c’est un début.
card-forced_march = Marche forcée
card-forced_march-about = Vingt milles à pied, ça use les sandales.
card-sponge_stick = Éponge à manche
card-sponge_stick-about = Elle est collective. Ne demandez pas à quoi elle sert.
card-duck_and_cover = Aux abris
card-duck_and_cover-about = Prudence est mère de retraite.
card-cast_die = Alea jacta est
card-cast_die-about = On le refait en trois manches ?
card-testudo = La tortue
card-testudo-about = Rien ne sert de courir, il faut partir couvert.
card-siesta = Sieste
card-siesta-about = Rome ne s’est pas faite en un après-midi non plus.
card-tax_audit = Contrôle fiscal
card-tax_audit-about = Et ces onze villas, ce sont des frais professionnels ?
card-et_tu = Tu quoque ?
card-et_tu-about = On s’y est tous mis.
card-catapult = Catapulte
card-catapult-about = La diplomatie par d’autres moyens.
card-hemlock = Ciguë
card-hemlock-about = Recommandée par les philosophes.
card-greek_fire = Feu grégeois
card-greek_fire-about = Ne pas ajouter d’eau.
card-curse_tablet = Tablette maudite
card-curse_tablet-about = Que les oies dévorent celui qui a pris ma serviette.
card-honeyed_words = Paroles de miel
card-honeyed_words-about = Vous avez minci, sénateur ?
card-healing_spring = Source thermale
card-healing_spring-about = Ça sent l’œuf, donc ça marche.
card-crowd_favourite = Idole des foules
card-crowd_favourite-about = A sa propre gamme de lampes à huile.
card-thumbs_down = Pouce baissé
card-thumbs_down-about = Il regardait juste ses ongles.
card-rubicon = Passer le Rubicon
card-rubicon-about = C’est plutôt un fossé, en fait.
card-proscription = Proscription
card-proscription-about = Bravo, vous êtes sur la liste !
card-thunderbolt = Coup de foudre
card-thunderbolt-about = Ne quittez pas, un dieu va vous répondre.

card-bar = Bar de minuit
card-bar-about = Tout le monde y connaît votre nom, et votre ardoise.
card-parade_ground = Champ de Mars
card-parade_ground-about = Pas un coin d’ombre.
card-colosseum = Colisée
card-colosseum-about = Ce sera très joli une fois fini.
card-baths = Thermes
card-baths-about = Défense de courir, de plonger et de comploter.
card-forum = Forum
card-forum-about = Ici, les trolls portent la toge.
card-catacombs = Catacombes
card-catacombs-about = Voisinage très calme.
card-palace_kitchens = Cuisines du palais
card-palace_kitchens-about = Attention, ça colle.
card-senate_house = Sénat
card-senate_house-about = Les poignards se laissent au vestiaire.
card-appian_way = Voie Appienne
card-appian_way-about = Tous les chemins mènent à Rome. C’est bien le problème.
card-harbour = Port
card-harbour-about = Tout passe par ici, et parfois même par la douane.
card-vineyard = Vignoble
card-vineyard-about = On ne plaisante pas avec le contrôle qualité.
card-hadrians_wall = Mur d’Hadrien
card-hadrians_wall-about = Empêche la pluie de sortir.
card-olympus = Olympe
card-olympus-about = Maison grecque. Changement de propriétaire.

card-grandfathers_helmet = Casque de pépé
card-grandfathers_helmet-about = Votre tête se fera aux bosses.
card-poison_ring = Bague à poison
card-poison_ring-about = Jusqu’à ce que la mort vous sépare.
card-wolf_milk = Lait de louve
card-wolf_milk-about = Ça a réussi aux fondateurs.
card-golden_ladle = Louche d’or
card-golden_ladle-about = Du rab pour tout le monde.
card-ivory_chair = Chaise d’ivoire
card-ivory_chair-about = Se replie en cas de coup d’État.
card-signet_ring = Chevalière
card-signet_ring-about = Fait toujours bonne impression.
card-sibylline_book = Livre sibyllin
card-sibylline_book-about = Brûlé aux deux tiers, vendu plein tarif.
card-winged_sandal = Sandale ailée
card-winged_sandal-about = Mercure la cherche, en tournant en rond.
card-parrot = Perroquet
card-parrot-about = Ave César ! Ave César !
card-household_god = Dieu lare
card-household_god-about = Petit, mais il a des relations.
card-funeral_mask = Masque funéraire
card-funeral_mask-about = Il n’a jamais eu si bonne mine.
card-civic_crown = Couronne civique
card-civic_crown-about = Pour avoir sauvé un citoyen. N’importe lequel.
card-thorny_rose = Rose épineuse
card-thorny_rose-about = De la part d’un admirateur.
card-spartan_broth = Brouet spartiate
card-spartan_broth-about = Voilà pourquoi ils ne craignaient pas la mort.
card-caesars_dagger = Poignard de César
card-caesars_dagger-about = Pièce d’un service de vingt-trois.
card-lion_skin = Peau de lion
card-lion_skin-about = Première main très soigneuse, puis Hercule.
card-moon_charm = Amulette de lune
card-moon_charm-about = Ce n’est qu’une phase.
card-sundial = Cadran solaire
card-sundial-about = Précision garantie, si le temps le permet.
card-cornucopia = Corne d’abondance
card-cornucopia-about = Servez-vous.
card-fasces = Faisceaux
card-fasces-about = Quelques bâtons, et un gros sous-entendu.
card-vulcans_hammer = Marteau de Vulcain
card-vulcans_hammer-about = Tout ressemble à un clou.
card-cupids_arrow = Flèche de Cupidon
card-cupids_arrow-about = Ça ne fera mal que quelques années.
card-pandoras_jar = Jarre de Pandore
card-pandoras_jar-about = Ouverture facile.
card-trojan_pony = Poney de Troie
card-trojan_pony-about = Une place, en se serrant.
card-bodyguard_badge = Insigne prétorien
card-bodyguard_badge-about = Fidèle au plus offrant.
card-hungry_lions = Lions affamés
card-hungry_lions-about = Rien de tel pour motiver une équipe.
card-purple_toga = Toge pourpre
card-purple_toga-about = Douze mille escargots sont morts pour ça.
card-nero_fiddle = Lyre de Néron
card-nero_fiddle-about = Une petite préférence ? Tant pis.

spell-jab = Estoc
spell-maul = Lacération
spell-sharp_words = Mots blessants

alteration-poison = Poison
alteration-poison-about = Quelque chose qui n’est pas passé.
alteration-burning = Brûlure
alteration-burning-about = Qu’on apporte une lyre.
alteration-bleeding = Saignement
alteration-bleeding-about = Sur une toge, ça ne part jamais.
alteration-exposed = Exposé
alteration-exposed-about = Surpris entre deux toges.
alteration-gloomy = Cafard
alteration-gloomy-about = Un empire, au fond, à quoi bon ?
alteration-tangled = Empêtré
alteration-tangled-about = La pêche du jour.
alteration-stunned = Sonné
alteration-stunned-about = Voit XXXVI chandelles.
alteration-tipsy = Ivresse
alteration-tipsy-about = Voit les ennemis en double, et frappe les faux.
alteration-shielded = Bouclier
alteration-shielded-about = Il n’y a personne.
alteration-guarded = En garde
alteration-guarded-about = Ne reçoit pas aujourd’hui.
alteration-well_fed = Repu
alteration-well_fed-about = Une armée marche au rab.
alteration-enraged = Rage
alteration-enraged-about = Quelqu’un a parlé de sa mère.
alteration-inspired = Inspiration
alteration-inspired-about = N’arrête plus de fredonner.
alteration-champion = Champion
alteration-champion-about = Il ne peut y en avoir qu’un, et il vous le fera savoir.

tag-day = JOUR
tag-night = NUIT
tag-fragile = FRAGILE
tag-legion = LÉGION
tag-beast = BÊTE
tag-cook = CUISTOT
tag-noble = NOBLE
tag-god = DIEU
tag-fighter = GUERRIER
tag-food = VIVRES
tag-gear = MATÉRIEL

deck-feast = Le Repas sans fin
deck-feast-about = Ayez-les à l’usure : les cuistots soignent, on mange pour rien, et tout le menu est bouillant ou avarié.
deck-legion = La Neuvième Légion
deck-legion-about = Remplissez les voies de soldats, plus forts côte à côte, et gardez-les derrière des boucliers.
deck-menagerie = La Ménagerie
deck-menagerie-about = Fragilisez un ennemi, lâchez les fauves, et finissez avant l’heure de leur sieste.
deck-night = Les Couche-tard
deck-night-about = Traînez le duel au Bar, puis empoisonnez, assommez et détroussez ceux qui devraient être au lit.
deck-senate = Vieilles fortunes
deck-senate-about = Gagnez plus qu’eux, taxez-les, et offrez-vous les plus grands noms de Rome.

motto-handle_with_care = À manier avec soin
motto-strength_in_numbers = L’union fait la force
motto-cornered = Aux abois
motto-tastes_everything_twice = Goûte tout deux fois
motto-knows_people = A le bras long
motto-mostly_immortal = Plutôt immortel
motto-braver_in_company = Plus brave à plusieurs
motto-rally_to_the_bird = Ralliez-vous au piaf
motto-drill = À l’exercice
motto-mostly_scar = Tout en cicatrices
motto-goes_for_the_weak_spot = Tape où ça fait mal
motto-knows_the_symptoms = Connaît les symptômes
motto-nine_lives = Neuf vies
motto-who_is_a_good_boy = Qui c’est, le gentil fauve ?
motto-napping = En pleine sieste
motto-trade_price = Prix de gros
motto-downwind = Sous le vent
motto-second_wind = Trou normand
motto-handling_fee = Frais de dossier
motto-writes_the_speeches = Écrit les discours
motto-stand_back_please = Circulez
motto-money_talks = La parole est d’argent
motto-or_else = Sinon…
motto-one_for_the_road = Un dernier pour la route
motto-bar_snacks = Amuse-gueules
motto-the_dole = Les allocs
motto-interest = Intérêts
motto-room_for_more = Il reste de la place
motto-working_late = Heures sup
motto-worked_up = Tout excité
motto-mind_the_gap = Attention à la marche
motto-put_your_back_into_it = Du nerf
motto-a_keen_edge = Bien affûté
motto-not_today = Pas aujourd’hui
motto-quite_a_kick = Ça réveille
motto-a_flying_start = Départ en trombe
motto-close_ranks = Serrez les rangs
motto-something_in_the_water = L’eau a un goût
motto-ramming_speed = Cadence d’éperonnage
motto-abs_of_bronze = Abdos de bronze
motto-born_to_win = Né pour vaincre
motto-larger_than_life = Plus grand que nature
motto-seconds_anybody = Qui en reveut ?
motto-one_in_four = Une sur quatre
motto-heavy_showers = Fortes averses
motto-cannot_see_a_thing = On n’y voit goutte
motto-terms_and_conditions = Offre soumise à conditions
motto-up_the_greens = Allez les Verts
motto-holiday_prices = Prix de fête
motto-shaved_coins = Pièces rognées
motto-still_basking = Encore sur son nuage
motto-in_their_element = Dans leur élément
motto-past_their_bedtime = Devraient être au lit
motto-up_with_the_lark = Debout au chant du coq
motto-sunburn = Coup de soleil
motto-playing_to_the_crowd = Pour la galerie
motto-a_good_soak = Un bon bain
motto-being_seen = Se faire voir
motto-one_foot_in = Un pied dans la tombe
motto-on_home_ground = À domicile
motto-an_audience_at_last = Enfin un public
motto-stuck_behind_an_ox = Coincé derrière un bœuf
motto-swaying_gently = Léger roulis
motto-behind_the_parapet = Derrière le parapet
motto-thin_air = L’air des cimes
motto-still_rings = Il résonne encore
motto-big_and_strong = Grand et fort
motto-a_drop_more = Encore une goutte
motto-seat_of_power = Le siège du pouvoir
motto-good_for_it = Solvable
motto-light_on_its_foot = Le pied léger
motto-nothing_to_live_for = Rien à perdre
motto-nothing_to_live_on = Rien à manger
motto-the_unkindest_cut = Le coup de grâce
motto-thick_skinned = La peau dure
motto-moonstruck = Dans la lune
motto-high_noon = Midi pile
motto-plenty_more = À volonté
motto-order_order = Silence dans les rangs
motto-hot_off_the_anvil = Tant qu’il est chaud
motto-the_best_that_money_can_buy = Ce qui se fait de plus cher
motto-or_else_the_lions = Sinon, les lions
motto-while_rome_burns = Pendant que Rome brûle

## Field names

label-format = Format
label-default_map = Plan par défaut
label-chefs = Chefs
label-speed = Vitesse
label-gap_ease = Marge de passage
label-swap_seconds = Échange (s)
label-swap = Échange
label-sight = Vue
label-throws = Lancers
label-range = Portée
label-catch_reach = Rayon de réception
label-stoves = Fourneaux
label-dark_dish_seconds = Plat infâme (s)
label-dark_dish = Plat infâme
label-protection = Protection
label-burning = Avant de brûler
label-raw_food_seconds = Aliment au sol (s)
label-raw_food = Aliment au sol
label-pace = Rythme
label-match_seconds = Partie (s)
label-match = Partie
label-order_every_seconds = Entre deux commandes (s)
label-order_every = Entre deux commandes
label-opening_orders = Commandes initiales
label-restock_seconds = Réassort (s)
label-restock = Réassort
label-item_every_seconds = Entre deux objets (s)
label-item_every = Entre deux objets
label-house_rules = Règles maison
label-protection_seconds = Protection (s)
label-burning_seconds = Avant de brûler (s)
label-stove_hold_seconds = Fourneau réservé (s)
label-stove_hold = Fourneau réservé
label-dark_dish_ban_seconds = Fourneau interdit (s)
label-dark_dish_ban = Fourneau interdit
label-stun_immunity_seconds = Immunité (s)
label-stun_immunity = Immunité
label-fewest_orders = Commandes min
label-most_orders = Commandes max
label-most_hot_pot_orders = Fondues max
label-controls = Contrôles
label-tap_seconds = Appui bref (s)
label-tap = Appui bref
label-aim_speed = Vitesse de visée
label-tip_out_seconds = Vidage (s)
label-tip_out = Vidage
label-dead_zone = Zone morte
label-weights = Fréquences
label-powers = Pouvoirs
label-tiger_shoes_speed = Vitesse des sandales
label-telescope_sight = Œil d’Argus
label-speed_buff_seconds = Potion de Mercure (s)
label-speed_buff = Potion de Mercure
label-strength_buff_seconds = Potion d’Hercule (s)
label-strength_buff = Potion d’Hercule
label-space_gate_range = Portée de Janus
label-glue_reach = Rayon de la lie
label-mine_points = Points d’impôt
label-trap_seconds = Piège (s)
label-trap = Piège
label-bomb_seconds = Feu grégeois (s)
label-bomb = Feu grégeois
label-speed_buff_speed = Vitesse de Mercure
label-strength_buff_range = Portée d’Hercule
label-condiment_bonus = Bonus du garum
label-fertilizer_rate = Don de Cérès
label-fertilizer_fastest_seconds = Réassort minimal (s)
label-fertilizer_fastest = Réassort minimal
label-glue_seconds = Lie de Bacchus (s)
label-glue = Lie de Bacchus
label-glue_slowdown = Frein de la lie
label-bomb_scatter = Dispersion
label-balanced = Équilibrés
label-contest = Concours
label-runner_speed = Vitesse du Coureur
label-strongman_range = Portée du Costaud
label-lucky_item_seconds = Objet du Veinard (s)
label-lucky_item = Objet du Veinard
label-cook_condiment_bonus = Garum du Cuistot
label-cook_hot_pot_kinds = Fondue du Cuistot
label-technician = Technicien
label-easy = Facile
label-normal = Normal
label-hard = Expert
label-reaction_seconds = Réaction (s)
label-reaction = Réaction
label-deliberation_seconds = Réflexion (s)
label-deliberation = Réflexion
label-pot_margin_seconds = Marge de cuisson (s)
label-pot_margin = Marge de cuisson
label-respect_seconds = Politesse (s)
label-respect = Politesse
label-dishes = Plats
label-spare_dishes = Plats d’avance
label-whim_percent = Caprice (%)
label-lays_traps = Pose des pièges
label-raids = Chaparde
label-size = Taille
label-classic = Classique
label-spectacle = Spectacle
label-reach = Portée
label-rounds = Manches
label-attack_chance = Risque d’attaque
label-countdown_seconds = Décompte (s)
label-countdown = Décompte
label-reveal_seconds = Résultat (s)
label-reveal = Résultat
label-shoulders = Carrure
label-shove_distance = Longueur de poussée
label-shove_every_seconds = Entre deux poussées (s)
label-shove_every = Entre deux poussées
label-tips = Pourboires
label-stars = Étoiles
label-tip_percent = Pourboire (%)
label-longest_streak = Série maximale
label-lapse_points = Coût d’un oubli
label-dust_puffs = Nuages
label-dust_first_error = Écart initial
label-dust_last_error = Écart final
label-dust_lie_chance = Nuages trompeurs
label-gazes = Doigts pointés
label-gaze_error = Écart des doigts
label-noises = Bruits
label-noise_truth_chance = Bruits fiables
label-daring_bands = Anneaux d’audace
label-daring_band_width = Largeur d’anneau
label-death_cost = Coût d’une mort
label-kill_favour = Faveur d’exploit
label-help_favour = Faveur d’aide
label-last_round_times = Dernière manche
label-bot_memory = Mémoire des bots
label-bot_reaction_seconds = Réaction des bots (s)
label-bot_reaction = Réaction des bots
label-extra_gladiators = Gladiateurs en plus
label-prowl_distance = Trajet souterrain
label-gazes_lie = Doigts menteurs
label-lion_speed = Vitesse du lion
label-lion_cost = Coût d’une morsure
label-lion_rest_seconds = Repos du lion (s)
label-lion_rest = Repos du lion
label-fire_share = Avancée du feu
label-coins = Pièces
label-coin_favour = Faveur par pièce
label-coin_error = Écart des pièces
label-plain_rounds = Manches normales
label-announce_seconds = Annonce (s)
label-announce = Annonce
label-twists = Surprises
label-base_health = PV de base
label-max_characters = Voies
label-object_slots = Cases d’objet
label-motivation_per_turn = Motivation par tour
label-base_damage_percent = Dégâts base (%)
label-base_loss_per_fall = PV de base par mort
label-move_cost = Coût pour bouger
label-repeat_cost = Surcoût d’un sort répété
label-resolution = Résolution
label-peaceful_first_turn = Premier tour paisible
label-turn_limit = Tours max
label-deck_size = Taille du deck
label-max_copies = Exemplaires max
label-allow_divine = Cartes divines
label-allow_flagged = Cartes inachevées
label-places_per_player = Lieux par deck
label-shared_places = Lieux communs
label-opening_hand = Main de départ
label-second_player_cards = Cartes du second
label-draw_per_turn = Cartes par tour
label-hand_limit = Main maximale
label-starting_charisma = Charisme de départ
label-second_player_charisma = Charisme du second
label-charisma_per_turn = Charisme par tour
label-charisma_cap = Charisme max
label-charisma_by_rarity = Prime par rareté
label-summon_cost_by_rarity = Coût par rareté
label-kitchen_seconds = Cuisine (s)
label-kitchen = Cuisine
label-dishes_per_card = Plats par carte
label-most_dish_cards = Cartes-plats max
label-dish_cards = Cartes-plats
label-duel = Duel
label-turn_seconds = Tour (s)
label-turn = Tour
label-duel_seconds = Duel (s)
label-kitchen_laurels = Lauriers de cuisine
label-duel_laurels = Lauriers de duel
label-arena_laurels = Lauriers d’arène
label-favour_per_laurel = Faveur par laurier
label-helmets = Casques
label-lengths = Durées
label-short_handed_percent = Sous-effectif (%)
label-most_bet = Pari max
label-betting_turns = Tours de paris
label-final_laurels = Lauriers de finale
label-most_final_helmets = Casques en finale
label-events = Épreuves
label-last_place_percent = Part des derniers (%)
label-ingredients = Ingrédients
label-intermediates = Préparations
label-hot_pot = Fondue
label-id = Id
label-score = Points
label-points_per_kind = Points par variété
label-doubled_at = Doublé à
label-fewest_kinds = Variétés min
label-most_kinds = Variétés max
label-menu = Menu
label-party = Festif
label-sight_limits = Vue limitée
label-item_weights = Fréquence des objets
label-legend = Légende
label-grid = Grille
label-tags = Tags
label-alterations = Altérations
label-spells = Sorts
label-cards = Cartes
label-name = Nom
label-type = Type
label-rarity = Rareté
label-description = Description
label-image = Image
label-health = PV
label-turns = Tours
label-triggers = Déclencheurs
label-settings = Réglages
label-rule = Règle
label-alteration = Altération
label-setting = Réglage
label-by = De
label-side = Camp
label-cost = Coût
label-once_per_turn = Une fois/tour
label-target = Cible
label-tag = Tag
label-effects = Effets
label-do = Action
label-chance = Chance
label-if = Si
label-duration = Durée
label-stackable = Cumulable
label-effect = Effet
label-rules = Règles
label-places = Lieux
label-cook = Cuisson
label-order = Délai
label-orders_per_chef = Commandes par chef
label-dash_cooldown_seconds = Entre deux élans (s)
label-dash_cooldown = Entre deux élans
label-mechanics = Mécanismes
label-warning_seconds = Alerte (s)
label-warning = Alerte
label-stroke_seconds = Coup de couteau (s)
label-stroke = Coup de couteau
label-channel_speed = Vitesse du canal
label-slide_seconds = Glissade (s)
label-slide = Glissade
label-gangplank_down_seconds = Passerelle baissée (s)
label-gangplank_down = Passerelle baissée
label-gangplank_up_seconds = Passerelle levée (s)
label-gangplank_up = Passerelle levée
label-lever_seconds = Levier (s)
label-lever = Levier
label-plate_seconds = Dalle (s)
label-plate = Dalle
label-gangplank_longest_up_seconds = Levée au plus (s)
label-gangplank_longest_up = Levée au plus
label-stun_seconds = Sonné (s)
label-stun = Sonné
label-scatter = Dispersion
label-hit_reach = Rayon d’impact
label-chariot_speed = Vitesse du char
label-chariot_rest_seconds = Repos du char (s)
label-chariot_rest = Repos du char
label-rock_every_seconds = Entre deux pierres (s)
label-rock_every = Entre deux pierres
label-goose_walk_speed = Marche de l’oie
label-goose_run_speed = Course de l’oie
label-goose_range = Portée de l’oie
label-goose_patience_seconds = Patience de l’oie (s)
label-goose_patience = Patience de l’oie
label-goose_meal_seconds = Repas de l’oie (s)
label-goose_meal = Repas de l’oie
label-goose_rest_seconds = Repos de l’oie (s)
label-goose_rest = Repos de l’oie
label-dash_speed = Vitesse d’élan
label-dash_seconds = Élan (s)
label-dash = Élan
label-bump_seconds = Bousculade (s)
label-bump = Bousculade
label-alert = Vigilant
label-dashes = Prend des élans
label-board = Sur planche
label-phase_seconds = Phases (s)
label-phase = Phases
label-phases_repeat = Phases en boucle
label-look = Style
label-scenery = Décor
label-show = Élément
label-at = Position
label-repeat = Répétition
label-mirrored = En miroir
label-usual = Habituel
label-looks = Styles
label-floors = Sols
label-wall = Mur
label-wall_top = Dessus du mur
label-water = Eau
label-floor_colour = Couleur du sol
label-wall_colour = Couleur des murs
label-width = Largeur
label-layer = Couche
label-motion = Mouvement
label-alternate = Autre dessin
label-glow = Lueur
label-colour = Couleur

variant-Random = Au hasard
variant-Chosen = Au choix
variant-Weakest = Le plus faible
variant-All = Tous
variant-Self = Soi-même
variant-Attacker = Attaquant
variant-Rivals = Ennemis
variant-Allies = Alliés
variant-Both = Les deux
variant-Charisma = Charisme
variant-Motivation = Motivation
variant-Damage = Dégâts
variant-Heal = Soin
variant-Apply = Appliquer
variant-Draw = Piocher
variant-Gain = Gagner
variant-Drain = Drainer
variant-Shield = Bouclier
variant-Miss = Rater
variant-Stun = Assommer
variant-Floor = Sol
variant-Wall = Mur
variant-Table = Table
variant-Stove = Fourneau
variant-Bin = Poubelle
variant-Board = Planche à découper
variant-Water = Eau
variant-Lava = Lave
variant-Channel = Canal
variant-Sluice = Vanne
variant-Gangplank = Passerelle
variant-Lever = Levier
variant-Plate = Dalle à pression
variant-Passage = Passage
variant-North = Nord
variant-East = Est
variant-South = Sud
variant-West = Ouest
duration-instant = Instantanée
duration-temporary = Temporaire
duration-permanent = Permanente
side-both = Les deux
side-own = Le sien
side-rival = Adverse
moment-summoned = Invocation
moment-hit = Coup reçu
moment-base_hit = Base touchée
moment-died = Mort
moment-turn_starts = Début du tour
moment-rival_died = Ennemi tombé
moment-first_turn = Premier tour
alteration_kind-buff = Bonus
alteration_kind-debuff = Malus
alteration_kind-status = État
alteration_kind-other = Autre

## The fields of sounds and lessons

field-sounds-effects = Les voix de chaque son, 32 au plus. Un son omis est muet.
field-sounds-tunes = La musique des menus et de chaque épreuve.
field-voice-wave = Son timbre. `Reed` et `Horn` tiennent leur volume, et les autres s’éteignent.
field-voice-hz = Sa hauteur, de 20 à 8 000.
field-voice-to_hz = La hauteur vers laquelle elle glisse.
field-voice-at = Combien de secondes après le début elle entre, 10 au plus.
field-voice-seconds = Sa durée, 10 au plus.
field-voice-volume = De 0 à 1. Par défaut, 0,45.
field-voice-swell = La part de sa durée qu’elle met à atteindre ce volume.
field-tune-beats_a_minute = De 40 à 300.
field-tune-parts = Elles jouent ensemble, et les plus courtes se répètent.
field-part-wave = { field-voice-wave }
field-part-volume = De 0 à 1.
field-part-notes = Jusqu’à 512 mots d’un demi-temps : une note comme `F#4`, `-` pour la tenir, ou `.` pour un silence.
field-lessons-kitchen = Les étapes de la leçon de cuisine, sur le plan `assets/lesson_map.ron`.
field-lessons-duel = Le duel guidé.
field-lessons-arena = Les lignes de la fiche d’aide de l’arène.
field-step-say = L’id du message que dit le guide.
field-step-buttons = Les boutons montrés avec lui.
field-step-marks = Les cases entourées, en colonne et ligne à partir de 0.
field-step-order = Un plat qui reste commandé pendant l’étape.
field-step-gift = Un objet qui apparaît dès qu’il n’y en a plus.
field-step-until = Ce qui termine l’étape.
field-guided_duel-decks = Le deck intégré de l’élève, puis celui du rival.
field-guided_duel-bases = Les PV de leurs bases.
field-guided_duel-gifts = Des cartes pour la main de départ de l’élève.
field-guided_duel-steps = Ce qui est demandé, dans l’ordre.
field-duel_step-say = { field-step-say }
field-duel_step-buttons = { field-step-buttons }
field-duel_step-until = { field-step-until }
field-tip-say = L’id de son message.
field-tip-drawing = Le nom d’un dessin de `assets/sprites/`.

## The fields of campaigns and of the Feast

field-campaigns-campaigns = Chacune est nommée par le message `campaign-ID`, et finit sur `campaign-ID-ending`.
field-campaign-backdrop = Le nom d’une image de 1280 × 720. Les points s’y comptent depuis le coin haut gauche.
field-campaign-road = Le milieu de la route sur cette image, qui se dore jusqu’où la troupe est arrivée.
field-campaign-stops = Elles se suivent selon leurs étoiles. Chacune est nommée par `stop-ID`, et s’ouvre sur `stop-ID-story`.
field-campaign-unlocks = Les personnages que nul ne peut choisir avant qu’une troupe ait autant d’étoiles.
field-stop-stars = Combien il en faut pour l’ouvrir.
field-stop-sign = Où se trouve son nom.
field-stop-path = Ses cuisines se répartissent sur cette ligne, du premier point au dernier.
field-stop-kitchens = Des plans qui ont `stars`, et la place pour huit dans une équipe.
field-feast-course_seconds = La durée d’un service.
field-feast-first_target = L’objectif du premier service pour deux chefs.
field-feast-target_per_chef = Ce qu’y ajoute chaque chef de plus.
field-feast-growth_percent = Chaque objectif dépasse d’autant le précédent.
field-feast-proof_percent = Une cuisine ne sert que si deux, quatre et huit automates `normal` atteignent cette part de son premier objectif.
field-feast-restock_seconds = Le temps qu’un étal met à se regarnir.
field-feast-item_every_seconds = Le temps entre deux objets.
field-feast-opening_dishes = Une cuisine ouvre avec autant de premiers plats.
field-feast-first_dishes = Les plats avec lesquels une cuisine peut ouvrir.
field-feast-later_dishes = Les plats que `NewDish` peut ajouter.
field-feast-places = Les lieux possibles d’une cuisine, par style.
field-feast-decrees = Ce sur quoi vote la troupe. Chacun est nommé par le message `decree-ID`.
field-venue-divider = De quoi est faite la bande entre les deux salles de la cuisine.
field-venue-width = La largeur de la bande, de 1 à 3 cases.
field-venue-crossing = Ce qui traverse la bande, en un ou deux endroits.
field-venue-pieces = Ce qu’elle a en plus des postes habituels.
field-venue-skyline = Le décor répété derrière le mur du haut.
field-venue-ornaments = Le décor des autres murs.
field-decree-gift = Ce que gagne la troupe. Un nombre, de -128 à 127, s’ajoute : des secondes à un service ou avant qu’un plat brûle, des points à un oubli, et sinon des pour cent.
field-decree-price = Ce qu’il coûte. Un décret pour lequel la cuisine manque de place n’est pas proposé.

## The fields of the Cursus Honorum

field-cursus-duel = Ce qui diffère de `cards/settings.ron` dans les duels d’une ascension.
field-cursus-starting_coins = Les pièces au départ d’une ascension.
field-cursus-duel_coins = Ce que rapporte un simple duel.
field-cursus-champion_coins = Ce que rapporte un champion.
field-cursus-boss_coins = Ce que rapporte un boss.
field-cursus-boss_heal_percent = La part de ses PV max que la base récupère après un boss.
field-cursus-soak_percent = La part qu’elle en récupère par un bain aux thermes.
field-cursus-workout_health = Ce que le sport aux thermes ajoute aux PV de la base, et à leur maximum.
field-cursus-shrine_price = Les PV de la base qu’un autel prend pour une relique.
field-cursus-card_prices = Le prix d’une carte au marché, par rareté.
field-cursus-relic_price = Le prix d’une relique au marché.
field-cursus-removal_price = Le prix, au marché, pour retirer une carte du deck.
field-cursus-cards_not_offered = Les cartes qu’une ascension ne propose jamais. Elle ne propose pas non plus les inachevées.
field-cursus-relics_not_offered = Les reliques qu’une ascension ne propose jamais.
field-cursus-habits = Les penchants des rivaux, par id.
field-cursus-houses = Ce avec quoi une ascension peut commencer, par id. Il y en a cinq au plus.
field-cursus-rivals = Qui l’on peut rencontrer, par id. Le portrait d’un rival est `rival/ID`.
field-cursus-acts = Les actes dans l’ordre, chacun par l’id de sa charge.
field-cursus-ranks = Les niveaux de difficulté dans l’ordre, par id. Une victoire ouvre le suivant.
field-habit-aggression = Ce que compte le mal fait à l’autre camp, en pourcentage du soin pris du sien.
field-habit-thrift = Ce que compte le charisme en réserve, en pourcentage.
field-habit-whim = Le pourcentage de coups pris parmi tous les coups utiles, au lieu du meilleur.
field-habit-one_trick = Ne fait qu’invoquer, et répéter le sort qui blesse le plus pour son coût.
field-house-cards = Le premier deck : chaque carte, avec son nombre d’exemplaires.
field-house-places = Les lieux qu’elle apporte à chaque duel.
field-house-relics = Ses reliques de départ.
field-rival-habit = L’id de l’un des `habits`.
field-rival-base = Les PV de la base du rival.
field-rival-cards = Son deck : chaque carte, avec son nombre d’exemplaires.
field-rival-places = Les lieux qu’il apporte au duel.
field-rival-relics = Les reliques qu’il détient.
field-rival-duel = Les réglages qu’il modifie, pour les deux camps.
field-act-backdrop = Le dessin derrière son plan, de 960 sur 480, avec l’horizon dans le quart supérieur.
field-act-rows = Les étapes de chaque rangée avant le boss : jusqu’à huit rangées, d’une à quatre étapes.
field-act-rivals = Qui l’on peut rencontrer à une étape `Duel`.
field-act-champions = Qui l’on peut rencontrer à une étape `Champion`.
field-act-bosses = Qui peut clore l’acte.
field-act-offers = La fréquence à laquelle une carte de chaque rareté est proposée.
field-rank-base = Les PV de votre base au départ.
field-rank-rival_relics = Les reliques que chaque rival détient en plus.
field-rank-rivals_think_ahead = Si les rivaux sont des bots `hard` plutôt que `normal`.
