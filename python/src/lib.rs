//! `circenses._core`: the game's [`Environments`], on NumPy's arrays.

use std::{collections::BTreeMap, path::PathBuf, sync::Mutex};

use circenses::{
    bots::{BotLevel, policy},
    content::{Content, DataFolder, Keyword, Library, unknown_word, write_atomically},
    matches::{Environments, Training, TrainingError},
    sim::kitchen::Rules,
};
use numpy::{PyReadonlyArray2, PyReadwriteArray2, PyReadwriteArray5, PyUntypedArrayMethods};
use pyo3::{
    exceptions::{PyOSError, PyRuntimeError, PyValueError},
    prelude::*,
};

/// The matches. The lock is never waited for, since PyO3 refuses a second call during the first.
#[pyclass(module = "circenses._core")]
struct Matches(Mutex<Environments>);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    num_envs: i64,
    map: String,
    seed: u64,
    ticks_per_step: i64,
    threads: i64,
    teams: Option<Vec<i64>>,
    bots: BTreeMap<i64, String>,
    seconds: Option<i64>,
    data: Option<PathBuf>,
    record: bool,
}

#[pymethods]
impl Matches {
    #[new]
    fn new(py: Python, options: Options) -> PyResult<Self> {
        py.detach(|| {
            let content = content(options.data)?;
            let unknown =
                || unknown_word("map", &options.map, content.maps.keys().map(String::as_str));
            let map = content
                .maps
                .get(&options.map)
                .cloned()
                .ok_or_else(unknown)
                .map_err(PyValueError::new_err)?;
            let bots = options.bots.iter().map(|(&seat, level)| Ok((seat, BotLevel::read(level)?)));
            let training = Training {
                rules: Rules::new(content.clone(), map),
                teams: options.teams,
                bots: bots.collect::<Result<_, String>>().map_err(PyValueError::new_err)?,
                seconds: options.seconds,
                ticks_per_step: options.ticks_per_step,
                count: options.num_envs,
                threads: options.threads,
                seed: options.seed,
                is_recorded: options.record,
            };
            Ok(Self(Mutex::new(Environments::new(training).map_err(raise)?)))
        })
    }

    /// The number and the team of each seat that the caller plays.
    fn agents(&mut self) -> PyResult<Vec<(usize, usize)>> {
        Ok(self.own()?.agents().iter().map(|agent| (agent.index(), agent.team().index())).collect())
    }

    fn legends(&mut self) -> PyResult<BTreeMap<&'static str, Vec<String>>> {
        Ok(policy::legends(&self.own()?.rules().content.cookbook).into_iter().collect())
    }

    fn reset(
        &mut self,
        py: Python,
        seed: Option<u64>,
        mut observations: PyReadwriteArray5<u8>,
    ) -> PyResult<()> {
        let own = self.own()?;
        check("observations", observations.shape(), own, &policy::SHAPE)?;
        let observations = observations.as_slice_mut()?;
        py.detach(|| own.reset(seed, observations));
        Ok(())
    }

    /// Returns whether the episodes are over.
    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray2<i64>,
        mut observations: PyReadwriteArray5<u8>,
        mut rewards: PyReadwriteArray2<f32>,
    ) -> PyResult<bool> {
        let own = self.own()?;
        check("actions", actions.shape(), own, &[])?;
        check("observations", observations.shape(), own, &policy::SHAPE)?;
        check("rewards", rewards.shape(), own, &[])?;
        // The actions are copied, since another Python thread could change them meanwhile.
        let (actions, observations, rewards) =
            (actions.as_slice()?.to_vec(), observations.as_slice_mut()?, rewards.as_slice_mut()?);
        py.detach(|| own.step(&actions, observations, rewards)).map_err(raise)?;
        Ok(own.clock().is_over())
    }

    fn save_replay(&mut self, py: Python, path: PathBuf, env: i64) -> PyResult<()> {
        let own = self.own()?;
        let replay = py.detach(|| own.replay(env)).map_err(raise)?;
        write_atomically(&path, &replay.to_bytes()).map_err(|error| {
            PyOSError::new_err(format!("cannot write {}: {error}", path.display()))
        })
    }
}

impl Matches {
    fn own(&mut self) -> PyResult<&mut Environments> {
        self.0.get_mut().map_err(|error| PyRuntimeError::new_err(error.to_string()))
    }
}

/// The built-in content, with the `data` folder over it. Any fault in that is an error.
fn content(data: Option<PathBuf>) -> PyResult<std::sync::Arc<Content>> {
    let Some(data) = data else { return Ok(Library::built_in().content) };
    let folder =
        DataFolder::locate(Some(data)).map_err(|error| PyOSError::new_err(error.to_string()))?;
    let Library { content, faults, .. } = Library::open(&folder);
    let faults: Vec<String> = faults.iter().map(ToString::to_string).collect();
    if faults.is_empty() { Ok(content) } else { Err(PyValueError::new_err(faults.join("\n"))) }
}

/// Refuses an array that does not have a part of the shape `each` for every agent of every match.
fn check(name: &str, found: &[usize], own: &Environments, each: &[usize]) -> PyResult<()> {
    let wanted = [&[own.count(), own.agents().len()], each].concat();
    let message = || format!("`{name}` must have the shape {wanted:?}; found {found:?}");
    if found == wanted { Ok(()) } else { Err(PyValueError::new_err(message())) }
}

fn raise(error: TrainingError) -> PyErr {
    match error {
        TrainingError::Usage(message) => PyValueError::new_err(message),
        other => PyRuntimeError::new_err(other.to_string()),
    }
}

#[pymodule]
fn _core(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("ACTIONS", policy::CHOICES.map(|(name, _)| name))?;
    module.add("CHANNELS", policy::CHANNELS)?;
    module.add("STATUS", policy::STATUS)?;
    module.add("SHAPE", policy::SHAPE)?;
    module.add_class::<Matches>()
}
