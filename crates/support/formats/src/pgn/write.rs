use super::remarks::without_braces;
use super::{DOUBLE_FORFEIT, TAKEN_BACK};
use crate::sgf::verbatim;
use crate::{
    Notation, Tags, clock, comment_with_commands, has_taken_back, limit, notes, written_outcome,
};
use board_core::record::{Node, Ply, Record, RecordError};

const LINE_WIDTH: usize = 79;

pub(super) fn write<P: Notation>(record: &Record<P>) -> Result<String, RecordError> {
    let outcome = written_outcome(record);
    let result = match record.tags.known("Result") {
        Some(text) if P::read_result(text) == Some(outcome) && is_plain_score(text) => text.into(),
        _ => record.end().result_text(outcome),
    };
    let mut page = Page::default();
    for (name, value) in header(record, &result)?.all() {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        page.text.push_str(&format!("[{name} \"{value}\"]\n"));
    }
    page.text.push('\n');
    page.lines(&record.escapes);
    page.comment(&full_comment(record.root()));
    if has_taken_back(record.root()) {
        let mut moves = Page::default();
        write_moves(record, &mut moves)?;
        page.lines(&format!("{TAKEN_BACK}{}\n", moves.text.replace('\n', "\n%")));
    } else {
        write_moves(record, &mut page)?;
    }
    page.word(if P::ENDS_WITH_ASTERISK { "*" } else { &result });
    Ok(page.text + "\n\n")
}

/// Whether a result as it was read, which may give the score, is fit to write again.
fn is_plain_score(text: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once('-').is_some_and(|(first, second)| is_number(first) && is_number(second))
}

fn header<P: Notation>(record: &Record<P>, result: &str) -> Result<Tags, RecordError> {
    record.tags.check_writable()?;
    let mut tags = Tags::default();
    for &name in P::roster(record.start().rules()) {
        tags.push(name, if name == "Date" { "????.??.??" } else { "?" });
    }
    let mut previous = "";
    for (name, value) in record.tags.all().filter(|(name, _)| !Tags::is_derived(name)) {
        if std::mem::replace(&mut previous, name) == name {
            tags.add(name, value)?;
        } else {
            tags.set_line(name, value);
        }
    }
    let is_forfeit = result == "*" && record.tags.known("Result") == Some(DOUBLE_FORFEIT);
    tags.set_line("Result", if is_forfeit { DOUBLE_FORFEIT } else { result });
    let start = record.start();
    for (name, value) in P::rule_tags(start.rules()) {
        tags.push(name, value);
    }
    if let Some(name) = record.tags.known("Variant").filter(|_| tags.get("Variant").is_none()) {
        // The usual rules need no name, but keep a true one that they had.
        tags.push("Variant", name);
        if !P::start_from_tags(&tags, P::Rules::default())
            .is_ok_and(|it| it.rules() == start.rules())
        {
            tags.remove("Variant");
        }
    }
    if start.is_set_up() {
        tags.push("SetUp", "1");
        // The alternate form has any counters that the plain one leaves out.
        tags.push("FEN", &format!("{start:#}"));
    }
    tags.check_writable().map(|()| tags)
}

