//! A learner's solution in miniature, with faults that can be switched on, for in-process tests.

use crate::Puzzle;
use crate::engine::cases::parts;
use crate::engine::diagnose::Mistake;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoDuplicateCheck,
    ClashOverwrites,
    ClashIgnored,
    RevisitOfCell,
    RevisitOfLetter,
    UnknownsAreDuplicates,
    GoesOn,
    GoesOnAfterDuplicate,
    Anticlockwise,
    StartsAtZero,
    StartsOneLate,
    PositionLost,
    UnknownAs(&'static str),
    NegativeRemainder,
    CubedOffset,
    OneWrap,
    Drift,
    OneDigit,
    Prompt,
    DebugLines,
    Separator(&'static str),
    ListSyntax,
    Silent,
    // The rest are rare.
    NegativeIndexInPrinting,
    LogHasNPlaces,
    LogHas(usize),
    WheelHas24,
    NoPlaceForZ,
    ZNeverDuplicate,
    OnlyNeighboursCompared,
    LastCellNotCompared,
    VerdictOverwritten,
    StopsWhenFull,
    SumInByte,
    SumInTwelveBits,
    TwoDigitsAtMost,
    LaterLetterWins,
    ThirdVisitRejected,
    GuessesLastLetter,
    HangsOnWholeTurn,
}

/// The mistakes that the model can make, in every form that it has.
pub const FORMS: &[(Mistake, &[Fault])] = {
    use Fault::*;
    use Mistake as M;
    &[
        (M::DuplicateLetter, &[NoDuplicateCheck]),
        (M::CellClash, &[ClashOverwrites, ClashIgnored]),
        (M::Revisit, &[RevisitOfCell, RevisitOfLetter]),
        (M::UnknownAsDuplicate, &[UnknownsAreDuplicates]),
        (M::OutputAfterContradiction, &[GoesOn, GoesOnAfterDuplicate]),
        (M::Direction, &[Anticlockwise]),
        (M::StartCell, &[StartsAtZero, StartsOneLate]),
        (M::PositionLost, &[PositionLost]),
        (
            M::UnknownCell,
            &[
                UnknownAs("\0"),
                UnknownAs(" "),
                UnknownAs("!"),
                UnknownAs(""),
                UnknownAs("null"),
            ],
        ),
        (
            M::LargeSpin,
            &[NegativeRemainder, CubedOffset, OneWrap, OneDigit],
        ),
        (
            M::ExtraOutput,
            &[
                Prompt,
                DebugLines,
                Separator(" "),
                Separator("\n"),
                ListSyntax,
            ],
        ),
        (M::OutOfBounds, &[LogHasNPlaces]),
    ]
};

const OUT_OF_BOUNDS: &str = "File \"solution.py\", line 7\nIndexError: list index out of range";

/// What the solution prints, or what it dies saying.
pub fn model(faults: &[Fault], puzzle: &Puzzle) -> Result<String, String> {
    use Fault::*;
    let has = |fault| faults.contains(&fault);
    let die_if = |broken: bool| {
        if broken {
            Err(OUT_OF_BOUNDS.to_owned())
        } else {
            Ok(())
        }
    };
    let (n, log) = (puzzle.cells(), parts(puzzle));
    let mut out = String::from(if has(Prompt) { "Enter N and K: " } else { "" });
    let mut wheel = vec![None; n];
    let mut visits = vec![0; n];
    let (mut at, mut drift, mut sum, mut bad) = (0, 0, 0, false);
    die_if(has(WheelHas24) && n > 24 || has(LogHasNPlaces) && log.len() > n)?;
    for (index, &(mut s, letter)) in log.iter().enumerate() {
        if has(StopsWhenFull) && !wheel.contains(&None) {
            at = (at + n - s % n) % n;
            continue;
        }
        die_if(has(LogHas(index)) || has(NoPlaceForZ) && letter == 'Z')?;
        if has(HangsOnWholeTurn) && s % n == 0 {
            return Err("hang".into());
        }
        while has(OneDigit) && s > 9 || has(TwoDigitsAtMost) && s > 99 {
            s /= 10;
        }
        at = if has(PositionLost) { 0 } else { at };
        let below_zero = |offset: usize| at + offset < s && !(s - at).is_multiple_of(n);
        die_if(
            has(NegativeRemainder) && below_zero(n) || has(CubedOffset) && below_zero(n.pow(3)),
        )?;
        die_if(has(OneWrap) && (n - at) % n + s >= 2 * n)?;
        drift -= s as isize;
        drift += if drift < 0 { n as isize } else { 0 };
        die_if(has(Drift) && drift < -(n as isize))?;
        sum += s;
        die_if(has(SumInByte) && sum > 127 || has(SumInTwelveBits) && sum > 4095)?;
        at = (at + n - s % n) % n;
        visits[at] += 1;
        if has(DebugLines) {
            out += &format!("pos={at} s={s} {letter} {wheel:?}\n");
        }

        let compared = |cell: usize| {
            let apart = cell.abs_diff(at);
            !(has(OnlyNeighboursCompared) && apart != 1 && apart != n - 1
                || has(LastCellNotCompared) && cell.max(at) == n - 1
                || has(ZNeverDuplicate) && letter == 'Z'
                || has(NoDuplicateCheck))
        };
        let elsewhere = |cell: usize| cell != at && wheel[cell] == Some(letter);
        let duplicate = (0..n).any(|cell| elsewhere(cell) && compared(cell));
        let revisit = wheel[at] == Some(letter);
        let clash =
            wheel[at].is_some_and(|old| old != letter && !(has(LaterLetterWins) && letter > old));
        let broken = duplicate
            || clash && !has(ClashOverwrites) && !has(ClashIgnored)
            || revisit && (has(RevisitOfCell) || has(ThirdVisitRejected) && visits[at] == 3)
            || has(RevisitOfLetter) && wheel.contains(&Some(letter));
        if !(clash && has(ClashIgnored)) {
            wheel[at] = Some(letter);
        }
        bad = broken || bad && !has(VerdictOverwritten);
        if broken && (has(GoesOn) || duplicate && has(GoesOnAfterDuplicate)) {
            out += "!\n";
            bad = false;
        } else if broken && !has(VerdictOverwritten) {
            break;
        }
    }
    let unknown = wheel.iter().filter(|cell| cell.is_none()).count();
    if has(Silent) {
        return Ok(out);
    }
    if bad || has(UnknownsAreDuplicates) && unknown > 1 {
        out += "!\n";
        if !has(GoesOn) {
            return Ok(out);
        }
    }
    die_if(has(NegativeIndexInPrinting) && n >= 10 && sum < n - 1)?;

    let start = if has(StartsAtZero) {
        0
    } else {
        at + usize::from(has(StartsOneLate))
    };
    let step = if has(Anticlockwise) { n - 1 } else { 1 };
    let (mut filler, mut separator) = ("?", "");
    for fault in faults {
        match *fault {
            UnknownAs(text) => filler = text,
            Separator(text) => separator = text,
            GuessesLastLetter if n == 25 && unknown == 1 => filler = "Z",
            _ => {}
        }
    }
    let cells = (0..n).map(|index| wheel[(start + index * step) % n]);
    let cells: Vec<String> = cells
        .map(|cell| cell.map_or(filler.into(), String::from))
        .collect();
    let shown = if has(ListSyntax) {
        format!("['{}']", cells.join("', '"))
    } else {
        cells.join(separator)
    };
    Ok(out + &shown + "\n")
}
