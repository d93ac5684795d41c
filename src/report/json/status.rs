//! The state of a whole domain.

use std::collections::BTreeMap;

use clap::ValueEnum;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::country::Hex;
use super::facts::Delivery;
use super::inbox::Item;
use super::mine::Mine;
use super::owners::{Loan, Owner, Shareholder};
use super::scenario::Scenario;
use super::towns::Commons;
use super::tunnel::Tunnel;
use super::values::Copper;
use super::warning::Warning;
use super::works::{Dig, Smelters, StandingOrders, Stored, Sum, Surveyor};
use crate::sim::{Setting, Truth, View, word};
use crate::units::{Name, Stone, Week};

/// The state of a domain.
#[derive(Serialize, JsonSchema)]
pub struct Status {
    /// The domain's name.
    title: Name,
    /// Whose domain it is. Null if there are several and none is named: then it holds only what all
    /// owners know, and a domain's sums are 0 and its lists empty.
    owner: Option<Name>,
    /// Weeks played.
    week: Week,
    /// Today, by the judge's calendar.
    date: Date,
    /// Cash in the purse.
    cash_cp: Copper,
    /// Cash with bids and patrons' deposits, stock, and a share of what the smelters cost, less debt.
    net_worth_cp: Copper,
    /// With the interest that has accrued.
    debt_cp: Copper,
    /// The dearest first.
    loans: Vec<Loan>,
    /// What could be borrowed now, under `credit=on`.
    credit_cp: Copper,
    /// In the order they joined.
    partners: Vec<Shareholder>,
    /// Every owner's name, which all know.
    owner_names: Vec<Name>,
    /// Those of them who are rivals.
    rivals: Vec<Name>,
    /// With `--judge`: every owner's purse.
    #[serde(skip_serializing_if = "Option::is_none")]
    owners: Option<Vec<Owner>>,
    /// What next week should add to the purse, if nothing changes.
    weekly_net_cp: Copper,
    /// The ore that the domain's own smelters can take in a week.
    smelter_capacity_stone: Stone,
    /// The ore that they took last week.
    smelted_stone: Stone,
    /// By size.
    smelters: Vec<Smelters>,
    /// Every metal of the rules, held or not.
    store: Vec<Stored>,
    /// How many gem cutters are employed.
    cutters: usize,
    /// What the stones in the stockpiles and in the cutters' hands will be worth once cut.
    gems_waiting_cp: Copper,
    /// In the order they were found.
    mines: Vec<Mine>,
    /// In the order they were added.
    hexes: Vec<Hex>,
    /// In the order they were broken into.
    tunnels: Vec<Tunnel>,
    /// The owner comes first.
    surveyors: Vec<Surveyor>,
    /// Shafts being sunk, and tunnels being cleared or shored.
    digs: Vec<Dig>,
    /// All that waits for a decision, oldest first.
    inbox: Vec<Item>,
    /// In words, most pressing first.
    warnings: Vec<String>,
    /// The same warnings, by kind and with their figures.
    warning_details: Vec<Warning>,
    /// The buyers' contracts that have been taken.
    contracts: Vec<Delivery>,
    /// The recurring sums.
    sums: Vec<Sum>,
    /// The standing orders.
    standing: StandingOrders,
    /// Each setting's value, as `--set` takes them.
    #[schemars(with = "BTreeMap<String, String>")]
    settings: Map<String, Value>,
    #[serde(flatten)]
    commons: Commons,
    /// Null in an open-ended campaign.
    scenario: Option<Scenario>,
    /// With `--judge`: what keys the campaign's dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
struct Date {
    /// The first is 1.
    year: i64,
    /// Of the year, from 1.
    month: i64,
    /// What the judge calls it; null if the months have no names.
    month_name: Option<Name>,
    /// Of the month, from 1.
    week: i64,
}

impl Status {
    pub fn of(view: View, truth: Option<Truth>) -> Self {
        let date = view.date(view.realm.week);
        let smelters = view.works.smelters.iter();
        let tunnels = view.listed_tunnels();
        let surveyors = view.surveyors.iter().filter(|_| view.seat().is_some());
        let rivals = view.realm.present().filter(|(_, owner)| owner.rival);
        let warnings = Warning::all(view);
        Self {
            title: view.title().clone(),
            owner: view.seat().map(|_| view.title().clone()),
            debt_cp: view.debt().0,
            loans: view.loans.iter().map(|loan| Loan::of(view, *loan)).collect(),
            credit_cp: view.credit_left().0,
            partners: view.partners().into_iter().map(Shareholder::of).collect(),
            owner_names: view.realm.present().map(|(_, owner)| owner.name.clone()).collect(),
            rivals: rivals.map(|(_, owner)| owner.name.clone()).collect(),
            owners: truth.map(|truth| truth.each_owner().map(Truth::view).map(Owner::of).collect()),
            week: view.realm.week,
            date: Date {
                year: date.year,
                month: date.month,
                month_name: date.month_name,
                week: date.week,
            },
            cash_cp: view.cash().0,
            net_worth_cp: view.net_worth().0,
            weekly_net_cp: view.weekly_net().0,
            smelter_capacity_stone: view.capacity(),
            smelted_stone: view.last_week.smelted,
            smelters: smelters.map(|(size, count)| Smelters { size, count }).collect(),
            store: view.rules.metals.iter().map(|metal| Stored::of(view, metal)).collect(),
            cutters: view.works.cutters.len(),
            gems_waiting_cp: view.gems_waiting().0,
            mines: view.listed_mines().map(|mine| Mine::of(view, truth, mine)).collect(),
            hexes: Hex::all(view, truth),
            tunnels: tunnels.map(|tunnel| Tunnel::of(view, truth, tunnel)).collect(),
            surveyors: surveyors.map(|who| Surveyor::of(view, who)).collect(),
            digs: view.underground.digs.iter().map(|dig| Dig::of(view, dig)).collect(),
            inbox: Item::all(view),
            warnings: warnings.iter().map(|warning| warning.text.clone()).collect(),
            warning_details: warnings,
            contracts: view.market.deliveries.iter().map(Delivery::of).collect(),
            sums: Sum::all(view),
            standing: StandingOrders::of(view),
            settings: settings(view),
            commons: Commons::of(view),
            scenario: view.scenario.as_ref().map(|it| Scenario::of(view.realm, it)),
            seed: truth.map(Truth::seed),
        }
    }
}

fn settings(view: View) -> Map<String, Value> {
    let settings = Setting::value_variants().iter();
    settings.map(|setting| (word(*setting), view.realm.settings.get(*setting).into())).collect()
}
