//! Random use of two devices with two people and two windows each, checked against a plain list of all that was done.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use pegstar::core::play::Action;
use pegstar::core::record::{Edit, NodeId, Record};
use pegstar::core::rules::{Move, Position};
use pegstar::platform::Storage;
use pegstar::store::{GameId, Lineup, NamedPosition, OpenGame, Origin, Profiles, Settings, Slot, Store};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

/// One peg each, a few steps from home, so that games end by themselves too.
const START: &str = "./../.../..../.....1......./............/.........../........../........./........../.........../............/.......4...../..../.../../. 1 1";

/// A disk that every window of a device sees at once.
#[derive(Clone, Default)]
struct Disk(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Disk {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        match data {
            Some(data) => self.0.borrow_mut().insert(key.into(), data),
            None => self.0.borrow_mut().remove(key),
        };
    }

    fn trouble(&self) -> Option<String> {
        None
    }
}

/// What a person must have on a device. A game is known by its date, which its copies share.
#[derive(Clone, Default)]
struct Facts {
    /// Each line of play, and each word of a comment with the line that leads to it.
    work: BTreeSet<String>,
    positions: BTreeSet<String>,
    endings: BTreeSet<String>,
}

fn course(record: &Record, id: NodeId) -> String {
    format!("{} {:?}", record.date, record.tree().moves_to(id))
}

fn work_in(record: &Record) -> BTreeSet<String> {
    let mut work = BTreeSet::new();
    for id in record.tree().nodes() {
        let course = course(record, id);
        let words: Vec<_> = record.tree().notes(id).text().split_whitespace().collect();
        assert_eq!(words.len(), BTreeSet::from_iter(&words).len(), "a comment is doubled: {words:?}");
        work.extend(words.iter().map(|word| format!("{course} {word}")));
        work.insert(course);
    }
    work
}

const PEOPLE: [&str; 2] = ["Ann", "Bob"];
const NOW: jiff::Timestamp = jiff::Timestamp::UNIX_EPOCH;

struct Window {
    profiles: Profiles,
    store: Store,
    /// As this window last saw it, which may be long ago.
    game: Option<OpenGame>,
}

impl Window {
    fn open(disk: &Disk) -> Self {
        let profiles = Profiles::open(Box::new(disk.clone()), NOW);
        Self { store: profiles.store(profiles.current()), profiles, game: None }
    }

    fn slot(&self, person: usize) -> Slot {
        self.profiles.called(PEOPLE[person]).unwrap().0.clone()
    }

    fn person(&self) -> usize {
        usize::from(*self.profiles.current() != self.slot(0))
    }

    /// Whatever game is open is simply left.
    fn switch(&mut self) {
        self.profiles.choose(&self.slot(1 - self.person()));
        (self.store, self.game) = (self.profiles.store(self.profiles.current()), None);
    }
}

struct Device {
    disk: Disk,
    windows: [Window; 2],
    facts: [Facts; PEOPLE.len()],
}

impl Device {
    /// `first` is the person who had the device alone.
    fn new(first: usize) -> Self {
        let disk = Disk::default();
        let mut profiles = Window::open(&disk).profiles;
        profiles.rename(&Slot::default(), PEOPLE[first], 0, NOW);
        for slot in [Slot::default(), profiles.add(PEOPLE[1 - first], 1, &Settings::default(), NOW)] {
            let mut store = profiles.store(&slot);
            for sample in store.games.all().keys().cloned().collect::<Vec<_>>() {
                store.games.remove(&sample);
            }
        }
        Self { windows: [Window::open(&disk), Window::open(&disk)], disk, facts: Default::default() }
    }

    fn change_game(&mut self, window: usize, change: impl FnOnce(&mut Record)) {
        let facts = &mut self.facts[self.windows[window].person()];
        let Window { store, game: Some(game), .. } = &mut self.windows[window] else { return };
        change(&mut game.record);
        facts.work.extend(work_in(&game.record));
        if game.record.is_over() {
            let ending = format!("{} {}", course(&game.record, game.record.played()), game.record.result());
            facts.endings.insert(ending);
        }
        store.save_played(game, NOW);
    }

