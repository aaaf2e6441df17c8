//! Carries presses from frames over to ticks, so that none is lost or doubled at any frame rate.

use std::{
    collections::{HashMap, VecDeque},
    ops::BitOr,
};

use bevy::prelude::*;

use super::{Button, ButtonEdge, Device, Pads};
use crate::content::Direction;

/// One device's buttons during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    held: u16,
    pressed: u16,
}

fn bit(button: Button) -> u16 {
    1 << button as u16
}

impl Buttons {
    pub fn is_held(self, button: Button) -> bool {
        self.held & bit(button) != 0
    }

    /// Whether it went down in this very tick.
    pub fn is_pressed(self, button: Button) -> bool {
        self.pressed & bit(button) != 0
    }

    pub fn direction(self) -> Option<Direction> {
        let held = Button::DIRECTIONS.into_iter().filter(|&button| self.is_held(button));
        Direction::of(held.map(Button::vector).sum())
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { held: self.held | other.held, pressed: self.pressed | other.pressed }
    }
}

#[derive(Default)]
struct Queue {
    held: u16,
    edges: VecDeque<ButtonEdge>,
}

impl Queue {
    /// Takes edges in order, until one would undo another. A chef has one action a tick, so an
    /// action button's edge is the last.
    fn next_tick(&mut self) -> Buttons {
        let before = self.held;
        while let Some(edge) =
            self.edges.pop_front_if(|edge| (self.held ^ before) & bit(edge.button) == 0)
        {
            self.held = if edge.is_press {
                self.held | bit(edge.button)
            } else {
                self.held & !bit(edge.button)
            };
            if !edge.button.is_direction() {
                break;
            }
        }
        Buttons { held: self.held, pressed: self.held & !before }
    }
}

/// The edges that no tick has used yet, for each device.
#[derive(Resource, Default)]
pub struct ButtonQueues(HashMap<Device, Queue>);

impl ButtonQueues {
    pub fn next_tick(&mut self) -> impl Iterator<Item = (Device, Buttons)> {
        self.0.iter_mut().map(|(&device, queue)| (device, queue.next_tick()))
    }

    pub fn is_held_anywhere(&self, button: Button) -> bool {
        self.0.values().any(|queue| queue.held & bit(button) != 0)
    }

    /// Drops the waiting presses, but remembers what is held.
    pub fn settle(&mut self) {
        for queue in self.0.values_mut() {
            while !queue.edges.is_empty() {
                queue.next_tick();
            }
        }
    }
}

pub(super) fn enqueue(
    mut edges: MessageReader<ButtonEdge>,
    pads: Res<Pads>,
    mut queues: ResMut<ButtonQueues>,
) {
    for &edge in edges.read() {
        queues.0.entry(edge.device).or_default().edges.push_back(edge);
    }
    // A pad that drops out never releases what it held.
    queues.0.retain(|&device, _| pads.is_connected(device));
}
