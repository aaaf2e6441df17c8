//! All that lies beneath the top layer: the built-in content, and the packs that are sound.

use std::{collections::BTreeSet, sync::Arc};

use super::{Difference, Layer, Stack, settle::Blame};
use crate::content::{Content, Fault, Files, Pack};

/// A pack that has been found, and whether it is in use.
#[derive(Clone, Debug, PartialEq)]
pub struct PackState {
    pub pack: Arc<Pack>,
    pub is_on: bool,
    /// Whether it is in the player's folder of packs, rather than named on the command line.
    pub is_installed: bool,
    /// Why it is left out.
    pub faults: Vec<Fault>,
}

#[derive(Clone)]
pub struct Base {
    /// Every pack, lowest first.
    pub packs: Vec<PackState>,
    pub(super) stack: Stack,
    pub(super) top: Arc<Layer>,
    pub(in crate::content) content: Arc<Content>,
}

impl Base {
    pub fn built_in() -> Self {
        // The Workshop edits a checkout's own files, and may have had them name a pack's dish.
        let content = Stack::built_in().settle(&Layer::built_in(), None, &[]);
        let content = content.map_err(sorted).expect("the content that is built in is sound");
        Self { packs: Vec::new(), stack: Stack::built_in(), top: Layer::top(false), content }
    }

    /// The built-in content as it would be if a later edition made these `changes`, unchecked.
    /// It shows what would then become of a data folder.
    pub fn updated(changes: &Files) -> Self {
        let mut base = Self::built_in();
        base.stack.lay(changes, &Layer::built_in());
        base
    }

    /// Lays the `packs` that are on over the built-in content, leaving out those with faults.
    pub(in crate::content) fn of(
        packs: Vec<PackState>,
        is_checkout: bool,
        earlier: &Arc<Self>,
    ) -> Arc<Self> {
        let top = Layer::top(is_checkout);
        let is_same = |(one, other): (&PackState, &PackState)| {
            (&one.pack, one.is_on) == (&other.pack, other.is_on)
        };
        if top == earlier.top
            && packs.len() == earlier.packs.len()
            && packs.iter().zip(&earlier.packs).all(is_same)
        {
            return earlier.clone();
        }
        let is_used = |&index: &usize| packs[index].is_on && packs[index].faults.is_empty();
        let used: Vec<usize> = (0..packs.len()).filter(is_used).collect();
        let mut base =
            Self { packs, stack: Stack::built_in(), top, content: earlier.content.clone() };
        base.lay_packs(&used, &mut BTreeSet::new());
        // If every pack is left out, this is the first reading of what remains.
        base.content =
            base.load(&Files::default(), &base.content).map_or(base.content, |loaded| loaded.1);
        Arc::new(base)
    }

    /// Lays the packs with those indices. All are read at once, unless one has a fault.
    fn lay_packs(&mut self, indices: &[usize], retried: &mut BTreeSet<usize>) {
        if indices.is_empty() {
            return;
        }
        let layer = |&index: &usize| {
            let Pack { manifest, path, .. } = &*self.packs[index].pack;
            Layer::of_pack(index + 1, &manifest.id, format!("{}/", path.display()))
        };
        let layers: Vec<_> =
            indices.iter().map(|index| (layer(index), &self.packs[*index].pack.files)).collect();
        match self.read(&layers, &self.content) {
            Ok(sound) => (self.stack, self.content) = sound,
            Err(blames) if indices.len() == 1 => self.packs[indices[0]].faults = sorted(blames),
            Err(blames) => {
                // The first pack to blame may only have been broken by a later one.
                let first = blames.iter().map(|blame| blame.rank).filter(|&rank| rank > 0).min();
                let at = first.map_or(indices.len() / 2, |rank| {
                    indices.partition_point(|index| index + 1 < rank)
                });
                let (lower, suspect, upper) = (&indices[..at], indices[at], &indices[at + 1..]);
                let mut trial = self.clone();
                trial.lay_packs(lower, retried);
                trial.lay_packs(&[suspect], retried);
                if trial.packs[suspect].faults.is_empty() {
                    *self = trial;
                    self.lay_packs(upper, retried);
                } else {
                    // A lower pack that failed may only have lacked what an upper one brings. It gets
                    // one more try, since any number would double the work with each bad pack.
                    for &index in &indices[..=at] {
                        let faults = std::mem::take(&mut trial.packs[index].faults);
                        if !faults.is_empty() && (index == suspect || !retried.insert(index)) {
                            self.packs[index].faults = faults;
                        }
                    }
                    let mut rest = [lower, upper].concat();
                    rest.retain(|&index| self.packs[index].faults.is_empty());
                    self.lay_packs(&rest, retried);
                }
            }
        }
    }

