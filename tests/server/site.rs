//! The web app's files.

use std::path::Path;

use crate::operations::{FREE_PORT, refusal_to_start};
use crate::process::Server;
use crate::wire::agent;

fn write_files(folder: &Path, names: &[&str]) {
    for name in names {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), name).unwrap();
    }
}

/// The site is `folder` within the one that holds the server's `data`.
fn serve(folder: &str, files: &[&str]) -> Server {
    let mut server = Server::start("");
    write_files(&server.path(""), files);
    server.flags = format!("--site {}", server.path(folder).display());
    server.restart();
    server
}

fn get(server: &Server, path: &str) -> http::Response<ureq::Body> {
    agent().get(format!("{}{path}", server.address)).call().unwrap()
}

#[test]
fn it_serves_the_site_and_nothing_beside_it() {
    let server = serve("site", &["site/index.html", "site/a b.txt", "private"]);
    assert_eq!(get(&server, "/").body_mut().read_to_string().unwrap(), "site/index.html");
    assert_eq!(get(&server, "/a%20b.txt").status(), 200);
    let long = format!("/{}", "a".repeat(3_000));
    for path in ["/../private", "/%2e%2e/private", &long, "/index.html/more", "/%00", "/%ff"] {
        assert_eq!(get(&server, path).status(), 404, "{path}");
    }
}

#[test]
fn hidden_files_and_the_data_are_not_served_from_within_the_site() {
    let server = serve("", &["index.html", ".git/config", "more/.env", ".well-known/security.txt"]);
    for path in ["/.git/config", "/%2egit/config", "/more/.env", "/data/games.sqlite", "//%64ata/./salt"] {
        assert_eq!(get(&server, path).status(), 404, "{path}");
    }
    assert_eq!(get(&server, "/.well-known/security.txt").status(), 200);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(server.path("data"), server.path("link")).unwrap();
        assert_eq!(get(&server, "/link/games.sqlite").status(), 404);
    }
    let site = server.path("");
    assert!(refusal_to_start(&site, &[&FREE_PORT[..], &["--site", site.to_str().unwrap()]].concat()).contains("both"));
}

#[test]
fn the_site_may_lie_within_the_data_folder() {
    assert_eq!(get(&serve("data/dist", &["data/dist/index.html"]), "/").status(), 200);
}

#[test]
fn a_builds_files_are_kept_for_good_and_the_rest_is_asked_for_again() {
    let server = serve("site", &["site/index.html", "site/offline.js", "site/build-123/worker.js"]);
    assert_eq!(get(&server, "/build-123/worker.js").headers()["cache-control"], "public, max-age=31536000, immutable");
    for path in ["/", "/offline.js", "/build-124/worker.js"] {
        assert_eq!(get(&server, path).headers()["cache-control"], "no-cache", "{path}");
    }
}
