//! The games that can be started, and those that are saved, as JSON.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use gameplay::view::RuleChoice;
use gameplay::{Kind, Level, Player, SavedGame, Session, TimeControl};
use serde_json::{Value, json};

use crate::host::Host;
use crate::view;

/// The newest saves are sent with their boards. Drawing hundreds would slow the page.
const PICTURED_SAVES: usize = 24;

/// Stands for a save in a request, which never names a file.
pub(crate) fn save_id(path: &Path) -> String {
    let mut hasher = DefaultHasher::new();
    path.file_name().hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub(crate) fn lobby(host: &Host) -> Value {
    let (listing, session) = (host.saves.list(), host.table.session());
    let mut clocks = Vec::from(TimeControl::usual());
    clocks.extend(session.clocks().map(|it| it.control()).filter(|it| !clocks.contains(it)));
    let clock =
        |control: TimeControl| json!({ "value": control.to_string(), "label": control.label() });
    let saves = listing.games.iter().enumerate();
    json!({
        "games": Value::from_iter(host.saves.kinds().iter().map(|&kind| game(host, kind))),
        "clocks": Value::from_iter(clocks.into_iter().map(clock)),
        "levels": Level::FULL.number(),
        "last": plan(session),
        "saves": Value::from_iter(saves.map(|(rank, saved)| save(host, saved, rank < PICTURED_SAVES))),
        "damaged": listing.damaged.len(),
    })
}

fn game(host: &Host, kind: Kind) -> Value {
    let (info, usual) = (kind.info(), kind.usual_rules());
    let with_size = |size| kind.start(&RuleChoice { size: Some(size), ..usual.clone() }).is_ok();
    // A small board shows its pieces better in a thumbnail.
    let small = RuleChoice { size: usual.size.map(|(w, h)| (w.min(7), h.min(7))), ..usual.clone() };
    let sample = kind.sample(&small).or_else(|_| kind.sample(&usual));
    json!({
        "name": info.name,
        "title": info.title,
        "sides": info.sides,
        "variants": info.variants,
        "rules": rules(&usual),
        "level": kind.casual_level().number(),
        "isSquare": usual.size.is_none_or(|(width, height)| !with_size((width + 1, height))),
        "board": sample.ok().map(|game| view::board(&game.board(), &host.settings)),
    })
}

fn rules(choice: &RuleChoice) -> Value {
    let (width, height) = choice.size.unzip();
    json!({ "variant": choice.variant, "width": width, "height": height, "inARow": choice.in_a_row })
}

/// The choices that would start a game like this one.
fn plan(session: &Session) -> Value {
    let who = |player| if session.seat(player).is_human() { "human" } else { "computer" };
    json!({
        "game": session.kind().info().name,
        "rules": rules(&session.game().rule_choice()),
        "seats": Player::ALL.map(who),
        "level": session.level().unwrap_or(session.kind().casual_level()).number(),
        "clock": session.clocks().map(|clocks| clocks.control().to_string()),
    })
}

fn save(host: &Host, saved: &SavedGame, is_pictured: bool) -> Value {
    let (session, game) = (&saved.session, saved.session.game());
    let name =
        |player| session.notes().name(player).unwrap_or_else(|| session.seat(player).label());
    json!({
        "id": save_id(&saved.path),
        "title": game.title(),
        "players": Player::ALL.map(name),
        "progress": saved.progress(),
        "age": saved.age(),
        "board": is_pictured.then(|| view::board(&game.board(), &host.settings)),
    })
}
