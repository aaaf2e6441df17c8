### Everything that players read, in English. The syntax is Fluent: https://projectfluent.org

game-title = Bread & Circuses
game-tagline = Four teams, one emperor, and never enough stoves

## Words that several screens use

back = Back
to-lobby = Change the set-up
to-title = Leave to the title
prompt-choose = Choose
prompt-join = Join in
prompt-leave = Leave
player = Player { $number }
player-short = P{ $number }
player-alone = YOU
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

## Title

title-kitchen = Kitchen
title-quit = Quit

## Lobby

lobby-heading = Who is cooking?
lobby-go =
    { $people ->
        [0] Join
        [1] Start
       *[other] Ready ({ $ready } of { $people })
    }
lobby-length = { $length } on the clock
lobby-teams =
    { $count ->
        [one] One team
       *[other] { $count } teams
    }
lobby-house-rules-on = House rules: on
lobby-house-rules-off = House rules: off
lobby-house-rules-help = House rules are kinder: pots keep longer, a stove that you are loading is yours, stuns cannot be chained, and only a few orders are open at once.
seat-nobody = Nobody
seat-idle = Idle bot
seat-random = Random bot
seat-normal = Normal bot
seat-sit = Sit here
seat-ready = Ready
seat-not-ready = Not ready
device-left = Keyboard, left
device-right = Keyboard, right
device-pad = Gamepad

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
controls-pause = Recipes
offer-serve = Serve
offer-take-pot = Take it out
offer-put = Put down
offer-bin = Bin it
offer-take = Pick up
offer-swap = Swap
offer-tip-out = Hold to tip out
offer-throw = Throw
offer-light = Cook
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
pause-vacancy = Player { $number } has no gamepad. Press a button on any free one to take this seat.
book-heading = Recipe book
book-items = Items
book-items-help = Tap the item button to use one, or hold it to aim and throw it. A number in brackets is a Technician’s. Mines, traps and bombs are never shown, go off once, and spare the team that hid them.
book-page = Page { $page } of { $pages }
book-intermediate = A step towards a dish
book-help = Put the parts on a stove, light it, and take the pot out before it burns. A part after an arrow is cooked first, from what comes before the arrow. Serve a dish to the emperor while its ticket hangs on the line.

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
results-bot = A bot of { $team }
award-throw = The discus arm
award-throw-detail = { $who }: a throw of { $count } cells, on target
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

## Items. $plain and $technician are the number that a Technician improves.

item-tiger_shoes = Tiger shoes
item-tiger_shoes-help = While you hold them, you run { $plain } ({ $technician }) cells a second faster.
item-speed_buff = Speed buff
item-speed_buff-help = Run { $amount } cells a second faster, for { $plain } ({ $technician }) seconds.
item-strength_buff = Strength buff
item-strength_buff-help = Throw { $amount } cells further, for { $plain } ({ $technician }) seconds.
item-telescope = Telescope
item-telescope-help = While you hold it, you see { $plain } ({ $technician }) cells further.
item-condiment = Condiment
item-condiment-help = Serve a dish with it for { $amount }% more. Or put it on a stove to make hot pot.
item-fertilizer = Fertilizer
item-fertilizer-help = Use it on a stall, which restocks { $amount } times as fast from then on.
item-breastplate = Breastplate
item-breastplate-help = While you hold it, it takes one mine or trap for you. It is no help against a bomb.
item-space_gate = Space gate
item-space_gate-help = Steer the marker, and jump up to { $plain } ({ $technician }) cells, through anything.
item-glue = Glue
item-glue-help = Slows everybody on a patch { $plain } ({ $technician }) cells wide, for { $amount } seconds.
item-mine = Mine
item-mine-help = Hide it underfoot. The rival who finds it loses their team { $plain } ({ $technician }) points.
item-trap = Trap
item-trap-help = Hide it underfoot. The rival who finds it is stunned for { $plain } ({ $technician }) seconds.
item-bomb = Bomb
item-bomb-help = Hide it underfoot. A rival drops everything, and is stunned for { $plain } ({ $technician }) seconds.

## Talents

talent-none = No talent
talent-none-help = No talent: an honest cook, with nothing up the sleeve.
talent-runner = Runner
talent-runner-help = Runner: runs { $amount } cells a second faster.
talent-strongman = Strongman
talent-strongman-help = Strongman: throws { $amount } cells further.
talent-lucky = Lucky
talent-lucky-help = Lucky: is handed an item every { $amount } seconds.
talent-cook = Cook
talent-cook-help = Cook: a Condiment adds { $amount }% to a dish, and a hot pot may hold { $kinds } kinds.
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
map-aqueduct-blurb = Two long counters. One of you throws across, and one of you cooks.
map-baths = The Baths
map-baths-blurb = The stoves hide behind walls. Throw on the slant, and bank it in.
map-island = The Island
map-island-blurb = Six stoves for four teams. Whoever loads one first has it.
map-banquet = The Banquet
map-banquet-blurb = Condiments everywhere. Dare you wait a whole minute for hot pot?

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
food-flour = Flour
food-noodles = Noodles
food-bread = Bread
food-ketchup = Ketchup
food-cooked_rice = Cooked rice
food-cream = Cream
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
