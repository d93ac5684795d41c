//! Gemstone veins and gem cutters.

use super::tick::Payroll;
use super::{Account, Cutting, Event, MineId, Plan, Quote, Refusal, Sim, View};
use crate::dice::Purpose;
use crate::units::{Key, Money, limits};

impl View<'_> {
    /// A cutter's wage, and the cut value they finish, in a week.
    pub fn cutter_week(self) -> (Money, Money) {
        let (gems, weeks) = (&self.rules.gems, self.rules.calendar.weeks_a_month.into());
        (gems.cutter_wage.share_up(1, weeks), gems.cutter_output.share(1, weeks))
    }

    /// The cut value of every stone in a stockpile or on a bench.
    pub fn gems_waiting(self) -> Money {
        let stocked = self.mines.iter().flat_map(|mine| &mine.gems);
        let benched = self.works.cutters.iter().flatten().map(|cutting| cutting.value);
        stocked.map(|parcel| parcel.value.times(parcel.count)).chain(benched).sum()
    }

    pub(super) fn check_cutters(self, count: u32) -> Result<Quote, Refusal> {
        Refusal::past("gem cutters", count, limits::STAFF)?;
        Ok(Quote::weekly(self.cutter_week().0.times(count)))
    }
}

impl Sim<'_> {
    pub(super) fn win_gems(&mut self, id: MineId, class: Key) {
        let (gems, luck) = (&self.rules.gems, self.domain[id].luck.and(self.domain[id].worked.0));
        let count = self.dice.count(luck.throw(Purpose::GemCount), gems.classes[class].stones);
        if count > 0 {
            let roll = self.dice.roll(luck.throw(Purpose::GemValue), gems.classes[class].value);
            self.stock_gems(id, gems.cut_value(roll), count.into());
        }
        // Routine production is summed in the accounts, not journalled.
        self.dice.forget(if count > 0 { 2 } else { 1 });
    }

    fn stock_gems(&mut self, id: MineId, value: Money, count: u64) {
        let stock = &mut self.domain[id].gems;
        match stock.binary_search_by_key(&value, |parcel| parcel.value) {
            Ok(place) => stock[place].count = stock[place].count.saturating_add(count),
            Err(place) => stock.insert(place, super::Parcel { value, count }),
        }
    }

    /// A cutter who is let go returns the stone on their bench.
    pub(super) fn execute_cutters(&mut self, count: u32) {
        let cutters = &mut self.domain.works.cutters;
        let leaving = cutters.split_off(cutters.len().min(count as usize));
        cutters.resize(count as usize, None);
        for cutting in leaving.into_iter().flatten() {
            self.stock_gems(cutting.mine, cutting.value, 1);
        }
        self.log(Event::Cutters { count });
    }

    /// Returns how many were paid.
    pub(super) fn pay_cutters(&mut self, payroll: &mut Payroll) -> usize {
        (0..self.domain.works.cutters.len())
            .filter(|_| self.pay_staff(payroll, self.view().cutter_week().0))
            .count()
    }

    /// Cutters do their week's work, and what is not kept for them is sold uncut.
    pub(super) fn cut_gems(&mut self, cutters: usize) {
        for cutter in 0..cutters {
            self.cut(cutter, self.view().cutter_week().1);
        }
        for id in (0..self.domain.mines.len()).map(MineId) {
            let mine = &self.domain[id];
            if !mine.gems.is_empty() && !matches!(mine.plan, Plan::Own | Plan::Hold) {
                self.sell_uncut(id);
            }
        }
    }

    fn cut(&mut self, cutter: usize, mut effort: Money) {
        while effort > Money::ZERO {
            let bench = self.domain.works.cutters[cutter].take();
            let Some(mut stone) = bench.or_else(|| self.take_smallest_stone()) else { return };
            let work = effort.min(stone.value - stone.done);
            (effort, stone.done) = (effort - work, stone.done + work);
            if stone.done >= stone.value {
                self.sell_gems(stone.mine, stone.value);
            } else {
                self.domain.works.cutters[cutter] = Some(stone);
            }
        }
    }

    /// Small stones first: a cutter earns the same on any, and these are paid for soonest.
    fn take_smallest_stone(&mut self) -> Option<Cutting> {
        let for_cutting =
            self.domain.mines.iter().filter(|mine| !matches!(mine.plan, Plan::Raw | Plan::Hold));
        let (value, mine) =
            for_cutting.filter_map(|mine| Some((mine.gems.first()?.value, mine.id))).min()?;
        let stock = &mut self.domain[mine].gems;
        stock[0].count = stock[0].count.saturating_sub(1);
        stock.retain(|parcel| parcel.count > 0);
        Some(Cutting { mine, value, done: Money::ZERO })
    }

    pub(super) fn sell_uncut(&mut self, id: MineId) {
        let stones = std::mem::take(&mut self.domain[id].gems).into_iter();
        self.sell_gems(
            id,
            self.rules.gems.uncut(stones.map(|parcel| parcel.value.times(parcel.count)).sum()),
        );
    }

    fn sell_gems(&mut self, id: MineId, price: Money) {
        self.domain[id].take(|takings| takings.value += price);
        self.book(Account::Gems, price);
    }
}