enum Task<'a, P: Notation> {
    /// A move, the position before it, and the plies that its number counts.
    Move(Node<'a, P>, P, usize),
    /// The last move of the main line again, before the moves that were taken back.
    Repeat(Node<'a, P>, usize),
    Open,
    Close,
}

fn write_moves<P: Notation>(record: &Record<P>, page: &mut Page) -> Result<(), RecordError> {
    let start = *record.start();
    let plies = start.earlier_plies();
    let follow = |node, position, plies| {
        Node::children(node).next().map(|next| Task::Move(next, position, plies))
    };
    let mut tasks = Vec::from_iter(follow(record.root(), start, plies));
    let mut depth = 0;
    page.line_begins = true;
    while let Some(task) = tasks.pop() {
        match task {
            Task::Open => {
                depth += 1;
                limit::check_nesting(depth)?;
                page.open();
            }
            Task::Close => {
                depth -= 1;
                page.close();
            }
            Task::Repeat(node, plies) => {
                let before = node.parent().unwrap_or(node).position();
                page.numbered::<P>(None, &text(node, &before), plies);
                tasks.extend(follow(node, node.position(), plies + 1));
            }
            Task::Move(node, position, plies) => {
                let Some((ply, parent)) = node.ply().zip(node.parent()) else { continue };
                let implied = is_implied(node, &position);
                if !implied {
                    page.numbered::<P>(node.comment_before(), &text(node, &position), plies);
                    page.annotations(node);
                }
                let mut after = position;
                ply.apply(&mut after);
                let counted = plies + usize::from(!implied);
                tasks.extend(node.next().map(|next| Task::Move(next, after, counted)));
                if has_taken_back(node) {
                    tasks.extend([Task::Close, Task::Repeat(node, plies), Task::Open]);
                }
                if parent.children().next().map(Node::id) == Some(node.id()) {
                    let first = tasks.len();
                    for other in parent.children().skip(1) {
                        tasks.extend([Task::Open, Task::Move(other, position, plies), Task::Close]);
                    }
                    tasks[first..].reverse();
                }
            }
        }
    }
    Ok(())
}

fn full_comment<P: Notation>(node: Node<'_, P>) -> String {
    let kept = node.notes().and_then(|notes| notes.verbatim.as_deref()).filter(|_| P::CARRIES_SGF);
    let mut comment = kept.map(verbatim::command).unwrap_or_default();
    notes::join(&mut comment, &comment_with_commands(node));
    comment
}

fn text<P: Notation>(node: Node<'_, P>, position: &P) -> String {
    match node.ply() {
        Some(Ply::Move(mv)) => position.standard_text(mv),
        _ => node.text().unwrap_or_default(),
    }
}

/// Whether this is a pass that a reader will supply just as it is.
fn is_implied<P: Notation>(node: Node<'_, P>, position: &P) -> bool {
    P::OMITS_PASSES
        && node.ply() == position.forced_pass().map(Ply::Move)
        && node.next().is_some()
        && !node.is_annotated()
        && node.parent().is_some_and(|parent| parent.children().nth(1).is_none())
}

/// Text that is wrapped as it grows.
#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    /// Whether the next move is the first of the game or of a variation.
    line_begins: bool,
    /// Whether a comment or a variation has come since the latest move.
    interrupted: bool,
    /// Whether the next word follows a parenthesis that has yet to be written.
    opening: bool,
}

impl Page {
    fn numbered<P: Notation>(&mut self, introduction: Option<&str>, text: &str, plies: usize) {
        let (number, first) = (plies / 2 + 1, plies.is_multiple_of(2));
        let number = format!("{number}{}", if first { "." } else { "..." });
        if let Some(introduction) = introduction {
            // Elsewhere, only its place after the number ties the comment to this move.
            let opens_variation = self.opening;
            if !opens_variation {
                self.word(&number);
            }
            self.comment(introduction);
            self.word(&if opens_variation { format!("{number} {text}") } else { text.into() });
        } else if first || self.line_begins || self.interrupted && P::REPEATS_NUMBERS {
            self.word(&format!("{number} {text}"));
        } else {
            self.word(text);
        }
        (self.line_begins, self.interrupted) = (false, false);
    }

    fn annotations<P: Notation>(&mut self, node: Node<'_, P>) {
        node.nags().iter().for_each(|nag| self.word(&format!("${nag}")));
        let time = node.clock().map(|left| clock::text(left.as_millis() as u64));
        let mut comment = time.map(|time| format!("[%clk {time}]")).unwrap_or_default();
        notes::join(&mut comment, &full_comment(node));
        self.comment(&comment);
    }

    /// A comment is never wrapped, so that it comes back as it was.
    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.word(&format!("{{{}}}", without_braces(comment)));
            self.interrupted = true;
        }
    }

    /// Whole lines, from the first column.
    fn lines(&mut self, text: &str) {
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
        self.text.push_str(text);
    }

    fn open(&mut self) {
        (self.opening, self.line_begins) = (true, true);
    }

    fn close(&mut self) {
        if self.column >= LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        self.text.push(')');
        self.column += 1;
        self.interrupted = true;
    }

    fn word(&mut self, word: &str) {
        let prefix = if std::mem::take(&mut self.opening) { "(" } else { "" };
        let width = prefix.len() + word.find('\n').unwrap_or(word.len());
        if self.column > 0 {
            let fits = self.column + 1 + width <= LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.extend([prefix, word]);
        self.column = word.rfind('\n').map_or(self.column + width, |end| word.len() - end - 1);
    }
}