    fn act(&mut self, window: usize, action: impl FnOnce(&Record) -> Option<Action>) {
        self.change_game(window, |record| {
            let before = work_in(record);
            if let Some(action) = action(record) {
                let _ = record.apply(action);
            }
            assert!(work_in(record).is_superset(&before));
        });
    }

    fn check(&self, person: usize) {
        let window = Window::open(&self.disk);
        assert_eq!(window.profiles.present().count(), PEOPLE.len());
        let (mut store, facts) = (window.profiles.store(&window.slot(person)), &self.facts[person]);
        let ids: Vec<_> = store.games.all().keys().cloned().collect();
        let work: BTreeSet<_> = ids.iter().flat_map(|id| work_in(&store.games.get(id).unwrap().record)).collect();
        assert_eq!(work.iter().find(|line| !line.starts_with(PEOPLE[person])), None, "it is somebody else's");
        assert_eq!(facts.work.difference(&work).next(), None, "work is lost");
        let mut positions: Vec<_> = store.positions.all().into_iter().map(|position| position.name).collect();
        positions.sort();
        assert_eq!(positions, Vec::from_iter(facts.positions.iter().cloned()));
        let table = Lineup::of(&START.parse::<Position>().unwrap().into());
        let played = [false, true]
            .map(|assisted| store.results.progress().statistics(&Lineup { assisted, ..table.clone() }).played);
        assert_eq!(played.iter().sum::<usize>(), facts.endings.len(), "a result is lost or doubled");
        assert_eq!(store.take_notices(), []);
    }
}

fn step(device: &mut Device, backups: &mut Vec<(Vec<u8>, [Facts; 2])>, number: usize, rng: &mut Xoshiro256PlusPlus) {
    let window = rng.random_range(0..2);
    let person = device.windows[window].person();
    let Window { profiles, store, game } = &mut device.windows[window];
    match rng.random_range(0..103) {
        0..3 => {
            let mut record = Record::from(START.parse::<Position>().unwrap());
            record.date = format!("{} on day {number}", PEOPLE[person]);
            *game = Some(store.games.add(GameId::new(Origin::Counted, jiff::Timestamp::UNIX_EPOCH), record));
        }
        3..15 => {
            store.refresh();
            let mut by_date: Vec<_> =
                store.games.all().iter().map(|(id, game)| (game.date.clone(), id.clone())).collect();
            by_date.sort();
            *game = by_date.choose(rng).and_then(|(_, id)| store.games.get(id));
        }
        15..45 => device.act(window, |record| {
            let position = record.game.position();
            let is_forward =
                |&Move { from, to }: &Move| to.rows_towards(position.to_move()) < from.rows_towards(position.to_move());
            position.moves().into_iter().filter(is_forward).choose(rng).map(Action::Move)
        }),
        45..55 => device.act(window, |_| Some(Action::Undo)),
        55..62 => device.act(window, |_| Some(Action::Redo)),
        62..64 => device.act(window, |record| record.resigners().first().map(Action::Resign)),
        64..76 => device.change_game(window, |record| {
            let id = record.tree().nodes().choose(rng).unwrap();
            let text = format!("{}\nword{number}.", record.tree().notes(id).text());
            record.edit(Edit::Text(id, text.trim().into()), jiff::Timestamp::UNIX_EPOCH).unwrap();
        }),
        76..79 => {
            if let Some(mut removed) = game.take().and_then(|game| store.games.remove(&game.id)) {
                if rng.random_bool(0.5) {
                    store.games.save(&mut removed);
                } else {
                    device.facts[person].work = &device.facts[person].work - &work_in(&removed.record);
                }
            }
        }
        79..82 => {
            store.positions.keep(&NamedPosition { name: number.to_string(), line: START.into() });
            device.facts[person].positions.insert(number.to_string());
        }
        82..83 => {
            store.refresh();
            if let Some(position) = store.positions.all().choose(rng) {
                store.positions.forget(position);
                device.facts[person].positions.remove(&position.name);
            }
        }
        83..86 => backups.push((profiles.backup(), device.facts.clone())),
        86..89 => {
            let mut facts = device.facts.clone();
            facts[1 - person] = Facts::default();
            backups.push((store.backup(), facts));
        }
        89..96 => {
            let Some((backup, facts)) = backups.choose(rng).cloned() else { return };
            profiles.restore(&backup, (store, &mut Settings::default()), NOW).unwrap();
            let again = profiles.restore(&backup, (store, &mut Settings::default()), NOW).unwrap();
            assert_eq!(again.new_games, 0, "a second restore adds games");
            for (own, facts) in device.facts.iter_mut().zip(facts) {
                own.work.extend(facts.work);
                own.positions.extend(facts.positions);
                own.endings.extend(facts.endings);
            }
        }
        96..99 => device.windows[window].switch(),
        _ => device.windows[window] = Window::open(&device.disk),
    }
}

