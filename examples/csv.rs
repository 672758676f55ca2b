//! Counts the fields of each CSV record, in text that arrives in pieces.
//!
//! `feed` is `handle` for each byte of a slice, but it hurries over the bytes that run no code, such
//! as those within a field. The machine keeps its place, so a piece may end anywhere.

use fsm_core::state_machine;

#[derive(Default)]
struct Tally {
    commas: usize,
    /// The number of fields in each finished record.
    widths: Vec<usize>,
}

impl Tally {
    fn end_record(&mut self) {
        self.widths.push(self.commas + 1);
        self.commas = 0;
    }
}

#[state_machine(
    context = tally: Tally,
    event = u8,
    methods = [feed],
    transitions = [
        Quoted + b'"' => AfterQuote,
        Quoted + _,
        // Skips empty lines, and the second half of a CRLF.
        RecordStart + b'\r' | b'\n',

        _ + b','          => FieldStart  do tally.commas += 1,
        _ + b'\r' | b'\n' => RecordStart do tally.end_record(),

        // Two quotes in a quoted field stand for one.
        RecordStart | FieldStart | AfterQuote + b'"' => Quoted,
        RecordStart | FieldStart + _                 => Plain,
        Plain + b'"'                                 => Malformed,
        AfterQuote + _                               => Malformed,
    ],
)]
enum Csv {
    #[initial]
    RecordStart,
    FieldStart,
    Plain,
    Quoted,
    AfterQuote,
    #[terminal]
    Malformed,
}

#[derive(Debug, PartialEq)]
enum Error {
    UnexpectedByte { offset: usize },
    UnclosedQuote,
}

fn widths<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Result<Vec<usize>, Error> {
    let mut tally = Tally::default();
    let mut csv = CsvMachine::start(&mut tally);
    let mut taken = 0;
    for piece in pieces {
        // `feed` stops after the byte that leads to a terminal state.
        taken += csv.feed(&mut tally, piece);
        if csv.is_terminal() {
            return Err(Error::UnexpectedByte { offset: taken - 1 });
        }
    }
    // The last record may lack its line break.
    csv.handle(&mut tally, b'\n');
    if csv.id() == CsvId::Quoted { Err(Error::UnclosedQuote) } else { Ok(tally.widths) }
}

const PLANTS: &[u8] = b"name,diet,note\r\n\
    flytrap,\"flies, ants\",\"says \"\"chomp\"\"\"\r\n\
    sundew,\"gnats\r\nand midges\"";

fn main() {
    for text in [PLANTS, b"pitcher,6\" tall", b"\"bladderwort"] {
        println!("{:?}", widths(text.chunks(8)));
    }
}

#[test]
fn a_piece_may_end_anywhere() {
    for size in 1..=PLANTS.len() {
        assert_eq!(widths(PLANTS.chunks(size)), Ok(vec![3, 3, 2]));
    }
}

#[test]
fn a_misplaced_quote_is_an_error() {
    assert_eq!(widths(b"pitcher,6\" tall".chunks(4)), Err(Error::UnexpectedByte { offset: 9 }));
    assert_eq!(widths(b"\"a\"b,c".chunks(4)), Err(Error::UnexpectedByte { offset: 3 }));
    assert_eq!(widths(b"\"bladderwort".chunks(4)), Err(Error::UnclosedQuote));
}
