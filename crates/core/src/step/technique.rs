//! The catalogue of techniques.

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::Level;

/// Declares an enum whose values have a stable id and a name.
macro_rules! catalogue {
    ($(#[$doc:meta])* $type:ident, $unknown:literal; $($value:ident $id:literal $name:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "&'static str")]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $name] $value,)*
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$value),*];

            /// The kebab-case id that links, saves and the command line use.
            pub const fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }

            /// The name, as in a heading.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The value with this id, in any letter case.
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.id().eq_ignore_ascii_case(id))
            }
        }

        impl TryFrom<String> for $type {
            type Error = &'static str;

            fn try_from(id: String) -> Result<Self, Self::Error> {
                Self::from_id(&id).ok_or($unknown)
            }
        }

        impl From<$type> for &'static str {
            fn from(value: $type) -> Self {
                value.id()
            }
        }
    };
}

catalogue! {
    /// A group of techniques that reason alike.
    Family, "unknown family";
    Singles "singles" "Singles"
    Intersections "intersections" "Intersections"
    Subsets "subsets" "Subsets"
    Fish "fish" "Fish"
    SingleDigit "single-digit" "Single-digit patterns"
    Wings "wings" "Wings"
    Uniqueness "uniqueness" "Uniqueness"
    Colouring "colouring" "Colouring"
    Chains "chains" "Chains"
    Als "als" "Almost locked sets"
    Forcing "forcing" "Forcing chains"
}

macro_rules! techniques {
    ($($value:ident $id:literal $name:literal $family:ident $level:ident $tenths:literal $summary:literal)*) => {
        catalogue! {
            /// A way of reasoning. Techniques are ordered by level, then by rating.
            Technique, "unknown technique";
            $($value $id $name)*
        }

        impl Technique {
            /// Its family.
            pub const fn family(self) -> Family {
                [$(Family::$family),*][self as usize]
            }

            /// The first level that may need it.
            pub const fn level(self) -> Level {
                [$(Level::$level),*][self as usize]
            }

            /// Its usual rating. A long instance rates higher, and one that leaves a hidden single may rate lower.
            pub const fn rating(self) -> Rating {
                Rating::from_tenths([$($tenths),*][self as usize])
            }

            /// What it is, in one sentence.
            pub const fn summary(self) -> &'static str {
                [$($summary),*][self as usize]
            }
        }
    };
}

