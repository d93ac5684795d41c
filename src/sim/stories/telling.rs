//! Choosing a story that fits, and putting it in the inbox.

use smallvec::SmallVec;

use super::turns::round_stake;
use super::weighing::{Position, lead_of_best};
use crate::dice::{Dice, Purpose, Subject};
use crate::rules::{Course, Finding, Scene, Stories, Story, Twist};
use crate::sim::{Event, HexId, Matter, Meetings, OwnerId, Place, Sim, Tale, TunnelId, View, luck};
use crate::units::{Feet, Key, Money, Week, limits};

/// A tunnel's end has a story this many times more seldom than other places do.
const STORIES_TO_A_TUNNELS: u32 = 3;

/// Which stories will do, of those that could be told.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choosing {
    /// Only one whose best two choices are close, in this owner's position.
    Close,
    Any,
}

impl<'a> View<'a> {
    /// The stories, if they are being told.
    #[inline]
    pub fn stories(self) -> Option<&'a Stories> {
        self.rules.stories.as_ref().filter(|_| self.realm.settings.encounters == Meetings::Play)
    }

    /// None, if it has since been edited out of the rules.
    pub fn story(self, name: Key) -> Option<&'a Story> {
        self.plotted_story(name).or_else(|| self.rules.stories.as_ref()?.tales.find(name))
    }

    /// It grows with the domain, so that a story matters as much late as early.
    fn story_stake(self, stories: &Stories, place: Place) -> Money {
        let earned = match place {
            Place::Mine(mine) => self[mine].last_week.net(),
            Place::Hex(_) | Place::Tunnel(_) => Money::ZERO,
        };
        self.stake_of(stories, earned.times(stories.site_weeks)).max(self.stake_for_teams(stories))
    }

    /// One lucky week in a gem mine must not put all that an owner has on a die.
    pub(super) fn stake_of(self, stories: &Stories, earnings: Money) -> Money {
        round_stake(earnings.min(self.net_worth().share(stories.most_percent.into(), 100)))
    }

    /// Against a deadline, it could make no difference to the result.
    pub(super) fn is_beneath_notice(self, stories: &Stories, stake: Money) -> bool {
        // One who has borrowed to grow is worth little, and earns much.
        let is_small = || {
            stake < self.net_worth().share(stories.least_percent.into(), 100)
                || (self.is_second_half() && stake < self.last_weeks(|week| week.net()))
        };
        self.is_ending() || (self.running_scenario().is_some() && is_small())
    }

    pub(super) fn stake_for_teams(self, stories: &Stories) -> Money {
        let teams = self.mines.iter().map(|mine| self.at_work(mine)).sum::<u32>();
        let stake = stories.stake_a_team.times(self.teams_employed().unwrap_or(teams));
        round_stake(stake).max(stories.least_stake)
    }

    fn some_rival(self, luck: Subject) -> Option<OwnerId> {
        let rivals = self.realm.present().filter(|(id, it)| it.rival && *id != self.owner);
        let rivals: SmallVec<[OwnerId; 4]> = rivals.map(|(id, _)| id).collect();
        rivals.get(luck.pick(rivals.len().max(1))).copied()
    }

    /// With the usual stake, and no story chosen yet.
    pub(super) fn blank_tale(self, stories: &Stories, place: Place, luck: Subject) -> Tale {
        Tale {
            story: stories.tales.usual().name,
            place,
            stake: self.story_stake(stories, place),
            rival: self.some_rival(luck::story(luck)),
            guarded: self.policy.guards,
            promise: None,
        }
    }

    /// As it is told when its week comes. A plot's is staked anew, and never for less, so that
    /// what was bought does not shrink because the buyer has had a lean month.
    fn sequel(self, stories: &Stories, tale: Tale) -> Tale {
        let plotted = self.plotted_story(tale.story);
        match plotted.and_then(|_| self.plotted_tale(stories, tale.story)) {
            Some(anew) => Tale { rival: tale.rival, stake: anew.stake.max(tale.stake), ..anew },
            None => Tale { place: self.scene_of_sequel(tale), guarded: self.policy.guards, ..tale },
        }
    }

    /// A reckoning that would stop a mine is not escaped by that mine's giving out.
    fn scene_of_sequel(self, tale: Tale) -> Place {
        let mut twists = self.story(tale.story).into_iter().flat_map(Story::twists);
        let would_stop = twists.any(|twist| matches!(twist, Twist::Idle(_)));
        let is_over = self.mine_in(tale).is_some_and(|mine| mine.is_over());
        let other = self.best_earner().filter(|_| would_stop && is_over);
        other.map_or(tale.place, |mine| Place::Mine(mine.id))
    }

    pub(super) fn untold(self, stories: &'a Stories, scenes: &[Scene]) -> Vec<&'a Story> {
        let forgotten = |told: Week| (self.realm.week - told).0 >= stories.weeks_to_forget;
        let is_fresh = |story: &&Story| {
            self.tales.told.iter().all(|&(name, week)| name != story.name || forgotten(week))
        };
        stories.tales.iter().filter(|story| scenes.contains(&story.at)).filter(is_fresh).collect()
    }

    /// Among the choices that the purse allows.
    fn is_close(self, stories: &Stories, story: &Story, tale: Tale, position: Position) -> bool {
        let open = story
            .choices
            .iter()
            .filter(|course| tale.price_of(course) <= self.cash().max(Money::ZERO));
        let margin = tale.stake.share(stories.close_percent.into(), 100);
        // People walk away from a bet that is only fair, so it must tempt them to be a choice.
        let appeal = |course: &Course| {
            if course.does_nothing() { margin } else { position.worth(stories, course, &|_| true) }
        };
        lead_of_best(open.map(appeal)).is_some_and(|lead| lead <= margin)
    }
}

