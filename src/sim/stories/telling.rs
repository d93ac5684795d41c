//! Choosing a story that fits, and putting it in the inbox.

use smallvec::SmallVec;

use crate::dice::{Dice, Purpose, Subject};
use crate::rules::{Finding, Scene, Stories, Story};
use crate::sim::{Event, Matter, Meetings, OwnerId, Place, Sim, Tale, TunnelId, View, luck};
use crate::units::{Feet, Key, Money, Week};

/// A stake is a round sum.
const STAKE_STEP: Money = Money::gp(50);

impl<'a> View<'a> {
    /// The stories, if they are being told.
    #[inline]
    pub fn stories(self) -> Option<&'a Stories> {
        self.rules.stories.as_ref().filter(|_| self.realm.settings.encounters == Meetings::Play)
    }

    /// None, if it has since been edited out of the rules.
    pub fn story(self, name: Key) -> Option<&'a Story> {
        self.rules.stories.as_ref()?.tales.find(name)
    }

    /// It grows with the domain, so that a story matters as much late as early.
    pub fn story_stake(self, stories: &Stories) -> Money {
        let teams = self.mines.iter().map(|mine| self.at_work(mine)).sum::<u32>();
        let stake = stories.stake_a_team.times(self.teams_employed().unwrap_or(teams));
        STAKE_STEP.times(stake.buys(STAKE_STEP)).max(stories.least_stake)
    }

    fn some_rival(self, luck: Subject) -> Option<OwnerId> {
        let rivals = self.realm.present().filter(|(id, it)| it.rival && *id != self.owner);
        let rivals: SmallVec<[OwnerId; 4]> = rivals.map(|(id, _)| id).collect();
        rivals.get(luck.pick(rivals.len().max(1))).copied()
    }

    fn fitting(self, stories: &'a Stories, scenes: &[Scene], tale: Tale) -> Vec<&'a Story> {
        let forgotten = |told: Week| (self.realm.week - told).0 >= stories.weeks_to_forget;
        let is_fresh = |story: &&Story| {
            self.tales.told.iter().all(|&(name, week)| name != story.name || forgotten(week))
        };
        let here = stories.tales.iter().filter(|story| scenes.contains(&story.at));
        here.filter(is_fresh).filter(|story| self.can_tell(story, tale)).collect()
    }
}

impl Sim<'_> {
    /// Returns whether an encounter here turns out to be a story.
    pub fn meet_story(&mut self, place: Place, depth: Option<Feet>, luck: Subject) -> bool {
        let Some(stories) = &self.rules.stories else { return false };
        if self.realm.week < self.domain.tales.next {
            return false;
        }
        let is_deep = depth.is_some_and(|depth| self.rules.survey.layer_at(depth) > 0);
        let scenes: &[Scene] = match place {
            Place::Hex(_) => &[Scene::Survey],
            Place::Mine(_) if is_deep => &[Scene::Mine, Scene::Deep],
            Place::Mine(_) => &[Scene::Mine],
            Place::Tunnel(_) => return false,
        };
        self.tell_one_of(stories, scenes, place, luck)
    }

    /// A tunnel that could be a road has a story however lately another was told.
    pub fn tell_tunnels_end(&mut self, id: TunnelId, finding: Finding, luck: Subject) {
        let Some(stories) = &self.rules.stories else { return };
        if self.view().stories().is_none() {
            return;
        }
        let place = Place::Tunnel(id);
        let luck = self.own(luck);
        let leads_on = matches!(finding, Finding::FreshAir | Finding::TunnelBeyond);
        if leads_on && self.tell_one_of(stories, &[Scene::Way], place, luck) {
            return;
        }
        let now = self.realm.week;
        if now >= self.domain.tales.next_end
            && self.tell_one_of(stories, &[Scene::End], place, luck)
        {
            self.domain.tales.next_end = now + Week(stories.weeks_between);
        }
    }

    fn tell_one_of(
        &mut self,
        stories: &Stories,
        scenes: &[Scene],
        place: Place,
        luck: Subject,
    ) -> bool {
        let luck = luck::story(luck);
        let (view, dice) = self.view_and_dice();
        let blank = Tale {
            story: stories.tales.usual().name,
            place,
            stake: view.story_stake(stories),
            rival: view.some_rival(luck),
            guarded: view.policy.guards,
        };
        let fitting = view.fitting(stories, scenes, blank);
        if fitting.is_empty() {
            return false;
        }
        let pick = dice.count(luck.throw(Purpose::Story), Dice::d(fitting.len() as u16));
        let story = fitting[pick as usize - 1].name;
        self.begin_story(stories, Tale { story, ..blank });
        true
    }

    /// Those that are due at the week's end, with no encounter to bring them.
    #[inline]
    pub fn tell_stories(&mut self) {
        if self.view().stories().is_some() {
            self.tell_sequels();
            self.tell_overdue();
        }
    }

    fn tell_overdue(&mut self) {
        let view = self.view();
        let Some(stories) = view.stories() else { return };
        let now = self.realm.week;
        if now <= self.domain.tales.next.max(Week(stories.weeks_between)) {
            return;
        }
        let working =
            view.mines.iter().filter(|mine| mine.is_open() && mine.last_week.wages > Money::ZERO);
        let working: Vec<_> = working.map(|mine| (mine.id, mine.working_depth())).collect();
        let luck = self.own(luck::quiet_week(now));
        let pick = luck::choice(luck, self.world.seed, "mine").pick(working.len().max(1));
        if let Some(&(mine, depth)) = working.get(pick) {
            self.dice.at_site(&self.domain[mine].name);
            self.meet_story(Place::Mine(mine), Some(depth), luck);
        }
    }

    fn tell_sequels(&mut self) {
        let now = self.realm.week;
        let is_due = |(week, _): &(Week, Tale)| *week <= now;
        while let Some(place) = self.domain.tales.coming.iter().position(is_due) {
            let (_, tale) = self.domain.tales.coming.remove(place);
            if let Some(stories) = &self.rules.stories {
                self.begin_story(stories, Tale { guarded: self.domain.policy.guards, ..tale });
            }
        }
    }

    fn begin_story(&mut self, stories: &Stories, tale: Tale) {
        let tales = &mut self.domain.tales;
        tales.told.retain(|(name, _)| *name != tale.story);
        tales.told.push((tale.story, self.realm.week));
        tales.next = self.realm.week + Week(stories.weeks_between);
        if self.keeps_records() {
            self.log(Event::StoryBegan(Box::new(tale)));
        }
        if stories.tales[tale.story].halts {
            self.halt_for(tale.place, self.domain.inbox.numbered.saturating_add(1));
        }
        self.post(Matter::Story(tale), Some(self.rules.play.weeks_to_answer));
    }
}
