//! Searching, stopping and solving, on games with their `engine` feature.

use std::error::Error;
use std::sync::mpsc;
use std::thread;

use ai::{Engine, EngineErrorKind, Game, Limits, Options, Outcome, Position, StopHandle};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    let options = Options::new().threads(1).hash_mb(1);
    let refusal = Engine::<ttt::Board>::new(options.threads(0)).err();
    assert_eq!(refusal.map(|error| error.kind()), Some(EngineErrorKind::OutOfRange));

    // A mate in one, found by the search and then proved.
    let mut engine = Engine::new(options)?;
    let board: chess::Board = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    let (game, mate) = (Game::from_position(board), board.parse_move("Ra8#")?);
    let report = engine.search(&game, Limits::new().depth(3));
    assert_eq!(report.best_move(), Some(mate));
    assert_eq!(report.score().and_then(|score| score.win_in()), Some(1));
    let solution = engine.solve(&game, Limits::new().nodes(100_000));
    assert_eq!(solution.outcome(), Some(Outcome::Win(chess::WHITE)));
    assert_eq!(solution.line(), [mate]);

    let mut game = chess::Game::default();
    assert_eq!(
        engine.prepare_search(&game, Limits::new().depth(2)).lines(3).run().lines().len(),
        3
    );

    // Another thread stops an endless search after its first iteration.
    let stop = StopHandle::new();
    let (progress, heard) = mpsc::channel();
    let handle = stop.clone();
    let stopper = thread::spawn(move || heard.recv().map(|()| handle.stop()));
    let request = engine.prepare_search(&game, Limits::new()).stop_handle(&stop);
    let report = request.on_progress(move |_| _ = progress.send(())).run();
    stopper.join().map_err(|_| "the stopper panicked")??;
    assert!(stop.is_stopped() && report.depth() >= 1);
    game.play(report.best_move().ok_or("no move")?)?;

    let solution = Engine::new(options)?.solve(&ttt::Game::default(), Limits::new());
    assert_eq!((solution.outcome(), solution.margin()), (Some(Outcome::Draw), None));

    // An Othello ending is solved to its margin.
    let mut game = othello::Game::default();
    while game.position().empty_squares().len() > 8 {
        game.play(game.legal_moves().next().ok_or("the game ended early")?)?;
    }
    let mover = game.position().turn();
    let mut engine = Engine::new(options)?;
    let margin = engine.solve(&game, Limits::new()).margin().ok_or("not solved")?;
    while let Some(best) = engine.solve(&game, Limits::new()).best_move() {
        game.play(best)?;
    }
    assert_eq!(game.position().final_score().map(|score| score.margin(mover)), Some(margin));
    Ok(())
}
