//! The native app's requests, against a server on loopback that answers as it is told.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::time::Duration;

use pegstar::online::{Call, Http, Reply};
use pegstar::platform::native::Network;

/// Gives each request's head and body.
fn serve(listener: &TcpListener, answers: &[&str]) -> Vec<String> {
    let answer = |answer: &&str| {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let mut request = String::new();
        while !request.ends_with("\r\n\r\n") {
            stream.read_line(&mut request).unwrap();
        }
        stream.by_ref().take(4).read_to_string(&mut request).unwrap();
        write!(stream.get_mut(), "HTTP/1.1 {answer}\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{{}}").unwrap();
        request.to_lowercase()
    };
    answers.iter().map(answer).collect()
}

fn post(listener: &TcpListener, timeout: Duration) -> impl FnOnce() -> Reply + use<> {
    let call = Call::post(format!("http://{}/old", listener.local_addr().unwrap()), &true);
    let reply = Network::new(egui::Context::default()).send(Call { token: Some("secret".into()), timeout, ..call });
    move || loop {
        match reply.take() {
            Some(reply) => return reply,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
}

#[test]
fn a_redirected_post_stays_a_post_and_its_token_goes_to_no_other_host() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let reply = post(&listener, Duration::from_secs(300));
    let other_name = format!("308 X\r\nLocation: http://localhost:{}/far", listener.local_addr().unwrap().port());
    let requests = serve(&listener, &["301 X\r\nLocation: /new", &other_name, "201 X"]);
    assert_eq!(reply(), Ok((201, b"{}".into())));
    for (request, (path, has_token)) in requests.iter().zip([("old", true), ("new", true), ("far", false)]) {
        assert!(request.starts_with(&format!("post /{path} ")) && request.ends_with("true"), "{request}");
        assert_eq!(request.contains("bearer secret"), has_token);
    }
}

#[test]
fn a_post_that_is_never_answered_is_given_up() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    assert!(post(&listener, Duration::from_millis(50))().unwrap_err().contains("timeout"));
}
