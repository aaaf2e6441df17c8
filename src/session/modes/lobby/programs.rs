//! Giving a team's seats to a program, whose command line is typed in the lobby.

use bevy::prelude::*;

use super::Lobby;
use crate::{
    bots::external::Program,
    seats::TeamId,
    session::{
        Chosen, Intent, Screen, SessionSystems, Typed,
        play::{Seat, Seating},
    },
};

pub(super) fn plugin(app: &mut App) {
    let edit = (type_command, finish).chain().run_if(in_state(Screen::BotCommand));
    app.add_systems(Update, (begin, edit).in_set(SessionSystems::Decide));
}

/// The command that is being typed.
#[derive(Resource)]
pub struct CommandDraft {
    pub team: TeamId,
    pub text: String,
}

impl Lobby {
    /// Gives the team's seats, but for people's, to the program. With no command, gives them back to bots.
    pub fn seat_program(&mut self, seating: &mut Seating, team: TeamId, command: &str) {
        for chef in seating.seats_of(team) {
            seating[chef] = match seating[chef] {
                Seat::Program if command.is_empty() => Seat::STAND_IN,
                Seat::Nobody | Seat::Bot(_) if !command.is_empty() => Seat::Program,
                seat => seat,
            };
        }
        self.commands[team.index()] = command.to_owned();
    }

    /// A program can only cook. Its command is kept, to be offered again.
    pub(super) fn dismiss_program(&mut self, seating: &mut Seating, team: TeamId) {
        let command = std::mem::take(&mut self.commands[team.index()]);
        self.seat_program(seating, team, "");
        self.commands[team.index()] = command;
    }

    pub(super) fn programs(&self, seating: &Seating) -> Vec<Program> {
        let programs = TeamId::all().zip(&self.commands).map(|(team, command)| Program {
            command: command.clone(),
            timeout: self.bot_timeout,
            chefs: seating.seats_of(team).filter(|&chef| seating[chef] == Seat::Program).collect(),
        });
        programs.collect()
    }
}

fn begin(
    mut chosen: MessageReader<Chosen>,
    lobby: Res<Lobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        if let Intent::EditCommand(team) = choice.intent {
            commands
                .insert_resource(CommandDraft { team, text: lobby.commands[team.index()].clone() });
            screen.set(Screen::BotCommand);
        }
    }
}

fn type_command(mut typed: MessageReader<Typed>, mut draft: ResMut<CommandDraft>) {
    for Typed(text) in typed.read() {
        draft.text.clone_from(text);
    }
}

fn finish(
    mut chosen: MessageReader<Chosen>,
    draft: Res<CommandDraft>,
    mut lobby: ResMut<Lobby>,
    mut seating: ResMut<Seating>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for choice in chosen.read() {
        let command = match choice.intent {
            // With or without the prefix that the command line needs.
            Intent::SeatProgram | Intent::EnterCommand => {
                draft.text.trim().trim_start_matches("run:").trim()
            }
            Intent::DismissProgram => "",
            _ => continue,
        };
        lobby.seat_program(&mut seating, draft.team, command);
        screen.set(Screen::Lobby);
    }
}
