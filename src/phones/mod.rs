//! The web server that makes phones controllers. It knows no game: it lets guests in, holds them to
//! the [`limits`], and hands over a [`Line`] for each. See `docs/phones.md`.

mod door;
pub mod limits;
mod line;
mod networks;
mod node;
mod page;
mod protocol;
mod server;

pub use line::Line;
pub use networks::Network;
pub use node::{Gesture, Node};
pub use page::art_address;
pub use protocol::{Hello, Reply, Request};
pub use server::Server;
