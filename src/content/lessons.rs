//! What the tutorials say, and what they wait for.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{
    Cell, Content, Fault, Files, FoodId, Item, MAX_NUMBER, Map, Sprites, Text,
    duel::{CardId, CardSet, Dialect},
    keywords,
    kitchen::{self, KitchenContent, map_file},
    paths,
    read::{literal::Literal, source::Source},
};

/// The built-in recipes, numbers and cards, which lessons are written for.
static SHIPPED: LazyLock<(KitchenContent, Arc<CardSet>)> = LazyLock::new(|| {
    let (files, faults) = (Files::built_in(), &mut Vec::new());
    let cards = CardSet::read(&files, Sprites::built_in(), Dialect::default(), faults);
    kitchen::read(&files, None, faults)
        .zip(cards.map(Arc::new))
        .expect("the tests check the built-in content")
});

pub(super) fn shipped_cards() -> Arc<CardSet> {
    SHIPPED.1.clone()
}

#[derive(Clone, Debug)]
pub struct Lessons {
    pub map: Arc<Map>,
    pub kitchen: Vec<LessonStep<KitchenGoal>>,
    pub duel: DuelLesson,
    /// The arena's tips, each a message's id and a drawing's name.
    pub arena: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct DuelLesson {
    pub decks: [String; 2],
    pub bases: [i32; 2],
    /// The cards that are added to the learner's opening hand.
    pub gifts: Vec<CardId>,
    pub steps: Vec<LessonStep<DuelGoal>>,
}

#[derive(Clone, Debug)]
pub struct LessonStep<Goal> {
    /// The id of the message that the step shows.
    pub say: String,
    pub buttons: Vec<Control>,
    pub marks: Vec<Cell>,
    /// A dish that stays on order for as long as the step lasts.
    pub order: Option<FoodId>,
    /// An item that turns up during the step whenever there is none.
    pub gift: Option<Item>,
    pub until: Goal,
}

keywords! {
    pub enum Control: "button" {
        Move = "move",
        Grab = "grab",
        Cook = "cook",
        Item = "item",
    }
}

keywords! {
    pub enum DuelGoal: "goal" {
        Summon = "summon",
        Inspect = "inspect",
        EndTurn = "end_turn",
        Cast = "cast",
        Play = "play",
        Win = "win",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum KitchenGoal<Food = FoodId> {
    /// Reach the step's first mark.
    Reach,
    Hold(Food),
    /// Put this food on a stove.
    Load(Food),
    Light(Food),
    Serve(Food),
    ThrowToStove(Food),
    PickUpItem,
    UseItem,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct LessonsFile<'a> {
    format: Literal<'a>,
    kitchen: Vec<StepFields<'a>>,
    duel: DuelFields<'a>,
    arena: Vec<TipFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct StepFields<'a> {
    say: Literal<'a>,
    #[serde(default)]
    buttons: Vec<Literal<'a>>,
    #[serde(default)]
    marks: Vec<(Literal<'a>, Literal<'a>)>,
    order: Option<Literal<'a>>,
    gift: Option<Literal<'a>>,
    until: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct DuelFields<'a> {
    decks: [Literal<'a>; 2],
    bases: [Literal<'a>; 2],
    gifts: Vec<Literal<'a>>,
    steps: Vec<StepFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TipFields<'a> {
    say: Literal<'a>,
    drawing: Literal<'a>,
}

pub(super) fn read(files: &Files, text: &Text, faults: &mut Vec<Fault>) -> Option<Lessons> {
    let (kitchen, cards) = &*SHIPPED;
    let map = files.source(paths::LESSON_MAP).check(faults, |source| {
        map_file::parse(source)?.resolve(
            source,
            "lesson",
            &kitchen.tuning,
            &kitchen.cookbook,
            kitchen.items.weights,
            None,
        )
    });
    files.source(paths::LESSONS).check(faults, |source| {
        let file: LessonsFile = source.parse()?;
        let reader = Reader { source, text, map: Arc::new(map?) };
        if file.kitchen.is_empty() || file.duel.steps.is_empty() {
            source.fault(file.format.text(), "each lesson needs at least one step");
        }
        let deck = |literal: Literal| {
            let id = source.name(literal).unwrap_or_default();
            if !cards.decks.contains_key(&id) {
                source.unknown(
                    literal.text(),
                    "built-in deck",
                    &id,
                    cards.decks.keys().map(String::as_str),
                );
            }
            id
        };
        let card = |&literal: &Literal| {
            cards
                .card(&source.name(literal)?)
                .map_err(|message| source.fault(literal.text(), message))
                .ok()
        };
        Some(Lessons {
            kitchen: file
                .kitchen
                .iter()
                .filter_map(|step| reader.step(step, reader.goal(step.until)))
                .collect(),
            duel: DuelLesson {
                decks: file.duel.decks.map(deck),
                bases: file.duel.bases.map(|health| source.count(health, 1..=MAX_NUMBER) as i32),
                gifts: file.duel.gifts.iter().filter_map(card).collect(),
                steps: file
                    .duel
                    .steps
                    .iter()
                    .filter_map(|step| reader.step(step, source.keyword(step.until)))
                    .collect(),
            },
            arena: file
                .arena
                .iter()
                .filter_map(|tip| Some((reader.message(tip.say)?, source.name(tip.drawing)?)))
                .collect(),
            map: reader.map,
        })
    })
}

struct Reader<'a> {
    source: &'a Source<'a>,
    text: &'a Text,
    map: Arc<Map>,
}

impl Reader<'_> {
    fn message(&self, literal: Literal) -> Option<String> {
        let id = self.source.name(literal)?;
        if !self.text.contains(&id) {
            self.source.fault(literal.text(), format!("assets/text/en.ftl has no message `{id}`"));
        }
        Some(id)
    }

    fn food(
        &self,
        literal: Literal,
        kind: &str,
        is_kind: impl Fn(FoodId) -> bool,
    ) -> Option<FoodId> {
        SHIPPED.0.cookbook.resolve(self.source, &[literal], kind, is_kind).pop()
    }

    fn goal(&self, literal: Literal) -> Option<KitchenGoal> {
        let food = |literal: Literal| self.food(literal, "built-in food", |_| true);
        Some(match self.source.nested(literal)? {
            KitchenGoal::Reach => KitchenGoal::Reach,
            KitchenGoal::Hold(name) => KitchenGoal::Hold(food(name)?),
            KitchenGoal::Load(name) => KitchenGoal::Load(food(name)?),
            KitchenGoal::Light(name) => KitchenGoal::Light(food(name)?),
            KitchenGoal::Serve(name) => KitchenGoal::Serve(food(name)?),
            KitchenGoal::ThrowToStove(name) => KitchenGoal::ThrowToStove(food(name)?),
            KitchenGoal::PickUpItem => KitchenGoal::PickUpItem,
            KitchenGoal::UseItem => KitchenGoal::UseItem,
        })
    }

    fn step<Goal>(&self, fields: &StepFields, until: Option<Goal>) -> Option<LessonStep<Goal>> {
        let (source, size) = (self.source, self.map.layout.size());
        let item = |literal: Literal| {
            let name = source.name(literal)?;
            Item::find(&name)
                .ok_or_else(|| {
                    source.unknown(literal.text(), "item", &name, Item::ALL.map(Item::name))
                })
                .ok()
        };
        Some(LessonStep {
            buttons: fields.buttons.iter().filter_map(|&button| source.keyword(button)).collect(),
            marks: fields
                .marks
                .iter()
                .map(|&(x, y)| {
                    Cell::new(source.integer(x, 0..=size.x - 1), source.integer(y, 0..=size.y - 1))
                })
                .collect(),
            order: fields.order.and_then(|dish| {
                self.food(dish, "built-in dish", |food| {
                    SHIPPED.0.cookbook.food(food).dish.is_some()
                })
            }),
            gift: fields.gift.and_then(item),
            say: self.message(fields.say)?,
            until: until?,
        })
    }
}

impl Content {
    /// This content's words, drawings and sounds, with the built-in rules that the lessons need.
    pub fn for_lessons(&self) -> Self {
        let (KitchenContent { tuning, cookbook, items, talents, mut maps }, cards) =
            SHIPPED.clone();
        maps.insert(self.lessons.map.id.clone(), self.lessons.map.clone());
        let text = self.text.disowning([]);
        Self { tuning, cookbook, items, talents, maps, cards, text, ..self.clone() }
    }
}
