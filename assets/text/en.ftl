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
title-duel = Card duel
title-arena = Arena
title-festival = Festival
title-replays = Replays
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
lobby-preset-balanced = Talents: balanced
lobby-preset-contest = Talents: contest
lobby-preset-help = Balanced talents are each worth choosing. With the contest's own numbers, the Runner usually wins.
lobby-program-help = Let a program that you have written play this team's bots.
program-heading = A program for { $team }
program-help = Write a bot in any language, as the bot author’s guide explains. The game starts it, tells it what its chefs see, and does what it answers. Type the command that runs it.
program-example = python3 bots/example.py
program-warning = It runs as you, in a shell, as each match starts. Run only programs that you trust.
program-seat = Let it play
program-dismiss = No program
program-failed = { $team }’s program was stopped: { $cause }
seat-nobody = Nobody
seat-idle = Idle bot
seat-random = Random bot
seat-easy = Easy bot
seat-normal = Normal bot
seat-hard = Hard bot
seat-program = Your program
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
talent-runner-help = Runner: runs { $amount }% faster.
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
setting-change =
    { $side ->
        [own] For you, { $setting } { $change }.
        [rival] For your rival, { $setting } { $change }.
       *[both] { $setting } { $change }.
    }
setting-change-base-share =
    { $side ->
        [own] Your base's share of damage: { $change }%.
        [rival] Rival base's share of damage: { $change }%.
       *[both] Both bases' share of damage: { $change }%.
    }
kind-character = Character
kind-action = Action
kind-object = Object
kind-event = Event
kind-place = Place
rarity-common = Common
rarity-rare = Rare
rarity-epic = Epic
rarity-divine = Divine

## Rules

rule-for = { $whom }: { $phrase }
rule-if = { $phrase } { $condition }
rule-synergy = { $phrase } per other { $tags }
some-alteration = the alteration named beside the rule
some-tag = character with the holder's tag
whom-allies = allies
whom-rivals = rivals
whom-facing-rival = facing rival
whom-everyone = everyone
whom-rival-player = your rival
whom-both-players = both players
lever-damage-dealt = { $change } damage dealt
lever-damage-taken = { $change } damage taken
lever-damage-to = { $change } damage to { $whom }
lever-health = { $change } health a turn
lever-max-health = { $change } max health
lever-charisma =
    { $form ->
        [percent] { $change } charisma gained
       *[flat] { $change } charisma a turn
    }
lever-charisma-cost = { $change } to summon costs
lever-charisma-cap = { $change } charisma cap
lever-motivation = { $change } motivation a turn
lever-motivation-cost = { $change } to motivation costs
lever-alteration =
    { $turns ->
        [0] { $alteration } each turn
       *[other] { $alteration } ({ turns }) each turn
    }
lever-disable-attack = cannot attack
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
if-healthPercentage = if health is { compared }%
if-charismeAmount = if your charisma is { compared }
if-motivationAmount = if your motivation is { compared }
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

## Spells. $whom is "none" where the targets go without saying.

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
aim-self = itself
aim-attacker = the attacker
aim-own-base = your base
aim-tagged = { $whom } with { $tag }
deed-damage =
    { $whom ->
        [none] deal { $what } damage
       *[other] deal { $what } to { $whom }
    }
deed-heal =
    { $whom ->
        [none] heal { $what }
       *[other] heal { $whom } by { $what }
    }
deed-draw = draw { $what }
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
    { $whom ->
        [none] add { $what }
       *[other] { $what } on { $whom }
    }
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
when-turn_starts = each turn, { $phrase }
symptom-damage = Takes { $what } damage a turn.
symptom-heal = Heals { $what } a turn.
symptom-damage-dealt = { $what } damage dealt.
symptom-damage-taken = { $what } damage taken.
symptom-motivation = { $what } motivation a turn.
symptom-shield = Soaks up { $what } damage.
symptom-miss = Misses { $what }% of its hits.
symptom-stun = Cannot cast or move, and then shrugs off stuns for a turn.
alteration-stacks = Stacks.
alteration-is-unique = Only one on a side.

## Decks and settings

flaw-gone = The card “{ $card }” no longer exists.
flaw-divine = { $card } is Divine, and Divine cards are off.
flaw-flagged = { $card } is unfinished, and unfinished cards are off.
flaw-misplaced = { $card } is listed in the wrong part of the deck.
flaw-copies = Too many of { $card }: the most is { $most }.
flaw-size = It has { $found } cards, and needs { $wanted }.
flaw-no-character = It needs a character.
flaw-characters = It has { $found } characters, and the most is { $wanted }.
flaw-places = It has { $found } places, and needs { $wanted }.
switch-on = On
switch-off = Off
resolution-sequential = In turn
resolution-simultaneous = At once
setting-base_health = Base health
setting-max_characters = Lanes
setting-object_slots = Object slots
setting-motivation_per_turn = Motivation a turn
setting-base_damage_percent = % of damage a base takes
setting-move_cost = Cost of a move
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

