//! Keyed dice. A throw depends only on the seed, its purpose, its subject and a counter, so undo
//! cannot reroll it and an order given here cannot change luck there.

use std::collections::VecDeque;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Audience, Dice, Die, Purpose, Roll, Table};

/// What a throw is about: a hex, a vein in it, a face of that vein. `sim/luck.rs` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Subject(u64);

impl Subject {
    pub const WORLD: Self = Self(0);

    /// A part of this subject. The mixing is spelt out because it must never change.
    pub fn and(self, part: impl Into<u64>) -> Self {
        let mixed = (self.0.rotate_left(23) ^ part.into()).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93);
        Self(mixed ^ (mixed >> 32))
    }

    /// One of `count` things, without a throw. With none, it is 0.
    pub fn pick(self, count: usize) -> usize {
        (self.0 % count.max(1) as u64) as usize
    }

    pub fn throw(self, purpose: Purpose) -> Throw {
        Throw { purpose, subject: self, counter: 0, modifier: 0 }
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Throw {
    purpose: Purpose,
    subject: Subject,
    counter: u64,
    modifier: i32,
}

impl Throw {
    /// Tells apart repeated throws for the same purpose and subject.
    pub fn nth(self, counter: impl Into<u64>) -> Self {
        Self { counter: counter.into(), ..self }
    }

    pub fn plus(self, modifier: i32) -> Self {
        Self { modifier, ..self }
    }
}

/// A die that nobody has typed a face for yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub purpose: Purpose,
    pub dice: Dice,
    pub die: Die,
    /// Which die of the throw it is, from 0.
    pub place: usize,
    /// The site being worked, if any.
    pub site: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFace {
    #[error("'{0}' is not a face of a die")]
    NotANumber(String),
    #[error("a d{sides} has no face {face} ({} d{sides})", purpose.word())]
    NotOnTheDie { purpose: Purpose, sides: u16, face: u16 },
}

/// Reads one face of a real die, where `00` is 100.
pub fn parse_face(typed: &str) -> Result<u16, BadFace> {
    match typed.trim() {
        "00" => Ok(100),
        face => face.parse().map_err(|_| BadFace::NotANumber(face.into())),
    }
}

/// Our own mapping, because rand's has changed between versions. Its bias is under 2^-50.
fn draw(stream: &mut ChaCha8Rng, die: Die) -> u16 {
    let scaled = u128::from(stream.next_u64()) * u128::from(die.sides);
    (scaled >> 64) as u16 + 1
}

#[derive(Clone, Debug)]
pub struct Roller {
    seed: u64,
    /// Faces from real dice. `None` leaves that die to the program.
    typed: VecDeque<Option<u16>>,
    typed_for: Option<Audience>,
    /// The one hand for which faces are typed, if they are not for all.
    typist: Option<usize>,
    /// The number of the owner who is throwing.
    hand: Option<usize>,
    has_typed: bool,
    site: String,
    wanted: Option<Wanted>,
    bad_face: Option<BadFace>,
    /// Throws not yet written into a journal. A silent roller keeps none.
    thrown: Option<Vec<Roll>>,
}

impl Roller {
    pub fn new(seed: u64) -> Self {
        Self { thrown: Some(Vec::new()), ..Self::silent(seed) }
    }

    /// For runs that nobody will read: it keeps no record of its throws.
    pub fn silent(seed: u64) -> Self {
        Self {
            seed,
            typed: VecDeque::new(),
            typed_for: None,
            typist: None,
            hand: None,
            has_typed: false,
            site: String::new(),
            wanted: None,
            bad_face: None,
            thrown: None,
        }
    }

    /// Uses `faces`, in order, for every throw that is no more secret than `audience`.
    pub fn typed(self, audience: Audience, faces: impl IntoIterator<Item = Option<u16>>) -> Self {
        Self { typed: faces.into_iter().collect(), typed_for: Some(audience), ..self }
    }

    /// An owner is asked only for their own throws: to be asked for another's would tell of it.
    pub fn typed_only_by(self, hand: usize) -> Self {
        Self { typist: Some(hand), ..self }
    }

    /// Throws that one hand left out of its journal never go into the next one's.
    #[inline]
    pub fn pass_to(&mut self, hand: Option<usize>) {
        if self.hand != hand {
            self.hand = hand;
            self.site.clear();
            self.forget(usize::MAX);
        }
    }

    /// Whether any face has come from a real die.
    pub fn has_typed(&self) -> bool {
        self.has_typed
    }

    fn is_silent(&self) -> bool {
        self.thrown.is_none()
    }

    /// Names the site of the throws that follow, for whoever is asked to roll them.
    pub fn at_site(&mut self, site: &str) {
        if self.typed_for.is_some() {
            site.clone_into(&mut self.site);
        }
    }

    fn stream(&self, throw: Throw) -> ChaCha8Rng {
        let mut key = [0; 32];
        let parts = [self.seed, throw.purpose as u64, throw.subject.0, throw.counter];
        for (bytes, part) in key.chunks_exact_mut(8).zip(parts) {
            bytes.copy_from_slice(&part.to_le_bytes());
        }
        ChaCha8Rng::from_seed(key)
    }

    pub fn roll(&mut self, throw: Throw, dice: Dice) -> i64 {
        let mut stream = self.stream(throw);
        let Throw { purpose, modifier, .. } = throw;
        if self.is_silent() && self.typed_for.is_none() {
            return dice.total(|die| draw(&mut stream, die)) + i64::from(modifier);
        }
        let mut roll = Roll { purpose, dice, modifier, faces: SmallVec::new(), typed: false };
        for die in dice.each() {
            let drawn = draw(&mut stream, die);
            let typed = self.next_typed(&roll, die);
            roll.typed |= typed.is_some();
            self.has_typed |= typed.is_some();
            roll.faces.push(typed.unwrap_or(drawn));
        }
        let total = roll.total();
        if let Some(thrown) = &mut self.thrown {
            thrown.push(roll);
        }
        total
    }

    /// A roll for how many of something there are.
    pub fn count(&mut self, throw: Throw, dice: Dice) -> u32 {
        u32::try_from(self.roll(throw, dice).max(0)).unwrap_or(u32::MAX)
    }

    pub fn on<'t, T>(&mut self, throw: Throw, table: &'t Table<T>) -> &'t T {
        table.row(self.roll(throw, table.dice))
    }

    /// The typed face for the next `die` of a roll, if there is one.
    fn next_typed(&mut self, roll: &Roll, die: Die) -> Option<u16> {
        let Roll { purpose, dice, .. } = *roll;
        let is_anothers = self.typist.zip(self.hand).is_some_and(|(typist, hand)| typist != hand);
        if purpose.audience() > self.typed_for? || is_anothers {
            return None;
        }
        let Some(answer) = self.typed.pop_front() else {
            if self.wanted.is_none() {
                let place = roll.faces.len();
                self.wanted = Some(Wanted { purpose, dice, die, place, site: self.site.clone() });
            }
            return None;
        };
        let shown = answer?;
        let face = die.face(shown);
        if face.is_none() && self.bad_face.is_none() {
            self.bad_face = Some(BadFace::NotOnTheDie { purpose, sides: die.sides, face: shown });
        }
        face
    }

    pub fn take_open(&mut self) -> Vec<Roll> {
        self.take(|roll| !roll.is_secret())
    }

    pub fn take_secret(&mut self) -> Vec<Roll> {
        self.take(Roll::is_secret)
    }

    /// Hands over some of the throws that are not yet in a journal.
    fn take(&mut self, wanted: impl Fn(&Roll) -> bool) -> Vec<Roll> {
        let Some(thrown) = &mut self.thrown else { return Vec::new() };
        let mut taken: Vec<Roll> = thrown.extract_if(.., |roll| wanted(roll)).collect();
        taken.shrink_to_fit();
        taken
    }

    pub fn take_all(&mut self) -> Vec<Roll> {
        self.thrown.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn has_secrets(&self) -> bool {
        self.thrown.iter().flatten().any(Roll::is_secret)
    }

    /// Drops the record of the last `count` throws, which came to nothing worth a journal's line.
    pub fn forget(&mut self, count: usize) {
        if let Some(thrown) = &mut self.thrown {
            thrown.truncate(thrown.len().saturating_sub(count));
        }
    }

    /// The first die that was rolled for want of a typed face.
    pub fn wanted(&self) -> Option<&Wanted> {
        self.wanted.as_ref()
    }

    pub fn check_faces(&self) -> Result<(), BadFace> {
        self.bad_face.clone().map_or(Ok(()), Err)
    }

    pub fn left_over(&self) -> Vec<u16> {
        self.typed.iter().flatten().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn throw(counter: u32) -> Throw {
        Subject::WORLD.throw(Purpose::Path).nth(counter)
    }

    #[test]
    fn a_throw_does_not_depend_on_earlier_throws() {
        let mut busy = Roller::new(7);
        busy.roll(throw(0), Dice::d(10_000));
        let fresh = Roller::new(7).roll(throw(1), Dice::d(10_000));
        assert_eq!(busy.roll(throw(1), Dice::d(10_000)), fresh);
    }

    #[test]
    fn faces_are_even() {
        let mut roller = Roller::silent(0);
        let mut seen = [0.0_f64; 20];
        for counter in 0..20_000 {
            seen[roller.roll(throw(counter), Dice::d(20)) as usize - 1] += 1.0;
        }
        let chi_square: f64 = seen.iter().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        assert!(chi_square < 43.8, "past the 0.1% point for 19 degrees of freedom: {chi_square}");
    }

    #[test]
    fn each_typed_face_is_read_on_its_own_die() {
        let dice = "d10-d4".parse().unwrap();
        let typed = |faces: &[u16]| {
            let mut roller =
                Roller::new(0).typed(Audience::Players, faces.iter().map(|f| Some(*f)));
            roller.roll(throw(0), dice);
            roller
        };
        let roll = typed(&[0, 3]).take_open().remove(0);
        assert_eq!((roll.total(), &*roll.faces_in_a_sum()), (7, "10-3"));
        assert_eq!(roll.to_string().parse::<Roll>().unwrap(), roll);
        assert!(typed(&[5, 5]).check_faces().unwrap_err().to_string().contains("d4 has no face 5"));
        assert!(typed(&[5, 0]).check_faces().is_err());
        assert_eq!(typed(&[5]).wanted().map(|wanted| wanted.die.sides), Some(4));
    }

    #[test]
    fn typed_faces_skip_throws_too_secret_for_their_owner() {
        let mut roller = Roller::new(0).typed(Audience::Players, [Some(3)]);
        roller.roll(Subject::WORLD.throw(Purpose::Life), Dice::d(100));
        assert_eq!(roller.roll(throw(0), Dice::d(10)), 3);
        assert_eq!(roller.wanted(), None);
        assert_eq!(roller.take_open()[0].to_string(), "path d10: 3 typed");
    }
}
