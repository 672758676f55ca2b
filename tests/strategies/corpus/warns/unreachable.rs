//! A pattern warns if the rules above leave nothing for it in any of its states.

const ONE: u8 = 1;

fn a_constant_and_its_literal() {
    #[state_machine(event = u8, transitions = [
        A | Also + 1 => Z,
        A | Also + self::ONE => A, //~ unreachable_patterns
    ])]
    enum M { #[initial] A, #[external] Also, #[terminal] Z }
}

fn ranges_that_cover_it_together() {
    #[state_machine(context = n: u8, event = u8, transitions = [
        A | Also + 0..=4 => Z,
        A | Also + 20 if let 1 = *n => Z,
        A | Also + 5..=9 => Z,
        A | Also + 3..=6 => A, //~ unreachable_patterns
    ])]
    enum M { #[initial] #[exit(*n = 0)] A, #[external] Also, #[terminal] Z }
}

fn a_wildcard_after_every_variant() {
    #[state_machine(event = Key, transitions = [
        A | Also + Enter => Z,
        A | Also + Escape => Z,
        A | Also + _ => A, //~ unreachable_patterns
    ])]
    enum M { #[initial] A, #[external] Also, #[terminal] Z }
}

fn a_dead_alternative() {
    #[state_machine(event = Ev, transitions = [
        A | Also + Go => Z,
        A | Also + Go | Stop => A, //~ alone:unreachable_patterns
    ])]
    enum M { #[initial] A, #[external] Also, #[terminal] Z }
}

fn a_rule_that_another_state_reaches() {
    #[state_machine(event = Code, transitions = [
        A | Also + Enter => Y,
        Y | A | Also + Return => Z,
    ])]
    enum M { #[initial] A, #[external] Also, Y, #[terminal] Z }
}

fn rules_that_leave_no_event_over() {
    #[state_machine(exhaustive, context = n: u8, event = Key, transitions = [
        A | Also + Enter if *n > 0 => A,
        A | Also + Enter => Z,
        A | Also + Escape => Z,
    ])]
    enum M { #[initial] #[exit(*n = 0)] A, #[external] Also, #[terminal] Z }
}

#[state_machine(event = Key, transitions = [A | Also | Lost + Enter => Z])]
enum NothingBuildsAState {
    #[initial] A, #[external] Also, #[terminal] Z,
    #[external] #[warn(dead_code)] Lost, //~ dead_code
}

#[state_machine(event = u8, methods = [feed], transitions = [A | Also | Lost + 0 => Z])]
enum NothingFeedsAState {
    #[initial] A, #[external] Also, #[terminal] Z,
    #[external] #[warn(dead_code)] Lost, //~ dead_code
}
