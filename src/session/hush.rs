//! A moment in which something new on the screen takes no press.

/// It keeps a press that was meant for what came before from acting on what has just appeared.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hush {
    seconds_left: f32,
}

impl Hush {
    pub(super) const fn seconds(seconds_left: f32) -> Self {
        Self { seconds_left }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.seconds_left -= seconds;
    }

    pub fn is_on(self) -> bool {
        self.seconds_left > 0.0
    }
}
