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
lobby-facts =
    { $length } on the clock · { $dishes ->
        [one] one dish
       *[other] { $dishes } dishes
    }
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
pause-book = Recipe book
pause-restart = Start again
pause-vacancy = Player { $number } has no gamepad. Press a button on any free one to take this seat.
book-heading = Recipe book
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

## Foods, by their ids

food-dark_dish = Dark dish
food-burnt_dish = Burnt dish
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