#[test]
fn no_move_comment_position_or_result_is_ever_lost_counted_twice_or_given_to_the_wrong_person() {
    let mut endings = 0;
    for seed in 0..30 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut devices = [Device::new(0), Device::new(1)];
        let mut backups = Vec::new();
        for number in 0..400 {
            let device = &mut devices[rng.random_range(0..2)];
            step(device, &mut backups, number, &mut rng);
            if number % 4 == 3 {
                println!("seed {seed}, step {number}");
                (0..PEOPLE.len()).for_each(|person| device.check(person));
            }
        }
        endings += devices[0].facts.iter().map(|facts| facts.endings.len()).sum::<usize>();
    }
    assert!(endings > 30, "only {endings} games ended, which tests little");
}

/// A disk as another tab's write leaves it: that tab's files have been written over, and are handed back.
struct Raced(Disk, Vec<(String, Vec<u8>)>);

impl Storage for Raced {
    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(key)
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        self.0.write(key, data);
    }

    fn trouble(&self) -> Option<String> {
        None
    }

    fn take_displaced(&mut self) -> Vec<(String, Vec<u8>)> {
        std::mem::take(&mut self.1)
    }
}

#[test]
fn files_that_a_write_has_displaced_are_merged_with_those_that_replaced_them() {
    let id = GameId::named(Origin::Study, "shared");
    let disks = ["one", "two", "three"].map(|word| {
        let disk = Disk::default();
        let mut store = Window::open(&disk).store;
        let mut record = Record::from(START.parse::<Position>().unwrap());
        record.set_comment(0, 0, word);
        store.games.add(id.clone(), record);
        store.learning.mark_solved([word.to_owned()]);
        store.learning.note_lesson_steps(word, 2);
        disk
    });
    let displaced = disks[1..].iter().flat_map(|disk| disk.0.borrow().clone()).collect();
    assert!(Store::open(Box::new(Raced(disks[0].clone(), displaced))).take_outside_change(&mut Settings::default()));

    let mut store = Window::open(&disks[0]).store;
    let comment = store.games.get(&id).unwrap().record.comment(0, 0).to_owned();
    for word in ["one", "two", "three"] {
        assert!(comment.contains(word) && store.learning.is_solved(word) && store.learning.lesson_steps(word) == 2);
    }
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_displaced_file_of_somebody_else_goes_to_them() {
    let disk = Device::new(0).disk;
    let solve = |word: &str| {
        let copy = Disk(Rc::new(disk.0.borrow().clone().into()));
        let window = Window::open(&copy);
        window.profiles.store(&window.slot(1)).learning.mark_solved([word.to_owned()]);
        copy
    };
    let (kept, displaced) = (solve("one"), solve("two").0.borrow().clone());
    let profiles = Profiles::open(Box::new(Raced(kept.clone(), displaced.into_iter().collect())), NOW);
    profiles.store(profiles.current()).take_outside_change(&mut Settings::default());
    profiles.merge_displaced_files();

    let window = Window::open(&kept);
    assert_eq!([0, 1].map(|person| window.profiles.store(&window.slot(person)).learning.solved_count()), [0, 2]);
}
