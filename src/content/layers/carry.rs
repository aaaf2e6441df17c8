//! Carries the change between two values over to a file, touching as little of it as can be.

use super::{
    keys::Keys,
    render::Rendering,
    value::{Value, are_same},
};
use crate::content::document::{Change, Segment};

/// Edits to one file, in the order in which they are to be made.
#[derive(Default)]
pub(super) struct Edits(pub Vec<(Vec<Segment>, Change)>);

impl Edits {
    pub fn add(&mut self, steps: &[Segment], change: Change) {
        self.0.push((steps.to_vec(), change));
    }

    /// Changes the file's `own` value, which is at `steps`, as `old` has changed into `new`.
    pub fn carry(
        &mut self,
        steps: &[Segment],
        own: &Value,
        old: Option<&Value>,
        new: &Value,
        keys: Keys,
    ) {
        if are_same(old, Some(new)) {
            return;
        }
        if own.is_keyed_like(new) {
            self.keyed(steps, own, old.filter(|old| old.is_keyed_like(new)), new, keys);
        } else if own.bracket().is_some_and(|bracket| Some(bracket) == new.bracket())
            && own.written().variant() == new.written().variant()
            && !own.is_keyed()
            && !new.is_keyed()
        {
            self.in_order(steps, own, new);
        } else {
            self.add(steps, Change::Set(Rendering::snippet(new)));
        }
    }

    fn keyed(
        &mut self,
        steps: &[Segment],
        own: &Value,
        old: Option<&Value>,
        new: &Value,
        keys: Keys,
    ) {
        let [owns, olds, news] =
            [Some(own), old, Some(new)].map(|value| value.map(Value::items).unwrap_or_default());
        let [own_at, old_at, new_at] = [&owns, &olds, &news].map(|items| keys.index(items));
        for (index, item) in owns.iter().enumerate().rev() {
            let (key, inner) = (keys.of(item), [steps, &[Segment::Index(index)]].concat());
            match (old_at.get(&key).map(|&at| &olds[at]), new_at.get(&key).map(|&at| &news[at])) {
                (old, Some(new)) => self.carry(&inner, item, old, new, keys.inside(&key)),
                // What the file repeats beside the change is not ours to remove.
                (Some(old), None)
                    if item.is_keyed_like(old) && item.items().len() > old.items().len() =>
                {
                    self.keyed(&inner, item, Some(old), &old.with_items([]), keys.inside(&key));
                }
                (Some(_), None) => self.add(&inner, Change::Remove),
                (None, None) => {}
            }
        }
        for item in news.iter().filter(|item| !own_at.contains_key(&keys.of(item))) {
            if !are_same(old_at.get(&keys.of(item)).map(|&at| &olds[at]), Some(item)) {
                self.add(&[steps, &[item.step()]].concat(), Change::Set(Rendering::snippet(item)));
            }
        }
    }

    /// Makes a list or a tuple the same as `new`, keeping the items at its ends that already are.
    fn in_order(&mut self, steps: &[Segment], own: &Value, new: &Value) {
        let (owns, news) = (own.items(), new.items());
        let surplus = owns.len().saturating_sub(news.len());
        let pairs = owns.iter().rev().zip(news.iter().rev());
        let same_end = pairs.take_while(|(own, new)| surplus > 0 && own.is_same(new)).count();
        if !own.is_list() && owns.len() != news.len() {
            return self.add(steps, Change::Set(Rendering::snippet(new)));
        }
        for (index, item) in owns[..owns.len() - same_end].iter().enumerate().rev() {
            let inner = [steps, &[Segment::Index(index)]].concat();
            match news[..news.len() - same_end].get(index) {
                Some(new) => self.carry(&inner, item, Some(item), new, Keys::Exact),
                None => self.add(&inner, Change::Remove),
            }
        }
        for item in news.iter().skip(owns.len()) {
            self.add(steps, Change::Push(Rendering::snippet(item)));
        }
    }
}