duel-heading = Who is duelling?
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
tag-has-no-rules = It does nothing by itself, but other cards look for it.
sum = { $steps } = { $total }
sum-term =
    { $odds ->
        [100] { $change } { $origin }
       *[other] { $change } { $origin } ({ $odds }% chance)
    }
sum-share = { $share }% on a base
origin-income = A new turn
origin-owed = since last turn
origin-kill = for defeating { $card }
origin-sale = for selling { $card }
origin-empty-deck = Empty deck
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
inspect-motivation = Motivation: { $amount } of { $most }
inspect-budget = It pays for spells, actions and events, and does not carry over. Next turn: { $sum }.
inspect-move-cost = Changing lanes: { $sum }.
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
arena-team-bot = { $team } bot { $number }
metres = { $length } m
mood-attacking = ATTACK MODE
mood-resting = RESTING
classic-name = Classic
classic-about = Pick a spot. The gladiator is hidden somewhere, and reaches { $reach } m. Catch him resting and you win. Catch him attacking, and another volunteer steps up. You have { $rounds } rounds.
classic-people =
    { $count ->
        [one] One player
       *[other] { $count } players take turns
    }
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
spectacle-fallen =
    { $count ->
        [0] Nobody falls
        [one] One falls
       *[other] { $count } fall
    }
spectacle-felled = HE FALLS!
spectacle-slept = HE SLEEPS ON
spectacle-nobody-near = Nobody was near enough
fate-spared = Clang!
tell-dust = Dust and pointing fingers
tell-dust-advice = show roughly where he is
tell-snore = Mostly snores: he rests
tell-snore-advice = Be the nearest: +{ $kill }
tell-growl = Mostly growls: he attacks
tell-growl-advice = Just out of reach: up to +{ $daring }
tell-reach = In reach of an attack
tell-reach-advice = You fall: −{ $death }
tell-shove = Any button
tell-shove-advice = Dash, and shove a rival

## The Festival

festival-heading = Who is coming?
festival-about = A kitchen, short duels, and then the arena, in ten to fifteen minutes. The most laurels wins.
festival-needs-teams = Two teams at least
festival-resume = Continue the Festival
festival-unreadable = A saved Festival cannot be read, and has been left as it is. { $fault }
festival-unsaved = The Festival could not be saved: { $error }
festival-saved = Saved. You can leave, and continue from the title.
festival-vacancy = Player { $number }: press a button on a free gamepad or keyboard half to take your seat.
festival-laurels = Laurels
festival-duels = Duels
festival-begin = Begin!
festival-go-on = On with the Festival
festival-again = Another Festival
festival-house = The Emperor's bot
festival-no-dishes = No dishes, and so no extra cards.
festival-next-kitchen = First: the kitchen
festival-next-kitchen-about = Each team that you outscore earns you { $laurels } laurels. The dishes that you serve become cards for your duel.
festival-next-duel = Next: a duel
festival-next-duel-about = Hands are open, bases are small, and there is a clock. Your dishes start in your hand. The winners earn { $laurels } laurels, and helmets for the arena.
festival-next-arena = Last: the arena
festival-next-arena-about = Each team that you beat earns you { $laurels } laurels, and every { $favour } favour that your players average earns one more. Anybody can still win.
festival-helmets =
    Helmets for { $teams }! { $helmets ->
        [one] Each player's first fall costs nothing.
       *[other] Each player's first { $helmets } falls cost nothing.
    }
festival-crowned = Hail, { $teams }!
festival-clock = { $turn } s · { $duel } left
festival-last-turns = { $turn } s · Last turns!
verdict-on-points = Time is up, and the stronger side wins.

## Replays

replays-heading = Replays
replays-about = The last { $count } matches are saved by themselves. Keep one, and it stays for good.
replays-none = No replays yet. Play something, and it will be here.
replays-saving = Saving the last match…
replays-watch = Watch
replays-keep = Keep
replays-kept = Kept
replays-refused = That did not work. { $error }
replays-unsaved = The last replay could not be saved: { $error }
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
viewer-chef = { $team } { $number }
viewer-everything = Everything
viewer-their-sight = Their sight
viewer-other-side = Other side
