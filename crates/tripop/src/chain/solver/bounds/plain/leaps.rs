//! The ways in which a group can go on from each ball.

use crate::Color;

/// A later ball of the same color, and the value of the gap before it.
pub(super) type Leap<V> = (u16, V);

#[derive(Clone, Copy)]
struct Link {
    color: Color,
    /// The next ball of its color.
    partner: u16,
    /// How many of its leaps are known.
    known: u16,
}

/// The table holds the gaps' values too, but too far apart to be read again for each block.
pub(super) struct Leaps<V> {
    links: Vec<Link>,
    /// For each ball, room for `stride` leaps.
    leaps: Vec<Leap<V>>,
    stride: usize,
}

impl<V> Default for Leaps<V> {
    fn default() -> Self {
        Self { links: Vec::new(), leaps: Vec::new(), stride: 0 }
    }
}

impl<V: Clone> Leaps<V> {
    /// How many balls this board and `balls` begin with alike.
    pub fn shared(&self, balls: &[Color]) -> usize {
        self.links.iter().zip(balls).take_while(|(old, new)| old.color == **new).count()
    }

    /// Turns to the board `balls`, and keeps the leaps among its first `kept`, which must be shared.
    /// Gives the bytes that it will take once it has been told to [`Self::grow`]. One block of ends
    /// reads each gap only once, and so needs no room.
    #[inline]
    pub fn relink(&mut self, balls: &[Color], kept: usize, is_one_block: bool) -> usize {
        self.links.truncate(kept);
        for (link, leaps) in self.links.iter_mut().zip(self.leaps.chunks(self.stride.max(1))) {
            let known = &leaps[..link.known.into()];
            link.known = known.partition_point(|&(next, _)| usize::from(next) < kept) as u16;
        }
        self.links.extend(balls[kept..].iter().map(|&color| Link { color, partner: 0, known: 0 }));

        let (mut first_of, mut counts, mut most) =
            ([u16::MAX; Color::COUNT], [0_u16; Color::COUNT], 0);
        for (at, link) in self.links.iter_mut().enumerate().rev() {
            let color = link.color.index();
            link.partner = std::mem::replace(&mut first_of[color], at as u16);
            most = most.max(counts[color].into());
            counts[color] += 1;
        }
        if most > self.stride && !is_one_block {
            self.stride = most;
            self.links.iter_mut().for_each(|link| link.known = 0);
        }
        self.room() * size_of::<Leap<V>>()
    }

    #[inline]
    pub fn grow(&mut self, filler: V) {
        self.leaps.reserve_exact(self.room() - self.leaps.len());
        self.leaps.resize(self.room(), (0, filler));
    }

    fn room(&self) -> usize {
        self.leaps.len().max(self.links.len() * self.stride)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.leaps[..])
    }

    /// The later balls of the color of the ball `start`, before `end`.
    #[inline(always)]
    pub fn partners(&self, start: usize, end: usize) -> impl Iterator<Item = usize> {
        let after = move |&at: &usize| Some(self.links[at].partner.into()).filter(|&it| it < end);
        std::iter::successors(after(&start), after)
    }

    /// The leaps from the ball `start` to those before `end`. `gap` is asked for the new ones.
    #[inline(always)]
    pub fn up_to(&mut self, start: usize, end: usize, gap: impl Fn(usize) -> V) -> &[Leap<V>] {
        let leaps = &mut self.leaps[start * self.stride..];
        let mut known = usize::from(self.links[start].known);
        let last = known.checked_sub(1).map_or(start, |last| leaps[last].0.into());
        let mut next = self.links[last].partner;
        while usize::from(next) < end {
            leaps[known] = (next, gap(next.into()));
            (next, known) = (self.links[usize::from(next)].partner, known + 1);
        }
        self.links[start].known = known as u16;
        &leaps[..known]
    }
}
