//! Invitations, relays' names, and the order of messages.

use circenses::net::{BadInvitation, Invitation, Listen, Reach, Receiver, Relay, Secret, Sender};
use proptest::prelude::*;

use super::{loopback, silent_host};

fn invitation() -> Invitation {
    Invitation { secret: Some(Secret::fresh()), ..silent_host().1 }
}

#[test]
fn an_invitation_is_found_in_whatever_was_copied_with_it() {
    let invitation = invitation();
    let line = invitation.to_string();
    assert!(line.len() < 160 && line.chars().all(|sign| sign.is_ascii_alphanumeric()), "{line}");
    let (start, end) = line.split_at(60);
    for text in [
        format!("Invitation: {line}\r\n"),
        format!("\u{feff}“{line}”. See you at eight!"),
        format!("circenses join {line} --bot hard"),
        format!("{start}\n  {end}"),
        line.to_uppercase(),
    ] {
        assert_eq!(text.parse(), Ok(invitation.clone()), "{text}");
    }
    assert_eq!("hello".parse::<Invitation>(), Err(BadInvitation::Missing));
    for index in "circenses".len()..line.len() {
        let other = if &line[index..=index] == "a" { "b" } else { "a" };
        for damaged in
            [line[..index].to_owned(), format!("{}{other}{}", &line[..index], &line[index + 1..])]
        {
            assert_eq!(damaged.parse::<Invitation>(), Err(BadInvitation::Damaged), "{damaged}");
        }
    }
}

#[test]
fn a_guest_uses_no_relay_but_its_hosts_and_stays_on_loopback_with_it() {
    let mut invitation = invitation();
    assert_eq!(Reach::default().towards(&invitation), loopback());
    let own: Relay = "http://127.0.0.1:9".parse().unwrap();
    let Relay::At(url) = own.clone() else { panic!("{own}") };
    invitation.address = invitation.address.with_relay_url(url);
    assert_eq!(Reach::default().towards(&invitation).relay, own);
    assert_eq!(
        Reach { listen: Listen::Nowhere, relay: Relay::None }.towards(&invitation).relay,
        Relay::None
    );
    for text in ["relay.example.org", "file:///etc/passwd", ""] {
        assert!(text.parse::<Relay>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::properties::seeded(200))]

    /// Each datagram is lost or delayed by chance, and the stream lags by any amount.
    #[test]
    fn messages_arrive_once_and_in_order_whatever_becomes_of_the_datagrams(
        fates in prop::collection::vec((0_usize..1500, prop::option::of(0_usize..6), any::<bool>()), 1..60),
    ) {
        let (mut sender, mut receiver) = (Sender::default(), Receiver::new(2_000));
        let (mut sent, mut got, mut stream, mut flying) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (now, (size, delay, stream_moves)) in fates.into_iter().enumerate() {
            sent.push(vec![now as u8; size]);
            let (streamed, datagram) = sender.send(&sent[now]);
            stream.push(streamed);
            flying.extend(delay.map(|delay| now + delay).zip(datagram));
            for (_, datagram) in flying.extract_if(.., |(due, _)| *due <= now) {
                got.extend(receiver.read_datagram(&datagram).unwrap());
            }
            if stream_moves {
                got.extend(receiver.read_streamed(&stream.remove(0)).unwrap());
            }
        }
        stream.iter().for_each(|bytes| got.extend(receiver.read_streamed(bytes).unwrap()));
        prop_assert_eq!(got, sent);
    }

    #[test]
    fn any_bytes_are_read_or_refused_within_the_limit(bytes in prop::collection::vec(0_u8..4, 0..40)) {
        let mut receiver = Receiver::new(16);
        let messages = [receiver.read_datagram(&bytes), receiver.read_streamed(&bytes)];
        prop_assert!(messages.iter().flatten().flatten().all(|message| message.len() <= 16));
    }
}

#[test]
fn a_lost_datagram_is_made_up_for_by_the_next() {
    let (mut sender, mut receiver) = (Sender::default(), Receiver::new(100));
    let datagrams: Vec<_> = (0..4).map(|tap| sender.send(&[tap]).1.unwrap()).collect();
    assert_eq!(receiver.read_datagram(&datagrams[3]).unwrap(), [[0], [1], [2], [3]]);
    assert!(receiver.read_datagram(&datagrams[2]).unwrap().is_empty());
}

#[test]
fn a_small_message_that_unpacks_past_the_limit_is_refused() {
    let (streamed, _) = Sender::default().send(&[0; 400_000]);
    assert!(streamed.len() < 1_024 && Receiver::new(1_024).read_streamed(&streamed).is_none());
}
