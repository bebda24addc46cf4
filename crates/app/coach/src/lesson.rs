//! Lessons for someone who has never played. `crates/app/games/lessons/README.md` has their format.

use gameplay::view::RuleChoice;
use gameplay::{AnyGame, Kind, Setup};

/// A few steps on the board, about one rule or idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What a deck knows it by, such as `chess/rook`.
    pub id: String,
    /// Its name.
    pub title: String,
    /// At least one.
    pub steps: Vec<LessonStep>,
}

/// A position, something to read, and mostly a move to find.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonStep {
    /// What is on the board.
    pub setup: Setup,
    /// Whether that is what the step before has left there.
    pub goes_on: bool,
    /// What the player reads.
    pub text: String,
    /// Rings and arrows, such as `e4` and `red:e2-e4`.
    pub shapes: Vec<String>,
    /// The moves that are accepted, with `*` for any text.
    pub find: Vec<String>,
    /// What is true of those moves and of no other.
    pub claims: Vec<String>,
    /// Other moves in the same form, each group with its answer.
    pub wrong: Vec<(Vec<String>, String)>,
    /// The moves that follow the player's.
    pub replies: Vec<String>,
    /// What the player then reads. Without it, the next step follows at once.
    pub done: Option<String>,
}

impl Lesson {
    /// A game's lessons, in their order.
    ///
    /// # Errors
    /// With the first line that is not in the format.
    pub fn all(kind: Kind) -> Result<Vec<Self>, String> {
        Self::parse(kind.info().name, kind.lessons())
    }

    fn parse(game: &str, text: &str) -> Result<Vec<Self>, String> {
        let mut lessons = Vec::<Self>::new();
        let text = text.replace('\r', "").replace("\n  ", " ");
        for paragraph in text.split("\n\n").filter(|it| !it.is_empty()) {
            let mut lines = paragraph.lines().peekable();
            if let Some(line) = lines.next_if(|line| line.starts_with("lesson ")) {
                let (id, title) = line["lesson ".len()..].split_once(": ").ok_or(line)?;
                let (id, title) = (format!("{game}/{id}"), title.to_owned());
                lessons.push(Self { id, title, steps: Vec::new() });
            }
            let steps = &mut lessons.last_mut().ok_or(paragraph)?.steps;
            let mut step = steps.last().map(LessonStep::sequel).unwrap_or_default();
            lines.try_for_each(|line| step.take(line).ok_or(line))?;
            steps.push(step);
        }
        Ok(lessons)
    }
}

impl LessonStep {
    /// Whether it accepts a move, given as the game writes it.
    pub fn accepts(&self, mv: &str) -> bool {
        self.find.iter().any(|pattern| fits(pattern, mv))
    }

    /// The move to show, if there is one to find.
    pub fn answer(&self, game: &dyn AnyGame) -> Option<String> {
        let legal = game.move_texts();
        self.find.iter().find_map(|pattern| legal.iter().find(|mv| fits(pattern, mv)).cloned())
    }

    /// What it has to say against a move that it doesn't accept.
    pub fn objection(&self, mv: &str) -> Option<&str> {
        let applies = |(patterns, _): &&(Vec<String>, _)| patterns.iter().any(|it| fits(it, mv));
        self.wrong.iter().find(applies).map(|(_, text)| text.as_str())
    }

    /// An empty step on the board that this one leaves.
    fn sequel(&self) -> Self {
        let moves = self.setup.moves.iter().chain(self.find.first()).chain(&self.replies);
        let moves = Some(Vec::from_iter(moves.cloned()).join(" "));
        Self { setup: Setup { moves, ..self.setup.clone() }, goes_on: true, ..Self::default() }
    }

    fn take(&mut self, line: &str) -> Option<()> {
        let words = |text: &str| Vec::from_iter(text.split(' ').map(str::to_owned));
        let (word, text) = line.split_once(' ')?;
        match word {
            "variant" => self.setup.rules = RuleChoice::of_variant(text),
            "from" => {
                self.setup.position = (text != "start").then(|| text.to_owned());
                (self.setup.moves, self.goes_on) = (None, false);
            }
            "moves" => self.setup.moves.get_or_insert_default().extend([" ", text]),
            "say" => text.clone_into(&mut self.text),
            "draw" => self.shapes = words(text),
            "find" => self.find = words(text),
            "claim" => self.claims.push(text.to_owned()),
            "wrong" => {
                let (moves, objection) = text.split_once(": ")?;
                self.wrong.push((words(moves), objection.to_owned()));
            }
            "reply" => self.replies = words(text),
            "done" => self.done = Some(text.to_owned()),
            _ => return None,
        }
        Some(())
    }
}

/// A pattern has at most one `*`.
fn fits(pattern: &str, mv: &str) -> bool {
    match pattern.split_once('*') {
        Some((head, tail)) => mv.strip_prefix(head).is_some_and(|rest| rest.ends_with(tail)),
        None => pattern == mv,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_goes_on_from_the_last_answer_and_keeps_the_variant() {
        let text = "lesson a: A\nvariant v\nmoves e4\nsay One\n  two\nfind e5 N*\nreply Nf3\n\n\
                    wrong *+ d6: No.\n\nfrom x\n\nlesson b: B\nsay Three\n";
        let lessons = Lesson::parse("g", text).unwrap();
        let [first, second, third] = &lessons[0].steps[..] else { panic!("{lessons:?}") };
        assert_eq!((lessons[0].id.as_str(), first.text.as_str()), ("g/a", "One two"));
        assert_eq!(["e5", "Nc6", "e6"].map(|mv| first.accepts(mv)), [true, true, false]);
        assert_eq!(second.setup.moves.as_deref(), Some(" e4 e5 Nf3"));
        assert_eq!(["Bb4+", "d5"].map(|mv| second.objection(mv)), [Some("No."), None]);
        assert_eq!((&third.setup.moves, third.setup.rules.variant.as_deref()), (&None, Some("v")));
        assert_eq!(lessons[1].steps[0].setup, Setup::default());
        assert_eq!(Lesson::parse("g", "lesson a: A\nsya Hi"), Err("sya Hi".to_owned()));
    }
}
