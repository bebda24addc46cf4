use crate::{Notation, Tags, clock, limit, written_outcome};
use board_core::record::{Node, Ply, Record, RecordError};

const LINE_WIDTH: usize = 79;

pub(super) fn write<P: Notation>(record: &Record<P>) -> Result<String, RecordError> {
    let outcome = written_outcome(record);
    let result = match record.tags.known("Result") {
        Some(text) if P::read_result(text) == Some(outcome) && is_plain_score(text) => text.into(),
        _ => record.end().result_text(outcome),
    };
    let mut page = Page::default();
    for (name, value) in header(record, &result)?.iter() {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        page.text.push_str(&format!("[{name} \"{value}\"]\n"));
    }
    page.text.push('\n');
    page.comment(record.root().comment());
    write_moves(record, &mut page)?;
    page.word(&result);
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
    for &name in P::ROSTER {
        tags.push(name, if name == "Date" { "????.??.??" } else { "?" });
    }
    for (name, value) in record.tags().filter(|(name, _)| !Tags::is_derived(name)) {
        tags.set_line(name, value);
    }
    tags.set_line("Result", result);
    let start = record.start();
    for (name, value) in P::rule_tags(start.rules()) {
        tags.push(name, value);
    }
    if start.is_set_up() {
        tags.push("SetUp", "1");
        tags.push("FEN", &start.to_string());
    }
    limit::check_tags(tags.len()).map(|()| tags)
}

enum Task<'a, P: Notation> {
    /// A move, the position before it, and the plies that its number counts.
    Move(Node<'a, P>, P, usize),
    Open,
    Close,
}

fn write_moves<P: Notation>(record: &Record<P>, page: &mut Page) -> Result<(), RecordError> {
    let start = *record.start();
    let plies = start.earlier_plies();
    let mut tasks = Vec::from_iter(record.root().next().map(|node| Task::Move(node, start, plies)));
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
            Task::Move(node, position, plies) => {
                let Some((ply, parent)) = node.ply().zip(node.parent()) else { continue };
                let implied = is_implied(node, &position);
                if !implied {
                    page.annotated(node, &ply.text(&position), plies);
                }
                let mut after = position;
                ply.apply(&mut after);
                let counted = plies + usize::from(!implied);
                tasks.extend(node.next().map(|next| Task::Move(next, after, counted)));
                if parent.next().map(Node::id) == Some(node.id()) {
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
    fn annotated<P: Notation>(&mut self, node: Node<'_, P>, text: &str, plies: usize) {
        let (number, first) = (plies / 2 + 1, plies.is_multiple_of(2));
        let number = format!("{number}{}", if first { "." } else { "..." });
        if node.comment_before().is_some() {
            // Elsewhere, only its place after the number ties the comment to this move.
            let opens_variation = self.opening;
            if !opens_variation {
                self.word(&number);
            }
            self.comment(node.comment_before());
            self.word(&if opens_variation { format!("{number} {text}") } else { text.into() });
        } else if first || self.line_begins || self.interrupted && P::REPEATS_NUMBERS {
            self.word(&format!("{number} {text}"));
        } else {
            self.word(text);
        }
        (self.line_begins, self.interrupted) = (false, false);
        node.nags().iter().for_each(|nag| self.word(&format!("${nag}")));
        let time =
            node.clock().map(|left| format!("[%clk {}]", clock::text(left.as_millis() as u64)));
        match (node.comment(), time) {
            (Some(comment), Some(time)) => self.comment(Some(&format!("{time} {comment}"))),
            (comment, time) => self.comment(comment.or(time.as_deref())),
        }
    }

    /// A comment is never wrapped, so that it comes back as it was.
    fn comment(&mut self, comment: Option<&str>) {
        let Some(comment) = comment else { return };
        if comment.contains('}') || comment.contains("\n[") && comment.contains('{') {
            self.word(&format!("; {}\n", comment.replace('\n', "\n; ")));
        } else {
            self.word(&format!("{{{comment}}}"));
        }
        self.interrupted = true;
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
