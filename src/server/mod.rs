//! `pegstar-server`: the web app's files, and live games over HTTP and JSON.

mod computers;
mod connections;
mod database;
mod game;
mod hall;
mod housekeeping;
mod limits;
mod options;
mod room;
mod routes;
mod secrets;
mod uptime;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use hall::Hall;
use options::Options;
use tokio::net::TcpListener;

/// How long requests that are under way get to finish, once the server is told to stop.
const STOPPING_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error("the games in {0}: {1}")]
    Data(PathBuf, database::Error),
    #[error("{0} has no index.html; `scripts/web build` makes the site")]
    Site(PathBuf),
    #[error("{0} cannot be both --site and --data, or anybody could fetch the games")]
    SiteIsData(PathBuf),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, std::io::Error),
    #[error(transparent)]
    System(#[from] std::io::Error),
}

pub fn main() -> ExitCode {
    let options = Options::parse();
    let log = tracing_subscriber::fmt().with_max_level(options.log).with_writer(std::io::stderr).with_target(false);
    // Reporting a line that could not be written would panic, as on a full disk.
    log.log_internal_errors(false).init();
    let outcome = match &options.backup {
        Some(file) => database::back_up(&options.data, file).map_err(|error| StartError::Data(options.data, error)),
        None => serve(options).inspect(|()| tracing::info!("stopped")),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[tokio::main]
async fn serve(options: Options) -> Result<(), StartError> {
    if let Some(site) = &options.site {
        if !site.join("index.html").is_file() {
            return Err(StartError::Site(site.clone()));
        }
        if options.data.canonicalize().ok() == Some(site.canonicalize()?) {
            return Err(StartError::SiteIsData(site.clone()));
        }
    }
    // Each poll is an open file, and a process usually starts with room for a thousand.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (listen, folder) = (options.listen, options.data.clone());
    let listener = TcpListener::bind(listen).await.map_err(|error| StartError::Listen(listen, error))?;
    let address = listener.local_addr()?;
    let hall = Hall::open(options).await.map_err(|error| StartError::Data(folder, error))?;
    let stop_signal = stop_signal()?;
    tokio::spawn(housekeeping::run(Arc::clone(&hall)));

    let serving = tokio::spawn(connections::serve(listener, routes::router(Arc::clone(&hall)), Arc::clone(&hall)));
    println!("http://{address}");
    tracing::info!(%address, "listening");

    stop_signal.await;
    hall.stop();
    let _ = tokio::time::timeout(STOPPING_TIME, serving).await;
    let _ = hall.note_the_time().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