    /// Reads more `layers` over these. One that is sound by itself is not to blame for a clash
    /// with a pack beneath it, and loses only what it cannot have.
    fn read(&self, layers: &[(Arc<Layer>, &Files)], earlier: &Arc<Content>) -> Reading {
        let read = |stack: &Stack, is_strict| {
            read_over(stack.clone(), layers, is_strict, &[earlier, &self.content])
        };
        read(&self.stack, true).or_else(|blames| {
            let has_packs = self.packs.iter().take(layers[0].0.rank - 1).any(|state| state.is_on);
            let is_sound = layers.len() == 1 && has_packs && read(&Stack::built_in(), true).is_ok();
            if !is_sound {
                return Err(blames);
            }
            let clash = |Blame { mut fault, rank }| {
                fault.message += "; this is sound by itself, but clashes with a pack beneath it";
                Blame { fault, rank }
            };
            read(&self.stack, false).map_err(|_| blames.into_iter().map(clash).collect())
        })
    }

    /// Reads the content that the top layer's `own` files come to.
    pub(in crate::content) fn load(
        &self,
        own: &Files,
        earlier: &Arc<Content>,
    ) -> Result<(Stack, Arc<Content>), Vec<Fault>> {
        self.read(&[(self.top.clone(), own)], earlier).map_err(sorted)
    }

    /// A copy with only the files whose paths are `wanted`, which is quicker to lay more over.
    #[must_use]
    pub fn only(&self, wanted: impl Fn(&str) -> bool) -> Self {
        let (top, content) = (self.top.clone(), self.content.clone());
        Self { packs: Vec::new(), stack: self.stack.only(wanted), top, content }
    }

    /// The layers with the `own` files on top, merged as far as they can be, but not checked.
    pub(super) fn under(&self, own: &Files) -> Stack {
        let mut stack = self.stack.clone();
        stack.lay(own, &self.top);
        stack
    }

    /// The whole files that the `own` ones merge into, unchecked, and what they change.
    pub fn merged(&self, own: &Files) -> (Files, Vec<Difference>) {
        let stack = self.under(own);
        (stack.files(), stack.differences(&self.stack))
    }
}

type Reading = Result<(Stack, Arc<Content>), Vec<Blame>>;

fn read_over(
    mut stack: Stack,
    layers: &[(Arc<Layer>, &Files)],
    is_strict: bool,
    earlier: &[&Arc<Content>],
) -> Reading {
    let mut blames = Vec::new();
    for (layer, files) in layers {
        blames.extend(
            stack.lay(files, layer).into_iter().map(|fault| Blame { fault, rank: layer.rank }),
        );
    }
    let lowest = &layers[0].0;
    match stack.settle(lowest, is_strict.then_some(lowest.rank), earlier) {
        Ok(content) if blames.is_empty() => return Ok((stack, content)),
        Ok(_) => {}
        Err(more) => blames.extend(more),
    }
    Err(blames)
}

fn sorted(blames: Vec<Blame>) -> Vec<Fault> {
    let mut faults: Vec<Fault> = blames.into_iter().map(|blame| blame.fault).collect();
    faults.sort_by_cached_key(|fault| (fault.file.clone(), fault.line, fault.column));
    faults.dedup();
    faults
}