impl Sim<'_> {
    /// Returns whether an encounter here turns out to be a story.
    pub fn meet_story(&mut self, place: Place, depth: Option<Feet>, luck: Subject) -> bool {
        // A turn of fortune has the first chance, at the week's end.
        let next = self.domain.tales.next + Week(self.view().is_turn_due().into());
        self.realm.week >= next
            && !self.is_giving_out(place)
            && self.tell_at(place, depth, Choosing::Close, luck)
    }

    /// A story there would be moot before it was heard.
    fn is_giving_out(&mut self, place: Place) -> bool {
        let Place::Mine(mine) = place else { return false };
        self.vein_of(mine).life.0 <= 2 * u64::from(self.domain[mine].crew.teams)
    }

    fn tell_at(
        &mut self,
        place: Place,
        depth: Option<Feet>,
        choosing: Choosing,
        luck: Subject,
    ) -> bool {
        let Some(stories) = &self.rules.stories else { return false };
        let is_deep = depth.is_some_and(|depth| self.rules.survey.layer_at(depth) > 0);
        let scenes: &[Scene] = match place {
            Place::Hex(_) => &[Scene::Survey],
            Place::Mine(_) if is_deep => &[Scene::Mine, Scene::Deep],
            Place::Mine(_) => &[Scene::Mine],
            Place::Tunnel(_) => return false,
        };
        let tale = self.view().blank_tale(stories, place, luck);
        !self.view().is_beneath_notice(stories, tale.stake)
            && self.tell_one_of(stories, scenes, tale, choosing, luck)
    }

    /// The first that could be a road, from a hex with one market, has a story however lately
    /// another was told.
    pub fn tell_tunnels_end(&mut self, id: TunnelId, finding: Finding, luck: Subject) {
        let Some(stories) = &self.rules.stories else { return };
        if self.view().stories().is_none() {
            return;
        }
        let luck = self.own(luck);
        let tale = self.view().blank_tale(stories, Place::Tunnel(id), luck);
        let view = self.view();
        let leads_on = matches!(finding, Finding::FreshAir | Finding::TunnelBeyond);
        let is_hemmed_in = view.reach(view.hex_of(tale.place)).len() == 1;
        let is_told_of = !view.is_beneath_notice(stories, tale.stake);
        // A road is worth a week of all that the hex clears.
        let weekly = view.stake_of(stories, view.hex_net(view.hex_of(tale.place)));
        let way = Tale { stake: tale.stake.max(weekly), ..tale };
        let is_worth_a_road = !view.is_beneath_notice(stories, way.stake);
        let now = self.realm.week;
        let is_due = now >= self.domain.tales.next_end;
        let is_a_way =
            |(name, _): &(Key, Week)| view.story(*name).is_some_and(|it| it.at == Scene::Way);
        let is_first_way = !view.tales.told.iter().any(is_a_way);
        let offers_a_way =
            leads_on && is_hemmed_in && (is_first_way || (is_due && is_worth_a_road));
        let is_told = (offers_a_way
            && self.tell_one_of(stories, &[Scene::Way], way, Choosing::Any, luck))
            || (is_due
                && is_told_of
                && self.tell_one_of(stories, &[Scene::End], tale, Choosing::Close, luck));
        if is_told {
            self.domain.tales.next_end = now + Week(STORIES_TO_A_TUNNELS * stories.weeks_between);
        }
    }

    /// Of what sinkers have woken. Returns whether there was one to tell.
    pub fn tell_waking(&mut self, hex: HexId, luck: Subject) -> bool {
        let Some(stories) = self.rules.stories.as_ref().filter(|_| self.view().stories().is_some())
        else {
            return false;
        };
        let view = self.view();
        let usual = view.blank_tale(stories, Place::Hex(hex), luck);
        let weekly = view.cost_of_stopping(hex, view.stake_for_teams(stories));
        let loss = round_stake(weekly.times(self.rules.waking.weeks).min(limits::MONEY));
        let tale = Tale { stake: loss + usual.stake, ..usual };
        !view.is_ending()
            && (self.tell_one_of(stories, &[Scene::Waking], tale, Choosing::Close, luck)
                || self.tell_one_of(stories, &[Scene::Waking], tale, Choosing::Any, luck))
    }

    /// Draws them one by one, until one will do. Returns whether any did.
    pub(super) fn tell_one_of(
        &mut self,
        stories: &Stories,
        scenes: &[Scene],
        blank: Tale,
        choosing: Choosing,
        luck: Subject,
    ) -> bool {
        let (view, dice) = self.view_and_dice();
        let position = Position::of(view, blank);
        let mut untold = view.untold(stories, scenes);
        while !untold.is_empty() {
            let count = untold.len() as u16;
            let throw = luck::story(luck).throw(Purpose::Story).nth(count);
            let story = untold.swap_remove(dice.count(throw, Dice::d(count)) as usize - 1);
            let will_do =
                choosing == Choosing::Any || view.is_close(stories, story, blank, position);
            if will_do && view.can_tell(story, blank) {
                let tale = Tale { story: story.name, ..blank };
                self.begin_story(stories, tale);
                return true;
            }
            dice.forget(1);
        }
        false
    }

    /// Those that are due at the week's end, with no encounter to bring them.
    #[inline]
    pub fn tell_stories(&mut self) {
        if let Some(stories) =
            self.rules.stories.as_ref().filter(|_| self.view().stories().is_some())
        {
            self.follow_the_plot(stories);
            self.tell_sequels(stories);
            self.query_promises(stories);
            self.tell_overdue();
        }
    }

    fn tell_overdue(&mut self) {
        let view = self.view();
        let Some(stories) = &self.rules.stories else { return };
        let now = self.realm.week;
        let luck = self.own(luck::quiet_week(now));
        let is_turn_due = view.is_turn_due();
        if is_turn_due && self.tell_turn(stories, luck) {
            return;
        }
        if now <= self.domain.tales.next.max(Week(stories.weeks_between)) {
            return;
        }
        let view = self.view();
        let working =
            view.mines.iter().filter(|mine| mine.is_open() && mine.last_week.wages > Money::ZERO);
        let Some(mine) = working.max_by_key(|mine| mine.last_week.net()) else { return };
        let place = Place::Mine(mine.id);
        let depth = Some(mine.working_depth());
        let name = mine.name.clone();
        self.dice.at_site(&name);
        let is_told = self.tell_at(place, depth, Choosing::Close, luck)
            || (!is_turn_due && self.tell_turn(stories, luck));
        if !is_told {
            self.tell_at(place, depth, Choosing::Any, luck);
        }
    }

    /// Charters and commissions take the place of a story, but in a scenario's last quarter.
    pub fn put_off_stories(&mut self) {
        if let Some(stories) = self.view().stories().filter(|_| !self.view().is_last_quarter()) {
            self.domain.tales.next = self.realm.week + Week(stories.weeks_between);
        }
    }

    fn tell_sequels(&mut self, stories: &Stories) {
        let now = self.realm.week;
        let is_due = |(week, _): &(Week, Tale)| *week <= now;
        while let Some(place) = self.domain.tales.coming.iter().position(is_due) {
            let (_, tale) = self.domain.tales.coming.remove(place);
            self.begin_story(stories, self.view().sequel(stories, tale));
        }
    }

    pub(super) fn begin_story(&mut self, stories: &Stories, tale: Tale) {
        let tales = &mut self.domain.tales;
        tales.told.retain(|(name, _)| *name != tale.story);
        tales.told.push((tale.story, self.realm.week));
        tales.next = self.realm.week + Week(stories.weeks_between);
        if self.keeps_records() {
            self.log(Event::StoryBegan(Box::new(tale)));
        }
        if self.view().story(tale.story).is_some_and(|story| story.halts) {
            self.halt_for(tale.place, self.domain.inbox.numbered.saturating_add(1));
        }
        self.post(Matter::Story(tale), Some(self.rules.play.weeks_to_answer));
    }
}
