//! Gemstone veins and gem cutters.

use crate::dice::Purpose;
use crate::sim::people::Payroll;
use crate::sim::{Account, Cutting, Event, Mart, MineId, Parcel, Quote, Refusal, Sim, View, luck};
use crate::units::{Key, Money, limits};

impl View<'_> {
    /// For a week.
    pub fn cutter_wage(self) -> Money {
        self.rules.gems.cutter_wage.share_up(1, self.rules.calendar.weeks_a_month.into())
    }

    /// The cut value that a cutter finishes in a week.
    pub fn cutter_output(self) -> Money {
        self.rules.gems.cutter_output.share(1, self.rules.calendar.weeks_a_month.into())
    }

    /// In a stockpile or on a bench.
    fn stones_waiting(&self) -> impl Iterator<Item = Parcel> + Clone {
        let stocked = self.mines.iter().flat_map(|mine| &mine.gems).copied();
        let benched = self.works.cutters.iter().flatten();
        stocked.chain(benched.map(|cutting| Parcel { value: cutting.value, count: 1 }))
    }

    /// The cut value of all those stones.
    pub fn gems_waiting(self) -> Money {
        self.stones_waiting().map(Parcel::cut_value).sum()
    }

    /// The fewest and the most that one cutter would spend on any of those stones, from the start.
    pub fn weeks_to_cut(self) -> Option<(u64, u64)> {
        let weekly = self.cutter_output().0.unsigned_abs().max(1);
        let weeks =
            self.stones_waiting().map(|stone| stone.value.0.unsigned_abs().div_ceil(weekly));
        weeks.clone().min().zip(weeks.max())
    }

    pub(in crate::sim) fn check_cutters(self, count: u32) -> Result<Quote, Refusal> {
        Refusal::past("gem cutters", count, limits::STAFF)?;
        Ok(Quote::weekly(self.cutter_wage().times(count)))
    }
}

impl Sim<'_> {
    /// Routine production is summed in the accounts, so its dice are not journalled.
    pub fn win_gems(&mut self, id: MineId, class: Key) {
        let gems = &self.rules.gems;
        let luck = luck::gems(self.domain[id].luck, self.domain[id].worked);
        let count = self.dice.count(luck.throw(Purpose::GemCount), gems.classes[class].stones);
        self.dice.forget(1);
        if count > 0 {
            let roll = self.dice.roll(luck.throw(Purpose::GemValue), gems.classes[class].value);
            self.dice.forget(1);
            self.stock_gems(id, Parcel { value: gems.cut_value(roll), count: count.into() });
        }
    }

    pub fn stock_gems(&mut self, id: MineId, parcel: Parcel) {
        let stock = &mut self.domain[id].gems;
        match stock.binary_search_by_key(&parcel.value, |stocked| stocked.value) {
            Ok(place) => stock[place].count = stock[place].count.saturating_add(parcel.count),
            Err(place) => stock.insert(place, parcel),
        }
    }

    /// Each cutter from `first` on puts back the stone on their bench.
    pub fn clear_benches(&mut self, first: usize) {
        for cutter in first..self.domain.works.cutters.len() {
            if let Some(stone) = self.domain.works.cutters[cutter].take() {
                self.stock_gems(stone.mine, Parcel { value: stone.value, count: 1 });
            }
        }
    }

    pub fn execute_cutters(&mut self, count: u32) {
        self.clear_benches(count as usize);
        self.domain.works.cutters.resize(count as usize, None);
        self.log(Event::Cutters { count });
    }

    /// Returns how many were paid.
    pub fn pay_cutters(&mut self, payroll: &mut Payroll) -> usize {
        let mut paid = 0;
        for _ in 0..self.domain.works.cutters.len() {
            if self.pay_staff(payroll, self.view().cutter_wage()) {
                paid += 1;
            }
        }
        paid
    }

    /// Cutters do their week's work, and what is not kept for them is sold uncut.
    pub fn cut_gems(&mut self, cutters: usize) {
        for cutter in 0..cutters {
            self.cut(cutter);
        }
        for id in self.domain.mine_ids() {
            let mine = &self.domain[id];
            if !mine.gems.is_empty() && mine.plan.sells_uncut() {
                self.sell_uncut(id, self.domain.policy.sell_to);
            }
        }
    }

    fn cut(&mut self, cutter: usize) {
        let mut effort = self.view().cutter_output();
        while effort > Money::ZERO {
            let bench = self.domain.works.cutters[cutter].take();
            let Some(mut stone) = bench.or_else(|| self.take_smallest_stone()) else { return };
            let work = effort.min(stone.value - stone.done);
            effort -= work;
            stone.done += work;
            if stone.done >= stone.value {
                self.sell_gems(stone.mine, stone.value, self.domain.policy.sell_to);
            } else {
                self.domain.works.cutters[cutter] = Some(stone);
            }
        }
    }

    /// Small stones first: a cutter earns the same on any, and these are paid for soonest.
    fn take_smallest_stone(&mut self) -> Option<Cutting> {
        let for_cutting = self.domain.mines.iter().filter(|mine| mine.plan.cuts_gems());
        let smallest = for_cutting.filter_map(|mine| Some((mine.gems.first()?.value, mine.id)));
        let (value, mine) = smallest.min()?;
        let stock = &mut self.domain[mine].gems;
        stock[0].count = stock[0].count.saturating_sub(1);
        stock.retain(|parcel| parcel.count > 0);
        Some(Cutting { mine, value, done: Money::ZERO })
    }

    pub fn sell_uncut(&mut self, id: MineId, to: Option<Mart>) {
        let cut_value = self.domain[id].gems.drain(..).map(Parcel::cut_value).sum();
        self.sell_gems(id, self.rules.gems.uncut(cut_value), to);
    }

    fn sell_gems(&mut self, id: MineId, price: Money, to: Option<Mart>) {
        if self.view().has_towns() {
            return self.sell_gems_in_town(id, price, to);
        }
        self.domain[id].take(|takings| takings.value += price);
        self.book(Account::Gems, price);
        self.pay_tithe(id, price);
    }
}
