//! Sales in town, as they are booked: the week's ore, the store, and gems.

use super::carts::{Carts, Delivered, Load, Sale};
use super::shipping::{Consignment, Route, Shipping};
use crate::sim::{
    Account, Affair, Event, Exit, Mart, Mine, MineId, Ore, Origin, Parcel, Plan, Receipt, Refusal,
    Sim, Stalls, View,
};
use crate::units::{Key, Money, Stone, Tenths};

/// Some of the metal in store, sold.
struct FromStore {
    /// Its place among the origins. The judge's gifts have none.
    origin: Option<usize>,
    sale: Sale,
}

impl Carts<'_> {
    /// The oldest metal goes first, and what will not pay its way is passed over.
    fn sell_store(&mut self, metal: Key, mut amount: Tenths, floor: u32) -> Vec<FromStore> {
        let view = self.view;
        let rules = &view.rules.metals[metal];
        let mut gifts = view.works.metal.of(metal);
        let mut sales = Vec::new();
        for (place, origin) in view.works.origins.iter().enumerate() {
            if origin.metal != metal {
                continue;
            }
            let offered = origin.amount.min(amount).min(gifts);
            let hex = view[origin.mine].hex;
            let sale = self.sell(Load::metal(rules, Some(hex), offered, origin.hired_as), floor);
            gifts -= origin.amount;
            amount -= Tenths(sale.units());
            sales.push(FromStore { origin: Some(place), sale });
        }
        let sale = self.sell(Load::metal(rules, None, gifts.min(amount), None), floor);
        sales.push(FromStore { origin: None, sale });
        sales
    }

    /// What so much of the store would leave in the purse.
    pub fn store_proceeds(&mut self, metal: Key, amount: Tenths) -> Money {
        self.sell_store(metal, amount, 0).iter().map(|sold| sold.sale.net()).sum()
    }
}

impl<'a> View<'a> {
    /// By the standing order for where goods go.
    pub(in crate::sim) fn carts(self) -> Carts<'a> {
        Carts::new(self, self.policy.sell_to)
    }

    /// A town that no mine reaches would be chosen to no purpose.
    pub(in crate::sim) fn check_chosen(self, mart: Mart) -> Result<(), Refusal> {
        if !self.has_towns() {
            return Err(Refusal::HouseRuleOff("markets=towns"));
        }
        self.check_mart(mart)?;
        let traced = self.works.origins.iter().map(|origin| &self.domain[origin.mine]);
        let mut mines = self.mines.iter().filter(|mine| !mine.is_over()).chain(traced).peekable();
        let reaches = |mine: &Mine| self.reach(mine.hex).iter().any(|way| way.mart == mart);
        if mines.peek().is_some() && !mines.any(reaches) {
            return Err(Refusal::TownOutOfReach(self.mart_name(mart)));
        }
        Ok(())
    }

    /// All that is in store, sold in the order that `sell_up` sells it.
    pub(in crate::sim) fn stock_value_in_town(self) -> Money {
        let mut carts = Carts::new(self, None);
        let mut value = Money::ZERO;
        for (metal, held) in self.works.metal.iter().filter(|(_, held)| *held > Tenths::ZERO) {
            value += carts.store_proceeds(metal, held);
        }
        let mut shipping = Shipping::in_haste(carts);
        for mine in &self.domain.mines {
            let benched = self.works.cutters.iter().flatten().filter(|it| it.mine == mine.id);
            let stocked = mine.gems.iter().copied().map(Parcel::cut_value);
            let uncut = self.rules.gems.uncut(benched.map(|it| it.value).chain(stocked).sum());
            if uncut > Money::ZERO {
                value += shipping.carts.sell(Load::gems(mine.hex, uncut), 0).net();
            }
            shipping.heaps.clear();
            if shipping.add(mine, Plan::Best, mine.stock) {
                shipping.plan(Stone::ZERO);
            }
        }
        value + shipping.net()
    }

    pub(in crate::sim) fn hasty_sale(self, mine: &'a Mine, ore: Stone) -> Shipping<'a> {
        let mut shipping = Shipping::in_haste(Carts::new(self, None));
        shipping.add(mine, Plan::Best, ore);
        shipping.plan(Stone::ZERO);
        shipping
    }
}

