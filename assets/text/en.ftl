### Everything that players read, in English. The syntax is Fluent: https://projectfluent.org

game-title = Bread & Circuses
game-tagline = Four teams, one emperor, and never enough stoves

## Words that several screens use

back = Back
to-lobby = Change the set-up
to-title = Leave to the title
to-workshop = Back to the Workshop
to-road = Back to the road
to-feast = Back to the table
prompt-choose = Choose
prompt-join = Join in
prompt-leave = Leave
player-alone = YOU
team-bot = { $team } bot { $number }
character-legionary = Legionary
character-grandmother = Nonna
character-goose = Goose
character-gaul = Gaul
character-lion = Lion
character-skeleton = Bones
character-senator = Senator
character-vestal = Vestal
character-chef = Chef
character-donkey = Donkey
character-elephant = Elephant
character-medusa = Medusa
character-bacchus = Bacchus
seconds = { $count }s
points-exactly = { $points }
points-at-least = { $points }+
points-between = { $points } to { $most }+
hot-pot-needs = +{ $count } of
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
content-faults =
    { $count ->
        [one] A file has a fault. The last good version stays in play.
       *[other] The files have { $count } faults, and “circenses check” lists them all. The last good versions stay in play.
    }
content-warnings =
    { $count ->
        [one] There is a warning about the data folder.
       *[other] There are { $count } warnings about the data folder, and “circenses check” lists them all.
    }
content-reloaded =
    { $more ->
        [0] Reloaded { $first }
       *[other] Reloaded { $first } and { $more } more
    }

## Title

title-kitchen = Kitchen
title-duel = Card duel
title-arena = Arena
title-festival = Festival
title-replays = Replays
title-workshop = Workshop
title-packs = Packs
title-quit = Quit
title-adventures = Adventures
title-extras = Extras
title-about-kitchen = Up to four teams race to cook for the emperor. Throw, steal and set traps!
title-about-duel = Geese, senators and bad oysters, against a friend or a bot.
title-about-arena = Read the hidden gladiator, and shove your friends into his reach.
title-about-festival = A whole evening of all three events. Last place picks what comes next.
title-about-adventures = Cook together on the road or at the Feast, or climb the Cursus alone.
title-about-online = Invite friends who are elsewhere, or join their game.
title-about-extras = The Workshop, packs and replays.
title-about-road = One team cooks its way from kitchen to kitchen, with stars to win. For one to eight.
title-about-feast = Course after course in an ever-changing kitchen, with a decree to vote on. For one to eight.
title-about-cursus = A run of card duels, from quaestor to emperor. Draft a deck and collect relics. For one.
title-about-workshop = Add a dish, paint a map or write a card. It takes a mouse and a keyboard.
title-about-packs = Install what friends have made, and choose which of it is in play.
title-about-replays = Watch your latest matches again, and keep the best.

## Lobby

heading-kitchen = Who is cooking?
heading-festival = Who is coming?
heading-spectacle = Who is running?
heading-duel = Who is duelling?
heading-classic = Who volunteers?
heading-road = Who is travelling?
heading-feast = Who dares to cook?
game-kitchen = { title-kitchen }
game-festival = { title-festival }
game-spectacle = { spectacle-name }
game-duel = { title-duel }
game-classic = { classic-name }
game-road = The Road to Rome
game-feast = The Emperor’s Feast
lobby-more = More
lobby-wins = Wins tonight
lobby-versus = v
lobby-together = All together
lobby-watching = Watching
lobby-deck-size = Cards: { $cards }
lobby-seat-help = { $name } ({ $device }): left and right choose a character. Confirm when you are ready.
lobby-guest-help = A guest borrows anybody’s keys or pad. Confirm to send them home.
lobby-name-help = Confirm to write your name. Left and right bring back anybody who has played here.
lobby-profile = { $name }. Games: { $games }. Wins: { $wins }. Festivals won: { $crowns }.
lobby-go =
    { $people ->
        [0] Join
        [1] Start
       *[other] Ready { $ready }/{ $people }
    }
lobby-length = { $length } on the clock
lobby-length-help = How long the kitchen stays open.
lobby-teams-help = Sends the last team of bots home. Once there is none to spare, they all come back.
lobby-twists-on = Twists: on
lobby-twists-off = Twists: off
lobby-twists-help = With twists, every round after the first has a surprise of its own: a lion, a fire, a second gladiator.
lobby-duel-rules-help = Build a deck, or change the duel’s numbers.
lobby-profiles-help = Everybody who has given a name, and what they have to boast of.
lobby-teams =
    { $count ->
        [one] One team
       *[other] { $count } teams
    }
lobby-house-rules-on = House rules: on
lobby-house-rules-off = House rules: off
lobby-house-rules-help = House rules are kinder: pots keep longer, a stove that you are loading is yours, stuns cannot be chained, and only a few orders are open at once.
lobby-preset-balanced = Talents: balanced
lobby-preset-contest = Talents: contest
lobby-preset-help = Balanced talents are each worth choosing. With the contest's own numbers, the Runner usually wins.
lobby-program-help = Let a program that you have written play this team's bots.
lobby-sides-pairs = Sides: in pairs
lobby-sides-halves = Sides: four against four
lobby-sides-together = Sides: all together
lobby-sides-mixed = Sides: mixed
lobby-sides-help = Teams can be any size. Anybody can also change team over their own seat.
lobby-too-many-teams =
    { $count ->
        [one] This map takes only the first team
       *[other] This map takes only the first { $count } teams
    }
lobby-too-many-chefs = Room for only { $count } here
program-heading = A program for { $team }
program-help = Write a bot in any language, as the bot author’s guide explains. The game starts it, tells it what its chefs see, and does what it answers. Type the command that runs it.
program-example = python3 bots/example.py
program-warning = It runs as you, in a shell, as each match starts. Run only programs that you trust.
program-seat = Let it play
program-dismiss = No program
program-failed = { $team }’s program was stopped: { $cause }
seat-nobody = Nobody
seat-program = Your program
seat-guest = Add a guest
seat-name = Your name
seat-name-taken = Already here
seat-team = Team
device-left = Keyboard, left
device-right = Keyboard, right
device-pad = Gamepad

## Phones, on the big screen

phones-use = Use phones
phones-about = Any phone is a controller. Scan a code and play in the browser: there is nothing to install.
phones-heading = Every phone is a controller
phones-scan = Scan to join
phones-stuck = Can’t get in?
phones-how = Join the same Wi-Fi as this computer, and point your camera at the code.
phones-nobody = Nobody is here yet.
phones-help = Nobody has arrived. Guest, hotel and campus Wi-Fi often keep devices apart: use the main network, or a phone’s hotspot for everybody.
    A firewall may be in the way: let Bread & Circuses use private networks.
    Turn off any VPN, and if this computer is on several networks, try the next.
phones-no-network = This computer is on no network. Join a Wi-Fi or a phone’s hotspot, and try again. No internet is needed.
phones-failed = The game cannot listen for phones: { $error }
phones-next-network = Try another network
phones-change-code = Change the code
phones-stop = Stop phones
phones-remove = Remove
phones-joining = { $name } (joining)
phones-asleep = { $name } (asleep)
pause-asleep = { $name }’s phone is asleep. Wake it to play on.
festival-asleep = { $name }: wake your phone to take your seat.
turn-asleep = { $name }: wake your phone. It is your move.
turn-on-phone = On the phone…
turn-take-over = Play on screen

## Play between machines

turn-elsewhere = Their move…
online-title = Play online
online-host = Host a game
online-host-about = Send your friends an invitation. Nobody needs an account, and your packs come along.
online-hosting = Your game is open. See the invitation, and who has come.
online-join = Join a game
online-join-about = Paste an invitation, or pick a game on your own network. Bring your whole sofa.
online-relay = Relay
online-relay-about = A relay introduces two machines to each other, and carries their game if they cannot meet directly.
online-relay-public = Hosting uses a public relay, run by the makers of iroh. It sees your address, but not your game.
online-relay-none = No relay is used. Only machines that can reach each other directly can play.
online-relay-own = The relay at { $url } is used. It sees your address, but not your game.
online-relay-silent = The relay does not answer, so only friends on your own network are sure to get in.
online-use-public = Public
online-use-none = None
online-use-own = This one
online-bad-relay = A relay’s address begins with https:// or http://.
online-by-invitation = With an invitation
online-invitation-hint = The line that your host sent
online-paste = Paste
online-go = Join
online-nearby = On your network
online-nobody-nearby = Nobody is hosting nearby. A game appears here as soon as it opens.
online-game-of = At { $name }
online-calling = Calling the host
online-calling-about = All roads lead there. Some take a moment.
online-knocking = Knocking at the door
online-knocking-about = The host has been asked to let you in.
online-loading = Unpacking
online-loading-about = The host’s maps and cards are lent for this game only.
online-waiting = You are in
online-waiting-about = The host is choosing what to play.
online-guests = Online guests
online-guests-about = The invitation, who has come by it, and each one’s delay.
online-how = Send this to your friends. Whoever has it can come in.
online-copied = Copied. Paste it into any message.
online-copy = Copy the invitation
online-opening = Opening the door…
online-new-invitation = New invitation
online-stop = Stop hosting
online-leave = Leave the game
online-nobody = Nobody has come yet.
online-watcher = A spectator
online-knock = { $name } is knocking
online-knock-where = { $name } is knocking. Answer under Online guests.
online-admit = Let in
online-relayed = by relay
online-delay = { $milliseconds } ms
online-cut-off = cut off
online-lost = The connection to the host is lost. Trying again, while a bot holds your seat.
online-take-seat = Take a bot’s seat
online-next-game = No seat is free, so you watch this one.
online-no-invitation = That is no invitation. One begins with “circenses”.
online-bad-invitation = This invitation has been cut short or altered. Copy all of it again.
online-old-invitation = This invitation is no longer good. Ask the host for the new one.
online-no-network = The network cannot be used: { $cause }
online-bad-content = The host’s content cannot be read: { $cause }
online-unanswered = The host does not answer. Is the game still open?
online-host-version = The host has version { $theirs }, and you have { $own }. You both need the same.
online-guest-version = Somebody called with version { $theirs }, and you have { $own }. You both need the same.
online-removed = The host has shown you the door.
online-full = That game has no room for another machine.
online-closed = The host has closed the game. What you saw is among your replays.
online-too-much = The host’s packs come to more than the 64 MiB that can be sent.
online-nonsense = The host sent something that no game could have, so you have left.

## A phone's own screen

phone-join = Join the feast!
phone-enter = I’m in!
phone-leave = Change name
phone-previous = Previous
phone-next = Next
phone-lost = Looking for the game…
phone-wrong-code = This code is no longer in use. Scan the one on the big screen.
phone-removed = The host has shown you the door.
phone-moved = You are playing in another tab now.
phone-too-many = There are too many phones here already.
phone-look-up = Eyes on the big screen!
phone-next-game = You have a seat as soon as the lobby opens.
phone-full = All eight seats are taken.
phone-who = Who are you?
phone-claim = I am { $name }
phone-which-game = What shall we play?
phone-what-next = What next?
phone-ready = Ready!
phone-unready = Wait, not yet!
phone-waiting-for = Waiting for { $names }
phone-waiting-for-host = Waiting for the host
phone-stick = Put your thumb anywhere
phone-add-to-pot = Add to pot
phone-ask = Ask
phone-empty-handed = Empty-handed
phone-stunned = Seeing stars!
phone-ignored = Nobody noticed you
phone-your-pick = You pick the next event!
phone-plead = Plead with { $who } for one
phone-secret = Only you see this
phone-shared = Also on the big screen
phone-opening = Your opening hand
phone-base = Base
phone-slide = Slide up to play
phone-no-cards = Your hand is empty
phone-keyword = { $name }: { $text }
phone-rival = The other side
phone-choose-target = Choose a target
phone-choose-lane = Choose a lane
phone-lane = Lane { $number }
phone-facing = Facing { $card }
phone-facing-nobody = Facing nobody
phone-bet-on = Bet on { $name }
phone-bet = Laurels on { $name }: { $laurels }

## Profiles

profiles-heading = Hall of fame
profiles-none = The plinths are empty. Give your name in the lobby, and Rome will remember you.
profiles-fault = Profiles are not being saved, and their file has been left as it is. { $fault }
profile-games = Games
profile-wins = Wins
profile-crowns = Festivals
profile-dishes = Dishes
profile-forget = Forget
profile-forget-sure = Really forget?

## Kitchen

call-start = Cook!
call-end = Time’s up!
clock = TIME LEFT
clock-ending = LAST ORDERS
orders-more = +{ $count }
controls-move = Move
controls-grab = Take / put
controls-cook = Cook / throw
controls-item = Use item
controls-dash = Dash
controls-point = Ask for a dish
controls-pause = Recipes
controls-swap = Swap chefs
tips-none = Serve in turn for tips
tips-streak = Tips +{ $percent }%
offer-serve = Serve
offer-take-pot = Take it out
offer-put = Put down
offer-bin = Bin it
offer-take = Pick up
offer-swap = Swap
offer-tip-out = Hold to tip out
offer-throw = Throw
offer-light = Cook
offer-chop = Hold to chop
offer-pull = Pull
offer-reverse = Reverse
offer-use = Use
offer-season = Serve seasoned
offer-hot-pot = Make it hot pot
offer-hide = Hide it here
offer-open-gate = Open the gate
offer-drop = Drop
offer-jump = Jump
offer-cancel = Cancel
refusal-held = A rival’s stove
refusal-banned = Let it air a moment
refusal-not-ordered = Nobody ordered this
refusal-protected = A rival’s pot
refusal-restocking = Restocking…
pot-ready = Ready
pot-hurry = Hurry!
pot-burnt = Burnt

## Pause

pause-heading = Paused
pause-resume = Resume
pause-bot-plays = Let a bot take over
pause-book = Recipes and items
pause-restart = Start again
pause-vacancy = { $name } has no gamepad. Press a button on any free one to take this seat.
book-heading = Recipe book
book-items = Items
book-items-help = Tap the item button to use one, or hold it to aim and throw it. A Technician gets more out of most. What you hide underfoot is never shown, goes off once, and spares your own team.
book-page = Page { $page } of { $pages }
book-intermediate = A step towards a dish
book-help = Put the parts on a stove, light it, and take the pot out before it burns; a knife means a board instead. A part after an arrow is made first, from what comes before the arrow. Serve a dish to the emperor while its ticket hangs on the line.

## Results

results-winner = { $team } wins!
results-tie = A dead heat!
results-rematch = Rematch
results-served =
    { $count ->
        [0] No dishes served
        [one] One dish served
       *[other] { $count } dishes served
    }
results-chart = Points as the match went
results-no-awards = The emperor saw nothing worth a medal.
award-throw = The discus arm
award-throw-detail = { $who }: a throw of { $count } { $count ->
        [one] cell
       *[other] cells
    }, on target
award-burnt = Nero’s fiddle
award-burnt-detail =
    { $who }: { $count ->
        [one] one pot burnt
       *[other] { $count } pots burnt
    }
