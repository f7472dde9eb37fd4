//! A UDP socket that opens again at the same address if the system takes it away, as iOS does from
//! a suspended app.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, ToSocketAddrs, UdpSocket};

use super::Wire;

pub(super) struct Socket {
    pub address: SocketAddr,
    /// `None` from its loss until it can be bound again.
    open: RefCell<Option<UdpSocket>>,
}

impl Socket {
    /// At the first of `addresses` that is free.
    pub fn bind(addresses: impl ToSocketAddrs) -> io::Result<Self> {
        let socket = bind_nonblocking(addresses)?;
        Ok(Self { address: socket.local_addr()?, open: Some(socket).into() })
    }

    /// Any other failure is one more lost packet, and a link that stays down is noticed by its silence.
    fn attempt<T>(&self, operation: impl FnOnce(&UdpSocket) -> io::Result<T>) -> Option<T> {
        let mut open = self.open.borrow_mut();
        if open.is_none() {
            *open = bind_nonblocking(self.address).ok();
        }
        match operation(open.as_ref()?) {
            Err(error)
                if matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::NotConnected) =>
            {
                *open = None;
                None
            }
            result => result.ok(),
        }
    }
}

fn bind_nonblocking(addresses: impl ToSocketAddrs) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(addresses)?;
    socket.set_nonblocking(true).map(|()| socket)
}

impl Wire for Socket {
    fn send(&self, bytes: &[u8], to: SocketAddr) {
        self.attempt(|socket| socket.send_to(bytes, to));
    }

    fn receive(&self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.attempt(|socket| socket.recv_from(buffer))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::net::{Shutdown, TcpStream};
    use std::os::fd::OwnedFd;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_socket_that_is_taken_away_sends_again_from_the_same_address() {
        let (socket, peer) =
            (Socket::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        // Once shut down, it fails as a reclaimed one does. Only a stream has that call.
        let copy = socket.open.borrow().as_ref().unwrap().try_clone().unwrap();
        _ = TcpStream::from(OwnedFd::from(copy)).shutdown(Shutdown::Both);

        socket.send(b"lost", peer.local_addr().unwrap());
        socket.send(b"next", peer.local_addr().unwrap());
        let mut heard = [0; 4];
        peer.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
        assert_eq!(peer.recv_from(&mut heard).unwrap(), (4, socket.address));
        assert_eq!(&heard, b"next");
    }
}
