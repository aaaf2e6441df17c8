//! Under a lone team's score: the next score to reach, and the streak.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    content::Stars,
    session::games::kitchen::KitchenView,
    ui::kit::{Canvas, Layout, Size, TextStyle, face},
    view::palette::{self, GOLD, INK, MARBLE, QUIET},
};

const GOAL_HEIGHT: f32 = 84.0;
const STREAK_HEIGHT: f32 = 78.0;

/// It hangs from the top of `column`.
pub(super) fn draw(canvas: &Canvas, game: &KitchenView, column: Rect) {
    let (&[score], map) = (&game.frame().scores[..], &game.rules().map) else { return };
    let mut top = column.top();
    let mut panel = |height: f32| {
        let rect = column.with_min_y(top).with_max_y(top + height);
        top += height + 8.0;
        canvas.panel(rect, MARBLE);
        face(rect).shrink(9.0)
    };
    if let Some(&last) = game.goals().last() {
        let [row, bar] = panel(GOAL_HEIGHT).rows(Size::SMALL_GAP, [Size::FILL, Size::fixed(14.0)]);
        let passed = game.goals().iter().filter(|&&goal| score.points >= goal).count();
        let goal = game.goals().get(passed).copied().unwrap_or(last);
        let [caption, figure] = row.rows(Size::NO_GAP, [Size::fixed(18.0), Size::FILL]);
        // A star is won only at the whistle, so until then it is hollow.
        if game.goals().len() > 1 {
            let count = (passed + 1).min(Stars::MOST as usize);
            caption
                .grid(count, count)
                .into_iter()
                .for_each(|cell| canvas.icon_in("icon/star_empty", cell));
        } else {
            canvas.label(&canvas.text.get("feast-target"), TextStyle::NOTE, caption);
        }
        canvas.label(&goal.to_string(), TextStyle::NAME, figure);
        let is_met = score.points >= goal;
        canvas.bar(
            bar,
            (score.points as f32 / goal as f32).clamp(0.0, 1.0),
            if is_met { palette::LAUREL } else { GOLD },
        );
        if is_met {
            canvas.icon("icon/tick", 26, figure.right_center() - vec2(12.0, 0.0));
        }
    }
    if map.has_tips && map.mechanics.longest_streak > 0 {
        let [sign, words] =
            panel(STREAK_HEIGHT).columns(Size::SMALL_GAP, [Size::fixed(36.0), Size::FILL]);
        canvas.faded(if score.streak > 0 { 1.0 } else { 0.5 }).icon_in("icon/tip", sign);
        let (text, style) = match game.rules().tip_percent(score.streak) {
            0 => (canvas.text.get("tips-none"), TextStyle::new(14.0, QUIET)),
            percent => (
                canvas.text.format("tips-streak", [("percent", percent.into())]),
                TextStyle::new(20.0, INK),
            ),
        };
        canvas.paragraph(&text, style.tight(), words);
    }
}
