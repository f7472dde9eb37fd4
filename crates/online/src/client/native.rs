//! A WebSocket over the operating system's TCP, with rustls.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;
use std::{env, mem, thread};

use rustls::crypto::ring;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Connector, HandshakeError, Message, WebSocket};

use super::session::NO_ANSWER;
use super::{Closed, Socket, Transport};
use crate::{MOST_BYTES, Secret};

pub const NATIVE: Transport = Transport { dial, new_secret };

/// For each of a name's addresses, and for each step of the handshakes.
const PATIENCE: Duration = Duration::from_secs(4);

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

enum Native {
    Opening { opened: Receiver<Result<Stream, Closed>>, unsent: Vec<Vec<u8>> },
    Open { stream: Box<Stream>, is_flushed: bool },
}

fn new_secret() -> Option<Secret> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| Secret(bytes))
}

/// Looking a name up can only be done by waiting, so the opening has a thread.
fn dial(url: &str) -> Box<dyn Socket> {
    let (url, (sender, opened)) = (url.to_owned(), mpsc::channel());
    let open =
        move || sender.send(connect(&url).map_err(|error| Closed(error.to_string()))).is_ok();
    // If it cannot start, the channel closes, and so does the socket.
    _ = thread::Builder::new().spawn(open);
    Box::new(Native::Opening { opened, unsent: Vec::new() })
}

fn connect(url: &str) -> Result<Stream, Box<dyn Error>> {
    let request = url.into_client_request()?;
    let is_secure = request.uri().scheme_str() == Some("wss");
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let port = request.uri().port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let mut tcp = Err(io::Error::from(ErrorKind::AddrNotAvailable));
    for address in (host, port).to_socket_addrs()? {
        tcp = tcp.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let tcp = tcp?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(PATIENCE))?;
    let config = WebSocketConfig::default()
        .read_buffer_size(1024)
        .max_message_size(Some(MOST_BYTES))
        .max_frame_size(Some(MOST_BYTES));
    let tls = if is_secure { Connector::Rustls(Arc::new(tls()?)) } else { Connector::Plain };
    let opened =
        tungstenite::client_tls_with_config(request, tcp.try_clone()?, Some(config), Some(tls));
    let stream = match opened {
        Ok((stream, _)) => stream,
        Err(HandshakeError::Interrupted(_)) => return Err(NO_ANSWER.into()),
        Err(HandshakeError::Failure(error)) => return Err(error.into()),
    };
    tcp.set_nonblocking(true)?;
    Ok(stream)
}

/// Mozilla's roots, and those in the file that `SSL_CERT_FILE` names.
#[expect(deprecated, reason = "the other provider, aws-lc, needs an NDK to build for Android")]
fn tls() -> Result<ClientConfig, Box<dyn Error>> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
    if let Some(path) = env::var_os("SSL_CERT_FILE") {
        let certificates = CertificateDer::pem_file_iter(&path)
            .map_err(|error| format!("SSL_CERT_FILE: {}: {error}", path.display()))?;
        roots.add_parsable_certificates(certificates.flatten());
    }
    let builder = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
    Ok(builder
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}

impl Socket for Native {
    fn send(&mut self, bytes: Vec<u8>) {
        match self {
            Self::Opening { unsent, .. } => unsent.push(bytes),
            // What could not be written is kept, and a failure shows in the next read.
            Self::Open { stream, is_flushed } => *is_flushed = stream.send(bytes.into()).is_ok(),
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, Closed> {
        match self {
            Self::Opening { opened, unsent } => match opened.try_recv() {
                Ok(stream) => {
                    let unsent = mem::take(unsent);
                    *self = Self::Open { stream: Box::new(stream?), is_flushed: true };
                    unsent.into_iter().for_each(|bytes| self.send(bytes));
                    Ok(None)
                }
                Err(TryRecvError::Empty) => Ok(None),
                Err(TryRecvError::Disconnected) => Err(Closed("no thread could start".into())),
            },
            Self::Open { stream, is_flushed } => {
                *is_flushed = *is_flushed || stream.flush().is_ok();
                match stream.read() {
                    Ok(Message::Binary(bytes)) => Ok(Some(bytes.into())),
                    Ok(_) => Ok(None),
                    Err(tungstenite::Error::Io(it)) if it.kind() == ErrorKind::WouldBlock => {
                        Ok(None)
                    }
                    Err(error) => Err(Closed(error.to_string())),
                }
            }
        }
    }
}