award-served = The emperor’s favourite
award-served-detail =
    { $who }: { $count ->
        [one] one dish served
       *[other] { $count } dishes served
    }
award-stolen = Light fingers
award-stolen-detail =
    { $who }: { $count ->
        [one] one pot taken from a rival
       *[other] { $count } pots taken from rivals
    }
award-trapped = Et tu?
award-trapped-detail =
    { $who }: { $count ->
        [one] one rival caught
       *[other] { $count } rivals caught
    }
award-dark = The poisoner
award-dark-detail =
    { $who }: { $count ->
        [one] one dark dish
       *[other] { $count } dark dishes
    }
award-lit = Keeper of the flame
award-lit-detail =
    { $who }: { $count ->
        [one] one pot lit
       *[other] { $count } pots lit
    }

## Items. $plain and $technician are the number that a Technician improves, and $percent what is added to a speed.

item-tiger_shoes = Tiger sandals
item-tiger_shoes-help = Run { $percent }% faster for as long as you carry them. The tiger was not asked.
item-speed_buff = Mercury’s tonic
item-speed_buff-help = One gulp, and you run { $percent }% faster for { $plain } seconds. Corners are your own affair.
item-strength_buff = Hercules’ tonic
item-strength_buff-help = Throw much further for { $plain } seconds. Not the hardest of his labours.
item-telescope = Eye of Argus
item-telescope-help = See further while you carry it. He has ninety-nine more.
item-condiment = Garum
item-condiment-help = Rome’s fish sauce: a dish served with it pays { $amount }% more. On a stove, it makes hot pot.
item-fertilizer = Gift of Ceres
item-fertilizer-help = A stall restocks { $amount } times as fast from now on. Do not ask what is in it.
item-breastplate = Lorica
item-breastplate-help = Carry it, and it takes one tax or one snare for you. No armour stops Greek fire.
item-space_gate = Gate of Janus
item-space_gate-help = Steer the marker and step out there, whatever is in between.
item-glue = Bacchus’ dregs
item-glue-help = A sticky puddle that slows everybody for { $amount } seconds. You too.
item-mine = Hidden tax
item-mine-help = Hide it underfoot. The rival who finds it owes Rome { $plain } points.
item-trap = Caesar’s snare
item-trap-help = Hide it underfoot. A rival comes, sees nothing, and is conquered for { $plain } seconds.
item-bomb = Greek fire
item-bomb-help = Hide it underfoot. A rival drops everything, and sees stars for { $plain } seconds.

## Talents

talent-none = No talent
talent-none-help = No talent: an honest cook, with nothing up the sleeve.
talent-runner = Runner
talent-runner-help = Runner: runs { $amount }% faster.
talent-strongman = Strongman
talent-strongman-help = Strongman: throws { $amount } cells further.
talent-lucky = Lucky
talent-lucky-help = Lucky: is handed an item every { $amount } seconds.
talent-cook = Cook
talent-cook-help = Cook: garum adds { $amount }% to a dish, and a hot pot may hold { $kinds } kinds.
talent-technician = Technician
talent-technician-help = Technician: most items are stronger, last longer or reach further.

## Teams

team-neptune = Neptune
team-vulcan = Vulcan
team-sol = Sol
team-minerva = Minerva

## Maps, by the names of their files

map-classic = Classic
map-classic-blurb = The contest itself: a vast market, every recipe, and ten minutes.
map-forum = The Forum
map-forum-blurb = Your stoves are close, and the stalls are not. Throw it home.
map-aqueduct = The Aqueduct
map-aqueduct-blurb = Fish come down the channel. Turn the sluice, and you get first pick.
map-baths = The Baths
map-baths-blurb = Half of each dish is across the pool. Throw it, or slide round.
map-island = The Island
map-island-blurb = The stalls are on two islets, and the tide takes each sandbar in turn.
map-banquet = The Banquet
map-banquet-blurb = One hands across the long tables, one cooks. Dare you wait for hot pot?
map-ostia = Ostia
map-ostia-blurb = The fish are on the pier. Somebody has to stand on the plate.
map-circus = The Circus
map-circus-blurb = The stoves are inside the track. Everything else is not.
map-catacombs = The Catacombs
map-catacombs-blurb = Passages take you to the other crypt, and your throws too.
map-pompeii = Pompeii
map-pompeii-blurb = Falling rocks, and less kitchen every minute.
map-capitol = The Capitol
map-capitol-blurb = The sacred geese take whatever you leave alone. Hit one to get it back.
map-galley = The Galley
map-galley-blurb = Rammed in two, lashed with planks, and awash on one side or the other.
map-emperors_feast = { game-feast }
map-forum_1 = Ab Ovo
map-forum_1-blurb = One takes the tomatoes, one the eggs. Throw them in a pot, and light it.
map-forum_2 = Over the Counter
map-forum_2-blurb = Stalls on one side, stoves on the other. Shout for it, and send it over.
map-forum_3 = The Chop Shop
map-forum_3-blurb = Only the shop has boards. Hand things in, and run the rest round the street.
map-forum_4 = Market Day
map-forum_4-blurb = Traders keep parking in front of your stoves. Whoever can reach them cooks.
map-aqueduct_1 = Catch of the Day
map-aqueduct_1-blurb = Tomatoes and fish float in. Grab them before they go down the drain.
map-aqueduct_2 = Sluice Talk
map-aqueduct_2-blurb = Ingredients float out, and dishes float home. Agree before you turn the sluice.
map-aqueduct_3 = Lazy Susanna
map-aqueduct_3-blurb = Drop it in the ring, and it rides round to whoever needs it next.
map-aqueduct_4 = A Minor Leak
map-aqueduct_4-blurb = The flood takes one path after another. Pick a bank, and start throwing.
map-baths_1 = Veni, Vidi, Slidi
map-baths_1-blurb = The wet lane is the quick way. Let go early, or the wall will stop you.
map-baths_2 = The Deep End
map-baths_2-blurb = The pool is too wide for your arm. Slide to the end of the jetty, then throw.
map-baths_3 = Cold, Warm, Hot
map-baths_3-blurb = Fetch in the cold room, chop in the warm, and pass it on to the hot.
map-baths_4 = Who Ran the Bath?
map-baths_4-blurb = The four pools fill in turn. Stock up and empty the pots before the water comes.
map-ostia_1 = Walk the Plank
map-ostia_1-blurb = The fish are on the boat, so pull the lever and cross before the gangplank rises.
map-ostia_2 = Step Up to the Plate
map-ostia_2-blurb = Chop from the plates, and stay on one until the cook is back from the emperor.
map-ostia_3 = All Hands on Deck
map-ostia_3-blurb = Nobody boards and nobody lands, so throw the shopping aboard and the dishes ashore.
map-ostia_4 = Neptune’s Tantrum
map-ostia_4-blurb = The tide and a storm change which quays join, so keep a hand near the levers.
map-catacombs_1 = A Grave Short Cut
map-catacombs_1-blurb = Skip the maze: walk into the passage, or throw through it onto a stove.
map-catacombs_2 = Tomb Service
map-catacombs_2-blurb = Nobody can reach the passages, so throw into one and shout where it comes out.
map-catacombs_3 = The Eternal Return
map-catacombs_3-blurb = Each crypt has one job, so follow the passages round: stalls, boards, stoves, emperor.
map-catacombs_4 = Bring the House Down
map-catacombs_4-blurb = When the roof falls, swap jobs and throw through the passages that it uncovers.
map-pompeii_1 = A Light Shower
map-pompeii_1-blurb = Rocks fall on the red bricks. Chop there and dodge, or go the long way round.
map-pompeii_2 = Too Hot to Handle
map-pompeii_2-blurb = Throw it over the lava to be chopped, then back to be cooked. Do not fall short.
map-pompeii_3 = Down the Hatch
map-pompeii_3-blurb = Everything goes through one hatch. Say what is coming, and do not queue.
map-pompeii_4 = Last Orders
map-pompeii_4-blurb = The lava takes a street at a time. Empty your pots, and follow the sea as it draws back.
map-circus_1 = Look Both Ways
map-circus_1-blurb = Wait for the chariot to pass, or throw the snacks over its head.
map-circus_2 = Meals on Wheels
map-circus_2-blurb = Cooks stay on the island. Runners shop along the track, and throw it all in.
map-circus_3 = Fowl Play
map-circus_3-blurb = The geese clear the counters and the stoves. Pass from hand to hand.
map-circus_4 = The Emperor’s Banquet
map-circus_4-blurb = Feast, flood, puddles, race! Clear the tables before the water comes.
map-camp = The Camp
map-camp-blurb = Pull a lever, cross the ditch, and shop under catapult fire.
map-market = The Market

## Foods, by their ids

food-dark_dish = Dark dish
food-burnt_dish = Burnt dish
food-hot_pot = Hot pot
food-wheat = Wheat
food-rice = Rice
food-tomato = Tomato
food-egg = Egg
food-beef = Beef
food-pork = Pork
food-potato = Potato
food-lettuce = Lettuce
food-milk = Milk
food-apple = Apple
food-banana = Banana
food-dark_plum = Dark plum
food-hawthorn = Hawthorn
food-strawberry = Strawberry
food-chicken = Chicken
food-wood_ear = Wood ear
food-enoki = Enoki
food-cabbage = Cabbage
food-fish = Fish
food-olives = Olives
food-cheese = Cheese
food-herbs = Herbs
food-honey = Honey
food-dates = Dates
food-flour = Flour
food-noodles = Noodles
food-bread = Bread
food-ketchup = Ketchup
food-cooked_rice = Cooked rice
food-cream = Cream
food-fillet = Fillet
food-mince = Mince
food-dough = Dough
food-tomato_and_egg = Tomato and egg
food-tomato_egg_noodles = Tomato-egg noodles
food-beef_noodles = Beef noodles
food-pork_on_rice = Pork on rice
food-braised_chicken_rice = Braised chicken rice
food-barbecue = Barbecue
food-fries = Fries
food-plum_juice = Plum juice
food-hamburger = Hamburger
food-strawberry_sundae = Strawberry sundae
food-popcorn_chicken = Popcorn chicken
food-wood_ear_and_egg = Wood ear and egg
food-cake = Cake
food-candied_haws = Candied haws
food-fruit_salad = Fruit salad
food-moretum = Moretum
food-epityrum = Olive relish
food-dulcia = Honeyed dates
food-isicia = Isicia
food-patina = Fish patina
food-libum = Honey cake
food-grilled_bream = Grilled bream

## Cards in words. A card, spell, alteration, tag or deck is translated by `card-ID`, `spell-ID`,
## `alteration-ID`, `tag-name` or `deck-ID`, and its description by the same with `-about`.

