//! Every lesson's moves against the rules, and its claims against the search.

use std::collections::HashSet;

use coach::{Lesson, LessonStep};
use gameplay::{AnalysisLine, Analyst, AnyGame, Kind, Limits, Options, Outcome, Query, Score};

/// What fits beside the board in a terminal of 80x24.
const LONGEST_TITLE: usize = 23;
const LONGEST_TEXT: usize = 230;
const LONGEST_ANSWER: usize = 150;
const NODES: u64 = 10_000;

struct Examiner(Box<dyn Analyst>);

impl Examiner {
    /// The score of the best of these moves, or with none of all.
    fn best(&mut self, game: &dyn AnyGame, among: &[String]) -> Score {
        self.line(game, among).score
    }

    fn line(&mut self, game: &dyn AnyGame, among: &[String]) -> AnalysisLine {
        let query = Query { among: among.to_vec(), ..Query::new(Limits::new().nodes(NODES)) };
        self.0.analyse(game, &query, None).lines.remove(0)
    }

    /// The material that a move has won by the end of the best play after it.
    fn gain(&mut self, game: &dyn AnyGame, mv: &str) -> i32 {
        let mut end = game.duplicate();
        end.play_list(&self.line(game, &[mv.to_owned()]).moves.join(" ")).unwrap();
        end.material() * if end.turn() == game.turn() { 1 } else { -1 } - game.material()
    }

    /// Whether a move meets a claim, if that takes no search of the step's position.
    fn meets(&mut self, game: &dyn AnyGame, mv: &str, claim: (&str, Option<i32>)) -> Option<bool> {
        let (after, me) = (game.after(mv)?, game.turn());
        let outcome = after.ending().map(|ending| ending.outcome);
        let discs = |game: &dyn AnyGame| game.tally().unwrap()[me.index()] as i32;
        Some(match claim {
            ("wins", Some(1)) => outcome == Some(Outcome::Win(me)),
            ("holds", Some(1)) => !game.allows_win(mv),
            ("draws", None) => outcome == Some(Outcome::Draw),
            ("keeps", None) => game.thrifty_moves().iter().any(|it| it == mv),
            ("flips", Some(count)) => discs(&*after) - discs(game) > count,
            ("guards", None) => {
                !after.move_texts().iter().any(|it| ["a1", "h1", "a8", "h8"].contains(&it.as_str()))
            }
            ("threatens", Some(moves)) => {
                let mut draft = after.draft();
                draft.turn = me;
                let query = Query::new(Limits::new().depth(2 * moves as u32).nodes(NODES / 20));
                let found = self.0.analyse(&*after.set_up(&draft).unwrap(), &query, None);
                found.lines[0].score.win_in().is_some_and(|plies| (1..2 * moves).contains(&plies))
            }
            _ => return None,
        })
    }

    /// The moves about which a claim is wrong: it is to hold for those that are right, and no other.
    fn exceptions(&mut self, game: &dyn AnyGame, step: &LessonStep, claim: &str) -> Vec<String> {
        let mut words = claim.split(' ');
        let (word, number) = (words.next().unwrap(), words.next().map(|it| it.parse().unwrap()));
        let (right, wrong): (Vec<_>, Vec<_>) =
            game.move_texts().into_iter().partition(|mv| step.accepts(mv));
        if word == "gains" {
            let gains = right.into_iter().map(|mv| (self.gain(game, &mv), mv));
            return gains.filter(|it| Some(it.0) < number).map(|it| format!("{it:?}")).collect();
        }
        if self.meets(game, &right[0], (word, number)).is_some() {
            let mut moves = game.move_texts();
            moves.retain(|mv| self.meets(game, mv, (word, number)) != Some(step.accepts(mv)));
            return moves;
        }
        let rival = self.best(game, &wrong);
        let plies = number.unwrap_or(1000) * 2;
        let holds = |score: Score| match (word, score.margin(), score.win_in()) {
            ("best", ..) => score.value() >= rival.value() + number.unwrap(),
            ("wins", Some(margin), _) => margin > 0,
            ("wins", _, end) => end.is_some_and(|end| (1..plies).contains(&end)),
            ("holds", _, end) => !end.is_some_and(|end| (-plies..0).contains(&end)),
            _ => panic!("there is no claim '{claim}'"),
        };
        let scores = right.into_iter().map(|mv| (self.best(game, std::slice::from_ref(&mv)), mv));
        let failures = scores.filter(|it| !holds(it.0)).map(|(it, mv)| format!("{mv}: {it:?}"));
        failures.chain(holds(rival).then(|| format!("another: {rival:?}"))).collect()
    }

    fn faults(&mut self, kind: Kind, step: &LessonStep, next: Option<&LessonStep>) -> Vec<String> {
        let game = match kind.open(&step.setup) {
            Ok(game) => game,
            Err(error) => return vec![error.to_string()],
        };
        let (mut faults, legal, board) = (Vec::new(), game.move_texts(), game.board());
        let mut require =
            |holds: bool, what: &str| faults.extend((!holds).then(|| what.to_owned()));
        let right = Vec::from_iter(legal.iter().filter(|mv| step.accepts(mv)));
        require((1..=LONGEST_TEXT).contains(&step.text.len()), "the text's length");
        for answer in step.wrong.iter().map(|it| &it.1).chain(&step.done) {
            require(answer.len() <= LONGEST_ANSWER, answer);
        }
        for shape in &step.shapes {
            let is_cell = |name: &str| board.grid.cells().any(|it| board.name_of(it) == name);
            require(shape.rsplit(':').next().unwrap().split('-').all(is_cell), shape);
        }
        for pattern in step.find.iter().chain(step.wrong.iter().flat_map(|it| &it.0)) {
            let alone = LessonStep { find: vec![pattern.clone()], ..LessonStep::default() };
            require(alone.answer(&*game).is_some(), &format!("no move is {pattern}"));
        }
        let is_answered = |mv: &String| step.accepts(mv) || step.objection(mv).is_some();
        require(
            step.find.is_empty() || legal.iter().all(is_answered),
            "a wrong move gets no answer",
        );
        for mv in &right {
            let line = format!("{mv} {}", step.replies.join(" "));
            require(game.duplicate().play_list(&line).is_ok(), &line);
        }
        let goes_on = next.is_some_and(|next| next.goes_on);
        require(!goes_on || right.len() == 1, "the next step goes on from one of several answers");
        require(
            goes_on || step.done.is_some() || step.find.is_empty(),
            "nothing is said at its end",
        );
        for claim in step.claims.iter().filter(|_| !right.is_empty()) {
            let exceptions = self.exceptions(&*game, step, claim);
            require(exceptions.is_empty(), &format!("{claim}: {exceptions:?}"));
        }
        faults
    }
}

#[test]
fn every_lesson_is_legal_true_and_short() {
    let (mut faults, mut ids) = (Vec::new(), HashSet::new());
    for &kind in games::GAMES {
        let options = Options::new().threads(1).hash_mb(1).endgame_tables(false);
        let (mut examiner, lessons) = (Examiner(kind.analyst(options).unwrap()), Lesson::all(kind));
        let (lessons, name) = (lessons.unwrap(), kind.info().name);
        assert!(lessons.len() >= if name == "ttt" { 4 } else { 8 }, "{name}");
        for Lesson { id, title, steps } in lessons {
            assert!(title.len() <= LONGEST_TITLE && ids.insert(id.clone()), "{id}");
            for (index, step) in steps.iter().enumerate() {
                let found = examiner.faults(kind, step, steps.get(index + 1));
                faults.extend(found.iter().map(|it| format!("{id}, step {}: {it}", index + 1)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
