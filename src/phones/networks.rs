//! The networks that this computer is on, and which of them the phones most likely share.

use std::{
    io,
    net::{IpAddr, Ipv4Addr},
};

/// Parts of the names that systems give to containers', virtual machines' and tunnels' adapters.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "wsl",
    "tun",
    "tap",
    "vpn",
    "tailscale",
    "zerotier",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// The system's name for the adapter.
    pub name: String,
    /// This computer's address on it.
    pub address: IpAddr,
}

impl Network {
    /// Those that are up, and that another machine could be on.
    pub fn of_system() -> io::Result<Vec<Self>> {
        let adapters = if_addrs::get_if_addrs()?.into_iter();
        let usable =
            adapters.filter(|own| own.is_oper_up() && !own.is_loopback() && own.ip().is_ipv4());
        Ok(Self::ranked(usable.map(|own| Self { address: own.ip(), name: own.name }).collect()))
    }

    /// The likeliest comes first: a real adapter, with an address such as a home's router gives out.
    pub fn ranked(mut networks: Vec<Self>) -> Vec<Self> {
        networks.sort_by_key(|network| {
            let name = network.name.to_lowercase();
            let range = match network.address {
                IpAddr::V4(address) => strangeness(address),
                IpAddr::V6(_) => u8::MAX,
            };
            (VIRTUAL.iter().any(|part| name.contains(part)), range)
        });
        networks
    }
}

fn strangeness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        // VirtualBox's own network, whose adapter Windows calls plain "Ethernet".
        [192, 168, 56, _] => 3,
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 4,
    }
}