sentence = { $phrase }.
list-sentences = { $first } { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
amount-flat = { $number }
amount-percent = { $number }%
amount-per-x = { $amount }×X
turns =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
lasts-turns = Lasts { turns }.
lasts-for-good = Lasts for good.
more-or-less =
    { $way ->
        [less] less
       *[more] more
    }
for-side =
    { $side ->
        [own] you
        [rival] your rival
       *[both] both players
    }
base-of-side =
    { $side ->
        [own] your base
        [rival] your rival's base
       *[both] either base
    }
side-gets =
    { $side ->
        [own] you get
        [rival] your rival gets
       *[both] both players get
    }
change-base_damage_percent = { base-of-side } takes { $amount }% { more-or-less } of each hit
change-base_loss_per_fall = a fall costs { base-of-side } { $amount } { more-or-less }
change-motivation_per_turn = { side-gets } { $amount } { more-or-less } motivation a turn
change-move_cost = moving costs { for-side } { $amount } { more-or-less }
change-repeat_cost = each repeat costs { for-side } { $amount } { more-or-less }
change-draw_per_turn = { side-gets } { $amount } { $amount ->
        [one] card
       *[other] cards
    } { more-or-less } a turn
change-hand_limit = { side-gets } room for { $amount } { more-or-less } in hand
change-charisma_per_turn = { side-gets } { $amount } { more-or-less } charisma a turn
change-charisma_cap = { side-gets } room for { $amount } { more-or-less } charisma
kind-character = Character
kind-action = Action
kind-object = Object
kind-event = Event
kind-place = Place
kind-relic = Relic
rarity-common = Common
rarity-rare = Rare
rarity-epic = Epic
rarity-divine = Divine

## Rules. $whom is who is reached, and $number says whether that is `one` or `many`. It is `self` where
## that goes without saying, and `tagged` where $whom is what costs or earns something.

rule-if = { $phrase } { $condition }
rule-synergy = { $phrase } for each other { $tags }
some-alteration = the alteration named beside the rule
some-tag = character with the holder's tag
whom-allies = allies
whom-rivals = rivals
whom-facing-rival = the rival it faces
whom-everyone = all characters
whom-tagged = all { $tag }
whom-tagged-cards = { $tag } cards
whom-each-tagged = each { $tag }
whom-own-spells = its spells
whom-rival-player = your rival
whom-both-players = both players
share =
    { $odds ->
        [10] a tenth
        [20] a fifth
        [25] a quarter
        [33] a third
        [50] half
        [75] three quarters
       *[other] { $odds }%
    }
rule-damage-dealt =
    { $number ->
        [self] deals
        [one] { $whom } deals
       *[many] { $whom } deal
    } { $amount } { more-or-less } damage
rule-damage-taken =
    { $number ->
        [self] takes
        [one] { $whom } takes
       *[many] { $whom } take
    } { $amount } { more-or-less } damage
rule-dodge =
    { $number ->
        [self] dodges
        [one] { $whom } dodges
       *[many] { $whom } dodge
    } { share } of hits
rule-damage-to =
    { $holder ->
        [character] deals
       *[other] deal
    } { $amount } { more-or-less } to { $whom }
rule-health =
    { $way ->
        [less]
            { $number ->
                [self] loses
                [one] { $whom } loses
               *[many] { $whom } lose
            } { $amount } health a turn
       *[more]
            { $number ->
                [self] heals
                [one] { $whom } heals
               *[many] { $whom } heal
            } { $amount } a turn
    }
rule-max-health =
    { $number ->
        [self] has
        [one] { $whom } has
       *[many] { $whom } have
    } { $amount } { more-or-less } health
earns =
    { $number ->
        [self] you get
        [one] { $whom } gets
        [tagged] { $whom } brings
       *[many] { $whom } get
    }
rule-charisma =
    { $form ->
        [percent] { earns } { $amount } { more-or-less } charisma
       *[flat] { earns } { $amount } { more-or-less } charisma a turn
    }
rule-charisma-cost =
    { $number ->
        [self] summoning costs you { $amount } { more-or-less }
        [tagged] { $whom } cost { $amount } { more-or-less } charisma
       *[other] summoning costs { $whom } { $amount } { more-or-less }
    }
rule-charisma-cap = { earns } room for { $amount } { more-or-less } charisma
rule-motivation = { earns } { $amount } { more-or-less } motivation a turn
rule-motivation-cost =
    { $number ->
        [self] spells and cards cost you { $amount } { more-or-less }
        [tagged] { $whom } cost { $amount } { more-or-less } motivation
       *[other] spells and cards cost { $whom } { $amount } { more-or-less }
    }
rule-alteration =
    each turn, { $number ->
        [self] it gets
        [one] { $whom } gets
       *[many] { $whom } get
    } { $turns ->
        [0] { $alteration }
       *[other] { $alteration } for { turns }
    }
rule-disable-attack =
    { $number ->
        [self] cannot attack
       *[other] { $whom } cannot attack
    }
rule-idle = { rule-disable-attack } { share } of the time
if-chance = ({ $odds }% chance)
compared =
    { $comparison ->
        [notEqual] not { $value }
        [greater] over { $value }
        [less] under { $value }
        [greaterOrEqual] at least { $value }
        [lessOrEqual] at most { $value }
       *[equal] exactly { $value }
    }
if-healthPercentage =
    { $comparison ->
        [less] below { $value }% health
        [greater] above { $value }% health
       [lessOrEqual] at { $value }% health or less
        [greaterOrEqual] at { $value }% health or more
       *[other] if health is { compared }%
    }
if-charismeAmount = if you have { compared } charisma
if-motivationAmount = if you have { compared } motivation
if-hasTag =
    { $comparison ->
        [notEqual] unless { $value }
       *[equal] if { $value }
    }
if-hasAlteration =
    { $comparison ->
        [notEqual] without { $value }
       *[equal] with { $value }
    }
if-activeLieu =
    { $comparison ->
        [notEqual] except at { $value }
       *[equal] at { $value }
    }
lever-damage-dealt-meaning = changes all the damage that the targets deal
lever-damage-taken-meaning = changes all the damage that the targets take
lever-damage-to-meaning = changes the damage that the holder deals to the targets
lever-health-meaning = changes the targets' health as their turn starts; a percentage is of their maximum
lever-max-health-meaning = changes the targets' maximum health while it holds, and a bonus heals once
lever-charisma-meaning = changes the charisma gained: a percentage on every gain, a flat amount once a turn
lever-charisma-cost-meaning = changes what characters and objects cost in charisma
lever-charisma-cap-meaning = changes the most charisma that can be kept
lever-motivation-meaning = changes the motivation that a turn starts with
lever-motivation-cost-meaning = changes what spells and cards cost in motivation
lever-alteration-meaning = applies an alteration as the holder's turn starts; the value is its turns, or 0 for its own
lever-disable-attack-meaning = stops the targets from casting spells that damage a rival
target-self-meaning =
    { $about ->
        [players] the holder's player
       *[characters] the holder itself
    }
target-opponent-meaning =
    { $about ->
        [players] the rival player
       *[characters] the rival opposite the holder, or else the nearest
    }
target-tagged-meaning = every character with { $tag }, on both sides
target-all-meaning =
    { $about ->
        [players] both players
       *[characters] every character, on both sides
    }
target-ownTeam-meaning =
    { $about ->
        [players] the holder's player
       *[characters] every character on the holder's side
    }
target-opponentTeam-meaning =
    { $about ->
        [players] the rival player
       *[characters] every character on the rival's side
    }

## Spells. $whom is "none" where the targets go without saying. $reach is then `none` too, and otherwise
## `ahead`, `aside`, `self` or `other`.

aim-random =
    { $team ->
        [rivals] a random rival
        [allies] a random ally
       *[both] anyone at random
    }
aim-chosen =
    { $team ->
        [rivals] a target
        [allies] an ally
       *[both] anyone
    }
aim-weakest =
    { $team ->
        [rivals] the weakest rival
        [allies] the weakest ally
       *[both] the weakest of all
    }
aim-all =
    { $team ->
        [rivals] all rivals
        [allies] all allies
       *[both] everyone
    }
aim-ahead = the rival ahead
aim-aside = a target in another lane
aim-self = itself
aim-attacker = the attacker
aim-own-base = your base
aim-tagged = { $whom } with { $tag }
deed-times =
    { $times ->
        [1] { $phrase }
        [2] { $phrase } twice
       *[other] { $phrase } { $times } times
    }
deed-damage =
    { $reach ->
        [none] deal { $what } damage
        [ahead] deal { $what } straight ahead
        [aside] deal { $what } to another lane
       *[other] deal { $what } to { $whom }
    }
deed-damage-share =
    { $reach ->
        [none] deal { $what } of its full health
       *[other] hit { $whom } for { $what } of its full health
    }
deed-heal =
    { $reach ->
        [none] heal { $what }
       *[other] heal { $whom } by { $what }
    }
deed-draw-one = draw a card
deed-draw = draw { $what } cards
deed-gain-motivation = gain { $what } motivation
deed-gain-charisma = gain { $what } charisma
deed-drain-motivation = drain { $what } motivation
deed-drain-charisma = drain { $what } charisma
deed-add-tag =
    { $whom ->
        [none] add { $what }
       *[other] make { $whom } { $what }
    }
deed-apply =
    { $reach ->
        [none] add { $what }
        [self] gain { $what }
       *[other] put { $what } on { $whom }
    }
deed-double = double damage
deed-multiply = { $what } damage
deed-disarm =
    { $whom ->
        [none] disarm for { $what }
       *[other] disarm { $whom } for { $what }
    }
deed-change-place = go to another place
deed-go-to = go to { $what }
choice = { $phrase } ({ $odds }%)
range-from = Range { $nearest }+
range-up-to = Range up to { $furthest }
range-between = Range { $nearest } to { $furthest }
once-a-turn = Once a turn
when-summoned =
    { $holder ->
        [character] when summoned, { $phrase }
       *[other] when an ally is summoned, { $phrase }
    }
when-hit =
    { $holder ->
        [character] when hit, { $phrase }
       *[other] when an ally is hit, { $phrase }
    }
when-died =
    { $holder ->
        [character] when it falls, { $phrase }
       *[other] when an ally falls, { $phrase }
    }
when-base_hit = when your base is hit, { $phrase }
when-rival_died = when a rival falls, { $phrase }
when-first_turn = in your first turn, { $phrase }
when-turn_starts = each turn, { $phrase }
symptom-damage = Loses { $what } health a turn.
symptom-heal = Heals { $what } a turn.
symptom-deals = Deals { $what } { more-or-less } damage.
symptom-takes = Takes { $what } { more-or-less } damage.
symptom-motivates = Its side gets { $what } { more-or-less } motivation a turn.
symptom-shield = Soaks up { $what } damage.
symptom-miss = Misses { share } of its hits.
symptom-stun = Cannot cast or move, and then shrugs off stuns for a turn.
alteration-stacks = Stacks.
alteration-is-unique = Only one on a side.
keyword-ahead = Ahead
keyword-ahead-about = Reaches only the lane opposite, or a rival who stands alone.
keyword-aside = Another lane
keyword-aside-about = Cannot reach the lane opposite, unless that rival stands alone.
keyword-disarm = Disarm
keyword-disarm-about = Cannot cast a spell that deals damage.
keyword-drain = Drain
keyword-drain-about = Your rival loses it. Motivation is lost from their next turn.
keyword-x = X
keyword-x-about = The motivation that you choose to spend.
keyword-repeat = Cast again
keyword-repeat-about = Each time that a character repeats a spell in a turn, it costs { $cost } more.
keyword-plain-tags =
    { $count ->
        [one] Other cards look for this tag.
       *[other] Other cards look for these tags.
    }

## Decks and settings

flaw-gone = The card “{ $card }” no longer exists.
flaw-divine = { $card } is Divine, and Divine cards are off.
flaw-flagged = { $card } is unfinished, and unfinished cards are off.
flaw-relic = { $card } is a relic, which no deck can hold.
flaw-misplaced = { $card } is listed in the wrong part of the deck.
flaw-copies = Too many of { $card }: the most is { $most }.
flaw-size = It has { $found } { $found ->
        [one] card
       *[other] cards
    }, and needs { $wanted }.
flaw-no-character = It needs a character.
flaw-characters = It has { $found } characters, and the most is { $wanted }.
flaw-places = It has { $found } { $found ->
        [one] place
       *[other] places
    }, and needs { $wanted }.
switch-on = On
switch-off = Off
resolution-sequential = In turn
resolution-simultaneous = At once
setting-base_health = Base health
setting-max_characters = Lanes
setting-object_slots = Object slots
setting-motivation_per_turn = Motivation a turn
setting-base_damage_percent = % of damage a base takes
setting-base_loss_per_fall = Base health a fall costs
setting-move_cost = Cost of a move
setting-repeat_cost = Extra cost of a repeat
setting-resolution = Turns resolve
setting-peaceful_first_turn = No attacks in turn one
setting-turn_limit = Turns until a draw
setting-deck_size = Deck size
setting-max_copies = Copies of a card
setting-allow_divine = Divine cards
setting-allow_flagged = Unfinished cards
setting-places_per_player = Places in a deck
setting-shared_places = Shared places
setting-opening_hand = Opening hand
setting-second_player_cards = Cards for going second
setting-draw_per_turn = Cards a turn
setting-hand_limit = Hand limit
setting-starting_charisma = Starting charisma
setting-second_player_charisma = Charisma for going second
setting-charisma_per_turn = Charisma a turn
setting-charisma_cap = Charisma cap
setting-charisma_for_common = Reward for a Common
setting-charisma_for_rare = Reward for a Rare
setting-charisma_for_epic = Reward for an Epic
setting-charisma_for_divine = Reward for a Divine
setting-summon_cost_of_common = Cost of a Common
setting-summon_cost_of_rare = Cost of a Rare
setting-summon_cost_of_epic = Cost of an Epic
setting-summon_cost_of_divine = Cost of a Divine

## The duel's set-up and the deck builder

duel-rules-heading = Decks and rules
duel-start = Start
duel-not-ready = Not ready yet
duel-you = You
duel-menu = Menu
bot-idle = Idle bot
bot-random = Random bot
bot-easy = Easy bot
bot-normal = Normal bot
bot-hard = Hard bot
list-commas = { $first }, { $second }
list-dots = { $first } · { $second }
settings-page = Rules { $page } of { $pages }
settings-reset = Reset all
setting-conflict = “{ $setting }” cannot be more than “{ $bound }”.
deck-summary =
    { $count ->
        [0] { $cards } cards
       *[other] { $cards } cards. Brings { $places }.
    }
deck-legal = This deck is ready to play.
deck-illegal = This deck cannot be played.
deck-unreadable = A deck of yours cannot be read, and has been left as it is. { $fault }
deck-edit = Edit
deck-copy = Edit a copy
deck-new = New deck
deck-name-new = My deck { $number }
deck-name-copy = { $name } { $number }
filter-kind = Type: { $value }
filter-rarity = Rarity: { $value }
filter-tag = Tag: { $value }
filter-any = any
builder-page = Page { $page } of { $pages }
builder-no-match = No card passes these filters.
builder-empty = Choose cards on the left to add them. Choose one here to take it out.
builder-copies = { $copies } of { $most }
builder-cards = Cards { $found }/{ $wanted }
builder-characters = Characters { $found }/{ $wanted }
builder-places = Places { $found }/{ $wanted }
builder-saved = Every change is saved.
builder-error = Your deck's file could not be changed, and is as it was: { $error }
builder-naming = Type a name
builder-delete = Delete
builder-confirm-delete = Delete this deck for good?
builder-keep = Keep it
prompt-add = Add
prompt-remove = Take out
prompt-inspect = Inspect
prompt-done = Done

## The duel's table

lane-empty = Empty lane
slot-empty = Object slot
place-active = ACTIVE PLACE
panel-base = BASE
panel-motivation = Motivation
panel-charisma = Charisma
rival-cards = Hand { $hand } · Deck { $deck }
deck-left = in your deck
deck-empty = A draw costs your base { $cost }
base-of = { $name }'s base
base-of-you = Your base
turn-of = { $name }'s turn
turn-of-you = Your turn
turn-of-both = A new turn
turn-number = Turn { $turn }
turn-yours = Your move!
turn-plan = Make your plan!
turn-waiting = Both at once…
turn-end = End turn
turn-hurry = Hurry
turn-slow-down = Slow down
plans-revealed = Plans revealed!
chain-cut = Enough!
move-button = Change lanes ({ $cost })
x-is = X = { $x }
confirm-cast = Go!
confirm-sell = Sell
confirm-cancel = Cancel
opening-first = You go first
opening-second = You go second
opening-together = You both plan in secret
opening-advice =
    { $characters ->
        [one] This hand has one character.
       *[other] This hand has { $characters } characters.
    } Characters fight, and guard your base. You may swap the whole hand once.
opening-keep = Keep it
opening-redraw = Redraw
curtain-warning = The screen is all yours. Look away, { $rival }!
curtain-lift = Show my hand
pause-concede = Concede
pause-concede-sure = Really concede?
pause-concede-sure-as = Really concede, { $name }?
pause-concede-as = { $name } concedes
verdict-you-win = You win!
verdict-wins = { $name } wins!
verdict-draw = A draw!
verdict-base-fell = A base fell in turn { $turn }.
verdict-conceded = The duel was conceded in turn { $turn }.
verdict-both-fell = Both bases fell in turn { $turn }.
verdict-out-of-turns = Both bases still stood after turn { $turn }.
hint-lane = Choose a lane. The lane opposite is at range 1, and each lane aside adds 1.
hint-sell = Sell { $card }?
hint-unspent = You still have { $motivation } motivation, and it does not carry over.
threat-heading = Next turn it could
threat-blow = { $spell }: up to { $damage } to { $whom }.
threat-other = { $spell }: { $text }
threat-none = It can cast nothing.
threat-no-attack = No attack
preview-health = { $before } ⏵ { $after }
preview-range = { $before } ⏵ { $after } to { $highest }
preview-falls = { $before } ⏵ falls
preview-hit = Damage to { $whom }: { $sum }
preview-for = { $name }: { $what }
preview-plans-aside = both plans aside
preview-incomplete = and more than can be foreseen
refusal-impossible = That cannot be done now.
refusal-motivation = That takes { $needed } motivation, and you have { $have }.
refusal-charisma = That takes { $needed } charisma, and you have { $have }.
refusal-lanes_full = All your lanes are taken.
refusal-lane_taken = That lane is taken.
refusal-slots_full = Your object slots are full. Sell an object to make room.
refusal-stunned = A stunned character can neither cast nor move.
refusal-disarmed = This character cannot attack now.
refusal-first_turn = Nobody may attack in their first turn.
refusal-spent = That spell has been cast already this turn.
refusal-no_target = There is nobody for it to act on.
refusal-out_of_range = Out of range. Choose the character's portrait to change lanes.
refusal-base_guarded = A base cannot be attacked while any character guards it.
refusal-wrong_target = It cannot be aimed there.
refusal-no_other_place = It has no shared place to lead to.
refusal-turn_too_long = That is enough for one turn.
remark-added = +{ $what }
remark-missed = Missed!
remark-resisted = Shrugs it off
remark-disarmed = Disarmed
remark-overflowed = Hand full!
remark-blocked = { $amount } blocked
remark-charisma = { $change } charisma
remark-motivation = { $change } motivation
chronicle-heading = Chronicle
chronicle-plan = Your secret plan
chronicle-whole = Chronicle, newest first
log-redrew = A new opening hand
log-overflowed = Hand full: a card is lost
log-summoned = { $what }: summoned
log-played = { $what }: played
log-sold = { $what }: sold
log-expired = is over
log-cast = casts { $what }
log-triggered = is set off
log-moved = changes lanes
log-fell = falls
log-unhurt = { $whom } is unhurt
log-hurt =
    { $blocked ->
        [0] { $whom } −{ $lost }
       *[other] { $whom } −{ $lost }, { $blocked } blocked
    }
log-healed = { $whom } +{ $amount }
log-place = is the active place
log-chain-cut = An endless chain was cut

## Looking closely

sheet-page = More ({ $page } of { $pages })
card-class = { $rarity } { $kind }
card-spell = { $name } ({ $cost }): { $text }
card-spell-name = { $name } ({ $cost })
card-effect = What it does
spell-cost = { $cost } motivation
sum = { $steps } = { $total }
sum-term =
    { $odds ->
        [100] { $change } { $origin }
       *[other] { $change } { $origin } ({ $odds }% chance)
    }
sum-share = { $share }% on a base
sum-shielded = { $sum }, −{ $blocked } shield = { $left }
origin-income = A new turn
origin-owed = since last turn
origin-kill = for defeating { $card }
origin-sale = for selling { $card }
origin-empty-deck = Empty deck
origin-repeat = for repeating it
origin-fall = { $card } fell
inspect-summon-cost = Charisma to summon: { $sum }
inspect-play-cost = Motivation to play: { $sum }
inspect-sale = Charisma if sold: { $sum }
inspect-health = Health { $health } of { $most }
inspect-max-health = Maximum: { $sum }.
inspect-damage-taken = Damage taken: { $terms }.
inspect-bounty = Charisma for defeating it: { $sum }.
inspect-shrugs-off-stuns = It cannot be stunned until its next turn is over.
inspect-disarmed = It cannot attack now.
inspect-stacks = { $stacks } stacks
inspect-shield = { $shield } left
inspect-turns-left =
    { $turns ->
        [0] Ends with this turn
        [one] 1 more turn
       *[other] { $turns } more turns
    }
inspect-spell-cost = Cost now: { $sum }.
inspect-damage = Damage now: { $sum }.
inspect-other-place = Also shared: { $place }
inspect-base = Base: { $amount } of { $most }
inspect-base-share = At 0, the duel is lost. It can be attacked only while no character guards it. Percentage of a hit that it takes: { $sum }.
inspect-fall-loss = Health that it loses when one of its characters falls: { $sum }.
inspect-motivation = Motivation: { $amount } of { $most }
inspect-budget = It pays for spells, actions and events, and does not carry over. Next turn: { $sum }.
inspect-move-cost = Changing lanes: { $sum }.
inspect-repeat-cost = Extra for each repeat of a spell: { $sum }.
inspect-charisma = Charisma: { $amount }
inspect-income = It pays for characters and objects. Defeats and sales earn more. Each turn: { $sum }.
inspect-cap = The most that can be kept: { $sum }.
inspect-cards = { $hand } in hand, { $deck } in the deck
inspect-draws = Drawn each turn: { $sum }. Drawing from an empty deck costs the base 1, then 2, and so on.
inspect-hand-limit = Hand limit: { $sum }.

## The arena

arena-heading = Into the arena
arena-round = Round { $round }
arena-of = of { $rounds }
arena-survivors = Survivors
arena-victims = Victims
arena-bot = Bot
metres = { $length } m
mood-attacking = ATTACK MODE
mood-resting = RESTING
classic-name = Classic
classic-about = Pick a spot. The gladiator is hidden somewhere, and reaches { $reach } m. Catch him resting and you win. Catch him attacking, and another volunteer steps up. You have { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
classic-play = Play Classic
classic-help = Point with the mouse or the keys, or just type the two numbers.
classic-help-pad = Walk to a spot with the stick.
classic-stand = Stand here
classic-wait = Where is he?
classic-escaped = ESCAPED!
classic-died = BEHEADED!
classic-won = HE FALLS!
classic-out-of-reach = { $distance } away: out of his { $reach } reach
classic-in-reach = { $distance } away: inside his { $reach } reach
classic-next-round = Next round
classic-next-player = Next player
classic-results = Results
classic-felled = Felled him
classic-felled-in =
    { $rounds ->
        [0] no
       *[other] in round { $rounds }
    }
classic-verdict =
    { $wins ->
        [0] The gladiator still stands
       *[other]
            { $rounds ->
                [one] Felled in the first round!
               *[other] Felled in { $rounds } rounds!
            }
    }
spot-outside = { $found } is outside the arena, which runs from 0 to { $size }. Try again.
spot-not-a-number = “{ $text }” is not a number. Try again.
legend-escape = Out of reach
legend-escape-result = you live
legend-death = In reach, attacking
legend-death-result = you fall
legend-win = In reach, resting
legend-win-result = you win
spectacle-name = Spectacle
spectacle-about = Everybody runs at once. Dust gives away where he is, and growls and snores his mood. Pounce on him asleep, dance at the edge of his reach when he is not, and shove your friends into it.
spectacle-play = Play Spectacle
spectacle-ready = Find yourself!
spectacle-mood = His mood, mostly
spectacle-stakes = ×{ $times }
spectacle-favour = Favour
spectacle-kills = Kills
spectacle-deaths = Deaths
spectacle-shove = Shove
spectacle-attack = HE ATTACKS!
spectacle-asleep = HE IS ASLEEP…
spectacle-team-score = { $score }
spectacle-fallen =
    { $count ->
        [0] Nobody falls
        [one] One falls
       *[other] { $count } fall
    }
spectacle-felled = HE FALLS!
spectacle-slept = HE SLEEPS ON
spectacle-nobody-near = Nobody was near enough
tell-dust = Dust and pointing fingers
tell-dust-advice = show roughly where he is
tell-snore =
    { $noise ->
        [false] Mostly growls: he rests
       *[true] Mostly snores: he rests
    }
tell-snore-advice = Be the nearest: +{ $kill }
tell-growl =
    { $noise ->
        [false] Mostly snores: he attacks
       *[true] Mostly growls: he attacks
    }
tell-growl-advice = Just out of reach: up to +{ $daring }
tell-reach = In reach of an attack
tell-reach-advice = You fall: −{ $death }
tell-shove = Any button
tell-shove-advice = Dash, and shove a rival

## Spectacle's twists, by their ids

twist-twins = Castor and Pollux
twist-twins-about = Two gladiators, one mood. Either can be felled, and either can fell you.
twist-lion = Loose lion
twist-lion-about = It wants whoever is winning, and bites whoever is nearest. Each bite costs favour.
twist-fire = Rome is burning
twist-fire-about = The sand shrinks. End on the embers and you fall.
twist-liars = A bribed crowd
twist-liars-about = They point the wrong way, and he growls in his sleep. Only the dust is honest.
twist-oil = Olive oil
twist-oil-about = Slow to start and slower to stop. Brake early.
twist-largesse = Largesse
twist-largesse-about = Every coin is favour. The emperor is aiming them at the gladiator.
twist-prowler = The mole
twist-prowler-about = He is tunnelling. Go where the dust is heading, not where it is.
twist-rain = Jupiter’s rain
twist-rain-about = No dust today. He is where the pointing fingers cross.
twist-brawl = Brawl
twist-brawl-about = Shoves go twice as far, and come back at once. Pick a friend.
twist-colossus = The Colossus
twist-colossus-about = A longer reach, a worse fall and a far bigger prize.
twist-haste = The emperor is late
twist-haste-about = Half the time, and nearly twice the speed. Do not think.

## The Festival

festival-needs-teams = Two teams at least
festival-resume = Continue the Festival
festival-length = { $minutes } minutes
    { $events } events
festival-unreadable = A saved Festival cannot be read, and has been left as it is. { $fault }
festival-unsaved = The Festival could not be saved: { $error }
festival-saved = Saved. You can leave, and continue from the title.
festival-picked = { $team } was last, and picked this. { festival-saved }
festival-vacancy = { $name }: press a button on a free gamepad or keyboard half to take your seat.
festival-pick = Last place picks: { $who }
festival-pick-final = Last place picks the final: { $who }
festival-plead = Everybody else may plead for one: move to it, and confirm.
festival-event = Event { $number }: { $event }
festival-final = The final: { $event }
festival-on-map = { $map }. { $about }
festival-stake =
    { $kind ->
        [duel] Laurels for a win: { $laurels }
       *[other] Laurels for each team you beat: { $laurels }
    }
rules-kitchen = Read a ticket, put its parts on a stove and light it. Take the pot out in time, and carry the dish to the emperor. What you serve comes back as cards in your next duel.
rules-duel = Summon characters, cast their spells, and bring down the rival base before time is up. Everybody else bets with left and right, and throws things. The winners get helmets for the arena.
rules-arena = Dust shows where the gladiator hides. If he snores, be the nearest. If he growls, be just out of reach. Shove your rivals into it.
festival-begin = Begin!
festival-go-on = On with the Festival
festival-again = Another Festival
festival-house = The Emperor's bot
festival-helmets = Helmets for { $teams }!
festival-dish-cards =
    { $count ->
        [0] No dishes, no extra cards
        [one] One dish starts in hand
       *[other] { $count } dishes start in hand
    }
festival-crowned = Hail, { $teams }!
festival-clock = { $turn } s · { $duel } left
festival-last-turns = { $turn } s · Last turns!
stands-bets = Place your bets!
stands-no-bet = No bet yet
stands-call = Roses for your side, tomatoes for theirs
stands-cheer = Cheer
stands-heckle = Heckle

## A Festival's events, by their ids

event-service = Dinner is served
event-service-about = Every team for itself.
event-bedfellows = Strange bedfellows
event-bedfellows-about = Rivals share a colour and a score. Try to get on.
event-sandals = Winged sandals
event-sandals-about = Everybody is a Runner.
event-discus = Flying supper
event-discus-about = Everybody is a Strongman, so throw it.
event-saturnalia = Saturnalia
event-saturnalia-about = Everybody is Lucky, and is showered with items.
event-dole = The grain dole
event-dole-about = Last place earns { $percent }% more for every dish.
event-ladder = Old scores
event-ladder-about = Each team duels its neighbour in the standings.
event-challenge = Et tu?
event-challenge-about = One duel: last place against the leaders. The rest can only bet.
event-straw = Houses of straw
event-straw-about = Duels in which the bases are half as strong.
event-bribes = Full purses
event-bribes-about = Duels that open with a fat hand of cards.
event-games = The games
event-games-about = Spectacle, with any twist that the emperor fancies.
event-monsters = Monsters
event-monsters-about = A lion, a giant, a mole and the twins.
event-omens = Bad omens
event-omens-about = Fire, rain, oil, and no time to think.
event-riot = Riot
event-riot-about = Fists, lies, loose change and a lion.
event-champions = Champions
event-champions-about = Only each team’s best player counts. The rest are there to shove.
verdict-on-points = Time is up, and the stronger side wins.
verdict-tie-break = Time is up with the bases level, so the healthier characters win.
verdict-line-health = Characters’ health: { $health }
replay-tie-break = Level bases. Characters’ health: { $first } to { $second }
replay-conceded = Conceded

## Campaigns. In a story, the emperor and the donkey say a line each in turn.

results-together = Together, you scored { $points }
road-none = There is no campaign to play.
road-about = One team, and stars to win.
road-nameless = A nameless party
road-new-party = A new party
road-unsaved = Progress is not being saved: { $fault }
road-forget = Forget this party
road-forget-sure = Again, to forget it
road-forget-help = All the stars of { $party } would be lost.
road-party = Change the party
road-opens =
    { $count ->
        [one] One more opens { $name }
       *[other] { $count } more open { $name }
    }
road-unlocks =
    { $count ->
        [one] One more unlocks { $name }
       *[other] { $count } more unlock { $name }
    }
road-needs-stars =
    { $count ->
        [one] Win one more star to cook here
       *[other] Win { $count } more stars to cook here
    }
road-too-far = Win a star in one of the two kitchens before
road-best =
    { $people ->
        [one] With a teammate · best { $points }
       *[other] For { $people } · best { $points }
    }
road-for =
    { $people ->
        [one] With a bot teammate
       *[other] For { $people } chefs
    }
road-cook = Cook!
road-onwards = Onwards
road-the-end = The end of the road
road-verdict =
    { $stars ->
        [0] The emperor went hungry
        [1] The emperor has eaten
        [2] The emperor wants seconds
       *[other] The emperor weeps for joy
    }
road-retry = Try again
road-unlocked = { $name } joins the party!
road-idle = No stars for watching the bot cook.
road-new-best = A new best!
campaign-rome = { game-road }
campaign-rome-ending =
    Magnificent. I shall make you all senators.
    We would rather be paid.
    Then I shall make the donkey a senator.
    At last, some serious government.
stop-forum = The Forum
stop-forum-story =
    You there, with the cart. Can you cook?
    They deliver turnips, Caesar.
    My last cooks could not either. The lions found them bland.
    We can cook, Caesar.
stop-aqueduct = The Aqueduct
stop-aqueduct-story =
    I am going on tour, and so is my lunch. First, my aqueduct.
    There are tomatoes in the water supply.
    That is the delivery service. I invented it.
    And where does the city drink?
stop-baths = The Baths
stop-baths-story =
    All that water has made me want a bath. And a snack in it.
    The sign says no running.
    It says nothing about sliding.
    I have four legs, and I shall wait outside.
stop-ostia = Ostia
stop-ostia-story =
    I want fish so fresh that it is still at sea.
    Could the boat come closer?
    I have declared war on Neptune, so no.
    Who is winning?
stop-catacombs = The Catacombs
stop-catacombs-story =
    Neptune took it badly. We shall dine underground for a while.
    The other guests look thin.
    They are my ancestors. They ordered some time ago.
    Then we had better hurry.
stop-pompeii = Pompeii
stop-pompeii-story =
    Fresh air at last. And the villa was so cheap!
    The mountain is smoking.
    Free heating. This town will last for ever.
    In a way, Caesar.
stop-circus = The Circus
stop-circus-story =
    Home! I promised the people bread and circuses.
    And you have only the circus.
    So you will cook in the middle of it. Mind the chariots.
    All roads lead to this.

## The Emperor's Feast. $way is whether a decree's number takes away or adds.

feast-target = Target
feast-target-in = Target in { $time }
feast-daily = Today’s kitchen
feast-fresh = A new kitchen
feast-about = Each course asks for more. Miss one target, and the Feast is over.
feast-daily-about = The same kitchen and decrees for everybody, until midnight UTC.
feast-to-beat = To beat: { $run }
feast-served = The emperor wants more
feast-missed = The emperor leaves the table
feast-give-up = End the Feast
feast-course = Course { $numeral }
feast-run =
    { $courses ->
        [0] No course · { $points } points
        [one] One course · { $points } points
       *[other] { $courses } courses · { $points } points
    }
feast-building = Building a kitchen…
feast-unbuilt = No kitchen could be built in which bots finish the first course. A pack may ask too much in assets/feast.ron.
feast-again = Another Feast
feast-join = Anybody may join between courses.
feast-vote = Choose a decree
feast-vote-help = Everybody votes. The decree lasts for the rest of the Feast.
feast-over = The Feast is over
feast-seed = Seed { $seed }
feast-best = The best Feasts
feast-best-none = Finish one course, and your name goes here.
feast-best-today = Today’s best
decree-gift = The gift
decree-price = The price
effect-new-dish = A new dish: { $dish }
effect-add =
    { $piece ->
        [stove] Another stove
        [board] Another chopping board
        [stall] Another stall
        [serving_point] A second place to serve
        [bin] Another bin
        [counter] Another counter
        [pillars] Pillars in the way
        [passage] A secret passage
        [goose] A goose moves in
        [puddles] Puddles on the floor
       *[rockfall] Rocks fall from the roof
    }
effect-remove =
    { $piece ->
        [stove] One stove fewer
        [board] One chopping board fewer
        [stall] One stall fewer
        [serving_point] One place fewer to serve
        [bin] One bin fewer
        [counter] One counter fewer
        [pillars] Fewer pillars
        [passage] A passage caves in
        [goose] A goose moves out
        [puddles] The floor is mopped
       *[rockfall] The roof is mended
    }
effect-talent = Everybody’s talent: { $talent }
effect-seconds =
    { $way ->
        [less] Courses are { $count } s shorter
       *[more] Courses are { $count } s longer
    }
effect-burning =
    { $way ->
        [less] Pots burn { $count } s sooner
       *[more] Pots burn { $count } s later
    }
effect-lapse =
    { $way ->
        [less] A missed order costs { $count } less
       *[more] A missed order costs { $count } more
    }
effect-tips =
    { $way ->
        [less] Each order in a streak tips { $count }% less
       *[more] Each order in a streak tips { $count }% more
    }
effect-pay =
    { $way ->
        [less] Dishes pay { $count }% less
       *[more] Dishes pay { $count }% more
    }
effect-target =
    { $way ->
        [less] Targets are { $count }% lower
       *[more] Targets are { $count }% higher
    }
effect-restock =
    { $way ->
        [less] Stalls refill in { $count }% less time
       *[more] Stalls take { $count }% longer to refill
    }
effect-items =
    { $way ->
        [less] { $count }% less wait for items
       *[more] { $count }% more wait for items
    }
decree-hearths = Hearths and Honks
decree-vulcans_due = Vulcan’s Due
decree-bread_tax = The Bread Tax
decree-butchers = The Butchers’ Guild
decree-free_market = Free Market
decree-grain_fleet = The Grain Fleet
decree-two_emperors = Two Emperors
decree-triumvirate = Room at the Top
decree-sewers = The Great Sewer
decree-tunnel = Cheap Tunnelling
decree-new_fashion = The Latest Fashion
decree-spoils = Spoils of War
decree-ambassador = The Ambassador’s Visit
decree-gourmet = A Jaded Palate
decree-gold_plates = Golden Plates
decree-sacred_geese = The Geese Are Sacred
decree-danger_money = Danger Money
decree-fast_food = Fast Food
decree-leap_day = The Julian Calendar
decree-long_speech = A Very Long Speech
decree-mercury = Mercury’s Sandals
decree-hercules = Pillars of Hercules
decree-fortuna = Fortune’s Favour
decree-largesse = Largesse
decree-patrons = Standing Room Only
decree-vestals = The Vestals Keep Watch
decree-harvest = A Bumper Harvest
decree-clemency = Clemency
decree-saturnalia = Saturnalia
decree-diet = The Emperor’s Diet

## The Cursus Honorum. Its houses, offices, ranks, habits and rivals go by their ids.

game-cursus = Cursus Honorum
to-cursus = Back to the climb
cursus-pitch = Climb from quaestor to emperor, one duel at a time. Choose your house.
cursus-emperor = Emperor
cursus-rank = Born a { $rank }
cursus-rank-opened = A harder climb is open: { $rank }.
cursus-deck = Deck: { $cards }
cursus-your-deck = Your deck
cursus-pile =
    { $copies ->
        [one] { $card }
       *[other] { $card } × { $copies }
    }
cursus-choose-removal = Which card goes?
cursus-save-and-leave = Save and leave
cursus-give-up = Give up
cursus-give-up-sure = Really?
cursus-go-on = Go on
cursus-take-none = Take none
cursus-sold = Sold
cursus-again = Climb again
cursus-unsaved = Your run is not being saved: { $fault }
cursus-rules = Mind your base
cursus-rules-about =
    { $loss ->
        [0] Its health carries over from duel to duel, and at 0 the climb is over.
       *[other] Its health carries over from duel to duel, and at 0 the climb is over. A base loses { $loss } whenever one of its characters falls.
    }
cursus-rival-base = Base: { $base }
cursus-bends = Bends the rules
cursus-bends-about = { $setting }: { $value } instead of { $usual }, for you both.
cursus-won = Hail, Emperor!
cursus-won-about = { $duels ->
        [one] One duel
       *[other] { $duels } duels
    } won, and Rome is yours. Do have somebody taste that first.
cursus-lost = Exiled!
cursus-lost-about =
    { $rival } ends your career as { $office }{ $duels ->
        [0] , before it had begun.
        [one] , after one win.
       *[other] , after { $duels } wins.
    } They say that the Black Sea is lovely at this time of year.
stop_kind-duel = Duel
stop_kind-duel-about = Win for coins and a card.
stop_kind-champion = Champion
stop_kind-champion-about = Win for a relic, coins and a card.
stop_kind-boss = Boss
stop_kind-boss-about = Win to take the next office.
stop_kind-market = Market
stop_kind-market-about = Spend your coins on cards and relics, or be rid of a card.
stop_kind-baths = Baths
stop_kind-baths-about = Heal your base, toughen it, or be rid of a card.
stop_kind-shrine = Shrine
stop_kind-shrine-about = Give some of your base's health for a relic.
occasion-draft = Victory!
occasion-draft-about = Their followers are looking for work. Take one card into your deck.
occasion-spoils = The spoils
occasion-spoils-about = Take one relic. It is with you in every duel from now on.
occasion-market = The market
occasion-market-about = Everything is genuine, and some of it is paid for. Buy all that you can afford.
occasion-baths = The baths
occasion-baths-about = There is time for one thing before the water goes cold.
occasion-shrine = A shrine
occasion-shrine-about = The god will part with one relic, for a piece of your base.
gift-healing = A long soak
gift-healing-about = Heal your base by { $amount }.
gift-vigour = A workout
gift-vigour-about = Your base gains { $amount } health, and keeps the room for it.
gift-removal = A clear-out
gift-removal-about = Take a card out of your deck for good.
house-soldiers = The Soldiers
house-soldiers-about = Stand side by side, keep your shields up, and hit whatever is in front.
house-schemers = The Schemers
house-schemers-about = Poison them, pick off the weakest, and be somewhere else at the time.
house-tamers = The Tamers
house-tamers-about = Keep large, hungry friends, who fight best when they are cornered.
office-quaestor = Quaestor
office-praetor = Praetor
office-consul = Consul
rank-patrician = Patrician
rank-patrician-about = Every door is open. Win to try a humbler birth.
rank-knight = Knight
rank-knight-about = Rivals hit harder.
rank-plebeian = Plebeian
rank-plebeian-about = Rivals hit harder and last longer, and your base is smaller.
rank-freedman = Freedman
rank-freedman-about = As for a plebeian, and every rival thinks ahead.
habit-steady = Steady
habit-steady-about = Makes the sensible move.
habit-reckless = Reckless
habit-reckless-about = Would rather hit than heal.
habit-cautious = Cautious
habit-cautious-about = Heals and shields first.
habit-miserly = Miserly
habit-miserly-about = Hoards charisma, and parts with it only for fighters.
habit-erratic = Erratic
habit-erratic-about = Might do anything at all.
habit-one_trick = One trick
habit-one_trick-about = Summons, and repeats the hardest hit.
rival-fishwife = Fulvia the Fishwife
rival-fishwife-about = “Fresh this morning! Well, a morning.”
rival-drill_sergeant = Sergeant Rufus
rival-drill_sergeant-about = “Again! Again! Again!”
rival-cat_lady = Aunt Felicia
rival-cat_lady-about = “They decide. I only carry the cards.”
rival-sticky_felix = Sticky Felix
rival-sticky_felix-about = “Is this your purse? Not any more.”
rival-retired_gladiator = Old Flamma
rival-retired_gladiator-about = “I have retired four times. It never takes.”
rival-landlord = The Landlord
rival-landlord-about = “The fire is included in the rent.”
rival-crassus = Crassus the Rich
rival-crassus-about = “Everybody has a price. I have all of them.”
rival-druid = The Druid
rival-druid-about = “The oak says that you will lose.”
rival-pirate_captain = Captain Teuta
rival-pirate_captain-about = “Your ransom is insultingly low.”
rival-beast_trader = The Beast Trader
rival-beast_trader-about = “All tame. Count your fingers later.”
rival-tax_farmer = The Tax Farmer
rival-tax_farmer-about = “It has been a wonderful year for arrears.”
rival-warrior_queen = Boudica
rival-warrior_queen-about = “What a lovely town. Is it flammable?”
rival-hannibals_nephew = Hannibal's Nephew
rival-hannibals_nephew-about = “Uncle said that this was the short cut.”
rival-spartacus = Spartacus
rival-spartacus-about = “I have brought a few friends. All of them are me.”
rival-brutus = Brutus
rival-brutus-about = “A plan? Me? Do turn round for a moment.”
rival-prefect = The Prefect
rival-prefect-about = “We guard emperors. Some for months.”
rival-mother_in_law = Your Mother-in-Law
rival-mother_in_law-about = “Only a consul? Have a mushroom.”
rival-court_poet = The Court Poet
rival-court_poet-about = “I have already written your elegy. It is long.”
rival-chief_augur = The Chief Augur
rival-chief_augur-about = “The chicken is not optimistic.”
rival-arena_champion = The People's Darling
rival-arena_champion-about = “Not the face, please. It is insured.”
rival-empress = The Empress
rival-empress-about = “I have outlived three of you.”
rival-nero = Nero
rival-nero-about = “Lock the doors. I am going to sing.”

## Replays

replays-heading = Replays
replays-about = The last { $count } matches are saved by themselves. Keep one, and it stays for good.
replays-people = Played by { $names }
replays-none = No replays yet. Play something, and it will be here.
replays-saving = Saving the last match…
replays-watch = Watch
replays-keep = Keep
replays-kept = Kept
replays-refused = That did not work. { $error }
replays-unsaved = The last replay could not be saved: { $error }
packs-heading = More to play
packs-help = A pack brings dishes, kitchens and cards that somebody has made. Install its zip file, or drop that on this window. To make your own, go to the Workshop.
packs-none = No packs yet.
packs-order = Where two disagree, the lower one wins.
packs-install = Install a pack…
packs-choose = A pack to install
packs-installed = { $what } is installed.
packs-kept = Its folder is now { $what }
packs-refused = That did not work. { $what }
packs-on = On
packs-off = Off
packs-version = Version { $what }
packs-author = by { $what }
packs-remove = Remove
packs-sure = Really?
packs-left-out = Left out: it has a fault
packs-chosen = From the command line
packs-is-off = It is off, so it changes nothing.
packs-no-overlap = It gets on with everything else.
packs-own-edits = Your own edit
packs-overlap = { $winner } wins over { $losers } in { $place }
packs-more-overlaps = And { $count } more, which the Workshop’s Pack tab lists.
replay-kitchen = Kitchen: { $map }
replay-duel = Card duel
replay-classic = Arena: Classic
replay-spectacle = Arena: Spectacle
replay-unfinished = unfinished
replay-turns =
    { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
replay-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
age-minutes =
    { $count ->
        [0] Just now
        [one] A minute ago
       *[other] { $count } minutes ago
    }
age-hours =
    { $count ->
        [one] An hour ago
       *[other] { $count } hours ago
    }
age-days =
    { $count ->
        [one] A day ago
       *[other] { $count } days ago
    }
viewer-back-by = −{ $seconds }
viewer-on-by = +{ $seconds }
viewer-speed = ×{ $times }
viewer-time = { $now } of { $length }
viewer-whole-map = Whole map
viewer-everything = Everything
viewer-their-sight = Their sight
viewer-other-side = Other side

## The Workshop

tab-tuning = Tuning
tab-tuning-help = Move a slider, and the match follows at once. Nothing is written until you save.
tab-maps = Maps
tab-maps-help = The left button paints, and the right one clears. Ctrl+Z undoes, and F5 plays the map.
tab-recipes = Recipes
tab-recipes-help = Click a food to change it, or make a new one. F5 has bots cook the chosen dish.
tab-cards = Cards
tab-cards-help = Point at a field's name to learn what it does. F5 tries the card in a duel.
tab-balance = Balance
tab-balance-help = Bots play the same seeds twice: before and after your changes, or with and without a card.
tab-pack = Pack
tab-pack-help = All that you have changed. F5 writes it as a pack, to give to a friend.
layer-editing = Editing
layer-own = Your own folder
layer-new = + Pack
layer-own-help = Your edits lie over every pack.
layer-pack-help = Every tab now edits this pack. Later packs and your own folder are set aside until you leave.
layer-export = Export as a pack…
layer-export-heading = Where to write the pack
layer-unnamed = The pack will be named after its file.
layer-describe = Give it a name and an author
layer-usual-name = My pack
layer-notes = Where the layers meet
layer-empty = Nothing is changed yet
layer-empty-help = Make a dish, a map or a card, or move a slider. Each change is listed here, and can be put back.
layer-changes = Changes: { $count }
layer-added = New
layer-changed = Changed
layer-removed = Removed
form-more-pack = + More about the pack
workshop-leave = Leave
workshop-save =
    { $count ->
        [0] Saved
        [1] Save
       *[other] Save { $count } files
    }
workshop-undo = Undo
workshop-redo = Redo
workshop-cancel = Cancel
workshop-copy = Copy
workshop-rename = Change the id
workshop-delete = Delete
workshop-reset = Reset
workshop-reset-help = You changed this. Click to put it back.
workshop-remove = Take this out
workshop-search = Search
workshop-try-key = F5
workshop-new = + { $what }
workshop-user = { $name } ({ $sort })
workshop-unsaved = Not saved yet: { $files }
workshop-saved = Saved in { $folder }
workshop-exported = Written to { $file }
workshop-failed = { $file } is as it was: { $cause }
workshop-unprotected = No copy of your edits can be kept, so save often: { $cause }
number-range = Type a number from { $least } to { $most }.
number-whole = Type a whole number.
number-no-percent = Type the number without a % sign.
recovery-heading = Your edits are still here
recovery-help = The game ended while the Workshop had unsaved edits to these files. The files themselves are as they were.
recovery-restore = Restore them
recovery-later = Not now
recovery-discard = Throw them away
recovery-unreadable = Unsaved Workshop edits cannot be read, and are left alone: { $fault }
workshop-faults =
    { $count ->
        [1] { $fault }
       *[other] { $count } faults. The first: { $fault }
    }

ask-unsaved = Save before you go?
ask-unsaved-help = You have changed { $subject }.
ask-unsaved-save = Save and leave
ask-unsaved-discard = Leave without saving
ask-faulty = Save with faults?
ask-faulty-help =
    The game cannot use a file that has a fault, and will show a banner until it is mended.
    { $subject }
ask-faulty-save = Save anyway
ask-changed = This file has changed on disk
ask-changed-help = Something else has saved { $subject } since you began to edit it. Which version should the game use? The other is kept beside it, in a file that ends in .bak.
ask-changed-save = Mine
ask-changed-discard = The one on disk

sort-card = Card
sort-spell = Spell
sort-alteration = Alteration
sort-tag = Tag
sort-deck = Deck
sort-ingredient = Ingredient
sort-intermediate = Intermediate
sort-dish = Dish
sort-map = Map
sorts-card = Cards
sorts-spell = Spells
sorts-alteration = Alterations
sorts-tag = Tags
sorts-deck = Decks
naming-new = New: { $what }
naming-new-do = Create
naming-copy = A copy of { $what }
naming-copy-do = Make the copy
naming-rename = Another id for { $what }
naming-rename-do = Change it
naming-hint = Its name
naming-needed = A name needs a letter or a digit.
naming-id = Files will call it { $id }.
naming-taken = There is already one called { $id }.
naming-users =
    { $count ->
        [1] This uses it, and will follow:
       *[other] These { $count } use it, and will follow:
    }
deleting = Delete { $what }?
deleting-unused = Nothing uses it.
deleting-users =
    { $count ->
        [1] This uses it, and will lose the line or rule that does:
       *[other] These { $count } use it, and will lose the lines or rules that do:
    }
deleting-own-decks = A player's own deck that has it is left alone, and will ask for another card.
deleting-do = Delete it
picture-heading = A picture from a file
picture-help = PNG, JPEG or SVG. You can drop one on the window too.
picture-choose = Choose a picture…
looks-heading = Names and picture
language-en = English
language-fr = French
language-pt = Portuguese
language-zh = Chinese
picture-from-game = From the game…

sheet-kitchen = Kitchen
sheet-map = This map
sheet-map-help = What a map sets for itself wins over the kitchen's numbers. A change starts the match again.
sheet-map-none = The test kitchen has no file. Choose a map above.
sheet-items = Items
sheet-talents = Talents
sheet-hot-pot = Hot pot
sheet-bots = Bots
sheet-arena = Arena
sheet-duel = Duel
sheet-festival = Festival
rehearsal-test-kitchen = Test kitchen
rehearsal-restart = Restart
rehearsal-speed =
    { $speed ->
        [0] Paused
       *[other] × { $speed }
    }
dial-was = was { $number }
dial-overridden = No effect here: { $map } has its own, { $number }.
dial-overridden-by = Maps with their own: { $maps }
unit-seconds = s
unit-cells = cells
unit-cells_a_second = cells/s
unit-metres = m
unit-metres_a_second = m/s
unit-times = ×

maps-new = + Map
maps-play = Play it
maps-paint = Paint
maps-fill = Fill
maps-mirrored = Mirror for four teams
maps-mirror = Copy the top left to all quarters
maps-size = Size
maps-zoom = Zoom
maps-new-stall = + Stall
maps-new-phased = + Changing cell
maps-scenery = Scenery
maps-scenery-help = Click to put it out. Right-click takes a piece away.
maps-walks = Seconds to the nearest stall, stove and serving point:
maps-set-stars = Set stars by simulation
maps-setting-stars = The bots are cooking…
maps-no-stars = No stars were set. Team 1 needs room for eight, and bots must be able to score here.
maps-stars = { $chefs } chefs: { $one }, { $two }, { $three }
overlay-reach = Reach
overlay-starts = From starts
overlay-pointer = From pointer
brush-start = A start for { $team }
brush-stall =
    { $count ->
        [0] Stall: all that the menu needs
       *[other] Stall: { $foods }
    }

recipes-graph = The chains
recipes-kitchen = The kitchen
recipes-cook = Watch bots cook it
recipes-cook-help = In a test kitchen that orders nothing else.
recipes-order = Order it in the running match
recipes-add-to-menu = Put it on a menu…
recipes-order-help = It competes with the orders that are open.
recipes-order-unsupplied = The stalls of the running match lack something that it needs.
recipes-menus =
    { $count ->
        [0] It is on no menu yet.
       *[other] It is on the menu of: { $maps }.
    }

cards-found = { $count } found
cards-choose = Choose something from the list.
cards-try = Try it in a duel
cards-stale = Its file has a fault, so this is how it last was.
cards-users =
    { $count ->
        [0] Nothing uses it.
       *[other] Used by:
    }
cards-deck-legal = It is legal as it is.
cards-deck-fitted = It will be fitted to the settings.
cards-deck-filler = + { $count } × { $card }
any-kind = Any type
any-rarity = Any rarity
any-tag = Any tag
form-add = + Add
form-write-spell = + Its own spell
form-share-spell = + A shared spell
form-more-card = + More about the card
form-more-properties = + More
form-more-spell = + More about the spell
form-more-trigger = + More about the trigger
form-more-effect = + More
form-more-rule = + More
form-more-change = + More
form-more-alteration = + More about the alteration
form-more-tag = + More about the tag
form-more-deck = + More about the deck
form-more-map = + More about the map
form-more-dish = + More
form-more-intermediate = + More
form-more-hot_pot = + More
rule-explained = It { $lever }. Targets: { $targets }.
rule-menus = Build it from menus
rule-effect = Change
rule-target = For
rule-value = By
rule-for-each = for each other
rule-condition = Only if

word-damageModifier = damage
word-healthModifier = health
word-charismeGeneration = charisma
word-motivationModifier = motivation
word-applyAlteration = alteration
word-attackModifier = attack
word-defenseModifier = defence
word-disableAttack = no attacks
word-plain = as usual
word-dealt = dealt
word-taken = taken
word-max = maximum
word-cost = costs
word-cap = cap
word-self = itself
word-opponent = its opponent
word-tagged = those tagged
word-all = everybody
word-ownTeam = its team
word-opponentTeam = the other team
word-healthPercentage = health, in %
word-charismeAmount = charisma
word-motivationAmount = motivation
word-hasTag = a tag
word-hasAlteration = an alteration
word-activeLieu = the place
word-chance = a roll of 1 to 100
word-equal = is
word-notEqual = is not
word-greater = is over
word-less = is under
word-greaterOrEqual = is at least
word-lessOrEqual = is at most
variant-OwnBase = Own base
variant-MultiplyDamage = Multiply damage
variant-AddTag = Add a tag
variant-DisableAttack = Stop attacks
variant-ChangePlace = Change the place
variant-GoTo = Go to
variant-OneOf = One of
variant-DamageOverTime = Damage each turn
variant-HealOverTime = Healing each turn
variant-DamageDealt = Damage dealt
variant-DamageTaken = Damage taken
variant-ServingPoint = Serving point
variant-Wet = Wet floor
variant-Track = Chariot track
variant-Rockfall = Falling rocks
variant-Nest = Goose's nest
variant-Phased = Changes with the phases

balance-heading = Is it fair?
balance-introduction = Change a number, a map or a card, then run a study here. Bots play many matches on the same seeds, with and without your changes, and these plots show who wins.
balance-bots = Players
balance-matches = Matches
balance-seed = First seed
balance-duel-help = Half the duels pair ready-made decks. The rest deal decks at random, new and unfinished cards included.
balance-kitchen-help = Four teams, each with another talent, for the map's own time.
balance-compares = Each seed will be played twice: before your changes, and after.
balance-alone = There is nothing earlier to compare this with, so each seed will be played once.
balance-rebase = Compare with this from now on
balance-run = Run the study
balance-cancel = Stop here
balance-progress = { $played } of { $matches }
balance-faults = A file that has a fault is played as it last was.
balance-played = { $played } { $played ->
        [one] match
       *[other] matches
    }, from seed { $seed }.
balance-compared = { $played } { $played ->
        [one] match
       *[other] matches
    } before (violet) and after (orange), from seed { $seed }.
balance-reading = The dashed line is an even share. A whisker is a 95% interval: where two overlap widely, the difference may be luck.
balance-export = Export as CSV
balance-card = One card
balance-every-deck = Each in turn
balance-card-help = Each seed is played with the card and without it, against each ready-made deck in turn. Divine and unfinished cards can be tested too.
balance-card-reading = The purple line is no change, and a fair card stays in the green. A whisker is a 95% interval: if it crosses the line, the change may be luck.
balance-paired = { $played } { $played ->
        [one] pair
       *[other] pairs
    } of duels, from seed { $seed }.
balance-dealt = { $copies } { $copies ->
        [one] copy
       *[other] copies
    }, legal or not, took the place of cards of the same sort. The card was played in { $felt }% of { $pairs } { $pairs ->
        [one] duel
       *[other] duels
    }.
balance-staged = The place was active throughout, and is compared with having none. It changed { $felt }% of { $pairs } { $pairs ->
        [one] duel
       *[other] duels
    }.
balance-unsure = Too soon to tell
balance-unsure-why = Luck could still explain these results. Play more duels.
balance-idle = Does nothing
balance-idle-why = { $kind ->
        [place] Duels end just as they do with no place at all.
       *[card] The bots all but never play it.
    }
balance-weak = Weak
balance-weak-why = Wins fall from { $without }% to { $with }% with it.
balance-fair = Fair
balance-fair-why = Wins go from { $without }% to { $with }% with it, and duels from { $turns_without } turns to { $turns_with }. Both are in the usual range.
balance-strong = Strong
balance-strong-why = Wins rise from { $without }% to { $with }% with it.
balance-warping = Warps the duel
balance-warping-why = With it a duel lasts { $turns_with } turns, and not { $turns_without }.
balance-lopsided = Takes sides
balance-lopsided-why = It is even on the whole, but some decks win far more or far less there.
plot-deck = Wins by deck
plot-card = Wins of decks that hold a card
plot-talent = Wins by talent
plot-seat = Wins by seat
plot-points = A team's points
plot-waits = Seconds from order to serving
plot-base = Health left to the winner
plot-turns = Turns in a duel
plot-heat = Where the chefs are
plot-heat-help = Orange is busy, and purple busiest.
plot-before = Before
plot-after = After
plot-now = Now
plot-mean = { $side }: mean { $mean }
plot-share = { $name }, { $side }: { $mean }% ({ $low } to { $high }) of { $count }
plot-bin = { $side }, { $from } to { $to }: { $count }
plot-change = What the card changes
plot-change-wins = Wins: { $without }% without, { $with }% with
plot-change-margin = Lead in base health: { $without } without, { $with } with
plot-change-turns = Turns: { $without } without, { $with } with
plot-change-deck = Wins, by deck that takes it
plot-change-rival = Wins, by rival
plot-signed = { $sign }{ $size }
plot-change-figures = { $change } ± { $reach }
plot-change-few = too few duels
seat-first = Goes first
seat-second = Goes second
seat-team_1 = { team-neptune }
seat-team_2 = { team-vulcan }
seat-team_3 = { team-sol }
seat-team_4 = { team-minerva }

## A field is shown under its own name, unless `label-NAME` gives another.

label-properties = Properties
label-event_duration = Lasts
label-passive_effect = Rules
label-is_value_percentage = In percent
label-motivation_cost = Motivation
label-summon_cost = Charisma
label-range_min = Least range
label-range_max = Most range
label-per_x = For each X
label-on = When
label-from = Made from
label-cook_seconds = Cooks for (s)
label-order_seconds = Order lasts (s)
label-work_in_progress = Unfinished
label-needs_rework = To rework
label-notes = Notes
label-unique_effect = Unique
label-orders_from = Ordered from

## What each field of a file means. `docs/fields.md` is written from these.

field-format = The version of the file's format, which is 1.
field-default_map = The id of the map that the lobby opens on.
field-kitchen-chefs = How chefs move and see.
field-chefs-speed = How fast a chef walks.
field-gap_ease = A chef this far off centre still slips into a gap of one cell.
field-swap_seconds = Two chefs swap places after one has pushed for this long.
field-sight = How many cells a chef sees each way, on a map with sight limits.
field-throws = How things fly.
field-throws-speed = How fast a thrown thing flies.
field-range = The longest throw.
field-catch_reach = A teammate this near the middle of the landing cell catches it.
field-kitchen-stoves = What happens to a pot.
field-dark_dish_seconds = How long a mix that matches no recipe cooks.
field-protection = Until this multiple of its cook time, only the team that lit a pot may empty it.
field-burning = Past this multiple of its cook time, a pot is burnt.
field-raw_food_seconds = An ingredient on the floor vanishes after this long.
field-pace = A map may set any of these for itself.
field-match_seconds = How long a match lasts.
field-order_every_seconds = The time between two orders.
field-opening_orders = How many orders are open at the start.
field-restock_seconds = How long a stall takes to make its next ingredient.
field-item_every_seconds = The time between two items turning up.
field-house_rules = They hold on party maps, and wherever the lobby turns them on. 0 turns one off.
field-protection_seconds = A pot is protected for at least this long past its cook time.
field-burning_seconds = A pot does not burn until at least this long past its cook time.
field-stove_hold_seconds = The first team to load a stove has it for this long after each ingredient that fits.
field-dark_dish_ban_seconds = A team cannot light a stove for this long after making a dark dish on it.
field-stun_immunity_seconds = After a stun, a chef is safe from another for this long.
field-fewest_orders = While fewer orders than this are open, the next comes at once.
field-most_orders = No order comes while this many are open.
field-most_hot_pot_orders = No order for hot pot comes while this many of them are open.
field-orders_per_chef = The fewest orders rise to this many for each chef, and the most by as much. A map that sets either of those has none of this, unless it sets this too.
field-dash_cooldown_seconds = Chefs can dash, this long after their last dash.
field-mechanics = They matter only on a map that has such things, which may set any of them for itself.
field-warning_seconds = A hazard is shown and sounded this long ahead.
field-stroke_seconds = A chef at a board makes one stroke in this time, which counts for as long towards the recipe.
field-channel_speed = How fast a channel carries things.
field-slide_seconds = How long a chef on a wet floor takes to stop, or to get going.
field-spectacle-slide_seconds = How long it takes to get going, or to stop.
field-coins = How many coins the emperor throws.
field-coin_favour = The favour for picking up a coin.
field-coin_error = How far from the gladiator a coin can land, along each side.
field-plain_rounds = How many rounds are played before the twists begin.
field-announce_seconds = How long a twist is announced before its round.
field-twists = Each twist changes any of Spectacle's numbers for one round.
field-gangplank_down_seconds = A gangplank that comes down by itself stays down for this long.
field-gangplank_up_seconds = A gangplank with no lever or plate is up for this long. Odd and even numbers take turns.
field-lever_seconds = A lever lowers its gangplanks for this long.
field-plate_seconds = Gangplanks stay down for this long after their plate is left.
field-gangplank_longest_up_seconds = A gangplank with a lever or a plate comes down by itself after this long.
field-stun_seconds = How long a chef is stunned by a chariot, a rock or a fall.
field-scatter = How many steps away what a struck chef held may land.
field-hit_reach = A chariot, a rock or a goose meets whatever comes this close to its middle.
field-chariot_speed = How fast a chariot drives.
field-chariot_rest_seconds = How long a chariot waits between runs.
field-rock_every_seconds = The time between two rocks, which fall near a chef if they can.
field-goose_walk_speed = How fast a goose walks towards food.
field-goose_run_speed = How fast a goose runs home.
field-goose_range = How many cells from its nest a goose looks for food.
field-goose_patience_seconds = Food must have lain this long, with no chef beside it, to tempt a goose.
field-goose_meal_seconds = How long a goose takes to eat at its nest. Until then, the food can be won back.
field-goose_rest_seconds = How long a goose rests after a meal or a fright.
field-dash_speed = How fast a chef dashes, and is bumped.
field-dash_seconds = How long a dash lasts.
field-bump_seconds = How long a chef who is bumped is carried along.
field-tip_percent = With `tips`, a dish pays this much more for each order in a row that was served in its turn.
field-longest_streak = A streak counts up to this many orders.
field-lapse_points = With `tips`, what an order that lapses costs. It ends the streak too.
field-controls = How buttons and sticks are read. Bots do not use these.
field-tap_seconds = A shorter press of Throw picks its own target, and a longer one aims.
field-aim_speed = How fast the arc grows while aiming.
field-tip_out_seconds = How long Grab is held to tip out an unfinished pot.
field-dead_zone = A stick nearer its centre than this, out of 1, is at rest.

field-weights = How often each item turns up, compared with the others.
field-powers = What items do for anybody but a Technician.
field-tiger_shoes_speed = What tiger shoes add to a chef's speed while they are held.
field-telescope_sight = How many cells a telescope adds to sight.
field-speed_buff_seconds = How long a speed buff lasts.
field-strength_buff_seconds = How long a strength buff lasts.
field-space_gate_range = How many cells a space gate can jump each way.
field-glue_reach = How many cells glue reaches on each side: 1 makes a patch of 3 by 3.
field-mine_points = How many points a mine costs its victim's team.
field-trap_seconds = How long a trap stuns.
field-bomb_seconds = How long a bomb stuns.
field-speed_buff_speed = What a speed buff adds to a chef's speed.
field-strength_buff_range = What a strength buff adds to a throw.
field-condiment_bonus = Multiplies the points of a dish that is served with a Condiment.
field-fertilizer_rate = Each use of fertilizer multiplies a stall's rate by this.
field-fertilizer_fastest_seconds = No stall restocks sooner than this.
field-glue_seconds = How long a patch of glue lasts.
field-glue_slowdown = What glue takes from a chef's speed.
field-bomb_scatter = What a bomb's victim holds lands within this many steps.

field-balanced = The default numbers, which the Workshop's bots play by.
field-contest = The contest's own numbers, which the lobby also offers.
field-runner_speed = What a Runner adds to a chef's speed.
field-strongman_range = What a Strongman adds to a throw.
field-lucky_item_seconds = How often a Lucky chef is handed an item.
field-cook_condiment_bonus = A Cook's Condiment multiplies a dish's points by this instead.
field-cook_hot_pot_kinds = How many kinds count in a Cook's hot pot.
field-technician = What items do for a Technician.

field-easy = Sol plays by these in the Workshop's match.
field-normal = Vulcan plays by these in the Workshop's match.
field-hard = Neptune and Minerva play by these in the Workshop's match.
field-reaction_seconds = A bot's pause after each thing that it does with its hands.
field-deliberation_seconds = After a dish, how long it paces about before it chooses the next.
field-pot_margin_seconds = It plans to be back at its pot this long before that burns.
field-respect_seconds = It leaves alone what somebody else put down less than this long ago.
field-bots-dishes = How many dishes two bots prepare at once.
field-bots-stoves = How many stoves two bots use at once.
field-spare_dishes = With no order worth cooking, it cooks ahead until this many dishes lie ready.
field-whim_percent = By how many percent it may misjudge an order, so that not all rush for one.
field-lays_traps = Whether it lays traps.
field-raids = Whether it takes rivals' unprotected pots and dishes.
field-alert = Whether it dodges a hazard even during a pause.
field-dashes = Whether it dashes, where the house rules allow that.

field-size = Each side of the sand.
field-classic = The game in turns.
field-spectacle = The game in real time, which the bots are playing here.
field-reach = How far the gladiator strikes, and from how near he can be felled.
field-rounds = How many rounds there are.
field-attack_chance = The chance, out of 1, that he attacks in a round.
field-countdown_seconds = How long players have to find a place.
field-reveal_seconds = How long the outcome is shown.
field-extra_gladiators = How many more gladiators hide. They share one mood, and take the tells in turn.
field-prowl_distance = How far he moves beneath the sand during the countdown. The tells follow him.
field-gazes_lie = Whether spectators point at the opposite side of the sand.
field-lion_speed = How fast the lion runs at whoever leads. At 0 there is none.
field-lion_cost = The favour that a bite costs.
field-lion_rest_seconds = How long the lion rests after a bite.
field-fire_share = How much of the way to the centre the fire creeps. To end in it is to die.
field-spectacle-speed = How fast a player runs.
field-shoulders = How near two players can stand.
field-shove_distance = A shove is a dash this long, and knocks whoever it meets as far.
field-shove_every_seconds = How soon a player can shove again.
field-dust_puffs = How many puffs of dust rise in a round.
field-dust_first_error = How far from him the first puff may be, along each side.
field-dust_last_error = How far from him the last puff may be.
field-dust_lie_chance = The chance, out of 1, that a puff is anywhere at all.
field-gazes = How many spectators point at him.
field-gaze_error = How far from him they may point.
field-noises = How many growls and snores are heard.
field-noise_truth_chance = The chance, out of 1, that a noise is true to his mood.
field-daring_bands = How many bands lie outside his reach. A survivor earns a favour for each that they are within.
field-daring_band_width = The width of each band.
field-death_cost = The favour that a death costs.
field-kill_favour = The favour for felling him as he rests.
field-help_favour = The favour for being within reach when another fells him.
field-last_round_times = How many times the last round counts.
field-bot_memory = A bot judges his place from this many of the latest tells.
field-bot_reaction_seconds = How often a normal bot thinks again.

field-base_health = The health of each base. The duel is lost when it falls.
field-max_characters = How many lanes each side has.
field-object_slots = How many objects each side can have in play.
field-motivation_per_turn = The motivation that a turn starts with. It is never saved up.
field-base_damage_percent = The percentage of a hit that a base takes.
field-base_loss_per_fall = The health that a base loses when one of its characters falls.
field-repeat_cost = What a spell costs more for each time that its character has already cast it in the turn.
field-move_cost = The motivation that changing lanes costs.
field-resolution = `sequential`, or `simultaneous`, in which both plan in secret.
field-peaceful_first_turn = Whether nobody may attack in their first turn.
field-turn_limit = After this many turns, of both players together, it is a draw.
field-deck_size = How many cards a deck has, places aside. At most half may be characters.
field-max_copies = How many copies of one card a deck may have.
field-allow_divine = Whether decks may have Divine cards.
field-allow_flagged = Whether decks may have cards that are unfinished, or to be reworked.
field-places_per_player = How many places a deck has.
field-shared_places = Both decks' places are sampled down to this many.
field-opening_hand = How many cards a player starts with.
field-second_player_cards = How many more the second player starts with.
field-draw_per_turn = How many cards are drawn each turn.
field-hand_limit = A card that is drawn past this many is lost.
field-starting_charisma = The charisma that a player starts with.
field-second_player_charisma = How much more the second player starts with.
field-charisma_per_turn = The charisma that each turn brings.
field-charisma_cap = The most charisma that can be kept.
field-charisma_by_rarity = The charisma that a kill pays, for a Common, a Rare, an Epic and a Divine.
field-summon_cost_by_rarity = The charisma that summoning costs, for each rarity, unless a card has its own cost.

field-kitchen_seconds = How long a Festival's kitchen lasts.
field-dishes_per_card = A team takes a card into its duel for each so many dishes, rounded up.
field-most_dish_cards = The most such cards that a team takes.
field-dish_cards = The card that a dish becomes, by the least that it scores.
field-duel = Settings that differ from those of other duels.
field-turn_seconds = The time for one turn of a duel.
field-duel_seconds = After this long, a duel ends once both have had as many turns.
field-kitchen_laurels = Laurels for each team that a team beats in the kitchen.
field-duel_laurels = Laurels for winning a duel.
field-arena_laurels = Laurels for each team that a team beats in the arena.
field-favour_per_laurel = The arena also pays a laurel for each so much favour. At 0 it pays none.
field-lengths = Each length on offer, in minutes, and how many events it has with the final.
field-short_handed_percent = How much more a side earns for a dish, for each chef that it has fewer than the largest.
field-most_bet = The most laurels that one person can bet on a duel.
field-betting_turns = Bets close once this many turns have been played.
field-final_laurels = The final's laurels for each team beaten, for each event before it. They rise if the runner-up would need more.
field-most_final_helmets = The most helmets that a team gets in the final for being behind, or of two teams, for being ahead.
field-events = The events that the last-placed team picks from.
field-last_place_percent = The percentage of a dish's points that the last-placed team earns.
field-event-kind = The game that it is played in.
field-event-sides = Who plays against whom. `Alliances` is for a kitchen, `Challenge` for a duel and `Champions` for the arena.
field-event-talent = The talent that every chef has in its kitchen.
field-event-twists = The ids of the twists that its rounds draw from. Without it, all of them.
field-event-last_place_percent = { field-last_place_percent }
field-event-duel = { field-duel }
field-helmets = How many deaths in the arena cost a duel's winners nothing.

field-recipes-ingredients = The ids of what stalls give.
field-recipes-intermediates = What is cooked on the way to a dish, and never ordered.
field-recipes-dishes = What can be ordered.
field-recipes-hot_pot = What a stove makes when garum (a Condiment) lies on it with the food.
field-intermediate-id = It is drawn by `assets/sprites/food/ID.svg`, and named by `food-ID`.
field-intermediate-from = 1 to 8 other foods. No two recipes may have the same.
field-intermediate-cook_seconds = How long it cooks.
field-intermediate-board = Whether it is chopped on a board, and not cooked on a stove. Its time is then that of one chef.
field-dish-id = { field-intermediate-id }
field-dish-from = { field-intermediate-from }
field-dish-cook_seconds = { field-intermediate-cook_seconds }
field-dish-score = The points that an order for it pays.
field-dish-order_seconds = How long an order for it stays open.
field-dish-board = Whether it is chopped on a board, and not cooked on a stove. Its time is then that of one chef.
field-hot_pot-from = The ingredients that count.
field-hot_pot-points_per_kind = With k kinds in it, it scores this × k × (1 + k / doubled_at).
field-hot_pot-doubled_at = With this many kinds, each is worth double.
field-hot_pot-fewest_kinds = Fewer kinds make a dark dish.
field-hot_pot-most_kinds = More kinds count only for a Cook.
field-hot_pot-cook_seconds = { field-intermediate-cook_seconds }
field-hot_pot-order_seconds = { field-dish-order_seconds }
field-hot_pot-orders_from = It is not ordered before this share of the match has passed, out of 1.

field-map-menu = The dishes that are ordered, which may include `hot_pot`. Without it, all that the map can cook.
field-map-party = Whether house rules are on, and sight is unlimited. Without it, neither.
field-map-sight_limits = Whether chefs see only what is near. Without it, the opposite of `party`.
field-map-tips = Whether orders served in turn earn tips, and one that lapses costs points.
field-map-stars = The scores for one, two and three stars, by the number of chefs in a lone team.
field-map-pace = Any of the kitchen's `pace` that differ here.
field-map-house_rules = Any of the kitchen's `house_rules` that differ here.
field-map-item_weights = Any of the items' `weights` that differ here.
field-map-legend = What each character of the grid stands for. A food point with no ingredients gives all that the menu needs.
field-map-grid = The rows of the picture, 4 to 128 cells a side. It takes as many teams as have a start.
field-map-mechanics = Numbers of the mechanics that differ on this map.
field-map-phase_seconds = How long each phase lasts. A `Phased` entry of the legend gives a tile for each.
field-map-phases_repeat = Whether the first phase follows the last. Otherwise the last one stays.
field-map-look = The look that it is drawn in. With none, it gets the usual one, with ornaments.
field-map-scenery = What stands around the kitchen. It changes nothing in play.
field-scenery-show = The name of the piece, as `looks.ron` lists it.
field-scenery-at = The column and row of the cell on whose lower edge it stands. It may be between cells, or up to 4 beyond the edge.
field-scenery-repeat = How many stand side by side, rightwards and downwards.
field-scenery-mirrored = Whether it faces the other way.
field-looks-usual = The look of a map that names none.
field-looks-looks = Each look, by the id that maps name it by.
field-looks-scenery = Each piece of scenery, by the name of its drawing.
field-look-floors = The drawings of the floor, which are scattered evenly.
field-look-wall = The drawing of a wall's face.
field-look-wall_top = The drawing of a wall's top.
field-look-water = The drawing of water. Its twelve shores are named after it.
field-look-floor_colour = The floor's colour on a plan.
field-look-wall_colour = The walls' colour on a plan.
field-prop-width = Its width in cells. The height follows from the drawing.
field-prop-layer = What it is drawn in front of.
field-prop-motion = How it moves.
field-prop-alternate = Another drawing, which takes turns with its own.
field-prop-glow = A drawing of the light that it throws on the floor.
field-prop-colour = Its colour on a plan, if it is shown there.
field-pack-id = What tells it from other packs: letters, digits, `_`, `-` and `.`. Installing a pack replaces any with its id.
field-pack-name = What players see.
field-pack-version = Shown beside its name.
field-pack-author = Who made it.
field-pack-description = A line or two about it.

field-set-tags = Tags.
field-set-alterations = Alterations.
field-set-spells = Spells that several cards share.
field-set-cards = Cards.
field-card-id = What other files call it.
field-card-name = What players see. Without it, the id.
field-card-type = What kind of card it is.
field-card-rarity = It decides what the card costs and pays in charisma.
field-card-description = A line of flavour. What the card does is put into words for you.
field-card-image = A PNG, a JPEG or an SVG in the data folder. Without it, `assets/sprites/card/ID.*`, or else its type's picture. A URL is never fetched.
field-card-properties = A character's own numbers.
field-properties-health = How much damage it can take.
field-card-summon_cost = In charisma, for a character or an object. Without it, the rarity decides.
field-card-motivation_cost = Without it, an action or an event costs what its spell does.
field-card-event_duration = How long an event stays in play.
field-card-turns = For a temporary event, how many more of its owner's turns.
field-card-tags = Their rules are the card's too.
field-card-passive_effect = Rules that act while it is in play.
field-card-spells = Shared spells by id, or its own. An action or an event casts its one when it is played.
field-card-triggers = What it does by itself at certain moments.
field-card-settings = The duel's settings that it changes while it is in play.
field-card-work_in_progress = It is not finished, and stays out of decks.
field-card-needs_rework = It needs more work, and stays out of decks.
field-card-notes = Text for its designers, which play ignores. An import keeps here what has no meaning in the game.
field-rule-rule = A rule, where more is said beside it.
field-rule-alteration = What its `applyAlteration` applies.
field-change-setting = The setting.
field-change-by = What is added to it, which may be negative.
field-change-side = Whose setting changes. Without it, both sides'.
field-spell-id = What cards call it. Only a shared spell needs one.
field-spell-name = Without it, the card's name.
field-spell-description = A line of flavour.
field-spell-cost = In motivation, or `X`, which the caster chooses from 1 to 100. Without it, nothing.
field-spell-range_min = The nearest that a target may be. Without it, any.
field-spell-range_max = The furthest that a target may be. Without it, any.
field-spell-once_per_turn = Whether it can be cast only once a turn.
field-spell-target = Whom it lands on. Without it, a random rival, or a random ally if it only heals and buffs.
field-spell-tag = Leaves out whoever lacks this tag.
field-spell-is_value_percentage = Makes every amount a percentage.
field-spell-effects = What it does, in order.
field-trigger-on = The moment that sets it off.
field-trigger-name = { field-spell-name }
field-trigger-target = Whom it lands on. Nobody chooses, but a hit has an `Attacker`.
field-trigger-tag = { field-spell-tag }
field-trigger-is_value_percentage = { field-spell-is_value_percentage }
field-trigger-effects = { field-spell-effects }
field-effect-do = What happens.
field-effect-target = Without it, the spell's own targets.
field-effect-tag = Leaves out whoever lacks this tag. By itself, it means everybody who has it.
field-effect-chance = In percent, rolled for each target.
field-effect-if = A condition, tested for each target.
field-effect-per_x = Multiplies the amount by X.
field-alteration-name = What rules and spells call it. Its icon is `assets/sprites/alteration/NAME.svg`.
field-alteration-description = A line of flavour.
field-alteration-type = A spell that only applies buffs aims at allies.
field-alteration-duration = In its bearer's turns. Without it, it stays.
field-alteration-stackable = Whether another dose adds to the first.
field-alteration-unique_effect = Whether only one character on a side can bear it.
field-alteration-effect = What it does to its bearer, once for each stack.
field-tag-name = What cards and rules call it.
field-tag-rules = Rules that every card with the tag has.
field-deck-name = What players see.
field-deck-description = A line about how it plays.
field-deck-cards = Each card, with its number of copies.
field-deck-places = Its places.

## Settings

title-settings = Settings
title-lessons = How to play
title-new-here = New here?
title-crashed = Sorry: the game stopped with an error last time. Its report is in { $file }
title-unsaved = Unsaved edits
options-general = General
options-sound = Sound
options-comfort = Comfort
options-kitchen = Kitchen
options-controls = Controls
option-language = Language
option-language-help = Every language but English is model-translated.
option-full_screen = Full screen
option-full_screen-help = Fills the whole display.
option-vsync = Vertical sync
option-vsync-help = Stops the picture from tearing. With it off, presses show a little sooner.
option-scale = Interface size
option-scale-help = Below 100%, everything shrinks, to suit a television that crops its edges. Above, menus and the prompts beside each chef grow.
option-volume = Volume
option-volume-help = Whatever is heard is also shown, so you can play in silence.
option-music = Music
option-music-help = Each event has a tune, which quickens near the end.
option-effects = Effects and crowd
option-effects-help = Pots, throws, cards and the crowd.
option-rumble = Rumble
option-rumble-help = A gamepad shakes when something happens to its player.
option-reduced_motion = Reduced motion
option-reduced_motion-help = Nothing bobs, wobbles or shakes unless the game needs it to move.
option-shake = Screen shake
option-shake-help = The kitchen shakes when something goes off underfoot.
option-colour_blind = Colour-blind palette
option-colour_blind-help = What is good or ready turns from green to blue. Teams always have their shapes.
option-dead_zone = Stick dead zone
option-dead_zone-help = Raise it if a chef drifts while the stick is at rest.
option-assist = Assist mode
option-assist-help = Orders and dropped food last twice as long, and pots never burn. It counts from the next match.
option-handicap = { $team }'s points
option-handicap-help = What this team earns for a dish. Give the beginners more. It counts from the next match.
option-percent = { $percent }%
option-system-language = System ({ $language })
options-no-font = No Chinese font was found, so the game stays in English. Install Noto Sans CJK or WenQuanYi, and start it again.
options-unreadable = Your settings cannot be read, so they are left alone and no change is saved. { $fault }
options-unsaved = Your settings could not be saved: { $cause }
binding-up = Up
binding-down = Down
binding-left = Left
binding-right = Right
binding-grab = Take / put
binding-cook = Cook / throw
binding-item = Item
binding-dash = Dash
binding-point = Ask for a dish
binding-back = Back
binding-help = Choose a button, then press its new key. If that key is in use, the two swap. Each gamepad has its own buttons: press one to see them.
binding-reset = Reset all
binding-invert-vertical = Flip up / down
binding-invert-horizontal = Flip left / right
binding-press-key = Press the key for “{ $action }”
binding-press-button = Press the gamepad button for “{ $action }”
binding-wait = Wait { $seconds } s to leave it as it is.
lobby-assisted = Assist mode

## Lessons

to-lessons = Back to the lessons
lessons-heading = How to play
lessons-kitchen = Cook two dishes, throw a tomato and use an item. It takes three minutes.
lessons-duel = Play a short duel against a gentle rival, with a word of advice at each step.
lessons-arena = All that there is to know fits on one card.
lessons-start = Teach me
lessons-read = Read it
lesson-skip = Skip this step
lesson-step = { $step } of { $steps }
lesson-done = The emperor is pleased!
lesson-done-help = That is all it takes. The rest is shouting at your friends.
lesson-play = Play for real
lesson-again = Once more
lesson-wrong-pot = A wrong mix! Hold Take at the stove to empty it.
lesson-wrong-pile = Something on the stove does not belong in this dish. Take it off.
lesson-wrong-hands = You have no use for that. Drop it in the bin.

lesson-move = Welcome to the emperor's kitchen! Walk to the golden ring.
lesson-take = The ticket above asks for tomato and egg. Take a tomato from its stall.
lesson-load = Carry it to the stove, and put it there.
lesson-add = Now fetch an egg, and put it on the same stove.
lesson-light = With empty hands, light the stove.
lesson-collect = When the pot is ready, take the dish. In a real match it burns if you dawdle!
lesson-serve = Take it to the emperor, and serve it.
lesson-throw = Walking is slow. Take a tomato, face the stove from afar, and throw it.
lesson-ketchup = Fries need ketchup, which is a tomato cooked alone. Light the stove.
lesson-fries = Take the ketchup, put it back on the stove with a potato, and light it.
lesson-serve-again = Serve the fries when they are done. Longer recipes pay more.
lesson-item = Items turn up on the floor. Stand on this one, and pick it up.
lesson-use = Use it, and run! Other items lay traps for your rivals.

lesson-summon = Bring down the rival's base to win. First, choose a character in your hand, and a lane for it. That costs charisma.
lesson-inspect = Inspect any card to read all that it does. Try it now.
lesson-end-turn = Nobody attacks in their first turn. End yours.
lesson-watch = Watch what happens. Your turn is coming.
lesson-cast = Choose your character, and one of its spells. Spells cost motivation, which is renewed each turn.
lesson-action = An action is cast straight from your hand. Play one, such as Hot Soup.
lesson-win = With no character in the way, your hits land on the base. Finish it!

help-arena-hide = The gladiator hides somewhere under the sand. Choose where to stand.
help-arena-attack = If he attacks, all within his reach fall. Standing just outside it earns favour in Spectacle.
help-arena-rest = If he rests, whoever is within reach fells him, and that is the way to win.
help-arena-dust = In Spectacle, dust and pointing spectators give his place away. The latest are the truest.
help-arena-noise = Growls mean that he will attack, and snores that he rests. Usually.
help-arena-shove = In Spectacle, any button shoves. Your friends will understand.

## The fields of sounds and lessons

field-sounds-effects = The voices of each sound, 32 at most. A sound that is left out is silent.
field-sounds-tunes = The music of the menus and of each event.
field-voice-wave = What it sounds like. `Reed` and `Horn` hold their volume, and the others die away.
field-voice-hz = Its pitch, from 20 to 8,000.
field-voice-to_hz = The pitch that it glides to.
field-voice-at = How many seconds after the start it comes in, up to 10.
field-voice-seconds = How long it lasts, up to 10.
field-voice-volume = From 0 to 1. Without it, 0.45.
field-voice-swell = The share of its time that it takes to reach that volume.
field-tune-beats_a_minute = From 40 to 300.
field-tune-parts = They play together, and a shorter one repeats.
field-part-wave = { field-voice-wave }
field-part-volume = From 0 to 1.
field-part-notes = Up to 512 words, of half a beat each: a note such as `F#4`, `-` to hold it, or `.` to rest.
field-lessons-kitchen = The steps of the kitchen's lesson, on the map in `assets/lesson_map.ron`.
field-lessons-duel = The guided duel.
field-lessons-arena = The lines of the arena's card of help.
field-step-say = The id of the message that the coach says.
field-step-buttons = The buttons that are shown with it.
field-step-marks = The cells that are ringed, each a column and a row from 0.
field-step-order = A dish that stays on order during the step.
field-step-gift = An item that turns up whenever there is none.
field-step-until = What ends the step.
field-guided_duel-decks = The learner's built-in deck, and the rival's.
field-guided_duel-bases = The health of their bases.
field-guided_duel-gifts = Cards for the learner's opening hand.
field-guided_duel-steps = What is asked for, in order.
field-duel_step-say = { field-step-say }
field-duel_step-buttons = { field-step-buttons }
field-duel_step-until = { field-step-until }
field-tip-say = The id of its message.
field-tip-drawing = The name of a drawing in `assets/sprites/`.

## The fields of campaigns and of the Feast

field-campaigns-campaigns = Each is named by the message `campaign-ID`, and ends on `campaign-ID-ending`.
field-campaign-backdrop = The name of a picture of 1280 × 720. Points are on it, from its top left.
field-campaign-road = The middle of the road in that picture, which turns gold as far as a party has come.
field-campaign-stops = They come in the order of their stars. Each is named by `stop-ID`, and opens on `stop-ID-story`.
field-campaign-unlocks = Characters that nobody can choose until a party has that many stars.
field-stop-stars = How many open it.
field-stop-sign = Where its name is.
field-stop-path = Its kitchens are spread along this line, from the first point to the last.
field-stop-kitchens = Maps that have `stars`, and room for eight in one team.
field-feast-course_seconds = How long a course lasts.
field-feast-first_target = The first course’s target for two chefs.
field-feast-target_per_chef = What each further chef adds to that.
field-feast-growth_percent = Each target is this much above the last.
field-feast-proof_percent = A kitchen is used only if two, four and eight `normal` bots all score this share of its first target.
field-feast-restock_seconds = How long a stall takes to refill.
field-feast-item_every_seconds = The time between items.
field-feast-opening_dishes = A kitchen opens with this many of the first dishes.
field-feast-first_dishes = The dishes that a kitchen may open with.
field-feast-later_dishes = The dishes that `NewDish` may add.
field-feast-places = Where a kitchen may be, by its look.
field-feast-decrees = What the party votes on. Each is named by the message `decree-ID`.
field-venue-divider = What the strip between the kitchen’s two rooms is made of.
field-venue-width = The strip’s width, from 1 to 3 cells.
field-venue-crossing = What crosses the strip, in one or two places.
field-venue-pieces = What it has besides the usual stations.
field-venue-skyline = Scenery that is repeated behind the top wall.
field-venue-ornaments = Scenery for the other walls.
field-decree-gift = What the party gains. A number, from -128 to 127, is added: seconds to a course or before a pot burns, points to a lapse, and otherwise percent.
field-decree-price = What it costs. A decree that a kitchen has no room for is not offered.

## The fields of the Cursus Honorum

field-cursus-duel = What differs from `cards/settings.ron` in a run's duels.
field-cursus-starting_coins = The coins that a run starts with.
field-cursus-duel_coins = What a plain duel pays.
field-cursus-champion_coins = What a champion pays.
field-cursus-boss_coins = What a boss pays.
field-cursus-boss_heal_percent = The share of the base's maximum that is restored after a boss.
field-cursus-soak_percent = The share of it that a soak at the baths restores.
field-cursus-workout_health = What a workout at the baths adds to the base's health, and to its maximum.
field-cursus-shrine_price = The base's health that a shrine takes for a relic.
field-cursus-card_prices = The market's price for a card of each rarity.
field-cursus-relic_price = The market's price for a relic.
field-cursus-removal_price = The market's price for taking a card out of the deck.
field-cursus-cards_not_offered = Cards that a run is never offered. Nor is it offered unfinished ones.
field-cursus-relics_not_offered = Relics that a run is never offered.
field-cursus-habits = The ways in which rivals lean, by id.
field-cursus-houses = What a run may start with, by id. There are at most five.
field-cursus-rivals = Whom a run may meet, by id. A rival's portrait is `rival/ID`.
field-cursus-acts = The acts in order, each by the id of its office.
field-cursus-ranks = The levels of difficulty in order, by id. A win opens the next.
field-habit-aggression = How much hurting the other side counts, in percent of looking after one's own.
field-habit-thrift = How much charisma in hand counts, in percent.
field-habit-whim = The percentage of moves that are any useful one, instead of the best.
field-habit-one_trick = Only summons, and repeats the spell that hurts most for its cost.
field-house-cards = The first deck: each card with its number of copies.
field-house-places = The places that it brings to every duel.
field-house-relics = The relics that it starts with.
field-rival-habit = The id of one of the `habits`.
field-rival-base = The health of the rival's base.
field-rival-cards = Their deck: each card with its number of copies.
field-rival-places = The places that they bring to the duel.
field-rival-relics = The relics that they hold.
field-rival-duel = The settings that they bend, for both sides.
field-act-backdrop = The drawing behind its map, 960 by 480, with a skyline in the top quarter.
field-act-rows = The stops in each row before the boss: up to eight rows, of one to four.
field-act-rivals = Who may be met at a `Duel`.
field-act-champions = Who may be met at a `Champion`.
field-act-bosses = Who may end the act.
field-act-offers = How often a card of each rarity is offered.
field-rank-base = The health that your base starts with.
field-rank-rival_relics = Relics that every rival holds too.
field-rank-rivals_think_ahead = Whether rivals are `hard` bots, rather than `normal` ones.
