//! The sentences of a view. They are made from the state each time, so none outlives its truth.

use coach::Judgement;
use gameplay::Player;
use gameplay::text::{quote, sentence};

use super::Phase;
use crate::tree::prose;
use crate::{Controller, Flow, Mode};

impl Controller {
    pub(super) fn phase(&self) -> Phase {
        match self.mode {
            _ if self.practice.is_some() => Phase::Practice,
            Mode::Study(_) if self.quiz().is_some() => Phase::Quiz,
            Mode::Study(_) if self.review_state().is_some() => Phase::Review,
            Mode::Study(_) => Phase::Study,
            Mode::Play if !self.session.is_at_end() => Phase::LookingBack,
            Mode::Play if self.session.ending().is_some() => Phase::Over,
            Mode::Play if self.is_programs_turn() => Phase::Wait,
            Mode::Play if self.session.game().forced_pass().is_some() => Phase::Pass,
            Mode::Play => Phase::Move,
        }
    }

    pub(super) fn status(&self) -> String {
        let (session, game) = (&self.session, self.session.game());
        let mover = game.side_name(game.turn());
        let state = match (self.phase(), session.ending()) {
            (Phase::Study | Phase::Review, _) if !self.selection.promotions().is_empty() => {
                return "Choose the piece.".to_owned();
            }
            (Phase::Practice, _) => return String::new(),
            (Phase::Study, _) => return self.study_status(),
            (Phase::Quiz | Phase::Review, ..) => return self.review_status(),
            (Phase::LookingBack, ..) => {
                let shown = self.game_on_show();
                return match shown.history().enumerate().last() {
                    Some((ply, last)) => {
                        format!("Looking back: after {}.", shown.move_number(ply).with(&last))
                    }
                    None if session.ply() == 0 => "Looking back: the start.".to_owned(),
                    None => "Looking back.".to_owned(),
                };
            }
            (_, Some(ending)) => return game.announce(&ending),
            (Phase::Wait, ..) if self.seat_failure().is_some() => format!("{mover} can't play."),
            _ if self.live_opening().is_some() => self.opening_status().unwrap_or_default(),
            (Phase::Wait, ..) if !self.is_suspended() => format!("{mover} is thinking..."),
            _ if !self.selection.promotions().is_empty() => "Choose the piece.".to_owned(),
            _ => game.describe_turn(),
        };
        match self.draw_offer {
            Some(side) => format!("{state} {} offers a draw.", game.side_name(side)),
            None if self.flow == Flow::Paused => format!("Paused. {state}"),
            None if self.is_waiting() => format!("{state} The clocks wait."),
            None => state,
        }
    }

    pub(super) fn alerts(&self) -> Vec<String> {
        let mut alerts =
            Vec::from_iter(self.save_failure.iter().map(|it| format!("Not saved: {it}.")));
        alerts.extend(self.alert.clone());
        alerts.extend(self.seat_failure().map(sentence));
        for (player, flag) in Player::ALL.into_iter().zip(["--first", "--second"]) {
            if let (Some(engine), None) =
                (self.session.absent_engine(player), self.session.ending())
            {
                let (side, engine) =
                    (self.session.game().side_name(player), quote(&engine.label()));
                alerts.push(format!(
                    "The computer plays {side}. The file names '{engine}', which runs only if you \
                     name it with {flag}."
                ));
            }
        }
        alerts
    }

    pub(super) fn commentary(&self) -> Option<String> {
        if self.quiz().is_some() {
            return None;
        }
        let remark = |it: &Judgement| Some(format!("{} Line: {}", it.remark()?, it.line.join(" ")));
        let said = self.refutation_progress().or_else(|| self.last_judgement().and_then(remark));
        let said = said.or_else(|| {
            let node = self.session.record().node(self.session.cursor());
            let words =
                Vec::from_iter([node.comment_before, node.comment].into_iter().filter_map(prose));
            (!words.is_empty()).then(|| words.join(" "))
        });
        let departure = self.departure().filter(|it| self.main_ply() == Some(it.ply + 1));
        let departure = departure.map(|it| it.text.clone());
        [departure, said].into_iter().flatten().reduce(|first, second| first + " " + &second)
    }

    fn study_status(&self) -> String {
        let game = self.game_on_show();
        match game.ending().or_else(|| self.session.ending().filter(|_| self.session.is_at_end())) {
            Some(ending) => game.announce(&ending),
            None => game.describe_turn(),
        }
    }

    fn review_status(&self) -> String {
        let side = |judged: &Judgement| self.session.game().side_name(judged.played.mover);
        let quizzed = self.next_judgement().filter(|_| self.quiz().is_some());
        match (self.review_progress(), quizzed, self.last_judgement()) {
            (Some(percent), ..) => format!("Reviewing the game: {percent}%"),
            (_, Some(judged), _) => {
                let played = format!("{} played {}", side(judged), judged.played.text);
                match judged.label() {
                    Some(label) => {
                        format!("{played}, {}. Find a better move.", label.with_article())
                    }
                    None => played + ".",
                }
            }
            (.., Some(judged)) => {
                let chance = judged.after.describe(judged.played.mover);
                format!("{} played {} ({chance}).", side(judged), judged.marked())
            }
            _ if self.session.ply() == 0 => "The start of the game.".to_owned(),
            _ => self.study_status(),
        }
    }
}