impl Sim<'_> {
    /// The week's smelting, and the sale of what it makes.
    #[inline(never)]
    pub fn ship_ore(&mut self) {
        let view = self.view();
        let floor = (!view.policy.hold_metal).then_some(view.policy.price_floor);
        let mut shipping = Shipping::new(view.carts(), floor, view.cash());
        for mine in view.domain.mines.iter().filter(|mine| mine.stock > Stone::ZERO) {
            shipping.add(mine, mine.plan, mine.stock);
        }
        shipping.plan(view.capacity());
        for consignment in shipping.consignments {
            match consignment.route {
                Route::Own => self.domain.last_week.smelted += consignment.ore,
                Route::Hire => self.domain.last_week.hired_out += consignment.ore,
                Route::Pure | Route::Raw => {}
            }
            self.dispatch(&consignment);
        }
        self.domain.market.contracted -= self.domain.last_week.hired_out;
    }

    pub fn ship_in_haste(&mut self, id: MineId) {
        let mine = &self.domain[id];
        for consignment in self.view().hasty_sale(mine, mine.stock).consignments {
            self.dispatch(&consignment);
        }
    }

    fn dispatch(&mut self, consignment: &Consignment) {
        let Consignment { mine, route, ore, fee, ref sale, kept, hired_as } = *consignment;
        let metal = sale.goods;
        let mut value = sale.price();
        if kept > Tenths::ZERO {
            let usual = self.rules.metals[metal].price.share(kept.0, 10);
            value += self.view().best_price(self.domain[mine].hex, metal, usual);
        }
        self.domain[mine].stock -= ore;
        self.domain[mine].take(|takings| {
            takings.value += value;
            takings.fees += fee;
        });
        *self.domain.works.metal.entry(metal) += kept;
        self.note_origin(Origin { mine, metal, amount: kept, hired_as });
        if route == Route::Raw {
            self.book_sale(Account::RawOre, Some(mine), sale);
            // Otherwise the choice between raw and smelted, which `best` makes, could lose a deposit.
            let quality = self.domain[mine].ore.and_then(Ore::quality);
            return self.deliver(metal, quality.map_or(Tenths::ZERO, |it| it.metal_in(ore)));
        }
        self.book_sale(Account::Metal, Some(mine), sale);
        self.book(
            if route == Route::Own { Account::OwnSmelting } else { Account::HiredSmelting },
            -fee,
        );
        self.deliver(metal, Tenths(sale.units()));
    }

    /// By the standing order. It comes after the week's own metal.
    pub fn sell_store_in_town(&mut self, metal: Key, amount: Tenths) {
        let floor = self.domain.policy.price_floor;
        let sales = self.view().carts().sell_store(metal, amount, floor);
        self.empty_store(metal, sales);
    }

    pub fn sell_by_order_in_town(&mut self, metal: Key, amount: Tenths, to: Option<Mart>) {
        let sales = Carts::new(self.view(), to).sell_store(metal, amount, 0);
        let amount = Tenths(sales.iter().map(|sold| sold.sale.units()).sum());
        let price = sales.iter().map(|sold| sold.sale.price()).sum();
        if amount > Tenths::ZERO {
            self.log(Event::Sold { metal, amount, price });
        }
        self.empty_store(metal, sales);
    }

    fn empty_store(&mut self, metal: Key, sales: Vec<FromStore>) {
        for FromStore { origin, sale } in sales {
            let amount = Tenths(sale.units());
            let mine = origin.map(|place| {
                self.domain.works.origins[place].amount -= amount;
                self.domain.works.origins[place].mine
            });
            *self.domain.works.metal.entry(metal) -= amount;
            self.book_sale(Account::Metal, mine, &sale);
            self.deliver(metal, amount);
        }
        self.domain.works.origins.retain(|origin| origin.amount > Tenths::ZERO);
    }

    pub fn sell_gems_in_town(&mut self, mine: MineId, value: Money, to: Option<Mart>) {
        let sale = Carts::new(self.view(), to).quote(Load::gems(self.domain[mine].hex, value), 0);
        self.domain[mine].take(|takings| takings.value += sale.price());
        self.book_sale(Account::Gems, Some(mine), &sale);
    }

    fn book_sale(&mut self, account: Account, mine: Option<MineId>, sale: &Sale) {
        for part in &sale.parts {
            self.book(account, part.price);
            self.book(Account::Haulage, -part.haulage);
            if let Some(mine) = mine {
                self.domain[mine].take(|takings| takings.haulage += part.haulage);
                self.pay_tithe(mine, part.price);
            }
            self.glut(part.mart, sale.goods, part.value);
            if self.keeps_records() {
                self.note_receipt(sale.goods, part);
            }
        }
    }

    fn note_receipt(&mut self, goods: Key, part: &Delivered) {
        let town = self.view().mart_name(part.mart);
        let receipts = &mut self.domain.receipts;
        match receipts.iter_mut().find(|it| it.goods == goods && it.town == town) {
            Some(receipt) => {
                receipt.price += part.price;
                receipt.haulage += part.haulage;
            }
            None => {
                receipts.push(Receipt { goods, town, price: part.price, haulage: part.haulage })
            }
        }
    }

    /// Those of the stand-in market, for a buried town that is not there.
    pub fn stalls(&mut self, mart: Mart) -> &mut Stalls {
        let buried = self.domain.underground.ways.iter_mut();
        let mut buried = buried.filter(|way| mart == Mart::Buried(way.tunnel));
        match (mart, buried.next().map(|way| &mut way.exit)) {
            (Mart::Town(town), _) => &mut self.realm[town].stalls,
            (_, Some(Exit::Town { stalls, .. })) => stalls,
            (_, Some(Exit::Surface(_)) | None) => &mut self.realm.market,
        }
    }

    fn glut(&mut self, mart: Mart, goods: Key, value: Money) {
        let owner = self.domain.owner;
        let gluts = &mut self.stalls(mart).entry(goods).gluts;
        if let Some((_, glut)) = gluts.iter_mut().find(|(seller, _)| *seller == owner) {
            return *glut += value;
        }
        gluts.push((owner, value));
        if self.realm.has_several_owners() && !matches!(mart, Mart::Buried(_)) {
            let by = self.view().title().clone();
            self.proclaim(Affair::Selling { by, goods, town: self.view().mart_name(mart) });
        }
    }
}
