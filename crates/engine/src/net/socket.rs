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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_socket_that_is_taken_away_sends_again_once_its_address_is_free() {
        let socket = Socket::bind("127.0.0.1:0").unwrap();
        let peer = UdpSocket::bind("127.0.0.1:0").unwrap();
        peer.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
        for fault in [ErrorKind::BrokenPipe, ErrorKind::NotConnected] {
            socket.attempt::<()>(|_| Err(fault.into()));
            let occupant = UdpSocket::bind(socket.address).expect("the dead one is closed");
            socket.send(b"lost", peer.local_addr().unwrap());
            drop(occupant);
            socket.send(b"next", peer.local_addr().unwrap());

            let mut heard = [0; 4];
            assert_eq!(peer.recv_from(&mut heard).unwrap(), (4, socket.address));
            assert_eq!(&heard, b"next");
        }
    }
}
