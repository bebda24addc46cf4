use super::*;

#[test]
fn the_name_is_that_of_the_position_on_show() {
    let mut game = Harness::start("chess", "", PEOPLE, "");
    assert_eq!(game.view().opening, None);
    assert_eq!(game.enter("e4 e6 Ke2").view().opening, Some("French Defense"));
    assert_eq!(game.enter("back back").view().opening, Some("King's Pawn Game"));
}
