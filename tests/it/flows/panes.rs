use bevy::{camera::visibility::RenderLayers, prelude::*};
use circenses::view::kitchen::{Pane, Sighted, world_to_cell};

use crate::support::headless::Headless;

fn rects(game: &mut Headless) -> Vec<Rect> {
    let world = game.app.world_mut();
    world.query::<&Pane>().iter(world).map(|pane| pane.rect).collect()
}

#[test]
fn a_large_map_gives_each_person_a_pane_and_a_small_one_is_shared() {
    assert_eq!(rects(&mut Headless::with_pads("forum", 8).0).len(), 1);

    let (mut game, mut pads) = Headless::with_pads("classic", 8);
    for people in (1..=8).rev() {
        game.frames(2);
        let rects = rects(&mut game);
        assert_eq!(rects.len(), people);
        for (index, rect) in rects.iter().enumerate() {
            assert!(rect.size().min_element() > 250.0);
            assert!(rects[..index].iter().all(|other| other.intersect(*rect).is_empty()));
        }
        // A bot takes over from the last.
        game.unplug(pads.pop().unwrap());
        game.tap(&[KeyCode::Enter]);
    }
}

#[test]
fn a_pane_draws_only_what_its_chef_sees() {
    let (mut game, _) = Headless::with_pads("classic", 3);
    game.seconds(5.0);
    let frame = game.frame().clone();
    let world = game.app.world_mut();
    let mut panes = world.query::<(&Pane, &RenderLayers)>();
    let mut sprites =
        world.query_filtered::<(&Transform, &RenderLayers), (With<Sighted>, Without<ChildOf>)>();
    for (pane, camera_layers) in panes.iter(world) {
        let chef = frame.chef(pane.role.follows.unwrap()).unwrap();
        let mut drawn = 0;
        for (transform, layers) in sprites.iter(world) {
            let distance =
                chef.body.cell().steps_to(world_to_cell(transform.translation.truncate()));
            assert_eq!(layers.intersects(camera_layers), distance <= 9);
            drawn += usize::from(distance <= 9);
        }
        assert!((1..sprites.iter(world).count()).contains(&drawn));
    }
}