techniques! {
    FullHouse "full-house" "Full house" Singles Beginner 10
        "The last empty cell of a row, column or box takes the one digit that is missing."
    HiddenSingleBox "hidden-single-box" "Hidden single in a box" Singles Beginner 12
        "A digit has only one place left in a box."
    HiddenSingleLine "hidden-single-line" "Hidden single in a line" Singles Casual 15
        "A digit has only one place left in a row or column."
    NakedSingle "naked-single" "Naked single" Singles Casual 23
        "A cell has only one candidate left."
    Pointing "pointing" "Pointing" Intersections Skilled 26
        "A digit's places in a box all lie in one line, so it leaves the rest of that line."
    Claiming "claiming" "Claiming" Intersections Skilled 28
        "A digit's places in a line all lie in one box, so it leaves the rest of that box."
    LockedPair "locked-pair" "Locked pair" Intersections Skilled 30
        "Two cells that share a line and a box hold the same two candidates, which leave the rest of both."
    NakedPair "naked-pair" "Naked pair" Subsets Skilled 30
        "Two cells of a house hold the same two candidates, which leave its other cells."
    HiddenPair "hidden-pair" "Hidden pair" Subsets Skilled 34
        "Two digits fit only the same two cells of a house, so nothing else can go there."
    LockedTriple "locked-triple" "Locked triple" Intersections Skilled 36
        "Three cells that share a line and a box hold only three digits, which leave the rest of both."
    NakedTriple "naked-triple" "Naked triple" Subsets Skilled 36
        "Three cells of a house hold only three digits between them, which leave its other cells."
    HiddenTriple "hidden-triple" "Hidden triple" Subsets Skilled 40
        "Three digits fit only the same three cells of a house, so nothing else can go there."
    XWing "x-wing" "X-Wing" Fish Expert 32
        "In two lines a digit fits only where the same two lines cross them, so it leaves the rest of those."
    Swordfish "swordfish" "Swordfish" Fish Expert 38
        "In three lines a digit fits only where the same three lines cross them, so it leaves the rest of those."
    Skyscraper "skyscraper" "Skyscraper" SingleDigit Expert 40
        "A digit has two places in each of two parallel lines; two of them line up, so one of the other two is true."
    TwoStringKite "two-string-kite" "Two-string kite" SingleDigit Expert 41
        "A digit has two places in a row and two in a column; two share a box, so one of the other two is true."
    FinnedXWing "finned-x-wing" "Finned X-Wing" Fish Expert 41
        "An X-Wing with extra candidates in one box, its fins; it still works on cells that see them all."
    SashimiXWing "sashimi-x-wing" "Sashimi X-Wing" Fish Expert 42
        "A finned X-Wing that lacks the corner beside its fins."
    TurbotFish "turbot-fish" "Turbot fish" SingleDigit Expert 42
        "A digit has two places in each of two houses; two of them see each other, so one of the other two is true."
    XyWing "xy-wing" "XY-Wing" Wings Expert 42
        "Whichever of its two candidates a cell takes, one of two cells that it sees is forced to the same digit."
    EmptyRectangle "empty-rectangle" "Empty rectangle" SingleDigit Expert 43
        "A digit's places in a box form a cross, which turns a line with two places round a corner."
    XyzWing "xyz-wing" "XYZ-Wing" Wings Expert 44
        "An XY-Wing whose middle cell may also hold the shared digit, so one of all three cells does."
    UniqueRectangle1 "unique-rectangle-1" "Unique rectangle, type 1" Uniqueness Expert 45
        "Three corners of a rectangle hold the same pair; the fourth must differ, or there would be two solutions."
    UniqueRectangle2 "unique-rectangle-2" "Unique rectangle, type 2" Uniqueness Expert 45
        "Two corners on one side of a rectangle of pairs have the same extra digit, and one of them must take it."
    UniqueRectangle4 "unique-rectangle-4" "Unique rectangle, type 4" Uniqueness Expert 45
        "One digit of a rectangle's pair must be in one of two corners, so the other digit can be in neither."
    AvoidableRectangle1 "avoidable-rectangle-1" "Avoidable rectangle, type 1" Uniqueness Expert 45
        "Three entries form most of a rectangle whose digits could be swapped; the last corner must not complete it."
    UniqueRectangle3 "unique-rectangle-3" "Unique rectangle, type 3" Uniqueness Expert 46
        "The extra digits of two corners of a rectangle act as one cell, and form a naked subset with other cells."
    UniqueRectangle5 "unique-rectangle-5" "Unique rectangle, type 5" Uniqueness Expert 46
        "Opposite corners, or three corners, of a rectangle of pairs have the same extra digit, and one must take it."
    UniqueRectangle6 "unique-rectangle-6" "Unique rectangle, type 6" Uniqueness Expert 46
        "One digit of a rectangle's pair forms an X-Wing on it, and must take the two corners without extra digits."
    AvoidableRectangle2 "avoidable-rectangle-2" "Avoidable rectangle, type 2" Uniqueness Expert 46
        "Only one extra digit keeps a partly filled rectangle from being swappable, so one of its corners takes it."
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" Uniqueness Expert 48
        "One digit is confined to a rectangle in a corner's row and column, so that corner cannot take the other."
    NakedQuad "naked-quad" "Naked quad" Subsets Expert 50
        "Four cells of a house hold only four digits between them, which leave its other cells."
    Jellyfish "jellyfish" "Jellyfish" Fish Expert 52
        "In four lines a digit fits only where the same four lines cross them, so it leaves the rest of those."
    HiddenQuad "hidden-quad" "Hidden quad" Subsets Expert 54
        "Four digits fit only the same four cells of a house, so nothing else can go there."
    FinnedSwordfish "finned-swordfish" "Finned swordfish" Fish Expert 54
        "A swordfish with extra candidates in one box, its fins; it still works on cells that see them all."
    WWing "w-wing" "W-Wing" Wings Expert 55
        "Two cells hold the same pair, and a house stops both from taking one digit, so one of them takes the other."
    WxyzWing "wxyz-wing" "WXYZ-Wing" Wings Expert 55
        "Four cells hold four digits, of which only one could appear twice, so that one appears at least once."
    SashimiSwordfish "sashimi-swordfish" "Sashimi swordfish" Fish Expert 55
        "A finned swordfish in which, without the fins, one line would have a single place."
    BugPlusOne "bug-plus-one" "BUG+1" Uniqueness Expert 56
        "One candidate alone keeps the grid from a pattern of pairs that never has just one solution, so it is true."
    FinnedJellyfish "finned-jellyfish" "Finned jellyfish" Fish Expert 57
        "A jellyfish with extra candidates in one box, its fins; it still works on cells that see them all."
    SashimiJellyfish "sashimi-jellyfish" "Sashimi jellyfish" Fish Expert 58
        "A finned jellyfish in which, without the fins, one line would have a single place."
    RemotePair "remote-pair" "Remote pair" Chains Master 54
        "Cells with the same pair alternate along a chain, so a cell that sees both ends holds neither digit."
    SimpleColours "simple-colours" "Simple colours" Colouring Master 54
        "Where a digit has two places in a house, give them opposite colours: one whole colour is true."
    MultiColours "multi-colours" "Multi-colours" Colouring Master 56
        "Two separate colourings of one digit see each other, which limits the colours that can be true."
    XChain "x-chain" "X-chain" Chains Master 57
        "A chain on one digit shows that at least one of its two ends is true."
    SueDeCoq "sue-de-coq" "Sue de Coq" Als Master 63
        "Cells where a line meets a box, with others from each, need every one of their digits."
    AlsXz "als-xz" "ALS-XZ" Als Master 63
        "Two sets of cells, each with one digit to spare, cannot both use one digit, so one of them holds another."
    XyChain "xy-chain" "XY-chain" Chains Master 65
        "A chain of cells with two candidates each shows that one of its two ends holds a digit."
    FrankenFish "franken-fish" "Franken fish" Fish Master 68
        "A fish in which boxes stand in for some of the rows or columns."
    NiceLoop "nice-loop" "Nice loop" Chains Master 70
        "A chain closes on itself, so every one of its links has exactly one true end."
    Aic "aic" "Alternating inference chain" Chains Master 70
        "Strong and weak links alternate through cells and houses, so at least one end of the chain is true."
    MutantFish "mutant-fish" "Mutant fish" Fish Master 72
        "A fish that mixes rows, columns and boxes freely."
    GroupedAic "grouped-aic" "Grouped chain" Chains Master 72
        "A chain in which several candidates that share a line and a box act as one."
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" Als Master 80
        "An XY-Wing made of three sets of cells, each with one digit to spare."
    DeathBlossom "death-blossom" "Death blossom" Als Master 80
        "Whichever digit a cell takes, it locks one of several sets of cells, and each of those holds the same digit."
    AlsChain "als-chain" "ALS chain" Als Master 80
        "A chain of sets of cells, each with one digit to spare, in which each set locks the next."
    AlsAic "als-aic" "Chain with almost locked sets" Chains Master 81
        "A chain in which some links run through sets of cells with one digit to spare."
    Nishio "nishio" "Nishio" Forcing Extreme 75
        "Placing a digit in a cell would leave that same digit no place in some house."
    CellForcingChain "cell-forcing-chain" "Cell forcing chain" Forcing Extreme 80
        "Every candidate of one cell leads to the same conclusion."
    HouseForcingChain "house-forcing-chain" "House forcing chain" Forcing Extreme 80
        "Every place for a digit in one house leads to the same conclusion."
    DynamicForcingChain "dynamic-forcing-chain" "Dynamic forcing chain" Forcing Extreme 85
        "A candidate leads, by singles that build on each other, to a contradiction."
    DynamicForcingNet "dynamic-forcing-net" "Dynamic forcing net" Forcing Extreme 90
        "A candidate leads, by singles, intersections and pairs, to a contradiction."
    NestedForcingNet "nested-forcing-net" "Nested forcing net" Forcing Extreme 95
        "A candidate leads to a contradiction, with further suppositions refuted along the way."
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn techniques_run_by_level_then_rating() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| (technique.level(), technique.rating())));
    }

    #[test]
    fn ids_read_back() {
        for &technique in Technique::ALL {
            let json = serde_json::to_string(&technique).unwrap();
            assert_eq!(json, format!("\"{}\"", technique.id()));
            assert_eq!(serde_json::from_str::<Technique>(&json).unwrap(), technique);
        }
        assert_eq!(Family::from_id("Single-Digit"), Some(Family::SingleDigit));
        assert_eq!(Technique::from_id("guess"), None);
    }
}
