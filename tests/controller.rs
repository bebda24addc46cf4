//! The controller alone: the test tells the time, and does each search when it likes.

mod clocks;
mod draughts;
mod opening_rules;
mod openings;
mod play;
mod positions;
mod practice;
mod records;
mod screens;
mod study;
mod why;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use ::controller::{
    Command, Config, Controller, Effect, Job, Now, Origin, SearchId, Searcher, View,
};
use gameplay::{Kind, Options, Seat, Session, Setup, StopHandle};

const PEOPLE: [Seat; 2] = [Seat::Human, Seat::Human];
const AGAINST_GREEDY: [Seat; 2] = [Seat::Human, Seat::Greedy];

fn kind(name: &str) -> Kind {
    *games::GAMES.iter().find(|kind| kind.is_called(name)).unwrap()
}

struct Harness {
    controller: Controller,
    searcher: Searcher,
    now: Now,
    jobs: VecDeque<(SearchId, Job)>,
    wake_at: Option<Duration>,
    /// The text of each save so far.
    saves: Vec<String>,
    deck_changes: Vec<coach::DeckChange>,
    /// Why saves fail, if they do.
    disk_fault: Option<&'static str>,
}

/// Every job goes the way that it would to a browser's worker, and has to arrive whole.
fn transferred(job: Job) -> Job {
    let (text, again) = (format!("{job:?}"), job.into_text().unwrap());
    let job = Job::from_text(&again, games::GAMES).unwrap();
    // No search redoes a move.
    let game = |text: &str| {
        let (game, rest) = text.split_once(", undone: ").unwrap();
        let opening = &rest[rest.find(", opening: ").unwrap()..rest.find(", record: ").unwrap()];
        format!("{game}{opening}")
    };
    assert!(game(&format!("{job:?}")) == game(&text), "{again}");
    job
}

impl Harness {
    fn with(config: Config) -> Self {
        let agents = Arc::new(|seat: &Seat, game: &dyn gameplay::AnyGame| {
            gameplay::built_in_agent(seat, kind(game.info().name), gameplay::Options::new())
        });
        let now = Now { elapsed: Duration::ZERO, date: "2031-02-03".parse().unwrap() };
        Self {
            controller: Controller::new(config, now).unwrap(),
            searcher: Searcher::new(agents, Options::new().threads(1).hash_mb(1)),
            now,
            jobs: VecDeque::new(),
            wake_at: None,
            saves: Vec::new(),
            deck_changes: Vec::new(),
            disk_fault: None,
        }
    }

    /// A new game. The position and the clock may be empty.
    fn start(game: &str, position: &str, seats: [Seat; 2], clock: &str) -> Self {
        let study_time = Some(Duration::from_millis(200));
        let mut this = Self::with(Config { study_time, ..Config::new(games::GAMES) });
        let position = (!position.is_empty()).then(|| position.to_owned());
        let setup = Setup { position, seed: Some(1), ..Setup::default() };
        let session = Session::new(kind(game), setup, seats, clock.parse().ok(), this.now.date);
        this.switch(session.unwrap(), Origin::New);
        this
    }

    fn opened(game: &str, text: &str) -> Self {
        let mut this = Self::with(Config::new(games::GAMES));
        this.open(game, text, Origin::Opened);
        this
    }

    fn open(&mut self, game: &str, text: &str, origin: Origin) {
        let read = |kind: gameplay::Kind| {
            let input = gameplay::RecordInput::Stream(Box::new(text.as_bytes()));
            kind.records().read(input, &Default::default(), None).ok()
        };
        let kind = gameplay::likely_kind(games::GAMES, kind(game), &read);
        let record = gameplay::nth_record(read(kind).unwrap(), 1).unwrap();
        self.switch(Session::open(kind, record).unwrap(), origin);
    }

    fn switch(&mut self, session: Session, origin: Origin) {
        let effects = self.controller.open(session, origin, self.now);
        self.take(effects);
    }

    fn send(&mut self, command: Command) -> &mut Self {
        let effects = self.controller.handle(command, self.now);
        self.take(effects)
    }

    /// Types each word as a line.
    fn enter(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            self.send(Command::Type(word.to_owned()));
        }
        self
    }

    fn pass_time(&mut self, seconds: f64) -> &mut Self {
        self.now.elapsed += Duration::from_secs_f64(seconds);
        let effects = self.controller.wake(self.now);
        self.take(effects)
    }

    /// Does every search that is asked for, in no time.
    fn think(&mut self) -> &mut Self {
        while let Some((id, job)) = self.jobs.pop_front() {
            let mut answers = Vec::new();
            self.searcher.run(transferred(job), &StopHandle::new(), &mut |it| answers.push(it));
            for answer in answers.iter().map(|it| controller::Answer::from_text(&it.to_text())) {
                let effects = self.controller.finish(id, answer, self.now);
                self.take(effects);
            }
        }
        self
    }

    fn take(&mut self, effects: Vec<Effect>) -> &mut Self {
        self.wake_at = None;
        for effect in effects {
            match effect {
                Effect::Search(id, job) => self.jobs.push_back((id, *job)),
                Effect::Cancel(id) => self.jobs.retain(|job| job.0 != id),
                Effect::Save { kind, record, .. } => {
                    self.saves.push(record.to_text(kind.records().standard().name).unwrap());
                    self.controller.saved(self.disk_fault.map_or(Ok(()), |it| Err(it.into())));
                }
                Effect::WakeAt(time) => self.wake_at = Some(time),
                Effect::ChangeDeck(change) => self.deck_changes.push(change),
                Effect::Switched(_) | Effect::Show(_) | Effect::Write(_) => {}
            }
        }
        self
    }

    fn view(&self) -> View {
        self.controller.view()
    }

    fn status(&self) -> String {
        self.view().status
    }

    fn message(&self) -> String {
        self.view().message.map(|message| message.text).unwrap_or_default()
    }

    fn moves(&self) -> String {
        Vec::from_iter(self.view().moves.into_iter().map(|mv| mv.text)).join(" ")
    }

    fn clocks(&self) -> String {
        self.view().players.map(|side| side.clock.unwrap()).join(" ")
    }

    fn last_save(&self) -> &str {
        self.saves.last().unwrap()
    }
}
